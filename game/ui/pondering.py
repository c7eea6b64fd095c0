"""Work that is spread over frames, so that the window stays smooth.

All such work shares one budget. It sets only how the work is shared out, and never what comes of
it. Outside the window's loop, and while input is being acted on, all work is done at once.
"""

import gc
import math
import sys
import time
from collections import deque
from collections.abc import Generator, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from statistics import median_low
from typing import Any, Generic, TypeAlias, TypeVar

Result = TypeVar("Result")
Steps: TypeAlias = Generator[bool | None, None, Result]
"""Work that yields wherever it could pause."""
LONG = True
"""To yield before a step that cannot be divided, and may need a frame to itself."""

_BUDGET = 0.003
"""Seconds into a frame, after which no step is begun until it has been drawn."""
_AFTER_DRAWING = 0.008
"""Likewise, once it has. Where drawing is slow, the first is cut so that both end by this."""
_EARLY = 0.0015
"""Likewise, for a long step."""
_LEAST = 0.002
"""Seconds a frame, in all, for work that the budget has twice left out, as on a slow machine."""
# Time that other programs take is not counted, but Windows can tell that only to 16 ms.
_clock = time.perf_counter if sys.platform == "win32" else time.thread_time


@dataclass(eq=False)
class Frame:
    began: float
    budget: float = math.inf
    spare: float = 0
    """What is left of `_LEAST`."""
    pondered: float = 0
    """Seconds that have gone on steps."""
    at_once: bool = False
    draws: bool = False
    """Whether it is known to have something to draw, and so no time for a long step."""
    unfinished: bool = False
    """Whether any work is to go on in the next."""
    incomplete: bool = False
    """Whether what it draws lacks something, so that the next must be drawn too."""
    awaited: "list[Pondering[Any]]" = field(default_factory=list)
    """Unfinished work that the picture is waiting for."""


_frame: Frame | None = None
_drawings: deque[float] = deque([0], maxlen=8)
"""The seconds that each of the last few took, apart from any steps."""


@contextmanager
def frame() -> Iterator[Frame]:
    global _frame
    _frame = Frame(_clock(), min(_BUDGET, _AFTER_DRAWING - median_low(_drawings)), _LEAST)
    try:
        yield _frame
    finally:
        _frame = None


@contextmanager
def at_once() -> Iterator[None]:
    """A click must act on the whole answer, however long that takes."""
    within = _frame or Frame(0)
    was, within.at_once = within.at_once, True
    try:
        yield
    finally:
        within.at_once = was


def note_drawing() -> None:
    if _frame:
        _drawings.append(_elapsed() - _frame.pondered)


def this_frame() -> Frame | None:
    return _frame


def is_paced() -> bool:
    return bool(_frame and not _frame.at_once)


class OutOfTime(Exception):
    """Work that keeps what it finds may simply be dropped, and begun again in the next frame."""


def mind_the_time() -> None:
    if _elapsed() > 1.5 * _BUDGET:  # What is dropped has first to go over old ground.
        draw_again()
        raise OutOfTime


def is_drawing() -> bool:
    return bool(_frame and _frame.draws)


def expect_drawing() -> None:
    if _frame:
        _frame.draws = True


def draw_again() -> None:
    if _frame:
        _frame.unfinished = _frame.incomplete = True


def _elapsed() -> float:
    return _clock() - _frame.began if _frame and not _frame.at_once else -math.inf


def collect_little_and_often() -> None:
    """Python's usual search for garbage, or a rare one, would each take longer than a frame."""
    gc.set_threshold(2000, 1, 1000)


class Pondering(Generic[Result]):
    def __init__(self, about: object, steps: Steps[Result], *, shown: bool = False) -> None:
        """`shown` is for work that a frame asks for as it is drawn. The window sees it through."""
        self.about, self._steps, self._shown = about, steps, shown
        self.done = False
        self.result: Result | None = None
        self._is_long = False
        self._left_out = 0
        """Frames in a row in which it took no step."""

    def go_on(self, until: float | None = None) -> bool:
        """Says whether it is done."""
        within, began = _frame or Frame(0), _clock()
        until, is_due = until or (within.budget if is_drawing() else _BUDGET), self._left_out > 1
        early = 0 if is_drawing() else _EARLY
        if is_due:
            until = max(until, _elapsed() + within.spare)
            within.spare = 0
        self._left_out += 1
        try:
            while not self.done:
                is_late = _elapsed() > (early if self._is_long else until)
                if is_late and not is_due:
                    break
                is_due, self._left_out = False, 0
                self._is_long = bool(next(self._steps))
        except StopIteration as end:
            self.done, self.result = True, end.value
        within.pondered += _clock() - began
        if _frame and not self.done:
            _frame.unfinished = True
            if self._shown:
                _frame.awaited.append(self)
        return self.done


def catch_up(awaited: Sequence[Pondering[Any]]) -> None:
    """Give them what is left of the frame. When one is done, there is something new to draw."""
    for work in awaited:
        if _elapsed() < _AFTER_DRAWING and work.go_on(_AFTER_DRAWING):
            draw_again()
        elif _frame:
            _frame.unfinished = True


def finish(steps: Steps[Result]) -> Result:
    """Do it all now."""
    try:
        while True:
            next(steps)
    except StopIteration as end:
        result: Result = end.value
        return result
