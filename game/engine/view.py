"""The game as one side knows it. There are no rules here: the state says who knows what."""

from collections.abc import Collection

from msgspec.structs import replace

from game.engine.fixtures import Door, Trap
from game.engine.sightings import Missed
from game.engine.state import State, Zone
from game.engine.unit import DOWN, HIDDEN, Unit


def view(state: State, side: str) -> State:
    """The state without all that this side does not know. With no secrets, the very same one."""
    seen = _as_last_seen(state, side) if state.missed else state
    if not state.census.all_public:
        seen = _without_units(seen, side)
    if seen.sealed and seen.intents:
        own = {name: one for name, one in seen.intents.items() if seen.units[name].side == side}
        seen = replace(seen, intents=own) if len(own) < len(seen.intents) else seen
    if seen.items and any(item.place == HIDDEN for item in seen.items):
        seen = replace(seen, items=tuple(item for item in seen.items if item.place != HIDDEN))
    if seen.doors or seen.traps:
        seen = _without_fixtures(seen, side)
    if seen.remembered and seen.remembered.keys() != {side}:
        seen = replace(
            seen, remembered={side: seen.remembered[side]} if side in seen.remembered else {}
        )
    if seen.last_seen and any(mark.by != side for mark in seen.last_seen):
        seen = replace(seen, last_seen=tuple(mark for mark in seen.last_seen if mark.by == side))
    return seen


def unknown_to(state: State, side: str) -> list[str]:
    """The names of the units that it cannot place."""
    return [name for name, unit in state.units.items() if not unit.is_known_to(side)]


def views_differ(state: State, side: str, other: str) -> bool:
    """Whether either knows something that the other must not be shown."""
    return _secrets_apart(view(state, side)) != _secrets_apart(view(state, other))


def _secrets_apart(seen: State) -> State:
    """Less the side's own memory, which tells the other nothing about the present."""
    return replace(seen, remembered={}, last_seen=(), rolled={})


def _as_last_seen(state: State, side: str) -> State:
    """With the changes to the map that the side has missed taken back, the latest first."""
    seen = replace(state, missed=())
    for change in reversed(state.missed):
        if change.side == side:
            seen = _before(seen, change)
    return seen


def _before(state: State, change: Missed) -> State:
    if door := change.door:
        opened = tuple(at for at in state.open_doors if at != door.at)
        was = replace(door, known_to=state.door(door.at).known_to)
        doors = tuple(was if other.at == door.at else other for other in state.doors)
        opened = (*opened, door.at) if change.was_open else opened
        return replace(
            state, doors=tuple(one for one in doors if one != Door(one.at)), open_doors=opened
        )
    if (start := change.ground) is not None:
        ground = state.ground[:start] + state.ground[start + len(change.squares) :]
        return replace(state, ground=ground)
    if light := change.light:
        lights = tuple(light if other.id == light.id else other for other in state.lights)
        return replace(state, lights=lights)
    if change.zone is not None:
        return replace(state, zones=tuple(zone for zone in state.zones if zone.id != change.zone))
    items = [*state.items, *filter(None, [change.taken])]
    if change.left and change.left in items:
        items.remove(change.left)
    return replace(state, items=tuple(items))


def _without_units(state: State, side: str) -> State:
    for unit in state.units.values():
        if not unit.is_public and (unit.unseen_by or unit.side != side):
            break
    else:
        return state
    # Nor does a side know which of its own units have been seen.
    units = {
        name: replace(unit, unseen_by=(), heard_at=None)
        if unit.unseen_by or unit.heard_at
        else unit
        for name, unit in state.units.items()
        if unit.is_known_to(side)
    }
    return _with_only(state, units)


def without(state: State, names: Collection[str]) -> State:
    """As if those units had never been."""
    return _with_only(state, {key: unit for key, unit in state.units.items() if key not in names})


def _with_only(state: State, units: dict[str, Unit]) -> State:
    gone = state.units.keys() - units.keys()
    if gone:
        for name, unit in units.items():
            if unit.statuses:
                statuses = tuple(status.without_names(gone) for status in unit.statuses)
                units[name] = (
                    unit if statuses == unit.statuses else replace(unit, statuses=statuses)
                )
    carried = (zone for zone in state.zones if not (zone.follows and zone.source in gone))
    return replace(
        state,
        units=units,
        order=tuple(name for name in state.order if name in units),
        scores={name: score for name, score in state.scores.items() if name in units},
        active=state.active if state.active in units else None,
        zones=tuple(_without_names(zone, gone) for zone in carried),
        intents={name: intent for name, intent in state.intents.items() if name in units},
        links=tuple(link for link in state.links if link.unit in units and link.other in units),
        items=tuple(item for item in state.items if item.holder not in gone),
        kept=tuple(roll for roll in state.kept if roll.by not in gone),
        lights=tuple(light for light in state.lights if light.holder not in gone),
        rolled={},
        fired=(),
    )


def _without_fixtures(state: State, side: str) -> State:
    doors = tuple(filter(None, (door_in_view(state, door, side) for door in state.doors)))
    traps = tuple(filter(None, (trap_in_view(state, trap, side) for trap in state.traps)))
    if (doors, traps) == (state.doors, state.traps):
        return state
    opened = tuple(at for at in state.open_doors if state.door(at).is_known_to(side))
    return replace(state, doors=doors, traps=traps, open_doors=opened)


def door_in_view(state: State, door: Door, side: str) -> Door | None:
    """What a side knows of, it takes all to know of. It sees no key in an enemy's pocket."""
    if not door.is_known_to(side):
        return None
    holder = state.units.get(door.key_holder or "")
    shows = holder and (holder.side == side or (holder.has(DOWN) and holder.is_known_to(side)))
    known_to = _known_sides(state, side) if door.secret else ()
    return replace(door, known_to=known_to, key_holder=door.key_holder if shows else None)


def trap_in_view(state: State, trap: Trap, side: str) -> Trap | None:
    return replace(trap, known_to=_known_sides(state, side)) if side in trap.known_to else None


def _known_sides(state: State, side: str) -> tuple[str, ...]:
    return tuple(
        sorted({side, *(unit.side for unit in state.units.values() if unit.is_known_to(side))})
    )


def _without_names(zone: Zone, gone: Collection[str]) -> Zone:
    """A cloud is there for all to see, though its maker may not be."""
    return replace(
        zone,
        source=None if zone.source in gone else zone.source,
        spared=tuple(name for name in zone.spared if name not in gone),
        struck=tuple(name for name in zone.struck if name not in gone),
    )
