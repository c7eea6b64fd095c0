"""Orders files: one order a line, played on a match."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from game.engine.checking import understand
from game.engine.match import Match
from game.engine.orders import Order
from game.engine.scenario import Scenario
from game.errors import BadInput, Refused, within
from game.formats.files import as_typed, read_text

# A unit may be called "Orc #2".
_COMMENT = re.compile(r"^\s*#.*|#(?![0-9]).*")


class Line(NamedTuple):
    place: str
    order: Order


def read_orders(path: Path, scenario: Scenario) -> list[Line]:
    with within(path):
        text = read_text(as_typed(path))
    lines = []
    for number, line in enumerate(text.split("\n"), 1):
        if line := _COMMENT.sub("", line).strip():
            place = f"{path}, line {number}"
            with within(place):
                lines.append(Line(place, understand(scenario, line)))
    return lines


def play_orders(match: Match, lines: Sequence[Line]) -> tuple[Line, Refused] | None:
    """Play until an order is refused, and return that one. Unanswered reactions are taken."""
    for line in lines:
        with within(line.place):
            take_reactions(match, unless=line.order)
            if _ends_what_is_over(match, line.order):
                continue
            try:
                match.submit(line.order)
            except Refused as refusal:
                if isinstance(refusal, BadInput):
                    raise
                return line, refusal
    take_reactions(match)
    return None


def _ends_what_is_over(match: Match, order: Order) -> bool:
    """Where a unit has one order a round, an `end` after that order does no harm."""
    pending = match.pending
    return bool(pending and order.action == pending.default and order.unit in match.state.intents)


def take_reactions(match: Match, unless: Order | None = None) -> None:
    while (decision := match.pending) and decision.reaction:
        if unless and unless.unit == decision.unit and decision.action(unless.action):
            return
        match.submit(Order(decision.unit, decision.default))
