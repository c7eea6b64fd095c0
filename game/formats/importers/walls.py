"""Fits walls that were drawn freely to the edges between squares, keeping every way through.

A wall blocks the step between two squares if it passes between their centres. That never lets
anyone through a wall, but it seals a doorway that straddles two squares. So the same walls are
laid on a much finer grid, where each square claims the floor nearest to it by walking. Two
squares whose floor meets must have a way between them.
"""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from game.formats import outlines
from game.formats.outlines import Point
from game.grid.board import Barrier, Board, Mask
from game.grid.squares import Edge, Square, edge_between
from game.grid.terrain import Terrain

_FINE_CELLS = 4_000_000
_OVERRUN = 0.12
"""Each line is drawn this much longer, in squares, to close the cracks that a hand leaves."""
_DETOUR = 4
"""A way round that is this many steps longer still counts as the same way."""
_THROUGH_GAPS, _THROUGH_DOORS = {Barrier.NONE}, {Barrier.NONE, Barrier.DOOR}

Link = tuple[int, int]
"""Two neighbouring cells of the fine grid, by their place in its rows."""


class Door(NamedTuple):
    start: Point
    end: Point
    is_open: bool


class Fitting:
    def __init__(
        self, columns: int, rows: int, walls: Sequence[Sequence[Point]], doors: Sequence[Door]
    ) -> None:
        self._board, self._columns = Board.blank(columns, rows), columns
        self._open: set[Edge] = set()
        self.doors_lost = self.gaps_widened = 0
        # An odd number, so that each square's centre is a fine cell's.
        fine = self._fine = next((n for n in (7, 5, 3) if columns * rows * n * n < _FINE_CELLS), 1)
        self._width, self._height = columns * fine, rows * fine
        self._walled = self._draw(walls)
        self._shut = self._walled | self._draw([(it.start, it.end) for it in doors])
        middle, edges = fine // 2, self._board.edges
        east = self._shut[0, middle::fine, middle:][:, : (columns - 1) * fine]
        south = self._shut[1, middle:, middle::fine][: (rows - 1) * fine]
        edges[0, :, :-1] = east.reshape(rows, columns - 1, fine).any(axis=2)
        edges[1, :-1] = south.reshape(rows - 1, fine, columns).any(axis=1)
        self._claim_floor()
        self._doorways = [self._doorway(it) for it in doors]
        if fine > 1:
            self._widen_gaps()
        for door, links in zip(doors, self._doorways, strict=True):
            self._hang(door, links)

    def board(self) -> Board:
        doors = (it for it in self._open if self._board.barrier(it) is Barrier.DOOR)
        return self._board.with_open(doors)

    def add_obstacle(self, outline: Sequence[Point]) -> bool:
        """Fill the squares under an object, unless that would cut off those round it."""
        board = self._board
        box, covered = outlines.covered(outline, board.box)
        under = {(box.x + x, box.y + y) for y, x in np.argwhere(covered).tolist()}
        around = {it for at in under for it in self._steps(at, through_doors=True)} - under
        before = board.terrain[box.slices(board.box)].copy()
        board.terrain[box.slices(board.box)][covered] = Terrain.OBSTACLE
        reach = 2 * (box.width + box.height) + 4 * _DETOUR
        if around and around != self._near(min(around), reach, around, through_doors=True):
            board.terrain[box.slices(board.box)] = before
            return False
        return bool(under)

    def _cuts(self, line: Sequence[Point]) -> Iterator[outlines.EdgeIndex]:
        points = [it for it, after in pairwise([*line, None]) if it and it != after]
        if len(points) > 1 and points[0] != points[-1]:
            points = [_past(points[1], points[0]), *points[1:-1], _past(points[-2], points[-1])]
        scaled = [(x * self._fine, y * self._fine) for x, y in points]
        return outlines.cut(scaled, self._width, self._height)

    def _draw(self, lines: Iterable[Sequence[Point]]) -> Mask:
        shut = np.zeros((2, self._height, self._width), bool)
        for line in lines:
            for index in self._cuts(line):
                shut[index] = True
        return shut

    def _claim_floor(self) -> None:
        """Spread from every square's centre at once, noting who reached each cell and whence."""
        width, fine = self._width, self._fine
        east, south = ~self._shut
        east[:, -1] = south[-1] = False
        ways = [
            (east, 1),
            (south, width),
            (np.roll(east, 1, 1), -1),
            (np.roll(south, 1, 0), -width),
        ]
        cells = np.arange(east.size, dtype=np.int32).reshape(east.shape)
        ring = cells[fine // 2 :: fine, fine // 2 :: fine].ravel()
        self._owner, self._whence = np.full((2, east.size), -1, np.int32)
        self._owner[ring] = np.arange(ring.size)
        while ring.size:
            reached = []
            for passable, step in ways:
                starts = ring[passable.ravel()[ring]]
                starts = starts[self._owner[starts + step] < 0]
                self._owner[starts + step] = self._owner[starts]
                self._whence[starts + step] = starts
                reached.append(starts + step)
            ring = np.concatenate(reached)
        self._meetings: dict[tuple[Square, Square], list[Link]] = {}
        for passable, step in ways[:2] if fine > 1 else ():
            starts = np.flatnonzero(passable)
            starts = starts[self._owner[starts] != self._owner[starts + step]]
            for start in starts.tolist():
                link = start, start + step
                self._meetings.setdefault(self._pair(link), []).append(link)

    def _square(self, cell: int) -> Square:
        """The square that has claimed a fine cell."""
        y, x = divmod(self._owner.item(cell), self._columns)
        return x, y

    def _pair(self, link: Link) -> tuple[Square, Square]:
        a, b = self._square(link[0]), self._square(link[1])
        return (a, b) if a < b else (b, a)

    def _doorway(self, door: Door) -> list[Link]:
        """The fine steps through a door that have claimed floor on both sides."""
        links = []
        for south, ys, xs in self._cuts((door.start, door.end)):
            for y, x in zip(ys.tolist(), xs.tolist(), strict=True):
                start = y * self._width + x
                link = start, start + (self._width if south else 1)
                a, b = self._owner[list(link)]
                if min(a, b) >= 0 and a != b:
                    links.append((bool(self._walled[south, y, x]), link))
        # Some programs draw the wall straight on behind its door.
        return [it for walled, it in links if not walled] or [it for _, it in links]

    def _hang(self, door: Door, links: list[Link]) -> None:
        widths = Counter(map(self._pair, links))
        pairs = sorted(widths, key=lambda it: (_apart(*it), -widths[it], it))
        if not pairs:
            self.doors_lost += 1
            return
        wide = abs(door.end[0] - door.start[0]) + abs(door.end[1] - door.start[1])
        edges = [it for it in pairs if _apart(*it) == 1][: max(1, round(wide))]
        if not edges:
            link = next(it for it in links if self._pair(it) == pairs[0])
            path = self._path(link)
            steps = [edge_between(*it) for it in pairwise(path)]
            edges = [next((it for it in steps if self._board.barrier(it)), steps[0])]
            self._carve(path, self._strangers(path))
        for between in edges:
            self._set(between, Barrier.DOOR)
        self._open.update(edges if door.is_open else ())

    def _widen_gaps(self) -> None:
        meetings = self._meetings
        for a, b in sorted(meetings, key=lambda it: (_apart(*it), -len(meetings[it]), it)):
            apart = _apart(a, b)
            if apart == 1 and not self._board.barrier((a, b)):
                continue
            if self._near(a, apart + _DETOUR, {b}):
                continue
            path = [a, b] if apart == 1 else self._path(meetings[a, b][len(meetings[a, b]) // 2])
            strangers = self._strangers(path)
            if all(self._rank[it] <= self._rank[a] for it in strangers):
                self._carve(path, strangers)
                self.gaps_widened += 1

    def _path(self, link: Link) -> list[Square]:
        """The squares that the fine way between two centres passes over."""
        halves: list[list[Square]] = [[], []]
        for half, cell in zip(halves, link, strict=True):
            while cell >= 0:
                y, x = divmod(cell, self._width)
                half.append((x // self._fine, y // self._fine))
                cell = int(self._whence[cell])
        path: list[Square] = []
        for at in (*reversed(halves[0]), *halves[1]):
            path = [*path[: path.index(at)], at] if at in path else [*path, at]
        return path

    def _strangers(self, path: list[Square]) -> list[Square]:
        """The squares on a path whose centres lie beyond its walls."""
        reach = len(path) + _DETOUR
        ours = self._near(path[0], reach, {*path}) | self._near(path[-1], reach, {*path})
        return [it for it in path if it not in ours]

    def _carve(self, path: list[Square], strangers: list[Square]) -> None:
        for at in strangers:
            for beside in list(self._steps(at)):
                self._set(edge_between(at, beside), Barrier.WALL)
        for between in (edge_between(*it) for it in pairwise(path)):
            if self._board.barrier(between) is Barrier.WALL:
                self._set(between, Barrier.NONE)

    @cached_property
    def _rank(self) -> dict[Square, tuple[bool, bool, int]]:
        """How like a room each square's surroundings are: a passage may take a square from the
        rock round it, but the hollow of a thick wall may not take one from a room."""
        neighbours: dict[Square, list[Square]] = {at: [] for at in self._board.box.squares()}
        for a, b in self._meetings:
            neighbours[a].append(b)
            neighbours[b].append(a)
        by_doors = {at for links in self._doorways for it in links for at in self._pair(it)}
        ranks: dict[Square, tuple[bool, bool, int]] = {}
        inner = self._board.box.grown(-1)
        for first in neighbours:
            if first not in ranks:
                region, waiting = {first}, [first]
                while waiting:
                    fresh = set(neighbours[waiting.pop()]) - region
                    region |= fresh
                    waiting += fresh
                rank = all(map(inner.holds, region)), not region.isdisjoint(by_doors), len(region)
                ranks |= dict.fromkeys(region, rank)
        return ranks

    def _steps(self, at: Square, *, through_doors: bool = False) -> Iterator[Square]:
        (x, y), (rows, columns) = at, self._board.terrain.shape
        solid, barrier = self._board.terrain.item, self._board.edges.item
        passable = _THROUGH_DOORS if through_doors else _THROUGH_GAPS
        if x + 1 < columns and barrier(0, y, x) in passable and not solid(y, x + 1):
            yield x + 1, y
        if y + 1 < rows and barrier(1, y, x) in passable and not solid(y + 1, x):
            yield x, y + 1
        if x and barrier(0, y, x - 1) in passable and not solid(y, x - 1):
            yield x - 1, y
        if y and barrier(1, y - 1, x) in passable and not solid(y - 1, x):
            yield x, y - 1

    def _near(
        self, start: Square, steps: int, sought: set[Square], *, through_doors: bool = False
    ) -> set[Square]:
        """Those of `sought` that are within so many steps."""
        found, ring = {start}, {start}
        for _ in range(steps):
            if not ring or sought <= found:
                break
            ring = {it for at in ring for it in self._steps(at, through_doors=through_doors)}
            ring -= found
            found |= ring
        return found & sought

    def _set(self, between: Edge, barrier: Barrier) -> None:
        (x, y), (_, other_y) = between
        self._board.edges[other_y - y, y, x] = barrier


def _apart(a: Square, b: Square) -> int:
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


def _past(start: Point, end: Point) -> Point:
    share = _OVERRUN / math.dist(start, end)
    return end[0] + (end[0] - start[0]) * share, end[1] + (end[1] - start[1]) * share
