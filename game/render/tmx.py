"""Writes a layout as a Tiled map that is a whole scenario."""

from collections.abc import Iterator, Mapping
from xml.etree.ElementTree import Element

from game.formats.tiled.elements import add, add_properties, element, give_ids, new_map
from game.grid.board import Barrier, Board
from game.grid.squares import Box, Square, area, square
from game.render.layout import Layout, Mark
from game.render.tileset import TILE_PIXELS


def describe_map(layout: Layout, tileset: str) -> Element:
    """`tileset` is the way from the map's folder to our tileset, or to a copy of it."""
    board = layout.board()
    size = {"width": board.width, "height": board.height}
    root = new_map(board.width, board.height, TILE_PIXELS)
    about = {"title": layout.title, "summary": layout.summary, "square": layout.square}
    setting = "outdoors" if layout.outdoors else "indoors"
    add_properties(root, {**about, **layout.rules, "setting": setting})
    add(root, "tileset", firstgid=1, source=tileset)
    for layer, cells in layout.layers().items():
        holder = add(root, "layer", name=layer.name.capitalize(), **size)
        rows = ",\n".join(",".join(map(str, row)) for row in cells.tolist())
        add(holder, "data", encoding="csv").text = f"\n{rows}\n"
    groups = {
        "Thin walls and doors": list(_barriers(board)),
        "Heights and faces": [_rectangle("", "", *shape) for shape in layout.ground],
        "Objectives": [_rectangle("objective", *objective) for objective in layout.objectives],
        **{name: [*map(_mark, marks)] for name, marks in layout.marks.items()},
        "Units": list(_units(layout)),
    }
    for name, objects in groups.items():
        if objects:
            add(root, "objectgroup", name=name).extend(objects)
    give_ids(root)
    return root


def _rectangle(kind: str, name: str, at: str, properties: Mapping[str, str | int]) -> Element:
    pixels = dict(zip(Box._fields, (side * TILE_PIXELS for side in area(at)), strict=True))
    item = element("object", name=name, type=kind, **pixels)
    add_properties(item, properties)
    return item


def _mark(mark: Mark) -> Element:
    if "|" not in mark.at:
        return _rectangle(mark.kind, mark.name, mark.at, mark.properties)
    (left, _), (x, y) = sorted(map(square, mark.at.split("|")))
    item = element("object", type=mark.kind, x=x * TILE_PIXELS, y=y * TILE_PIXELS)
    if mark.properties:
        add_properties(item, mark.properties)
    add(item, "polyline", points=f"0,0 {TILE_PIXELS},0" if left == x else f"0,0 0,{TILE_PIXELS}")
    return item


def _units(layout: Layout) -> Iterator[Element]:
    for side, units in layout.sides.items():
        for unit in units:
            keys = {"side": side, "kind": unit.kind, "weapon": unit.weapon, "armour": unit.armour}
            yield _rectangle(
                "unit", unit.name, unit.at, {k: v for k, v in {**keys, **unit.more}.items() if v}
            )


def _barriers(board: Board) -> Iterator[Element]:
    for kind in Barrier.WALL, Barrier.DOOR:
        # Each line is kept under its far end, so that the next piece of a wall can extend it.
        starts: dict[tuple[Square, bool], Square] = {}
        for (_, above), (x, y) in board.barriers(kind):
            level = y != above
            start = starts.pop(((x, y), level), (x, y)) if kind is Barrier.WALL else (x, y)
            starts[(x + level, y + (not level)), level] = start
        for ((far_x, far_y), _), (x, y) in starts.items():
            item = element("object", type=kind.name.lower(), x=x * TILE_PIXELS, y=y * TILE_PIXELS)
            far = f"{(far_x - x) * TILE_PIXELS},{(far_y - y) * TILE_PIXELS}"
            add(item, "polyline", points=f"0,0 {far}")
            yield item
