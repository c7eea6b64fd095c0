"""Pulling levers, and disarming traps."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from game.effects import feats, scenario_triggers
from game.effects.arena import EffectsArena
from game.effects.door_actions import odds
from game.effects.resolver import Test
from game.effects.scenario_triggers import ScenarioTrigger, spring
from game.engine.event_log import EventLog
from game.engine.fixtures import Trap
from game.engine.offers import Action, Plan, Scope, Script, Shape
from game.engine.orders import Order
from game.engine.previews import Note, Preview
from game.engine.state import State
from game.engine.unit import Unit
from game.grid.squares import Box, Square, square, square_name
from game.mechanics.chores import Chore, Labour
from game.mechanics.unit_turn import Actor

_FUMBLE = "If it fails, the trap goes off."


def _numbered(fight: EffectsArena) -> Iterator[tuple[int, ScenarioTrigger]]:
    return enumerate(fight.effects.library.triggers, 1)


def _in_reach(fight: EffectsArena, state: State, unit: Unit, at: Square) -> bool:
    return fight.can_strike(state, unit, 1, Box(*at))


def _levers(turn: Actor[EffectsArena]) -> dict[Square, float]:
    """Whether a lever has done its work shows only when it is pulled."""
    places = (square(one.when.pull) for one in turn.fight.effects.library.triggers if one.when.pull)
    return {at: 0 for at in places if _in_reach(turn.fight, turn.state, turn.unit, at)}


def _pull(fight: EffectsArena, name: str, at: Square, log: EventLog) -> Script:
    if not _in_reach(fight, log.state, log[name], at):
        return
    log.note(name, f"{name} pulls the lever at {square_name(at)}.", fight.book.id("lever"))
    for number, trigger in _numbered(fight):
        if trigger.when.pull and square(trigger.when.pull) == at and trigger.counts(log[name]):
            yield from spring(fight.effects, log, number, name)


def _square_meant(
    turn: Actor[EffectsArena], order: Order, among: dict[Square, Any]
) -> Square | None:
    if order.target is None:
        return next(iter(among), None)
    unit = turn.state.units.get(order.target)
    at = unit.at if unit else square(order.target)
    return at if at in among else None


def pull(labour: Labour) -> Action[Any]:
    def scope(turn: Actor[EffectsArena]) -> Scope:
        if not (levers := _levers(turn)):
            raise turn.refuse("lever", "is not beside a lever")
        return Scope(labour.hint(turn, False), squares=levers)

    def plan(turn: Actor[EffectsArena], order: Order) -> Plan:
        if (at := _square_meant(turn, order, _levers(turn))) is None:
            raise turn.refuse("lever", "is not beside a lever there")
        deed = partial(_pull, turn.fight, turn.name, at)
        return labour.commit(turn, Chore(Preview(order, "Pull the lever"), deed, effort=False))

    def applies(turn: Actor[EffectsArena]) -> bool:
        return bool(turn.fight.effects.library.triggers and _levers(turn))

    return Action(
        "pull", "Pull lever", "lever", Shape.SQUARE, scope, plan, applies, target_optional=True
    )


def _traps_in_reach(fight: EffectsArena, state: State, unit: Unit) -> dict[Square, Trap]:
    known = (trap for trap in state.traps if trap.armed and unit.side in trap.known_to)
    places = ((at, trap) for trap in known for at in trap.door or trap.squares)
    return {at: trap for at, trap in places if _in_reach(fight, state, unit, at)}


def _disarming(fight: EffectsArena, state: State, unit: Unit, trap: Trap) -> Test | None:
    dc = fight.effects.library.triggers[trap.number - 1].dc or feats.DISARM.dc
    return fight.effects.resolver.feat(state, unit, feats.DISARM, dc)


def _disarm(fight: EffectsArena, name: str, at: Square, log: EventLog) -> Script:
    trap = _traps_in_reach(fight, log.state, log[name]).get(at)
    if not trap or not (test := _disarming(fight, log.state, log[name], trap)):
        return
    result, rule = test.attempt(log), fight.book.id("trap.disarm")
    text = f"{name} {'disarms' if result.passed else 'fails to disarm'} {trap.name}"
    log.note(name, f"{text}: {result.text}.", rule, *result.rules)
    if result.passed:
        scenario_triggers.make_safe(fight.effects, log, trap.number, rule)
    else:
        yield from spring(fight.effects, log, trap.number, name)


def disarm(labour: Labour) -> Action[Any]:
    def traps(turn: Actor[EffectsArena]) -> dict[Square, Trap]:
        return _traps_in_reach(turn.fight, turn.state, turn.unit) if turn.state.traps else {}

    def test_for(turn: Actor[EffectsArena], trap: Trap | None) -> Test:
        if trap is None:
            raise turn.refuse("trap.disarm", "is beside no such trap")
        if test := _disarming(turn.fight, turn.state, turn.unit, trap):
            return test
        raise turn.refuse("trap.disarm", "does not know how to disarm a trap", "untrained")

    def scope(turn: Actor[EffectsArena]) -> Scope:
        near = traps(turn)
        test_for(turn, next(iter(near.values()), None))
        return Scope(labour.hint(turn, True), squares=dict.fromkeys(near, 0))

    def plan(turn: Actor[EffectsArena], order: Order) -> Plan:
        near, rule = traps(turn), turn.book.id("trap.disarm")
        at = _square_meant(turn, order, near)
        test = test_for(turn, at and near[at])
        assert at
        preview = Preview(order, f"Disarm {near[at].name}", chance=test.chance)
        preview.notes = odds(test, rule), Note(_FUMBLE, rule, "risk")
        deed = partial(_disarm, turn.fight, turn.name, at)
        return labour.commit(turn, Chore(preview, deed, effort=True))

    return Action(
        "disarm",
        "Disarm trap",
        "trap.disarm",
        Shape.SQUARE,
        scope,
        plan,
        lambda turn: bool(traps(turn)),
        target_optional=True,
    )
