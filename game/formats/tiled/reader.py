"""The one place that uses pytmx. It copies what pytmx reads into our own types."""

import hashlib
import math
import struct
import zlib
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, NamedTuple
from xml.etree.ElementTree import Element

import numpy as np
from numpy.typing import NDArray

from game.errors import BadInput, quoted, within
from game.formats.files import beside, read_bytes
from game.formats.tiled import tree
from game.formats.tiled.art import Art, Sprite, Tile, TileLayer
from game.formats.tiled.tree import Placed

Point = tuple[float, float]


class Shape(NamedTuple):
    """An object on the map. Its outline is in tiles, turned and offset as Tiled shows it."""

    place: str
    name: str
    kind: str
    """Its class, in lower case."""
    form: Literal["area", "line", "point"]
    outline: tuple[Point, ...]
    properties: dict[str, str]


class Layer(NamedTuple):
    name: str
    properties: dict[str, str]
    cells: NDArray[np.int32] | None
    """An index into the map's tiles for each square of a tile layer."""
    shapes: tuple[Shape, ...] = ()


class TileFacts(NamedTuple):
    properties: dict[str, str] = {}
    has_collider: bool = False
    kind: str = ""


@dataclass(frozen=True, eq=False)
class TiledMap:
    path: Path
    digest: str
    properties: dict[str, str]
    layers: list[Layer]
    facts: list[TileFacts]
    """Indexed like `art.tiles`."""
    art: Art


def read_map(path: Path) -> TiledMap:
    root = tree.read_xml(path, "map")
    try:
        return _Reader(path, root).read()
    except BadInput:
        raise
    except (ArithmeticError, LookupError, TypeError, ValueError, struct.error, zlib.error) as error:
        raise BadInput(
            f"a value is missing or damaged ({quoted(str(error))}). Save the map again in Tiled."
        ) from error


class _Reader:
    def __init__(self, path: Path, root: Element) -> None:
        self._path, self._root = path, root
        self._columns, self._rows = tree.check_map(root)
        self._tile_size = int(root.attrib["tilewidth"]), int(root.attrib["tileheight"])
        self._facts: dict[int, TileFacts] = {}
        self._loose_images: dict[int, Tile] = {}

    def read(self) -> TiledMap:
        import pytmx  # It imports pygame, which a text scenario should not wait for.

        properties = tree.lift_properties(self._root)
        placed = list(tree.flatten(Placed(self._root)))
        tilesets = [tree.embed_tileset(it, self._path) for it in self._root.findall("tileset")]
        for tileset in tilesets:
            self._lift_tiles(tileset)
        tile_layers = [layer for layer in placed if layer.node.tag == "layer"]
        for layer in tile_layers:
            with within(f"layer {quoted(layer.name)}"):
                tree.check_tile_data(layer.node, self._columns, self._rows)
        self._root[:] = [*tilesets, *(layer.node for layer in tile_layers)]

        self._tmx = pytmx.TiledMap(image_loader=_describe_tiles, load_all=False)
        self._tmx.filename = str(self._path)
        for node in (it for layer in placed for it in layer.node.findall("object[@gid]")):
            node.set("gid", str(self._tmx.register_gid_check_flags(int(node.attrib["gid"]))))
        self._tmx.parse_xml(self._root)
        self._tiles = self._copy_tiles()

        grids = (np.array(layer.data, np.int32) for layer in self._tmx.layers)
        layers, pictures = [], []
        for layer in placed:
            cells = next(grids) if layer.node.tag == "layer" else None
            shapes = tuple(self._shape(layer, node) for node in layer.node.findall("object"))
            layers.append(Layer(layer.name, layer.properties, cells, shapes))
            pictures += self._pictures(layer, cells, shapes) if layer.visible else []
        background = self._root.get("backgroundcolor")
        art = Art(self._columns, self._rows, self._tile_size, self._tiles, pictures, background)
        facts = [self._facts_of(index) for index in range(len(self._tiles))]
        digest = hashlib.sha256(read_bytes(self._path)).hexdigest()
        return TiledMap(self._path, digest, properties, layers, facts, art)

    def _lift_tiles(self, tileset: Element) -> None:
        """Keep what single tiles say. pytmx overwrites some of it and misplaces the rest."""
        for node in tileset.findall("tile"):
            tileset.remove(node)
            gid = int(tileset.attrib["firstgid"]) + int(node.attrib["id"])
            collides = node.find("objectgroup/object") is not None
            self._facts[gid] = TileFacts(tree.lift_properties(node), collides, _class_of(node))
            if (image := node.find("image")) is not None:
                self._loose_images[gid] = Tile(Path(image.attrib["source"]))

    def _copy_tiles(self) -> list[Tile | None]:
        tiles: list[Tile | None] = list(self._tmx.images)
        for gid, uses in self._tmx.gidmap.items():
            for index, flips in uses:
                if gid in self._loose_images:
                    tiles[index] = self._loose_images[gid]._replace(flips=_flips(flips))
                elif tiles[index] is None:
                    raise BadInput(f"tile {gid} is in no tileset. Replace it in Tiled.")
        return tiles

    def _facts_of(self, index: int) -> TileFacts:
        return self._facts.get(self._tmx.tiledgidmap.get(index), TileFacts())

    def _shape(self, layer: Placed, node: Element) -> Shape:
        name = node.get("name", "")
        place = f"layer {quoted(layer.name)}, object {quoted(name) if name else node.get('id')}"
        if node.get("template"):
            raise BadInput(f"{place}: it uses a template. In Tiled, right-click it and Detach.")
        tile = self._facts_of(int(node.get("gid", 0)))
        x, y, turn = (float(node.get(key, 0)) for key in ("x", "y", "rotation"))
        form, points = _outline(node)
        cos, sin = math.cos(math.radians(turn)), math.sin(math.radians(turn))
        outline = tuple(
            (
                (layer.offset[0] + x + dx * cos - dy * sin) / self._tile_size[0],
                (layer.offset[1] + y + dx * sin + dy * cos) / self._tile_size[1],
            )
            for dx, dy in points
        )
        if not all(abs(it) < 1e6 for point in outline for it in point):
            raise BadInput(f"{place}: it lies far off the map. Move or delete it in Tiled.")
        properties = tile.properties | tree.lift_properties(node)
        return Shape(place, name, _class_of(node) or tile.kind, form, outline, properties)

    def _pictures(
        self, layer: Placed, cells: NDArray[np.int32] | None, shapes: tuple[Shape, ...]
    ) -> list[TileLayer | Sprite]:
        if cells is not None:
            return [TileLayer(cells, layer.opacity, layer.offset)]
        left, top = layer.offset
        if (image := layer.node.find("image[@source]")) is not None:
            tile = Tile(beside(self._path, image.attrib["source"]), colour_key=image.get("trans"))
            return [Sprite(tile, left, top, None, layer.opacity)]
        sprites: list[TileLayer | Sprite] = []
        for node, shape in zip(layer.node.findall("object"), shapes, strict=True):
            picture = self._tiles[int(node.get("gid", 0))]
            # The game draws its own tokens.
            if picture and shape.kind not in ("unit", "item") and node.get("visible") != "0":
                x, y, width, height, turn = (
                    float(node.get(key, 0)) for key in ("x", "y", "width", "height", "rotation")
                )
                size = (width, height) if width and height else None
                sprites.append(
                    Sprite(picture, left + x, top + y - height, size, layer.opacity, turn)
                )
        return sprites


def _describe_tiles(image: str, colour_key: str | None, *, tileset: Any) -> Any:
    """An image loader for pytmx that loads nothing: only the renderer needs the pixels."""
    offset = int(tileset.offset[0]), int(tileset.offset[1])
    return lambda rect, flips: Tile(Path(image), rect, _flips(flips), offset, colour_key)


def _flips(flags: Any) -> tuple[bool, bool, bool]:
    horizontal, vertical, diagonal = map(bool, flags or (0, 0, 0))
    return horizontal, vertical, diagonal


def _class_of(node: Element) -> str:
    return (node.get("class") or node.get("type") or "").strip().casefold()


def _outline(node: Element) -> tuple[Literal["area", "line", "point"], list[Point]]:
    """An object's outline in pixels from its own origin."""
    for child in node:
        if child.tag in ("polygon", "polyline"):
            pairs = (pair.split(",") for pair in child.attrib["points"].split())
            points = [(float(x), float(y)) for x, y in pairs] or [(0.0, 0.0)]
            return "area" if child.tag == "polygon" else "line", points
    width, height = float(node.get("width", 0)), float(node.get("height", 0))
    if not width and not height:
        return "point", [(0, 0)]
    if node.find("ellipse") is not None:
        angles = (math.tau * step / 48 for step in range(48))
        return "area", [
            (width / 2 * (1 + math.cos(a)), height / 2 * (1 + math.sin(a))) for a in angles
        ]
    top = -height if node.get("gid") else 0  # A tile object stands on its origin.
    return "area", [(0, top), (width, top), (width, top + height), (0, top + height)]
