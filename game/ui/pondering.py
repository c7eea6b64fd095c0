"""Long thought, done a little in each frame so that the window stays alive."""

import time
from collections.abc import Generator
from typing import Generic, TypeVar

Result = TypeVar("Result")

_SLICE = 0.02
"""Seconds of a frame. It sets only how the work is shared out, and never what comes of it."""


class Pondering(Generic[Result]):
    def __init__(self, about: object, steps: Generator[None, None, Result]) -> None:
        self.about, self._steps = about, steps
        self.done = False
        self.result: Result | None = None

    def go_on(self) -> bool:
        """Says whether it is done."""
        until = time.monotonic() + _SLICE
        try:
            while not self.done:
                next(self._steps)
                if time.monotonic() > until:
                    break
        except StopIteration as end:
            self.done, self.result = True, end.value
        return self.done
