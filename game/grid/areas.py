"""The shapes of areas: which squares they fill, and whom they catch at what height.

Lengths are in squares. An area is made of cubes one square a side, and spreads in straight lines
from its origin, so whatever blocks sight stops it. Height is counted in layers of such cubes, with
layer 0 at the origin's feet.
"""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from game.grid.geometry import Geometry
from game.grid.lengths import FOOT
from game.grid.ruler import Ruler, Space
from game.grid.sight import View
from game.grid.squares import Box, Square
from game.lazy import cached_property

_Offset = tuple[int, int, int]
"""Squares east, south and up."""


@dataclass(frozen=True, eq=False)
class Area:
    ruler: Ruler
    origin: Space
    """What it spreads from, and so what cover is judged from."""
    layers: Mapping[Square, range]
    """The layers that it would fill over each square, if nothing stopped it."""
    anchor: Square = (0, 0)
    """The square that is (0, 0) in `layers`, so that one shape can serve in any place."""

    @cached_property
    def squares(self) -> tuple[Square, ...]:
        """The area seen from above: each square that it fills, at any height."""
        left, top = self.anchor
        return tuple(filter(self.shows_on, ((left + x, top + y) for x, y in self.layers)))

    def catches(self, space: Space) -> bool:
        """Whether it fills any part of a creature's space."""
        if (caught := self._caught.get(space)) is None:
            box, base = space
            caught = any(self._fills(at, base, box.width) for at in box.squares())
            self._caught[space] = caught
        return caught

    @cached_property
    def _caught(self) -> dict[Space, bool]:
        """A player tries the same aims at the same units over and over."""
        return {}

    def shows_on(self, at: Square) -> bool:
        """Whether it is one of `squares`."""
        inside = (at[0] - self.anchor[0], at[1] - self.anchor[1]) in self.layers
        on_board = inside and self.ruler.board.box.holds(at)
        return on_board and self._fills(at, self.ruler.on_ground(Box(*at)).base, math.inf)

    def _fills(self, at: Square, base: int, tall: float) -> bool:
        """Whether it gets to any of so many layers over a square, from the height `base` up."""
        if not (filled := self.layers.get((at[0] - self.anchor[0], at[1] - self.anchor[1]))):
            return False
        bottom = _layer(self.ruler, self.origin, base)
        lowest = max(bottom, filled.start)
        if lowest >= min(bottom + tall, filled.stop):
            return False
        feet = base + (lowest - bottom) * self.ruler.square // FOOT
        return self.ruler.view(self.origin, Space(Box(*at), feet)) != View.BLOCKED


@lru_cache(maxsize=256)
def sphere(ruler: Ruler, aim: Space, radius: float) -> Area:
    """Round the top-left corner of `aim`, at its feet: the cubes whose centres lie within."""
    corner = aim.box[:2]
    return Area(ruler, Space(Box(*corner), aim.base), _ball(radius, _extent(ruler)), corner)


def _extent(ruler: Ruler) -> int:
    """No two squares of the board are farther apart, so no shape need be larger."""
    return max(ruler.board.box[2:])


@lru_cache(maxsize=32)
def _ball(radius: float, extent: int) -> Mapping[Square, range]:
    layers = {(0, 0): range(1)}
    for x, y in Box(0, 0).grown(min(extent, math.ceil(radius))).squares():
        spare = radius**2 - (x + 0.5) ** 2 - (y + 0.5) ** 2
        if spare >= 0:
            half = max(1, int(math.sqrt(spare) + 0.5))
            layers[x, y] = range(-half, half)
    return layers


def cube(ruler: Ruler, aim: Space, side: float) -> Area:
    """Standing on the top-left square of `aim`, or round that corner if its side is even."""
    size = max(1, int(side))
    left, top = aim.box[:2]
    box = Box(left - size // 2, top - size // 2, size, size).clipped(ruler.board.box)
    return Area(ruler, Space(Box(left, top), aim.base), dict.fromkeys(box.squares(), range(size)))


@lru_cache(maxsize=256)
def emanation(ruler: Ruler, source: Space, radius: float) -> Area:
    """All within range of `source`, by the diagonal rule, except its own squares."""
    x, y, width, height = source.box
    layers = _halo(ruler.geometry, Box(0, 0, width, height), max(1, radius), _extent(ruler))
    return Area(ruler, source, layers, (x, y))


@lru_cache(maxsize=32)
def _halo(geometry: Geometry, body: Box, most: float, extent: int) -> Mapping[Square, range]:
    layers = {}
    for at in body.grown(min(extent, int(most))).squares():
        across = geometry.distance(body, Box(*at))
        if 0 < across <= most:
            rise = _rise(geometry, across, most)
            layers[at] = range(-rise, body.width + rise)
    return layers


@lru_cache(maxsize=1024)
def _rise(geometry: Geometry, across: float, most: float) -> int:
    """How many squares up is still in range, so far across."""
    return max(up for up in range(int(most) + 1) if geometry.slant(across, up) <= most)


@lru_cache(maxsize=256)
def cone(ruler: Ruler, source: Space, aim: Space, length: float) -> Area:
    """From `source`, along whichever of the eight ways is nearest to `aim`.

    Straight ahead it is rows of 1, 2, 3 squares, of which the even ones lean toward the aim, or
    else clockwise. On a diagonal, or tilted at a steep aim, it is as wide as it is far along.
    """
    origin, toward = _bearing(ruler, source, aim)
    size, way = max(1, int(length)), _nearest_way(toward)
    if way[2]:
        cubes = _true_cone(toward, size)
    elif way[0] and way[1]:
        cubes = _true_cone(way, size)
    else:
        cubes = _rows(way, toward, range(1, size + 1))
    return _spread(ruler, source, origin, cubes)


def cube_from(ruler: Ruler, source: Space, aim: Space, side: float) -> Area:
    """A cube that touches `source`, on the side or at the corner that faces `aim`."""
    origin, toward = _bearing(ruler, source, aim)
    size, (dx, dy, _) = max(1, int(side)), _nearest_way((*toward[:2], 0))
    if dx and dy:
        reach = range(1, size + 1)
        cubes = [(dx * x, dy * y, 0) for x in reach for y in reach]
    else:
        cubes = _rows((dx, dy, 0), toward, [size] * size)
    bottom = min(0, max(toward[2], -size))
    ends = [(x, y, layer) for x, y, _ in cubes for layer in (bottom, bottom + size - 1)]
    return _spread(ruler, source, origin, ends)


@lru_cache(maxsize=256)
def line(ruler: Ruler, source: Space, aim: Space, length: float, width: float = 1) -> Area:
    """From `source` through `aim`, for its length by the diagonal rule."""
    origin, toward = _bearing(ruler, source, aim)
    longest, geometry, cubes = max(1, *map(abs, toward)), ruler.geometry, []
    dx, dy = toward[:2]
    ahead = (_sign(dx), 0) if abs(dx) >= abs(dy) else (0, _sign(dy))
    across = _centred(max(1, int(width)), 1)
    for step in range(1, max(1, int(length)) + 1):
        # Halves round toward the source, so that a mirrored aim gives the mirrored line.
        x, y, up = (_sign(d) * math.ceil(abs(d) * step / longest - 0.5) for d in toward)
        far = geometry.slant(geometry.distance(Box(0, 0), Box(x, y)), abs(up))
        if step == 1 or far <= length:
            cubes += [(x - ahead[1] * a, y + ahead[0] * a, up + b) for a in across for b in across]
    return _spread(ruler, source, origin, cubes)


def _layer(ruler: Ruler, origin: Space, feet: int) -> int:
    return _sign(feet - origin.base) * ruler.layers(abs(feet - origin.base))


def _sign(number: int) -> int:
    return (number > 0) - (number < 0)


def _bearing(ruler: Ruler, source: Space, aim: Space) -> tuple[Space, _Offset]:
    """The cube of `source` that is nearest to `aim`, and the way from it to the nearest of that."""
    start, end = min(
        ((start, end) for start in source.box.squares() for end in aim.box.squares()),
        key=lambda pair: math.dist(*pair),
    )
    up = _sign(aim.base - source.base) * ruler.rise(source, aim)
    layer = max(0, min(_layer(ruler, source, aim.base), source.box.width - 1))
    origin = Space(Box(*start), source.base + layer * ruler.square // FOOT)
    return origin, (end[0] - start[0], end[1] - start[1], up)


def _nearest_way(toward: _Offset) -> _Offset:
    longest = max(map(abs, toward))
    x, y, up = (_sign(part) if 2 * abs(part) > longest else 0 for part in toward)
    return x, y, up


def _centred(count: int, lean: int) -> range:
    """So many numbers round 0. An odd one out is negative only if `lean` is."""
    first = -(count // 2) if lean < 0 else -((count - 1) // 2)
    return range(first, first + count)


def _rows(way: _Offset, toward: _Offset, widths: Iterable[int]) -> list[_Offset]:
    """The top and bottom cubes of rows that are each as tall as they are wide."""
    dx, dy, _ = way
    clockwise, cubes = toward[1] * dx - toward[0] * dy, []
    for row, width in enumerate(widths, 1):
        tall = _centred(width, toward[2])
        for side in _centred(width, clockwise):
            x, y = dx * row - dy * side, dy * row + dx * side
            cubes += [(x, y, tall[0]), (x, y, tall[-1])]
    return cubes


def _true_cone(axis: _Offset, length: int) -> list[_Offset]:
    reach = length + length // 4 + 1
    x, y, up = np.ogrid[(slice(-reach, reach + 1),) * 3]
    # Each is multiplied by the length of the axis, so that the edge is found in whole numbers.
    scale = sum(part * part for part in axis)
    along = x * axis[0] + y * axis[1] + up * axis[2]
    across_squared = (x * x + y * y + up * up) * scale - along**2
    inside = (along > 0) & (4 * across_squared <= along**2)
    inside &= along < (length + 0.5) * math.sqrt(scale)
    cubes = (np.argwhere(inside) - reach).tolist()
    return [_nearest_way(axis), *((east, south, layer) for east, south, layer in cubes)]


def _spread(ruler: Ruler, source: Space, origin: Space, cubes: Iterable[_Offset]) -> Area:
    """The area that fills each square from the lowest of its cubes to the highest."""
    layers: dict[Square, range] = {}
    for x, y, up in cubes:
        at = origin.box.x + x, origin.box.y + y
        if not source.box.holds(at):
            known = layers.get(at, range(up, up + 1))
            layers[at] = range(min(known.start, up), max(known.stop, up + 1))
    return Area(ruler, origin, layers)
