"""Orders that take some segments and leave the rest for moving: standing, drawing and doors."""

from dataclasses import replace
from functools import partial

from msgspec import structs

from game.effects import dungeon
from game.effects.freeing import free_action
from game.effects.triggers import without_asking
from game.engine.event_log import EventLog
from game.engine.offers import Action, Plan, Scope, Shape
from game.engine.orders import Order
from game.engine.previews import Note, Preview
from game.errors import Refused
from game.grid.squares import Square
from game.mechanics.chores import Chore, Labour
from game.rules.adnd import gear
from game.rules.adnd.declaring import Journey, declare
from game.rules.adnd.moves import need_able_to_walk, need_mobile, usual_gait, walking
from game.rules.adnd.rates import SEGMENTS, in_segments
from game.rules.adnd.tasks import Task
from game.rules.adnd.turn import Turn
from game.rules.adnd.ways import Gait

STANDING, DOOR, DRAWING = SEGMENTS // 2, 2, 1
"""In segments."""


def then_move(turn: Turn, task: Task, preview: Preview, after: Turn | None = None) -> Plan:
    """Declare a timed task, with whatever move its order adds.

    `after` is how things will stand once the task is done, if that changes where it can go.
    """
    order, mover = preview.order, after or turn
    if not order.then:
        return declare(turn, task, replace(preview, onward=partial(onward, mover, task.delay)))
    journey = Journey(mover, _onward_gait(mover), task.delay)
    going = journey.preview(order, f"{preview.title}, then move to {order.then}", *preview.notes)
    going = replace(
        going,
        area=preview.area,
        chance=preview.chance,
        provokes=preview.provokes,
        estimate=preview.estimate,
    )
    return declare(turn, replace(task, gait=journey.gait, route=going.route), going)


def onward(turn: Turn, delay: int) -> dict[Square, float]:
    """Where it can go once `delay` segments are gone."""
    try:
        return Journey(turn, _onward_gait(turn), delay).ends()
    except Refused:
        return {}


def _onward_gait(turn: Turn) -> Gait:
    """On foot, unless it is in the air or the water."""
    if turn.unit.elevation is None and not any(map(turn.unit.has, ("swimming", "underwater"))):
        need_able_to_walk(turn)
        return walking(turn)
    turn.need_free()
    need_mobile(turn)
    return usual_gait(turn, "move", "moves")


def time_note(turn: Turn, segments: int, rule: str) -> Note:
    left = turn.fight.measure(turn.allowance(turn.rates.round, segments))
    takes = in_segments(segments)
    return Note(f"Takes {takes}, which leaves {left} of movement.", turn.book.id(rule))


def need_hands(turn: Turn) -> None:
    """It is free to busy itself with something on the ground."""
    turn.need_free()
    turn.need_footing()
    turn.need_landed()


def _is_prone(turn: Turn) -> bool:
    return turn.unit.has("prone")


def _risen(turn: Turn) -> Turn:
    if not _is_prone(turn):
        raise turn.refuse("stand", "is not prone")
    turn.need_mobility()
    return turn.supposing(statuses=turn.unit.without("prone").statuses)


def _stand_scope(turn: Turn) -> Scope:
    return Scope("half the rate", squares=onward(_risen(turn), STANDING))


def _stand(turn: Turn, order: Order) -> Plan:
    risen = _risen(turn)

    def rise(log: EventLog) -> None:
        log.lose(turn.name, "prone", f"{turn.name} stands up.", turn.book.id("stand"))

    preview = Preview(order, "Stand up", notes=(time_note(turn, STANDING, "stand"),))
    # It defends itself as normal all round, though it cannot move until it is up.
    task = Task("stand", delay=STANDING, begin=rise)
    return then_move(turn, task, preview, risen)


def _hint(turn: Turn, effort: bool) -> str:
    need_hands(turn)
    return "the round" if effort else f"{DOOR} segments"


def _commit(turn: Turn, chore: Chore) -> Plan:
    need_hands(turn)
    preview, delay = chore.preview, max(1, turn.segments) if chore.effort else DOOR
    task = Task(preview.order.action, delay=delay, deed=lambda _: partial(do, chore))
    preview.notes = *preview.notes, time_note(turn, delay, "door")
    swung = set(turn.state.open_doors) ^ {chore.swings} if chore.swings else turn.state.open_doors
    after = replace(turn, state=structs.replace(turn.state, open_doors=tuple(swung)))
    return then_move(turn, task, preview, after)


def do(chore: Chore, log: EventLog) -> None:
    without_asking(Plan(chore.preview, chore.deed).carry_out(log))


def _draw_scope(turn: Turn) -> Scope:
    if not gear.is_unready(turn.unit):
        raise turn.refuse("draw", "has everything ready")
    turn.need_footing()
    return Scope("weapon and shield")


def _draw(turn: Turn, order: Order) -> Plan:
    _draw_scope(turn)
    ready = partial(gear.make_ready, turn.fight, name=turn.name)
    preview = Preview(order, "Draw", notes=(time_note(turn, DRAWING, "draw"),))
    return then_move(turn, Task("draw", delay=DRAWING, deed=lambda _: ready), preview)


def _for_the_round(turn: Turn, plan: Plan) -> Plan:
    task = Task("free", delay=turn.segments, deed=lambda _: plan.effect)
    return declare(turn, task, plan.preview)


FREE = free_action(_for_the_round)
STAND = Action.named("stand", Shape.NONE, _stand_scope, _stand, _is_prone, leaves_time=True)
CHORES = dungeon.actions(Labour(_hint, _commit, leaves_time=True), close="shut")
DRAW = Action.named(
    "draw",
    Shape.NONE,
    _draw_scope,
    _draw,
    lambda turn: gear.is_unready(turn.unit),
    leaves_time=True,
)
