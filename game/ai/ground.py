"""The lie of the land: how far each square is from a goal, round walls and through doors."""

import math
from collections.abc import Iterable
from functools import lru_cache, partial

import numpy as np
from msgspec import structs

from game.ai.fields import Field, distances_to
from game.ai.trials import Trials
from game.engine.arms import Arms
from game.engine.scenario import Scenario
from game.engine.state import State
from game.engine.unit import Unit
from game.grid import search, sight
from game.grid.board import LEDGE_FEET, Barrier, Board
from game.grid.squares import WAYS, Box, Edge, Square, footprint
from game.grid.steps import Mover, fits, shifted
from game.grid.terrain import SOLID, Going, Terrain
from game.lazy import cached_property
from game.mechanics import zones

Slope = Field
"""Squares of movement still to go. A square with no way to the goal is left out."""

Laid = tuple[tuple[Square, Terrain], ...]
"""Terrain that play has changed, such as a breach in a wall."""

_SMALL = 160 * 160
_HORIZON = 80
"""On a larger board, nothing farther than this is searched for."""
_REMEMBERED = 4_000_000
"""Squares, over all the slopes that are kept."""
_THREATS = 2048
BESIDE, AFTER_A_WALK, _AFTER_A_CHARGE = 1.0, 0.9, 0.6
"""How surely an enemy gets at a square, by how far off it stands."""
THROUGH = {sight.View.CLEAR: 1, sight.View.CONCEALED: 0.8, sight.View.COVER: 0.6}
"""What a shot is worth, by the view."""
_THROUGH = np.array([THROUGH.get(view, 0) for view in sorted(sight.View)])
_ROUGH = 2
"""The most that rough ground is taken to add to a step."""
_SCRAMBLING = Going(6)
_HOPELESS = 25
"""A door with a higher DC than this is not worth a try."""
_HARMFUL, _TRAPPED = 6, 40
"""How many squares it will walk to keep off one that would hurt it; and where it knows of traps."""


class Ground:
    def __init__(self, scenario: Scenario, shut: frozenset[Edge]) -> None:
        self._scenario = scenario
        self.geometry = scenario.geometry
        self.board = scenario.board.with_open(set(scenario.board.doors()) - shut)
        self.flat = self.board.flat
        self._horizon = None if self.board.box.area <= _SMALL else _HORIZON
        kept = max(32, _REMEMBERED // min(self.board.box.area, _SMALL))
        self._slope = lru_cache(maxsize=kept)(self._work_out)
        self._reach = lru_cache(maxsize=_THREATS)(self._work_out_reach)
        self.fire_from = lru_cache(maxsize=_THREATS)(self._work_out_fire)
        self._views = lru_cache(maxsize=_THREATS)(partial(sight.views_from, self.flat))
        self.trials = Trials(scenario)
        self.has_doors = bool(self.board.open_doors)
        self.has_cover = bool(
            scenario.board.level is not None
            or sight.VIEW_THROUGH[self.board.ground(self.board.box)].any()
            or scenario.board.has_bars
            or scenario.board.screened(self.board.box).any()
        )
        self.key_units = {objective.unit for objective in scenario.objectives}
        """The names of those that an objective depends on."""
        self._movers: dict[tuple[str, int], Mover] = {}
        self._arms: dict[object, Arms] = {}

    def arms(self, unit: Unit) -> Arms:
        key: object = unit.make_up
        if unit.uses_spent or unit.slots_spent:
            key = key, *sorted(unit.slots_spent), *sorted(unit.uses_spent.items())
        if (arms := self._arms.get(key)) is None:
            arms = self._arms[key] = self._scenario.rules.arms(unit)
        return arms

    def mover(self, unit: Unit) -> Mover:
        """As it walks, with nobody in its way."""
        key = unit.sheet, unit.span
        if key not in self._movers:
            model = self._scenario.model_of(unit)
            fresh = structs.replace(model, origin=unit.origin, form=unit.form)
            costs = (self._scenario.rules.entry_cost(fresh, kind) for kind in Terrain)
            goings = tuple(Going(cost) if cost else None for cost in costs)
            mover = Mover(self.geometry, unit.span, goings)
            # The caches of slopes compare movers, which is quick if equal ones are the same one.
            self._movers[key] = next((one for one in self._movers.values() if one == mover), mover)
        return self._movers[key]

    def slope(self, unit: Unit, goal: Box, *, beside: bool = False, laid: Laid = ()) -> Slope:
        """Down to any part of `goal`, or to a square `beside` it, on foot."""
        board = self.board
        if laid:
            doors = tuple(board.open_doors)
            board = self._scenario.board_in(State(units={}, open_doors=doors, ground=laid))
        return self._slope(board, self.mover(unit), goal, beside)

    def slope_among(self, state: State, unit: Unit, goal: Box, *, beside: bool) -> Slope:
        """Likewise among zones and traps: round their walls, and round harm if that is not far."""
        doors = tuple(self.board.open_doors)
        board = self._scenario.board_in(State(units={}, open_doors=doors, ground=state.laid))
        board, mover = zones.slowed(board, self.mover(unit), state.zones, unit, unit.elevation)
        if harmful := zones.harmful_squares(state, unit, unit.elevation):
            detour = _TRAPPED if zones.known_traps(state, unit, unit.elevation) else _HARMFUL
            board, mover = zones.dearer(board, mover, harmful, detour)
        return self._slope(board, mover, goal, beside)

    def rough_slope(
        self, unit: Unit, goal: Box, *, beside: bool = False, barred: tuple[Box, ...] = ()
    ) -> Slope:
        """Likewise for a unit that will swim and jump, and take a cliff with no way round."""
        mover = self.mover(unit)
        goings = (None if kind in SOLID else mover.goings[kind] or _SCRAMBLING for kind in Terrain)
        mover = mover._replace(goings=tuple(goings), blocked=barred)
        slope = self._slope(self.board, mover, goal, beside)
        return slope if unit.at in slope else self._slope(self.flat, mover, goal, beside)

    def _work_out(self, board: Board, mover: Mover, goal: Box, beside: bool) -> Slope:
        # A big unit cannot stand on a small one's square, so its flood starts next to it.
        ends = goal.grown(beside and mover.span > 1).touched_by(mover.span).clipped(board.box)
        window = board.box if self._horizon is None else ends.grown(_HORIZON).clipped(board.box)
        slope = np.full((window.height, window.width), math.inf)
        for start in _rim(ends):
            if mover.span == 1 or self._stands_by(board, footprint(start, mover.span), goal):
                searched, costs = search.reach(board, mover, start, self._horizon).plane()
                part = slope[searched.slices(window)]
                np.minimum(part, costs, out=part)
        if ends.area > 1:
            for x, y in ends.squares():
                cliffs = mover.span > 1 and board.level is not None
                if cliffs and not self._stands_by(board, footprint((x, y), mover.span), goal):
                    continue
                if slope[y - window.y, x - window.x] < math.inf:
                    slope[y - window.y, x - window.x] = 0
        return Field(window, slope)

    def reach_of(self, enemy: Unit, arms: Arms, span: int) -> Field:
        """How surely it could strike a unit on each square, in its next turn."""
        walker = self.mover(enemy) if enemy.elevation is None and enemy.span == span == 1 else None
        stride, charge = (0, 0) if arms.shoots else (arms.stride, arms.charge)
        return self._reach(walker, enemy.footprint.touched_by(span), arms.reach, stride, charge)

    def _work_out_reach(
        self, walker: Mover | None, body: Box, reach: int, stride: float, charge: float
    ) -> Field:
        far = max(stride, charge) + reach
        if walker:
            window, walks = search.reach(self.board, walker, body[:2], far + _ROUGH + 1).plane()
            # It need not step onto the square that it strikes, however rough that is.
            padded = np.full((window.height + 2, window.width + 2), math.inf)
            padded[1:-1, 1:-1] = walks
            beside = np.minimum.reduce([shifted(padded, way) for way in WAYS]) + 1
            gaps = np.clip(beside, walks - _ROUGH, walks)
        else:
            window = body.grown(math.ceil(far)).clipped(self.board.box)
            gaps = distances_to(body, window).plane
        # The last step is a blow, which a diagonal makes no dearer.
        limits = stride + reach + 0.5, far + 0.5
        shares = np.array([AFTER_A_WALK, _AFTER_A_CHARGE, 0]).take(np.searchsorted(limits, gaps))
        shares *= 1 - np.minimum(gaps, far) / (10 * far)
        near = body.grown(reach).slices(window)
        shares[near] = np.where(gaps[near] <= 2 * reach, BESIDE, shares[near])
        return Field(window, shares, blank=0).spread_over(self.board.box)

    def _work_out_fire(self, body: Box, far: float) -> Field:
        """How plain a shot from there is at each square, heights and shut doors aside."""
        box = self.board.box
        window = body.grown(int(min(far, _HORIZON))).clipped(box)
        if self.has_cover:
            # Where it could see most of the board, one look serves for every range.
            seen = box if 3 * window.area > box.area else window
            plain = _THROUGH.take(self._views(body, seen)[window.slices(seen)])
        else:
            plain = np.ones((window.height, window.width))
        return Field(window, plain, blank=0).spread_over(box)

    @cached_property
    def brinks(self) -> frozenset[Square]:
        """The squares from which a step might be a fall."""
        board, found = self.board, set[Square]()
        if board.level is None and not (board.ground(board.box) == Terrain.GAP).any():
            return frozenset()
        levels = np.zeros(board.box[:1:-1]) if board.level is None else board.level
        levels = np.pad(np.where(board.ground(board.box) == Terrain.GAP, -1e6, levels), 1, "edge")
        for way in WAYS:
            ys, xs = (levels[1:-1, 1:-1] - shifted(levels, way) > LEDGE_FEET).nonzero()
            found.update(zip(xs.tolist(), ys.tolist(), strict=True))
        return frozenset(found)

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


@lru_cache(maxsize=16)
def ground_of(scenario: Scenario, shut: frozenset[Edge] = frozenset()) -> Ground:
    """Shared by all the games of a scenario, which walk the same ways over and over."""
    return Ground(scenario, shut)


def ground_for(scenario: Scenario, state: State, side: str) -> Ground:
    """With the doors shut that the side does not know of, or could not hope to get through."""
    if not state.doors and not _secret_doors(scenario):
        return ground_of(scenario)
    shut = {at for at in _secret_doors(scenario) if side not in state.door(at).known_to}
    for door in state.doors:
        holder = state.units.get(door.key_holder or "")
        if door.at in state.open_doors or (holder and holder.side == side):
            continue
        is_gate = scenario.board.barrier(door.at) is Barrier.PORTCULLIS
        if (is_gate and door.locked) or (
            (is_gate or door.is_fastened) and (door.dc or 0) > _HOPELESS
        ):
            shut.add(door.at)
    return ground_of(scenario, frozenset(shut))


@lru_cache(maxsize=4)
def _secret_doors(scenario: Scenario) -> list[Edge]:
    return list(scenario.board.barriers(Barrier.SECRET_DOOR))
