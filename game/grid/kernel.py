"""Which kernel does the searching. Their answers are identical; only the time differs.

numba takes most of a second to load, so a process begins with numpy and changes over once it
has shown that it has a lot of searching to do. FOOTWORK_KERNEL=numpy or numba settles the choice.
"""

import os
import warnings
from importlib import import_module
from importlib.util import find_spec
from time import thread_time
from typing import Protocol

import numpy as np

from game.grid import kernel_numpy
from game.grid.board import Board
from game.grid.geometry import Geometry
from game.grid.graph import Graph
from game.grid.prices import NEVER, Ints
from game.grid.steps import Mover, Steps, survey

PATIENCE = 0.4
"""Seconds of searching with numpy, after which numba is loaded."""


class Kernel(Protocol):
    def spread(self, steps: Steps, start: int, count: int, limit: int) -> Ints:
        """Each square's cost in ticks, [y, x], from the cell `start` after `count` diagonals.

        A square that costs more than `limit` holds any number above it.
        """

    def seek(
        self, graph: Graph, start: int, spent: Ints, goal: int, limit: int, enough: int
    ) -> Ints:
        """Each node's score from the cell `start`, with `spent` already paid on each plane.

        Scores are exact along every best way to `goal` within `limit`, and elsewhere may be too
        high. An arrival on one of the first `enough` planes becomes the limit.
        """

    def backtrack(
        self, graph: Graph, best: Ints, spent: Ints, start: int, node: int
    ) -> tuple[list[int], int]:
        """As `graph.backtrack`."""


class _OnTrial:
    """numpy, until it has taken so long that numba is worth loading."""

    backtrack = staticmethod(kernel_numpy.backtrack)

    def __init__(self, patience: float) -> None:
        self._left = patience

    def spread(self, steps: Steps, start: int, count: int, limit: int) -> Ints:
        kernel, began = self._choose(), thread_time()
        costs = kernel.spread(steps, start, count, limit)
        self._left -= thread_time() - began
        return costs

    def seek(
        self, graph: Graph, start: int, spent: Ints, goal: int, limit: int, enough: int
    ) -> Ints:
        kernel, began = self._choose(), thread_time()
        best = kernel.seek(graph, start, spent, goal, limit, enough)
        self._left -= thread_time() - began
        return best

    def _choose(self) -> Kernel:
        if self._left > 0:
            return kernel_numpy
        prepare_for_heavy_use()
        return active


_asked = os.environ.get("FOOTWORK_KERNEL", "").lower()
active: Kernel = (
    kernel_numpy if _asked == "numpy" else _OnTrial(0 if _asked == "numba" else PATIENCE)
)


def prepare_for_heavy_use() -> bool:
    """Load numba now, if it is installed and allowed. Says whether it is in use."""
    global active
    if isinstance(active, _OnTrial):
        active = compiled() or kernel_numpy
    return active is not kernel_numpy


def never_pause() -> None:
    """Keep to the kernel that is loaded. For a window, which must not freeze while numba loads."""
    global active
    if isinstance(active, _OnTrial):
        active = kernel_numpy


def compiled() -> Kernel | None:
    """numba's kernel, ready to run, or None where it cannot be had."""
    if not find_spec("numba"):
        return None
    try:
        kernel: Kernel = import_module("game.grid.kernel_numba")
        _rehearse(kernel)
    except Exception as error:
        # Such as a numba that is too old for numpy, or has nowhere to keep its cache.
        warnings.warn(f"searching without numba, which failed to load: {error}", stacklevel=2)
        return None
    return kernel


def _rehearse(kernel: Kernel) -> None:
    """numba compiles a function, or reads it from the cache, when it is first called."""
    board = Board.blank(2, 1)
    steps = survey(board, Mover(Geometry()), board.box)
    graph, spent = Graph.of(steps), np.zeros(1, np.int64)
    kernel.spread(steps, 0, 0, 1)
    kernel.backtrack(graph, kernel.seek(graph, 0, spent, 1, NEVER - 1, 1), spent, 0, 1)
