"""Numbers laid over the board, so that every square of a move is scored at once."""

import math
from collections.abc import Iterator, Mapping
from random import Random
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.grid.ends import as_arrays
from game.grid.squares import Box, Square
from game.lazy import cached_property

Floats = NDArray[np.float64]

_SMALL = 32 * 32
_JITTER = np.array([Random(number).random() / 1e6 for number in range(1024)])


class Places:
    """Some squares on a board, each with the cost of getting there, which is at `most` so much."""

    def __init__(
        self, costs: Mapping[Square, float], board: Box, most: float | None = None
    ) -> None:
        self.board = board
        self.xs, self.ys, self.costs = as_arrays(costs, most)
        self.cells = self.ys * board.width + self.xs

    def __len__(self) -> int:
        return len(self.cells)

    @cached_property
    def squares(self) -> list[Square]:
        return list(zip(self.xs.tolist(), self.ys.tolist(), strict=True))

    def apart(self, other: Box, span: int) -> NDArray[np.intp]:
        """`Box.apart` for a unit `span` squares across on each of them."""
        x, y, width, height = other.touched_by(span)
        if width == height == 1:
            return np.maximum(abs(self.xs - x), abs(self.ys - y))
        across = np.maximum(x - self.xs, self.xs - (x + width - 1))
        down = np.maximum(y - self.ys, self.ys - (y + height - 1))
        return np.maximum(np.maximum(across, down), 0)

    def best_first(self, scores: Floats, tie_breaker: Random) -> Iterator[tuple[float, Square]]:
        """A score of minus infinity rules a square out."""
        scores = scores + _JITTER.take(self.cells + tie_breaker.getrandbits(10), mode="wrap")
        for index in (-scores).argsort(kind="stable").tolist():
            if (score := scores.item(index)) == -math.inf:
                return
            yield score, (self.xs.item(index), self.ys.item(index))


class Field(Mapping[Square, float]):
    """A number for each square of a window. Squares that hold `blank` count as left out."""

    def __init__(self, window: Box, values: Floats, blank: float = math.inf) -> None:
        self.window, self.plane, self._blank = window, values, blank

    def get(self, at: Square, default: Any = None) -> Any:
        left, top, width, height = self.window
        x, y = at[0] - left, at[1] - top
        if 0 <= x < width and 0 <= y < height and (value := self.plane.item(y, x)) != self._blank:
            return value
        return default

    def __getitem__(self, at: Square) -> float:
        value: float | None = self.get(at)
        if value is None:
            raise KeyError(at)
        return value

    def __contains__(self, at: Any) -> bool:
        return self.get(at) is not None

    def __iter__(self) -> Iterator[Square]:
        ys, xs = (self.plane != self._blank).nonzero()
        return zip((xs + self.window.x).tolist(), (ys + self.window.y).tolist(), strict=True)

    def __len__(self) -> int:
        return int(np.count_nonzero(self.plane != self._blank))

    def spread_over(self, board: Box) -> "Field":
        """The same, but quicker to read, if the board is small enough to be its window."""
        if board.area > _SMALL or self.window == board:
            return self
        plane = np.full((board.height, board.width), self._blank, np.float64)
        plane[self.window.slices(board)] = self.plane
        return Field(board, plane, self._blank)

    def over(self, places: Places) -> Floats:
        if self.window == places.board:
            return self.plane.take(places.cells)
        left, top, width, height = self.window
        xs, ys = places.xs - left, places.ys - top
        inside = (xs >= 0) & (xs < width) & (ys >= 0) & (ys < height)
        return np.where(inside, self.plane.take(ys * width + xs, mode="clip"), self._blank)


def distances_to(goal: Box, window: Box) -> Field:
    """As the crow flies, with a diagonal counting one."""
    xs, ys = np.arange(window.x, window.right), np.arange(window.y, window.bottom)[:, None]
    across = np.maximum(goal.x - xs, xs - (goal.right - 1))
    down = np.maximum(goal.y - ys, ys - (goal.bottom - 1))
    return Field(window, np.maximum(np.maximum(across, down), 0.0))
