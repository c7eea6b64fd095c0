"""Charging an enemy, or a square within striking range of one, and the clash that ends it."""

from dataclasses import replace
from functools import partial

from msgspec import structs

from game.engine.event_log import EventLog
from game.engine.offers import Action, Plan, Scope, Shape
from game.engine.orders import Order
from game.engine.previews import Note
from game.engine.unit import Unit
from game.grid.squares import Square
from game.lazy import Later
from game.mechanics.strike import count_targets
from game.rules.adnd import stamina
from game.rules.adnd.closing import enemies_for, way_to
from game.rules.adnd.combat import REAR_FLANK, Blow, arc, in_hand
from game.rules.adnd.declaring import Journey, checked, declare
from game.rules.adnd.fight import Fight, minute
from game.rules.adnd.moves import (
    Going,
    going_action,
    need_mobile,
    usual_gait,
)
from game.rules.adnd.rates import ROUNDS_A_TURN
from game.rules.adnd.tasks import Task
from game.rules.adnd.turn import Turn
from game.rules.adnd.ways import Gait, elevation_at_end, places_in_range


def charging(turn: Turn) -> Gait:
    gait = usual_gait(turn, "charge", "charges")
    return replace(gait, distance=turn.rates.charging(gait.distance))


def need_able_to_charge(turn: Turn) -> None:
    turn.need_free()
    need_mobile(turn)
    turn.need_dry("charge")
    stamina.need_unwearied(turn, "charge")
    if (ago := stamina.rounds_since(turn, "charged")) is not None:
        left = round(ROUNDS_A_TURN - ago)
        wait = f"{left} more round{'s' * (left != 1)}"
        raise turn.refuse("charge", f"cannot charge again for {wait}", wait)


def _set_off(turn: Turn, log: EventLog) -> None:
    turn.fight.record(log, turn.name, "spends its charge", "charge", charged=minute(turn.state))
    log.gain(turn.name, "charging", f"{turn.name} charges.", turn.book.id("charge"))


def _exposed(turn: Turn) -> Note:
    text = "A worse armour class this round; no other charge for 10 rounds."
    return Note(text, turn.book.id("charge"), "risk")


def _to_square(turn: Turn) -> Going:
    """A charge need not end in an attack, but it must end within striking range."""
    gait, unit = charging(turn), turn.unit
    ring = {
        at
        for enemy in turn.state.enemies(unit)
        for at in turn.fight.ring(turn.state, enemy, unit.span, gait.elevation(unit))
    }
    reason = "A charge must end within striking range of an enemy."
    journey = Journey(turn, gait, unfit=lambda at: None if at in ring else reason)
    notes = Note("Strikes no blow.", turn.book.id("charge")), _exposed(turn)
    return journey, Task("charge", begin=partial(_set_off, turn)), notes


def _charge(turn: Turn, order: Order) -> Plan:
    if order.target not in turn.state.units:
        return _TO_SQUARE.plan(turn, order)
    return checked(partial(need_able_to_charge, turn), partial(_at_enemy, turn, order))


def _at_enemy(turn: Turn, order: Order) -> Plan:
    fight, book, journey = turn.fight, turn.book, Journey(turn, charging(turn))
    target = turn.enemy(order.target, "charge")
    route = way_to(journey, target)
    charger = structs.replace(turn.unit, at=route.end, elevation=elevation_at_end(route))
    blow = Blow(fight, turn.state, charger, target, charging=True)
    notes = _who_strikes_first(turn, target), _exposed(turn)
    preview = journey.describe(order, f"Charge {target.name}", route, *notes)
    on_the_way, preview.chance, preview.estimate = preview.notes, blow.chance, blow.outcomes
    preview.notes = Later(lambda: (*blow.notes(), *on_the_way))
    if round(route.cost, 9) > journey.allowance:
        far = f"That is {preview.distance}, and {turn.name} charges {preview.allowance}."
        warning = Note(f"No blow unless {target.name} comes nearer.", book.id("charge.far"), "risk")
        preview.notes = Later(lambda: (warning, *blow.notes(), *notes))
        preview.short = book.refuse("charge", far)
    begin = partial(_set_off, turn)
    task = Task("charge", journey.gait, route, target.name, begin=begin, guards=True)
    return declare(turn, task, preview)


def _from_afar(turn: Turn, order: Order) -> Plan:
    """The same charge, for a player who has chosen to count on the enemy's coming on."""
    need_able_to_charge(turn)
    plan = _at_enemy(turn, order)
    if not plan.preview.short:
        raise turn.book.refuse("charge.far", f"{order.target} is near enough for a plain charge.")
    return Plan(replace(plan.preview, short=None), plan.effect)


def longer_by(fight: Fight, a: Unit, b: Unit) -> float:
    return (in_hand(fight, a)[1].length or 0) - (in_hand(fight, b)[1].length or 0)


def clash(fight: Fight, log: EventLog, charger: str, foe: str, answer: Task | None) -> list[str]:
    """`answer` is the foe's order, if that leaves it free to strike. Returns who had their blow."""
    ours, theirs = log[charger], log[foe]
    blow = partial(Blow, fight, log.state)
    charge = blow(ours, theirs, "charge", "charges", charging=True)
    if answer is None or arc(theirs, ours) >= REAR_FLANK:
        charge.land(log)
        return [charger]
    lead = longer_by(fight, theirs, ours)
    reply = blow(theirs, ours, "charge.length", "meets", charging=answer.kind == "charge")
    if answer.kind == "set" and (lead > 0 or not fight.options.set_needs_longer):
        reply, lead = blow(theirs, ours, "set", "spits", times=2), 1
    first, second = (reply, charge) if lead > 0 else (charge, reply)
    first.land(log)
    if log[second.by.name].standing or not lead:
        second.land(log)
    return [charger, foe]


def _who_strikes_first(turn: Turn, target: Unit) -> Note:
    (ours, _), (theirs, weapon) = in_hand(turn.fight, turn.unit), in_hand(turn.fight, target)
    lead, rule = longer_by(turn.fight, turn.unit, target), turn.book.id("charge.length")
    if lead > 0:
        return Note(f"The {ours} is longer, and strikes first.", rule, "good")
    if lead == 0:
        return Note("The weapons are of a length, and strike together.", rule)
    doubled = ", for double damage if set" if weapon.sets else ""
    return Note(f"{target.name}'s {theirs} is longer, and strikes first{doubled}.", rule, "risk")


def _charge_scope(turn: Turn) -> Scope:
    need_able_to_charge(turn)
    fight, journey, names = turn.fight, Journey(turn, charging(turn)), []
    walker, gait, allowance = journey.walker, journey.gait, journey.allowance
    ends: dict[Square, float] = {}
    for enemy in turn.state.enemies(turn.unit):
        found = places_in_range(fight, walker, gait, enemy, allowance, turn.crowded)
        if not found or fight.in_range(turn.state, turn.unit, enemy):
            continue
        if gait.mode == "fly" and round(way_to(journey, enemy).cost, 9) > allowance:
            continue  # It is the height that is too much.
        ends |= found
        names.append(enemy.name)
    if not names:
        raise turn.refuse("charge", "has no enemy in range", "no enemy in range")
    return Scope(count_targets(tuple(names)), tuple(names), dict(sorted(ends.items())))


def _afar_scope(turn: Turn) -> Scope:
    need_able_to_charge(turn)
    scope = enemies_for(turn, _from_afar, "charge.far", "nobody so far off")
    return scope._replace(hint="if it comes on")


def _has_enemies(turn: Turn) -> bool:
    return turn.is_free() and bool(turn.state.enemies(turn.unit))


_TO_SQUARE = going_action(
    "charge-to",
    "Charge",
    "charge",
    need_able_to_charge,
    _to_square,
    hint="no blow",
    applies=_has_enemies,
)
CHARGE = Action.named("charge", Shape.UNIT, _charge_scope, _charge, Turn.is_free, quick=True)
CHARGE_TO = replace(_TO_SQUARE, label="Charge to…")
CHARGE_AFAR = Action.named(
    "charge-afar",
    Shape.UNIT,
    _afar_scope,
    _from_afar,
    _has_enemies,
    rule="charge.far",
    label="Far charge",
)
