"""The rulebook, less what would give a scenario's secrets away to a player."""

from collections.abc import Iterable
from dataclasses import replace

from game.effects.library import library_of
from game.engine.scenario import RuleSystem, Scenario
from game.engine.state import State
from game.engine.unit import Unit


def without_spoilers(scenario: Scenario, seen: State, cited: Iterable[str]) -> RuleSystem:
    """It lacks the triggers, and any ability or trait that only units outside the view have.

    One of those that is among the ids `cited` has been met, and stays.
    """
    system = scenario.system
    if (library := library_of(system)) is None:
        return system

    def rules_of(units: Iterable[Unit]) -> set[str]:
        sheets = (scenario.sheets[unit.sheet] for unit in units) if library.for_units else ()
        entries = (library.granted(word) for sheet in sheets for word in sheet.granted)
        return {library.rule_of(name, entry) for name, entry in entries if entry and not entry.rule}

    secret = rules_of(scenario.start.units.values()) - rules_of(seen.units.values())
    secret -= {rule.partition(".")[2] for rule in cited}
    secret |= {f"trigger.{number}" for number in range(1, len(library.triggers) + 1)}
    return replace(system, rulebook=system.rulebook.only(lambda key: key not in secret))
