"""A press that clears something away must not, made twice, give an order on what lay behind it."""

import math

import pygame
from pygame.event import Event

from game.ui.keyboard import ENTER, is_key

_COMMITTING = pygame.K_SPACE, *ENTER
_PAUSE = 0.6
"""Seconds without that press, after which it is meant afresh."""
_SAME_PLACE = 12
"""Pixels."""


class DoubleTaps:
    def __init__(self) -> None:
        self._first: Event | None = None
        self._left = 0.0

    def tick(self, seconds: float) -> None:
        self._left -= seconds

    def ignore_repeats_of(self, event: Event) -> None:
        if _is_click(event) or (is_key(event, *_COMMITTING)):
            self._first, self._left = event, _PAUSE

    def swallows(self, event: Event) -> bool:
        first = self._first
        if first is None or self._left <= 0:
            return False
        if event.type == pygame.KEYDOWN:
            again = first.type == pygame.KEYDOWN and event.key == first.key
        elif event.type == pygame.MOUSEBUTTONDOWN and _is_click(event):
            again = _is_click(first) and math.dist(event.pos, first.pos) <= _SAME_PLACE
        else:
            return False
        self._left = _PAUSE if again else 0
        return again


def _is_click(event: Event) -> bool:
    buttons = pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP
    return event.type in buttons and event.button == pygame.BUTTON_LEFT
