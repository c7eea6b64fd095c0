"""The computer's orders in the window, where an expert thinks a little in each frame."""

from game.ai.computer import Computer
from game.engine.match import Match
from game.engine.orders import Order
from game.ui.pondering import Pondering


class ComputerTurns:
    def __init__(self, match: Match) -> None:
        self._match, self._computer = match, Computer(match)
        self._thought: Pondering[object] | None = None

    @property
    def pondering(self) -> bool:
        """Whether it needs more than a moment for its next order."""
        return bool(self._thought and self._thought.about is self._match.pending)

    def order(self, *, at_once: bool) -> Order | None:
        """None while an expert is still looking ahead."""
        return self._computer.order(looking=False) if at_once or self._ponder() else None

    def _ponder(self) -> bool:
        thought, self._thought = self._thought, None
        if not thought or thought.about is not self._match.pending:
            thought = Pondering(self._match.pending, self._computer.ponder())
        if not thought.go_on():
            self._thought = thought
        return thought.done
