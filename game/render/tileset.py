"""What is in our tileset, and where. `tools.art` draws the sheet from this list."""

import math
from collections.abc import Iterator
from enum import Enum, IntEnum, auto
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

import numpy as np
from numpy.typing import NDArray

from game.bundled import ASSETS
from game.grid.terrain import Terrain

SHEET = ASSETS / "tiles" / "footwork.png"
TILE_PIXELS = 96
COLUMNS = 16

Cells = NDArray[np.uint16]
"""Tile numbers, [y, x]. They count from 1 along the sheet's rows, and 0 is no tile."""

# One bit for each neighbour of the same family, clockwise as in Tiled's terrain sets.
N, NE, E, SE, S, SW, W, NW = (1 << bit for bit in range(8))
SIDES = N | E | S | W
CORNERS = {NE: N | E, SE: S | E, SW: S | W, NW: N | W}
"""Each corner, and the two sides that meet there."""
SURROUNDED = 255


class Layer(IntEnum):
    """Bottom first. The order matters to the rules too: the topmost terrain wins."""

    GROUND = auto()
    TINT = auto()
    SHADE = auto()
    PATHS = auto()
    WATER = auto()
    DEPTHS = auto()
    FITTINGS = auto()
    DECOR = auto()
    SHADOWS = auto()
    LIGHT = auto()
    WALLS = auto()
    PROPS = auto()
    CLUTTER = auto()


class Fit(Enum):
    """How a square picks one of a family's tiles."""

    ANY = auto()
    """At random."""
    PATTERN = auto()
    """By its place in a block that repeats without a seam."""
    STAMP = auto()
    """By its place in one picture that covers several squares."""
    BLOB = auto()
    """By all eight neighbours."""
    SIDES = auto()
    """By the four neighbours that share a side."""
    CORNERS = auto()
    """By its four corners. Outlines cross the middle of squares, so this is for tints alone."""


class Family(NamedTuple):
    name: str
    layer: Layer
    terrain: Terrain | None
    fit: Fit
    width: int = COLUMNS
    height: int = 1


def blob_code(neighbours: int) -> int:
    """Drop the corners that cannot show, which leaves 47 shapes out of 256."""
    hidden = sum(corner for corner, sides in CORNERS.items() if neighbours & sides != sides)
    return neighbours & ~hidden


# Long straight edges and open middles are where repeats show, so they get the spare tiles.
_STRAIGHT = [blob_code(SURROUNDED & ~side) for side in (N, E, S, W)] + [N | S, E | W]
CODES = {
    Fit.BLOB: sorted([*set(map(blob_code, range(256))), *_STRAIGHT * 2, *[SURROUNDED] * 5]),
    Fit.SIDES: sorted({code & SIDES for code in range(256)}),
    Fit.CORNERS: sorted({code & ~SIDES for code in range(256)}),
}
"""The neighbours that each tile of a family is drawn for, in the sheet's order."""


def _families() -> Iterator[Family]:
    ground, path, water = Layer.GROUND, Layer.PATHS, Layer.WATER
    for name in "grass", "flagstones", "dungeon", "planks":
        yield Family(name, ground, Terrain.OPEN, Fit.PATTERN, 4, 4)
    for name, layer, terrain in (
        ("road", path, Terrain.ROAD),
        ("shallows", water, Terrain.DIFFICULT),
        ("pool", water, Terrain.DIFFICULT),
        ("deep", Layer.DEPTHS, Terrain.WATER),
        ("chasm", water, Terrain.GAP),
        ("cliff", water, Terrain.CLIMB),
        ("undergrowth", Layer.FITTINGS, Terrain.WOODS),
        ("wall", Layer.WALLS, Terrain.WALL),
        ("rock", Layer.WALLS, Terrain.WALL),
        ("shadow", Layer.SHADOWS, None),
    ):
        yield Family(name, layer, terrain, Fit.BLOB, COLUMNS, 4)
    yield Family("table", Layer.PROPS, Terrain.OBSTACLE, Fit.SIDES)
    yield Family("bar", Layer.PROPS, Terrain.OBSTACLE, Fit.SIDES)
    yield Family("rug", path, None, Fit.SIDES)
    yield Family("dais", path, None, Fit.SIDES)
    yield Family("bleach", Layer.TINT, None, Fit.CORNERS)
    yield Family("moss", Layer.SHADE, None, Fit.CORNERS)
    yield Family("cobbles", ground, Terrain.ROAD, Fit.PATTERN, 4, 4)
    yield Family("glow", Layer.LIGHT, None, Fit.STAMP, 3, 3)
    for name in "hearth", "cart", "log":
        yield Family(name, Layer.PROPS, Terrain.OBSTACLE, Fit.STAMP, 2)
    obstacles = {"boulder": 5, "barrel": 3, "crate": 3, "pillar": 3, "sarcophagus": 3}
    obstacles |= {"altar": 1, "brazier": 1, "well": 1, "round_table": 2}
    for layer, kind, variants in (
        (Layer.PROPS, Terrain.OBSTACLE, obstacles),
        (Layer.PROPS, Terrain.WOODS, {"tree": 10}),
        (Layer.PROPS, Terrain.DIFFICULT, {"rubble": 6, "bones": 3, "stools": 4, "sacks": 2}),
        (Layer.FITTINGS, Terrain.DIFFICULT, {"mud": 3}),
        (Layer.FITTINGS, Terrain.ROAD, {"bridge_across": 2, "bridge_down": 2}),
        (Layer.FITTINGS, Terrain.LADDER, {"ladder": 1}),
        (Layer.FITTINGS, Terrain.OPEN, {"stairs": 1}),
        (Layer.DECOR, None, {"tufts": 6, "flowers": 6, "pebbles": 4, "cracks": 4, "paving": 4}),
        (Layer.DECOR, None, {"reeds": 4, "lilies": 3, "riffles": 10}),
        (Layer.CLUTTER, None, {"tableware": 6, "candles": 2, "ivy": 4}),
    ):
        for name, count in variants.items():
            yield Family(name, layer, kind, Fit.ANY, count)
    # Users' maps hold tile numbers, so new families go at the end.
    yield Family("sand", ground, Terrain.OPEN, Fit.PATTERN, 4, 4)
    yield Family("sea", ground, Terrain.WATER, Fit.PATTERN, 4, 4)
    yield Family("shore", path, Terrain.OPEN, Fit.BLOB, COLUMNS, 4)
    yield Family("hill", Layer.DEPTHS, None, Fit.BLOB, COLUMNS, 4)
    yield Family("field", path, Terrain.DIFFICULT, Fit.SIDES)
    yield Family("fence", Layer.PROPS, Terrain.OBSTACLE, Fit.SIDES)
    yield Family("parapet", Layer.PROPS, Terrain.OBSTACLE, Fit.SIDES)
    yield Family("roof", Layer.WALLS, Terrain.WALL, Fit.SIDES)
    for name, count in ("tent", 4), ("cactus", 3):
        yield Family(name, Layer.PROPS, Terrain.OBSTACLE, Fit.ANY, count)
    yield Family("stand", Layer.FITTINGS, Terrain.OBSTACLE, Fit.ANY, 6)
    for name in "scaling_down", "scaling_across":
        yield Family(name, Layer.CLUTTER, Terrain.LADDER, Fit.ANY, 1)
    yield Family("tilt", Layer.CLUTTER, None, Fit.ANY, 1)
    yield Family("shingles", Layer.WALLS, Terrain.WALL, Fit.SIDES)
    yield Family("hedge", Layer.PROPS, Terrain.WOODS, Fit.SIDES)
    yield Family("palm", Layer.PROPS, Terrain.WOODS, Fit.ANY, 4)
    yield Family("chimney", Layer.CLUTTER, None, Fit.ANY, 2)
    for name, count in ("scrub", 6), ("buoy", 1), ("strongbox", 1):
        yield Family(name, Layer.DECOR, None, Fit.ANY, count)
    yield Family("cave", ground, Terrain.OPEN, Fit.PATTERN, 4, 4)
    for name, layer, terrain in (
        ("cavern", Layer.WALLS, Terrain.WALL),
        ("ledge", Layer.TINT, None),
        ("ice", path, Terrain.DIFFICULT),
        ("hoard", Layer.FITTINGS, Terrain.DIFFICULT),
    ):
        yield Family(name, layer, terrain, Fit.BLOB, COLUMNS, 4)
    yield Family("wagon", Layer.PROPS, Terrain.OBSTACLE, Fit.STAMP, 3)
    yield Family("ribs", Layer.PROPS, Terrain.DIFFICULT, Fit.STAMP, 3, 2)
    yield Family("effigy", Layer.PROPS, Terrain.OBSTACLE, Fit.STAMP, 2)
    yield Family("seal", Layer.DECOR, None, Fit.STAMP, 3, 3)
    yield Family("runner", path, None, Fit.SIDES)
    for name, count in ("stalagmite", 4), ("crystals", 3), ("statue", 1), ("urns", 3), ("stump", 1):
        yield Family(name, Layer.PROPS, Terrain.OBSTACLE, Fit.ANY, count)
    for name, count in ("coins", 4), ("bedroll", 2), ("toadstools", 3), ("straw", 3), ("steps", 1):
        yield Family(name, Layer.DECOR, None, Fit.ANY, count)
    yield Family("wide_bridge", Layer.FITTINGS, Terrain.ROAD, Fit.SIDES)


def _pack(families: list[Family]) -> dict[str, Cells]:
    """Give each family the first free rectangle, so that blocks stay whole in Tiled's palette."""
    rows = sum(family.height for family in families)
    free = np.arange(1, rows * COLUMNS + 1, dtype=np.uint16).reshape(rows, COLUMNS)
    numbers = {}
    for family in families:
        places = (divmod(int(at), COLUMNS) for at in np.flatnonzero(free))
        blocks = (free[y : y + family.height, x : x + family.width] for y, x in places)
        block = next(b for b in blocks if np.count_nonzero(b) == family.width * family.height)
        numbers[family.name] = block.copy()
        block[:] = 0
    return numbers


FAMILIES = {family.name: family for family in _families()}
NUMBERS = _pack(list(FAMILIES.values()))
"""Each family's block of the sheet."""
ROWS = math.ceil(max(int(block.max()) for block in NUMBERS.values()) / COLUMNS)


def copy_as(listing: Path) -> dict[Path, bytes]:
    """The files of a copy of the tileset, for a map to carry with it. `listing` is the .tsx."""
    sheet = listing.with_suffix(".png")
    root = ElementTree.parse(SHEET.with_suffix(".tsx")).getroot()
    for image in root.iter("image"):
        image.set("source", sheet.name)
    text = ElementTree.tostring(root, "UTF-8", xml_declaration=True)
    return {sheet: SHEET.read_bytes(), listing: text}


def tile_rect(number: int) -> tuple[int, int, int, int]:
    row, column = divmod(number - 1, COLUMNS)
    return column * TILE_PIXELS, row * TILE_PIXELS, TILE_PIXELS, TILE_PIXELS
