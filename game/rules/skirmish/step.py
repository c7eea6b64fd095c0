"""The 5-ft step: one square that never provokes."""

from dataclasses import replace

from msgspec import structs

from game.engine.offers import Action, Plan, Scope, Script, Shape
from game.engine.orders import Order
from game.engine.previews import Note
from game.engine.table import Table
from game.errors import Refused
from game.grid.squares import Box, Square, square
from game.rules.skirmish.moves import describe, move_allowance, travel
from game.rules.skirmish.sheet import POINT
from game.rules.skirmish.threat import why_safe
from game.rules.skirmish.turn import Turn


def _step_ends(turn: Turn) -> dict[Square, float]:
    if turn.fight.scenario.square > POINT:
        raise turn.book.refuse(
            "threat.step.coarse", "These squares are too big for a 5-ft step.", "squares too big"
        )
    turn.need_footing()
    turn.need_freedom()
    if turn.unit.steps:
        raise turn.book.refuse(
            "threat.step", f"A 5-ft step must be {turn.name}'s only move.", "already moved"
        )
    allowance, walker = move_allowance(turn), turn.walker()
    steps = walker.steps(1)
    routes = (steps.trace(turn.unit.at, [at]) for at in Box(*turn.unit.at).grown(1).squares())
    ends = {it.end: it.cost for it in routes if it and not walker.enemy_at(it.end)}
    ends = {at: cost for at, cost in ends.items() if cost <= allowance}
    if not ends:
        raise turn.book.refuse("threat.step", f"{turn.name} has nowhere to step.", "nowhere to go")
    return ends


def _plan_step(turn: Turn, order: Order) -> Plan:
    goal, walker, title = square(order.target or ""), turn.walker(), f"Step to {order.target}"
    try:
        ends = _step_ends(turn)
        if goal not in ends or {*order.via, *order.along} - {order.target}:
            raise turn.book.refuse("threat.step", "A 5-ft step is one step, to an open neighbour.")
    except Refused as refusal:
        route = walker.route(structs.replace(order, cheapest=True), (), 0)
        return Plan(replace(describe(turn, walker, order, title, route), refusal=refusal))
    route = walker.route(structs.replace(order, along=(order.target or "",)), (), 0)
    safe = Note(
        "Never provokes, but ends movement this round.", turn.book.id("threat.step"), "good"
    )

    def effect(table: Table) -> Script:
        turn.afford(table, route.cost)
        turn.spend(table, "the round's movement on a step", "threat.step", stepped=1)
        yield from travel(turn, table, walker, route, "steps", "threat.step")

    notes = safe, *turn.second_move(route.cost)
    preview = describe(turn, walker, order, title, route, *notes)
    return Plan(replace(preview, excuses=lambda: why_safe(turn, route, stepping=True)), effect)


STEP = Action(
    "step",
    "5-ft step",
    "threat.step",
    Shape.ROUTE,
    lambda turn: Scope("never provokes", squares=_step_ends(turn)),
    _plan_step,
)
