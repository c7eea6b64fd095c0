"""Numbers and words that rise from a token. A thick dark outline lets them be read on anything."""

from functools import lru_cache

import pygame
from pygame import Rect, Surface, Vector2

from game.render import shapes, theme
from game.render.text import BOLD, Font


def draw(
    surface: Surface,
    frame: Rect,
    text: str,
    centre: Vector2,
    size: int,
    colour: theme.Colour,
    scale: float = 1,
) -> None:
    """It is kept inside `frame`."""
    picture = _outlined(text, size, colour)
    if scale != 1:
        picture = pygame.transform.smoothscale_by(picture, scale)
    box = picture.get_rect(center=(round(centre.x), round(centre.y)))
    surface.blit(picture, box.clamp(frame))


@lru_cache(maxsize=128)
def _outlined(text: str, size: int, colour: theme.Colour) -> Surface:
    font, edge = Font(size, BOLD), max(2, round(size / 9))
    picture = shapes.blank(font.width(text) + 2 * edge + 4, font.height + edge, theme.NIGHT)
    middle = Vector2(picture.get_rect().center)
    for turn in range(0, 360, 20):
        x, y = middle + Vector2(edge, 0).rotate(turn)
        font.draw(picture, text, (round(x), round(y)), theme.NIGHT, "center")
    font.draw(picture, text, (middle.x, middle.y), colour, "center")
    return picture
