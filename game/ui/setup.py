"""Before a game: which rules, which of their options, and who plays each side."""

from functools import partial
from pathlib import Path

import pygame
from pygame import Rect
from pygame.event import Event

from game.engine.match import Match
from game.engine.scenario import RuleSystem, Scenario
from game.errors import BadInput
from game.formats import catalogue
from game.formats.drafts import fields
from game.formats.drafts.desk import Desk
from game.formats.drafts.variations import draft_of
from game.formats.option_words import words_for
from game.formats.scenario import read
from game.tables import stepped
from game.ui.buttons import Button, press
from game.ui.canvas import Canvas
from game.ui.keyboard import is_key, key_name
from game.ui.lab import LabScreen
from game.ui.rows import ABOUT, PITCH, Row, Rows
from game.ui.screen import Shell
from game.ui.seats import Seats

_ROWS_SHOWN = 10
_ABOUT_RULES = "The same ground and units can be played under any system that can read them."


class Setup:
    def __init__(self, shell: Shell, path: Path, scenario: Scenario) -> None:
        self._shell, self._path = shell, path
        self._as_written = self._scenario = scenario
        self._options: dict[str, object] = {}
        self._seats = Seats(scenario)
        self._table = Rows(self._rows, _ROWS_SHOWN)
        self._buttons = (
            Button("Play", self._play, "Enter"),
            Button("Test this encounter", self._test, "T"),
            Button("Edit", self._edit, "E"),
        )

    @property
    def scenario(self) -> Scenario:
        return self._seats.at(self._scenario)

    @property
    def _other_rules(self) -> str | None:
        """The system that has been chosen in place of the scenario's own."""
        name = self._scenario.system.name
        return None if name == self._as_written.system.name else name

    def _rows(self) -> list[Row]:
        system = self._scenario.system
        changed = bool(self._other_rules)
        rows = [Row("Rules", system.title, self._step_rules, changed, _ABOUT_RULES)]
        rows += self._seats.rows()
        for key in system.played_options:
            value = self._scenario.options[key]
            if any(stepped(system.options, key, value, by) != value for by in (1, -1)):
                words, step = words_for(system, key), partial(self._step_option, key)
                changed = key in self._options
                rows.append(Row(words.label, words.of(value), step, changed, words.about))
        return rows

    def _step_rules(self, by: int) -> None:
        """On to the next system under which this scenario makes sense."""
        systems, way = catalogue.systems(), 1 if by > 0 else -1
        now = [system.name for system in systems].index(self._scenario.system.name)
        for ahead in range(1, len(systems)):
            try:
                self._scenario = self._load(systems[(now + ahead * way) % len(systems)], {})
            except BadInput:
                continue
            self._options = {}
            return

    def _step_option(self, key: str, by: int) -> None:
        system, value = self._scenario.system, self._scenario.options[key]
        options = self._options | {key: stepped(system.options, key, value, by)}
        self._scenario, self._options = self._load(system, options), options

    def _load(self, system: RuleSystem, options: dict[str, object]) -> Scenario:
        """The scenario's own system keeps its house rules."""
        rules = None if system.name == self._as_written.system.name else system.name
        return read(self._path, rules=rules, options=options, across=True, guess=True).scenario

    def _play(self) -> None:
        self._shell.play(Match(self.scenario))

    def _test(self) -> None:
        draft = partial(draft_of, str(self._path), self._other_rules, self._options)
        self._shell.show_screen(LabScreen(self._shell, self.scenario, self._shell.screen, draft))

    def _edit(self) -> None:
        from game.ui.editor.screen import Editor

        desk = Desk(self._path)
        if self._other_rules:
            desk.apply(fields.with_rules(desk.draft, self._other_rules))
        if self._options:
            desk.apply(fields.with_options(desk.reading, self._options))
        self._shell.show_screen(Editor(self._shell, desk))

    def handle(self, event: Event) -> None:
        self._table.handle(event)
        if is_key(event, pygame.K_ESCAPE):
            self._shell.close_dialog()
        else:
            press(self._buttons, key_name(event))

    def draw(self, canvas: Canvas) -> None:
        px = canvas.px
        room = canvas.dialog(640, 146 + PITCH * _ROWS_SHOWN + ABOUT, self._shell.close_dialog)
        canvas.dialog_heading(room, self._scenario.title, self._shell.close_dialog)
        self._table.draw(canvas, room.move(0, px(52)))
        left = room.x
        for button, width in zip(self._buttons, (200, 220, 148), strict=True):
            box = Rect(left, room.bottom - px(40), px(width), px(40))
            button.draw(canvas, box, primary=button.key == "Enter")
            left = box.right + px(10)
