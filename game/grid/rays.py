"""Every line from one square at once. Each makes the moves that `sight.crossings` gives.

`crossing` holds what each move does to a line, from 0 to `STOPPED`: [dy + 1, dx + 1, y, x].
"""

from functools import cache
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.grid.board import Bytes
from game.grid.squares import Square

STOPPED = 3
_SIDE = 68
"""Lines that span no more squares than this are read from a table."""
_QUARTERS = tuple(product((1, -1), repeat=2))
_HIGHEST_BIT = np.array([0, 0, 1, 1, 2, 2, 2, 2, *[3] * 8], np.uint8)


def worst_met(crossing: Bytes, eye: Square) -> Bytes:
    """The worst that the line to each square meets, [y, x]."""
    (x, y), (height, width) = eye, crossing.shape[2:]
    side = max(x + 1, y + 1, width - x, height - y)
    return _from_the_table(crossing, eye, side) if 1 < side <= _SIDE else _followed(crossing, eye)


class _Table(NamedTuple):
    """The lines that go east and south, shortest first. Squares are numbered row by row."""

    ends: NDArray[np.intp]
    moves: NDArray[np.intp]
    """Of one line after another, as indexes into [east, south or both, square]."""
    starts: NDArray[np.intp]
    """Where each line begins in `moves`, and lastly where they end."""


@cache
def _table() -> _Table:
    down, across = np.indices((_SIDE, _SIDE), np.int16).reshape(2, -1)
    ends = np.argsort(np.maximum(across, down), kind="stable")[1:]
    across, down = across[ends], down[ends]
    x, y = np.zeros((2, len(ends)), np.int16)
    moves = np.empty((2 * _SIDE, len(ends)), np.int16)
    for step in moves:
        order, going = (2 * x + 1) * down - (2 * y + 1) * across, (x < across) | (y < down)
        east, south = going & (order <= 0), going & (order >= 0)
        step[:] = ((east + np.int16(2) * south - 1) * _SIDE + y) * _SIDE + x
        x, y = x + east, y + south
    made = moves.T >= 0
    return _Table(ends, moves.T[made].astype(np.intp), np.append(0, made.sum(1).cumsum()))


def _from_the_table(crossing: Bytes, eye: Square, side: int) -> Bytes:
    """The four quarters are mirrored onto one and take a byte each, so one pass does them all."""
    (x, y), (ends, moves, starts), lines = eye, _table(), side * side - 1
    met = np.zeros((3, _SIDE, _SIDE, 4), np.uint8)
    for quarter, (dx, dy) in enumerate(_QUARTERS):
        part = crossing[:, :, y::dy, x::dx]
        ways = part[1, 1 + dx], part[1 + dy, 1], part[1 + dy, 1 + dx]
        met[:, : part.shape[2], : part.shape[3], quarter] = 1 << np.array(ways)
    along = met.view(np.uint32).take(moves[: starts[lines]])
    found = np.zeros(_SIDE * _SIDE, np.uint32)
    found[ends[:lines]] = np.bitwise_or.reduceat(along, starts[:lines])
    quarters = found.view(np.uint8).reshape(_SIDE, _SIDE, 4)
    worst = np.empty(crossing.shape[2:], np.uint8)
    for quarter, (dx, dy) in enumerate(_QUARTERS):
        part = worst[y::dy, x::dx]
        part[:] = quarters[: part.shape[0], : part.shape[1], quarter]
    return _HIGHEST_BIT.take(worst)


def _followed(crossing: Bytes, eye: Square) -> Bytes:
    """The lines advance together, and each is dropped once it is stopped."""
    height, width = crossing.shape[2:]
    crossing = crossing.ravel()
    worst, lines = np.zeros(height * width, np.uint8), np.arange(height * width)
    dx, dy = lines % width - eye[0], lines // width - eye[1]
    # For each line that is still going: its target, where it has got to, and which side is next.
    going = np.stack([lines, lines * 0 + eye[1] * width + eye[0], abs(dy) - abs(dx), dx, dy])
    while (going := going[:, (going[0] != going[1]) & (worst[going[0]] != STOPPED)]).size:
        lines, at, order, dx, dy = going
        across, down = order <= 0, order >= 0
        step_x, step_y = np.sign(dx) * across, np.sign(dy) * down
        met = crossing.take((step_y * 3 + step_x + 4) * worst.size + at)
        worst[lines] = np.maximum(worst[lines], met)
        at += step_y * width + step_x
        order += 2 * (across * abs(dy) - down * abs(dx))
    return worst.reshape(height, width)
