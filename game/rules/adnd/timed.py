"""Orders that take some segments and leave the rest for moving: standing, doors and other work."""

from dataclasses import replace
from functools import partial

from msgspec import structs

from game.engine.offers import Action, Plan, Scope, Shape
from game.engine.orders import Order
from game.engine.previews import Note, Preview
from game.engine.table import Table
from game.errors import Refused
from game.grid.squares import Square
from game.mechanics import doors
from game.rules.adnd.declaring import Journey, declare
from game.rules.adnd.moves import need_able_to_walk, walking
from game.rules.adnd.rates import SEGMENTS, in_segments
from game.rules.adnd.tasks import Effect, Task
from game.rules.adnd.turn import Turn

STANDING, DOOR = SEGMENTS // 2, 2
"""In segments."""


def then_move(turn: Turn, task: Task, preview: Preview, after: Turn | None = None) -> Plan:
    """Declare a timed task, with whatever move its order adds.

    `after` is how things will stand once the task is done, if that changes where it can go.
    """
    order, mover = preview.order, after or turn
    if not order.then:
        return declare(turn, task, replace(preview, onward=partial(onward, mover, task.delay)))
    need_able_to_walk(mover)
    journey = Journey(mover, walking(mover), task.delay)
    going = journey.preview(order, f"{preview.title}, then move to {order.then}", *preview.notes)
    going = replace(going, area=preview.area, chance=preview.chance)
    return declare(turn, replace(task, gait=journey.gait, route=going.route), going)


def onward(turn: Turn, delay: int) -> dict[Square, float]:
    """Where it can walk once `delay` segments are gone."""
    try:
        need_able_to_walk(turn)
    except Refused:
        return {}
    return Journey(turn, walking(turn), delay).ends()


def time_note(turn: Turn, segments: int, rule: str) -> Note:
    left = turn.fight.measure(turn.allowance(turn.rates.round, segments))
    takes = in_segments(segments)
    return Note(f"Takes {takes}, which leaves {left} of movement.", turn.book.id(rule))


def _is_prone(turn: Turn) -> bool:
    return turn.unit.has("prone")


def _risen(turn: Turn) -> Turn:
    if not _is_prone(turn):
        raise turn.book.refuse("stand", f"{turn.name} is not prone.")
    conditions = tuple(it for it in turn.unit.conditions if it != "prone")
    return replace(turn, unit=structs.replace(turn.unit, conditions=conditions))


def _stand_scope(turn: Turn) -> Scope:
    return Scope("half the rate", squares=onward(_risen(turn), STANDING))


def _stand(turn: Turn, order: Order) -> Plan:
    risen = _risen(turn)

    def rise(table: Table) -> None:
        table.lose(turn.name, "prone", f"{turn.name} stands up.", turn.book.id("stand"))

    preview = Preview(order, "Stand up", notes=(time_note(turn, STANDING, "stand"),))
    task = Task("stand", delay=STANDING, deed=lambda _: rise)
    return then_move(turn, task, preview, risen)


def _door_scope(turn: Turn, *, opening: bool) -> Scope:
    turn.need_free()
    if not (names := doors.names(turn.fight, turn.state, turn.unit, opening=opening)):
        raise turn.book.refuse("door", f"{turn.name} is not beside such a door.")
    return Scope(f"{DOOR} segments", names)


def _door(turn: Turn, order: Order, *, opening: bool) -> Plan:
    turn.need_free()
    fight = turn.fight
    door = doors.door_named(fight, turn.state, turn.unit, order.target or "", opening=opening)

    def swing(table: Table) -> None:
        if door in doors.movable_doors(fight, table.state, table[turn.name], opening=opening):
            doors.swing(fight, table, turn.unit, door, opening=opening)

    others = tuple(it for it in turn.state.open_doors if it != door)
    swung = structs.replace(turn.state, open_doors=(*others, door) if opening else others)
    title = "Open the door" if opening else "Shut the door"
    preview = Preview(order, title, notes=(time_note(turn, DOOR, "door"),))
    task = Task(order.action, delay=DOOR, deed=lambda _: swing)
    return then_move(turn, task, preview, replace(turn, state=swung))


def _door_action(name: str, *, opening: bool) -> Action[Turn]:
    return Action(
        name,
        f"{name.capitalize()} door",
        "door",
        Shape.DOOR,
        partial(_door_scope, opening=opening),
        partial(_door, opening=opening),
        lambda turn: bool(doors.names(turn.fight, turn.state, turn.unit, opening=opening)),
        quick=True,
        leaves_time=True,
    )


def _work_scope(turn: Turn) -> Scope:
    turn.need_free()
    return Scope("a chest, a lever", tuple(map(str, range(1, turn.segments + 1))))


def _work(turn: Turn, order: Order) -> Plan:
    choices = _work_scope(turn).targets
    if order.target not in choices:
        raise turn.book.refuse("work", f"Give the segments that it takes, from 1 to {choices[-1]}.")
    segments = int(order.target)

    def finish(table: Table) -> Effect:
        text = f"{turn.name} finishes the task in segment {turn.lost + segments}."
        return lambda table: table.note(turn.name, text, turn.book.id("work"))

    title = f"Work for {in_segments(segments)}"
    preview = Preview(order, title, notes=(time_note(turn, segments, "work"),))
    return then_move(turn, Task("work", delay=segments, deed=finish), preview)


STAND = Action(
    "stand", "Stand", "stand", Shape.NONE, _stand_scope, _stand, _is_prone, leaves_time=True
)
OPEN = _door_action("open", opening=True)
SHUT = _door_action("shut", opening=False)
WORK = Action(
    "work",
    "Timed task",
    "work",
    Shape.CHOICE,
    _work_scope,
    _work,
    lambda turn: not turn.melee,
    leaves_time=True,
)
