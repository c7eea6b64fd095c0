"""Drawing thin walls and doors on the lines between squares."""

from functools import partial

from pygame import Surface

from game.formats.drafts import ground
from game.grid.board import Barrier
from game.grid.squares import Box, Edge, Square
from game.render import shapes, theme
from game.render.view import View
from game.ui.editor.form import Button, Form
from game.ui.editor.tool import Stroke, Tool, stepped
from game.ui.editor.workspace import Workspace

_PENS = {"Thin wall": Barrier.WALL, "Door": Barrier.DOOR, "Erase": Barrier.NONE}
_HINTS = {
    Barrier.WALL: "Click a line for a wall, drag along it for a long one, or across for a room.",
    Barrier.DOOR: "Click a line for a door. Click it again to take it away.",
    Barrier.NONE: "Click a wall or a door, or drag across several.",
}
_INKS = {Barrier.WALL: theme.WHITE, Barrier.DOOR: theme.GOLD, Barrier.NONE: theme.RISK}


class WallTool(Tool):
    name = "Walls"
    on_lines = True

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.pen = Barrier.WALL

    @property
    def hint(self) -> str:
        return _HINTS[self.pen]

    def fill(self, form: Form) -> None:
        form.heading("Draw", "[  ]")
        pen = partial(setattr, self, "pen")
        pens = [
            Button(name, partial(pen, barrier), lit=barrier is self.pen)
            for name, barrier in _PENS.items()
        ]
        form.buttons(pens, picks=True)
        form.note("These stand on the lines between squares, and block moves and sight.")
        form.note("A new door starts closed. For a wall a square thick, paint terrain.")

    def key(self, name: str, at: Square | None) -> None:
        pens = list(_PENS.values())
        self.pen = pens[stepped(pens.index(self.pen), name, len(pens))]

    def preview(self, surface: Surface, view: View, stroke: Stroke) -> None:
        board, edges = self.reading.scenario.board, self._edges(stroke)
        ink = _INKS[self._pen_for(stroke, edges)]
        for edge in edges:
            if not all(map(board.box.holds, edge)):
                continue
            shapes.stroke(surface, *view.ends(edge), theme.NIGHT, max(5, view.cell * 0.2))
            shapes.stroke(surface, *view.ends(edge), ink, max(3, view.cell * 0.12))
        for point in stroke.points[0], stroke.points[-1]:
            size, crossing = max(8, round(view.cell * 0.26)), view.point(*map(round, point))
            shapes.stamp(surface, shapes.badge(size + 4, 0, theme.NIGHT), crossing)
            shapes.stamp(surface, shapes.badge(size, 0, ink), crossing)

    def use(self, stroke: Stroke) -> None:
        edges = self._edges(stroke)
        self.desk.apply(ground.walled(self.reading, self._pen_for(stroke, edges), edges))

    def _pen_for(self, stroke: Stroke, edges: list[Edge]) -> Barrier:
        """A second click takes away what the first put there."""
        board = self.reading.scenario.board
        clicked = len(edges) == 1 and not _is_drag(stroke) and all(map(board.box.holds, edges[0]))
        return Barrier.NONE if clicked and board.barrier(edges[0]) is self.pen else self.pen

    def _nearest(self, stroke: Stroke) -> list[Edge]:
        (x, y), (column, row) = stroke.points[-1], stroke.last
        if x % 1 == y % 1 == 0 and stroke.by_keys:
            return []
        board = self.reading.scenario.board
        near = {
            _upright(round(x), row): abs(x - round(x)),
            _level(column, round(y)): abs(y - round(y)),
        }
        for edge in near:
            # Near a corner, a door or the eraser is meant for the wall that is there.
            if (
                self.pen is not Barrier.WALL
                and all(map(board.box.holds, edge))
                and board.barrier(edge)
            ):
                near[edge] -= 0.25
        return [min(near, key=near.__getitem__)]

    def _edges(self, stroke: Stroke) -> list[Edge]:
        if not _is_drag(stroke):
            return self._nearest(stroke)
        ends = (stroke.points[0], stroke.points[-1])
        (left, right), (top, foot) = (sorted(map(round, axis)) for axis in zip(*ends, strict=True))
        if self.pen is Barrier.DOOR:
            x, y = map(round, ends[0])
            across = right - left >= foot - top
            left, right, top, foot = (left, right, y, y) if across else (x, x, top, foot)
        if self.pen is Barrier.NONE:
            board = self.reading.scenario.board
            near = Box.around((left - 1, top - 1), (right, foot))
            found = (*board.barriers(Barrier.WALL, near), *board.barriers(Barrier.DOOR, near))
            # An edge runs from its second square's corner to its first's far corner.
            return [
                (a, b)
                for a, b in found
                if left <= b[0] <= a[0] + 1 <= right and top <= b[1] <= a[1] + 1 <= foot
            ]
        sides = [_upright(x, y) for x in {left, right} for y in range(top, foot)]
        return sides + [_level(x, y) for y in {top, foot} for x in range(left, right)]


def _is_drag(stroke: Stroke) -> bool:
    pairs = list(zip(stroke.points[0], stroke.points[-1], strict=True))
    return any(round(a) != round(b) for a, b in pairs) and any(abs(a - b) > 0.4 for a, b in pairs)


def _upright(x: int, y: int) -> Edge:
    return (x - 1, y), (x, y)


def _level(x: int, y: int) -> Edge:
    return (x, y - 1), (x, y)
