"""Named attacks in outline, for the card, the threat zone and the computer."""

from collections.abc import Mapping

from msgspec.structs import replace

from game.effects import routines
from game.effects.abilities import Ability
from game.effects.arms import with_abilities
from game.effects.library import Library
from game.engine.arms import Arms, Power
from game.engine.unit import Unit
from game.rules.srd5.creature import Creature
from game.rules.srd5.sheet import Sheet
from game.rules.srd5.turn import Fight

_DULL = 6
_EVEN_BONUS = 11
"""With this added, attack bonuses are about as their chances to hit."""


def strikes_of(library: Library, sheet: Sheet) -> Mapping[str, Ability]:
    named = (library.granted(word) for word in sheet.strikes)
    return {
        name: sheet.as_used(name, entry)
        for name, entry in named
        if isinstance(entry, Ability) and entry.attacks
    }


def whole(fight: Fight, unit: Unit, weapons: Arms) -> Arms:
    """With its named attacks and its other abilities."""
    creature, effects = fight.of(unit), fight.effects
    if creature.strikes:
        weapons = _outline(fight, creature, weapons)
    arms = with_abilities(effects, unit, weapons, creature.strikes)
    # A monster has no level to tell a zombie from a vampire.
    arms = replace(arms, simple=arms.simple and creature.sheet.intelligence <= _DULL)
    if not creature.routines:
        return arms
    names = {effects.library.words_for(name)[0]: name for name in effects.traits(unit).abilities}
    return replace(
        arms, powers=tuple(_shared(creature, names[power.action], power) for power in arms.powers)
    )


def _outline(fight: Fight, creature: Creature, arms: Arms) -> Arms:
    """A turn's blows and shots are those of its best routine."""
    melee, ranged = {}, {}
    for name, arm in creature.named_arms.items():
        damage = sum(part.dice.average for part in arm.damage)
        if arm.weapon.reach:
            melee[routines.key(name)] = damage
        if arm.weapon.range:
            # A weapon that does as well in the hand, or is surer there, is not for keeping off.
            aim = (_EVEN_BONUS + arm.to_hit) / max(1, _EVEN_BONUS + creature.melee.to_hit)
            ranged[routines.key(name)] = damage * (0.99 if arm.weapon.reach else min(1, aim))
    reaches = [arm.weapon.reach for arm in creature.named_arms.values() if arm.weapon.reach]
    blow, shot = _best(creature, melee), _best(creature, ranged)
    return replace(
        arms,
        blow=blow or arms.blow,
        shot=shot,
        blows=blow / max(melee.values()) if any(melee.values()) else arms.blows,
        shots=shot / max(ranged.values()) if any(ranged.values()) else 1,
        close=max(1, int(fight.in_squares(min(reaches, default=0)))),
    )


def _best(creature: Creature, damage: Mapping[str, float]) -> float:
    totals = (routines.total(routine, damage) for routine in creature.routines)
    return max((*totals, *damage.values()), default=0)


def _shared(creature: Creature, name: str, power: Power) -> Power:
    """With the share of its attacks that it gives up to use this."""
    strikes = set(map(routines.key, creature.strikes))

    def count(routine: routines.Routine) -> int:
        return sum(1 for slot in routine if slot & strikes)

    rests = routines.after(creature.routines, routines.key(name))
    most = max(map(count, creature.routines), default=0)
    return replace(power, share=1 - max(map(count, rests)) / most) if rests and most else power
