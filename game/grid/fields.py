"""Fields of view as whole arrays, cropped to what is in sight."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.grid import relief
from game.grid.board import Board, Mask
from game.grid.geometry import Geometry
from game.grid.ruler import Ruler, Space
from game.grid.sight import View, views_from
from game.grid.squares import Box, Square
from game.grid.terrain import Terrain

_TRIED = 12, 24, 40
"""Most views end within one of these distances, and then nothing farther need be looked at."""


class Field(NamedTuple):
    box: Box
    """All that is in sight, and one square more for the walls."""
    in_line: Mask


@lru_cache(maxsize=2048)
def field_of_view(ruler: Ruler, viewer: Space, radius: int) -> Field:
    """The squares on which someone would be in the viewer's line of sight, whatever the light."""
    board = ruler.board
    for reach in *(near for near in _TRIED if near < radius), radius:
        window = viewer.box.grown(reach + 1).clipped(board.box)
        in_line = views_from(board, viewer.box, window) != View.BLOCKED
        in_line[viewer.box.slices(window)] = True
        ys, xs = np.flatnonzero(in_line.any(1)), np.flatnonzero(in_line.any(0))
        left, top = window.x + int(xs[0]), window.y + int(ys[0])
        found = Box(left, top, int(xs[-1] - xs[0]) + 1, int(ys[-1] - ys[0]) + 1)
        if found.clipped(viewer.box.grown(reach)) == found:
            break
    box = found.grown(1).clipped(window)
    in_line = in_line[box.slices(window)].copy()
    if ruler.floor is not None or viewer.base:
        in_line &= _over_the_ground(ruler, viewer, box)
    return Field(box, in_line)


def _over_the_ground(ruler: Ruler, viewer: Space, box: Box) -> Mask:
    eyes = _floor(ruler, viewer, box) + Space(Box(0, 0)).eyes
    starts = viewer.box.clipped(box).squares()
    views = [relief.views_over(ruler.board, box, start, viewer.eyes, eyes) for start in starts]
    return np.asarray(np.minimum.reduce(views) != View.BLOCKED)


def _floor(ruler: Ruler, viewer: Space, box: Box) -> NDArray[np.int64]:
    """A gap shows by its brink, however deep it is."""
    if ruler.floor is None:
        return np.zeros((box.height, box.width), np.int64)
    floor = ruler.floor[box.slices(ruler.board.box)].astype(np.int64)
    floor[ruler.board.ground(box) == Terrain.GAP] = viewer.base
    return floor


def distances(ruler: Ruler, viewer: Space, box: Box) -> NDArray[np.float64]:
    """`Ruler.distance` to one that stands on each square of a box."""
    own = viewer.box
    xs, ys = np.arange(box.x, box.right), np.arange(box.y, box.bottom)[:, None]
    across, down = abs(xs - xs.clip(own.x, own.right - 1)), abs(ys - ys.clip(own.y, own.bottom - 1))
    size = 1 << int(max(across.max(), down.max())).bit_length()
    away: NDArray[np.float64] = _ranges(ruler.geometry, size)[down, across]
    if ruler.floor is not None or viewer.base:
        floor = _floor(ruler, viewer, box)
        for feet in np.unique(floor).tolist():
            if rise := ruler.rise(viewer, Space(Box(0, 0), feet)):
                level, index = np.unique(away[floor == feet], return_inverse=True)
                slanted = [ruler.geometry.slant(flat, rise) for flat in level.tolist()]
                away[floor == feet] = np.array(slanted)[index]
    return away


@lru_cache(maxsize=32)
def _ranges(geometry: Geometry, size: int) -> NDArray[np.float64]:
    diagonals = np.array(
        [geometry.distance(Box(0, 0), Box(far, far)) for far in range(size)], float
    )
    xs, ys = np.arange(size), np.arange(size)[:, None]
    return np.asarray(diagonals[np.minimum(xs, ys)] + abs(xs - ys))


def with_walls(board: Board, box: Box, seen: Mask) -> Mask:
    """With each solid wall that is beside one of these squares."""
    padded = np.zeros((box.height + 2, box.width + 2), bool)
    padded[1:-1, 1:-1] = seen
    rows = padded[:-2] | padded[1:-1] | padded[2:]
    around = rows[:, :-2] | rows[:, 1:-1] | rows[:, 2:]
    return np.where(board.ground(box) == Terrain.WALL, around, seen)


def crossed(filled: Mask, start: Square) -> Mask:
    """The squares to which each of `sight.straight_lines` from `start` enters a filled one."""
    height, width = filled.shape
    dx, dy = np.arange(width) - start[0], np.arange(height)[:, None] - start[1]
    count = np.maximum(np.maximum(abs(dx), abs(dy)), 1)
    met = np.zeros((2, height, width), bool)
    ys, xs = np.nonzero(filled)
    # A line's nth square is n squares away, so only the zone's own distances matter.
    for far in np.unique(np.maximum(abs(xs - start[0]), abs(ys - start[1]))).tolist():
        step = np.minimum(far, count)
        for down in 0, 1:
            x = start[0] + (2 * dx * step + count - down) // (2 * count)
            y = start[1] + (2 * dy * step + count - down) // (2 * count)
            met[down] |= filled[y, x]
    return np.asarray(met[0] & met[1])
