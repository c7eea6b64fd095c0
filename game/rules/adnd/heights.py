"""How high things stand, and what that does to sight and striking range.

Creatures stand on the bottom of a gap, and float at the surface of water.
"""

from dataclasses import replace
from functools import lru_cache

from game.grid.board import Board, Levels
from game.grid.geometry import Geometry
from game.grid.lengths import FOOT
from game.grid.ruler import Ruler, Space
from game.grid.sight import View, within_reach
from game.grid.squares import Box, Square, footprint
from game.grid.terrain import Terrain

STRIKING_RANGE = 10 * FOOT
BED = -40_000
"""An elevation below any water's bed, for asking about one who walks the bottom."""
_GAP_FEET, _WATER_FEET = 20, 10
"""Their depths, where the map gives none."""


@lru_cache(maxsize=64)
def floors(board: Board) -> Levels | None:
    gap, water = board.terrain == Terrain.GAP, board.terrain == Terrain.WATER
    if board.level is None and not gap.any():
        return None
    level = board.levels(board.box)
    level[gap & (level == 0)] = -_GAP_FEET
    level[water & (level < 0)] = 0
    return level


@lru_cache(maxsize=64)
def _drained(board: Board) -> Board:
    """The board with the true level of every gap and bed. Water's level below 0 is its bed's."""
    level = board.levels(board.box)
    level[(board.terrain == Terrain.GAP) & (level == 0)] = -_GAP_FEET
    level[(board.terrain == Terrain.WATER) & (level >= 0)] -= _WATER_FEET
    return replace(board, level=level)


def bed(ruler: Ruler, box: Box) -> int:
    """The lowest level at which a footprint has room."""
    return int(_drained(ruler.board).levels(box).max())


def touches(board: Board, box: Box, terrain: Terrain) -> bool:
    if box.area == 1:
        return board.box.holds(box[:2]) and board.terrain_at(box[:2]) == terrain
    return bool((board.ground(box) == terrain).any())


def space_at(ruler: Ruler, box: Box, elevation: int | None) -> Space:
    """The space of one that keeps to `elevation` as far as the ground or the bed allows."""
    if elevation is None:
        return ruler.on_ground(box)
    return Space(box, max(elevation, bed(ruler, box)))


def view(ruler: Ruler, viewer: Space, target: Space) -> View:
    level_at = ruler.board.level_at
    if any(space.base < level_at(space.box[:2]) for space in (viewer, target)):
        return _looking_into_depths(ruler).view(viewer, target)
    return ruler.view(viewer, target)


@lru_cache(maxsize=64)
def _looking_into_depths(ruler: Ruler) -> Ruler:
    return replace(ruler, board=_drained(ruler.board))


def in_striking_range(ruler: Ruler, reach: int, one: Space, other: Space) -> bool:
    if one.box.apart(other.box) > reach:
        return False
    around = _on_the_flat(ruler.board.flat, ruler.geometry, reach, one.box, 1)
    return not around.isdisjoint(other.box.squares()) and _height_allows(ruler, reach, one, other)


@lru_cache(maxsize=8192)
def ring(
    ruler: Ruler, reach: int, enemy: Space, span: int, elevation: int | None
) -> frozenset[Square]:
    """Where a unit of this span and elevation would be within striking range of `enemy`."""
    board = ruler.board
    around = _on_the_flat(board.flat, ruler.geometry, reach, enemy.box, span)
    if ruler.floor is None and not enemy.base and elevation is None:
        return around
    return frozenset(
        at
        for at in filter(board.box.holds, around)
        if _height_allows(ruler, reach, enemy, space_at(ruler, footprint(at, span), elevation))
    )


def _height_allows(ruler: Ruler, reach: int, one: Space, other: Space) -> bool:
    if ruler.floor is None and one.base == other.base:
        return True
    low, high = (one, other) if one.base < other.base else (other, one)
    if (high.base - low.base) * FOOT - (low.box.width - 1) * ruler.square > STRIKING_RANGE:
        return False
    if ruler.apart(one, other) <= 1:
        return True
    return ruler.distance(one, other) <= reach and view(ruler, one, other) != View.BLOCKED


@lru_cache(maxsize=8192)
def _on_the_flat(
    board: Board, geometry: Geometry, reach: int, body: Box, span: int
) -> frozenset[Square]:
    """A neighbour is always in range; anything farther is measured with the ruler."""
    boxes = (Box(*at) for at in within_reach(board, body, reach, geometry.corners))
    near = (box for box in boxes if body.apart(box) <= 1 or geometry.distance(body, box) <= reach)
    return frozenset(at for box in near for at in box.touched_by(span).squares())
