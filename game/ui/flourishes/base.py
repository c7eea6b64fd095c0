"""What every flourish has: a length, sounds, and dice. Each is a pure function of the time."""

import math
import zlib
from collections.abc import Iterator
from functools import cached_property
from typing import Generic, NamedTuple, TypeVar

from pygame import Rect, Surface, Vector2

from game.engine.events import Attacked, Burst, Contested, Event, Moved, Pushed, Rolled
from game.engine.state import State
from game.engine.unit import Unit
from game.grid.board import Board
from game.grid.squares import Box, Square
from game.render import captions, overlays, theme, tokens
from game.render.dice import Tray
from game.render.poses import Pose
from game.render.view import View
from game.ui.looks import Look, look_for, words_of

Shown = TypeVar("Shown", bound=Event, covariant=True)
TUMBLE = 0.28
"""Seconds for which dice roll."""


class Stage(NamedTuple):
    state: State
    """As the event begins."""
    board: Board | None = None
    burst: Burst | None = None
    """The latest area, whose effects may be what is being shown."""
    calm: bool = False
    """With no shake, flash or particles."""

    def look(self, event: Event, *more: str) -> Look:
        return look_for(frozenset((*words_of(event), *more)))

    def ground(self, at: Square) -> str:
        """As a word of `assets/looks.toml`."""
        if not self.board:
            return "on open"
        return f"on {dict(self.state.ground).get(at, self.board.terrain_at(at)).word}"


class Flourish(Generic[Shown]):
    """`event` is as the side is told it, so a name in it may be no unit's. Times are in seconds."""

    def __init__(self, stage: Stage, event: Shown) -> None:
        self.stage, self.event = stage, event
        self.impact = TUMBLE + 0.07 if shows_dice(event) else 0.0
        self.length = 1.0 if isinstance(event, Rolled) else 0.8 if shows_dice(event) else 0.0

    @cached_property
    def look(self) -> Look:
        return self.stage.look(self.event)

    @cached_property
    def seed(self) -> int:
        return zlib.crc32(self.event.text.encode(errors="replace"))

    @property
    def in_area(self) -> bool:
        burst = self.stage.burst
        return bool(burst and self.event.rules[:1] == burst.rules[:1])

    def sounds(self) -> Iterator[tuple[float, str]]:
        """Each with its time. An empty name is silence."""
        if shows_dice(self.event):
            yield 0, "dice"
        yield max(0, self.impact - 0.2), self.look.begins
        yield self.impact, self.look.lands

    def shifts(self, now: float) -> dict[str, Vector2]:
        """How far tokens are from their squares, in squares."""
        return {}

    def poses(self, now: float) -> dict[str, Pose]:
        return {}

    def paint(self, surface: Surface, view: View, now: float) -> None:
        """What lies over the tokens, and shakes with them."""

    def write(self, surface: Surface, view: View, now: float) -> None:
        """What lies over the dice, and keeps still."""

    def draw(self, surface: Surface, view: View, now: float) -> None:
        if self.stage.burst and self.in_area:
            colour = self.stage.look(self.stage.burst).element.colours[1]
            lingering = overlays.Style(colour, fill=(colour, 50))
            overlays.region(surface, view, set(self.stage.burst.area), lingering)
        self.paint(surface, view, now)
        self._shake(surface, view, now - self.impact)
        if shows_dice(self.event):
            self._draw_dice(surface, view, min(1, now / TUMBLE))
        self.write(surface, view, now)

    def _shake(self, surface: Surface, view: View, since: float) -> None:
        if self.look.shake and not self.stage.calm and 0 <= since < 0.3:
            most = min(14, self.look.shake * view.cell) * (1 - since / 0.3) ** 2
            clip = surface.get_clip()
            surface.set_clip(
                view.shown(self.stage.board.box).clip(clip) if self.stage.board else clip
            )
            surface.scroll(round(most * math.cos(since * 70)), round(most * math.sin(since * 53)))
            surface.set_clip(clip)

    def caption(
        self,
        surface: Surface,
        view: View,
        unit: Unit,
        text: str,
        colour: theme.Colour,
        since: float,
        share: float = 0.58,
        above: float = 0,
    ) -> None:
        """It springs from the unit. `share` and `above` are of the size of a die."""
        if since < 0:
            return
        size, risen = die_size(view), 1 - math.exp(-since * 9)
        at = view.centre(unit.at, unit.span) - Vector2(0, size * (0.7 + 0.35 * risen + above))
        scale = 1 if self.stage.calm else 1 + 0.5 * max(0, 1 - since / 0.12)
        captions.draw(surface, Rect(view.frame), text, at, round(size * share), colour, scale)

    def _draw_dice(self, surface: Surface, view: View, settled: float) -> None:
        """Each roller's lie beside it: in a fight, on the side away from the other unit."""
        event, size, frame = self.event, die_size(view), Rect(view.frame)
        units = {unit.name: unit for unit in tokens.in_view(self.stage.state)}
        fighting = (event.unit, event.target) if isinstance(event, Attacked | Contested) else ()
        # The number over the target tells the damage, and its dice would crowd out the blow's.
        rolls = [roll for roll in event.rolls if not (fighting and "damage" in roll.purpose)]
        for name in dict.fromkeys(roll.by for roll in rolls if roll.by in units):
            tray, unit = Tray.of([roll for roll in rolls if roll.by == name], size), units[name]
            body, box = view.rect(unit.footprint), tray.box
            other = next(
                (units[fighter] for fighter in fighting if fighter != name and fighter in units),
                None,
            )
            fits_below = body.bottom + box.height < frame.bottom
            below = fits_below and self.dice_lie_below(unit, other)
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
                at = Vector2(box.centerx, y)
                captions.draw(surface, frame, event.result, at, size * 3 // 5 + 2, theme.GOLD)

    def dice_lie_below(self, roller: Unit, other: Unit | None) -> bool:
        return False


def shows_dice(event: Event) -> bool:
    """Bookkeeping is not worth waiting for, and nor are dice that are no unit's own."""
    named = getattr(event, "unit", None) is not None
    return bool(event.rolls) and named and not event.quiet and not isinstance(event, Moved | Pushed)


def die_size(view: View) -> int:
    return max(30, min(96, round(view.cell * 0.7)))


def middle(box: Box) -> Vector2:
    return Vector2(box.x + box.width / 2, box.y + box.height / 2)


def share(now: float, start: float, seconds: float) -> float:
    """How much has passed of the time that begins at `start`, from 0 to 1."""
    return max(0, min(1, (now - start) / seconds))
