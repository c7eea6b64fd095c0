"""A part of the window that is drawn again only when it may have changed."""

from collections.abc import Callable

from pygame import Rect, Surface

from game.ui import pondering
from game.ui.canvas import Canvas, Spot

_MOST_TRIES = 3
"""Frames for which the old picture may stand in, while the new one's words are being set."""


class KeptPart:
    def __init__(self) -> None:
        self._key: object = None
        self._whose: object = None
        self._picture = Surface((0, 0))
        self._spots: list[Spot] = []
        self._tries = 0

    def draw(
        self, canvas: Canvas, box: Rect, side: str | None, key: object, draw: Callable[[], object]
    ) -> None:
        """Any click or key outdates it, so `key` need have only what changes without one."""
        # Under the pointer it has tooltips to offer and clicks to take, so no picture will do.
        pointed_at = bool(canvas.pointer and box.collidepoint(canvas.pointer))
        key, whose = (key, canvas.inputs), (side, tuple(box), canvas.scale)
        may_keep = pondering.is_paced() and whose == self._whose and not pointed_at
        if may_keep and key == self._key:
            canvas.surface.blit(self._picture, box)
            canvas.spots += self._spots
            return
        self._key, first = None, len(canvas.spots)
        canvas.hurried = may_keep and self._tries < _MOST_TRIES
        try:
            draw()
        except pondering.OutOfTime:
            self._tries += 1
            del canvas.spots[first:]
            canvas.surface.set_clip(None)
            canvas.surface.blit(self._picture, box)
            return
        finally:
            canvas.hurried = False
        if self._picture.size != box.size:
            self._picture = Surface(box.size, 0, canvas.surface)
        self._picture.blit(canvas.surface, (0, 0), box)
        self._key, self._whose = None if pointed_at else key, whose
        self._spots, self._tries = canvas.spots[first:], 0
