"""Orders that strike from where the unit stands: attack, shoot, set and hold."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.engine.offers import Action, Plan, Scope, Shape
from game.engine.orders import Order
from game.engine.previews import Note, Preview
from game.engine.state import State, Unit
from game.engine.table import Table
from game.errors import Refused
from game.grid.sight import View
from game.mechanics.strike import count_targets, legal_targets
from game.rules.adnd import stamina
from game.rules.adnd.combat import RANGE_STEPS, Blow, in_hand
from game.rules.adnd.declaring import declare
from game.rules.adnd.fight import Fight
from game.rules.adnd.moves import usual_gait
from game.rules.adnd.tables import TABLES, Weapon
from game.rules.adnd.tasks import Task
from game.rules.adnd.turn import Turn


def held(fight: Fight, state: State, unit: Unit, leaver: str) -> bool:
    """Whether someone besides `leaver` keeps it in melee."""
    return any(foe.name != leaver for foe in fight.melee(state, unit))


def blows_at(turn: Turn, first_choice: str | None) -> Callable[[Table], list[Blow]]:
    """Strike the chosen enemy, or another with whom the unit began the round in range."""
    begun = [foe.name for foe in turn.fight.within_range(turn.state, turn.unit)]

    def blows(table: Table) -> list[Blow]:
        unit = table[turn.name]
        near = [it for it in turn.fight.within_range(table.state, unit) if it.name in begun]
        if not near:
            table.note(
                unit.name, f"{unit.name} has nobody left to strike.", turn.book.id("round.dead")
            )
            return []
        target = min(near, key=lambda it: (it.name != first_choice, it.hp))
        return [Blow(turn.fight, unit, target)]

    return blows


def shot(fight: Fight, state: State, unit: Unit, target: Unit, weapon: Weapon, rule: str) -> Blow:
    distance = fight.geometry.distance(unit.footprint, target.footprint)
    most = fight.ranged(weapon.step * RANGE_STEPS)
    if distance > most:
        away = f"{target.name} is {fight.measure(distance)} away"
        raise fight.book.refuse(rule, f"{away}, and the weapon carries {fight.measure(most)}.")
    view = fight.view(state, unit.footprint, target.footprint)
    if view == View.BLOCKED:
        raise fight.book.refuse("grid.sight", f"{unit.name} cannot see {target.name}.")
    if target.has("underwater"):
        raise fight.book.refuse("underwater", f"{target.name} is under water.")
    return Blow(
        fight, unit, target, rule, "shoots" if weapon.length is None else "throws at", weapon, view
    )


def _attack_scope(turn: Turn) -> Scope:
    names = tuple(foe.name for foe in turn.fight.within_range(turn.state, turn.unit))
    if not names:
        message = f"{turn.name} has no enemy within striking range: close or charge."
        raise turn.book.refuse("attack", message, "no enemy in range")
    return Scope(count_targets(names), names)


def _attack(turn: Turn, order: Order) -> Plan:
    fight, target = turn.fight, turn.fight.enemy(turn.state, turn.unit, order.target, "attack")
    if not fight.in_range(turn.state, turn.unit.footprint, target.footprint):
        ways = "shoot, close or charge" if turn.sheet.bow else "close or charge"
        raise turn.book.refuse("attack", f"{target.name} is not within striking range: {ways}.")
    blow = Blow(fight, turn.unit, target)
    gait = replace(usual_gait(turn, "fall-back", "follows"), excused=frozenset([target.name]))

    def follows(table: Table) -> bool:
        retreating = target.name in turn.tasks and turn.tasks[target.name].kind == "fall-back"
        free = not held(fight, table.state, table[turn.name], target.name)
        return retreating and free and not turn.unit.has("prone")

    task = Task(
        "attack", gait, quarry=target.name, begin=follows, blows=blows_at(turn, target.name)
    )
    preview = Preview(order, f"Attack {target.name}", chance=blow.chance, notes=tuple(blow.notes()))
    return declare(turn, task, preview)


def to_throw(turn: Turn) -> tuple[str, Weapon] | None:
    name = turn.sheet.thrown or in_hand(turn.fight, turn.unit)[0]
    ready = TABLES.weapon[name].step and not turn.unit.count("thrown")
    return (name, turn.sheet.arm(name)) if ready else None


def _bow(turn: Turn) -> Weapon:
    """Or, for a unit that has none, what it can throw."""
    thrown = to_throw(turn)
    if (weapon := turn.sheet.bow or (thrown[1] if thrown else None)) is None:
        raise turn.book.refuse("shoot", f"{turn.name} has no missile weapon.")
    if turn.melee:
        raise turn.book.refuse("shoot", f"{turn.name} is in melee, and cannot shoot.", "in melee")
    turn.need_dry("swim.hands")
    return weapon


def _shoot_scope(turn: Turn) -> Scope:
    aim = partial(shot, turn.fight, turn.state, turn.unit, weapon=_bow(turn), rule="shoot")
    if not (names := legal_targets(turn.state.enemies(turn.unit), aim)):
        raise turn.book.refuse(
            "shoot", f"{turn.name} has no enemy in range and sight.", "no clear shot"
        )
    return Scope(count_targets(names), names)


def _shoot(turn: Turn, order: Order) -> Plan:
    fight, name, bow = turn.fight, turn.name, _bow(turn)
    target = fight.enemy(turn.state, turn.unit, order.target, "shoot")
    blow = shot(fight, turn.state, turn.unit, target, bow, "shoot")

    def loose(table: Table) -> list[Blow]:
        try:
            _bow(Turn(fight, table.state, table[name]))
            mark = fight.enemy(table.state, table[name], target.name, "round.dead")
            flight = shot(fight, table.state, table[name], mark, bow, "shoot")
        except Refused as refusal:
            table.note(name, f"{name}'s shot is lost. {refusal.message}", refusal.rule)
            return []
        if not turn.sheet.bow:
            fight.record(table, name, "parts with its weapon", "throw", thrown=1)
        return [flight]

    distance = fight.measure(fight.geometry.distance(turn.unit.footprint, target.footprint))
    preview = Preview(
        order,
        f"Shoot {target.name}",
        distance=distance,
        chance=blow.chance,
        notes=tuple(blow.notes()),
    )
    return declare(turn, Task("shoot", blows=loose), preview)


def _can_set(turn: Turn) -> bool:
    return in_hand(turn.fight, turn.unit)[1].sets


def _set_scope(turn: Turn) -> Scope:
    if not _can_set(turn):
        raise turn.book.refuse("set", "Only a spear, pike or polearm can be set.")
    turn.need_free()
    turn.need_upright()
    return Scope("against a charge")


def _set(turn: Turn, order: Order) -> Plan:
    _set_scope(turn)
    (name, weapon), rule = in_hand(turn.fight, turn.unit), turn.book.id("set")
    shorter = f" with a weapon under {weapon.length:g} ft" * turn.fight.options.set_needs_longer
    note = Note(f"Strikes a charger{shorter} first, for double damage.", rule, "good")

    def plant(table: Table) -> None:
        table.gain(turn.name, "set", f"{turn.name} sets the {name}.", rule)

    return declare(
        turn,
        Task("set", begin=plant, guards=True),
        Preview(order, f"Set the {name}", notes=(note,)),
    )


def _hold(turn: Turn, order: Order) -> Plan:
    def breathe(table: Table) -> None:
        if not turn.melee:
            stamina.rest(turn.fight, table, turn.name, 1)

    note = Note("Stands its ground, and strikes only a charger.", turn.book.id("hold"))
    return declare(
        turn, Task("hold", begin=breathe, guards=True), Preview(order, "Hold", notes=(note,))
    )


ATTACK = Action("attack", "Attack", "attack", Shape.UNIT, _attack_scope, _attack, quick=True)
SHOOT = Action(
    "shoot",
    "Shoot",
    "shoot",
    Shape.UNIT,
    _shoot_scope,
    _shoot,
    lambda turn: bool(turn.sheet.bow),
    quick=True,
)
SET = Action("set", "Set", "set", Shape.NONE, _set_scope, _set, _can_set)
HOLD = Action("hold", "Hold", "hold", Shape.NONE, lambda turn: Scope(""), _hold, aliases=("end",))
