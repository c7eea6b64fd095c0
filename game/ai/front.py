"""Going into a fight as a side: when to wait, and how far ahead of its friends a unit may get."""

import math
from functools import lru_cache
from statistics import median_low

import numpy as np

from game.ai.combatants import Combatant
from game.ai.fields import Field, Floats, Places
from game.ai.ground import AFTER_A_WALK
from game.ai.situation import PATIENCE, Situation
from game.engine.arms import Arms

_OUTSHOT = 1.1
_LEAD = 2
"""In squares: how far it may get ahead of where the middle of its side could be."""
_LONGEST_WAIT = PATIENCE + 2
"""In rounds with no blow struck."""


def pace(arms: Arms) -> float:
    """How far it goes in a round in which it does nothing else."""
    return 2 * arms.stride or arms.charge / 2


def fight_is_on(now: Situation) -> bool:
    return bool(now.in_melee - {now.unit.name})


def comrades(now: Situation) -> list[Combatant]:
    """The friends near it that would fight hand to hand."""
    others = (friend for _, friend in now.side if friend.standing and friend is not now.me)
    return [one for one in others if not (one.shoots or one.arms.helpless) and pace(one.arms)]


@lru_cache(maxsize=1)
def is_alone(now: Situation) -> bool:
    """Whether it has comrades, and few of them could follow it into a fight this round."""
    if now.lull >= PATIENCE or now.under_fire or now.melee_is_on:
        return False
    band = comrades(now)
    return 2 * sum(1 for friend in band if _could_strike(now, friend)) < len(band)


def _could_strike(now: Situation, friend: Combatant) -> bool:
    arms, apart = friend.arms, friend.footprint.apart
    far = max(arms.stride, arms.charge) + arms.reach
    return any(apart(enemy.footprint) <= far for _, enemy in now.nearest)


def could_be_struck(now: Situation, friend: Combatant) -> bool:
    """Hand to hand, by an enemy in its next turn."""
    apart = friend.footprint.apart
    return any(
        apart(enemy.footprint)
        <= arms.reach + (0 if enemy.shoots else max(arms.stride, arms.charge))
        for _, enemy in now.nearest
        if not (arms := enemy.arms).helpless
    )


def can_afford_to_wait(now: Situation) -> bool:
    if now.lull >= _LONGEST_WAIT or now.melee_is_on or now.dragging:
        return False
    if any(objective.side != now.unit.side for objective in now.scenario.objectives):
        return False
    theirs = sum(enemy.arms.shot for _, enemy in now.nearest if enemy.shoots)
    if not theirs:
        return True
    archers = [friend for _, friend in now.side if friend.standing and friend.shoots]
    if now.under_fire:
        archers = [friend for friend in archers if has_a_shot(now, friend)]
    return theirs <= _OUTSHOT * sum(friend.arms.shot for friend in archers)


def is_at_the_line(now: Situation) -> bool:
    """Whether it waits just out of the reach of an enemy, so that a move would gain nothing."""
    gap, enemy = now.nearest[0]
    arms = enemy.arms
    if enemy.shoots or now.me.shoots or not arms.stride or gap != arms.stride + arms.reach + 1:
        return False
    return can_afford_to_wait(now) and not could_be_struck(now, now.me)


def has_a_shot(now: Situation, friend: Combatant) -> bool:
    return any(now.clear_shot(friend, friend.space, enemy.space) for _, enemy in now.nearest)


def shunned(now: Situation, slope: Field, places: Places) -> Floats:
    """Infinity where it would be out on its own, or be struck before it could strike."""
    lost = np.zeros(len(places))
    if can_afford_to_wait(now):
        for _, enemy in now.nearest:
            if not enemy.shoots:
                shares = now.ground.reach_of(enemy.unit, enemy.arms, now.unit.span).over(places)
                lost[shares > AFTER_A_WALK - 0.1] = math.inf
    if (least := nearest_allowed(now, slope)) > 0:
        lost[slope.over(places) < least] = math.inf
    return lost


def nearest_allowed(now: Situation, slope: Field) -> float:
    """How far down the slope it may go this round, and still be with its comrades."""
    if now.lull >= _LONGEST_WAIT or now.melee_is_on or now.dragging or now.under_fire:
        return 0
    order, name = now.state.order, now.unit.name
    moved = order[: order.index(name)] if name in order and not now.purposes.one_order else ()
    to_go = [
        far - (0 if friend.name in moved else pace(friend.arms))
        for friend in comrades(now)
        if (far := slope.get(friend.at)) is not None
    ]
    return median_low(to_go) - _LEAD - now.mine.stride / 2 if to_go else 0
