"""The stretches of floor that walls part from each other, and which look most like rooms."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import NamedTuple

from game.formats.walls.floor import Meeting
from game.grid.squares import Box, Square

Steps = Callable[[Square], Iterable[Square]]

_FAR = 40


class Rank(NamedTuple):
    """A drawing does not say which side of a wall is rock. The greater is the likelier room."""

    enclosure: float
    """0 if it keeps off the map's edge, and less the more of that it lies along for its size."""
    has_door: bool
    squares: int


class Regions:
    def __init__(self, box: Box, meetings: Iterable[Meeting], by_doors: set[Square]) -> None:
        self._inner, self._by_doors = box.grown(-1), by_doors
        self._ranks: dict[Square, Rank] = {}
        self.neighbours: dict[Square, set[Square]] = defaultdict(set)
        self.wide_neighbours: dict[Square, set[Square]] = defaultdict(set)
        for a, b, _, is_wide in meetings:
            self.neighbours[a].add(b)
            self.neighbours[b].add(a)
            if is_wide:
                self.wide_neighbours[a].add(b)
                self.wide_neighbours[b].add(a)

    def rank(self, at: Square) -> Rank:
        if at not in self._ranks:
            region, waiting = {at}, [at]
            while waiting:
                fresh = self.neighbours[waiting.pop()] - region
                region |= fresh
                waiting += fresh
            on_edge = sum(not self._inner.holds(square) for square in region)
            enclosure = -(on_edge**2) / len(region)
            rank = Rank(enclosure, not region.isdisjoint(self._by_doors), len(region))
            self._ranks |= dict.fromkeys(region, rank)
        return self._ranks[at]

    def joins(self, a: Square, b: Square, is_goal: Callable[[Square], bool]) -> bool:
        """Whether the way between two neighbours leads to such a square at each of its ends."""
        return self._leads_on(a, b, is_goal) and self._leads_on(b, a, is_goal)

    def _leads_on(self, start: Square, behind: Square, is_goal: Callable[[Square], bool]) -> bool:
        found, ring = {start, behind}, {start}
        for _ in range(_FAR):
            if any(map(is_goal, ring)):
                return True
            ring = {beside for at in ring for beside in self.neighbours[at]} - found
            found |= ring
        return False


def all_within(limit: int, squares: set[Square], steps: Steps) -> bool:
    """Whether the first of the squares has a way to every other, of at most `limit` steps."""
    ring = {min(squares)} if squares else set()
    found = set(ring)
    for _ in range(limit):
        if not ring or squares <= found:
            break
        ring = {beside for at in ring for beside in steps(at)} - found
        found |= ring
    return squares <= found
