"""Rewrites Tiled's JSON as the XML tree that means the same, so that one reader serves both."""

from collections.abc import Mapping
from typing import Any
from xml.etree.ElementTree import Element, SubElement

Json = Mapping[str, Any]

_LAYER_TAGS = {"tilelayer": "layer"}


def as_xml(document: Json) -> Element | None:
    """None for JSON that is not Tiled's."""
    kind = document.get("type")
    if kind == "map" or ("layers" in document and "tilewidth" in document):
        root = _node("map", document)
        root.extend(map(_tileset, document.get("tilesets") or ()))
        root.extend(map(_layer, document["layers"]))
    elif kind == "tileset" or "tilewidth" in document:
        root = _tileset(document)
    elif kind == "template":
        root = Element("template")
        root.extend([_tileset(document["tileset"])] if "tileset" in document else [])
        root.append(_object(document["object"]))
    else:
        return None
    return root


def _node(tag: str, table: Json) -> Element:
    """An element with the table's plain values as attributes, and its properties and image."""
    plain = {
        key: _text(value) for key, value in table.items() if isinstance(value, str | int | float)
    }
    node = Element(tag, plain)
    if table.get("properties"):
        node.append(_properties(table["properties"]))
    if plain.get("image"):
        names = {"image": "source", "imagewidth": "width", "imageheight": "height"}
        names["transparentcolor"] = "trans"
        SubElement(node, "image", {new: plain[old] for old, new in names.items() if old in plain})
    return node


def _text(value: object) -> str:
    """Some programs write every number with a point."""
    whole = isinstance(value, bool | float) and not value % 1
    return f"{value:.0f}" if whole else str(value)


def _properties(listed: Any) -> Element:
    # Old files, and the members of a class, give a table of name and value.
    if isinstance(listed, dict):
        listed = [{"name": name, "value": value} for name, value in listed.items()]
    node = Element("properties")
    node.extend(_property("property", item) for item in listed)
    return node


def _property(tag: str, item: Json) -> Element:
    node = Element(tag, name=str(item.get("name", "")), type=str(item.get("type", "")))
    node.set("propertytype", str(item.get("propertytype", "")))
    value = item.get("value")
    if isinstance(value, dict):
        node.append(_properties(value))
    elif isinstance(value, list):
        items = (item if isinstance(item, dict) else {"value": item} for item in value)
        node.extend(_property("item", item) for item in items)
    elif value is not None:
        node.set("value", str(value).lower() if isinstance(value, bool) else str(value))
    return node


def _layer(table: Json) -> Element:
    node = _node(_LAYER_TAGS.get(table["type"], str(table["type"])), table)
    node.extend(map(_layer, table.get("layers") or ()))
    node.extend(map(_object, table.get("objects") or ()))
    if node.tag == "layer":
        data = SubElement(node, "data", encoding=node.get("encoding") or "csv")
        data.set("compression", node.get("compression", ""))
        data.text = _cells(table)
        for chunk in table.get("chunks") or ():
            data.append(part := _node("chunk", chunk))
            part.text = _cells(chunk)
    return node


def _cells(table: Json) -> str:
    data = table.get("data", "")
    return data if isinstance(data, str) else ",".join(map(_text, data))


def _object(table: Json) -> Element:
    node = _node("object", table)
    for form in "ellipse", "capsule", "point":
        if table.get(form):
            SubElement(node, form)
    for form in "polygon", "polyline":
        if form in table:
            SubElement(
                node, form, points=" ".join(f"{point['x']},{point['y']}" for point in table[form])
            )
    if "text" in table:
        node.append(text := _node("text", table["text"]))
        text.text = text.get("text", "")
    return node


def _tileset(table: Json) -> Element:
    node = _node("tileset", table)
    if "tileoffset" in table:
        node.append(_node("tileoffset", table["tileoffset"]))
    tiles = table.get("tiles") or {}
    if isinstance(tiles, dict):  # Before Tiled 1.2, tiles and their properties were kept by id.
        said = table.get("tileproperties") or {}
        tiles = [
            {**tiles.get(number, {}), "id": number, "properties": said.get(number)}
            for number in tiles | said
        ]
    for tile in tiles:
        node.append(child := _node("tile", tile))
        if "objectgroup" in tile:
            child.append(_layer({**tile["objectgroup"], "type": "objectgroup"}))
        if "animation" in tile:
            SubElement(child, "animation").extend(
                _node("frame", frame) for frame in tile["animation"]
            )
    return node
