"""What the game draws over any map's art: slivers, webs and laid terrain."""

from collections.abc import Iterable
from functools import cache, lru_cache

import numpy as np
import pygame
from pygame import Surface, Vector2

from game.grid.board import Board
from game.grid.squares import COMPASS, Box, Square
from game.grid.terrain import Terrain
from game.render import pixels, shapes, theme, tileset
from game.render.barriers import MORTAR
from game.render.view import DETAILED, View


def draw_slivers(surface: Surface, view: View, board: Board, squares: Box) -> None:
    """Squares that a slanting wall cuts too small to stand on, which our tiles draw as floor."""
    for y, x in np.argwhere(board.ground(squares) == Terrain.SLIVER).tolist():
        box = view.rect(Box(squares.x + x, squares.y + y))
        shapes.wash(surface, box, MORTAR, 120)
        surface.blit(shapes.hatching(int(view.cell), MORTAR, 220, -1), box)


def draw_webs(surface: Surface, view: View, board: Board) -> None:
    """They come and go in play, so they are no part of the map's art."""
    if view.cell >= DETAILED:
        window = view.visible(board.box)
        for y, x in np.argwhere(board.ground(window) == Terrain.WEB).tolist():
            surface.blit(_web(int(view.cell)), view.rect(Box(window.x + x, window.y + y)))


def draw_laid(surface: Surface, view: View, laid: Iterable[tuple[Square, Terrain]]) -> None:
    """Terrain that play has laid over the map's, as when a wall is breached or conjured."""
    for at, terrain in dict(laid).items():
        box = view.rect(Box(*at))
        if terrain == Terrain.DIFFICULT and view.cell >= DETAILED:
            surface.blit(_rubble(int(view.cell)), box)
        elif terrain != Terrain.WEB:
            colour = theme.PLAN_COLOURS[terrain]
            shapes.wash(surface, box, colour, 225)
            if view.cell >= DETAILED and terrain not in (Terrain.OPEN, Terrain.ROAD):
                pale = theme.mix(colour, theme.WHITE, 0.3)
                surface.blit(shapes.hatching(int(view.cell), pale, 150, 1), box)


@lru_cache(maxsize=8)
def _rubble(size: int) -> Surface:
    return pygame.transform.smoothscale(_rubble_tile(), (size, size))


@cache
def _rubble_tile() -> Surface:
    sheet = pixels.load_sheet(tileset.SHEET, None)
    picture = Surface((tileset.TILE_PIXELS,) * 2)
    for family in "flagstones", "rubble":
        x, y, width, height = tileset.tile_rect(int(tileset.NUMBERS[family][0, 0]))
        tile = sheet.crop((x, y, x + width, y + height)).convert("RGBA")
        picture.blit(pygame.image.frombytes(tile.tobytes(), tile.size, "RGBA"))
    return picture


@lru_cache(maxsize=8)
def _web(size: int) -> Surface:
    big, ink = shapes.blank(size * 4, size * 4, theme.WHITE), (240, 240, 246, 210)
    middle, thick = Vector2(size * 2), max(3, size // 12)
    spokes = [Vector2(way) * size * 2 for way in COMPASS]
    for spoke in spokes:
        pygame.draw.line(big, ink, middle, middle + spoke, thick)
    for radius in 0.55, 1.1, 1.7:
        ring = [middle + spoke.normalize() * size * radius for spoke in spokes]
        pygame.draw.lines(big, ink, True, ring, thick)
    return pygame.transform.smoothscale(big, (size, size))
