"""Clambering straight up or down the face that a combatant is on."""

from game.engine.event_log import EventLog
from game.engine.offers import Plan
from game.engine.orders import Order
from game.engine.previews import Preview
from game.grid.lengths import FOOT
from game.mechanics import climb
from game.mechanics.actions import rise_and_descend
from game.rules.hack100.moves import move_allowance
from game.rules.hack100.turn import Turn


def _applies(turn: Turn, *, up: bool) -> bool:
    return turn.fight.scenario.board.level is not None and turn.walker().room(up=up) > 0


def _heights(turn: Turn, *, up: bool) -> tuple[str, ...]:
    return turn.walker().choices(move_allowance(turn), up=up)


def _plan(turn: Turn, order: Order, *, up: bool) -> Plan:
    walker, allowance, measure = turn.walker(), move_allowance(turn), turn.fight.measure
    change = walker.change(order.target, allowance, up=up)
    turn.need_movement(change.cost, allowance, climb.RULE)

    def effect(log: EventLog) -> None:
        turn.afford(log, change.cost)
        walker.go(log, change)

    title = f"{order.action.capitalize()} {turn.fight.wording(abs(change.feet) * FOOT)}"
    notes = turn.second_move(change.cost)
    return Plan(Preview(order, title, distance=measure(change.cost), notes=notes), effect)


RISE, DESCEND = rise_and_descend(climb.RULE, _heights, _plan, _applies)
