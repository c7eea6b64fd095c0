"""Climbing, in which a face costs its height, and a move may end part-way up it."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from copy import copy
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np

from game.engine.event_log import EventLog
from game.engine.events import ChangedHeight
from game.engine.orders import Order
from game.engine.previews import Note, Preview
from game.errors import BadInput, Refused
from game.grid.lengths import FOOT, height, plain
from game.grid.search import Hazard, steps_in
from game.grid.squares import Box, Square, footprint, square_name
from game.grid.steps import Route, face_prices, survey
from game.grid.tolls import Climbs
from game.mechanics.flight import Change
from game.mechanics.walk import Walker

CLIMB_RULES = Path(__file__).with_name("climb.toml")
RULE = "climb.height"
_MOST_CHOICES = 6


class Progress(NamedTuple):
    """As much of a route as an allowance pays for."""

    route: Route
    """Its last step includes any climbing that is done after it."""
    feet: int
    """The level at which the climber stops."""


@dataclass
class Climber(Walker):
    """A walker that pays for the height of faces. On a map with no heights it is any walker."""

    stops_part_way: bool = True
    _stop: dict[Square, int] = field(default_factory=dict, init=False)
    """Where the route that it was last asked about leaves it part-way, and at what level."""

    def __post_init__(self) -> None:
        if self.board.level is not None:
            unit = self.unit
            perch = None if unit.elevation is None else (unit.at, unit.elevation)
            self.mover = self.mover._replace(climbs=Climbs(self.arena.scenario.square, perch))

    def fresh(self) -> Self:
        return copy(self) if self.mover.climbs else self

    def ends(self, allowance: float) -> Mapping[Square, float]:
        """These include the faces that it can get only part of the way up or down."""
        if not self.mover.climbs:
            return super().ends(allowance)
        ends = dict(super().ends(allowance).items())
        window = Box.around(self.unit.at, *ends).grown(1).clipped(self.board.box)
        faces = np.argwhere(face_prices(*self._priced, window)) + np.array([window.y, window.x])
        stood = {self.unit.at, *ends}
        for y, x in faces.tolist():
            if (x, y) in stood or stood.isdisjoint(Box(x, y).grown(1).squares()):
                continue
            with suppress(Refused):
                order = Order(self.unit.name, "move", square_name((x, y)))
                if round(cost := self.route(order, (), allowance).cost, 9) <= allowance:
                    ends[x, y] = cost
        self._stop = {}
        return ends

    def route(self, order: Order, hazards: Sequence[Hazard], allowance: float) -> Route:
        """A route to a face may stop short of that face's level, and then costs less."""
        self._stop = {}
        route = super().route(order, hazards, allowance)
        if not self.mover.climbs or round(route.cost, 9) <= allowance:
            return route
        # The second is the route that `ends` finds, so every square on offer can be ordered.
        for way in (route, super().route(order, (), allowance)):
            progress = self.progress(way, allowance)
            if progress and progress.route.squares == way.squares:
                return progress.route
        self._stop = {}
        return route

    def progress(self, route: Route, allowance: float) -> Progress | None:
        """How far it gets along a route that nothing but height makes too dear."""
        if not (self.mover.climbs and self.stops_part_way) or round(route.cost, 9) <= allowance:
            return None
        tolls = self.tolls(route)
        if round(route.cost - sum(tolls), 9) > allowance:
            return None
        number = 0
        while round(route.part(0, number + 1).cost, 9) <= allowance:
            number += 1
        progress = self._stop_in_step(route, number, tolls[number], allowance)
        end = progress.route.end
        stays = not progress.route.squares and progress.feet == self._level(end)
        if stays or (end != self.unit.at and self.enemy_at(end)):
            return None
        self._stop = {end: progress.feet}
        return progress

    def falling_short(self, preview: Preview, progress: Progress, allowance: float) -> Preview:
        """The preview of a whole route, with where this order will leave off."""
        assert preview.route
        book, end, measure = self.arena.book, progress.route.end, self.arena.measure
        has = f"{self.unit.name} has {measure(allowance)}"
        text = f"That costs {measure(preview.route.cost)}, and {has}. It gets to {square_name(end)}"
        rise = progress.feet - self._level(self.unit.at)
        text += f", {self._up_or_down(rise)}." if rise else "."
        return replace(
            preview,
            short=book.refuse(RULE, text),
            stops={end: 1.0},
            notes=(Note(text, book.id(RULE), "risk"), *preview.notes),
        )

    def tolls(self, route: Route) -> list[float]:
        """What each step pays for its height."""
        if not self.mover.climbs:
            return [0] * len(route.squares)
        steps = steps_in(*self._priced, Box.around(route.start, *route.squares))
        return [steps.toll(here, there) for here, there in route.steps()]

    def notes(self, route: Route) -> list[Note]:
        notes = super().notes(route)
        if self.mover.climbs and (any(self.tolls(route)) or route.end in self._stop):
            feet = self._stop.get(route.end, self._level(route.end)) - self._level(route.start)
            text = "A face costs its height"
            text += f": this way leads {self._up_or_down(feet)}." if feet else "."
            notes.append(Note(text, self.arena.book.id(RULE)))
        return notes

    def elevation_at(self, at: Square) -> int | None:
        if at != self.unit.at and at not in self._stop:
            return None
        feet = self._stop.get(at, self._level(at))
        return self.arena.off_ground(footprint(at, self.unit.span), feet)

    def room(self, *, up: bool) -> int:
        """The feet that it could climb without leaving its square."""
        at = self.unit.at
        if not self.mover.climbs or not self._price(at):
            return 0
        steps = survey(self.board, self.mover._replace(blocked=(), retreat=None), Box(*at).grown(1))
        beside = [to for to in Box(*at).grown(1).squares() if to == at or steps.allows(at, to)]
        levels = [self.arena.space(footprint(to, self.unit.span)).base for to in beside]
        return max(0, max(levels) - self._level(at) if up else self._level(at) - min(levels))

    def change(self, asked: str | None, allowance: float, *, up: bool) -> Change:
        """What `rise 10 ft` or `descend 10 ft` means. With no height, as far as it can."""
        book, room = self.arena.book, self.room(up=up)
        if not room:
            where = "above" if up else "below"
            raise book.refuse(RULE, f"{self.unit.name} has no face {where} it to climb.", "no face")
        try:
            feet = min(room, height(asked) if asked else self._paid_for(allowance) or room)
        except BadInput as error:
            raise book.refuse(RULE, str(error)) from None
        if feet <= 0 or (feet != room and feet % self._feet(1)):
            raise book.refuse(RULE, f"Give a height in whole squares of {self.arena.measure(1)}.")
        return self.change_to(self._level(self.unit.at) + (feet if up else -feet))

    def change_to(self, level: int) -> Change:
        feet = level - self._level(self.unit.at)
        squares = -(-abs(feet) * FOOT // self.arena.scenario.square)
        elevation = self.arena.off_ground(self.unit.footprint, level)
        return Change(feet, elevation, plain(squares * self._price(self.unit.at)))

    def go(self, log: EventLog, change: Change) -> None:
        """Make the climb on the spot, and pay for it."""
        name = self.unit.name
        text = f"{name} climbs {self._up_or_down(change.feet)}."
        rules, (_, elevation, cost) = self.arena.book.ids(RULE), change
        log.emit(ChangedHeight(unit=name, elevation=elevation, cost=cost, text=text, rules=rules))

    def choices(self, allowance: float, *, up: bool) -> tuple[str, ...]:
        """A few heights on its face that the allowance pays for, ending with the greatest."""
        if not (room := self.room(up=up)):
            return ()
        most = min(room, self._paid_for(allowance))
        step = max(1, self._feet(1))
        step *= max(1, -(-most // (step * _MOST_CHOICES)))
        return tuple(self._length(feet) for feet in (*range(step, most, step), most) if feet > 0)

    def _stop_in_step(self, route: Route, number: int, toll: float, allowance: float) -> Progress:
        """Where it gets to, when step `number` is the first that it cannot pay for in full."""
        done, (here, there) = route.part(0, number), route.steps()[number]
        left, level = round(allowance - done.cost, 9), self._level(here)
        if not toll:
            return Progress(done, level)
        price, entry = max(self._price(here), self._price(there)), route.costs[number] - toll
        way = 1 if self._level(there) > level else -1
        if self._price(there) and round(entry, 9) <= left and not self.enemy_at(there):
            squares = int(round(left - entry, 9) // price)
            onto = replace(route.part(0, number + 1), costs=(*done.costs, entry))
            return Progress(_dearer(onto, squares * price), level + way * self._feet(squares + 1))
        squares = int(min(left, toll) // price) if self._price(here) else 0
        return Progress(_dearer(done, squares * price), level + way * self._feet(squares))

    def _paid_for(self, allowance: float) -> int:
        """Feet of the face that it is on."""
        return self._feet(int(allowance // self._price(self.unit.at)))

    def _level(self, at: Square) -> int:
        place = self.unit if at == self.unit.at else footprint(at, self.unit.span)
        return self.arena.space(place).base

    def _price(self, at: Square) -> float:
        """Of a square of the face that it would be on there, or 0."""
        return round(float(face_prices(*self._priced, Box(*at)).item()), 4)

    def _feet(self, squares: int) -> int:
        return squares * self.arena.scenario.square // FOOT

    def _up_or_down(self, feet: int) -> str:
        return f"{self._length(abs(feet))} {'up' if feet > 0 else 'down'}"

    def _length(self, feet: int) -> str:
        return self.arena.wording(feet * FOOT)


def _dearer(route: Route, more: float) -> Route:
    """The route with more to pay on its last step, if it has one."""
    if not route.squares:
        return route
    return replace(route, costs=(*route.costs[:-1], plain(route.costs[-1] + more)))
