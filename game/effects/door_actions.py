"""Opening, closing, locking, forcing and picking doors, under every system."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from msgspec.structs import replace

from game.effects import feats
from game.effects.arena import EffectsArena
from game.effects.feats import Feat
from game.effects.resolver import Test
from game.engine.event_log import EventLog
from game.engine.offers import Action, Plan, Scope, Shape
from game.engine.orders import Order
from game.engine.previews import Note, Preview, percent
from game.engine.state import State
from game.engine.unit import Unit
from game.errors import Refused
from game.grid.board import Barrier
from game.grid.squares import Edge, edge_name, square_name
from game.mechanics import doors
from game.mechanics.chores import Chore, Labour
from game.mechanics.unit_turn import Actor

_LOCK, _FORCE = "door.lock", "door.force"


class AtDoor(NamedTuple):
    """A unit beside a door that it knows of."""

    fight: EffectsArena
    state: State
    unit: Unit
    at: Edge

    @property
    def is_open(self) -> bool:
        return self.at in self.state.open_doors

    @property
    def is_portcullis(self) -> bool:
        return self.fight.scenario.board.barrier(self.at) is Barrier.PORTCULLIS

    @property
    def has_key(self) -> bool:
        return self.state.door(self.at).key_holder == self.unit.name

    def test(self, feat: Feat) -> Test | None:
        dc = self.state.door(self.at).dc or feat.dc
        return self.fight.effects.resolver.feat(self.state, self.unit, feat, dc)

    def refuse(self, rule: str, why: str) -> Refused:
        word = self.fight.scenario.board.barrier(self.at).word
        return self.fight.book.refuse(rule, f"That {word} is {why}.", why.partition(",")[0])


class Way(NamedTuple):
    """One thing that can be done to a door."""

    name: str
    label: str
    rule: str
    obstacle: Callable[[AtDoor], Refused | None]
    do: Callable[[AtDoor, EventLog], None]
    """Once any roll has been passed."""
    feat: Callable[[AtDoor], Feat] | None = None
    shown: Callable[[AtDoor], bool] = lambda door: False
    """Whether it is offered all the same, to say why it cannot be done."""


def _cannot_open(door: AtDoor) -> Refused | None:
    held = door.state.door(door.at)
    if door.is_open:
        return door.refuse("door", "open already")
    if held.locked and not door.has_key:
        return door.refuse(_LOCK, f"locked, and {door.unit.name} has no key")
    if door.is_portcullis:
        return door.refuse("door.portcullis", "too heavy, and must be lifted")
    return door.refuse(_FORCE, "stuck, and must be forced") if held.stuck else None


def _cannot_close(door: AtDoor) -> Refused | None:
    if not door.is_open:
        return door.refuse("door", "shut already")
    if blocker := doors.in_doorway(door.state, door.at):
        return door.fight.book.refuse("grid.big", f"{blocker.name} is standing in the doorway.")
    return None


def _cannot_lock(door: AtDoor) -> Refused | None:
    if door.state.door(door.at).locked:
        return door.refuse(_LOCK, "locked already")
    if not door.has_key:
        return door.fight.book.refuse(_LOCK, f"{door.unit.name} has no key to it.")
    return door.refuse(_LOCK, "open, and must be closed first") if door.is_open else None


def _cannot_force(door: AtDoor) -> Refused | None:
    if door.is_portcullis:
        return door.refuse("door.portcullis", "no door, and must be lifted")
    held = door.state.door(door.at).is_fastened
    return None if held else door.refuse(_FORCE, "neither locked nor stuck")


def _cannot_lift(door: AtDoor) -> Refused | None:
    if not door.is_portcullis:
        return door.refuse("door.portcullis", "no portcullis")
    if door.state.door(door.at).locked and not door.has_key:
        return door.refuse("door.portcullis", "locked down")
    return door.refuse("door.portcullis", "up already") if door.is_open else None


def _cannot_pick(door: AtDoor) -> Refused | None:
    if not door.state.door(door.at).locked:
        return door.refuse(_LOCK, "not locked")
    if door.test(feats.PICK) is None:
        return door.fight.book.refuse(_LOCK, f"{door.unit.name} does not know how to pick a lock.")
    return None


def _strain(door: AtDoor) -> Feat:
    return feats.BREAK if door.state.door(door.at).locked else feats.FORCE


def _turn_lock(door: AtDoor, log: EventLog, *, locked: bool) -> None:
    name, what = door.unit.name, doors.called(door.fight, door.at)
    text = f"{name} {'locks' if locked else 'unlocks'} {what}."
    after = replace(log.state.door(door.at), locked=locked)
    doors.change(log, name, after, text, door.fight.book.id(_LOCK))


def _open(door: AtDoor, log: EventLog, rule: str = "door") -> None:
    if door.has_key:
        _turn_lock(door, log, locked=False)
    doors.swing(door.fight, log, door.unit.name, door.at, opening=True, rule=rule)


def _close(door: AtDoor, log: EventLog) -> None:
    doors.swing(door.fight, log, door.unit.name, door.at, opening=False)


OPEN = Way("open", "Open", "door", _cannot_open, _open, shown=lambda door: not door.is_open)
CLOSE = Way("close", "Close", "door", _cannot_close, _close)
LOCK = Way("lock", "Lock", _LOCK, _cannot_lock, partial(_turn_lock, locked=True))
FORCE = Way("force", "Force", _FORCE, _cannot_force, partial(_open, rule=_FORCE), _strain)
LIFT = Way(
    "lift",
    "Lift",
    "door.portcullis",
    _cannot_lift,
    partial(_open, rule="door.portcullis"),
    lambda door: feats.LIFT,
)
PICK = Way(
    "pick-lock",
    "Pick",
    _LOCK,
    _cannot_pick,
    partial(_turn_lock, locked=False),
    lambda door: feats.PICK,
)
_THINGS = {"lift": "portcullis", "pick-lock": "lock"}


def _beside(turn: Actor[EffectsArena]) -> list[AtDoor]:
    near = doors.doors_beside(turn.fight, turn.state, turn.unit)
    return [AtDoor(turn.fight, turn.state, turn.unit, at) for at in near]


def door_named(turn: Actor[EffectsArena], name: str | None) -> AtDoor:
    """The door at this edge, or before this square."""
    for door in _beside(turn):
        beyond = (square_name(at) for at in door.at if not turn.unit.footprint.holds(at))
        if name in (edge_name(door.at), *beyond):
            return door
    raise turn.refuse("door", f"is not beside a door at {name}")


def _attempt(way: Way, planned: AtDoor, log: EventLog) -> None:
    fight, name = planned.fight, planned.unit.name
    door = AtDoor(fight, log.state, log[name], planned.at)
    if door.at not in doors.doors_beside(fight, log.state, door.unit) or way.obstacle(door):
        return
    if way.feat and (test := door.test(way.feat(door))):
        result, verb = test.attempt(log), way.label.lower()
        # Onlookers are told too, who may not know of a secret door.
        what = "a way in" if log.state.door(door.at).secret else doors.called(fight, door.at)
        what = "a lock" if way is PICK else what
        text = f"{name} {f'{verb}s' if result.passed else f'fails to {verb}'} {what}"
        log.note(name, f"{text}: {result.text}.", fight.book.id(way.rule), *result.rules)
        if not result.passed:
            return
    way.do(door, log)


def odds(test: Test, rule: str) -> Note:
    return Note(f"{percent(test.chance)} to succeed: {test.terms}.", rule)


def door_action(way: Way, labour: Labour) -> Action[Any]:
    effort, thing = way.feat is not None, _THINGS.get(way.name, "door")

    def applies(turn: Actor[EffectsArena]) -> bool:
        return any(way.shown(door) or not way.obstacle(door) for door in _beside(turn))

    def scope(turn: Actor[EffectsArena]) -> Scope:
        near = _beside(turn)
        if names := tuple(edge_name(door.at) for door in near if not way.obstacle(door)):
            return Scope(labour.hint(turn, effort), names)
        why = next((way.obstacle(door) for door in near if way.shown(door)), None)
        raise why or turn.refuse("door", "is not beside such a door")

    def plan(turn: Actor[EffectsArena], order: Order) -> Plan:
        door = door_named(turn, order.target)
        if obstacle := way.obstacle(door):
            raise obstacle
        preview = Preview(order, f"{way.label} the {thing}")
        if way.feat and (test := door.test(way.feat(door))):
            preview.chance, preview.notes = test.chance, (odds(test, turn.book.id(way.rule)),)
        swings = door.at if way.do in (_open, _close) else None
        return labour.commit(turn, Chore(preview, partial(_attempt, way, door), effort, swings))

    return Action(
        way.name,
        f"{way.label} {thing}",
        way.rule,
        Shape.DOOR,
        scope,
        plan,
        applies,
        quick=way.do in (_open, _close),
        leaves_time=labour.leaves_time and not effort,
    )


def take_key(labour: Labour) -> Action[Any]:
    def applies(turn: Actor[EffectsArena]) -> bool:
        return bool(turn.state.doors and doors.keys_in_reach(turn.fight, turn.state, turn.unit))

    def scope(turn: Actor[EffectsArena]) -> Scope:
        if not applies(turn):
            raise turn.refuse(_LOCK, "has no key within reach")
        return Scope(labour.hint(turn, False))

    def plan(turn: Actor[EffectsArena], order: Order) -> Plan:
        def take(log: EventLog) -> None:
            for door in doors.keys_in_reach(turn.fight, log.state, log[turn.name]):
                taken, text = replace(door, key_holder=turn.name, key_at=None), "takes a key."
                doors.change(log, turn.name, taken, f"{turn.name} {text}", turn.book.id(_LOCK))

        scope(turn)
        return labour.commit(turn, Chore(Preview(order, "Take the key"), take, effort=False))

    time = labour.leaves_time
    return Action("take-key", "Take key", _LOCK, Shape.NONE, scope, plan, applies, leaves_time=time)
