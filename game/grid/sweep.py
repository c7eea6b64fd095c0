"""A small flood in few calls to numpy, by Bellman and Ford's search.

Every square takes the best offer of its neighbours, once for each step that the budget pays for.
Offers are indexed [count after, count before, row, column, cell]: counts are of alternating
diagonals, and the row and column are of the 3 by 3 squares round the cell.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.grid.board import Bytes
from game.grid.prices import GRADES, TICKS, Ints, Prices
from game.grid.squares import WAYS

MOST_STEPS = 48

_BIT_FROM = np.zeros((3, 3, 1), np.uint8)
for _way, (_dx, _dy) in enumerate(WAYS):
    _BIT_FROM[1 - _dy, 1 - _dx] = 1 << _way


class _Tariff(NamedTuple):
    """Prices in the narrowest integers that hold them, which numpy adds the faster."""

    by_grade: NDArray[np.signedinteger]
    unit: np.int64
    """In ticks."""
    far: np.signedinteger
    """All ones, more than any budget, and safe to double."""


def sweep(legal: Bytes, grade: Bytes, prices: Prices, start: int, count: int, steps: int) -> Ints:
    """The least ticks to each square in so many steps.

    The window may be cut off `steps` squares from the start: a step over its edge would be one
    too many.
    """
    by_grade, unit, far = _tariff(prices)
    cycle, (height, width), size = prices.cycle, legal.shape, far.itemsize
    cells, margin = width * height, width + 1
    padded = np.zeros(cells + 2 * margin, np.uint8)
    padded[margin:-margin] = legal.ravel()
    neighbours = np.ndarray((3, 3, cells), np.uint8, padded, 0, (width, 1, 1))
    cost = by_grade.take(grade.ravel(), axis=-1)
    cost |= (neighbours & _BIT_FROM != _BIT_FROM) * far

    best = np.empty((cycle, padded.size), far.dtype)
    best.fill(far)
    best[count, margin + start] = 0
    strides = size * padded.size, size * width, size, size
    around = np.ndarray((cycle, 3, 3, cells), far.dtype, best, 0, strides)
    offers = np.empty_like(cost)
    by_count, inside = offers.reshape(cycle, -1, cells), best[:, margin:-margin]
    least = np.minimum.reduce
    for _ in range(steps):
        # Copying and then adding is quicker than adding from the overlapping view.
        offers[...] = around
        offers += cost
        least(by_count, 1, out=inside)
    costs: Ints = (inside if cycle == 1 else least(inside)) * unit
    return costs.reshape(height, width)


@lru_cache(maxsize=64)
def _tariff(prices: Prices) -> _Tariff:
    unit = np.gcd.reduce(prices.ticks)
    narrow = unit * (2**14 - 1) > (MOST_STEPS + 1) * TICKS
    far = np.int16(2**14 - 1) if narrow else np.int32(2**30 - 1)
    by_grade = np.full((prices.cycle, prices.cycle, 3, 3, GRADES), far)
    for kind, (ticks, after) in enumerate(zip(prices.ticks, prices.count, strict=True)):
        (before, grade), (dx, dy) = divmod(kind // 8, GRADES), WAYS[kind % 8]
        by_grade[after, before, 1 - dy, 1 - dx, grade] = min(ticks // unit, far)
        by_grade[before, before, 1, 1] = 0
    return _Tariff(by_grade, unit, far)
