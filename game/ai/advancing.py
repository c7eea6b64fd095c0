"""Getting on toward an objective or an enemy, for a unit with nothing to strike yet."""

import math

from game.ai import detours, front, moving
from game.ai.combatants import Combatant
from game.ai.fields import Field
from game.ai.situation import PATIENCE, Situation
from game.engine.orders import Order
from game.engine.scenario import Objective
from game.grid.squares import Box

_IN_COVER = 12
"""Rounds for which one that could get at nobody stays out of sight, before it tries again."""


def _own_objective(now: Situation, *goals: str) -> Objective | None:
    for objective in now.scenario.objectives:
        is_its_own = objective.side == now.unit.side and objective.unit in (None, now.unit.name)
        if is_its_own and objective.goal in goals:
            return objective
    return None


def _nearest_area(now: Situation, objective: Objective) -> Box:
    return min(objective.areas, key=now.unit.footprint.apart)


def staying_put(now: Situation) -> bool:
    """It holds its objective, or wins by lasting."""
    if not now.scenario.objectives:
        return False
    held = _own_objective(now, "hold")
    area = held and _nearest_area(now, held)
    on_it = area and not area.apart(now.unit.footprint)
    if area and on_it and all(area.apart(enemy.footprint) for enemy in now.enemies):
        return True
    return _own_objective(now, "survive") is not None


def run_for_it(now: Situation) -> Order | None:
    """A unit that wins by arriving stops to fight only if it cannot get on."""
    objective = _own_objective(now, "reach")
    if objective is None:
        return None
    goal = _nearest_area(now, objective)
    # Unless it is the one that must get through, it leaves no enemy at its back for a long run.
    if not objective.unit and now.enemies and now.unit.footprint.apart(goal) > 2 * now.mine.stride:
        return None
    return moving.head_for(now, goal, beside=False)


def advance(now: Situation) -> Order | None:
    if now.toe_to_toe or (now.has_struck and (now.me.shoots or now.left < 1 or now.turn.settled)):
        return None
    objective = _own_objective(now, "reach", "hold") if now.wary or not now.enemies else None
    if now.wary and _own_objective(now, "survive") and now.under_fire:
        return _shelter(now)
    if now.wary and (staying_put(now) or any(map(now.unit.has, now.purposes.guarding))):
        return None
    if objective and objective.goal == "reach" and not objective.unit and _must_fight(now):
        objective = None
    goal = objective and _nearest_area(now, objective)
    order = moving.head_for(now, goal, beside=False) if goal else None
    order = order or (_close_in(now) if now.enemies else None)
    # With its blow struck, it gains too little by moving on to pay for one in return.
    return None if order and now.wary and now.has_struck and now.preview(order).provokes else order


def _must_fight(now: Situation) -> bool:
    """It does not go on alone while its friends fight, nor walk past a charge."""
    return now.lull < PATIENCE and (now.melee_is_on or _is_about_to_be_charged(now))


def _is_about_to_be_charged(now: Situation) -> bool:
    if not now.nearest or (enemy := now.nearest[0][1]).shoots:
        return False
    slope = now.ground.slope(now.unit, enemy.footprint, beside=True)
    return bool(slope.get(now.unit.at, math.inf) <= enemy.arms.charge)


def _close_in(now: Situation) -> Order | None:
    if now.wary and front.is_at_the_line(now):
        return None
    quarry = moving.nearest_enemy(now)
    close = now.unit.footprint.apart(quarry.footprint) <= now.mine.charge
    if close and now.lull > 3 * PATIENCE and now.tie_breaker.random() < 0.3:
        return None  # Two that chase each other round a pond meet only if one of them stops.
    if now.state.round < now.progress.sheltering.get(now.unit.name, 0) and not now.melee_is_on:
        return _shelter(now)
    way = moving.slope_to(now, quarry.footprint, beside=True)
    if now.wary and now.me.shoots and _is_near_enough(now, way):
        return None
    on_foot = way is not None or now.knows(now.purposes.fly)
    if order := _go_after(now, quarry, way) if on_foot else _with_no_way_in(now, quarry):
        return order
    # Where the ground itself bars the way, it does not wait to be hit.
    exposed = now.under_fire or (bool(way and way[1]) and detours.is_in_the_line_of_fire(now))
    stuck = exposed and not (now.unit.steps or now.has_struck or now.melee_is_on)
    if stuck and not (way and now.wary and front.can_afford_to_wait(now)):
        now.progress.sheltering[now.unit.name] = now.state.round + _IN_COVER
        return _shelter(now)
    is_jammed = way and now.lull > 2 * PATIENCE and not (now.unit.steps or now.has_struck)
    return detours.make_way(now) if is_jammed else None


def _shelter(now: Situation) -> Order | None:
    return None if now.unit.steps else detours.leave_the_line_of_fire(now)


def _go_after(now: Situation, quarry: Combatant, way: tuple[Field, bool] | None) -> Order | None:
    fights = not now.me.shoots
    if not (way and now.wary and fights and front.nearest_allowed(now, way[0]) > now.mine.reach):
        for action in now.purposes.pursue:
            if now.knows([action]) and (preview := now.try_order(action, quarry.name)):
                return None if now.runs_into_a_spell(preview) else preview.order
    crowded = fights and now.melee_is_on and now.unit.elevation is None
    round_them = detours.way_in(now) if crowded else None
    if round_them is not None and (order := moving.go_down(now, round_them, quarry.footprint)):
        return order
    return moving.head_for(now, quarry.footprint, beside=True, together=now.wary)


def _is_near_enough(now: Situation, way: tuple[Field, bool] | None) -> bool:
    """One that shoots stays behind its comrades, while it has any and they are getting on.

    Nor is it quick to swim or climb after an enemy.
    """
    if way and way[1] and now.nearest[0][0] <= now.mine.range and now.lull <= 2 * PATIENCE:
        return True
    if way is None or now.lull >= PATIENCE or not (band := front.comrades(now)):
        return False
    to_go = way[0][now.unit.at]
    ahead = min(way[0].get(friend.at, math.inf) for friend in band)
    in_view = now.in_view(now.me.space, now.nearest[0][1].space)
    return in_view and to_go - front.pace(now.mine) < ahead < math.inf


def _with_no_way_in(now: Situation, quarry: Combatant) -> Order | None:
    """Jump the gap by magic, throw something, or at least not stand there to be shot."""
    if order := moving.leap(now, quarry.footprint, now.mine.reach + now.mine.stride):
        return order
    if now.mine.range and not now.has_struck and (order := moving.find_a_shot(now)):
        return order
    is_outranged = not now.mine.range or now.unit.name in now.progress.sheltering
    if is_outranged and any(enemy.arms.range for _, enemy in now.nearest):
        return moving.work_a_lever(now) or _shelter(now)
    return moving.head_for(now, quarry.footprint, beside=True)
