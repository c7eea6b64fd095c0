"""Where a side last saw each enemy that it has lost."""

from pygame import Surface, Vector2

from game.engine.scenario import Scenario
from game.engine.sightings import Sighting
from game.engine.state import State
from game.render import liveries, shapes, theme, tokens
from game.render.text import BOLD, Font
from game.render.view import View


def lost(state: State) -> list[Sighting]:
    """Of a side's view. The whole state has none, since every unit is in it."""
    return [mark for mark in state.last_seen if mark.name not in state.units]


def draw_last_seen(surface: Surface, view: View, scenario: Scenario, state: State) -> None:
    for mark in lost(state):
        look, centre = liveries.worn_by(mark.side, scenario, state), view.centre(mark.at, mark.span)
        size = max(6, round(tokens.width(view, mark.span) * 0.43) * 2)
        ghost = tokens.token(mark.glyph, look, size)
        shapes.stamp_faintly(surface, ghost, centre, 115)
        if size >= 14:
            pip, at = max(12, min(30, round(size * 0.46))), centre + Vector2(0.36, -0.36) * size
            for grow, colour in (2, look.light), (0, theme.NIGHT):
                shapes.stamp(surface, shapes.badge(pip + grow, 0, colour), at)
            Font(round(pip * 0.75), BOLD).draw(surface, "?", (at.x, at.y), theme.INK, "center")
