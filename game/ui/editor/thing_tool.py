"""Notes, items, surfaces and exits."""

from functools import partial
from typing import ClassVar

from game.errors import BadInput
from game.formats.drafts import features
from game.formats.drafts.fields import Field
from game.formats.drafts.lamps import PORTABLE
from game.grid.squares import square_name
from game.render import theme
from game.ui.editor.feature_tool import Feature, FeatureTool, dragged, required
from game.ui.editor.tool import Stroke
from game.ui.form import Form

_NOTE = "For the referee alone. No rule reads it."


class ThingTool(FeatureTool):
    name = "Things"
    keys = "note", "item", "surface", "exit"
    picks: ClassVar = {
        "Note": "Click a square for a note that only the referee reads.",
        "Item": "Click a square for something that lies there.",
        "Surface": "Drag over a face to climb, or over water, to say what it is like.",
        "Exit": "Drag over the ground by which those who flee leave the map.",
    }
    area_picks = "Surface", "Exit"

    def called(self, feature: Feature) -> str:
        row = feature.row
        said = row.get("name") or row.get("text") or row.get("words")
        return f"{feature.key.capitalize()}: {said}" if said else feature.key.capitalize()

    def place(self, stroke: Stroke) -> None:
        at, ground = square_name(stroke.last), dragged(stroke)

        def add_note(text: object) -> None:
            self.add("note", {"at": at, "text": required(text)})

        def add_item(name: object) -> None:
            self.add("item", {"name": required(name), "at": at})

        def add_surface(words: object) -> None:
            self.add("surface", {"words": _joined(words), "squares": ground})

        if self.pick == "Note":
            self.ask(Field(f"Note on {at}", "", False, tuple, prose=True), add_note, _NOTE)
        elif self.pick == "Item":
            self.ask(Field(f"Item on {at}", "", False, self._items), add_item)
        elif self.pick == "Exit":
            self.add("exit", {"squares": ground})
        elif self._surfaces():
            self.ask(Field("Surface", (), False, self._surfaces), add_surface)
        else:
            raise BadInput(f"{self.reading.scenario.system.title} does not play surfaces.")

    def fill_feature(self, form: Form, feature: Feature) -> None:
        row, setting = feature.row, partial(self.setting, form, feature)
        if feature.key == "note":
            setting(Field("name", row.get("name", ""), "name" in row, tuple, prose=True))
            setting(Field("text", row.get("text", ""), False, tuple, prose=True), _NOTE, required)
            form.note(str(row.get("text", "")), theme.INK)
        elif feature.key == "item":
            setting(Field("name", row.get("name", ""), False, self._items), "", required)
            if str(row.get("name")).casefold() not in PORTABLE:
                setting(Field("weight", row.get("weight"), "weight" in row, tuple), "In pounds.")
        elif feature.key == "surface":
            words = Field("words", features.words(row["words"]), False, self._surfaces)
            setting(words, "", _joined)
        else:
            form.note("With no exits, those who flee leave by any edge of the map.")

    def _items(self) -> tuple[str, ...]:
        return *self.reading.scenario.system.items, *PORTABLE

    def _surfaces(self) -> tuple[str, ...]:
        return tuple(self.reading.scenario.system.surfaces)


def _joined(words: object) -> str:
    return ", ".join(features.words(required(features.words(words))))
