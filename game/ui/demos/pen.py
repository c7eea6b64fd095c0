"""Draws arrows and marks on a demo's board, by mouse or by keys."""

from collections.abc import Callable

import pygame
from pygame import Rect, Surface
from pygame.event import Event

from game.grid.squares import Box, Square
from game.lessons.drawing import Drawing
from game.render import overlays
from game.render.view import View
from game.ui.keyboard import ARROWS, CURSOR
from game.ui.lessons.drawn import draw_arrows

Change = Callable[[Drawing], Drawing]


class Pen:
    def __init__(self, board: Box, change: Callable[[Change], None]) -> None:
        self._board, self._change = board, change
        self.view = View.fitting(Rect(0, 0, 1, 1), board, 1)
        self.cursor: Square | None = None
        self.tail: Square | None = None
        """Where the arrow that is being drawn begins."""

    def draw(self, surface: Surface, view: View) -> None:
        self.view = view
        surface.set_clip(view.shown(self._board))
        if self.cursor:
            overlays.region(surface, view, {self.cursor, self.tail or self.cursor}, overlays.CURSOR)
        if self.cursor and self.tail and self.tail != self.cursor:
            draw_arrows(surface, view, [(self.tail, self.cursor)])
        surface.set_clip(None)

    def mouse(self, event: Event) -> None:
        if event.type not in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            return
        at, shown = self.view.square(event.pos), self.view.shown(self._board)
        self.cursor = at if shown.collidepoint(event.pos) and self._board.holds(at) else None
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self.tail = self.cursor
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_RIGHT:
            self._rub_out()
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            self._finish()

    def key(self, event: Event) -> bool:
        """Says whether it was one of the pen's."""
        letter, shift = event.unicode.lower(), event.mod & pygame.KMOD_SHIFT
        if way := CURSOR.get(letter) or (ARROWS.get(event.key) if shift else None):
            self._move(way)
        elif letter in ("a", "m") and not self.cursor:
            self._move((0, 0))
        elif letter == "a" and self.tail:
            self._finish()
        elif letter == "a":
            self.tail = self.cursor
        elif letter == "m":
            self.tail = self.cursor
            self._finish()
        elif event.key in (pygame.K_DELETE, pygame.K_BACKSPACE):
            self._rub_out()
        elif event.key == pygame.K_ESCAPE and self.tail:
            self.tail = None
        else:
            return False
        return True

    def _move(self, way: Square) -> None:
        shown = self.view.visible(self._board)
        x, y = self.cursor or (shown.x + shown.width // 2, shown.y + shown.height // 2)
        self.cursor = at if shown.holds(at := (x + way[0], y + way[1])) else (x, y)

    def _finish(self) -> None:
        tail, tip, self.tail = self.tail, self.cursor, None
        if tail and tip:
            self._change(lambda drawing: drawing.toggled(tail, tip))

    def _rub_out(self) -> None:
        if self.tail:
            self.tail = None
        elif at := self.cursor:
            self._change(lambda drawing: drawing.without(at))
