"""Dice that are rolled on a real table and typed in, one roll at a time."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from game.engine.dice import AVERAGE_FACES, Roll
from game.engine.events import Event
from game.engine.match import Match, record_of, resume, rule
from game.engine.rulings import Assisted
from game.errors import BadInput


class Wanted(NamedTuple):
    """A roll that an order comes to."""

    position: int
    roll: Roll
    """As the game's own dice would fall."""
    story: Sequence[Event]
    """What the order has done by then."""

    def typed(self, text: str) -> Roll:
        """The roll with these faces. A real d10 shows 0 for ten, and a d100 shows 00."""
        roll, words = self.roll, text.replace(",", " ").replace("+", " ").split()
        marked = AVERAGE_FACES if roll.average else range(1, roll.sides + 1)
        faces = [int(word) for word in words if word.isdecimal() and len(word) < 7]
        faces = [face or (roll.sides if roll.sides in (10, 100) else 0) for face in faces]
        if not len(words) == len(faces) == len(roll.faces) or set(faces).difference(marked):
            count = "one face" if len(roll.faces) == 1 else f"{len(roll.faces)} faces"
            raise BadInput(f"Type {count} from {marked[0]} to {marked[-1]}.")
        return replace(roll, faces=tuple(faces))


def next_roll(match: Match, order: Assisted, after: int = -1) -> Wanted | None:
    """The order's first roll past position `after`. It is tried on a copy of the game."""
    events = rule(resume(match.scenario, record_of(match)), order)
    position = sum(match.state.rolled.values())
    for index, event in enumerate(events):
        for roll in event.rolls:
            if position > after:
                return Wanted(position, roll, events[:index])
            position += len(roll.faces)
    return None
