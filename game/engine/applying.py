"""The one function that makes the next state from an event."""

from collections.abc import Iterable
from functools import reduce
from typing import Any

from msgspec.structs import force_setattr, replace

from game.engine.dice import Roll
from game.engine.events import (
    Attacked,
    Bolstered,
    Burst,
    Changed,
    ChangedHeight,
    Declared,
    DiceTyped,
    DoorMoved,
    Drained,
    Event,
    Finished,
    Fired,
    Gained,
    Healed,
    Hurt,
    ItemMoved,
    Joined,
    LightChanged,
    Linked,
    Lost,
    Moved,
    Noted,
    OrderSet,
    Pushed,
    Relit,
    Rolled,
    RoundBegan,
    Scored,
    SegmentBegan,
    Spent,
    Stepped,
    TurnBegan,
    Turned,
    Unlinked,
    Withdrawn,
)
from game.engine.learning import (
    Discovered,
    DoorChanged,
    Mapped,
    Noticed,
    TrapChanged,
    Vanished,
    WentUnseen,
)
from game.engine.sightings import Sighting
from game.engine.state import Outcome, State, Zone
from game.engine.unit import Tally, Unit
from game.engine.zone_events import ZoneEnded, ZoneLaid, ZoneStruck
from game.grid.terrain import Terrain

_SAME_CENSUS = frozenset({Spent, TurnBegan, Attacked, Noted, Hurt, Healed, RoundBegan})


def apply(state: State, event: Event) -> State:
    """The state after `event`. There are no rules here: events carry their own results."""
    after = _after(state, event)
    if type(event) in _SAME_CENSUS or (type(event) is Moved and _all_on_foot(state, after, event)):
        force_setattr(after, "__dict__", state.__dict__)
    return after


def _all_on_foot(before: State, after: State, move: Moved) -> bool:
    return before.units[move.unit].elevation is None and after.units[move.unit].elevation is None


def _after(state: State, event: Event) -> State:
    if event.rolls:
        state = replace(state, rolled=counted(state.rolled, event.rolls))
    match event:
        # The commonest come first.
        case Spent():
            was = state.units[event.unit]
            unit = replace(was, tally=was.tally | event.tally, moved=was.moved + event.movement)
            if event.uses or event.slot or event.used:
                unit = replace(
                    unit,
                    uses_spent=unit.uses_spent | event.uses,
                    slots_spent=(*unit.slots_spent, event.slot) if event.slot else unit.slots_spent,
                    used=(*unit.used, event.used) if event.used else unit.used,
                )
            return replace(state, units=state.units | {event.unit: _recounted(was, unit)})
        case TurnBegan():
            unit = state.units[event.unit]
            units = state.units | {event.unit: _rested(unit, event.tally)}
            return replace(state, units=units, active=event.unit)
        case Attacked():
            return _wounded(state, event.target, event)
        case Noted():
            if isinstance(event, Rolled) and event.kept:
                return replace(state, kept=(*state.kept, *event.rolls))
        case Moved(unit=name):
            unit = state.units[name]
            return _change(
                state,
                name,
                at=event.path[-1],
                elevation=event.elevation,
                facing=event.facing if isinstance(event, Stepped) else unit.facing,
                moved=unit.moved + event.cost,
                steps=unit.steps + len(event.path),
                diagonals=unit.diagonals + event.diagonals,
            )
        case Gained(unit=name, status=gained):
            kept = (status for status in state.units[name].statuses if not gained.renews(status))
            return _change(state, name, statuses=(*kept, gained))
        case Lost(unit=name):
            had = state.units[name].statuses
            ended = (
                [event.only] if event.only else [one for one in had if one.id == event.condition]
            )
            return _change(state, name, statuses=tuple(one for one in had if one not in ended))
        case OrderSet():
            return replace(state, order=event.order, scores=event.scores or state.scores)
        case Declared():
            intents = state.intents | {event.unit: event.intent}
            return replace(state, intents=intents, sealed=event.secret)
        case SegmentBegan():
            return replace(state, segment=event.number, intents={})
        case RoundBegan():
            units = {name: _rested(unit, event.tally) for name, unit in state.units.items()}
            return replace(state, units=units, round=event.number, segment=0, active=None, kept=())
        case Pushed():
            return _change(state, event.unit, at=event.path[-1], elevation=event.elevation)
        case ChangedHeight(unit=name):
            moved = state.units[name].moved + event.cost
            return _change(state, name, elevation=event.elevation, moved=moved)
        case Hurt():
            return _wounded(state, event.unit, event)
        case Healed():
            return _change(state, event.unit, hp=event.hp)
        case Drained(unit=name, max_hp=most):
            return _change(state, name, max_hp=most, hp=min(most, state.units[name].hp))
        case Bolstered():
            return _change(state, event.unit, temp_hp=event.temp_hp)
        case Turned():
            return _change(state, event.unit, facing=event.facing)
        case Burst(leaves=Terrain() as terrain):
            return replace(state, ground=(*state.ground, *((at, terrain) for at in event.area)))
        case ZoneLaid() | ZoneStruck() | ZoneEnded():
            missed = state.missed
            if missed and isinstance(event, ZoneEnded):
                missed = tuple(one for one in missed if one.zone != event.zone)
            return replace(state, zones=_zones_after(state, event), missed=missed)
        case Mapped(side=side):
            ground = state.remembered.get(side, frozenset()).union(event.squares)
            return replace(state, remembered=state.remembered | {side: ground})
        case Noticed() | Vanished():
            return _knowing(state, event)
        case WentUnseen():
            return replace(state, missed=(*state.missed, event.change))
        case Discovered():
            return replace(state, missed=tuple(one for one in state.missed if one != event.change))
        case Fired(number=number) if number not in state.fired:
            return replace(state, fired=(*state.fired, number))
        case Linked():
            return replace(state, links=(*state.links, event.link))
        case Unlinked():
            return replace(state, links=tuple(link for link in state.links if link != event.link))
        case ItemMoved():
            items = list(state.items)
            if event.was in items:
                items.remove(event.was)
            return replace(state, items=(*items, event.now) if event.now else tuple(items))
        case LightChanged(light=now):
            lights = (now if light.id == now.id else light for light in state.lights)
            return replace(state, lights=tuple(lights))
        case Relit():
            return replace(state, ambient=event.level)
        case DoorMoved():
            doors = tuple(door for door in state.open_doors if door != event.door)
            return replace(state, open_doors=(*doors, event.door) if event.open else doors)
        case DoorChanged(door=door):
            others = (other for other in state.doors if other.at != door.at)
            return replace(state, doors=(*others, door))
        case TrapChanged(trap=trap):
            traps = (other for other in state.traps if other.number != trap.number)
            return replace(state, traps=(*traps, trap))
        case Scored():
            return replace(state, tally=state.tally | event.tally)
        case Finished():
            return replace(state, outcome=Outcome(event.winner, event.text))
        case Withdrawn():
            intents = {name: intent for name, intent in state.intents.items() if name != event.unit}
            return replace(state, intents=intents)
        case Changed():
            return _change(state, event.unit, **{key: getattr(event, key) for key in event.KEYS})
        case Joined(newcomer=unit):
            scores = state.scores | {unit.name: event.score} if event.score else state.scores
            units = state.units | {unit.name: unit}
            return replace(state, units=units, order=event.order, scores=scores)
        case DiceTyped():
            return replace(state, typed=event.faces)
    return state


def _rested(unit: Unit, tally: Tally) -> Unit:
    fresh = replace(unit, tally=unit.tally | tally, moved=0, steps=0, diagonals=0, used=())
    return _recounted(unit, fresh)


def _recounted(was: Unit, now: Unit) -> Unit:
    """Only its counts have changed, so all that was cached of it still holds."""
    force_setattr(now, "__dict__", was.__dict__)
    return now


def _knowing(state: State, event: Noticed | Vanished) -> State:
    unit, side = state.units[event.unit], event.side
    marks = [mark for mark in state.last_seen if (mark.by, mark.name) != (side, unit.name)]
    unseen_by, heard_at = [other for other in unit.unseen_by if other != side], None
    if isinstance(event, Noticed):
        heard_at = unit.at if event.heard else unit.heard_at
    else:
        unseen_by.append(side)
        for at in event.path[-1:]:
            seen = Sighting(side, unit.name, unit.side, unit.glyph, at, unit.span, state.round)
            marks.append(seen)
    state = _change(state, unit.name, unseen_by=tuple(unseen_by), heard_at=heard_at)
    return replace(state, last_seen=tuple(marks))


def _zones_after(state: State, event: ZoneLaid | ZoneStruck | ZoneEnded) -> tuple[Zone, ...]:
    zones = {zone.id: zone for zone in state.zones}
    if isinstance(event, ZoneLaid):
        zones[event.zone.id] = event.zone
    elif isinstance(event, ZoneEnded):
        zones.pop(event.zone, None)
    elif zone := zones.get(event.zone):
        zones[zone.id] = replace(zone, turn=event.turn, struck=event.struck, dealt=event.dealt)
    return tuple(zones.values())


def fold(state: State, events: Iterable[Event]) -> State:
    return reduce(apply, events, state)


def counted(rolled: dict[str, int], rolls: Iterable[Roll]) -> dict[str, int]:
    rolled = rolled.copy()
    for roll in rolls:
        stream = roll.stream
        rolled[stream] = rolled.get(stream, 0) + len(roll.faces)
    return rolled


def _wounded(state: State, name: str, event: Attacked | Hurt) -> State:
    """Whatever of the damage did not come off its health came off its temporary hit points."""
    unit = state.units[name]
    absorbed = unit.temp_hp and min(unit.temp_hp, max(0, event.damage - (unit.hp - event.hp)))
    unit = _recounted(unit, replace(unit, hp=event.hp, temp_hp=unit.temp_hp - absorbed))
    return replace(state, units=state.units | {name: unit})


def _change(state: State, name: str, **changes: Any) -> State:
    return replace(state, units=state.units | {name: state.units[name].changed(**changes)})
