"""Plays events back at a pace that people can follow. The match itself is already ahead."""

import math
from collections import deque
from collections.abc import Sequence

from pygame import Rect, Surface, Vector2

from game.engine.events import (
    Attacked,
    Burst,
    Contested,
    Event,
    Healed,
    Hurt,
    Moved,
    Noted,
    Pushed,
    Rolled,
    SegmentBegan,
    Stepped,
    apply,
)
from game.engine.state import State
from game.grid.squares import Square
from game.render import overlays, routes, theme, tokens
from game.render.dice import Tray
from game.render.text import BOLD, Font
from game.render.view import View

_STEP, _SEGMENT, _LONGEST_WALK, _BLOW = 0.075, 0.24, 0.7, 1.0
_IMPACT = 0.35
"""The share of a blow's time in which the die tumbles and the weapon travels."""


class Playback:
    def __init__(self, state: State, told: Sequence[Event]) -> None:
        self.state = state
        """As far as the players have been shown."""
        self.told = list(told)
        self._waiting: deque[list[Event]] = deque()
        """Beats: each is one event, or steps that are taken together."""
        self._elapsed = 0.0

    @property
    def busy(self) -> bool:
        return bool(self._waiting)

    def add(self, events: Sequence[Event]) -> None:
        for event in events:
            last = self._waiting[-1] if self._waiting else None
            together = isinstance(event, Stepped | Noted) and not event.rolls
            if last and together and isinstance(last[0], Moved):
                last.append(event)
            else:
                self._waiting.append([event])
        self.tick(0)

    def skip(self) -> None:
        self.tick(math.inf)

    def tick(self, seconds: float) -> None:
        self._elapsed += seconds
        while self._waiting and self._elapsed >= (length := _duration(self._waiting[0])):
            self._elapsed -= length
            for event in self._waiting.popleft():
                self.told.append(event)
                self.state = apply(self.state, event)
        if not self._waiting:
            self._elapsed = 0

    def shifted(self) -> dict[str, Vector2]:
        """How far tokens are from their squares at this instant, in squares."""
        event, done = self._now()
        if isinstance(event, Moved | Pushed):
            shifts = {}
            for name, squares in _paths(self._waiting[0]).items():
                path = [Vector2(at) for at in (self.state.units[name].at, *squares)]
                part, step = math.modf(done * len(squares))
                shifts[name] = path[int(step)].lerp(path[int(step) + 1], part) - path[0]
            return shifts
        if isinstance(event, Contested) or (isinstance(event, Attacked) and not event.missile):
            at, target = (Vector2(self.state.units[it].at) for it in (event.unit, event.target))
            lunge = max(0, 1 - abs(done - _IMPACT) / 0.15)
            return {event.unit: at.move_towards(target, 0.4 * lunge) - at}
        return {}

    def draw(self, surface: Surface, view: View) -> None:
        """Dice, missiles and results, over the tokens."""
        event, done = self._now()
        size = max(30, min(96, round(view.cell * 0.7)))
        if isinstance(event, Burst):
            glow = theme.mix(theme.WHITE, theme.GOLD, done), round(4 - 3 * done) * 50
            overlays.region(surface, view, set(event.area), overlays.Style(theme.GOLD, fill=glow))
        elif isinstance(event, Hurt | Healed):
            unit = self.state.units[event.unit]
            at = view.centre(unit.at, unit.span) - Vector2(0, size * done * 0.7)
            text, colour = _result(event)
            _shout(surface, text, at, size // 2, colour)
        if event and _shows_dice(event):
            self._draw_dice(surface, view, event, size, done)
        if not isinstance(event, Attacked | Contested):
            return
        by, target = self.state.units[event.unit], self.state.units[event.target]
        start, end = view.centre(by.at, by.span), view.centre(target.at, target.span)
        if isinstance(event, Attacked) and event.missile and done < _IMPACT:
            tip = start.lerp(end, done / _IMPACT)
            routes.pointer(surface, view, tip.move_towards(start, view.cell * 0.8), tip, theme.INK)
        if done >= _IMPACT:
            text, colour = _result(event)
            _shout(surface, text, end - Vector2(0, size * (0.1 + 0.6 * done)), size // 2, colour)

    def _draw_dice(
        self, surface: Surface, view: View, event: Event, size: int, done: float
    ) -> None:
        """Each roller's lie beside it: in a fight, on the side away from the other unit."""
        units = {it.name: it for it in tokens.in_view(self.state)}
        fighting = (event.unit, event.target) if isinstance(event, Attacked | Contested) else ()
        # The number over the target tells the damage, and its dice would crowd out the blow's.
        rolls = [it for it in event.rolls if not (fighting and "damage" in it.purpose)]
        frame, settled = Rect(view.frame), min(1, done / (_IMPACT * 0.8))
        for name in dict.fromkeys(it.by for it in rolls if it.by in units):
            tray, unit = Tray.of([it for it in rolls if it.by == name], size), units[name]
            body, box = view.rect(unit.footprint), tray.box
            other = next((units[it] for it in fighting if it != name and it in units), None)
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
                _shout(surface, event.result, Vector2(box.centerx, y), size * 3 // 5, theme.GOLD)

    def _now(self) -> tuple[Event | None, float]:
        if not self._waiting:
            return None, 0
        return self._waiting[0][0], self._elapsed / _duration(self._waiting[0])


def _paths(beat: Sequence[Event]) -> dict[str, list[Square]]:
    paths: dict[str, list[Square]] = {}
    for event in beat:
        if isinstance(event, Moved | Pushed):
            paths.setdefault(event.unit, []).extend(event.path)
    return paths


def _duration(beat: Sequence[Event]) -> float:
    if paths := _paths(beat):
        least = _SEGMENT if isinstance(beat[0], Stepped) else 0
        return min(_LONGEST_WALK, max(least, _STEP * (1 + max(map(len, paths.values())))))
    if isinstance(beat[0], SegmentBegan):
        return _SEGMENT / 3
    if isinstance(beat[0], Attacked | Contested | Rolled):
        return _BLOW
    if _shows_dice(beat[0]):
        return _BLOW * 0.8
    return _BLOW * 0.6 * isinstance(beat[0], Burst | Hurt | Healed)


def _shows_dice(event: Event) -> bool:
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


def _shout(surface: Surface, text: str, centre: Vector2, size: int, colour: theme.Colour) -> None:
    font = Font(size + 2, BOLD)
    for turn in range(0, 360, 45):
        x, y = centre + Vector2(max(2, size / 10), 0).rotate(turn)
        font.draw(surface, text, (round(x), round(y)), theme.NIGHT, "center")
    font.draw(surface, text, (round(centre.x), round(centre.y)), colour, "center")
