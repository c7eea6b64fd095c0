"""A previewed order on the board: its route, running cost and provoking steps."""

from collections.abc import Collection, Sequence
from itertools import pairwise

from pygame import Rect, Surface, Vector2

from game.engine.previews import Preview, Provocation
from game.engine.scenario import Scenario
from game.engine.state import State
from game.grid.squares import Square, footprint
from game.render import liveries, overlays, shapes, theme
from game.render.text import BOLD, Font
from game.render.view import View

_DISC = (38, 43, 57)
_ALARM = (226, 58, 32)


def draw_lines(surface: Surface, view: View, state: State, preview: Preview) -> None:
    """The part that goes under the tokens."""
    unit, route = state.units[preview.order.unit], preview.route
    colour = theme.GOLD if preview.allowed else theme.FAINT
    width = max(2.0, view.cell * 0.075)
    overlays.region(surface, view, set(preview.area), overlays.AREA)
    if route:
        if unit.span > 1:
            body = set(footprint(route.end, unit.span).squares())
            overlays.region(surface, view, body, overlays.Style(colour, fill=(colour, 60)))
        points = [view.centre(at, unit.span) for at in (route.start, *route.squares)]
        for ink, thick in (theme.NIGHT, width * 1.8), (colour, width):
            for start, end in pairwise(points):
                shapes.stroke(surface, start, end, ink, thick)
    for enemy in (state.units[name] for name in {step.by for step in preview.provokes}):
        size, thick = round(view.cell * (enemy.span + 0.12)), max(2, round(view.cell / 16))
        ring = shapes.badge(size, 0, _ALARM, 255, thick)
        shapes.stamp(surface, ring, view.centre(enemy.at, enemy.span))
    # An area shows where it is aimed by itself.
    names = preview.order.targets if preview.allowed and not preview.area else ()
    for target in (state.units[name] for name in names if name in state.units.keys() - {unit.name}):
        start = view.centre(route.end if route else unit.at, unit.span)
        end = view.centre(target.at, target.span)
        pointer(
            surface, view, start, end.move_towards(start, view.cell * target.span * 0.42), colour
        )


def draw_trail(
    surface: Surface, view: View, squares: Sequence[Square], span: int, colour: theme.Colour
) -> None:
    """A quiet line, for where a unit has been or has been told to go."""
    draw_line(surface, view, [view.centre(at, span) for at in squares], colour)


def draw_line(
    surface: Surface, view: View, points: Sequence[Vector2], colour: theme.Colour
) -> None:
    width = max(2.0, view.cell * 0.06)
    for ink, thick in (theme.INK, width + 2), (colour, width):
        for start, end in pairwise(points):
            shapes.stroke(surface, start, end, ink, thick)


def draw_intent(surface: Surface, view: View, scenario: Scenario, state: State, name: str) -> None:
    unit, intent = state.units[name], state.intents[name]
    colour, stops = liveries.worn_by(unit.side, scenario, state).colour, (unit.at, *intent.path)
    overlays.region(
        surface, view, set(intent.area), overlays.Style(colour, dashes=3, fill=(colour, 50))
    )
    draw_trail(surface, view, stops, unit.span, colour)
    end = view.centre(stops[-1], unit.span)
    if target := state.units.get(intent.target or ""):
        tip = view.centre(target.at, target.span).move_towards(end, view.cell * target.span * 0.42)
        pointer(surface, view, end, tip, colour)
    if intent.path:
        for size, ink in (0.36, theme.INK), (0.28, colour):
            shapes.stamp(surface, shapes.badge(round(view.cell * size), 0, ink), end)


def pointer(
    surface: Surface, view: View, start: Vector2, end: Vector2, colour: theme.Colour
) -> None:
    width = max(2.0, view.cell * 0.075)
    shapes.arrow(surface, start, end.move_towards(start, -width * 0.7), theme.NIGHT, width * 1.45)
    shapes.arrow(surface, start, end, colour, width)


def draw_provocation(surface: Surface, view: View, step: Provocation, span: int) -> Rect:
    """The step that a reaction would interrupt."""
    start, end = view.centre(step.start, span), view.centre(step.end, span)
    pointer(surface, view, start.move_towards(end, view.cell * 0.3), end, theme.GOLD)
    sign = shapes.warning_sign(max(14, round(view.cell * 0.4)), _ALARM)
    shapes.stamp(surface, sign, start - Vector2(view.cell * 0.35))
    return view.rect(footprint(step.end, span))


def draw_marks(
    surface: Surface, view: View, state: State, preview: Preview, waypoints: Collection[Square] = ()
) -> list[Rect]:
    """The part that goes over the tokens. Returns what it covered."""
    span, route = state.units[preview.order.unit].span, preview.route
    covered = [view.rect(state.units[step.by].footprint) for step in preview.provokes]
    steps = list(zip(route.squares, preview.marks, strict=True)) if route else []
    for number, (at, mark) in enumerate(steps, 1):
        last = number == len(steps)
        if view.cell < 20 and not last:
            continue
        size = max(20 if last else 16, round(view.cell * (0.64 if last else 0.48)))
        centre, corners = view.centre(at, span), 4 if at in waypoints else 0
        lit = preview.allowed and (last or at in waypoints)
        covered.append(shapes.stamp(surface, shapes.badge(size + 4, corners, theme.NIGHT), centre))
        shapes.stamp(surface, shapes.badge(size, corners, theme.GOLD if lit else _DISC), centre)
        font = Font(max(9, round(size * min(0.54, 1.35 / len(mark)))), BOLD)
        font.draw(surface, mark, (centre.x, centre.y), theme.NIGHT if lit else theme.INK, "center")
    sign = shapes.warning_sign(max(14, round(view.cell * 0.5)), _ALARM)
    for start, end in {(step.start, step.end) for step in preview.provokes}:
        middle = view.centre(start, span).lerp(view.centre(end, span), 0.5)
        covered.append(shapes.stamp(surface, sign, middle))
    return covered
