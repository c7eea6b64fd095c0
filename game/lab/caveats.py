"""What a scenario holds that its rules do not play, said before any figure about it."""

from collections.abc import Iterable

from game.engine.scenario import Scenario, Unplayed
from game.lab.problems import listed

HEADING = "Not played, so no result takes account of it"
_GUESSED = "Unclear, so every result rests on a guess"


def by_heading(scenario: Scenario) -> dict[str, list[str]]:
    """The lines to show under each heading that has any."""
    sections = {
        HEADING: _lines(entry for entry in scenario.unplayed if not entry.guessed),
        _GUESSED: _lines(entry for entry in scenario.unplayed if entry.guessed),
    }
    return {heading: lines for heading, lines in sections.items() if lines}


def _lines(entries: Iterable[Unplayed]) -> list[str]:
    """Units that lack the same things for the same reason share a line."""
    owners: dict[tuple[str, str], list[str]] = {}
    for unit, what, why, _ in dict.fromkeys(entries):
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
    entries = (entry for scenario in scenarios for entry in scenario.unplayed)
    things = dict.fromkeys(entry.what for entry in entries if not entry.guessed)
    return listed(list(things)) if things else ""
