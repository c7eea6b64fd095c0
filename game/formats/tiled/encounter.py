"""What a Tiled map means to the rules: its terrain, walls, doors, units and objectives."""

import math
import re
from collections.abc import Iterator
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from game.errors import BadInput, quoted, within
from game.formats.tiled.reader import Layer, Point, Shape, TiledMap
from game.formats.units import Entry
from game.grid.board import Barrier, Board, Mask
from game.grid.lengths import height
from game.grid.squares import Box, square_name
from game.grid.terrain import Terrain

# A map made for another game has no `terrain`, but its layers are named by habit.
_BLOCKING_LAYER = re.compile(r"(?i)(?<![a-z])(walls?|collisions?|colliders?)(?![a-z])")
_BARRIERS = {"wall": Barrier.WALL, "door": Barrier.DOOR}
_UNSAID = -(1 << 15)


def board(tiled: TiledMap, parts: int) -> Board:
    """The board, with each tile cut into `parts` by `parts` squares."""
    blank = Board.blank(tiled.art.columns * parts, tiled.art.rows * parts)
    planes = {key: np.zeros(blank.terrain.shape, np.int16) for key in ("terrain", "level")}
    for layer in tiled.layers:
        for key, plane in planes.items():
            if layer.cells is not None:
                with within(f"layer {quoted(layer.name)}"):
                    values = _tile_values(tiled, layer, key)[layer.cells]
                values = values.repeat(parts, 0).repeat(parts, 1)
                np.copyto(plane, values, where=values != _UNSAID)
            for shape in layer.shapes:
                with within(shape.place):
                    value = _shape_value(layer, shape, key)
                if value != _UNSAID:
                    box, covered = _covered(shape, parts, blank.box)
                    plane[box.slices(blank.box)][covered] = value
    # Doors last, so that one may be drawn over a long wall.
    for kind, barrier in _BARRIERS.items():
        for shape in _shapes(tiled, kind):
            for south, y, x in _edges(shape, parts, blank.box):
                blank.edges[south, y, x] = barrier
    level = planes["level"]
    return Board(planes["terrain"].astype(np.uint8), blank.edges, level if level.any() else None)


def named(tiled: TiledMap, parts: int, kind: str) -> list[Entry]:
    """The units, or the items."""
    return [
        Entry(shape.place, {"name": shape.name, **_said(shape), "at": _corners(shape, parts)[0]})
        for shape in _shapes(tiled, kind)
    ]


def objectives(tiled: TiledMap, parts: int) -> list[Entry]:
    return [
        Entry(shape.place, {**_said(shape), "squares": [":".join(_corners(shape, parts))]})
        for shape in _shapes(tiled, "objective")
    ]


def surfaces(tiled: TiledMap, parts: int) -> list[tuple[str, str]]:
    """Each shape that describes a face to climb: its words, and its area."""
    shapes = (shape for layer in tiled.layers for shape in layer.shapes)
    return [
        (words, ":".join(_corners(shape, parts)))
        for shape in shapes
        if (words := _said(shape).get("surface"))
    ]


def _shapes(tiled: TiledMap, kind: str) -> Iterator[Shape]:
    return (shape for layer in tiled.layers for shape in layer.shapes if shape.kind == kind)


def _said(shape: Shape) -> dict[str, str]:
    """Its properties, less the blanks that Tiled writes for those left unset."""
    return {key: value for key, value in shape.properties.items() if value.strip()}


def _corners(shape: Shape, parts: int) -> tuple[str, str]:
    """The top-left and bottom-right squares that a shape stands on."""
    first, last = [], []
    for along in zip(*shape.outline, strict=True):
        low, high = min(along) * parts, max(along) * parts
        # Anything up to a square across is where its middle is; a bigger one, by its sides.
        start = math.floor((low + high) / 2 if high - low <= 1 else low + 0.5)
        first.append(start)
        last.append(max(start, math.floor(high + 0.5) - 1))
    if min(first) < 0:
        raise BadInput(f"{shape.place}: it is off the map. Move it onto the map in Tiled.")
    return square_name((first[0], first[1])), square_name((last[0], last[1]))


def _value(key: str, text: str | None) -> int:
    if text is None or not text.strip():
        return _UNSAID
    if key == "terrain":
        return Terrain.named(text)
    with within("level"):
        return height(text)


def _tile_values(tiled: TiledMap, layer: Layer, key: str) -> NDArray[np.int16]:
    """What each tile says when it is on this layer. The layer's own word overrules its tiles'."""
    values = np.full(len(tiled.facts), _UNSAID, np.int16)
    blocking = _BLOCKING_LAYER.search(layer.name)
    for index, tile in enumerate(tiled.facts[1:], 1):
        values[index] = _value(key, layer.properties.get(key) or tile.properties.get(key))
        if key == "terrain" and values[index] == _UNSAID and (blocking or tile.has_collider):
            values[index] = Terrain.WALL
    return values


def _shape_value(layer: Layer, shape: Shape, key: str) -> int:
    if shape.form == "line" or shape.kind in ("unit", "item", "objective"):
        return _UNSAID
    value = _value(key, shape.properties.get(key) or layer.properties.get(key))
    assumed = _BLOCKING_LAYER.search(layer.name) and shape.kind not in _BARRIERS
    return Terrain.WALL if key == "terrain" and value == _UNSAID and assumed else value


def _covered(shape: Shape, parts: int, inside: Box) -> tuple[Box, Mask]:
    """The squares whose centres lie in the shape, as a mask over a box."""
    outline = [(x * parts, y * parts) for x, y in shape.outline]
    box = Box.around(*((math.floor(x), math.floor(y)) for x, y in outline)).clipped(inside)
    ys, xs = np.ogrid[box.y : box.bottom, box.x : box.right]
    covered = np.full((box.height, box.width), shape.form == "point")
    for (x1, y1), (x2, y2) in pairwise([*outline, outline[0]]):
        if y1 != y2:
            crossing = x1 + (ys + 0.5 - y1) * (x2 - x1) / (y2 - y1)
            covered ^= ((y1 > ys + 0.5) != (y2 > ys + 0.5)) & (xs + 0.5 < crossing)
    return box, covered


def _edges(shape: Shape, parts: int, inside: Box) -> Iterator[tuple[int, int, int]]:
    """The grid lines nearest to a shape's outline, as indices into `Board.edges`."""
    closed = shape.outline[:1] if shape.form == "area" else ()
    for start, end in pairwise(_snap(it, parts) for it in (*shape.outline, *closed)):
        (x, y), (across, down) = start, (end[0] - start[0], end[1] - start[1])
        while (x, y) != end:
            # A slanting wall becomes a staircase that keeps close to it.
            ahead = (2 * abs(x - start[0]) + 1) * abs(down) - (2 * abs(y - start[1]) + 1) * abs(
                across
            )
            if ahead < 0 or y == end[1]:
                step = 1 if across > 0 else -1
                south, above, x = 1, (min(x, x + step), y - 1), x + step
            else:
                step = 1 if down > 0 else -1
                south, above, y = 0, (x - 1, min(y, y + step)), y + step
            if inside.holds(above) and inside.holds((above[0] + 1 - south, above[1] + south)):
                yield south, above[1], above[0]


def _snap(point: Point, parts: int) -> tuple[int, int]:
    return math.floor(point[0] * parts + 0.5), math.floor(point[1] * parts + 0.5)
