"""A map's tilesets, and the tiles of theirs that it uses."""

import base64
import os
from bisect import bisect_right
from contextlib import suppress
from copy import copy
from difflib import get_close_matches
from functools import cache
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element

from game.bundled import ASSETS
from game.errors import BadInput, quoted, within
from game.formats import images
from game.formats.names import beside, note_pictures
from game.formats.tiled import adapter, tree
from game.formats.tiled.art import Tile
from game.formats.tiled.documents import checked, read_part, whole
from game.formats.tiled.project import Project

FLAGS = 0xF0000000
_FLIPS = 0xE0000000
"""The fourth flag turns hexagons, and means nothing on squares."""
_SPARE_IDS = 1 << 27
"""From here on, ids are given to the tilesets that only templates name."""
_MOST_TILES = 1 << 20
_OURS = ASSETS / "tiles" / "footwork.tsx"
_SIDES = {"left": 0.0, "right": 1.0}, {"top": 0.0, "bottom": 1.0}


class TileFacts(NamedTuple):
    properties: dict[str, str] = {}
    colliders: tuple[Element, ...] = ()
    kind: str = ""
    size: tuple[int, int] = (0, 0)
    anchor: tuple[float, float] = (0, 1)
    """The point of it that a tile object's position gives."""
    place: str = "tile"
    file: Path | None = None
    """Where its tileset is written."""


class Picture(NamedTuple):
    tile: Tile
    size: tuple[int, int] | None
    trouble: str | None
    """Why it cannot be drawn."""


def read_image(node: Element, home: Path) -> Picture:
    """An `<image>`. Its true size counts, as in Tiled; the stated one only if it is missing."""
    source: Path | images.Bitmap = beside(home, node.get("source", "")).absolute()
    size, trouble = None, None
    try:
        if (data := node.find("data")) is not None:
            source = images.Bitmap.of(base64.b64decode(data.text or ""))
        size = images.size_of(source)
    except images.NoPicture as error:
        trouble = str(error)
        with suppress(KeyError, ValueError):
            size = int(node.attrib["width"]), int(node.attrib["height"])
    key = tree.colour("#" + node.get("trans", "").removeprefix("#"))
    return Picture(Tile(source, colour_key=key), size, trouble)


class _Tileset:
    def __init__(self, first: int, node: Element, home: Path, place: str) -> None:
        self.first, self.node, self.home, self.place = first, node, home, place
        self.tiles = {whole(tile, "id"): tile for tile in node.findall("tile")}
        said = tree.properties(node)
        self.terrain = {key: said[key] for key in get_close_matches("terrain", said, cutoff=0.75)}
        """What it says for all its tiles. A misspelling is passed on, to be refused there."""
        image = node.find("image")
        self.sheet = None if image is None else read_image(image, home)
        self.grid = self._grid(self.sheet) if self.sheet else None
        shift = node.find("tileoffset")
        x, y = (0 if shift is None else int(tree.number(shift, key)) for key in "xy")
        self.offset = x, y
        word = node.get("objectalignment", "unspecified").replace("unspecified", "bottomleft")
        across, down = (next((s[side] for side in s if side in word), 0.5) for s in _SIDES)
        self.anchor = across, down

    def has(self, local: int) -> bool:
        if self.sheet and self.grid:
            return 0 <= local < (_MOST_TILES if self.sheet.trouble else self.grid.tiles)
        return local in self.tiles

    def _grid(self, sheet: Picture) -> adapter.Sheet:
        tile = whole(self.node, "tilewidth"), whole(self.node, "tileheight")
        margin, spacing = (int(tree.number(self.node, key)) for key in ("margin", "spacing"))
        if min(tile) < 1 or min(margin, spacing) < 0:
            raise BadInput("its tiles have no usable size. Set one in Tiled.")
        grid = adapter.Sheet(tile, margin, spacing, (0, 0) if sheet.trouble else sheet.size or tile)
        if grid.tiles > _MOST_TILES:
            raise BadInput(f"it has over {_MOST_TILES:,} tiles. Split it into smaller ones.")
        return grid


@cache
def _ours() -> _Tileset:
    """Every bundled map names it, and it has no classes for a project to fill in."""
    return _Tileset(1, read_part(_OURS, "tileset"), _OURS, "")


class Palette:
    """Numbers the tiles that a map uses from 1, each flip apart. 0 is no tile."""

    def __init__(self, root: Element, path: Path, project: Project) -> None:
        self._project = project
        self._lost: dict[_Tileset, BadInput] = {}
        listed = (self._open_if_there(node, path) for node in root.findall("tileset"))
        self._tilesets = sorted(listed, key=lambda tileset: tileset.first)
        self._own = len(self._tilesets)
        self._numbers = {0: 0}
        self._loose: dict[tuple[int, int], Picture] = {}
        self.facts = [TileFacts()]
        self.troubles: list[str | None] = [None]
        """Why each cannot be drawn."""

    def number(self, gid: int, *, adopted: bool = False) -> int:
        bare = gid & ~FLAGS
        gid = bare and bare | gid & _FLIPS
        if gid not in self._numbers:
            tileset, local = self._owner(bare, adopted)
            with within(tileset.place), checked():
                self._add(gid, tileset, local)
        return self._numbers[gid]

    def adopt(self, reference: Element, home: Path, gid: int) -> int:
        """The map's id for a tile that a template counts from a tileset of its own."""
        source = beside(home, reference.get("source", ""))
        tileset = next((known for known in self._tilesets if known.home == source), None)
        if tileset is None:
            tileset = self._open(reference, home)
            tileset.first = _SPARE_IDS + (len(self._tilesets) - self._own) * _MOST_TILES
            self._tilesets.append(tileset)
        return gid - whole(reference, "firstgid", 1) + tileset.first

    def tiles(self) -> list[Tile | None]:
        """The picture of each number."""
        wanted = {gid: self._owner(gid & ~FLAGS) for gid in self._numbers if gid}
        sheets = {tileset.first: tileset.grid for tileset, _ in wanted.values() if tileset.grid}
        cuts = adapter.cut(sheets, list(wanted))
        still = {gid: self._tile(*wanted[gid], cuts[gid]) for gid in wanted}
        tiles: list[Tile | None] = [None]
        for gid, (tileset, local) in wanted.items():
            frames = ((still[frame], time) for frame, time in _frames(tileset, local, gid))
            tiles.append(still[gid]._replace(frames=tuple(frames)))
        return tiles

    def _open_if_there(self, reference: Element, home: Path) -> _Tileset:
        """A map keeps naming the tilesets that were ever tried on it, and needs only those used."""
        try:
            return self._open(reference, home)
        except BadInput as error:
            source = reference.attrib.pop("source", "")
            if not source or os.path.exists(beside(home, source)):  # noqa: PTH110 (never raises)
                raise
            stand_in = self._open(reference, home)
            self._lost[stand_in] = error
            return stand_in

    def _open(self, reference: Element, home: Path) -> _Tileset:
        source = reference.get("source")
        place = f"tileset {quoted(source or reference.get('name', ''))}"
        with within(place), checked():
            first = whole(reference, "firstgid", 1)
            if not 0 < first < _SPARE_IDS:
                raise BadInput(f"its firstgid is {first}. Save the map again in Tiled.")
            if not source:
                return _Tileset(first, reference, home, place)
            home = beside(home, source)
            if home == _OURS:
                ours = copy(_ours())
                ours.first, ours.place = first, place
                note_pictures(ours.node, home)
                return ours
            node = read_part(home, "tileset")
            if node.get("source"):
                raise BadInput("it only names another tileset, perhaps in a circle. Use that one.")
            self._project.fill_in(node)
            return _Tileset(first, node, home, place)

    def _owner(self, bare: int, adopted: bool = True) -> tuple[_Tileset, int]:
        known = len(self._tilesets) if adopted else self._own
        at = bisect_right(self._tilesets, bare, hi=known, key=lambda tileset: tileset.first) - 1
        if at >= 0 and self._tilesets[at] in self._lost:
            raise self._lost[self._tilesets[at]]
        if at < 0 or not self._tilesets[at].has(bare - self._tilesets[at].first):
            raise BadInput(f"tile {bare} is in no tileset. Replace it in Tiled.")
        return self._tilesets[at], bare - self._tilesets[at].first

    def _add(self, gid: int, tileset: _Tileset, local: int) -> None:
        """Number a tile, and every frame that it leads to."""
        waiting, first = [(gid, local)], len(self.facts)
        while waiting:
            gid, local = waiting.pop()
            if gid in self._numbers:
                continue
            self._numbers[gid] = len(self.facts)
            node, picture = tileset.tiles.get(local, Element("tile")), self._picture(tileset, local)
            size = tileset.grid.tile if tileset.grid else _part(node, picture)[2:]
            colliders = tuple(node.iterfind("objectgroup/object"))
            said, place = tileset.terrain | tree.properties(node), f"{tileset.place}, tile {local}"
            kind = tree.class_of(node)
            self.facts.append(
                TileFacts(said, colliders, kind, size, tileset.anchor, place, tileset.home)
            )
            self.troubles.append(picture.trouble)
            self.troubles[first] = self.troubles[first] or picture.trouble
            for frame, _ in _frames(tileset, local, gid):
                waiting.append((frame, self._owner(frame & ~FLAGS)[1]))

    def _picture(self, tileset: _Tileset, local: int) -> Picture:
        if tileset.sheet:
            return tileset.sheet
        if (tileset.first, local) not in self._loose:
            image = tileset.tiles[local].find("image")
            blank = Element("image", source=f"tile {local}")
            picture = read_image(blank if image is None else image, tileset.home)
            # Tiled has no colour key for a collection.
            keyless = picture.tile._replace(colour_key=None)
            self._loose[tileset.first, local] = picture._replace(tile=keyless)
        return self._loose[tileset.first, local]

    def _tile(self, tileset: _Tileset, local: int, cut: adapter.Cut) -> Tile:
        picture = self._picture(tileset, local)
        return picture.tile._replace(
            rect=cut.rect if tileset.sheet else _part(tileset.tiles[local], picture),
            flips=cut.flips,
            offset=tileset.offset,
            fills_square=tileset.node.get("tilerendersize") == "grid",
            keeps_shape=tileset.node.get("fillmode") == "preserve-aspect-fit",
        )


def _part(tile: Element, picture: Picture) -> tuple[int, int, int, int]:
    """The part of its own image that a tile in a collection shows."""
    full = picture.size or (1, 1)
    x, y, width, height = (int(tree.number(tile, key)) for key in ("x", "y", "width", "height"))
    if not (width > 0 and height > 0):
        return 0, 0, *full
    return x, y, min(width, full[0]), min(height, full[1])


def _frames(tileset: _Tileset, local: int, gid: int) -> list[tuple[int, int]]:
    """The id and length of each frame of a tile's animation. Frames share the tile's flips."""
    frames = tileset.tiles.get(local, Element("tile")).iterfind("animation/frame")
    listed = ((whole(frame, "tileid"), int(tree.number(frame, "duration"))) for frame in frames)
    return [(gid - local + tile, max(0, time)) for tile, time in listed if tileset.has(tile)]
