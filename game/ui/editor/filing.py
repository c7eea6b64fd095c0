"""Opening, saving and leaving, none of which may lose work without asking."""

import os
from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial
from pathlib import Path

from game.errors import BadInput
from game.formats import maps
from game.formats.drafts.desk import Desk
from game.formats.files import read_toml
from game.formats.locating import bundled_scenarios
from game.formats.scenario import load
from game.tables import by_key
from game.ui import folders
from game.ui.browser import Browser
from game.ui.buttons import Button
from game.ui.canvas import Act
from game.ui.dialogs import Choice, Prompt, Question
from game.ui.editor.recruiting import STAT_BLOCKS
from game.ui.editor.rules_tool import RulesTool
from game.ui.editor.unit_tool import UnitTool
from game.ui.editor.workspace import TOML, Workspace

OPENS = {*TOML, *maps.SUFFIXES} - {".tsx", ".tsj", ".tx", ".tj"}
"""Tilesets and templates are no maps."""


class Filing:
    def __init__(
        self, workspace: Workspace, units: UnitTool, rules: RulesTool, begin: Callable[[Desk], None]
    ) -> None:
        """`begin` has the editor start afresh on another scenario."""
        self._workspace, self._shell, self._desk = workspace, workspace.shell, workspace.desk
        self._units, self._rules, self._begin = units, rules, begin

    def offer_starts(self) -> None:
        text = (
            "Begin with an empty grid, with one of the game's scenarios, or with your own file: "
            "a picture, a Tiled map, Universal VTT, a Watabou dungeon or a scenario. "
            "You can also drop the file on this window."
        )
        starts = [
            Button("Open a file", self._browse, "O"),
            Button("Blank grid", partial(self.open, None), "B"),
            Button("Bundled scenario", self._offer_bundled, "S"),
        ]
        self._shell.show_dialog(Question(self._shell, "Set up an encounter", text, starts))

    def open(self, start: Path | None) -> None:
        desk = Desk(start)  # First, so that nobody gives up work for a file that will not open.
        self.save_or_discard(partial(self._begin, desk))

    def take(self, path: Path) -> None:
        """Stat blocks, a party or house rules join the encounter. Any other file replaces it."""
        said: set[str] = set()
        if path.suffix.casefold() in TOML:
            with suppress(BadInput):
                said = set(by_key(read_toml(path)))
        if path.suffix.casefold() in STAT_BLOCKS:
            self._units.recruiting.open(path)
        elif "extends" in said:
            self._rules.choose(str(path))
        elif said & {"unit", "kind", "include"} and not said & {"grid", "map"}:
            self._units.bring_party(path)
        else:
            self.open(path)

    def save_or_discard(self, then: Act) -> None:
        if not self._desk.unsaved:
            then()
            return
        text = f"{self._desk.reading.scenario.title} has changes that have not been saved."
        answers = [Button("Save", partial(self.save, then), "S"), Button("Discard", then, "D")]
        self._shell.show_dialog(Question(self._shell, "Save first?", text, answers))

    def save(self, then: Act | None = None) -> None:
        desk = self._desk
        if desk.file is None:
            self.save_as(then)
        elif desk.changed_outside:
            text = f"Another program has changed {desk.file.name} since it was opened here."
            self._confirm(desk.file, text, then)
        else:
            self._write(desk.file, then)

    def save_as(self, then: Act | None = None) -> None:
        desk = self._desk
        stem = folders.file_stem(desk.reading.scenario.title[:60])
        name = desk.file.name if desk.file else f"{stem or 'encounter'}.toml"
        take = partial(self._save_named, then)
        self._shell.show_dialog(
            Browser(self._shell, "Save as", take, self._workspace.folder, TOML, name)
        )

    def _save_named(self, then: Act | None, path: Path) -> None:
        if path.suffix.casefold() not in (*TOML, *maps.SUFFIXES):
            path = path.with_name(f"{path.name}.toml")
        self._desk.check_name(path)
        if path == self._desk.file:
            self.save(then)
        elif os.path.exists(path):  # noqa: PTH110 (never raises)
            self._confirm(path, f"There is already a file named {path.name}.", then)
        else:
            self._write(path, then)

    def _confirm(self, path: Path, why: str, then: Act | None) -> None:
        answers = [
            Button("Another name", partial(self.save_as, then), "A"),
            Button("Replace it", partial(self._write, path, then), "R"),
        ]
        self._shell.show_dialog(Question(self._shell, "Replace the file?", why, answers))

    def _write(self, path: Path, then: Act | None) -> None:
        self._desk.save(path)
        message = f"Saved {path}."
        if self._desk.reading.faults:
            message += " It cannot be played until its errors are fixed."
        self._shell.tell(message)
        if then:
            then()
        else:
            self._workspace.offer_to_settle()

    def _browse(self) -> None:
        self._shell.show_dialog(
            Browser(self._shell, "Open", self.take, self._workspace.folder, {*OPENS, *STAT_BLOCKS})
        )

    def _offer_bundled(self) -> None:
        def take(name: str) -> None:
            if name not in paths:
                raise BadInput("no bundled scenario has that name. Pick one from the list.")
            self.open(paths[name])

        paths = bundled_scenarios()
        choices = [_described(name, path) for name, path in paths.items()]
        about = "You work on a copy. The game's own stays as it is."
        self._shell.show_dialog(Prompt(self._shell, "Start from", take, "", choices, about=about))


@cache
def _described(name: str, path: Path) -> Choice:
    scenario = load(path)
    return Choice(scenario.title, name, scenario.system.title)
