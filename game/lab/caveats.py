"""What a scenario holds that its rules do not play, said before any figure about it."""

from game.engine.scenario import Scenario
from game.lab.problems import listed

HEADING = "Not played, so no result takes account of it"


def unplayed_lines(scenario: Scenario) -> list[str]:
    """Units that lack the same things for the same reason share a line."""
    owners: dict[tuple[str, str], list[str]] = {}
    for unit, what, why in dict.fromkeys(scenario.unplayed):
        owners.setdefault((what, why), []).extend([unit] if unit else [])
    lines: dict[tuple[tuple[str, ...], str], list[str]] = {}
    for (what, why), units in owners.items():
        lines.setdefault((tuple(units), why), []).append(what)
    return [_line(units, things, why) for (units, why), things in lines.items()]


def _line(units: tuple[str, ...], things: list[str], why: str) -> str:
    whose = f"{listed(units)}: " if units else ""
    return f"{whose}{', '.join(things)} ({why.rstrip('.')})"


def unplayed_in_brief(*scenarios: Scenario) -> str:
    """The things alone, or nothing if all is played."""
    things = dict.fromkeys(entry.what for scenario in scenarios for entry in scenario.unplayed)
    return listed(list(things)) if things else ""
