"""Plays events back at a pace that people can follow. The match itself is already ahead."""

import math
from collections import deque
from collections.abc import Mapping, Sequence
from itertools import islice, takewhile

from pygame import Surface, Vector2

from game.engine.applying import apply, fold
from game.engine.events import (
    Burst,
    Event,
    Moved,
    Narrated,
    Noted,
    Pushed,
    Stepped,
)
from game.engine.fixtures import Trap
from game.engine.learning import Mapped, Noticed, Vanished
from game.engine.scenario import Scenario
from game.engine.state import State
from game.engine.telling import events_for
from game.engine.view import view as view_of
from game.grid.board import Board
from game.grid.squares import Square
from game.render.poses import Pose
from game.render.view import View
from game.ui import cues, preferences
from game.ui.cues import Cue
from game.ui.flourishes import flourish_for
from game.ui.flourishes.base import Flourish, Stage
from game.ui.sounds import speaker

_NOTICE = 0.9
_MOST_AT_ONCE = 3
"""Of the sounds that fall within one frame, only the last few are played."""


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
        self._board: Board | None = None
        self._calm = False
        self._shown: tuple[object, Flourish[Event] | None] | None = None
        self._due: deque[str] = deque(maxlen=_MOST_AT_ONCE)
        """Sounds whose time has come."""
        self._sounded = -1.0
        """How far into this beat its sounds have been taken."""

    @classmethod
    def of(
        cls, scenario: Scenario, state: State, told: Sequence[Event], side: str | None
    ) -> "Playback":
        """One that can also show the scenario's traps going off, and sound its ground."""
        playback, devices = cls(state, told, side), scenario.system.devices(scenario.board)
        playback._traps = {
            device.place.number: device.place for device in devices if device.is_trap
        }
        playback._board = scenario.board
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
        """Let time pass in the window: with sound, and as the user likes it."""
        liked = preferences.current()
        self._calm = liked.reduced_motion
        self.tick(seconds * liked.speed)
        for name in dict.fromkeys(self._due):
            speaker.play(name)
        self._due.clear()

    def tick(self, seconds: float) -> None:
        self._elapsed += seconds
        while self.busy:
            if seconds < math.inf:
                self._take_sounds()
            if self._elapsed < (length := self._length()):
                break
            self._elapsed, self._sounded = self._elapsed - length, -1
            if self._pauses:
                self.cues = []
            else:
                self._pass_a_beat()
        if seconds == math.inf:
            self._due.clear()
        if not self.busy:
            self._elapsed, self._burst = 0, None

    def _take_sounds(self) -> None:
        flourish = self._flourish()
        sounds = [(0.0, "alert")] if self._pauses else flourish.sounds() if flourish else ()
        self._due += (name for at, name in sounds if name and self._sounded < at <= self._elapsed)
        self._sounded = self._elapsed

    def _pass_a_beat(self) -> None:
        known = self._beat()
        for event in self._waiting.popleft():
            if self.side and (cue := cues.cue_for(event, self.state, self.side, self._traps)):
                self.cues.append(cue)
            self.told.append(event)
            self.state = apply(self.state, event)
        self._burst = next((event for event in known if isinstance(event, Burst)), self._burst)

    def _flourish(self) -> Flourish[Event] | None:
        """That of the next beat, if the side knows of it."""
        beat = self._beat()
        key = len(self.told), len(beat), self.side, self._calm
        if not self._shown or self._shown[0] != key:
            stage = Stage(self.state, self._board, self._burst, self._calm)
            self._shown = key, flourish_for(stage, beat, self._paths()) if beat else None
        return self._shown[1]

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
        flourish = self._flourish()
        return flourish.length if flourish else 0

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
        flourish = None if self._pauses else self._flourish()
        return flourish.shifts(self._elapsed) if flourish else {}

    def poses(self) -> dict[str, Pose]:
        flourish = None if self._pauses else self._flourish()
        return flourish.poses(self._elapsed) if flourish else {}

    def draw(self, surface: Surface, view: View) -> None:
        """Dice, missiles and results, over the tokens."""
        if self._pauses:
            for cue in self.cues:
                cues.draw(surface, view, cue, self.progress)
        elif flourish := self._flourish():
            flourish.draw(surface, view, self._elapsed)
