"""Which part of the board shows where, and how big."""

import math
from typing import NamedTuple

from pygame import Rect, Vector2

from game.grid.squares import Box, Edge, Square

Point = tuple[float, float]
"""A place on the board, in squares from the corner of A1."""

DETAILED = 3
"""With fewer pixels a square than this, the board is drawn as a plain plan."""


class View(NamedTuple):
    frame: tuple[int, int, int, int]
    """The part of the surface that shows the board."""
    origin: tuple[int, int]
    """Where the top-left corner of A1 falls on the surface."""
    cell: float
    """Pixels a square: a whole number from `DETAILED` up, so that tiles meet without seams."""

    @classmethod
    def fitting(cls, frame: Rect, board: Box, largest: int) -> "View":
        cell = snapped(min(frame.width / board.width, frame.height / board.height, largest))
        x, y = frame.centerx - board.width * cell / 2, frame.centery - board.height * cell / 2
        return cls((frame.x, frame.y, frame.width, frame.height), (round(x), round(y)), cell)

    def point(self, x: float, y: float) -> Vector2:
        return Vector2(self.origin[0] + x * self.cell, self.origin[1] + y * self.cell)

    def centre(self, at: tuple[float, float], span: int = 1) -> Vector2:
        _, (x, y), cell = self
        return Vector2(x + (at[0] + span / 2) * cell, y + (at[1] + span / 2) * cell)

    def rect(self, box: Box) -> Rect:
        _, (across, down), cell = self
        x, y, width, height = box
        left, top = round(across + x * cell), round(down + y * cell)
        right, bottom = round(across + (x + width) * cell), round(down + (y + height) * cell)
        return Rect(left, top, right - left or 1, bottom - top or 1)

    def ends(self, edge: Edge) -> tuple[Vector2, Vector2]:
        """The two ends of the line between two squares."""
        (x, y), second = edge
        return self.point(*second), self.point(x + 1, y + 1)

    def place(self, pixel: tuple[float, float]) -> Point:
        """The point of the board, in squares, under a pixel."""
        return (pixel[0] - self.origin[0]) / self.cell, (pixel[1] - self.origin[1]) / self.cell

    def square(self, pixel: tuple[float, float]) -> Square:
        return square_at(self.place(pixel))

    def visible(self, board: Box) -> Box:
        frame = Rect(self.frame)
        corners = self.square(frame.topleft), self.square((frame.right - 1, frame.bottom - 1))
        return Box.around(*corners).clipped(board)

    def shown(self, board: Box) -> Rect:
        """The pixels that the board covers."""
        return self.rect(board).clip(self.frame)


def square_at(point: Point) -> Square:
    return math.floor(point[0]), math.floor(point[1])


def snapped(cell: float) -> float:
    return int(cell) if cell >= DETAILED else cell
