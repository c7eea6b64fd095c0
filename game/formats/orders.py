"""Orders files: one order or ruling a line, played on a match."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from game.engine.calls import refuse
from game.engine.events import Declared
from game.engine.habits import BROKEN, LED
from game.engine.match import Match
from game.engine.orders import Order
from game.engine.rulings import Add, Ruling
from game.engine.scenario import Scenario
from game.errors import BadInput, FootworkError, Refused, within
from game.formats.files import read_text
from game.formats.improvising import give_ruling, prepared
from game.formats.names import as_typed
from game.formats.ruling_lines import read_line

# A unit may be called "Orc #2".
_COMMENT = re.compile(r"^\s*#.*|#(?![0-9]).*")


class Line(NamedTuple):
    place: str
    order: Order | Ruling
    text: str


def read_orders(path: Path, scenario: Scenario) -> list[Line]:
    with within(path):
        text = read_text(as_typed(path))
    lines = []
    for number, line in enumerate(text.split("\n"), 1):
        if line := _COMMENT.sub("", line).strip():
            place = f"{path}, line {number}"
            with within(place):
                step = read_line(scenario, line)
                lines.append(Line(place, step, line))
                if isinstance(step, Add):
                    # Later lines may name the newcomer, and its abilities.
                    scenario, _ = prepared(scenario, step, [unit.name for unit in scenario.cast])
    return lines


def play_orders(
    match: Match, lines: Sequence[Line], side: str | None = None
) -> tuple[Line, Refused] | None:
    """Play until an order is refused, and return that one. Unanswered reactions are taken.

    With a `side`, the refusal says no more than that side may know.
    """
    declared, ends_each = None, False
    for line in lines:
        with within(line.place):
            if not isinstance(line.order, Order):
                take_reactions(match)
                try:
                    give_ruling(match, line.order)
                except FootworkError as error:
                    if side:
                        return line, refuse(match.scenario, "Only the referee is told why.")
                    if isinstance(error, Refused):
                        return line, error
                    raise
                continue
            take_reactions(match, unless=line.order)
            order = _as_answer(match, line.order)
            if _is_needless(match, order):
                continue
            # Where a unit has one order a round, an `end` after that order does no harm. The
            # round's last order sets it running, so there the file's habit tells what is meant.
            over = order.unit in match.state.intents or (ends_each and order.unit == declared)
            if order.action == "end" and over:
                declared, ends_each = None, True
                continue
            try:
                events = match.submit(order)
            except Refused as refusal:
                return line, _as_told(match, order, refusal, side)
            deferred = order.action != "end" and any(
                isinstance(event, Declared) for event in events
            )
            declared = order.unit if deferred else None
    take_reactions(match)
    return None


def _is_needless(match: Match, order: Order) -> bool:
    """Whether it ends the turn of a unit that the rules have played, as they do one that waits."""
    decision, units = match.pending, (match.scenario.start.units, match.state.units)
    if order.action not in ("end", "hold") or not decision:
        return False
    if order.unit == decision.unit or order.unit in decision.others:
        return False
    had = (word for among in units if order.unit in among for word in among[order.unit].conditions)
    return not {*LED, *BROKEN}.isdisjoint(had)


def _as_told(match: Match, order: Order, refusal: Refused, side: str | None) -> Refused:
    """An order that makes no sense is raised, unless it is only that its target is not known."""
    book, units = match.scenario.system.rulebook, match.state.units
    if side not in (None, units[order.unit].side):
        return book.refuse("order.turn", "Another side's order cannot be carried out.")
    if not isinstance(refusal, BadInput):
        return refusal
    # A side is told the same of a name that is nobody's as of one that is a hidden unit's.
    is_real = (order.target or "").casefold() in map(str.casefold, units)
    if refusal.message.startswith("unknown unit") and (side or is_real):
        return book.refuse("unseen", f"{order.unit} knows of nobody by that name.")
    raise refusal


def take_reactions(match: Match, unless: Order | None = None) -> None:
    while (decision := match.pending) and decision.reaction:
        answer = unless and _as_answer(match, unless)
        if answer and answer.unit == decision.unit and decision.action(answer.action):
            return
        match.submit(Order(decision.unit, decision.default))


def _as_answer(match: Match, order: Order) -> Order:
    """An attack on the unit that has just provoked one is that free attack."""
    decision, mover = match.pending, (match.state.active or "").casefold()
    if not (decision and decision.provocation and order.unit == decision.unit):
        return order
    at_mover = order.action == "attack" and (order.target or mover).casefold() == mover
    return Order(order.unit, decision.default) if at_mover else order
