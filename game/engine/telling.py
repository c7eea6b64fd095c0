"""The events of a game as one side is told them."""

import re
from collections.abc import Collection, Iterable, Iterator
from typing import Any

import msgspec
from msgspec.structs import replace

from game.engine.applying import apply
from game.engine.events import (
    Burst,
    Concealed,
    Confided,
    Declared,
    DoorMoved,
    Event,
    Finished,
    Fired,
    ItemHidden,
    Joined,
    Lost,
    Narrated,
    OrderSet,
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
from game.engine.sightings import Missed
from game.engine.state import State
from game.engine.statuses import SOMETHING
from game.engine.unit import HIDDEN
from game.engine.view import door_in_view, trap_in_view, unknown_to, view
from game.engine.zone_events import ZoneEnded, ZoneLaid, ZoneStruck

_OUR_OWN_WORDS = ("type", "rules", "condition", "kinds", "means", "about", "side", "winner")


def events_for(side: str, start: State, events: Iterable[Event]) -> Iterator[Event]:
    """Those that the side knows of. They are for reading: only the true ones can be applied."""
    state = start
    for event in events:
        if known := as_told(event, state, side):
            yield known
        state = apply(state, event)


def as_told(event: Event, before: State, side: str) -> Event | None:
    """What the side learns of an event that happens in the true state `before`, if anything."""
    if not _has_come(side, before, event):
        return None
    if isinstance(event, Noticed | Vanished | Mapped):
        return event if event.side == side and not _is_news_to_nobody(event) else None
    if isinstance(event, Discovered):
        # What it had taken to be so is no news, and may name those who are gone from its view.
        change = Missed(side=side, squares=event.change.squares)
        return replace(event, change=change) if event.change.side == side else None
    if _is_secret(event, before, side) or (before.missed and _is_missed(event, before, side)):
        return None
    if isinstance(event, DoorChanged | TrapChanged):
        if not (news := _about_a_fixture(event, before, side)):
            return None
        event = news
    if not (unknown := unknown_to(before, side)):
        return event
    if isinstance(event, ZoneLaid | ZoneEnded):
        return _about_a_zone(event, before, side, unknown)
    if isinstance(event, Joined):
        event = replace(event, order=tuple(name for name in event.order if name not in unknown))
        return _nameless(event, before, unknown)
    if isinstance(event, OrderSet):
        return _in_order(event, unknown)
    subject = getattr(event, "unit", None)
    if isinstance(event, Lost):
        # It may be arriving, or coming out of hiding.
        unknown = unknown_to(apply(before, event), side) if subject in unknown else unknown
    if subject in unknown and not isinstance(event, DoorMoved | Narrated):
        return None
    told = _nameless(event, before, unknown)
    # What is said of nobody in particular, and yet names the unknown, is about the unknown.
    is_about_them = subject is None and told.text != event.text
    return None if is_about_them and not isinstance(event, Finished) else told


def nameless(text: str, state: State, unknown: Collection[str]) -> str:
    """The text with a word in place of each of these names."""
    if not any(name in text for name in unknown):
        return text

    def word(found: re.Match[str]) -> str:
        if found[0] not in unknown:
            return found[0]
        return SOMETHING if found.start() or found[0] == text else SOMETHING.capitalize()

    # The longest first, so that an unknown Orc leaves Orc 2 alone.
    names = "|".join(map(re.escape, sorted(state.units, key=len, reverse=True)))
    return re.sub(rf"(?<!\w)(?:{names})(?!\w)", word, text)


def _has_come(side: str, before: State, event: Event) -> bool:
    """A side that the referee adds knows nothing of what went before."""
    if isinstance(event, Joined) and event.newcomer.side == side:
        return True
    return any(side in (unit.side, unit.home) for unit in before.units.values())


def _is_news_to_nobody(event: Event) -> bool:
    """A side does not lose sight of what it never saw."""
    return isinstance(event, Vanished) and not event.path


def _is_secret(event: Event, before: State, side: str) -> bool:
    if isinstance(event, Declared):
        return event.secret and before.units[event.unit].side != side
    if isinstance(event, Joined):
        return not event.newcomer.is_known_to(side)
    if isinstance(event, DoorMoved):
        return not before.door(event.door).is_known_to(side)
    if isinstance(event, Concealed):
        return event.condition == HIDDEN
    return isinstance(event, Confided | ItemHidden | Fired | ZoneStruck | WentUnseen)


def _is_missed(event: Event, before: State, side: str) -> bool:
    missed = [change for change in before.missed if change.side == side]
    if isinstance(event, DoorMoved | DoorChanged):
        at = event.door if isinstance(event, DoorMoved) else event.door.at
        return any(change.door and change.door.at == at for change in missed)
    if isinstance(event, ZoneLaid | ZoneEnded):
        number = event.zone.id if isinstance(event, ZoneLaid) else event.zone
        return any(change.zone == number for change in missed)
    return isinstance(event, Burst) and any(one.ground == len(before.ground) for one in missed)


def _about_a_fixture(event: DoorChanged | TrapChanged, before: State, side: str) -> Event | None:
    """Unless it leaves the door or the trap as the side already has it."""
    if isinstance(event, DoorChanged):
        was = door_in_view(before, before.door(event.door.at), side)
        door = door_in_view(before, event.door, side)
        return replace(event, door=door) if door and door != was else None
    trap = trap_in_view(before, event.trap, side)
    is_news = trap and trap not in (trap_in_view(before, one, side) for one in before.traps)
    return replace(event, trap=trap) if is_news else None


def _about_a_zone(
    event: ZoneLaid | ZoneEnded, before: State, side: str, unknown: Collection[str]
) -> Event | None:
    if isinstance(event, ZoneEnded):
        shown = view(before, side).zone(event.zone)
        return _nameless(event, before, unknown) if shown else None
    shown = view(apply(before, event), side).zone(event.zone.id)
    return _nameless(replace(event, zone=shown), before, unknown) if shown else None


def _in_order(event: OrderSet, unknown: Collection[str]) -> OrderSet:
    """Its text is a heading, and a list of names that may each have a score in brackets."""
    heading, colon, listed = event.text.partition(": ")
    names = "|".join(map(re.escape, sorted(event.order, key=len, reverse=True)))
    entries = list(re.finditer(rf"(?:^|(?<=, ))({names})(?: \(-?\d+\))?(?=, |\.$)", listed))
    kept = ", ".join(entry[0] for entry in entries if entry[1] not in unknown)
    return replace(
        event,
        order=tuple(name for name in event.order if name not in unknown),
        scores={name: score for name, score in event.scores.items() if name not in unknown},
        rolls=tuple(roll for roll in event.rolls if roll.by not in unknown),
        text=f"{heading}{colon}{kept}." if entries else event.text,
    )


def _nameless(event: Event, state: State, unknown: Collection[str]) -> Event:
    def cleaned(value: Any) -> Any:
        if isinstance(value, str):
            return nameless(value, state, unknown)
        if isinstance(value, dict):
            return {
                key: part if key in _OUR_OWN_WORDS else cleaned(part) for key, part in value.items()
            }
        return [cleaned(part) for part in value] if isinstance(value, list | tuple) else value

    event = replace(event, rolls=tuple(roll for roll in event.rolls if roll.by not in unknown))
    written = repr(event)
    if not any(repr(name)[1:-1] in written or "'" in name for name in unknown):
        return event
    return msgspec.convert(cleaned(msgspec.to_builtins(event)), type(event))
