"""What a Tiled map means to the rules: its terrain, walls, doors, units and objectives."""

import math
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import nullcontext, suppress
from difflib import get_close_matches
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.errors import BadInput, quoted, within
from game.formats import outlines
from game.formats.outlines import Point
from game.formats.tiled.objects import Shape
from game.formats.tiled.reader import Layer, TiledMap
from game.formats.units import Entry, item_names
from game.grid.board import Barrier, Board
from game.grid.lengths import height
from game.grid.squares import Box, Edge, square_name
from game.grid.terrain import SURFACE_WORDS, Terrain
from game.tables import read_flag

# A map made for another game has no `terrain`, but it follows habits.
_BLOCKING_NAME = re.compile(
    r"(?<![a-z])(walls?|collisions?|colliders?|collidables?|obstacles?|solids?|blocked|blocking"
    r"|impassable)(?![a-z])"
)
_BLOCKING_FLAGS = ("collides", "collision", "collidable", "solid", "blocked", "impassable")
_BARRIERS = {"wall": Barrier.WALL, "door": Barrier.DOOR}
_CLASSES = ("unit", "item", "objective", *_BARRIERS)
_UNSAID = -(1 << 15)


class Encounter(NamedTuple):
    board: Board
    open_doors: Sequence[Edge] = ()
    assumed: Sequence[str] = ()
    units: Sequence[Entry] = ()
    items: Sequence[Entry] = ()
    objectives: Sequence[Entry] = ()
    surfaces: Sequence[tuple[str, str, str]] = ()
    """Each shape that describes a face to climb: its place, its words, and its area."""


def board(tiled: TiledMap, parts: int) -> Board:
    """The board, with each tile cut into `parts` by `parts` squares."""
    return _Surveyor(tiled, parts).survey().board


def read(tiled: TiledMap, parts: int, named_as: str = "") -> Encounter:
    """`named_as` is how complaints name the map, where it is not the scenario itself."""

    def place(shape: Shape) -> str:
        return f"{named_as}: {shape.place}" if named_as else shape.place

    def entries(kind: str) -> Iterator[Entry]:
        for shape in _shapes(tiled, kind):
            corners = _corners(shape, parts)
            where = {"squares": [":".join(corners)]} if kind == "objective" else {"at": corners[0]}
            name = {} if kind == "objective" else {"name": shape.name}
            yield Entry(place(shape), {**name, **_said(shape), **where})

    shapes = (it for layer in tiled.layers for it in layer.shapes)
    faces = ((it, words) for it in shapes if (words := _said(it).get("surface")))
    missing = [f"The terrain is drawn plain, since {it}" for it in tiled.troubles]
    with within(named_as) if named_as else nullcontext():
        found = _Surveyor(tiled, parts).survey()
        return found._replace(
            assumed=[*missing, *tiled.guesses, *found.assumed, *_slips(tiled)],
            units=list(entries("unit")),
            items=list(entries("item")),
            objectives=list(entries("objective")),
            surfaces=[
                (place(shape), words, ":".join(_corners(shape, parts)))
                for shape, words in faces
                if tiled.ours or _is_surface(words)
            ],
        )


def _slips(tiled: TiledMap) -> Iterator[str]:
    """Objects that look meant for this game, though their class says otherwise."""
    for shape in (it for layer in tiled.layers for it in layer.shapes if it.kind not in _CLASSES):
        meant = get_close_matches(shape.kind, _CLASSES, n=1, cutoff=0.75) if shape.kind else []
        if meant and (tiled.ours or meant == ["unit"]):
            why = f"its class is {quoted(shape.kind)}. Did you mean {meant[0]!r}?"
        elif not shape.kind and {"side", "kind"} <= shape.properties.keys():
            why = "it has no class. If it is a unit, give it the class 'unit'."
        else:
            continue
        yield f"Passed over {shape.place}: {why}"


def _is_surface(words: str) -> bool:
    return _nearly(words.split(",")[0], SURFACE_WORDS)


def _nearly(word: str, known: Iterable[str]) -> bool:
    return bool(get_close_matches(word.strip().casefold(), list(known), cutoff=0.8))


def _is_another_games(shape: Shape) -> bool:
    if shape.kind == "item":
        return not _nearly(shape.properties.get("name") or shape.name, item_names())
    return shape.kind == "objective" and "goal" not in shape.properties


def _shapes(tiled: TiledMap, kind: str) -> Iterator[Shape]:
    shapes = (shape for layer in tiled.layers for shape in layer.shapes if shape.kind == kind)
    return (shape for shape in shapes if tiled.ours or not _is_another_games(shape))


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


class _Surveyor:
    def __init__(self, tiled: TiledMap, parts: int) -> None:
        self._tiled, self._parts, self._ours = tiled, parts, tiled.ours
        self._blank = Board.blank(tiled.art.columns * parts, tiled.art.rows * parts)
        self._assumed: dict[str, None] = {}

    def survey(self) -> Encounter:
        blank = self._blank
        planes = {key: np.zeros(blank.terrain.shape, np.int16) for key in ("terrain", "level")}
        for layer in self._tiled.layers:
            for key, plane in planes.items():
                if layer.cells is not None:
                    with within(f"layer {quoted(layer.name)}"):
                        self._lay_tiles(layer, layer.cells, key, plane)
                for shape in layer.shapes:
                    with within(shape.place):
                        self._lay_shape(layer, shape, key, plane)
        opened: list[Edge] = []
        # Doors last, so that one may be drawn over a long wall.
        for kind, barrier in _BARRIERS.items():
            for shape in _shapes(self._tiled, kind):
                with within(shape.place):
                    is_open = barrier is Barrier.DOOR and _is_open(shape, strict=self._ours)
                for index in self._edges(shape):
                    blank.edges[index] = barrier
                    opened += outlines.edges_in(index) if is_open else ()
        level = planes["level"] if planes["level"].any() else None
        board = Board(planes["terrain"].astype(np.uint8), blank.edges, level)
        return Encounter(board, tuple(sorted(set(opened))), list(self._assumed))

    def _assume(self, layer: Layer, what: str) -> None:
        self._assumed[f"Layer {quoted(layer.name)}: {what}"] = None

    def _assume_wall(self, layer: Layer, what: str) -> int:
        self._assume(layer, f"{what} Set the property 'terrain' to say otherwise.")
        return Terrain.WALL

    def _value(self, layer: Layer, key: str, own: str | None) -> int:
        if own is None or not own.strip():
            return _UNSAID
        try:
            if key == "terrain":
                return Terrain.named(own)
            with within("level"):
                return height(own)
        except BadInput:
            if self._ours or _nearly(own, (kind.word for kind in Terrain)):
                raise
        self._assume(layer, f"{key} {quoted(own)} is taken to be another game's, and passed over.")
        return _UNSAID

    def _lay_tiles(
        self, layer: Layer, cells: NDArray[np.integer], key: str, plane: NDArray[np.int16]
    ) -> None:
        """The layer's own word overrules its tiles'."""
        facts, blocking = self._tiled.facts, _is_blocking(layer)
        values, used = np.full(len(facts), _UNSAID, np.int16), np.zeros(len(facts), bool)
        used[cells] = True
        for index in np.flatnonzero(used[1:]) + 1:
            said = facts[index].properties
            value = self._value(layer, key, layer.properties.get(key) or said.get(key))
            if key == "terrain" and value == _UNSAID:
                if blocking:
                    value = self._assume_wall(layer, f"its tiles are taken as walls, {blocking}.")
                elif facts[index].colliders:
                    value = self._assume_wall(layer, "tiles with colliders are taken as walls.")
                elif flag := _blocking_flag(said):
                    value = self._assume_wall(layer, f"tiles marked {flag!r} are taken as walls.")
            values[index] = value
        if (values != _UNSAID).any():
            parts, box = self._parts, self._blank.box
            laid = values[cells].repeat(parts, 0).repeat(parts, 1) if parts > 1 else values[cells]
            moved = Box(layer.shift[0] * parts, layer.shift[1] * parts, box.width, box.height)
            laid = laid[box.slices(moved)]
            np.copyto(plane[moved.slices(box)], laid, where=laid != _UNSAID)

    def _lay_shape(self, layer: Layer, shape: Shape, key: str, plane: NDArray[np.int16]) -> None:
        if shape.kind in ("unit", "item", "objective"):
            if key == "terrain" and not self._ours and _is_another_games(shape):
                self._assume(layer, f"an {shape.kind} of another game's is passed over.")
            return
        value = self._value(layer, key, shape.properties.get(key) or layer.properties.get(key))
        unsaid = key == "terrain" and value == _UNSAID
        if unsaid and shape.kind not in _BARRIERS and shape.form != "point":
            if blocking := _is_blocking(layer):
                value = self._assume_wall(layer, f"its shapes are taken as walls, {blocking}.")
            elif word := _blocking_word(shape.kind) or _blocking_flag(shape.properties):
                value = self._assume_wall(layer, f"objects marked {word!r} are taken as walls.")
            if value != _UNSAID and shape.form == "line":
                for index in self._edges(shape):
                    self._blank.edges[index] = Barrier.WALL
        if value != _UNSAID and shape.form != "line":
            outline = [(x * self._parts, y * self._parts) for x, y in shape.outline]
            box, covered = outlines.covered(outline, self._blank.box)
            plane[box.slices(self._blank.box)][covered | (shape.form == "point")] = value

    def _edges(self, shape: Shape) -> Iterator[outlines.EdgeIndex]:
        """The grid lines nearest to a shape's outline. A slanting line becomes a staircase."""
        drawn = [(x * self._parts, y * self._parts) for x, y in shape.outline]
        line: list[Point] = [(math.floor(x + 0.5), math.floor(y + 0.5)) for x, y in drawn]
        if len(set(line)) == 1 and shape.kind == "door" and shape.form != "point":
            # A door narrower than a square must not snap away to nothing.
            (xs, ys), (x, y) = zip(*drawn, strict=True), line[0]
            left, top = (math.floor((min(it) + max(it)) / 2) for it in (xs, ys))
            level = max(xs) - min(xs) > max(ys) - min(ys)
            line = [(left, y), (left + 1, y)] if level else [(x, top), (x, top + 1)]
        closed = line[:1] if shape.form == "area" else []
        return outlines.cut([*line, *closed], self._blank.width, self._blank.height)


def _is_open(door: Shape, *, strict: bool) -> bool:
    """Another game's door may say anything under these names, such as which key opens it."""
    said = _said(door)
    with nullcontext() if strict else suppress(BadInput), within("open"):
        return read_flag(said.get("open", "false")) or not read_flag(said.get("closed", "true"))
    return False


def _is_blocking(layer: Layer) -> str | None:
    """Why a layer looks as if it were meant to block movement."""
    if any(map(_blocking_word, (layer.name, *layer.groups))):
        return "going by the name"
    flag = _blocking_flag(layer.properties)
    return flag and f"since it is marked {flag!r}"


def _blocking_word(name: str) -> str | None:
    found = _BLOCKING_NAME.search(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).casefold())
    return found[0] if found else None


def _blocking_flag(said: dict[str, str]) -> str | None:
    return next(
        (it for it in _BLOCKING_FLAGS if said.get(it, "").casefold() in ("true", "1")), None
    )
