"""What is giving light in a state, and so how much light each square has."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import Protocol, runtime_checkable

from game import limits
from game.engine.lights import Glow, Lighting
from game.engine.scenario import Scenario
from game.engine.state import State, Zone
from game.engine.unit import ABSENT, Unit
from game.grid.light import Lamp, Level, LightMap
from game.grid.ruler import Ruler, Space
from game.grid.squares import Box, Edge, Square
from game.grid.terrain import Terrain

_BEARS_ON_SIGHT = {Terrain.WALL, Terrain.WOODS, Terrain.OBSTACLE, Terrain.GAP}

Glows = Callable[[Unit], Sequence[Glow]]
"""The light that a unit gives of itself, apart from any that it carries."""


@runtime_checkable
class ShowsLight(Protocol):
    """Rules under which a unit may give light of itself."""

    def light(self, state: State) -> LightMap: ...

    def seen_squares(self, state: State, unit: Unit) -> frozenset[Square]: ...


def seen_squares(scenario: Scenario, state: State, unit: Unit) -> frozenset[Square] | None:
    """The ground that it sees, by the light and its senses. None if only walls can hide any."""
    is_bright = lighting_in(scenario, state).is_bright
    is_murky = not is_bright or any(zone.obscures for zone in state.zones)
    if is_murky and isinstance(scenario.rules, ShowsLight):
        return scenario.rules.seen_squares(state, unit)
    return None


def light_in(scenario: Scenario, state: State) -> LightMap:
    """For those who look on."""
    if isinstance(scenario.rules, ShowsLight):
        return scenario.rules.light(state)
    return light_map(scenario, state, lambda unit: ())


def lighting_in(scenario: Scenario, state: State) -> Lighting:
    """The light that the map has with no lamp lit, as the referee has left it."""
    if state.ambient is None:
        return scenario.lighting
    return Lighting(state.ambient, scenario.lighting.areas)


def light_map(scenario: Scenario, state: State, glows: Glows) -> LightMap:
    """The very same object for as long as no light, door or wall changes."""
    ruler = _for_sight(scenario, state.open_doors, state.laid)
    darkened = (zone.filled for zone in state.zones if zone.darkens)
    lamps = (_lamp(scenario.square, *shining) for shining in _shining(scenario, state, glows))
    return _light_map(ruler, lighting_in(scenario, state), tuple(lamps), tuple(darkened))


@lru_cache(maxsize=16)
def _for_sight(
    scenario: Scenario, doors: tuple[Edge, ...], laid: tuple[tuple[Square, Terrain], ...]
) -> Ruler:
    """Without ice and the like, so that all that is known of light and sight outlasts them."""
    was = scenario.board.terrain_at
    changed = {at for at, kind in laid if kind in _BEARS_ON_SIGHT or was(at) in _BEARS_ON_SIGHT}
    ground = tuple((at, kind) for at, kind in laid if at in changed)
    return scenario.ruler(State(units={}, open_doors=doors, ground=ground))


@lru_cache(maxsize=256)
def _light_map(
    ruler: Ruler,
    lighting: Lighting,
    lamps: tuple[Lamp, ...],
    darkened: tuple[frozenset[Square], ...],
) -> LightMap:
    return LightMap(ruler, lighting.ambient, lighting.areas, lamps, darkened)


def _shining(scenario: Scenario, state: State, glows: Glows) -> Iterator[tuple[Space, Glow]]:
    on_ground = scenario.ruler(state).on_ground
    for light in state.lights:
        holder = state.units.get(light.holder or "")
        if light.lit and light.at:
            yield on_ground(Box(*light.at)), light.glow
        elif light.lit and holder and _is_in_the_open(holder):
            yield scenario.space(holder), light.glow
    for unit in state.units.values():
        for glow in glows(unit):
            if unit.standing and _is_in_the_open(unit):
                yield scenario.space(unit), glow
    for zone in state.zones:
        yield from zone_lamps(scenario, state, zone)


def zone_lamps(scenario: Scenario, state: State, zone: Zone) -> Iterator[tuple[Space, Glow]]:
    if zone.glow and zone.squares:
        for at in zone.squares if zone.glow.each else (_middle(zone),):
            yield scenario.ruler(state).on_ground(Box(*at)), zone.glow


def light_of(scenario: Scenario, state: State, source: Space, glow: Glow) -> LightMap:
    """What one lamp would light, were all else dark."""
    lamps = (_lamp(scenario.square, source, glow),)
    return _light_map(scenario.ruler(state), Lighting(Level.DARK), lamps, ())


def _is_in_the_open(unit: Unit) -> bool:
    return not unit.statuses or not (unit.has(ABSENT) or unit.is_enclosed)


@lru_cache(maxsize=4096)
def _lamp(square: int, space: Space, glow: Glow) -> Lamp:
    dim = min((glow.bright + glow.dim) / square, limits.AREA_SQUARES)
    return Lamp(space, min(glow.bright / square, dim), dim, glow.sunlight, glow.colour)


def _middle(zone: Zone) -> Square:
    box = zone.box
    x, y = box.x + (box.width - 1) / 2, box.y + (box.height - 1) / 2
    return min(zone.squares, key=lambda at: (at[0] - x) ** 2 + (at[1] - y) ** 2)
