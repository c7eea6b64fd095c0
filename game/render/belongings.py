"""What lies between and under the tokens: the links that join them, and things on the ground."""

from collections import Counter
from collections.abc import Iterator, Mapping

from pygame import Surface, Vector2

from game.engine.state import Link, State
from game.engine.unit import GRAPPLED, HIDDEN
from game.grid.squares import Square
from game.render import shapes, theme
from game.render.text import BOLD, Font
from game.render.view import View


def draw_links(surface: Surface, view: View, state: State, centres: Mapping[str, Vector2]) -> None:
    """A clasp over the rims of two tokens: red between enemies, gold between friends."""
    for link in (*state.links, *_holds(state)):
        if link.unit not in centres or link.other not in centres:
            continue
        one, other = state.units[link.unit], state.units[link.other]
        start, end = centres[one.name], centres[other.name]
        if not one.footprint.apart(other.footprint):
            continue
        ends = (
            start.move_towards(end, view.cell * (one.span / 2 - 0.2)),
            end.move_towards(start, view.cell * (other.span / 2 - 0.2)),
        )
        colour = theme.GOLD if one.side == other.side else theme.RISK
        for ink, width in (theme.NIGHT, 0.16), (colour, 0.09):
            shapes.stroke(surface, *ends, ink, max(2, view.cell * width))
            for stud in ends:
                shapes.stamp(surface, shapes.badge(round(view.cell * (width + 0.1)), 0, ink), stud)


def _holds(state: State) -> Iterator[Link]:
    for unit in state.units.values():
        for status in unit.statuses:
            if status.id == GRAPPLED and status.source:
                yield Link(GRAPPLED, status.source, unit.name)


def draw_items(surface: Surface, view: View, state: State) -> None:
    """A lettered tag for each, along the foot of its square, so that a token hides none."""
    size, lying = round(view.cell * 0.4), Counter[Square]()
    for item in state.items:
        if item.at is None or item.place == HIDDEN or size < 8:
            continue
        place = Vector2(-0.3 + 0.3 * (lying[item.at] % 3), 0.3)
        centre = view.centre(item.at) + place * view.cell
        lying[item.at] += 1
        shapes.stamp(surface, shapes.badge(size + 4, 4, theme.NIGHT), centre)
        shapes.stamp(surface, shapes.badge(size, 4, theme.GOLD), centre)
        letter, font = item.name[0].upper(), Font(round(size * 0.56), BOLD)
        font.draw(surface, letter, (centre.x, centre.y), theme.NIGHT, "center")
