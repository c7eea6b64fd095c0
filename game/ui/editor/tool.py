"""What every tab of the editor is: a panel, and a meaning for strokes on the board."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from pygame import Surface

from game.errors import BadInput
from game.formats.drafts.fields import Field
from game.formats.drafts.reading import Reading
from game.grid.squares import Box, Square
from game.render import overlays, theme
from game.render.view import Point, View
from game.tables import read_flag
from game.ui.buttons import Button
from game.ui.dialogs import Prompt, Ticks, words
from game.ui.editor.workspace import Workspace
from game.ui.form import Form


class Stroke(NamedTuple):
    """The way that the pointer took while its button was down. A click has one point."""

    points: Sequence[Point]
    board: Box
    shift: bool = False
    by_keys: bool = False

    @property
    def first(self) -> Square:
        return self.square(self.points[0])

    @property
    def last(self) -> Square:
        return self.square(self.points[-1])

    @property
    def box(self) -> Box:
        return Box.around(self.first, self.last)

    def square(self, point: Point) -> Square:
        return min(int(point[0]), self.board.width - 1), min(int(point[1]), self.board.height - 1)


class Tool:
    name = ""
    on_lines = False
    """Whether the keyboard's cursor stands where grid lines cross, and not on squares."""

    def __init__(self, workspace: Workspace) -> None:
        self.workspace, self.shell, self.desk = workspace, workspace.shell, workspace.desk

    @property
    def reading(self) -> Reading:
        return self.desk.reading

    @property
    def hint(self) -> str:
        return "Click a setting to change it, or press Tab."

    def fill(self, form: Form) -> None:
        raise NotImplementedError

    def preview(self, surface: Surface, view: View, stroke: Stroke) -> None:
        """Show what the stroke would do."""
        overlays.region(surface, view, {stroke.last}, overlays.CURSOR)

    def mark(self, surface: Surface, view: View) -> None:
        """Draw what this tool adds to the board."""

    def use(self, stroke: Stroke) -> None: ...

    def deselect(self) -> None:
        """Undoing or reloading has renumbered what may have been selected."""

    def note_flaw(self, form: Form, key: str, number: int) -> None:
        for flaw in self.reading.flaws:
            if flaw[:2] == (key, number):
                form.note(flaw.message, theme.RISK)

    def key(self, name: str, at: Square | None) -> None:
        """A key that the editor has no use for: a letter, `delete` or `escape`.

        `at` is the square under the cursor.
        """

    def field(
        self, form: Form, field: Field, take: Callable[[object], object], about: str = ""
    ) -> None:
        """A row that asks for a new value when it is clicked."""
        text = "default" if field.value is None else field.text
        form.row(field.label, text, partial(self.ask, field, take, about), own=field.own)

    def ask(self, field: Field, take: Callable[[object], object], about: str = "") -> None:
        def typed(text: str) -> None:
            take(field.read(text))

        if isinstance(field.value, bool):
            take(not field.value)
            return
        choices, label = field.choices(), field.label
        usual = Button("Use the default", partial(take, None), "Ctrl R") if field.own else None
        if field.many and choices:
            ticked = [word for word in field.text.split(", ") if word]
            self.shell.show_dialog(Ticks(self.shell, label, typed, ticked, choices, usual))
        else:
            if field.many and not about:
                about = "Put commas between them."
            self.shell.show_dialog(
                Prompt(
                    self.shell, label, typed, field.text, words(choices), about=about, extra=usual
                )
            )


def stepped(at: int, key: str, count: int) -> int:
    """Where `[` or `]` leads in a list."""
    return (at + {"[": -1, "]": 1}.get(key, 0)) % count


def is_set(value: object) -> bool:
    """Of a switch, as a file or a map spells it."""
    with suppress(BadInput):
        return value is not None and read_flag(value)
    return False


def whole(value: object, most: int) -> int:
    with suppress(ValueError):
        if 1 <= (number := int(str(value))) <= most:
            return number
    raise BadInput(f"that will not do. Type a whole number from 1 to {most:,}.")
