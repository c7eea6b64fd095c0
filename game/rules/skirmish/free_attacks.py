"""A provoked enemy's choice: to strike or to let it go."""

from typing import NamedTuple

from game.engine.events import Noted, Spent
from game.engine.offers import Action, Decision, Plan, Scope, Script, Shape
from game.engine.orders import Order
from game.engine.previews import Preview, Provocation, percent
from game.engine.table import Table
from game.rules.skirmish.combat import Blow
from game.rules.skirmish.turn import Turn


class Opening(NamedTuple):
    blow: Blow
    provocation: Provocation


def answer(turn: Turn, table: Table, provocation: Provocation) -> Script | None:
    return _ask(turn, table, provocation) if table[provocation.by].count("reaction") else None


def _ask(turn: Turn, table: Table, provocation: Provocation) -> Script:
    enemy = table[provocation.by]
    blow = Blow(turn.fight, enemy, table[turn.name], "threat.free-attack", "takes a free attack on")
    prompt = f"{turn.name} provokes {enemy.name}: {provocation.why}"
    opening = Opening(blow, provocation)
    plan = yield Decision(
        enemy.side, enemy.name, prompt, ANSWERS, opening, turn.book, "strike", "pass", provocation
    )
    yield from plan.carry_out(table)


def _strike(opening: Opening, order: Order) -> Plan:
    blow = opening.blow

    def effect(table: Table) -> None:
        text, rules = (
            f"{order.unit} spends its reaction.",
            blow.fight.book.ids("threat.free-attack"),
        )
        table.emit(Spent(unit=order.unit, tally={"reaction": 0}, text=text, rules=rules))
        blow.land(table, opening.provocation.rule)

    title = f"Free attack on {blow.target.name}"
    return Plan(Preview(order, title, chance=blow.chance, notes=tuple(blow.notes())), effect)


def _pass(opening: Opening, order: Order) -> Plan:
    text = f"{order.unit} passes up a free attack on {opening.blow.target.name}."
    event = Noted(
        unit=order.unit, text=text, rules=opening.blow.fight.book.ids("threat.free-attack")
    )
    return Plan(Preview(order, "Pass"), lambda table: table.emit(event))


ANSWERS: tuple[Action[Opening], ...] = (
    Action(
        "strike",
        "Free attack",
        "threat.free-attack",
        Shape.NONE,
        lambda opening: Scope(f"{percent(opening.blow.chance)} to hit"),
        _strike,
    ),
    Action(
        "pass",
        "Pass",
        "threat.free-attack",
        Shape.NONE,
        lambda opening: Scope("keep the reaction"),
        _pass,
        aliases=("decline",),
    ),
)
