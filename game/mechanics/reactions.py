"""A provoked enemy's choice: to strike, to do something in its place, or to let it go."""

from collections.abc import Callable, Generator, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from game.engine.event_log import EventLog
from game.engine.offers import Action, Decision, Plan, Scope, Script, Shape
from game.engine.orders import Order
from game.engine.previews import Expected, Note, Provocation, percent
from game.engine.rulebook import Rulebook
from game.engine.state import State
from game.engine.unit import HIDDEN
from game.mechanics.actions import Act, untargeted
from game.mechanics.arena import Arena
from game.mechanics.bumping import placed
from game.mechanics.noticing import notices
from game.mechanics.unit_turn import Effect

RULE = "threat.free-attack"
"""Each system that has reactions words this rule for itself."""


class Opening(NamedTuple):
    book: Rulebook
    mover: str
    provocation: Provocation
    chance: float
    notes: tuple[Note, ...]
    strike: Effect
    """Pays for the attack and rolls it."""
    instead: Mapping[str, Callable[[Order], Plan]] = {}
    """The plan for each `alternative` among the answers, by name. Each may raise `Refused`."""
    estimate: Callable[[], Mapping[str, Expected]] = dict
    """Of the attack."""


def ask(log: EventLog, opening: Opening, answers: Sequence[Action[Opening]] = ()) -> Script:
    """`answers` are the system's own, if it has more than `ANSWERS`."""
    provocation = opening.provocation
    enemy = log[provocation.by]
    prompt = f"{opening.mover} provokes {enemy.name}: {provocation.why}"
    plan = yield Decision(
        enemy.side,
        enemy.name,
        prompt,
        answers or ANSWERS,
        opening,
        opening.book,
        "strike",
        "pass",
        provocation,
    )
    yield from plan.carry_out(log)


Answer = Callable[[EventLog], Script | None]


def sound_out(
    arena: Arena, log: EventLog, mover: str, provocation: Provocation, answer: Answer
) -> Generator[Decision, Plan, Answer | None]:
    """A hidden enemy chooses before the mover comes up, so that its passing leaves no break.

    Gives what is to be played once the mover is there, or None if it has passed.
    """
    unit, enemy = log[mover], log[provocation.by]
    if not enemy.has(HIDDEN) or unit.at == provocation.start:
        return answer
    there = placed(log.state, unit, provocation.start, unit.elevation)
    if notices(arena, there, there.units[mover], enemy):
        return answer
    decision = next(iter(answer(EventLog(there, log.luck)) or ()), None)
    if not decision or decision.provocation != provocation:
        return answer
    plan = yield decision
    if plan.preview.order.action != decision.decline:
        return partial(_as_chosen, answer, plan.preview.order)
    yield from plan.carry_out(log)
    return None


def ask_ahead(
    log: EventLog, there: State, answer: Answer
) -> Generator[Decision, Plan, Answer | None]:
    """Put now the questions that `answer` would put in the state `there`, until one is taken up.

    Gives what is to be played once that state has come about, or None if all have passed.
    """
    script, passes = answer(EventLog(there, log.luck)), list[Plan]()
    with suppress(StopIteration):
        while script:
            decision = script.send(passes[-1]) if passes else next(script)
            plan = yield decision
            answer = partial(_as_chosen, answer, plan.preview.order)
            if plan.preview.order.action != decision.decline:
                return answer
            passes.append(plan)
    for plan in passes:
        yield from plan.carry_out(log)
    return None


def _as_chosen(answer: Answer, order: Order, log: EventLog) -> Script:
    if not (script := answer(log)):
        return
    with suppress(StopIteration):
        asked = next(script)
        if asked.unit == order.unit and (action := asked.action(order.action)):
            plan = asked.plan(action, order)
            asked = script.send(plan) if plan.preview.allowed else asked
        while True:
            asked = script.send((yield asked))


def _strike(opening: Opening) -> Act:
    hint, title = f"{percent(opening.chance)} to hit", f"Free attack on {opening.mover}"
    return Act(hint, title, opening.strike, opening.notes, opening.chance, opening.estimate)


def _pass(opening: Opening) -> Act:
    name, rule = opening.provocation.by, opening.book.id(RULE)
    text = f"{name} passes up a free attack on {opening.mover}."
    return Act("let it go", "Pass", lambda log: log.note(name, text, rule))


def alternative(name: str, rule: str, *aliases: str) -> Action[Opening]:
    """An answer that takes the place of the blow."""

    def plan(opening: Opening, order: Order) -> Plan:
        return opening.instead[name](order)

    def scope(opening: Opening) -> Scope:
        chance = plan(opening, Order(opening.provocation.by, name)).preview.chance
        return Scope("" if chance is None else f"{percent(chance)} to {name}")

    return Action(name, name.capitalize(), rule, Shape.NONE, scope, plan, aliases=aliases)


ANSWERS = (
    untargeted("strike", RULE, _strike, label="Free attack"),
    untargeted("pass", RULE, _pass, aliases=("decline",)),
)
