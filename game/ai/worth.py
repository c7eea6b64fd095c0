"""What an order is worth, counted in the menace that it takes from enemies or saves for friends."""

import math
from collections.abc import Mapping

from msgspec import Struct

from game.ai import front
from game.ai.combatants import Combatant
from game.ai.situation import PATIENCE, Situation
from game.engine.arms import Arms, Power
from game.engine.orders import Order
from game.engine.previews import Expected, Preview

FRIENDLY_FIRE = 3
"""How many times more a friend's hurt weighs than an enemy's."""
_LASTING, _BRIEF = 0.7, 0.3
"""The share of a status's worth that is had, and of one that its bearer can just get out of."""
_SPOILT = 0.5
"""What a slow spell is worth, where an enemy's quick one could spoil it."""
_FOR_A_KILL = 0.25
_FOR_RAISING = 1.5
_THRIFT = 0.9
"""What a use is worth that will not come back."""
_TRIFLE = 0.2
"""Such a use is kept unless this share of its damage would count."""
_NEAR = 12
"""With no enemy in sight within so many squares, help would wear off unused."""
_SLIGHT = 0.5
"""In turns: a scarce boon that is worth less is kept until the enemy is at hand."""
_LONGEST_GRUDGE = 8
"""In rounds: a turn taken from an enemy counts for something, however long the fight."""


class Option(Struct, frozen=True):
    worth: float
    order: Order


def of_attack(
    now: Situation, by: Combatant, target: Combatant, damage: float, gap: int = 1
) -> float:
    """Of a turn's attacks by any unit on any other, to the side that makes them."""
    chance, felt = now.ground.trials.attack(by.part, target.part, gap)
    return chance * target.menace * min(1, damage * felt / (target.hp or 1))


def of_hit(now: Situation, target: Combatant, damage: float) -> float:
    """The share of the enemy's menace that this damage takes away."""
    health = target.hp - now.damage_coming.get(target.name, 0) if now.state.intents else target.hp
    harmless = health <= 0 or target.arms.helpless
    return target.menace * min(1, damage / max(health, 1)) * (0.3 if harmless else 1)


def toll(now: Situation, damage: float) -> float:
    """What taking this damage would cost."""
    return now.me.menace * min(1, damage / max(now.unit.hp, 1))


def of_damage(now: Situation, target: Combatant, damage: float) -> float:
    """A likely kill is worth more than its share of the damage."""
    share = min(1, damage / (target.hp or 1))
    return of_hit(now, target, damage) * (1 + _FOR_A_KILL * share**2)


def of_use(now: Situation, preview: Preview, power: Power | None) -> float:
    """Of using an ability. `power` is None for a trigger."""
    if not preview.allowed:
        return 0
    outcomes, units, total = preview.outcomes, now.state.units, 0.0
    if power and power.obscures:
        area = set(preview.area)
        inside = [one for _, one in now.nearest + now.side if one.at in area]
        murk = {
            one.name: in_the_murk(now, one, outcomes.get(one.name, Expected())) for one in inside
        }
        outcomes = {**outcomes, **murk}
    for name, expected in outcomes.items():
        total += to_unit(now, now.combatant(units[name]), expected, power)
    if now.state.intents and preview.area and power and power.who != "enemy":
        total -= FRIENDLY_FIRE * _to_passers_by(now, preview, power)
    if preview.provokes:
        total -= toll(now, now.risk(preview))
    return total * _thrift(now, outcomes) if power and power.scarce else total


def to_unit(now: Situation, who: Combatant, expected: Expected, power: Power | None) -> float:
    if expected.turns:
        brief = expected.statuses and set(now.purposes.scrambling).issuperset(expected.statuses)
        expected = expected._replace(turns=expected.turns * (_BRIEF if brief else _LASTING))
    if who.side == now.unit.side:
        return _to_a_friend(now, who, expected, scarce=bool(power and power.scarce))
    if not who.standing:
        return 0
    gain = _to_an_enemy(now, who, expected, power.damage if power else 0)
    if power and now.purposes.one_order:
        if expected.damage and power.delay < _slowest(who.arms):
            gain += who.menace * min(1, expected.damage / (power.damage or 1))
        if power.delay > now.quickest_enemy_spell:
            gain *= _SPOILT
    return gain


def _slowest(arms: Arms) -> int:
    return max((power.delay for power in arms.powers if power.damage), default=0)


def in_the_murk(now: Situation, who: Combatant, expected: Expected) -> Expected:
    """With what it loses by standing where nobody sees in or out."""
    blinded = who.shoots and not any(
        zone.obscures and zone.holds(who.unit) for zone in now.state.zones
    )
    return expected._replace(turns=expected.turns - 1) if blinded else expected


def thrift(power: Power) -> float:
    return _THRIFT if power.scarce else 1


def wants_healing(now: Situation, friend: Combatant, power: Power) -> bool:
    return needs_healing(friend) if power.scarce else friend.hp < friend.unit.max_hp


def _to_an_enemy(now: Situation, enemy: Combatant, expected: Expected, at_best: float) -> float:
    damage = expected.damage - expected.healing - expected.later
    # What is expected of an attack is its damage if all goes well, some of the time.
    most = max(at_best, abs(damage))
    gain = damage / most * of_damage(now, enemy, most) if damage else 0
    if expected.turns and not now.dragging:
        left = max(0, 1 - expected.damage / max(enemy.hp, 1))
        share = -expected.turns / min(now.rounds_to_go, _LONGEST_GRUDGE)
        gain += enemy.menace * left * min(1, share)
    return gain


def _to_a_friend(now: Situation, friend: Combatant, expected: Expected, *, scarce: bool) -> float:
    whole, lost = friend.menace, friend.unit.max_hp - friend.hp
    harm = (expected.damage + max(0, -expected.later)) / max(friend.hp, 1)
    if expected.turns < 0:
        harm -= expected.turns / now.rounds_to_go
    gain = -FRIENDLY_FIRE * whole * min(1, harm)
    if now.dragging:
        return gain
    healing = min(lost, expected.healing + max(0, expected.later))
    if healing and (needs_healing(friend) or not scarce):
        # Whoever stays up also takes blows that would have fallen on another.
        others = [enemy.menace for _, enemy in now.nearest]
        greatest = max(whole, now.me.menace, *others)
        share = min(1, healing / (friend.hp + healing / 2)) * lost / friend.unit.max_hp
        gain += math.sqrt(whole * greatest) * share if friend.hp else _FOR_RAISING * greatest
    slight = scarce and expected.turns < _SLIGHT
    if expected.turns > 0 and friend.standing and in_the_fight(now, friend, closely=slight):
        gain += whole * min(1, expected.turns / now.rounds_to_go)
    return gain


def hurts_a_friend(now: Situation, preview: Preview) -> bool:
    return any(
        now.state.units[name].side == now.unit.side
        and (expected.damage > 0 or expected.turns < 0 or expected.later < 0)
        for name, expected in preview.outcomes.items()
    )


def needs_healing(who: Combatant) -> bool:
    return who.hp * 2 <= who.unit.max_hp


def in_the_fight(now: Situation, friend: Combatant, *, closely: bool) -> bool:
    """`closely` is near enough to be struck before its next turn."""
    if now.decision.reaction:
        return True
    if closely and not front.could_be_struck(now, friend):
        return False
    return any(now.in_view(enemy.space, friend.space, _NEAR) for _, enemy in now.nearest)


def _to_passers_by(now: Situation, preview: Preview, power: Power) -> float:
    """The harm to friends that have been told to go through its area."""
    area, harm = set(preview.area), 0.0
    for name, intent in now.state.intents.items():
        if name not in preview.outcomes and not area.isdisjoint(intent.path):
            friend = now.combatant(now.state.units[name])
            harm += of_hit(now, friend, power.damage or friend.hp / 2)
    return harm


def _thrift(now: Situation, outcomes: Mapping[str, Expected]) -> float:
    """A use that will not come back is worth the less, the more of its damage is wasted."""
    units = now.state.units
    dealt = sum(expected.damage for expected in outcomes.values())
    felt = sum(min(expected.damage, units[name].hp) for name, expected in outcomes.items())
    share = felt / dealt if dealt else 1
    return 0 if share < _TRIFLE and now.lull < PATIENCE else _THRIFT * math.sqrt(share)
