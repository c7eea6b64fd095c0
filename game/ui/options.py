"""The Options dialog, and the keys that work on every screen."""

from functools import partial

import pygame
from pygame.event import Event

from game.ui import preferences
from game.ui.canvas import Canvas
from game.ui.keyboard import ENTER, is_key
from game.ui.preferences import Preferences
from game.ui.rows import Row, Rows
from game.ui.screen import Shell
from game.ui.sounds import speaker

_SPEEDS = {0.5: "slow", 1: "normal", 1.5: "brisk", 2: "fast", 4: "very fast"}


def take_key(shell: Shell, event: Event) -> bool:
    """Says whether it was one of those that work on every screen."""
    if event.type != pygame.KEYDOWN:
        return False
    if event.key == pygame.K_m and event.mod & pygame.KMOD_CTRL:
        _flip("sound", 1)
        shell.tell("Sound is on." if preferences.current().sound else "Sound is off (Ctrl + M).")
        return True
    if event.key == pygame.K_F3:
        _flip("rule_ids", 1)
        shell.tell(f"Rule ids are {'shown' if preferences.current().rule_ids else 'hidden'} (F3).")
        return True
    if event.key == pygame.K_F2 and not shell.dialog:
        show_options(shell)
        return True
    return False


def show_options(shell: Shell) -> None:
    shell.show_dialog(OptionsDialog(shell))


class OptionsDialog:
    """A change holds at once."""

    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._rows = Rows(_rows, len(_rows()))

    def handle(self, event: Event) -> None:
        if is_key(event, pygame.K_ESCAPE, *ENTER, pygame.K_F2):
            self._shell.close_dialog()
        else:
            self._rows.handle(event)

    def draw(self, canvas: Canvas) -> None:
        self._rows.draw_as_dialog(canvas, "Options", self._shell.close_dialog)


def _rows() -> list[Row]:
    liked, usual = preferences.current(), Preferences()
    quiet = " No audio device has answered, so nothing will be heard." if speaker.is_silent else ""
    return [
        _switch("Sound", "sound", f"Ctrl + M switches it on any screen.{quiet}"),
        Row(
            "Volume",
            f"{liked.volume}%",
            _step_volume,
            liked.volume != usual.volume,
            "Each step plays a sample, if sound is on.",
        ),
        Row(
            "Animation speed",
            _SPEEDS.get(liked.speed, f"×{liked.speed:g}"),
            _step_speed,
            liked.speed != usual.speed,
            "Of moves, dice and blows. At any speed, Esc or a right-click skips ahead.",
        ),
        _switch(
            "Reduced motion",
            "reduced_motion",
            "No shake, flash, recoil or particles. Moves, dice, areas and numbers are still shown.",
        ),
        _switch(
            "End turns automatically",
            "end_turns",
            "A unit's turn ends by itself when it has nothing left to do.",
        ),
        _switch(
            "Show rule ids",
            "rule_ids",
            "Tooltips and the log give the id of each rule that they cite. F3 switches it.",
        ),
    ]


def _switch(label: str, field: str, about: str) -> Row:
    on = getattr(preferences.current(), field)
    changed = on != getattr(Preferences(), field)
    return Row(label, "on" if on else "off", partial(_flip, field), changed, about)


def _flip(field: str, _by: int) -> None:
    preferences.change(**{field: not getattr(preferences.current(), field)})
    if not preferences.current().sound:
        speaker.hush()


def _step_volume(by: int) -> None:
    preferences.change(volume=max(10, min(100, preferences.current().volume + 10 * by)))
    speaker.play("slash")


def _step_speed(by: int) -> None:
    speeds, speed = list(_SPEEDS), preferences.current().speed
    place = min(range(len(speeds)), key=lambda number: abs(speeds[number] - speed))
    preferences.change(speed=speeds[(place + (1 if by > 0 else -1)) % len(speeds)])
