"""What is drawn over the tokens while an event plays: dice, missiles, bursts and results."""

import math
from typing import NamedTuple

from pygame import Rect, Surface, Vector2

from game.engine.events import (
    Attacked,
    Bolstered,
    Burst,
    Contested,
    Event,
    Gained,
    Healed,
    Hurt,
    Lost,
    Moved,
    Pushed,
    Rolled,
)
from game.engine.state import ABSENT, State
from game.grid.squares import Box
from game.render import overlays, routes, shapes, theme, tokens
from game.render.dice import Tray
from game.render.text import BOLD, Font
from game.render.view import View

IMPACT = 0.35
"""The share of a blow's time in which the die tumbles and the weapon travels."""
_FLAME = (255, 140, 40)


class Flourish(NamedTuple):
    state: State
    """As the event begins."""
    burst: Burst | None
    """The area whose effects are being shown."""

    def draw(self, surface: Surface, view: View, event: Event, done: float) -> None:
        """`event` is as the side is told it, so a name in it may be no unit's."""
        size = max(30, min(96, round(view.cell * 0.7)))
        if self.burst and event.rules[:1] == self.burst.rules[:1]:
            lingering = overlays.Style(theme.GOLD, fill=(theme.GOLD, 40))
            overlays.region(surface, view, set(self.burst.area), lingering)
        if isinstance(event, Burst):
            self._draw_burst(surface, view, event, done)
        elif isinstance(event, Hurt | Healed | Bolstered | Gained | Lost | Pushed):
            self._draw_change(surface, view, event, size, done)
        if shows_dice(event):
            self._draw_dice(surface, view, event, size, done)
        if not isinstance(event, Attacked | Contested) or event.target not in self.state.units:
            return
        by, target = self.state.units[event.unit], self.state.units[event.target]
        start, end = view.centre(by.at, by.span), view.centre(target.at, target.span)
        if isinstance(event, Attacked) and self._flies(event) and done < IMPACT:
            tip = start.lerp(end, done / IMPACT)
            routes.pointer(surface, view, tip.move_towards(start, view.cell * 0.8), tip, theme.INK)
        if done >= IMPACT:
            text, colour = _result(event)
            _float_text(
                surface, text, end - Vector2(0, size * (0.1 + 0.6 * done)), size // 2, colour
            )

    def _flies(self, blow: Attacked) -> bool:
        """Whether a missile is shown. An area's damage has none."""
        return blow.missile and not (self.burst and blow.rules[:1] == self.burst.rules[:1])

    def is_a_leap(self, event: Pushed) -> bool:
        """Whether the unit passes over no squares on its way, as in a teleport."""
        start = Box(*self.state.units[event.unit].at)
        return len(event.path) == 1 and start.apart(Box(*event.path[0])) > 1

    def _draw_burst(self, surface: Surface, view: View, burst: Burst, done: float) -> None:
        """It spreads from its user if it touches that unit, and otherwise from its middle."""
        if not burst.area:
            return
        user, whole = self.state.units[burst.unit].footprint, Box.around(*burst.area)
        source = user if user.apart(whole) <= 1 else whole
        middle = source.x + (source.width - 1) / 2, source.y + (source.height - 1) / 2
        distances = {at: math.dist(at, middle) for at in burst.area}
        front = max(distances.values()) * (0.3 + 1.4 * done)
        colour = _FLAME if burst.leaves is None else theme.PLAN_COLOURS[burst.leaves]
        # In a few steps, since each style's picture is kept.
        glow = theme.mix(theme.WHITE, colour, round(2 + 2 * done) / 4), round(4 - 2 * done) * 50
        reached = {at for at, distance in distances.items() if distance <= front}
        overlays.region(surface, view, reached, overlays.Style(theme.GOLD, fill=glow))

    def _draw_change(
        self,
        surface: Surface,
        view: View,
        event: Hurt | Healed | Bolstered | Gained | Lost | Pushed,
        size: int,
        done: float,
    ) -> None:
        """What happens to one unit, with no blow."""
        unit = self.state.units[event.unit]
        centre, width = view.centre(unit.at, unit.span), view.cell * unit.span
        above = centre - Vector2(0, size * done * 0.7)
        if isinstance(event, Lost) and event.condition == ABSENT:
            _ring(surface, centre, width * (2 - 1.2 * done), theme.GOLD)
        elif isinstance(event, Lost) or unit not in tokens.in_view(self.state):
            return
        elif isinstance(event, Gained):
            text = Font(size // 3 + 2, BOLD).fit(event.condition, size * 5)
            _float_text(surface, text, above, size // 3, theme.GOLD)
        elif isinstance(event, Bolstered):
            _float_text(surface, f"{event.temp_hp} temporary", above, size // 3, theme.LINK)
        elif not isinstance(event, Pushed):
            if isinstance(event, Healed):
                _ring(surface, centre, width * (0.9 + 0.6 * done), theme.GOOD)
            text, colour = _result(event)
            _float_text(surface, text, above, size // 2, colour)
        elif self.is_a_leap(event):
            at = view.centre(event.path[0], unit.span) if done > 0.5 else centre
            _ring(surface, at, width * (0.5 + 2.4 * abs(done - 0.5)), theme.LINK)

    def _draw_dice(
        self, surface: Surface, view: View, event: Event, size: int, done: float
    ) -> None:
        """Each roller's lie beside it: in a fight, on the side away from the other unit."""
        units = {unit.name: unit for unit in tokens.in_view(self.state)}
        fighting = (event.unit, event.target) if isinstance(event, Attacked | Contested) else ()
        # The number over the target tells the damage, and its dice would crowd out the blow's.
        rolls = [roll for roll in event.rolls if not (fighting and "damage" in roll.purpose)]
        frame, settled = Rect(view.frame), min(1, done / (IMPACT * 0.8))
        for name in dict.fromkeys(roll.by for roll in rolls if roll.by in units):
            tray, unit = Tray.of([roll for roll in rolls if roll.by == name], size), units[name]
            body, box = view.rect(unit.footprint), tray.box
            other = next((units[one] for one in fighting if one != name and one in units), None)
            below = other is not None and other.at[1] < unit.at[1]
            box.midbottom = body.centerx, body.top - size // 8
            if below or box.top < frame.top + size * isinstance(event, Rolled):
                box.top = body.bottom + size // 8
            if other and other.at[0] != unit.at[0]:
                box.x = body.right - box.width if other.at[0] > unit.at[0] else body.left
            box.clamp_ip(frame)
            if isinstance(event, Rolled):
                tray = tray._replace(good=event.good, bad=event.bad)
            tray.draw(surface, box, settled)
            if isinstance(event, Rolled) and settled == 1:
                y = box.bottom + size * 0.4 if box.top > body.top else box.top - size * 0.4
                _float_text(
                    surface, event.result, Vector2(box.centerx, y), size * 3 // 5, theme.GOLD
                )


def shows_dice(event: Event) -> bool:
    """Bookkeeping is not worth waiting for, and nor are dice that are no unit's own."""
    named = getattr(event, "unit", None) is not None
    return bool(event.rolls) and named and not event.quiet and not isinstance(event, Moved | Pushed)


def _result(event: Attacked | Contested | Hurt | Healed) -> tuple[str, theme.Colour]:
    if isinstance(event, Contested):
        return ("forced", theme.GOLD) if event.won else ("holds", theme.INK)
    if isinstance(event, Healed):
        return f"+{event.amount}", theme.GOOD
    missed = isinstance(event, Attacked) and not event.hit
    return ("miss", theme.INK) if missed else (f"−{event.damage}", theme.RISK)


def _ring(surface: Surface, centre: Vector2, across: float, colour: theme.Colour) -> None:
    size = max(8, min(320, round(across / 4) * 4))
    shapes.stamp(surface, shapes.badge(size, 0, colour, 230, max(2, size // 14)), centre)


def _float_text(
    surface: Surface, text: str, centre: Vector2, size: int, colour: theme.Colour
) -> None:
    font = Font(size + 2, BOLD)
    for turn in range(0, 360, 45):
        x, y = centre + Vector2(max(2, size / 10), 0).rotate(turn)
        font.draw(surface, text, (round(x), round(y)), theme.NIGHT, "center")
    font.draw(surface, text, (round(centre.x), round(centre.y)), colour, "center")
