"""The lie of the land: how far each square is from a goal, round walls and through doors."""

import math
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache

from game.engine.arms import Arms
from game.engine.scenario import Scenario
from game.engine.state import State, Unit
from game.grid import search
from game.grid.board import Barrier, Board
from game.grid.squares import Box, Square, footprint
from game.grid.steps import Mover, fits
from game.grid.terrain import SOLID, Going, Terrain
from game.mechanics import zones

Slope = Mapping[Square, float]
"""Squares of movement still to go. A square with no way to the goal is left out."""

Laid = tuple[tuple[Square, Terrain], ...]
"""Terrain that play has changed, such as a breach in a wall."""

_SMALL = 160 * 160
_HORIZON = 80
"""On a larger board, nothing farther than this is searched for."""
_REMEMBERED = 1_000_000
"""Squares, over all the slopes that are kept."""
_THREATS = 4096
_SCRAMBLING = Going(6)
_HARMFUL = 6
"""How many squares it will walk to keep off one that would hurt it."""


class Ground:
    def __init__(self, scenario: Scenario) -> None:
        self._scenario = scenario
        self.geometry = scenario.geometry
        self.board = scenario.board.with_open(scenario.board.barriers(Barrier.DOOR))
        self.flat = self.board.flat
        self._horizon = None if self.board.box.area <= _SMALL else _HORIZON
        kept = max(32, _REMEMBERED // min(self.board.box.area, _SMALL))
        self._slope = lru_cache(maxsize=kept)(self._work_out)
        self.harms: Callable[..., dict[Square, float]] = lru_cache(_THREATS)(lambda *threat: {})
        """A table to fill in, which is the same one whenever the same threat comes up."""
        self.key_units = {objective.unit for objective in scenario.objectives}
        """The names of those that an objective depends on."""
        self._movers: dict[str, Mover] = {}
        self._arms: dict[tuple[object, ...], Arms] = {}

    def arms(self, unit: Unit) -> Arms:
        key: tuple[object, ...] = unit.name, unit.conditions
        if unit.uses_spent or unit.slots_spent:
            key += unit.slots_spent, *unit.uses_spent.items()
        if (arms := self._arms.get(key)) is None:
            arms = self._arms[key] = self._scenario.rules.arms(unit)
        return arms

    def mover(self, unit: Unit) -> Mover:
        """As it walks, with nobody in its way."""
        if unit.name not in self._movers:
            fresh = self._scenario.start.units[unit.name]
            costs = (self._scenario.rules.entry_cost(fresh, kind) for kind in Terrain)
            goings = tuple(Going(cost) if cost else None for cost in costs)
            self._movers[unit.name] = Mover(self.geometry, unit.span, goings)
        return self._movers[unit.name]

    def slope(self, unit: Unit, goal: Box, *, beside: bool = False, laid: Laid = ()) -> Slope:
        """Down to any part of `goal`, or to a square `beside` it, on foot."""
        board = self.board
        if laid:
            doors = tuple(board.open_doors)
            board = self._scenario.board_in(State(units={}, open_doors=doors, ground=laid))
        return self._slope(board, self.mover(unit), goal, beside)

    def slope_among(self, state: State, unit: Unit, goal: Box, *, beside: bool) -> Slope:
        """Likewise where there are zones: round their walls, and round harm if that is not far."""
        doors = tuple(self.board.open_doors)
        board = self._scenario.board_in(State(units={}, open_doors=doors, ground=state.laid))
        board, mover = zones.slowed(board, self.mover(unit), state.zones, unit, unit.elevation)
        if harmful := zones.harmful_squares(state, unit, unit.elevation):
            board, mover = zones.dearer(board, mover, harmful, _HARMFUL)
        return self._slope(board, mover, goal, beside)

    def rough_slope(self, unit: Unit, goal: Box, *, beside: bool = False) -> Slope:
        """Likewise for a unit that will swim and jump, and take a cliff with no way round."""
        mover = self.mover(unit)
        goings = (None if kind in SOLID else mover.goings[kind] or _SCRAMBLING for kind in Terrain)
        mover = mover._replace(goings=tuple(goings))
        slope = self._slope(self.board, mover, goal, beside)
        return slope if unit.at in slope else self._slope(self.flat, mover, goal, beside)

    def _work_out(self, board: Board, mover: Mover, goal: Box, beside: bool) -> Slope:
        # A big unit cannot stand on a small one's square, so its flood starts next to it.
        ends = goal.grown(beside and mover.span > 1).touched_by(mover.span).clipped(board.box)
        slope: dict[Square, float] = {}
        for start in _rim(ends):
            if mover.span == 1 or self._stands_by(board, footprint(start, mover.span), goal):
                costs = search.reach(board, mover, start, self._horizon).costs()
                nearer = {at: cost for at, cost in costs.items() if cost < slope.get(at, math.inf)}
                slope = slope | nearer if slope else costs
        arrived = (at for at in ends.squares() if at in slope)
        if mover.span > 1 and board.level is not None:
            arrived = (
                at for at in arrived if self._stands_by(board, footprint(at, mover.span), goal)
            )
        return slope | dict.fromkeys(arrived, 0)

    def _stands_by(self, board: Board, body: Box, goal: Box) -> bool:
        """Whether a big unit fits there, with no cliff between it and the goal."""
        if not fits(board, (body.x, body.y), body.width):
            return False
        if board.level is None or not body.apart(goal):
            return True
        ruler = self._scenario.ruler(self._scenario.start)
        return ruler.rise(ruler.on_ground(body), ruler.on_ground(goal)) <= 1


def _rim(box: Box) -> Iterable[Square]:
    """The squares round the edge of a box, thinned to a few dozen if it is large."""
    inside = box.grown(-1)
    rim = [at for at in box.squares() if not inside.holds(at)]
    return rim[:: 1 + len(rim) // 32]


@lru_cache(maxsize=4)
def ground_of(scenario: Scenario) -> Ground:
    """Shared by all the games of a scenario, which walk the same ways over and over."""
    return Ground(scenario)
