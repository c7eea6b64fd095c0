"""The way that a patrolling or a fleeing unit means to go, over as many turns as it takes."""

import math
from functools import lru_cache

from game.engine.state import State
from game.engine.unit import Unit
from game.grid import search
from game.grid.board import Board
from game.grid.squares import Box, Square, footprint
from game.grid.steps import Mover
from game.grid.terrain import SOLID, Going, Terrain, price_list
from game.mechanics.arena import Arena
from game.mechanics.doors import easily_opened

_SHUNNED = 3
"""How many squares farther it would go, for a way out that is one square farther from an enemy."""
_SAFE = 6
"""Squares from an enemy, beyond which one way out is as good as another."""


def is_way_out(arena: Arena, body: Box) -> bool:
    board, exits = arena.scenario.board, arena.scenario.habits.exits
    if exits:
        return any(not body.apart(area) for area in exits)
    return not (
        body.x > 0 and body.y > 0 and body.right < board.width and body.bottom < board.height
    )


def way_out(arena: Arena, state: State, unit: Unit) -> Square | None:
    """The best that it can get to, with no enemy that it knows of in the way."""
    enemies = [enemy.footprint for enemy in state.enemies(unit)]
    costs = distances(arena, state, unit, unit.at, shuns=True).costs()

    def toil(at: Square) -> float:
        clear = min((footprint(at, unit.span).apart(body) for body in enemies), default=_SAFE)
        return costs[at] - min(clear, _SAFE) / _SHUNNED

    ways = (at for at in costs if is_way_out(arena, footprint(at, unit.span)))
    return min(ways, key=toil, default=None)


def distances(arena: Arena, state: State, unit: Unit, goal: Square, *, shuns: bool) -> search.Reach:
    """To the goal from everywhere, through any door that it could push open."""
    scenario = arena.scenario
    board, rules = scenario.board_in(state), scenario.rules
    doors = frozenset((*state.open_doors, *easily_opened(board, state, unit.side, board.box)))
    flies = bool(scenario.system.profile(scenario, unit).speeds.get("fly"))
    prices = {
        kind: Going(1 if flies else cost)
        for kind in Terrain
        if kind not in SOLID and (cost := 1 if flies else rules.entry_cost(unit, kind))
        if cost < math.inf
    }
    blocked = tuple(enemy.footprint for enemy in state.enemies(unit)) if shuns else ()
    mover = Mover(arena.geometry, unit.span, price_list(prices), blocked)
    return _flood(_with_doors(board, doors, flat=flies), mover, goal)


@lru_cache(maxsize=16)
def _with_doors(board: Board, doors: frozenset[tuple[Square, Square]], *, flat: bool) -> Board:
    return (board.flat if flat else board).with_open(doors)


@lru_cache(maxsize=32)
def _flood(board: Board, mover: Mover, goal: Square) -> search.Reach:
    return search.reach(board, mover, goal, None)
