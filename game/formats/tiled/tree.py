"""Reads a Tiled map's XML, and tidies it into the form that pytmx can be trusted with."""

import base64
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from game import limits
from game.errors import BadInput, quoted, within
from game.formats.files import beside, read_text
from game.grid.board import check_size
from game.tables import key_of

LAYERS = ("layer", "objectgroup", "imagelayer")


class Placed(NamedTuple):
    """A layer, with all that the groups round it pass down."""

    node: Element
    name: str = ""
    visible: bool = True
    opacity: float = 1
    offset: tuple[float, float] = (0, 0)
    properties: dict[str, str] = {}


def read_xml(path: Path, tag: str) -> Element:
    text = read_text(path).lstrip()
    if text.startswith("{"):
        raise BadInput("Tiled's JSON format is not read. In Tiled, save it as XML (.tmx, .tsx).")
    if "<!ENTITY" in text:
        raise BadInput("it defines XML entities, which Tiled never does. Save it again in Tiled.")
    try:
        root = ElementTree.fromstring(text)
    except ElementTree.ParseError as error:
        raise BadInput(f"the XML is damaged ({error}). Save it again in Tiled.") from None
    if root.tag != tag:
        raise BadInput(f"this is not a Tiled {tag}. Name the {tag}'s own file.")
    return root


def check_map(root: Element) -> tuple[int, int]:
    """The map's columns and rows, if it is one that can be played."""
    if (orientation := root.get("orientation", "orthogonal")) != "orthogonal":
        raise BadInput(f"the map is {quoted(orientation)}. Use an orthogonal map, with squares.")
    if root.get("infinite") == "1":
        raise BadInput("the map is infinite. In Tiled, untick Infinite in the map's properties.")
    columns, rows = int(root.attrib["width"]), int(root.attrib["height"])
    check_size(columns, rows)
    if min(int(root.attrib["tilewidth"]), int(root.attrib["tileheight"])) < 1:
        raise BadInput("its tiles have no size. Set one in the map's properties in Tiled.")
    if columns * rows * sum(1 for _ in root.iter("layer")) > limits.TILES:
        raise BadInput(f"its layers hold over {limits.TILES:,} tiles. Merge some layers.")
    return columns, rows


def lift_properties(node: Element) -> dict[str, str]:
    """Take a node's properties away: pytmx fails on those named like its own attributes."""
    found = {}
    for block in node.findall("properties"):
        node.remove(block)
        for item in block.findall("property"):
            found[key_of(item.get("name", ""))] = item.get("value", item.text or "")
    return found


def flatten(parent: Placed, depth: int = 0) -> Iterator[Placed]:
    """The layers under a map or group, bottom first."""
    if depth > limits.NESTING:
        raise BadInput(f"its groups are nested over {limits.NESTING} deep. Ungroup some layers.")
    for node in list(parent.node):
        if node.tag not in ("group", *LAYERS):
            continue
        parent.node.remove(node)
        x, y = (float(node.attrib.pop(key, 0)) for key in ("offsetx", "offsety"))
        placed = Placed(
            node,
            node.get("name", ""),
            parent.visible and node.get("visible") != "0",
            parent.opacity * float(node.get("opacity", 1)),
            (parent.offset[0] + x, parent.offset[1] + y),
            parent.properties | lift_properties(node),
        )
        yield from flatten(placed, depth + 1) if node.tag == "group" else (placed,)


def embed_tileset(reference: Element, map_path: Path) -> Element:
    """The tileset's own node, wherever it is kept, with its images named from anywhere."""
    tileset, home = reference, map_path
    if source := reference.get("source"):
        home = beside(map_path, source)
        with within(f"tileset {quoted(source)}"):
            tileset = read_xml(home, "tileset")
        tileset.set("firstgid", reference.attrib["firstgid"])
    for image in tileset.iter("image"):
        image.set("source", str(beside(home, image.get("source", "")).absolute()))
    for wang_sets in tileset.findall("wangsets"):
        tileset.remove(wang_sets)
    if (sheet := tileset.find("image")) is not None:
        _check_sheet(tileset, sheet)
    lift_properties(tileset)
    return tileset


def check_tile_data(layer: Element, columns: int, rows: int) -> None:
    data = layer.find("data")
    if data is None or data.get("encoding") is None or data.get("compression") == "zstd":
        raise BadInput(
            "its tile data is in a format that is not read. "
            "In Tiled, set the map's Tile Layer Format to CSV or zlib."
        )
    if data.get("encoding") == "csv":
        count: float = (data.text or "").count(",") + 1
    else:
        packed = base64.b64decode(data.text or "")
        if data.get("compression"):
            # 47 reads both zlib and gzip. Stop just past the size that the map declares.
            unpacker = zlib.decompressobj(47)
            packed = unpacker.decompress(packed, 4 * columns * rows + 1) + unpacker.unused_data
        count = len(packed) / 4
    if count != columns * rows or int(layer.attrib["width"]) != columns:
        raise BadInput(f"its data is not {columns} by {rows} tiles. Save the map again in Tiled.")


def _check_sheet(tileset: Element, sheet: Element) -> None:
    name = quoted(tileset.get("name", ""))
    if not (sheet.get("width") and sheet.get("height")):
        raise BadInput(f"tileset {name} does not give its image's size. Save it again in Tiled.")
    width, height = int(sheet.attrib["width"]), int(sheet.attrib["height"])
    across, down = int(tileset.attrib["tilewidth"]), int(tileset.attrib["tileheight"])
    if max(width, height) > limits.PICTURE_PIXELS_A_SIDE or width * height > across * down << 18:
        raise BadInput(f"tileset {name} has too large an image. Split it into smaller ones.")
