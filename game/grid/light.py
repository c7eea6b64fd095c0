"""How light falls on a board: its levels, and the pools that lamps throw between walls."""

import math
from collections.abc import Sequence
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.grid.board import Bytes
from game.grid.lengths import FOOT
from game.grid.ruler import Ruler, Space
from game.grid.sight import View, views_from
from game.grid.squares import Box

_TILE, _MOST_TILES = 32, 36


class Level(IntEnum):
    """How much light a square has."""

    MAGICAL_DARKNESS = 0
    DARK = 1
    DIM = 2
    BRIGHT = 3
    SUNLIGHT = 4


_LEVELS = tuple(Level)


class Area(NamedTuple):
    """A part of a map that has a light of its own."""

    box: Box
    level: Level


class Lamp(NamedTuple):
    """Anything that is giving light. Its radii are in squares."""

    space: Space
    bright: float
    dim: float
    """To the outer edge of its dim light."""
    sunlight: bool = False
    colour: str = ""

    @property
    def box(self) -> Box:
        """All that it could light."""
        return self.space.box.grown(math.ceil(self.dim))


@lru_cache(maxsize=4096)
def pool(ruler: Ruler, lamp: Lamp, height: int | None = None) -> Bytes:
    """The light that a lamp gives to `lamp.box`, on the ground or else at one height.

    A pool is round, and takes in the squares whose middles are within half a square of its edge.
    Whatever blocks sight on level ground casts a shadow.
    """
    board, source, box = ruler.board, lamp.space.box, lamp.box
    xs, ys = np.arange(box.x, box.right), np.arange(box.y, box.bottom)[:, None]
    across, down = (
        xs - xs.clip(source.x, source.right - 1),
        ys - ys.clip(source.y, source.bottom - 1),
    )
    feet = board.levels(box).astype(int) if height is None else height
    up = (feet - lamp.space.base) * FOOT / ruler.square
    distance = np.sqrt(across**2 + down**2 + up**2)
    light = np.zeros(distance.shape, np.uint8)
    light[distance < lamp.dim + 0.5] = Level.DIM
    if lamp.bright:
        light[distance < lamp.bright + 0.5] = Level.BRIGHT
    if lamp.sunlight:
        light[light == Level.BRIGHT] = Level.SUNLIGHT
    light[views_from(board, source, box) == View.BLOCKED] = 0
    return light


class LightMap:
    """The light on every square, worked out a tile at a time as it is asked for."""

    def __init__(
        self,
        ruler: Ruler,
        ambient: Level,
        areas: Sequence[Area],
        lamps: Sequence[Lamp],
        darkened: Sequence[frozenset[tuple[int, int]]] = (),
    ) -> None:
        self.ruler, self.ambient, self.areas, self.lamps = ruler, ambient, areas, lamps
        self._darkened = frozenset().union(*darkened)
        self._tiles: dict[tuple[int, int, int | None], Bytes] = {}

    def on(self, space: Space, *, airborne: bool = False) -> Level:
        """The best light on any square of a space."""
        height, best = space.base if airborne else None, 0
        for x, y in space.box.squares():
            best = max(best, self._tile(x // _TILE, y // _TILE, height).item(y % _TILE, x % _TILE))
        return _LEVELS[best]

    def over(self, window: Box) -> Bytes:
        """The `Level` of the ground on each square of a window, [y, x]."""
        columns = range(window.x // _TILE, (window.right - 1) // _TILE + 1)
        rows = range(window.y // _TILE, (window.bottom - 1) // _TILE + 1)
        if len(columns) * len(rows) > _MOST_TILES:
            return self._worked_out(window, None)
        whole = np.vstack([np.hstack([self._tile(x, y, None) for x in columns]) for y in rows])
        return whole[window.y % _TILE :, window.x % _TILE :][: window.height, : window.width]

    def _tile(self, x: int, y: int, height: int | None) -> Bytes:
        if (tile := self._tiles.get((x, y, height))) is None:
            box = Box(x * _TILE, y * _TILE, _TILE, _TILE)
            tile = self._tiles[x, y, height] = self._worked_out(box, height)
        return tile

    def _worked_out(self, window: Box, height: int | None) -> Bytes:
        light = self._ambient(window)
        for lamp in self.lamps:
            box = lamp.box
            if not box.apart(window):
                part = light[box.slices(window)]
                np.maximum(part, pool(self.ruler, lamp, height)[window.slices(box)], out=part)
        return light if height is not None else self._darken(light, window)

    def without_lamps(self, window: Box) -> Bytes:
        return self._darken(self._ambient(window), window)

    def _ambient(self, window: Box) -> Bytes:
        light = np.full((window.height, window.width), self.ambient, np.uint8)
        for box, level in self.areas:
            light[box.slices(window)] = level
        return light

    def _darken(self, light: Bytes, window: Box) -> Bytes:
        for x, y in filter(window.holds, self._darkened):
            light[y - window.y, x - window.x] = Level.MAGICAL_DARKNESS
        return light
