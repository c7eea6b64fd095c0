"""Walls and doors as they were drawn, and the cracks that a hand leaves between them."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.formats.outlines import Point

Line = Sequence[Point]

_CRACK = 0.25
"""A wall that stops this near to another, or to the map's edge, was meant to meet it."""
_HAIR = 1e-3
_SPACING = 0.05
_MOST_DOTS = 1_000_000


class Door(NamedTuple):
    start: Point
    end: Point
    is_open: bool

    @property
    def line(self) -> Line:
        return self.start, self.end


class Dots(NamedTuple):
    """Points close together along some lines, as far as those lie on or beside the map."""

    points: NDArray[np.float64]
    line: NDArray[np.intp]
    """The number of the line that each is on."""
    along: NDArray[np.float64]
    """How far along that line it is."""


def on_grid(line: Line) -> bool:
    """Whether it runs along the sides of squares, from corner to corner.

    >>> on_grid([(0, 0), (2, 0), (2, 1)]), on_grid([(0, 0), (1, 1)]), on_grid([(0, 0), (0.5, 0)])
    (True, False, False)
    """
    at_corners = all(abs(value - round(value)) < _HAIR for point in line for value in point)
    slants = (min(abs(a[0] - b[0]), abs(a[1] - b[1])) for a, b in pairwise(line))
    return at_corners and max(slants, default=0) < 0.5


def nearest_side(line: Line) -> Line:
    """The side of a square that best stands for something smaller than one.

    >>> nearest_side([(0.9, 2.1), (0.9, 2.4)])
    ((1, 2), (1, 3))
    """
    xs, ys = zip(*line, strict=True)
    x, y = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
    wider_by = (max(xs) - min(xs)) - (max(ys) - min(ys))
    if abs(wider_by) < _HAIR:
        wider_by = abs(x - round(x)) - abs(y - round(y))
    if wider_by > 0:
        return (math.floor(x), math.floor(y + 0.5)), (math.floor(x) + 1, math.floor(y + 0.5))
    return (math.floor(x + 0.5), math.floor(y)), (math.floor(x + 0.5), math.floor(y) + 1)


def dotted(lines: Sequence[Line], columns: int, rows: int) -> Dots:
    segments = []
    for number, line in enumerate(lines):
        along = 0.0
        for start, end in pairwise(line):
            segments.append((*start, *end, number, along))
            along += math.dist(start, end)
    table = np.array(segments, float).reshape(-1, 6)
    starts, runs = table[:, :2], table[:, 2:4] - table[:, :2]
    # The share of each segment at which it comes within a square of the map, and leaves again.
    never_zero = np.where(runs == 0, 1e-12, runs)
    near, far = (-1 - starts) / never_zero, (np.array([columns, rows]) + 1 - starts) / never_zero
    first = np.minimum(near, far).max(axis=1).clip(0, 1)
    last = np.maximum(near, far).min(axis=1).clip(0, 1)
    lengths = np.hypot(*runs.T)
    shown = (last - first).clip(0) * lengths
    spacing = max(_SPACING, shown.sum() / _MOST_DOTS)
    counts = np.where(last > first, np.ceil(shown / spacing) + 1, 0).astype(np.intp)
    segment = np.repeat(np.arange(len(table)), counts)
    place = np.arange(counts.sum()) - (counts.cumsum() - counts)[segment]
    share = first[segment] + (last - first)[segment] * place / (counts[segment] - 1).clip(1)
    points = starts[segment] + share[:, None] * runs[segment]
    distances = table[segment, 5] + share * lengths[segment]
    return Dots(points, table[segment, 4].astype(np.intp), distances)


def across_cracks(lines: Sequence[Line], columns: int, rows: int) -> Iterator[Line]:
    """A short wall from each loose end to the nearest line, where that is only a crack away."""
    dots = dotted(lines, columns, rows)
    stride = columns + 4
    squares = (np.floor(dots.points) @ (1, stride)).astype(np.intp)
    order = np.argsort(squares)
    squares = squares[order]
    for number, line in enumerate(lines):
        if line[0] == line[-1]:
            continue
        length = sum(math.dist(*segment) for segment in pairwise(line))
        for (x, y), along in (line[0], 0), (line[-1], length):
            left = math.floor(y - _CRACK) * stride + math.floor(x - _CRACK)
            bounds = squares.searchsorted([left, left + 2, left + stride, left + stride + 2])
            near = np.concatenate([order[bounds[0] : bounds[1]], order[bounds[2] : bounds[3]]])
            near = near[(dots.line[near] != number) | (abs(dots.along[near] - along) > 1)]
            gaps = np.hypot(*(dots.points[near] - (x, y)).T)
            if near.size and 0 < gaps.min() <= _CRACK:
                to_x, to_y = dots.points[near[gaps.argmin()]].tolist()
                yield (x, y), (to_x, to_y)


def out_to_the_edge(lines: Sequence[Line], width: float, height: float) -> Iterator[Line]:
    """Where a map ends in part squares, a wall that reaches its edge is carried on across them."""
    columns, rows = math.ceil(width), math.ceil(height)
    for x, y in {point for line in lines for point in line}:
        if width < columns and width - _CRACK <= x < columns:
            yield (x, y), (columns, y)
        if height < rows and height - _CRACK <= y < rows:
            yield (x, y), (x, rows)
