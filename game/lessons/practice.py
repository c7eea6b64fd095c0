"""Games that a learner plays: a lesson taken over, and a puzzle against fixed replies."""

import dataclasses
from collections.abc import Iterable
from typing import NamedTuple

from msgspec.structs import replace

from game.engine.checking import understand
from game.engine.dice import Luck
from game.engine.events import Attacked, Event
from game.engine.match import Match
from game.engine.offers import Decision
from game.engine.orders import Order
from game.engine.scenario import Scenario
from game.errors import BadInput, within
from game.lessons.file import Lesson, Limits
from game.lessons.slides import Slide, faces


class Practice(Match):
    """A match in which even a roll can be taken back."""

    _forgets = True
    """Whether scripted dice that are taken back are rolled afresh."""

    @classmethod
    def taking_over(cls, slide: Slide) -> "Practice":
        """From here on the dice are no longer scripted."""
        assert slide.record
        # It is no battle of a campaign, even if it was recorded in one.
        match = cls(dataclasses.replace(slide.scenario, campaign=None))
        record = replace(slide.record, seed=match.seed, dice=faces(slide.record.events))
        match._open(match.scenario, record)
        return match

    @property
    def can_undo(self) -> bool:
        return bool(self._orders)

    def undo(self, *, referee: bool = False) -> bool:
        if self._orders and self._forgets:
            # Another order may roll other dice, on which the lesson's faces would not fit.
            kept = len(faces(self.events[: self._orders[-1].event]))
            self._luck = Luck(self.seed, self._luck.script[:kept])
        return super().undo()


class Verdict(NamedTuple):
    solved: bool
    why: str


class Attempt(Practice):
    """A try at a puzzle. The player has the first unit's side, and the others answer by rote."""

    _forgets = False

    def __init__(
        self, scenario: Scenario, limits: Limits, seed: int, dice: Iterable[int] = ()
    ) -> None:
        super().__init__(scenario, seed, dice=dice)
        if not scenario.start.units:
            raise BadInput("it has no units. Add one for the player.")
        self._side, self._limits = scenario.start.sides[0], limits
        self._replies = [understand(scenario, line) for line in limits.replies]
        self._answer()
        self._opening = len(self._orders)

    @classmethod
    def at(cls, lesson: Lesson) -> "Attempt":
        assert lesson.puzzle
        with within(lesson.path):
            scenario = lesson.scenario()
            with within("puzzle"):
                return cls(scenario, lesson.puzzle, lesson.seed, lesson.dice)

    @property
    def verdict(self) -> Verdict | None:
        """None while the puzzle is still open."""
        limits, units = self._limits, self.state.units
        blows = [
            event
            for event in self.events
            if isinstance(event, Attacked) and units[event.unit].side != self._side
        ]
        if len(blows) > limits.attacks:
            blow = blows[limits.attacks]
            more = ", which is one attack too many" if limits.attacks else ""
            return Verdict(False, f"{blow.unit} got to attack {blow.target}{more}.")
        if self.outcome:
            return Verdict(self.outcome.winner == self._side, self.outcome.text)
        if self.state.round > limits.rounds:
            return Verdict(False, f"Round {limits.rounds} is over, and the goal is not met.")
        return None

    @property
    def can_undo(self) -> bool:
        return len(self._orders) > self._opening

    def submit(self, order: Order | str) -> list[Event]:
        return super().submit(order) + self._answer()

    def undo(self, *, referee: bool = False) -> bool:
        undone = super().undo()
        while undone and self._theirs() and super().undo():
            pass
        return undone

    def _theirs(self) -> Decision | None:
        return self.pending if self.pending and self.pending.side != self._side else None

    def _answer(self) -> list[Event]:
        events = []
        while (decision := self._theirs()) and self.state.round <= self._limits.rounds:
            own = (order for order in self._replies if order.unit == decision.unit)
            reply = next((order for order in own if self.preview(order).allowed), None)
            # A reply that is free could be given for ever.
            if reply is None or self._just_gave(reply):
                reply = Order(decision.unit, decision.default)
            events += super().submit(reply)
        return events

    def _just_gave(self, reply: Order) -> bool:
        this_turn = self._orders[self._turns[-1].order :]
        given = (played.order for played in this_turn if isinstance(played.order, Order))
        return any((order.unit, order.action) == (reply.unit, reply.action) for order in given)
