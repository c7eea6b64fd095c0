"""An export in the window: a little is done in each frame, and it can be cancelled."""

import time
import webbrowser
from collections.abc import Sequence

import pygame
from pygame import Rect
from pygame.event import Event

from game.lessons.slides import Slide
from game.render import shapes, theme
from game.ui import folders
from game.ui.canvas import Canvas
from game.ui.keyboard import ENTER
from game.ui.lessons.export import exporting
from game.ui.screen import Shell

_SLICE = 0.04
"""Seconds of a frame."""


class Exporting:
    """A dialog, which the screen behind it ticks. It writes a new file, once all is done."""

    def __init__(
        self, shell: Shell, name: str, title: str, slides: Sequence[Slide], suffix: str
    ) -> None:
        self._shell, self._kind = shell, suffix.removeprefix(".").upper()
        self.path = folders.make_room_for(folders.unused("pictures", name, suffix))
        self._work = exporting(title, slides, self.path)
        self.share = 0.0
        self._size: int | None = None

    def tick(self) -> bool:
        """Says whether there was work to do."""
        if self._size is not None:
            return False
        until = time.monotonic() + _SLICE
        try:
            for share in self._work:
                self.share = share
                if time.monotonic() > until:
                    return True
            self.share, self._size = 1, self.path.stat().st_size
        except BaseException:
            self._shell.close_dialog()
            raise
        return True

    def handle(self, event: Event) -> None:
        if event.type != pygame.KEYDOWN:
            return
        done = self._size is not None
        if event.key == pygame.K_ESCAPE or (done and event.key in ENTER):
            self._shell.close_dialog()
        elif done and event.key == pygame.K_o:
            self._open()

    def draw(self, canvas: Canvas) -> None:
        px, font, close = canvas.px, canvas.font(14), self._shell.close_dialog
        lines = font.wrap(str(self.path), px(620 - 54))
        room = canvas.dialog(620, 176 + 20 * len(lines), lambda: None)
        title = f"Making the {self._kind}" if self._size is None else f"The {self._kind} is saved"
        canvas.text(title, room.topleft, canvas.font(22, display=True))
        figure = f"{self.share:.0%}" if self._size is None else _in_words(self._size)
        canvas.text(figure, (room.right, room.y + px(7)), font, theme.SOFT, "topright")
        bar = Rect(room.x, room.y + px(44), room.width, px(10))
        shapes.rounded(canvas.surface, bar, theme.HOVER, px(5))
        bar.width = max(bar.height, round(bar.width * self.share))
        shapes.rounded(canvas.surface, bar, theme.GOLD, px(5))
        canvas.paragraph(str(self.path), room.move(0, px(68)), font, theme.SOFT)
        button = Rect(room.right - px(130), room.bottom - px(38), px(130), px(38))
        if self._size is None:
            canvas.button(button, "Cancel", close, key="Esc")
        else:
            canvas.button(button, "Close", close, key="Esc", primary=True)
            canvas.button(button.move(-px(138), 0), "Open it", self._open, key="O")

    def _open(self) -> None:
        if not webbrowser.open(self.path.resolve().as_uri()):
            self._shell.tell("No browser could be started. Open the file yourself.", trouble=True)


def tick(shell: Shell) -> bool:
    """Get on with the export that is in front, if there is one."""
    return isinstance(shell.dialog, Exporting) and shell.dialog.tick()


def _in_words(size: int) -> str:
    return f"{size / 10**6:.1f} MB" if size >= 10**6 else f"{max(1, round(size / 1000))} kB"
