"""A list of equal rows, of which only some fit."""

import pygame
from pygame import Rect
from pygame.event import Event

from game.ui.canvas import Canvas


class Scroller:
    def __init__(self) -> None:
        self.top = 0
        self.fitting = 1

    def handle(self, event: Event) -> None:
        if event.type == pygame.MOUSEWHEEL:
            self.top -= event.y
        elif event.type == pygame.KEYDOWN:
            self.top += self.rows_for(event.key)

    def rows_for(self, key: int) -> int:
        """How far down a key leads. Home and End overshoot any list."""
        ways = {pygame.K_UP: -1, pygame.K_PAGEUP: -self.fitting, pygame.K_HOME: -(10**9)}
        ways |= {pygame.K_DOWN: 1, pygame.K_PAGEDOWN: self.fitting, pygame.K_END: 10**9}
        return ways.get(key, 0)

    def reveal(self, row: int) -> None:
        self.top = max(row - self.fitting + 1, min(self.top, row))

    def rows(self, canvas: Canvas, box: Rect, count: int, pitch: int) -> list[tuple[int, Rect]]:
        """Draws the scrollbar, and gives the number and the place of each row that shows."""
        self.fitting = max(1, box.height // pitch)
        self.top = max(0, min(self.top, count - self.fitting))
        track = Rect(box.x, box.y, box.width, self.fitting * pitch)
        canvas.scrollbar(track, self.top * pitch, count * pitch)
        shown = range(self.top, min(count, self.top + self.fitting))
        return [(n, Rect(box.x, box.y + (n - self.top) * pitch, box.width, pitch)) for n in shown]
