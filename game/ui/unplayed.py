"""What a scenario has that its rules do not play."""

from collections.abc import Sequence

import pygame
from pygame import Rect
from pygame.event import Event

from game.engine.scenario import RuleSystem, Scenario, Unplayed
from game.engine.state import State
from game.engine.wording import capitalised
from game.render import theme
from game.ui.canvas import Canvas
from game.ui.keyboard import ENTER, is_key
from game.ui.screen import Shell
from game.ui.scrolling import Scroller

_WIDTH, _PITCH = 720, 21


def met_so_far(scenario: Scenario, seen: State) -> list[Unplayed]:
    """Word of a unit that is yet to be met would give an ambush away."""
    return [entry for entry in scenario.unplayed if not entry.unit or entry.unit in seen.units]


class UnplayedDialog:
    def __init__(self, shell: Shell, system: RuleSystem, entries: Sequence[Unplayed]) -> None:
        self._shell, self._system, self._scroller = shell, system, Scroller()
        units: dict[tuple[str, str], list[str]] = {}
        self._title, self._does = _wording(entries)
        for unit, what, why, _ in entries:
            units.setdefault((what, why), []).extend([unit] if unit else [])
        self._entries = [
            (f"{', '.join(names)}: {what}" if names else what, capitalised(why))
            for (what, why), names in units.items()
        ]

    def handle(self, event: Event) -> None:
        if is_key(event, pygame.K_ESCAPE, *ENTER, pygame.K_w):
            self._shell.close_dialog()
        else:
            self._scroller.handle(event)

    def draw(self, canvas: Canvas) -> None:
        px, bold, plain = canvas.px, canvas.font(14.5, bold=True), canvas.font(13.5)
        width, lines = px(_WIDTH - 56), []
        for what, why in self._entries:
            lines += [(line, bold, theme.INK) for line in bold.wrap(what, width)]
            lines += [(line, plain, theme.SOFT) for line in plain.wrap(why, width)]
        height = 128 + (_PITCH + 1) * min(20, len(lines))
        room = canvas.dialog(_WIDTH, height, self._shell.close_dialog)
        canvas.dialog_heading(room, self._title, self._shell.close_dialog)
        about = f"Under {self._system.title} rules, this game {self._does}. W shows them again."
        canvas.text(about, (room.x, room.y + px(42)), plain, theme.GOLD, most=room.width)
        box = Rect(room.x, room.y + px(76), room.width, room.height - px(76))
        for number, row in self._scroller.rows(canvas, box, len(lines), px(_PITCH)):
            text, font, ink = lines[number]
            canvas.text(text, row.topleft, font, ink)


def _wording(entries: Sequence[Unplayed]) -> tuple[str, str]:
    """The title, and what the game does about the things listed."""
    guessed = [entry.guessed for entry in entries]
    if not any(guessed):
        return "Not played", "leaves these out"
    if all(guessed):
        return "Unclear", "guesses at these"
    return "Not played, or unclear", "omits or guesses at these"
