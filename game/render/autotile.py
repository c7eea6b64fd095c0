"""Dresses a bare board in our tileset, picking each tile to suit its neighbours."""

import math
from collections.abc import Iterable, Iterator
from functools import cache
from hashlib import shake_128
from itertools import product
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from game.formats.tiled.art import Art, Tile, TileLayer
from game.grid.board import Board, Bytes, Mask
from game.grid.squares import Box
from game.grid.terrain import Terrain
from game.render import tileset
from game.render.tileset import CODES, FAMILIES, NUMBERS, Cells, Fit, Layer

Coat = tuple[str, Mask]
"""A family of tiles, and the squares that it covers."""

_Cell = TypeVar("_Cell", bound=np.generic)
_AROUND = (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)
_PERIOD = 64
"""Random choices repeat after this many squares: too far to notice, and cheap on a huge board."""
_WADE = 3
"""Difficult ground that leads to water within this many squares is drawn as shallows."""
_MARGIN = _WADE + 5
"""Squares. No terrain farther off than this bears on a square's tiles."""


def dress(board: Board, *, outdoors: bool) -> Art:
    """Pictures for a board that has none. Each square looks like the terrain that it is."""
    return _art(board, lay(_coats(board.terrain, outdoors)))


class Dressing:
    """The same as `dress` gives, but chosen a block at a time: a huge map would take too long."""

    def __init__(self, board: Board, *, outdoors: bool) -> None:
        self._board, self._outdoors = board, outdoors
        self._layers = {layer: np.zeros(board.terrain.shape, np.uint16) for layer in sorted(Layer)}
        self._done: set[tuple[int, int]] = set()
        self.art = _art(board, self._layers)

    def cover(self, squares: Box) -> None:
        """Fill in this part of `art`."""
        board, (left, top) = self._board.box, (max(0, start - _MARGIN) for start in squares[:2])
        # With its margin, each block begins where the random choices do.
        xs = range(left - left % _PERIOD, max(1, squares.right - _MARGIN), _PERIOD)
        ys = range(top - top % _PERIOD, max(1, squares.bottom - _MARGIN), _PERIOD)
        for x, y in set(product(xs, ys)) - self._done:
            self._done.add((x, y))
            read = Box(x, y, _PERIOD + 2 * _MARGIN, _PERIOD + 2 * _MARGIN).clipped(board)
            first = x and x + _MARGIN, y and y + _MARGIN
            last = x + _MARGIN + _PERIOD - 1, y + _MARGIN + _PERIOD - 1
            block = Box.around(first, last).clipped(board)
            coats = _coats(self._board.ground(read), self._outdoors) if block.area else ()
            for layer, cells in lay(coats).items():
                self._layers[layer][block.slices(board)] = cells[block.slices(read)]


def _art(board: Board, layers: dict[Layer, Cells]) -> Art:
    tiles = [None, *_every_tile()]
    size = tileset.TILE_PIXELS, tileset.TILE_PIXELS
    return Art(board.width, board.height, size, tiles, [*map(TileLayer, layers.values())])


@cache
def _every_tile() -> tuple[Tile, ...]:
    numbers = range(1, tileset.ROWS * tileset.COLUMNS + 1)
    return tuple(Tile(tileset.SHEET, tileset.tile_rect(number)) for number in numbers)


def lay(coats: Iterable[Coat]) -> dict[Layer, Cells]:
    """The layers that hold these coats, bottom first. Within a layer, the later coat wins."""
    layers: dict[Layer, Cells] = {}
    for name, where in coats:
        if where.any():
            cells = layers.setdefault(FAMILIES[name].layer, np.zeros(where.shape, np.uint16))
            _coat(cells, name, where)
    return dict(sorted(layers.items()))


def neighbours(where: Mask) -> Bytes:
    """A bit for each neighbour in `where`. What touches the border carries on beyond it."""
    height, width = where.shape
    padded = np.pad(where, 1, mode="edge").view(np.uint8)
    codes = np.zeros(where.shape, np.uint8)
    for bit, (x, y) in enumerate(_AROUND):
        codes |= padded[1 + y : 1 + y + height, 1 + x : 1 + x + width] * np.uint8(1 << bit)
    return codes


def beside(where: Mask, sides: int = tileset.SIDES) -> Mask:
    """The squares that have one of `where` on any of these sides."""
    return neighbours(where) & sides > 0


def sprinkle(name: str, where: Mask, share: float) -> Coat:
    return name, where & _spread(_rolls(f"where {name}") < 256 * share, where)


def weathering(where: Mask) -> Iterator[Coat]:
    """Broad pale and mossy patches, which hide that the ground repeats."""
    for name in "bleach", "moss":
        yield name, where & _spread(_patches(name), where)


@cache
def _patches(name: str) -> Mask:
    field = _rolls(name).astype(float)
    for axis in (0, 1) * 2:
        field += np.roll(field, 1, axis) + np.roll(field, -1, axis)
    return np.asarray(field > np.quantile(field, 0.6))


def litter(where: Mask, *, outdoors: bool) -> Iterator[Coat]:
    """Small things that mean nothing, for open ground."""
    shares = {"tufts": 0.4, "flowers": 0.1, "pebbles": 0.04} if outdoors else {"cracks": 0.16}
    return (sprinkle(name, where, share) for name, share in shares.items())


def _coats(terrain: Bytes, outdoors: bool) -> Iterator[Coat]:
    def only(*kinds: Terrain) -> Mask:
        found: Mask = np.logical_or.reduce([terrain == kind.value for kind in kinds])
        return found

    everywhere = np.ones(terrain.shape, bool)
    yield "grass" if outdoors else "dungeon", everywhere
    yield from weathering(everywhere)
    yield from litter(only(Terrain.OPEN), outdoors=outdoors)

    road, deep, rough = only(Terrain.ROAD), only(Terrain.WATER), only(Terrain.DIFFICULT)
    wet, gap = deep.copy(), only(Terrain.GAP)
    for _ in range(_WADE):
        wet |= rough & beside(wet)
    below = wet | gap
    across = road & beside(below, tileset.N) & beside(below, tileset.S)
    down = road & beside(below, tileset.E) & beside(below, tileset.W) & ~across
    bridge = across | down
    yield "road", road
    yield "shallows" if outdoors else "pool", wet | bridge & beside(wet)
    yield "deep", deep | bridge & beside(deep)
    yield "chasm", gap | bridge & beside(gap)
    yield "bridge_across", across
    yield "bridge_down", down
    yield "rubble", rough & ~wet

    cliff, ladder = only(Terrain.CLIMB), only(Terrain.LADDER)
    yield "cliff", cliff | ladder & beside(cliff)
    yield "ladder", ladder
    woods, obstacle, wall = only(Terrain.WOODS), only(Terrain.OBSTACLE), only(Terrain.WALL)
    yield "undergrowth", woods
    yield "tree", woods
    yield "boulder" if outdoors else "pillar", obstacle
    if not outdoors:
        yield "crate", obstacle & beside(obstacle | wall)
    yield "shadow", ~wall
    yield "wall" if outdoors else "rock", wall


def _coat(cells: Cells, name: str, where: Mask) -> None:
    fit = FAMILIES[name].fit
    if fit is Fit.PATTERN:
        np.copyto(cells, _spread(NUMBERS[name], where), where=where)
        return
    codes = neighbours(where)
    if fit is Fit.CORNERS:
        # Each square of the mask stands for its own north-west corner.
        east, south = (codes & tileset.E) >> 1, (codes & tileset.S) << 1
        codes = (east | codes & tileset.SE | south | where * np.uint8(tileset.NW)).astype(np.uint8)
        where = codes > 0
    elif name == "shadow":
        # Away from walls the tile is blank, and drawing it would only cost time.
        where = where & (codes != tileset.SURROUNDED)
    cells[where] = _choices(name)[codes[where], _spread(_rolls(name), where)[where]]


@cache
def _choices(name: str) -> Cells:
    """The tile for each [neighbours, roll]."""
    fit, numbers = FAMILIES[name].fit, NUMBERS[name].ravel()
    if fit is Fit.ANY:
        return np.tile(np.resize(numbers, 256), (256, 1))
    codes = np.arange(256)
    if fit is Fit.BLOB:
        codes = np.array([tileset.blob_code(code) for code in range(256)])
    else:
        codes &= max(CODES[fit])
    kinds, kind_of = np.unique(codes, return_inverse=True)
    rows = np.array([np.resize(numbers[np.equal(CODES[fit], kind)], 256) for kind in kinds])
    return np.asarray(rows[kind_of])


def _rolls(purpose: str) -> Bytes:
    """Random bytes from a hash, so that no version of numpy changes how a map looks."""
    digest = shake_128(purpose.encode()).digest(_PERIOD * _PERIOD)
    return np.frombuffer(digest, np.uint8).reshape(_PERIOD, _PERIOD)


def _spread(block: NDArray[_Cell], over: Mask) -> NDArray[_Cell]:
    height, width = over.shape
    times = math.ceil(height / block.shape[0]), math.ceil(width / block.shape[1])
    return np.tile(block, times)[:height, :width]
