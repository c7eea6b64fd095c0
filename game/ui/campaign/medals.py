"""Draws a medal."""

from functools import lru_cache

import pygame
from pygame import Surface, Vector2

from game.render import shapes, theme
from game.ui.canvas import Canvas

_FINE = 4
_RIBBON = 48, 110, 200


def draw_medal(canvas: Canvas, centre: tuple[float, float], size: float, *, won: bool) -> None:
    shapes.stamp(canvas.surface, _medal(canvas.px(size), won), centre)


@lru_cache(maxsize=32)
def _medal(size: int, won: bool) -> Surface:
    side = size * _FINE
    metal = theme.GOLD if won else theme.HOVER
    large, middle = shapes.blank(side, side, metal), Vector2(0.5, 0.63) * side
    for way in -1, 1:
        corners = (0.38, 0), (0.1, 0), (-0.14, 0.45), (0.14, 0.45)
        ribbon = [((0.5 + way * x) * side, y * side) for x, y in corners]
        cloth = theme.mix(_RIBBON if won else theme.HOVER, theme.BLACK, 0.12 + 0.12 * way)
        pygame.draw.polygon(large, cloth, ribbon)
    pygame.draw.circle(large, metal, middle, 0.36 * side)
    star = [
        middle + Vector2(0, -side * (0.11 if n % 2 else 0.27)).rotate(36 * n) for n in range(10)
    ]
    pygame.draw.polygon(large, theme.mix(metal, theme.BLACK, 0.42), star)
    return pygame.transform.smoothscale(large, (size, size))
