"""The ways to a square. The cheapest is not always the best, since the route changes the dice."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import accumulate, combinations, pairwise
from typing import NamedTuple

import numpy as np

from game.engine.unit import Unit
from game.grid import search
from game.grid.board import Board, Mask
from game.grid.lengths import plain
from game.grid.sight import View
from game.grid.squares import WAYS, Box, Square, angle, bearing, facing_named
from game.grid.steps import Route, Steps, shifted
from game.grid.terrain import Terrain
from game.lazy import cached_property
from game.rules.wargame.sheet import DISORDERED, ROUTING, SUPPRESSED
from game.rules.wargame.throws import Facts
from game.rules.wargame.turn import Fight, Turn

_HORIZON = 72
"""Inches: nobody sees farther than the length of a table."""
_NO_WOODS = frozenset(("road", "clear", "easy"))
"""The limits that keep a route out of woods."""

Barred = dict[Square, int]
"""The steps that may not be taken from each square, as bits for `WAYS`."""
Limit = Callable[[Square], Mask]
"""Given a way to step, where in the window that step may be taken."""


class Ahead(NamedTuple):
    """Where a route meets ground that changes the dice, in inches. `Reading` explains each."""

    facts: Facts
    slow_from: float = 0
    edge: float = 0
    woods_from: float = 0


@dataclass(frozen=True, eq=False)
class Way:
    """Every route within a budget that keeps to some limits, such as staying on the road."""

    steps: Steps
    start: Square
    budget: float
    facts: Facts
    """The worst that can be said of a route that keeps to them."""

    @cached_property
    def costs(self) -> dict[Square, float]:
        return search.reach_over(self.steps, self.start, self.budget).costs()

    def route(self, *stops: Square) -> Route | None:
        return search.route_over(self.steps, (self.start, *stops), self.budget)


class Ground:
    """The ground round a unit, out to the most that it could move."""

    def __init__(self, turn: Turn, budget: float, *, halting: bool = True) -> None:
        self._turn, self._budget = turn, budget
        self.barred = _barred(turn) if halting else {}
        steps = turn.walker.steps(int(budget))
        legal, window = steps.legal.copy(), steps.window
        for x, y in filter(window.holds, self.barred):
            legal[y - window.y, x - window.x] &= 255 ^ self.barred[x, y]
        self.anyhow = Way(replace(steps, legal=legal), turn.unit.at, budget, frozenset())
        self._seen: dict[Square, bool] = {}

    @cached_property
    def ways(self) -> list[Way]:
        """One for each set of limits that could better the dice."""
        turn, window = self._turn, self.anyhow.steps.window
        ground, here = turn.board.ground(window.grown(1)), turn.board.terrain_at(turn.unit.at)
        limits: dict[str, Limit] = {}
        if here is Terrain.ROAD and turn.fight.roads_count:
            limits["road"] = lambda way: shifted(ground == Terrain.ROAD, way)
        if turn.options.unseen_maximum and not self.seen(turn.unit.at):
            unseen = np.zeros(ground.shape, bool)
            for x, y in self.anyhow.costs:
                unseen[y - window.y + 1, x - window.x + 1] = not self.seen((x, y))
            limits["unseen"] = lambda way: shifted(unseen, way)
        if turn.options.mishap_face_woods > turn.options.mishap_face and here is not Terrain.WOODS:
            limits["clear"] = lambda way: shifted(ground != Terrain.WOODS, way)
        if turn.options.slow_ground and here not in (Terrain.WOODS, Terrain.CLIMB):
            easy = (ground != Terrain.WOODS) & (ground != Terrain.CLIMB)
            level = np.zeros(ground.shape, int)
            if turn.board.level is not None:
                level[1:-1, 1:-1] = turn.board.level[window.slices(turn.board.box)]
            limits["easy"] = lambda way: (
                shifted(easy, way) & (shifted(level, way) <= level[1:-1, 1:-1])
            )
        return [
            self._limited({name: limits[name] for name in names})
            for count in range(len(limits) + 1)
            for names in combinations(limits, count)
            if "clear" not in names or not _NO_WOODS.intersection(names) - {"clear"}
        ]

    def facts(self, squares: Sequence[Square]) -> Facts:
        """What is so of the route that enters these squares."""
        turn, board, facts = self._turn, self._turn.board, set()
        whole = turn.unit.at, *squares
        if turn.fight.roads_count and all(board.terrain_at(at) is Terrain.ROAD for at in whole):
            facts.add("road")
        if turn.options.unseen_maximum and not any(map(self.seen, whole)):
            facts.add("unseen")
        if self._slows:
            if any(board.terrain_at(at) is Terrain.WOODS for at in whole):
                facts |= {"woods", "slow"}
            elif self._on_a_slope or any(_climbs(board, *step) for step in pairwise(whole)):
                facts.add("slow")
        return frozenset(facts)

    def ahead(self, route: Route) -> Ahead:
        turn, board = self._turn, self._turn.board
        if not self._slows:
            return Ahead(frozenset())
        inches = [round(turn.fight.inches(cost), 9) for cost in (0, *accumulate(route.costs))]
        wooded = [board.terrain_at(at) is Terrain.WOODS for at in (route.start, *route.squares)]
        uphill = [self._on_a_slope, *(_climbs(board, *step) for step in route.steps())]
        slow = [woods or slope for woods, slope in zip(wooded, uphill, strict=True)]
        if not any(slow):
            return Ahead(frozenset())
        first = slow.index(True)
        found = Ahead(frozenset({"slow"}), inches[first], plain(inches[max(0, first - 1)]))
        if not any(wooded):
            return found
        return found._replace(facts=found.facts | {"woods"}, woods_from=inches[wooded.index(True)])

    @property
    def _slows(self) -> bool:
        """Whether woods or slopes change the dice under these rules."""
        options = self._turn.options
        return bool(options.slow_ground) or options.mishap_face_woods > options.mishap_face

    @property
    def _on_a_slope(self) -> bool:
        return self._turn.board.terrain_at(self._turn.unit.at) is Terrain.CLIMB

    def seen(self, at: Square) -> bool:
        if at not in self._seen:
            fight, state = self._turn.fight, self._turn.state
            views = (fight.view(state, enemy, Box(*at)) for enemy in self._watchers)
            self._seen[at] = any(view != View.BLOCKED for view in views)
        return self._seen[at]

    def before_halting(self, route: Route) -> Route:
        """As much of the route as keeps its distance from formed enemies."""
        for number, (here, there) in enumerate(route.steps()):
            way = WAYS.index((there[0] - here[0], there[1] - here[1]))
            if self.barred.get(here, 0) >> way & 1:
                return route.part(0, number)
        return route

    @cached_property
    def _watchers(self) -> list[Unit]:
        turn = self._turn
        alert = (enemy for enemy in turn.enemies if not enemy.has(SUPPRESSED))
        return [enemy for enemy in alert if turn.inches_to(enemy.at) <= _HORIZON]

    def _limited(self, limits: dict[str, Limit]) -> Way:
        steps, legal = self.anyhow.steps, self.anyhow.steps.legal.copy()
        for limit in limits.values():
            legal &= np.packbits([limit(way) for way in WAYS], axis=0, bitorder="little")[0]
        facts = set(limits) - {"easy", "clear"}
        if "easy" not in limits:
            facts.add("slow")
        if _NO_WOODS.isdisjoint(limits):
            facts.add("woods")
        if not limits:
            return replace(self.anyhow, facts=frozenset(facts))
        return Way(replace(steps, legal=legal), self.anyhow.start, self._budget, frozenset(facts))


def bound_for(turn: Turn, end: Square, asked: Facts) -> Facts:
    """Those of the facts asked about that hang on where the move is aimed."""
    facts: set[str] = set()
    if not asked.isdisjoint(("downwind", "crosswind")):
        off = angle(bearing(turn.unit.footprint, Box(*end)), facing_named(turn.options.wind))
        if off >= 2:
            facts.add("downwind" if off > 2 else "crosswind")
    if "wall" in asked and _by_a_wall(turn.board, end) and not _by_a_wall(turn.board, turn.unit.at):
        facts.add("wall")
    if "breach" in asked and any(_breach(turn.board, at) for at in _around(turn.board, end)):
        facts.add("breach")
    return frozenset(facts)


def formed(enemies: Iterable[Unit]) -> list[Unit]:
    return [enemy for enemy in enemies if not (enemy.has(ROUTING) or enemy.has(DISORDERED))]


def _climbs(board: Board, here: Square, there: Square) -> bool:
    return board.level_at(there) > board.level_at(here) or board.terrain_at(there) is Terrain.CLIMB


@lru_cache(maxsize=4096)
def _by_a_wall(board: Board, at: Square) -> bool:
    return any(board.terrain_at(place) is Terrain.WALL for place in _around(board, at))


@lru_cache(maxsize=4096)
def _breach(board: Board, at: Square) -> bool:
    """Rubble with wall on one side of it or more."""
    sides = (place for place in _around(board, at) if place[0] == at[0] or place[1] == at[1])
    rubble = board.terrain_at(at) is Terrain.DIFFICULT
    return rubble and any(board.terrain_at(at) is Terrain.WALL for at in sides)


def _around(board: Board, at: Square) -> Iterable[Square]:
    return Box(*at).grown(1).clipped(board.box).squares()


def _barred(turn: Turn) -> Barred:
    barred: Barred = {}
    if turn.options.halt_gap:
        for enemy in formed(turn.enemies):
            for at, ways in _closing(turn.fight, enemy.at).items():
                barred[at] = barred.get(at, 0) | ways
    return barred


@lru_cache(maxsize=512)
def _closing(fight: Fight, enemy: Square) -> Barred:
    """The steps that close on an enemy and end inside the gap."""
    gap, board, barred = fight.options.halt_gap, fight.scenario.board.box, {}
    near = Box(*enemy).grown(int(fight.in_squares(gap)) + 1).clipped(board)
    inches = {at: fight.inches_apart(enemy, at) for at in near.squares()}
    for (x, y), before in inches.items():
        after = (inches.get((x + dx, y + dy), gap) for dx, dy in WAYS)
        if ways := sum(1 << bit for bit, left in enumerate(after) if left < min(gap, before)):
            barred[x, y] = ways
    return barred
