"""Squares, the edges between them, and rectangles of them."""

import math
import re
from collections.abc import Iterator
from functools import lru_cache
from operator import index
from typing import NamedTuple

from game.errors import BadInput, choose, quoted

Square = tuple[int, int]
Edge = tuple[Square, Square]
"""Two squares that share a side, the upper or left one first."""

WAYS: tuple[Square, ...] = ((1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1))
"""The eight steps. The straight ones come first, so they win ties."""

COMPASS: tuple[Square, ...] = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))
"""The eight facings, clockwise from north."""

_NAME = re.compile(r"([A-Za-z]{1,4})([0-9]{1,6})")


def square(where: str | Square) -> Square:
    """
    >>> square("A1"), square("aa12"), square((2, 3))
    ((0, 0), (26, 11), (2, 3))
    """
    if not isinstance(where, str):
        try:
            x, y = where
            return index(x), index(y)
        except (TypeError, ValueError):
            raise BadInput(f"{quoted(where)} is not a square. Give a name or (x, y).") from None
    return _named(where)


@lru_cache(maxsize=4096)
def _named(where: str) -> Square:
    name = _NAME.fullmatch(where.strip())
    if not name or int(name[2]) == 0:
        raise BadInput(f"{quoted(where)} is not a square. Write a column and a row, such as C3.")
    column = 0
    for letter in name[1].upper():
        column = column * 26 + ord(letter) - ord("A") + 1
    return column - 1, int(name[2]) - 1


def column_name(x: int) -> str:
    before, letter = divmod(x, 26)
    return (column_name(before - 1) if before > 0 else "") + chr(ord("A") + letter)


@lru_cache(maxsize=4096)
def square_name(at: Square) -> str:
    x, y = at
    return f"{column_name(x)}{y + 1}" if x >= 0 and y >= 0 else str(at)


def edge_between(a: Square, b: Square) -> Edge:
    if abs(a[0] - b[0]) + abs(a[1] - b[1]) != 1:
        raise BadInput(
            f"{square_name(a)} and {square_name(b)} do not share a side. "
            "Name two squares that do, such as D1|E1."
        )
    return min(a, b), max(a, b)


def edge(name: str) -> Edge:
    """
    >>> edge("E1|D1")
    ((3, 0), (4, 0))
    """
    if name.count("|") != 1:
        raise BadInput(f"{quoted(name)} is not an edge. Name the squares either side: D1|E1.")
    a, b = name.split("|")
    return edge_between(square(a), square(b))


def edge_name(between: Edge) -> str:
    return "|".join(map(square_name, between))


class Box(NamedTuple):
    """A rectangle of squares: a footprint, an area, or the part of a board being searched."""

    x: int
    y: int
    width: int = 1
    height: int = 1

    @classmethod
    def around(cls, *squares: Square) -> "Box":
        xs, ys = zip(*squares, strict=True)
        left, top = min(xs), min(ys)
        return cls(left, top, max(xs) - left + 1, max(ys) - top + 1)

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height

    @property
    def area(self) -> int:
        return self.width * self.height

    def squares(self) -> Iterator[Square]:
        left, top, width, height = self
        if width == height == 1:
            return iter(((left, top),))
        return ((x, y) for y in range(top, top + height) for x in range(left, left + width))

    def holds(self, at: Square) -> bool:
        x, y, width, height = self
        return 0 <= at[0] - x < width and 0 <= at[1] - y < height

    def grown(self, by: int) -> "Box":
        return Box(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)

    def joined(self, other: "Box") -> "Box":
        """The least box that holds both."""
        (x, y, width, height), (to_x, to_y, to_width, to_height) = self, other
        left, top = min(x, to_x), min(y, to_y)
        right, bottom = max(x + width, to_x + to_width), max(y + height, to_y + to_height)
        return Box(left, top, right - left, bottom - top)

    def touched_by(self, span: int) -> "Box":
        """Where a unit `span` squares across can stand (its top-left square) and overlap this."""
        more = span - 1
        x, y, width, height = self
        return Box(x - more, y - more, width + more, height + more) if more else self

    def clipped(self, to: "Box") -> "Box":
        (x, y, width, height), (left, top, across, down) = self, to
        if left <= x <= x + width <= left + across and top <= y <= y + height <= top + down:
            return self
        right, bottom = min(x + width, left + across), min(y + height, top + down)
        x, y = max(x, left), max(y, top)
        return Box(x, y, max(0, right - x), max(0, bottom - y))

    def slices(self, inside: "Box") -> tuple[slice, slice]:
        """The index of this box's part of an array that covers `inside`."""
        part = self.clipped(inside)
        x, y = part.x - inside.x, part.y - inside.y
        return slice(y, y + part.height), slice(x, x + part.width)

    def side_of(self, other: "Box") -> Square:
        """Which side or corner of the other it lies on, as one step that way."""
        x = 1 if self.x >= other.right else -1 if self.right <= other.x else 0
        y = 1 if self.y >= other.bottom else -1 if self.bottom <= other.y else 0
        return x, y

    def gap(self, other: "Box") -> tuple[int, int]:
        """Columns and rows between the nearest squares of two boxes."""
        (x, y, width, height), (to_x, to_y, to_width, to_height) = self, other
        across = to_x - x - width + 1 if to_x > x else x - to_x - to_width + 1
        down = to_y - y - height + 1 if to_y > y else y - to_y - to_height + 1
        return across if across > 0 else 0, down if down > 0 else 0

    def apart(self, other: "Box") -> int:
        """The distance with a diagonal counting one: 1 for neighbours, 0 for an overlap."""
        # Games call this more than anything else, and `max(self.gap(other))` takes thrice as long.
        x, y, width, height = self
        to_x, to_y, to_width, to_height = other
        across = to_x - x - width if to_x > x else x - to_x - to_width
        down = to_y - y - height if to_y > y else y - to_y - to_height
        between = across if across > down else down
        return between + 1 if between >= 0 else 0


def bearing(start: Box, end: Box) -> int:
    """The facing, an index into `COMPASS`, that points most nearly from one box at another."""
    east = end.x + end.right - start.x - start.right
    south = end.y + end.bottom - start.y - start.bottom
    return round(math.atan2(east, -south) / (math.pi / 4)) % 8


def angle(facing: int, other: int) -> int:
    """Between two facings, in eighths of a circle."""
    return min((facing - other) % 8, (other - facing) % 8)


def facing_named(word: str) -> int:
    """
    >>> facing_named("North-east"), facing_named("w")
    (1, 6)
    """
    names = "north", "northeast", "east", "southeast", "south", "southwest", "west", "northwest"
    short = "n", "ne", "e", "se", "s", "sw", "w", "nw"
    return (*names, *short).index(
        choose("facing", re.sub(r"[\s_-]", "", word), (*names, *short))
    ) % 8


@lru_cache(maxsize=8192)
def footprint(at: Square, span: int) -> Box:
    return Box(at[0], at[1], span, span)


@lru_cache(maxsize=2048)
def squares_within(body: Box, reach: int, span: int = 1) -> frozenset[Square]:
    """Those from which a unit `span` squares across would be no farther from this footprint."""
    return frozenset(body.grown(reach).touched_by(span).squares())


@lru_cache(maxsize=8192)
def overlapping(body: Box, span: int) -> frozenset[Square]:
    """The squares from which a unit `span` squares across would overlap this footprint."""
    return frozenset(body.touched_by(span).squares())


def area(name: str) -> Box:
    return Box.around(*map(square, name.split(":", 1)))


def area_name(box: Box) -> str:
    """
    >>> area_name(area("C4:A2")), area_name(Box(1, 0))
    ('A2:C4', 'B1')
    """
    first, last = square_name((box.x, box.y)), square_name((box.right - 1, box.bottom - 1))
    return first if first == last else f"{first}:{last}"
