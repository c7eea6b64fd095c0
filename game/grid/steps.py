"""Which steps a mover may take in part of a board, and what each costs."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from game.grid.board import Board, Bytes, Mask
from game.grid.geometry import Corners, Geometry
from game.grid.lengths import plain
from game.grid.prices import BARRED, GRADES, Prices, prices_for
from game.grid.squares import WAYS, Box, Square, square_name
from game.grid.terrain import ON_FOOT, SOLID, Going, Goings, Terrain, price_list
from game.grid.tolls import NO_TOLLS, PARTS, Climbs, Tolls, levy
from game.lazy import cached_property

_Cell = TypeVar("_Cell", bound=np.generic)
_IS_SOLID = np.isin(np.arange(len(Terrain)), SOLID)
_TILE = 64
_WAY_NUMBERS = {way: number for number, way in enumerate(WAYS)}
_NOT_EAST, _NOT_SOUTH, _NOT_WEST, _NOT_NORTH = (
    sum(1 << number for number, (dx, dy) in enumerate(WAYS) if dx * x + dy * y <= 0)
    for x, y in WAYS[:4]
)


@dataclass(frozen=True, eq=False)
class Ways:
    """The only steps that a mover may take from the squares of `window`."""

    window: Box
    legal: Bytes
    """One bit for each of `WAYS`."""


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
    retreat: Ways | None = None
    """The steps that lead away from its opponents, if it must keep to those."""
    climbs: Climbs | None = None
    """Given if it pays for the height of a face."""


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
        return [*map(square_name, self.squares)]

    @property
    def end(self) -> Square:
        return self.squares[-1] if self.squares else self.start

    def steps(self) -> list[tuple[Square, Square]]:
        return list(pairwise((self.start, *self.squares)))

    def part(self, first: int, last: int) -> "Route":
        """Steps `first` up to, but not including, `last`."""
        if first == 0 and last == len(self.squares):
            return self
        start, cut = (self.start, *self.squares)[first], slice(first, last)
        return Route(start, self.squares[cut], self.costs[cut], self.counted[cut])


@dataclass(eq=False, slots=True)
class Steps:
    """A mover's steps inside `window`. Arrays are indexed by its top-left square."""

    board: Board
    mover: Mover
    window: Box
    legal: Bytes
    """One bit for each of `WAYS`. No step leaves the window."""
    grade: Bytes
    """The worst ground under the mover, as an index into `prices.grades`."""
    prices: Prices
    tolls: Tolls = field(default_factory=lambda: NO_TOLLS)

    def cell(self, at: Square) -> int:
        """A square's number, counting row by row through the window."""
        x, y, width, _ = self.window
        return (at[1] - y) * width + at[0] - x

    def going(self, at: Square) -> Going | None:
        grade = self.grade.item(self.cell(at)) if self.window.holds(at) else BARRED
        return None if grade == BARRED else self.prices.grades[grade]

    def allows(self, here: Square, there: Square) -> bool:
        way = _WAY_NUMBERS.get((there[0] - here[0], there[1] - here[1]))
        if way is None or not self.window.holds(here):
            return False
        return bool(self.legal.item(self.cell(here)) >> way & 1)

    def toll(self, here: Square, there: Square) -> float:
        """The squares of movement that a step pays for its height."""
        if not self.tolls.size:
            return 0
        way = _WAY_NUMBERS[there[0] - here[0], there[1] - here[1]]
        return plain(self.tolls.item(self.cell(here) * 8 + way) / PARTS)

    def trace(self, start: Square, squares: Sequence[Square]) -> Route | None:
        """Price exactly these steps, or None if one of them cannot be taken."""
        kinds, count = [], self.mover.diagonals % self.prices.cycle
        for here, there in pairwise((start, *squares)):
            if not self.allows(here, there):
                return None
            way = _WAY_NUMBERS[there[0] - here[0], there[1] - here[1]]
            kinds.append((count * GRADES + self.grade.item(self.cell(there))) * 8 + way)
            count = self.prices.count.item(kinds[-1])
        return self.route(start, squares, kinds)

    def route(self, start: Square, squares: Iterable[Square], kinds: Sequence[int]) -> Route:
        """The route that enters these squares by these kinds of step."""
        costs, counted = self.prices.squares.__getitem__, self.prices.counted.__getitem__
        route = Route(start, tuple(squares), tuple(map(costs, kinds)), tuple(map(counted, kinds)))
        if not self.tolls.size:
            return route
        priced = zip(route.costs, route.steps(), strict=True)
        return replace(route, costs=tuple(cost + self.toll(*step) for cost, step in priced))


@lru_cache(maxsize=32)
def survey(board: Board, mover: Mover, window: Box) -> Steps:
    """The result is shared, so copy an array before changing it."""
    left, top, width, height = window = window.clipped(board.box)
    chart = _chart(board, mover.geometry, mover.span, mover.goings)
    legal, grade = chart.cut(window)
    steps = Steps(board, mover, window, legal, grade, chart.prices)
    if mover.blocked and width and height:
        _block(steps)
    if mover.retreat:
        theirs = mover.retreat.window
        legal[theirs.slices(window)] &= mover.retreat.legal[window.slices(theirs)]
    if mover.climbs and board.level is not None and window.area:
        steps.tolls = _tolls(steps, mover.climbs)
    for x, y in mover.halts:
        if 0 <= x - left < width and 0 <= y - top < height:
            legal[y - top, x - left] = 0
    return steps


class _Chart:
    """The steps over a whole board with nobody on it, worked out a tile at a time as needed."""

    def __init__(self, board: Board, geometry: Geometry, span: int, goings: Goings) -> None:
        self._board, self._geometry, self._span = board, geometry, span
        self.prices = prices_for(geometry, goings)
        self.legal, self.grade = np.empty((2, board.height, board.width), np.uint8)
        self._filled = [0] * -(-board.height // _TILE)
        """For each row of tiles, a bit for each one that is worked out."""

    def cut(self, window: Box) -> tuple[Bytes, Bytes]:
        """Copies of `legal` and `grade` for a window, which no step leaves."""
        if window == self._board.box:
            return self._whole.copy(), self.grade.copy()
        left, top, width, height = window
        if width and height:
            self._fill(window)
        part = slice(top, top + height), slice(left, left + width)
        return self.legal[part] & _inward(width, height), self.grade[part].copy()

    @cached_property
    def _whole(self) -> Bytes:
        self._fill(self._board.box)
        return self.legal & _inward(self._board.width, self._board.height)

    def _fill(self, window: Box) -> None:
        x, y, width, height = window
        first, past = x // _TILE, -(-(x + width) // _TILE)
        for row in range(y // _TILE, -(-(y + height) // _TILE)):
            if blank := ((1 << past) - (1 << first)) & ~self._filled[row]:
                left = (blank & -blank).bit_length() - 1
                strip = Box(left * _TILE, row * _TILE, (blank.bit_length() - left) * _TILE, _TILE)
                self._work_out(strip.clipped(self._board.box))
                self._filled[row] |= blank

    def _work_out(self, window: Box) -> None:
        board, span = self._board, self._span
        grade = _worst(
            self.prices.grade_of[board.ground(_under(window.grown(1), span))], span, span
        )
        clear, enterable = clear_ways(board, window, span, self._geometry.corners), grade != BARRED
        legal = np.zeros((window.height, window.width), np.uint8)
        for bit, way in enumerate(WAYS[:4] if self._geometry.diagonal == "none" else WAYS):
            legal |= (clear[bit] & shifted(enterable, way)).view(np.uint8) * np.uint8(1 << bit)
        part = window.slices(board.box)
        self.legal[part], self.grade[part] = legal, grade[1:-1, 1:-1]


_chart = lru_cache(maxsize=32)(_Chart)


@lru_cache(maxsize=64)
def _inward(width: int, height: int) -> Bytes:
    """The steps that stay inside a window of this size."""
    inward = np.full((height, width), 255, np.uint8)
    inward[:, -1:] &= _NOT_EAST
    inward[-1:] &= _NOT_SOUTH
    inward[:, :1] &= _NOT_WEST
    inward[:1] &= _NOT_NORTH
    return inward


def face_prices(board: Board, mover: Mover, window: Box) -> NDArray[np.float32]:
    """What a square of the dearest face under the mover costs it; 0 where it is on none."""
    price_of = np.zeros(len(Terrain), np.float32)
    for kind in board.scalable:
        if going := mover.goings[kind]:
            price_of[kind] = mover.geometry.price(going, diagonal=False)[0]
    return _worst(price_of[board.ground(_under(window, mover.span))], mover.span, mover.span)


def _tolls(steps: Steps, climbs: Climbs) -> Tolls:
    board, span, window = steps.board, steps.mover.span, steps.window
    price = face_prices(board, steps.mover, window.grown(1))
    if not price.any():
        return NO_TOLLS
    level, perch = _worst(board.levels(_under(window.grown(1), span)), span, span), climbs.perch
    if perch:
        (x, y), feet = perch
        perch = (x - window.x, y - window.y), feet
    return levy(steps.legal, level, price, climbs.square, perch)


def _block(steps: Steps) -> None:
    """Bar the squares that creatures fill. They are few, so plain Python beats numpy."""
    window, span = steps.window, steps.mover.span
    (left, top, width, height), more = window, span - 1
    legal, grade = steps.legal.ravel().data, steps.grade.ravel().data
    for body in steps.mover.blocked:
        x, y, across, down = body
        if -across < x - left < width + more and -down < y - top < height + more:
            filled, ways_in = _barred_by(body, span, window)
            for cell in filled:
                grade[cell] = BARRED
            for cell, other_ways in ways_in:
                legal[cell] &= other_ways


@lru_cache(maxsize=4096)
def _barred_by(body: Box, span: int, window: Box) -> tuple[list[int], list[tuple[int, int]]]:
    """The cells that a creature fills; and each that leads to one, with the ways that do not."""
    (left, top, width, height), filled = window, body.touched_by(span).clipped(window).squares()
    cells = [(y - top) * width + x - left for x, y in filled]
    ways = [(dy * width + dx, 255 ^ 1 << way) for way, (dx, dy) in enumerate(WAYS)]
    ways_in = [(cell - offset, others) for cell in cells for offset, others in ways]
    return cells, [(cell, others) for cell, others in ways_in if 0 <= cell < width * height]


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
    if span == 1:
        return board.box.holds(at) and board.terrain.item(at[1], at[0]) not in SOLID
    return bool(fitting(board, Box(*at), span)[0, 0])


def shifted(bordered: NDArray[_Cell], way: Square) -> NDArray[_Cell]:
    """For each square inside a one-square border, the value one step that way."""
    (dx, dy), (height, width) = way, bordered.shape
    return bordered[1 + dy : height - 1 + dy, 1 + dx : width - 1 + dx]


def _under(window: Box, span: int) -> Box:
    return window._replace(width=window.width + span - 1, height=window.height + span - 1)


def _worst(array: NDArray[_Cell], rows: int, columns: int) -> NDArray[_Cell]:
    """The greatest value in each block of that size, by the block's top-left corner."""
    height, width = array.shape[0] - rows + 1, array.shape[1] - columns + 1
    worst = array[:height, :width].copy()
    for x, y in list(Box(0, 0, columns, rows).squares())[1:]:
        np.maximum(worst, array[y : y + height, x : x + width], out=worst)
    return worst
