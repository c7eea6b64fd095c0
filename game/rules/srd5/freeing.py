"""Ending a status by an action: tearing a web, stanching a wound, waking a sleeper."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.effects import amounts
from game.engine.event_log import EventLog
from game.engine.names import short
from game.engine.offers import Action, Plan, Scope, Shape
from game.engine.orders import Order
from game.engine.previews import Expected, Note, Preview, percent
from game.engine.state import Unit
from game.engine.statuses import Escape, Status
from game.mechanics.actions import Act
from game.mechanics.strike import count_targets
from game.rules.srd5.d20 import D20Test, athletics_or_acrobatics, d20_test, skill_check
from game.rules.srd5.turn import Turn

_RULE = "free"


def escape_of(status: Status) -> Escape | None:
    return status.until.escape if status.until else None


def _attack_on(turn: Turn, escape: Escape) -> D20Test:
    changes = turn.fight.effects.changes(turn.state, turn.unit, "attack", None, ("melee",))
    return d20_test(turn.fight, turn.unit, "attack", turn.armed.melee.to_hit, escape.ac, changes)


def test_of(turn: Turn, escape: Escape) -> D20Test:
    fight, state, unit = turn.fight, turn.state, turn.unit
    if escape.skill == "strength":
        changes = fight.effects.changes(state, unit, "check", None, ("strength",))
        return d20_test(
            fight, unit, "check", turn.creature.modifier("strength"), escape.dc, changes
        )
    if escape.skill:
        return skill_check(fight, state, unit, escape.skill, escape.dc)
    return athletics_or_acrobatics(fight, state, unit, escape.dc)


def attempt(turn: Turn, unit: Unit, status: Status, escape: Escape) -> Act:
    """A thing that has hit points takes attacks; anything else an action, and perhaps a check."""
    (turn.need_attack if escape.hp else turn.need_action)()
    name, rule = turn.name, turn.book.id(_RULE)
    test = test_of(turn, escape) if escape.dc else None
    test = _attack_on(turn, escape) if escape.hp else test

    def effect(log: EventLog) -> None:
        (turn.spend_attack if escape.hp else turn.spend_action)(log)
        if test:
            _, passed, told = test.roll(log)
            log.note(name, f"{name} struggles: {told} {'succeeds' if passed else 'fails'}.", rule)
            if not passed or (escape.hp and not _breaks(turn, log, unit, status, escape)):
                return
        log.end(unit.name, status, f"{unit.name} is no longer {short(status.id)}.", rule)

    chance = test.chance if test else 1
    text = (
        f"Takes {'an attack' if escape.hp else 'the action'}: {test.terms if test else 'no roll'}."
    )

    def estimate() -> dict[str, Expected]:
        worth = turn.fight.effects.worth(turn.state, unit, status)
        return {unit.name: worth.likely(status.id, -chance)}

    notes = Note(text, rule), *(test.notes() if test else ())
    title = f"Free {unit.name}: {short(status.id)}"
    return Act(f"{percent(chance)}, action", title, effect, notes, chance, estimate)


def _breaks(turn: Turn, log: EventLog, unit: Unit, status: Status, escape: Escape) -> bool:
    parts = [part for part in turn.armed.melee.damage if part.kind not in escape.immune]
    damage = sum(
        amounts.roll(log, turn.name, "damage", part.dice)
        * (2 if part.kind in escape.vulnerable else 1)
        for part in parts
    )
    rule, left = turn.book.id(_RULE), max(0, escape.hp - damage)
    log.note(turn.name, f"What holds {unit.name} takes {damage}, and has {left} left.", rule)
    if left and damage and status.until:
        weaker = replace(status, until=replace(status.until, escape=replace(escape, hp=left)))
        log.give(unit.name, weaker, f"{unit.name} is still {short(status.id)}.", rule)
        log.end(unit.name, status, f"What holds {unit.name} is weaker.", rule, quietly=True)
    return not left


def _within_reach(turn: Turn) -> Iterator[tuple[Unit, Status, Escape]]:
    for unit in turn.state.units.values():
        for status in unit.statuses:
            if (escape := escape_of(status)) and unit.standing and unit.side == turn.unit.side:
                near = escape.helped and turn.fight.touches(turn.state, turn.unit, unit)
                if unit.name == turn.name or near:
                    yield unit, status, escape


def _scope(turn: Turn) -> Scope:
    found = list(_within_reach(turn))
    if turn.unit.count("attacks") and not turn.unit.count("actions"):
        found = [entry for entry in found if entry[2].hp]
    (turn.need_attack if found else turn.need_action)()
    if not (names := tuple(dict.fromkeys(unit.name for unit, _, _ in found))):
        raise turn.book.refuse(_RULE, f"{turn.name} has nobody to free.", "no target")
    return Scope(count_targets(names), names)


def _plan(turn: Turn, order: Order) -> Plan:
    found = [entry for entry in _within_reach(turn) if entry[0].name == order.target]
    if not found:
        raise turn.book.refuse(_RULE, f"{turn.name} can do nothing to free {order.target}.")
    chosen = max(found, key=lambda entry: bool(entry[2].hp))
    _, title, effect, notes, chance, estimate = attempt(turn, *chosen)
    return Plan(Preview(order, title, chance=chance, notes=notes, estimate=estimate), effect)


FREE: Action[Turn] = Action.named(
    "free",
    Shape.UNIT,
    _scope,
    _plan,
    lambda turn: any(_within_reach(turn)),
    rule=_RULE,
    label="Free or wake",
    aliases=("wake",),
)
