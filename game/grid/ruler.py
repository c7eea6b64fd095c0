"""Range, reach and sight between creatures, with height as a third axis."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.grid import relief, sight
from game.grid.board import Board, Levels
from game.grid.geometry import Geometry
from game.grid.lengths import FOOT
from game.grid.sight import View
from game.grid.squares import Box, Square

_EYES = 5
"""Feet above its base, for each square that a creature is wide."""


class Space(NamedTuple):
    """The room that a creature takes up. It is as tall as it is wide."""

    box: Box
    base: int = 0
    """The height of its feet, measured like the board's levels."""

    @property
    def eyes(self) -> int:
        return self.base + _EYES * self.box.width


@dataclass(frozen=True, eq=False)
class Ruler:
    board: Board
    geometry: Geometry
    square: int
    """The side of a square, in millimetres."""
    floor: Levels | None
    """The height at which a creature stands on each square, where the map has heights."""

    def on_ground(self, box: Box) -> Space:
        """The space of whoever stands there, on the highest of the squares."""
        if self.floor is None:
            return Space(box)
        if box.area == 1 and self.board.box.holds(box[:2]):
            return Space(box, self.floor.item(box.y, box.x))
        under = self.floor[box.slices(self.board.box)]
        return Space(box, int(under.max()) if under.size else 0)

    def at_height(self, box: Box, elevation: int | None) -> Space:
        """The space of one that keeps to `elevation` wherever the ground is lower."""
        ground = self.on_ground(box)
        return ground if elevation is None or elevation < ground.base else Space(box, elevation)

    def layers(self, feet: int) -> int:
        """A height in whole squares. Half a square or less is none, and otherwise a part is one."""
        if feet * FOOT * 2 <= self.square:
            return 0
        return -(-feet * FOOT // self.square)

    def rise(self, a: Space, b: Space) -> int:
        """Squares up or down between the nearest parts of two spaces."""
        if a.base == b.base:
            return 0
        low, high = (a, b) if a.base < b.base else (b, a)
        return max(0, self.layers(high.base - low.base) - (low.box.width - 1))

    def apart(self, a: Space, b: Space) -> int:
        """The distance with a diagonal counting one, as reach is measured."""
        across = a.box.apart(b.box)
        return across if a.base == b.base else max(across, self.rise(a, b))

    def distance(self, a: Space, b: Space) -> float:
        """Range in squares, by the diagonal rule."""
        across = self.geometry.distance(a.box, b.box)
        return across if a.base == b.base else self.geometry.slant(across, self.rise(a, b))

    def view(self, viewer: Space, target: Space) -> View:
        """The best view that any square of one has of any square of the other."""
        if self.floor is None and not viewer.base and not target.base:
            return sight.view(self.board, viewer.box, target.box)
        return _view(self.board, viewer, target)

    def in_sight(self, viewer: Space, radius: int) -> Mapping[Square, View]:
        """The view of someone standing on each square within `radius`, unless it is hidden."""
        if self.floor is None and not viewer.base:
            return sight.in_sight(self.board, viewer.box, radius)
        return _in_sight(self, viewer, radius)

    def in_range(self, viewer: Space, most: float) -> list[Square]:
        """The squares on which a target would be in sight, and no farther than `most`."""
        seen = self.in_sight(viewer, int(most))
        return [at for at in seen if self.distance(viewer, self.on_ground(Box(*at))) <= most]

    def can_strike(self, striker: Space, reach: int, target: Space) -> bool:
        return striker.box.apart(target.box) <= reach and _can_strike(self, striker, reach, target)

    def within_reach(
        self, striker: Space, reach: int, span: int = 1, elevation: int | None = None
    ) -> frozenset[Square]:
        """The squares on which a blow could land on a creature `span` squares tall.

        That creature is on the ground, or else flying at `elevation`.
        """
        if self.floor is None and not striker.base and elevation is None:
            return sight.within_reach(self.board, striker.box, reach, self.geometry.corners)
        return _within_reach(self, striker, reach, span, elevation)


@lru_cache(maxsize=8192)
def _can_strike(ruler: Ruler, striker: Space, reach: int, target: Space) -> bool:
    struck = sight.within_reach(ruler.board.flat, striker.box, reach, ruler.geometry.corners)
    if ruler.rise(striker, target) > reach or struck.isdisjoint(target.box.squares()):
        return False
    return ruler.floor is None or ruler.view(striker, target) != View.BLOCKED


@lru_cache(maxsize=32_768)
def _view(board: Board, viewer: Space, target: Space) -> View:
    walls = sight.walls_alone(board)

    def line(start: Square, end: Square) -> View:
        if (past := sight.view(walls, Box(*start), Box(*end))) == View.BLOCKED:
            return past
        return max(past, relief.view_over(board, start, viewer.eyes, end, target.eyes))

    return min(line(start, end) for start in viewer.box.squares() for end in target.box.squares())


@lru_cache(maxsize=256)
def _in_sight(ruler: Ruler, viewer: Space, radius: int) -> Mapping[Square, View]:
    board = ruler.board
    window = viewer.box.grown(radius).clipped(board.box)
    eyes = np.full((window.height, window.width), _EYES, np.int64)
    if ruler.floor is not None:
        eyes += ruler.floor[window.slices(board.box)]
    best: dict[Square, View] = {}
    for start in viewer.box.clipped(window).squares():
        views = relief.views_over(board, window, start, viewer.eyes, eyes).tolist()
        lines = sight.in_sight(sight.walls_alone(board), Box(*start), radius + viewer.box.width - 1)
        for at, past in lines.items():
            seen = views[at[1] - window.y][at[0] - window.x] if window.holds(at) else View.BLOCKED
            if max(seen, past) < best.get(at, View.BLOCKED):
                best[at] = max(View(seen), past)
    return best


@lru_cache(maxsize=8192)
def _within_reach(
    ruler: Ruler, striker: Space, reach: int, span: int, elevation: int | None
) -> frozenset[Square]:
    def reached(at: Square) -> bool:
        target = ruler.at_height(Box(*at), elevation)
        whole = target._replace(box=Box(*at, span, span))
        return ruler.rise(striker, whole) <= reach and ruler.view(striker, target) != View.BLOCKED

    near = sight.within_reach(ruler.board.flat, striker.box, reach, ruler.geometry.corners)
    return frozenset(filter(reached, near))
