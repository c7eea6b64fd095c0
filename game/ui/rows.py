"""A list of settings, each stepped with a pair of arrows."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import pygame
from pygame import Rect
from pygame.event import Event

from game.render import theme
from game.ui.canvas import Act, Canvas
from game.ui.keyboard import is_key

PITCH = 36
ABOUT = 72
"""The height kept below the rows, for what the one in hand means."""


class Row(NamedTuple):
    label: str
    value: str
    step: Callable[[int], None]
    changed: bool
    about: str = ""


class Rows:
    def __init__(self, rows: Callable[[], list[Row]], shown: int) -> None:
        self._rows, self._shown = rows, shown
        self._focus = self._top = 0
        self._explained = 0
        """The row that the keys or the pointer last came to."""
        self._pointer: tuple[int, int] | None = None

    def handle(self, event: Event) -> None:
        if event.type == pygame.MOUSEWHEEL:
            self._top = max(0, min(self._top - event.y, len(self._rows()) - self._shown))
        elif is_key(event, pygame.K_UP, pygame.K_DOWN):
            by = 1 if event.key == pygame.K_DOWN else -1
            self._focus = self._explained = max(0, min(self._focus + by, len(self._rows()) - 1))
            self._top = max(self._focus - self._shown + 1, min(self._top, self._focus))
        elif is_key(event, pygame.K_LEFT, pygame.K_RIGHT):
            self._step(self._focus, 1 if event.key == pygame.K_RIGHT else -1)

    def _step(self, number: int, by: int) -> None:
        self._focus = self._explained = number
        self._rows()[number].step(by * (10 if pygame.key.get_mods() & pygame.KMOD_SHIFT else 1))

    def draw(self, canvas: Canvas, room: Rect) -> None:
        px, rows = canvas.px, self._rows()
        table = Rect(room.topleft, (room.width, px(PITCH) * self._shown))
        moved, self._pointer = canvas.pointer != self._pointer, canvas.pointer
        for place, row in enumerate(rows[self._top : self._top + self._shown]):
            box = Rect(table.x, table.y + place * px(PITCH), table.width, px(32))
            if moved and canvas.pointer and box.collidepoint(canvas.pointer):
                self._explained = self._top + place
            self._draw_row(canvas, box, row, self._top + place)
        canvas.scrollbar(table, self._top * px(PITCH), len(rows) * px(PITCH))
        font, y = canvas.font(13), table.bottom + px(6)
        lines = font.wrap(rows[min(self._explained, len(rows) - 1)].about, room.width - px(24))
        for line in (*lines[:2], " ".join(lines[2:])):
            at = room.x + px(12), y
            y = canvas.text(line, at, font, theme.SOFT, most=room.width - px(24)).bottom

    def draw_as_dialog(self, canvas: Canvas, title: str, done: Act) -> None:
        px, room = canvas.px, canvas.dialog(640, 76 + PITCH * self._shown + ABOUT, done)
        canvas.text(title, room.topleft, canvas.font(24, display=True))
        button = Rect(room.right - px(120), room.y, px(120), px(32))
        canvas.button(button, "Done", done, key="Enter", primary=True)
        self.draw(canvas, room.move(0, px(52)))

    def _draw_row(self, canvas: Canvas, box: Rect, row: Row, number: int) -> None:
        px, font = canvas.px, canvas.font(14.5)
        hovered = canvas.spot("row", box, partial(setattr, self, "_focus", number))
        rim = theme.GOLD if number == self._focus else theme.LINE if hovered else None
        canvas.card(box, theme.PANEL, rim)
        canvas.text(row.label, (box.x + px(12), box.centery), font, anchor="midleft", most=px(250))
        value = Rect(box.right - px(304), box.y + px(3), px(300), box.height - px(6))
        canvas.spot(row.label, value, partial(self._step, number, 1))
        ink = theme.GOLD if row.changed else theme.INK
        canvas.text(row.value, value.center, font, ink, "center", value.width - px(80))
        for label, by, x in ("←", -1, value.x), ("→", 1, value.right - px(34)):
            arrow = Rect(x, value.y, px(34), value.height)
            canvas.button(arrow, label, partial(self._step, number, by))
