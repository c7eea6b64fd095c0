"""A small flood in few calls to numpy, by Bellman and Ford's search.

Every square takes the best offer of its neighbours, once for each step that the budget pays for.
Offers are indexed [count after, count before, row, column, cell]: counts are of alternating
diagonals, and the row and column are of the 3 by 3 squares round the cell.
"""

from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.grid.board import Bytes
from game.grid.prices import GRADES, NEVER, TICKS, Ints, Prices
from game.grid.squares import WAYS

MOST_STEPS = 47

# numpy adds 16 bits faster than 64, so a sweep counts in coarse points. 478/338 is near root 2.
_POINTS = 338
_FAR = np.uint16(1 << 14)
_ONE_STAGE = 16

_TO_FAR = np.zeros((3, 3, 1), np.uint16)
"""What moves each neighbour's bit for the step to the middle up to `_FAR`."""
for _way, (_dx, _dy) in enumerate(WAYS):
    _TO_FAR[1 - _dy, 1 - _dx] = _FAR >> _way


class Tariff(NamedTuple):
    by_grade: NDArray[np.uint16]
    """Each step's points, laid out like offers."""
    ticks: Ints
    """The exact cost that each sum of points stands for."""


def sweep(legal: Bytes, grade: Bytes, tariff: Tariff, start: int, count: int, steps: int) -> Ints:
    """The least ticks to each square in so many steps.

    The window may be cut off `steps` squares from the start: a step over its edge would be one
    too many.
    """
    cycle, (height, width) = len(tariff.by_grade), legal.shape
    cells, margin = width * height, width + 1
    # The first row holds the steps that are not legal, and the others the best costs so far.
    padded = np.empty((1 + cycle, cells + 2 * margin), np.uint16)
    padded.fill(_FAR - 1)
    padded[0, margin:-margin] = (~legal).ravel()
    padded[1 + count, margin + start] = 0
    strides = padded.strides[0], 2 * width, 2, 2
    around = np.ndarray((1 + cycle, 3, 3, cells), np.uint16, padded, 0, strides)
    cost = tariff.by_grade.take(grade.ravel(), axis=-1)
    cost |= around[0] * _TO_FAR & _FAR
    around, best = around[1:], padded[1:, margin:-margin]
    # The first half of a long sweep can reach only the nearer rows.
    if early := steps // 2 * (steps > _ONE_STAGE):
        rows = slice(max(0, start - early * margin), start + early * margin + 1)
        _relax(around[..., rows], cost[..., rows].copy(), best[:, rows], early)
    _relax(around, cost, best, steps - early)
    return tariff.ticks.take(best if cycle == 1 else best.min(axis=0)).reshape(height, width)


def _relax(
    around: NDArray[np.uint16], cost: NDArray[np.uint16], best: NDArray[np.uint16], times: int
) -> None:
    offers = np.empty_like(cost)
    by_count, least = offers.reshape(len(best), -1, best.shape[1]), np.minimum.reduce
    for _ in range(times):
        # Copying and then adding is quicker than adding from the overlapping view.
        offers[...] = around
        offers += cost
        least(by_count, 1, out=best)


@lru_cache(maxsize=64)
def tariff_for(prices: Prices) -> Tariff | None:
    """None where points would put some two costs in the wrong order, as odd house prices can."""
    far, exact = int(_FAR) - 1, prices.ticks.tolist()
    points = [min(round(ticks * _POINTS / TICKS), far) for ticks in exact]
    steps, sums, ticks_of = set(zip(points, exact, strict=True)), [0], {0: 0}
    for so_far in sums:
        for more, ticks in steps:
            if so_far + more >= far:
                continue
            if so_far + more not in ticks_of:
                sums.append(so_far + more)
            total = ticks_of[so_far] + ticks
            if ticks_of.setdefault(so_far + more, total) != total:
                return None
    if any(ticks_of[less] >= ticks_of[more] for less, more in pairwise(sorted(sums))):
        return None
    table = np.full(far + 1, NEVER)
    table[sums] = list(ticks_of.values())
    by_grade = np.full((prices.cycle, prices.cycle, 3, 3, GRADES), far, np.uint16)
    for kind, after in enumerate(prices.count.tolist()):
        (before, grade), (dx, dy) = divmod(kind // 8, GRADES), WAYS[kind % 8]
        by_grade[after, before, 1 - dy, 1 - dx, grade] = points[kind]
        by_grade[before, before, 1, 1] = 0
    return Tariff(by_grade, table)
