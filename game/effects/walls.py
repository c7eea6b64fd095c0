"""The area of a wall: a straight run of squares with no diagonal gap to slip through."""

from collections.abc import Iterator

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
