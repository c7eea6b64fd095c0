"""The players' map. It shows no secret door, nor the ground that only such a door leads to."""

import dataclasses
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pygame
from pygame import Surface

from game.engine.scenario import Scenario
from game.engine.state import State
from game.grid.api import reach
from game.grid.board import Barrier, Board, Mask
from game.grid.squares import Box, Square
from game.grid.terrain import Terrain
from game.render.barriers import draw_barriers
from game.render.devices import draw_devices
from game.render.fixtures import draw_webs
from game.render.scenery import Scenery
from game.render.shades import UNKNOWN
from game.render.view import View


class _Handout(NamedTuple):
    scenery: Scenery
    secret: Mask | None = None
    """The squares to be left out."""
    covered: Mask | None = None
    """The squares to be painted over, on a map whose own art cannot be drawn without them."""


def draw_handout(surface: Surface, view: View, scenery: Scenery) -> None:
    scenario, (shown, secret, covered) = scenery.scenario, _handout(scenery)
    board = shown.scenario.board
    opened = (at for at in scenario.start.open_doors if board.barrier(at) is not Barrier.NONE)
    plain = State(units={}, open_doors=tuple(opened))
    surface.set_clip(view.shown(board.box))
    (shown if covered is None else scenery).draw(surface, view)
    draw_webs(surface, view, board)
    if covered is not None:
        box = view.visible(board.box)
        for y, x in np.argwhere(covered[box.slices(board.box)]).tolist():
            pygame.draw.rect(surface, UNKNOWN, view.rect(Box(box.x + x, box.y + y)))
    draw_devices(surface, view, scenario, plain, left_out=secret)
    draw_barriers(surface, view, board, plain)


@lru_cache(maxsize=1)
def _handout(scenery: Scenery) -> _Handout:
    scenario, board = scenery.scenario, scenery.scenario.board
    if not (board.edges == Barrier.SECRET_DOOR).any():
        return _Handout(scenery)
    known, secret = _ground(scenario)
    if not secret.any():
        return _Handout(scenery)
    if not scenario.picture:
        return _Handout(Scenery(_filled_in(scenario, secret)), secret)
    # The walls in its art would outline a room that was painted over by itself.
    return _Handout(Scenery(_filled_in(scenario, ~known), scenery), ~known, ~known)


def _ground(scenario: Scenario) -> tuple[Mask, Mask]:
    """What the party can come to without a secret door, and what only with one."""
    board, start = scenario.board, scenario.start
    terrain = np.where(board.terrain == Terrain.WALL, Terrain.WALL, Terrain.OPEN).astype(np.uint8)
    walls = np.where(board.edges == Barrier.WALL, board.edges, 0).astype(np.uint8)
    shut = np.where(board.edges == Barrier.SECRET_DOOR, board.edges, walls).astype(np.uint8)
    party = str(scenario.options.get("explore") or "blue").casefold()
    party = party if party in start.sides else next(iter(start.sides), "")
    starts = [unit.at for unit in start.units.values() if unit.side == party]
    closed = Board(terrain, shut).with_open(start.open_doors)
    starts = starts or [_in_the_largest_part(closed)]
    known = _flooded(closed, starts)
    return known, _flooded(Board(terrain, walls), starts) & ~known


def _in_the_largest_part(board: Board) -> Square:
    """Of those that the secret doors divide: where a party is taken to be, on a map with none."""
    done, sizes = np.zeros(board.terrain.shape, bool), {}
    for x, y in (at for door in board.barriers(Barrier.SECRET_DOOR) for at in door):
        if not done[y, x]:
            part = _flooded(board, [(x, y)])
            done, sizes[x, y] = done | part, int(part.sum())
    return max(sizes, key=sizes.__getitem__)


def _flooded(board: Board, starts: list[Square]) -> Mask:
    found = np.zeros(board.terrain.shape, bool)
    for x, y in starts:
        if not found[y, x]:
            window, costs = reach(board, (x, y)).plane()
            found[window.slices(board.box)] |= np.isfinite(costs)[board.box.slices(window)]
    return found


def _filled_in(scenario: Scenario, squares: Mask) -> Scenario:
    """With solid wall on these squares, and no thin wall or door against any solid one."""
    board = scenario.board
    terrain = np.where(squares, Terrain.WALL, board.terrain).astype(np.uint8)
    solid, edges = terrain == Terrain.WALL, board.edges.copy()
    edges[:, solid] = Barrier.NONE
    edges[0, :, :-1][solid[:, 1:]] = Barrier.NONE
    edges[1, :-1][solid[1:]] = Barrier.NONE
    level = None if board.level is None else np.where(solid, 0, board.level).astype(np.int16)
    filled = dataclasses.replace(board, terrain=terrain, edges=edges, level=level)
    return dataclasses.replace(scenario, board=filled)
