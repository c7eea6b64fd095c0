"""Type. Words are drawn large and reduced, which keeps their spacing even at any size."""

import math
import re
from contextlib import suppress
from functools import cache, lru_cache
from itertools import accumulate, pairwise
from typing import NamedTuple

import fontpkg_cinzel
import fontpkg_inter
import pygame
from PIL import Image, ImageDraw, ImageFont

from game.render.theme import INK, Colour

_FINE = 3
_LONGEST = 1200
_MEASURED_AT = 16
_PLAIN = re.compile(r"[A-Za-z0-9.,:;%()'+/-]{,24}")
REGULAR, BOLD = 430, 640
# The packages are pinned. Asking `fontpkg` for these would read every installed one's metadata.
_TEXT = fontpkg_inter.ROOT / "files" / "Inter[opsz,wght].ttf"
_DISPLAY = fontpkg_cinzel.ROOT / "files" / "Cinzel[wght].ttf"

Blits = list[tuple[pygame.Surface, tuple[int, int]]]


class Font(NamedTuple):
    size: int
    weight: int = REGULAR
    display: bool = False
    """The lettering of titles."""

    @property
    def height(self) -> int:
        """From one line to the next."""
        return round(self.size * 1.38)

    def width(self, text: str) -> int:
        return _width(self, text)

    def fit(self, text: str, width: float) -> str:
        """The text, cut short if it must be."""
        return text if _width(self, text) <= width else _shortened(self, text, width)

    def wrap(self, text: str, width: float) -> tuple[str, ...]:
        return _wrap(self, text, width)

    def draw(
        self,
        surface: pygame.Surface,
        text: str,
        at: tuple[float, float],
        colour: Colour = INK,
        anchor: str = "topleft",
    ) -> pygame.Rect:
        """Draw one line with its `anchor`, a `Rect` attribute, at `at`."""
        box, blits = self.placed(text, at, colour, anchor)
        surface.fblits(blits)
        return box

    def placed(
        self, text: str, at: tuple[float, float], colour: Colour, anchor: str
    ) -> tuple[pygame.Rect, Blits]:
        """What `draw` would cover, and its pictures."""
        size, pieces = _line(self, text, colour)
        box = pygame.Rect((0, 0), size)
        setattr(box, anchor, at)
        return box, [(picture, (box.x + x, box.y + y)) for picture, x, y in pieces]

    @property
    def _space(self) -> float:
        return _advance(self, " ") * (1.25 if self.display else 1.08)


@cache
def _face(size: int, weight: int, display: bool, one_letter: bool) -> ImageFont.FreeTypeFont:
    # Shaping takes ten times as long as drawing, and one letter needs none.
    layout = ImageFont.Layout.BASIC if one_letter else None
    face = ImageFont.truetype(_DISPLAY if display else _TEXT, size * _FINE, layout_engine=layout)
    face.set_variation_by_axes([weight] if display else [14, weight])
    return face


@cache
def _far_eastern(size: int) -> ImageFont.FreeTypeFont | None:
    """Our own faces have no Chinese, Japanese or Korean, but the system may."""
    for name in "NotoSansCJK-Regular.ttc", "PingFang.ttc", "Hiragino Sans GB.ttc", "msyh.ttc":
        with suppress(OSError):
            return ImageFont.truetype(name, size * _FINE)
    return None


def _face_for(font: Font, word: str, *, one_letter: bool = False) -> ImageFont.FreeTypeFont:
    if any("\u2e80" <= letter < "\ufe00" for letter in word) and (wide := _far_eastern(font.size)):
        return wide
    # The display face has only Latin letters.
    latin = all(letter < "\u0180" or letter in "…’" for letter in word)
    return _face(font.size, font.weight, font.display and latin, one_letter)


@lru_cache(maxsize=20_000)
def _advance(font: Font, word: str) -> float:
    if _is_plain(word):
        return _letter_places(font, word)[-1] + _advance(font, word[-1])
    if len(word) == 1 and font.size != _MEASURED_AT:
        return _advance(font._replace(size=_MEASURED_AT), word) * font.size / _MEASURED_AT
    return _face_for(font, word).getlength(word) / _FINE


def _is_plain(word: str) -> bool:
    """Most frames bring new words. These are set from kept letters, which is far quicker."""
    return len(word) > 1 and bool(_PLAIN.fullmatch(word))


def _letter_places(font: Font, word: str) -> list[float]:
    gaps = (
        _advance(font, first) + font.size * _kerning(font.weight, font.display, first + second)
        for first, second in pairwise(word)
    )
    return [*accumulate(gaps, initial=0.0)]


@cache
def _kerning(weight: int, display: bool, pair: str) -> float:
    """As a share of the size."""
    if not pair[0].isalpha():
        return 0
    font = Font(_MEASURED_AT, weight, display)
    together = _face_for(font, pair).getlength(pair) / _FINE
    return (together - sum(_advance(font, letter) for letter in pair)) / _MEASURED_AT


@lru_cache(maxsize=4096)
def _width(font: Font, text: str) -> int:
    words = text.split(" ")
    return math.ceil(sum(_advance(font, word) for word in words) + font._space * (len(words) - 1))


@lru_cache(maxsize=1024)
def _shortened(font: Font, text: str, width: float) -> str:
    text = text[: int(width)]
    while text and _width(font, text.rstrip() + "…") > width:
        text = text[:-1]
    return text.rstrip() + "…"


@lru_cache(maxsize=512)
def _line(
    font: Font, text: str, colour: Colour
) -> tuple[tuple[int, int], list[tuple[pygame.Surface, int, int]]]:
    """Its size, and its pictures with where each goes: one, unless the line is very long."""
    words, along = [], 0.0
    for word in text.split(" "):
        if word:
            words.append((_word(font, word, colour), round(along) - font.size // 4, 0))
        along += _advance(font, word) + font._space
    size, margin = (_width(font, text), font.height), font.size // 4
    if size[0] > _LONGEST:
        return size, words
    line = pygame.Surface((size[0] + 2 * margin + 2, size[1]), pygame.SRCALPHA)
    for picture, x, _ in words:
        line.blit(picture, (x + margin, 0), None, pygame.BLEND_RGBA_MAX)
    inked = line.get_bounding_rect()
    return size, [(line.subsurface(inked), inked.x - margin, inked.y)]


@lru_cache(maxsize=4096)
def _word(font: Font, word: str, colour: Colour) -> pygame.Surface:
    ink = _ink(font, word).reduce(_FINE)
    picture, size = Image.new("RGBA", ink.size, colour), ink.size
    picture.putalpha(ink)
    # In any other order of bytes than the window's, a blit takes several times as long.
    return pygame.image.frombytes(picture.tobytes("raw", "BGRA"), size, "BGRA")


def _ink(font: Font, word: str) -> Image.Image:
    margin = font.size // 4
    width = math.ceil(_advance(font, word)) + 2 * margin
    ink = Image.new("L", (width * _FINE, font.height * _FINE))
    if _is_plain(word):
        for letter, along in zip(word, _letter_places(font, word), strict=True):
            ink.paste(255, (round(along * _FINE), 0), _letter(font, letter))
    else:
        baseline = round(font.height / 2 + font.size * 0.36) * _FINE
        face = _face_for(font, word, one_letter=len(word) == 1)
        ImageDraw.Draw(ink).text((margin * _FINE, baseline), word, 255, face, "ls")
    return ink


_letter = lru_cache(maxsize=4096)(_ink)


@lru_cache(maxsize=4096)
def _wrap(font: Font, text: str, width: float) -> tuple[str, ...]:
    lines: list[str] = []
    for word in text.split():
        if lines and font.width(f"{lines[-1]} {word}") <= width:
            lines[-1] += f" {word}"
            continue
        # A word longer than the line, such as a path, is broken wherever it must be.
        while font.width(word) > width and len(word) > 1:
            kept = max(1, len(font.fit(word, width)) - 1)
            lines.append(word[:kept])
            word = word[kept:]
        lines.append(word)
    return tuple(lines)
