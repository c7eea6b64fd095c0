"""The one place that uses pytmx: it turns tile ids into parts of a sheet, and flips.

pytmx makes a Python call for every tile of a layer, so it is given one row that holds each
distinct tile once. What it would crash on or lose has been lifted out of the tree before.
"""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element, SubElement


class Sheet(NamedTuple):
    """A tileset that is cut from one image. In pixels."""

    tile: tuple[int, int]
    margin: int
    spacing: int
    size: tuple[int, int]

    @property
    def tiles(self) -> int:
        across, down = (
            max(0, (side - self.margin + self.spacing) // (tile + self.spacing))
            for side, tile in zip(self.size, self.tile, strict=True)
        )
        return across * down


class Cut(NamedTuple):
    rect: tuple[int, int, int, int] | None
    flips: tuple[bool, bool, bool]


def cut(sheets: Mapping[int, Sheet], gids: Sequence[int]) -> dict[int, Cut]:
    """What each id shows, given each sheet under its first id."""
    if not gids:
        return {}
    import pytmx  # It imports pygame, which a text scenario should not wait for.

    root = _element(None, "map", width=len(gids), height=1)
    for first, sheet in sorted(sheets.items()):
        (across, down), margin = sheet.tile, sheet.margin
        sizes = {"tilewidth": across, "tileheight": down, "spacing": sheet.spacing}
        tileset = _element(root, "tileset", firstgid=first, margin=margin, **sizes)
        # pytmx would cut tiles from a margin's width beyond the image.
        width, height = (side - margin for side in sheet.size)
        _element(tileset, "image", source="sheet", width=width, height=height)
    layer = _element(root, "layer", name="tiles", width=len(gids), height=1)
    _element(layer, "data", encoding="csv").text = ",".join(map(str, gids))

    tmx = pytmx.TiledMap(image_loader=_describe_tiles, load_all=False)
    tmx.filename = ""
    tmx.parse_xml(root)
    flips = {index: flags for uses in tmx.gidmap.values() for index, flags in uses}
    return {
        gid: Cut(tmx.images[index], _flips(flips[index]))
        for gid, index in zip(gids, tmx.layers[0].data[0], strict=True)
    }


def _element(parent: Element | None, tag: str, **values: object) -> Element:
    attributes = {key: str(value) for key, value in values.items()}
    return Element(tag, attributes) if parent is None else SubElement(parent, tag, attributes)


def _describe_tiles(*_: Any, **__: Any) -> Any:
    """An image loader that loads nothing: only the renderer needs the pixels."""
    return lambda rect, flips: rect


def _flips(flags: Any) -> tuple[bool, bool, bool]:
    horizontal, vertical, diagonal = map(bool, flags)
    return horizontal, vertical, diagonal
