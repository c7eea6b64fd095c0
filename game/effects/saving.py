"""What bears on a save besides its roll: spells, lasting immunity, and succeeding regardless."""

from collections.abc import Iterable

from game.effects.resolver import Result, Test
from game.effects.steps import InPlay
from game.engine.event_log import EventLog
from game.engine.statuses import Status
from game.engine.unit import Unit

FACING_A_SPELL, CONCENTRATING = "facing a spell", "concentrating"
"""Lent to a unit for one save, so that its traits can tell what the save is for."""
_SAVED_ANYWAY = "saves anyway"


def proof(name: str, source: str | None) -> Status:
    """The mark of a unit that has saved against this, and need not again."""
    return Status(f"proof against {name}", source)


def amounts_to(effects: InPlay, status: str, word: str) -> bool:
    """Whether a status is this one, or has it among its `abilities`."""
    trait = effects.trait_named(status)
    return status == word or bool(trait and word in map(effects.status_named, trait.abilities))


def sways(effects: InPlay, status: str) -> bool:
    return any(amounts_to(effects, status, word) for word in ("charmed", "frightened", "possessed"))


def facing(effects: InPlay, unit: Unit, statuses: Iterable[str]) -> Unit:
    """With what tells its traits that a save is to avoid or to end these."""
    for status in map(effects.status_named, statuses):
        if amounts_to(effects, status, "poisoned"):
            unit = unit.with_condition("facing poison")
        if sways(effects, status):
            unit = unit.with_condition("facing a sway")
    return unit


def saves_left(effects: InPlay, unit: Unit) -> int:
    """The failures that it can still turn into successes."""
    return effects.saves_anyway(unit) - unit.uses_spent.get(_SAVED_ANYWAY, 0)


def attempt(effects: InPlay, log: EventLog, name: str, test: Test, *, grave: bool = True) -> Result:
    """A unit that may succeed regardless keeps that for a `grave` failure."""
    result = test.attempt(log)
    if result.passed or not grave or (left := saves_left(effects, log[name])) <= 0:
        return result
    effects.set_spent(log, name, _SAVED_ANYWAY, effects.saves_anyway(log[name]) - left + 1)
    text = f"{result.text} fails, but it chooses to succeed ({left - 1} left)"
    return Result(True, text, (*result.rules, effects.arena.book.id("saves-anyway")))
