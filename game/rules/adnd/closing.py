"""Orders that go after an enemy: close, throw while closing, and charge."""

from bisect import bisect_right
from dataclasses import replace
from functools import partial
from itertools import accumulate

from msgspec import structs

from game.engine.offers import Action, Plan, Scope, Shape
from game.engine.orders import Order
from game.engine.previews import Note
from game.engine.state import Unit
from game.engine.table import Table
from game.errors import Refused
from game.grid.squares import Square
from game.grid.steps import Route
from game.mechanics.strike import count_targets
from game.rules.adnd import attacks, stamina
from game.rules.adnd.clash import longer_by
from game.rules.adnd.combat import Blow, in_hand
from game.rules.adnd.declaring import Journey, checked, declare
from game.rules.adnd.fight import minute
from game.rules.adnd.moves import need_able_to_walk, need_mobile, usual_gait, walking
from game.rules.adnd.rates import ROUNDS_A_TURN
from game.rules.adnd.tables import Weapon
from game.rules.adnd.tasks import Task
from game.rules.adnd.turn import Turn
from game.rules.adnd.ways import Gait, approach, places_in_range


def _way_to(journey: Journey, target: Unit) -> Route:
    turn = journey.turn
    route = approach(turn.fight, journey.walker, target, journey.gait, turn.crowded)
    if route is None:
        raise turn.book.refuse(journey.gait.rule, f"{turn.name} has no near way to {target.name}.")
    if not route.squares:
        raise turn.book.refuse("attack", f"{target.name} is within striking range already.")
    return route


def _this_round(journey: Journey, route: Route) -> Route:
    turn = journey.turn
    steps = bisect_right([round(it, 9) for it in accumulate(route.costs)], journey.allowance)
    while steps and route.squares[steps - 1] in turn.crowded:
        steps -= 1
    if not steps:
        raise turn.book.refuse("move", f"{turn.name} cannot get any nearer this round.")
    return route.part(0, steps)


def _scope(turn: Turn, plan: "partial[Plan]", rule: str, brief: str) -> Scope:
    found = []
    for enemy in turn.state.enemies(turn.unit):
        try:
            preview = plan(Order(turn.name, rule, enemy.name)).preview
        except Refused:
            continue
        if preview.allowed:
            found.append(enemy.name)
    if not found:
        raise turn.book.refuse(rule, f"{turn.name} has {brief}.", brief)
    return Scope(count_targets(tuple(found)), tuple(found))


def _need_to_close(turn: Turn) -> None:
    turn.need_free()
    need_mobile(turn)


def _close(turn: Turn, order: Order) -> Plan:
    _need_to_close(turn)
    target = turn.fight.enemy(turn.state, turn.unit, order.target, "close")
    journey = Journey(turn, usual_gait(turn, "move", "closes"))
    route = _way_to(journey, target)
    note = Note(f"Follows {target.name} wherever it moves.", turn.book.id("close"))
    preview = journey.describe(
        order, f"Close with {target.name}", _this_round(journey, route), note
    )
    return declare(turn, Task("close", journey.gait, route, target.name, guards=True), preview)


def _need_missile(turn: Turn) -> tuple[str, Weapon]:
    if not (missile := attacks.to_throw(turn)):
        raise turn.book.refuse("throw", f"{turn.name} has nothing in hand to throw.")
    need_able_to_walk(turn)
    return missile


def _throw(turn: Turn, order: Order) -> Plan:
    fight, name, (what, weapon) = turn.fight, turn.name, _need_missile(turn)
    target = fight.enemy(turn.state, turn.unit, order.target, "throw")
    journey = Journey(turn, walking(turn))
    route = _way_to(journey, target)
    covered = _this_round(journey, route)
    thrower = structs.replace(turn.unit, at=covered.end)
    blow = attacks.shot(fight, turn.state, thrower, target, weapon, "throw")

    def let_fly(table: Table) -> None:
        try:
            mark = fight.enemy(table.state, table[name], target.name, "round.dead")
            throw = attacks.shot(fight, table.state, table[name], mark, weapon, "throw")
        except Refused as refusal:
            table.note(name, f"{name} keeps the {what}. {refusal.message}", refusal.rule)
            return
        fight.record(table, name, f"parts with the {what}", "throw", thrown=1)
        throw.land(table)

    preview = journey.describe(order, f"Throw the {what} at {target.name}", covered, *blow.notes())
    task = Task("throw", journey.gait, route, target.name, arrive=let_fly)
    return declare(turn, task, replace(preview, chance=blow.chance))


def charging(turn: Turn) -> Gait:
    gait = usual_gait(turn, "charge", "charges")
    return replace(gait, distance=turn.rates.charging(gait.distance))


def need_able_to_charge(turn: Turn) -> None:
    _need_to_close(turn)
    turn.need_dry("charge")
    stamina.need_unwearied(turn, "charge")
    if (ago := stamina.rounds_since(turn, "charged")) is not None:
        wait = f"{ROUNDS_A_TURN - ago:.0f} more rounds"
        raise turn.book.refuse("charge", f"{turn.name} cannot charge again for {wait}.", wait)


def _charge(turn: Turn, order: Order) -> Plan:
    return checked(partial(need_able_to_charge, turn), partial(_plan_charge, turn, order))


def _plan_charge(turn: Turn, order: Order) -> Plan:
    fight, name, book = turn.fight, turn.name, turn.book

    def set_off(table: Table) -> None:
        fight.record(table, name, "spends its charge", "charge", charged=minute(turn.state))
        table.gain(name, "charging", f"{name} charges.", book.id("charge"))

    exposed = Note(
        "A worse armour class this round; no other charge for 10 rounds.", book.id("charge"), "risk"
    )
    gait = charging(turn)
    if order.target not in turn.state.units:
        # A charge need not end in an attack, but it must end within striking range.
        ring = {
            at
            for it in turn.state.enemies(turn.unit)
            for at in fight.ring(turn.state, it, turn.unit.span)
        }
        reason = "A charge must end within striking range of an enemy."
        journey = Journey(turn, gait, unfit=lambda at: None if at in ring else reason)
        preview = journey.preview(order, f"Charge to {order.target}, with no attack", exposed)
        return declare(turn, Task("charge", gait, preview.route, begin=set_off), preview)
    target, journey = (
        fight.enemy(turn.state, turn.unit, order.target, "charge"),
        Journey(turn, gait),
    )
    route = _way_to(journey, target)
    blow = Blow(fight, structs.replace(turn.unit, at=route.end), target, charging=True)
    notes = *blow.notes(), _who_strikes_first(turn, target), exposed
    preview = replace(
        journey.describe(order, f"Charge {target.name}", route, *notes), chance=blow.chance
    )
    if round(route.cost, 9) > journey.allowance:
        far = f"That is {preview.distance}, and {name} charges {preview.allowance}."
        return Plan(replace(preview, refusal=book.refuse("charge", far)))
    return declare(
        turn, Task("charge", gait, route, target.name, begin=set_off, guards=True), preview
    )


def _who_strikes_first(turn: Turn, target: Unit) -> Note:
    (ours, _), (theirs, weapon) = in_hand(turn.fight, turn.unit), in_hand(turn.fight, target)
    lead, rule = longer_by(turn.fight, turn.unit, target), turn.book.id("charge.length")
    if lead > 0:
        return Note(f"The {ours} is longer, and strikes first.", rule, "good")
    if lead == 0:
        return Note("The weapons are of a length, and strike together.", rule)
    doubled = ", for double damage if set" * weapon.sets
    return Note(f"{target.name}'s {theirs} is longer, and strikes first{doubled}.", rule, "risk")


def _close_scope(turn: Turn) -> Scope:
    _need_to_close(turn)
    return _scope(turn, partial(_close, turn), "close", "no enemy near")


def _throw_scope(turn: Turn) -> Scope:
    _need_missile(turn)
    return _scope(turn, partial(_throw, turn), "throw", "no enemy in range")


def _charge_scope(turn: Turn) -> Scope:
    need_able_to_charge(turn)
    journey, names = Journey(turn, charging(turn)), []
    ends: dict[Square, float] = {}
    for enemy in turn.state.enemies(turn.unit):
        found = places_in_range(turn.fight, journey.walker, enemy, journey.allowance, turn.crowded)
        if found and turn.unit.at not in found:
            ends |= found
            names.append(enemy.name)
    if not names:
        raise turn.book.refuse("charge", f"{turn.name} has no enemy in range.", "no enemy in range")
    return Scope(count_targets(tuple(names)), tuple(names), dict(sorted(ends.items())))


def _free(turn: Turn) -> bool:
    return not turn.melee


CHARGE = Action("charge", "Charge", "charge", Shape.UNIT, _charge_scope, _charge, _free, quick=True)
CLOSE = Action("close", "Close", "close", Shape.UNIT, _close_scope, _close, _free, quick=True)
THROW = Action(
    "throw",
    "Throw",
    "throw",
    Shape.UNIT,
    _throw_scope,
    _throw,
    lambda turn: _free(turn) and bool(attacks.to_throw(turn)),
)
