"""The little that is needed to write Tiled's XML."""

from collections.abc import Mapping
from xml.etree.ElementTree import Element, indent, tostring

VERSION = "1.8"


def element(tag: str, **attributes: object) -> Element:
    return Element(tag, {key: str(value) for key, value in attributes.items()})


def add(parent: Element, tag: str, **attributes: object) -> Element:
    parent.append(child := element(tag, **attributes))
    return child


def add_properties(parent: Element, properties: Mapping[str, str | int]) -> None:
    holder = add(parent, "properties")
    for name, value in sorted(properties.items()):
        typed = {"type": "int"} if isinstance(value, int) else {}
        add(holder, "property", name=name, **typed, value=value)


def as_bytes(root: Element) -> bytes:
    indent(root, " ")
    text: bytes = tostring(root, "UTF-8", xml_declaration=True)
    return text + b"\n"
