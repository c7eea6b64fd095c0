"""Before a game: which rules, which of their options, and who plays each side."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import Rect
from pygame.event import Event

from game.ai.computer import seated
from game.engine.match import Match
from game.engine.scenario import TACTICS, Scenario, side_name
from game.errors import BadInput
from game.formats import catalogue
from game.formats.scenario import load
from game.render import theme
from game.tables import stepped
from game.ui.canvas import Act, Canvas
from game.ui.lab import LabScreen
from game.ui.screen import Shell

_PERSON = "a person"
_PLAYERS = (_PERSON, *TACTICS)
_ROWS_SHOWN = 12


class Row(NamedTuple):
    label: str
    value: str
    step: Callable[[int], None]
    changed: bool


class Setup:
    def __init__(self, shell: Shell, path: Path, scenario: Scenario, edit: Act) -> None:
        self._shell, self._path, self._edit = shell, path, edit
        self._as_written = self._scenario = scenario
        self._options: dict[str, object] = {}
        self._players = dict.fromkeys(scenario.start.sides, _PERSON)
        self._focus = self._top = 0

    @property
    def scenario(self) -> Scenario:
        return seated(
            self._scenario, {side: it for side, it in self._players.items() if it != _PERSON}
        )

    def _rows(self) -> list[Row]:
        system = self._scenario.system
        rows = [Row("Rules", system.title, self._step_rules, system is not self._as_written.system)]
        for side, player in self._players.items():
            who = player if player == _PERSON else f"the computer, {player}"
            step = partial(self._step_player, side)
            rows.append(Row(f"{side_name(side, 16)} is played by", who, step, player != _PERSON))
        for key, value in self._scenario.options.items():
            if any(stepped(system.options, key, value, by) != value for by in (1, -1)):
                label, step = key.replace("_", " ").capitalize(), partial(self._step_option, key)
                rows.append(Row(label, _in_words(value), step, key in self._options))
        return rows

    def _step_rules(self, by: int) -> None:
        """On to the next system under which this scenario makes sense."""
        systems, way = catalogue.systems(), 1 if by > 0 else -1
        now = systems.index(self._scenario.system)
        for ahead in range(1, len(systems)):
            try:
                self._scenario = load(
                    self._path, rules=systems[(now + ahead * way) % len(systems)].name
                )
            except BadInput:
                continue
            self._options = {}
            return

    def _step_player(self, side: str, by: int) -> None:
        place = _PLAYERS.index(self._players[side]) + (1 if by > 0 else -1)
        self._players[side] = _PLAYERS[place % len(_PLAYERS)]

    def _step_option(self, key: str, by: int) -> None:
        system, value = self._scenario.system, self._scenario.options[key]
        options = self._options | {key: stepped(system.options, key, value, by)}
        self._scenario = load(self._path, rules=system.name, options=options)
        self._options = options

    def _play(self) -> None:
        self._shell.play(Match(self.scenario))

    def _test(self) -> None:
        self._shell.show_screen(LabScreen(self._shell, self.scenario, self._shell.screen))

    def _step(self, number: int, by: int) -> None:
        self._focus = number
        self._rows()[number].step(by * (10 if pygame.key.get_mods() & pygame.KMOD_SHIFT else 1))

    def _move_focus(self, by: int) -> None:
        self._focus = max(0, min(self._focus + by, len(self._rows()) - 1))
        self._top = max(self._focus - _ROWS_SHOWN + 1, min(self._top, self._focus))

    def handle(self, event: Event) -> None:
        if event.type == pygame.MOUSEWHEEL:
            self._top = max(0, min(self._top - event.y, len(self._rows()) - _ROWS_SHOWN))
        acts: dict[int, Act] = {
            pygame.K_UP: partial(self._move_focus, -1),
            pygame.K_DOWN: partial(self._move_focus, 1),
            pygame.K_LEFT: partial(self._step, self._focus, -1),
            pygame.K_RIGHT: partial(self._step, self._focus, 1),
            pygame.K_RETURN: self._play,
            pygame.K_KP_ENTER: self._play,
            pygame.K_t: self._test,
            pygame.K_e: self._edit,
            pygame.K_ESCAPE: self._shell.close_dialog,
        }
        if event.type == pygame.KEYDOWN and event.key in acts:
            acts[event.key]()

    def draw(self, canvas: Canvas) -> None:
        px, rows = canvas.px, self._rows()
        room = canvas.dialog(640, 176 + 36 * _ROWS_SHOWN, self._shell.close_dialog)
        canvas.text(self._scenario.title, room.topleft, canvas.font(24, display=True), most=px(470))
        close = Rect(room.right - px(100), room.y, px(100), px(32))
        canvas.button(close, "Close", self._shell.close_dialog, key="Esc")
        table = Rect(room.x, room.y + px(56), room.width, px(36) * _ROWS_SHOWN)
        for place, row in enumerate(rows[self._top : self._top + _ROWS_SHOWN]):
            box = Rect(table.x, table.y + place * px(36), table.width, px(32))
            self._draw_row(canvas, box, row, self._top + place)
        canvas.scrollbar(table, self._top * px(36), len(rows) * px(36))
        left = room.x
        for label, key, act, width in (
            ("Play", "Enter", self._play, 200),
            ("Test this encounter", "T", self._test, 220),
            ("Edit", "E", self._edit, 148),
        ):
            box = Rect(left, room.bottom - px(40), px(width), px(40))
            canvas.button(box, label, act, key=key, primary=label == "Play")
            left = box.right + px(10)

    def _draw_row(self, canvas: Canvas, box: Rect, row: Row, number: int) -> None:
        px, font = canvas.px, canvas.font(14.5)
        canvas.card(box, theme.PANEL, theme.GOLD if number == self._focus else None)
        canvas.text(row.label, (box.x + px(12), box.centery), font, anchor="midleft", most=px(250))
        value = Rect(box.right - px(304), box.y + px(3), px(300), box.height - px(6))
        canvas.spot(row.label, value, partial(self._step, number, 1))
        ink = theme.GOLD if row.changed else theme.INK
        canvas.text(row.value, value.center, font, ink, "center", value.width - px(80))
        for label, by, x in ("←", -1, value.x), ("→", 1, value.right - px(34)):
            arrow = Rect(x, value.y, px(34), value.height)
            canvas.button(arrow, label, partial(self._step, number, by))


def _in_words(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return f"{value:g}" if isinstance(value, float) else "as usual" if value is None else str(value)
