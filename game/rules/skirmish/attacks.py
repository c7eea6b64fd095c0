"""The attack action: a blow at an enemy in reach, or a shot at one that is not."""

from functools import partial

from game.effects.resolver import Strike
from game.engine.event_log import EventLog
from game.engine.offers import Action, Plan, Scope, Script, Shape
from game.engine.orders import Order
from game.engine.previews import Preview
from game.engine.unit import Unit
from game.lazy import Later
from game.rules.skirmish.combat import Blow
from game.rules.skirmish.turn import Turn

_UNREADY = {"reload": "unloaded", "string": "unstrung"}


def blow_at(turn: Turn, target: Unit, strike: Strike | None = None) -> Blow:
    """With its weapon."""
    turn.need_hands()
    fight, unit = turn.fight, turn.unit
    reach = fight.reach(unit)
    if fight.can_strike(turn.state, unit, reach, target):
        return Blow(fight, turn.state, unit, target, strike=strike)
    weapon = turn.sheet.missile
    if not weapon:
        raise fight.out_of_reach(unit, target, reach)
    if weapon.needs in _UNREADY and unit.has(state := _UNREADY[weapon.needs]):
        raise turn.book.refuse(weapon.needs, f"The {turn.sheet.weapon} is {state}.", state)
    view = fight.line_of_fire(turn.state, unit, target, turn.sheet.weapon, fight.carries(unit))
    return Blow(fight, turn.state, unit, target, "attack.missile", "shoots", view, strike=strike)


def _scope(turn: Turn) -> Scope:
    turn.need_primary()
    turn.need_hands()
    where = "in range and sight" if turn.sheet.missile else "in reach"
    brief = "no clear shot" if turn.sheet.missile else "no enemy in reach"
    brief = next(filter(turn.unit.has, _UNREADY.values()), brief)
    far = max(turn.fight.reach(turn.unit), turn.fight.carries(turn.unit))
    return turn.enemies_for(partial(blow_at, turn), "attack", f"no enemy {where}", brief, far)


def _plan(turn: Turn, order: Order) -> Plan:
    target = turn.enemy(order.target, "attack")
    turn.need_primary()
    blow = blow_at(turn, target)

    def effect(log: EventLog) -> Script:
        turn.spend_primary(log)
        yield from blow.land(log)

    title, distance = f"Attack {target.name}", None
    if blow.shot is not None:
        squares = turn.fight.distance(turn.unit, target)
        title, distance = f"Shoot {target.name}", turn.fight.measure(squares)
    notes = Later(blow.notes)
    preview = Preview(
        order, title, distance=distance, chance=blow.chance, notes=notes, estimate=blow.outcomes
    )
    return Plan(preview, effect)


ATTACK = Action.named(
    "attack",
    Shape.UNIT,
    _scope,
    _plan,
    aliases=("shoot",),
    quick=True,
    has_time=lambda turn: turn.has_action,
)
