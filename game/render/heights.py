"""How high the ground is, over any map's art: shading, contours, cliffs and figures."""

import numpy as np
import pygame
from pygame import Rect, Surface, Vector2

from game.grid.board import Board, Levels
from game.grid.squares import Box
from game.render import shapes, theme
from game.render.text import BOLD, Font
from game.render.view import View

EARTH = (84, 58, 30)
_HIGH, _LOW = (255, 246, 214), (8, 12, 40)
_LIP = (226, 214, 184)
_FIGURES_APART = 8
"""Each level has one figure in every block of this many squares a side."""
_LEGIBLE = 16
"""Pixels a square."""


def signed(feet: int) -> str:
    return f"{feet:+}".replace("-", "−")


def shade(surface: Surface, view: View, board: Board, squares: Box) -> None:
    """Higher is paler, and below level 0 is darker."""
    if board.level is None or not squares.area:
        return
    feet = board.level[squares.slices(board.box)].T.astype(float)
    # It rises steeply at first, so that a 5-ft step shows on a map that also has a mountain.
    strength = 135 * np.abs(feet) / (np.abs(feet) + 16)
    veil = shapes.blank(squares.width, squares.height)
    pygame.surfarray.pixels3d(veil)[:] = np.where(feet[..., None] > 0, _HIGH, _LOW)
    pygame.surfarray.pixels_alpha(veil)[:] = strength * np.where(feet > 0, 1, 1.4)
    box = view.rect(squares)
    surface.blit(pygame.transform.scale(veil, box.size), box)


def draw_heights(surface: Surface, view: View, board: Board, squares: Box) -> None:
    if board.level is None:
        return
    shade(surface, view, board, squares)
    _draw_edges(surface, view, board, board.level, squares.grown(1).clipped(board.box))
    if view.cell >= _LEGIBLE:
        _draw_figures(surface, view, board.box, board.level, squares)


def _draw_edges(surface: Surface, view: View, board: Board, level: Levels, window: Box) -> None:
    """A contour where the level changes. A sheer drop has a bright lip and a deeper shadow."""
    feet, sheer = level[window.slices(board.box)], board.shut(window) & ~board.walled(window)
    for south in 0, 1:
        rises = np.diff(feet.astype(int), axis=1 - south)
        for y, x in np.argwhere(rises).tolist():
            near = window.x + x, window.y + y
            start, end = view.ends((near, (near[0] + 1 - south, near[1] + south)))
            down = Vector2(1 - south, south) * (-1 if rises[y, x] > 0 else 1)
            for depth in (0.3, 0.2, 0.1) if sheer[south, y, x] else (0.14,):
                foot = Rect(start, end - start + down * view.cell * depth)
                foot.normalize()
                shapes.wash(surface, foot, theme.BLACK, 46)
            ink, weight = (_LIP, 16) if sheer[south, y, x] else (EARTH, 24)
            shapes.stroke(surface, start, end, ink, max(2, view.cell / weight))


def _draw_figures(surface: Surface, view: View, board: Box, level: Levels, squares: Box) -> None:
    """The same whichever squares are asked for, so that chunks agree."""
    font, apart = Font(max(9, min(20, round(view.cell * 0.26))), BOLD), _FIGURES_APART
    near = squares.grown(2).clipped(board)
    for top in range(near.y - near.y % apart, near.bottom, apart):
        for left in range(near.x - near.x % apart, near.right, apart):
            block = level[top : top + apart, left : left + apart]
            for feet in np.unique(block[block != 0]).tolist():
                places = np.argwhere(block == feet)
                y, x = places[np.abs(places - places.mean(axis=0)).sum(axis=1).argmin()].tolist()
                text = signed(feet) + (" ft" if view.cell >= 36 else "")
                tag = Rect(0, 0, font.width(text) + font.size // 2, font.size + 3)
                tag.topleft = view.rect(Box(left + x, top + y)).move(2, 2).topleft
                shapes.rounded(surface, tag, EARTH, font.size // 3)
                font.draw(surface, text, tag.center, _HIGH, "center")
