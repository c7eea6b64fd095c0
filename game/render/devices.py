"""Levers, the traps that have been found, and for the referee every trigger and note."""

from pygame import Rect, Surface, Vector2

from game.engine.fixtures import Remark, Trap
from game.engine.scenario import Scenario
from game.engine.state import State
from game.grid.board import Mask
from game.grid.squares import Box, Square
from game.render import overlays, shapes, theme
from game.render.barriers import MORTAR, SECRET
from game.render.overlays import Style
from game.render.text import BOLD, Font
from game.render.view import DETAILED, View

_PAPER, _IRON, _KNOB = (250, 236, 190), (150, 156, 166), (214, 64, 52)
_NAMED = 30
"""The least pixels a square at which a trigger's name is written."""


def draw_devices(
    surface: Surface,
    view: View,
    scenario: Scenario,
    state: State,
    *,
    referee: bool = False,
    left_out: Mask | None = None,
) -> None:
    if view.cell < DETAILED:
        return
    for device in scenario.system.devices(scenario.board):
        if device.lever and left_out is not None and left_out[device.lever[::-1]]:
            continue
        if device.lever:
            _draw_lever(surface, view, device.lever, pulled=device.place.number in state.fired)
        elif referee:
            _draw_trigger(surface, view, device.place, SECRET, warns=device.is_trap)
    if not referee:
        for trap in state.traps:
            if trap.armed and trap.known_to:
                _draw_trigger(surface, view, trap, theme.RISK, warns=True)


def _draw_trigger(
    surface: Surface, view: View, trap: Trap, colour: theme.Colour, *, warns: bool
) -> None:
    if trap.door:
        spot = view.centre(trap.door[0]).lerp(view.centre(trap.door[1]), 0.16)
    elif trap.squares:
        hatch = (colour, 110, 1) if warns else None
        overlays.region(surface, view, trap.squares, Style(colour, 0.05, 3, (colour, 45), hatch))
        spot = view.centre(trap.squares[0])
    else:
        return
    if warns:
        shapes.stamp(surface, shapes.warning_sign(round(view.cell * 0.42), colour), spot)
    if view.cell >= _NAMED:
        name = Font(round(view.cell * 0.2)).fit(trap.name, view.cell * 2)
        small = view._replace(cell=view.cell * 0.75)
        overlays.label(surface, small, name, spot + Vector2(0, view.cell * 0.34), theme.NIGHT)


def _draw_lever(surface: Surface, view: View, at: Square, *, pulled: bool) -> None:
    cell = view.cell
    pivot = view.centre(at) + Vector2(0, cell * 0.2)
    tip = pivot + Vector2(0, -cell * 0.44).rotate(35 if pulled else -35)
    shapes.stroke(surface, pivot, tip, MORTAR, cell * 0.1 + 2)
    shapes.stroke(surface, pivot, tip, _IRON, max(1, cell * 0.07))
    base = Rect(0, 0, cell * 0.5, cell * 0.2).move_to(center=pivot)
    shapes.rounded(surface, base, _IRON, round(cell * 0.06), MORTAR, max(1, round(cell * 0.03)))
    for colour, size in (MORTAR, 0.23), (_KNOB, 0.18):
        shapes.stamp(surface, shapes.badge(round(cell * size), 0, colour), tip)


def place_of(note: Remark, state: State) -> Square:
    return note.at or state.units[note.unit or ""].at


def draw_notes(surface: Surface, view: View, scenario: Scenario, state: State) -> None:
    """Each as its number in the referee's key, in a corner of its square."""
    size = round(view.cell * 0.4)
    for number, note in enumerate(scenario.notes if size >= 10 else (), 1):
        corner = view.rect(Box(*place_of(note, state))).topright
        slip = Rect(0, 0, size, size).move_to(topright=corner)
        shapes.rounded(surface, slip, _PAPER, size // 5, MORTAR, 1)
        Font(round(size * 0.6), BOLD).draw(surface, str(number), slip.center, MORTAR, "center")
