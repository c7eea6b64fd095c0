"""A map's pictures, as plain data for the renderer."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray


class Tile(NamedTuple):
    image: Path
    rect: tuple[int, int, int, int] | None = None
    """Its part of the image, as x, y, width and height. None is the whole."""
    flips: tuple[bool, bool, bool] = (False, False, False)
    """Horizontal, vertical and diagonal."""
    offset: tuple[int, int] = (0, 0)
    colour_key: str | None = None


@dataclass(frozen=True, eq=False)
class TileLayer:
    cells: NDArray[np.integer]
    """An index into `Art.tiles` for each tile, [y, x]. 0 is empty."""
    opacity: float = 1
    offset: tuple[float, float] = (0, 0)


class Sprite(NamedTuple):
    """A picture that is not on the grid: an image layer or a tile object. In pixels."""

    tile: Tile
    x: float
    y: float
    size: tuple[float, float] | None = None
    opacity: float = 1
    rotation: float = 0
    """Degrees clockwise about its bottom-left corner."""


@dataclass(frozen=True, eq=False)
class Art:
    columns: int
    rows: int
    tile_size: tuple[int, int]
    tiles: Sequence[Tile | None]
    layers: Sequence[TileLayer | Sprite]
    """Bottom first."""
    background: str | None = None
