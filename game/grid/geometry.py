"""The options that say what a step costs: diagonals, corners and difficult terrain."""

import math
from functools import lru_cache
from typing import Literal

from msgspec import Struct

from game.grid.squares import Box
from game.grid.terrain import Going

Diagonal = Literal[
    "equal", "alternating", "alternating-long", "approximate", "exact", "double", "none"
]
Corners = Literal["block", "cut"]
Difficult = Literal["double", "plus-one", "d20"]

_DIAGONALS: dict[Diagonal, tuple[float, ...]] = {
    "equal": (1,),
    "alternating": (1, 2),
    "alternating-long": (2, 1),
    "approximate": (1.5,),
    "exact": (math.sqrt(2),),
    "double": (2,),
    "none": (2,),  # No such step, but range is still measured: two straight squares.
}


class Geometry(Struct, frozen=True, kw_only=True):
    diagonal: Diagonal = "equal"
    corners: Corners = "block"
    difficult: Difficult = "double"

    @staticmethod
    def of(options: "Geometry") -> "Geometry":
        """Just these three of a rule system's options."""
        return Geometry(
            diagonal=options.diagonal, corners=options.corners, difficult=options.difficult
        )

    @property
    def cycle(self) -> int:
        """How many diagonal steps pass before their prices repeat."""
        return len(_DIAGONALS[self.diagonal])

    def price(self, going: Going, *, diagonal: bool, count: int = 0) -> tuple[float, int]:
        """A step's cost in squares after `count` diagonals this turn, and the count after it."""
        if going.difficult and self.difficult == "d20":
            return (3 if diagonal else 2) * going.times, count
        cost = _DIAGONALS[self.diagonal][count % self.cycle] if diagonal else 1
        if going.difficult:
            cost = cost * 2 if self.difficult == "double" else cost + 1
        return cost * going.times, count + diagonal

    def distance(self, a: Box, b: Box) -> float:
        """Range in squares between the nearest squares of two footprints, whatever the terrain."""
        return a.apart(b) if self.diagonal == "equal" else _range(self.diagonal, a.gap(b))

    def slant(self, across: float, up: int) -> float:
        """The length of a line that goes so many squares across and so many up or down."""
        return _range(self.diagonal, (across, up)) if up else across


@lru_cache(maxsize=4096)
def _range(diagonal: Diagonal, gap: tuple[float, float]) -> float:
    (diagonals, longer), prices = sorted(gap), _DIAGONALS[diagonal]
    cycles, rest = divmod(diagonals, len(prices))
    whole = int(rest)
    last = sum(prices[:whole]) + (rest - whole) * prices[whole]
    return longer - diagonals + cycles * sum(prices) + last
