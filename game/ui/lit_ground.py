"""The map's art under light and fog. Only the parts whose light changes are painted again."""

from collections.abc import Callable, Iterator
from itertools import islice

from pygame import Rect, Surface

from game.render import theme
from game.render.shading import Layers, Shading
from game.render.view import View
from game.ui.backdrop import Paint

_PARTS_A_FRAME = 3


class LitGround:
    def __init__(self) -> None:
        self.picture = Surface((0, 0))
        self._key: object = None
        self._parts: dict[tuple[int, int], Layers] = {}

    def forget(self) -> None:
        self._key = None

    def relight(
        self, like: Surface, view: View, shading: Shading, art: Paint, key: object
    ) -> Iterator[Rect]:
        """Bring the picture up to date, a part at a time. `key` is all that the art depends on."""
        if self.picture.size != like.size:
            self.picture, self._key = Surface(like.size, 0, like), None
        if self._key != (key, view):
            self._key, self._parts = (key, view), {}
        for box, layers in shading.parts(view):
            if self._parts.get(box.topleft) is not layers and (part := box.clip(view.frame)):
                self.picture.set_clip(part)
                self.picture.fill(theme.NIGHT)
                wider = part.inflate(view.cell, view.cell)
                art(self.picture, view._replace(frame=(*wider.topleft, *wider.size)))
                layers.shade(self.picture, box)
                self._parts[box.topleft] = layers
            yield box


class Fade:
    """The light at the end of a move. It is painted while the token sets out, and then fades in."""

    def __init__(self, key: object, work: Iterator[Rect], finish: Callable[[], Surface]) -> None:
        self.key, self._work, self._finish = key, work, finish
        self._picture: Surface | None = None
        self._began = 0.0

    def draw(self, surface: Surface, shown: Rect, done: float) -> None:
        """`done` is the share of the move that has been made."""
        if self._picture:
            self._picture.set_alpha(round(255 * (done - self._began) / (1 - self._began)))
            surface.blit(self._picture, shown, shown)
        elif not list(islice(self._work, _PARTS_A_FRAME)):
            self._picture, self._began = self._finish(), done
