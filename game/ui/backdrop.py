"""The ground under the tokens, kept from frame to frame. A pan paints only what it uncovers."""

from collections.abc import Callable

from pygame import Rect, Surface

from game.render.view import DETAILED, View

Paint = Callable[[Surface, View], object]


class Backdrop:
    def __init__(self, key: object, surface: Surface, view: View, shown: Rect) -> None:
        """Keeps the part `shown` of `surface`. `key` is all that it depends on besides the view."""
        self._key, self._view, self._shown = key, view, shown
        self._picture = surface.subsurface(shown).copy()

    def serves(self, key: object, view: View, shown: Rect) -> bool:
        was = self._view
        # A plain plan has squares of no whole size, which would not meet exactly.
        pans = view._replace(origin=was.origin) == was and view.cell >= DETAILED
        return (view == was or pans) and shown.size == self._shown.size and key == self._key

    def draw(
        self, surface: Surface, view: View, shown: Rect, paint: Paint, outdated: list[Rect]
    ) -> None:
        (x, y), (was_x, was_y) = view.origin, self._view.origin
        kept = self._shown.move(x - was_x, y - was_y)
        surface.blit(self._picture, kept)
        parts = [part for it in (*_around(kept, shown), *outdated) if (part := it.clip(shown))]
        for part in parts:
            surface.set_clip(part)
            # Outlines and labels reach a little way out of their squares.
            wider = part.inflate(view.cell, view.cell)
            paint(surface, view._replace(frame=(*wider.topleft, *wider.size)))
        surface.set_clip(shown)
        if parts:
            self._picture.blit(surface, (0, 0), shown)
        self._view, self._shown = view, shown


def _around(hole: Rect, whole: Rect) -> list[Rect]:
    if not (hole := hole.clip(whole)):
        return [whole]
    return [
        Rect(whole.x, whole.y, whole.width, hole.top - whole.y),
        Rect(whole.x, hole.bottom, whole.width, whole.bottom - hole.bottom),
        Rect(whole.x, hole.y, hole.left - whole.x, hole.height),
        Rect(hole.right, hole.y, whole.right - hole.right, hole.height),
    ]
