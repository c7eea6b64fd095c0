"""What a unit has left of its day, and what it takes from one fight into the next."""

import math

from msgspec.structs import replace

from game.effects.in_play import Effects
from game.engine.statuses import Status
from game.engine.unit import ABSENT, DOWN, Unit

_RESTS = "short rests"
"""Among its uses: the times that rests have healed it today."""


def spells_left(effects: Effects, unit: Unit) -> int:
    """Its slots; or, where spells are learnt one by one, the castings that it has left."""
    own = effects.traits(unit).own
    # A level gives slots even to one who has nothing to spend them on.
    if (slots := effects.slots_left(unit)) and any(ability.limit.slot for ability in own.values()):
        return sum(slots)
    spells = (name for name, ability in own.items() if ability.spell)
    return int(sum(filter(math.isfinite, (effects.uses_left(unit, name) for name in spells))))


def is_dead(effects: Effects, unit: Unit) -> bool:
    """Under rules that have no dying, that is any unit that is down."""
    return unit.has(DOWN) and not effects.resolver.is_present(unit)


def carried_over(effects: Effects, was: Unit, fresh: Unit, *, rest: bool, lost: bool) -> Unit:
    """`fresh`, as the next encounter places it, with the wounds and spent uses of `was`.

    One that is down comes round with 1 hit point, unless its whole party is `lost`.
    """
    if lost or is_dead(effects, was):
        dead = Status(DOWN), Status("dead")
        return replace(
            fresh, hp=0, statuses=dead, uses_spent=was.uses_spent, slots_spent=was.slots_spent
        )
    if was.has(ABSENT) and not was.fate:
        return fresh
    if was.has(DOWN):
        was = replace(was, hp=1)
    if rest:
        was = _after_a_short_rest(effects, was)
    hp = max(1, fresh.max_hp - (was.max_hp - was.hp))
    return replace(fresh, hp=hp, uses_spent=was.uses_spent, slots_spent=was.slots_spent)


def _after_a_short_rest(effects: Effects, unit: Unit) -> Unit:
    recovery, spent = effects.resolver.recovery(unit), dict(unit.uses_spent)
    for name, ability in effects.traits(unit).own.items():
        if ability.limit.recharge or ability.limit.text.endswith((" a rest", " a short rest")):
            spent.pop(ability.pool or name, None)
    # It spends nothing that would mostly be wasted.
    wanted = round((unit.max_hp - unit.hp) / recovery.heals)
    times = min(wanted, recovery.times - spent.get(_RESTS, 0))
    spent[_RESTS] = spent.get(_RESTS, 0) + times
    return replace(
        unit,
        hp=min(unit.max_hp, unit.hp + times * recovery.heals),
        uses_spent=spent,
        slots_spent=() if recovery.slots else unit.slots_spent,
    )
