"""An attack, a contest or a wound: the swing or the shot, the impact, and the number."""

import math
from collections.abc import Iterator
from functools import cached_property

from pygame import Surface, Vector2

from game.engine.events import Attacked, Contested, Hurt
from game.engine.unit import Unit
from game.render import particles, theme, weapons
from game.render.poses import Pose
from game.render.view import View
from game.ui.flourishes.base import TUMBLE, Flourish, Stage, middle, share, shows_dice
from game.ui.looks import Look

_AFTER = 0.6
_HELD = 0.12
"""Seconds for which a critical stops everything."""
_FLIGHTS = {"bullet": 0.08, "lightning": 0.2, "ray": 0.2}
_WOUND, _MISSED = (255, 244, 232), (186, 204, 228)


class Blow(Flourish[Attacked | Contested | Hurt]):
    def __init__(self, stage: Stage, event: Attacked | Contested | Hurt) -> None:
        super().__init__(stage, event)
        units, dealt = stage.state.units, not isinstance(event, Hurt)
        self._by = units.get(event.unit) if dealt and not self.in_area else None
        self._target = units.get(event.unit if isinstance(event, Hurt) else event.target)
        self._hit = event.won if isinstance(event, Contested) else getattr(event, "hit", True)
        self._critical = isinstance(event, Attacked) and event.critical
        self._flight = _FLIGHTS.get(self.look.motion, 0.3)
        waits = self._by or self.look.motion == "drop" or (shows_dice(event) and not self.in_area)
        self.impact = TUMBLE + 0.08 if waits else 0.05
        self.length = self.impact + _AFTER + (_HELD + 0.25 if self._critical else 0)
        apart = Vector2()
        if self._by and self._target:
            apart = middle(self._target.footprint) - middle(self._by.footprint)
        self._way = apart.normalize() if apart else Vector2(0, 1)
        self._aside = self._way.rotate(90 if self.seed % 2 else -90)

    @cached_property
    def look(self) -> Look:
        return self.stage.look(self.event, "in area" if self.in_area else "")

    def sounds(self) -> Iterator[tuple[float, str]]:
        if shows_dice(self.event) and not self.in_area:
            yield 0, "dice"
        lead = self._flight if self.look.motion in weapons.FLIGHTS else 0.14
        yield max(0, self.impact - lead), self.look.begins
        yield self.impact, self.look.lands

    def _since(self, now: float) -> float:
        """The time since the impact, less that for which a critical has stopped it."""
        since = now - self.impact
        return max(min(since, 0.03), since - _HELD) if self._critical else since

    def shifts(self, now: float) -> dict[str, Vector2]:
        since, shifts = self._since(now), {}
        if not self._target:
            return {}
        if self._by and self.look.motion in weapons.MARKS:
            drawn_back = -0.14 * math.sin(math.pi * share(since, -0.3, 0.26))
            lunge = share(since, -0.09, 0.09) ** 2 * (1 - share(since, 0.04, 0.22)) ** 2
            shifts[self._by.name] = self._way * (drawn_back + 0.42 * lunge)
        if self.stage.calm or self._target is self._by:
            return shifts
        if self.look.motion == "drop":
            shifts[self._target.name] = Vector2(0, -0.7 * (1 - share(now, 0, self.impact) ** 2))
        elif self._hit:
            knock = share(since, 0, 0.04) * (1 - share(since, 0.04, 0.3)) ** 2
            shifts[self._target.name] = self._way * knock * (0.34 if self._critical else 0.18)
        else:
            dodge = share(since, -0.1, 0.1) * (1 - share(since, 0.15, 0.25)) ** 2
            shifts[self._target.name] = -self._aside * 0.26 * dodge
        return shifts

    def poses(self, now: float) -> dict[str, Pose]:
        target, since, event = self._target, self._since(now), self.event
        if not target or not self._hit or isinstance(event, Contested):
            return {}
        if since < 0:
            falling = self.look.motion == "drop" and not self.stage.calm
            height = 1 - share(now, 0, self.impact) ** 2
            return {target.name: Pose(scale=1 + 0.5 * height, turn=50 * height)} if falling else {}
        lost = max(0, target.hp - event.hp) * (1 - share(since, 0.15, 0.35))
        flash = 0 if self.stage.calm else 0.9 * (1 - share(since, 0.04, 0.22))
        tint = theme.THREAT if self.look.element.plain else self.look.element.colours[1]
        colour = theme.mix(theme.WHITE, tint, share(since, 0.03, 0.08))
        return {target.name: Pose(flash, colour, hp=event.hp, lost=lost)}

    def paint(self, surface: Surface, view: View, now: float) -> None:
        if not (target := self._target):
            return
        since, element, cell = self._since(now), self.look.element, view.cell
        end = view.centre(target.at, target.span)
        if not self._hit:
            end += self._aside * cell * (0.1 + 0.45 * target.span)
        if self._hit and since >= 0 and not self.stage.calm:
            self._paint_impact(surface, end, cell * math.sqrt(target.span), since)
        if not self._by:
            return
        if mark := weapons.MARKS.get(self.look.motion):
            size, age = cell * (1.45 if self._critical else 1), share(since, -0.07, 0.3)
            blade = element if self._hit else _AIR
            mark(surface, blade, end, self._way, size, age)
            if self._critical:
                weapons.slash(surface, blade, end, self._way.rotate(90), size, age)
        elif (fly := weapons.FLIGHTS.get(self.look.motion)) and since > -self._flight:
            start = view.centre(self._by.at, self._by.span)
            end += self._way * cell * (-0.1 if self._hit else 0.7)
            flight = weapons.Flight(surface, element, start, end, cell, self.seed)
            fly = weapons.Flight.plain if self.stage.calm else fly
            fly(flight, 1 + since / self._flight)

    def _paint_impact(self, surface: Surface, at: Vector2, cell: float, since: float) -> None:
        element, dropped = self.look.element, self.look.motion == "drop"
        if not element.plain and not dropped:
            fading = 1 - share(since, 0.05, 0.25)
            particles.glow(surface, element, at, cell * (1 + 3 * min(since, 0.3)), 0.85 * fading)
        if self._critical or dropped or element.rings:
            grown = share(since, 0, 0.3)
            colour = theme.GOLD if self._critical else element.colours[0]
            particles.ring(surface, colour, at, cell * (1.2 + 2.2 * grown**0.6), 1 - grown)
        count, reach = (24, 1.7) if self._critical else (9, 1) if element.plain else (15, 1)
        towards = self._way if element.plain and self._by and not self._critical else None
        particles.spray(surface, element, at, cell, since, self.seed, count, reach, towards)

    def write(self, surface: Surface, view: View, now: float) -> None:
        event, since = self.event, now - self.impact
        if not (target := self._target):
            return
        if isinstance(event, Contested):
            text, colour = ("forced", theme.GOLD) if event.won else ("holds", _MISSED)
            self.caption(surface, view, target, text, colour, since, 0.46)
        elif not self._hit:
            self.caption(surface, view, target, "miss", _MISSED, since, 0.46)
        elif self._critical:
            self.caption(surface, view, target, "CRITICAL", theme.GOLD, since, 0.42, 0.8)
            self.caption(surface, view, target, f"−{event.damage}", theme.GOLD, since, 0.95, 0.05)
        elif event.damage:
            self.caption(surface, view, target, f"−{event.damage}", _WOUND, since, 0.68)
        else:
            self.caption(surface, view, target, "no harm", _MISSED, since, 0.42)

    def dice_lie_below(self, roller: Unit, other: Unit | None) -> bool:
        """The number rises from the target, so the dice keep below it if they can."""
        return other is None or other.at[1] <= roller.at[1]


_AIR = particles.Element(((236, 242, 250), _MISSED, (112, 128, 156)), "puff", 0)
