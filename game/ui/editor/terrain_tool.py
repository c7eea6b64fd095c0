"""Painting terrain and height."""

from functools import cache, partial
from itertools import groupby, pairwise
from typing import TYPE_CHECKING

import numpy as np
from pygame import Surface

from game.formats.drafts import ground
from game.grid.lengths import height
from game.grid.squares import Box
from game.grid.terrain import Terrain
from game.render import overlays, shapes, theme
from game.render.scenery import PLAN_COLOURS
from game.render.view import View
from game.ui.editor.dialogs import Prompt
from game.ui.editor.form import Button, Form
from game.ui.editor.tool import Stroke, Tool, stepped

if TYPE_CHECKING:
    from game.ui.editor.screen import Editor

_SHAPES = {
    "Brush": "Drag to paint {}. With Shift, a rectangle.",
    "Rectangle": "Drag a rectangle of {}.",
    "Fill": "Click to fill a patch with {}. It stops at walls and doors.",
}
_BRUSHES = *Terrain, None
"""None paints height."""


class TerrainTool(Tool):
    name = "Terrain"

    def __init__(self, editor: "Editor") -> None:
        super().__init__(editor)
        self.brush: Terrain | None = Terrain.WALL
        self.shape, self.feet = "Brush", 10

    @property
    def hint(self) -> str:
        brush = f"ground {self.feet} ft high" if self.brush is None else self.brush.word
        return _SHAPES[self.shape].format(brush)

    def fill(self, form: Form) -> None:
        form.heading("Shape", "R")
        shape = partial(setattr, self, "shape")
        form.buttons([Button(it, partial(shape, it), lit=it == self.shape) for it in _SHAPES])
        form.heading("Paint", "[  ]")
        brushes = [
            Button(
                "Height" if it is None else it.word.capitalize(),
                partial(setattr, self, "brush", it),
                lit=it is self.brush,
                icon=_swatch(it, form.canvas.px(20)),
            )
            for it in _BRUSHES
        ]
        form.buttons(brushes, 3, picks=True)
        if self.brush is None:
            form.row("Feet above the ground", str(self.feet), self._ask_height)
            form.note("A step of over 5 ft is a cliff. Climb and ladder squares cross it.")
        else:
            form.note(self._price(self.brush))

    def key(self, name: str) -> None:
        self.brush = _BRUSHES[stepped(_BRUSHES.index(self.brush), name, len(_BRUSHES))]
        if name == "r":
            names = list(_SHAPES)
            self.shape = names[stepped(names.index(self.shape), "]", len(names))]

    def preview(self, surface: Surface, view: View, stroke: Stroke) -> None:
        colour = theme.GOLD if self.brush is None else PLAN_COLOURS[self.brush]
        for box in [Box(*stroke.last)] if self.shape == "Fill" else self._areas(stroke):
            shapes.wash(surface, view.rect(box), colour, 190)
        super().preview(surface, view, stroke)

    def mark(self, surface: Surface, view: View) -> None:
        board = self.editor.reading.scenario.board
        if self.brush is None and board.level is not None and view.cell >= 20:
            for at in (it for it in view.visible(board.box).squares() if board.level_at(it)):
                overlays.label(surface, view, str(board.level_at(at)), view.centre(at), theme.NIGHT)

    def use(self, stroke: Stroke) -> None:
        reading, areas = self.editor.reading, self._areas(stroke)
        if self.brush is None:
            self.editor.desk.apply(ground.raised(reading, self.feet, areas))
        else:
            self.editor.desk.apply(ground.painted(reading, self.brush, areas))

    def _areas(self, stroke: Stroke) -> list[Box]:
        if self.shape == "Fill":
            return ground.patch(self.editor.reading.scenario.board, stroke.last)
        if self.shape == "Rectangle" or stroke.shift:
            return [stroke.box]
        # A fast pointer skips squares, and a wall must have no holes.
        squares = {stroke.first}
        for a, b in pairwise(at for at, _ in groupby(stroke.points, stroke.square)):
            steps = max(abs(a[0] - b[0]), abs(a[1] - b[1]))
            squares.update((round(x), round(y)) for x, y in np.linspace(a, b, steps + 1).tolist())
        return [Box(*it) for it in squares]

    def _price(self, kind: Terrain) -> str:
        scenario = self.editor.reading.scenario
        unit = next(iter(scenario.start.units.values()), None)
        if unit is None:
            return "Paint with Open to rub out."
        cost = scenario.referee.entry_cost(unit, kind)
        if cost is None:
            return f"{unit.name} cannot walk onto it."
        return f"A step onto it costs {unit.name} {scenario.referee.measure(cost)}."

    def _ask_height(self) -> None:
        def take(text: str) -> None:
            self.feet = height(text)

        about = "Below zero for a pit."
        self.shell.show_dialog(Prompt(self.shell, "Height", take, str(self.feet), about=about))


@cache
def _swatch(kind: Terrain | None, size: int) -> Surface:
    picture = shapes.blank(size, size)
    colour = theme.GOLD if kind is None else PLAN_COLOURS[kind]
    shapes.rounded(picture, picture.get_rect(), colour, size // 4, theme.LINE)
    return picture
