"""Paints every family into the sheet, and describes the sheet to Tiled."""

from collections.abc import Callable, Iterator
from xml.etree.ElementTree import Element

from PIL import Image

from game.formats.tiled.elements import VERSION, add, add_properties, element
from game.render.tileset import (
    CODES,
    COLUMNS,
    FAMILIES,
    NUMBERS,
    ROWS,
    SHEET,
    TILE_PIXELS,
    Family,
    Fit,
    Layer,
    tile_rect,
)
from tools.art import battlefield, caves, ground, nature, regions, stonework, tombs, woodwork
from tools.art.canvas import Canvas

TSX = SHEET.with_suffix(".tsx")
_SIZE = COLUMNS * TILE_PIXELS, ROWS * TILE_PIXELS
_SET_TYPES = {Fit.BLOB: "mixed", Fit.SIDES: "edge", Fit.CORNERS: "corner"}


def paint_sheet() -> Image.Image:
    sheet = Image.new("RGBA", _SIZE)
    for family in FAMILIES.values():
        for number, canvas in _canvases(family):
            _painter(family.name)(canvas)
            if family.layer is Layer.PROPS and family.fit not in CODES:
                canvas.fade_border()
            sheet.paste(canvas.image(), tile_rect(number)[:2])
    return sheet


def _painter(name: str) -> Callable[[Canvas], None]:
    """Each family is drawn by the function of the same name."""
    modules = ground, regions, nature, stonework, woodwork, battlefield, caves, tombs
    painter: Callable[[Canvas], None] = next(getattr(m, name) for m in modules if hasattr(m, name))
    return painter


def _canvases(family: Family) -> Iterator[tuple[int, Canvas]]:
    numbers = NUMBERS[family.name].ravel().tolist()
    if family.fit in (Fit.PATTERN, Fit.STAMP):
        yield numbers[0], Canvas(family.name, 0, family.width, family.height)
    else:
        yield from ((number, Canvas(family.name, index)) for index, number in enumerate(numbers))


def describe_sheet() -> Element:
    root = element(
        "tileset",
        version=VERSION,
        name=SHEET.stem,
        tilewidth=TILE_PIXELS,
        tileheight=TILE_PIXELS,
        tilecount=ROWS * COLUMNS,
        columns=COLUMNS,
    )
    add(root, "image", source=SHEET.name, width=_SIZE[0], height=_SIZE[1])
    terrains = {
        int(number): family.terrain
        for family in FAMILIES.values()
        for number in NUMBERS[family.name].flat
        if family.terrain is not None
    }
    for number, terrain in sorted(terrains.items()):
        add_properties(add(root, "tile", id=number - 1), {"terrain": terrain.word})
    sets = add(root, "wangsets")
    for family in FAMILIES.values():
        if family.fit in _SET_TYPES:
            _add_terrain_set(sets, family)
    return root


def _add_terrain_set(sets: Element, family: Family) -> None:
    name, ids = family.name.capitalize(), (NUMBERS[family.name].ravel() - 1).tolist()
    wangset = add(sets, "wangset", name=name, type=_SET_TYPES[family.fit], tile=ids[0])
    add(wangset, "wangcolor", name=name, color="#f2c14e", tile=ids[-1], probability=1)
    for tile, code in zip(ids, CODES[family.fit], strict=True):
        # Tiled reads a tile with no colour at all as outside the set.
        if code:
            wangid = ",".join(str(code >> bit & 1) for bit in range(8))
            add(wangset, "wangtile", tileid=tile, wangid=wangid)
