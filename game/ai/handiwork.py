"""A system's own deeds that are done by hand, to an enemy or for a friend, by their outcomes."""

from collections.abc import Iterator

from game.ai import worth
from game.ai.aims import Mark
from game.ai.combatants import Combatant
from game.ai.hopes import Hope, after_a_walk
from game.ai.situation import PATIENCE, Situation
from game.ai.worth import Option
from game.engine.offers import Shape
from game.engine.orders import Order
from game.engine.previews import Expected
from game.engine.unit import ABSENT

_SHAKEN_OFF = 1.5
"""In turns. A hold or a fall counts this much less, as its victim fights on or gets up."""
_A_FALL = 0.5
"""The share of a turn's damage that a push is hoped to do, where there is a drop or a zone."""
_A_LIFE = 0.3
"""What it is worth to keep a fallen friend alive, as a share of that friend's menace."""


def wrestling(now: Situation) -> Iterator[Hope]:
    """Against each neighbour, in place of a blow."""
    if not now.wary or now.dragging:
        return
    for gap, enemy in now.nearest:
        if gap > 1:
            return
        for action in now.purposes.wrestle:
            trial = now.trial(action, enemy)
            gain = _to_an_enemy(now, enemy, trial.expected) if trial else 0
            pushes = not (gain or (trial and trial.expected.statuses))
            if pushes and _is_near_trouble(now, enemy):
                gain = worth.of_damage(now, enemy, enemy.hp) * _A_FALL
            if gain > 0:
                yield Hope(gain, None, [Mark(enemy, gain)], action=action)


def tending(now: Situation) -> Iterator[Hope]:
    """For each friend that has fallen or cannot act, or itself if it is held."""
    if not now.purposes.tend or not now.state.census.statuses:
        return
    for unit in now.state.units.values():
        if not unit.statuses or unit.side != now.unit.side or unit.has(ABSENT):
            continue
        friend = now.combatant(unit)
        if friend.standing and (arms := friend.arms).stride and not arms.helpless:
            continue
        gap = now.unit.footprint.apart(friend.footprint)
        if gap > 1 and (now.unit.steps or gap > 1 + now.may_walk):
            continue
        trials = now.ground.trials
        ways = (
            _ways_to_free(now, friend, gap) if friend.standing else trials.help(now.me.part, unit)
        )
        for action, expected in ways:
            if gain := _for_a_friend(now, friend, expected):
                hope = Hope(gain, None, [Mark(friend, gain)], action=action)
                yield hope if gap <= 1 else after_a_walk(now, hope)


def _ways_to_free(now: Situation, friend: Combatant, gap: int) -> Iterator[tuple[str, Expected]]:
    """That depends on what holds it, so they are previewed from beside it."""
    near = now.ruler.within_reach(friend.space, 1)
    at = now.unit.at if gap <= 1 else min(filter(now.is_unclaimed, near), default=None)
    if at is None:
        return
    for action in now.purposes.tend:
        preview = now.preview_from(at, now.order(action, friend.name))
        if preview and friend.name in preview.outcomes:
            yield action, preview.outcomes[friend.name]


def look_into(now: Situation, hope: Hope) -> Option | None:
    other = hope.marks[0].target
    preview = now.try_order(hope.action, other.name)
    if not preview or not (expected := preview.outcomes.get(other.name)):
        return None
    judge = _for_a_friend if other.side == now.unit.side else _to_an_enemy
    return Option(judge(now, other, expected) - worth.toll(now, now.risk(preview)), preview.order)


def _is_near_trouble(now: Situation, enemy: Combatant) -> bool:
    return enemy.at in now.ground.brinks or any(zone.harm for zone in now.state.zones)


def _to_an_enemy(now: Situation, enemy: Combatant, expected: Expected) -> float:
    if expected.statuses and all(map(enemy.unit.has, expected.statuses)):
        expected = Expected(expected.damage)
    elif expected.turns and enemy.name not in now.ground.key_units:
        chance = max(expected.statuses.values(), default=0)
        turns = min(0, expected.turns + _SHAKEN_OFF * chance)
        if not (turns or expected.damage or expected.later):
            return 0
        expected = expected._replace(turns=turns)
    return worth.to_unit(now, enemy, expected, None)


def _for_a_friend(now: Situation, friend: Combatant, expected: Expected) -> float:
    if friend.standing:
        return friend.menace * min(1, max(0, expected.turns) / now.rounds_to_go)
    return _A_LIFE * friend.menace * max(0, -min(expected.statuses.values(), default=0))


def mount(now: Situation) -> Order | None:
    """With ground to cover, get on a faster friend; and off one that takes it to no fight."""
    if now.state.links and now.lull > 2 * PATIENCE:
        offer = next(now.offers(now.purposes.dismount, Shape.NONE), None)
        return now.order(offer.action) if offer else None
    if not now.purposes.mount or now.unit.steps or now.has_struck or now.lull > PATIENCE:
        return None
    if not now.nearest or now.nearest[0][0] <= now.mine.stride + now.mine.reach:
        return None
    beside = (friend for gap, friend in now.side if gap == 1)
    faster = [friend.name for friend in beside if friend.arms.stride > now.mine.stride]
    if not faster:
        return None
    for offer in now.offers(now.purposes.mount, Shape.UNIT):
        for name in (name for name in faster if name in offer.targets):
            return now.order(offer.action, name)
    return None
