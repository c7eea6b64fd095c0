"""A game that can be played on, made of nothing but what one side knows."""

from collections.abc import Collection

from msgspec.structs import replace

from game.engine.fixtures import Trap
from game.engine.scenario import Scenario
from game.engine.state import State
from game.engine.statuses import Status, Until
from game.engine.unit import ABSENT, HIDDEN, Unit
from game.engine.view import view

_NEVER, _SOME_DAY = Status(ABSENT), Status(ABSENT, until=Until(round=10**6))


def imagined(scenario: Scenario, state: State, side: str, acting: Collection[str] = ()) -> State:
    """Its view, in which no trigger fires but a known trap. With no secrets, the very same state.

    The rules may still have the names of the unknown units in hand, so those are kept, as absent.
    The units that are `acting` stay as they are, since their order has to be finished.
    """
    if shown := [name for name in acting if not state.units[name].is_known_to(side)]:
        units = {name: replace(state.units[name], unseen_by=()) for name in shown}
        units = {name: unit.without(HIDDEN) for name, unit in units.items()}
        state = replace(state, units=state.units | units)
    seen, devices = view(state, side), scenario.system.devices(scenario.board)
    if seen is state and not devices:
        return state
    known = {trap.number for trap in seen.traps}
    numbers = (device.place.number for device in devices)
    idle = (Trap(number, "", armed=False) for number in numbers if number not in known)
    # A side that knows of no enemy can tell that there is one, since the game goes on.
    alone = all(unit.side == side for unit in seen.standing())
    units = {
        name: seen.units.get(name) or _away(unit, _SOME_DAY if alone else _NEVER)
        for name, unit in state.units.items()
    }
    return replace(seen, units=units, traps=(*seen.traps, *idle), rolled=state.rolled)


def _away(unit: Unit, absence: Status) -> Unit:
    names = {key: getattr(unit, key) for key in ("name", "side", "kind", "glyph", "origin")}
    return Unit(**names, at=(0, 0), hp=1, max_hp=1, statuses=(absence,))
