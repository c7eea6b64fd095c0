"""What an exploring party sees, and whom it comes upon."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache

import numpy as np

from game.engine.state import HIDDEN, State, Unit
from game.engine.table import Table
from game.grid.board import Board
from game.grid.geometry import Geometry
from game.grid.sight import in_sight
from game.grid.squares import Box, Square
from game.grid.terrain import Terrain
from game.rules.adnd.fight import Fight

_EARSHOT = 30
"""Feet within which a creature that is come upon rouses those that it can see."""


def party(fight: Fight, state: State) -> list[Unit]:
    return [unit for unit in state.standing() if unit.side == fight.options.explore.casefold()]


def seen_from(fight: Fight, state: State, bodies: Iterable[Box]) -> frozenset[Square]:
    board, light = fight.scenario.board_in(state), fight.ranged(fight.options.light)
    return frozenset().union(*(_lit(board, fight.geometry, body, light) for body in bodies))


def seen_by_party(fight: Fight, state: State) -> frozenset[Square]:
    return seen_from(fight, state, {it.footprint for it in party(fight, state)})


def visible(fight: Fight, state: State) -> frozenset[Square]:
    """To everyone who is out in the open."""
    return seen_from(fight, state, {it.footprint for it in state.standing() if not it.has(HIDDEN)})


def known(fight: Fight, state: State) -> frozenset[Square]:
    return visible(fight, state) | state.mapped


def known_ground(fight: Fight, state: State) -> Board:
    """The board with all that the party neither sees nor has mapped closed to it."""
    return _closed_beyond(fight.scenario.board_in(state), known(fight, state))


def come_upon(fight: Fight, state: State, seen: frozenset[Square]) -> list[Unit]:
    lurking = [unit for unit in state.standing() if unit.has(HIDDEN)]
    met = [unit for unit in lurking if not seen.isdisjoint(unit.footprint.squares())]
    board, earshot = fight.scenario.board_in(state), fight.ranged(_EARSHOT)
    heard = frozenset().union(*(_lit(board, fight.geometry, it.footprint, earshot) for it in met))
    return [unit for unit in lurking if unit in met or unit.at in heard]


def reveal(fight: Fight, table: Table) -> bool:
    """Bring out whoever the party can now see. Says whether there was anyone."""
    met = come_upon(fight, table.state, seen_by_party(fight, table.state))
    for unit in met:
        table.lose(
            unit.name, HIDDEN, f"{unit.name} comes into view.", fight.book.id("explore.meeting")
        )
    return bool(met)


@lru_cache(maxsize=2048)
def _lit(board: Board, geometry: Geometry, body: Box, light: float) -> frozenset[Square]:
    """The open squares in sight, and the walls that bound them."""
    floor = {
        at for at in in_sight(board, body, int(light)) if geometry.distance(body, Box(*at)) <= light
    }
    around = {near for at in floor for near in Box(*at).grown(1).clipped(board.box).squares()}
    return frozenset(floor | {at for at in around - floor if board.terrain_at(at) == Terrain.WALL})


@lru_cache(maxsize=8)
def _closed_beyond(board: Board, known: frozenset[Square]) -> Board:
    # A gap cannot be entered, but unlike a wall it makes no corner.
    terrain = np.where(board.terrain == Terrain.WALL, board.terrain, np.uint8(Terrain.GAP))
    for x, y in known:
        terrain[y, x] = board.terrain[y, x]
    return replace(board, terrain=terrain)
