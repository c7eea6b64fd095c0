"""Checks an order against a decision, changing nothing."""

import re
from functools import lru_cache
from typing import Any

from msgspec.structs import replace

from game.engine.guessing import named_unplaced
from game.engine.habits import LED
from game.engine.offers import Action, Decision, Plan, Shape, refused
from game.engine.orders import Order
from game.engine.phrases import meant
from game.engine.scenario import Scenario
from game.engine.state import State
from game.engine.unseen import plan_for
from game.engine.view import view
from game.errors import BadInput, Unreadable, choose, quoted, spelt, unknown
from game.grid.squares import Box, edge, edge_name, square, square_name

_NO_TARGET, _A_UNIT, _A_ROUTE = Shape.NONE, Shape.UNIT, Shape.ROUTE
_NEEDS = {
    Shape.UNIT: "a unit",
    Shape.ROUTE: "a square",
    Shape.SQUARE: "a square or a unit",
    Shape.CHOICE: "one of its choices",
    Shape.DOOR: "a door, such as D1|E1",
}


def check(scenario: Scenario, state: State, decision: Decision | None, asked: Order | str) -> Plan:
    """The plan for an order. A refusal comes back in its preview; nonsense raises `Unreadable`."""
    if decision and type(asked) is Order and (action := _offered(scenario, state, decision, asked)):
        if decision.truth:
            return plan_for(scenario, decision, action, asked)
        return decision.plan(action, asked)
    book, whole = scenario.system.rulebook, state
    try:
        order = understand(scenario, asked, decision.state if decision else None)
        if order.unit not in state.units and order.unit not in scenario.start.units:
            raise unknown("unit", order.unit, ((decision and decision.state) or state).units)
        decision = decision and decision.for_unit(order.unit)
        if decision:
            state = (
                decision.state if decision.truth and decision.state else view(state, decision.side)
            )
        action = decision.action(order.action) if decision else None
        if decision and action and order.unit == decision.unit:
            if named := named_unplaced(scenario, decision, order):
                state = replace(state, units=state.units | {unit.name: unit for unit in named})
            if lost := state.last_seen and _lost(state, order):
                return refused(order, action, book.refuse("unseen", lost))
            order = _aim(scenario, state, order, action, decision)
    except BadInput as error:
        raise Unreadable(book.id("order.form"), str(error)) from None
    if decision and action and order.unit == decision.unit:
        return plan_for(scenario, decision, action, order)
    why = _not_now(state, decision, order) if decision else "The game is over."
    asker = whole.units.get(order.unit)
    if decision and asker and not whole.units[decision.unit].is_known_to(asker.side):
        why = f"It is not {order.unit}'s turn."
    if decision and asker and asker.standing and (state_of := next(filter(asker.has, LED), None)):
        why = f"{order.unit} is {state_of}, and takes no orders."
    return refused(order, action, book.refuse("order.turn", why))


def _offered(
    scenario: Scenario, state: State, decision: Decision, order: Order
) -> Action[Any] | None:
    """The action of a plain order that is spelt as an offer spells it, and so needs no reading."""
    action, seen, target = decision.by_name.get(order.action), decision.state, order.target
    if not (action and seen and (seen is state or decision.truth)):
        return None
    if order != Order(decision.unit, action.name, target):
        return None
    if target is None:
        return action if action.shape is _NO_TARGET else None
    if unit := seen.units.get(target):
        return action if action.shape is _A_UNIT and unit.is_known_to(decision.side) else None
    is_square = action.shape is _A_ROUTE and _names_a_square(scenario.board.box, target)
    return action if is_square and action.most_targets == 1 and not seen.last_seen else None


@lru_cache(maxsize=4096)
def _names_a_square(board: Box, word: str) -> bool:
    try:
        return board.holds(square(word)) and square_name(square(word)) == word
    except BadInput:
        return False


def understand(scenario: Scenario, asked: Order | str, seen: State | None = None) -> Order:
    """The order with its unit and action spelt as the game spells them.

    For a misspelt name, only the units in the view `seen` are suggested.
    """
    if isinstance(asked, Order) and _spelt_right(scenario, asked):
        return asked
    order = Order.read(asked) if isinstance(asked, str) else asked
    try:
        unit = _newcomer(scenario, order.unit) or choose("unit", order.unit, scenario.start.units)
    except BadInput:
        raise unknown("unit", order.unit, (seen or scenario.start).units) from None
    # An action's name may run to several words, as in "cast magic missile".
    words = f"{order.action} {order.target or ''}".split()
    known = _hyphenated(scenario.system.actions)
    for count in range(min(6, len(words)), 0, -1):
        phrase = re.sub('["“”]', "", "-".join(words[:count]).casefold().replace("_", "-"))
        if action := known.get(phrase) or meant(phrase, known):
            return replace(order, unit=unit, action=action, target=" ".join(words[count:]) or None)
    longer = any(name.startswith(f"{order.action.casefold()} ") for name in known.values())
    raise unknown("action", " ".join(words[: 1 + longer]), known.values())


@lru_cache(maxsize=16)
def _hyphenated(actions: tuple[str, ...]) -> dict[str, str]:
    return {re.sub("[ _]", "-", name): name for name in actions}


def _newcomer(scenario: Scenario, typed: str) -> str | None:
    """The name of a unit that could join during play, if that is what was typed."""
    if scenario.spares and (name := spelt(typed, [unit.name for unit in scenario.cast])):
        return name
    kind, _, number = typed.casefold().rpartition(" ")
    if not (number.isdecimal() and any(unit.kind == kind for unit in scenario.spares.values())):
        return None
    taken = any(name.casefold() == typed.casefold() for name in scenario.start.units)
    return None if taken else typed.capitalize()


def _spelt_right(scenario: Scenario, order: Order) -> bool:
    """As the window and the computer give them. A target could be the rest of an action's name."""
    units, target = scenario.start.units, order.target
    plain_target = (
        target is None or target in units or (target[-1:].isdigit() and target[0].isupper())
    )
    return plain_target and order.unit in units and order.action in scenario.system.actions


def _aim(
    scenario: Scenario, state: State, order: Order, action: Action[Any], decision: Decision
) -> Order:
    """The order with its target and waypoints checked and spelt as the game spells them."""
    board, target, shape = scenario.board, order.target, action.shape
    names_a_unit = shape is Shape.UNIT and target in state.units
    if names_a_unit or (target is None and shape is Shape.NONE):
        bare = Order(order.unit, action.name, target)
        if order == bare:
            return order
    if target and shape is Shape.NONE and action.leaves_time and not order.then:
        # Such an action has no target, so a square can only be where to go afterwards.
        order, target = replace(order, then=_square_alone(scenario, order, target)), None
    if order.slot and not action.ability:
        raise BadInput(f"{action.name} spends no slot. Leave out 'at {order.slot}'.")
    if order.then and not action.leaves_time:
        raise BadInput(f"{action.name} leaves no time for a move. Leave out 'then'.")
    if (order.via or order.along) and shape is not Shape.ROUTE and not order.then:
        raise BadInput(f"{action.name} takes no waypoints. Leave them out.")
    if target is None:
        if shape is not Shape.NONE and (not action.target_optional or order.via or order.along):
            raise BadInput(f"{action.name} needs a target. Add {_needs(decision, action)}.")
    elif shape is Shape.NONE and _is_understood(state, action, decision, target):
        target = None
    elif shape is Shape.NONE:
        raise BadInput(f"{action.name} takes no target. Leave out {quoted(target)}.")
    elif action.most_targets > 1 or order.also:
        typed = [word for part in (target, *order.also) for word in _split_names(state, part)]
        target, *also = (_unit_or_square(scenario, state, word, by_square=True) for word in typed)
        if len(typed) > action.most_targets:
            raise BadInput(f"{action.name} takes at most {action.most_targets}. Name fewer.")
        order = replace(order, also=tuple(also))
    elif shape in (Shape.UNIT, Shape.SQUARE):
        target = _unit_or_square(scenario, state, target, by_square=shape is Shape.UNIT)
    elif shape is Shape.DOOR and "|" in target:
        target = edge_name(edge(target))
    elif shape is not Shape.CHOICE:
        target = square_name(board.square(_square_alone(scenario, order, target)))
    if not (order.via or order.along or order.then):
        return replace(order, action=action.name, target=target)
    via = tuple(square_name(board.square(at)) for at in order.via)
    along = tuple(square_name(board.square(at)) for at in order.along)
    then = order.then and square_name(board.square(order.then))
    return replace(order, action=action.name, target=target, via=via, along=along, then=then)


def _needs(decision: Decision, action: Action[Any]) -> str:
    named = decision.offer(action).targets if action.shape in (Shape.CHOICE, Shape.DOOR) else ()
    return f"one of: {', '.join(named)}" if named else _NEEDS[action.shape]


def _is_understood(state: State, action: Action[Any], decision: Decision, word: str) -> bool:
    """An answer may name the unit whose turn it is, and an ability its user, needlessly."""
    names = [state.active or ""] if decision.reaction else []
    names += [decision.unit] if action.ability else []
    return word.casefold() in map(str.casefold, names)


def _split_names(state: State, text: str) -> list[str]:
    """A list such as "Ada, Old Tom and Brin", in which commas may be left out."""
    names = {name.casefold() for name in state.units}
    words, found = text.split(), []
    while words:
        runs = (words[:count] for count in range(len(words), 0, -1))
        run = next(
            (run for run in runs if " ".join(run).rstrip(",").casefold() in names), words[:1]
        )
        if run != ["and"]:
            found += (
                " ".join(run).rstrip(",").split(",")
                if len(run) == 1
                else [" ".join(run).rstrip(",")]
            )
        words = words[len(run) :]
    return [name for name in found if name] or [text]


def _square_alone(scenario: Scenario, order: Order, target: str) -> str:
    if " " not in target:
        return target.strip()
    name, _, more = re.sub("(?i)^to ", "", target).partition(" ")
    if not (more and re.fullmatch("[A-Za-z]+[0-9]+,?", name)):
        return f"{name} {more}".strip()
    roll = re.search(r"(?i)([0-9] ?)?(avd|d[0-9]).*", more)
    if roll and "dice" in scenario.system.actions:
        raise BadInput(f"the roll is chosen first. Write '{order.unit}: dice {roll[0]}' above.")
    raise BadInput(
        f"{order.action} takes one square. Leave out {quoted(more)}, or put waypoints after 'via'."
    )


def _unit_or_square(scenario: Scenario, state: State, word: str, *, by_square: bool) -> str:
    """A unit's name or a square's. With `by_square`, a square stands for the unit on it."""
    if word in state.units:
        return word
    word = re.sub(r"(?i)^(at|on) (?=.)", "", word)
    if spelt(word, state.units) or not re.fullmatch(r"[A-Za-z]{1,2}[0-9]+", word):
        return choose("unit", word, state.units)
    at = scenario.board.square(word)
    there = (unit.name for unit in state.standing_on(at) if by_square)
    return next(there, square_name(at))


def _lost(state: State, order: Order) -> str:
    """Why it cannot name an enemy that its side has lost track of, if it does."""
    for mark in state.last_seen:
        if mark.name not in state.units and mark.name.casefold() in map(
            str.casefold, order.targets
        ):
            return f"{mark.name} was last seen at {square_name(mark.at)}. Aim at a square."
    return ""


def _not_now(state: State, decision: Decision, order: Order) -> str:
    if decision.reaction:
        answers = " or ".join(action.name for action in decision.actions)
        return f"{decision.unit} must answer first: {answers}."
    if order.unit in state.intents:
        return f"{order.unit} already has an order for this round."
    if order.unit != decision.unit:
        return f"It is {decision.unit}'s turn, not {order.unit}'s."
    return f"{order.unit} cannot {order.action} now."
