"""Making a kind, and changing one. It is a page of the Units tab."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.engine.wording import capitalised
from game.errors import BadInput
from game.formats import tokens
from game.formats.drafts import fields, kinds
from game.formats.drafts.draft import Draft
from game.formats.drafts.fields import Field
from game.formats.maps import PICTURE_SUFFIXES
from game.ui.browser import Browser
from game.ui.buttons import Button
from game.ui.canvas import Act
from game.ui.dialogs import Choice, Prompt
from game.ui.editor.tool import Tool
from game.ui.form import Form

_PICTURE = Choice("A picture of your own…", "picture")


class KindTool(Tool):
    def fill_kind(self, form: Form, kind: str, back: Act, show_card: Act) -> None:
        reading = self.reading
        own = kinds.defined(reading.draft, kind)
        remove = None if own is None else partial(self._remove, kind)
        form.buttons(
            [Button("Back", back, "Esc"), Button("Card", show_card, "E"), Button("Remove", remove)],
            picks=True,
        )
        form.heading(kind)
        form.note("A change here is to every unit of this kind, in this encounter alone.")
        token = reading.parts.house.kind(kind).token
        change = partial(self._change, kind)
        shown = token if isinstance(token, str) else token.name
        self.token_row(form, shown, partial(change, tokens.KEY), own=tokens.KEY in (own or {}))
        if figures := list(kinds.figures(reading, kind)):
            form.heading("Its own abilities")
        for figure in figures:
            field = Field(figure.label, figure.value, False, tuple)
            self.field(form, field, partial(self._change_figure, kind, figure))
        form.heading("Statistics", "gold: set here")
        for field in fields.of_kind(reading, kind, own or {}):
            self.field(form, field, partial(change, field.key))

    def token_row(
        self, form: Form, shown: str, take: Callable[[object], object], *, own: bool
    ) -> None:
        def browse() -> None:
            def take_file(path: Path) -> None:
                tokens.portrait(path)
                take(self.desk.draft.name_for(path))

            folder = self.workspace.folder
            self.shell.show_dialog(
                Browser(self.shell, "Token", take_file, folder, PICTURE_SUFFIXES)
            )

        def picked(word: str) -> None:
            if word == _PICTURE.value:
                browse()
            else:
                take(word)

        usual = Button("Use the default", partial(take, None), "Ctrl R") if own else None
        choices = [_PICTURE, *(Choice(name, name, glyph=name) for name in tokens.glyph_names())]

        def ask() -> None:
            self.shell.show_dialog(Prompt(self.shell, "Token", picked, shown, choices, extra=usual))

        form.row("Token", shown or "default", ask, own=own)

    def ask_for_new(self, like: str, then: Callable[[str], object]) -> None:
        def take(name: str) -> None:
            self._apply(kinds.plain(name), kinds.added(self.reading, name, like))
            then(kinds.plain(name))

        about = f"Give it a name. It starts out like the {like}."
        self.shell.show_dialog(Prompt(self.shell, "New kind", take, about=about))

    def _change(self, kind: str, key: str, value: object) -> None:
        self._apply(kind, kinds.changed(self.reading, kind, {key: value}))

    def _change_figure(self, kind: str, figure: kinds.Figure, value: object) -> None:
        if value is None:
            raise BadInput("this cannot be left blank. Type something, or cancel.")
        self._apply(kind, kinds.with_figure(self.reading, kind, figure, value))

    def _apply(self, kind: str, draft: Draft) -> None:
        """A kind is checked even though no unit is of it yet."""
        after = self.desk.consider(draft)
        if after.fault and not self.reading.fault:
            raise BadInput(after.fault)
        house = after.parts.house
        tokens.token_of(kind, house.kind(kind).token, house.body(kind, {}, after.parts.square))
        self.desk.apply(draft, strict=True)

    def _remove(self, kind: str) -> None:
        try:
            self.desk.apply(kinds.removed(self.desk.draft, kind), strict=True)
        except BadInput as error:
            raise BadInput(f"{capitalised(kind)} is still in use. Without it: {error}") from None
