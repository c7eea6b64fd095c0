"""Areas, healing, statuses and arrivals."""

import math
from functools import cached_property

from pygame import Surface, Vector2

from game.engine.events import Bolstered, Burst, Event, Gained, Healed, Lost, Noted
from game.grid.squares import Box
from game.render import overlays, particles, theme, weapons
from game.render.bursts import Billow
from game.render.poses import Pose
from game.render.text import BOLD, Font
from game.render.view import View
from game.ui.flourishes.base import Flourish, Stage, die_size, middle, share

_THROW, _BILLOW = 0.26, 0.85


class Area(Flourish[Burst]):
    """A cone or a line spreads from its user. Any other is thrown, and spreads from its middle."""

    def __init__(self, stage: Stage, event: Burst) -> None:
        super().__init__(stage, event)
        user, whole = stage.state.units[event.unit].footprint, Box.around(*event.area)
        self._user = middle(user)
        touches = any(user.apart(Box(*at)) <= 1 for at in event.area)
        self._source = self._user if touches else middle(whole)
        thrown = not touches and event.leaves is None
        self.impact = _THROW if thrown else 0.0
        self.length = self.impact + _BILLOW

    @cached_property
    def _billow(self) -> Billow:
        return Billow(self.event.area, self._source, self.look.element)

    def paint(self, surface: Surface, view: View, now: float) -> None:
        element, done = self.look.element, share(now, self.impact, _BILLOW)
        colour, source = element.colours[1], view.point(*self._source)
        if self.stage.calm:
            style = overlays.Style(colour, fill=(colour, 110))
            overlays.region(surface, view, set(self.event.area), style)
            return
        overlays.region(surface, view, set(self.event.area), overlays.Style(colour, 0.04))
        if self.impact:
            start = view.point(*self._user)
            flight = weapons.Flight(surface, element, start, source, view.cell, self.seed)
            flight.bolt(now / self.impact)
        if not done:
            return
        self._billow.draw(surface, view, done)
        self._billow.draw_motes(surface, view, done, self.seed)
        if self.look.motion == "lightning" and done < 0.6:
            end = view.point(*self._billow.furthest)
            for fork in 0, 10:
                seed = self.seed + int(done * 9) + fork
                weapons.lightning(surface, element, source, end, view.cell, seed)


class Change(Flourish[Healed | Bolstered | Gained]):
    """What comes to one unit, with no blow."""

    def __init__(self, stage: Stage, event: Healed | Bolstered | Gained) -> None:
        super().__init__(stage, event)
        self._unit = stage.state.units[event.unit]
        self.length = self.impact + 0.6

    def poses(self, now: float) -> dict[str, Pose]:
        if not isinstance(self.event, Healed):
            return {}
        done, unit = share(now, self.impact, 0.45), self._unit
        flash = 0 if self.stage.calm else 0.55 * math.sin(math.pi * done)
        hp = unit.hp + (self.event.hp - unit.hp) * done
        return {unit.name: Pose(flash, self.look.element.colours[1], hp=hp)}

    def paint(self, surface: Surface, view: View, now: float) -> None:
        if not self.look.element.plain and now > self.impact:
            _draw_rising(self, surface, view, self._unit.footprint, share(now, self.impact, 0.6))

    def write(self, surface: Surface, view: View, now: float) -> None:
        event, unit, since, size = self.event, self._unit, now - self.impact, die_size(view)
        if isinstance(event, Healed):
            self.caption(surface, view, unit, f"+{event.amount}", theme.GOOD, since, 0.68)
        elif isinstance(event, Bolstered):
            self.caption(surface, view, unit, f"{event.temp_hp} temporary", theme.LINK, since, 0.4)
        else:
            text = Font(round(size * 0.4), BOLD).fit(event.condition, size * 5)
            self.caption(surface, view, unit, text, theme.GOLD, since, 0.4)

    def dice_lie_below(self, roller: object, other: object) -> bool:
        return True


class Casting(Flourish[Noted]):
    def __init__(self, stage: Stage, event: Noted) -> None:
        super().__init__(stage, event)
        self.length = 0.35

    def paint(self, surface: Surface, view: View, now: float) -> None:
        unit = self.stage.state.units[self.event.unit or ""]
        _draw_rising(self, surface, view, unit.footprint, now / self.length)


class Arrival(Flourish[Lost]):
    def __init__(self, stage: Stage, event: Lost) -> None:
        super().__init__(stage, event)
        self.length = 0.6

    def paint(self, surface: Surface, view: View, now: float) -> None:
        unit = self.stage.state.units[self.event.unit]
        across = view.cell * unit.span * (2.2 - 1.2 * now / self.length)
        particles.ring(surface, theme.GOLD, view.centre(unit.at, unit.span), across)


def _draw_rising(
    flourish: Flourish[Event], surface: Surface, view: View, place: Box, done: float
) -> None:
    """A ring that widens, and motes that rise."""
    element, body = flourish.look.element, view.rect(place)
    across = body.width * (1 + 0.8 * done)
    particles.ring(surface, element.colours[1], Vector2(body.center), across, 1.5 * (1 - done))
    if not flourish.stage.calm:
        for x, y, delay in particles.chances(flourish.seed)[:9]:
            age = (done - 0.35 * delay) / 0.65
            at = Vector2(body.center) + Vector2(1.2 * x - 0.6, 0.7 * y - 0.15) * body.width
            at.y -= age * element.rise * view.cell * 0.6
            particles.mote(surface, element, at, view.cell, age)
