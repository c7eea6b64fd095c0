"""Drawing thin walls, doors, portcullises and windows on the lines between squares."""

from functools import partial
from typing import NamedTuple

from pygame import Surface

from game.errors import BadInput
from game.formats.drafts import barriers, features, triggers
from game.formats.drafts.draft import Table
from game.formats.drafts.fields import Field
from game.grid.board import BARRIER_KEYS, DOORS, Barrier
from game.grid.squares import Box, Edge, Square, edge_name
from game.render import shapes, theme
from game.render.view import View
from game.ui.buttons import Button
from game.ui.dialogs import Choice, Prompt, words
from game.ui.editor import marks
from game.ui.editor.tool import Stroke, Tool, is_set, stepped
from game.ui.editor.workspace import Marking, Workspace
from game.ui.form import Form


class Pen(NamedTuple):
    kind: Barrier | None
    """None only selects."""
    hint: str
    fastening: str = ""

    @property
    def said(self) -> Table:
        return {self.fastening: True} if self.fastening else {}


def _door(kind: Barrier, name: str, fastening: str = "") -> Pen:
    return Pen(kind, f"Click a line for a {name}. Click it again to take it away.", fastening)


_ERASER = Pen(Barrier.NONE, "Click a wall or a door, or drag across several.")
_PENS = {
    "Thin wall": Pen(
        Barrier.WALL, "Click a line for a wall, drag along it for a long one, or across for a room."
    ),
    "Door": _door(Barrier.DOOR, "door"),
    "Secret door": _door(Barrier.SECRET_DOOR, "secret door"),
    "Locked door": _door(Barrier.DOOR, "locked door", "locked"),
    "Stuck door": _door(Barrier.DOOR, "stuck door", "stuck"),
    "Portcullis": _door(Barrier.PORTCULLIS, "portcullis"),
    "Window": Pen(
        Barrier.WINDOW, "Click a line or a door for a window. Click a window for an open door."
    ),
    "Select": Pen(None, "Click a door or a portcullis to change it."),
    "Erase": _ERASER,
}
_INKS = {Barrier.WALL: theme.WHITE, Barrier.NONE: theme.RISK}
_ON_A_SQUARE = Choice("It lies on a square…", "\0")


class WallTool(Tool):
    name = "Walls"
    on_lines = True

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.pen = _PENS["Thin wall"]
        self._selected: Edge | None = None

    @property
    def hint(self) -> str:
        return self.pen.hint

    @property
    def selected(self) -> Edge | None:
        board, at = self.reading.scenario.board, self._selected
        return at if at and all(map(board.box.holds, at)) and board.barrier(at) in DOORS else None

    def select(self, name: str) -> None:
        self._selected = next(triggers.edges(name), None)

    def fill(self, form: Form) -> None:
        form.heading("Draw", "[  ]")
        take = partial(setattr, self, "pen")
        pens = [
            Button(name, partial(take, pen), lit=pen is self.pen) for name, pen in _PENS.items()
        ]
        form.buttons(pens, 3, picks=True)
        if door := self.selected:
            self._fill_door(form, door)
            return
        form.note("These stand on the lines between squares. For a thick wall, paint terrain.")
        form.note("A portcullis and a window bar the way, but not sight or light.")

    def key(self, name: str, at: Square | None) -> None:
        pens = list(_PENS.values())
        self.pen = pens[stepped(pens.index(self.pen), name, len(pens))]
        if name == "delete" and (door := self.selected):
            self.desk.apply(barriers.walled(self.reading, Barrier.NONE, [door]))
        if name in ("escape", "delete"):
            self._selected = None

    def mark(self, surface: Surface, view: View) -> None:
        if door := self.selected:
            marks.door(surface, view, door)

    def preview(self, surface: Surface, view: View, stroke: Stroke) -> None:
        board, edges = self.reading.scenario.board, self._edges(stroke)
        kind = self._pen_for(stroke, edges).kind
        ink = theme.GOLD if kind is None else _INKS.get(kind, theme.GOLD)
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
        pen = self._pen_for(stroke, edges)
        if pen.kind is not None:
            self.desk.apply(barriers.walled(self.reading, pen.kind, edges, pen.said))
        self._selected = edges[0] if len(edges) == 1 else None

    def _pen_for(self, stroke: Stroke, edges: list[Edge]) -> Pen:
        """A second click takes away what the first put there; of a window, it makes a door."""
        board, pen = self.reading.scenario.board, self.pen
        if len(edges) != 1 or not all(map(board.box.holds, edges[0])):
            return pen
        if board.barrier(edges[0]) is not pen.kind:
            return pen
        if pen.kind is Barrier.WINDOW:
            return Pen(Barrier.DOOR, "", "open")
        said = barriers.details(self.reading, edges[0]) if pen.kind in DOORS else {}
        if said == pen.said:
            return pen if _is_drag(stroke) else _ERASER
        # One that has a key or a DC of its own is not lost to a stray click.
        is_alike = all((word in said) == (word in pen.said) for word in ("locked", "stuck", "open"))
        return _PENS["Select"] if is_alike or pen.kind is not Barrier.DOOR else pen

    def _fill_door(self, form: Form, door: Edge) -> None:
        reading = self.reading
        kind, said = reading.scenario.board.barrier(door), barriers.details(reading, door)
        change = partial(self._change, door)
        form.heading(f"{kind.word} at {edge_name(door)}")
        for number, name in enumerate(reading.parts.file.door):
            if door in triggers.edges(name):
                self.note_flaw(form, "door", number)
        on = {key: is_set(said.get(key)) for key in ("open", "locked", "stuck")}
        labels = {"open": "Starts open", "locked": "Locked", "stuck": "Stuck"}
        form.buttons([Button(labels[k], partial(change, k, not on[k]), lit=on[k]) for k in on])
        key = str(said.get("key", ""))
        form.row("Key", key, partial(self._ask_key, door, key))
        about = "How hard it is to find, pick, force and lift, on a d20."
        self.field(
            form, Field("DC", said.get("dc"), "dc" in said, tuple), partial(change, "dc"), about
        )
        if kind is Barrier.SECRET_DOOR or "known_to" in said:
            sides = features.words(said.get("known_to"))
            known = Field("Known to", sides, bool(sides), lambda: reading.state.sides)
            self.field(form, known, partial(change, "known_to"))

    def _change(self, door: Edge, key: str, value: object) -> None:
        if self.selected != door:
            raise BadInput("that door is no longer there.")
        self.desk.apply(barriers.with_detail(self.reading, door, key, value), strict=True)

    def _ask_key(self, door: Edge, now: str) -> None:
        take = partial(self._change, door, "key")

        def picked(name: str) -> None:
            if name != _ON_A_SQUARE.value:
                take(name)
                return
            hint = "Click the square on which the key lies."
            self.workspace.ask_on_board(Marking("Key", hint, "square", lambda at: take(at[-1])))

        choices = [_ON_A_SQUARE, *words(list(self.reading.state.units))]
        none = Button("No key", partial(take, None), "Ctrl R") if now else None
        about = "Who has it, or where it lies. A door that has a key is locked."
        self.shell.show_dialog(
            Prompt(self.shell, "Key", picked, now, choices, about=about, extra=none)
        )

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
                self.pen.kind is not Barrier.WALL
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
        if self.pen.kind not in (Barrier.WALL, Barrier.NONE):
            x, y = map(round, ends[0])
            across = right - left >= foot - top
            left, right, top, foot = (left, right, y, y) if across else (x, x, top, foot)
        if self.pen is _ERASER:
            board = self.reading.scenario.board
            near = Box.around((left - 1, top - 1), (right, foot))
            found = (at for kind in BARRIER_KEYS for at in board.barriers(kind, near))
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
