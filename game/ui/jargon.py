"""Marks the words that the glossary explains, wherever they are written."""

from functools import lru_cache

from pygame import Rect, Surface

from game.engine.glossary import Glossary, Term
from game.render import shapes
from game.render.text import Font
from game.render.theme import Colour


def mark(
    surface: Surface, glossary: Glossary, text: str, box: Rect, font: Font, colour: Colour
) -> list[tuple[Term, Rect]]:
    """Put dots under each in a line that has been drawn in `box`. Returns where they are."""
    found = []
    for start, end, term in glossary.mentions(text):
        width = font.width(text[start:end])
        place = Rect(box.x + font.width(text[:end]) - width, box.y, width, box.height)
        surface.blit(_dots(width, colour), (place.x, place.centery + round(font.size * 0.56)))
        found.append((term, place))
    return found


@lru_cache(maxsize=256)
def _dots(width: int, colour: Colour) -> Surface:
    dots = shapes.blank(width, 1, colour)
    for x in range(0, width, 3):
        dots.set_at((x, 0), (*colour, 190))
    return dots
