"""Finding the route that an order means, saying why it costs what it does, and walking it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import accumulate, groupby, pairwise
from typing import Self

from game.engine.event_log import EventLog
from game.engine.events import Moved
from game.engine.offers import Script
from game.engine.orders import Order
from game.engine.previews import Note, Preview, Provocation
from game.engine.state import State
from game.engine.unit import Unit
from game.errors import Refused
from game.grid import search
from game.grid.board import Board
from game.grid.ruler import Space
from game.grid.search import Hazard
from game.grid.squares import Box, Square, footprint, overlapping, square, square_name
from game.grid.steps import Mover, Route, Steps, fits, survey
from game.grid.terrain import Terrain
from game.lazy import Later, cached_property
from game.mechanics import zones
from game.mechanics.arena import Arena
from game.mechanics.doors import known_doors
from game.mechanics.reactions import sound_out
from game.mechanics.rough import Rough

_DEAR_GROUND = {
    Terrain.DIFFICULT: ("terrain.difficult", "difficult ground"),
    Terrain.WOODS: ("terrain.difficult", "woods"),
    Terrain.WATER: ("terrain.water", "deep water"),
    Terrain.CLIMB: ("terrain.climb", "climbing"),
    Terrain.LADDER: ("terrain.climb", "ladder"),
    Terrain.WEB: ("terrain.difficult", "web"),
}

CROSSINGS = {Terrain.WATER: "swim", Terrain.GAP: "jump", Terrain.CLIMB: "climb"}
"""For a system that has these actions."""


def taken_by(units: Sequence[Unit], span: int) -> dict[Square, Unit]:
    """Where a mover `span` squares across would overlap one of these, and the first that does."""
    taken: dict[Square, Unit] = {}
    for other in reversed(units):
        if span == 1 == other.span:
            taken[other.at] = other
        else:
            taken |= dict.fromkeys(overlapping(other.footprint, span), other)
    return taken


@dataclass
class Walker:
    """A unit about to move, and how it moves."""

    arena: Arena
    state: State
    unit: Unit
    mover: Mover
    ground: Board | None = None
    """The board as this way of moving finds it, if not as a walker does."""
    shares: bool = True
    """Whether it may stop in a friend's square."""
    rough: Rough | None = None

    @cached_property
    def board(self) -> Board:
        return self.ground or self.arena.scenario.board_in(self.state)

    @cached_property
    def _priced(self) -> tuple[Board, Mover]:
        """What to search. Only its costs mean anything, not its kinds of terrain."""
        plain = (
            self.rough.priced(self.board, self.mover) if self.rough else (self.board, self.mover)
        )
        if not self.state.zones or self.arena.is_unhindered(self.unit):
            return plain
        return zones.slowed(*plain, self.state.zones, self.unit, self.unit.elevation)

    def steps(self, radius: int) -> Steps:
        return survey(*self._priced, Box(*self.unit.at).grown(radius))

    def steps_along(self, squares: Sequence[Square]) -> Steps:
        """Enough of them for a route that enters these squares."""
        return search.steps_in(*self._priced, Box.around(self.unit.at, *squares))

    def trace(self, squares: Sequence[Square]) -> Route | None:
        return self.steps_along(squares).trace(self.unit.at, squares)

    def fresh(self) -> Self:
        """For one more plan. A walker that remembers the heights of its last route gives a copy."""
        return self

    def ends(self, allowance: float) -> Mapping[Square, float]:
        """Where a move can end, and at what cost: never where it began, or on an enemy."""
        start = self.unit.at
        return search.reach(*self._priced, start, allowance).ends(start, self._taken)

    def route(self, order: Order, hazards: Sequence[Hazard], allowance: float) -> Route:
        """The route that an order means, whether or not the allowance pays for it."""
        stops = [self.unit.at, *map(square, order.via), square(order.then or order.target or "")]
        if enemy := self.enemy_at(stops[-1]):
            raise self._blocked_by(enemy)
        if order.along:
            return self._exact_route([square(at) for at in order.along], stops[-1])
        budget = None if order.cheapest else allowance
        route = search.safest(*self._priced, stops, hazards, budget)
        if route is None:
            raise self._why_not(stops)
        if (self.state.zones or self.state.traps) and not order.cheapest:
            harmful = zones.harmful_squares(self.state, self.unit, self.unit.elevation)
            return zones.way_round(*self._priced, route, stops, hazards, allowance, harmful)
        return route

    def enemy_at(self, at: Square) -> Unit | None:
        """Whoever keeps it from stopping here."""
        return self._taken.get(at)

    @cached_property
    def _taken(self) -> dict[Square, Unit]:
        others = self.state.enemies(self.unit)
        others = others if self.shares else others + self.state.friends(self.unit)
        return taken_by(others, self.unit.span)

    def overreach(self, route: Route, allowance: float, rule: str) -> Refused | None:
        """The refusal for a route that goes nowhere, or costs more than the allowance."""
        if not route.squares:
            return self.arena.book.refuse(rule, f"{self.unit.name} is there already.")
        return self.arena.too_dear(self.unit, route.cost, allowance, rule)

    def preview(self, order: Order, title: str, route: Route, allowance: float) -> Preview:
        """What the preview of any move has. `title` is followed by the square."""
        cost, most = self.arena.measure(route.cost), self.arena.measure(allowance)
        return Preview(order, f"{title} {order.target}", route, cost, most, self.marks(route))

    def marks(self, route: Route) -> Sequence[str]:
        """The running cost on each square, without its unit."""
        measure = self.arena.measure
        return Later(lambda: (measure(cost).split()[0] for cost in accumulate(route.costs)))

    def notes(self, route: Route) -> list[Note]:
        """Why the route costs more than a square a step, and what zones would do on the way."""
        if not self.state.zones and not self.state.traps:
            return self._costs(route)
        height = self.elevation_at(route.end)
        zoned = self.arena.zone_notes(self.state, self.unit, route, height)
        return [*self._costs(route), *zoned, *self._trap_notes(route, height)]

    def _trap_notes(self, route: Route, height: int | None) -> Iterator[Note]:
        trodden = {at for step in route.squares for at in footprint(step, self.unit.span).squares()}
        for trap in zones.known_traps(self.state, self.unit, height):
            if not trodden.isdisjoint(trap.squares):
                text = f"Sets off {trap.name} at {trap.place}."
                yield Note(text, self.arena.book.id("trap.disarm"), "risk")

    def _costs(self, route: Route) -> list[Note]:
        book, notes = self.arena.book, []
        dear = sorted(self._dear_ground(route)) if self._may_be_dear(route) else ()
        for (rule, ground), entered in groupby(dear):
            count = len(list(entered))
            squares = "1 square" if count == 1 else f"{count} squares"
            notes.append(Note(f"{squares} of {ground} on the way.", book.id(rule)))
        if self.mover.geometry.diagonal != "equal" and any(route.counted):
            text = f"Diagonals are priced as {self.mover.geometry.diagonal}."
            notes.append(Note(text, book.id("grid.diagonal")))
        return notes

    def _may_be_dear(self, route: Route) -> bool:
        if self.rough or self.unit.span > 1 or self.arena.scenario.terrain_costs:
            return True
        return not _DEAR_GROUND.keys().isdisjoint(self.board.terrain_along(route.squares))

    def _dear_ground(self, route: Route) -> Iterator[tuple[str, str]]:
        house = self.arena.scenario.terrain_costs
        plain = self.mover.goings[Terrain.OPEN]
        terrain_at, span = self.board.terrain_at, self.unit.span
        for at in route.squares:
            if self.rough and self._on_a_difficult_surface(at):
                yield "terrain.difficult", "difficult going"
            for kind in set(map(terrain_at, footprint(at, span).squares() if span > 1 else [at])):
                if house and kind.word in house:
                    yield "terrain.house", f"{kind.word} terrain"
                elif kind in _DEAR_GROUND and self.mover.goings[kind] != plain:
                    yield _DEAR_GROUND[kind]

    def _on_a_difficult_surface(self, at: Square) -> bool:
        return any(not area.apart(footprint(at, self.unit.span)) for area in self.arena.rough)

    def _exact_route(self, squares: list[Square], goal: Square) -> Route:
        if squares[-1] != goal:
            squares.append(goal)
        if route := self.trace(squares):
            return route
        steps = survey(self.board, self.mover, Box.around(self.unit.at, *squares))
        pairs = pairwise([self.unit.at, *squares])
        here, there = next(step for step in pairs if not steps.allows(*step))
        corner = abs(here[0] - there[0]) == abs(here[1] - there[1]) == 1
        if here in self.mover.halts:
            stopped = f"{self.unit.name} would be stopped at {square_name(here)}."
            raise self.arena.book.refuse("move.halt", stopped)
        if self.mover.retreat and not self._cannot_enter(there):
            raise self.arena.book.refuse("move.away", f"{square_name(there)} is not directly away.")
        raise self._cannot_enter(there) or self.arena.book.refuse(
            "grid.corner" if corner else "grid.wall",
            f"{self.unit.name} cannot step from {square_name(here)} to {square_name(there)}.",
        )

    def _why_not(self, stops: Sequence[Square]) -> Refused:
        """Name what is in the way, by finding which one change would open a route."""
        for stop in stops[1:]:
            if refusal := self._cannot_enter(stop):
                return refusal
        board, mover, name = self.board, self.mover, self.unit.name
        goal = square_name(stops[-1])
        if mover.retreat and search.cheapest(board, mover._replace(retreat=None), stops):
            return self.arena.book.refuse("move.away", f"No way to {goal} leads directly away.")
        alone = mover._replace(blocked=(), halts=frozenset())
        if mover.halts and search.cheapest(board, mover._replace(halts=frozenset()), stops):
            return self.arena.book.refuse("move.halt", f"{name} would be stopped short of {goal}.")
        if mover.blocked and search.cheapest(board, alone, stops):
            return self.arena.book.refuse("space.enemy", f"Enemies block every way to {goal}.")
        doors = board.open_doors.union(known_doors(board, self.state, self.unit.side))
        if doors != board.open_doors and search.cheapest(board.with_open(doors), alone, stops):
            return self.arena.book.refuse("door", f"A closed door is in the way to {goal}.")
        if mover.span > 1 and search.cheapest(board, alone._replace(span=1), stops):
            return self.arena.book.refuse("grid.big", f"{name} is too big for the way to {goal}.")
        return self.arena.book.refuse("grid.wall", f"{name} has no way to {goal}.")

    def _cannot_enter(self, at: Square) -> Refused | None:
        if survey(self.board, self.mover, Box(*at)).going(at) and fits(
            self.board, at, self.unit.span
        ):
            return None
        ground, where = self.board.terrain_at(at), square_name(at)
        if self.mover.goings[ground] is None:
            rule = (
                "terrain.house" if ground.word in self.arena.scenario.terrain_costs else "grid.wall"
            )
            way = self.arena.scenario.system.crossings.get(ground)
            hint = f" It takes the order '{way}'." if way and rule == "grid.wall" else ""
            return self.arena.book.refuse(rule, f"{where} cannot be entered: {ground.word}.{hint}")
        if enemy := self.enemy_at(at):
            return self._blocked_by(enemy)
        return self.arena.book.refuse("grid.big", f"{self.unit.name} does not fit at {where}.")

    def _blocked_by(self, enemy: Unit) -> Refused:
        return self.arena.book.refuse("space.enemy", f"{enemy.name} is in the way there.")

    def walk(
        self,
        log: EventLog,
        route: Route,
        verb: str,
        rule: str,
        provokes: Sequence[Provocation] = (),
        answer: Callable[[EventLog, Provocation], Script | None] = lambda log, provocation: None,
    ) -> Script:
        """Walk the route. `answer` gives the script of an enemy that can still take its chance."""
        name, walked = self.unit.name, 0
        crawling, go = log[name].has("prone"), partial(self.advance, log, verb=verb, rule=rule)
        for provocation in provokes:
            if answer(log, provocation) is None:
                continue
            asking = partial(_answering, answer, provocation)
            if not (respond := (yield from sound_out(self.arena, log, name, provocation, asking))):
                continue
            if not (
                yield from self.arena.travel(
                    log, name, route.part(walked, provocation.step), go, self.elevation_at
                )
            ):
                return
            walked, there = provocation.step, log[name].at
            yield from respond(log) or ()
            unit = log[name]
            if not unit.standing or unit.at != there or (unit.has("prone") and not crawling):
                return
        yield from self.arena.travel(
            log, name, route.part(walked, len(route.squares)), go, self.elevation_at
        )

    def elevation_at(self, at: Square) -> int | None:
        """Its `Unit.elevation` on a square of its route."""
        return None

    def space_at(self, at: Square) -> Space:
        """Where it would be on a square of its route."""
        body, elevation = footprint(at, self.unit.span), self.elevation_at(at)
        return self.arena.space(body) if elevation is None else Space(body, elevation)

    def advance(self, log: EventLog, route: Route, verb: str, rule: str) -> None:
        if not route.squares:
            return
        name, distance = self.unit.name, self.arena.measure(route.cost)
        cited = [note.rule for note in self.notes(route) if note.rule]
        log.emit(
            Moved(
                unit=name,
                path=route.squares,
                cost=route.cost,
                diagonals=sum(route.counted),
                elevation=self.elevation_at(route.end),
                text=f"{name} {verb} {distance} to {square_name(route.end)}.",
                rules=tuple(dict.fromkeys((self.arena.book.id(rule), *cited))),
            )
        )


def _answering(
    answer: Callable[[EventLog, Provocation], Script | None],
    provocation: Provocation,
    log: EventLog,
) -> Script | None:
    return answer(log, provocation)
