"""The patrols of those whom an exploring party has yet to meet, and who so have no turns."""

from collections.abc import Callable, Iterator

from game.effects.errands import STOP
from game.effects.ways_out import distances
from game.engine.event_log import EventLog
from game.engine.habits import WAITING
from game.engine.orders import Order
from game.engine.state import State
from game.engine.unit import Unit
from game.grid.squares import square_name
from game.mechanics import doors
from game.mechanics.arena import Arena
from game.mechanics.bumping import placed
from game.mechanics.walk import Walker

Legs = Callable[[State, Unit], tuple[Walker, float]]
"""How a unit walks, and how many squares a round."""


def roam(
    arena: Arena, log: EventLog, rounds: int, legs: Legs, is_met: Callable[[State], object]
) -> None:
    """Each walks on for so many rounds. All stop once one of them comes upon the party."""
    for _ in range(rounds if arena.scenario.habits.patrols else 0):
        for unit in _on_patrol(arena, log.state):
            if is_met(log.state):
                return
            _walk(arena, log, unit, legs, is_met)


def _on_patrol(arena: Arena, state: State) -> Iterator[Unit]:
    for unit in map(state.units.__getitem__, arena.scenario.habits.patrols):
        if unit.standing and unit.is_unmet and unit.has(WAITING):
            yield unit


def _walk(
    arena: Arena, log: EventLog, unit: Unit, legs: Legs, is_met: Callable[[State], object]
) -> None:
    """It passes over a stop that it has come to, or can get no nearer."""
    stops, first = arena.scenario.habits.patrols[unit.name], int(unit.count(STOP))
    for number in (later % len(stops) for later in range(first, first + len(stops))):
        far = distances(arena, log.state, unit, stops[number], shuns=False)
        for door in doors.doors_beside(arena, log.state, unit):
            if door not in log.state.open_doors and min(far[at] for at in door) < far[unit.at]:
                doors.swing(arena, log, unit.name, door, opening=True)
        if is_met(log.state):
            return
        walker, allowance = legs(log.state, unit)
        ends = walker.ends(allowance)
        best = min(ends, key=lambda at: (far[at], ends[at]), default=unit.at)
        if far[best] >= far[unit.at]:
            continue
        if number != first:
            makes_for = f"makes for {square_name(stops[number])}"
            arena.record(log, unit.name, makes_for, "patrol", **{STOP: number})
        route = walker.route(Order(unit.name, "move", square_name(best)), (), allowance)
        moments = (placed(log.state, unit, at, None) for at in route.squares)
        steps = next(
            (step for step, then in enumerate(moments, 1) if is_met(then)), len(route.squares)
        )
        walker.advance(log, route.part(0, steps), "patrols", "patrol")
        return
