"""Where two warbands can start on a board, and the ground that lies evenly between them."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from game.errors import BadInput
from game.grid import search
from game.grid.board import Board, Mask
from game.grid.geometry import Geometry
from game.grid.squares import Box, Square
from game.grid.steps import Mover
from game.grid.terrain import ON_FOOT, Terrain, price_list
from game.lab.regions import Regions

Distances = NDArray[np.float64]
"""Squares of walking to each square, indexed [y, x]. It is infinite where there is no way."""

_NEEDS_NO_SKILL = (Terrain.OPEN, Terrain.ROAD, Terrain.DIFFICULT, Terrain.WOODS)
_WALKER = Mover(
    Geometry(diagonal="approximate"), 1, price_list({k: ON_FOOT[k] for k in _NEEDS_NO_SKILL})
)
_NEAREST, _FARTHEST = 10, 30
"""Squares of walking between two ends, on a map that has the room."""
_USUAL_ZONE = 36
_NO_MANS_LAND = 0.45
"""The share of the way between the ends into which no zone grows."""
_LONGEST_DETOUR = 2
"""A big unit that must walk more times as far as the rest would miss the fight."""


@dataclass(frozen=True, eq=False)
class Ends:
    """The two ends of a field. Any walker can get from one to the other, once doors are opened."""

    board: Board
    centres: tuple[Square, Square]
    drawn: tuple[frozenset[Square], frozenset[Square]] = frozenset(), frozenset()
    """The zones, where the map's maker has given them."""

    @cached_property
    def distances(self) -> tuple[Distances, Distances]:
        """From each end."""
        return _walk(self.board, self.centres[0]), _walk(self.board, self.centres[1])

    @cached_property
    def apart(self) -> float:
        return at(self.distances[0], self.centres[1])

    def swapped(self) -> "Ends":
        return replace(self, centres=self.centres[::-1], drawn=self.drawn[::-1])

    def zone(self, end: int, least: int = 0) -> frozenset[Square]:
        """Where a side may set up. It grows to `least` squares, if there are so many."""
        drawn = self.drawn[end]
        size = max(least, len(drawn) or min(_USUAL_ZONE, self.room))
        beyond = [square for square in self._own_ground[end] if square not in drawn]
        return drawn.union(beyond[: size - len(drawn)])

    @cached_property
    def room(self) -> int:
        """The most squares that both zones can grow to."""
        return min(len(self.drawn[end].union(self._own_ground[end])) for end in (0, 1))

    @cached_property
    def _own_ground(self) -> list[list[Square]]:
        """For each end, the squares that are clearly its own, the nearest first."""
        lead = max(2, _NO_MANS_LAND * self.apart)
        pairs = self.distances, self.distances[::-1]
        return [
            _in_order(own, (own <= 2 * _FARTHEST) & (own + lead <= other)) for own, other in pairs
        ]

    def middle(self) -> Box:
        """Three squares by three, as far from one end as from the other, on a short way."""
        first, second = (np.minimum(way, 1e6) for way in self.distances)
        crowded = _blocked_neighbours(first < 1e6)
        x, y = _least(first + second + 4 * abs(first - second) + crowded)
        return Box(x, y).grown(1).clipped(self.board.box)

    def standing_room(self, span: int) -> Mask:
        """Where a unit of this width can stand and get to the fight. Nowhere, if it cannot."""
        if span not in self._standing_room:
            self._standing_room[span] = self._find_standing_room(span)
        return self._standing_room[span]

    @cached_property
    def _standing_room(self) -> dict[int, Mask]:
        return {1: np.isfinite(self.distances[0])}

    def _find_standing_room(self, span: int) -> Mask:
        walkable = self.standing_room(1)
        mover = _WALKER._replace(span=span)
        room = _largest_region(self.board, mover, walkable)
        for down, across in np.ndindex(span, span):
            room &= np.roll(walkable, (-down, -across), (0, 1))
        ways = [np.where(room, way, math.inf) for way in self.distances]
        if max(way.min() for way in ways) <= 3:
            start, goal = map(_least, ways)
            longest = _LONGEST_DETOUR * self.apart
            if goal in search.reach(self.board, mover, start, longest):
                return room
        return np.zeros_like(room)


def drawn_ends(board: Board, zones: Sequence[Iterable[Square]]) -> Ends:
    """For a map that says where each side starts."""
    board = _as_walked(board)
    ground = _largest_region(board, _WALKER)
    first, second = (frozenset(square for square in zone if at(ground, square)) for zone in zones)
    # Opposite ways of breaking a tie keep the two ends of a symmetrical map alike.
    centres = _centre(sorted(first, reverse=True)), _centre(sorted(second))
    return Ends(board, centres, (first, second))


def found_ends(board: Board, sides: Sequence[Sequence[Square]]) -> Ends:
    """Where the first two `sides` stand, if those will do. Otherwise the map's far ends."""
    board = _as_walked(board)
    regions = Regions(board, _WALKER)
    sizes = regions.sizes()
    trodden = regions.of(square for side in sides for square in side)
    roomy = [number for number in sorted(trodden) if sizes[number] >= 2 * _USUAL_ZONE]
    ground = regions.numbers == max(roomy or sizes, key=sizes.__getitem__, default=-2)
    if ground.any():
        standing = ([square for square in side if at(ground, square)] for side in sides)
        centres = [_centre(sorted(side)) for side in standing if side][:2]
        if len(centres) == 2:
            ends = _no_farther_than_needed(Ends(board, (centres[0], centres[1])))
            if ends.apart >= _NEAREST and ends.room >= _USUAL_ZONE / 2:
                return ends
        ends = _no_farther_than_needed(_far_ends(board, ground))
        if ends.room:
            return ends
    raise BadInput(
        "it has no stretch of ground on which two sides could stand apart and walk to each other. "
        "Choose a map with more open ground."
    )


def _far_ends(board: Board, ground: Mask) -> Ends:
    """The middle of the far side, seen from the other, so that neither is in a corner."""
    ys, xs = ground.nonzero()
    along = xs if np.ptp(xs) >= np.ptp(ys) else ys
    first, second = (
        _centre([(int(x), int(y)) for x, y in zip(xs[near], ys[near], strict=True)])
        for near in (along <= along.min() + 1, along >= along.max() - 1)
    )
    ends = Ends(board, (first, second))
    if ends.apart >= _NEAREST:
        return ends
    # They may be near by the way that one walks, as the tips of a horseshoe are not.
    far = _least(np.where(ground, -ends.distances[0], 0))
    farther = _least(np.where(ground, -_walk(board, far), 0))
    return Ends(board, (min(far, farther), max(far, farther)))


def _no_farther_than_needed(ends: Ends) -> Ends:
    """Brings both in along the way between them, so that no battle opens with a long march."""
    if ends.apart <= _FARTHEST:
        return ends
    first, second = (np.minimum(way, 1e6) for way in ends.distances)
    march = (ends.apart - _FARTHEST) / 2
    crowded = _blocked_neighbours(first < 1e6)
    start = _least(first + second + 2 * abs(first - march) + crowded)
    onward = np.minimum(_walk(ends.board, start), 1e6)
    goal = _least(onward + second + 2 * abs(onward - _FARTHEST) + crowded)
    return Ends(ends.board, (start, goal))


def at(plane: Distances | Mask, square: Square) -> float:
    return float(plane[square[1], square[0]])


def _as_walked(board: Board) -> Board:
    return replace(board.with_open(board.doors()), scalable=())


def _walk(board: Board, start: Square) -> Distances:
    window, costs = search.reach(board, _WALKER, start, None).plane()
    whole = np.full(board.terrain.shape, math.inf)
    whole[window.slices(board.box)] = costs
    return whole


def _largest_region(board: Board, mover: Mover, within: Mask | None = None) -> Mask:
    numbers = Regions(board, mover).numbers
    counted = numbers[(numbers >= 0) & (True if within is None else within)]
    found: Mask = numbers == (np.bincount(counted).argmax() if counted.size else -2)
    return found


def _blocked_neighbours(ground: Mask) -> Distances:
    """How many of the nine squares round each cannot be stood on."""
    blocked = np.pad(~ground, 1, constant_values=True).astype(float)
    counts: Distances = np.lib.stride_tricks.sliding_window_view(blocked, (3, 3)).sum((2, 3))
    return counts


def _least(plane: Distances) -> Square:
    y, x = divmod(int(plane.argmin()), plane.shape[1])
    return x, y


def _in_order(plane: Distances, chosen: Mask) -> list[Square]:
    ys, xs = chosen.nonzero()
    order = plane[ys, xs].argsort(kind="stable")
    return list(zip(xs[order].tolist(), ys[order].tolist(), strict=True))


def _centre(squares: Sequence[Square]) -> Square:
    """The first of those that are nearest to their middle."""
    middle = np.mean(squares, axis=0).tolist()
    return min(squares, key=lambda square: math.dist(square, middle))
