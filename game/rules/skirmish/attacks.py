"""The attack action: a blow at an enemy in reach, or a shot at one that is not."""

from functools import partial

from game.engine.offers import Action, Plan, Scope, Shape
from game.engine.orders import Order
from game.engine.previews import Preview
from game.engine.state import Unit
from game.engine.table import Table
from game.grid.lengths import FOOT
from game.grid.sight import View
from game.mechanics.strike import count_targets, legal_targets
from game.rules.skirmish.combat import Blow
from game.rules.skirmish.turn import Turn


def missile_range(turn: Turn) -> float:
    """In squares; 0 with no missile weapon."""
    weapon = turn.sheet.missile
    return weapon.range * FOOT / turn.fight.scenario.square if weapon else 0


def _blow(turn: Turn, target: Unit) -> Blow:
    fight, unit = turn.fight, turn.unit
    ours, theirs, reach = unit.footprint, target.footprint, fight.reach(unit)
    if fight.can_strike(turn.state, ours, reach, theirs):
        return Blow(fight, unit, target)
    distance = fight.geometry.distance(ours, theirs)
    away = f"{target.name} is {fight.measure(distance)} away"
    if not turn.sheet.missile:
        if ours.apart(theirs) <= reach:
            raise turn.book.refuse("grid.wall", f"A wall or corner shields {target.name}.")
        raise turn.book.refuse("attack", f"{away}, out of {turn.name}'s reach.")
    if distance > missile_range(turn):
        carries = f"the {turn.sheet.weapon} carries {fight.measure(missile_range(turn))}"
        raise turn.book.refuse("attack.missile", f"{away}, and {carries}.")
    view = fight.view(turn.state, ours, theirs)
    if view == View.BLOCKED:
        raise turn.book.refuse("grid.sight", f"{turn.name} cannot see {target.name}.")
    return Blow(fight, unit, target, "attack.missile", "shoots", view)


def _scope(turn: Turn) -> Scope:
    turn.need_primary()
    targets = legal_targets(turn.state.enemies(turn.unit), partial(_blow, turn))
    if not targets:
        where = "in range and sight" if turn.sheet.missile else "in reach"
        brief = "no clear shot" if turn.sheet.missile else "no enemy in reach"
        raise turn.book.refuse("attack", f"{turn.name} has no enemy {where}.", brief)
    return Scope(count_targets(targets), targets)


def _plan(turn: Turn, order: Order) -> Plan:
    target = turn.fight.enemy(turn.state, turn.unit, order.target, "attack")
    turn.need_primary()
    blow = _blow(turn, target)

    def effect(table: Table) -> None:
        turn.spend_primary(table)
        blow.land(table)

    title, distance = f"Attack {target.name}", None
    if blow.shot is not None:
        squares = turn.fight.geometry.distance(turn.unit.footprint, target.footprint)
        title, distance = f"Shoot {target.name}", turn.fight.measure(squares)
    notes = tuple(blow.notes())
    return Plan(Preview(order, title, distance=distance, chance=blow.chance, notes=notes), effect)


ATTACK = Action(
    "attack", "Attack", "attack", Shape.UNIT, _scope, _plan, aliases=("shoot",), quick=True
)
