"""A unit's part in the story: hidden, waiting, on patrol or yet to come. It is in the Units tab."""

from collections.abc import Callable
from functools import partial

from game.formats.drafts import cast, features
from game.formats.drafts.fields import Field
from game.formats.drafts.lamps import CARRIED
from game.formats.drafts.reading import Piece
from game.ui.buttons import Button
from game.ui.dialogs import Choice, Prompt
from game.ui.editor.tool import Tool, is_set
from game.ui.editor.workspace import Marking
from game.ui.form import Form

Change = Callable[[str, object], None]

_FLAGS = {"hidden": "Hidden", "surprised": "Surprised", "waits": "Waits", "leads": "Leads"}
_NEW_WAVE = Choice("A new wave…", "")
_ARRIVES = 'A round; or "never", if a trigger brings it on. Blank: at once, or with its wave.'


class UnitPart(Tool):
    def fill_part(self, form: Form, piece: Piece, change: Change, light: Field | None) -> None:
        table = piece.table
        form.heading("As play begins")
        on = {key: is_set(table.get(key)) for key in _FLAGS}
        has_habits = cast.has_habits(self.reading)
        flags = [
            Button(label, partial(change, key, None if on[key] else True), lit=on[key])
            for key, label in _FLAGS.items()
            if has_habits or on[key] or key in ("hidden", "surprised")
        ]
        form.buttons(flags, 2)
        stops = features.words(table.get("patrol"))
        if has_habits or stops:
            form.row("Patrol", ", ".join(stops), partial(self._draw_patrol, piece, change))
        if stops:
            form.buttons([Button("Remove the patrol", partial(change, "patrol", None))])
        if self.reading.scenario.system.content:
            arrives = Field("arrives", table.get("arrives"), "arrives" in table, tuple)
            shown = arrives.text or ("with its wave" if table.get("wave") else "at the start")
            ask = partial(self.ask, arrives, partial(change, "arrives"), _ARRIVES)
            form.row("Arrives", shown, ask, own=arrives.own)
            wave = str(table.get("wave", ""))
            form.row("Wave", wave, partial(self._ask_wave, wave, partial(change, "wave")))
        if light:
            carried = light._replace(key="Carries a light", choices=lambda: CARRIED)
            self.field(form, carried, partial(change, "light"))
        note = Field("note", str(table.get("note", "")), "note" in table, tuple, prose=True)
        self.field(form, note, partial(change, "note"), "For the referee alone.")

    def _draw_patrol(self, piece: Piece, change: Change) -> None:
        def add(names: list[str]) -> None:
            now = self.reading.piece(piece.number)
            stops = [stop.upper() for stop in features.words(now and now.table.get("patrol"))]
            stop = names[-1]
            stops = [other for other in stops if other != stop] if stop in stops else [*stops, stop]
            change("patrol", stops or None)

        hint = "Click each stop in turn. Click one again to take it out."
        title = f"Patrol of {piece.unit.name}"
        self.workspace.ask_on_board(Marking(title, hint, "square", add, goes_on=True))

    def _ask_wave(self, now: str, take: Callable[[object], None]) -> None:
        about = "Those of one wave come on together when a trigger calls them."
        leave = Button("No wave", partial(take, None), "Ctrl R") if now else None

        def name_one(text: str = "") -> None:
            def named(name: str) -> None:
                take(name.strip() or None)

            prompt = Prompt(self.shell, "Wave", named, text, about=f"Give it a name. {about}")
            self.shell.show_dialog(prompt)

        def picked(name: str) -> None:
            if name:
                take(name)
            else:
                name_one()

        waves = cast.waves(self.reading)
        if not waves:
            name_one(now)
            return
        choices = [Choice(name, name, ", ".join(units)) for name, units in waves.items()]
        self.shell.show_dialog(
            Prompt(
                self.shell,
                "Wave",
                picked,
                now or choices[0].value,
                [*choices, _NEW_WAVE],
                about=about,
                extra=leave,
            )
        )
