"""Writes an imported map as Tiled's XML."""

from collections.abc import Iterable, Mapping
from itertools import groupby
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement, indent, tostring

import numpy as np
from numpy.typing import NDArray

from game.formats.importers.sketch import Sketch
from game.formats.tiled.art import Sprite
from game.grid.terrain import Terrain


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
    root = _add(None, "map", version="1.8", orientation="orthogonal", renderorder="right-down")
    _set(root, **size, tilewidth=pixels, tileheight=pixels, infinite=0)
    _add_properties(root, sketch.properties)
    if isinstance(art, Tiles):
        _add(root, "tileset", firstgid=1, source=art.tileset)
        for name, cells in art.layers.items():
            rows = ",\n".join(",".join(map(str, row)) for row in cells.tolist())
            layer = _add(root, "layer", name=name, **size)
            _add(layer, "data", encoding="csv").text = f"\n{rows}\n"
        group = _add(root, "objectgroup", name="Columns")
        for gid, sprite in art.objects:
            width, height = sprite.size or (pixels, pixels)
            item = _add(
                group, "object", gid=gid, x=sprite.x, y=sprite.y, width=width, height=height
            )
            _add_properties(item, {"terrain": ""})  # Only for show, whatever its tile says.
    else:
        layer = _add(root, "imagelayer", name="Picture", locked=1)
        _add(layer, "image", source=art, width=board.width * pixels, height=board.height * pixels)
    if sketch.plan is None:
        _add_terrain(_add(root, "objectgroup", name="Terrain"), sketch, pixels)
    group = _add(root, "objectgroup", name="Thin walls and doors", color="#ff5a36")
    for shape in sketch.barriers():
        (x, y), (far_x, far_y) = shape.outline
        item = _add(group, "object", type=shape.kind, x=x * pixels, y=y * pixels)
        _add_properties(item, shape.properties)
        _add(item, "polyline", points=f"0,0 {(far_x - x) * pixels},{(far_y - y) * pixels}")
    if sketch.notes:
        group = _add(root, "objectgroup", name="Notes")
        for name, text, (x, y) in sketch.notes:
            item = _add(group, "object", name=name, type="note", x=x * pixels, y=y * pixels)
            _add_properties(item, {"text": text})
            _add(item, "point")
    if sketch.lights:
        group = _add(root, "objectgroup", name="Lights", color="#ffd060")
        for light in sketch.lights:
            ((x, y),) = light.outline
            item = _add(group, "object", type=light.kind, x=x * pixels, y=y * pixels)
            _add_properties(item, light.properties)
            _add(item, "point")
    _add(root, "objectgroup", name="Units")
    _number([it for it in root if it.tag not in ("properties", "tileset")], root, "nextlayerid")
    _number(list(root.iter("object")), root, "nextobjectid")
    indent(root, " ")
    return b'<?xml version="1.0" encoding="UTF-8"?>\n%b\n' % tostring(root, "unicode").encode()


def _add_terrain(group: Element, sketch: Sketch, pixels: int) -> None:
    for y in np.flatnonzero(sketch.board.terrain.any(axis=1)).tolist():
        x = 0
        for kind, run in groupby(sketch.board.terrain[y].tolist()):
            width = len(list(run))
            if kind != Terrain.OPEN:
                item = _add(group, "object", x=x * pixels, y=y * pixels)
                _set(item, width=width * pixels, height=pixels)
                _add_properties(item, {"terrain": Terrain(kind).word})
            x += width


def _number(nodes: list[Element], root: Element, counter: str) -> None:
    for number, node in enumerate(nodes, 1):
        node.attrib = {"id": str(number), **node.attrib}
    root.set(counter, str(len(nodes) + 1))


def _add(parent: Element | None, tag: str, **attributes: object) -> Element:
    node = Element(tag) if parent is None else SubElement(parent, tag)
    _set(node, **attributes)
    return node


def _set(node: Element, **attributes: object) -> None:
    for key, value in attributes.items():
        # XML has no way to hold a control character.
        node.set(key, "".join(it if it.isprintable() else " " for it in str(value)))


def _add_properties(parent: Element, properties: Mapping[str, str]) -> None:
    if properties:
        holder = _add(parent, "properties")
        for name, value in sorted(properties.items()):
            typed = {"type": "bool"} if name in ("open", "locked") else {}
            _add(holder, "property", name=name, **typed, value=value)
