"""All that a unit might do, each with a guess at its worth. Nothing here is previewed."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from game.ai import front, worth
from game.ai.aims import Mark
from game.ai.combatants import Combatant
from game.ai.situation import Situation
from game.ai.trials import EVEN
from game.engine.arms import Power
from game.engine.previews import Expected

_AFTER_A_WALK, _AFTER_A_CHARGE = 0.85, 0.8
"""A walk may draw attacks, and may not get there."""
_NEXT_ROUND = 0.3
"""What a blow is worth that an order now can only lead up to."""
_HELP_NEXT_ROUND = 0.6
"""Likewise for healing, whose patient stays where it is unless it is in a melee."""
_SLACK = 1
"""In squares: the last step is a blow, which rough ground makes no dearer."""
_LONG_THROW = 0.75
_PINNING = 0.12
"""The share of its menace that a shooter loses by having an enemy beside it."""
_SOME_GOOD, _A_CURE = 1.0, 4.0
"""In turns: what giving a status, or ending one, is hoped to be worth until a preview says."""


class Hope(Struct, frozen=True):
    worth: float
    power: Power | None
    """None for its weapons."""
    marks: list[Mark]
    """Whom it would affect, the most promising first."""
    first: Literal["walk", "charge", None] = None
    """The move that it has to make."""
    chance: float = EVEN
    """For its weapons: the chance to hit that was assumed."""
    action: str = ""
    """For a deed of the system's own, other than a blow."""


def with_weapons(now: Situation) -> Iterator[Hope]:
    """A blow or a shot at each enemy that it could get at."""
    strike = now.purposes.strike
    if now.has_struck and not (now.may(strike) and any(now.offers(strike))):
        return
    arms, shoots = now.weapons, now.me.shoots
    left = 0 if shoots else now.may_walk
    set_off = now.has_struck or now.unit.steps or now.turn.settled
    charge = 0 if not arms.charge or set_off or shoots or now.toe_to_toe else arms.charge
    picks = shoots and arms.range and not (set_off or now.simple or now.beset_by)
    roams = now.may_walk if picks else 0
    for gap, enemy in _prey(now):
        if gap <= arms.reach:
            hope = _blow(now, enemy, arms.blow, 1)
            yield hope
            if left and not now.unit.steps and not now.reaches(now.me, now.me.space, enemy.space):
                yield after_a_walk(now, hope)
            continue
        if gap <= arms.range + roams and not _is_pinned(now):
            far = gap * 2 > arms.range and not shoots
            hope = _blow(now, enemy, arms.shot, 2, _LONG_THROW if far else 1)
            if gap <= arms.range:
                yield hope
            if roams:
                yield after_a_walk(now, hope)
        # It turns its back on one who would strike it only for the enemy next along.
        may_go = gap <= arms.reach + left and (gap <= arms.reach + 1 or not now.parting_blows)
        if may_go and not _is_walled_off(now, enemy, arms.reach + left):
            yield after_a_walk(now, _blow(now, enemy, arms.blow, 1))
        if arms.reach + left < gap <= arms.reach + charge:
            yield replace(_blow(now, enemy, arms.blow, 1, _AFTER_A_CHARGE), first="charge")


def _is_pinned(now: Situation) -> bool:
    """A brute does not throw things past the one who is fighting it."""
    arms = now.weapons
    return bool(arms.close) and arms.blow > arms.shot and now.toe_to_toe


def _is_walled_off(now: Situation, enemy: Combatant, within: float) -> bool:
    """Whether the way on foot is plainly longer, which saves listing its moves."""
    unit, ground = now.unit, now.ground
    if unit.span > 1 or not ground.has_doors or ground.board.level is not None:
        return False
    far = ground.slope(unit, enemy.footprint, beside=True).get(unit.at, 0)
    return bool(far > within + _SLACK) and not now.knows(now.purposes.fly)


def _prey(now: Situation) -> list[tuple[int, Combatant]]:
    """A soldier weighs every enemy near by. A beast sees only the nearest that is in plain view."""
    if not now.simple:
        return now.nearest
    for least, enemy in now.nearest:
        if now.sees(enemy):
            return [pair for pair in now.nearest if pair[0] <= least]
    return now.nearest


def after_a_walk(now: Situation, hope: Hope, share: float = _AFTER_A_WALK) -> Hope:
    gain = hope.worth * share
    if now.wary and now.beset_by:
        gain = gain * _AFTER_A_WALK - worth.toll(now, now.parting_blows)
    return Hope(gain, hope.power, hope.marks, "walk", hope.chance, hope.action)


def of_a_shot(now: Situation, enemy: Combatant) -> Hope:
    return _blow(now, enemy, now.weapons.shot, 2)


def of_closing(now: Situation) -> float:
    """Where an ability is the round's one order, what it gives up by not closing."""
    if not now.purposes.one_order or now.toe_to_toe or now.me.shoots:
        return 0
    blows = (_blow(now, enemy, now.weapons.blow, 1, _NEXT_ROUND) for _, enemy in now.nearest)
    return max((hope.worth for hope in blows), default=0)


def _blow(now: Situation, enemy: Combatant, damage: float, gap: int, share: float = 1) -> Hope:
    chance, felt = now.ground.trials.attack(now.me.part, enemy.part, gap)
    gain = chance * worth.of_damage(now, enemy, damage * felt)
    if gap == 1 and enemy.shoots and _is_left_alone(now, enemy):
        gain += min(gain, _PINNING * enemy.menace)
    gain *= share
    return Hope(gain, None, [Mark(enemy, gain)], None, chance)


def _is_left_alone(now: Situation, enemy: Combatant) -> bool:
    reach = enemy.arms.reach
    return now.unit.footprint.apart(enemy.footprint) > reach and not enemy.unit.near(
        now.friends, reach
    )


def with_power(now: Situation, power: Power) -> Iterator[Hope]:
    if not (power.range or power.spread):
        mark = _mark(now, power, now.me)
        if mark.worth > 0:
            yield Hope(mark.worth, power, [mark])
        return
    far = power.range + power.size
    # Whoever has a ranged attack looks for a shot anyway.
    stays = power.cost == "move" or (power.damage and power.range > now.mine.reach + 1)
    left = 0 if stays or now.unit.steps or 0 < power.range < 1 else now.may_walk
    mends = power.heals and not power.damage
    if takes_a_round := mends and now.purposes.one_order and not now.beset_by:
        left = front.pace(now.mine)
    here, onward = [], []
    for gap, target in _candidates(now, power):
        if gap <= far + left + 1 and (mark := _mark(now, power, target)).worth:
            onward.append(mark)
            if gap <= far + (1 if power.spread else 0) or target is now.me:
                here.append(mark)
    if hope := _on(now, power, here):
        yield hope
    if not left or (power.spread and power.range):
        return
    if not power.spread:
        onward = [mark for mark in onward if mark not in here or not now.sees(mark.target)]
    if takes_a_round:
        onward = [mark for mark in onward if mark.target.name not in now.in_melee]
    if hope := _on(now, power, onward):
        yield after_a_walk(now, hope, _HELP_NEXT_ROUND if takes_a_round else _AFTER_A_WALK)


def try_out(now: Situation, power: Power) -> Iterator[None]:
    """The trials that `with_power` may ask for, one at a time."""
    for _, target in _candidates(now, power) if power.range or power.spread else [(0, now.me)]:
        yield
        now.trial(power.action, target, _gap(power))


def _candidates(now: Situation, power: Power) -> list[tuple[int, Combatant]]:
    if power.obscures:
        return now.nearest + now.side
    if power.who == "enemy" or (power.damage and not power.spread):
        return now.nearest if power.spread else _prey(now)
    if power.who == "ally" or (not power.hinders and not power.damage):
        return now.side
    return now.nearest + now.side if power.spread else now.nearest


def _on(now: Situation, power: Power, marks: list[Mark]) -> Hope | None:
    """The most that it could do to these."""
    marks.sort(key=lambda mark: -mark.worth)
    if not marks or marks[0].worth <= 0:
        return None
    good = [mark for mark in marks if mark.worth > 0]
    if power.spread:
        across = 2 * power.size if power.spread in ("sphere", "emanation") else power.size
        total = max(
            sum([mark.worth for mark in good if body.apart(mark.target.footprint) <= across])
            for body in (mark.target.footprint for mark in good[:3])
        )
        return Hope(total, power, marks)
    most = 1 if power.splits else most_targets(now, power, good[0].target)
    return Hope(sum([mark.worth for mark in good[:most]]) + _to_its_user(now, power), power, good)


def _to_its_user(now: Situation, power: Power) -> float:
    """One that both harms and heals is taken to heal its user, as a vampire's bite does."""
    if not (power.damage and power.heals):
        return 0
    return worth.to_unit(now, now.me, Expected(healing=now.unit.max_hp), power)


def most_targets(now: Situation, power: Power, target: Combatant) -> int:
    trial = now.trial(power.action, target, _gap(power))
    return trial.most_targets if trial else 1


def _gap(power: Power) -> int:
    return 2 if power.range > 2 else 1


def _mark(now: Situation, power: Power, target: Combatant) -> Mark:
    friend = target.side == now.unit.side
    if power.ends and any(map(target.unit.has, power.ends)) and friend != power.hinders:
        # A trial is made with no conditions, so only a preview can tell what this is worth.
        relief = Expected(turns=_A_CURE if friend else -_A_CURE)
        return Mark(target, _guess(now, power, target) + worth.to_unit(now, target, relief, power))
    if friend and power.heals and not power.damage and not worth.wants_healing(now, target, power):
        return Mark(target, 0)
    if (friend and not power.damage) or power.obscures or now.purposes.one_order:
        return Mark(target, _guess(now, power, target))
    # The worth of harm does not depend on where anybody stands.
    known, rounds = now.progress.marks, round(now.rounds_to_go)
    key = (
        now.unit.sheet,
        power.action,
        target.name,
        target.hp,
        target.unit.make_up,
        rounds,
        now.dragging,
    )
    if key not in known:
        known[key] = _guess(now, power, target)
    return Mark(target, known[key])


def _guess(now: Situation, power: Power, target: Combatant) -> float:
    trial = now.trial(power.action, target, _gap(power))
    expected = trial.expected if trial else _from_outline(power, target)
    if power.obscures:
        expected = worth.in_the_murk(now, target, expected)
    if target.unit.statuses and expected.statuses and all(map(target.unit.has, _given(expected))):
        expected = Expected(expected.damage, expected.healing)
    return worth.to_unit(now, target, expected, power) * worth.thrift(power)


def _given(expected: Expected) -> list[str]:
    return [status for status, chance in expected.statuses.items() if chance > 0]


def _from_outline(power: Power, target: Combatant) -> Expected:
    """For one that cannot be tried out, as it needs its moment."""
    if power.damage:
        return Expected(power.damage)
    if power.heals:
        return Expected(healing=target.unit.max_hp)
    return Expected(turns=-_SOME_GOOD if power.hinders else _SOME_GOOD)
