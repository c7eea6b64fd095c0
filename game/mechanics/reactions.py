"""A provoked enemy's choice: to strike, to do something in its place, or to let it go."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from game.engine.event_log import EventLog
from game.engine.offers import Action, Asking, Decision, Plan, Scope, Script, Shape
from game.engine.orders import Order
from game.engine.previews import Expected, Note, Preview, Provocation, percent
from game.engine.rulebook import Rulebook

RULE = "threat.free-attack"
"""Each system that has reactions words this rule for itself."""


class Opening(NamedTuple):
    book: Rulebook
    mover: str
    provocation: Provocation
    chance: float
    notes: tuple[Note, ...]
    strike: Callable[[EventLog], Script | Asking | None]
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


def _strike(opening: Opening, order: Order) -> Plan:
    title = f"Free attack on {opening.mover}"
    preview = Preview(
        order, title, chance=opening.chance, notes=opening.notes, estimate=opening.estimate
    )
    return Plan(preview, opening.strike)


def _pass(opening: Opening, order: Order) -> Plan:
    text = f"{order.unit} passes up a free attack on {opening.mover}."
    rule = opening.book.id(RULE)
    return Plan(Preview(order, "Pass"), lambda log: log.note(order.unit, text, rule))


def alternative(name: str, rule: str, *aliases: str) -> Action[Opening]:
    """An answer that takes the place of the blow."""

    def plan(opening: Opening, order: Order) -> Plan:
        return opening.instead[name](order)

    def scope(opening: Opening) -> Scope:
        chance = plan(opening, Order(opening.provocation.by, name)).preview.chance
        return Scope("" if chance is None else f"{percent(chance)} to {name}")

    return Action(name, name.capitalize(), rule, Shape.NONE, scope, plan, aliases=aliases)


ANSWERS: tuple[Action[Opening], ...] = (
    Action(
        "strike",
        "Free attack",
        RULE,
        Shape.NONE,
        lambda opening: Scope(f"{percent(opening.chance)} to hit"),
        _strike,
    ),
    Action(
        "pass",
        "Pass",
        RULE,
        Shape.NONE,
        lambda opening: Scope("let it go"),
        _pass,
        aliases=("decline",),
    ),
)
