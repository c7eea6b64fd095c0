"""Moves in a straight line, which may stray a square to get round something."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from heapq import heappop, heappush
from itertools import pairwise

from game.grid.sight import straight_lines
from game.grid.squares import COMPASS, WAYS, Box, Square, angle, bearing
from game.grid.steps import Route, Steps
from game.grid.terrain import Going

Line = tuple[float, tuple[Square, ...]]
"""Its cost, and the squares entered."""


@lru_cache(maxsize=4096)
def corridor(dx: int, dy: int) -> dict[Square, bool]:
    """The squares within one of the line from (0, 0), centre to centre, and whether each is on it.

    >>> sorted(corridor(1, 1))
    [(-1, 0), (0, -1), (0, 0), (0, 1), (1, 0), (1, 1), (1, 2), (2, 1)]
    """
    on = {(0, 0), *(at for line in straight_lines((0, 0), (dx, dy)) for at in line)}
    length = dx * dx + dy * dy

    def within_one(x: int, y: int) -> bool:
        if 0 <= x * dx + y * dy <= length:
            return (x * dy - y * dx) ** 2 <= length
        return min(abs(x) + abs(y), abs(x - dx) + abs(y - dy)) <= 1

    near = (at for square in on for at in Box(*square).grown(1).squares())
    return {at: at in on for at in near if within_one(*at)}


def keeps_to_its_line(route: Route) -> bool:
    """Whether it stays within a square of the line between its ends, and never doubles back."""
    (x, y), visited = route.start, {route.start, *route.squares}
    goal = route.end[0] - x, route.end[1] - y
    inside, forward = corridor(*goal), _forward(goal)
    return len(visited) > len(route.squares) and all(
        (there[0] - x, there[1] - y) in inside
        and (there[0] - here[0], there[1] - here[1]) in forward
        for here, there in route.steps()
    )


@lru_cache(maxsize=4096)
def _forward(goal: Square) -> frozenset[Square]:
    """The steps that go ahead or aside."""
    heading = bearing(Box(0, 0), Box(*goal))
    return frozenset(step for way, step in enumerate(COMPASS) if angle(way, heading) <= 2)


def beyond(start: Square, through: Square, count: int) -> Iterator[Square]:
    """The next squares on the line, past `through`."""
    dx, dy = through[0] - start[0], through[1] - start[1]
    lap = straight_lines((0, 0), (dx, dy))[0]
    for number in range(count):
        laps, step = divmod(number, len(lap))
        yield through[0] + laps * dx + lap[step][0], through[1] + laps * dy + lap[step][1]


class Ruler:
    """Lays lines from one square. Plain Python, since each search is only a few squares wide."""

    def __init__(self, steps: Steps, start: Square) -> None:
        self._steps, self._start = steps, start
        geometry = steps.mover.geometry
        prices = (
            geometry.price(Going(), diagonal=True, count=count) for count in range(geometry.cycle)
        )
        self._slant = min(2, *(cost for cost, _ in prices))
        """The least that a square's progress both ways can cost."""
        self._exits: dict[tuple[Square, int], dict[Square, tuple[float, int]]] = {}

    def line(self, end: Square, least: float = 0) -> Line | None:
        """The cheapest way that keeps to the line. `least` is a cost that none can beat."""
        goal = end[0] - self._start[0], end[1] - self._start[1]
        found = self._direct(goal, least) or self._search(goal, (0, 0), goal)
        x, y = self._start
        return found and (found[0], tuple((x + dx, y + dy) for dx, dy in found[1]))

    def through(self, stops: Sequence[Square]) -> Route | None:
        """The way by each of `stops` in turn that keeps to the line to the last of them."""
        x, y = self._start
        offsets = [(across - x, down - y) for across, down in stops]
        squares: list[Square] = []
        for here, there in pairwise([(0, 0), *offsets]):
            if not (leg := self._search(offsets[-1], here, there)):
                return None
            squares += [(x + dx, y + dy) for dx, dy in leg[1]]
        return self._steps.trace(self._start, squares)

    def _direct(self, goal: Square, least: float) -> Line | None:
        line = _line_to(goal)
        here, count, spent = (0, 0), 0, 0.0
        for there in line:
            if (step := self._onward(here, count).get(there)) is None:
                return None
            here, count, spent = there, step[1], spent + step[0]
        return (spent, line) if spent <= least + 1e-6 else None

    def _search(self, end: Square, start: Square, goal: Square) -> Line | None:
        """From `start` to `goal`, along the line that runs to `end`."""
        inside, forward, done, extra = corridor(*end), _forward(end), set(), self._slant - 1
        queue: list[tuple[float, int, float, float, Square, int, tuple[Square, ...]]]
        queue = [(0, 0, 0, 0, start, 0, ())]
        while queue:
            _, strays, _, spent, here, count, path = heappop(queue)
            if here == goal:
                return spent, path
            if (here, count) in done:
                continue
            done.add((here, count))
            for there, (cost, after) in self._onward(here, count).items():
                step = there[0] - here[0], there[1] - here[1]
                if there in inside and step in forward and (there, after) not in done:
                    across, down = abs(goal[0] - there[0]), abs(goal[1] - there[1])
                    left = across + down * extra if across > down else down + across * extra
                    rank = (
                        int((spent + cost + left) * 1e6 + 0.5),
                        strays if inside[there] else strays + 1,
                        left,
                    )
                    heappush(queue, (*rank, spent + cost, there, after, (*path, there)))
        return None

    def _onward(self, offset: Square, count: int) -> dict[Square, tuple[float, int]]:
        if (exits := self._exits.get((offset, count))) is None:
            exits = self._exits[offset, count] = {}
            steps, geometry = self._steps, self._steps.mover.geometry
            x, y = self._start[0] + offset[0], self._start[1] + offset[1]
            legal = int(steps.legal[y - steps.window.y, x - steps.window.x])
            for bit, (dx, dy) in enumerate(WAYS):
                if legal >> bit & 1 and (going := steps.going((x + dx, y + dy))):
                    cost, after = geometry.price(going, diagonal=bit > 3, count=count)
                    exits[offset[0] + dx, offset[1] + dy] = cost, after % geometry.cycle
        return exits


@lru_cache(maxsize=4096)
def _line_to(goal: Square) -> tuple[Square, ...]:
    return straight_lines((0, 0), goal)[0]
