"""A map's pictures, as plain data for the renderer."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.formats.images import Bitmap
from game.grid.board import Mask

Colour = tuple[float, float, float, float]
"""Red, green, blue and alpha, each from 0 to 1."""
WHITE: Colour = 1, 1, 1, 1


class Label(NamedTuple):
    """Words written on the map, in a box."""

    text: str
    box: tuple[float, float]
    pixels: float
    colour: Colour
    bold: bool
    wrap: bool
    align: tuple[float, float]
    """From 0 for left or top to 1 for right or bottom."""


class Tile(NamedTuple):
    image: Path | Bitmap | Label
    rect: tuple[int, int, int, int] | None = None
    """Its part of the image, as x, y, width and height. None is the whole."""
    flips: tuple[bool, bool, bool] = (False, False, False)
    """Horizontal, vertical and diagonal."""
    offset: tuple[int, int] = (0, 0)
    colour_key: Colour | None = None
    fills_square: bool = False
    """Whether a tile layer scales it to the grid."""
    keeps_shape: bool = False
    """Whether it is fitted inside the size that it is given, rather than stretched."""
    frames: "tuple[tuple[Tile, int], ...]" = ()
    """What is shown in its place, and for how many milliseconds."""


class Look(NamedTuple):
    """How a layer is laid over those below."""

    opacity: float = 1
    tint: Colour = WHITE
    blend: str = "normal"


@dataclass(frozen=True, eq=False)
class TileLayer:
    cells: NDArray[np.integer]
    """An index into `Art.tiles` for each tile, [y, x]. 0 is empty."""
    look: Look = Look()  # noqa: RUF009 (it cannot change)
    offset: tuple[float, float] = (0, 0)


class Sprite(NamedTuple):
    """A picture that is not on the grid: an image layer or a tile object. In pixels."""

    tile: Tile
    x: float
    y: float
    size: tuple[float, float] | None = None
    look: Look = Look()
    rotation: float = 0
    """Degrees clockwise about x, y."""
    anchor: tuple[float, float] = (0, 0)
    """The point of it that is at x, y, from (0, 0) for top left to (1, 1) for bottom right."""
    repeat: tuple[bool, bool] = (False, False)


@dataclass(frozen=True, eq=False)
class Art:
    columns: int
    rows: int
    tile_size: tuple[int, int]
    tiles: Sequence[Tile | None]
    layers: Sequence[TileLayer | Sprite]
    """Bottom first."""
    background: Colour | None = None
    order: tuple[int, int] = (1, 1)
    """The way in which columns and rows are drawn, which shows where tiles overlap."""


class Plan(NamedTuple):
    """A dungeon that came with no pictures, for the renderer to draw in our tileset."""

    floor: Mask
    pools: Mask
    stairs: Mask
    pillars: tuple[tuple[float, float], ...]
