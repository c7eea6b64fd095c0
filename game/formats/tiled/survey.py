"""Works out a Tiled map's board: its terrain, heights, walls and doors."""

from contextlib import nullcontext, suppress
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.errors import BadInput, quoted, within
from game.formats import outlines
from game.formats.tiled import habits, spelling
from game.formats.tiled.objects import Shape
from game.formats.tiled.reader import Layer, TiledMap
from game.formats.walls.fitting import Drawing, fit
from game.formats.walls.lines import Door, Line, nearest_side
from game.grid.board import Barrier, Board
from game.grid.lengths import height
from game.grid.squares import Box, Edge, edge_name
from game.grid.terrain import Terrain
from game.tables import read_flag

_BARRIERS = ("wall", *spelling.HUNG)
_UNSAID = -(1 << 15)
_NUDGE = 3e-6
"""Moves a line that runs through the centres of squares to their right or lower side."""


class Survey(NamedTuple):
    board: Board
    assumed: list[str]
    doors: dict[Edge, Shape]
    """The object that hangs on each edge."""


def survey(tiled: TiledMap, parts: int) -> Survey:
    """Each tile is cut into `parts` by `parts` squares."""
    return _Surveyor(tiled, parts).survey()


class _Surveyor:
    def __init__(self, tiled: TiledMap, parts: int) -> None:
        self._tiled, self._parts, self._ours = tiled, parts, tiled.ours
        self._blank = Board.blank(tiled.art.columns * parts, tiled.art.rows * parts)
        self._box = self._blank.box
        self._planes = {
            key: np.zeros(self._blank.terrain.shape, np.int16) for key in spelling.GROUND_KEYS
        }
        self._walls: list[Line] = []
        self._solids: list[Line] = []
        self._doors: dict[Door, Shape] = {}
        self._assumed: dict[str, None] = {}

    def survey(self) -> Survey:
        for layer in self._tiled.layers:
            with within(f"layer {quoted(layer.name)}"):
                spelling.check_keys(layer.properties, spelling.GROUND_KEYS, ours=self._ours)
                if layer.cells is not None:
                    self._lay_tiles(layer, layer.cells)
            for shape in layer.shapes:
                with within(shape.place):
                    if shape.kind == "window" and not self._ours:
                        continue  # In another game's map, it is more likely a part of the picture.
                    if doubt := spelling.check_shape(shape, ours=self._ours):
                        self._pass_over(shape, doubt)
                    if shape.kind not in spelling.PLACED:
                        self._lay_shape(layer, shape)
        terrain, level = self._planes["terrain"].astype(np.uint8), self._planes["level"]
        board = Board(terrain, self._blank.edges, level if level.any() else None)
        fitted = fit(Drawing(self._walls, list(self._doors), self._solids), board)
        for door in fitted.lost_doors:
            self._pass_over(self._doors[door], "it has no square on one side. Move the door.")
        if fitted.ways_lost:
            shut = "A slanting passage is shut, since the floor beside it needs the same squares."
            self._assumed[f"{shut} Draw it wider."] = None
        board, hung = fitted.board, {at: self._doors[door] for at, door in fitted.hung.items()}
        for kind in Barrier.SECRET_DOOR, Barrier.PORTCULLIS, Barrier.WINDOW:
            edges = (at for at, shape in hung.items() if spelling.HUNG[shape.kind] is kind)
            board = board.with_barriers(kind, map(edge_name, edges))
        return Survey(board, list(self._assumed), hung)

    def _assume(self, layer: Layer, what: str) -> None:
        self._assumed[f"Layer {quoted(layer.name)}: {what}"] = None

    def _assume_wall(self, layer: Layer, what: str) -> int:
        self._assume(layer, f"{what} Set the property 'terrain' to say otherwise.")
        return Terrain.WALL

    def _pass_over(self, shape: Shape, why: str) -> None:
        self._assumed[f"Passed over {shape.place}: {why}"] = None

    def _value(self, layer: Layer, key: str, own: str | None) -> int:
        if own is None or not own.strip():
            return _UNSAID
        try:
            if key == "terrain":
                return Terrain.named(own)
            with within("level"):
                return height(own)
        except BadInput:
            if self._ours or spelling.is_near(own, (kind.word for kind in Terrain)):
                raise
        self._assume(layer, f"{key} {quoted(own)} is taken to be another game's, and passed over.")
        return _UNSAID

    def _lay_tiles(self, layer: Layer, cells: NDArray[np.integer]) -> None:
        """The layer's own word overrules its tiles'."""
        facts, parts, box = self._tiled.facts, self._parts, self._box
        used = np.zeros(len(facts), bool)
        used[cells] = True
        values = {key: np.full(len(facts), _UNSAID, np.int16) for key in self._planes}
        hint = habits.layer_hint(layer)
        for index in (np.flatnonzero(used[1:]) + 1).tolist():
            said = facts[index].properties
            with within(facts[index].place):
                spelling.check_keys(said, spelling.GROUND_KEYS, ours=self._ours)
                spelling.check_tile_class(facts[index].kind)
            for key, by_tile in values.items():
                by_tile[index] = self._value(layer, key, layer.properties.get(key) or said.get(key))
            if values["terrain"][index] == _UNSAID:
                values["terrain"][index] = self._guess_tile(layer, hint, index)
        moved = Box(layer.shift[0] * parts, layer.shift[1] * parts, box.width, box.height)
        for key, by_tile in values.items():
            if (by_tile != _UNSAID).any():
                laid = by_tile[cells]
                if parts > 1:
                    laid = laid.repeat(parts, 0).repeat(parts, 1)
                laid = laid[box.slices(moved)]
                np.copyto(self._planes[key][moved.slices(box)], laid, where=laid != _UNSAID)

    def _guess_tile(self, layer: Layer, hint: habits.Hint | None, index: int) -> int:
        facts = self._tiled.facts[index]
        if hint and hint.blocks:
            return self._assume_wall(layer, f"its tiles are taken as walls, {hint.why}.")
        if not hint and facts.kind == "wall":
            return self._assume_wall(layer, "tiles of class 'wall' are taken as walls.")
        if not hint and facts.colliders:
            return self._assume_wall(layer, "tiles with colliders are taken as walls.")
        if not hint and (flag := habits.blocking_flag(facts.properties)):
            return self._assume_wall(layer, f"tiles marked {flag!r} are taken as walls.")
        return _UNSAID

    def _guess_shape(self, layer: Layer, shape: Shape) -> int:
        hint, by_class = habits.layer_hint(layer), habits.name_blocks(shape.kind)
        if shape.kind in _BARRIERS or shape.form == "point" or by_class is False:
            return _UNSAID
        if hint and hint.blocks:
            return self._assume_wall(layer, f"its shapes are taken as walls, {hint.why}.")
        word = shape.kind if by_class else habits.blocking_flag(shape.properties)
        if word and not hint:
            return self._assume_wall(layer, f"objects marked {quoted(word)} are taken as walls.")
        return _UNSAID

    def _lay_shape(self, layer: Layer, shape: Shape) -> None:
        line = [(x * self._parts, y * self._parts) for x, y in shape.outline]
        values = {
            key: self._value(layer, key, shape.properties.get(key) or layer.properties.get(key))
            for key in self._planes
        }
        is_told = any(value != _UNSAID for value in values.values())
        if values["terrain"] == _UNSAID:
            values["terrain"] = self._guess_shape(layer, shape)
        is_barrier, is_solid = shape.kind in _BARRIERS, values["terrain"] == Terrain.WALL
        if not (is_told or is_barrier or is_solid):
            return
        form = shape.form
        box, covered = Box(0, 0, 0, 0), np.zeros((0, 0), bool)
        if form == "area":
            box, covered = outlines.covered(line, self._box)
        if shape.kind == "collider" and not covered.any() and _span(line) <= 1:
            form = "point"  # On a tile layer too, the smallest collider fills its square.
        if form == "point":
            box, covered = outlines.covered([_middle(line)], self._box)
            covered[:] = True
        for key, value in values.items():
            if value != _UNSAID:
                self._planes[key][box.slices(self._box)][covered] = value
        fills = bool(covered.any())
        if form != "point" and (is_barrier or (is_solid and not fills)):
            if not self._add_barrier(shape, line, fills=fills) and (is_barrier or is_told):
                self._pass_over(shape, "it parts no two squares. Draw it along a square's side.")
        elif is_barrier:
            self._pass_over(shape, f"a {shape.kind} cannot be a point. Draw it as a line.")
        elif is_told and not fills:
            self._pass_over(shape, "it holds no square's centre. Draw an area that does.")
        elif is_solid and form == "area":
            self._solids.append([*line, line[0]])

    def _add_barrier(self, shape: Shape, line: Line, *, fills: bool) -> bool:
        """Whether it comes to anything. An area that fills squares is walled all round."""
        line = [(x + _NUDGE, y + _NUDGE) for x, y in line]
        if shape.form == "area":
            line = [*line, line[0]]
            if not fills and not self._cuts(line):
                line = nearest_side(line)
            elif not fills and shape.kind in spelling.HUNG:
                line = _long_axis(line)
        if shape.kind in spelling.HUNG:
            is_open = _is_open(shape, strict=self._ours)
            sides = [(start, end) for start, end in pairwise(line) if start != end]
            self._doors |= {Door(start, end, is_open): shape for start, end in sides}
            return bool(sides)
        self._walls.append(line)
        return self._cuts(line) or self._is_on_the_border(line)

    def _cuts(self, line: Line) -> bool:
        return any(ys.size for _, ys, _ in outlines.cut([line], self._box.width, self._box.height))

    def _is_on_the_border(self, line: Line) -> bool:
        right, bottom = self._box.width, self._box.height
        gaps = (min(abs(x), abs(y), abs(x - right), abs(y - bottom)) for x, y in line)
        return _span(line) >= 1 and max(gaps) < 0.5


def _span(line: Line) -> float:
    return float(np.ptp(line, axis=0).max())


def _middle(line: Line) -> outlines.Point:
    x, y = ((max(along) + min(along)) / 2 for along in zip(*line, strict=True))
    return x, y


def _long_axis(outline: Line) -> Line:
    """The line down the middle of a thin shape."""
    points = np.array(outline[:-1])
    middle = points.mean(axis=0)
    way = np.linalg.svd(points - middle, full_matrices=False)[2][0]
    along = (points - middle) @ way
    return [tuple((middle + way * end).tolist()) for end in (along.min(), along.max())]


def _is_open(door: Shape, *, strict: bool) -> bool:
    """Another game's door may say anything under these names, such as which key opens it."""
    said = door.said
    with nullcontext() if strict else suppress(BadInput), within("open"):
        return read_flag(said.get("open", "false")) or not read_flag(said.get("closed", "true"))
    return False
