"""Where a mover can get to, and its cheapest and safest routes."""

import math
from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from itertools import combinations, pairwise

import numpy as np
from numpy.typing import NDArray

from game.grid import hazards as threats
from game.grid import kernel
from game.grid.board import Board
from game.grid.ends import Ends
from game.grid.graph import Graph, Memory
from game.grid.hazards import Hazard
from game.grid.prices import NEVER, TICKS, Ints, most_score, most_ticks
from game.grid.squares import Box, Square, footprint, square_name, squares_within
from game.grid.steps import Mover, Route, Steps, survey

__all__ = ["Hazard", "Reach", "cheapest", "reach", "reach_over", "route_over", "safest", "steps_in"]

EXACT_ENEMIES = 8
"""Up to this many enemies in range, the safest route is exact."""
_MOST_NODES = 30_000_000
_BLOCK = 8
_ROOMY = 256
"""Up to this budget, a search that fails asks whether it ever could succeed."""
_SMALL = 40 * 40
"""A board up to this size is never cropped, so that one survey serves all of a mover's searches."""


class Reach:
    """The cost in squares of getting to each square: `math.inf` beyond the budget."""

    __slots__ = ("_board", "_limit", "_ticks", "_window")

    def __init__(self, board: Board, window: Box, ticks: Ints, limit: int) -> None:
        self._board, self._window, self._ticks, self._limit = board, window, ticks, limit

    def __getitem__(self, where: str | Square) -> float:
        x, y = self._board.square(where)
        left, top, width, height = self._window
        if not (0 <= x - left < width and 0 <= y - top < height):
            return math.inf
        ticks: int = self._ticks.item(y - top, x - left)
        return ticks / TICKS if ticks <= self._limit else math.inf

    def __contains__(self, where: str | Square) -> bool:
        return self[where] < math.inf

    def __iter__(self) -> Iterator[str]:
        """The names of the squares within reach."""
        return map(square_name, self.costs())

    def __len__(self) -> int:
        return int(np.count_nonzero(self._ticks <= self._limit))

    def keeps_within(self, box: Box) -> bool:
        inside = self._ticks[box.slices(self._window)]
        return bool(np.count_nonzero(inside <= self._limit) == len(self))

    def plane(self) -> tuple[Box, NDArray[np.float64]]:
        """The window that was searched, and the cost of each of its squares, [y, x]."""
        return self._window, np.where(self._ticks <= self._limit, self._ticks / TICKS, math.inf)

    def costs(self) -> dict[Square, float]:
        """Each square within reach, as (x, y), with its cost."""
        return dict(Ends(self._window, self._ticks, self._limit).items())

    def ends(self, start: Square, taken: Collection[Square]) -> Ends:
        """Likewise, less the start and those `taken`, and with none worked out until it is read."""
        beside = squares_within(footprint(start, 1), 1)
        return Ends(self._window, self._ticks, self._limit, {start, *taken}, beside)


def reach(board: Board, mover: Mover, start: Square, budget: float | None) -> Reach:
    return reach_over(survey(board, mover, _window(board, (start,), budget)), start, budget)


def steps_in(board: Board, mover: Mover, window: Box) -> Steps:
    """The steps of a window or more: on a small board, the survey that the searches share."""
    return survey(board, mover, board.box if board.box.area <= _SMALL else window)


def reach_over(steps: Steps, start: Square, budget: float | None) -> Reach:
    """Like `reach`, for a mover that keeps to these steps."""
    count, limit = steps.mover.diagonals % steps.prices.cycle, most_ticks(budget)
    ticks = kernel.active.spread(steps, _cell(steps, start), count, limit)
    return Reach(steps.board, steps.window, ticks, limit)


def cheapest(
    board: Board, mover: Mover, stops: Sequence[Square], hazards: Sequence[Hazard] = ()
) -> Route | None:
    """The least costly route through `stops` in order. Ties go to the safer, then the shorter."""
    # Most routes are short, so look nearby first: the cost must not grow with the map.
    budget, entered = 8, []
    for (x, y), stop in pairwise(stops):
        if apart := max(abs(stop[0] - x), abs(stop[1] - y)):
            budget += 2 * apart
            entered.append(stop)
    while True:
        window = _window(board, stops, budget)
        everywhere = window is board.box or window.area * 4 > board.box.area
        steps = survey(board, mover, board.box if everywhere else window)
        if None in map(steps.going, entered):
            return None
        graph = Graph.of(steps, threats.marks(steps.window, hazards))
        route = _journey(steps, graph, stops, None if everywhere else budget)
        if route or everywhere or (budget <= _ROOMY and _shut_in(steps, stops)):
            return route
        budget *= 4


def route_over(steps: Steps, stops: Sequence[Square], budget: float | None) -> Route | None:
    """The least costly route that keeps to these steps and to the budget."""
    if not all(map(steps.window.holds, stops)):
        return None
    return _journey(steps, Graph.of(steps), stops, budget)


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
    stops, hazards = tuple(stops), tuple(hazards)
    direct, provoked = _direct(board, mover, stops, hazards)
    if direct is None or not provoked:
        return direct
    budget = max(direct.cost, allowance or 0)
    steps = survey(board, mover, _window(board, stops, budget))
    room = _MOST_NODES // (steps.window.area * steps.prices.cycle * (len(stops) - 1))
    if not room:
        return direct
    marks = threats.marks(steps.window, hazards)
    # Where one enemy is provoked, only a route that provokes nobody is better.
    memory, harm = Memory(marks, threats.UNPROVOKING), [0]
    if len(provoked) > 1:
        near = _in_range(steps, stops[0], budget, hazards)
        memory, harm = _memory(steps.window, near, provoked, room)
    return _journey(steps, Graph.of(steps, marks, memory), stops, budget, harm) or direct


@lru_cache(maxsize=16)
def _direct(
    board: Board, mover: Mover, stops: tuple[Square, ...], hazards: tuple[Hazard, ...]
) -> tuple[Route | None, list[set[int]]]:
    """The cheapest route and its provoking steps, by enemy. Each allowance begins from these."""
    route = cheapest(board, mover, stops, hazards)
    if not (route and hazards):
        return route, []
    taken = set(route.steps())
    return route, [one.provoked_by(route) for one in hazards if not taken.isdisjoint(one.steps)]


def _journey(
    steps: Steps,
    graph: Graph,
    stops: Sequence[Square],
    budget: float | None,
    harm: Sequence[int] = (0,),
) -> Route | None:
    """The route that ends with the least `harm`, which is by memory, and then scores least."""
    searcher, limit, cells = kernel.active, most_score(budget), graph.legal.size
    spent, legs = _setting_out(graph.planes, steps.mover.diagonals % graph.cycle), []
    for number, (start, goal) in enumerate(pairwise([_cell(steps, at) for at in stops]), 2):
        # At a waypoint, a dearer arrival on another plane may turn out the better.
        enough = graph.cycle if number == len(stops) or graph.planes == 1 else 0
        best = searcher.seek(graph, start, spent, goal, limit, enough)
        legs.append((best, spent, start, goal))
        spent = best[goal::cells] if number == len(stops) else best[goal::cells].copy()
    arrivals = [
        (harm[plane // graph.cycle], score, plane)
        for plane, score in enumerate(spent.tolist())
        if score <= limit
    ]
    if not arrivals:
        return None
    plane, trail = min(arrivals)[2], []
    for best, spent, start, goal in reversed(legs):
        part, plane = searcher.backtrack(graph, best, spent, start, plane * cells + goal)
        trail += part
    xs, ys, kinds = trail[-3::-3], trail[-2::-3], trail[::-3]
    left, top, _, _ = steps.window
    if left or top:
        xs, ys = [x + left for x in xs], [y + top for y in ys]
    return steps.route(stops[0], zip(xs, ys, strict=True), kinds)


@lru_cache(maxsize=64)
def _setting_out(planes: int, plane: int) -> Ints:
    """What has been spent on each plane before the first step."""
    return np.where(np.arange(planes) == plane, 0, NEVER).astype(np.int64)


def _cell(steps: Steps, at: Square) -> int:
    """Compiled code checks no index, so none that is out of bounds may get to it."""
    left, top, width, height = steps.window
    if not (0 <= at[0] - left < width and 0 <= at[1] - top < height):
        raise IndexError(f"{square_name(at)} is outside the search")
    return (at[1] - top) * width + at[0] - left


def _window(board: Board, stops: Sequence[Square], budget: float | None) -> Box:
    """All that can be reached from a single stop, or passed on a journey through several."""
    box = board.box
    if budget is None or box.width * box.height <= _SMALL:
        return box
    most = 0 if budget < 0 else int(budget) if budget < 1e9 else 10**9
    if len(stops) == 1:
        return Box(stops[0][0] - most, stops[0][1] - most, 2 * most + 1, 2 * most + 1).clipped(box)
    # To stray beyond the stops is to go out and come back.
    x, y, width, height = Box.around(*stops)
    across, down = (most - width + 1) // 2, (most - height + 1) // 2
    # In whole blocks, so that journeys to neighbouring squares share a survey.
    left, top = (x - across) // _BLOCK * _BLOCK, (y - down) // _BLOCK * _BLOCK
    width, height = x + width + across - left, y + height + down - top
    return Box(left, top, width + -width % _BLOCK, height + -height % _BLOCK).clipped(box)


def _shut_in(steps: Steps, stops: Sequence[Square]) -> bool:
    """Whether the first or last stop is walled off from the other, all within the window.

    That saves flooding a whole map to learn that a locked room is locked.
    """
    board, window = steps.board, steps.window
    # With nobody about, every step between squares that can be entered can be taken back.
    alone = survey(board, Mover(*steps.mover[:3]), window)
    inner = window.grown(-1)
    for here, there in (stops[-1], stops[0]), (stops[0], stops[-1]):
        reached = reach_over(alone, here, None)
        if there in reached:
            break
        if alone.going(there) and reached.keeps_within(inner):
            return True
    return False


def _in_range(
    steps: Steps, start: Square, budget: float, hazards: Sequence[Hazard]
) -> list[Hazard]:
    """The enemies that some affordable step provokes."""
    window, limit = steps.window, most_ticks(budget - 1)
    count = steps.mover.diagonals % steps.prices.cycle
    takes = steps.legal * (kernel.active.spread(steps, steps.cell(start), count, limit) <= limit)
    return [hazard for hazard in hazards if hazard.provoked_among(window, takes)]


def _memory(
    window: Box, hazards: Sequence[Hazard], provoked: Sequence[set[int]], room: int
) -> tuple[Memory, list[int]]:
    """A memory for each way to fare better than a route that provokes so, and the harm of each."""
    if len(hazards) <= EXACT_ENEMIES:
        bits = tuple(1 << number for number in range(len(hazards)))
        after, harm = _sets_of_strikers(bits, len(provoked))
        if len(harm) <= room:
            return Memory(threats.risks(window, hazards, bits), after), harm
    # Too many sets of enemies to tell apart: count provoking steps instead.
    most = min(room, len(set().union(*provoked)))
    after = np.arange(most)[:, None] + np.arange(256)
    after[after >= most] = -1
    risk = threats.risks(window, hazards, [1] * len(hazards))
    return Memory(risk, after.ravel()), list(range(most))


@lru_cache(maxsize=32)
def _sets_of_strikers(bits: tuple[int, ...], fewer_than: int) -> tuple[Ints, list[int]]:
    """`Memory.after` with a memory for each set of so few enemies, and the size of each set."""
    sets = (some for size in range(fewer_than) for some in combinations(bits, size))
    strikers = np.array([sum(some) for some in sets])
    memory_of = np.full(256, -1)
    memory_of[strikers] = range(len(strikers))
    after = memory_of[strikers[:, None] | np.arange(256)]
    return after.ravel(), np.bitwise_count(strikers).tolist()
