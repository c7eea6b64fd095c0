"""The pool of light that one lamp throws, finer than the grid, with the shadows of walls.

Shadows fall from the middle of the lamp's square, so at the middle of each square the picture
agrees with the rules.
"""

from collections.abc import Iterator
from functools import lru_cache

import numpy as np
import pygame
from pygame import Surface, Vector2

from game.grid.board import Board, Mask
from game.grid.light import Lamp
from game.grid.squares import Box
from game.grid.terrain import Terrain
from game.render.samples import FINE, Plane, blurred, sharp, smooth, spread

_ON_WALLS = 0.9
"""The share of the light beside it that the top of a wall gets."""
_SHARP = 2
"""Shadows are drawn this much larger and then reduced, for smooth edges."""


def reach(lamp: Lamp) -> Box:
    return lamp.box.grown(1)


@lru_cache(maxsize=128)
def strength(board: Board, lamp: Lamp) -> Plane:
    """Over `reach(lamp)`. It fades a little all the way, and steps down where bright light ends."""
    box, source = reach(lamp), lamp.space.box
    middle = Vector2(source.x - box.x, source.y - box.y) + Vector2(source.width / 2)
    xs = (np.arange(box.width * FINE, dtype=np.float32)[:, None] + 0.5) / FINE - middle.x
    ys = (np.arange(box.height * FINE, dtype=np.float32) + 0.5) / FINE - middle.y
    distance = np.hypot(xs, ys) - (source.width - 1) / 2
    bright, dim = lamp.bright + 0.5, lamp.dim + 0.5
    if lamp.bright and dim > bright:
        ease = min(0.45, (dim - bright) / 3)
        places = [0, bright - 2 * ease, bright + ease, dim - ease, dim + 0.5]
        curve = places, [1, 0.92, 0.58, 0.38, 0]
    elif lamp.bright:
        curve = [0, bright - 0.5, dim + 0.6], [1, 0.8, 0]
    else:
        curve = [0, dim - 0.5, dim + 0.5], [0.62, 0.36, 0]
    on_the_floor = np.interp(distance, *curve).astype(np.float32) * _unshadowed(board, box, middle)
    return _up_the_walls(on_the_floor, board.ground(box).T == Terrain.WALL)


def _up_the_walls(strength: Plane, solid: Mask) -> Plane:
    """Solid walls are in their own shadow, so they borrow the light of the floor beside them."""
    middles = strength[FINE // 2 :: FINE, FINE // 2 :: FINE] * ~solid
    borrowed = smooth(np.where(solid, spread(middles), middles)) * _ON_WALLS
    return np.maximum(strength, borrowed * blurred(sharp(solid)))


def _unshadowed(board: Board, box: Box, middle: Vector2) -> Plane:
    scale = FINE * _SHARP
    picture = Surface((box.width * scale, box.height * scale))
    picture.fill("white")
    for start, end in _faces(board, box):
        # With a point between them, the far side cannot cut across the pool.
        ways = [(point - middle).normalize() for point in (end, start) if point != middle]
        if len(ways) == 2 and (between := ways[0] + ways[1]):
            rays = ways[0], between.normalize(), ways[1]
            far = [middle + ray * 1.1 * box.width for ray in rays]
            pygame.draw.polygon(picture, "black", [point * scale for point in (start, end, *far)])
    small = pygame.transform.smoothscale(picture, (box.width * FINE, box.height * FINE))
    return blurred((pygame.surfarray.array_red(small) / 255).astype(np.float32))


def _faces(board: Board, box: Box) -> Iterator[tuple[Vector2, Vector2]]:
    """The straight runs of all that stops light, in squares from the corner of the box."""
    east, south = board.screened(box)
    solid = board.ground(box) == Terrain.WALL
    east[:, :-1] |= solid[:, :-1] != solid[:, 1:]
    south[:-1] |= solid[:-1] != solid[1:]
    for lines, upright in (east.T, True), (south, False):
        steps = np.diff(lines.astype(np.int8), axis=1, prepend=0, append=0)
        starts, ends = np.argwhere(steps > 0).tolist(), np.argwhere(steps < 0).tolist()
        for (line, first), (_, last) in zip(starts, ends, strict=True):
            start, end = Vector2(first, line + 1), Vector2(last, line + 1)
            yield (start.yx, end.yx) if upright else (start, end)
