"""Marks on the board. Each has an outline or a hatching of its own, so colour is never all."""

import math
from collections import Counter, deque
from collections.abc import Callable, Collection, Generator, Mapping
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pygame
from pygame import Rect, Surface, Vector2

from game.engine.scenario import Scenario
from game.engine.state import State
from game.grid.board import Board, Mask
from game.grid.prices import Ints
from game.grid.sight import View as Seen
from game.grid.squares import WAYS, Box, Square, column_name
from game.grid.steps import shifted
from game.grid.terrain import Terrain
from game.render import liveries, shapes, theme
from game.render.text import BOLD, Blits, Font
from game.render.theme import PLAN_COLOURS, Colour
from game.render.view import DETAILED, View


class Style(NamedTuple):
    line: Colour | None = None
    weight: float = 0.05
    """The outline's width, in squares."""
    dashes: int = 0
    """Dashes along a square's side; 0 is unbroken."""
    fill: tuple[Colour, int] | None = None
    hatch: tuple[Colour, int, int] | None = None
    """Colour, opacity and slant."""
    pips: int = 0
    """Dots along the top of each square."""
    sights: Colour | None = None
    """A small cross in the middle of each."""


RUN_UP = Style(theme.GOLD, 0.06, dashes=5, fill=(theme.GOLD, 70))
AREA = Style(theme.GOLD, 0.06, fill=((255, 140, 40), 110))
_HIDDEN = Style(theme.NIGHT, 0.03, fill=(theme.NIGHT, 165))
_PIP = (74, 44, 8)
_CONTESTED = theme.Livery((150, 108, 14), 0)
CURSOR = Style(theme.WHITE, 0.045, fill=(theme.WHITE, 30))


def near(side: Colour, *, dark: bool = False) -> Style:
    """One move's reach, in the colour of the side that moves. In the dark it must not seem lit."""
    if dark:
        return Style(theme.mix(side, theme.WHITE, 0.25), 0.055, fill=(side, 14))
    return Style(side, 0.07, fill=(theme.mix(side, theme.WHITE, 0.82), 50))


def far(side: Colour, *, dark: bool = False) -> Style:
    if dark:
        return Style(theme.mix(side, theme.WHITE, 0.25), 0.04, dashes=3)
    return Style(side, 0.05, dashes=3, fill=(theme.mix(side, theme.WHITE, 0.82), 20))


def threat(side: Colour, slant: int) -> Style:
    return Style(side, 0.035, hatch=(side, 170, slant))


class Patch:
    """A set of squares, laid out once to be drawn many times."""

    def __init__(self, squares: Collection[Square]) -> None:
        self._window = Box.around(*squares).grown(1) if squares else Box(0, 0, 0, 0)
        self._inside = _mask(self._window, squares)

    def draw(self, surface: Surface, view: View, style: Style) -> None:
        _paint(surface, view, self._window, self._inside, style)

    def over(self, window: Box) -> Mask:
        inside = np.zeros((window.height, window.width), bool)
        inside[self._window.slices(window)] = self._inside[window.slices(self._window)]
        return inside


def region(surface: Surface, view: View, squares: Collection[Square], style: Style) -> None:
    """Fill and outline a set of squares."""
    left, top, width, height = _in_frame(view).grown(2)
    right, bottom = left + width, top + height
    framed = [(x, y) for x, y in squares if left <= x < right and top <= y < bottom]
    if framed:
        Patch(framed).draw(surface, view, style)


def _in_frame(view: View) -> Box:
    frame = Rect(view.frame)
    return Box.around(view.square(frame.topleft), view.square(frame.bottomright))


def _mask(window: Box, squares: Collection[Square]) -> Mask:
    inside = np.zeros((window.height, window.width), bool)
    left, top, width, height = window
    cells = [
        (y - top) * width + x - left
        for x, y in squares
        if 0 <= x - left < width and 0 <= y - top < height
    ]
    inside.ravel()[cells] = True
    return inside


def _paint(
    surface: Surface, view: View, window: Box, inside: Mask, style: Style, text: str = ""
) -> None:
    """`inside` covers `window`, whose outermost squares are there only as neighbours."""
    # An outline reaches a little way into the frame from a square beyond it.
    framed = _in_frame(view).grown(1).clipped(window.grown(-1))
    if not framed.area:
        return
    around = inside[framed.grown(1).slices(window)]
    ys, xs = around[1:-1, 1:-1].nonzero()
    if not xs.size:
        return
    cell = view.cell
    lefts = np.rint(view.origin[0] + np.arange(framed.x, framed.right + 1) * cell).astype(int)
    tops = np.rint(view.origin[1] + np.arange(framed.y, framed.bottom + 1) * cell).astype(int)
    if style.fill and cell < DETAILED:
        veil = shapes.blank(framed.width, framed.height, style.fill[0])
        pygame.surfarray.pixels_alpha(veil)[xs, ys] = style.fill[1]
        box = view.rect(framed)
        surface.blit(pygame.transform.scale(veil, box.size), box)
    elif cell >= DETAILED and (style.fill or style.hatch):
        _fill(surface, int(cell), style, around[1:-1, 1:-1], lefts, tops)
    if style.line and cell >= 4:
        open_sides = sum(~shifted(around, way)[ys, xs] << bit for bit, way in enumerate(WAYS[:4]))
        width = max(1 + (cell >= 24), round(cell * style.weight))
        outlines = _outlines(math.ceil(cell), style.line, width, style.dashes)
        border, overhang = np.flatnonzero(open_sides), width // 2
        places = (lefts[xs[border]] - overhang).tolist(), (tops[ys[border]] - overhang).tolist()
        pictures = map(outlines.__getitem__, np.take(open_sides, border).tolist())
        surface.fblits(zip(pictures, zip(*places, strict=True), strict=True))
    if text:
        tag = _tag(_label_font(view), text, theme.NIGHT)
        x, y = tag.get_rect(center=(round(cell / 2),) * 2).topleft
        _repeat(surface, tag, lefts[xs] + x, tops[ys] + y)


def _fill(surface: Surface, cell: int, style: Style, inside: Mask, lefts: Ints, tops: Ints) -> None:
    """A run of squares at a time, since a small blit costs nearly as much as a long one."""
    edges = np.zeros((inside.shape[0], inside.shape[1] + 1), bool)
    edges[:, :-1] = inside
    edges[:, 1:] ^= inside
    ys, xs = edges.nonzero()
    runs = _runs(cell, style)
    pictures = map(runs.__getitem__, (xs[1::2] - xs[::2]).tolist())
    places = zip(lefts[xs[::2]].tolist(), tops[ys[::2]].tolist(), strict=True)
    surface.fblits(zip(pictures, places, strict=True))


class _Runs(dict[int, Surface]):
    """Rows of one swatch, by their lengths in squares."""

    def __init__(self, cell: int, style: Style) -> None:
        self._cell, self._row = cell, swatch(cell, style)

    def __missing__(self, length: int) -> Surface:
        while (row := self._row).width < length * self._cell:
            self._row = shapes.blank(2 * row.width, row.height)
            self._row.fblits([(row, (0, 0)), (row, (row.width, 0))], pygame.BLEND_RGBA_MAX)
        self[length] = row.subsurface(0, 0, length * self._cell, self._cell)
        return self[length]


_runs = lru_cache(maxsize=24)(_Runs)


def _repeat(surface: Surface, picture: Surface, xs: Ints, ys: Ints) -> None:
    surface.fblits([(picture, at) for at in zip(xs.tolist(), ys.tolist(), strict=True)])


@lru_cache(maxsize=64)
def swatch(cell: int, style: Style) -> Surface:
    """One square's fill, hatching and marks."""
    picture = shapes.blank(cell, cell)
    if style.fill:
        picture.fill((*style.fill[0], style.fill[1]))
    if style.hatch:
        picture.blit(shapes.hatching(cell, *style.hatch))
    pip = max(4, round(cell / 8))
    for number in range(style.pips if cell >= 16 else 0):
        centre = pip + number * (pip + 1), pip
        shapes.stamp(picture, shapes.badge(pip, 0, theme.WHITE if style.pips > 2 else _PIP), centre)
    if style.sights and cell >= 8:
        arm, width = max(2, cell // 9), max(1, cell // 22)
        for size in (2 * arm + width, width), (width, 2 * arm + width):
            picture.fill(style.sights, Rect((0, 0), size).move_to(center=(cell // 2, cell // 2)))
    return picture


@lru_cache(maxsize=24)
def _outlines(cell: int, colour: Colour, width: int, dashes: int) -> list[Surface]:
    """One square's outline for each set of open sides, which are bits for `WAYS`."""
    box, pictures = Rect(width // 2, width // 2, cell, cell), []
    for sides in range(16):
        pictures.append(shapes.blank(cell + width, cell + width))
        for bit, way in enumerate(WAYS[:4]):
            if sides >> bit & 1:
                _side(pictures[-1], box, way, colour, width, dashes)
    return pictures


def _side(
    surface: Surface, box: Rect, way: Square, colour: Colour, width: int, dashes: int
) -> None:
    start = Vector2(box.right if way[0] > 0 else box.x, box.bottom if way[1] > 0 else box.y)
    along = Vector2(0, box.height) if way[0] else Vector2(box.width, 0)
    pieces = [((n + 0.28) / dashes, (n + 0.72) / dashes) for n in range(dashes)] or [(0, 1)]
    for first, last in pieces:
        corner = start + along * first - Vector2(width // 2)
        pygame.draw.rect(surface, colour, (corner, along * (last - first) + Vector2(width)))


def objectives(surface: Surface, view: View, scenario: Scenario, state: State) -> None:
    """Ground that more than one side is after is marked in no side's colour."""
    wanted = Counter(area for objective in scenario.objectives for area in objective.areas)
    for objective in scenario.objectives:
        for area in objective.areas:
            look = liveries.worn_by(objective.side, scenario, state)
            look = look if wanted[area] == 1 else _CONTESTED
            seen = area.clipped(view.visible(scenario.board.box).grown(2))
            if view.cell >= DETAILED and seen.area:
                inside = np.pad(np.ones((seen.height, seen.width), bool), 1)
                for line, weight in (look.colour, 0.11), (look.light, 0.05):
                    _paint(surface, view, seen.grown(1), inside, Style(line, weight, dashes=1))
            shapes.wash(surface, view.rect(area), theme.GOLD, 34)
            text = f"{objective.goal} {objective.ground if objective.name else ''}".strip()
            text = text.upper()[:32]
            label(surface, view, text, _clear_place(view, scenario, state, area, text), look.colour)


def _clear_place(view: View, scenario: Scenario, state: State, area: Box, text: str) -> Square:
    """For a label: beside the ground or on it, wherever it is under the fewest tokens."""
    font, ground, near = _label_font(view), view.rect(area), area.grown(3)
    tag = Rect(0, 0, font.width(text) + font.size, font.height)
    shown = (unit for unit in state.standing() if near.holds(unit.at) and not unit.is_unmet)
    # Each has its name below it.
    bodies = [view.rect(unit.footprint) for unit in shown]
    bodies = [body.union(body.move(0, font.height // 2)) for body in bodies]
    gap, cell = font.height // 4, round(view.cell)
    places = (
        tag.move_to(midbottom=(ground.centerx, ground.top - gap)),
        tag.move_to(midtop=(ground.centerx, ground.bottom + gap)),
        tag.move_to(midbottom=(ground.centerx, ground.top - gap - cell)),
        tag.move_to(midtop=(ground.centerx, ground.bottom + gap + cell)),
        tag.move_to(center=ground.center),
    )
    inside = (place.clamp(view.rect(scenario.board.box)) for place in places)
    return min(inside, key=lambda place: len(place.collidelistall(bodies))).center


def by_view(views: Mapping[Square, Seen]) -> dict[Seen, Patch]:
    """The squares that are in sight, sorted for `sight`."""
    kinds = Seen.CLEAR, Seen.CONCEALED, Seen.COVER
    return {kind: Patch([at for at, seen in views.items() if seen == kind]) for kind in kinds}


def sight(surface: Surface, view: View, board: Board, seen: Mapping[Seen, Patch]) -> None:
    """Darken what cannot be seen, and name cover and concealment."""
    if view.cell < DETAILED:
        return
    window = view.visible(board.box).grown(2)
    hidden = ~np.logical_or.reduce([patch.over(window) for patch in seen.values()])
    _paint(surface, view, window, hidden, _HIDDEN)
    for kind, slant in (Seen.COVER, 1), (Seen.CONCEALED, -1):
        screened = Style(None, fill=(theme.NIGHT, 50), hatch=(theme.NIGHT, 200, slant))
        seen[kind].draw(surface, view, screened)


def terrain(surface: Surface, view: View, board: Board, price: Callable[[Terrain], str]) -> None:
    """The ground as the engine reads it, with the price of all that is not plain going."""
    deque(terrain_in_steps(surface, view, board, price), maxlen=0)


def terrain_in_steps(
    surface: Surface, view: View, board: Board, price: Callable[[Terrain], str]
) -> Generator[None, None, None]:
    if view.cell < DETAILED:
        return
    window = view.visible(board.box).grown(2)
    ground = board.ground(window)
    for kind in map(Terrain, np.flatnonzero(np.bincount(ground[1:-1, 1:-1].ravel())).tolist()):
        yield
        text = price(kind)
        style = Style(theme.NIGHT if text else None, 0.03, fill=(PLAN_COLOURS[kind], 170))
        _paint(surface, view, window, ground == kind, style, text if view.cell >= 22 else "")


def label(
    surface: Surface, view: View, text: str, centre: Vector2 | Square, ground: Colour
) -> None:
    tag = _tag(_label_font(view), text, ground)
    box = tag.get_rect(center=(round(centre[0]), round(centre[1])))
    # On the map's edge it would be cut in half.
    if (clip := surface.get_clip()).inflate(2, 2).collidepoint(box.center):
        box.clamp_ip(clip)
    surface.blit(tag, box)


def _label_font(view: View) -> Font:
    return Font(max(10, min(26, round(view.cell * 0.24))), BOLD)


@lru_cache(maxsize=256)
def _tag(font: Font, text: str, ground: Colour) -> Surface:
    tag = shapes.blank(int(font.width(text) + font.size * 0.8), font.height, ground)
    shapes.rounded(tag, tag.get_rect(), ground, font.size // 2)
    font.draw(tag, text, tag.get_rect().center, theme.INK, "center")
    return tag


def rulers(surface: Surface, view: View, board: Box, font: Font, lit: Square | None = None) -> None:
    """Column letters above the board and row numbers beside it, thinned out to fit."""
    surface.fblits(_rulers(view, board, font, lit))


@lru_cache(maxsize=1)
def _rulers(view: View, board: Box, font: Font, lit: Square | None) -> Blits:
    shown, squares, blits = view.shown(board), view.visible(board), Blits()
    every = 1 + int(font.width("M" * len(column_name(squares.right))) * 1.2 / view.cell)
    for x in range(squares.x - squares.x % every, squares.right, every):
        at = view.centre((x, 0)).x, shown.top - font.size / 3
        if shown.left <= at[0] <= shown.right:
            colour = theme.GOLD if lit and lit[0] == x else theme.SOFT
            blits += font.placed(column_name(x), at, colour, "midbottom")[1]
    every = 1 + int(font.height / view.cell)
    for y in range(squares.y - squares.y % every, squares.bottom, every):
        at = shown.left - font.size * 0.7, view.centre((0, y)).y
        if shown.top <= at[1] <= shown.bottom:
            colour = theme.GOLD if lit and lit[1] == y else theme.SOFT
            blits += font.placed(str(y + 1), at, colour, "midright")[1]
    return blits
