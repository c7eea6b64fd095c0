"""A board while walls are being fitted to it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from game.formats import outlines
from game.formats.walls.lines import Door, Line
from game.formats.walls.regions import all_within
from game.grid.board import Barrier, Board, Mask
from game.grid.squares import WAYS, Box, Edge, Square, edge_between
from game.grid.terrain import SOLID, Terrain

DETOUR = 4
"""A way round that is this many steps longer still counts as the same way."""
_NO_FOOTING = (*SOLID, Terrain.SLIVER)


class Bend(NamedTuple):
    """Three squares that are open in an L, and the fourth of their block, which is shut off."""

    a: Square
    corner: Square
    b: Square
    beyond: Square

    def next_in_line(self) -> Iterator["Bend"]:
        """The two that would carry it on as a zigzag."""
        dx, dy = self.b[0] - self.a[0], self.b[1] - self.a[1]
        for sign in 1, -1:
            yield Bend(*((x + sign * dx, y + sign * dy) for x, y in self))


class Layout:
    def __init__(self, board: Board) -> None:
        self.box = board.box
        self._terrain, self._edges = board.terrain.copy(), board.edges.copy()
        self._level, self._open_doors = board.level, set(board.open_doors)
        self._diagonals: dict[Square, list[Square]] = defaultdict(list)
        """The steps that lead between slivers."""
        self.hung: dict[Edge, Door] = {}
        self.in_solids: Mask = np.zeros(board.terrain.shape, bool)
        """The squares whose centres lie in the outline of something solid."""

    def board(self) -> Board:
        doors = frozenset(edge for edge in self._open_doors if self.barrier(*edge) is Barrier.DOOR)
        return Board(self._terrain, self._edges, self._level, doors)

    def barrier(self, a: Square, b: Square) -> Barrier:
        return Barrier(self._edges.item(_index(a, b)))

    def has_footing(self, at: Square) -> bool:
        return self._terrain.item(at[1], at[0]) not in _NO_FOOTING

    def is_sliver(self, at: Square) -> bool:
        return bool(self._terrain.item(at[1], at[0]) == Terrain.SLIVER)

    def sides(self, at: Square) -> Iterator[Square]:
        return filter(self.box.holds, ((at[0] + dx, at[1] + dy) for dx, dy in WAYS[:4]))

    def steps(self, at: Square, *, through_doors: bool = False) -> Iterator[Square]:
        passable = (Barrier.NONE, Barrier.DOOR) if through_doors else (Barrier.NONE,)
        for beside in self.sides(at):
            if self._edges.item(_index(at, beside)) in passable and self.has_footing(beside):
                yield beside
        yield from self._diagonals.get(at, ())

    def is_in_a_room(self, at: Square) -> bool:
        """Whether it is one of an open block of two squares by two."""
        x, y = at
        near = set(self.steps(at))
        for dx, dy in WAYS[4:]:
            sides = {(x + dx, y), (x, y + dy)}
            if sides <= near and all((x + dx, y + dy) in self.steps(side) for side in sides):
                return True
        return False

    def bends(self) -> Iterator[Bend]:
        east, south = self._edges != Barrier.NONE
        footing = ~np.isin(self._terrain, _NO_FOOTING)
        east[:, :-1] |= ~(footing[:, :-1] & footing[:, 1:])
        south[:-1] |= ~(footing[:-1] & footing[1:])
        across, down = (east[:-1, :-1], east[1:, :-1]), (south[:-1, :-1], south[:-1, 1:])
        for dx, dy in (0, 0), (0, 1), (1, 0), (1, 1):
            found = ~across[dy] & ~down[dx] & across[1 - dy] & down[1 - dx]
            for top, left in np.argwhere(found).tolist():
                x, y, other_x, other_y = left + dx, top + dy, left + 1 - dx, top + 1 - dy
                yield Bend((other_x, y), (x, y), (x, other_y), (other_x, other_y))

    def edges_cut(self, line: Line) -> list[Edge]:
        indexes = outlines.cut([line], self.box.width, self.box.height)
        return [edge for index in indexes for edge in outlines.edges_in(index)]

    def draw_walls(self, lines: Iterable[Line]) -> None:
        """Shut every step between two centres that a line passes between."""
        for index in outlines.cut(lines, self.box.width, self.box.height):
            self._edges[index] = Barrier.WALL

    def draw_solid(self, outline: Line) -> None:
        """Its squares are solid already. Where it is too thin to fill any, it is a thin wall."""
        box, covered = outlines.covered(outline, self.box)
        self.in_solids[box.slices(self.box)] |= covered
        for edge in self.edges_cut(outline):
            if not any(box.holds(at) and covered[at[1] - box.y, at[0] - box.x] for at in edge):
                self._edges[_index(*edge)] = Barrier.WALL

    def add_furniture(self, outline: Line) -> bool:
        """Add something small and solid, unless it would block nothing, or block a way through."""
        box, covered = outlines.covered(outline, self.box)
        under = {(box.x + x, box.y + y) for y, x in np.argwhere(covered).tolist()}
        touched = under or {at for edge in self.edges_cut(outline) for at in edge}
        if not touched or not all(map(self.has_footing, touched)):
            return False
        ways = {(at, to) for at in touched for to in self.steps(at, through_doors=True)}
        part = Box.around(*touched).slices(self.box)
        before = self._terrain[part].copy(), self._edges[:, *part].copy()
        for x, y in under:
            self._terrain[y, x] = Terrain.WALL
        self.draw_solid(outline)
        groups = [{to for _, to in ways} - under] if under else [set(way) for way in ways]
        if all(self.are_close(group) for group in groups):
            return True
        self._terrain[part], self._edges[:, *part] = before
        return False

    def are_close(self, squares: set[Square], without: Iterable[Square] = ()) -> bool:
        """Whether short ways join them all, with the doors open."""
        barred = set(without)
        return all_within(
            3 * DETOUR, squares, lambda at: set(self.steps(at, through_doors=True)) - barred
        )

    def hang_door(self, a: Square, b: Square, door: Door) -> None:
        self._edges[_index(a, b)] = Barrier.DOOR
        self.hung[edge_between(a, b)] = door
        if door.is_open:
            self._open_doors.add(edge_between(a, b))

    def open_way(self, path: list[Square], taken: Iterable[Square] = ()) -> None:
        """Open each step of a path. The squares `taken` are first walled off on every side."""
        for at in taken:
            if not self.has_footing(at):
                self._terrain[at[1], at[0]] = Terrain.OPEN
            for beside in self.sides(at):
                self._edges[_index(at, beside)] = Barrier.WALL
        for a, b in pairwise(path):
            if self.barrier(a, b) is Barrier.WALL:
                self._edges[_index(a, b)] = Barrier.NONE

    def open_diagonal(self, a: Square, b: Square, slivers: Iterable[Square]) -> None:
        for x, y in slivers:
            self.open_way([a, (x, y), b], taken=[] if self.is_sliver((x, y)) else [(x, y)])
            self._terrain[y, x] = Terrain.SLIVER
        self._diagonals[a].append(b)
        self._diagonals[b].append(a)


def _index(a: Square, b: Square) -> tuple[int, int, int]:
    x, y = min(a, b)
    return int(a[0] == b[0]), y, x
