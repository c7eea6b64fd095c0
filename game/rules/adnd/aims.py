"""The squares at which a spell may be aimed."""

from collections.abc import Iterator, Mapping

from game.grid.ruler import Ruler, Space
from game.grid.sight import View, in_sight
from game.grid.squares import Box, Square
from game.lazy import cached_property
from game.rules.adnd.heights import view


class Aims(Mapping[Square, float]):
    """Each with its range. Asking about one square draws one line of sight, not thousands."""

    def __init__(self, ruler: Ruler, caster: Space, most: float) -> None:
        self._ruler, self._caster, self._most = ruler, caster, most

    def __getitem__(self, at: Square) -> float:
        ruler = self._ruler
        if (
            not ruler.board.box.holds(at)
            or not 0 < self._range(at) <= self._most
            or view(ruler, self._caster, ruler.on_ground(Box(*at))) == View.BLOCKED
        ):
            raise KeyError(at)
        return self._range(at)

    def __iter__(self) -> Iterator[Square]:
        return iter(self._every)

    def __len__(self) -> int:
        return len(self._every)

    @cached_property
    def _every(self) -> list[Square]:
        ruler = self._ruler
        seen = in_sight(ruler.board, self._caster.box, int(self._most))
        if ruler.floor is None and not self._caster.base:
            return [at for at in seen if 0 < self._range(at) <= self._most]
        return [at for at in seen if at in self]

    def _range(self, at: Square) -> float:
        return self._ruler.distance(self._caster, self._ruler.on_ground(Box(*at)))
