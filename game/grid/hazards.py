"""Enemies' holds on the ground, and how they are laid over the window of a search."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache, reduce

import numpy as np
from numpy.typing import NDArray

from game.grid.board import Bytes, Mask
from game.grid.graph import NOTHING, PROVOKING, THREATENED
from game.grid.squares import WAYS, Box, Square
from game.grid.steps import Route
from game.lazy import cached_property

Lanes = NDArray[np.uint64]
"""[y, x]: a byte for each of a square's eight steps, so that numpy handles them as one number."""
_Part = tuple[slice, slice]
_SMALL = 32 * 32

UNPROVOKING = np.where(np.arange(256) & PROVOKING, -1, 0)
"""A `Memory.after` that takes marks for risks, and allows no provoking step."""


@dataclass(frozen=True, eq=False)
class Hazard:
    """One enemy's hold on the ground round it, indexed by the mover's top-left square."""

    window: Box
    threatens: Mask
    """[y, x]"""
    provokes: Mask
    """[y, x, way]: steps that let it strike. It strikes once, however many are taken."""

    def shifted(self, x: int, y: int) -> "Hazard":
        left, top, width, height = self.window
        return Hazard(Box(left + x, top + y, width, height), self.threatens, self.provokes)

    def provoked_by(self, route: Route) -> set[int]:
        """The numbers of the steps that provoke this enemy."""
        return {number for number, step in enumerate(route.steps()) if step in self.steps}

    @cached_property
    def steps(self) -> frozenset[tuple[Square, Square]]:
        """Each that provokes, as the square that it leaves and the one that it enters."""
        found = np.argwhere(self.provokes) + np.array([self.window.y, self.window.x, 0])
        return frozenset(
            ((x, y), (x + WAYS[way][0], y + WAYS[way][1])) for y, x, way in found.tolist()
        )

    def provoked_among(self, window: Box, steps: Bytes) -> bool:
        """Whether any of these steps, which are bits for `WAYS`, provokes it."""
        return any(
            np.count_nonzero(steps[theirs] & self._bits[ours])
            for _, ours, theirs in _overlaps(window, [self])
        )

    @cached_property
    def _bits(self) -> Bytes:
        return np.packbits(self.provokes, axis=2, bitorder="little")[..., 0]

    @cached_property
    def _provoking(self) -> Lanes:
        return _lanes(self.provokes)

    @cached_property
    def _marks(self) -> Lanes:
        return _lanes(self.provokes * PROVOKING + self.threatens[..., None] * THREATENED)


def marks(window: Box, hazards: Sequence[Hazard]) -> Bytes:
    """`Graph.marks`."""
    return _marks(window, tuple(hazards)) if hazards else NOTHING


@lru_cache(maxsize=4)
def _marks(window: Box, hazards: tuple[Hazard, ...]) -> Bytes:
    if window.area <= _SMALL:
        # Whole planes are joined faster than parts of them, and most enemies have not moved.
        planes = [plane for hazard in hazards if (plane := _alone(window, hazard)).size]
        return reduce(np.bitwise_or, planes) if planes else NOTHING
    return _laid_over(window, hazards)


@lru_cache(maxsize=1024)
def _alone(window: Box, hazard: Hazard) -> Bytes:
    return _laid_over(window, [hazard])


def _laid_over(window: Box, hazards: Sequence[Hazard]) -> Bytes:
    if not (overlaps := list(_overlaps(window, hazards))):
        return NOTHING
    laid = np.zeros((window.height, window.width), np.uint64)
    for number, ours, theirs in overlaps:
        part = laid[theirs]
        part |= hazards[number]._marks[ours]
    return laid.ravel().view(np.uint8)


def risks(window: Box, hazards: Sequence[Hazard], values: Sequence[int]) -> Bytes:
    """For each step, the bitwise union of the values of those that it provokes."""
    laid = np.zeros((window.height, window.width), np.uint64)
    for number, ours, theirs in _overlaps(window, hazards):
        laid[theirs] |= hazards[number]._provoking[ours] * values[number]
    return laid.ravel().view(np.uint8)


def _overlaps(window: Box, hazards: Sequence[Hazard]) -> Iterator[tuple[int, _Part, _Part]]:
    """Each hazard that overlaps the window, by number, with the overlap in it and in the window."""
    left, top, width, height = window
    for number, hazard in enumerate(hazards):
        x, y, across, down = hazard.window
        x, y = x - left, y - top
        if -across < x < width and -down < y < height:
            ours = slice(-y if y < 0 else 0, height - y), slice(-x if x < 0 else 0, width - x)
            theirs = slice(y if y > 0 else 0, y + down), slice(x if x > 0 else 0, x + across)
            yield number, ours, theirs


def _lanes(steps: NDArray[np.generic]) -> Lanes:
    return np.ascontiguousarray(steps, np.uint8).view(np.uint64)[..., 0]
