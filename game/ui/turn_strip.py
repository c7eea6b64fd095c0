"""The row of tokens that shows who is still standing, from the one whose turn it is."""

import math
from functools import partial

from pygame import Rect

from game.engine.state import State
from game.engine.unit import Unit
from game.render import names, shapes, theme, token_marks, tokens
from game.ui.canvas import Canvas
from game.ui.live_game import LiveGame

_ACROSS = 13


class TurnStrip:
    """A crowd takes two rows; beyond that, the last place turns the page."""

    def __init__(self, live: LiveGame) -> None:
        self._live, self._page = live, 0
        self._active: str | None = None
        self._pointers: set[tuple[int, int] | None] = set()
        """Where the pointer was as the game opened, and then somewhere else."""

    def draw(self, canvas: Canvas, box: Rect, state: State, active: Unit | None) -> Unit | None:
        """Returns the unit under the pointer."""
        if self._active != state.active:
            self._active, self._page = state.active, 0
        order = list(state.order or state.units)
        first = order.index(state.active) if state.active in order else 0
        units = [state.units[name] for name in order[first:] + order[:first]]
        units = [unit for unit in units if unit.standing and not unit.is_unmet]
        across = max(
            1, len(units) if len(units) <= _ACROSS else min(_ACROSS, math.ceil(len(units) / 2))
        )
        height = box.height if len(units) <= _ACROSS else box.height // 2
        pitch = min(canvas.px(36), box.width // across)
        places = [
            Rect(box.x + column * pitch, box.y + row * height, pitch, height)
            for row in range(2)
            for column in range(across)
        ]
        if len(units) > len(places):
            units = self._turn_pages(canvas, places.pop(), units, len(places))
        # Two rows leave no room for letters. Pointing at a token shows who it is.
        marks = names.marks(tokens.in_view(state)) if height == box.height else {}
        pointed_at, font = None, canvas.font(10.5, bold=True)
        for unit, place in zip(units, places, strict=False):
            lit = active is not None and unit.name == active.name
            above = Rect(place.topleft, (place.width, place.height - canvas.px(11) * bool(marks)))
            if self._draw_unit(canvas, above, state, unit, lit=lit):
                pointed_at = unit
            if mark := marks.get(unit.name):
                at = place.centerx, above.centery + min(above.size) // 2 + canvas.px(6)
                font.draw(canvas.surface, mark, at, theme.SOFT, "center")
        if len(self._pointers) < 2:
            self._pointers.add(canvas.pointer)
        # The click that began the game may have left it here, and would bring up an enemy's range.
        return pointed_at if len(self._pointers) > 1 else None

    def _turn_pages(self, canvas: Canvas, place: Rect, units: list[Unit], each: int) -> list[Unit]:
        pages = math.ceil(len(units) / each)
        first = self._page % pages * each
        later = len(units) - first - each
        hovered = canvas.spot("More units", place, partial(setattr, self, "_page", self._page + 1))
        text, ink = f"+{later}" if later > 0 else "←", theme.INK if hovered else theme.LINK
        canvas.text(text, place.midleft, canvas.font(12), ink, "midleft")
        return units[first : first + each]

    def _draw_unit(self, canvas: Canvas, place: Rect, state: State, unit: Unit, lit: bool) -> bool:
        px, look = canvas.px, self._live.livery(unit.side)
        size = min(px(30), place.width - px(3), place.height - px(2)) // 2 * 2
        if lit:
            ring = shapes.badge(size + 2 * max(2, size // 10), look.corners, theme.GOLD)
            shapes.stamp(canvas.surface, ring, place.center)
        spot = shapes.stamp(canvas.surface, tokens.token_for(unit, look, size), place.center)
        if unit.name in state.intents or tokens.has_acted(unit):
            token_marks.draw_tick(canvas.surface, look, place.center, size)
        return canvas.spot(unit.name, spot, partial(self._live.turn_to, unit.name))
