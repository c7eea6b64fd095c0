"""Orders that go after an enemy: close, and throw while closing."""

from bisect import bisect_right
from collections.abc import Callable
from functools import partial
from itertools import accumulate

from msgspec import structs

from game.engine.event_log import EventLog
from game.engine.offers import Action, Plan, Scope, Shape
from game.engine.orders import Order
from game.engine.previews import Note
from game.engine.unit import Unit
from game.errors import Refused
from game.grid.steps import Route
from game.rules.adnd import attacks, gear
from game.rules.adnd.declaring import Journey, declare
from game.rules.adnd.moves import (
    need_able_to_walk,
    need_mobile,
    usual_gait,
    walking,
)
from game.rules.adnd.tables import Weapon
from game.rules.adnd.tasks import Task
from game.rules.adnd.turn import Turn
from game.rules.adnd.ways import approach


def way_to(journey: Journey, target: Unit) -> Route:
    turn = journey.turn
    route = approach(turn.fight, journey.walker, target, journey.gait, turn.crowded)
    if route is None:
        raise turn.refuse(journey.gait.rule, f"has no near way to {target.name}")
    if not route.squares:
        raise turn.book.refuse("attack", f"{target.name} is within striking range already.")
    return route


def _this_round(journey: Journey, route: Route) -> Route:
    turn = journey.turn
    steps = bisect_right([round(cost, 9) for cost in accumulate(route.costs)], journey.allowance)
    while steps and route.squares[steps - 1] in turn.crowded:
        steps -= 1
    if not steps:
        raise turn.refuse("move", "cannot get any nearer this round")
    return route.part(0, steps)


def enemies_for(turn: Turn, plan: Callable[[Turn, Order], Plan], rule: str, lack: str) -> Scope:
    """Those at whom the order could be given."""
    return turn.enemies_for(lambda foe: plan(turn, Order(turn.name, rule, foe.name)), rule, lack)


def _need_to_close(turn: Turn) -> None:
    turn.need_free()
    need_mobile(turn)


def _close(turn: Turn, order: Order) -> Plan:
    _need_to_close(turn)
    target = turn.enemy(order.target, "close")
    journey = Journey(turn, usual_gait(turn, "move", "closes"))
    route = way_to(journey, target)
    notes = [Note(f"Follows {target.name} wherever it moves.", turn.book.id("close"))]
    if gear.is_unready(turn.unit):
        notes.append(Note("Gets weapon and shield ready on the way.", turn.book.id("draw"), "good"))
    preview = journey.describe(
        order, f"Close with {target.name}", _this_round(journey, route), *notes
    )
    begin = partial(gear.make_ready, turn.fight, name=turn.name)
    return declare(turn, Task("close", journey.gait, route, target.name, begin=begin), preview)


def _need_missile(turn: Turn) -> tuple[str, Weapon]:
    missile = attacks.need_throwable(turn)
    need_able_to_walk(turn)
    return missile


def _throw(turn: Turn, order: Order) -> Plan:
    fight, name, (what, weapon) = turn.fight, turn.name, _need_missile(turn)
    target = turn.enemy(order.target, "throw")
    journey = Journey(turn, walking(turn))
    route = way_to(journey, target)
    covered = _this_round(journey, route)
    thrower = structs.replace(turn.unit, at=covered.end)
    blow = attacks.shot(fight, turn.state, thrower, target, weapon, "throw")

    def let_fly(log: EventLog) -> None:
        try:
            mark = fight.enemy(log.state, log[name], target.name, "round.dead")
            throw = attacks.shot(fight, log.state, log[name], mark, weapon, "throw")
        except Refused as refusal:
            log.note(name, f"{name} keeps the {what}. {refusal.message}", refusal.rule)
            return
        attacks.part_with(fight, log, name, what, mark)
        throw.land(log)

    preview = journey.describe(order, f"Throw the {what} at {target.name}", covered)
    begin = partial(gear.make_ready, fight, name=name)
    task = Task("throw", journey.gait, route, target.name, begin=begin, arrive=let_fly)
    return declare(turn, task, attacks.with_odds(preview, blow))


def _close_scope(turn: Turn) -> Scope:
    _need_to_close(turn)
    return enemies_for(turn, _close, "close", "no enemy near")


def _throw_scope(turn: Turn) -> Scope:
    _need_missile(turn)
    return enemies_for(turn, _throw, "throw", "no enemy in range")


CLOSE = Action.named("close", Shape.UNIT, _close_scope, _close, Turn.is_free, quick=True)
THROW = Action.named(
    "throw",
    Shape.UNIT,
    _throw_scope,
    _throw,
    lambda turn: turn.is_free() and bool(attacks.to_throw(turn)),
)
