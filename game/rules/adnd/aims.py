"""The squares at which a spell may be aimed."""

from collections.abc import Iterator, Mapping

from game.grid.board import Board
from game.grid.geometry import Geometry
from game.grid.sight import View, in_sight, view
from game.grid.squares import Box, Square
from game.lazy import cached_property


class Aims(Mapping[Square, float]):
    """Each with its range. Asking about one square draws one line of sight, not thousands."""

    def __init__(self, board: Board, geometry: Geometry, caster: Box, most: float) -> None:
        self._board, self._geometry, self._caster, self._most = board, geometry, caster, most

    def __getitem__(self, at: Square) -> float:
        if (
            not self._board.box.holds(at)
            or not 0 < self._range(at) <= self._most
            or view(self._board, self._caster, Box(*at)) == View.BLOCKED
        ):
            raise KeyError(at)
        return self._range(at)

    def __iter__(self) -> Iterator[Square]:
        return iter(self._every)

    def __len__(self) -> int:
        return len(self._every)

    @cached_property
    def _every(self) -> list[Square]:
        seen = in_sight(self._board, self._caster, int(self._most))
        return [at for at in seen if 0 < self._range(at) <= self._most]

    def _range(self, at: Square) -> float:
        return self._geometry.distance(self._caster, Box(*at))
