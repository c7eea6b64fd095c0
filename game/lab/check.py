"""Finds the flaws in an encounter without playing it."""

from collections.abc import Iterable

from game.engine.scenario import Scenario
from game.lab import habits
from game.lab.access import Access
from game.lab.ambushes import in_plain_sight
from game.lab.arrivals import never_arriving
from game.lab.opening import Opening
from game.lab.problems import SEVERITIES, Problem
from game.lab.rooms import Rooms
from game.lab.triggers import Triggers

__all__ = ["Problem", "check"]


def check(scenario: Scenario, assumed: Iterable[str] = ()) -> list[Problem]:
    """The gravest first. `assumed` is what had to be guessed in reading the map."""
    access, rooms = Access(scenario), Rooms(scenario)
    opening = Opening(scenario, access)
    triggers = Triggers(scenario, access)
    problems = [
        *_missing_sides(scenario),
        *never_arriving(scenario),
        *triggers.never_firing(),
        *triggers.without_room(),
        *in_plain_sight(scenario),
        *habits.findings(scenario),
        *access.trapped(),
        *access.objectives(),
        *rooms.sealed(),
        *(Problem("warning", "assumed", guess) for guess in assumed),
        *opening.first_contact(),
        *opening.choke_points(),
        *rooms.false_gaps(),
        *opening.exposed(),
        *_namesakes(scenario),
    ]
    return sorted(problems, key=lambda problem: SEVERITIES.index(problem.severity))


def _namesakes(scenario: Scenario) -> list[Problem]:
    """Where the system's source means another creature by the name of a kind."""
    first = {unit.kind: unit.name for unit in reversed(scenario.start.units.values())}
    return [
        Problem(
            "note",
            "namesake",
            f'The kind "{kind}" is not the reference document\'s {kind}. '
            f'For that one, write kind = "{kind} (srd)".',
            name,
        )
        for kind, name in first.items()
        # One that has a challenge rating is from a stat block, and no longer the roster's.
        if f"{kind} (srd)" in scenario.system.more_kinds and not scenario.sheets[name].cr
    ]


def _missing_sides(scenario: Scenario) -> list[Problem]:
    if len(scenario.start.sides) > 1 or scenario.objectives:
        return []
    lack = "Every unit is on one side" if scenario.start.units else "The map has no units"
    return [Problem("warning", "no-enemy", f"{lack}, so there is no fight. Add two sides.")]
