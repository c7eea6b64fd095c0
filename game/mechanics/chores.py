"""Deeds that are the same under every system, but for what they cost."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

from game.engine.offers import Plan
from game.engine.previews import Preview
from game.grid.squares import Edge
from game.mechanics.unit_turn import Effect, Price


class Chore(NamedTuple):
    preview: Preview
    deed: Effect
    """It looks again at how things stand, since under some rules time will have passed."""
    effort: bool
    """Whether it is a unit's whole action, and not a moment's handling."""
    swings: Edge | None = None
    """The door that it is sure to open or close."""


class Labour(NamedTuple):
    """What a rule system charges for a chore."""

    hint: Callable[[Any, bool], str]
    """Given the turn, and whether it is an effort. It may refuse."""
    commit: Callable[[Any, Chore], Plan]
    leaves_time: bool = False
    """Whether a moment's handling may be followed by a move in the same order."""


def paid_at_once(handling: Callable[[Any], Price], effort: Callable[[Any], Price]) -> Labour:
    def price(turn: Any, is_effort: bool) -> Price:
        return effort(turn) if is_effort else handling(turn)

    def commit(turn: Any, chore: Chore) -> Plan:
        cost = price(turn, chore.effort)
        notes = *chore.preview.notes, *cost.notes
        return Plan(replace(chore.preview, notes=notes), cost.then(chore.deed))

    return Labour(lambda turn, is_effort: price(turn, is_effort).hint, commit)
