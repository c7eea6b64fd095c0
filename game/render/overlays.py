"""Marks on the board. Each has an outline or a hatching of its own, so colour is never all."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping
from typing import NamedTuple

import numpy as np
import pygame
from pygame import Rect, Surface, Vector2

from game.engine.scenario import Fog, Scenario
from game.engine.state import State
from game.grid.board import Board
from game.grid.sight import View as Seen
from game.grid.squares import WAYS, Box, Square, column_name
from game.grid.terrain import Terrain
from game.render import shapes, theme
from game.render.scenery import PLAN_COLOURS
from game.render.text import BOLD, Font
from game.render.theme import Colour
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


NEAR = Style(theme.REACH, 0.06, fill=((214, 232, 255), 50))
FAR = Style(theme.REACH, 0.045, dashes=3, fill=((214, 232, 255), 20))
RUN_UP = Style(theme.GOLD, 0.06, dashes=5, fill=(theme.GOLD, 70))
THREAT = Style(theme.THREAT, 0.035, hatch=(theme.THREAT, 170, 1))
DANGER = Style(theme.DANGER, 0.04, dashes=2, fill=(theme.DANGER, 30), hatch=(theme.DANGER, 130, -1))
AREA = Style(theme.GOLD, 0.06, fill=((255, 140, 40), 110))
_UNKNOWN = (10, 11, 15)
_CONTESTED = theme.Livery((150, 108, 14), 0)
CURSOR = Style(theme.WHITE, 0.045, fill=(theme.WHITE, 30))


def region(surface: Surface, view: View, squares: Collection[Square], style: Style) -> None:
    """Fill and outline a set of squares."""
    frame = Rect(view.frame)
    window = Box.around(view.square(frame.topleft), view.square(frame.bottomright))
    shown = [(at, view.rect(Box(*at))) for at in squares if window.holds(at)]
    for _, box in shown:
        if style.fill:
            shapes.wash(surface, box, *style.fill)
        if style.hatch and view.cell >= DETAILED:
            surface.blit(shapes.hatching(int(view.cell), *style.hatch), box)
    if style.line is None or view.cell < 4:
        return
    width = max(1 + (view.cell >= 24), round(view.cell * style.weight))
    for (x, y), box in shown:
        for dx, dy in WAYS[:4]:
            if (x + dx, y + dy) not in squares:
                _side(surface, box, (dx, dy), style.line, width, style.dashes)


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
            look = theme.livery(objective.side, state.sides) if wanted[area] == 1 else _CONTESTED
            seen = area.clipped(view.visible(scenario.board.box).grown(1))
            if view.cell >= DETAILED:
                for line, weight in (look.colour, 0.11), (look.light, 0.05):
                    region(surface, view, set(seen.squares()), Style(line, weight, dashes=1))
            shapes.wash(surface, view.rect(area), theme.GOLD, 34)
            label(surface, view, objective.goal.upper(), view.rect(area).midtop, look.colour)


def sight(surface: Surface, view: View, board: Board, views: Mapping[Square, Seen]) -> None:
    """Darken what cannot be seen, and name cover and concealment."""
    if view.cell < DETAILED:
        return
    hidden = {at for at in view.visible(board.box).squares() if at not in views}
    region(surface, view, hidden, Style(theme.NIGHT, 0.03, fill=(theme.NIGHT, 165)))
    for kind, slant in (Seen.COVER, 1), (Seen.CONCEALED, -1):
        squares = {at for at, seen in views.items() if seen == kind}
        region(
            surface,
            view,
            squares,
            Style(None, fill=(theme.NIGHT, 50), hatch=(theme.NIGHT, 200, slant)),
        )


def fog(surface: Surface, view: View, board: Board, known: Fog) -> None:
    """Black out the unknown, and dim what is only on the party's map."""
    window = view.visible(board.box)
    shade = np.full((window.width, window.height), 255, np.uint8)
    for squares, alpha in (known.mapped, 125), (known.visible, 0):
        for x, y in filter(window.holds, squares):
            shade[x - window.x, y - window.y] = alpha
    veil = shapes.blank(window.width, window.height, _UNKNOWN)
    pygame.surfarray.pixels_alpha(veil)[:] = shade
    box = view.rect(window)
    surface.blit(pygame.transform.scale(veil, box.size), box)


def terrain(surface: Surface, view: View, board: Board, price: Callable[[Terrain], str]) -> None:
    """The ground as the engine reads it, with the price of all that is not plain going."""
    if view.cell < DETAILED:
        return
    window = view.visible(board.box)
    ground = board.ground(window)
    for kind in map(Terrain, np.unique(ground).tolist()):
        squares = {(window.x + x, window.y + y) for y, x in np.argwhere(ground == kind).tolist()}
        text = price(kind)
        region(
            surface,
            view,
            squares,
            Style(theme.NIGHT if text else None, 0.03, fill=(PLAN_COLOURS[kind], 170)),
        )
        for at in squares if text and view.cell >= 22 else ():
            label(surface, view, text, view.centre(at), theme.NIGHT)


def label(
    surface: Surface, view: View, text: str, centre: Vector2 | Square, ground: Colour
) -> None:
    font = Font(max(10, min(26, round(view.cell * 0.24))), BOLD)
    box = Rect(0, 0, font.width(text) + font.size * 0.8, font.height)
    box.center = round(centre[0]), round(centre[1])
    # On the map's edge it would be cut in half.
    if (clip := surface.get_clip()).inflate(2, 2).collidepoint(box.center):
        box.clamp_ip(clip)
    shapes.rounded(surface, box, ground, font.size // 2)
    font.draw(surface, text, box.center, theme.INK, "center")


def rulers(surface: Surface, view: View, board: Box, font: Font, lit: Square | None = None) -> None:
    """Column letters above the board and row numbers beside it, thinned out to fit."""
    shown, squares = view.shown(board), view.visible(board)
    every = 1 + int(font.width("M" * len(column_name(squares.right))) * 1.2 / view.cell)
    for x in range(squares.x - squares.x % every, squares.right, every):
        middle = view.centre((x, 0)).x
        if shown.left <= middle <= shown.right:
            colour = theme.GOLD if lit and lit[0] == x else theme.SOFT
            font.draw(
                surface, column_name(x), (middle, shown.top - font.size / 3), colour, "midbottom"
            )
    every = 1 + int(font.height / view.cell)
    for y in range(squares.y - squares.y % every, squares.bottom, every):
        middle = view.centre((0, y)).y
        if shown.top <= middle <= shown.bottom:
            colour = theme.GOLD if lit and lit[1] == y else theme.SOFT
            font.draw(
                surface, str(y + 1), (shown.left - font.size * 0.7, middle), colour, "midright"
            )
