"""Moving straight up or down, on the wing or on a face."""

from dataclasses import replace

from game.effects import triggers
from game.engine.event_log import EventLog
from game.engine.offers import Asking, Plan, Script
from game.engine.orders import Order
from game.engine.previews import Note, Preview
from game.mechanics import climb, flight
from game.mechanics.actions import rise_and_descend
from game.mechanics.climb import Climber
from game.mechanics.flight import Change, Flier
from game.mechanics.passing import Excuse
from game.rules.srd5 import opportunity
from game.rules.srd5.ground import climber, setting_out
from game.rules.srd5.turn import Turn, captives


def straight(turn: Turn, order: Order, move: Change, safe: Excuse | None) -> Plan:
    """The plan for a change of height that the unit can pay for."""
    fight, unit, rule = turn.fight, turn.unit, _rule(turn)
    # It goes a square at a time, so that a blow falls at the height where it leaves reach.
    levels = move.levels(fight, unit)
    elevations, steps = [unit.elevation, *levels[1:-1], move.elevation], len(levels) - 1
    course = [(unit.at, elevation) for elevation in elevations]
    provokes = opportunity.provoked(turn, unit, course, opportunity.watchers(turn, safe))

    def effect(log: EventLog) -> Script:
        def go(first: int, last: int) -> Asking:
            cost = move.cost * (last - first) / steps
            _walker(turn).go(log, Change(levels[last] - levels[first], elevations[last], cost))
            yield from triggers.answer(fight.effects, log)
            return log[unit.name].standing and log[unit.name].at == unit.at

        yield from opportunity.make_move(turn, log, go, [unit.at] * steps, provokes)

    notes = [Note(f"Costs {fight.measure(move.cost)} of movement.", turn.book.id(rule))]
    for held in captives(turn.state, unit):
        text = f"{held.name} stays where it is, and is free once out of reach."
        notes.append(Note(text, turn.book.id("grapple.hands"), "risk"))
    on_the_spot = tuple(provocation._replace(step=0) for provocation in provokes)
    distance = fight.measure(move.cost)
    title = f"{move.title}: provokes" if provokes else move.title
    preview = Preview(order, title, distance=distance, provokes=on_the_spot, notes=notes)
    return Plan(preview, effect)


def _applies(turn: Turn, *, up: bool) -> bool:
    if not up and turn.unit.elevation is not None:
        return True
    if turn.creature.speeds["fly"]:
        return up
    return turn.fight.scenario.board.level is not None and bool(climber(turn).room(up=up))


def _heights(turn: Turn, *, up: bool) -> tuple[str, ...]:
    return _walker(turn).choices(_allowance(turn), up=up)


def _walker(turn: Turn) -> Flier | Climber:
    walker = setting_out(turn, "fly" if turn.creature.speeds["fly"] else "walk").walker
    assert isinstance(walker, Flier | Climber)
    return walker


def _plan(turn: Turn, order: Order, *, up: bool) -> Plan:
    left, flies = _allowance(turn), bool(turn.creature.speeds["fly"])
    if (asked := order.target or "") in ("1", "2", "3", "4"):
        message = f"{asked} could mean feet or squares. Give a height, such as 10 ft."
        raise turn.book.refuse(_rule(turn), message)
    move = _walker(turn).change(order.target, left, up=up)
    turn.need_movement(move.cost, left, _rule(turn))
    return straight(turn, order, move, opportunity.exemption(turn, flies=flies))


def _rule(turn: Turn) -> str:
    return flight.RULE if turn.creature.speeds["fly"] else climb.RULE


def _allowance(turn: Turn) -> float:
    turn.need_speed()
    if turn.unit.has("prone"):
        raise turn.refuse("prone", "must stand first", "prone")
    left = turn.remaining("fly" if turn.creature.speeds["fly"] else "speed")
    if left < 1:
        raise turn.refuse("move", "has no movement left", "no movement left")
    return left


RISE, _DESCEND = rise_and_descend(flight.RULE, _heights, _plan, _applies, rule_now=_rule)
DESCEND = replace(_DESCEND, aliases=("land",))
