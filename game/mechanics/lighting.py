"""How much light each square and unit has, under the rules that are being played."""

from game.engine import lighting
from game.engine.state import State
from game.engine.unit import Unit
from game.grid.light import Level, LightMap
from game.grid.ruler import Space
from game.grid.squares import Box, Square
from game.mechanics.arena import Arena


def light_at(arena: Arena, state: State, place: Unit | Square) -> Level:
    """The light on a square, or the best on any part of a unit."""
    if isinstance(place, Unit):
        return light_map(arena, state).on(arena.space(place), airborne=place.elevation is not None)
    return light_map(arena, state).on(Space(Box(*place)))


def light_map(arena: Arena, state: State) -> LightMap:
    last = arena.last_light
    if not last or last[0][0] is not state:
        last[:] = [(state, lighting.light_map(arena.scenario, state, arena.glows))]
    return last[0][1]
