"""What a unit's traits let it pass through, and where they forbid it to stop."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache

import numpy as np

from game.engine.state import State
from game.engine.unit import Unit
from game.errors import Refused
from game.grid.board import Board
from game.grid.sight import View
from game.grid.squares import Square, footprint, square_name
from game.grid.steps import fits
from game.grid.terrain import SOLID, Terrain
from game.rules.srd5.turn import Fight

Bar = Callable[[Square], Refused | None]
"""Why a move may not end on a square."""


def may_share(fight: Fight, unit: Unit, others: list[Unit]) -> set[str]:
    """Those of the others in whose space it may stop."""
    effects = fight.effects
    if effects.has(unit, "formless"):
        return {other.name for other in others}
    if "swarm" not in effects.library.traits:
        return set()
    return {other.name for other in others if effects.has(other, "swarm")}


@lru_cache(maxsize=16)
def without_walls(board: Board) -> Board:
    """As an incorporeal unit finds it."""
    terrain = np.where(np.isin(board.terrain, SOLID), Terrain.DIFFICULT, board.terrain)
    return replace(board, terrain=terrain.astype(np.uint8), edges=np.zeros_like(board.edges))


@lru_cache(maxsize=16)
def without_webs(board: Board) -> Board:
    terrain = np.where(board.terrain == Terrain.WEB, Terrain.OPEN, board.terrain)
    return replace(board, terrain=terrain.astype(np.uint8))


def bars(fight: Fight, state: State, unit: Unit) -> tuple[Bar, ...]:
    found = [_no_nearer(fight, unit, source) for source in _dreaded(fight, state, unit)]
    if fight.effects.has(unit, "incorporeal movement"):
        board = fight.scenario.board_in(state)

        def solid(at: Square) -> Refused | None:
            if fits(board, at, unit.span):
                return None
            message = f"{unit.name} may pass through {square_name(at)}, but not stop in it."
            return fight.book.refuse("move.incorporeal", message)

        found.append(solid)
    return tuple(found)


def _dreaded(fight: Fight, state: State, unit: Unit) -> list[Unit]:
    """Those in its sight that it may not move toward."""
    lacks = fight.effects.traits(unit).lacks.get("near source")
    if not lacks:
        return []
    names = {held.name for held, _ in lacks}
    sources = (state.units.get(one.source or "") for one in unit.statuses if one.id in names)
    standing = (source for source in sources if source and source.standing)
    return [source for source in standing if fight.view(state, unit, source) != View.BLOCKED]


def _no_nearer(fight: Fight, unit: Unit, source: Unit) -> Bar:
    gap = unit.footprint.apart(source.footprint)

    def nearer(at: Square) -> Refused | None:
        if footprint(at, unit.span).apart(source.footprint) >= gap:
            return None
        return fight.book.refuse("condition", f"{unit.name} dare not go nearer {source.name}.")

    return nearer
