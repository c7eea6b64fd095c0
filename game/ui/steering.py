"""Looking about, on any screen with a board and a log: drag, wheel, arrows and zoom keys."""

from typing import Protocol

import pygame
from pygame import Rect, Vector2
from pygame.event import Event

from game.ui.camera import Camera
from game.ui.keyboard import ARROWS, ZOOMS

_DRAG = 6
"""Pixels that the pointer must travel before a click becomes a drag."""


class Scrolling(Protocol):
    box: Rect

    def scroll(self, entries: int, /) -> None:
        """Up, by so many entries."""


class Steering:
    def __init__(self, camera: Camera, log: Scrolling) -> None:
        self.pointer = 0, 0
        self.dragging = False
        self._camera, self._log = camera, log
        self._pressed: tuple[int, int] | None = None

    def mouse(self, event: Event) -> bool:
        """Says whether the event ends a click on the board, as opposed to a drag."""
        frame = Rect(self._camera.view.frame)
        if event.type == pygame.MOUSEMOTION:
            if self._pressed and Vector2(event.pos).distance_to(self._pressed) > _DRAG:
                self.dragging = True
            if self.dragging:
                self._camera.pan(*(Vector2(event.pos) - self.pointer))
            self.pointer = event.pos
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button <= pygame.BUTTON_RIGHT:
            self.pointer = event.pos
            self._pressed = event.pos if frame.collidepoint(event.pos) else None
        elif event.type == pygame.MOUSEBUTTONUP and self._pressed:
            dragged, self._pressed, self.dragging = self.dragging, None, False
            return not dragged
        elif event.type == pygame.MOUSEWHEEL and self._log.box.collidepoint(self.pointer):
            self._log.scroll(event.y)
        elif event.type == pygame.MOUSEWHEEL and frame.collidepoint(self.pointer):
            self._camera.zoom(event.y, self.pointer)
        return False

    def key(self, event: Event) -> bool:
        """Says whether it was a key for looking about."""
        letter = event.unicode.lower()
        if event.key in ARROWS:
            self._camera.pan(*(Vector2(ARROWS[event.key]) * -max(40, self._camera.view.cell)))
        elif letter in ZOOMS:
            self._camera.zoom(ZOOMS[letter])
        elif event.key in (pygame.K_PAGEUP, pygame.K_PAGEDOWN):
            self._log.scroll(2 if event.key == pygame.K_PAGEUP else -2)
        elif letter == "f":
            self._camera.fit()
        else:
            return False
        return True
