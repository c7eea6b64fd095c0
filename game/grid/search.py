"""Where a mover can get to, and its cheapest and safest routes."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.grid import flood
from game.grid.board import Board, Mask
from game.grid.flood import NEVER, Graph, Ints, Memory
from game.grid.squares import WAYS, Box, Square, square_name
from game.grid.steps import Mover, Route, Steps, survey

EXACT_ENEMIES = 8
"""Up to this many enemies in range, the safest route is exact."""
_MOST_NODES = 30_000_000


class Hazard(NamedTuple):
    """One enemy's hold on the ground round it, indexed by the mover's top-left square."""

    window: Box
    threatens: Mask
    """[y, x]"""
    provokes: Mask
    """[y, x, way]: steps that let it strike. It strikes once, however many are taken."""


@dataclass(frozen=True, eq=False)
class Reach:
    """The cost in squares of getting to each square: `math.inf` beyond the budget."""

    _board: Board
    _window: Box
    _costs: NDArray[np.float64]

    def __getitem__(self, where: str | Square) -> float:
        x, y = at = self._board.square(where)
        if not self._window.holds(at):
            return math.inf
        return float(self._costs[y - self._window.y, x - self._window.x])

    def __contains__(self, where: str | Square) -> bool:
        return self[where] < math.inf

    def __iter__(self) -> Iterator[str]:
        """The names of the squares within reach."""
        return map(square_name, self.costs())

    def __len__(self) -> int:
        return int(np.isfinite(self._costs).sum())

    def costs(self) -> dict[Square, float]:
        """Each square within reach, as (x, y), with its cost."""
        ys, xs = np.nonzero(np.isfinite(self._costs))
        squares = zip((xs + self._window.x).tolist(), (ys + self._window.y).tolist(), strict=True)
        return dict(zip(squares, self._costs[ys, xs].tolist(), strict=True))


def reach(board: Board, mover: Mover, start: Square, budget: float | None) -> Reach:
    graph = Graph(survey(board, mover, _window(board, start, budget)))
    best = graph.flood(start, graph.setting_out(), flood.ceiling(budget))
    costs = best.reshape(-1, graph.window.height, graph.window.width).min(axis=0)
    return Reach(board, graph.window, flood.in_squares(costs))


def cheapest(
    board: Board, mover: Mover, stops: Sequence[Square], hazards: Sequence[Hazard] = ()
) -> Route | None:
    """The least costly route through `stops` in order. Ties go to the safer, then the shorter."""
    entered = (stop for before, stop in pairwise(stops) if stop != before)
    if any(survey(board, mover, Box(*stop)).going(stop) is None for stop in entered):
        return None
    # Most routes are short, so look nearby first: the cost must not grow with the map.
    budget = 2 * sum(Box(*a).apart(Box(*b)) for a, b in pairwise(stops)) + 8
    while True:
        window = _window(board, stops[0], budget)
        everywhere = window.area * 4 > board.box.area
        steps = survey(board, mover, board.box if everywhere else window)
        graph = Graph(steps, _ties(steps.window, hazards))
        legs = graph.flood_legs(stops, flood.ceiling(None if everywhere else budget), hurry=True)
        arrivals = legs[-1][graph.nodes(stops[-1])]
        if arrivals.min() < NEVER:
            return steps.trace(stops[0], graph.backtrack(stops, legs, int(arrivals.argmin())))
        if everywhere:
            return None
        budget *= 4


def safest(
    board: Board,
    mover: Mover,
    stops: Sequence[Square],
    hazards: Sequence[Hazard],
    allowance: float | None,
) -> Route | None:
    """The route that fewest enemies can strike at within `allowance`, and then costs least.

    With no allowance, cost comes first. If nothing fits it, the answer is the cheapest route.
    """
    direct = cheapest(board, mover, stops, hazards)
    if direct is None or not any(_provoking(direct, hazard) for hazard in hazards):
        return direct
    budget = max(direct.cost, allowance or 0)
    steps = survey(board, mover, _window(board, stops[0], budget))
    if steps.window.area * mover.geometry.cycle * len(stops) > _MOST_NODES:
        return direct
    near = _in_range(steps, stops[0], budget, hazards)
    memory, harm = _memory(steps, near, direct, len(stops) - 1)
    graph = Graph(steps, _ties(steps.window, near), memory)
    legs = graph.flood_legs(stops, flood.ceiling(budget), hurry=False)
    arrivals = legs[-1][graph.nodes(stops[-1])].tolist()
    planes = [plane for plane, cost in enumerate(arrivals) if cost < NEVER]
    if not planes:
        return direct
    plane = min(planes, key=lambda it: (harm[it // graph.cycle], arrivals[it]))
    return steps.trace(stops[0], graph.backtrack(stops, legs, plane))


def _window(board: Board, start: Square, budget: float | None) -> Box:
    return board.box if budget is None else Box(*start).grown(int(budget)).clipped(board.box)


def _provoking(route: Route, hazard: Hazard) -> set[int]:
    """The numbers of the steps that provoke this enemy."""
    left, top = hazard.window[:2]
    return {
        number
        for number, ((x, y), (to_x, to_y)) in enumerate(route.steps())
        if hazard.window.holds((x, y))
        and hazard.provokes[y - top, x - left, WAYS.index((to_x - x, to_y - y))]
    }


def _lay(window: Box, hazards: Sequence[Hazard], values: Sequence[int]) -> Ints:
    """For each step, [cell, way], the bitwise union of the values of those that it provokes."""
    laid = np.zeros((window.height, window.width, len(WAYS)), np.int64)
    for hazard, value in zip(hazards, values, strict=True):
        laid[hazard.window.slices(window)] |= hazard.provokes[window.slices(hazard.window)] * value
    return laid.reshape(-1, len(WAYS))


def _ties(window: Box, hazards: Sequence[Hazard]) -> Ints | None:
    if not hazards:
        return None
    threatened = np.zeros((window.height, window.width), bool)
    for hazard in hazards:
        threatened[hazard.window.slices(window)] |= hazard.threatens[window.slices(hazard.window)]
    ties = _lay(window, hazards, [flood.TIE_PROVOKING] * len(hazards))
    ties[threatened.ravel()] += flood.TIE_THREATENED
    return ties


def _in_range(
    steps: Steps, start: Square, budget: float, hazards: Sequence[Hazard]
) -> list[Hazard]:
    """The enemies that some affordable step provokes."""
    graph, window = Graph(steps), steps.window
    best = graph.flood(start, graph.setting_out(), flood.ceiling(budget - 1))
    reached = best.reshape(-1, window.height, window.width).min(axis=0) < NEVER
    takes = np.unpackbits((steps.legal * reached)[..., None], axis=2, bitorder="little") > 0
    return [
        hazard
        for hazard in hazards
        if (
            takes[hazard.window.slices(window)] & hazard.provokes[window.slices(hazard.window)]
        ).any()
    ]


def _memory(
    steps: Steps, hazards: Sequence[Hazard], direct: Route, legs: int
) -> tuple[Memory, list[int]]:
    """A plane for each way to fare better than `direct`, and the harm done on each."""
    provoked = [_provoking(direct, hazard) for hazard in hazards]
    room = _MOST_NODES // (steps.window.area * steps.mover.geometry.cycle * legs)
    if len(hazards) <= EXACT_ENEMIES:
        bits = [1 << number for number in range(len(hazards))]
        fewer = range(sum(map(bool, provoked)))
        strikers = np.array([sum(some) for size in fewer for some in combinations(bits, size)])
        if len(strikers) <= room:
            plane_of = np.full(1 << len(bits), -1)
            plane_of[strikers] = range(len(strikers))
            after = plane_of[strikers[:, None] | np.arange(1 << len(bits))]
            harm = np.bitwise_count(strikers).tolist()
            return Memory(_lay(steps.window, hazards, bits), after), harm
    # Too many sets of enemies to tell apart: count provoking steps instead.
    most = min(room, len(set().union(*provoked)))
    after = np.arange(most)[:, None] + (0, 1)
    after[-1, 1] = -1
    return Memory(_lay(steps.window, hazards, [1] * len(hazards)), after), list(range(most))
