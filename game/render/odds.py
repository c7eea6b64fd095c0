"""The chance of getting to each square, before the dice are rolled."""

from collections.abc import Collection, Mapping
from functools import lru_cache

from pygame import Rect, Surface

from game.grid.squares import Box, Square
from game.render import overlays, shapes, theme
from game.render.text import BOLD, Font
from game.render.view import View

_LIGHT = (226, 238, 255)
_GOOD_TAG, _POOR_TAG = (_LIGHT, (16, 40, 96)), ((30, 40, 64), _LIGHT)
_OVER = (150, 52, 34)
_LEGIBLE = 22
"""Pixels a square, below which the shading has to speak for itself."""
_UNROLLED = overlays.Style((24, 122, 70), 0.07, fill=((196, 244, 190), 70))
_LIKELY = overlays.Style(theme.REACH, 0.06)
_POSSIBLE = overlays.Style(theme.REACH, 0.04, dashes=3)


def per_cent(chance: float) -> str:
    """Short enough for a square, and never 0 or 100 unless it is.

    >>> [per_cent(it) for it in (1 / 216, 1 / 6, 215 / 216, 1)]
    ['<1', '17', '>99', '100']
    """
    return "<1" if chance < 0.01 else ">99" if 0.99 < chance < 1 - 1e-9 else f"{chance * 100:.0f}"


def draw_odds(
    surface: Surface,
    view: View,
    odds: Mapping[Square, float],
    unrolled: Collection[Square],
    occupied: Collection[Square],
) -> None:
    """Paler is likelier. The solid line bounds an even chance, and green needs no roll."""
    frame, rolled = Rect(view.frame), {at: it for at, it in odds.items() if at not in unrolled}
    boxes = {at: box for at in rolled if (box := view.rect(Box(*at))).colliderect(frame)}
    for at, box in boxes.items():
        shapes.wash(surface, box, _LIGHT, 10 + 6 * round(rolled[at] * 10))
    likely = {at for at, chance in odds.items() if chance >= 0.5 - 1e-9}
    if rolled:
        overlays.region(surface, view, _with_holes(odds, occupied), _POSSIBLE)
        overlays.region(surface, view, _with_holes(likely, occupied), _LIKELY)
    overlays.region(surface, view, _with_holes(unrolled, occupied), _UNROLLED)
    font = Font(max(10, min(22, round(view.cell * 0.27))), BOLD)
    for at, box in boxes.items() if view.cell >= _LEGIBLE else ():
        text, (ground, ink) = per_cent(rolled[at]), _GOOD_TAG if at in likely else _POOR_TAG
        shapes.stamp(
            surface, _tag(font.width(text) + font.size // 2, font.size + 3, ground), box.center
        )
        font.draw(surface, text, box.center, ink, "center")


def draw_stops(
    surface: Surface, view: View, stops: Mapping[Square, float], besides: Collection[Square]
) -> list[Rect]:
    """Where a move may be carried on to, past its route. Returns what it covered."""
    beyond = [at for at in stops if at not in besides]
    overlays.region(surface, view, set(beyond), overlays.Style(theme.RISK, 0.05, dashes=2))
    for at in beyond if view.cell >= _LEGIBLE else ():
        text = f"{per_cent(stops[at])}%"
        overlays.label(surface, view._replace(cell=view.cell * 1.1), text, view.centre(at), _OVER)
    return [view.rect(Box(*at)) for at in beyond]


@lru_cache(maxsize=64)
def _tag(width: int, height: int, colour: theme.Colour) -> Surface:
    """What a number is written on, so that it reads over sand and sea alike."""
    tag = shapes.blank(width, height, colour)
    shapes.rounded(tag, tag.get_rect(), colour, height // 2)
    tag.set_alpha(150)
    return tag


def _with_holes(squares: Collection[Square], occupied: Collection[Square]) -> set[Square]:
    """With the tokens that stand among them, so that no outline goes round each."""
    among = (
        (x, y)
        for x, y in occupied
        if sum(it in squares for it in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1))) > 1
    )
    return {*squares, *among}
