"""Arrays that are finer than the grid. Like pygame's, they are indexed [x, y]."""

from functools import lru_cache
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from game.grid.board import Bytes, Mask

Plane = NDArray[np.float32]
Values = TypeVar("Values", Mask, Bytes, Plane)

FINE = 8
"""Samples along the side of a square."""


def spread(values: Values) -> Values:
    """The greatest of each value and the eight round it."""
    wide = values.copy()
    np.maximum(wide[1:], values[:-1], out=wide[1:])
    np.maximum(wide[:-1], values[1:], out=wide[:-1])
    whole = wide.copy()
    np.maximum(whole[:, 1:], wide[:, :-1], out=whole[:, 1:])
    np.maximum(whole[:, :-1], wide[:, 1:], out=whole[:, :-1])
    return whole


def sharp(squares: Mask | Plane) -> Plane:
    """A value a square as samples."""
    return squares.astype(np.float32).repeat(FINE, 0).repeat(FINE, 1)


def smooth(squares: Mask | Plane) -> Plane:
    """Likewise, sloping from the middle of each square to the middle of the next."""
    width, height = squares.shape
    return _slopes(width) @ squares.astype(np.float32) @ _slopes(height).T


@lru_cache(maxsize=64)
def _slopes(squares: int) -> Plane:
    places = ((np.arange(squares * FINE) + 0.5) / FINE - 0.5).clip(0, squares - 1)
    return np.asarray((1 - abs(places[:, None] - np.arange(squares))).clip(0), np.float32)


def blurred(plane: Plane) -> Plane:
    """Each sample mixed with its neighbours. Those on the border are left."""
    wide = plane.copy()
    wide[1:-1] = (plane[:-2] + plane[1:-1] + plane[2:]) / 3
    wide[:, 1:-1] = (wide[:, :-2] + wide[:, 1:-1] + wide[:, 2:]) / 3
    return wide
