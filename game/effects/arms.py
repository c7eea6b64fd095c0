"""What a unit's abilities add to what anyone can tell of how it fights."""

from collections.abc import Collection, Sequence
from functools import lru_cache

from msgspec.structs import replace

from game.effects.abilities import Ability
from game.effects.attacks_and_saves import Attack, Save
from game.effects.changes import Apply, Python, Remove, UseAbility
from game.effects.harm import Damage, Heal
from game.effects.in_play import Effects
from game.effects.steps import Step, Use, all_steps
from game.effects.zones import MakeZone
from game.engine.arms import Arms, Power, Spread
from game.engine.state import State
from game.engine.statuses import Status
from game.engine.unit import Unit

_CLOSE = 3
"""An ability that carries no more squares than this is used hand to hand."""
_MOST_CALLS = 3
_MINDLESS = 3
"""The undead and constructs of up to this level are taken to have no minds of their own."""


def with_abilities(effects: Effects, unit: Unit, weapons: Arms, but: Collection[str] = ()) -> Arms:
    """Its weapons, with each ability that it can still use in place of a weaker one.

    `but` are those that `weapons` tells of already.
    """
    powers = tuple(
        _power(effects, unit, name, weapons)
        for name in effects.traits(unit).abilities
        if name not in but and effects.uses_left(unit, name)
    )
    helpless = bool(effects.cannot(unit, "act"))
    arms = replace(weapons, powers=powers, helpless=helpless, simple=_is_simple(effects, unit))
    for power in powers:
        if power.cost != "action" or not power.damage:
            continue
        if power.range + power.size <= _CLOSE:
            # One burst of flame does not make a wizard a fighter.
            blow = arms.blow if power.scarce else max(arms.blow, power.damage)
            arms = replace(arms, blow=blow, weapons=weapons)
        elif power.damage > arms.shot:
            arms = replace(
                arms, shot=power.damage, range=power.range or power.size, weapons=weapons
            )
    return arms


def _is_simple(effects: Effects, unit: Unit) -> bool:
    sheet = effects.sheet(unit)
    if sheet.is_of(("undead", "construct")):
        return effects.resolver.figures(unit).level <= _MINDLESS
    return sheet.is_of(("beast", "ooze", "plant"))


@lru_cache(maxsize=16)
def _outlines(effects: Effects) -> dict[tuple[object, ...], Power]:
    return {}


def _power(effects: Effects, unit: Unit, name: str, weapons: Arms) -> Power:
    """Only whether it grows changes as uses are spent, so the rest is worked out once."""
    known, key = _outlines(effects), (unit.make_up, name, weapons)
    if key not in known:
        known[key] = _outline(effects, unit, name, weapons)
    slot = effects.own(unit, name).limit.slot
    grows = slot and any(effects.slots_left(unit)[slot:])
    return replace(known[key], grows=True) if grows else known[key]


def _outline(effects: Effects, unit: Unit, name: str, weapons: Arms) -> Power:
    ability = effects.own(unit, name)
    aim, limit = ability.aim, ability.limit
    from_itself = aim.needs_no_aim or aim.only_a_direction
    use = Use(effects, name, "", unit.name, upcast=ability.upcast)
    # One that has joined during play is not in the scenario's start.
    first = effects.arena.scenario.start.units.get(unit.name, unit)
    state = State(units={unit.name: first})
    removals = (step for step in all_steps(ability.steps) if isinstance(step, Remove))
    return Power(
        action=effects.library.words_for(name)[0],
        cost="reaction" if ability.answers else ability.cost,
        scarce=bool(limit.slot or limit.times) and not (limit.recharge or limit.each_round),
        damage=_damage(state, use, ability.steps, max(weapons.blow, weapons.shot), _MOST_CALLS),
        heals=any(map(_heals, all_steps(ability.steps))),
        hinders=ability.harmful or ability.who == "enemy" or _hinders(effects, unit, ability),
        who=ability.who,
        follows_a_hit=ability.cost == "bonus" and ability.answers is not None,
        range=0 if from_itself else _range(effects, unit, ability),
        spread=_spread(ability),
        size=aim.size / effects.arena.scenario.square,
        concentration=ability.concentration,
        splits=aim.split,
        travel=(ability.travel or 0) / effects.arena.scenario.square,
        obscures=any(_obscures(step) for step in ability.steps),
        delay=ability.segments,
        ends=tuple(effects.status_named(step.remove) for step in removals),
    )


def _obscures(step: Step) -> bool:
    return isinstance(step, MakeZone) and (step.obscures or step.darkens)


def _heals(step: Step) -> bool:
    return isinstance(step, Heal) or (isinstance(step, Python) and step.heals)


def _range(effects: Effects, unit: Unit, ability: Ability) -> float:
    """Less than a square, for one that falls on those in its user's space."""
    only, far = ability.aim.only, effects.resolver.range(unit, ability.aim)
    inside = far <= _CLOSE and only and any(part.fact == "shares space" for part in only.parts())
    return 0.5 if inside else far


def _hinders(effects: Effects, unit: Unit, ability: Ability) -> bool:
    """Whether a status that it gives would be bad for a unit like its user."""
    if all(isinstance(step, Python) for step in ability.steps):
        return not ability.aim.itself and ability.who != "ally"
    start = effects.arena.scenario.start
    steps = (step for step in ability.steps if isinstance(step, Apply) and not step.to_self)
    statuses = (Status(effects.status_named(step.apply)) for step in steps)
    worths = (effects.worth(start, replace(unit, statuses=()), status) for status in statuses)
    return any(worth.turns < 0 or worth.later < 0 for worth in worths)


def _spread(ability: Ability) -> Spread | None:
    aim = ability.aim
    if aim.shape == "cube":
        return "cone" if aim.only_a_direction else "cube"
    return "emanation" if aim.shape and aim.needs_no_aim else aim.shape


def _damage(state: State, use: Use, steps: Sequence[Step], weapon: float, calls: int) -> float:
    """To one target, if every attack hits and every save is failed."""
    total = 0.0
    # Steps that each have a condition are mostly ways of putting the same thing, as by level.
    for step in [step for step in steps if not step.when] or steps[:1]:
        if isinstance(step, Damage) and not step.to_self:
            parts = step.parts(state, use)
            total += sum(part.dice.average for part in parts)
        elif isinstance(step, Attack):
            own = weapon if step.attack == "weapon" else 0
            beams = use.multiplier(state, step.per) if step.per else 1
            total += step.times * beams * (own + _damage(state, use, step.hit, weapon, calls))
        elif isinstance(step, MakeZone):
            total += max(
                (_damage(state, use, one.steps, weapon, calls) for one in step.triggers), default=0
            )
        elif isinstance(step, Save):
            total += _damage(state, use, step.fail, weapon, calls)
        elif isinstance(step, UseAbility) and calls and step.use in use.effects.abilities:
            total += _damage(state, use, use.effects.abilities[step.use].steps, weapon, calls - 1)
    return total
