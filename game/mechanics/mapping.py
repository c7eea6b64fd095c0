"""The ground that a side sees and remembers."""

from collections.abc import Collection
from dataclasses import replace
from functools import lru_cache

import numpy as np

from game.engine.event_log import EventLog
from game.engine.learning import Mapped
from game.engine.scenario import side_name
from game.engine.state import State
from game.engine.unit import Unit
from game.grid.board import Board
from game.grid.squares import Square
from game.grid.terrain import Terrain
from game.mechanics import seeing
from game.mechanics.arena import Arena


def lookouts(state: State, side: str) -> list[Unit]:
    return [unit for unit in state.standing() if unit.side == side and not unit.is_unmet]


def seen_by(arena: Arena, state: State, side: str) -> frozenset[Square]:
    """The ground that any of the side's units sees."""
    return seeing.seen_squares(arena, state, *lookouts(state, side))


def known_to(arena: Arena, state: State, side: str) -> frozenset[Square]:
    return _together(seen_by(arena, state, side), state.remembered.get(side, frozenset()))


def known_ground(arena: Arena, state: State, side: str) -> Board:
    """The board with all that the side neither sees nor remembers closed to it."""
    return _closed_beyond(arena.scenario.board_in(state), known_to(arena, state, side))


def remember(log: EventLog, side: str, seen: Collection[Square], rule: str) -> None:
    if new := frozenset(seen) - log.state.remembered.get(side, frozenset()):
        text = f"{side_name(side)} adds to its map."
        log.emit(Mapped(side=side, squares=tuple(sorted(new)), text=text, rules=(rule,)))


@lru_cache(maxsize=64)
def _together(*parts: frozenset[Square]) -> frozenset[Square]:
    return frozenset[Square]().union(*parts)


@lru_cache(maxsize=8)
def _closed_beyond(board: Board, known: frozenset[Square]) -> Board:
    # A gap cannot be entered, but unlike a wall it makes no corner.
    terrain = np.where(board.terrain == Terrain.WALL, board.terrain, np.uint8(Terrain.GAP))
    for x, y in known:
        terrain[y, x] = board.terrain[y, x]
    return replace(board, terrain=terrain)
