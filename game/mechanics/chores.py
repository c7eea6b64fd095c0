"""Deeds that are the same under every system, but for what they cost."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from game.engine.offers import Plan
from game.engine.previews import Preview
from game.grid.squares import Edge
from game.mechanics.unit_turn import FREE, Effect, Price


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
    own_prices: Mapping[str, Callable[[Any], Price]] = {}
    """By verb, for the deeds that cost neither of the usual two prices."""

    def for_verb(self, verb: str) -> "Labour":
        own = self.own_prices.get(verb)
        return paid_at_once(own, own) if own else self


def paid_at_once(
    handling: Callable[[Any], Price], effort: Callable[[Any], Price], **own: Callable[[Any], Price]
) -> Labour:
    """Dropping something is free."""

    def price(turn: Any, is_effort: bool) -> Price:
        return effort(turn) if is_effort else handling(turn)

    def commit(turn: Any, chore: Chore) -> Plan:
        cost = price(turn, chore.effort)
        notes = *chore.preview.notes, *cost.notes
        return Plan(replace(chore.preview, notes=notes), cost.then(chore.deed))

    def hint(turn: Any, is_effort: bool) -> str:
        return price(turn, is_effort).hint

    return Labour(hint, commit, own_prices={"drop": lambda turn: FREE, **own})
