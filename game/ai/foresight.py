"""Playing a course of action forward on a fork, to see how it turns out."""

from collections.abc import Callable, Generator
from typing import NamedTuple, Protocol

from game.ai.courses import Course
from game.ai.ledger import Ledger
from game.ai.score import Scales
from game.ai.situation import Situation
from game.engine.dice import Luck
from game.engine.orders import Order
from game.engine.position import Position
from game.engine.state import State

_PLAYING = 14
"""How many of the nearest units play. The rest of an army stands still."""
_FEW = 4
"""With no more units than this, it looks two rounds ahead."""
_A_PASS, _AN_EVENT = 0.3, 0.15
_CROWD = 40
"""With so many units, a position counts double."""


class Player(Protocol):
    def order(self) -> Order: ...


StandIn = Callable[[Position, Course], Player]
"""Gives a player for both sides of a fork, which follows the course."""


class Future(NamedTuple):
    score: float
    state: State
    orders: tuple[Order, ...]
    """Those of the first round, without reactions."""


class Foresight:
    def __init__(self, now: Situation, known: Position, stand_in: StandIn) -> None:
        """`known` holds nothing that the deciding side does not know."""
        self._now, self._known, self._stand_in = now, known, stand_in
        self._scales = Scales(now)
        standing, apart = now.state.standing(), now.unit.footprint.apart
        by_distance = sorted(standing, key=lambda unit: apart(unit.footprint))
        self._idle = {unit.name for unit in by_distance[_PLAYING:]}
        self._rounds = 2 if len(standing) <= _FEW and not now.purposes.one_order else 1
        self._dearness = 1 + len(standing) / _CROWD
        self.effort = 0.0
        """The positions that it has been through. A crowded or eventful one counts for more."""

    def play(self, course: Course, luck: Luck, most: float) -> Generator[None, None, Future | None]:
        """Until the unit's next turn, pausing at each order. None if the effort passes `most`."""
        fork, ledger = self._known.fork(luck), Ledger(self._now, self._scales)
        player, orders = self._stand_in(fork, course), []
        while (asked := fork.pending) and (asked.reaction or not self._is_far_enough(fork.state)):
            if self.effort > most:
                return None
            idle = asked.unit in self._idle and not self._now.purposes.one_order
            order = Order(asked.unit, asked.default) if idle else player.order()
            if not asked.reaction and fork.state.round == self._now.state.round:
                orders.append(order)
            if order.action != asked.default or asked.reaction:
                ledger.expect(fork.state, fork.preview(order))
            before, events = fork.state, fork.play(order)[1].events
            ledger.see(before, events, fork)
            self.effort += self._dearness * ((_A_PASS if idle else 1) + _AN_EVENT * len(events))
            yield
        score = self._scales.score(fork.state) + ledger.balance(fork.state)
        return Future(score, fork.state, tuple(orders))

    def _is_far_enough(self, state: State) -> bool:
        last, name = self._now.state.round + self._rounds, self._now.unit.name
        if state.round != last:
            return state.round > last
        if state.active not in state.order or name not in state.order:
            return True
        return state.order.index(state.active) >= state.order.index(name)
