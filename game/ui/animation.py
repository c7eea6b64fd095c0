"""Plays events back at a pace that people can follow. The match itself is already ahead."""

import math
from collections import deque
from collections.abc import Mapping, Sequence
from itertools import islice, takewhile

from pygame import Surface, Vector2

from game.engine.applying import apply, fold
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
    Narrated,
    Noted,
    Pushed,
    Rolled,
    SegmentBegan,
    Stepped,
)
from game.engine.fixtures import Trap
from game.engine.learning import Mapped, Noticed, Vanished
from game.engine.scenario import Scenario
from game.engine.state import ABSENT, DOWN, State
from game.engine.telling import events_for
from game.engine.view import view as view_of
from game.grid.squares import Square
from game.render.poses import Pose
from game.render.view import View
from game.ui import cues, preferences
from game.ui.cues import Cue
from game.ui.flourishes import IMPACT, Flourish, shows_dice

_STEP, _SEGMENT, _LONGEST_WALK, _BLOW = 0.075, 0.24, 0.7, 1.0
_FORCED, _NOTICE = 0.45, 0.9


class Playback:
    def __init__(self, state: State, told: Sequence[Event], side: str | None = None) -> None:
        self.state = state
        """As far as the players have been shown."""
        self.side = side
        """Whose view of it is shown. With none, all of it is."""
        self.told = list(told)
        self.cues: list[Cue] = []
        """What the side has just found out. Nothing more is shown until it has had a look."""
        self._traps: Mapping[int, Trap] = {}
        self._seen: tuple[State, str, State] | None = None
        self._waiting: deque[list[Event]] = deque()
        """Beats: each is one event, or steps that are taken together."""
        self._known: tuple[object, list[Event]] | None = None
        self._ahead: tuple[object, State] | None = None
        self._elapsed = 0.0
        self._burst: Burst | None = None

    @classmethod
    def of(
        cls, scenario: Scenario, state: State, told: Sequence[Event], side: str | None
    ) -> "Playback":
        """One that can also show the scenario's traps going off."""
        playback, devices = cls(state, told, side), scenario.system.devices(scenario.board)
        playback._traps = {one.place.number: one.place for one in devices if one.is_trap}
        return playback

    @property
    def seen(self) -> State:
        if self.side is None:
            return self.state
        if not self._seen or self._seen[0] is not self.state or self._seen[1] != self.side:
            self._seen = self.state, self.side, view_of(self.state, self.side)
        return self._seen[2]

    @property
    def busy(self) -> bool:
        return bool(self._waiting or self.cues)

    @property
    def event(self) -> Event | None:
        """The one that is being shown, as the side is told it."""
        return next(iter(self._beat()), None) if not self._pauses else None

    @property
    def progress(self) -> float:
        """The share of that event's time that has passed."""
        return self._elapsed / self._length() if self.busy else 0

    @property
    def after_the_move(self) -> State | None:
        """While tokens are moving, the side's view as it will be when they stop."""
        if self._pauses or not self._paths():
            return None
        key = len(self.told), len(self._waiting[0]), self.side
        if not self._ahead or self._ahead[0] != key:
            later = (event for beat in islice(self._waiting, 1, None) for event in beat)
            learnt = takewhile(lambda event: isinstance(event, Mapped | Noticed | Vanished), later)
            state = fold(self.state, (*self._waiting[0], *learnt))
            self._ahead = key, view_of(state, self.side) if self.side else state
        return self._ahead[1]

    def add(self, events: Sequence[Event]) -> None:
        for event in events:
            last = self._waiting[-1] if self._waiting else None
            together = isinstance(event, Stepped | Noted | Mapped) and not event.rolls
            if last and together and isinstance(last[0], Moved) and not isinstance(event, Narrated):
                last.append(event)
            else:
                self._waiting.append([event])
        self.tick(0)

    def skip(self) -> None:
        self.tick(math.inf)

    def show_to(self, side: str | None) -> None:
        self.side, self.cues, self._elapsed = side, [], 0
        self.tick(0)

    def play(self, seconds: float) -> None:
        """Let time pass in the window, at the user's speed."""
        self.tick(seconds * preferences.current().speed)

    def poses(self) -> dict[str, Pose]:
        return {}

    def tick(self, seconds: float) -> None:
        self._elapsed += seconds
        while self.busy and self._elapsed >= (length := self._length()):
            self._elapsed -= length
            if self._pauses:
                self.cues = []
            else:
                self._pass_a_beat()
        if not self.busy:
            self._elapsed, self._burst = 0, None

    def _pass_a_beat(self) -> None:
        known = self._beat()
        for event in self._waiting.popleft():
            if self.side and (cue := cues.cue_for(event, self.state, self.side, self._traps)):
                self.cues.append(cue)
            self.told.append(event)
            self.state = apply(self.state, event)
        self._burst = next((event for event in known if isinstance(event, Burst)), self._burst)

    def _beat(self) -> list[Event]:
        """What the side knows of the next beat. The rest of it takes no time."""
        beat = self._waiting[0] if self._waiting else []
        if self.side is None or not beat:
            return beat
        key = len(self.told), len(beat), self.side
        if not self._known or self._known[0] != key:
            self._known = key, list(events_for(self.side, self.state, beat))
        return self._known[1]

    @property
    def _pauses(self) -> bool:
        """Cues wait for all that takes no time, so that several are shown together."""
        return bool(self.cues) and (not self._waiting or self._beats_length() > 0)

    def _beats_length(self) -> float:
        beat = self._beat()
        return _duration(beat, self._paths()) if beat else 0

    def _length(self) -> float:
        return _NOTICE if self._pauses else self._beats_length()

    def _paths(self) -> dict[str, list[Square]]:
        """An enemy that walks out of sight is followed for as far as it was seen."""
        paths: dict[str, list[Square]] = {}
        for event in self._beat():
            if isinstance(event, Moved | Pushed):
                paths.setdefault(event.unit, []).extend(event.path)
            elif isinstance(event, Vanished) and event.path[1:] and event.unit in self.seen.units:
                paths[event.unit] = list(event.path[1:])
        return paths

    def shifted(self) -> dict[str, Vector2]:
        """How far tokens are from their squares at this instant, in squares."""
        if (event := self.event) is None:
            return {}
        done, units = self.progress, self.state.units
        if isinstance(event, Pushed) and Flourish(self.state, None).is_a_leap(event):
            whole = Vector2(event.path[0]) - Vector2(units[event.unit].at)
            return {event.unit: whole} if done > 0.5 else {}
        shifts = {}
        for name, squares in self._paths().items():
            path = [Vector2(at) for at in (units[name].at, *squares)]
            part, step = math.modf(done * len(squares))
            shifts[name] = path[int(step)].lerp(path[int(step) + 1], part) - path[0]
        if isinstance(event, Contested) or (isinstance(event, Attacked) and not event.missile):
            at, target = (
                units.get(one, units[event.unit]).at for one in (event.unit, event.target)
            )
            lunge = max(0, 1 - abs(done - IMPACT) / 0.15)
            shifts[event.unit] = Vector2(at).move_towards(target, 0.4 * lunge) - at
        return shifts

    def draw(self, surface: Surface, view: View) -> None:
        """Dice, missiles and results, over the tokens."""
        if self._pauses:
            for cue in self.cues:
                cues.draw(surface, view, cue, self.progress)
        elif event := self.event:
            Flourish(self.state, self._burst).draw(surface, view, event, self.progress)


def _duration(beat: Sequence[Event], paths: Mapping[str, Sequence[Square]]) -> float:
    if paths:
        least = _SEGMENT if isinstance(beat[0], Stepped) else 0
        least = _FORCED if isinstance(beat[0], Pushed) else least
        return min(_LONGEST_WALK, max(least, _STEP * (1 + max(map(len, paths.values())))))
    if isinstance(beat[0], SegmentBegan):
        return _SEGMENT / 3
    if isinstance(beat[0], Attacked | Contested | Rolled | Narrated):
        return _BLOW
    if shows_dice(beat[0]):
        return _BLOW * 0.8
    return _BLOW * 0.6 if _is_seen(beat[0]) else 0


def _is_seen(event: Event) -> bool:
    """Of statuses, those that something has inflicted, and the end of an absence."""
    if isinstance(event, Gained):
        return event.source is not None and event.condition != DOWN and not event.quiet
    if isinstance(event, Lost):
        return event.condition == ABSENT
    return isinstance(event, Burst | Hurt | Healed | Bolstered)
