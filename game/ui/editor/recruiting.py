"""Bringing kinds into the encounter: from the bestiary, or from pasted stat blocks."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import pygame

from game.errors import BadInput, within
from game.formats.drafts import kinds
from game.formats.files import as_text, read_bytes
from game.ui.bestiary.entries import Entries
from game.ui.bestiary.pasted import Pasted
from game.ui.bestiary.screen import Bestiary
from game.ui.editor.rules_tool import RulesTool
from game.ui.editor.workspace import TOML, Workspace

STAT_BLOCKS = ".txt", ".md"


class Recruiting:
    def __init__(
        self, workspace: Workspace, rules: RulesTool, ready: Callable[[str], None]
    ) -> None:
        """`ready` makes a kind the one that a click places."""
        self._shell, self._desk = workspace.shell, workspace.desk
        self._rules, self._ready = rules, ready
        self._read: tuple[object, Entries] | None = None

    def show_bestiary(self, lit: str) -> None:
        """The cards are read afresh only after an edit that could change one."""
        parts = self._desk.reading.parts
        file, house = parts.file, parts.house
        basis: object = file.rules, file.kind, file.ability, file.trait, house.options
        if parts.included or file.rules.strip().casefold().endswith(TOML):
            basis = self._desk.reading
        if not self._read or self._read[0] != basis:
            self._read = basis, Entries(house)
        self._shell.show_screen(Bestiary(self._shell, self.take, self._read[1], lit))

    def take(self, system: str, kind: str) -> None:
        if system != self._desk.reading.scenario.system.name:
            self._rules.choose(system)
        self._ready(kind)

    def paste(self) -> None:
        text = ""
        with suppress(pygame.error, UnicodeError):
            text = pygame.scrap.get_text()
        if not text.strip():
            raise BadInput("There is no text on the clipboard. Copy a stat block first.")
        with within("The pasted text"):
            self._offer(text)

    def open(self, path: Path) -> None:
        with within(path.name):
            self._offer(as_text(read_bytes(path)))

    def _offer(self, text: str) -> None:
        # Late, since the reader would slow the window's start.
        from game.formats.pasted import import_kinds

        imported, reading = import_kinds(text), self._desk.reading
        house = kinds.house_for(imported.system, imported.toml)
        system, now = house.system, reading.scenario.system
        warnings = []
        if system.name != now.name:
            warnings.append(f"Adding this changes the rules from {now.title} to {system.title}.")
        in_use = {piece.unit.kind for piece in reading.pieces}
        for name in imported.names:
            if name in in_use or kinds.defined(reading.draft, name) is not None:
                warnings.append(f"It takes the place of this encounter's {name}.")

        def add(lit: str) -> None:
            draft = kinds.with_definitions(self._desk.draft, imported.toml)
            if system.name == now.name:
                self._desk.apply(draft)
            else:
                self._rules.choose(system.name, draft)
            self._ready(lit)

        entries = Entries(house, imported.names)
        self._shell.show_screen(Pasted(self._shell, entries, [*warnings, *imported.skipped], add))
