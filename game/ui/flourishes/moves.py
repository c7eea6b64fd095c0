"""Walks, charges, teleports, and a unit that goes down."""

import math
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

from pygame import Surface, Vector2

from game.engine.events import Event, Gained, Moved, Pushed, Stepped
from game.grid.squares import Square
from game.render import particles
from game.render.poses import Pose
from game.render.view import View
from game.ui.flourishes.base import Flourish, Stage, share
from game.ui.looks import Look

SEGMENT = 0.24
_STEP, _LONGEST_WALK, _FORCED, _PACE = 0.075, 0.7, 0.45, 0.16
_DUST_LASTS = 0.4


class Walk(Flourish[Event]):
    """Of all who move in one beat."""

    def __init__(
        self, stage: Stage, beat: Sequence[Event], paths: Mapping[str, Sequence[Square]]
    ) -> None:
        super().__init__(stage, beat[0])
        units = stage.state.units
        self._paths = {name: (units[name].at, *squares) for name, squares in paths.items()}
        self._moves = {event.unit: event for event in beat if isinstance(event, Moved | Pushed)}
        least = SEGMENT if isinstance(beat[0], Stepped) else 0
        least = _FORCED if isinstance(beat[0], Pushed) else least
        self.length = min(_LONGEST_WALK, max(least, _STEP * max(map(len, self._paths.values()))))
        self.impact = self.length * 0.7

    def _look_at(self, name: str, at: Square) -> Look:
        """One that walks out of sight has no event but its vanishing."""
        event, glyph = self._moves.get(name, self.event), self.stage.state.units[name].glyph
        walking = "" if name in self._moves else "moved"
        return self.stage.look(event, self.stage.ground(at), f"by {glyph}", walking)

    @cached_property
    def look(self) -> Look:
        name, path = next(iter(self._paths.items()))
        return self._look_at(name, path[-1])

    def sounds(self) -> Iterator[tuple[float, str]]:
        """However many move, one pair of feet is heard."""
        yield 0, self.look.begins
        yield self.impact, self.look.lands
        name, path = next(iter(self._paths.items()))
        paces = 0 if isinstance(self.event, Pushed) else max(1, round(self.length / _PACE))
        for pace in range(paces):
            at = path[1 + pace * (len(path) - 1) // paces]
            yield (pace + 0.3) / paces * self.length, self._look_at(name, at).steps

    def _place(self, name: str, now: float) -> Vector2:
        path = self._paths[name]
        part, step = math.modf(min(0.9999, now / self.length) * (len(path) - 1))
        return Vector2(path[int(step)]).lerp(path[int(step) + 1], part)

    def shifts(self, now: float) -> dict[str, Vector2]:
        return {name: self._place(name, now) - path[0] for name, path in self._paths.items()}

    def paint(self, surface: Surface, view: View, now: float) -> None:
        if self.stage.calm:
            return
        for name, path in self._paths.items():
            look, span = self._look_at(name, path[-1]), self.stage.state.units[name].span
            if look.motion == "charge":
                self._paint_dust(surface, view, name, look, now)
            elif look.lands:
                centre, since = view.centre(path[-1], span), 2.5 * (now - self.impact)
                particles.spray(surface, look.element, centre, view.cell, since, self.seed)

    def _paint_dust(self, surface: Surface, view: View, name: str, look: Look, now: float) -> None:
        span, here = self.stage.state.units[name].span, self._place(name, now)
        luck = particles.chances(self.seed)[: 4 * len(self._paths[name])]
        for number, (x, y, bulk) in enumerate(luck):
            raised = number / len(luck) * self.length
            at, age = self._place(name, raised), (now - raised) / _DUST_LASTS
            if at.distance_to(here) > 0.6 * span:
                at += Vector2(x - 0.5, y - 0.4) * span * (0.4 + 0.6 * age)
                centre = view.centre((at.x, at.y), span)
                particles.mote(surface, look.element, centre, view.cell, age, 0.8 + 0.6 * bulk)


class Leap(Flourish[Pushed]):
    """The unit passes over no squares on its way, as in a teleport."""

    def __init__(self, stage: Stage, event: Pushed) -> None:
        super().__init__(stage, event)
        self._unit, self.length = stage.state.units[event.unit], _FORCED

    @cached_property
    def look(self) -> Look:
        return self.stage.look(self.event, "leap")

    def shifts(self, now: float) -> dict[str, Vector2]:
        whole = Vector2(self.event.path[0]) - self._unit.at
        return {self._unit.name: whole} if now > self.length / 2 else {}

    def poses(self, now: float) -> dict[str, Pose]:
        there = min(0.99, abs(2 * now / self.length - 1))
        return {self._unit.name: Pose(scale=0.3 + 0.7 * there, opacity=there)}

    def paint(self, surface: Surface, view: View, now: float) -> None:
        done, span, element = now / self.length, self._unit.span, self.look.element
        at = view.centre(self.event.path[0] if done > 0.5 else self._unit.at, span)
        across = view.cell * span * (0.5 + 2.4 * abs(done - 0.5))
        particles.ring(surface, element.colours[1], at, across)
        if not self.stage.calm:
            particles.spray(surface, element, at, view.cell, now % (self.length / 2) * 2, self.seed)


class Topple(Flourish[Gained]):
    def __init__(self, stage: Stage, event: Gained) -> None:
        super().__init__(stage, event)
        self._unit = stage.state.units[event.unit]
        self.impact, self.length = 0.14, 0.6

    @cached_property
    def look(self) -> Look:
        return self.stage.look(self.event, "down", self.stage.ground(self._unit.at))

    def shifts(self, now: float) -> dict[str, Vector2]:
        hop = 0 if self.stage.calm else math.sin(math.pi * share(now, 0, 0.26))
        return {self._unit.name: Vector2(0.08, -0.2) * hop}

    def poses(self, now: float) -> dict[str, Pose]:
        over, faded = share(now, 0, 0.26) ** 2, share(now, 0.26, 0.34)
        bounce = 12 * math.sin(math.pi * share(now, 0.26, 0.16))
        turn = 0 if self.stage.calm else bounce - 90 * over
        pose = Pose(0.6 * faded, (70, 70, 74), turn, 1 - 0.28 * over, 0.99 - 0.45 * faded)
        return {self._unit.name: pose}

    def paint(self, surface: Surface, view: View, now: float) -> None:
        if not self.stage.calm:
            centre, span = view.centre(self._unit.at, self._unit.span), self._unit.span
            cell, since = view.cell * 0.7 * span, 1.5 * (now - 0.24)
            particles.spray(surface, self.look.element, centre, cell, since, self.seed, 10, 1.2)
