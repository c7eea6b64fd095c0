"""The areas of walls, which have no diagonal gap to slip through, and of several parts."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple, Protocol

from game.grid.areas import Area
from game.grid.ruler import Ruler, Space
from game.grid.sight import crossings
from game.grid.squares import Box, Square

_LAYERS = range(4)
"""It is 20 ft high, on the usual squares."""


def across(ruler: Ruler, source: Box, aim: Space, length: int) -> Area:
    """Centred on `aim`, along whichever of a row and a column lies more across the way there."""
    x, y = aim.box[:2]
    east, south = source.gap(aim.box)
    offsets = range(-((length - 1) // 2), length // 2 + 1)
    squares = [(x, y + step) if east >= south else (x + step, y) for step in offsets]
    return Area(ruler, aim, dict.fromkeys(squares, _LAYERS))


def between(ruler: Ruler, start: Space, end: Square) -> Area:
    return Area(ruler, start, dict.fromkeys(_joined(start.box[:2], end), _LAYERS))


def _joined(start: Square, end: Square) -> Iterator[Square]:
    x, y = start
    yield start
    for dx, dy in crossings(end[0] - x, end[1] - y):
        if dx and dy:
            yield x + dx, y
        x, y = x + dx, y + dy
        yield x, y


def over(ruler: Ruler, squares: Sequence[Square]) -> "Several":
    """Just these squares, whether or not one can be seen from another."""
    spaces = (ruler.on_ground(Box(*at)) for at in squares)
    return Several(tuple(Area(ruler, space, {space.box[:2]: _LAYERS}) for space in spaces))


def ring(disc: Area) -> Area:
    """The squares just outside a sphere's, with no diagonal gap."""
    inside = {at for at, layers in disc.layers.items() if 0 in layers}
    beside = {at for own in inside for at in Box(*own).grown(1).squares()}
    return Area(
        disc.ruler, disc.origin, dict.fromkeys(sorted(beside - inside), _LAYERS), disc.anchor
    )


def cylinder(disc: Area, tall: int) -> Area:
    """So many squares high, on the widest part of a sphere."""
    base = (at for at, layers in disc.layers.items() if 0 in layers)
    return Area(disc.ruler, disc.origin, dict.fromkeys(base, range(tall)), disc.anchor)


def encloses(wall: Collection[Square], at: Square) -> bool:
    """Whether a ring has this square inside it."""
    row = [x for x, y in wall if y == at[1]]
    return at not in wall and bool(row) and min(row) < at[0] < max(row)


class Part(Protocol):
    @property
    def squares(self) -> tuple[Square, ...]: ...

    @property
    def origin(self) -> Space:
        """What cover is judged from."""

    def catches(self, space: Space) -> bool: ...

    def shows_on(self, at: Square) -> bool:
        """Whether it is one of `squares`."""


class Several(NamedTuple):
    """Areas that count as one, so that nobody is caught twice."""

    parts: tuple[Part, ...]

    @property
    def squares(self) -> tuple[Square, ...]:
        return tuple(dict.fromkeys(at for part in self.parts for at in part.squares))

    @property
    def origin(self) -> Space:
        return self.parts[0].origin

    def catches(self, space: Space) -> bool:
        return any(part.catches(space) for part in self.parts)

    def shows_on(self, at: Square) -> bool:
        return any(part.shows_on(at) for part in self.parts)


def all_touch(parts: Sequence[Part]) -> bool:
    """Whether each overlaps or adjoins one that comes before it."""
    near: set[Square] = set()
    for part in parts:
        if near and near.isdisjoint(part.squares):
            return False
        near.update(at for own in part.squares for at in Box(*own).grown(1).squares())
    return True
