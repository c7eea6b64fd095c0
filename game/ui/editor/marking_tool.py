"""Pointing out an area, a square or a door on the board, for whichever tab has asked."""

import math

from pygame import Surface

from game.errors import BadInput
from game.formats.drafts import triggers
from game.grid.squares import Box, Edge, Square, area_name, edge_name, square_name
from game.render import shapes, theme
from game.render.view import View
from game.ui.buttons import Button
from game.ui.editor import marks
from game.ui.editor.tool import Stroke, Tool
from game.ui.editor.workspace import Marking
from game.ui.form import Form
from game.ui.meanings import middle_of


class MarkingTool(Tool):
    @property
    def marking(self) -> Marking:
        assert self.workspace.marking
        return self.workspace.marking

    @property
    def hint(self) -> str:
        return self.marking.hint

    def fill(self, form: Form) -> None:
        marking = self.marking
        form.heading(marking.title)
        form.note(marking.hint, theme.INK)
        keys = "Space begins and ends a drag" if marking.shape == "area" else "Enter clicks"
        form.note(f"With the keyboard, the arrows move the cursor, and {keys}.")
        end = Button("Done" if marking.goes_on else "Cancel", self.workspace.stop_marking, "Esc")
        form.buttons([end], picks=True)

    def key(self, name: str, at: Square | None) -> None:
        if name == "escape":
            self.workspace.stop_marking()

    def preview(self, surface: Surface, view: View, stroke: Stroke) -> None:
        if self.marking.shape == "area":
            shapes.wash(surface, view.rect(stroke.box), theme.GOLD, 110)
        elif self.marking.shape == "door" and (door := self._door(stroke)):
            marks.door(surface, view, door)
        super().preview(surface, view, stroke)

    def use(self, stroke: Stroke) -> None:
        marking = self.marking
        name = area_name(stroke.box) if marking.shape == "area" else square_name(stroke.last)
        if marking.shape == "door":
            if not (door := self._door(stroke)):
                raise BadInput("There is no door there. Click one, or a square beside it.")
            name = edge_name(door)
        marking.take([*marking.kept, name] if stroke.shift else [name])
        if not marking.goes_on and self.workspace.marking is marking:
            self.workspace.stop_marking()

    def _door(self, stroke: Stroke) -> Edge | None:
        def distance(door: Edge) -> float:
            return math.dist(stroke.points[-1], middle_of(edge_name(door)))

        near = triggers.doors(self.reading, Box(*stroke.last).grown(1))
        return min((door for door in near if stroke.last in door), key=distance, default=None)
