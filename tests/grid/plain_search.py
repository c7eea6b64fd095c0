"""The grid's rules written again in the slowest, plainest way, to check the real search against."""

import heapq
import math
from dataclasses import dataclass
from functools import cache
from itertools import product

DIAGONALS = ["equal", "alternating", "alternating-long", "approximate", "exact", "double", "none"]


@dataclass
class Plain:
    rows: list
    walls: set
    diagonal: str = "equal"
    corners: str = "block"
    difficult: str = "double"
    size: int = 1

    def __post_init__(self):
        self.step, self.fits = cache(self.step), cache(self.fits)
        self.straight = cache(self.straight)

    def under(self, at):
        return [(at[0] + x, at[1] + y) for x, y in product(range(self.size), repeat=2)]

    def letter(self, at):
        x, y = at
        return self.rows[y][x] if 0 <= y < len(self.rows) and 0 <= x < len(self.rows[0]) else "#"

    def fits(self, at):
        body = self.under(at)
        solid = any(self.letter(it) in "#o" for it in body)
        return not solid and not any(frozenset((a, b)) in self.walls for a in body for b in body)

    def straight(self, a, b):
        crossed = (frozenset(pair) for pair in zip(self.under(a), self.under(b), strict=True))
        return self.fits(a) and self.fits(b) and not any(it in self.walls for it in crossed)

    def step(self, a, b, count):
        """The cost and the new count of diagonals, or None."""
        slant = a[0] != b[0] and a[1] != b[1]
        if slant:
            ways = [
                self.straight(a, c) and self.straight(c, b) for c in [(a[0], b[1]), (b[0], a[1])]
            ]
            if self.diagonal == "none" or not (all if self.corners == "block" else any)(ways):
                return None
        elif not self.straight(a, b):
            return None
        ground = {self.letter(it) for it in self.under(b)}
        if "w" in ground:
            return None
        hard = bool(ground & {"~", "t"})
        if hard and self.difficult == "d20":
            return 2 + slant, count
        cost = 1
        if slant:
            cost = {
                "equal": 1,
                "alternating": 2 if count else 1,
                "alternating-long": 1 if count else 2,
                "approximate": 1.5,
                "exact": math.sqrt(2),
                "double": 2,
            }[self.diagonal]
        if hard:
            cost = cost * 2 if self.difficult == "double" else cost + 1
        return cost, (count + slant) % 2

    def search(self, start, memory=None, remember=lambda memory, a, b: memory):
        """The least cost of each (square, memory). `remember` may return False to bar a step."""
        best, queue, serial = {}, [(0, 0, start, 0, memory)], 0
        while queue:
            cost, _, at, count, memory = heapq.heappop(queue)
            if (at, count, memory) in best:
                continue
            best[at, count, memory] = cost
            for dx, dy in product((-1, 0, 1), repeat=2):
                to = at[0] + dx, at[1] + dy
                step = self.step(at, to, count) if to != at else None
                if not step or (after := remember(memory, at, to)) is False:
                    continue
                if (to, step[1], after) not in best:
                    serial += 1
                    heapq.heappush(queue, (cost + step[0], serial, to, step[1], after))
        least = {}
        for (at, _, memory), cost in best.items():
            least.setdefault((at, memory), cost)
        return least

    def price(self, start, squares):
        total, count = 0, 0
        for a, b in zip([start, *squares], squares, strict=False):
            cost, count = self.step(a, b, count)
            total += cost
        return total
