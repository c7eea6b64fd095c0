"""The tabs that have only settings: the map's, and the rules'."""

from functools import partial

from game.formats import catalogue
from game.formats.drafts import cast, fields, ground
from game.formats.drafts.fields import Field
from game.limits import SQUARES_A_SIDE
from game.ui.editor.browser import Browser
from game.ui.editor.dialogs import Choice, Prompt, Question
from game.ui.editor.filing import TOML
from game.ui.editor.form import Button, Form
from game.ui.editor.tool import Tool, whole
from game.ui.rulebook import RulebookDialog

_MOST_PARTS = 64


class MapTool(Tool):
    name = "Map"

    def fill(self, form: Form) -> None:
        reading = self.editor.reading
        scenario, file, table = reading.scenario, reading.parts.file, reading.draft.table

        def setting(key: str, value: object, about: str = "", *choices: str) -> None:
            field = Field(key, value, key in table, lambda: choices)
            self.field(
                form,
                field,
                lambda it: self.editor.desk.apply(self.editor.desk.draft.set(**{key: it})),
                about,
            )

        form.heading("Encounter")
        setting("title", scenario.title)
        setting("summary", scenario.summary, "A sentence or two for the players.")
        form.heading("Grid", f"{scenario.board.width} by {scenario.board.height}")
        if reading.on_a_picture:
            form.buttons([Button("Fit the grid to the picture", self.editor.fit_grid)])
        elif "grid" in table:
            for key, size in zip(("columns", "rows"), self._tiles, strict=True):
                about = "The grid grows or shrinks at its right and its foot."
                self.field(form, Field(key, size, False, tuple), partial(self._resize, key), about)
        setting("square", str(file.square), "What one tile measures, such as 5 ft, 1.5 m or 10 yd.")
        parts = Field("subdivide", file.subdivide, False, tuple)
        self.field(form, parts, self._subdivide, "2 plays 10-ft tiles on 5-ft squares.")
        setting("setting", file.setting, "", "indoors", "outdoors")
        form.heading("File")
        filing = self.editor.filing
        form.buttons(
            [Button("Open…", filing.offer_starts, "O"), Button("Save as…", filing.save_as)]
        )
        if tiled := reading.parts.tiled:
            form.note(f"{tiled.path.name} is only read, never written. It reloads when it changes.")

    @property
    def _tiles(self) -> tuple[int, int]:
        board, parts = self.editor.reading.scenario.board, self.editor.reading.scenario.subdivide
        return board.width // parts, board.height // parts

    def _resize(self, key: str, value: object) -> None:
        (columns, rows), size = self._tiles, whole(value, SQUARES_A_SIDE)
        columns, rows = (size, rows) if key == "columns" else (columns, size)
        self.editor.desk.apply(ground.resized(self.editor.reading, columns, rows))

    def _subdivide(self, value: object) -> None:
        self.editor.desk.apply(ground.subdivided(self.editor.reading, whole(value, _MOST_PARTS)))


class RulesTool(Tool):
    name = "Rules"

    def fill(self, form: Form) -> None:
        reading = self.editor.reading
        system, named = reading.scenario.system, reading.parts.file.rules
        form.heading("Rules")
        form.row("System", system.title, self._offer_systems)
        form.note(system.summary)
        if named.casefold().endswith(TOML):
            form.note(f"With the house rules in {named}.")
        form.buttons(
            [Button("House rules…", self._browse), Button("Rulebook", self.show_book, "B")]
        )
        form.heading("Options", "gold: set here")
        for it in fields.options(reading):
            told = (rule.text for rule in system.rulebook if f'"{it.key}"' in rule.text)
            sentences = (
                part for text in told for part in text.split(". ") if f'"{it.key}"' in part
            )
            about = next((f"{part.rstrip('.')}." for part in sentences), "")
            self.field(form, it, partial(self._set_option, it.key), about)

    def show_book(self) -> None:
        self.shell.show_dialog(RulebookDialog(self.shell, self.editor.reading.scenario.system))

    def choose(self, name: str) -> None:
        """A system or a house-rules file."""
        desk, before = self.editor.desk, self.editor.reading
        desk.apply(fields.with_rules(desk.draft, name))
        self.editor.turn_to(self)
        if count := len(cast.misfits(desk.reading)):
            text = (
                f"{desk.reading.scenario.system.title} lacks the kinds or the gear of {count} of "
                "your units. They can be given its own, or be left for you to change."
            )
            answers = [
                Button("Adapt them", self._adapt, "A"),
                Button("Leave them", None, "L"),
            ]
            cancel = None if desk.reading is before else desk.undo
            self.shell.show_dialog(
                Question(self.shell, "Some units do not fit", text, answers, cancel)
            )
        else:
            self.editor.offer_to_settle()

    def _adapt(self) -> None:
        self.editor.desk.apply(cast.adapted(self.editor.desk.reading))
        self.editor.offer_to_settle()

    def _offer_systems(self) -> None:
        choices = [Choice(it.title, it.name, it.summary) for it in catalogue.systems()]
        now = self.editor.reading.scenario.system.name
        self.shell.show_dialog(Prompt(self.shell, "Rule system", self.choose, now, choices))

    def _browse(self) -> None:
        folder = self.editor.filing.folder
        self.shell.show_dialog(
            Browser(self.shell, "House rules", lambda it: self.choose(str(it)), folder, TOML)
        )

    def _set_option(self, key: str, value: object) -> None:
        self.editor.desk.apply(fields.with_options(self.editor.reading, {key: value}), strict=True)
