"""The map's art under light and fog. Only the parts whose light changes are painted again."""

from collections import OrderedDict

from pygame import Rect, Surface

from game.engine.state import State
from game.render.fixtures import draw_laid, draw_webs
from game.render.scenery import Scenery
from game.render.shading import FINE_FROM, Layers, Shading
from game.render.view import View
from game.ui.pondering import Steps

_KEPT_PIXELS = 12_000_000


class LitGround:
    def __init__(self, scenery: Scenery) -> None:
        self.scenery = scenery
        self.moment = 0
        """It goes up whenever animated tiles change."""
        self._key: object = None
        self._parts: OrderedDict[tuple[int, int], tuple[Layers, Surface]] = OrderedDict()

    def paint(self, surface: Surface, view: View, state: State, shading: Shading) -> Steps[None]:
        if shading.is_plain or view.cell < FINE_FROM:
            yield from self._paint_art(surface, view, state)
            shading.shade(surface, view)
            return
        yield from shading.prepare(view)
        for box, layers in shading.parts(view):
            yield None
            if layers.tint:  # Otherwise all of it is unknown.
                surface.blit((yield from self._part(box, layers, view, state)), box)

    def prepare(self, view: View, state: State, shading: Shading) -> Steps[None]:
        """What a pan would soon ask for."""
        if shading.is_plain or view.cell < FINE_FROM:
            return self.scenery.prepare(view)
        return self.paint(Surface((0, 0)), view, state, shading)

    def _part(self, box: Rect, layers: Layers, view: View, state: State) -> Steps[Surface]:
        corner = box.x - view.origin[0], box.y - view.origin[1]
        key = self.scenery.scenario.board_in(state), view.cell, self.moment
        if self._key != key:
            self._key, self._parts = key, OrderedDict()
        parts = self._parts
        if corner not in parts or parts[corner][0] is not layers:
            picture = Surface(box.size)
            whole = View((0, 0, *box.size), (-corner[0], -corner[1]), view.cell)
            yield from self._paint_art(picture, whole, state)
            layers.shade(picture, picture.get_rect())
            parts[corner] = layers, picture
            while len(parts) > max(1, _KEPT_PIXELS // (box.width * box.height)):
                parts.popitem(last=False)
        parts.move_to_end(corner)
        lit = parts[corner][1]
        yield None
        return lit

    def _paint_art(self, surface: Surface, view: View, state: State) -> Steps[None]:
        yield from self.scenery.draw_in_steps(surface, view)
        draw_webs(surface, view, self.scenery.scenario.board_in(state))
        draw_laid(surface, view, state.ground)
