"""Where batches of games are played: in this process, on every core, or on a Dask cluster."""

import gc
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from typing import NamedTuple, ParamSpec, TypeVar

from game.errors import BadInput, FootworkError, quoted

_Arguments = ParamSpec("_Arguments")
_Answer = TypeVar("_Answer")

_CONNECT_SECONDS = 10


class Pool(NamedTuple):
    executor: Executor
    width: int
    """How many batches to have under way."""


def cores() -> int:
    """Those that this process may use, which in a container can be few of the machine's."""
    usable = getattr(os, "sched_getaffinity", None)
    return len(usable(0)) if usable else os.cpu_count() or 1


class _OnTheSpot(Executor):
    def submit(
        self,
        work: Callable[_Arguments, _Answer],
        /,
        *args: _Arguments.args,
        **kwargs: _Arguments.kwargs,
    ) -> Future[_Answer]:
        future: Future[_Answer] = Future()
        future.set_result(work(*args, **kwargs))
        return future


@contextmanager
def here() -> Iterator[Pool]:
    collect_seldom()
    yield Pool(_OnTheSpot(), 1)


@contextmanager
def processes(jobs: int) -> Iterator[Pool]:
    # A fork would copy the window and its threads.
    executor = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _begin_work)
    try:
        # Ctrl-C goes to every process at the terminal, and is the parent's to answer. Workers
        # that are started while it is ignored go on ignoring it, even as they load.
        answer = signal.signal(signal.SIGINT, signal.SIG_IGN)
        try:
            for _ in range(jobs):
                executor.submit(int)
        finally:
            signal.signal(signal.SIGINT, answer)
        yield Pool(executor, 2 * jobs)
    finally:
        # Nobody wants the batches still being played. Python 3.14 has a method for this.
        for worker in list(executor._processes.values()):
            worker.terminate()
        executor.shutdown(cancel_futures=True)


def _begin_work() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Windows does not hand that down.
    threading.Thread(target=_leave_with_parent, daemon=True).start()
    collect_seldom()


def collect_seldom() -> None:
    """Games make a great many small objects and few cycles, and keep large caches."""
    gc.set_threshold(20_000, 20, 100)


def _leave_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


@contextmanager
def cluster(address: str) -> Iterator[Pool]:
    try:
        from distributed import Client, comm
    except ImportError:
        raise FootworkError(
            "--scheduler needs Dask. In Footwork's folder, run: pip install '.[cluster]'"
        ) from None
    try:
        # A client that is given a malformed address hangs as it is cleared away.
        comm.resolve_address(address)
        client = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise BadInput(
            f"no Dask scheduler answers at {quoted(address)} ({error}). "
            "Give the address that `dask scheduler` prints."
        ) from None
    with client:
        try:
            client.wait_for_workers(1, timeout=_CONNECT_SECONDS)
        except TimeoutError:
            raise BadInput(
                f"the scheduler at {quoted(address)} has no workers. Start one with `dask worker`."
            ) from None
        yield Pool(client.get_executor(pure=False), 2 * sum(client.nthreads().values()))
