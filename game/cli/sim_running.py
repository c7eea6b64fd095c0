"""Where `sim` and `balance` play their games, and how they are watched and stopped."""

import signal
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager

from rich import progress
from rich.console import Console

from game.cli.output import complain
from game.lab import pools
from game.lab.simulate import BATCH

INTERRUPTED = 130
"""The exit status after Ctrl-C."""


def pool_for(
    runs: int, jobs: int | None, scheduler: str | None
) -> AbstractContextManager[pools.Pool]:
    if scheduler is None:
        jobs = min(jobs or pools.cores(), -(-runs // BATCH), 4 * pools.cores())
        return pools.processes(jobs) if jobs > 1 else pools.here()
    if jobs:
        complain("--jobs has no effect with --scheduler. The cluster sets how many play at once.")
    return pools.cluster(scheduler)


def progress_bar() -> progress.Progress:
    return progress.Progress(
        progress.TextColumn("{task.description}", markup=False),
        *(progress.BarColumn(), progress.MofNCompleteColumn(), progress.TimeRemainingColumn()),
        console=Console(stderr=True),
        transient=True,
        disable=not sys.stderr.isatty(),
    )


@contextmanager
def undisturbed() -> Iterator[None]:
    """Hold back Ctrl-C, so that no batch is left half counted."""
    pressed = []
    before = signal.signal(signal.SIGINT, lambda *_: pressed.append(True))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)
    if pressed:
        raise KeyboardInterrupt
