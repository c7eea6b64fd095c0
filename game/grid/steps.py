"""Which steps a mover may take in part of a board, and what each costs."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from game.grid.board import Board, Bytes, Mask
from game.grid.geometry import Corners, Geometry
from game.grid.squares import WAYS, Box, Square, square_name
from game.grid.terrain import ON_FOOT, SOLID, Going, Goings, Terrain, price_list

_Cell = TypeVar("_Cell", bound=np.generic)
_IS_SOLID = np.isin(np.arange(len(Terrain)), SOLID)
_BARRED = 255


class Mover(NamedTuple):
    geometry: Geometry
    span: int = 1
    """Squares a side."""
    goings: Goings = price_list(ON_FOOT)
    blocked: tuple[Box, ...] = ()
    """The footprints of creatures in its way. Unlike walls, they make no corners."""
    diagonals: int = 0
    """How many it has taken this turn."""
    halts: frozenset[Square] = frozenset()
    """Squares that it may enter but not go on from."""
    away_from: tuple[Box, ...] = ()
    """Each step must take it farther from one of these, and nearer to none."""


@dataclass(frozen=True)
class Route:
    """A way across the board."""

    start: Square
    squares: tuple[Square, ...] = ()
    """Each square entered, as (x, y)."""
    costs: tuple[float, ...] = ()
    """What each step costs, in squares."""
    counted: tuple[bool, ...] = ()
    """Whether each step adds to the turn's count of diagonals."""

    @property
    def cost(self) -> float:
        return sum(self.costs)

    @property
    def path(self) -> list[str]:
        """The name of each square entered."""
        return [square_name(at) for at in self.squares]

    @property
    def end(self) -> Square:
        return self.squares[-1] if self.squares else self.start

    def steps(self) -> list[tuple[Square, Square]]:
        return list(pairwise((self.start, *self.squares)))

    def part(self, first: int, last: int) -> "Route":
        """Steps `first` up to, but not including, `last`."""
        start, cut = (self.start, *self.squares)[first], slice(first, last)
        return Route(start, self.squares[cut], self.costs[cut], self.counted[cut])


@dataclass(frozen=True)
class Steps:
    """A mover's steps inside `window`. Arrays are indexed by its top-left square."""

    mover: Mover
    window: Box
    legal: Bytes
    """One bit for each of `WAYS`."""
    grade: Bytes
    """The worst ground under the mover, as an index into `grades`."""
    grades: tuple[Going, ...]

    def going(self, at: Square) -> Going | None:
        if not self.window.holds(at):
            return None
        grade = int(self.grade[at[1] - self.window.y, at[0] - self.window.x])
        return None if grade == _BARRED else self.grades[grade]

    def allows(self, here: Square, there: Square) -> bool:
        way = (there[0] - here[0], there[1] - here[1])
        if way not in WAYS or not self.window.holds(here):
            return False
        legal = self.legal[here[1] - self.window.y, here[0] - self.window.x]
        return bool(legal >> WAYS.index(way) & 1)

    def trace(self, start: Square, squares: Sequence[Square]) -> Route | None:
        """Price exactly these steps, or None if one of them cannot be taken."""
        costs, counted, count = [], [], self.mover.diagonals
        for here, there in pairwise((start, *squares)):
            going = self.going(there)
            if going is None or not self.allows(here, there):
                return None
            diagonal = here[0] != there[0] and here[1] != there[1]
            cost, after = self.mover.geometry.price(going, diagonal=diagonal, count=count)
            costs.append(cost)
            counted.append(after > count)
            count = after
        return Route(start, tuple(squares), tuple(costs), tuple(counted))


@lru_cache(maxsize=16)
def survey(board: Board, mover: Mover, window: Box) -> Steps:
    window = window.clipped(board.box)
    grades, grade_of = _grades(mover.geometry, mover.goings)
    grade = _worst(grade_of[board.ground(_under(window, mover.span))], mover.span, mover.span)
    for creature in mover.blocked:
        grade[creature.touched_by(mover.span).slices(window)] = _BARRED
    clear = clear_ways(board, window, mover.span, mover.geometry.corners)
    enterable = np.pad(grade != _BARRED, 1)
    legal = np.zeros(grade.shape, np.uint8)
    for bit, way in enumerate(WAYS[:4] if mover.geometry.diagonal == "none" else WAYS):
        legal |= (clear[bit] & shifted(enterable, way)).view(np.uint8) << bit
    if mover.away_from:
        legal &= _retreating(window, mover)
    for x, y in filter(window.holds, mover.halts):
        legal[y - window.y, x - window.x] = 0
    return Steps(mover, window, legal, grade, grades)


def clear_ways(board: Board, window: Box, span: int, corners: Corners) -> Mask:
    """Whether walls and corners allow each step, indexed [way, y, x]. Creatures play no part."""
    under = _under(window.grown(1), span)
    east, south = board.shut(under)
    fits = fitting(board, window.grown(1), span)
    # A step east crosses the sides of the footprint's last column; south, of its last row.
    to_east = fits[:, :-1] & fits[:, 1:] & ~_worst(east[:, span - 1 : -1], span, 1)
    to_south = fits[:-1] & fits[1:] & ~_worst(south[span - 1 : -1], 1, span)
    clear = np.zeros((len(WAYS), *fits.shape), bool)
    clear[0, :, :-1] = clear[2, :, 1:] = to_east
    clear[1, :-1] = clear[3, 1:] = to_south
    inner = clear[:, 1:-1, 1:-1]
    for bit, (dx, dy) in enumerate(WAYS[4:], 4):
        across, down = WAYS.index((dx, 0)), WAYS.index((0, dy))
        one_way = inner[across] & shifted(clear[down], (dx, 0))
        other_way = inner[down] & shifted(clear[across], (0, dy))
        inner[bit] = one_way & other_way if corners == "block" else one_way | other_way
    return inner


def fitting(board: Board, window: Box, span: int) -> Mask:
    """Where a footprint covers nothing solid and has no wall through it."""
    under = _under(window, span)
    fits = ~_worst(_IS_SOLID[board.ground(under)], span, span)
    if span > 1:
        east, south = board.shut(under)
        fits &= ~_worst(east[:, :-1], span, span - 1) & ~_worst(south[:-1], span - 1, span)
    return fits


def fits(board: Board, at: Square, span: int) -> bool:
    return bool(fitting(board, Box(*at), span)[0, 0])


def shifted(bordered: NDArray[_Cell], way: Square) -> NDArray[_Cell]:
    """For each square inside a one-square border, the value one step that way."""
    (dx, dy), (height, width) = way, bordered.shape
    return bordered[1 + dy : height - 1 + dy, 1 + dx : width - 1 + dx]


def _retreating(window: Box, mover: Mover) -> Bytes:
    frame = window.grown(1)
    ys, xs = np.ogrid[frame.y : frame.bottom, frame.x : frame.right]
    gains = []
    for box in (it.touched_by(mover.span) for it in mover.away_from):
        across = np.maximum(box.x - xs, xs - box.right + 1)
        apart = np.maximum(across, np.maximum(box.y - ys, ys - box.bottom + 1)).clip(0)
        gains.append([shifted(apart, way) - apart[1:-1, 1:-1] for way in WAYS])
    away = (np.max(gains, axis=0) > 0) & (np.min(gains, axis=0) >= 0)
    return np.packbits(away, axis=0, bitorder="little").reshape(window.height, window.width)


def _under(window: Box, span: int) -> Box:
    return window._replace(width=window.width + span - 1, height=window.height + span - 1)


def _worst(array: NDArray[_Cell], rows: int, columns: int) -> NDArray[_Cell]:
    """The greatest value in each block of that size, by the block's top-left corner."""
    height, width = array.shape[0] - rows + 1, array.shape[1] - columns + 1
    worst = array[:height, :width].copy()
    for x, y in list(Box(0, 0, columns, rows).squares())[1:]:
        np.maximum(worst, array[y : y + height, x : x + width], out=worst)
    return worst


@lru_cache(maxsize=64)
def _grades(geometry: Geometry, prices: Goings) -> tuple[tuple[Going, ...], Bytes]:
    """The distinct prices, cheapest first, and each terrain's place among them."""

    def dearness(going: Going) -> tuple[float, float, Going]:
        straight, diagonal = (geometry.price(going, diagonal=it)[0] for it in (False, True))
        return straight, diagonal, going

    grades = tuple(sorted({going for going in prices if going}, key=dearness))
    return grades, np.array([grades.index(it) if it else _BARRED for it in prices], np.uint8)
