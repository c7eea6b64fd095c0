"""The squares on which a move can end, read off a search only as they are asked for."""

from collections.abc import Collection, ItemsView, Iterator, Mapping
from dataclasses import dataclass
from itertools import chain
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.grid.prices import TICKS, Ints
from game.grid.squares import Box, Square
from game.lazy import cached_property

Arrays = tuple[NDArray[np.intp], NDArray[np.intp], NDArray[np.float64]]
"""The x, the y and the cost of each square."""


@dataclass(eq=False, repr=False)
class Ends(Mapping[Square, float]):
    """Each square within `limit`, but for those that are `closed`, with its cost. Row by row.

    `likely` are a few to try first, when asked whether there are any.
    """

    window: Box
    ticks: Ints
    limit: int
    closed: Collection[Square] = ()
    likely: Collection[Square] = ()

    def get(self, at: Any, default: Any = None) -> Any:
        left, top, width, height = self.window
        x, y = at[0] - left, at[1] - top
        if not (0 <= x < width and 0 <= y < height) or at in self.closed:
            return default
        ticks = self.ticks.item(y, x)
        return ticks / TICKS if ticks <= self.limit else default

    def __getitem__(self, at: Square) -> float:
        cost: float | None = self.get(at)
        if cost is None:
            raise KeyError(at)
        return cost

    def __contains__(self, at: object) -> bool:
        return isinstance(at, tuple) and self.get(at) is not None

    def __bool__(self) -> bool:
        return any(map(self.get, self.likely)) or len(self) > 0

    def __len__(self) -> int:
        return len(self._listed)

    def __iter__(self) -> Iterator[Square]:
        return iter(self._listed)

    def __repr__(self) -> str:
        return repr(self._listed)

    def items(self) -> ItemsView[Square, float]:
        return self._listed.items()

    def without(self, squares: Collection[Square]) -> "Ends":
        return Ends(self.window, self.ticks, self.limit, {*self.closed, *squares}, self.likely)

    def arrays(self, most: float | None = None) -> Arrays:
        (left, top, width, height), within = self.window, self.ticks <= self.limit
        if most is not None and most < self.limit / TICKS:
            within = self.ticks / TICKS <= most
        for x, y in self.closed:
            if 0 <= x - left < width and 0 <= y - top < height:
                within[y - top, x - left] = False
        ys, xs = within.nonzero()
        return xs + left if left else xs, ys + top if top else ys, self.ticks[within] / TICKS

    @cached_property
    def _listed(self) -> dict[Square, float]:
        xs, ys, costs = self.arrays()
        return dict(zip(zip(xs.tolist(), ys.tolist(), strict=True), costs.tolist(), strict=True))


def as_arrays(ends: Mapping[Square, float], most: float | None = None) -> Arrays:
    """Of those that cost at `most` so much."""
    if isinstance(ends, Ends):
        return ends.arrays(most)
    if most is not None:
        ends = {at: cost for at, cost in ends.items() if cost <= most}
    pairs = np.fromiter(chain.from_iterable(ends), np.intp, 2 * len(ends))
    return pairs[::2], pairs[1::2], np.fromiter(ends.values(), np.float64, len(ends))


def without(ends: Mapping[Square, float], squares: Collection[Square]) -> Mapping[Square, float]:
    if isinstance(ends, Ends):
        return ends.without(squares)
    return {at: cost for at, cost in ends.items() if at not in squares}
