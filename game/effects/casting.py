"""What a user's traits do to its spells: their damage, their healing and whom their areas spare."""

from collections.abc import Collection, Sequence

from game.effects.abilities import Ability
from game.effects.amounts import Amount
from game.effects.modifiers import NO_CHANGES, Changes
from game.effects.steps import Use
from game.effects.vocabulary import Roll
from game.engine.dice import Dice
from game.engine.state import State
from game.mechanics.strike import total

_HIGH_SLOT = 6
ADDED = 0
"""The key in `Use.rolled` that says that the bonus to one of its rolls has been had."""


def facts_of(ability: Ability, slot: int) -> tuple[str, ...]:
    """The predicates that hold of one casting."""
    if not ability.spell:
        return ()
    facts = ["spell", ability.school]
    if slot:
        facts += ["slot", "high slot"] if slot >= _HIGH_SLOT else ["slot"]
    elif not ability.uses:
        facts.append("cantrip")
    return tuple(facts)


def changes(state: State, use: Use, roll: Roll, kinds: Collection[str] = ()) -> Changes:
    if not use.user or not (use.spell or roll == "healing"):
        return NO_CHANGES
    return use.effects.changes(state, state.units[use.user], roll, None, (*use.casting, *kinds))


def bonus(use: Use, found: Changes) -> int:
    return total(found.added) + (use.level if "add the slot" in found.does else 0)


def improved(state: State, use: Use, roll: Roll, parts: Sequence[Amount]) -> tuple[Amount, ...]:
    """A spell's damage has its bonus on one roll, and healing has it on each."""
    found = changes(state, use, roll, [part.kind for part in parts])
    if found is NO_CHANGES:
        return tuple(parts)
    more = 0 if roll == "spell damage" and ADDED in use.rolled else bonus(use, found)
    better = []
    for (number, sides, plus), kind in parts:
        dice = Dice(number, sides, plus + more)
        if "highest" in found.does:
            dice = Dice(0, 1, number * sides + dice.bonus)
        better.append(Amount(dice, kind))
        more = 0
    return tuple(better)


def half_anyway(state: State, use: Use) -> bool:
    """Whether it does half its damage on a miss, or to one who saves."""
    return "half anyway" in changes(state, use, "spell damage").does


def but_for_the_spared(state: State, use: Use) -> tuple[str, ...]:
    """An area's targets, less as many allies as its user can spare, the weakest first."""
    count = bonus(use, changes(state, use, "spared"))
    if count <= 0 or not use.user:
        return use.targets
    side, caught = state.units[use.user].side, (state.units[name] for name in use.targets)
    allies = (unit for unit in caught if unit.side == side and unit.name != use.user)
    spared = {unit.name for unit in sorted(allies, key=lambda unit: unit.hp)[:count]}
    return tuple(name for name in use.targets if name not in spared)
