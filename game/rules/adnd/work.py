"""A task whose length the referee sets, from one segment to many rounds."""

import re

from game.engine.event_log import EventLog
from game.engine.offers import Action, Plan, Scope, Shape
from game.engine.orders import Order
from game.engine.previews import Note, Preview
from game.rules.adnd.declaring import declare
from game.rules.adnd.fight import Fight
from game.rules.adnd.rates import ROUNDS_A_TURN, SEGMENTS, in_segments
from game.rules.adnd.tasks import Task
from game.rules.adnd.timed import need_hands, then_move, time_note
from game.rules.adnd.turn import Turn

WORKING = "working"
_GO_ON = "on"
_SEGMENTS_IN = {"segment": 1, "round": SEGMENTS, "turn": SEGMENTS * ROUNDS_A_TURN}
_USUAL_ROUNDS = 2, 3, 4, 5, 10


def give_up(fight: Fight, log: EventLog, name: str) -> None:
    log.lose(name, WORKING, f"{name} gives up the task.", fight.book.id("work.long"))


def _scope(turn: Turn) -> Scope:
    need_hands(turn)
    lengths = (*map(str, range(1, turn.segments + 1)), *(f"{n} rounds" for n in _USUAL_ROUNDS))
    return Scope("a chest, a lever", lengths)


def _scope_of_rest(turn: Turn) -> Scope:
    need_hands(turn)
    return Scope(f"{in_segments(int(turn.unit.count('work left')))} left")


def _length(turn: Turn, asked: str | None) -> tuple[int, int]:
    """The segments of the whole task, and those that are left. Repeating an order goes on."""
    unit, text = turn.unit, (asked or _GO_ON).casefold()
    begun = int(unit.count("work")), int(unit.count("work left"))
    parts = re.fullmatch(r"([0-9]{1,3}) ?(?:(segment|round|turn)s?)?", text)
    whole = int(parts[1]) * _SEGMENTS_IN[parts[2] or "segment"] if parts else 0
    if unit.has(WORKING) and (text == _GO_ON or whole == begun[0]):
        return begun
    if not whole:
        raise turn.book.refuse("work", "Say how long it takes, as in 'work 4' or 'work 3 rounds'.")
    return whole, whole


def _work(turn: Turn, order: Order) -> Plan:
    need_hands(turn)
    name, book, (whole, left) = turn.name, turn.book, _length(turn, order.target)
    title = f"Work for {in_segments(left)}{'' if left == whole else ' more'}"

    def finish(log: EventLog) -> None:
        log.lapse(name, WORKING, book.id("work.long"))
        log.note(name, f"{name} finishes the task in segment {turn.lost + left}.", book.id("work"))

    if left <= turn.segments:
        preview = Preview(order, title, notes=(time_note(turn, left, "work"),))
        return then_move(turn, Task("work", delay=left, deed=lambda _: finish), preview)
    after, rule = left - turn.segments, book.id("work.long")
    if order.then:
        raise book.refuse("work.long", "The task takes all this round, and leaves no time to move.")

    def go_on(log: EventLog) -> None:
        tally = {"work": whole, "work left": after}
        turn.fight.record(log, name, "works all round", "work.long", **tally)
        log.gain(name, WORKING, f"{name} is at work.", rule)
        log.note(name, f"{name} has {in_segments(after)} of the task left.", rule)

    note = Note(f"Takes all this round, and {in_segments(after)} after it.", rule)
    task = Task("work", delay=turn.segments, deed=lambda _: go_on)
    return declare(turn, task, Preview(order, title, notes=(note,)))


WORK = Action.named(
    "work",
    Shape.CHOICE,
    _scope,
    _work,
    Turn.is_free,
    label="Timed task",
    leaves_time=True,
    target_optional=True,
)
WORK_ON = Action.named(
    "work-on",
    Shape.NONE,
    _scope_of_rest,
    _work,
    lambda turn: turn.unit.has(WORKING) and not turn.melee,
    rule="work.long",
    leaves_time=True,
)
