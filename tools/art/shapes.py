"""Shapes as signed distances, negative inside.

A distance gives smooth edges, outlines, bevels and soft shadows alike. The minimum of two shapes
is their union, and subtracting a number grows one.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

Field = NDArray[np.floating[Any]]
Point = tuple[float, float]


@dataclass
class Plane:
    """The place of each pixel, with y running down."""

    x: Field
    y: Field

    def at(self, x: float, y: float, turn: float = 0, scale: float = 1) -> "Plane":
        """The plane seen from another origin, turned clockwise by degrees."""
        cos, sin = polar(0, 0, 1 / scale, turn)
        across, down = self.x - x, self.y - y
        return Plane(across * cos + down * sin, down * cos - across * sin)

    def mirrored(self) -> "Plane":
        """Whatever is drawn on the right also appears on the left."""
        return Plane(abs(self.x), self.y)

    def disc(self, x: float, y: float, radius: float) -> Field:
        return length(self.x - x, self.y - y) - radius

    def oval(self, x: float, y: float, wide: float, tall: float) -> Field:
        return (length((self.x - x) / wide, (self.y - y) / tall) - 1) * min(wide, tall)

    def box(self, x: float, y: float, wide: float, tall: float, radius: float = 0) -> Field:
        """A rectangle, by its centre and half of each side."""
        across, down = abs(self.x - x) - wide + radius, abs(self.y - y) - tall + radius
        inside: Field = np.minimum(np.maximum(across, down), 0)
        return length(np.maximum(across, 0), np.maximum(down, 0)) + inside - radius

    def line(self, points: Sequence[Point], radius: float, tip: float | None = None) -> Field:
        """A stroke through the points, tapering to `tip` if that is given."""
        radii = np.linspace(radius, radius if tip is None else tip, len(points)).tolist()
        parts = []
        for ((ax, ay), (bx, by)), (start, end) in zip(
            pairwise(points), pairwise(radii), strict=True
        ):
            dx, dy, x, y = bx - ax, by - ay, self.x - ax, self.y - ay
            along = np.clip((x * dx + y * dy) / (dx * dx + dy * dy + 1e-12), 0, 1)
            parts.append(length(x - along * dx, y - along * dy) - start - along * (end - start))
        return union(*parts)

    def polygon(self, points: Sequence[Point]) -> Field:
        ring = [*points, points[0]]
        inside = np.zeros(self.x.shape, bool)
        for (ax, ay), (bx, by) in pairwise(ring):
            if ay != by:
                crossing = ax + (self.y - ay) * (bx - ax) / (by - ay)
                inside ^= ((ay > self.y) != (by > self.y)) & (self.x < crossing)
        distance = self.line(ring, 0)
        return np.where(inside, -distance, distance)


def length(x: Field, y: Field) -> Field:
    result: Field = np.sqrt(x * x + y * y)
    return result


def union(*shapes: Field) -> Field:
    return reduce(np.minimum, shapes)


def overlap(*shapes: Field) -> Field:
    return reduce(np.maximum, shapes)


def cut(shape: Field, *holes: Field) -> Field:
    return overlap(shape, -union(*holes))


def ramp(value: Field, start: float, end: float) -> Field:
    """0 at `start`, easing to 1 at `end`."""
    part: Field = np.clip((value - start) / (end - start), 0, 1)
    return part * part * (3 - 2 * part)


def polar(x: float, y: float, radius: float, degrees: float) -> Point:
    angle = math.radians(degrees)
    return x + radius * math.cos(angle), y + radius * math.sin(angle)


def curve(start: Point, pull: Point, end: Point, steps: int = 10) -> list[Point]:
    """Points along a quadratic Bézier curve."""
    t = np.linspace(0, 1, steps + 1)[:, None]
    points = (1 - t) ** 2 * start + 2 * t * (1 - t) * pull + t**2 * end
    return [(x, y) for x, y in points.tolist()]
