"""Orders are chosen on what a side knows, and carried out on what is so."""

import dataclasses
from collections.abc import Collection
from functools import partial

from msgspec.structs import replace

from game.engine.event_log import EventLog
from game.engine.guessing import guess, supposing_also
from game.engine.offers import Action, Decision, Plan, Script, Shape
from game.engine.orders import Order
from game.engine.scenario import Scenario
from game.engine.state import State
from game.engine.telling import nameless
from game.engine.unit import ABSENT, HIDDEN, Unit
from game.engine.view import unknown_to, view
from game.grid.squares import Box, square


def as_known(decision: Decision, state: State) -> Decision:
    """The question that the rules have asked in `state`, as the side that must answer sees it."""
    seen = view(state, decision.side)
    if seen is state:
        return decision
    if not decision.supposing:
        prompt = nameless(decision.prompt, state, unknown_to(state, decision.side))
        return dataclasses.replace(decision, prompt=prompt)
    posed = decision.supposing(seen)
    posed.secret, posed.truth = decision.secret, state
    posed.others = {name: partial(_for_another, decision, name, state) for name in decision.others}
    return posed


def _for_another(decision: Decision, name: str, state: State) -> Decision:
    return as_known(decision.for_unit(name), state)


def rehearsal(scenario: Scenario, state: State, unit: str) -> Decision:
    """The decision that a unit would face if its turn began now, as its side would see it."""
    decision = scenario.rules.rehearse(state, unit)
    return as_known(decision, decision.state or state)


def plan_for(scenario: Scenario, decision: Decision, action: Action[object], order: Order) -> Plan:
    """Its preview holds nothing that the side does not know. Its effect allows for all of it."""
    if blind := guess(scenario, decision, action, order):
        return blind
    plan, truth = decision.plan(action, order), decision.truth
    if truth is None or plan.preview.refusal:
        return plan

    def effect(log: EventLog) -> Script:
        unknown = [unit for unit in truth.units.values() if not unit.is_known_to(decision.side)]
        there = [unit for unit in unknown if not unit.has(ABSENT)]
        whole = _with_the_unseen(decision, action, plan, there) if there else plan
        if log.watcher is None or whole is None:
            _balk(scenario, log, decision, order, there)
            return
        with log.watcher.wary(action.quick and action.shape is Shape.ROUTE):
            yield from whole.effect(log) or ()

    return Plan(plan.preview, effect)


def _with_the_unseen(
    decision: Decision, action: Action[object], plan: Plan, unseen: Collection[Unit]
) -> Plan | None:
    """The same order, with their free attacks and with them in its area. None if it has no room."""
    assert decision.state
    preview, span = plan.preview, decision.state.units[decision.unit].span
    order = preview.order
    if preview.route and preview.path:
        # The move itself finds out who is in its way.
        bodies = [Box(*at, span, span) for at in preview.route.squares]
        unseen = [unit for unit in unseen if all(map(unit.footprint.apart, bodies))]
        if action.shape is Shape.ROUTE or order.then:
            order = replace(order, along=tuple(preview.path), via=(), cheapest=False)
    shown = [replace(unit.without(HIDDEN), unseen_by=()) for unit in unseen if not unit.is_unmet]
    if preview.area:
        shown += [unit for unit in unseen if unit.is_unmet]
    whole = supposing_also(decision, shown).plan(action, order)
    if whole.preview.refusal:
        lands = action.shape is Shape.SQUARE and not preview.area
        return None if lands and _on_its_square(decision, order, unseen) else plan
    names = {unit.name for unit in shown}
    provoked = any(provocation.by in names for provocation in whole.preview.provokes)
    same_way = whole.preview.path == preview.path
    return whole if same_way and (provoked or preview.area) else plan


def _on_its_square(decision: Decision, order: Order, units: Collection[Unit]) -> list[Unit]:
    assert decision.state
    if not order.target or order.target in decision.state.units:
        return []
    span = decision.state.units[decision.unit].span
    body = Box(*square(order.target), span, span)
    return [unit for unit in units if not body.apart(unit.footprint)]


def _balk(
    scenario: Scenario, log: EventLog, decision: Decision, order: Order, unseen: Collection[Unit]
) -> None:
    assert log.watcher
    rule = scenario.system.rulebook.id("unseen.bump")
    log.note(order.unit, f"{order.unit} finds no room at {order.target}.", rule)
    for unit in _on_its_square(decision, order, unseen):
        log.watcher.expose(log, unit.name, decision.side, rule)
