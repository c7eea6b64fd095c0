"""Where a move stops, and whom it runs into, when the mover does not know who is in its way."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.engine.events import Moved, Pushed
from game.engine.state import State
from game.engine.unit import Unit
from game.grid.squares import Square, footprint
from game.grid.steps import Route
from game.mechanics.arena import Arena


def in_the_way(arena: Arena, units: Sequence[Unit], mover: Unit, at: Square) -> Unit | None:
    """Whichever of these fills a square that the mover would step onto."""
    body = footprint(at, mover.span)
    there = (unit for unit in units if not body.apart(unit.footprint) and not unit.is_enclosed)
    return next((unit for unit in there if arena.bars_the_way(unit, mover)), None)


def landed_on(arena: Arena, state: State, event: Moved | Pushed) -> Unit | None:
    """One that is where the move ends, unknown to the mover or to whoever is shoving it."""
    unit = state.units[event.unit]
    sides = {unit.side}
    if isinstance(event, Pushed):
        if unit.is_enclosed or not unit.standing:
            return None
        sides.add(state.units[state.active or unit.name].side)
    tied = {status.source for status in unit.statuses}
    tied.update(name for link in state.links for name in (link.unit, link.other))
    unseen = [
        other
        for other in state.standing()
        if other is not unit and other.name not in tied and not all(map(other.is_known_to, sides))
    ]
    return in_the_way(arena, unseen, replace(unit, elevation=event.elevation), event.path[-1])


def placed(state: State, unit: Unit, at: Square, elevation: int | None) -> State:
    moved = replace(unit, at=at, elevation=elevation)
    return replace(state, units=state.units | {unit.name: moved})


def is_free(state: State, unit: Unit, at: Square) -> bool:
    body = footprint(at, unit.span)
    return all(body.apart(other.footprint) for other in state.standing() if other is not unit)


def last_free(state: State, unit: Unit, route: Route, most: int) -> int:
    """The most steps, up to a number, that leave it on a square of its own."""
    free = (step for step in range(most, 0, -1) if is_free(state, unit, route.squares[step - 1]))
    return next(free, 0)
