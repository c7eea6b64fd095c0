"""The list of keys."""

import pygame
from pygame import Rect
from pygame.event import Event

from game.render import theme
from game.ui.board import OVERLAYS
from game.ui.canvas import Canvas
from game.ui.screen import Shell

Columns = tuple[dict[str, tuple[tuple[str, str], ...]], ...]

PLAY_KEYS: Columns = (
    {
        "Orders": (
            ("Click, Enter", "Do what the tooltip says"),
            ("I J K L", "Aim (or Shift + arrows)"),
            ("N", "Aim at the next target or door"),
            ("1 to 6", "Choose an action"),
            ("Shift-click", "Set a waypoint (or Shift + Enter)"),
            ("Backspace", "Drop the last waypoint"),
            ("Tab", "Safest or cheapest route"),
            ("Esc, right-click", "Cancel"),
            ("Space", "End the turn; skip an animation"),
            ("A", "Reactions: ask, always, never"),
        ),
        "Game": (
            ("Z, Y", "Undo, redo"),
            ("S", "Save a copy"),
            ("P", "Replay"),
            ("E", "Referee"),
            ("M", "Menu"),
        ),
    },
    {
        "Overlays": tuple((overlay.key, overlay.name) for overlay in OVERLAYS),
        "Looking": (
            ("Wheel, + −", "Zoom"),
            ("Drag, arrows", "Pan"),
            ("F", "Fit the map"),
            ("PgUp, PgDn", "Scroll the log"),
            ("[  ]", "Look back through the segments"),
            ("X", "Compare rule systems"),
            ("B", "Rulebook, at the rule in view"),
            ("?", "This list"),
        ),
    },
)

REPLAY_KEYS: Columns = (
    {
        "Replay": (
            ("Space", "Watch, or pause"),
            ("← →", "One step back or on"),
            ("↑ ↓", "One round back or on"),
            ("Home, End", "The start, the end"),
            ("Tab", "Change the speed"),
            ("Enter", "Play on from here"),
            ("Esc", "Leave"),
        ),
    },
    {
        "Looking": (
            ("Wheel, + −", "Zoom"),
            ("Drag", "Pan (or Shift + arrows)"),
            ("F", "Fit the map"),
            ("PgUp, PgDn", "Scroll the log"),
            ("B", "Rulebook"),
            ("M", "Menu"),
            ("?", "This list"),
        ),
    },
)

DESK_KEYS: Columns = (
    {
        "Units": (
            ("Click, Enter", "Choose a unit, or move it there"),
            ("Shift-click", "Move it to a square that is taken"),
            ("I J K L", "Aim (or Shift + arrows)"),
            ("N", "Choose the next unit"),
            ("0 to 9, Enter", "Set its health"),
            ("Tab, Space", "Pick a condition, and switch it"),
        ),
    },
    {
        "Game": (
            ("Z, Y", "Rewind, redo"),
            ("P", "Rewind on the timeline"),
            ("D", "Real dice, on or off"),
            ("W", "Waivers, on or off"),
            ("S", "Save a copy"),
            ("Esc, E", "Back to play"),
        ),
    },
)


class KeysDialog:
    def __init__(self, shell: Shell, columns: Columns = PLAY_KEYS) -> None:
        self._shell, self._columns = shell, columns

    def draw(self, canvas: Canvas) -> None:
        tallest = max(sum(40 + 27 * len(rows) for rows in it.values()) for it in self._columns)
        px, room = canvas.px, canvas.dialog(800, 84 + tallest, self._shell.close_dialog)
        canvas.text("Keys", room.topleft, canvas.font(24, display=True))
        close = Rect(room.right - px(100), room.y, px(100), px(32))
        canvas.button(close, "Close", self._shell.close_dialog, key="Esc")
        for number, column in enumerate(self._columns):
            x, y = room.x + number * px(400), room.y + px(40)
            for heading, rows in column.items():
                canvas.text(
                    heading.upper(), (x, y + px(14)), canvas.font(12, bold=True), theme.SOFT
                )
                y += px(40)
                for key, meaning in rows:
                    canvas.text(key, (x, y), canvas.font(14), theme.GOLD)
                    canvas.text(meaning, (x + px(126), y), canvas.font(14))
                    y += px(27)

    def handle(self, event: Event) -> None:
        if event.type == pygame.KEYDOWN and (event.unicode or event.key == pygame.K_ESCAPE):
            self._shell.close_dialog()
