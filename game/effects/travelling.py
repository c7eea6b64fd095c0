"""Walking a route, with a stop wherever a trigger or a zone may answer."""

from collections.abc import Callable, Iterator

from msgspec.structs import replace

from game.effects import runs, zone_play
from game.effects.in_play import Effects
from game.effects.scenario_triggers import halts_a_move, is_armed
from game.effects.triggers import answer, is_on
from game.engine.event_log import EventLog
from game.engine.events import (
    Halted,
)
from game.engine.offers import Asking
from game.engine.state import State
from game.engine.unit import Unit
from game.grid.squares import square_name
from game.grid.steps import Route
from game.mechanics.arena import Aloft


def travel(
    effects: Effects,
    log: EventLog,
    name: str,
    route: Route,
    go: Callable[[Route], None],
    aloft: Aloft | None = None,
) -> Asking:
    """Walk a route by `go`, springing the scenario's triggers on the way.

    Says whether the unit got to the end, and can go on.
    """
    # A free attack on the way may have held it.
    if route.squares and effects.cannot(log[name], "move"):
        return False
    done, before = 0, log[name]
    stops = [*_stops(effects, log.state, before, route, aloft)] if effects.library.triggers else []
    if log.state.zones:
        stops = sorted({*stops, *zone_play.stops(effects, log.state, log[name], route)})
    for stop in stops:
        go(route.part(done, stop))
        was, done, told = log[name], stop, len(log.events)
        yield from answer(effects, log)
        unit = log[name]
        tripped = unit.has("prone") and not was.has("prone")
        sprung = stop < len(route.squares) and halts_a_move(effects, log.events[told:])
        shaken = sprung or tripped or unit.at != was.at
        if not unit.standing or shaken or effects.cannot(unit, "move"):
            if unit.standing and stop < len(route.squares):
                text = f"{name} is stopped at {square_name(unit.at)}."
                log.emit(Halted(unit=name, text=text, rules=effects.arena.book.ids("trigger")))
            return False
    go(route.part(done, len(route.squares)))
    if effects.traits(before).charges:
        runs.extend(log, before, route, effects.arena.book.id("trigger"))
    return True


def _stops(
    effects: Effects, state: State, unit: Unit, route: Route, aloft: Aloft | None
) -> Iterator[int]:
    """How many steps take it onto, or off, the ground of a trigger that is armed."""
    armed = [
        trigger
        for number, trigger in enumerate(effects.library.triggers, 1)
        if trigger.when.enter and trigger.counts(unit) and is_armed(state, number, trigger)
    ]
    if not armed:
        return
    before = unit
    for step, at in enumerate(route.squares, 1):
        after = replace(unit, at=at, elevation=aloft(at) if aloft else None)
        if any(is_on(effects, one, before) != is_on(effects, one, after) for one in armed):
            yield step
        before = after
