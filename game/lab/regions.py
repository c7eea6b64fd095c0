"""The parts of a board within which a mover can get about."""

from collections import Counter
from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from game.grid.board import Board
from game.grid.squares import WAYS, Square
from game.grid.steps import Mover, fitting, survey

NOWHERE = -1
ROOM = 4
"""Fewer squares than this are a nook, not a room."""


class Regions:
    """Each region is known by a number: the index of its first square in reading order."""

    def __init__(self, board: Board, mover: Mover) -> None:
        self.board = board
        self._legal = survey(board, mover, board.box).legal
        walkable = np.array([going is not None for going in mover.goings])[board.terrain]
        standable = fitting(board, board.box, mover.span) & walkable
        self.numbers = np.where(standable, _join(self._legal, standable), NOWHERE)
        """For each top-left square, indexed [y, x]."""

    def of(self, squares: Iterable[Square]) -> set[int]:
        inside = filter(self.board.box.holds, squares)
        return {int(self.numbers[y, x]) for x, y in inside} - {NOWHERE}

    def open_to(self, start: Square) -> set[int]:
        """One, or for a unit that starts where it could not go, all that it can step into."""
        x, y = start
        ways = (way for bit, way in enumerate(WAYS) if self._legal[y, x] >> bit & 1)
        return self.of([start, *((x + dx, y + dy) for dx, dy in ways)])

    def sizes(self) -> dict[int, int]:
        numbers, counts = np.unique(self.numbers[self.numbers != NOWHERE], return_counts=True)
        return dict(zip(numbers.tolist(), counts.tolist(), strict=True))

    def round_the_edge(self) -> Counter[int]:
        """How many of the board's outermost squares each has, NOWHERE included."""
        rim = np.ones(self.numbers.shape, bool)
        rim[1:-1, 1:-1] = False
        return Counter(self.numbers[rim].tolist())

    def first_square(self, number: int) -> Square:
        y, x = divmod(number, self.board.width)
        return x, y


def _join(legal: NDArray[np.uint8], standable: NDArray[np.bool_]) -> NDArray[np.int32]:
    """Union-find on whole arrays: hook each root to a lesser neighbour's, then flatten."""
    root = np.arange(legal.size, dtype=np.int32)
    for bit, (dx, dy) in enumerate(WAYS):
        # A step between two squares that can be stood on goes both ways, so half the ways will do.
        if (stride := dy * legal.shape[1] + dx) <= 0:
            continue
        here = np.flatnonzero((legal >> bit & 1).astype(bool) & standable)
        while (here := here[root[here] != root[here + stride]]).size:
            ends = root[here], root[here + stride]
            root[np.maximum(*ends)] = np.minimum(*ends)
            while not np.array_equal(flatter := root[root], root):
                root = flatter
    return root.reshape(legal.shape)
