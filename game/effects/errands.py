"""The orders that the rules give for a unit that waits, patrols or flees. Nobody is asked."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial

from game.effects import morale
from game.effects.in_play import Effects
from game.effects.ways_out import distances, is_way_out, way_out
from game.engine.event_log import EventLog
from game.engine.habits import FLEEING, WAITING
from game.engine.offers import Action, Decision, Plan, Shape
from game.engine.orders import Order
from game.engine.previews import Preview
from game.engine.state import State
from game.engine.unit import Unit
from game.engine.unseen import as_known, plan_for
from game.errors import Refused
from game.grid.search import Reach
from game.grid.squares import edge_name, square_name
from game.mechanics.doors import doors_beside

STOP = "patrol stop"
"""In a unit's tally: the number of the stop that it is making for."""
_MOST_ORDERS = 8


def is_led(state: State, unit: Unit) -> bool:
    """Whether the rules play it. If everybody waited, play would never stop to ask."""
    if not unit.statuses:
        return False
    others = (other for other in state.units.values() if other.standing or other.due)
    return unit.has(FLEEING) or (unit.has(WAITING) and not all(one.has(WAITING) for one in others))


def order_for(effects: Effects, log: EventLog, asked: Decision, given: int = 0) -> Plan:
    """`given` is the number of orders that it has had this turn."""
    unit, found = log[asked.unit], None
    if given < _MOST_ORDERS and not effects.cannot(unit, "act"):
        if unit.has(FLEEING):
            found = _flee(effects, log, asked, is_first=not given)
        elif unit.name in effects.arena.scenario.habits.patrols:
            found = _patrol(effects, log, asked, is_first=not given)
    return found or asked.plan(asked.by_name[asked.default], Order(unit.name, asked.default))


def _patrol(effects: Effects, log: EventLog, asked: Decision, *, is_first: bool) -> Plan | None:
    """It pauses at each stop until its next turn, and passes over one that it cannot get to."""
    arena, unit = effects.arena, log[asked.unit]
    stops, known = arena.scenario.habits.patrols[unit.name], as_known(asked, log.state)
    first = int(unit.count(STOP))
    for number in range(first, first + (len(stops) if is_first else 1)):
        goal = stops[number % len(stops)]
        if goal == unit.at:
            continue
        far = distances(arena, known.state or log.state, unit, goal, shuns=False)
        if plan := next(_steps(effects, known, far, arena.scenario.system.purposes.walk), None):
            if number != first:
                makes_for = f"makes for {square_name(goal)}"
                arena.record(log, unit.name, makes_for, "patrol", **{STOP: number % len(stops)})
            return plan
    return None


def _flee(effects: Effects, log: EventLog, asked: Decision, *, is_first: bool) -> Plan | None:
    arena, unit, known = effects.arena, log[asked.unit], as_known(asked, log.state)
    if is_way_out(arena, unit.footprint) and not effects.cannot(unit, "move"):
        return None
    seen, purposes = known.state or log.state, arena.scenario.system.purposes
    if goal := way_out(arena, seen, unit):
        far = distances(arena, seen, unit, goal, shuns=True)
        # Where a run takes the whole turn, a walk before it would waste it.
        gaits = ("flee", *purposes.run, *purposes.walk, *purposes.scramble)
        if plan := next(_steps(effects, known, far, gaits), None):
            return plan
    if not is_first:
        return None
    cornered = partial(morale.give_up, effects, name=unit.name)
    return Plan(Preview(Order(unit.name, "yield"), "Yield"), cornered)


def _steps(effects: Effects, known: Decision, far: Reach, gaits: Sequence[str]) -> Iterator[Plan]:
    """The allowed orders that bring it nearer, the best first."""
    assert known.state
    scenario, unit = effects.arena.scenario, known.state.units[known.unit]
    for action, target in _wishes(effects, known, unit, far, gaits):
        plan = plan_for(scenario, known, action, Order(unit.name, action.name, target))
        if plan.preview.allowed:
            yield plan


def _wishes(
    effects: Effects, known: Decision, unit: Unit, far: Reach, gaits: Sequence[str]
) -> Iterator[tuple[Action[object], str | None]]:
    assert known.state
    actions, left = known.by_name, far[unit.at]
    if unit.has("prone") and "stand" in actions:
        yield actions["stand"], None
    for door in doors_beside(effects.arena, known.state, unit):
        if door not in known.state.open_doors and min(far[at] for at in door) < left:
            yield actions["open"], edge_name(door)
    for action in (actions[name] for name in gaits if name in actions):
        if action.shape is not Shape.ROUTE or not known.applies(action):
            continue
        with suppress(Refused):
            ends = action.scope(known.turn).squares
            best = min(ends, key=lambda at: (far[at], ends[at]), default=unit.at)
            # Breaking off a melee may have to begin in the wrong direction.
            if far[best] < left or (action.name == "flee" and best != unit.at):
                yield action, square_name(best)
