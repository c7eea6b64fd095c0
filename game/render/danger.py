"""How danger, and an enemy's range, look on the board."""

from collections.abc import Mapping
from typing import NamedTuple

from pygame import Surface

from game.render import theme
from game.render.overlays import Patch, Style
from game.render.theme import Colour
from game.render.view import View

GRADES = {
    "mild": Style((176, 150, 20), 0.03, fill=((255, 232, 70), 60), pips=1),
    "serious": Style((190, 90, 0), 0.04, fill=((255, 128, 10), 100), pips=2),
    "deadly": Style((96, 0, 44), 0.05, fill=((150, 0, 70), 112), pips=3),
}
"""Each is darker than the last and has one more pip, so colour is never needed."""


def draw_grades(surface: Surface, view: View, graded: Mapping[str, Patch]) -> None:
    for word, patch in graded.items():
        patch.draw(surface, view, GRADES[word])


class Range(NamedTuple):
    """What one enemy could do on its next turn."""

    moves: Patch
    blows: Patch
    """Beyond its moves, as are `shots`."""
    shots: Patch


def range_styles(side: Colour) -> dict[str, Style]:
    """For each part of a `Range`."""
    dark = theme.mix(side, theme.BLACK, 0.25)
    return {
        "moves": Style(dark, 0.07, fill=(side, 95)),
        "strikes": Style(dark, 0.04, fill=(side, 36), hatch=(dark, 220, 1)),
        "shoots": Style(dark, 0.04, dashes=2, fill=(side, 22), sights=dark),
    }


def draw_range(surface: Surface, view: View, reach: Range, side: Colour) -> None:
    for patch, style in reversed(list(zip(reach, range_styles(side).values(), strict=True))):
        patch.draw(surface, view, style)
