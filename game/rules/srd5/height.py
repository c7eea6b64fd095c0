"""Moving straight up or down, on the wing or on a face."""

from dataclasses import replace

from game.effects import triggers
from game.engine.event_log import EventLog
from game.engine.offers import Asking, Plan, Script
from game.engine.orders import Order
from game.engine.previews import Note, Preview
from game.grid.lengths import FOOT
from game.mechanics import climb, flight
from game.mechanics.actions import rise_and_descend
from game.mechanics.flight import Change
from game.mechanics.passing import Excuse
from game.rules.srd5 import opportunity
from game.rules.srd5.ground import climber
from game.rules.srd5.turn import Turn, captives


def straight(turn: Turn, order: Order, move: Change, safe: Excuse | None) -> Plan:
    """The plan for a change of height that the unit can pay for."""
    fight, unit, rule = turn.fight, turn.unit, _rule(turn)
    start, a_square = fight.space(unit).base, max(1, fight.scenario.square // FOOT)
    # It goes a square at a time, so that a blow falls at the height where it leaves reach.
    on_the_way = range(start, start + move.feet, a_square if move.feet > 0 else -a_square)
    levels = [*on_the_way, start + move.feet]
    elevations = [unit.elevation, *on_the_way[1:], move.elevation]
    course = [(unit.at, elevation) for elevation in elevations]
    provokes = opportunity.provoked(turn, unit, course, opportunity.watchers(turn, safe))

    def effect(log: EventLog) -> Script:
        def go(first: int, last: int) -> Asking:
            cost = move.cost * (last - first) / len(on_the_way)
            part = Change(levels[last] - levels[first], elevations[last], cost)
            if rule == flight.RULE:
                flight.go(fight, log, unit.name, part)
            else:
                climber(turn).go(log, part)
            yield from triggers.answer(fight.effects, log)
            return log[unit.name].standing and log[unit.name].at == unit.at

        yield from opportunity.make_move(turn, log, go, len(on_the_way), provokes)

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
    left = _allowance(turn)
    if turn.creature.speeds["fly"]:
        return flight.choices(turn.fight, turn.unit, left, up=up)
    return climber(turn).choices(left, up=up)


def _plan(turn: Turn, order: Order, *, up: bool) -> Plan:
    left, flies = _allowance(turn), bool(turn.creature.speeds["fly"])
    if (asked := order.target or "") in ("1", "2", "3", "4"):
        message = f"{asked} could mean feet or squares. Give a height, such as 10 ft."
        raise turn.book.refuse(_rule(turn), message)
    if flies:
        move = flight.change(turn.fight, turn.unit, order.target, up=up)
    else:
        move = climber(turn).change(order.target, left, up=up)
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
