"""Reads the values in a Tiled tree: numbers, colours, properties, and what groups pass down."""

import math
import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple
from xml.etree.ElementTree import Element

from PIL import ImageColor

from game import limits
from game.errors import BadInput, quoted, within
from game.formats.tiled.art import WHITE, Colour, Look
from game.formats.tiled.documents import checked
from game.tables import key_of

_LAYERS = ("layer", "objectgroup", "imagelayer")


class Placed(NamedTuple):
    """A layer, with all that the groups round it pass down."""

    node: Element
    name: str = ""
    groups: tuple[str, ...] = ()
    visible: bool = True
    look: Look = Look()
    offset: tuple[float, float] = (0, 0)
    properties: dict[str, str] = {}

    @property
    def place(self) -> str:
        return f"layer {quoted(self.name)}"


def number(node: Element, key: str, default: float = 0) -> float:
    text = node.get(key, "").strip()
    try:
        value = float(text) if text else default
    except ValueError:
        value = math.nan
    if not abs(value) < 1e9:
        raise BadInput(f"its {key} is {quoted(text)}. Give it a usable number in Tiled.")
    return value


def colour(text: str | None) -> Colour | None:
    """Tiled writes #RRGGBB or #AARRGGBB, also reads #RGB and names, and passes over the rest."""
    text = re.sub(r"^#(\w\w)(\w{6})$", r"#\2\1", (text or "").strip())
    if not re.fullmatch(r"#\w+|[A-Za-z]+", text):
        return None
    try:
        red, green, blue, alpha = (channel / 255 for channel in (*ImageColor.getrgb(text), 255)[:4])
    except ValueError:
        return None
    return red, green, blue, alpha


def class_of(node: Element) -> str:
    return (node.get("class") or node.get("type") or "").strip().casefold()


def properties(
    node: Element, names: Mapping[str, str] | None = None, depth: int = 0
) -> dict[str, str]:
    """Each as text. A list has commas, a class gives its members, and an object its name."""
    if depth > limits.NESTING:
        raise BadInput(f"its properties are nested over {limits.NESTING} deep. Flatten them.")
    found: dict[str, str] = {}
    members: dict[str, str] = {}
    for item in node.iterfind("properties/property"):
        if item.get("type") == "class" or item.find("properties") is not None:
            members |= properties(item, names, depth + 1)
        else:
            found[key_of(item.get("name", ""))] = _text(item, names or {})
    return members | found


def flatten(parent: Placed, depth: int = 0) -> Iterator[Placed]:
    """The layers under a map or group, bottom first."""
    if depth > limits.NESTING:
        raise BadInput(f"its groups are nested over {limits.NESTING} deep. Ungroup some layers.")
    for node in parent.node:
        if node.tag in ("group", *_LAYERS):
            with within(f"layer {quoted(node.get('name', ''))}"), checked():
                placed = _place(node, parent)
            yield from flatten(placed, depth + 1) if node.tag == "group" else (placed,)


def _text(item: Element, names: Mapping[str, str]) -> str:
    if listed := item.findall("item"):
        return ", ".join(filter(None, (_text(item, names) for item in listed)))
    text = item.get("value", item.text or "")
    return names.get(text, "") if item.get("type") == "object" else text


def _place(node: Element, parent: Placed) -> Placed:
    x, y = number(node, "offsetx"), number(node, "offsety")
    if node.tag == "imagelayer" and not (x or y):  # The oldest files place a picture this way.
        x, y = number(node, "x"), number(node, "y")
    own = colour(node.get("tintcolor")) or WHITE
    red, green, blue, alpha = (a * b for a, b in zip(own, parent.look.tint, strict=True))
    opacity = parent.look.opacity * min(1, max(0, number(node, "opacity", 1)))
    return Placed(
        node,
        node.get("name", ""),
        (*parent.groups, parent.name),
        parent.visible and node.get("visible") != "0",
        Look(opacity, (red, green, blue, alpha), node.get("mode", parent.look.blend)),
        (parent.offset[0] + x, parent.offset[1] + y),
        parent.properties | properties(node),
    )
