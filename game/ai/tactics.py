"""The tactics. Each is a list of things to try, and the first that gives an order is done."""

import math
from collections.abc import Callable
from functools import lru_cache

from game.ai import covering, deeds, front, handiwork, heights, hopes, moving, scouting
from game.ai.advancing import advance, run_for_it, staying_put
from game.ai.combatants import Combatant
from game.ai.exploring import explore
from game.ai.hunting import hide, hunt, slip_from_sight
from game.ai.situation import PATIENCE, Situation
from game.ai.torchlight import get_a_light
from game.ai.tunnelling import tunnel
from game.ai.worth import needs_healing
from game.engine.offers import Shape
from game.engine.orders import Order
from game.engine.scenario import Scenario

Idea = Callable[[Situation], Order | None]


def _first(now: Situation, names: tuple[str, ...], *, safely: bool = False) -> Order | None:
    for offer in now.offers(names, Shape.NONE):
        preview = now.preview(now.order(offer.action))
        if preview.allowed and not (safely and preview.provokes):
            return preview.order
    return None


def get_ready(now: Situation) -> Order | None:
    if now.turn.has_ducked:
        return None
    return _first(now, now.purposes.get_ready) if now.unit.conditions or now.state.links else None


def heal(now: Situation) -> Order | None:
    return (
        _first(now, now.purposes.heal, safely=True) if now.unit.hp * 2 <= now.unit.max_hp else None
    )


def recover(now: Situation) -> Order | None:
    """With no other use for its move, and wounds enough that none of the healing is wasted."""
    lost = now.unit.max_hp - now.unit.hp
    if not now.purposes.recover or now.unit.steps or not needs_healing(now.me):
        return None
    for action in now.purposes.recover:
        preview = now.try_order(action) if now.knows([action]) else None
        expected = preview.outcomes.get(now.unit.name) if preview and not preview.provokes else None
        if preview and expected and 0 < expected.healing < lost:
            return preview.order
    return None


def press_on(now: Situation) -> Order | None:
    """Buy another action, once the first is spent on an enemy that still stands there."""
    again = now.purposes.act_again
    if not now.has_struck or all(map(now.has_used_up, again)) or not now.toe_to_toe:
        return None
    if any(now.offers(now.purposes.strike)):
        return None
    previews = (now.try_order(action) for action in again if now.knows_how_to(action))
    return next((preview.order for preview in previews if preview), None)


def keep_up(now: Situation) -> Order | None:
    return _first(now, now.purposes.keep_up) if now.has_struck and now.unit.conditions else None


def _badly_hurt(now: Situation) -> bool:
    return now.hurt and now.lull < PATIENCE


def leave_losing_melee(now: Situation) -> Order | None:
    if (
        not _badly_hurt(now)
        or now.unit.steps
        or sum(enemy.hp for enemy in now.beset_by) <= now.unit.hp
    ):
        return None
    return moving.slip_away(
        now,
        (*moving.on_foot(now), *moving.leaps(now), *now.purposes.retreat),
        to_shoot=False,
        at_all=True,
    )


def get_clear_to_shoot(now: Situation) -> Order | None:
    if now.has_struck or now.unit.steps or not (now.me.shoots and now.mine.stride and now.beset_by):
        return None
    leaps = moving.leaps(now, keeping_the_action=True)
    walks = () if now.parting_blows else moving.on_foot(now)
    ways = *walks, *now.purposes.shift, *leaps
    return moving.slip_away(now, ways, to_shoot=True, at_all=True) if ways else None


def engage(now: Situation) -> Order | None:
    """With nothing to do from here or after a walk, some other move that leads to an attack."""
    if (now.me.shoots and now.has_struck) or not now.enemies or now.toe_to_toe:
        return None
    if now.wary and staying_put(now):
        return None
    if now.me.shoots:
        return moving.find_a_shot(now) if now.mine.stride else None
    if (
        now.mine.powers
        and not (now.has_struck or now.unit.steps)
        and moving.leaps(now, keeping_the_action=True)
    ):
        return moving.leap(
            now, now.nearest[0][1].footprint, now.mine.reach + now.left - 1
        ) or heights.match_height(now)
    return heights.match_height(now)


def hold_ground(now: Situation) -> None:
    """One that holds its objective leaves it for no enemy, nor one that awaits a charge."""
    if not (now.turn.settled or now.me.shoots) and (staying_put(now) or receive_charge(now)):
        now.turn.settled = True


def _awaits_a_charge(now: Situation) -> bool:
    body = now.unit.footprint
    if now.lull >= PATIENCE + 2 or now.unit.steps or now.beset_by:
        return False
    chargers = (enemy for _, enemy in now.nearest if not enemy.arms.range)
    near = any(body.apart(enemy.footprint) <= enemy.arms.charge + 1 for enemy in chargers)
    return near and not front.fight_is_on(now)


def guard(now: Situation) -> Order | None:
    """Set a spear against an enemy that could charge it."""
    ways = now.purposes.guard
    return _first(now, ways) if now.may(ways) and _awaits_a_charge(now) else None


def repel(now: Situation) -> Order | None:
    """Push an enemy off a drop, or away from a unit that would rather shoot."""
    if now.unit.statuses:
        for offer in now.offers(now.purposes.repel):
            preview = now.preview(now.order(offer.action))
            if now.me.shoots or any(expected.damage for expected in preview.outcomes.values()):
                return preview.order
    return None


def long_shot(now: Situation) -> Order | None:
    """With its action unspent, a shot beyond its best range is better than none."""
    if now.has_struck or not now.weapons.range or now.purposes.one_order:
        return None
    hoped = (hopes.of_a_shot(now, one) for gap, one in now.nearest[:3] if gap > now.weapons.range)
    best = deeds.best_of(now, hoped) if now.weapons.shoots else None
    return best.order if best else None


def spare_action(now: Situation) -> Order | None:
    """With its action unspent: help against a neighbour, or wait for an enemy that could close."""
    if now.has_struck or now.lull >= PATIENCE or not now.purposes.lie_in_wait:
        return None
    if now.toe_to_toe:
        for offer in now.offers(now.purposes.assist, Shape.UNIT):
            return now.order(offer.action, offer.targets[0])
    if now.me.shoots:
        if not any(gap <= one.arms.stride + now.weapons.range for gap, one in now.nearest):
            return None
    elif not front.could_be_struck(now, now.me):
        return None
    for offer in now.offers(now.purposes.lie_in_wait, Shape.CHOICE):
        return now.order(offer.action, offer.targets[:2][-1] if now.me.shoots else offer.targets[0])
    return None


def _casts_areas(friend: Combatant) -> bool:
    return any(power.spread and power.hinders for power in friend.arms.powers)


def receive_charge(now: Situation) -> Order | None:
    """For a unit that cannot walk up and strike, when to stand and let the enemy come."""
    if now.mine.stride or now.me.shoots or not _awaits_a_charge(now):
        return None
    enemies = [enemy.footprint for _, enemy in now.nearest if not enemy.arms.range]
    friends = [friend for _, friend in now.side if friend.standing and friend is not now.me]

    def screens(friend: Combatant) -> bool:
        body = now.unit.footprint
        return all(body.apart(enemy) < friend.footprint.apart(enemy) for enemy in enemies)

    # A volley of spells needs the ground between the sides clear.
    volley = now.state.round == 1 and any(_casts_areas(friend) for friend in friends)
    if volley and now.quickest_enemy_spell == math.inf:
        return guard(now) or now.order(now.decision.default)
    return guard(now) if all(map(screens, friends)) else None


def step_back(now: Situation) -> Order | None:
    """A unit that has struck spends what is left of its move on getting somewhere safer."""
    turn, shoots = now.turn, now.me.shoots
    if not now.has_struck or turn.settled or turn.looked_round or now.left < 1:
        return None
    if not (_is_pressed(now) if shoots else _has_cause_to_give_way(now)) or now.parting_blows:
        return None
    turn.looked_round = True
    order = moving.slip_away(now, moving.on_foot(now), to_shoot=shoots)
    turn.settled = bool(order)
    return order


def _is_pressed(now: Situation) -> bool:
    """It has just been hurt, or an enemy could walk up and strike it."""
    return now.under_fire or any(
        gap <= (0 if enemy.shoots else arms.stride) + arms.reach
        for gap, enemy in now.nearest
        if not (arms := enemy.arms).helpless
    )


def _has_cause_to_give_way(now: Situation) -> bool:
    """It is badly wounded, or would have a free blow at an enemy that came on again."""
    if now.mine.simple or now.dragging or not now.beset_by:
        return False
    frail = now.unit.hp <= max(enemy.arms.blow for enemy in now.beset_by)
    return frail or all(now.draws_a_blow(enemy, now.me, toward=True) for enemy in now.beset_by)


def hang_back(now: Situation) -> Order | None:
    """A badly hurt unit does not go back into the melee that it left."""
    if not _badly_hurt(now) or now.beset_by or now.me.shoots:
        return None
    return now.order(now.decision.default)


_OPENING = (
    get_a_light,
    scouting.disarm,
    explore,
    repel,
    tunnel,
    get_ready,
    heal,
    handiwork.mount,
    run_for_it,
    hold_ground,
)
_ATTACKING = deeds.act, keep_up
_LEFT_OVER = recover, long_shot, spare_action, covering.evade, covering.duck
_CLOSING = (
    receive_charge,
    slip_from_sight,
    engage,
    step_back,
    covering.take_cover,
    guard,
    advance,
    hunt,
    deeds.use_any,
    hide,
    moving.leave_harm,
    *_LEFT_OVER,
)
IN_PLACE = get_ready, heal, *_ATTACKING, press_on, guard, deeds.use_any, *_LEFT_OVER
"""For a unit that has been told to make no move."""

TACTICS: dict[str, tuple[Idea, ...]] = {
    "reckless": (
        get_a_light,
        explore,
        tunnel,
        get_ready,
        deeds.act,
        press_on,
        engage,
        advance,
        hunt,
        deeds.use_any,
    ),
    "tactical": (*_OPENING, get_clear_to_shoot, *_ATTACKING, press_on, *_CLOSING),
    "cautious": (
        *_OPENING,
        leave_losing_melee,
        get_clear_to_shoot,
        *_ATTACKING,
        hang_back,
        *_CLOSING,
    ),
}
# Except where looking ahead finds better.
TACTICS["expert"] = TACTICS["tactical"]


@lru_cache(maxsize=256)
def ideas_for(scenario: Scenario, tactic: str, struck: bool, shoots: bool) -> tuple[Idea, ...]:
    """A tactic's, less those that are sure to give a unit no order. This only saves time."""
    purposes = scenario.system.purposes
    needs: dict[Idea, object] = {
        get_a_light: not struck and not scenario.lighting.is_bright,
        scouting.disarm: not struck,
        explore: purposes.explore,
        repel: purposes.repel,
        tunnel: purposes.tunnel or purposes.emerge,
        heal: purposes.heal,
        handiwork.mount: purposes.mount or purposes.dismount,
        run_for_it: scenario.objectives,
        hold_ground: not shoots,
        get_clear_to_shoot: shoots and not struck,
        keep_up: struck and purposes.keep_up,
        press_on: struck and purposes.act_again,
        receive_charge: not shoots,
        slip_from_sight: struck and scenario.fog,
        engage: not (struck and shoots),
        step_back: struck,
        covering.take_cover: struck or not shoots,
        guard: purposes.guard,
        advance: not (struck and shoots),
        hide: struck,
        recover: purposes.recover,
        long_shot: not struck,
        spare_action: not struck and purposes.lie_in_wait,
        covering.evade: not struck and purposes.evade,
        covering.duck: struck and shoots and purposes.duck,
    }
    return tuple(idea for idea in TACTICS[tactic] if needs.get(idea, True))


MANNERS = {
    "reckless": "closes and attacks, and never retreats",
    "tactical": "advances together, focuses fire, avoids free attacks, "
    "keeps archers and the wounded back and goes for the objective",
    "cautious": "plays tactically, and also leaves a melee that it is losing",
    "expert": "tries out its moves and the likely replies, and takes about a second a turn",
    "random": "gives any legal order",
}
