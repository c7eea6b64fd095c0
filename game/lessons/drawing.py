"""What a teacher draws on a step's board: arrows, and marked squares."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from game.errors import BadInput, quoted, within
from game.grid.board import Board
from game.grid.squares import Square, square_name

Arrow = tuple[Square, Square]


class Drawing(NamedTuple):
    arrows: tuple[Arrow, ...] = ()
    marks: tuple[Square, ...] = ()

    @classmethod
    def read(cls, board: Board, arrows: Iterable[str], marks: Iterable[str]) -> "Drawing":
        with within("arrows"):
            drawn = tuple(_arrow(board, text) for text in arrows)
        with within("marks"):
            return cls(drawn, tuple(map(board.square, marks)))

    @property
    def squares(self) -> list[Square]:
        return [*self.marks, *(end for arrow in self.arrows for end in arrow)]

    def as_table(self) -> dict[str, list[str]]:
        arrows = [f"{square_name(start)} to {square_name(end)}" for start, end in self.arrows]
        table = {"arrows": arrows, "marks": list(map(square_name, self.marks))}
        return {key: texts for key, texts in table.items() if texts}

    def toggled(self, start: Square, end: Square) -> "Drawing":
        """With that arrow, or a mark if it goes nowhere; or without, if it was there already."""
        if start == end:
            marks = tuple(at for at in self.marks if at != start)
            return self._replace(marks=marks if start in self.marks else (*marks, start))
        arrows = tuple(arrow for arrow in self.arrows if arrow != (start, end))
        return self._replace(arrows=arrows if arrows != self.arrows else (*arrows, (start, end)))

    def without(self, at: Square) -> "Drawing":
        """Less the mark on this square, and the arrows that pass over it."""
        arrows = tuple(arrow for arrow in self.arrows if not _passes(arrow, at))
        return Drawing(arrows, tuple(mark for mark in self.marks if mark != at))


def _arrow(board: Board, text: str) -> Arrow:
    ends = re.fullmatch(r"\s*(\S+)\s+to\s+(\S+)\s*", text, re.IGNORECASE)
    if not ends or board.square(ends[1]) == board.square(ends[2]):
        raise BadInput(f'{quoted(text)} is not an arrow. Name two squares, as in "A1 to C3".')
    return board.square(ends[1]), board.square(ends[2])


def _passes(arrow: Arrow, at: Square) -> bool:
    start, end, point = (complex(*square) for square in (*arrow, at))
    along = max(0, min(1, ((point - start) / (end - start)).real))
    return abs(start + (end - start) * along - point) < 0.6
