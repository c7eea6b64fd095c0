"""The board: terrain in the squares, and walls and doors on the edges between them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from enum import IntEnum
from functools import cached_property
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from game import limits
from game.errors import BadInput, quoted, within
from game.grid.squares import Box, Edge, Square, edge, edge_name, square, square_name
from game.grid.terrain import LETTERS, Terrain

Bytes = NDArray[np.uint8]
Mask = NDArray[np.bool_]
Levels = NDArray[np.int16]
_Cell = TypeVar("_Cell", bound=np.generic)

_KINDS = tuple(Terrain)

LEDGE_FEET = 5
"""The greatest difference in height that can be stepped over."""


class Barrier(IntEnum):
    NONE = 0
    WALL = 1
    DOOR = 2
    SECRET_DOOR = 3
    PORTCULLIS = 4
    WINDOW = 5

    @property
    def word(self) -> str:
        return self.name.lower().replace("_", " ")


DOORS = (Barrier.DOOR, Barrier.SECRET_DOOR, Barrier.PORTCULLIS)
"""The barriers that can be open."""
BARS = (Barrier.PORTCULLIS, Barrier.WINDOW)
"""The barriers that stop a step, but neither sight nor light."""
BARRIER_KEYS = {
    Barrier.WALL: "walls",
    Barrier.DOOR: "doors",
    Barrier.SECRET_DOOR: "secret_doors",
    Barrier.PORTCULLIS: "portcullises",
    Barrier.WINDOW: "windows",
}
"""The key that lists each kind in a file. An edge that is in two lists is of the later kind."""
_IS_BARS = np.array([kind in BARS for kind in Barrier])
_IS_OPAQUE = np.array([kind not in (Barrier.NONE, *BARS) for kind in Barrier])


@dataclass(frozen=True, eq=False, repr=False)
class Board:
    """A map as the rules read it. It never changes: painting it gives a new board."""

    terrain: Bytes
    """A `Terrain` for each square, indexed [y, x]."""
    edges: Bytes
    """A `Barrier` for each square's east side, [0, y, x], and its south side, [1, y, x]."""
    level: Levels | None = None
    """Height in feet, where the map gives any."""
    open_doors: frozenset[Edge] = frozenset()
    scalable: tuple[Terrain, ...] = (Terrain.CLIMB, Terrain.LADDER)
    """The terrain from and to which a step may cross any change of height."""

    @classmethod
    def blank(cls, width: int, height: int) -> "Board":
        check_size(width, height)
        return cls(np.zeros((height, width), np.uint8), np.zeros((2, height, width), np.uint8))

    @classmethod
    def from_text(
        cls, text: str, *, walls: Iterable[str] = (), doors: Iterable[str] = ()
    ) -> "Board":
        """Read one letter a square. `walls` and `doors` name edges, such as `D1|E1`."""
        rows = [_letters(row) for row in text.splitlines() if row.strip()]
        if not rows:
            raise BadInput("the grid is empty. Draw rows of squares, such as '..#..'.")
        board = cls.blank(len(rows[0]), len(rows))
        for y, row in enumerate(rows):
            board.terrain[y] = _read_row(row, y, board.width)
        return board.with_edges(walls=walls, doors=doors)

    def to_text(self) -> str:
        letters = np.frombuffer(LETTERS.encode(), np.uint8)[self.terrain]
        return "\n".join(row.tobytes().decode() for row in letters)

    def __repr__(self) -> str:
        return f"<Board {self.width}x{self.height}>"

    @property
    def width(self) -> int:
        return int(self.terrain.shape[1])

    @property
    def height(self) -> int:
        return int(self.terrain.shape[0])

    @cached_property
    def box(self) -> Box:
        return Box(0, 0, self.width, self.height)

    @cached_property
    def flat(self) -> "Board":
        """The same board without its heights."""
        return self if self.level is None else replace(self, level=None)

    def square(self, where: str | Square) -> Square:
        """The square that `where` names, which must be on this board."""
        at = square(where)
        if not self.box.holds(at):
            last = square_name((self.width - 1, self.height - 1))
            raise BadInput(f"{square_name(at)} is off the map. Pick a square from A1 to {last}.")
        return at

    def area(self, name: str) -> Box:
        """The square or rectangle, such as `B2:D5`, that `name` gives on this board."""
        return Box.around(*map(self.square, name.split(":", 1)))

    def terrain_along(self, squares: Iterable[Square]) -> set[Terrain]:
        """The kinds that these squares have."""
        kind_at = self.terrain.item
        return {_KINDS[kind_at(y, x)] for x, y in squares}

    def terrain_at(self, at: Square) -> Terrain:
        return _KINDS[self.terrain.item(at[1], at[0])]

    def level_at(self, at: Square) -> int:
        return 0 if self.level is None else int(self.level[at[1], at[0]])

    def barrier(self, between: Edge) -> Barrier:
        return Barrier(self.edges[_index(between)])

    def barriers(self, kind: Barrier, inside: Box | None = None) -> Iterator[Edge]:
        box = (inside or self.box).clipped(self.box)
        # On a large map, `argwhere` and a comparison with the enum itself are each far slower.
        for place in np.flatnonzero(self.edges[:, *box.slices(self.box)] == kind.value).tolist():
            south, y, x = place // box.area, place % box.area // box.width, place % box.width
            x, y = x + box.x, y + box.y
            yield (x, y), (x + 1 - south, y + south)

    def doors(self, inside: Box | None = None) -> list[Edge]:
        """Of every kind, secret or not."""
        return [door for kind in DOORS for door in self.barriers(kind, inside)]

    @cached_property
    def has_bars(self) -> bool:
        return any((self.edges == kind.value).any() for kind in BARS)

    def with_edges(self, *, walls: Iterable[str] = (), doors: Iterable[str] = ()) -> "Board":
        with within("walls"):
            board = self.with_barriers(Barrier.WALL, walls)
        with within("doors"):
            return board.with_barriers(Barrier.DOOR, doors)

    def with_barriers(self, kind: Barrier, names: Iterable[str]) -> "Board":
        if not (names := list(names)):
            return self
        edges = self.edges.copy()
        for between in map(edge, names):
            with within(edge_name(between)):
                self.square(between[1])
            edges[_index(between)] = kind
        return replace(self, edges=edges)

    def with_terrain(self, kind: Terrain, areas: Iterable[Box]) -> "Board":
        terrain = self.terrain.copy()
        for area in areas:
            terrain[area.slices(self.box)] = kind
        return replace(self, terrain=terrain)

    def with_level(self, feet: int, areas: Iterable[Box]) -> "Board":
        level = np.zeros(self.terrain.shape, np.int16) if self.level is None else self.level.copy()
        for area in areas:
            level[area.slices(self.box)] = feet
        return replace(self, level=level)

    def with_open(self, doors: Iterable[Edge]) -> "Board":
        return replace(self, open_doors=frozenset(doors))

    def subdivided(self, parts: int) -> "Board":
        """The same ground, with each square cut into `parts` by `parts`."""
        finer = Board.blank(self.width * parts, self.height * parts)
        finer.edges[0, :, parts - 1 :: parts] = self.edges[0].repeat(parts, 0)
        finer.edges[1, parts - 1 :: parts, :] = self.edges[1].repeat(parts, 1)
        level = None if self.level is None else self.level.repeat(parts, 0).repeat(parts, 1)
        return Board(self.terrain.repeat(parts, 0).repeat(parts, 1), finer.edges, level)

    def ground(self, box: Box) -> Bytes:
        """The terrain under `box`. Beyond the board it is wall."""
        return self._crop(self.terrain, box, Terrain.WALL)

    def levels(self, box: Box) -> Levels:
        """The heights under `box`."""
        if self.level is None:
            return np.zeros((box.height, box.width), np.int16)
        return self._crop(self.level, box, 0)

    def screened(self, box: Box) -> Mask:
        """The edges in `box` that block sight, laid out like `edges`."""
        return self._closed(_IS_OPAQUE[self._crop(self.edges, box, Barrier.NONE)], box)

    def barred(self, box: Box) -> Mask:
        """The edges in `box` that have a window or a lowered portcullis."""
        return self._closed(_IS_BARS[self._crop(self.edges, box, Barrier.NONE)], box)

    def walled(self, box: Box) -> Mask:
        """The edges in `box` that have any barrier that is not open."""
        return self._closed(self._crop(self.edges, box, Barrier.NONE).astype(bool), box)

    def _closed(self, shut: Mask, box: Box) -> Mask:
        for door in self.open_doors:
            if box.holds(door[0]):
                south, y, x = _index(door)
                shut[south, y - box.y, x - box.x] = False
        return shut

    def shut(self, box: Box) -> Mask:
        """The edges in `box` that block a step: barriers and cliffs."""
        shut = self.walled(box)
        if self.level is not None:
            level = self.levels(box).astype(int)
            sheer = ~np.isin(self.ground(box), self.scalable)
            rise_east, rise_south = abs(np.diff(level, axis=1)), abs(np.diff(level, axis=0))
            shut[0, :, :-1] |= (rise_east > LEDGE_FEET) & sheer[:, :-1] & sheer[:, 1:]
            shut[1, :-1] |= (rise_south > LEDGE_FEET) & sheer[:-1] & sheer[1:]
        return shut

    def _crop(self, array: NDArray[_Cell], box: Box, beyond: int) -> NDArray[_Cell]:
        part = np.full((*array.shape[:-2], box.height, box.width), beyond, array.dtype)
        part[..., *self.box.slices(box)] = array[..., *box.slices(self.box)]
        return part


def check_size(width: int, height: int) -> None:
    if not 0 < min(width, height) <= max(width, height) <= limits.SQUARES_A_SIDE:
        raise BadInput(
            f"the map is {width} by {height} squares. "
            f"Make each side from 1 to {limits.SQUARES_A_SIDE:,} squares long."
        )


def _index(between: Edge) -> tuple[int, int, int]:
    (x, y), (_, other_y) = between
    return other_y - y, y, x


_NOT_TERRAIN = 255
_CODES = np.full(256, _NOT_TERRAIN, np.uint8)
for _code, _letter in enumerate(LETTERS):
    _CODES[[ord(_letter.lower()), ord(_letter.upper())]] = _code


def _letters(row: str) -> str:
    """A row's squares, which may be spaced out. A word processor turns three dots into one sign."""
    row = row.strip().replace("…", "...")
    return row[::2] if row[1::2].isspace() else row


def _read_row(row: str, y: int, width: int) -> Bytes:
    codes = _CODES[np.frombuffer(row.encode("ascii", "replace"), np.uint8)]
    if (strange := np.flatnonzero(codes == _NOT_TERRAIN)).size:
        x = int(strange[0])
        legend = ", ".join(f"{kind.letter} {kind.word}" for kind in Terrain)
        raise BadInput(f"{quoted(row[x])} at {square_name((x, y))} is no terrain. Use {legend}.")
    if len(row) != width:
        raise BadInput(
            f"row {y + 1} has {len(row)} squares and row 1 has {width}. Make the rows equal."
        )
    return codes
