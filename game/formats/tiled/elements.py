"""The little that is needed to write Tiled's XML."""

from collections.abc import Mapping
from xml.etree.ElementTree import Element, indent, tostring

VERSION = "1.8"


def element(tag: str, **attributes: object) -> Element:
    return Element(tag, {key: _text(value) for key, value in attributes.items()})


def _text(value: object) -> str:
    """XML has no way to hold a control character."""
    return "".join(
        letter if letter.isprintable() or letter == "\n" else " " for letter in str(value)
    )


def new_map(width: int, height: int, tile_pixels: int) -> Element:
    kind = {"version": VERSION, "orientation": "orthogonal", "renderorder": "right-down"}
    tiles = {"tilewidth": tile_pixels, "tileheight": tile_pixels}
    return element("map", **kind, width=width, height=height, **tiles, infinite=0)


def add(parent: Element, tag: str, **attributes: object) -> Element:
    parent.append(child := element(tag, **attributes))
    return child


def add_properties(parent: Element, properties: Mapping[str, str | int]) -> None:
    holder = add(parent, "properties")
    for name, value in sorted(properties.items()):
        if isinstance(value, str):
            add(holder, "property", name=name, value=value)
        else:
            kind = "bool" if isinstance(value, bool) else "int"
            add(holder, "property", name=name, type=kind, value=str(value).lower())


def give_ids(root: Element) -> None:
    """To the layers and the objects of a finished map."""
    layers = [child for child in root if child.tag not in ("properties", "tileset")]
    for counter, nodes in ("nextlayerid", layers), ("nextobjectid", [*root.iter("object")]):
        for number, node in enumerate(nodes, 1):
            node.attrib = {"id": str(number), **node.attrib}
        root.set(counter, str(len(nodes) + 1))


def as_bytes(root: Element) -> bytes:
    indent(root, " ")
    text: bytes = tostring(root, "UTF-8", xml_declaration=True)
    return text + b"\n"
