"""What is giving light in a state, and so how much light each square and unit has."""

from collections.abc import Iterator
from functools import lru_cache

from game import limits
from game.engine.lights import Glow, Lighting
from game.engine.state import ABSENT, State, Unit, Zone
from game.grid.light import Lamp, Level, LightMap
from game.grid.ruler import Ruler, Space
from game.grid.squares import Box, Square
from game.mechanics.arena import Arena


def light_at(arena: Arena, state: State, place: Unit | Square) -> Level:
    """The light on a square, or the best on any part of a unit."""
    if isinstance(place, Unit):
        return light_map(arena, state).on(arena.space(place), airborne=place.elevation is not None)
    return light_map(arena, state).on(Space(Box(*place)))


def light_map(arena: Arena, state: State) -> LightMap:
    """The very same object for as long as no light, door or wall changes."""
    last = arena.last_light
    if not last or last[0][0] is not state:
        scenario = arena.scenario
        darkened = tuple(zone.filled for zone in state.zones if zone.darkens)
        lamps = tuple(_lamps(arena, state))
        last[:] = [(state, _light_map(scenario.ruler(state), scenario.lighting, lamps, darkened))]
    return last[0][1]


@lru_cache(maxsize=256)
def _light_map(
    ruler: Ruler,
    lighting: Lighting,
    lamps: tuple[Lamp, ...],
    darkened: tuple[frozenset[Square], ...],
) -> LightMap:
    return LightMap(ruler, lighting.ambient, lighting.areas, lamps, darkened)


def _lamps(arena: Arena, state: State) -> Iterator[Lamp]:
    for light in state.lights:
        holder = state.units.get(light.holder or "")
        if light.lit and light.at:
            yield _lamp(arena, arena.space(Box(*light.at)), light.glow)
        elif light.lit and holder and _is_in_the_open(holder):
            yield _lamp(arena, arena.space(holder), light.glow)
    for unit in state.units.values():
        for glow in arena.glows(unit):
            if unit.standing and _is_in_the_open(unit):
                yield _lamp(arena, arena.space(unit), glow)
    for zone in state.zones:
        if zone.glow and zone.squares:
            yield _lamp(arena, arena.space(Box(*_middle(zone))), zone.glow)


def _is_in_the_open(unit: Unit) -> bool:
    return not unit.statuses or not (unit.has(ABSENT) or unit.is_enclosed)


def _lamp(arena: Arena, space: Space, glow: Glow) -> Lamp:
    square = arena.scenario.square
    dim = min((glow.bright + glow.dim) / square, limits.AREA_SQUARES)
    return Lamp(space, min(glow.bright / square, dim), dim, glow.sunlight, glow.colour)


def _middle(zone: Zone) -> Square:
    box = zone.box
    x, y = box.x + (box.width - 1) / 2, box.y + (box.height - 1) / 2
    return min(zone.squares, key=lambda at: (at[0] - x) ** 2 + (at[1] - y) ** 2)
