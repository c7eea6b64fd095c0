"""How the commands say that a scenario holds more than its rules play."""

from dataclasses import replace
from typing import TYPE_CHECKING

from game.cli.output import complain, say

if TYPE_CHECKING:
    from game.engine.scenario import Scenario


def unplayed_json(scenario: "Scenario") -> list[dict[str, object]]:
    return [{"unit": unit, "what": what, "why": why} for unit, what, why, _ in scenario.unplayed]


def print_unplayed(scenario: "Scenario") -> None:
    from game.lab import caveats

    for heading, lines in caveats.by_heading(scenario).items():
        say(f"{heading}:")
        for line in lines:
            say(f"  {line}")
        say()


def mention_unplayed(*scenarios: "Scenario", side: str | None = None) -> None:
    """One line on standard error, once the command has its answer. A side is told only its own."""
    from game.lab.caveats import unplayed_in_brief
    from game.lab.problems import listed

    if side is not None:
        scenarios = tuple(_as_known(scenario, side) for scenario in scenarios)
    if lacking := [scenario for scenario in scenarios if scenario.unplayed]:
        systems = listed([scenario.system.name for scenario in lacking])
        complain(
            f"not played under {systems}: {unplayed_in_brief(*lacking)}. "
            "For the reasons, run `footwork check` under the same rules."
        )


def _as_known(scenario: "Scenario", side: str) -> "Scenario":
    units = scenario.start.units
    known = (gap for gap in scenario.unplayed if not gap.unit or units[gap.unit].is_known_to(side))
    return replace(scenario, unplayed=tuple(known))
