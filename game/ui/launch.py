"""Opens the real window."""

import multiprocessing
import os
from collections.abc import Callable

import pygame

from game.engine.match import Match
from game.errors import FootworkError
from game.grid import kernel
from game.render import theme, tokens
from game.ui import window_size
from game.ui.app import App
from game.ui.menu import Menu
from game.ui.screen import Screen, Shell
from game.ui.sounds import speaker

_NO_DISPLAY = (
    "there is no display to open a window on. "
    "These commands need none: scenarios, rules, speeds, reach, path, compare, run, render, "
    "import, check, sim, battle, campaigns, lessons, lesson --export and replay --json."
)


def open_window(
    match: Match | None = None, screen: Callable[[Shell], Screen] | None = None
) -> None:
    """Open on a match, or else on the screen that `screen` makes, or else on the menu."""
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    if not _start_display():
        raise FootworkError(_NO_DISPLAY)
    kernel.never_pause()
    try:
        size = window_size.recall(pygame.display.get_desktop_sizes()[0])
        window = pygame.Window("Footwork", size, resizable=True)
        window.minimum_size = window_size.SMALLEST
        window.set_icon(tokens.token("sword", theme.livery("blue", ()), 64))
        pygame.key.set_repeat(320, 45)
        app = App(match, screen or Menu)
        if match:
            _offer_the_computer(app, match)
        app.run(window)
    finally:
        speaker.close()
        pygame.quit()
        # An encounter may still be under test.
        for worker in multiprocessing.active_children():
            worker.terminate()


def _offer_the_computer(app: App, match: Match) -> None:
    from game.ui.opponent import offer

    if not app.trouble and (words := offer(match.scenario)):
        app.tell(f"{app.message} {words}".strip())


def _start_display() -> bool:
    try:
        pygame.display.init()
    except pygame.error:
        return False
    # With no display, SDL falls back to a driver that shows nothing, and the game seems to hang.
    driver = pygame.display.get_driver()
    return driver not in ("offscreen", "dummy") or os.environ.get("SDL_VIDEODRIVER") == driver
