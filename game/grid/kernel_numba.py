"""The search as loops for numba to compile. Only `kernel` imports this, and only when it pays.

numba's cache notices changes to this file alone. After changing a constant that is imported here,
delete the `.nbi` files in `__pycache__`.
"""

from collections.abc import Callable
from typing import TypeVar, cast

import numba
import numpy as np

from game.grid import graph as graphs
from game.grid.board import Bytes
from game.grid.graph import TIES, Graph
from game.grid.prices import GRADES, NEVER, SQUARE, TICKS, Ints
from game.grid.squares import WAYS
from game.grid.steps import Steps
from game.grid.tolls import TOLL_TICKS, Tolls

_Function = TypeVar("_Function", bound=Callable[..., object])
_BAND = 2 * SQUARE
_DX, _DY = np.array(WAYS).T.copy()
_TIES = np.array(TIES)
_LOWEST_BIT = np.array([(ways & -ways).bit_length() - 1 for ways in range(256)])
# numba checks a signed index for counting from the end, which takes a third of the time.
_at = np.uint64


def _compiled(function: _Function) -> _Function:
    return cast(_Function, numba.njit(cache=True, nogil=True, error_model="numpy")(function))


def spread(steps: Steps, start: int, count: int, limit: int) -> Ints:
    prices = steps.prices
    tables = steps.legal, steps.grade, steps.tolls, prices.ticks, prices.count
    return _spread(*tables, prices.cycle, start, count, limit)


@_compiled
def _spread(
    legal: Bytes,
    grade: Bytes,
    tolls: Tolls,
    ticks: Ints,
    counts: Ints,
    cycle: int,
    start: int,
    count: int,
    limit: int,
) -> Ints:
    """Dijkstra's search a ring at a time.

    No step costs less than a square, so every node within a square of the cheapest is final.
    """
    (height, width), cells = legal.shape, legal.size
    legal, grade = legal.ravel(), grade.ravel()
    best = np.full(cycle * cells, limit + 1)
    frontier, ring = np.empty(best.size + 1, np.uint32), np.empty(best.size + 1, np.uint32)
    frontier[0], waiting, horizon = count * cells + start, 1, 0
    best[frontier[0]] = 0
    while waiting and horizon + TICKS <= limit:
        horizon += TICKS
        due = kept = 0
        for node in frontier[:waiting]:
            # Written to both lists and kept in one: a branch here would be a coin toss.
            ring[_at(due)] = frontier[_at(kept)] = node
            due += best[node] < horizon
            kept += best[node] >= horizon
        waiting = kept
        if not due:
            horizon = limit
            for node in frontier[:waiting]:
                horizon = min(horizon, best[node])
        for node in ring[:due]:
            count = node >= cells  # A cycle of diagonals is 1 or 2 long.
            cell, here = node - count * cells, best[node]
            ways = legal[_at(cell)]
            for way in range(8):
                if ways >> way & 1:
                    enters = cell + _DY[way] * width + _DX[way]
                    kind = _at((count * GRADES + grade[_at(enters)]) * 8 + way)
                    if cycle > 1:
                        enters += counts[kind] * cells
                    cost, known = here + ticks[kind], best[_at(enters)]
                    if tolls.size:
                        cost += tolls[_at(cell * 8 + way)] * TOLL_TICKS
                    if cost < known:
                        best[_at(enters)], frontier[_at(waiting)] = cost, enters
                        waiting += known > limit
    for cell in range(best.size - cells):
        best[cell] = min(best[cell], best[cells + cell])
    return best[:cells].reshape(height, width)


def seek(graph: Graph, start: int, spent: Ints, goal: int, limit: int, enough: int) -> Ints:
    return _seek(*graph, start, spent, goal, limit, enough)


@_compiled
def _seek(
    legal: Bytes,
    grade: Bytes,
    score: Ints,
    counts: Ints,
    marks: Bytes,
    risk: Bytes,
    after: Ints,
    tolls: Tolls,
    toll: int,
    width: int,
    cycle: int,
    planes: int,
    straight: int,
    slant: int,
    start: int,
    spent: Ints,
    goal: int,
    limit: int,
    enough: int,
) -> Ints:
    """A* a band at a time. A node's promise is its score plus the least that it has yet to pay.

    Nodes that promise less than the horizon wait in `queue`, which is circular. They are expanded
    in any order, and again if they improve. The rest of the frontier waits in `later`.
    """
    cells, nodes = legal.size, planes * legal.size
    goal_y, goal_x = divmod(goal, width)
    best, queued = np.full(nodes, NEVER), np.zeros(nodes, np.bool_)
    queue, later = np.empty(nodes + 1, np.uint32), np.empty(nodes, np.uint32)
    later_to_go, waiting, horizon = np.empty(nodes, np.int64), 0, 0

    def to_go(x: int, y: int) -> int:
        across, down = abs(x - goal_x), abs(y - goal_y)
        return straight * max(across, down) + slant * min(across, down)

    def worth_a_look(cell: int, here: int) -> int:
        """The ways in which the cheapest step would be a gain. This loop has no branch to miss."""
        ways = 0
        for way in range(8):
            least = here + straight + slant * (way >= 4)
            ways |= (best[_at(cell + _DY[way] * width + _DX[way])] > least) << way
        return ways

    for plane in range(planes):
        best[plane * cells + start], later[waiting] = spent[plane], plane * cells + start
        later_to_go[waiting] = to_go(start % width, start // width)
        waiting += spent[plane] < NEVER

    while waiting and horizon <= limit:
        # Move the next band to the queue. A node behind `passed` has been there already.
        passed, horizon = horizon, horizon + _BAND
        head = tail = kept = 0
        least = NEVER
        for number in range(waiting):
            node, rest = later[number], later_to_go[number]
            promise = best[node] + rest
            queue[_at(tail)], later[_at(kept)], later_to_go[_at(kept)] = node, node, rest
            tail += (passed <= promise) & (promise < horizon)
            kept += promise >= horizon
            least = min(least, promise if promise >= horizon else NEVER)
        waiting = kept
        if not tail:
            horizon = least  # Over dear ground, many bands are empty.
        for node in queue[:tail]:
            queued[node] = True

        while head != tail:
            node, head = queue[_at(head)], head + 1 if head < nodes else 0
            queued[node], here = False, best[node]
            plane = node // cells if planes > 1 else 0
            cell = node - plane * cells
            y = cell // width
            x, ways = cell - y * width, np.int64(legal[_at(cell)])
            if cell == goal and plane < enough:
                limit = min(limit, here)
            if planes == 1 and width < cell < cells - width - 1:
                ways &= worth_a_look(cell, here)

            while ways:
                way, ways = _LOWEST_BIT[_at(ways)], ways & ways - 1
                dx, dy = _DX[way], _DY[way]
                enters = cell + dy * width + dx
                count = plane & 1 if cycle > 1 else 0
                kind = _at((count * GRADES + grade[_at(enters)]) * 8 + way)
                cost = here + score[kind] + (_TIES[marks[cell * 8 + way]] if marks.size else 0)
                if tolls.size:
                    cost += tolls[cell * 8 + way] * toll
                if planes > 1 or risk.size:
                    memory = after[plane // cycle * 256 + risk[cell * 8 + way]] if risk.size else 0
                    if memory < 0:
                        continue
                    enters += (memory * cycle + counts[kind]) * cells

                known = best[_at(enters)]
                if cost >= known:
                    continue
                rest = to_go(x + dx, y + dy)
                if cost + rest > limit:
                    continue
                best[_at(enters)] = cost
                if cost + rest >= horizon:
                    if known == NEVER:
                        later[_at(waiting)], later_to_go[_at(waiting)] = enters, rest
                        waiting += 1
                elif not queued[_at(enters)]:
                    queue[_at(tail)], queued[_at(enters)] = enters, True
                    tail = tail + 1 if tail < nodes else 0
    return best


backtrack = _compiled(graphs.backtrack)
