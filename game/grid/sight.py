"""What can be seen and struck from where on level ground. `ruler` adds height."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from enum import IntEnum
from functools import lru_cache, reduce
from itertools import compress

import numpy as np

from game.grid import rays
from game.grid.board import Board, Bytes
from game.grid.geometry import Corners
from game.grid.squares import WAYS, Box, Square
from game.grid.steps import clear_ways, shifted
from game.grid.terrain import Terrain


class View(IntEnum):
    """How well a target shows, from best to worst."""

    CLEAR = 0
    CONCEALED = 1
    COVER = 2
    BLOCKED = rays.STOPPED


_VIEWS = tuple(View)
_BLOCK = 16
_FEW = 100
"""Up to this many lines are quicker to follow one by one than with numpy."""
VIEW_THROUGH = np.zeros(len(Terrain), np.uint8)
VIEW_THROUGH[Terrain.WOODS] = View.CONCEALED
VIEW_THROUGH[Terrain.OBSTACLE] = View.COVER
VIEW_THROUGH[Terrain.WALL] = View.BLOCKED


def _view_across(board: Board, window: Box) -> Bytes:
    """What each edge does to a line that crosses it, laid out like `Board.edges`."""
    views: Bytes = board.screened(window) * np.uint8(View.BLOCKED)
    if board.has_bars:
        views[board.barred(window)] = View.COVER
    return views


class Sight:
    """Lines from centre to centre of the squares in `window`."""

    def __init__(self, board: Board, window: Box) -> None:
        self._window = window
        self._crossing = _crossing_views(board, window).tobytes()

    def view(self, viewer: Box, target: Box) -> View:
        """The best view that any square of one footprint has of any square of the other."""
        if viewer[2:] == target[2:] == (1, 1):
            return _VIEWS[self._line(viewer[:2], target[:2])]
        return _VIEWS[min(self._line(a, b) for a in viewer.squares() for b in target.squares())]

    def _line(self, start: Square, end: Square) -> int:
        (left, top, width, height), crossing = self._window, self._crossing
        cell = (start[1] - top) * width + start[0] - left
        moves = _moves(end[0] - start[0], end[1] - start[1], width, height)
        return max([crossing[cell + move] for move in moves], default=0)


@lru_cache(maxsize=4096)
def _moves(dx: int, dy: int, width: int, height: int) -> tuple[int, ...]:
    """Where each move of a line is in `_crossing_views` laid flat, counting from its start."""
    cell, moves = 0, []
    for step_x, step_y in crossings(dx, dy):
        moves.append((step_y * 3 + step_x + 4) * width * height + cell)
        cell += step_y * width + step_x
    return tuple(moves)


@lru_cache(maxsize=65536)
def view(board: Board, viewer: Box, target: Box) -> View:
    both = viewer.joined(target)
    if max(both.width, both.height) > 4 * _BLOCK:
        return Sight(board, both).view(viewer, target)
    return _shared_sight(board, _whole_blocks(both, _BLOCK)).view(viewer, target)


_shared_sight = lru_cache(maxsize=64)(Sight)


@lru_cache(maxsize=16)
def walls_alone(board: Board) -> Board:
    """The board without the woods and obstacles that a line from a height may clear."""
    walls = np.where(board.terrain == Terrain.WALL, board.terrain, np.uint8(Terrain.OPEN))
    return replace(board, terrain=walls)


@lru_cache(maxsize=512)
def in_sight(board: Board, viewer: Box, radius: int) -> Mapping[Square, View]:
    """The view of each square within `radius` that is not hidden."""
    window = viewer.grown(radius).clipped(board.box)
    if window.area <= _FEW:
        views = ((at, view(board, viewer, Box(*at))) for at in window.squares())
        return {at: seen for at, seen in views if seen != View.BLOCKED}
    best = views_from(board, viewer, window)
    ys, xs = np.nonzero(best != View.BLOCKED)
    squares = zip((xs + window.x).tolist(), (ys + window.y).tolist(), strict=True)
    return dict(zip(squares, map(_VIEWS.__getitem__, best[ys, xs].tolist()), strict=True))


def views_from(board: Board, viewer: Box, window: Box) -> Bytes:
    """The `View` of each square of a window that the viewer is in, [y, x]."""
    blocks = _whole_blocks(window, 2 * _BLOCK)
    crossing = _shared_crossing(board, blocks)[:, :, *window.slices(blocks)]
    eyes = ((x - window.x, y - window.y) for x, y in viewer.clipped(window).squares())
    return reduce(np.minimum, (rays.worst_met(crossing, eye) for eye in eyes))


def _whole_blocks(box: Box, side: int) -> Box:
    """So that the lines of one fight share a few windows."""
    left, top, right, bottom = box.x - box.x % side, box.y - box.y % side, box.right, box.bottom
    return Box(left, top, right + -right % side - left, bottom + -bottom % side - top)


def _crossing_views(board: Board, window: Box) -> Bytes:
    """What each move of a line does to the view, [dy + 1, dx + 1, y, x]."""
    frame = window.grown(2)
    through = VIEW_THROUGH[board.ground(frame)]
    east, south = _view_across(board, frame)
    screens = {(1, 0): (east, 0, 0), (-1, 0): (east, -1, 0)}
    screens |= {(0, 1): (south, 0, 0), (0, -1): (south, 0, -1)}
    into = {
        way: np.maximum(shifted(through, way), shifted(edges, (dx, dy)))
        for way, (edges, dx, dy) in screens.items()
    }
    crossing = np.zeros((3, 3, window.height, window.width), np.uint8)
    for dx, dy in WAYS:
        legs = ((dx, 0), (0, dy)), ((0, dy), (dx, 0))
        if dx and dy:
            # Exactly through a corner: one open side is enough to see past.
            sides = [np.maximum(into[a][1:-1, 1:-1], shifted(into[b], a)) for a, b in legs]
            crossing[dy + 1, dx + 1] = np.minimum(*sides)
        else:
            crossing[dy + 1, dx + 1] = into[dx, dy][1:-1, 1:-1]
    return crossing


_shared_crossing = lru_cache(maxsize=32)(_crossing_views)


@lru_cache(maxsize=8192)
def within_reach(board: Board, striker: Box, reach: int, corners: Corners) -> frozenset[Square]:
    """The squares that a blow can land on, the striker's own included.

    A neighbour must be one that no wall or corner parts from the striker; anything farther
    must be in sight.
    """
    squares = set(striker.squares())
    for x, y in striker.squares():
        clear = _clear_in_block(board, x // _BLOCK, y // _BLOCK, corners)[y % _BLOCK][x % _BLOCK]
        squares.update((x + dx, y + dy) for dx, dy in compress(WAYS, clear))
    if reach > 1:
        near = striker.grown(1)
        squares.update(at for at in in_sight(board, striker, reach) if not near.holds(at))
    return frozenset(squares)


@lru_cache(maxsize=256)
def _clear_in_block(board: Board, x: int, y: int, corners: Corners) -> list[list[list[bool]]]:
    """`clear_ways` as lists, [y][x][way]. A block costs numpy no more than a square does."""
    clear = clear_ways(board, Box(x * _BLOCK, y * _BLOCK, _BLOCK, _BLOCK), 1, corners)
    return list(np.moveaxis(clear, 0, -1).tolist())


@lru_cache(maxsize=4096)
def straight_lines(start: Square, end: Square) -> Sequence[tuple[Square, ...]]:
    """The squares entered along a ruler's line: two versions if it ever runs between squares.

    >>> straight_lines((0, 0), (2, 1))
    [((1, 0), (2, 1)), ((1, 1), (2, 1))]
    """
    dx, dy = end[0] - start[0], end[1] - start[1]
    count = max(abs(dx), abs(dy))
    lines = (
        tuple(
            (
                start[0] + (2 * dx * step + count - down) // (2 * count),
                start[1] + (2 * dy * step + count - down) // (2 * count),
            )
            for step in range(1, count + 1)
        )
        for down in (1, 0)
    )
    return list(dict.fromkeys(lines))


def crossings(dx: int, dy: int) -> Iterator[Square]:
    """Each move from square to square that a line between two centres makes."""
    across, down = abs(dx), abs(dy)
    step_x, step_y = (dx > 0) - (dx < 0), (dy > 0) - (dy < 0)
    x = y = 0
    while x < across or y < down:
        # Which comes first: the next column's side, at (x + ½) / across, or the next row's?
        order = (2 * x + 1) * down - (2 * y + 1) * across
        x, y = x + (order <= 0), y + (order >= 0)
        yield step_x * (order <= 0), step_y * (order >= 0)
