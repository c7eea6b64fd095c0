"""Lays a drawing's walls on a board, so that they hold and the ways between them stay open.

A wall shuts the step between two squares if it passes between their centres. That lets nobody
through a wall, but it can seal a doorway or a passage, which `passages` then reopens.
"""

from collections.abc import Sequence
from typing import NamedTuple

from game.formats.walls import lines
from game.formats.walls.floor import WIDE, Floor, cells_a_side
from game.formats.walls.layout import Layout
from game.formats.walls.lines import Door, Line
from game.formats.walls.passages import Passages
from game.grid.board import Barrier, Board
from game.grid.squares import Edge


class Drawing(NamedTuple):
    walls: Sequence[Line] = ()
    doors: Sequence[Door] = ()
    solids: Sequence[Line] = ()
    """The closed outlines of things whose squares the board already has as solid."""
    furniture: Sequence[Line] = ()
    """The closed outlines of small solid things, which may not block a way through."""
    narrowest: float = WIDE
    """The width of the narrowest gap that is meant as a way through."""


class Fitted(NamedTuple):
    board: Board
    lost_doors: list[Door]
    lost_furniture: int
    ways_reopened: int
    ways_lost: int
    hung: dict[Edge, Door]
    """The door on each edge that has one."""


def fit(drawing: Drawing, board: Board) -> Fitted:
    layout, size = Layout(board), (board.width, board.height)
    walls, doors = list(drawing.walls), drawing.doors
    drawn = [*walls, *drawing.solids, *(door.line for door in doors)]
    is_freehand = not all(map(lines.on_grid, drawn))
    if is_freehand:
        walls += lines.across_cracks(drawn, *size)
    for outline in drawing.solids:
        layout.draw_solid(outline)
    # A door's line is a wall too, but for the edges that the door is hung on.
    layout.draw_walls([*walls, *(door.line for door in doors)])
    if is_freehand and (fine := cells_a_side(*size)):
        floor = Floor(size, fine, [*walls, *drawing.solids], doors, drawing.narrowest)
        passages = Passages(layout, floor, doors)
        lost_doors = [door for door in doors if not passages.hang(door)]
        reopened, lost = passages.reopen()
    else:
        lost_doors = [door for door in doors if not _hang_where_drawn(door, layout)]
        reopened = lost = 0
    left_out = sum(not layout.add_furniture(outline) for outline in drawing.furniture)
    hung = {at: door for at, door in layout.hung.items() if layout.barrier(*at) is Barrier.DOOR}
    return Fitted(layout.board(), lost_doors, left_out, reopened, lost, hung)


def _hang_where_drawn(door: Door, layout: Layout) -> bool:
    edges = layout.edges_cut(door.line) or layout.edges_cut(lines.nearest_side(door.line))
    for a, b in edges:
        layout.hang_door(a, b, door)
    return bool(edges)
