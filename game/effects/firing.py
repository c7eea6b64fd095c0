"""Fires one unit's triggers, and asks its player about those that are optional."""

from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from game import limits
from game.effects.actions import most_targets, preview_of, scope_of, terms_of, with_slot
from game.effects.aiming import Aiming
from game.effects.carrying_out import carry_out
from game.effects.chains import deeper
from game.effects.changes import title
from game.effects.facts import has_from
from game.effects.in_play import Effects
from game.effects.steps import Use
from game.effects.unit_traits import Response
from game.effects.vocabulary import MOMENTS, Moment
from game.engine.event_log import EventLog
from game.engine.offers import Action, Decision, Plan, Scope, Script, Shape
from game.engine.orders import Order
from game.engine.previews import Preview
from game.engine.state import State
from game.engine.unit import Unit

LEGENDARY = "legendary actions"


class Occasion(NamedTuple):
    """A moment for one unit."""

    moment: Moment
    unit: str
    other: str | None = None
    damage: int = 0
    about: tuple[str, ...] = ()
    story: str = ""
    """What has just happened, for the player who is asked."""


def fire(effects: Effects, log: EventLog, occasion: Occasion) -> Script:
    responses = effects.traits(log[occasion.unit]).responses.get(occasion.moment, ())
    for response in responses:
        if not response.optional and (use := use_for(effects, log.state, occasion, response)):
            yield from deeper(effects, log, partial(_respond, effects, occasion, response, use))
    if effects.resolver.pauses and any(response.optional for response in responses):
        yield from _ask(effects, log, occasion, [one for one in responses if one.optional])


def _aiming(effects: Effects, state: State, name: str, response: Response) -> Aiming:
    return Aiming(effects, state, state.units[name], response.name, response.ability, response.rule)


def use_for(effects: Effects, state: State, occasion: Occasion, response: Response) -> Use | None:
    """None if it cannot be used now."""
    unit, ability = state.units[occasion.unit], response.ability
    other = state.units.get(occasion.other or "")
    if not (unit.standing or occasion.moment == "down"):
        return None
    if not effects.uses_left(unit, response.name, ability) or not _can_pay(
        effects, state, unit, response
    ):
        return None
    if ability.when and not ability.when.holds(
        effects.facts(state, unit, other, occasion.about)._replace(status=response.name)
    ):
        return None
    if occasion.moment.startswith("source") and not has_from(unit, occasion.other, response.name):
        return None
    if any(effects.cannot(unit, faculty) for faculty in ability.needs):
        return None
    aim_at = None if occasion.moment == "other turn end" else occasion.other
    use = _aiming(effects, state, unit.name, response).at_best(aim_at)
    if use is None or (use.area and not use.targets and not ability.steps[0].happens_once):
        return None
    return replace(use, damage=occasion.damage, about=occasion.about, other=occasion.other)


def _can_pay(effects: Effects, state: State, unit: Unit, response: Response) -> bool:
    if response.ability.once and response.name in unit.used:
        return False
    if response.ability.cost == "bonus":
        return effects.arena.has_bonus(state, unit, slot=bool(response.ability.limit.slot))
    if response.ability.cost == "reaction":
        return effects.resolver.has_reaction(unit) and not effects.cannot(unit, "react")
    if response.ability.cost == "legendary":
        left = effects.traits(unit).legendary - unit.uses_spent.get(LEGENDARY, 0)
        return left >= response.ability.actions and not effects.cannot(unit, "act")
    return True


def _respond(
    effects: Effects, occasion: Occasion, response: Response, use: Use, log: EventLog
) -> Script:
    name, ability = occasion.unit, response.ability
    if ability.cost == "reaction":
        effects.resolver.spend_reaction(log, name)
    elif ability.cost == "legendary":
        spent = log[name].uses_spent.get(LEGENDARY, 0) + ability.actions
        effects.set_spent(log, name, LEGENDARY, spent)
    elif ability.cost == "bonus":
        effects.arena.spend_bonus(log, name, slot=bool(ability.limit.slot))
    if ability.once:
        effects.mark_used(log, name, response.name)
    cast = ability.spell and response.optional
    stopped = cast and (yield from effects.arena.countered(log, name, attacks=ability.attacks))
    if not (stopped and ability.limit.slot):
        effects.spend_use(log, name, response.name, ability)
    if stopped:
        return
    yield from carry_out(log, ability, use, announce=response.optional)


def _ask(effects: Effects, log: EventLog, occasion: Occasion, responses: list[Response]) -> Script:
    uses = ((response, use_for(effects, log.state, occasion, response)) for response in responses)
    actions = [_action(effects, log.state, occasion, one, use) for one, use in uses if use]
    if not actions or log.chain.depth >= limits.TRIGGER_DEPTH:
        return
    unit, book = log[occasion.unit], effects.arena.book
    text = f"{unit.name} lets the chance pass."

    def let_pass(_: object, order: Order) -> Plan:
        return Plan(Preview(order, "Pass"), lambda log: log.note(unit.name, text, rule, minor=True))

    rule = book.id("trigger")
    decline = Action("pass", "Pass", "trigger", Shape.NONE, lambda _: Scope("let it go"), let_pass)
    prompt = occasion.story or f"{unit.name} may act {MOMENTS[occasion.moment]}."
    plan = yield Decision(
        unit.side, unit.name, prompt, (*actions, decline), None, book, actions[0].name, "pass"
    )
    yield from plan.carry_out(log)


def _action(
    effects: Effects, state: State, occasion: Occasion, response: Response, usual: Use
) -> Action[None]:
    """Where it chooses its target, an order that names none takes the usual one."""
    aiming = _aiming(effects, state, occasion.unit, response)
    picks = occasion.moment == "other turn end" or response.ability.picks
    shape = aiming.shape if picks else Shape.NONE

    def scope(_: None) -> Scope:
        return Scope(response.ability.cost) if shape is Shape.NONE else scope_of(aiming)

    def plan(_: None, order: Order) -> Plan:
        chosen = with_slot(aiming, order.slot)
        use = replace(chosen.at(order.targets), other=usual.other) if order.target else usual
        if order.slot and not order.target:
            use = replace(use, upcast=chosen.upcast, level=order.slot)
        paid_for = response._replace(ability=chosen.ability)
        respond = partial(_respond, effects, occasion, paid_for, use)
        return Plan(preview_of(chosen, use, order), lambda log: deeper(effects, log, respond))

    def terms(_: None) -> str:
        unit = aiming.unit
        if response.ability.cost != "legendary":
            return terms_of(effects, unit, response.name, response.ability)
        left = effects.traits(unit).legendary - unit.uses_spent.get(LEGENDARY, 0)
        return f"legendary, {left} left"

    word, *aliases = effects.library.words_for(response.name)
    return Action(
        word,
        title(response.name).capitalize(),
        response.rule,
        shape,
        scope,
        plan,
        aliases=tuple(aliases),
        target_optional=True,
        most_targets=most_targets(response.ability) if shape is Shape.UNIT else 1,
        ability=response.name,
        terms=terms,
        describe=partial(response.ability.describe, effects.library.traits),
    )
