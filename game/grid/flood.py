"""The search itself: flood a window with costs, then read a route back off them.

A node is a square on a plane. Planes tell apart arrivals that have different futures: by the
count of alternating diagonals, and by what the mover has provoked on the way.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.grid.geometry import Geometry
from game.grid.squares import WAYS, Square
from game.grid.steps import Steps
from game.grid.terrain import Going

Ints = NDArray[np.int64]

# Costs are integers, so that ties are exact. The low bits only break ties, and the unit above
# them is a Pell number: 665857/470832 is within 2e-12 of the square root of 2.
TIE_BITS = 20
UNIT = 470832
NEVER = 1 << 62
TIE_STRAIGHT, TIE_DIAGONAL, TIE_THREATENED, TIE_PROVOKING = 2, 3, 1 << 7, 1 << 13

_WAYS_IN = np.unpackbits(np.arange(256, dtype=np.uint8)[:, None], axis=1, bitorder="little") > 0


def ticks(squares: float) -> int:
    return round(squares * UNIT) << TIE_BITS


def ceiling(squares: float | None) -> int:
    """The highest cost, tie-breaks included, that an allowance pays for."""
    return NEVER - 1 if squares is None else min(NEVER - 1, ticks(squares) + (1 << TIE_BITS) - 1)


def in_squares(costs: Ints) -> NDArray[np.float64]:
    return np.where(costs < NEVER, (costs >> TIE_BITS) / UNIT, np.inf)


class Memory(NamedTuple):
    """What a mover remembers of the risks that it has run."""

    risk: Ints
    """The risk of each step, indexed [cell, way]."""
    after: Ints
    """The memory after a step, indexed [memory, risk]; -1 where the step is not to be taken."""


class Graph:
    """The nodes of one search and the steps between them."""

    def __init__(self, steps: Steps, ties: Ints | None = None, memory: Memory | None = None):
        self.steps, self.ties, self.memory = steps, ties, memory
        self.window = steps.window
        self.cells = self.window.area
        self.cycle = steps.mover.geometry.cycle
        self.planes = self.cycle * (len(memory.after) if memory else 1)
        self._legal, self._grade = steps.legal.ravel(), steps.grade.ravel()
        self._offsets = np.array([dy * self.window.width + dx for dx, dy in WAYS])
        self._price, self._count = _prices(steps.mover.geometry, steps.grades)

    def cell(self, at: Square) -> int:
        return (at[1] - self.window.y) * self.window.width + at[0] - self.window.x

    def square(self, node: int) -> Square:
        y, x = divmod(node % self.cells, self.window.width)
        return x + self.window.x, y + self.window.y

    def nodes(self, at: Square) -> Ints:
        return np.arange(self.planes) * self.cells + self.cell(at)

    def setting_out(self) -> Ints:
        """The cost on each plane of a mover that has not yet stirred."""
        costs = np.full(self.planes, NEVER)
        costs[self.steps.mover.diagonals % self.cycle] = 0
        return costs

    def onward(self, nodes: Ints) -> tuple[Ints, Ints, Ints]:
        """Every step from `nodes`: which of them it leaves, the node it enters, and its cost."""
        plane, cell = np.divmod(nodes, self.cells)
        leaves, way = np.nonzero(_WAYS_IN[self._legal[cell]])
        cell = cell[leaves]
        enters = cell + self._offsets[way]
        kind = self._grade[enters].astype(np.int64) * len(WAYS) + way
        if self.cycle > 1:
            kind += (plane % self.cycle)[leaves] * (self._price.size // self.cycle)
            enters += self._count[kind] * self.cells
        cost = self._price[kind]
        if self.ties is not None:
            cost += self.ties[cell, way]
        if self.memory is None:
            return leaves, enters, cost
        after = self.memory.after[(plane // self.cycle)[leaves], self.memory.risk[cell, way]]
        enters += after * self.cycle * self.cells
        taken = after >= 0
        return leaves[taken], enters[taken], cost[taken]

    def flood(self, start: Square, spent: Ints, limit: int, goal: Square | None = None) -> Ints:
        """The least cost of each node, from `start` with `spent` already paid on each plane.

        This is Dijkstra's search a ring at a time: no step costs less than a square, so every
        node within a square of the cheapest on the frontier is final, and they expand together.
        """
        best = np.full(self.planes * self.cells, NEVER)
        best[self.nodes(start)] = spent
        frontier = self.nodes(start)[spent < NEVER]
        goals = None if goal is None else self.nodes(goal)
        ring = ticks(1)
        while frontier.size:
            costs = best[frontier]
            horizon = costs.min() + ring
            if goals is not None and best[goals].min() < horizon:
                break
            final = costs < horizon
            leaves, enters, cost = self.onward(frontier[final])
            cost += costs[final][leaves]
            known = best[enters]
            better = (cost < known) & (cost <= limit)
            enters = enters[better]
            np.minimum.at(best, enters, cost[better])
            frontier = np.concatenate((frontier[~final], _distinct(enters[known[better] == NEVER])))
        return best

    def flood_legs(self, stops: Sequence[Square], limit: int, *, hurry: bool) -> list[Ints]:
        """One flood for each leg of a journey. With `hurry`, stop at the first arrival."""
        legs: list[Ints] = []
        for leg, stop in enumerate(stops[:-1], 1):
            spent = legs[-1][self.nodes(stop)] if legs else self.setting_out()
            goal = stops[-1] if hurry and leg == len(stops) - 1 else None
            legs.append(self.flood(stop, spent, limit, goal))
        return legs

    def backtrack(self, stops: Sequence[Square], legs: list[Ints], plane: int) -> list[Square]:
        """The squares entered on the way to the last stop on `plane`."""
        node = int(self.nodes(stops[-1])[plane])
        squares = []
        for leg in reversed(range(len(legs))):
            best, start = legs[leg], stops[leg]
            spent = legs[leg - 1][self.nodes(start)] if leg else self.setting_out()
            while self.square(node) != start or best[node] != spent[node // self.cells]:
                squares.append(self.square(node))
                node = self._step_back(best, node, start, stops[leg + 1])
        return squares[::-1]

    def _step_back(self, best: Ints, node: int, start: Square, end: Square) -> int:
        """Of the nodes that lead to this one at its cost, the nearest to the straight line."""
        near = node % self.cells - self._offsets
        near = near[(near >= 0) & (near < self.cells)]
        near = (near[:, None] + np.arange(self.planes) * self.cells).ravel()
        near = near[best[near] < best[node]]
        leaves, enters, cost = self.onward(near)
        before = near[leaves]
        options: list[int] = before[(enters == node) & (best[before] + cost == best[node])].tolist()

        def off_line(option: int) -> int:
            x, y = self.square(option)
            return abs((x - start[0]) * (end[1] - start[1]) - (y - start[1]) * (end[0] - start[0]))

        return min(options, key=off_line)


def _distinct(nodes: Ints) -> Ints:
    nodes.sort()
    first = np.ones(nodes.size, bool)
    first[1:] = nodes[1:] != nodes[:-1]
    return nodes[first]


@lru_cache(maxsize=64)
def _prices(geometry: Geometry, grades: tuple[Going, ...]) -> tuple[Ints, Ints]:
    """Each step's cost and the diagonal count after it, flat by [count, grade, way]."""
    prices, counts = [], []
    for count in range(geometry.cycle):
        for going in grades:
            for dx, dy in WAYS:
                cost, after = geometry.price(going, diagonal=bool(dx and dy), count=count)
                prices.append(ticks(cost) + (TIE_DIAGONAL if dx and dy else TIE_STRAIGHT))
                counts.append(after % geometry.cycle)
    return np.array(prices, np.int64), np.array(counts, np.int64)
