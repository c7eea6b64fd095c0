"""The chance of getting to each square, before the dice are rolled."""

from collections.abc import Collection, Mapping
from functools import lru_cache

from pygame import Rect, Surface, Vector2

from game.grid.squares import Box, Edge, Square
from game.render import overlays, shapes, theme
from game.render.text import BOLD, Font
from game.render.view import View

_LIGHT = (226, 238, 255)
_GOOD_TAG, _POOR_TAG = (_LIGHT, (16, 40, 96)), ((30, 40, 64), _LIGHT)
_OVER = (150, 52, 34)
_LEGIBLE = 22
"""Pixels a square, below which the shading has to speak for itself."""
_UNROLLED = overlays.Style((24, 122, 70), 0.07, fill=((196, 244, 190), 70))
_CONTOURS = 0.9, 0.75, 0.5, 0.25, 0.1
_CONTOURS_NAMED = 12


def per_cent(chance: float) -> str:
    """Short enough for a square, and never 0 or 100 unless it is.

    >>> [per_cent(chance) for chance in (1 / 216, 1 / 6, 215 / 216, 1)]
    ['<1', '17', '>99', '100']
    """
    return "<1" if chance < 0.01 else ">99" if 0.99 < chance < 1 - 1e-9 else f"{chance * 100:.0f}"


def draw_odds(
    surface: Surface,
    view: View,
    odds: Mapping[Square, float],
    unrolled: Collection[Square],
    occupied: Collection[Square],
    side: theme.Colour = theme.REACH,
) -> None:
    """Paler is likelier, with contours, and green needs no roll."""
    frame = Rect(view.frame)
    rolled = {at: chance for at, chance in odds.items() if at not in unrolled}
    light = theme.mix(side, theme.WHITE, 0.86)
    for at, chance in rolled.items():
        if (box := view.rect(Box(*at))).colliderect(frame):
            shapes.wash(surface, box, light, 10 + 6 * round(chance * 10))
    if rolled:
        possible = overlays.Style(side, 0.04, dashes=3)
        overlays.region(surface, view, _with_holes(odds, occupied), possible)
    for least, edges in _contours(odds).items():
        width = max(2, round(view.cell * (0.1 if least == 0.5 else 0.05)))
        for start, end in map(view.ends, edges):
            line = Rect(start - Vector2(width // 2), end - start + Vector2(width))
            surface.fill(side, line.clip(surface.get_clip()))
    overlays.region(surface, view, _with_holes(unrolled, occupied), _UNROLLED)


def name_contours(
    surface: Surface,
    view: View,
    odds: Mapping[Square, float],
    occupied: Collection[Square],
    side: theme.Colour = theme.REACH,
) -> None:
    """Give each contour its chance. This comes after other overlays, which would cross it out."""
    taken = [view.rect(Box(*at)) for at in occupied]
    if view.cell >= _CONTOURS_NAMED:
        for least, edges in _contours(odds).items():
            _name_contour(surface, view, edges, f"{least:.0%}", side, taken)


def _contours(odds: Mapping[Square, float]) -> dict[float, list[Edge]]:
    """Where the chance falls through each value. Of two that run together, the likelier shows."""
    contours: dict[float, list[Edge]] = {}
    for x, y in sorted(odds):
        for beside in (x + 1, y), (x, y + 1):
            low, high = sorted((odds[x, y], odds.get(beside, odds[x, y])))
            crossed = [least for least in _CONTOURS if low < least - 1e-9 <= high]
            if crossed:
                contours.setdefault(max(crossed), []).append(((x, y), beside))
    return contours


def _name_contour(
    surface: Surface,
    view: View,
    edges: list[Edge],
    text: str,
    side: theme.Colour,
    taken: list[Rect],
) -> None:
    """Near its middle, and clear of tokens and other names."""
    font, places = _font(view), [Vector2.lerp(*view.ends(edge), 0.5) for edge in edges]
    middle = sum(places, Vector2()) / len(places)
    for centre in sorted(places, key=middle.distance_to):
        box = Rect(centre, (0, 0)).inflate(font.width(text) + font.size // 2, font.size + 3)
        if box.inflate(4, 4).collidelist(taken) < 0:
            taken.append(box)
            shapes.rounded(surface, box, theme.mix(side, theme.NIGHT, 0.35), box.height // 2)
            font.draw(surface, text, box.center, theme.WHITE, "center")
            return


def draw_chance(surface: Surface, view: View, at: Square, chance: float) -> Rect:
    """Just above the square that is pointed at."""
    font, text = Font(max(13, min(26, round(view.cell * 0.36))), BOLD), f"{per_cent(chance)}%"
    box = Rect(0, 0, font.width(text) + font.size, font.height + 2)
    box.midbottom = view.rect(Box(*at)).move(0, -2).midtop
    box.clamp_ip(surface.get_clip())
    shapes.rounded(surface, box, theme.NIGHT, box.height // 2, theme.GOLD)
    font.draw(surface, text, box.center, theme.GOLD, "center")
    return box


def draw_numbers(
    surface: Surface, view: View, odds: Mapping[Square, float], unrolled: Collection[Square]
) -> None:
    """The chance on every square, for a small picture that nobody can point at."""
    if view.cell < _LEGIBLE:
        return
    font = _font(view)
    for at in odds.keys() - unrolled:
        text, centre = per_cent(odds[at]), view.rect(Box(*at)).center
        ground, ink = _GOOD_TAG if odds[at] >= 0.5 - 1e-9 else _POOR_TAG
        shapes.stamp(
            surface, _tag(font.width(text) + font.size // 2, font.size + 3, ground), centre
        )
        font.draw(surface, text, centre, ink, "center")


def _font(view: View) -> Font:
    return Font(max(11, min(22, round(view.cell * 0.29))), BOLD)


def draw_stops(
    surface: Surface, view: View, stops: Mapping[Square, float], besides: Collection[Square]
) -> list[Rect]:
    """Where a move may be carried on to, past its route. Returns what it covered."""
    beyond = [at for at in stops if at not in besides]
    overlays.region(surface, view, set(beyond), overlays.Style(theme.RISK, 0.05, dashes=2))
    if view.cell >= _LEGIBLE:
        for at in beyond:
            text = f"{per_cent(stops[at])}%"
            overlays.label(
                surface, view._replace(cell=view.cell * 1.1), text, view.centre(at), _OVER
            )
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
        if sum(beside in squares for beside in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1))) > 1
    )
    return {*squares, *among}
