"""Orders to pick things up and to drop them, standing or at a run."""

import math
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import partial

from msgspec import structs

from game.engine.event_log import EventLog
from game.engine.offers import Action, Plan, Scope, Shape
from game.engine.orders import Order
from game.engine.previews import Note, Preview
from game.engine.state import Item
from game.grid.board import LEDGE_FEET
from game.grid.sight import within_reach
from game.grid.squares import Box, Square, footprint, square_name
from game.mechanics import mapping
from game.rules.adnd import gear, moves, water
from game.rules.adnd.declaring import Journey, declare
from game.rules.adnd.rates import in_inches
from game.rules.adnd.tasks import Task
from game.rules.adnd.timed import then_move, time_note
from game.rules.adnd.traps import TRAP
from game.rules.adnd.turn import Turn

_PICKING_UP, _DROPPING = 2, 1
"""In segments."""
_SMALL = 5
"""The most pounds that a runner can snatch or let fall."""


@dataclass(frozen=True)
class Handling:
    turn: Turn
    item: Item

    @property
    def taking(self) -> bool:
        return self.item.at is not None

    @property
    def verb(self) -> str:
        return "pick up" if self.taking else "drop"

    @property
    def title(self) -> str:
        return f"{self.verb.capitalize()} the {self.item.label}"

    @property
    def after(self) -> Turn:
        turn, change = self.turn, gear.after_taking if self.taking else gear.after_dropping
        return turn.supposing(tally=turn.unit.tally | change(turn.fight, turn.unit, self.item))

    def note(self) -> Note:
        before, after = self.turn.rates, self.after.rates
        text = f"Then carries {after.load:g} lb, and moves {in_inches(after.inches)}"
        text += ", encumbered." if after.encumbered else "."
        slower = after.inches < before.inches
        return Note(text, self.turn.book.id("rate.load"), "risk" if slower else "plain")

    def carry_out(self, log: EventLog) -> None:
        fight, name = self.turn.fight, self.turn.name
        if not self.taking:
            gear.put_down(fight, log, name, self.item, log[name].at)
        elif self.item not in log.state.items:
            text = f"{name} finds the {self.item.label} gone."
            log.note(name, text, fight.book.id("load.change"))
        else:
            gear.take(fight, log, name, self.item)
            if log[name].has("swimming"):
                water.keep_afloat(fight, log, name)


def _lying(turn: Turn) -> list[Item]:
    """The nearest first."""
    items = [item for item in turn.state.items if item.at and item.name != TRAP]
    if items and turn.fight.options.explore:
        known = mapping.known_to(turn.fight, turn.state, turn.unit.side)
        items = [item for item in items if item.at in known]
    return sorted(items, key=lambda item: math.dist(turn.unit.at, item.at or turn.unit.at))


def _at_hand(turn: Turn) -> list[Item]:
    """On its square or the next, and at its own level: what is in water lies on the bed."""
    fight, body = turn.fight, turn.unit.footprint
    near, feet = (
        within_reach(turn.board.flat, body, 1, fight.geometry.corners),
        fight.space(turn.unit).base,
    )
    return [
        item
        for item in _lying(turn)
        if item.at and item.at in near and abs(fight.bed(Box(*item.at)) - feet) <= LEDGE_FEET
    ]


def _carried(turn: Turn) -> list[Item]:
    return gear.carried(turn.fight, turn.state, turn.unit)


def _to_handle(turn: Turn, *, taking: bool) -> list[Item]:
    if taking:
        turn.need_free()
        turn.need_footing()
    if items := _at_hand(turn) if taking else _carried(turn):
        return items
    lack = "nothing at hand to pick up" if taking else "nothing to drop"
    raise turn.refuse("load.change", f"has {lack}", lack)


def _spelling(text: str) -> str:
    return "".join(word for word in re.findall(r"[\w.]+", text.casefold()) if word != "the")


def _chosen(turn: Turn, asked: str | None, ways: Iterable[tuple[str, Item]], rule: str) -> Item:
    """The item that the words name. Its weight need only be given to tell it from another."""
    ways = list(ways)
    for part in "label", "name":
        for verb, item in ways:
            if _spelling(asked or "") == _spelling(f"{verb} {getattr(item, part)}"):
                return item
    raise turn.refuse(rule, f"must choose from: {', '.join(_choices(ways))}")


def _choices(ways: Iterable[tuple[str, Item]]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(f"{verb} {item.label}".strip() for verb, item in ways))


def handling_for(turn: Turn, asked: str | None, *, taking: bool) -> Handling:
    ways = (("", item) for item in _to_handle(turn, taking=taking))
    return Handling(turn, _chosen(turn, asked, ways, "load.change"))


def _scope(turn: Turn, *, taking: bool) -> Scope:
    choices = _choices(("", item) for item in _to_handle(turn, taking=taking))
    return Scope(", ".join(choices) if taking else f"carries {turn.rates.load:g} lb", choices)


def _plan(turn: Turn, order: Order, *, taking: bool) -> Plan:
    return _standing(handling_for(turn, order.target, taking=taking), order)


def _standing(handling: Handling, order: Order) -> Plan:
    after, segments = handling.after, _PICKING_UP if handling.taking else _DROPPING
    notes = handling.note(), time_note(after, segments, "load.change")
    task = Task("handle", delay=segments, deed=lambda _: handling.carry_out)
    return then_move(handling.turn, task, Preview(order, handling.title, notes=notes), after)


def _small_things(turn: Turn) -> list[Item]:
    things = *_lying(turn), *_carried(turn)
    return [item for item in things if turn.fight.pounds(item) <= _SMALL]


def _on_the_run(turn: Turn, journey: Journey) -> list[tuple[str, Item]]:
    """What it can drop, and what lies where it can run."""
    moves.need_able_to_run(turn)
    ways, ends = [], journey.ends()
    for item in _small_things(turn):
        if item.at is None or item.at in ends or turn.unit.footprint.holds(item.at):
            ways.append((Handling(turn, item).verb, item))
    if not ways:
        raise turn.refuse(
            "run.minor", f"has nothing of {_SMALL} lb or less to pick up or drop", "nothing small"
        )
    return ways


def _run_scope(turn: Turn) -> Scope:
    return Scope("a small thing", _choices(_on_the_run(turn, moves.running(turn)[0])))


def _run_and(turn: Turn, order: Order) -> Plan:
    journey, task, notes = moves.running(turn)
    item = _chosen(turn, order.target, _on_the_run(turn, journey), "run.minor")
    handling, unit = Handling(turn, item), turn.unit
    away = item.at if item.at and not unit.footprint.holds(item.at) else None
    goal = order.then or (away and square_name(away))
    if not goal:  # With nowhere to run to, it stays where it is.
        plan = _standing(handling, order)
        return Plan(replace(plan.preview, onward=journey.ends), plan.effect)
    via = (square_name(away), *order.via) if away and order.then and not order.along else order.via
    title = f"Run to {goal} and {handling.verb} the {item.label}"
    run = structs.replace(order, target=goal, then=None, via=via)
    preview = replace(journey.preview(run, title, handling.note(), *notes), order=order)
    assert preview.route
    passed = (footprint(at, unit.span) for at in preview.route.squares)
    if away and not any(body.holds(away) for body in passed):
        raise turn.book.refuse("run.minor", f"That way does not pass over the {item.label}.")
    if not order.then:
        preview = replace(preview, onward=partial(_beyond, journey, preview))

    def in_passing(log: EventLog) -> None:
        handling.carry_out(log)
        log.note(turn.name, f"{turn.name} does not break stride.", turn.book.id("run.minor"))

    def begin(log: EventLog) -> None:
        if task.begin:
            task.begin(log)
        if not away:
            in_passing(log)

    def snatch(log: EventLog) -> None:
        if away and log[turn.name].footprint.holds(away) and item in log.state.items:
            in_passing(log)

    going = replace(task, gait=journey.gait, route=preview.route, begin=begin, stepped=snatch)
    return declare(turn, going, preview)


def _beyond(journey: Journey, so_far: Preview) -> dict[Square, float]:
    """Where the run can end, if it goes on from there."""
    route, turn = so_far.route, journey.turn
    if route is None or route.end in journey.walker.mover.halts:
        return {}
    there = replace(journey, turn=turn.supposing(at=route.end, diagonals=sum(route.counted)))
    ends, allowed = there.walker.ends(journey.allowance - route.cost), journey.ends()
    return {at: route.cost + cost for at, cost in ends.items() if at in allowed}


def _action(name: str, applies: Callable[[Turn], bool], *, taking: bool) -> Action[Turn]:
    label = name.replace("-", " ").capitalize()
    scope, plan = partial(_scope, taking=taking), partial(_plan, taking=taking)
    return Action(name, label, "load.change", Shape.CHOICE, scope, plan, applies, leaves_time=True)


PICK_UP = _action("pick-up", lambda turn: bool(turn.state.items and _at_hand(turn)), taking=True)
DROP = _action("drop", lambda turn: bool(_carried(turn)), taking=False)
RUN_AND = Action.named(
    "run and",
    Shape.CHOICE,
    _run_scope,
    _run_and,
    lambda turn: not turn.melee and bool(_small_things(turn)),
    rule="run.minor",
    label="Run and…",
    leaves_time=True,
)
