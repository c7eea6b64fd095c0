"""Opens a map of any kind that the game reads, telling the kind from what is in the file."""

import hashlib
import re
from pathlib import Path
from xml.etree.ElementTree import Element

from game.bundled import MAPS
from game.engine.scenario import Fit
from game.errors import BadInput
from game.formats.files import read_bytes
from game.formats.importers.sketch import Sketch
from game.formats.tiled import documents
from game.formats.tiled.reader import TiledMap, read_tree

TILED_SUFFIXES = (".tmx", ".tmj", ".json", ".xml")
PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp")
SUFFIXES = (
    *TILED_SUFFIXES,
    # These only to be told that they are not maps.
    *(".tsx", ".tsj", ".tx", ".tj", ".world", ".tiled-project"),
    *(".dd2vtt", ".uvtt", ".df2vtt"),
    *PICTURE_SUFFIXES,
)
_PICTURE_START = re.compile(rb"\x89PNG|\xff\xd8\xff|GIF8|RIFF....WEBP", re.DOTALL)

_BUNDLED: dict[Path, TiledMap] = {}


def read_map(path: Path, fit: Fit | None = None) -> TiledMap:
    found, digest = _read(path, fit)
    if isinstance(found, Sketch):
        return found.as_map(path, digest)
    tiled = read_tree(found, path, digest)
    if path.parent == MAPS:
        _BUNDLED[path] = tiled
    return tiled


def reread_map(path: Path, fit: Fit | None = None) -> TiledMap:
    """For its art, once it has been read for its rules. Only a bundled one cannot have changed."""
    return _BUNDLED.get(path) or read_map(path, fit)


def read_sketch(path: Path, columns: int | None = None) -> Sketch:
    """A file that is to be imported. `columns` is the squares across a plain picture."""
    found, _ = _read(path, None if columns is None else Fit(columns))
    if not isinstance(found, Sketch):
        raise BadInput("this is a Tiled map already. Play it, or open it in Tiled, as it is.")
    return found


def _read(path: Path, fit: Fit | None) -> tuple[Sketch | Element, str]:
    data = read_bytes(path)
    digest = hashlib.sha256(data).hexdigest()
    if _PICTURE_START.match(data) or path.suffix.casefold() in PICTURE_SUFFIXES:
        from game.formats.importers import picture

        return picture.read(data, path.stem, fit), digest
    document = documents.parse(data)
    if fit is not None:
        raise BadInput("it gives its own size. Leave out --columns, which is for pictures.")
    if isinstance(document, dict):
        if document.keys() & {"resolution", "line_of_sight", "portals"}:
            from game.formats.importers import uvtt

            return uvtt.read(document, path), digest
        if "rects" in document:
            from game.formats.importers import watabou

            return watabou.read(document), digest
        if not document.keys() & {"layers", "tilewidth", "object"}:
            raise BadInput(
                "this JSON is not a Tiled map, Universal VTT or a Watabou dungeon. "
                "Export the map as one of those."
            )
    return documents.as_tree(document, "map"), digest
