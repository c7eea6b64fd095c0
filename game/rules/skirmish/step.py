"""The 5-ft step: one square that never provokes."""

from dataclasses import replace

from msgspec import structs

from game.engine.event_log import EventLog
from game.engine.offers import Action, Plan, Scope, Script, Shape
from game.engine.orders import Order
from game.engine.previews import Note
from game.errors import Refused
from game.grid.board import LEDGE_FEET
from game.grid.squares import Box, Square, square
from game.rules.skirmish.moves import describe, travel
from game.rules.skirmish.sheet import POINT
from game.rules.skirmish.threat import why_safe
from game.rules.skirmish.turn import Turn

_ONE_STEP = "A 5-ft step is one step, to an open neighbour at most 5 ft higher or lower."


def _step_ends(turn: Turn) -> dict[Square, float]:
    if turn.fight.scenario.square > POINT:
        raise turn.book.refuse(
            "threat.step.coarse", "These squares are too big for a 5-ft step.", "squares too big"
        )
    turn.need_footing()
    turn.need_freedom()
    if turn.unit.steps or turn.unit.count("rose"):
        raise turn.book.refuse(
            "threat.step", f"A 5-ft step must be {turn.name}'s only move.", "already moved"
        )
    allowance, walker = turn.allowance_afoot(), turn.walker()
    steps, level, ends = walker.steps(1), turn.fight.space(turn.unit).base, {}
    for at in Box(*turn.unit.at).grown(1).squares():
        route = steps.trace(turn.unit.at, [at])
        if not route or route.cost > allowance or walker.enemy_at(at):
            continue
        if abs(walker.space_at(at).base - level) <= LEDGE_FEET:
            ends[at] = route.cost
    if not ends:
        raise turn.refuse("threat.step", "has nowhere to step", "nowhere to go")
    return ends


def _plan_step(turn: Turn, order: Order) -> Plan:
    goal, walker, title = square(order.target or ""), turn.walker(), f"Step to {order.target}"
    try:
        ends = _step_ends(turn)
        if goal not in ends or {*order.via, *order.along} - {order.target}:
            raise turn.book.refuse("threat.step", _ONE_STEP)
    except Refused as refusal:
        route = walker.route(structs.replace(order, cheapest=True), (), 0)
        return Plan(replace(describe(turn, walker, order, title, route), refusal=refusal))
    route = walker.route(structs.replace(order, along=(order.target or "",)), (), 0)
    safe = Note(
        "Never provokes, but ends movement this round.", turn.book.id("threat.step"), "good"
    )

    def effect(log: EventLog) -> Script:
        turn.afford(log, route.cost)
        turn.spend(log, "the round's movement on a step", "threat.step", stepped=1)
        yield from travel(turn, log, walker, route, "steps", "threat.step")

    notes = safe, *turn.second_move(route.cost)
    preview = describe(turn, walker, order, title, route, *notes)
    return Plan(replace(preview, excuses=lambda: why_safe(turn, route, stepping=True)), effect)


STEP = Action.named(
    "step",
    Shape.ROUTE,
    lambda turn: Scope("never provokes", squares=_step_ends(turn)),
    _plan_step,
    rule="threat.step",
    label="5-ft step",
)
