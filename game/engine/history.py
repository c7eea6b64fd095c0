"""A game as it stood at any point of its record. It folds events, so no rule fix can alter it."""

from bisect import bisect_right

from msgspec.structs import replace

from game.engine.applying import fold
from game.engine.events import SegmentBegan, Stepped
from game.engine.match import Match, Record, fork
from game.engine.scenario import Scenario
from game.engine.state import State

_STRIDE = 128
"""Events between the states that are kept."""


class History:
    """A point is the number of events before it."""

    def __init__(self, scenario: Scenario, record: Record) -> None:
        self.scenario, self.record, self.events = scenario, record, record.events
        self._decisions = [*(order.event for order in record.orders), len(record.events)]
        self._states = [scenario.start]
        self.stops = sorted({*self._decisions, *self._eventful_segments()})
        """The points worth stopping at: each decision, and each segment that changed anything."""

    def state_at(self, point: int) -> State:
        while len(self._states) <= point // _STRIDE:
            first = (len(self._states) - 1) * _STRIDE
            self._states.append(fold(self._states[-1], self.events[first : first + _STRIDE]))
        return fold(self._states[point // _STRIDE], self.events[point - point % _STRIDE : point])

    def orders_before(self, point: int) -> int:
        """How many had been carried out in full."""
        return max(0, bisect_right(self._decisions, point) - 1)

    def up_to(self, orders: int) -> Record:
        """The record of a game that has got no further than its first `orders`."""
        turns = tuple(turn for turn in self.record.turns if turn.order <= orders)
        return replace(
            self.record,
            orders=self.record.orders[:orders],
            events=self.events[: self._decisions[orders]],
            turns=turns,
            checkpoint=self.state_at(turns[-1].event),
            undone=(),
            set_aside=(),
        )

    def play_on(self, point: int) -> Match:
        """A game of its own, from the last decision at or before `point`."""
        return fork(self.scenario, self.record, self.orders_before(point))

    def _eventful_segments(self) -> list[int]:
        ends, happened = [], False
        for index, event in enumerate(self.events):
            if isinstance(event, SegmentBegan):
                if happened and event.number > 1:
                    ends.append(index)
                happened = False
            else:
                happened |= isinstance(event, Stepped) or not event.quiet
        return [end for end in ends if end > self._decisions[0]]
