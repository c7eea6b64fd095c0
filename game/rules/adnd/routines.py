"""The blows that a unit makes in a round, what rides on them, and what is proof against them."""

import math
from collections.abc import Sequence
from fractions import Fraction

from msgspec.structs import replace

from game.effects.firing import Occasion, use_for
from game.effects.steps import Forecast
from game.engine.state import State
from game.engine.unit import Unit
from game.rules.adnd.fight import Fight
from game.rules.adnd.notation import Stroke, read_routine
from game.rules.adnd.tables import Weapon

_PACES = {"hasted": Fraction(2), "under a slow spell": Fraction(1, 2)}
_PIERCED_BY = {
    "hit only by magic": ("magic weapon",),
    "hit only by silver": ("magic weapon", "silver weapon"),
}
_AS_GOOD_AS_MAGIC = 4.25
"""Hit dice of 4+1."""


def _rate(fight: Fight, unit: Unit, weapon: Weapon) -> Fraction:
    rate = fight.sheets[unit.sheet].blows_a_round(weapon)
    for trait, pace in _PACES.items():
        if fight.effects.has(unit, trait):
            rate *= pace
    return rate


def this_round(fight: Fight, state: State, unit: Unit, weapon: Weapon) -> tuple[Stroke, ...]:
    """An odd blow falls in the odd rounds, and each round takes up where the last left off."""
    routine, rate = read_routine(weapon.damage), _rate(fight, unit, weapon)
    if rate == len(routine):
        return routine
    number = max(1, state.round)
    places = range(math.ceil((number - 1) * rate), math.ceil(number * rate))
    return tuple(routine[place % len(routine)] for place in places)


def average(fight: Fight, unit: Unit, weapon: Weapon) -> float:
    """The damage of a round's blows, if all hit. One that only carries a rider counts as 1."""
    routine = read_routine(weapon.damage)
    each = sum(max(1, stroke.average) for stroke in routine) / len(routine)
    return each * _rate(fight, unit, weapon)


def riders(
    fight: Fight, state: State, by: Unit, target: Unit, hits: Sequence[tuple[str, ...]], odds: float
) -> Forecast:
    """What its triggers would add to some blows, given what is true of each."""
    forecast = Forecast(state)
    for response in fight.effects.traits(by).responses.get("hits", ()):
        # A charger is not yet beside its target, so the blow is taken to fall where that stands.
        near = replace(state, units={**state.units, by.name: replace(by, at=target.at)})
        for about in hits:
            occasion = Occasion("hits", by.name, target.name, about=about)
            if not response.optional and (use := use_for(fight.effects, near, occasion, response)):
                use.estimate(forecast, response.ability.steps, use.targets, odds)
    return forecast


def proof_against(fight: Fight, by: Unit, target: Unit) -> str | None:
    """The trait that lets the target shrug off this unit's weapons, if any does."""
    sheet, has = fight.sheets[by.sheet], fight.effects.has
    for trait, weapons in _PIERCED_BY.items():
        if has(target, trait) and not any(has(by, weapon) for weapon in weapons):
            return None if sheet.hit_dice and sheet.dice >= _AS_GOOD_AS_MAGIC else trait
    return None
