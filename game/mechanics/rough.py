"""Squares that are difficult on top of what they are: a weedy pool, or an ally's square."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.grid.board import Board
from game.grid.squares import Box
from game.grid.steps import Mover
from game.grid.terrain import SOLID, Goings, Terrain


class Rough(NamedTuple):
    areas: tuple[Box, ...]
    goings: Goings
    """What each terrain costs there."""

    def priced(self, board: Board, mover: Mover) -> tuple[Board, Mover]:
        """The search prices only terrain, so kinds that the map does not use stand in."""
        marked, stand_ins = _marked(board, self.areas, _dearer(self.goings, mover.goings))
        goings = list(mover.goings)
        for kind, stand_in in stand_ins:
            goings[stand_in] = self.goings[kind]
        return marked, mover._replace(goings=tuple(goings))


def doubly(areas: tuple[Box, ...], goings: Goings) -> Rough | None:
    """For a system whose costs multiply each other."""
    if not areas:
        return None
    return Rough(areas, tuple(going and going._replace(difficult=True) for going in goings))


@lru_cache(maxsize=64)
def _dearer(rough: Goings, plain: Goings) -> frozenset[Terrain]:
    return frozenset(kind for kind in Terrain if rough[kind] != plain[kind])


@lru_cache(maxsize=16)
def _unused(board: Board) -> tuple[Terrain, ...]:
    counts = np.bincount(board.terrain.ravel(), minlength=len(Terrain))
    return tuple(kind for kind in Terrain if not counts[kind] and kind not in SOLID)


@lru_cache(maxsize=16)
def _marked(
    board: Board, areas: tuple[Box, ...], dearer: frozenset[Terrain]
) -> tuple[Board, tuple[tuple[Terrain, Terrain], ...]]:
    """The board, and each kind of terrain in the areas with its stand-in."""
    inside, terrain = np.zeros(board.terrain.shape, bool), board.terrain.copy()
    for area in areas:
        inside[area.slices(board.box)] = True
    kinds = sorted(dearer.intersection(map(Terrain, np.unique(terrain[inside]).tolist())))
    unused = _unused(board)
    # Plain ground comes last, since difficult ground will do for it if the kinds run out.
    kinds.sort(key=lambda kind: kind in (Terrain.OPEN, Terrain.ROAD))
    stand_ins = dict(zip(kinds, unused, strict=False))
    for kind in kinds:
        plain = Terrain.DIFFICULT if kind in (Terrain.OPEN, Terrain.ROAD) else kind
        terrain[inside & (board.terrain == kind)] = stand_ins.get(kind, plain)
    scalable = [kind for kind in board.scalable if kind not in unused]
    scalable += [stand_ins[kind] for kind in scalable if kind in stand_ins]
    return replace(board, terrain=terrain, scalable=tuple(scalable)), tuple(stand_ins.items())
