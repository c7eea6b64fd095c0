"""Which of a screen's buttons and cards the keyboard is on. Arrows go by where they are drawn."""

from collections.abc import Hashable

import pygame
from pygame import Rect
from pygame.event import Event

from game.ui.canvas import Act
from game.ui.keyboard import ARROWS, ENTER


class Focus:
    def __init__(self, on: Hashable) -> None:
        self.on = on
        self._places: dict[Hashable, tuple[Rect, Act | None]] = {}

    def clear(self) -> None:
        """Before each frame."""
        self._places = {}

    def add(self, name: Hashable, box: Rect, act: Act | None) -> bool:
        """Let the keyboard reach `box`, and say whether it is there."""
        self._places[name] = Rect(box), act
        return name == self.on

    def handle(self, event: Event) -> bool:
        """Says whether the event was an arrow or Enter."""
        if event.type != pygame.KEYDOWN or event.key not in (*ARROWS, *ENTER):
            return False
        if self.on not in self._places:
            self.on = next(iter(self._places), self.on)
        elif event.key in ARROWS:
            self._move(*ARROWS[event.key])
        elif act := self._places[self.on][1]:
            act()
        return True

    def _move(self, across: int, down: int) -> None:
        here = self._places[self.on][0]
        ahead = {}
        for name, (box, _) in self._places.items():
            beside = max(box.left - here.right, here.left - box.right)
            above = max(box.top - here.bottom, here.top - box.bottom)
            along, aside = (beside, above) if across else (above, beside)
            onward = (box.centerx - here.centerx) * across + (box.centery - here.centery) * down
            if along >= 0 and onward > 0:
                # One that is in line comes before a nearer one that is not.
                ahead[name] = aside >= 0, along + 2 * max(0, aside)
        self.on = min(ahead, key=ahead.__getitem__, default=self.on)
