"""For `window`: where the time of slow frames goes, from a look at the stack each millisecond."""

import signal
import sys
from collections import Counter
from time import thread_time
from types import FrameType

_Stack = tuple[str, ...]
_LEAST_SHARE = 0.02


class Causes:
    def __init__(self) -> None:
        self._frame: Counter[_Stack] = Counter()
        self._slow: Counter[_Stack] = Counter()
        self._then = thread_time()
        signal.signal(signal.SIGALRM, self._look)
        signal.setitimer(signal.ITIMER_REAL, 0.001, 0.001)

    def begin(self) -> None:
        self._frame, self._then = Counter(), thread_time()

    def keep(self) -> str:
        """Count this frame as slow. Returns the deepest calls that each took a quarter of it."""
        frame = self._frame.copy()
        self._slow.update(frame)
        totals = _totals(frame)
        large = [stack for stack, time in totals.items() if time > frame.total() / 4]
        ends = [stack for stack in large if not any(other[:-1] == stack for other in large)]
        return "; ".join(f"{' > '.join(end[-3:])} {totals[end] * 1000:.0f}" for end in ends)

    def print(self) -> None:
        """As a tree of calls, in milliseconds."""
        signal.setitimer(signal.ITIMER_REAL, 0)
        for stack, time in sorted(_totals(self._slow).items()):
            if time > _LEAST_SHARE * self._slow.total():
                print(f"{time * 1000:6.0f} {' ' * len(stack)}{stack[-1]}", file=sys.stderr)

    def _look(self, _: int, call: FrameType | None) -> None:
        names = []
        while call:
            module, name = call.f_globals.get("__name__", ""), call.f_code.co_name
            if module.startswith("game.") and name[0] != "<" and name != "__get__":
                names.append(f"{module.rpartition('.')[2]}.{name}")
            call = call.f_back
        now = thread_time()
        self._frame[tuple(reversed(names))] += now - self._then  # type: ignore[assignment]
        self._then = now


def _totals(times: Counter[_Stack]) -> Counter[_Stack]:
    """Of each call, with all that it called."""
    totals: Counter[_Stack] = Counter()
    for stack, time in times.items():
        for depth in range(1, len(stack) + 1):
            totals[stack[:depth]] += time
    return totals
