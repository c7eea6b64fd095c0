"""What a unit's token shows: one of our glyphs, or a user's picture."""

from collections.abc import Mapping
from functools import cache, lru_cache
from os.path import relpath
from pathlib import Path
from typing import Any, NamedTuple

from PIL import Image, ImageOps

from game.bundled import ASSETS
from game.engine.scenario import Body
from game.errors import BadInput, choose, quoted, within
from game.formats import images
from game.formats.names import beside
from game.formats.outputs import note_input
from game.tables import key_of

KEY = "token"
GLYPHS = ASSETS / "glyphs"
_PIXELS = 512
_PLAIN = "person"
_OF_TYPE = {
    "aberration": "tentacles",
    "beast": "paw",
    "celestial": "wings",
    "construct": "cog",
    "dragon": "dragon",
    "elemental": "flame",
    "fey": "butterfly",
    "fiend": "horns",
    "giant": "club",
    "humanoid": _PLAIN,
    "monstrosity": "claws",
    "ooze": "ooze",
    "plant": "leaf",
    "undead": "skull",
}
CREATURE_TYPES = tuple(_OF_TYPE)
_OF_CLASS = {
    "barbarian": "axe",
    "bard": "lyre",
    "cleric": "holy",
    "druid": "antlers",
    "fighter": "sword",
    "monk": "fist",
    "paladin": "shield",
    "ranger": "bow",
    "rogue": "dagger",
    "sorcerer": "bolt",
    "warlock": "tome",
    "wizard": "staff",
}


class Token(NamedTuple):
    glyph: str
    picture: str | None = None
    """The whole path of a file to show instead, for as long as it can be read."""
    tiny: bool = False


@cache
def glyph_names() -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in GLYPHS.iterdir()))


def read_token(value: object, file: Path) -> str | Path:
    """A glyph's name or a picture's path, from what is written in `file`."""
    with within(KEY):
        if not isinstance(value, str):
            raise BadInput('name a picture, as in token = "ada.png".').about(KEY)
        if _is_a_file(value):
            return beside(file, value).absolute()
        return choose("glyph", value, glyph_names())


def rebased(table: Mapping[str, Any], file: Path, other: Path) -> Mapping[str, Any]:
    """A unit's or a kind's table from `file`, as the file `other` must write it."""
    for word, value in table.items():
        if key_of(word) == KEY and isinstance(value, str) and _is_a_file(value):
            picture = beside(file, value).absolute()
            try:
                name = Path(relpath(picture, other.parent)).as_posix()
            except ValueError:  # On another drive.
                name = picture.as_posix()
            return {**table, word: name}
    return table


def token_of(kind: str, chosen: str | Path, body: Body) -> Token:
    """`chosen` is what its file asks for, if anything. A picture that will not do is refused."""
    tiny = getattr(body.sheet, "size", "") == "tiny"
    if isinstance(chosen, str):
        return Token(chosen or _usual_glyph(kind, body), None, tiny)
    with within(KEY):
        portrait(chosen)
    return Token(_usual_glyph(kind, body), str(chosen), tiny)


def portrait(path: Path) -> Image.Image:
    """The square of the picture that a token shows. Raises `BadInput`."""
    note_input(path)
    try:
        facts = path.stat()
    except (OSError, ValueError):
        raise BadInput(
            f"there is no picture {quoted(path.name)} in {path.parent}. "
            "Put it there, or change the name."
        ).about(path.name) from None
    return _portrait(path, (facts.st_mtime_ns, facts.st_size))


@lru_cache(maxsize=64)
def _portrait(path: Path, stamp: tuple[int, int]) -> Image.Image:
    whole = ImageOps.exif_transpose(images.pixels_of(path))
    side = min(_PIXELS, *whole.size)
    # In a tall picture, the face is near the top.
    return ImageOps.fit(whole, (side, side), centering=(0.5, 0.15))


def hero_class(kind: str) -> str | None:
    """The class of a kind such as "paladin 9"."""
    name, _, level = kind.rpartition(" ")
    return name if level.isdecimal() and name in _OF_CLASS else None


def _is_a_file(name: str) -> bool:
    return "." in name


def _usual_glyph(kind: str, body: Body) -> str:
    """A hero shows its class, and a creature with no telling weapon shows its type."""
    if calling := hero_class(kind):
        return _OF_CLASS[calling]
    if body.glyph != _PLAIN:
        return body.glyph
    return _OF_TYPE.get(getattr(body.sheet, "type", ""), _PLAIN)
