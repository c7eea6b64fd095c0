"""The encounter's title, its grid and its file."""

from functools import partial

from game.formats.drafts import ground
from game.formats.drafts.fields import Field
from game.limits import SQUARES_A_SIDE
from game.ui.buttons import Button
from game.ui.editor.filing import Filing
from game.ui.editor.tool import Tool, whole
from game.ui.editor.workspace import Workspace
from game.ui.form import Form

_MOST_PARTS = 64


class MapTool(Tool):
    name = "Map"

    def __init__(self, workspace: Workspace, filing: Filing) -> None:
        super().__init__(workspace)
        self._filing = filing

    def fill(self, form: Form) -> None:
        reading = self.reading
        scenario, file, table = reading.scenario, reading.parts.file, reading.draft.table

        def setting(key: str, value: object, about: str = "", *choices: str) -> None:
            field = Field(key, value, key in table, lambda: choices)
            self.field(form, field, partial(self._set, key), about)

        form.heading("Encounter")
        setting("title", scenario.title)
        setting("summary", scenario.summary, "A sentence or two for the players.")
        form.heading("Grid", f"{scenario.board.width} by {scenario.board.height}")
        if reading.on_a_picture:
            form.buttons([Button("Fit the grid to the picture", self.workspace.fit_grid)])
        elif "grid" in table:
            for key, size in zip(("columns", "rows"), self._tiles, strict=True):
                about = "The grid grows or shrinks at its right and its foot."
                self.field(form, Field(key, size, False, tuple), partial(self._resize, key), about)
        setting("square", str(file.square), "What one tile measures, such as 5 ft, 1.5 m or 10 yd.")
        parts = Field("subdivide", file.subdivide, False, tuple)
        self.field(form, parts, self._subdivide, "2 plays 10-ft tiles on 5-ft squares.")
        setting("setting", file.setting, "", "indoors", "outdoors")
        form.heading("File")
        form.buttons(
            [
                Button("Open…", self._filing.offer_starts, "O"),
                Button("Save as…", self._filing.save_as),
            ]
        )
        if tiled := reading.parts.tiled:
            form.note(f"{tiled.path.name} is only read, never written. It reloads when it changes.")

    @property
    def _tiles(self) -> tuple[int, int]:
        board, parts = self.reading.scenario.board, self.reading.scenario.subdivide
        return board.width // parts, board.height // parts

    def _set(self, key: str, value: object) -> None:
        self.desk.apply(self.desk.draft.set(**{key: value}))

    def _resize(self, key: str, value: object) -> None:
        (columns, rows), size = self._tiles, whole(value, SQUARES_A_SIDE)
        columns, rows = (size, rows) if key == "columns" else (columns, size)
        self.desk.apply(ground.resized(self.reading, columns, rows))

    def _subdivide(self, value: object) -> None:
        self.desk.apply(ground.subdivided(self.reading, whole(value, _MOST_PARTS)))
