"""What happened, with its results, and the one function that makes a state of it."""

import re
from collections.abc import Iterable
from functools import reduce
from typing import Any, ClassVar

from msgspec import Struct
from msgspec.structs import replace

from game.engine.dice import Roll
from game.engine.state import (
    Casting,
    Intent,
    Item,
    Link,
    Outcome,
    State,
    Status,
    Tally,
    Until,
    Zone,
)
from game.grid.squares import Edge, Square
from game.grid.terrain import Terrain


class Modifier(Struct, frozen=True):
    value: int
    why: str
    rule: str


def _tag(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", name).lower()


class Event(Struct, frozen=True, kw_only=True, omit_defaults=True, tag_field="type", tag=_tag):
    """Something that happened. `text` tells it, and `rules` are the ids of the rules behind it."""

    text: str
    rules: tuple[str, ...]
    rolls: tuple[Roll, ...] = ()
    quiet: ClassVar[bool] = False
    """Bookkeeping, which a log for players can leave out."""

    @property
    def type(self) -> str:
        return str(self.__struct_config__.tag)


class Noted(Event, frozen=True, kw_only=True):
    """Something that changes nothing, such as a check or a declined reaction."""

    unit: str | None = None


class Halted(Noted, frozen=True, kw_only=True):
    """A move that ends short of where it was going."""


class Rolled(Noted, frozen=True, kw_only=True):
    """Dice that are worth watching for their own sake, as for the length of a move."""

    result: str
    """What they come to, in a word or two."""
    good: tuple[int, ...] = ()
    bad: tuple[int, ...] = ()
    """The faces that mean trouble."""
    kept: bool = False
    """Whether they stay on the table."""


class Narrated(Noted, frozen=True, kw_only=True):
    """A line that the scenario's author wrote."""


class Fired(Event, frozen=True, kw_only=True):
    """One of the scenario's triggers."""

    number: int


class Declared(Event, frozen=True, kw_only=True):
    """An order to be carried out later. If `secret`, only its side may see it until then."""

    unit: str
    intent: Intent
    secret: bool


class Withdrawn(Event, frozen=True, kw_only=True):
    """A declared order that must be given afresh."""

    unit: str


class Ruled(Noted, frozen=True, kw_only=True):
    """The human referee's word."""


class DiceTyped(Event, frozen=True, kw_only=True):
    """Real dice, for rolls that are about to be made."""

    faces: dict[int, tuple[int, ...]]


class SegmentBegan(Event, frozen=True, kw_only=True):
    """One of the slices of a round in which everybody acts at once."""

    number: int
    of: int
    quiet: ClassVar[bool] = True


class OrderSet(Event, frozen=True, kw_only=True):
    order: tuple[str, ...]


class RoundBegan(Event, frozen=True, kw_only=True):
    number: int
    tally: Tally = {}
    """Set for every unit."""


class TurnBegan(Event, frozen=True, kw_only=True):
    unit: str
    tally: Tally = {}
    quiet: ClassVar[bool] = True


class Spent(Event, frozen=True, kw_only=True):
    unit: str
    tally: Tally = {}
    movement: float = 0
    uses: dict[str, int] = {}
    slot: int = 0
    used: str = ""
    quiet: ClassVar[bool] = True


class Moved(Event, frozen=True, kw_only=True):
    unit: str
    path: tuple[Square, ...]
    cost: float
    diagonals: int = 0
    elevation: int | None = None
    """Where it ends, if off the ground."""


class Stepped(Moved, frozen=True, kw_only=True):
    """Part of a move that is made while others make theirs."""

    facing: int | None = None
    quiet: ClassVar[bool] = True


class Turned(Event, frozen=True, kw_only=True):
    unit: str
    facing: int
    quiet: ClassVar[bool] = True


class Pushed(Event, frozen=True, kw_only=True):
    """Movement that the unit neither chose nor paid for."""

    unit: str
    path: tuple[Square, ...]
    elevation: int | None = None


class ChangedHeight(Event, frozen=True, kw_only=True):
    """It goes straight up or down. An elevation of None is on the ground."""

    unit: str
    elevation: int | None
    cost: float = 0


class Attacked(Event, frozen=True, kw_only=True):
    unit: str
    target: str
    hit: bool
    damage: int
    hp: int
    """The target's health afterwards."""
    kinds: tuple[str, ...] = ()
    """Of the damage."""
    modifiers: tuple[Modifier, ...] = ()
    missile: bool = False
    unerring: bool = False
    """It needed no attack roll."""
    about: tuple[str, ...] = ()
    """The predicates that hold of it, where the attacker has a trigger that may ask."""
    blow: str = ""
    """Its name, where it is one of a routine."""


class Hurt(Event, frozen=True, kw_only=True):
    """Damage that nobody dealt, as from a fall."""

    unit: str
    damage: int
    hp: int
    kinds: tuple[str, ...] = ()
    """Of the damage."""


class Healed(Event, frozen=True, kw_only=True):
    unit: str
    amount: int
    hp: int


class Drained(Event, frozen=True, kw_only=True):
    """A lower hit point maximum."""

    unit: str
    max_hp: int


class MaximumRaised(Drained, frozen=True, kw_only=True):
    """A higher one."""


class Bolstered(Event, frozen=True, kw_only=True):
    """Temporary hit points, in place of any that it had."""

    unit: str
    temp_hp: int


class Burst(Event, frozen=True, kw_only=True):
    """Something that fills an area, and may leave terrain behind."""

    unit: str
    area: tuple[Square, ...]
    leaves: Terrain | None = None


class ZoneLaid(Event, frozen=True, kw_only=True):
    zone: Zone


class ZoneMoved(ZoneLaid, frozen=True, kw_only=True):
    quiet: ClassVar[bool] = True


class ZoneStruck(Event, frozen=True, kw_only=True):
    """What a zone remembers, by its id."""

    zone: int
    turn: tuple[float, str | None]
    struck: tuple[str, ...]
    dealt: int
    quiet: ClassVar[bool] = True


class ZoneEnded(Event, frozen=True, kw_only=True):
    zone: int


class Mapped(Event, frozen=True, kw_only=True):
    squares: tuple[Square, ...]
    quiet: ClassVar[bool] = True


class Contested(Event, frozen=True, kw_only=True):
    unit: str
    target: str
    won: bool
    modifiers: tuple[Modifier, ...] = ()


class Gained(Event, frozen=True, kw_only=True):
    unit: str
    condition: str
    source: str | None = None
    value: int = 0
    until: Until | None = None
    cast: Casting | None = None

    @property
    def status(self) -> Status:
        return Status(self.condition, self.source, self.value, self.until, self.cast)


class Lost(Event, frozen=True, kw_only=True):
    unit: str
    condition: str
    only: Status | None = None
    """The one status that ends, if not all of that condition."""


class Lapsed(Lost, frozen=True, kw_only=True):
    """A condition that has simply run its time."""

    quiet: ClassVar[bool] = True


class Concealed(Gained, frozen=True, kw_only=True):
    quiet: ClassVar[bool] = True


class Linked(Event, frozen=True, kw_only=True):
    link: Link


class Unlinked(Event, frozen=True, kw_only=True):
    link: Link


class ItemMoved(Event, frozen=True, kw_only=True):
    """A thing changes place. It comes from nowhere, or is used up, where one side is None."""

    unit: str
    was: Item | None = None
    now: Item | None = None


class ItemHidden(ItemMoved, frozen=True, kw_only=True):
    quiet: ClassVar[bool] = True


class DoorMoved(Event, frozen=True, kw_only=True):
    unit: str
    door: Edge
    open: bool


class Scored(Event, frozen=True, kw_only=True):
    tally: Tally


class Counted(Scored, frozen=True, kw_only=True):
    quiet: ClassVar[bool] = True


class Finished(Event, frozen=True, kw_only=True):
    winner: str | None


AnyEvent = (
    Noted
    | Halted
    | Rolled
    | Narrated
    | Fired
    | Declared
    | Withdrawn
    | Ruled
    | DiceTyped
    | SegmentBegan
    | Stepped
    | Turned
    | Hurt
    | Healed
    | Bolstered
    | Drained
    | MaximumRaised
    | Linked
    | Unlinked
    | ItemMoved
    | ItemHidden
    | Burst
    | ZoneLaid
    | ZoneMoved
    | ZoneStruck
    | ZoneEnded
    | Mapped
    | OrderSet
    | RoundBegan
    | TurnBegan
    | Spent
    | Moved
    | Pushed
    | ChangedHeight
    | Attacked
    | Contested
    | Gained
    | Lost
    | Lapsed
    | Concealed
    | DoorMoved
    | Scored
    | Counted
    | Finished
)

_RESTED = {"moved": 0, "steps": 0, "diagonals": 0, "used": ()}


def apply(state: State, event: Event) -> State:
    """The state after `event`. There are no rules here: events carry their own results."""
    for roll in event.rolls:
        state = replace(state, rolled=counted(state.rolled, roll))
    match event:
        # The commonest come first.
        case TurnBegan(unit=name):
            tally = state.units[name].tally | event.tally
            return replace(_change(state, name, tally=tally, **_RESTED), active=name)
        case Spent(unit=name):
            unit = state.units[name]
            if event.uses or event.slot or event.used:
                state = _change(
                    state,
                    name,
                    uses_spent=unit.uses_spent | event.uses,
                    slots_spent=(*unit.slots_spent, event.slot) if event.slot else unit.slots_spent,
                    used=(*unit.used, event.used) if event.used else unit.used,
                )
            moved = unit.moved + event.movement
            return _change(state, name, tally=unit.tally | event.tally, moved=moved)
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
        case Attacked():
            return _wounded(state, event.target, event)
        case OrderSet():
            return replace(state, order=event.order)
        case Declared():
            return replace(state, intents=state.intents | {event.unit: event.intent})
        case SegmentBegan():
            return replace(state, segment=event.number, intents={})
        case RoundBegan():
            units = {
                name: replace(unit, tally=unit.tally | event.tally, **_RESTED)
                for name, unit in state.units.items()
            }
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
            return replace(state, zones=_zones_after(state, event))
        case Mapped():
            return replace(state, mapped=state.mapped.union(event.squares))
        case Gained(unit=name, status=gained):
            kept = (status for status in state.units[name].statuses if not gained.renews(status))
            return _change(state, name, statuses=(*kept, gained))
        case Lost(unit=name):
            had = state.units[name].statuses
            ended = (
                [event.only] if event.only else [one for one in had if one.id == event.condition]
            )
            return _change(state, name, statuses=tuple(one for one in had if one not in ended))
        case Fired(number=number) if number not in state.fired:
            return replace(state, fired=(*state.fired, number))
        case Rolled(kept=True):
            return replace(state, kept=(*state.kept, *event.rolls))
        case Linked():
            return replace(state, links=(*state.links, event.link))
        case Unlinked():
            return replace(state, links=tuple(link for link in state.links if link != event.link))
        case ItemMoved():
            items = list(state.items)
            if event.was in items:
                items.remove(event.was)
            return replace(state, items=(*items, event.now) if event.now else tuple(items))
        case DoorMoved():
            doors = tuple(door for door in state.open_doors if door != event.door)
            return replace(state, open_doors=(*doors, event.door) if event.open else doors)
        case Scored():
            return replace(state, tally=state.tally | event.tally)
        case Finished():
            return replace(state, outcome=Outcome(event.winner, event.text))
        case Withdrawn():
            intents = {name: intent for name, intent in state.intents.items() if name != event.unit}
            return replace(state, intents=intents)
        case DiceTyped():
            return replace(state, typed=event.faces)
    return state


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


def counted(rolled: dict[str, int], roll: Roll) -> dict[str, int]:
    return rolled | {roll.stream: rolled.get(roll.stream, 0) + len(roll.faces)}


def _wounded(state: State, name: str, event: Attacked | Hurt) -> State:
    """Whatever of the damage did not come off its health came off its temporary hit points."""
    unit = state.units[name]
    absorbed = min(unit.temp_hp, max(0, event.damage - (unit.hp - event.hp)))
    return _change(state, name, hp=event.hp, temp_hp=unit.temp_hp - absorbed)


def _change(state: State, name: str, **changes: Any) -> State:
    return replace(state, units=state.units | {name: replace(state.units[name], **changes)})
