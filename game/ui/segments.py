"""The segment bar: how far a round has played, and a way to look back through it."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect

from game.engine.applying import fold
from game.engine.events import (
    Attacked,
    Burst,
    Counted,
    Event,
    Joined,
    Moved,
    Pushed,
    SegmentBegan,
    Stepped,
)
from game.engine.state import State
from game.grid.squares import Square
from game.render import shapes, theme
from game.ui.animation import Playback
from game.ui.canvas import Canvas
from game.ui.chronicle import Chronicle


def last_round(events: list[Event]) -> list[int]:
    """Where each segment of the latest round to have any begins."""
    starts: list[int] = []
    for index in reversed(range(len(events))):
        if isinstance(event := events[index], SegmentBegan):
            starts.insert(0, index)
            if event.number == 1:
                break
    return starts


def segment_shown(playback: Playback) -> int:
    """Or 0. A fight can end with no new round to say so: only the clock moves on."""
    if not playback.state.segment:
        return 0
    clock_moved = False
    for event in reversed(playback.told):
        if isinstance(event, SegmentBegan):
            return 0 if clock_moved and event.number == event.of else event.number
        clock_moved |= isinstance(event, Counted)
    return 0


def trails(start: State, playback: Playback, chronicle: Chronicle) -> dict[str, list[Square]]:
    """The way that each unit has come so far in the round that is shown, since it was last lost."""
    state, told = playback.state, playback.told
    if not segment_shown(playback) or state.outcome or not (starts := last_round(told)):
        return {}
    found: dict[str, list[Square]] = {}
    known = chronicle.told(playback.side, told)
    for index in range(starts[0], len(told)):
        if isinstance(event := told[index], Stepped):
            if not known[index]:
                found.pop(event.unit, None)
                continue
            if event.unit not in found:
                found[event.unit] = [_stood(start, told[:index], event.unit)]
            found[event.unit] += event.path
    return found


def _stood(start: State, events: list[Event], name: str) -> Square:
    for event in reversed(events):
        if isinstance(event, Moved | Pushed) and event.unit == name and event.path:
            return event.path[-1]
        if isinstance(event, Joined) and event.newcomer.name == name:
            return event.newcomer.at
    return start.units[name].at


class SegmentBar:
    def __init__(self, start: State) -> None:
        self.pinned = 0
        """The segment that stays in view, or 0 for the present."""
        self._start = start
        self._box, self._count = Rect(0, 0, 0, 0), 0
        self._seen = 0
        """The length of the record at the last look."""
        self._still: tuple[int, Playback] | None = None

    def unpin(self) -> None:
        self.pinned = 0

    def nudge(self, by: int) -> None:
        self.pinned = max(1, (self.pinned or self._count + 1) + by) % (self._count + 1)

    def looking_at(self, pointer: tuple[int, int] | None, present: Playback) -> Playback:
        """The moment to show. Sweeping the pointer along the bar scrubs through the round."""
        if len(present.told) != self._seen:  # An order has been given or taken back.
            self._seen, self.pinned, self._still = len(present.told), 0, None
        starts, number = last_round(present.told), self.pinned
        if pointer and self._box.collidepoint(pointer):
            number = 1 + (pointer[0] - self._box.x) * self._count // self._box.width
        if present.busy or not 0 < number <= len(starts):
            self.pinned = 0
            return present
        if not self._still or self._still[0] != number:
            end = (
                starts[number] if number < len(starts) else _end_of_round(present.told, starts[-1])
            )
            events = present.told[:end]
            self._still = number, Playback(fold(self._start, events), events)
        return self._still[1]

    def draw(
        self,
        canvas: Canvas,
        room: Rect,
        present: Playback,
        shown: Playback,
        told: Sequence[Event | None],
    ) -> int:
        """Draws at the top of `room`, if any round has had segments. Returns the height taken."""
        px, starts = canvas.px, last_round(present.told)
        first = present.told[starts[0]] if starts else None
        if not isinstance(first, SegmentBegan):
            self._box, self._count = Rect(0, 0, 0, 0), 0
            return 0
        canvas.text("SEGMENTS", room.topleft, canvas.font(12, bold=True), theme.SOFT)
        about = "Esc for the present" if self.pinned else "point here to look back"
        if not present.busy:
            canvas.text(about, room.topright, canvas.font(12), theme.SOFT, "topright")
        self._box, self._count = Rect(room.x, room.y + px(20), room.width, px(28)), first.of
        now = segment_shown(shown) if shown is present else shown.state.segment
        width = room.width / first.of
        for index in range(first.of):
            cell = Rect(room.x + index * width, self._box.y, width - px(3), self._box.height)
            canvas.spot(f"Segment {index + 1}", cell, partial(self._pin, index + 1))
            lit = index + 1 == now
            ground = theme.GOLD if lit else theme.HOVER if index < now else theme.RAISED
            shapes.rounded(canvas.surface, cell, ground, px(5))
            font, ink = canvas.font(12.5, bold=lit), theme.NIGHT if lit else theme.INK
            canvas.text(str(index + 1), cell.move(0, -px(2)).center, font, ink, "center")
            bounds = [*starts, len(present.told)][index : index + 2]
            events = told[bounds[0] : bounds[1]] if len(bounds) == 2 else []
            if any(isinstance(event, Attacked | Burst) for event in events):
                dot = shapes.badge(px(5), 0, theme.THREAT)
                shapes.stamp(canvas.surface, dot, cell.move(0, -px(4)).midbottom)
        return px(58)

    def _pin(self, number: int) -> None:
        self.pinned = 0 if self.pinned == number else number


def _end_of_round(events: list[Event], last_segment: int) -> int:
    later = range(last_segment + 1, len(events))
    return next((index for index in later if events[index].type == "round_began"), len(events))
