"""What a step on, onto or off a face pays for its height, on top of the square entered.

The price of the square covers one square of height. Each further one costs as much as a square of
the face does.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.grid.board import LEDGE_FEET, Bytes
from game.grid.lengths import FOOT
from game.grid.prices import TICKS
from game.grid.squares import WAYS, Square

Tolls = NDArray[np.uint16]
"""By `cell * 8 + way`, in `PARTS` of a square. Empty where no step has one."""

PARTS = 16
TOLL_TICKS = TICKS // PARTS
NO_TOLLS: Tolls = np.zeros(0, np.uint16)


class Climbs(NamedTuple):
    """How a mover that pays for height measures it."""

    square: int
    """The side of a square, in millimetres."""
    perch: tuple[Square, int] | None = None
    """Where it is, and the level of its feet, if it starts part-way up a face."""


def levy(
    legal: Bytes,
    level: NDArray[np.int16],
    price: NDArray[np.float32],
    square: int,
    perch: tuple[Square, int] | None,
) -> Tolls:
    """The tolls of the steps in `legal`, from which it removes those that would dodge a face.

    `level` and `price` have a border of one square. `price` is that of the face under the mover,
    or else 0. `perch` is counted from the corner of `legal`.
    """
    height, width = legal.shape
    ground, feet = level[1:-1, 1:-1], level.astype(np.int32)
    perched = np.zeros(legal.shape, bool)
    if perch and 0 <= perch[0][0] < width and 0 <= perch[0][1] < height:
        (x, y), feet[y + 1, x + 1] = perch
        perched[y, x] = True
    tolls, any_due = np.zeros((height, width, len(WAYS)), np.uint16), False
    for way, (dx, dy) in enumerate(WAYS):
        there = feet[1 + dy : height + 1 + dy, 1 + dx : width + 1 + dx]
        ys, xs = np.nonzero((there != feet[1:-1, 1:-1]) & (legal & 1 << way > 0))
        rise = abs(there[ys, xs] - feet[ys + 1, xs + 1])
        entered = price[ys + 1 + dy, xs + 1 + dx]
        each = np.maximum(price[ys + 1, xs + 1], entered)
        beside = price[ys + 1, xs + 1 + dx] + price[ys + 1 + dy, xs + 1]
        dodges = (each == 0) & (beside > 0) & (rise > LEDGE_FEET)
        legal[ys[dodges], xs[dodges]] &= 255 ^ 1 << way
        # One that left a climb unfinished has all the rest of it to pay for.
        unfinished = perched[ys, xs] & (entered == 0) & (there[ys, xs] == ground[ys, xs])
        squares = -(-rise * FOOT // square) - 1 + unfinished
        due = np.minimum(np.rint(squares * each * PARTS), np.iinfo(np.uint16).max)
        tolls[ys, xs, way] = due
        any_due |= bool(due.any())
    return tolls.ravel() if any_due else NO_TOLLS
