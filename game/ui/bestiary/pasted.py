"""Stat blocks that have just been read, shown as cards before they join the encounter."""

from collections.abc import Callable, Sequence

import pygame
from pygame import Rect
from pygame.event import Event

from game.render import theme
from game.ui.bestiary.entries import Entries
from game.ui.bestiary.listing import Listing
from game.ui.canvas import Canvas
from game.ui.keyboard import ENTER, is_key
from game.ui.screen import Shell

_MOST_LINES = 4


class Pasted:
    def __init__(
        self, shell: Shell, entries: Entries, warnings: Sequence[str], add: Callable[[str], object]
    ) -> None:
        """`add` is given the kind that is lit."""
        self._shell, self._back, self._add = shell, shell.screen, add
        self.listing, self.warnings = Listing(entries), warnings

    def tick(self, seconds: float) -> bool:
        return False

    def handle(self, event: Event) -> None:
        if is_key(event, pygame.K_ESCAPE):
            self._leave()
        elif is_key(event, *ENTER):
            self._accept()
        else:
            self.listing.handle(event)

    def draw(self, canvas: Canvas) -> None:
        px, font, count = canvas.px, canvas.font(13.5), len(self.listing.names)
        room = Rect(0, px(14), min(canvas.box.width - px(48), px(1320)), canvas.box.height - px(26))
        room.centerx = canvas.box.centerx
        title = "One stat block" if count == 1 else f"{count} stat blocks"
        y = canvas.text(title, room.topleft, canvas.font(28, display=True), theme.GOLD).bottom
        lines = [line for warning in self.warnings for line in font.wrap(warning, room.width)]
        if len(lines) > _MOST_LINES:
            lines[_MOST_LINES - 1 :] = [
                f"And {len(lines) - _MOST_LINES + 1} more lines like these."
            ]
        for line in lines:
            y = canvas.text(line, (room.x, y), font, theme.RISK).bottom
        y += px(10)
        self.listing.draw(canvas, Rect(room.x, y, room.width, room.bottom - px(48) - y))
        add = Rect(room.right - px(260), room.bottom - px(38), px(260), px(38))
        canvas.button(add, "Add to the encounter", self._accept, key="Enter", primary=True)
        cancel = Rect(add.x - px(128), add.y, px(120), add.height)
        canvas.button(cancel, "Cancel", self._leave, key="Esc")
        text = "What is unplayed is kept by name, and does nothing in a fight."
        canvas.text(text, (room.x, add.centery), font, theme.SOFT, "midleft", cancel.x - room.x)

    def _leave(self) -> None:
        self._shell.show_screen(self._back)

    def _accept(self) -> None:
        assert self.listing.lit
        self._leave()
        self._add(self.listing.lit)
