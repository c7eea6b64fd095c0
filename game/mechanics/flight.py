"""Flying, in which height costs movement as distance does.

A flier on the ground lands at the end of a move, and one in the air keeps its height. On the way
it rises no more than the ground makes it. `Change` is the move straight up or down.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from copy import copy
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import accumulate, pairwise
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np

from game.engine.event_log import EventLog
from game.engine.events import ChangedHeight
from game.engine.orders import Order
from game.engine.previews import Note
from game.engine.unit import Unit
from game.errors import BadInput, Refused, within
from game.grid.board import Board
from game.grid.lengths import FOOT, height
from game.grid.ruler import Ruler
from game.grid.search import Hazard
from game.grid.squares import Box, Square, footprint
from game.grid.steps import Mover, Route
from game.grid.terrain import SOLID, Terrain
from game.mechanics.arena import Arena
from game.mechanics.walk import Walker

FLIGHT_RULES = Path(__file__).with_name("flight.toml")
RULE = "flight"
_MOST_CHOICES = 6


@dataclass
class Flier(Walker):
    """A walker that is on the wing. It is given the board as it is, with its heights."""

    _heights: dict[Square, int] = field(default_factory=dict, init=False)
    """Its height on each square of the route that it was last asked about."""

    @property
    def board(self) -> Board:
        return super().board.flat

    def height_at(self, end: Square) -> int:
        """Its height when it ends a move there."""
        body = footprint(end, self.unit.span)
        ground = self._ruler.on_ground(body).base
        lands = self.unit.elevation is None and not _over_a_gap(self.arena, body)
        return ground if lands else max(ground, self._start)

    def lowest(self, end: Square) -> int:
        """The height that it keeps to on the way there, wherever the ground allows."""
        return min(self._start, self.height_at(end))

    def fresh(self) -> Self:
        return copy(self)

    def ends(self, allowance: float) -> Mapping[Square, float]:
        if self._ruler.floor is None:
            return super().ends(allowance)
        best: dict[Square, float] = {}
        for ceiling, below in self._below_ceilings(allowance):
            for at, across in below.ends(allowance).items():
                cost = self.arena.geometry.slant(across, self._travel(ceiling, self.height_at(at)))
                if round(cost, 9) <= allowance and cost < best.get(at, allowance + 1):
                    best[at] = cost
        return best

    def route(self, order: Order, hazards: Sequence[Hazard], allowance: float) -> Route:
        """Over the high ground or round it, whichever costs less."""
        over = self._walker(self.board, self.mover).route(order, hazards, allowance)
        routes = [self._with_height(over)]
        if routes[0].cost > over.cost and not order.along:
            for ceiling, below in self._below_ceilings(allowance):
                travel = self._travel(ceiling, self.height_at(over.end))
                with suppress(Refused):
                    route = below.route(order, hazards, self._across(allowance, travel))
                    routes.append(self._with_height(route))

        def rank(route: Route) -> tuple[float, ...]:
            too_far = round(route.cost, 9) > allowance
            provoked = len([hazard for hazard in hazards if hazard.provoked_by(route)])
            if too_far or order.cheapest:
                return too_far, route.cost, provoked
            return too_far, provoked, route.cost

        return self._remembered(min(routes, key=rank))

    def trace(self, squares: Sequence[Square]) -> Route | None:
        route = super().trace(squares)
        return route and self._remembered(self._with_height(route))

    def notes(self, route: Route) -> list[Note]:
        notes = super().notes(route)
        if route.start == self.unit.at and (end := self.height_at(route.end)) != self._start:
            way = "up" if end > self._start else "down"
            text = f"{abs(end - self._start)} ft {way}: height counts as distance does."
            notes.append(Note(text, self.arena.book.id(RULE)))
        return notes

    def elevation_at(self, at: Square) -> int | None:
        feet = self._heights[at] if at in self._heights else self.height_at(at)
        return _elevation(self.arena, footprint(at, self.unit.span), feet)

    def choices(self, allowance: float, *, up: bool) -> tuple[str, ...]:
        """A few heights that the allowance pays for, from one square to the greatest."""
        most = int(allowance) * self.arena.scenario.square // FOOT
        if not up:
            most = min(most, self.arena.altitude(self.unit))
        least = max(1, self.arena.scenario.square // FOOT)
        step = least * max(1, -(-most // (least * _MOST_CHOICES)))
        heights = {min(least, most), *range(step, most, step), most}
        return tuple(f"{feet} ft" for feet in sorted(heights) if feet > 0)

    def change(self, asked: str | None, allowance: float, *, up: bool) -> "Change":
        """This and the next are asked of a climber in the same words."""
        return change(self.arena, self.unit, asked, up=up)

    def go(self, log: EventLog, move: "Change") -> None:
        go(self.arena, log, self.unit.name, move)

    @property
    def _ruler(self) -> Ruler:
        return self.arena.scenario.ruler(self.state)

    @property
    def _start(self) -> int:
        return self.arena.space(self.unit).base

    def _layer(self, feet: int) -> int:
        """Squares above its starting height, or below it if negative."""
        layers = self._ruler.layers(abs(feet - self._start))
        return layers if feet > self._start else -layers

    def _travel(self, ceiling: int, end: int) -> int:
        """Squares up and down, to pass over `ceiling` squares of ground and end at that height."""
        return 2 * max(ceiling, self._layer(end)) - self._layer(end)

    def _across(self, allowance: float, travel: int) -> float:
        """The squares along the ground that it can pay for beside so many up and down."""
        slant = self.arena.geometry.slant
        lengths = (allowance - less for less in range(int(allowance) + 1))
        return next((across for across in lengths if slant(across, travel) <= allowance), 0)

    def _walker(self, board: Board, mover: Mover) -> Walker:
        """One that pays nothing for height."""
        return Walker(self.arena, self.state, self.unit, mover, board, self.shares, self.rough)

    def _below_ceilings(self, allowance: float) -> Iterator[tuple[int, Walker]]:
        """For each number of squares that it might rise: a walker kept off all higher ground."""
        floor, board = self._ruler.floor, self.board
        assert floor is not None
        near = self.unit.footprint.grown(int(allowance)).slices(board.box)
        tops = {0: self._start}
        for level in np.unique(floor[near]).tolist():
            if 0 <= self._layer(level) <= allowance:
                tops[self._layer(level)] = level
        goings = list(self.mover.goings)
        goings[Terrain.GAP] = None
        mover = self.mover._replace(goings=tuple(goings))
        for ceiling, top in tops.items():
            yield ceiling, self._walker(_gaps_above(board, self._ruler, top), mover)

    def _profile(self, route: Route) -> list[int]:
        """Its height on each square from the start: as low as can be, without ever dipping."""
        span = self.unit.span
        ground = [self._ruler.on_ground(footprint(at, span)).base for at in route.squares[:-1]]
        needed = [self._start, *ground, self.height_at(route.end)]
        ahead = list(accumulate(reversed(needed), max))[::-1]
        return list(map(min, accumulate(needed, max), ahead))

    def _with_height(self, route: Route) -> Route:
        if self._ruler.floor is None or not route.squares:
            return route
        layers = [self._layer(feet) for feet in self._profile(route)]
        travelled = accumulate(abs(after - before) for before, after in pairwise(layers))
        running = map(self.arena.geometry.slant, accumulate(route.costs), travelled)
        return replace(route, costs=tuple(b - a for a, b in pairwise((0, *running))))

    def _remembered(self, route: Route) -> Route:
        self._heights = dict(zip(route.squares, self._profile(route)[1:], strict=False))
        return route


def _over_a_gap(arena: Arena, body: Box) -> bool:
    return _has_a_gap(arena.scenario.board, body)


@lru_cache(maxsize=4096)
def _has_a_gap(board: Board, body: Box) -> bool:
    return bool((board.ground(body) == Terrain.GAP).any())


def _elevation(arena: Arena, body: Box, feet: int) -> int | None:
    """Nobody lands in a gap, even one that the map gives no depth."""
    return feet if _over_a_gap(arena, body) else arena.off_ground(body, feet)


@lru_cache(maxsize=32)
def _gaps_above(board: Board, ruler: Ruler, feet: int) -> Board:
    """A board whose only gaps are the higher ground. Walls would bar its corners as well."""
    assert ruler.floor is not None
    terrain = board.terrain.copy()
    terrain[terrain == Terrain.GAP] = Terrain.OPEN
    terrain[(ruler.floor > feet) & ~np.isin(terrain, SOLID)] = Terrain.GAP
    return replace(board, terrain=terrain)


class Change(NamedTuple):
    """A move straight up or down."""

    feet: int
    """Negative for a descent."""
    elevation: int | None
    """Afterwards. None is on the ground."""
    cost: float
    """In squares of movement."""

    @property
    def title(self) -> str:
        return f"{'Rise' if self.feet > 0 else 'Descend'} {abs(self.feet)} ft"

    def levels(self, arena: Arena, unit: Unit) -> list[int]:
        """A square apart, from where the unit is to where it is going."""
        start, step = arena.space(unit).base, max(1, arena.scenario.square // FOOT)
        end = start + self.feet
        return [*range(start, end, step if self.feet > 0 else -step), end]


def change(arena: Arena, unit: Unit, asked: str | None, *, up: bool) -> Change:
    """What `rise 20 ft` or `descend 20 ft` means. A bare `descend` is all the way down."""
    above = arena.altitude(unit)
    if not up and above <= 0:
        where = "on the ground" if unit.elevation is None else "as low as it can go"
        raise arena.book.refuse(RULE, f"{unit.name} is {where}.", where)
    if up and asked is None:
        raise arena.book.refuse(RULE, "Give a height, such as 10 ft.")
    try:
        feet = above if asked is None else height(asked)
    except BadInput as error:
        raise arena.book.refuse(RULE, str(error)) from None
    if feet <= 0:
        raise arena.book.refuse(RULE, "Give a height above nothing, such as 10 ft.")
    feet = feet if up else -min(feet, above)
    elevation = _elevation(arena, unit.footprint, arena.space(unit).base + feet)
    return Change(feet, elevation, -(-abs(feet) * FOOT // arena.scenario.square))


def swoop(arena: Arena, unit: Unit, reach: int) -> Change | None:
    """The descent that brings the ground within its reach, if it is higher than that."""
    feet = arena.altitude(unit) - reach * arena.scenario.square // FOOT
    return change(arena, unit, f"{feet} ft", up=False) if feet > 0 else None


def go(arena: Arena, log: EventLog, name: str, move: Change) -> None:
    """Make the move, and pay for it."""
    verb = "rises" if move.feet > 0 else "descends"
    lands = ", and lands" if move.elevation is None else ""
    text, rules = f"{name} {verb} {abs(move.feet)} ft{lands}.", arena.book.ids(RULE)
    log.emit(
        ChangedHeight(unit=name, elevation=move.elevation, cost=move.cost, text=text, rules=rules)
    )


def starting_altitude(altitude: str | float, *, can_fly: bool) -> int:
    """The unit key `altitude`, in feet."""
    with within("altitude"):
        feet = height(altitude)
        if feet < 0:
            raise BadInput("it is below the ground. Give the height at which the unit flies.")
        if feet and not can_fly:
            raise BadInput("only a flier can start in the air. Give it `fly`, or leave this out.")
    return feet
