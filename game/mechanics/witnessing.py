"""Under fog, the changes to the map that a side misses, and its coming upon them later."""

from collections.abc import Iterable

from msgspec.structs import replace

from game.engine.event_log import EventLog
from game.engine.events import Burst, DoorMoved, Event, Fired, ItemMoved, LightChanged
from game.engine.learning import Discovered, DoorChanged, Updated, WentUnseen
from game.engine.scenario import side_name
from game.engine.sightings import Missed
from game.engine.state import State
from game.engine.unit import HIDDEN, Unit
from game.engine.zone_events import ZoneLaid
from game.grid.squares import Box, Square, footprint, square_name
from game.mechanics import doors
from game.mechanics.arena import Arena
from game.mechanics.mapping import lookouts, seen_by

CHANGES_THE_MAP = DoorMoved, DoorChanged, Burst, ZoneLaid, ItemMoved, LightChanged
_RULE = "unseen.map"


def note_who_misses(arena: Arena, log: EventLog, event: Event) -> None:
    """Before the event is applied."""
    state = log.state
    if not (change := _change_in(state, event)) or _is_a_levers_work(arena, log, event):
        return
    doer = event.zone.source if isinstance(event, ZoneLaid) else getattr(event, "unit", None)
    is_the_scenarios = isinstance(event, Burst) and ".trigger." in event.rules[0]
    for side in state.sides:
        if doer and not is_the_scenarios and log[doer].side == side:
            # It knows what it has done, and so how the thing now is.
            for earlier in _about_the_same(state, replace(change, side=side)):
                learn(arena, log, earlier)
            continue
        if not lookouts(state, side):
            # Those who are yet to come will find the map as it then is.
            continue
        missed = replace(change, side=side)
        is_unknown = change.door and not doors.knows(
            arena.scenario.board, state, side, change.door.at
        )
        if not (is_unknown or _about_the_same(state, missed) or _is_plain(arena, state, missed)):
            text, rules = f"{side_name(side)} does not see it.", arena.book.ids(_RULE)
            log.emit(WentUnseen(change=missed, text=text, rules=rules))


def look_over(arena: Arena, log: EventLog) -> None:
    for change in log.state.missed:
        if _is_plain(arena, log.state, change):
            learn(arena, log, change)


def learn(arena: Arena, log: EventLog, change: Missed) -> None:
    news = _news(arena, log.state, change)
    text = f"{side_name(change.side)} sees {news or 'how things stand'}."
    log.emit(
        (Discovered if news else Updated)(change=change, text=text, rules=arena.book.ids(_RULE))
    )


def obstacle(state: State, unit: Unit, at: Square) -> Missed | None:
    """A door, a zone or new terrain that the unit's route has not allowed for, on this step."""
    body = footprint(at, unit.span)
    for change in state.missed:
        is_shut = change.door and change.was_open and change.door.at not in state.open_doors
        hinders = is_shut or change.ground is not None or change.zone is not None
        if hinders and change.side == unit.side and any(map(body.holds, change.squares)):
            return change
    return None


def _change_in(state: State, event: Event) -> Missed | None:
    """With no side as yet."""
    match event:
        case DoorMoved() | DoorChanged():
            was = state.door(event.door if isinstance(event, DoorMoved) else event.door.at)
            return Missed(side="", squares=was.at, door=was, was_open=was.at in state.open_doors)
        case Burst() if event.leaves is not None:
            return Missed(side="", squares=event.area, ground=len(state.ground))
        case ZoneLaid(zone=zone) if not (zone.follows or state.zone(zone.id)):
            return Missed(side="", squares=zone.squares, zone=zone.id)
        case ItemMoved():
            taken, left = (
                item if item and item.at and item.place != HIDDEN else None
                for item in (event.was, event.now)
            )
            squares = tuple(item.at for item in (taken, left) if item and item.at)
            return Missed(side="", squares=squares, taken=taken, left=left) if squares else None
        case LightChanged(light=now):
            lit = next(light for light in state.lights if light.id == now.id)
            squares = tuple(light.at for light in (lit, now) if light.at)
            return Missed(side="", squares=squares, light=lit) if squares else None
    return None


def _about_the_same(state: State, change: Missed) -> list[Missed]:
    """What the side has missed before of the same door or light."""
    own = (other for other in state.missed if other.side == change.side)
    if change.door:
        return [other for other in own if other.door and other.door.at == change.door.at]
    if change.light:
        return [other for other in own if other.light and other.light.id == change.light.id]
    return []


def _is_a_levers_work(arena: Arena, log: EventLog, event: Event) -> bool:
    """Everybody hears the machinery."""
    if not isinstance(event, DoorMoved | DoorChanged) or event.unit:
        return False
    fired = next((one.number for one in reversed(log.events) if isinstance(one, Fired)), 0)
    return bool(fired and arena.scenario.system.devices(arena.scenario.board)[fired - 1].lever)


def _is_plain(arena: Arena, state: State, change: Missed) -> bool:
    """Whether the side sees any of its squares, or can touch one."""
    if change.zone is not None:
        # A cloud hides the ground, but not itself.
        state = replace(state, zones=tuple(one for one in state.zones if one.id != change.zone))
    if not seen_by(arena, state, change.side).isdisjoint(change.squares):
        return True
    return any(
        _touches(arena, state, unit, change.squares) for unit in lookouts(state, change.side)
    )


def _touches(arena: Arena, state: State, unit: Unit, squares: Iterable[Square]) -> bool:
    near = filter(unit.footprint.grown(1).holds, squares)
    return any(arena.can_strike(state, unit, 1, Box(*at)) for at in near)


def _news(arena: Arena, state: State, change: Missed) -> str:
    if change.door and change.was_open != (change.door.at in state.open_doors):
        now = "shut" if change.was_open else "open"
        return f"that {doors.called(arena, change.door.at)} is {now}"
    if change.ground is not None:
        at, terrain = state.ground[change.ground]
        return f"{terrain.word} terrain at {square_name(at)}"
    zone = state.zone(change.zone) if change.zone is not None else None
    return f"{zone.name} at {square_name(zone.squares[0])}" if zone and zone.squares else ""
