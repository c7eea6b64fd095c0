"""The guided first fight: its file, and a match that judges each order by the step in hand."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

from msgspec import Struct, structs

from game.bundled import ASSETS
from game.engine.checking import understand
from game.engine.events import Event, Moved
from game.engine.match import record_of
from game.engine.orders import Order
from game.engine.previews import Preview
from game.engine.scenario import Scenario
from game.formats.files import read_toml
from game.formats.scenario import load_table
from game.grid.squares import square
from game.lessons.practice import Practice
from game.lessons.slides import faces
from game.tables import read_table

FILE = ASSETS / "guide" / "first-fight.toml"


class Sought(Struct, frozen=True):
    """An event of this type, with whichever of the rest are given."""

    event: str
    unit: str = ""
    target: str = ""
    to: str = ""
    """Where a move ends."""
    rule: str = ""

    def is_among(self, events: Sequence[Event]) -> bool:
        return any(map(self._is, events))

    def _is(self, event: Event) -> bool:
        return (
            event.type == self.event
            and self.unit in ("", getattr(event, "unit", None))
            and self.target in ("", getattr(event, "target", None))
            and self.rule in ("", *event.rules)
            and (not self.to or (isinstance(event, Moved) and event.path[-1] == square(self.to)))
        )


class Look(Struct, frozen=True):
    """A route to be previewed, and whom it must be seen to provoke."""

    at: str
    provokes: str

    def is_shown_by(self, preview: Preview) -> bool:
        provoked = {step.by for step in preview.provokes}
        return preview.order.target == self.at and self.provokes in provoked


class Step(Struct, frozen=True, kw_only=True):
    """It waits for an order that is `done`, or for a `look`. The last is free play."""

    topic: str
    say: str
    point: tuple[str, ...] = ()
    """Squares, units or the labels of buttons, in the order in which they are to be clicked."""
    done: Sought | None = None
    look: Look | None = None
    slip: str = ""
    """What is said as any other order is taken back."""
    avoid: Sought | None = None
    warning: str = ""
    """What is said instead, if the order brought on what it was to `avoid`."""
    answer: str = ""
    """An order that does it. The player's must be of the same action."""


class _File(Struct, frozen=True):
    seed: int
    replies: tuple[tuple[str, ...], ...]
    scenario: dict[str, Any]
    step: tuple[Step, ...]


@dataclass(frozen=True)
class Guide:
    scenario: Scenario
    seed: int
    replies: Sequence[Sequence[Order]]
    """The enemy's orders, round by round."""
    steps: Sequence[Step]


@cache
def first_fight() -> Guide:
    file = read_table(read_toml(FILE), _File)
    scenario = load_table(file.scenario, FILE)
    scenario = replace(scenario, computer=tuple(scenario.start.sides[1:]))
    replies = [[understand(scenario, line) for line in lines] for lines in file.replies]
    return Guide(scenario, file.seed, replies, file.step)


class GuidedMatch(Practice):
    """The player has the first side. A wrong order is played, and leaves a `slip` to go back on."""

    def __init__(self, guide: Guide) -> None:
        super().__init__(guide.scenario, guide.seed)
        self.guide = guide
        self._begun = [0]
        """For each step so far, how many orders had been given when it began."""
        self.slip: str | None = None

    @property
    def number(self) -> int:
        """Of the step in hand, from 0."""
        return len(self._begun) - 1

    @property
    def step(self) -> Step:
        return self.guide.steps[self.number]

    @property
    def is_free(self) -> bool:
        return self.number == len(self.guide.steps) - 1

    def submit(self, order: Order | str) -> list[Event]:
        events = super().submit(order)
        if self.is_free or self.slip is not None:
            return events
        given, step = self._orders[-1].order, self.step
        events += self._answer()
        # A hustle to the right square, say, would leave nothing to take the next step with.
        taught = understand(self.scenario, step.answer).action if step.answer else None
        as_taught = isinstance(given, Order) and given.action == taught
        if step.avoid and step.avoid.is_among(events):
            self.slip = step.warning
        elif as_taught and step.done and step.done.is_among(events):
            self.go_on()
        else:
            self.slip = step.slip
        return events

    def go_on(self) -> None:
        self._begun.append(len(self._orders))

    def undo(self, *, referee: bool = False) -> bool:
        """Until the fight is free, a whole step goes back, with the enemy's answer to it."""
        if not self._orders:
            return False
        if len(self._orders) > self._begun[-1]:
            return super().undo() if self.is_free else self.start_step_again()
        while self._begun[-1] == len(self._orders):
            self._begun.pop()
        return self.start_step_again()

    def start_step_again(self) -> bool:
        kept, self.slip = self._begun[-1], None
        undone = len(self._orders) > kept
        if undone:
            self._rewind(kept, self._orders[kept].event)
        self._undone.clear()
        return undone

    def change_luck(self) -> None:
        """Other dice from here on, for another try at a fight that has been lost."""
        record = structs.replace(record_of(self), seed=self.seed + 1, dice=faces(self.events))
        self._open(self.scenario, record)

    def _answer(self) -> list[Event]:
        """The enemy's turns, while they are written out; and its free attacks."""
        events: list[Event] = []
        given: set[Order] = set()
        while (decision := self.pending) and decision.side in self.scenario.computer:
            written = self.guide.replies[self.state.round - 1 : self.state.round]
            if not written and not decision.reaction:
                break
            own = (order for orders in written for order in orders if order.unit == decision.unit)
            allowed = (order for order in own if order not in given and self.preview(order).allowed)
            usual = Order(decision.unit, decision.default)
            given.add(reply := usual if decision.reaction else next(allowed, usual))
            events += super().submit(reply)
        return events
