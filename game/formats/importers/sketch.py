"""What an importer makes of a file, ready to be played or written as a Tiled map."""

import io
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageOps

from game.engine.scenario import Fit
from game.formats import images
from game.formats.outlines import Point
from game.formats.tiled.art import Art, Plan, Sprite, Tile
from game.formats.tiled.objects import Shape
from game.formats.tiled.reader import Layer, TiledMap
from game.formats.tiled.tilesets import TileFacts
from game.grid.board import DOORS, Barrier, Board
from game.grid.squares import Edge, Square
from game.grid.terrain import Terrain
from game.limits import PICTURE_PIXELS_A_SIDE

_PLAIN_TILE = 70
_TURN = 0x0112
"""The Exif tag by which a camera says which way is up."""


class Backdrop(NamedTuple):
    """A picture, and the part of it that the squares cover."""

    data: bytes
    pitch: tuple[float, float]
    columns: int
    rows: int
    corner: Point = (0, 0)

    @property
    def tile(self) -> int:
        """Tiled's squares are whole pixels, so the picture is scaled to suit."""
        most = PICTURE_PIXELS_A_SIDE // max(self.columns, self.rows)
        return max(1, min(round(self.pitch[0]), most))

    @property
    def size(self) -> tuple[int, int]:
        return self.columns * self.tile, self.rows * self.tile

    @property
    def fit(self) -> Fit:
        return Fit(upright(self.data).width / self.pitch[0], self.corner)

    def pixels(self) -> Image.Image:
        image = upright(self.data).convert("RGBA")
        (x, y), (across, down) = self.corner, self.pitch
        right, bottom = x + self.columns * across, y + self.rows * down
        if right > image.width or bottom > image.height:
            image = image.crop((0, 0, int(right) + 1, int(bottom) + 1))
        return image.resize(self.size, Image.Resampling.BICUBIC, (x, y, right, bottom))

    def file(self) -> tuple[str, bytes]:
        """A suffix and contents that any build of Tiled opens. A fitting picture is kept as is."""
        with images.opened(self.data) as image:
            kind, size, turned = image.format, image.size, image.getexif().get(_TURN, 1) != 1
            image.load()
        fits = size == self.size and self.pitch == (self.tile,) * 2 and self.corner == (0, 0)
        suffix = ".jpg" if kind == "JPEG" else ".png"
        if fits and not turned and kind in ("PNG", "JPEG"):
            return suffix, self.data
        file = io.BytesIO()
        if kind == "JPEG":
            self.pixels().convert("RGB").save(file, "JPEG", quality=95, subsampling=0)
        else:
            self.pixels().save(file, "PNG", compress_level=3)
        return suffix, file.getvalue()


def upright(data: bytes) -> Image.Image:
    with images.opened(data) as image:
        return ImageOps.exif_transpose(image)


class Note(NamedTuple):
    name: str
    text: str
    at: Point


@dataclass(frozen=True, eq=False)
class Sketch:
    source: str
    """What kind of file it came from."""
    board: Board
    guesses: tuple[str, ...]
    backdrop: Backdrop | None = None
    plan: Plan | None = None
    title: str = ""
    summary: str = ""
    notes: tuple[Note, ...] = ()
    lights: tuple[Shape, ...] = ()
    lighting: str = "bright"
    locked: tuple[Edge, ...] = ()

    @property
    def properties(self) -> dict[str, str]:
        said = {"title": self.title, "summary": self.summary, "square": "5 ft"}
        if self.lighting != "bright":
            said["lighting"] = self.lighting
        return {key: text for key, text in said.items() if text.strip()}

    def barriers(self) -> Iterator[Shape]:
        """Doors one by one, and walls joined into straight runs."""
        for kind in Barrier.WALL, *DOORS, Barrier.WINDOW:
            # Each line is kept under its far end, so that the next piece of a wall can extend it.
            lines: dict[tuple[Square, bool], tuple[Square, dict[str, str]]] = {}
            for between in self.board.barriers(kind):
                (_, above), (x, y) = between
                level, line = y != above, ((x, y), self._said_of(between))
                if kind is Barrier.WALL:
                    line = lines.pop(((x, y), level), line)
                lines[(x + level, y + (not level)), level] = line
            word = kind.word
            for (end, _), (start, said) in lines.items():
                yield Shape(word, "", word, "line", (start, end), said)

    def _said_of(self, door: Edge) -> dict[str, str]:
        flags = {"open": door in self.board.open_doors, "locked": door in self.locked}
        return {key: "true" for key, holds in flags.items() if holds}

    def _note_shapes(self) -> Iterator[Shape]:
        for name, text, at in self.notes:
            yield Shape("note", name, "note", "point", (at,), {"text": text})

    def as_map(self, path: Path, digest: str) -> TiledMap:
        """The map that importing it would give, but for its lighting, which the scenario says."""
        board, backdrop = self.board, self.backdrop
        shapes = *self.barriers(), *self._note_shapes(), *self.lights
        layers = [Layer("Ground", {}, board.terrain + 1), Layer("", {}, None, shapes)]
        facts = [TileFacts(), *(TileFacts({"terrain": kind.word}) for kind in Terrain)]
        art = Art(board.width, board.height, (_PLAIN_TILE,) * 2, [None], [])
        if backdrop:
            picture = Sprite(Tile(images.Bitmap(backdrop.size, backdrop.pixels)), 0, 0)
            art = Art(board.width, board.height, (backdrop.tile,) * 2, [None], [picture])
        said, guesses = self.properties, self.guesses
        if lighting := said.pop("lighting", None):
            guesses += (
                f'The map is drawn as {lighting}. To play it so, write lighting = "{lighting}".',
            )
        return TiledMap(path, digest, said, layers, facts, art, (), guesses, self.plan)


def owned_up(counts: Iterable[tuple[int, str, str]]) -> list[str]:
    """
    >>> owned_up([(2, "wall", "moved"), (0, "door", "left out")])
    ['2 walls: moved.']
    """
    return [f"{n:,} {thing}{'' if n == 1 else 's'}: {fate}." for n, thing, fate in counts if n]
