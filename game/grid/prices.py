"""What each kind of step costs, as the integers that the search adds up."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import product

import numpy as np
from numpy.typing import NDArray

from game.grid.board import Bytes
from game.grid.geometry import Geometry
from game.grid.squares import WAYS
from game.grid.terrain import Going, Goings

Ints = NDArray[np.int64]

# Costs are integers, so that ties are exact. A square is a Pell number of ticks: 665857/470832
# is within 2e-12 of the square root of 2.
TICKS = 470832
NEVER = 1 << 62

# A route's score is its ticks, and below them some bits that only break ties.
TIE_BITS = 20
TIE_STRAIGHT, TIE_DIAGONAL, TIE_THREATENED, TIE_PROVOKING = 2, 3, 1 << 7, 1 << 13
SQUARE = TICKS << TIE_BITS

GRADES = 16
BARRED = GRADES - 1
"""The grade of ground that cannot be entered."""
_DEAREST = 1e6
"""Squares. No step counts for more, so that no sum overflows."""


@dataclass(frozen=True, eq=False)
class Prices:
    """Tables by kind of step, which is `(count * GRADES + grade) * 8 + way`.

    `count` is the number of diagonals so far, modulo `cycle`, and `grade` is of the square entered.
    """

    grades: tuple[Going, ...]
    """The distinct prices of ground, cheapest first."""
    grade_of: Bytes
    """By terrain."""
    cycle: int
    squares: list[float]
    counted: list[bool]
    """Whether the step adds to the count of diagonals."""
    count: Ints
    """The count after the step."""
    ticks: Ints
    score: Ints
    straight: int
    """The least score for a square gained along a row or column."""
    slant: int
    """The least that gaining on the other axis as well can add to that."""


@lru_cache(maxsize=128)
def prices_for(geometry: Geometry, goings: Goings) -> Prices:
    def dearness(going: Going) -> tuple[float, float, Going]:
        straight, diagonal = (geometry.price(going, diagonal=slant)[0] for slant in (False, True))
        return straight, diagonal, going

    grades = tuple(sorted({going for going in goings if going}, key=dearness))
    grade_of = np.array([grades.index(going) if going else BARRED for going in goings], np.uint8)
    unused = [Going(_DEAREST)] * (GRADES - len(grades))
    kinds = product(range(geometry.cycle), (*grades, *unused), (dx * dy != 0 for dx, dy in WAYS))
    squares, counted, counts, ties = [], [], [], []
    for count, going, diagonal in kinds:
        cost, after = geometry.price(going, diagonal=diagonal, count=count)
        squares.append(cost)
        counted.append(after > count)
        counts.append(after % geometry.cycle)
        ties.append(TIE_DIAGONAL if diagonal else TIE_STRAIGHT)
    ticks = np.array([round(min(cost, _DEAREST) * TICKS) for cost in squares], np.int64)
    score = (ticks << TIE_BITS) + ties
    straight, diagonal_score = score.reshape(-1, 2, 4).min(axis=(0, 2)).tolist()
    slant = min(diagonal_score - straight, straight)
    count_after = np.array(counts, np.int64)
    return Prices(
        grades,
        grade_of,
        geometry.cycle,
        squares,
        counted,
        count_after,
        ticks,
        score,
        straight,
        slant,
    )


def most_ticks(squares: float | None) -> int:
    """The highest cost that an allowance pays for."""
    if squares is None or squares > 1e12:
        return NEVER - 1
    return round(squares * TICKS) if squares > 0 else 0


def most_score(squares: float | None) -> int:
    """Likewise, with any tie-breaks."""
    return min(NEVER, (most_ticks(squares) + 1) << TIE_BITS) - 1
