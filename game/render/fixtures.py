"""What the game draws over any map's art: thin walls, doors, webs and laid terrain."""

from collections.abc import Collection, Iterable
from functools import lru_cache

import numpy as np
import pygame
from pygame import Rect, Surface, Vector2

from game.grid.board import Barrier, Board
from game.grid.squares import COMPASS, Box, Edge, Square
from game.grid.terrain import Terrain
from game.render import shapes, theme, tileset
from game.render.view import DETAILED, View

_STONE, _MORTAR = (104, 100, 102), (38, 35, 38)
_WOOD, _WOOD_EDGE = (196, 128, 58), (62, 36, 16)


def draw_slivers(surface: Surface, view: View, board: Board, squares: Box) -> None:
    """Squares that a slanting wall cuts too small to stand on, which our tiles draw as floor."""
    for y, x in np.argwhere(board.ground(squares) == Terrain.SLIVER).tolist():
        box = view.rect(Box(squares.x + x, squares.y + y))
        shapes.wash(surface, box, _MORTAR, 120)
        surface.blit(shapes.hatching(int(view.cell), _MORTAR, 220, -1), box)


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
    sheet = pygame.image.load(tileset.SHEET)
    picture = Surface((tileset.TILE_PIXELS,) * 2)
    for family in "flagstones", "rubble":
        picture.blit(sheet, (0, 0), tileset.tile_rect(int(tileset.NUMBERS[family][0, 0])))
    return pygame.transform.smoothscale(picture, (size, size))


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


def draw_barriers(surface: Surface, view: View, board: Board, open_doors: Collection[Edge]) -> None:
    """Thin walls and doors. They go over the overlays, since they explain their shapes."""
    if view.cell < DETAILED:
        return
    squares, thick = view.visible(board.box).grown(1), max(3, round(view.cell * 0.15))
    edge = max(1, thick // 5)
    walls = [_slab(*view.ends(wall), thick) for wall in board.barriers(Barrier.WALL, squares)]
    for colour, inset in (_MORTAR, 0), (_STONE, edge):
        for wall in walls:
            pygame.draw.rect(surface, colour, wall.inflate(-2 * inset, -2 * inset))
    for door in board.barriers(Barrier.DOOR, squares):
        hinge, latch = view.ends(door)
        if door in open_doors:
            tip = hinge + (latch - hinge).rotate(-72) * 0.62
            shapes.stroke(surface, hinge, tip, _WOOD_EDGE, thick)
            shapes.stroke(surface, hinge, hinge.lerp(tip, 0.95), _WOOD, thick - 2 * edge)
        else:
            leaf = _slab(hinge.lerp(latch, 0.12), hinge.lerp(latch, 0.88), thick + 2 * edge)
            knob = hinge.move_towards(latch, round(view.cell * 0.7))
            shapes.rounded(surface, leaf, _WOOD, edge, _WOOD_EDGE, edge)
            shapes.stamp(surface, shapes.badge(thick // 2, 0, _WOOD_EDGE), knob)
        for post in hinge, latch:
            shapes.rounded(
                surface, _slab(post, post, thick + 2 * edge), _STONE, edge, _MORTAR, edge
            )


def _slab(start: Vector2, end: Vector2, thick: int) -> Rect:
    return Rect(start - Vector2(thick // 2), end - start + Vector2(thick))
