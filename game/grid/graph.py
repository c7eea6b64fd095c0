"""What a kernel searches for a route, and how the route is read back off the scores.

A node is a square on a plane, numbered `plane * cells + cell`. Planes tell apart arrivals that
have different futures: `plane = memory * cycle + count`, where `count` is of alternating
diagonals and `memory` is of what the mover has provoked on the way.
"""

from typing import Any, NamedTuple

import numpy as np

from game.grid.board import Bytes
from game.grid.prices import GRADES, TIE_BITS, TIE_PROVOKING, TIE_THREATENED, Ints
from game.grid.squares import WAYS
from game.grid.steps import Steps
from game.grid.tolls import TOLL_TICKS

Table = Any
"""Integers in one dimension: an array, or for plain Python a memoryview, which is quicker."""

THREATENED, PROVOKING = 1, 2
TIES = (0, TIE_THREATENED, TIE_PROVOKING, TIE_THREATENED + TIE_PROVOKING)
"""What a step's marks add to its score."""
NOTHING = np.zeros(0, np.uint8)


class Memory(NamedTuple):
    """What a mover remembers of the risks that it has run."""

    risk: Bytes
    """By `cell * 8 + way`."""
    after: Ints
    """The memory after a step, by `memory * 256 + risk`; -1 where it is not to be taken."""


_FORGETFUL = Memory(NOTHING, np.zeros(0, np.int64))


class Graph(NamedTuple):
    """The fields of `Steps`, its `Prices` and a `Memory`, laid flat."""

    legal: Table
    grade: Table
    score: Table
    count: Table
    marks: Table
    """THREATENED and PROVOKING, by `cell * 8 + way`. Empty where there is no danger."""
    risk: Table
    """Empty where the mover remembers nothing."""
    after: Table
    tolls: Table
    """Empty where no step pays for height."""
    toll: int
    """The score of one part of a toll."""
    width: int
    cycle: int
    planes: int
    straight: int
    slant: int

    @staticmethod
    def of(steps: Steps, marks: Bytes = NOTHING, memory: Memory = _FORGETFUL) -> "Graph":
        prices, (risk, after) = steps.prices, memory
        planes = prices.cycle * (after.size // 256 or 1)
        tables = steps.legal.ravel(), steps.grade.ravel(), prices.score, prices.count
        sizes = steps.window.width, prices.cycle, planes, prices.straight, prices.slant
        return Graph(*tables, marks, risk, after, steps.tolls, TOLL_TICKS << TIE_BITS, *sizes)

    def for_python(self) -> "Graph":
        return Graph._make([*[table.data for table in self[:8]], *self[8:]])


def backtrack(
    graph: Graph, best: Table, spent: Table, start: int, node: int
) -> tuple[list[int], int]:
    """Walk from `node` back to the cell `start`, where the leg began with `spent` on each plane.

    Of the nodes that lead to each at its score, this takes the nearest to the straight line.
    Gives the x, y and kind of each step, last step first, and the plane that it began on.
    Both kernels use this, so it keeps to what numba can compile.
    """
    legal, grade, score, count, marks, risk, after, tolls, toll, width, cycle, planes, _, _ = graph
    cells, marked, trail = len(legal), len(marks) > 0, []
    plane, cell = divmod(node, cells)
    start_y, start_x = divmod(start, width)
    end_y, end_x = divmod(cell, width)
    while cell != start or best[node] != spent[plane]:
        y, x = divmod(cell, width)
        here, nearest, chosen, chosen_kind = best[node], 1 << 62, -1, -1
        for way in range(8):
            dx, dy = WAYS[way]
            left = cell - dy * width - dx
            if not (0 <= left < cells and legal[left] >> way & 1):
                continue
            if planes == 1 and best[left] >= here:
                continue
            extra = TIES[marks[left * 8 + way]] if marked else 0
            if len(tolls):
                extra += tolls[left * 8 + way] * toll
            for earlier in range(planes):
                before = best[earlier * cells + left]
                if before >= here:
                    continue
                kind = (earlier % cycle * GRADES + grade[cell]) * 8 + way
                memory = after[earlier // cycle * 256 + risk[left * 8 + way]] if len(risk) else 0
                if before + score[kind] + extra == here and memory * cycle + count[kind] == plane:
                    aside = (x - dx - start_x) * (end_y - start_y)
                    aside = abs(aside - (y - dy - start_y) * (end_x - start_x))
                    if aside < nearest:
                        nearest, chosen, chosen_kind = aside, earlier * cells + left, kind
        trail.append(x)
        trail.append(y)
        trail.append(chosen_kind)
        node = chosen
        plane, cell = divmod(node, cells)
    return trail, plane
