"""Fair timing on a machine that has other work, and tables to print the result in."""

from collections.abc import Callable, Mapping
from statistics import median
from time import process_time

_SAMPLE = 0.02
"""Seconds. Quick work is repeated until it takes this long, to outlast the clock's grain."""


def race(runners: Mapping[str, Callable[[], object]], rounds: int = 5) -> dict[str, float]:
    """Each runner's median CPU time in seconds. They take turns, so noise falls on all alike."""
    times: dict[str, list[float]] = {name: [] for name in runners}
    for _ in range(rounds):
        for name, run in runners.items():
            began, runs = process_time(), 0
            while (spent := process_time() - began) < _SAMPLE:
                run()
                runs += 1
            times[name].append(spent / runs)
    return {name: median(taken) for name, taken in times.items()}


def duration(seconds: float) -> str:
    for unit, size in ("µs", 1e-6), ("ms", 1e-3):
        if seconds < 999.5 * size:
            return f"{seconds / size:.3g} {unit}"
    return f"{seconds:.2f} s"


def heading(*columns: str) -> None:
    row(*columns)
    print("|---" * len(columns) + "|")


def row(*cells: str) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)
