"""Getting a light, for a side that cannot see without one."""

from game.ai import moving
from game.ai.situation import Situation
from game.effects.arena import effects_of
from game.engine.lights import Light
from game.engine.orders import Order
from game.engine.unit import HIDDEN, Unit
from game.grid.light import Level
from game.grid.squares import Box
from game.mechanics.lamps import PORTABLE
from game.mechanics.lighting import light_at

_ERRAND = 8
"""How many squares it will go for a light."""


def get_a_light(now: Situation) -> Order | None:
    """It lights its own in the dark. With no enemy about, it takes one up if its side has none."""
    if not now.state.lights or now.scenario.lighting.is_bright or now.unit.has(HIDDEN):
        return None
    side = [now.unit, *now.friends]
    if now.has_struck or now.toe_to_toe or not any(_needs_light(now, unit) for unit in side):
        return None
    arena = effects_of(now.scenario).arena
    own = [light for light in now.state.lights if light.holder == now.unit.name]
    if own:
        is_dark = light_at(arena, now.state, now.unit) <= Level.DARK
        if now.enemies:
            wants = is_dark and _needs_light(now, now.unit)
        else:
            wants = is_dark or now.scenario.lighting.ambient <= Level.DARK
        return _do(now, "light", own[0]) if wants and not any(one.lit for one in own) else None
    holders = {unit.name for unit in side}
    if now.enemies or any(light.holder in holders for light in now.state.lights):
        return None
    return _fetch(now)


def _needs_light(now: Situation, unit: Unit) -> bool:
    senses = effects_of(now.scenario).arena.senses(unit)
    return not any(senses._replace(tremorsense=0))


def _do(now: Situation, verb: str, light: Light) -> Order | None:
    return next((now.order(offer.action) for offer in now.offers([f"{verb}-{light.name}"])), None)


def _fetch(now: Situation) -> Order | None:
    known = now.state.remembered.get(now.unit.side, frozenset())
    slope = now.ground.slope(now.unit, now.unit.footprint)
    lying = [
        (far, light)
        for light in now.state.lights
        if light.name in PORTABLE and light.at and light.at in known
        if (far := slope.get(light.at)) is not None and far <= _ERRAND
    ]
    if not lying:
        return None
    _, light = min(lying, key=lambda pair: pair[0])
    assert light.at
    return _do(now, "pick-up", light) or moving.head_for(now, Box(*light.at), beside=True)
