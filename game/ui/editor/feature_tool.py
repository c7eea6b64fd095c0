"""What the Lights and Things tabs share: placing, selecting, moving and removing."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import ClassVar, NamedTuple

from pygame import Surface

from game.errors import BadInput
from game.formats.drafts import features
from game.formats.drafts.draft import Table
from game.formats.drafts.fields import Field
from game.grid.squares import Box, Square, area_name, square_name
from game.render import shapes, theme
from game.render.view import View
from game.ui.buttons import Button
from game.ui.editor import marks
from game.ui.editor.tool import Stroke, Tool, stepped
from game.ui.editor.workspace import Marking, Workspace
from game.ui.form import Form


class Feature(NamedTuple):
    key: str
    number: int
    row: Table

    @property
    def is_area(self) -> bool:
        return "squares" in self.row


class FeatureTool(Tool):
    keys: ClassVar[tuple[str, ...]]
    """Of the rows that it edits."""
    picks: ClassVar[dict[str, str]]
    """What can be placed, each with its hint."""
    area_picks: ClassVar[tuple[str, ...]]

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.pick = next(iter(self.picks))
        self._selected: tuple[str, int] | None = None

    def place(self, stroke: Stroke) -> None:
        raise NotImplementedError

    def called(self, feature: Feature) -> str:
        raise NotImplementedError

    def fill_feature(self, form: Form, feature: Feature) -> None:
        raise NotImplementedError

    def fill_list(self, form: Form) -> None:
        form.heading("Place", "[  ]")
        pick = partial(setattr, self, "pick")
        buttons = [Button(name, partial(pick, name), lit=name == self.pick) for name in self.picks]
        form.buttons(buttons, 4, picks=True)
        if placed := list(self.features()):
            form.heading("On the map")
        for feature in placed:
            form.row(self.called(feature), _where(feature), partial(self.select, *feature[:2]))

    @property
    def selected(self) -> Feature | None:
        return next((feature for feature in self.features() if feature[:2] == self._selected), None)

    @property
    def hint(self) -> str:
        if not (feature := self.selected):
            return self.picks[self.pick]
        return f"{'' if feature.is_area else 'Drag it to move it. '}Click elsewhere to go back."

    def select(self, key: str | None, number: int = 0) -> None:
        self._selected = (key, number) if key else None
        self.workspace.form.reset()

    def deselect(self) -> None:
        self._selected = None

    def fill(self, form: Form) -> None:
        if not (feature := self.selected):
            self.fill_list(form)
            return
        back = Button("Back", partial(self.select, None), "Esc")
        form.buttons([back, Button("Delete", partial(self._delete, feature), "Del")], picks=True)
        self.note_flaw(form, feature.key, feature.number)
        form.heading(feature.key)
        form.row(
            "Ground" if feature.is_area else "At", _where(feature), partial(self._ask, feature)
        )
        self.fill_feature(form, feature)

    def key(self, name: str, at: Square | None) -> None:
        if name == "escape":
            self.select(None)
        elif name == "delete" and (feature := self.selected or self._under(at)):
            self._delete(feature)
        elif name in ("[", "]"):
            names = list(self.picks)
            self.pick = names[stepped(names.index(self.pick), name, len(names))]
            self.select(None)

    def mark(self, surface: Surface, view: View) -> None:
        if feature := self.selected:
            marks.outline(surface, view, self.ground(feature), *marks.PICKED)

    def preview(self, surface: Surface, view: View, stroke: Stroke) -> None:
        if self.pick in self.area_picks and not self.selected and not self._grabbed(stroke):
            shapes.wash(surface, view.rect(stroke.box), theme.GOLD, 110)
        super().preview(surface, view, stroke)

    def use(self, stroke: Stroke) -> None:
        feature = self._grabbed(stroke)
        if feature and stroke.first == stroke.last:
            self.select(feature.key, feature.number)
        elif feature:
            self.change(feature, self.moved(feature, stroke.last))
        elif self.selected:
            self.select(None)
        else:
            self.place(stroke)

    def add(self, key: str, values: Table, *, selects: bool = False) -> None:
        before = features.rows(self.desk.draft, self.reading.parts, key)
        self.desk.apply(features.added(self.desk.draft, key, values), strict=True)
        if selects:
            self.select(key, len(before))

    def change(self, feature: Feature, values: Table) -> None:
        reading, (key, number, row) = self.reading, feature
        draft = features.changed(reading.draft, reading.parts, key, number, values)
        self.desk.apply(draft, strict=True)
        # Surfaces that have the same words are kept together, so its number may have changed.
        if key == "surface" and self._selected:
            now = features.rows(self.desk.draft, self.reading.parts, key)
            self._selected = key, now.index({**row, **values})

    def setting(
        self,
        form: Form,
        feature: Feature,
        field: Field,
        about: str = "",
        written: Callable[[object], object] = lambda value: value,
    ) -> None:
        """A row for one of its keys. `written` turns an answer into what the file holds."""
        shown = field._replace(key=field.key.capitalize())
        self.field(
            form, shown, lambda value: self.change(feature, {field.key: written(value)}), about
        )

    def moved(self, feature: Feature, to: Square) -> Table:
        return {"at": square_name(to)}

    def ground(self, feature: Feature) -> list[Box]:
        return features.areas(feature.row.get("squares" if feature.is_area else "at"))

    def features(self) -> Iterator[Feature]:
        reading = self.reading
        for key in self.keys:
            for number, row in enumerate(features.rows(reading.draft, reading.parts, key)):
                yield Feature(key, number, row)

    def _under(self, at: Square | None) -> Feature | None:
        """What is on one square comes before an area, and a later one before an earlier."""
        there = [
            feature
            for feature in self.features()
            if at and any(b.holds(at) for b in self.ground(feature))
        ]
        return max(reversed(there), key=lambda feature: not feature.is_area, default=None)

    def _grabbed(self, stroke: Stroke) -> Feature | None:
        """What a stroke selects or moves. A thing may go in an area, and Shift always places."""
        feature = None if stroke.shift else self._under(stroke.first)
        lays_area, is_click = self.pick in self.area_picks, stroke.first == stroke.last
        if feature and feature.is_area:
            return feature if is_click and lays_area else None
        return feature if is_click or not lays_area or self.selected else None

    def _ask(self, feature: Feature) -> None:
        def take(names: list[str]) -> None:
            at = features.areas(names)[0][:2]
            self.change(feature, {"squares": names} if feature.is_area else self.moved(feature, at))

        if feature.is_area:
            self.workspace.ask_on_board(Marking("Ground", "Drag over its ground.", "area", take))
        else:
            self.workspace.ask_on_board(Marking("At", "Click its square.", "square", take))

    def _delete(self, feature: Feature) -> None:
        reading = self.reading
        self.desk.apply(features.changed(reading.draft, reading.parts, *feature[:2], None))
        self.select(None)


def required(value: object) -> object:
    if value is None or value == []:
        raise BadInput("this cannot be left blank. Give something, or cancel.")
    return value


def dragged(stroke: Stroke) -> list[str]:
    return [area_name(stroke.box)]


def _where(feature: Feature) -> str:
    return ", ".join(features.words(feature.row.get("squares", feature.row.get("at")))).upper()
