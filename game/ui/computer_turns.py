"""The computer's orders in the window, each thought out in frames that have nothing to draw."""

from game.ai.computer import Computer
from game.engine.match import Match
from game.engine.orders import Order
from game.ui.pondering import LONG, Pondering, Steps


class ComputerTurns:
    def __init__(self, match: Match) -> None:
        self._match, self._computer = match, Computer(match)
        self._thought: Pondering[Order] | None = None
        self._looks_ahead = False

    @property
    def pondering(self) -> bool:
        """Whether it needs more than a moment for its next order."""
        return self._looks_ahead and self._is_current

    @property
    def _is_current(self) -> bool:
        return bool(self._thought and self._thought.about is self._match.pending)

    def order(self, *, at_once: bool) -> Order | None:
        """None while it is still thinking."""
        if at_once and not self._is_current:
            return self._computer.order(looking=False)
        thought, self._thought = self._thought if self._is_current else None, None
        thought = thought or Pondering(self._match.pending, self._think())
        if not thought.go_on():
            self._thought = thought
        return thought.result

    def _think(self) -> Steps[Order]:
        self._looks_ahead = False
        yield LONG
        yield from self._computer.size_up()
        for _ in self._computer.ponder():
            self._looks_ahead = True
            yield None
        yield LONG
        order = self._computer.order(looking=False)
        yield from self._look_along(order)
        yield LONG  # So is carrying it out.
        return order

    def _look_along(self, order: Order) -> Steps[None]:
        """Under fog, most of a move's time goes on what it brings into sight."""
        match = self._match
        watcher = match.scenario.rules.watcher(match.state) if match.scenario.fog else None
        if watcher and (route := match.preview(order).route):
            yield from watcher.look_along(match.state, order.unit, route.squares)
