"""The attack Action, and the defender's choice between a parry and a dodge."""

from functools import partial

from game.engine.events import Modifier
from game.engine.offers import Action, Decision, Plan, Scope, Script, Shape
from game.engine.orders import Order
from game.engine.previews import Note, Preview, percent
from game.engine.state import Unit
from game.engine.table import Table
from game.grid.sight import View
from game.mechanics.strike import count_targets, legal_targets
from game.rules.hack100.blows import Blow, Defence, defences
from game.rules.hack100.engagement import engage
from game.rules.hack100.turn import Turn

_SCREENS = {View.COVER: (-20, "for cover"), View.CONCEALED: (-10, "through woods")}


def _blow(turn: Turn, target: Unit) -> Blow:
    fight, unit, sheet = turn.fight, turn.unit, turn.fight.sheets[turn.name]
    if fight.can_strike(turn.state, unit, 1, target):
        return Blow(fight, unit, target, "attack", "attacks")
    if not sheet.missile:
        raise fight.out_of_reach(unit, target, 1)
    if turn.opponents:
        raise turn.book.refuse("attack.missile.range", f"{turn.name} cannot shoot while Engaged.")
    view = fight.line_of_fire(turn.state, unit, target, sheet.weapon, fight.carries(unit))
    rule = turn.book.id("attack.missile.range")
    screens = (Modifier(*_SCREENS[view], rule),) if view in _SCREENS else ()
    return Blow(fight, unit, target, "attack.missile", "shoots", screens, missile=True)


def _scope(turn: Turn) -> Scope:
    turn.need_action()
    if targets := legal_targets(turn.state.enemies(turn.unit), partial(_blow, turn)):
        return Scope(count_targets(targets), targets)
    raise turn.book.refuse("attack", f"{turn.name} has no enemy to strike or shoot.", "no target")


def _plan(turn: Turn, order: Order) -> Plan:
    target = turn.fight.enemy(turn.state, turn.unit, order.target, "attack")
    turn.need_action()
    blow = _blow(turn, target)
    ways = [] if blow.missile else sorted(defences(turn.fight, target), key=blow.chance)
    best = ways[0] if ways else None

    def effect(table: Table) -> Script:
        turn.spend(table, "the Action", action=0)
        if not best:
            blow.land(table)
            return
        engage(turn.fight, table, turn.name, target.name)
        prompt = f"{turn.name} attacks {target.name}, who must parry or dodge."
        plan = yield Decision(
            target.side, target.name, prompt, DEFENCES, blow, turn.book, best.name, best.name
        )
        yield from plan.carry_out(table)

    notes = blow.notes(best)
    if best and target not in turn.opponents:
        notes += (Note(f"Engages {target.name}, hit or miss.", turn.book.id("engage"), "risk"),)
    title = f"{'Shoot' if blow.missile else 'Attack'} {target.name}"
    return Plan(Preview(order, title, chance=blow.chance(best), notes=notes), effect)


def _defence(name: str, blow: Blow) -> Defence:
    for way in defences(blow.fight, blow.target):
        if way.name == name:
            return way
    message = f"{blow.target.name} has no weapon or shield to parry with."
    raise blow.fight.book.refuse("attack", message, "needs a weapon")


def _defence_scope(name: str, blow: Blow) -> Scope:
    return Scope(f"{percent(1 - blow.chance(_defence(name, blow)))} to stop it")


def _plan_defence(name: str, blow: Blow, order: Order) -> Plan:
    way = _defence(name, blow)
    preview = Preview(order, name.capitalize(), chance=1 - blow.chance(way), notes=blow.notes(way))
    return Plan(preview, lambda table: blow.land(table, way))


ATTACK = Action(
    "attack", "Attack", "attack", Shape.UNIT, _scope, _plan, aliases=("shoot",), quick=True
)
DEFENCES: tuple[Action[Blow], ...] = tuple(
    Action(
        name,
        name.capitalize(),
        "attack",
        Shape.NONE,
        partial(_defence_scope, name),
        partial(_plan_defence, name),
    )
    for name in ("parry", "dodge")
)
