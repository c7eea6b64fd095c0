"""Writes an imported map as Tiled's XML."""

from collections.abc import Iterable, Mapping
from itertools import groupby
from typing import NamedTuple
from xml.etree.ElementTree import Element

import numpy as np
from numpy.typing import NDArray

from game.formats.importers.sketch import Sketch
from game.formats.tiled.art import Sprite
from game.formats.tiled.elements import add, add_properties, as_bytes, give_ids, new_map
from game.grid.terrain import Terrain

_SWITCHES = "open", "locked"


class Tiles(NamedTuple):
    """A map's art in one tileset, which also says what its terrain is."""

    tileset: str
    pixels: int
    layers: Mapping[str, NDArray[np.integer]]
    objects: Iterable[tuple[int, Sprite]]


def as_tmx(sketch: Sketch, art: Tiles | str) -> bytes:
    """`art` is tiles, or the name of the file that the backdrop is in."""
    board, backdrop = sketch.board, sketch.backdrop
    size = {"width": board.width, "height": board.height}
    pixels = art.pixels if isinstance(art, Tiles) else backdrop.tile if backdrop else 1
    root = new_map(board.width, board.height, pixels)
    _add_properties(root, sketch.properties)
    if isinstance(art, Tiles):
        add(root, "tileset", firstgid=1, source=art.tileset)
        for name, cells in art.layers.items():
            rows = ",\n".join(",".join(map(str, row)) for row in cells.tolist())
            layer = add(root, "layer", name=name, **size)
            add(layer, "data", encoding="csv").text = f"\n{rows}\n"
        group = add(root, "objectgroup", name="Columns")
        for gid, sprite in art.objects:
            width, height = sprite.size or (pixels, pixels)
            item = add(group, "object", gid=gid, x=sprite.x, y=sprite.y, width=width, height=height)
            _add_properties(item, {"terrain": ""})  # Only for show, whatever its tile says.
    else:
        layer = add(root, "imagelayer", name="Picture", locked=1)
        add(layer, "image", source=art, width=board.width * pixels, height=board.height * pixels)
    if sketch.plan is None:
        _add_terrain(add(root, "objectgroup", name="Terrain"), sketch, pixels)
    group = add(root, "objectgroup", name="Thin walls and doors", color="#ff5a36")
    for shape in sketch.barriers():
        (x, y), (far_x, far_y) = shape.outline
        item = add(group, "object", type=shape.kind, x=x * pixels, y=y * pixels)
        _add_properties(item, shape.properties)
        add(item, "polyline", points=f"0,0 {(far_x - x) * pixels},{(far_y - y) * pixels}")
    if sketch.notes:
        group = add(root, "objectgroup", name="Notes")
        for name, text, (x, y) in sketch.notes:
            item = add(group, "object", name=name, type="note", x=x * pixels, y=y * pixels)
            _add_properties(item, {"text": text})
            add(item, "point")
    if sketch.lights:
        group = add(root, "objectgroup", name="Lights", color="#ffd060")
        for light in sketch.lights:
            ((x, y),) = light.outline
            item = add(group, "object", type=light.kind, x=x * pixels, y=y * pixels)
            _add_properties(item, light.properties)
            add(item, "point")
    add(root, "objectgroup", name="Units")
    give_ids(root)
    return as_bytes(root)


def _add_terrain(group: Element, sketch: Sketch, pixels: int) -> None:
    for y in np.flatnonzero(sketch.board.terrain.any(axis=1)).tolist():
        x = 0
        for kind, run in groupby(sketch.board.terrain[y].tolist()):
            width = len(list(run))
            if kind != Terrain.OPEN:
                size = {"width": width * pixels, "height": pixels}
                item = add(group, "object", x=x * pixels, y=y * pixels, **size)
                _add_properties(item, {"terrain": Terrain(kind).word})
            x += width


def _add_properties(parent: Element, properties: Mapping[str, str]) -> None:
    if properties:
        switches = {key: properties[key] == "true" for key in _SWITCHES if key in properties}
        add_properties(parent, {**properties, **switches})
