"""Findings about the map itself: rooms that nobody can enter, and gaps that only look open."""

from collections.abc import Iterator

import numpy as np

from game.ai.ground import ground_of
from game.engine.scenario import Scenario
from game.grid.board import Board
from game.grid.squares import Square, square_name
from game.grid.steps import Mover
from game.grid.terrain import SOLID, Going, Terrain, price_list
from game.lab.arrivals import with_everybody
from game.lab.problems import MOST_ALIKE, Problem, Severity
from game.lab.regions import NOWHERE, ROOM, Regions

_ANYWHERE = price_list({kind: Going() for kind in Terrain if kind not in (*SOLID, Terrain.SLIVER)})
_WALL_TO_A_WAY_OUT = 3
"""With this much wall round its edge for each open square, a map is taken to be walled in."""


class Rooms:
    """Doors count as open, and any ground that is not solid as passable."""

    def __init__(self, scenario: Scenario) -> None:
        self._scenario, ground = scenario, ground_of(scenario)
        self._regions = Regions(ground.flat, Mover(ground.geometry, 1, _ANYWHERE))
        self._sizes = dict(sorted(self._regions.sizes().items(), key=lambda pair: -pair[1]))
        self._edge = self._regions.round_the_edge()
        self._in_play = self._find_those_in_play()
        self._void = self._find_the_void()

    def _find_those_in_play(self) -> set[int]:
        units = with_everybody(self._scenario).standing()
        if lived_in := self._regions.of(unit.at for unit in units):
            return lived_in
        # With nobody on the map, the largest walled room is taken to be the one that matters.
        rooms = [number for number, size in self._sizes.items() if size >= ROOM]
        walled = [number for number in rooms if number not in self._edge]
        return set((walled or list(self._sizes))[:1])

    def _find_the_void(self) -> set[int]:
        """The regions that run off the map and are its margin, rather than rooms at its edge."""
        outer = self._edge.keys() - self._in_play - {NOWHERE}
        ways_out = sum(self._edge[number] for number in self._in_play)
        has_outer_walls = ways_out * _WALL_TO_A_WAY_OUT <= self._edge[NOWHERE]
        # Where walls are lines traced on a picture, the rock behind them is floor like any other.
        traced = self._scenario.picture and Terrain.WALL not in self._scenario.board.terrain
        if has_outer_walls or traced:
            return outer
        largest = [number for number in self._sizes if number in outer][:MOST_ALIKE]
        return set(filter(self._wraps_round_play, largest))

    def _wraps_round_play(self, number: int) -> bool:
        numbers = self._regions.numbers
        ys, xs = np.nonzero(numbers == number)
        bounds = numbers[ys.min() : ys.max() + 1, xs.min() : xs.max() + 1]
        return bool(np.isin(bounds, list(self._in_play)).any())

    def sealed(self) -> Iterator[Problem]:
        excused = self._in_play | self._void
        sealed = [number for number in self._sizes if number not in excused]
        for number in sealed[:MOST_ALIKE]:
            at, size = self._regions.first_square(number), self._sizes[number]
            room = f"room of {size:,} squares" if size > 1 else "square"
            message = f"The {room} at {square_name(at)} is sealed: nobody can get into it."
            yield Problem("warning" if size >= ROOM else "note", "sealed", message, None, (at,))
        if more := len(sealed[MOST_ALIKE:]):
            yield Problem("note", "sealed", f"So are {more:,} smaller places.")

    def false_gaps(self) -> Iterator[Problem]:
        """Open squares that touch at a corner, between two solid ones."""
        found = _diagonal_gaps(self._scenario.board)
        gaps = [gap for gap in found if self._void.isdisjoint(self._regions.of(gap))]
        gaps.sort(key=lambda gap: not self._parts_two_rooms(gap))
        for gap in gaps[:MOST_ALIKE]:
            a, b = map(square_name, gap)
            message = f"The diagonal gap between {a} and {b} looks open, but nobody can pass it."
            severity: Severity = "warning" if self._parts_two_rooms(gap) else "note"
            yield Problem(severity, "diagonal-gap", message, None, gap)
        if more := len(gaps[MOST_ALIKE:]):
            yield Problem("note", "diagonal-gap", f"Nor can they pass {more:,} more such gaps.")

    def _parts_two_rooms(self, gap: tuple[Square, Square]) -> bool:
        sides = self._regions.of(gap)
        rooms = [side for side in sides if side in self._in_play or self._sizes[side] >= ROOM]
        return len(rooms) > 1


def _diagonal_gaps(board: Board) -> Iterator[tuple[Square, Square]]:
    solid = np.isin(board.terrain, SOLID)
    nw, ne, sw, se = solid[:-1, :-1], solid[:-1, 1:], solid[1:, :-1], solid[1:, 1:]
    for y, x in np.argwhere((nw == se) & (ne == sw) & (nw != ne)).tolist():
        yield ((x + 1, y), (x, y + 1)) if solid[y, x] else ((x, y), (x + 1, y + 1))
