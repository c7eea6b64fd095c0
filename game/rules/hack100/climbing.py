"""Clambering straight up or down the face that a combatant is on."""

from functools import partial

from game.engine.event_log import EventLog
from game.engine.offers import Action, Plan, Scope, Shape
from game.engine.orders import Order
from game.engine.previews import Preview
from game.grid.lengths import FOOT
from game.mechanics import climb
from game.rules.hack100.moves import move_allowance
from game.rules.hack100.turn import Turn


def _applies(turn: Turn, *, up: bool) -> bool:
    return turn.fight.scenario.board.level is not None and turn.walker().room(up=up) > 0


def _scope(turn: Turn, *, up: bool) -> Scope:
    if choices := turn.walker().choices(move_allowance(turn), up=up):
        return Scope(f"up to {choices[-1]}", choices)
    message = f"{turn.name} cannot {'rise' if up else 'descend'} from here with what it has."
    raise turn.book.refuse(climb.RULE, message, "no way")


def _plan(turn: Turn, order: Order, *, up: bool) -> Plan:
    walker, allowance, measure = turn.walker(), move_allowance(turn), turn.fight.measure
    change = walker.change(order.target, allowance, up=up)
    if change.cost > allowance:
        message = f"That costs {measure(change.cost)}, and {turn.name} has {measure(allowance)}."
        raise turn.book.refuse(climb.RULE, message)

    def effect(log: EventLog) -> None:
        turn.afford(log, change.cost)
        walker.go(log, change)

    title = f"{order.action.capitalize()} {turn.fight.wording(abs(change.feet) * FOOT)}"
    notes = turn.second_move(change.cost)
    return Plan(Preview(order, title, distance=measure(change.cost), notes=notes), effect)


RISE, DESCEND = (
    Action[Turn](
        name,
        name.capitalize(),
        climb.RULE,
        Shape.CHOICE,
        partial(_scope, up=up),
        partial(_plan, up=up),
        partial(_applies, up=up),
        target_optional=True,
    )
    for name, up in (("rise", True), ("descend", False))
)
