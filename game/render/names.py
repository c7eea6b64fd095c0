"""Name plates, and the badges that tell two units of a kind apart."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from pygame import Rect, Surface

from game.engine.unit import Unit
from game.render import shapes, theme
from game.render.text import BOLD, Font
from game.render.theme import Colour

LEAST_CELL = 26
"""In pixels. On smaller squares there are badges in place of plates."""
_GLYPH = 0.4
"""Of a token, the middle that no plate may touch."""
_WIDEST = 2.0
"""Of a plate, in squares."""
_NUMBER = re.compile(r"[0-9]+$|^[0-9]+")


class Named(NamedTuple):
    """A token, in pixels from the corner of A1."""

    name: str
    x: int
    y: int
    size: int
    mark: str = ""
    """What tells it from its like, for where no part of its name will fit."""


class Plate(NamedTuple):
    text: str
    box: Rect
    """From the middle of its token."""


def marks(units: Iterable[Unit]) -> Mapping[str, str]:
    """By name, for each unit whose token is just like a friend's."""
    return _marks(tuple((unit.name, (unit.side, unit.picture or unit.glyph)) for unit in units))


@lru_cache(maxsize=8)
def _marks(looks: tuple[tuple[str, tuple[str, str]], ...]) -> dict[str, str]:
    alike: dict[tuple[str, str], list[str]] = {}
    for name, look in looks:
        alike.setdefault(look, []).append(name)
    groups = (names for names in alike.values() if len(names) > 1)
    return {name: mark for names in groups for name, mark in tell_apart(names).items()}


def tell_apart(names: Sequence[str]) -> dict[str, str]:
    """A different short mark for each.

    >>> [*tell_apart(["Snag", "Nettle", "Sir Bors", "Orc 12"]).values()]
    ['Sn', 'N', 'SB', '12']
    >>> [*tell_apart(["Toluca 1", "Aldama 1", "Aldama 2", "Grin", "Grist"]).values()]
    ['T1', 'A1', 'A2', 'Gr', 'Gi']
    """
    numbers = {name: found[0][-3:] for name in names if (found := _NUMBER.search(name))}
    clash = len(set(numbers.values())) < len(numbers)
    firsts = {name: _initial(name) * clash + numbers[name] for name in numbers}
    firsts |= {name: _initial(name) for name in names if name not in numbers}
    counts = Counter(firsts.values())
    found_marks = {name: mark for name, mark in firsts.items() if counts[mark] == 1}
    taken = set(found_marks.values())
    for name in names:
        if name not in found_marks:
            later = [word[0] for word in name.split()[1:]] + list(filter(str.isalnum, name[1:]))
            tries = (_initial(name) + end for end in (*later, *map(str, range(1, len(names) + 1))))
            found_marks[name] = next(mark for mark in tries if mark not in taken)
            taken.add(found_marks[name])
    return {name: found_marks[name] for name in names}


def _initial(name: str) -> str:
    words = (word for word in name.split() if word[0].isalpha())
    return next(words, name)[0].upper()


@lru_cache(maxsize=512)
def badge(mark: str, colour: Colour, height: int) -> Surface:
    font = Font(round(height * 0.76), BOLD)
    picture = shapes.blank(max(height, font.width(mark) + height // 3), height, theme.NIGHT)
    ground = theme.mix(colour, theme.WHITE, 0.78)
    shapes.rounded(picture, picture.get_rect(), ground, height // 2, theme.NIGHT)
    font.draw(picture, mark, picture.get_rect().center, theme.NIGHT, "center")
    return picture


def shortenings(name: str) -> Iterator[str]:
    """From the whole name down. A number at its end is kept.

    >>> [*shortenings("Royal Lancers")][:4]
    ['Royal Lancers', 'R. Lancers', 'Royal', 'Roy.']
    >>> [*shortenings("Toluca 1")]
    ['Toluca 1', 'Tolu 1', 'Tol 1']
    """
    yield name
    words = name.split()
    number = f" {words.pop()}" if len(words) > 1 and words[-1].isdigit() else ""
    if len(words) > 1:
        if words[0][0].isalpha() and len(words[0]) > 3:
            yield f"{words[0][0]}. {words[-1]}{number}"
        # A short first word is mostly a title.
        words = words[-1:] if words[0].isalpha() and len(words[0]) <= 3 else words[:1]
        yield words[0] + number
    for letters in range(min(9, len(words[0]) - 2), 2, -1):
        yield words[0][:letters] + (number or ".")


def font_for(cell: float) -> Font:
    """There are few sizes, since each new one has all the names to draw."""
    return Font(10 if cell < 46 else 12 if cell < 64 else 15 if cell < 110 else 20, BOLD)


def foot(size: int) -> int:
    """From the middle of a token to the top of its plate. Its health bar stands on that line."""
    return size // 2 - 2


@lru_cache(maxsize=8)
def lay_out(tokens: tuple[Named, ...], cell: float, board: tuple[int, int]) -> dict[str, Plate]:
    """Each is under its token, on the rims, and clear of other plates and of every glyph."""
    font, plates = font_for(cell), dict[str, Plate]()
    glyphs = [
        Rect(0, 0, token.size * _GLYPH, token.size * _GLYPH).move_to(center=(token.x, token.y))
        for token in tokens
    ]
    taken: list[Rect] = []
    whole, height = Rect((0, 0), board), font.size + 2
    shared = Counter(text for token in tokens for text in set(shortenings(token.name)))
    for number, (name, x, y, size, mark) in enumerate(tokens):
        around = glyphs[number].inflate(size + cell, size + cell)
        others = [glyphs[other] for other in around.collidelistall(glyphs) if other != number]
        # A neighbour needs its share of the row.
        flanked = any(
            other.centery > y - size / 2 and abs(other.centerx - x) > size / 2 for other in others
        )
        widest = max(size + cell * 0.14, cell * (1 if flanked else _WIDEST))
        below = y + foot(size)
        # On the last row it goes above, or else over the feet.
        tops = (
            [below]
            if below + height <= whole.bottom
            else [y - foot(size) - height, whole.bottom - height]
        )
        texts = (*(text for text in shortenings(name) if text == name or shared[text] == 1), mark)
        for text, top in ((text, top) for text in texts if text for top in tops):
            box = Rect(0, top, font.width(text) + font.size // 3, height).move_to(centerx=x)
            box.x = box.clamp(whole).x
            if box.width <= widest and box.collidelist(others) < 0 and box.collidelist(taken) < 0:
                plates[name] = Plate(text, box.move(-x, -y))
                taken.append(box)
                break
    return plates


@lru_cache(maxsize=512)
def plate(text: str, size: tuple[int, int], font: Font, colour: Colour) -> Surface:
    ground = theme.mix(colour, theme.NIGHT, 0.68)
    picture = shapes.blank(*size, ground)
    shapes.rounded(picture, picture.get_rect(), ground, size[1] // 3)
    font.draw(picture, text, picture.get_rect().center, theme.WHITE, "center")
    return picture
