"""Cleave and Push: the weapon masteries that are a choice, offered just after the hit."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.effects.places import Push
from game.effects.steps import Forecast, Use
from game.engine.event_log import EventLog
from game.engine.offers import Action, Plan, Scope, Script, Shape
from game.engine.orders import Order
from game.engine.previews import Note
from game.engine.unit import Unit
from game.mechanics.actions import Act, untargeted
from game.mechanics.arena import SIZES
from game.rules.srd5.attacks import enemies_for, need_reach, preview_of
from game.rules.srd5.blows import FOLLOW_UPS, Blow
from game.rules.srd5.turn import Turn

_PUSH = Push(push="10 ft")


def let_lapse(log: EventLog, name: str, rule: str) -> None:
    """Whatever order comes next, the chance to follow up the last hit has gone."""
    for word in FOLLOW_UPS.values():
        log.lapse(name, word, rule)


def _just_hit(turn: Turn, mastery: str) -> Unit:
    for status in turn.unit.statuses:
        if status.id == FOLLOW_UPS[mastery] and status.source in turn.state.units:
            return turn.state.units[status.source]
    raise turn.refuse(
        f"mastery.{mastery}",
        f"must first hit with a weapon whose mastery is {mastery.capitalize()}",
    )


def _follows(mastery: str) -> Callable[[Turn], bool]:
    return lambda turn: turn.unit.has(FOLLOW_UPS[mastery])


def _second_blow(turn: Turn, target: Unit) -> Blow:
    fight, first = turn.fight, _just_hit(turn, "cleave")
    if target.name == first.name or fight.apart(first, target) > 1:
        message = f"Cleave needs another enemy beside {first.name}."
        raise turn.book.refuse("mastery.cleave", message)
    need_reach(turn, target, fight.reach(turn.state, turn.unit))
    arm = turn.armed.melee.without_its_modifier()
    return Blow(fight, turn.state, turn.unit, target, arm, False, "mastery.cleave", "cleaves into")


def _cleave_scope(turn: Turn) -> Scope:
    turn.need_to_act()
    _just_hit(turn, "cleave")
    scope = enemies_for(turn, partial(_second_blow, turn), "mastery.cleave")
    return scope._replace(hint=f"free, {scope.hint}")


def _plan_cleave(turn: Turn, order: Order) -> Plan:
    turn.need_to_act()
    blow = _second_blow(turn, turn.enemy(order.target, "attack"))

    def effect(log: EventLog) -> Script:
        turn.fight.effects.mark_used(log, turn.name, "cleave")
        yield from blow.land(log)

    return Plan(preview_of(blow, order), effect)


def _push(turn: Turn) -> Act:
    target = _just_hit(turn, "push")
    if not target.standing or turn.fight.of(target).size > SIZES.index("large"):
        raise turn.book.refuse("mastery.push", f"{target.name} cannot be pushed.", "no target")
    forecast = Forecast(turn.state)
    use = Use(turn.fight.effects, "push", "mastery.push", turn.name, (target.name,))
    use.estimate(forecast, [_PUSH], use.targets)
    notes = forecast.notes or [Note(f"Something is in {target.name}'s way.", use.cited, "risk")]
    effect = partial(use.run, steps=[_PUSH], targets=use.targets)
    hint, title = f"free, {target.name}", f"Push {target.name}"
    return Act(hint, title, effect, notes, estimate=lambda: forecast.outcomes)


CLEAVE = Action.named(
    "cleave",
    Shape.UNIT,
    _cleave_scope,
    _plan_cleave,
    _follows("cleave"),
    rule="mastery.cleave",
    ability="cleave",
    terms=lambda turn: "free",
    describe=lambda: "A second attack, on an enemy beside the one that it has just hit.",
)
PUSH = replace(
    untargeted("drive-back", "mastery.push", _push, _follows("push")),
    ability="drive back",
    terms=lambda turn: "free",
    describe=lambda: "The enemy that it has just hit is pushed 10 ft.",
)
