"""Checks an order against a decision, changing nothing."""

import re

from msgspec.structs import replace

from game.engine.offers import Decision, Plan, Shape
from game.engine.orders import Order
from game.engine.previews import Preview
from game.engine.scenario import Scenario
from game.engine.state import State
from game.errors import BadInput, Refused, Unreadable, choose, quoted
from game.grid.squares import edge, edge_name, square_name

_NEEDS = {Shape.UNIT: "a unit", Shape.ROUTE: "a square", Shape.DOOR: "a door, such as D1|E1"}


def check(scenario: Scenario, state: State, decision: Decision | None, asked: Order | str) -> Plan:
    """The plan for an order. A refusal comes back in its preview; nonsense raises `Unreadable`."""
    book = scenario.system.rulebook
    try:
        order = understand(scenario, asked)
        action = decision.action(order.action) if decision else None
        if decision and action and order.unit == decision.unit:
            order = _aim(scenario, state, replace(order, action=action.name), action.shape)
    except BadInput as error:
        raise Unreadable(book.id("order.form"), str(error)) from None
    try:
        if decision is None:
            raise book.refuse("order.turn", "The game is over.")
        if action is None or order.unit != decision.unit:
            raise book.refuse("order.turn", _not_now(decision, order))
        return action.plan(decision.turn, order)
    except Refused as refusal:
        title = " ".join(filter(None, (action.label if action else order.action, order.target)))
        return Plan(Preview(order, title, refusal=refusal))


def understand(scenario: Scenario, asked: Order | str) -> Order:
    """The order with its unit and action spelt as the game spells them."""
    order = Order.read(asked) if isinstance(asked, str) else asked
    unit = choose("unit", order.unit, scenario.start.units)
    action = choose("action", order.action.replace("_", "-"), scenario.system.actions)
    return replace(order, unit=unit, action=action)


def _aim(scenario: Scenario, state: State, order: Order, shape: Shape) -> Order:
    """The order with its target and waypoints checked and spelt as the game spells them."""
    board, target = scenario.board, order.target
    if (order.via or order.along) and shape is not Shape.ROUTE:
        raise BadInput(f"{order.action} takes no waypoints. Leave them out.")
    if shape is Shape.NONE:
        if target is not None:
            raise BadInput(f"{order.action} takes no target. Leave out {quoted(target)}.")
        return order
    if target is None:
        raise BadInput(f"{order.action} needs a target. Add {_NEEDS[shape]}.")
    if shape is Shape.UNIT:
        target = _unit_or_square(scenario, state, target)
    elif shape is Shape.DOOR and "|" in target:
        target = edge_name(edge(target))
    else:
        target = square_name(board.square(re.sub(r"(?i)^to ", "", target)))
    via = tuple(square_name(board.square(at)) for at in order.via)
    along = tuple(square_name(board.square(at)) for at in order.along)
    return replace(order, target=target, via=via, along=along)


def _unit_or_square(scenario: Scenario, state: State, word: str) -> str:
    """A unit's name. A square stands for the unit on it, or for itself if it is empty."""
    try:
        return choose("unit", word, state.units)
    except BadInput:
        if not re.fullmatch(r"[A-Za-z]{1,2}[0-9]+", word):
            raise
    at = scenario.board.square(word)
    return next((unit.name for unit in state.standing_on(at)), square_name(at))


def _not_now(decision: Decision, order: Order) -> str:
    if decision.reaction:
        return f"{decision.unit} must answer first: {decision.default} or {decision.decline}."
    if order.unit != decision.unit:
        return f"It is {decision.unit}'s turn, not {order.unit}'s."
    return f"{order.unit} cannot {order.action} now."
