"""A part of the window that is drawn again only when it may have changed."""

from collections.abc import Callable

from pygame import Rect, Surface

from game.ui import pondering
from game.ui.canvas import Canvas, Spot


class KeptPart:
    def __init__(self) -> None:
        self._key: object = None
        self._picture = Surface((0, 0))
        self._spots: list[Spot] = []

    def draw(self, canvas: Canvas, box: Rect, key: object, draw: Callable[[], object]) -> None:
        """Any click or key outdates it, so `key` need have only what changes without one."""
        pointer = canvas.pointer if canvas.pointer and box.collidepoint(canvas.pointer) else None
        key = key, canvas.inputs, pointer, tuple(box), canvas.scale
        # Under the pointer it has a tooltip to offer, which no picture keeps.
        if key == self._key and not pointer and pondering.is_paced():
            canvas.surface.blit(self._picture, box)
            canvas.spots += self._spots
            return
        self._key, first = None, len(canvas.spots)
        draw()
        if self._picture.size != box.size:
            self._picture = Surface(box.size, 0, canvas.surface)
        self._picture.blit(canvas.surface, (0, 0), box)
        self._key, self._spots = key, canvas.spots[first:]
