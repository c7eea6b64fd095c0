"""Which squares a drawn shape covers, and which steps a drawn line cuts."""

import math
from collections.abc import Iterable, Iterator, Sequence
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
_BATCH = 256
"""Segments at a time, so that long ones take little memory."""


def covered(outline: Sequence[Point], inside: Box) -> tuple[Box, Mask]:
    """The squares whose centres lie in a closed outline, as a mask over a box."""
    box = Box.around(*((math.floor(x), math.floor(y)) for x, y in outline)).clipped(inside)
    flips = np.zeros((box.height, box.width + 1), bool)
    for batch in _batches([[*outline, outline[0]]]):
        rows, before = _crossings(batch, 1, box.y, box.bottom)
        np.logical_xor.at(flips, (rows - box.y, np.clip(before + 1 - box.x, 0, box.width)), True)
    return box, np.logical_xor.accumulate(flips, axis=1)[:, :-1]


def cut(lines: Iterable[Sequence[Point]], width: int, height: int) -> Iterator[EdgeIndex]:
    """The edges between squares whose centres a line passes between."""
    for batch in _batches(lines):
        ys, xs = _crossings(batch, 1, 0, height)
        on_board = (xs >= 0) & (xs < width - 1)
        yield 0, ys[on_board], xs[on_board]
        xs, ys = _crossings(batch, 0, 0, width)
        on_board = (ys >= 0) & (ys < height - 1)
        yield 1, ys[on_board], xs[on_board]


def edges_in(index: EdgeIndex) -> Iterator[Edge]:
    south, ys, xs = index
    for x, y in zip(xs.tolist(), ys.tolist(), strict=True):
        yield (x, y), (x + 1 - south, y + south)


def _batches(lines: Iterable[Sequence[Point]]) -> Iterator[NDArray[np.float64]]:
    """Their segments, indexed [segment, end, axis], and measured from the first square's centre."""
    listed = [segment for line in lines for segment in pairwise(line)]
    for first in range(0, len(listed), _BATCH):
        yield np.array(listed[first : first + _BATCH], float) - _CENTRE


def _crossings(
    segments: NDArray[np.float64], axis: int, first: int, stop: int
) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """Each row (axis 1) or column (axis 0) that a segment crosses, and the square before it."""
    low, high = np.ceil(np.sort(segments[:, :, axis])).clip(first, stop).astype(np.intp).T
    counts = high - low
    lines = np.arange(counts.sum()) + np.repeat(high - counts.cumsum(), counts)
    start, end = np.repeat(segments, counts, axis=0).transpose(1, 2, 0)
    share = (lines - start[axis]) / (end[axis] - start[axis])
    along = start[1 - axis] + share * (end[1 - axis] - start[1 - axis])
    return lines, np.floor(along).astype(np.intp)
