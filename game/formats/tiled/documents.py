"""Reads Tiled's files, XML or JSON, into an XML tree."""

import codecs
import json
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from game import limits
from game.errors import BadInput, quoted
from game.formats.files import as_text, read_bytes
from game.formats.names import note_pictures
from game.formats.tiled import from_json
from game.grid.board import check_size

# A node or a number for each tile would take gigabytes on a large map, so both are read as CSV.
_XML_TILES = re.compile(
    rb'(<(?:data|chunk)\b[^<>]*+>)((?:\s*+<tile(?: gid="[0-9]++")? ?/>)++)(?=\s*+</)'
)
_JSON_LIST = re.compile(rb'"data"\s*+:\s*+\[')
_JSON_TILES = re.compile(_JSON_LIST.pattern + rb"([0-9,\s]*+)\]")
# Half a surrogate pair is valid JSON, but is no character and cannot be printed or saved.
_HALF_PAIR = re.compile(rb"(?i)(\\\\|\\ud[89ab]..\\ud[c-f]..)|\\ud[89a-f]..")
_DECLARATION = re.compile(rb"\A\s*<\?xml[^>]*>")
_SLICE = 1 << 20


@contextmanager
def checked(remedy: str = "Save it again in Tiled.") -> Iterator[None]:
    """For code that takes a file's values at their word, and trips if they are not there."""
    try:
        yield
    except BadInput:
        raise
    except KeyError as error:
        raise BadInput(f"{quoted(error.args[0])} is missing. {remedy}") from error
    except RecursionError:
        raise BadInput(f"it is nested over {limits.NESTING} deep. {remedy}") from None
    except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError) as error:
        raise BadInput(f"a value is damaged ({str(error)[:80]}). {remedy}") from error


def whole(node: Element, key: str, default: int | None = None) -> int:
    text = node.attrib[key] if default is None else node.get(key, str(default))
    if not (digits := re.fullmatch(r"\s*([-+]?[0-9]{1,18})(\.0*)?\s*", text)):
        raise BadInput(f"its {key} is {quoted(text)}. Give it a whole number in Tiled.")
    return int(digits[1])


def read_part(path: Path, tag: str) -> Element:
    """A tileset or template that a map names."""
    if os.path.exists(path) and not path.is_file():  # noqa: PTH110 (never raises)
        raise BadInput(f"this is not a file. Name the {tag}'s own file.")
    root = as_tree(parse(read_bytes(path)), tag)
    note_pictures(root, path)
    return root


def parse(data: bytes) -> Element | dict[str, Any]:
    """XML or JSON, whichever it is."""
    if not json.detect_encoding(data).startswith("utf-8"):
        # The limits are checked on bytes, before a large file is decoded.
        data = _DECLARATION.sub(b"", as_text(data).encode(errors="replace"))
    data = data.removeprefix(codecs.BOM_UTF8)
    first = data[:_SLICE].lstrip()[:1]
    if first == b"<":
        return _parse_xml(data)
    if first == b"{":
        return _parse_json(data)
    raise BadInput(
        f"this is {'neither XML nor a JSON object' if first or data.strip() else 'empty'}. "
        "Name a file that Tiled or a map maker saved."
    )


def as_tree(document: Element | dict[str, Any], tag: str) -> Element:
    with checked():
        root = document if isinstance(document, Element) else from_json.as_xml(document)
    if root is None or root.tag != tag:
        known = root is not None and root.tag in ("map", "tileset", "template")
        found = f" but a {root.tag}" if root is not None and known else ""
        raise BadInput(f"this is not a Tiled {tag}{found}. Name the {tag}'s own file.")
    return root


def check_map(root: Element, tile_layers: int) -> None:
    """Whether a map can be played, as far as its heading tells."""
    if (orientation := root.get("orientation", "orthogonal")).casefold() != "orthogonal":
        raise BadInput(f"the map is {quoted(orientation)}. Use an orthogonal map, with squares.")
    if not all(0 < whole(root, key) < 1 << 15 for key in ("tilewidth", "tileheight")):
        raise BadInput("its tiles have no usable size. Set one in the map's properties in Tiled.")
    if root.get("infinite") != "1":
        check_tiles(whole(root, "width"), whole(root, "height"), tile_layers)


def check_tiles(columns: int, rows: int, layers: int) -> None:
    check_size(columns, rows)
    check_total(columns * rows * layers)


def check_total(tiles: int) -> None:
    if tiles > limits.TILES:
        raise BadInput(f"its layers hold over {limits.TILES:,} tiles. Merge some layers.")


def _parse_xml(data: bytes) -> Element:
    if b"<!ENTITY" in data:
        raise BadInput("it defines XML entities, which Tiled never does. Save it again in Tiled.")
    # A map that is too large is refused by its heading, before the rest takes any memory.
    if heading := re.search(rb"<map\s[^<>]*>", data[:4096]):
        pairs = re.findall(r'(\w+)="([^"]*)"', heading[0].decode(errors="replace"))
        if {"width", "height", "tilewidth", "tileheight"} <= dict(pairs).keys():
            with checked():
                check_map(Element("map", dict(pairs)), data.count(b"<layer "))
    data = _XML_TILES.sub(_tiles_as_csv, data)
    _check_parts(data.count(b"<") - data.count(b"</"))
    parser = ElementTree.XMLParser()
    try:
        # A declaration must come first, but people leave a blank line above it.
        for at in range(data.index(b"<"), len(data), _SLICE):
            parser.feed(data[at : at + _SLICE])
        root: Element = parser.close()
    except ElementTree.ParseError as error:
        as_text(data)  # It names the cause, if that is the encoding.
        raise BadInput(f"the XML is damaged ({error}). Save it again in Tiled.") from None
    except (LookupError, ValueError):
        raise BadInput("it declares an encoding that cannot be read. Save it as UTF-8.") from None
    return root


def _tiles_as_csv(found: re.Match[bytes]) -> bytes:
    tiles = found[2].translate(None, b'<>tilegd=" \t\r\n')
    # Each tile is now its number and a slash, or only a slash if it is empty.
    return found[1] + (b"0" + tiles.replace(b"/", b",0"))[:-2]


def _parse_json(data: bytes) -> dict[str, Any]:
    def as_csv(found: re.Match[bytes]) -> bytes:
        return b'"data":"%b"%b' % (found[1].translate(None, b" \t\r\n"), _breaks(found[1]))

    _check_parts(data.count(b"{") + data.count(b"["))
    _check_json_tiles(data)
    data = _HALF_PAIR.sub(lambda found: found[1] or b"?", data) if b"\\u" in data else data
    text = as_text(_JSON_TILES.sub(as_csv, data))
    try:
        document: dict[str, Any] = json.loads(text)
    except ValueError as error:
        raise BadInput(f"the JSON is damaged ({str(error)[:120]}). Export it again.") from None
    except RecursionError:
        raise BadInput(f"it is nested over {limits.NESTING} deep. Ungroup some layers.") from None
    return document


def _check_json_tiles(data: bytes) -> None:
    """JSON may give the map's size last, so its tiles are counted before they take any memory."""
    total = end = 0
    while opening := _JSON_LIST.search(data, end):
        end = max(opening.end(), data.find(b"]", opening.end()))
        total += (count := data.count(b",", opening.end(), end) + 1)
        if count > limits.SQUARES_A_SIDE**2:
            raise BadInput(
                f"a layer has {count:,} tiles. "
                f"Make each side of the map at most {limits.SQUARES_A_SIDE:,} squares long."
            )
        check_total(total)


def _check_parts(count: int) -> None:
    if count > limits.PARTS:
        raise BadInput(f"it has over {limits.PARTS:,} objects and properties. Split the map.")


def _breaks(text: bytes) -> bytes:
    """Its line ends alone, so that a later complaint gives the right line."""
    return b"\n" * text.count(b"\n")
