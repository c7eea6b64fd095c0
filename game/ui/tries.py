"""Blows tried from other squares. Answers are kept, so a search can go on in the next frame."""

import math
import time

from game.engine.foreseeing import after_move, preview_in, standing_at
from game.engine.offers import Decision
from game.engine.orders import Order
from game.engine.previews import Preview
from game.engine.scenario import Scenario
from game.grid.squares import Square

Blows = tuple[Order, ...]
"""Orders at one target. From any square, the first that is allowed is meant."""


class OutOfTime(Exception):
    """Ask again in the next frame."""


class Tries:
    def __init__(self, scenario: Scenario, decision: Decision) -> None:
        self._scenario, self._decision = scenario, decision
        self._blows: dict[tuple[Blows, Square | Order], Preview | None] = {}
        self._allowed, self._since = math.inf, 0.0
        self.unfinished = False

    def allow(self, seconds: float) -> None:
        """It sets only how the work is shared out, and never what comes of it."""
        self._allowed, self._since, self.unfinished = seconds, 0.0, False

    def begin(self) -> None:
        """The time runs from a frame's first search."""
        self._since = self._since or time.process_time()

    def from_square(self, blows: Blows, at: Square) -> Preview | None:
        """A first guess, which leaves out what getting there would spend."""
        if (blows, at) not in self._blows:
            self._keep((blows, at), standing_at(self._decision, at))
        return self._blows[blows, at]

    def after(self, blows: Blows, move: Preview) -> Preview | None:
        if (blows, move.order) not in self._blows:
            self._keep((blows, move.order), after_move(self._scenario, self._decision, move))
        return self._blows[blows, move.order]

    def _keep(self, key: tuple[Blows, Square | Order], there: Decision | None) -> None:
        previews = (preview_in(there, order) for order in key[0]) if there else ()
        # One that is a move itself, as a charge is, does not follow another.
        self._blows[key] = next((one for one in previews if one and not one.route), None)
        if self._since and time.process_time() > self._since + self._allowed:
            self.unfinished = True
            raise OutOfTime
