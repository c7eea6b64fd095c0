"""Orders aimed at an enemy that the side cannot place: by its name, or at a square."""

import re
from collections.abc import Collection
from functools import partial

from msgspec.structs import replace

from game.engine.event_log import EventLog
from game.engine.events import Declared, Spent
from game.engine.offers import Action, Decision, Plan, Script, Shape, refused
from game.engine.orders import Order
from game.engine.previews import Note, Preview
from game.engine.scenario import Scenario
from game.engine.unit import HIDDEN, Unit
from game.grid.squares import Box, square

_BLIND = "unseen.square"


def supposing_also(decision: Decision, more: Collection[Unit]) -> Decision:
    """The side's view, with these units in it too."""
    assert decision.state
    assert decision.supposing
    units = decision.state.units | {unit.name: unit for unit in more}
    listed = decision.truth.units if decision.truth else ()
    ordered = {name: units[name] for name in listed if name in units} | units
    return decision.supposing(replace(decision.state, units=ordered))


def known_by_name(scenario: Scenario, decision: Decision) -> list[Unit]:
    """The enemies that the side cannot place, and may name even so.

    Without fog those are the invisible and the sneaking. Explorers may name one that they have met.
    """
    if not (decision.truth and decision.state):
        return []
    side, seen = decision.side, decision.state
    unplaced = [
        unit for unit in decision.truth.standing() if side in unit.unseen_by if not unit.has(HIDDEN)
    ]
    if not scenario.fog:
        return unplaced
    met = {mark.name for mark in seen.last_seen} if scenario.options.get("explore") else ()
    return [unit for unit in unplaced if unit.name in met]


def named_unplaced(scenario: Scenario, decision: Decision, order: Order) -> list[Unit]:
    """Those of them that an order names, however it is spelt."""
    if not (order.target and (units := known_by_name(scenario, decision))):
        return []
    assert decision.truth
    names = "|".join(map(re.escape, sorted(decision.truth.units, key=len, reverse=True)))
    typed = re.findall(rf"(?i)(?<!\w)(?:{names})(?!\w)", " ".join(order.targets))
    return [unit for unit in units if unit.name.casefold() in map(str.casefold, typed)]


def guess(
    scenario: Scenario, decision: Decision, action: Action[object], order: Order
) -> Plan | None:
    """The plan for an order that is aimed at an enemy which the side cannot place, if it is."""
    seen = decision.state
    if not (seen and order.target and decision.supposing):
        return None
    if order.target in seen.units and not order.also:
        return None
    if named := named_unplaced(scenario, decision, order):
        return _by_name(scenario, decision, action, order, named)
    if action.shape is not Shape.UNIT or order.also or order.target in seen.units:
        return None
    alone = not seen.enemies(seen.units[decision.unit]) and len(scenario.start.sides) > 1
    if scenario.fog or seen.last_seen or alone or known_by_name(scenario, decision):
        return _at_a_square(scenario, decision, action, order)
    return None


def _by_name(
    scenario: Scenario, decision: Decision, action: Action[object], order: Order, named: list[Unit]
) -> Plan:
    """It is played as if they were placed. Where that would be refused, it is wasted instead."""
    assert decision.state
    rule, names = scenario.system.rulebook.id(_BLIND), " and ".join(unit.name for unit in named)
    note = Note(f"A guess: it is wasted unless it can be done to {names}.", rule, "risk")
    preview = Preview(order, f"{action.label} at {names}", notes=(note,))
    shown = [replace(unit, unseen_by=()) for unit in named]
    real = supposing_also(decision, shown).plan(action, order)
    if real.preview.allowed:
        return Plan(preview, real.effect)
    # A refusal must not say where they are, so it is tried on each square nearby.
    seen, refusals = decision.state, []
    body = seen.units[decision.unit].footprint
    near = body.grown(2).clipped(scenario.board.box).squares()
    for at in sorted(
        (at for at in near if not seen.standing_on(at)), key=lambda at: body.apart(Box(*at))
    ):
        dummies = [replace(unit, at=at, span=1, elevation=None) for unit in shown]
        trial = supposing_also(decision, dummies).plan(action, order)
        if trial.preview.allowed:
            return Plan(preview, partial(_in_vain, trial, dummies, decision, rule))
        refusals.append(trial.preview.refusal)
    nowhere = scenario.system.rulebook.refuse(_BLIND, f"{order.unit} cannot tell where {names} is.")
    return refused(order, action, next(filter(None, refusals), nowhere))


def _in_vain(
    trial: Plan, dummies: Collection[Unit], decision: Decision, rule: str, log: EventLog
) -> Script:
    log.note(decision.unit, f"{decision.unit} tries, and finds nobody within reach.", rule)
    return _pay_for(trial, dummies, decision, log)


def _at_a_square(
    scenario: Scenario, decision: Decision, action: Action[object], order: Order
) -> Plan:
    """An attack on a square. A made-up target there shows whether it could be made at all."""
    assert order.target
    book, at, truth = scenario.system.rulebook, square(order.target), decision.truth
    rivals = (unit for unit in scenario.start.units.values() if unit.side != decision.side)
    if (model := next(rivals, None)) is None:
        return decision.plan(action, order)
    dummy = replace(model, at=at, span=1, elevation=None, statuses=(), unseen_by=())
    trial = supposing_also(decision, [dummy]).plan(action, replace(order, target=dummy.name))
    if refusal := trial.preview.refusal:
        message = refusal.message.replace(dummy.name, order.target)
        return refused(order, action, type(refusal)(refusal.rule, message))
    rule = book.id(_BLIND)
    note = Note("A guess: it is wasted unless an unseen enemy is there.", rule, "risk")

    def effect(log: EventLog) -> Script:
        there = (unit for unit in log.state.standing_on(at) if unit.side != decision.side)
        if truth and (found := next(there, None)) and log.watcher:
            unseen = replace(found.without(HIDDEN), unseen_by=())
            if scenario.fog or found.has(HIDDEN):
                unseen = unseen.with_condition("invisible")
            real = supposing_also(decision, [unseen]).plan(
                action, replace(order, target=found.name)
            )
            if real.preview.allowed:
                log.watcher.expose(log, found.name, decision.side, rule)
                yield from real.effect(log) or ()
                return
        log.note(order.unit, f"{order.unit} attacks {order.target}, and nobody is there.", rule)
        yield from _pay_for(trial, [dummy], decision, log)

    return Plan(Preview(order, f"{action.label} at {order.target}", notes=(note,)), effect)


def _pay_for(trial: Plan, dummies: Collection[Unit], decision: Decision, log: EventLog) -> Script:
    """Spend what the attack would have, and give the attacker away."""
    name = decision.unit
    units = log.state.units | {dummy.name: dummy for dummy in dummies}
    scratch = EventLog(replace(log.state, units=units))
    next(iter(trial.effect(scratch) or ()), None)
    for event in scratch.events:
        if isinstance(event, Spent) and event.unit == name:
            log.emit(replace(event, rolls=()))
        elif isinstance(event, Declared) and (idle := decision.action(decision.default)):
            # Where orders are carried out later, this one is the round's.
            yield from decision.plan(idle, Order(name, idle.name)).effect(log) or ()
    if log.watcher:
        log.watcher.give_away(log, name)
