"""The ways of crossing ground, and where each can take a unit."""

import math
from collections.abc import Collection, Mapping, Set
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import accumulate, pairwise
from typing import Literal

import numpy as np

from game.engine.state import State
from game.engine.unit import Unit
from game.grid import search
from game.grid.board import Board
from game.grid.squares import WAYS, Box, Square, footprint
from game.grid.steps import Mover, Route, shifted, survey
from game.grid.terrain import ON_FOOT, SOLID, Going, Goings, Terrain, price_list
from game.mechanics.flight import Flier
from game.mechanics.walk import Walker
from game.rules.adnd.fight import Fight
from game.rules.adnd.heights import BED, floors
from game.rules.adnd.rates import SEGMENTS

Mode = Literal["walk", "fly", "burrow", "web", "swim", "bottom"]

WALKING = {**ON_FOOT, Terrain.LADDER: Going(2), Terrain.WEB: Going(10)}
_BANK = {**ON_FOOT, Terrain.WEB: Going(10), Terrain.WATER: Going()}
_PRICES: Mapping[Mode, Mapping[Terrain, Going]] = {
    "walk": WALKING,
    "fly": {kind: Going() for kind in Terrain if kind not in (*SOLID, Terrain.WEB)},
    "burrow": {
        kind: Going() for kind in Terrain if kind not in (*SOLID, Terrain.GAP, Terrain.WATER)
    },
    "web": {**ON_FOOT, Terrain.WEB: Going()},
    "swim": _BANK,
    "bottom": _BANK,
}
ELEMENT: Mapping[Mode, Terrain] = {
    "web": Terrain.WEB,
    "swim": Terrain.WATER,
    "bottom": Terrain.WATER,
}
"""A unit that moves this way stops as soon as it steps off this terrain."""


_LOOK_AHEAD = 3
"""In rounds."""

# Enemies often share a way in, and an offer, its preview and the chase all ask for the same ones.
_flood = lru_cache(maxsize=16)(search.reach)
_cheapest = lru_cache(maxsize=512)(search.cheapest)


@dataclass(frozen=True)
class Gait:
    rule: str
    verb: str
    distance: float
    """Millimetres a round."""
    mode: Mode = "walk"
    excused: frozenset[str] = frozenset()
    """Enemies whose striking range does not stop it."""
    backward: bool = False
    """Whether it keeps its facing."""
    under: bool = False
    """Whether it goes under water."""

    def elevation(self, unit: Unit) -> int | None:
        """The level that it keeps to, as far as the ground allows."""
        if self.mode == "bottom":
            return BED
        return unit.elevation if self.mode == "fly" or self.under else None

    def changes_height(self, fight: Fight, unit: Unit) -> bool:
        """Whether it goes up or down to meet one that it pursues."""
        dives = self.mode == "swim" and bool(self.under or fight.sheets[unit.sheet].swim)
        return self.mode == "fly" or dives

    def segments(self, squares: float, square: int) -> float:
        return squares * square * SEGMENTS / self.distance

    def walker(
        self, fight: Fight, state: State, unit: Unit, halts: frozenset[Square] = frozenset()
    ) -> Walker:
        board, enemies = fight.scenario.board_in(state), state.enemies(unit)
        levels = {self.elevation(unit)}
        if self.mode == "fly":  # Over a gap it stays at the level from which it took off.
            levels.add(fight.space(unit).base)
        holding = [one for one in enemies if fight.able(one) and one.name not in self.excused]
        rings = (fight.ring(state, enemy, unit.span, at) for enemy in holding for at in levels)
        halts = halts.union(*rings)
        if self.mode in ELEMENT:
            radius = int(self.distance / fight.scenario.square) + 1
            halts |= _shore(board, unit, radius, ELEMENT[self.mode])
        goings = _goings(fight, self.mode)
        blocked = tuple(enemy.footprint for enemy in enemies if fight.bars_the_way(enemy, unit))
        mover = Mover(fight.geometry, unit.span, goings, blocked, unit.diagonals, halts - {unit.at})
        kind = Flier if self.mode == "fly" else Walker
        return kind(fight, state, unit, mover, _as_found(board, self.mode))

    def step(self, fight: Fight, state: State, unit: Unit, to: Square) -> Route | None:
        """One step to a neighbouring square, if nothing bars it."""
        body = footprint(to, unit.span)
        for enemy in state.enemies(unit):
            if not body.apart(enemy.footprint) and fight.bars_the_way(enemy, unit):
                return None
        count = unit.diagonals % fight.geometry.cycle
        mover = Mover(fight.geometry, unit.span, _goings(fight, self.mode), (), count)
        board = _as_found(fight.scenario.board_in(state), self.mode)
        return single_step(board, mover, unit.at, to)


@dataclass(frozen=True)
class Course(Route):
    elevations: tuple[int | None, ...] = ()
    """The unit's on each square entered."""

    def part(self, first: int, last: int) -> "Course":
        flat = super().part(first, last)
        return Course(
            flat.start, flat.squares, flat.costs, flat.counted, self.elevations[first:last]
        )


def elevation_at_end(route: Route) -> int | None:
    return route.elevations[-1] if isinstance(route, Course) and route.squares else None


def sloping(fight: Fight, unit: Unit, route: Route, level: int | None, *, flying: bool) -> Course:
    """The route, going evenly up or down to end at `level`, and paying for that."""
    bodies = [footprint(at, unit.span) for at in route.squares]
    start, across = fight.space(unit).base, list(accumulate(route.costs))
    end = fight.ground(bodies[-1]) if level is None else level
    heights = []
    for body, gone in zip(bodies, across, strict=True):
        feet, ground = round(start + (end - start) * gone / across[-1]), fight.ground(body)
        heights.append(max(feet, ground) if flying else min(ground, max(feet, fight.bed(body))))
    travelled = accumulate(abs(after - before) for before, after in pairwise((start, *heights)))
    layers = map(fight.scenario.ruler(fight.scenario.start).layers, travelled)
    running = map(fight.geometry.slant, across, layers)
    costs = tuple(after - before for before, after in pairwise((0, *running)))
    elevations = tuple(map(fight.off_ground, bodies, heights))
    return Course(route.start, route.squares, costs, route.counted, elevations)


def places_in_range(
    fight: Fight, walker: Walker, gait: Gait, quarry: Unit, budget: float, crowded: Set[Square]
) -> dict[Square, float]:
    """Where there is room within striking range of `quarry`, and the cost over the ground."""
    unit = walker.unit
    reach = _flood(walker.board, walker.mover, unit.at, budget)
    level = _meeting_level(fight, gait, unit, quarry)
    ring = fight.ring(walker.state, quarry, unit.span, level) - crowded - {unit.at}
    costs = {at: reach[at] for at in filter(walker.board.box.holds, ring)}
    return {at: cost for at, cost in costs.items() if cost < math.inf}


def approach(
    fight: Fight, walker: Walker, quarry: Unit, gait: Gait, crowded: Set[Square]
) -> Route | None:
    """The cheapest way to within striking range of `quarry` that ends where there is room."""
    unit = walker.unit
    if fight.in_range(walker.state, unit, quarry):
        return Route(unit.at)
    budget = horizon(fight, unit, quarry, gait)
    if not (ends := places_in_range(fight, walker, gait, quarry, budget, crowded)):
        return None

    def directness(at: Square) -> tuple[float, int, int, Square]:
        aside = sum(footprint(at, unit.span).gap(quarry.footprint))
        return ends[at], (at[0] - unit.at[0]) ** 2 + (at[1] - unit.at[1]) ** 2, aside, at

    route = _cheapest(walker.board, walker.mover, (unit.at, min(ends, key=directness)))
    if route and gait.changes_height(fight, unit):
        level = _meeting_level(fight, gait, unit, quarry)
        return sloping(fight, unit, route, level, flying=gait.mode == "fly")
    return route


def with_heights(walker: Walker, route: Route) -> Route:
    """A route that the walker has just found, with a flier's height on each square."""
    if not isinstance(walker, Flier):
        return route
    elevations = tuple(map(walker.elevation_at, route.squares))
    return Course(route.start, route.squares, route.costs, route.counted, elevations)


def _meeting_level(fight: Fight, gait: Gait, unit: Unit, quarry: Unit) -> int | None:
    if not gait.changes_height(fight, unit):
        return gait.elevation(unit)
    if gait.mode == "fly":
        return max(fight.space(quarry).base, fight.ground(quarry.footprint))
    return quarry.elevation if fight.altitude(quarry) < 0 else None


def horizon(fight: Fight, unit: Unit, quarry: Unit, gait: Gait) -> float:
    """How far a pursuer looks for a way, in squares. It goes by doublings, to share floods."""
    squares = max(1, _LOOK_AHEAD * gait.distance / fight.scenario.square)
    while squares < 2 * unit.footprint.apart(quarry.footprint):
        squares *= 2
    return squares


def footprints(units: Collection[Unit]) -> dict[str, Box]:
    return {unit.name: unit.footprint for unit in units}


@lru_cache(maxsize=32)
def _goings(fight: Fight, mode: Mode) -> Goings:
    return price_list(fight.priced(WALKING) if mode == "walk" else _PRICES[mode])


@lru_cache(maxsize=8192)
def single_step(board: Board, mover: Mover, here: Square, there: Square) -> Route | None:
    return survey(board, mover, Box.around(here, there)).trace(here, [there])


def _shore(board: Board, unit: Unit, radius: int, element: Terrain) -> set[Square]:
    """The places wholly off `element` that border on it, or on where the unit starts."""
    (start_x, start_y), span = unit.at, unit.span
    window = Box(*unit.at).grown(radius).clipped(board.box)
    frame = window.grown(1)
    under = (
        frame._replace(x=frame.x + x, y=frame.y + y) for x, y in Box(0, 0, span, span).squares()
    )
    inside = np.logical_or.reduce([board.ground(box) == element for box in under])
    inside[start_y - frame.y, start_x - frame.x] = True
    shore = np.logical_or.reduce([shifted(inside, way) for way in WAYS]) & ~inside[1:-1, 1:-1]
    return {(window.x + x, window.y + y) for y, x in np.argwhere(shore).tolist()}


@lru_cache(maxsize=32)
def _as_found(board: Board, mode: Mode) -> Board:
    """The board without whatever this way of moving passes over or under."""
    if mode == "fly":
        low = board.terrain == Terrain.OBSTACLE
        return replace(
            board, terrain=np.where(low, np.uint8(Terrain.OPEN), board.terrain), level=None
        )
    if mode == "burrow":
        terrain = np.where(np.isin(board.terrain, SOLID), np.uint8(Terrain.OPEN), board.terrain)
        return Board(terrain, np.zeros_like(board.edges))
    if board.level is not None:
        board = replace(board, scalable=(Terrain.LADDER,))
    if mode == "swim" and board.level is not None:
        return replace(board, level=floors(board))
    return board
