"""Painting terrain and height."""

from functools import cache, partial
from itertools import groupby, pairwise

import numpy as np
from pygame import Surface

from game.formats.drafts import ground
from game.formats.drafts.fields import Field
from game.grid.lengths import height
from game.grid.squares import Box, Square
from game.grid.terrain import SOLID, Terrain
from game.render import overlays, shapes, theme
from game.render.theme import PLAN_COLOURS
from game.render.view import View
from game.ui.buttons import Button
from game.ui.dialogs import Prompt
from game.ui.editor.tool import Stroke, Tool, stepped
from game.ui.editor.workspace import Workspace
from game.ui.form import Form

_SHAPES = {
    "Brush": "Drag to paint {}. With Shift, a rectangle.",
    "Rectangle": "Drag a rectangle of {}.",
    "Fill": "Click to fill a patch with {}. It stops at walls and doors.",
}
_BRUSHES = *Terrain, None
"""None paints height."""


class TerrainTool(Tool):
    name = "Terrain"

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.brush: Terrain | None = Terrain.WALL
        self.shape, self.feet = "Brush", 10

    @property
    def hint(self) -> str:
        brush = f"ground {self.feet} ft high" if self.brush is None else self.brush.word
        return _SHAPES[self.shape].format(brush)

    def fill(self, form: Form) -> None:
        form.heading("Shape", "R")
        shape = partial(setattr, self, "shape")
        form.buttons(
            [Button(name, partial(shape, name), lit=name == self.shape) for name in _SHAPES]
        )
        form.heading("Paint", "[  ]")
        brushes = [
            Button(
                "Height" if brush is None else brush.word.capitalize(),
                partial(setattr, self, "brush", brush),
                lit=brush is self.brush,
                icon=_swatch(brush, form.canvas.px(20)),
            )
            for brush in _BRUSHES
        ]
        form.buttons(brushes, 3, picks=True)
        if self.brush is None:
            form.row("Feet above the ground", str(self.feet), self._ask_height)
            form.note("A step of over 5 ft is a cliff. Climb and ladder squares cross it.")
        else:
            if self.brush not in SOLID:
                self._cost_row(form, self.brush)
            form.note(self._price(self.brush))

    def key(self, name: str, at: Square | None) -> None:
        self.brush = _BRUSHES[stepped(_BRUSHES.index(self.brush), name, len(_BRUSHES))]
        if name == "r":
            names = list(_SHAPES)
            self.shape = names[stepped(names.index(self.shape), "]", len(names))]

    def preview(self, surface: Surface, view: View, stroke: Stroke) -> None:
        colour = theme.GOLD if self.brush is None else PLAN_COLOURS[self.brush]
        areas = [Box(*stroke.last)] if self.shape == "Fill" else self._areas(stroke)
        for box in areas:
            shapes.wash(surface, view.rect(box), colour, 190)
        super().preview(surface, view, stroke)

    def mark(self, surface: Surface, view: View) -> None:
        board = self.reading.scenario.board
        if self.brush is None and board.level is not None and view.cell >= 20:
            for at in view.visible(board.box).squares():
                if level := board.level_at(at):
                    overlays.label(surface, view, str(level), view.centre(at), theme.NIGHT)

    def use(self, stroke: Stroke) -> None:
        reading, areas = self.reading, self._areas(stroke)
        if self.brush is None:
            self.desk.apply(ground.raised(reading, self.feet, areas))
        else:
            self.desk.apply(ground.painted(reading, self.brush, areas))

    def _areas(self, stroke: Stroke) -> list[Box]:
        if self.shape == "Fill":
            return ground.patch(self.reading.scenario.board, stroke.last)
        if self.shape == "Rectangle" or stroke.shift:
            return [stroke.box]
        # A fast pointer skips squares, and a wall must have no holes.
        squares = {stroke.first}
        for a, b in pairwise(at for at, _ in groupby(stroke.points, stroke.square)):
            steps = max(abs(a[0] - b[0]), abs(a[1] - b[1]))
            squares.update((round(x), round(y)) for x, y in np.linspace(a, b, steps + 1).tolist())
        return [Box(*square) for square in squares]

    def _cost_row(self, form: Form, kind: Terrain) -> None:
        def take(cost: object) -> None:
            self.desk.apply(ground.with_cost(self.desk.draft, kind, cost), strict=True)

        cost = self.reading.scenario.terrain_costs.get(kind.word)
        own = kind in map(Terrain.named, self.desk.draft.table.get("terrain", {}))
        about = "In plain steps: 1 or more, or 0 to close it. It replaces the system's price."
        self.field(form, Field(f"Cost of {kind.word}", cost, own, tuple), take, about)

    def _price(self, kind: Terrain) -> str:
        scenario = self.reading.scenario
        unit = next(iter(scenario.start.units.values()), None)
        if unit is None:
            return "Paint with Open to rub out."
        cost = scenario.rules.entry_cost(unit, kind)
        if cost is None:
            return f"{unit.name} cannot walk onto it."
        return f"A step onto it costs {unit.name} {scenario.rules.measure(cost)}."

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
