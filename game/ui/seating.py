"""Who is at the screen, when people take turns at it, and how much of the game each has seen."""

from collections.abc import Collection

from msgspec.structs import replace

from game.engine.match import Match, record_of
from game.engine.offers import Decision
from game.engine.state import State
from game.engine.unit import ABSENT
from game.engine.view import views_differ


class Seating:
    def __init__(self, match: Match) -> None:
        self.curtained = False
        """Whether the board is hidden until the next player is ready."""
        self.is_private = False
        """Whether all but the side in the seat are looking away."""
        self.catching_up = False
        """Whether that side is being shown what it missed."""
        orders = record_of(match).orders
        self.opened_at = orders[-1].event if orders else 0
        """The events before this were played out in an earlier sitting."""
        self.heard: dict[str, int] = {}
        """By side, the events whose narration it has done with."""
        self._watched = dict.fromkeys(match.state.sides, len(match.events))
        self._decision: Decision | None = None
        self._asked: tuple[str, int] | None = None
        """The side that was last asked, and the round if its orders were secret."""

    def ask(self, decision: Decision, match: Match, people: Collection[str]) -> int:
        """Draws the curtain if need be. Gives the number of latest events that the side missed."""
        if decision is self._decision:
            return 0
        side, state, events, last = decision.side, match.state, len(match.events), self._asked
        watching = [last[0]] if last and self.is_private else list(self._watched)
        self._watched |= dict.fromkeys(watching, events)
        missed = events - self._watched.get(side, events)
        was_private, self.is_private = self.is_private, has_secrets(state, side, people)
        self._decision, self._asked = decision, (side, state.round if decision.secret else 0)
        is_new = last is None or last[0] != side
        self.curtained = bool(missed) or (self.is_private and (is_new or not was_private))
        self.catching_up = bool(missed)
        if decision.secret and not decision.reaction and self._asked != last:
            # Undo can hand the seat back to a side whose own orders are on the board.
            ordered = {state.units[name].side for name in state.intents}.intersection(people)
            self.curtained |= bool(ordered - {side}) or (last is not None and side in ordered)
        return missed

    def go_back(self, events: int) -> None:
        """The game has been taken back, and now has only so many."""
        self.catching_up, self.opened_at = False, min(self.opened_at, events)
        for counts in self._watched, self.heard:
            counts |= {side: min(count, events) for side, count in counts.items()}


def has_secrets(state: State, side: str, people: Collection[str]) -> bool:
    """Whether its screen shows anything that another person's would not, apart from orders."""
    units = {
        name: unit for name, unit in state.units.items() if not (unit.is_unmet or unit.has(ABSENT))
    }
    others = {unit.side for unit in units.values() if unit.standing}.intersection(people) - {side}
    on_screen = replace(state, units=units, intents={})
    return any(views_differ(on_screen, side, other) for other in others)
