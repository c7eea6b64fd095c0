"""Which squares a drawn shape covers, and which steps a drawn line cuts."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from game.grid.board import Mask
from game.grid.squares import Box, Edge

Point = tuple[float, float]
EdgeIndex = tuple[int, NDArray[np.intp], NDArray[np.intp]]
"""Some edges that all run one way, as an index into `Board.edges`."""

# A square is judged at this point, a hair off its centre so that no line passes through it.
_CENTRE = 0.5 + 1.3e-6, 0.5 + 0.7e-6


def covered(outline: Sequence[Point], inside: Box) -> tuple[Box, Mask]:
    """The squares whose centres lie in a closed outline, as a mask over a box."""
    box = Box.around(*((math.floor(x), math.floor(y)) for x, y in outline)).clipped(inside)
    flips = np.zeros((box.height, box.width + 1), bool)
    for start, end in pairwise([*outline, outline[0]]):
        rows, before = _crossings(start, end, 1, box.y, box.bottom)
        flips[rows - box.y, np.clip(before + 1 - box.x, 0, box.width)] ^= True
    return box, np.logical_xor.accumulate(flips, axis=1)[:, :-1]


def cut(line: Sequence[Point], width: int, height: int) -> Iterator[EdgeIndex]:
    """The edges between squares whose centres the line passes between."""
    for start, end in pairwise(line):
        ys, xs = _crossings(start, end, 1, 0, height)
        on_board = (xs >= 0) & (xs < width - 1)
        yield 0, ys[on_board], xs[on_board]
        xs, ys = _crossings(start, end, 0, 0, width)
        on_board = (ys >= 0) & (ys < height - 1)
        yield 1, ys[on_board], xs[on_board]


def edges_in(index: EdgeIndex) -> Iterator[Edge]:
    south, ys, xs = index
    for x, y in zip(xs.tolist(), ys.tolist(), strict=True):
        yield (x, y), (x + 1 - south, y + south)


def _crossings(
    start: Point, end: Point, axis: int, first: int, stop: int
) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """Each row (axis 1) or column (axis 0) that a segment crosses, and the square before it."""
    low, high = sorted((start[axis] - _CENTRE[axis], end[axis] - _CENTRE[axis]))
    lines = np.arange(max(first, math.ceil(low)), min(stop, math.ceil(high)))
    share = (lines + _CENTRE[axis] - start[axis]) / (end[axis] - start[axis] or 1)
    other = 1 - axis
    along = start[other] + share * (end[other] - start[other]) - _CENTRE[other]
    return lines, np.floor(along).astype(np.intp)
