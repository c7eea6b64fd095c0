"""What the shape of the ground does to a line of sight.

The line runs from one pair of eyes to another. A square on the way hides the far end if its
ground is higher than the line is over its centre. An obstacle or woods count only where the line
is low enough to meet them. Thin walls and doors are left to `sight`.
"""

import math

import numpy as np
from numpy.typing import NDArray

from game.grid.board import Board, Bytes
from game.grid.sight import VIEW_THROUGH, View, crossings
from game.grid.squares import Box, Square
from game.grid.terrain import Terrain

Feet = NDArray[np.int64]

_STANDS = np.zeros(len(Terrain))
"""How many feet above its ground each kind of terrain reaches."""
_STANDS[[Terrain.OBSTACLE, Terrain.WOODS, Terrain.WALL]] = 10, 30, math.inf
_STANDS_LIST, _VIEW_LIST = _STANDS.tolist(), VIEW_THROUGH.tolist()


def view_over(board: Board, start: Square, start_eyes: int, end: Square, end_eyes: int) -> View:
    """Along one line. Eyes are in feet, like the board's levels."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    length = dx * dx + dy * dy

    def met(x: int, y: int) -> int:
        at = start[0] + x, start[1] + y
        # Heights are multiplied by `length`, so that ties are exact and the same both ways.
        line = start_eyes * length + (end_eyes - start_eyes) * (x * dx + y * dy)
        ground, terrain = board.level_at(at), board.terrain_at(at)
        if at != end and ground * length > line:
            return View.BLOCKED
        low = line <= (ground + _STANDS_LIST[terrain]) * length
        return int(_VIEW_LIST[terrain]) if low else View.CLEAR

    worst = x = y = 0
    for step_x, step_y in crossings(dx, dy):
        if step_x and step_y:
            worst = max(worst, min(met(x + step_x, y), met(x, y + step_y)))
        x, y = x + step_x, y + step_y
        worst = max(worst, met(x, y))
        if worst == View.BLOCKED:
            break
    return View(worst)


def views_over(board: Board, window: Box, start: Square, start_eyes: int, eyes: Feet) -> Bytes:
    """`view_over` to every square of `window`, [y, x], where `eyes` gives the far ends."""
    width, terrain = window.width, board.ground(window).ravel()
    ground = board.levels(window).ravel().astype(np.int64)
    stands, through = _STANDS[terrain], VIEW_THROUGH[terrain]
    left, top = start[0] - window.x, start[1] - window.y
    ends, worst = np.arange(window.area), np.zeros(window.area, np.uint8)

    def met(end: Feet, dx: Feet, dy: Feet, x: Feet, y: Feet) -> Bytes:
        cell, length = (top + y) * width + left + x, dx * dx + dy * dy
        line = start_eyes * length + (eyes.ravel()[end] - start_eyes) * (x * dx + y * dy)
        hidden = (cell != end) & (ground[cell] * length > line)
        low = line <= (ground[cell] + stands[cell]) * length
        return np.where(hidden, np.uint8(View.BLOCKED), through[cell] * low)

    # Each column is a line that is still going: its end, its direction, and how far it has got.
    lines = np.stack([ends, ends % width - left, ends // width - top, ends * 0, ends * 0])
    while True:
        end, dx, dy, x, y = lines
        lines = lines[:, ((x != dx) | (y != dy)) & (worst[end] != View.BLOCKED)]
        if not lines.size:
            return worst.reshape(window.height, width)
        end, dx, dy, x, y = lines
        order = (2 * abs(x) + 1) * abs(dy) - (2 * abs(y) + 1) * abs(dx)
        to_x, to_y = x + np.sign(dx) * (order <= 0), y + np.sign(dy) * (order >= 0)
        sides = np.minimum(met(end, dx, dy, to_x, y), met(end, dx, dy, x, to_y))
        found = np.maximum(met(end, dx, dy, to_x, to_y), sides * (order == 0))
        worst[end] = np.maximum(worst[end], found)
        lines[3], lines[4] = to_x, to_y
