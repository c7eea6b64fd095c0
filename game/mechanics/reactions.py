"""A provoked enemy's choice: to strike, to do something in its place, or to let it go."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from game.engine.event_log import EventLog
from game.engine.offers import Action, Decision, Plan, Scope, Script, Shape
from game.engine.orders import Order
from game.engine.previews import Expected, Note, Provocation, percent
from game.engine.rulebook import Rulebook
from game.mechanics.actions import Act, untargeted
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
