"""A teacher's arrows and marks, in a colour that nothing else on the board has."""

from collections.abc import Collection, Iterable

from pygame import Surface

from game.grid.squares import Square
from game.lessons.drawing import Arrow
from game.render import overlays, shapes, theme
from game.render.view import View

INK = 255, 84, 214
_MARK = overlays.Style(INK, 0.1, fill=(INK, 70))


def draw_marks(surface: Surface, view: View, marks: Collection[Square]) -> None:
    overlays.region(surface, view, marks, _MARK)


def draw_arrows(surface: Surface, view: View, arrows: Iterable[Arrow]) -> None:
    width = max(3.0, view.cell * 0.14)
    for start, end in arrows:
        tail, tip = view.centre(start), view.centre(end)
        # It leaves a token at either end in view.
        tail, tip = tail.move_towards(tip, view.cell * 0.2), tip.move_towards(tail, view.cell * 0.1)
        rim = tail.move_towards(tip, -width * 0.2), tip.move_towards(tail, -width * 0.6)
        shapes.arrow(surface, *rim, theme.NIGHT, width * 1.32)
        shapes.arrow(surface, tail, tip, INK, width)
