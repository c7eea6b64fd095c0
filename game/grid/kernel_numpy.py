"""The search with numpy alone.

A call to numpy costs as much as a few hundred additions, so each size of search has its method:
sweeps over a small window, plain Python for a short route, and waves for anything larger.
"""

from collections.abc import Callable
from functools import lru_cache
from heapq import heapify, heappop, heappush

import numpy as np
from numpy.typing import NDArray

from game.grid import graph as graphs
from game.grid.graph import TIES, Graph
from game.grid.prices import GRADES, NEVER, SQUARE, TICKS, Ints, Prices
from game.grid.squares import WAYS
from game.grid.steps import Steps

Costs = NDArray[np.signedinteger]

_SWEPT_CELLS = 60 * 60
_FAR = 1 << 29
"""Beyond any cost in a sweep, which adds 32-bit integers for speed."""
_BY_HAND = 100
"""The nodes expanded in plain Python before numpy takes over."""
_WAVE = 200
"""Up to this many nodes, expanding them all costs less than picking out the best."""
_BAND = 30 * SQUARE
"""A larger wave of a route's search keeps to the nodes that promise within this of the best."""
_WAY = np.arange(8)[:, None]
_TIES = np.array(TIES)
_OPEN = np.unpackbits(np.arange(256, dtype=np.uint8)[None], axis=0, bitorder="little")
"""[way, legal]"""


def spread(steps: Steps, start: int, count: int, limit: int) -> Costs:
    prices, (_, _, width, height) = steps.prices, steps.window
    if width * height * prices.cycle**2 <= _SWEPT_CELLS and limit < _FAR:
        return _sweep(steps, start, count, limit)
    graph = Graph.of(steps)._replace(score=prices.ticks)
    best = np.full(prices.cycle * width * height, limit + 1)
    frontier = np.array([count * width * height + start])
    best[frontier] = 0

    def choose(frontier: Ints) -> tuple[Ints, Ints]:
        if frontier.size <= _WAVE:
            return frontier, frontier[:0]
        costs = best.take(frontier)
        final = costs < costs.min() + TICKS
        return frontier[final], frontier[~final]

    _waves(graph, best, frontier, choose)
    return _least(best.reshape(-1, height, width))


def _least(planes: Costs) -> Costs:
    least: Costs = planes[0] if len(planes) == 1 else np.minimum(*planes)
    return least


def _sweep(steps: Steps, start: int, count: int, limit: int) -> Costs:
    """Bellman and Ford's search: each square takes its neighbours' best offer, once for each step.

    Arrays are indexed [count after, count before, row, column, cell], where the row and column
    are of the 3 by 3 squares round the cell.
    """
    cycle, (_, _, width, height) = steps.prices.cycle, steps.window
    cells, margin = width * height, width + 1
    padded = np.zeros(cells + 2 * margin, np.uint8)
    padded[margin:-margin] = steps.legal.ravel()
    neighbours = np.ndarray((3, 3, cells), np.uint8, padded, 0, (width, 1, 1))
    cost = _offers(steps.prices).take(steps.grade.ravel(), axis=-1)
    cost |= ((neighbours & _BIT_FROM) == 0) * _IF_BARRED
    best = np.full((cycle, padded.size), _FAR, np.int32)
    best[count, margin + start] = 0
    around = np.ndarray((cycle, 3, 3, cells), np.int32, best, 0, (4 * padded.size, 4 * width, 4, 4))
    inside, low, high = best[:, margin:-margin], start, start + 1
    for done in range(limit // TICKS):
        if done >= 32 and done % 8 == 0 and not _may_improve(around, cost, inside, limit):
            break
        low, high = max(low - margin, 0), high + margin
        offers = around[..., low:high] + cost[..., low:high]
        np.minimum.reduce(offers.reshape(cycle, 9 * cycle, -1), axis=1, out=inside[:, low:high])
    return _least(inside).reshape(height, width)


def _may_improve(around: Costs, cost: Costs, best: Costs, limit: int) -> bool:
    offers = (around + cost).min(axis=(1, 2, 3))
    return bool(((offers < best) & (offers <= limit)).any())


_BIT_FROM = np.zeros((3, 3, 1), np.uint8)
for _way, (_dx, _dy) in enumerate(WAYS):
    _BIT_FROM[1 - _dy, 1 - _dx] = 1 << _way
_IF_BARRED = (_BIT_FROM > 0) * np.int32(_FAR)


@lru_cache(maxsize=64)
def _offers(prices: Prices) -> NDArray[np.int32]:
    """The cost of entering each grade, laid out for `_sweep`. Staying put costs nothing."""
    table = np.full((prices.cycle, prices.cycle, 3, 3, GRADES), _FAR, np.int32)
    for kind, (ticks, after) in enumerate(zip(prices.ticks, prices.count, strict=True)):
        (before, grade), (dx, dy) = divmod(kind // 8, GRADES), WAYS[kind % 8]
        table[after, before, 1 - dy, 1 - dx, grade] = min(ticks, _FAR)
        table[before, before, 1, 1] = 0
    return table


def seek(graph: Graph, start: int, spent: Ints, goal: int, limit: int, enough: int) -> Ints:
    cells, width = graph.legal.size, graph.width
    best = np.empty(graph.planes * cells, np.int64)
    best.fill(NEVER)
    best[start::cells] = spent
    unfinished = _by_hand(graph.for_python(), best, start, goal, limit, enough)
    if not unfinished:
        return best
    goal_y, goal_x = divmod(goal, width)
    arrivals = best[goal::cells][:enough].data

    def choose(frontier: Ints) -> tuple[Ints, Ints]:
        most = min((limit, *arrivals))
        if frontier.size <= _WAVE and best[frontier[0]] <= most:
            return frontier, frontier[:0]
        y, x = np.divmod(frontier % cells if graph.planes > 1 else frontier, width)
        across, down = abs(x - goal_x), abs(y - goal_y)
        to_go = graph.straight * (across + down)
        to_go -= (graph.straight - graph.slant) * np.minimum(across, down)
        promise = best.take(frontier) + to_go
        horizon = min(most, promise.min() + _BAND)
        return frontier[promise <= horizon], frontier[(promise > horizon) & (promise <= most)]

    _waves(graph, best, np.array(list(unfinished)), choose)
    return best


def _by_hand(
    graph: Graph, scores: Ints, start: int, goal: int, limit: int, enough: int
) -> set[int]:
    """A* with a heap. If it proves long work, this stops and gives the nodes yet to be expanded."""
    legal, grade, score, counts, marks, risk, after, width, cycle, planes, straight, slant = graph
    cells, best, ways_of = len(legal), scores.data, _ways_of(width)
    goal_y, goal_x = divmod(goal, width)
    heap = [(best[it], best[it], it) for it in range(start, planes * cells, cells)]
    heapify(heap)
    work, layered = _BY_HAND, planes > 1 or risk
    while heap and heap[0][0] <= limit:
        if not work:
            return {node for _, cost, node in heap if cost == best[node] < NEVER}
        _, here, node = heappop(heap)
        if here > best[node]:
            continue
        work -= 1
        plane, cell = divmod(node, cells)
        if cell == goal and plane < enough:
            limit = here
        x, y, count = cell % width - goal_x, cell // width - goal_y, plane % cycle * GRADES
        for way, offset, dx, dy in ways_of[legal[cell]]:
            enters = cell + offset
            kind = (count + grade[enters]) * 8 + way
            cost = here + score[kind]
            if layered:
                memory = after[plane // cycle * 256 + risk[cell * 8 + way]] if risk else 0
                if memory < 0:
                    continue
                enters += (memory * cycle + counts[kind]) * cells
            if marks:
                cost += TIES[marks[cell * 8 + way]]
            if cost < best[enters]:
                far, near = abs(x + dx), abs(y + dy)
                if far < near:
                    far, near = near, far
                promise = cost + straight * far + slant * near
                if promise <= limit:
                    best[enters] = cost
                    heappush(heap, (promise, cost, enters))
    return set()


@lru_cache(maxsize=256)
def _ways_of(width: int) -> list[list[tuple[int, int, int, int]]]:
    """For each byte of legal steps: their numbers, their offsets in cells, and their dx and dy."""
    lists: list[list[tuple[int, int, int, int]]] = [[]]
    for way, (dx, dy) in enumerate(WAYS):
        last = [(way, dy * width + dx, dx, dy)]
        lists += [fewer + last for fewer in lists]
    return lists


def _waves(
    graph: Graph, best: Ints, frontier: Ints, choose: Callable[[Ints], tuple[Ints, Ints]]
) -> None:
    """Expand many nodes at once, and again whenever they improve, until none is left.

    `choose` splits the frontier into the nodes to expand now and those to keep for later.
    """
    legal, grade, score, counts, marks, risk, after, width, cycle, planes, _, _ = graph
    cells, kind_of = legal.size, grade * np.uint8(8)
    # A step that is not legal stays put, which improves nothing.
    offsets = _OPEN * np.array([[dy * width + dx] for dx, dy in WAYS])
    slot = np.empty(best.size, np.int64)
    while frontier.size:
        nodes, kept = choose(frontier)
        plane, cell = np.divmod(nodes, cells) if planes > 1 or risk.size else (None, nodes)
        enters = offsets.take(legal.take(cell), axis=1)
        enters += cell
        kind = kind_of.take(enters) + _WAY
        if plane is not None:
            kind += plane % cycle * (GRADES * 8)
            memory = after[plane // cycle * 256 + risk[cell * 8 + _WAY]] if risk.size else 0
            taken = (enters != cell) & (memory >= 0)
            enters = np.where(taken, enters + (memory * cycle + counts[kind]) * cells, nodes)
        cost = score.take(kind)
        cost += best.take(nodes)
        if marks.size:
            cost += _TIES[marks[cell * 8 + _WAY]]
        better = (cost < best.take(enters)).ravel().nonzero()[0]
        frontier = enters.take(better)
        np.minimum.at(best, frontier, cost.take(better))
        if kept.size:
            frontier = np.concatenate((kept, frontier))
        # Of the copies of a node, the last to write its place there is the one kept.
        slot[frontier] = places = np.arange(frontier.size)
        frontier = frontier[slot.take(frontier) == places]


def backtrack(
    graph: Graph, best: Ints, spent: Ints, start: int, node: int
) -> tuple[list[int], int]:
    return graphs.backtrack(graph.for_python(), best.data, spent.data, start, node)
