"""Plays events back at a pace that people can follow. The match itself is already ahead."""

import math
from collections import deque
from collections.abc import Sequence

from pygame import Rect, Surface, Vector2

from game.engine.applying import apply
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
    Noted,
    Pushed,
    Rolled,
    SegmentBegan,
    Stepped,
)
from game.engine.state import ABSENT, DOWN, State
from game.engine.telling import as_told
from game.engine.view import view as view_of
from game.grid.squares import Box, Square
from game.render import overlays, routes, shapes, theme, tokens
from game.render.dice import Tray
from game.render.text import BOLD, Font
from game.render.view import View

_STEP, _SEGMENT, _LONGEST_WALK, _BLOW = 0.075, 0.24, 0.7, 1.0
_FORCED = 0.45
_FLAME = (255, 140, 40)
_IMPACT = 0.35
"""The share of a blow's time in which the die tumbles and the weapon travels."""


class Playback:
    def __init__(self, state: State, told: Sequence[Event]) -> None:
        self.state = state
        """As far as the players have been shown."""
        self.side: str | None = None
        """Whose view of it is shown. With none, all of it is."""
        self._seen: tuple[State, str, State] | None = None
        self.told = list(told)
        self._waiting: deque[list[Event]] = deque()
        """Beats: each is one event, or steps that are taken together."""
        self._elapsed = 0.0
        self._burst: Burst | None = None
        """The area whose effects are being shown."""

    @property
    def seen(self) -> State:
        if self.side is None:
            return self.state
        if not self._seen or self._seen[0] is not self.state or self._seen[1] != self.side:
            self._seen = self.state, self.side, view_of(self.state, self.side)
        return self._seen[2]

    def _length(self, beat: Sequence[Event]) -> float:
        """What the side does not know of takes no time."""
        side = self.side
        if side is None or any(as_told(event, self.state, side) for event in beat):
            return _duration(beat)
        return 0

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
        while self._waiting and self._elapsed >= (length := self._length(self._waiting[0])):
            self._elapsed -= length
            for event in self._waiting.popleft():
                self.told.append(event)
                self.state = apply(self.state, event)
                self._burst = event if isinstance(event, Burst) else self._burst
        if not self._waiting:
            self._elapsed, self._burst = 0, None

    def shifted(self) -> dict[str, Vector2]:
        """How far tokens are from their squares at this instant, in squares."""
        event, done = self._now()
        if isinstance(event, Pushed) and self._is_a_leap(event):
            whole = Vector2(event.path[0]) - Vector2(self.state.units[event.unit].at)
            return {event.unit: whole} if done > 0.5 else {}
        if isinstance(event, Moved | Pushed):
            shifts = {}
            for name, squares in _paths(self._waiting[0]).items():
                path = [Vector2(at) for at in (self.state.units[name].at, *squares)]
                part, step = math.modf(done * len(squares))
                shifts[name] = path[int(step)].lerp(path[int(step) + 1], part) - path[0]
            return shifts
        if isinstance(event, Contested) or (isinstance(event, Attacked) and not event.missile):
            at, target = (Vector2(self.state.units[one].at) for one in (event.unit, event.target))
            lunge = max(0, 1 - abs(done - _IMPACT) / 0.15)
            return {event.unit: at.move_towards(target, 0.4 * lunge) - at}
        return {}

    def draw(self, surface: Surface, view: View) -> None:
        """Dice, missiles and results, over the tokens."""
        event, done = self._now()
        size = max(30, min(96, round(view.cell * 0.7)))
        if self._burst and event and event.rules[:1] == self._burst.rules[:1]:
            lingering = overlays.Style(theme.GOLD, fill=(theme.GOLD, 40))
            overlays.region(surface, view, set(self._burst.area), lingering)
        if isinstance(event, Burst):
            self._draw_burst(surface, view, event, done)
        elif isinstance(event, Hurt | Healed | Bolstered | Gained | Lost | Pushed):
            self._draw_change(surface, view, event, size, done)
        if event and _shows_dice(event):
            self._draw_dice(surface, view, event, size, done)
        if not isinstance(event, Attacked | Contested):
            return
        by, target = self.state.units[event.unit], self.state.units[event.target]
        start, end = view.centre(by.at, by.span), view.centre(target.at, target.span)
        if isinstance(event, Attacked) and self._flies(event) and done < _IMPACT:
            tip = start.lerp(end, done / _IMPACT)
            routes.pointer(surface, view, tip.move_towards(start, view.cell * 0.8), tip, theme.INK)
        if done >= _IMPACT:
            text, colour = _result(event)
            _float_text(
                surface, text, end - Vector2(0, size * (0.1 + 0.6 * done)), size // 2, colour
            )

    def _flies(self, blow: Attacked) -> bool:
        """Whether a missile is shown. An area's damage has none."""
        return blow.missile and not (self._burst and blow.rules[:1] == self._burst.rules[:1])

    def _is_a_leap(self, event: Pushed) -> bool:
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
        elif self._is_a_leap(event):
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
        frame, settled = Rect(view.frame), min(1, done / (_IMPACT * 0.8))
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
        least = _FORCED if isinstance(beat[0], Pushed) else least
        return min(_LONGEST_WALK, max(least, _STEP * (1 + max(map(len, paths.values())))))
    if isinstance(beat[0], SegmentBegan):
        return _SEGMENT / 3
    if isinstance(beat[0], Attacked | Contested | Rolled):
        return _BLOW
    if _shows_dice(beat[0]):
        return _BLOW * 0.8
    return _BLOW * 0.6 if _is_seen(beat[0]) else 0


def _is_seen(event: Event) -> bool:
    """Of statuses, those that something has inflicted, and the end of an absence."""
    if isinstance(event, Gained):
        return event.source is not None and event.condition != DOWN and not event.quiet
    if isinstance(event, Lost):
        return event.condition == ABSENT
    return isinstance(event, Burst | Hurt | Healed | Bolstered)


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
