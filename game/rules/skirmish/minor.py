"""Small actions: standing up, doors, letting an enemy by, and ending the turn."""

from functools import partial

from game.engine.events import Spent
from game.engine.offers import Action, Plan, Scope, Script, Shape
from game.engine.orders import Order
from game.engine.previews import Note, Preview
from game.engine.table import Table
from game.mechanics import doors
from game.rules.skirmish import free_attacks, threat
from game.rules.skirmish.moves import second_move
from game.rules.skirmish.sheet import POINT
from game.rules.skirmish.turn import Turn


def _is_prone(turn: Turn) -> bool:
    return turn.unit.has("prone")


def _stand_scope(turn: Turn, *, safely: bool) -> Scope:
    if not _is_prone(turn):
        raise turn.book.refuse("stand", f"{turn.name} is not prone.")
    if safely:
        turn.need_both("stand.safely")
        return Scope("takes both actions")
    turn.need_whole_move()
    return Scope("provokes")


def _plan_stand(turn: Turn, order: Order, *, safely: bool) -> Plan:
    _stand_scope(turn, safely=safely)
    name, rule = turn.name, "stand.safely" if safely else "stand"
    provokes = () if safely else threat.provoked_on_the_spot(turn, rule, "Standing up provokes.")

    def effect(table: Table) -> Script:
        (turn.spend_both if safely else turn.spend_whole_move)(table)
        yield from free_attacks.answer_all(turn, table, provokes)
        if table[name].standing:
            table.lose(name, "prone", f"{name} stands up.", turn.book.id(rule))

    price = "Takes both actions, and does not provoke." if safely else "Takes a move action."
    notes = (Note(price, turn.book.id(rule)),)
    return Plan(Preview(order, "Stand up", provokes=provokes, notes=notes), effect)


def _door_cost(turn: Turn) -> float:
    cost = POINT / turn.fight.scenario.square
    if cost > turn.most:
        raise turn.book.refuse("door", f"{turn.name} has no movement left.", "no movement left")
    return cost


def _door_scope(turn: Turn, *, opening: bool) -> Scope:
    if not (targets := doors.names(turn.fight, turn.state, turn.unit, opening=opening)):
        raise turn.book.refuse("door", f"{turn.name} is not beside such a door.")
    return Scope(f"costs {turn.fight.measure(_door_cost(turn))}", targets)


def _plan_door(turn: Turn, order: Order, *, opening: bool) -> Plan:
    door = doors.door_named(turn.fight, turn.state, turn.unit, order.target or "", opening=opening)
    cost, rule = _door_cost(turn), turn.book.id("door")
    distance = turn.fight.measure(cost)

    def effect(table: Table) -> None:
        turn.afford(table, cost)
        text = f"{turn.name} spends {distance} of movement."
        table.emit(Spent(unit=turn.name, movement=cost, text=text, rules=(rule,)))
        doors.swing(turn.fight, table, turn.unit, door, opening=opening)

    notes = Note(f"Costs {distance} of movement.", rule), *second_move(turn, cost)
    title = "Open the door" if opening else "Close the door"
    return Plan(Preview(order, title, distance=distance, notes=notes), effect)


def _door_action(name: str, *, opening: bool) -> Action[Turn]:
    return Action(
        name,
        f"{name.capitalize()} door",
        "door",
        Shape.DOOR,
        partial(_door_scope, opening=opening),
        partial(_plan_door, opening=opening),
        lambda turn: bool(doors.names(turn.fight, turn.state, turn.unit, opening=opening)),
        quick=True,
    )


def _let_by_scope(turn: Turn) -> Scope:
    if turn.unit.has("yielding"):
        raise turn.book.refuse("space.let-by", f"{turn.name} is making way already.", "making way")
    return Scope("enemies may pass")


def _plan_let_by(turn: Turn, order: Order) -> Plan:
    _let_by_scope(turn)
    rule, text = turn.book.id("space.let-by"), f"{turn.name} will let enemies by."
    note = Note("Until the next turn enemies may pass through, and provoke as they do.", rule)
    preview = Preview(order, "Let enemies by", notes=(note,))
    return Plan(preview, lambda table: table.gain(turn.name, "yielding", text, rule))


def _plan_end(turn: Turn, order: Order) -> Plan:
    text = f"{turn.name}'s turn ends."
    tally = {"primary": 0, "move": 0, "allowance": turn.unit.moved}
    event = Spent(unit=turn.name, tally=tally, text=text, rules=turn.book.ids("turn"))
    return Plan(Preview(order, "End turn"), lambda table: table.emit(event))


STAND = Action(
    "stand",
    "Stand",
    "stand",
    Shape.NONE,
    partial(_stand_scope, safely=False),
    partial(_plan_stand, safely=False),
    _is_prone,
)
STAND_SAFELY = Action(
    "stand-safely",
    "Stand safely",
    "stand.safely",
    Shape.NONE,
    partial(_stand_scope, safely=True),
    partial(_plan_stand, safely=True),
    _is_prone,
)
OPEN = _door_action("open", opening=True)
CLOSE = _door_action("close", opening=False)
LET_BY = Action("let-by", "Let by", "space.let-by", Shape.NONE, _let_by_scope, _plan_let_by)
END = Action("end", "End turn", "turn", Shape.NONE, lambda turn: Scope(""), _plan_end)
