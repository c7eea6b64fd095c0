"""Reads a Tiled map's tree into our own types."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element

import numpy as np
from numpy.typing import NDArray

from game.errors import within
from game.formats.names import note_pictures
from game.formats.tiled import cells, documents, tree
from game.formats.tiled.art import Art, Plan, Sprite, Tile, TileLayer
from game.formats.tiled.documents import checked, whole
from game.formats.tiled.objects import Objects, Shape, Thing
from game.formats.tiled.project import Project
from game.formats.tiled.tilesets import Palette, Picture, TileFacts, read_image
from game.formats.tiled.tree import Placed
from game.grid.squares import Box

Cells = NDArray[np.integer]

PIECES = ("unit", "item", "note", "trigger", "lever", "secret door")
"""The classes of object that the game draws for itself."""


class Layer(NamedTuple):
    name: str
    properties: dict[str, str]
    cells: Cells | None
    """An index into the map's tiles for each square of a tile layer."""
    shapes: tuple[Shape, ...] = ()
    groups: tuple[str, ...] = ()
    shift: tuple[int, int] = (0, 0)
    """How many whole tiles its offset moves it."""


@dataclass(frozen=True, eq=False)
class TiledMap:
    path: Path
    digest: str
    properties: dict[str, str]
    layers: list[Layer]
    facts: list[TileFacts]
    """Indexed like the layers' cells."""
    art: Art
    troubles: tuple[str, ...] = ()
    """Why its art cannot be drawn."""
    guesses: tuple[str, ...] = ()
    """What an importer had to guess."""
    plan: Plan | None = None

    @cached_property
    def ours(self) -> bool:
        return is_ours(self.properties, (shape for layer in self.layers for shape in layer.shapes))


class _Content(NamedTuple):
    """What one layer holds, before it is known where the map's top-left corner is."""

    layer: Placed
    patches: list[tuple[Box, Cells]]
    used: set[int]
    things: list[Thing]
    picture: Picture | None


def is_ours(properties: Mapping[str, str], shapes: Iterable[Shape]) -> bool:
    """Whether a map was made for this game, so that a word which we do not know is a mistake."""
    named = "rules" in properties or "square" in properties
    return named or any(shape.kind == "unit" for shape in shapes)


def read_tree(root: Element, path: Path, digest: str) -> TiledMap:
    with checked("Save the map again in Tiled."):
        note_pictures(root, path)
        return _Reader(root, path).read(digest)


class _Reader:
    def __init__(self, root: Element, path: Path) -> None:
        self._root, self._path = root, path
        project = Project(path)
        project.fill_in(root)
        self._placed = list(tree.flatten(Placed(root)))
        self._tile_layers = sum(layer.node.tag == "layer" for layer in self._placed)
        documents.check_map(root, self._tile_layers)
        self._infinite = root.get("infinite") == "1"
        self._size = whole(root, "tilewidth"), whole(root, "tileheight")
        self._palette = Palette(root, path, project)
        self._objects = Objects(root, path, self._palette, project)

    def read(self, digest: str) -> TiledMap:
        patches = [self._patches(layer) for layer in self._placed]
        documents.check_total(sum(patch.box.area for some in patches for patch in some))
        contents = list(map(self._content, self._placed, patches))
        box = self._extent(contents)
        documents.check_tiles(box.width, box.height, self._tile_layers)
        tiles, layers, troubles = self._palette.tiles(), [], []
        pictures: list[TileLayer | Sprite] = []
        laid: set[int] = set()
        said = tree.properties(self._root, self._objects.names)
        ours = is_ours(said, (thing.shapes[0] for content in contents for thing in content.things))
        for content in contents:
            layer = content.layer
            grid = _pasted(content.patches, box) if layer.node.tag == "layer" else None
            shapes = tuple(_moved(shape, box) for thing in content.things for shape in thing.shapes)
            x, y = (math.floor(a / b + 0.5) for a, b in zip(layer.offset, self._size, strict=True))
            layers.append(Layer(layer.name, layer.properties, grid, shapes, layer.groups, (x, y)))
            if not layer.visible:
                continue
            if grid is not None and content.used:
                pictures.append(TileLayer(grid, layer.look, layer.offset))
                laid |= content.used
            shown = [thing for thing in content.things if thing.visible]
            shown = [thing for thing in shown if not (ours and thing.shapes[0].kind in PIECES)]
            pictures += self._sprites(content, shown, tiles, box)
            numbers = sorted(content.used | {thing.tile for thing in shown})
            troubles += [self._palette.troubles[number] for number in numbers]
            troubles += [content.picture.trouble] if content.picture else []
        order = self._root.get("renderorder", "")
        art = Art(
            box.width,
            box.height,
            self._size,
            [tile if number in laid else None for number, tile in enumerate(tiles)],
            pictures,
            tree.colour(self._root.get("backgroundcolor")),
            (-1 if "left" in order else 1, -1 if "up" in order else 1),
        )
        missing = tuple(filter(None, dict.fromkeys(troubles)))
        return TiledMap(self._path, digest, said, layers, self._palette.facts, art, missing)

    def _patches(self, layer: Placed) -> list[cells.Patch]:
        with within(layer.place), checked("Save the map again in Tiled."):
            tiled = layer.node.tag == "layer"
            return cells.patches(layer.node, infinite=self._infinite) if tiled else []

    def _content(self, layer: Placed, patches: list[cells.Patch]) -> _Content:
        found, used, picture = [], set(), None
        with within(layer.place), checked("Save the map again in Tiled."):
            for patch in patches:
                gids = patch.numbers()
                # Asked for nothing more, numpy would import its masked arrays.
                distinct, _ = np.unique(gids, return_counts=True)
                numbers = [self._palette.number(int(gid)) for gid in distinct]
                lookup = np.array(numbers, np.min_scalar_type(max(numbers)))
                found.append((patch.box, lookup[np.searchsorted(distinct, gids)]))
                used.update(numbers)
            image = layer.node.find("image")
            if image is not None and (image.get("source") or len(image)):
                picture = read_image(image, self._path)
        things = [self._objects.read(layer, node) for node in layer.node.findall("object")]
        return _Content(layer, found, used - {0}, things, picture)

    def _extent(self, contents: list[_Content]) -> Box:
        """An infinite map is cut to its tiles, pictures and pieces."""
        if not self._infinite:
            return Box(0, 0, whole(self._root, "width"), whole(self._root, "height"))
        spans: list[tuple[float, float, float, float]] = []
        loose = []
        for layer, patches, _, things, picture in contents:
            for box, grid in patches:
                xs, ys = (np.flatnonzero(grid.any(axis)).tolist() for axis in (0, 1))
                if xs:
                    x, y = box.x, box.y
                    spans.append((x + xs[0], y + ys[0], x + xs[-1] + 1, y + ys[-1] + 1))
            if picture and picture.size and not any(_repeat(layer)):
                (left, top), (across, down) = layer.offset, self._size
                right, bottom = left + picture.size[0], top + picture.size[1]
                spans.append((left / across, top / down, right / across, bottom / down))
            for shape in (thing.shapes[0] for thing in things):
                across_, down_ = zip(*shape.outline, strict=True)
                span = min(across_), min(down_), max(across_), max(down_)
                loose.append(span)
                if shape.kind in PIECES:
                    x, y = math.floor((span[0] + span[2]) / 2), math.floor((span[1] + span[3]) / 2)
                    spans.append((x, y, x + 1, y + 1))
        if not any(content.used or content.picture for content in contents):
            spans += loose
        if not spans:
            return Box(0, 0, *(max(1, whole(self._root, key, 1)) for key in ("width", "height")))
        lefts, tops, rights, bottoms = zip(*spans, strict=True)
        x, y = math.floor(min(lefts)), math.floor(min(tops))
        return Box(x, y, max(1, math.ceil(max(rights)) - x), max(1, math.ceil(max(bottoms)) - y))

    def _sprites(
        self, content: _Content, shown: list[Thing], tiles: list[Tile | None], box: Box
    ) -> list[TileLayer | Sprite]:
        layer, left, top = content.layer, box.x * self._size[0], box.y * self._size[1]
        if content.picture:
            x, y = layer.offset[0] - left, layer.offset[1] - top
            return [Sprite(content.picture.tile, x, y, None, layer.look, repeat=_repeat(layer))]
        if layer.node.get("draworder") != "index":
            shown = sorted(shown, key=lambda thing: thing.at[1])
        sprites: list[TileLayer | Sprite] = []
        for thing in shown:
            if tile := tiles[thing.tile] or (thing.label and Tile(thing.label)):
                anchor = self._palette.facts[thing.tile].anchor if thing.tile else (0, 0)
                look = layer.look._replace(opacity=layer.look.opacity * thing.opacity)
                x, y = thing.at[0] - left, thing.at[1] - top
                sprites.append(Sprite(tile, x, y, thing.size, look, thing.rotation, anchor))
        return sprites


def _repeat(layer: Placed) -> tuple[bool, bool]:
    return layer.node.get("repeatx") == "1", layer.node.get("repeaty") == "1"


def _pasted(patches: list[tuple[Box, Cells]], box: Box) -> Cells:
    if len(patches) == 1 and patches[0][0] == box:
        return patches[0][1]
    pasted = np.zeros(
        (box.height, box.width), np.result_type(np.uint8, *{cells.dtype for _, cells in patches})
    )
    for part, grid in patches:
        pasted[part.slices(box)] = grid[box.slices(part)]
    return pasted


def _moved(shape: Shape, box: Box) -> Shape:
    return shape._replace(outline=tuple((x - box.x, y - box.y) for x, y in shape.outline))
