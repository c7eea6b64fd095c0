"""The floor between the walls as they were drawn, on a grid of cells much finer than the squares.

Each square claims the cells that are nearest to its centre by walking. Two squares whose claims
touch are neighbours: a creature could walk from one to the other, whatever the board says.
"""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.formats import outlines
from game.formats.walls.lines import Door, Line, dotted
from game.grid.board import Mask
from game.grid.squares import Square

Link = tuple[int, int]
"""Two cells side by side, by their numbers."""

WIDE = 0.9
"""A passage that was meant to be a square wide may be drawn this narrow."""
_MOST_CELLS = 2_000_000


class Meeting(NamedTuple):
    """Where the claims of two squares touch, at the point that is farthest from the walls."""

    a: Square
    b: Square
    link: Link
    is_wide: bool
    """Whether the floor is about a square wide there, or wider."""


def cells_a_side(columns: int, rows: int) -> int | None:
    """An odd number, so that a square's centre is a cell's. None if the map is too large."""
    return next((n for n in (7, 5, 3) if columns * rows * n * n <= _MOST_CELLS), None)


class Floor:
    def __init__(
        self,
        size: tuple[int, int],
        fine: int,
        walls: Sequence[Line],
        doors: Sequence[Door],
        narrowest: float,
    ) -> None:
        """`fine` is cells a side. Claims do not meet through a gap that is under `narrowest`."""
        (self._columns, self._rows), self._fine = size, fine
        self._width, self._height = self._columns * fine, self._rows * fine
        self._walled = self._cut(walls)
        east, south = ~(self._walled | self._cut([door.line for door in doors]))
        east[:, -1] = south[-1] = False
        self._ways = {
            1: east.ravel(),
            self._width: south.ravel(),
            -1: np.roll(east, 1, 1).ravel(),
            -self._width: np.roll(south, 1, 0).ravel(),
        }
        self._clearance = self._clearances(walls)
        cells = np.arange(east.size, dtype=np.int32).reshape(east.shape)
        centres = cells[fine // 2 :: fine, fine // 2 :: fine].ravel()
        self._owner, self._came_from = np.full((2, east.size), -1, np.int32)
        self._owner[centres] = np.arange(centres.size)
        least = self._clearance_in(narrowest)
        self._claim(centres, least)
        self.meetings = list(self._meetings(least))
        # A doorway may be narrower than any gap, so the cells by the walls need owners too.
        self._claim(np.flatnonzero(self._owner >= 0), least=0)

    def owners(self, link: Link) -> tuple[Square, Square]:
        return self._square(self._owner.item(link[0])), self._square(self._owner.item(link[1]))

    def through(self, door: Door) -> list[Link]:
        """The steps through a door from one square's claim to another's."""
        clear: list[Link] = []
        walled: list[Link] = []
        for south, ys, xs in self._crossed([door.line]):
            for y, x in zip(ys.tolist(), xs.tolist(), strict=True):
                start = y * self._width + x
                link = start, start + (self._width if south else 1)
                a, b = self._owner[list(link)]
                if min(a, b) >= 0 and a != b:
                    (walled if self._walled[south, y, x] else clear).append(link)
        # Some programs draw the wall straight on behind its door.
        return clear or walled

    def path(self, link: Link) -> list[Square]:
        """The squares under the walk from one owner's centre, over the link, to the other's."""
        path: list[Square] = []
        for at in (*reversed([*self._walk_back(link[0])]), *self._walk_back(link[1])):
            path = path[: path.index(at) + 1] if at in path else [*path, at]
        return path

    def has_clear_diagonal(self, a: Square, beside: Square, b: Square) -> bool:
        """Whether the step from `a` to `b` keeps to their floor, and passes no corner closely."""
        fine, dx, dy = self._fine, b[0] - a[0], b[1] - a[1]
        start = (a[1] * fine + fine // 2) * self._width + a[0] * fine + fine // 2
        cells = start + np.arange(fine + 1) * (dy * self._width + dx)
        owners = {self._square(owner) for owner in self._owner[cells].tolist()}
        at_the_corner = self._clearance[cells[fine // 2 : fine // 2 + 2]]
        return owners <= {a, beside, b} and bool(at_the_corner.min() > 0.1)

    def _square(self, number: int) -> Square:
        y, x = divmod(number, self._columns)
        return x, y

    def _walk_back(self, cell: int) -> Iterator[Square]:
        while cell >= 0:
            y, x = divmod(cell, self._width)
            yield x // self._fine, y // self._fine
            cell = self._came_from.item(cell)

    def _crossed(self, lines: Sequence[Line]) -> Iterator[outlines.EdgeIndex]:
        scaled = ([(x * self._fine, y * self._fine) for x, y in line] for line in lines)
        return outlines.cut(scaled, self._width, self._height)

    def _cut(self, lines: Sequence[Line]) -> Mask:
        shut = np.zeros((2, self._height, self._width), bool)
        for index in self._crossed(lines):
            shut[index] = True
        return shut

    def _clearance_in(self, passage: float) -> float:
        """What a walk from cell to cell can keep all along a passage so wide, at any angle."""
        return passage / 2 - 0.72 / self._fine

    def _clearances(self, walls: Sequence[Line]) -> NDArray[np.float64]:
        """How far each cell is from a wall or the map's edge, up to half a square."""
        fine, columns, rows = self._fine, self._columns, self._rows
        frame = [(0, 0), (columns, 0), (columns, rows), (0, rows), (0, 0)]
        margin, reach = 2 * fine, fine // 2 + 1
        xs, ys = dotted([*walls, frame], columns, rows).points.T * fine + margin
        clearance = np.full((self._height + 2 * margin, self._width + 2 * margin), fine / 2)
        cells = ys.astype(np.intp) * clearance.shape[1] + xs.astype(np.intp)
        across, down = 0.5 - xs % 1, 0.5 - ys % 1
        for dx, dy in product(range(-reach, reach + 1), repeat=2):
            distances = np.sqrt((across + dx) ** 2 + (down + dy) ** 2)
            np.minimum.at(clearance.ravel(), cells + dy * clearance.shape[1] + dx, distances)
        return np.asarray(clearance[margin:-margin, margin:-margin].ravel() / fine, float)

    def _claim(self, ring: NDArray[np.integer], least: float) -> None:
        """Spread from all at once. With under `least` clearance, only away from the walls."""
        while ring.size:
            reached = []
            for step, passable in self._ways.items():
                starts = ring[passable[ring]]
                starts = starts[self._owner[starts + step] < 0]
                needed = np.minimum(least, self._clearance[starts] + 0.01)
                starts = starts[self._clearance[starts + step] >= needed]
                self._owner[starts + step] = self._owner[starts]
                self._came_from[starts + step] = starts
                reached.append(starts + step)
            ring = np.concatenate(reached)

    def _meetings(self, least: float) -> Iterator[Meeting]:
        owner = np.where(self._clearance >= least, self._owner, -1)
        found = []
        for step in 1, self._width:
            here, there = owner[:-step], owner[step:]
            meet = self._ways[step][:-step] & (here != there) & (np.minimum(here, there) >= 0)
            found.append(np.flatnonzero(meet)[:, None] + (0, step))
        links = np.concatenate(found)
        clearances = self._clearance[links].min(axis=1)
        roomiest = np.argsort(-clearances, kind="stable")
        pairs = np.sort(owner[links[roomiest]]).astype(np.int64) @ (self._columns * self._rows, 1)
        best = roomiest[np.unique(pairs, return_index=True)[1]]
        are_wide = (clearances[best] >= self._clearance_in(WIDE)).tolist()
        for (start, end), is_wide in zip(links[best].tolist(), are_wide, strict=True):
            yield Meeting(*self.owners((start, end)), (start, end), is_wide)
