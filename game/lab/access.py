"""Findings about who can get where: trapped units and objectives out of reach."""

from collections.abc import Iterable, Iterator
from functools import cache

import numpy as np

from game.ai.ground import ground_of
from game.engine.scenario import Scenario, side_name
from game.engine.unit import Unit
from game.grid.board import Board
from game.grid.ruler import Ruler, Space
from game.grid.squares import Box, Square, footprint, square_name
from game.grid.terrain import SOLID, Going, Terrain
from game.lab.arrivals import with_everybody
from game.lab.problems import Problem, Severity, listed, placed
from game.lab.regions import ROOM, Regions

_DOING = {"swim": "swimming", "jump": "jumping", "climb": "climbing"}
_FARTHEST_SHOT = 30


class Access:
    """Doors of every kind count as open, late arrivals as there, and others as gone."""

    def __init__(self, scenario: Scenario) -> None:
        self._scenario, self._ground = scenario, ground_of(scenario)
        self._state = with_everybody(scenario)
        self._units = self._state.standing()
        self._crossings = scenario.system.crossings
        self._regions = cache(Regions)
        self._ruler = cache(self._ruler_for)
        self._in_reach, self._in_range = cache(self._find_in_reach), cache(self._find_in_range)

    def on_foot(self, unit: Unit) -> Regions:
        return self._regions(self._ground.board, self._ground.mover(unit))

    def by_any_means(self, unit: Unit) -> Regions:
        """Swimming, jumping, climbing and flying, as far as the rules have them."""
        mover, board = self._ground.mover(unit), self._ground.board
        crossed = set(self._crossings)
        if self._flies(unit):
            crossed = set(Terrain) - {*SOLID, Terrain.SLIVER}
        goings = tuple(Going() if kind in crossed else mover.goings[kind] for kind in Terrain)
        board = self._ground.flat if Terrain.CLIMB in crossed else board
        return self._regions(board, mover._replace(goings=goings))

    def _flies(self, unit: Unit) -> bool:
        decision = self._scenario.rules.rehearse(self._state, unit.name)
        actions = map(decision.by_name.get, self._scenario.system.purposes.fly)
        return any(action and decision.applies(action) for action in actions)

    def _meets_an_enemy(self, unit: Unit, regions: Regions) -> bool:
        found = self._in_reach(regions, unit.side, unit.span, max(1, self._ground.arms(unit).reach))
        return not found.isdisjoint(regions.open_to(unit.at))

    def _can_shoot_an_enemy(self, unit: Unit) -> bool:
        regions, most = self.on_foot(unit), self._ground.arms(unit).range
        found = self._in_range(regions, unit.side, unit.span, most) if most else set()
        return not found.isdisjoint(regions.open_to(unit.at))

    def _ruler_for(self, board: Board) -> Ruler:
        """Height is no bar to one who climbs or flies, and so is given the flat board."""
        scenario = self._scenario
        return Ruler(board, scenario.geometry, scenario.square, scenario.system.floor(board))

    def _enemies_of(self, side: str, ruler: Ruler) -> list[Space]:
        """One that is in the air is taken to have landed."""
        return [ruler.on_ground(unit.footprint) for unit in self._units if unit.side != side]

    def _find_in_reach(self, regions: Regions, side: str, span: int, reach: int) -> set[int]:
        """The regions from which one of a side's enemies can be struck."""
        ruler, found = self._ruler(regions.board), set[int]()
        for enemy in self._enemies_of(side, ruler):
            for at in _covering(ruler.within_reach(enemy, reach, span), span):
                new = regions.of([at]) - found
                if new and ruler.can_strike(ruler.on_ground(footprint(at, span)), reach, enemy):
                    found |= new
        return found

    def _find_in_range(self, regions: Regions, side: str, span: int, most: float) -> set[int]:
        """Likewise shot."""
        ruler, found = self._ruler(regions.board), set[int]()
        for enemy in self._enemies_of(side, ruler):
            for at in _covering(ruler.in_sight(enemy, min(int(most), _FARTHEST_SHOT)), span):
                new = regions.of([at]) - found
                if new and ruler.distance(ruler.on_ground(footprint(at, span)), enemy) <= most:
                    found |= new
        return found

    def trapped(self) -> Iterator[Problem]:
        if len({unit.side for unit in self._units}) < 2:
            return
        for unit in self._units:
            if self._meets_an_enemy(unit, self.on_foot(unit)):
                yield from self._confined(unit)
            elif not self._meets_an_enemy(unit, self.by_any_means(unit)):
                yield self._trapped(unit)
            elif not self._flies(unit):
                how = listed([_DOING.get(way, way) for way in self._crossings.values()], last="or")
                message = f"{placed(unit)} can get at an enemy only by {how}."
                yield Problem("warning", "hard-going", message, unit.name, (unit.at,))

    def _trapped(self, unit: Unit) -> Problem:
        severity: Severity = "error"
        why = "Open a way, or move it."
        if unit.span > 1 and self._meets_an_enemy(unit, self._if_small(unit)):
            why = f"It is {unit.span} squares wide, and every way is narrower. Widen one."
        elif self._can_shoot_an_enemy(unit):
            severity, why = "warning", "It can only shoot."
        message = f"{placed(unit)} can reach no enemy. {why}"
        return Problem(severity, "trapped", message, unit.name, (unit.at,))

    def _if_small(self, unit: Unit) -> Regions:
        return self._regions(self._ground.board, self._ground.mover(unit)._replace(span=1))

    def _confined(self, unit: Unit) -> Iterator[Problem]:
        """A big unit that is shut out of ground where it would fit, and where enemies can go."""
        if unit.span == 1:
            return
        own, small = self.on_foot(unit), self._if_small(unit)
        mine, beyond = own.open_to(unit.at), small.open_to(unit.at)
        for number, size in sorted(own.sizes().items(), key=lambda pair: -pair[1]):
            at = own.first_square(number)
            if size >= ROOM and number not in mine and small.of([at]) & beyond:
                message = (
                    f"{placed(unit)} is {unit.span} squares wide, "
                    f"and cannot get through to the ground at {square_name(at)}."
                )
                inside = sum(own.sizes()[region] for region in mine)
                severity: Severity = "warning" if size > inside else "note"
                yield Problem(severity, "confined", message, unit.name, (unit.at, at))
                return

    def gets_to(self, unit: Unit, areas: Iterable[Box]) -> bool:
        regions, whole = self.by_any_means(unit), self._scenario.board.box
        parts = (box.touched_by(unit.span).slices(whole) for box in areas)
        own = list(regions.open_to(unit.at))
        return any(np.isin(regions.numbers[part], own).any() for part in parts)

    def objectives(self) -> Iterator[Problem]:
        for objective in (one for one in self._scenario.objectives if one.areas):
            ours = (unit for unit in self._units if unit.side == objective.side)
            units = [unit for unit in ours if objective.unit in (None, unit.name)]
            if not any(self.gets_to(unit, objective.areas) for unit in units):
                at = objective.areas[0].x, objective.areas[0].y
                who = placed(units[0]) if len(units) == 1 else side_name(objective.side)
                message = (
                    f"{who} cannot get to the objective at {square_name(at)}. "
                    "Open a way, or move the objective."
                )
                yield Problem("error", "objective", message, objective.unit, (at,))


def _covering(squares: Iterable[Square], span: int) -> set[Square]:
    """Where a unit could stand and cover one of these."""
    return {at for near in squares for at in Box(*near).touched_by(span).squares()}
