"""How far a noise carries: round corners freely, and poorly through shut doors and walls."""

import heapq
import math
from functools import lru_cache

from game.engine.state import State
from game.engine.unit import Unit
from game.grid.board import Barrier, Board
from game.grid.lengths import FOOT
from game.grid.sight import View
from game.grid.squares import WAYS, Square, edge_between
from game.grid.terrain import Terrain
from game.mechanics.arena import Arena

EARSHOT = 60 * FOOT
_DOOR, _WALL = 30 * FOOT, 50 * FOOT
"""What each that is in the way takes from the earshot."""
_MUFFLES = {Barrier.DOOR: _DOOR, Barrier.SECRET_DOOR: _DOOR, Barrier.WALL: _WALL}


def in_earshot(arena: Arena, state: State, listener: Unit, source: Unit) -> bool:
    """Whether a shout or a fight at the one carries to the other."""
    if listener.footprint.apart(source.footprint) > arena.paces(EARSHOT):
        return False
    if arena.view(state, listener, source) != View.BLOCKED:
        return True
    scenario = arena.scenario
    heard = _heard_from(scenario.board_in(state), listener.at, listener.span, scenario.square)
    return not heard.isdisjoint(source.footprint.squares())


@lru_cache(maxsize=512)
def _heard_from(board: Board, at: Square, span: int, square: int) -> frozenset[Square]:
    """The squares that are in earshot of a unit. A diagonal step counts as one."""
    far = {(at[0] + x, at[1] + y): 0 for x in range(span) for y in range(span)}
    queue = sorted((0, start) for start in far)
    while queue:
        gone, here = heapq.heappop(queue)
        if gone > far[here] or gone + square > EARSHOT:
            continue
        for dx, dy in WAYS:
            there = here[0] + dx, here[1] + dy
            if not board.box.holds(there) or far.get(there, math.inf) <= gone + square:
                continue
            total = gone + square + _muffling(board, here, there)
            if total <= EARSHOT and total < far.get(there, math.inf):
                far[there] = total
                heapq.heappush(queue, (total, there))
    return frozenset(far)


def _muffling(board: Board, here: Square, there: Square) -> int:
    if here[0] != there[0] and here[1] != there[1]:
        corners = (here[0], there[1]), (there[0], here[1])
        return min(_muffling(board, here, by) + _muffling(board, by, there) for by in corners)
    if board.terrain_at(there) is Terrain.WALL:
        return _WALL
    between = edge_between(here, there)
    return 0 if between in board.open_doors else _MUFFLES.get(board.barrier(between), 0)
