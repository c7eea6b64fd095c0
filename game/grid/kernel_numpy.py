"""The search with numpy alone.

A call to numpy costs as much as a few hundred additions, so each size of search has its method:
sweeps over a small window, plain Python for a short route, and waves for anything larger.
"""

from collections.abc import Callable
from functools import lru_cache
from heapq import heapify, heappop, heappush

import numpy as np

from game.grid import graph as graphs
from game.grid.graph import TIES, Graph
from game.grid.prices import BARRED, GRADES, NEVER, SQUARE, TICKS, Ints
from game.grid.squares import WAYS
from game.grid.steps import Steps
from game.grid.sweep import MOST_STEPS, sweep, tariff_for
from game.grid.tolls import TOLL_TICKS

_SWEPT_CELLS = 100 * 100
_NEAR, _BY_HAND = 16, 100
"""For a goal within so many squares, so many nodes are expanded in plain Python before numpy."""
_WAVE = 500
"""Up to this many nodes, expanding them all costs less than picking out the best."""
_BAND = 30 * SQUARE
"""A larger wave of a route's search keeps to the nodes that promise within this of the best."""
_WAY = np.arange(8)[:, None]
_NONE = np.zeros(0, np.int64)
_TIES = np.array(TIES)
_OPEN = np.unpackbits(np.arange(256, dtype=np.uint8)[None], axis=0, bitorder="little")
"""[way, legal]"""


def spread(steps: Steps, start: int, count: int, limit: int) -> Ints:
    prices, (_, _, width, height) = steps.prices, steps.window
    radius, (y, x) = limit // TICKS, divmod(start, width)
    top, left = max(y - radius, 0), max(x - radius, 0)
    near = slice(top, y + radius + 1), slice(left, x + radius + 1)
    legal = steps.legal[near]
    small = legal.size * prices.cycle**2 <= _SWEPT_CELLS and radius <= MOST_STEPS
    if small and not steps.tolls.size and (tariff := tariff_for(prices)):
        first = (y - top) * legal.shape[1] + x - left
        swept = sweep(legal, steps.grade[near], tariff, first, count, radius)
        if swept.size == width * height:
            return swept
        costs = np.empty((height, width), np.int64)
        costs.fill(NEVER)
        costs[near] = swept
        return costs
    graph = Graph.of(steps)._replace(score=prices.ticks, toll=TOLL_TICKS)
    best = np.full(prices.cycle * width * height, limit + 1)
    frontier = np.array([count * width * height + start])
    best[frontier] = 0

    def choose(frontier: Ints) -> tuple[Ints, Ints]:
        if frontier.size <= _WAVE // 3:
            return frontier, _NONE
        costs = best.take(frontier)
        final = costs < costs.min() + TICKS
        return frontier[final], frontier[~final]

    _waves(graph, best, frontier, choose)
    least: Ints = best if prices.cycle == 1 else best.reshape(prices.cycle, -1).min(axis=0)
    return least.reshape(height, width)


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
            return frontier, _NONE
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
    legal, grade, score, counts, marks, risk, after, tolls = graph[:8]
    toll, width, cycle, planes, straight, slant = graph[8:]
    cells, best, ways_of = len(legal), scores.data, _ways_of(width)
    goal_y, goal_x = divmod(goal, width)
    heap = [(best[node], best[node], node) for node in range(start, planes * cells, cells)]
    heapify(heap)
    apart = max(abs(start % width - goal_x), abs(start // width - goal_y))
    work, layered = _BY_HAND if apart <= _NEAR else 0, planes > 1 or risk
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
            if tolls:
                cost += tolls[cell * 8 + way] * toll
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
    legal, grade, score, counts, marks, risk, after, tolls, toll, width, cycle, planes, _, _ = graph
    cells, layered = legal.size, planes > 1 or risk.size
    level = not layered and not ((grade > 0) & (grade < BARRED)).any()
    kind_of, level_score = grade * np.uint8(8), score[:8, None]
    # A step that is not legal stays put, which improves nothing.
    offsets = _OPEN * np.array([[dy * width + dx] for dx, dy in WAYS])
    slot = np.empty(best.size, np.int64)
    while frontier.size:
        nodes, kept = choose(frontier)
        cell = nodes % cells if layered else nodes
        enters = offsets.take(legal.take(cell), axis=1)
        enters += cell
        if level:
            cost = level_score + best.take(nodes)
        elif not layered:
            cost = score.take(kind_of.take(enters) + _WAY) + best.take(nodes)
        else:
            plane = nodes // cells
            kind = kind_of.take(enters) + _WAY + plane % cycle * (GRADES * 8)
            cost = score.take(kind) + best.take(nodes)
            memory = after[plane // cycle * 256 + risk[cell * 8 + _WAY]] if risk.size else 0
            taken = (enters != cell) & (memory >= 0)
            enters = np.where(taken, enters + (memory * cycle + counts[kind]) * cells, nodes)
        if marks.size:
            cost += _TIES[marks[cell * 8 + _WAY]]
        if tolls.size:
            cost += tolls[cell * 8 + _WAY] * np.int64(toll)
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
