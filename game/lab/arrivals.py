"""What `check` makes of units that have not arrived when the game starts."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.effects import waves
from game.effects.library import library_of
from game.effects.steps import Step
from game.engine.scenario import Scenario
from game.engine.state import State
from game.engine.unit import ABSENT, HIDDEN, Unit
from game.lab.problems import Problem, placed


def first_round(unit: Unit) -> float | None:
    """The round in which it is first on the board. None if it waits to be called."""
    return (unit.due or None) if unit.has(ABSENT) else 1


def in_round_one(scenario: Scenario) -> State:
    start = scenario.start
    return _arrived(start, {name for name, unit in start.units.items() if first_round(unit) == 1})


def with_everybody(scenario: Scenario) -> State:
    """The start, with all who can ever arrive on their own squares."""
    return _arrived(scenario.start, scenario.start.units.keys() - _uncalled(scenario))


def never_arriving(scenario: Scenario) -> Iterator[Problem]:
    for name in _uncalled(scenario):
        unit = scenario.start.units[name]
        message = f"{placed(unit)} never arrives. Give it a round, or a trigger with an enter step."
        yield Problem("warning", "never-arrives", message, name, (unit.at,))


def _arrived(state: State, names: set[str]) -> State:
    late = (unit for unit in state.units.values() if unit.name in names and unit.has(ABSENT))
    arrived = {unit.name: unit.without(ABSENT, HIDDEN) for unit in late}
    return replace(state, units=state.units | arrived)


def _uncalled(scenario: Scenario) -> list[str]:
    """Those that wait to be called, and that no step calls."""
    units, library = scenario.start.units, library_of(scenario.system)
    waiting = [name for name, unit in units.items() if first_round(unit) is None]
    if not waiting or not library:
        return waiting
    steps = [step for trigger in library.triggers for step in trigger.steps]
    called = set(waves.called_by(scenario.start, steps + steps_of_units(scenario)))
    return [name for name in waiting if name not in called]


def steps_of_units(scenario: Scenario) -> list[Step]:
    """Those of the abilities and traits in play."""
    if not (library := library_of(scenario.system)):
        return []
    abilities, traits = library.in_play(scenario)
    steps = [step for name in abilities for step in library.abilities[name].steps]
    for name in traits:
        steps += [step for trigger in library.traits[name].triggers for step in trigger.steps]
    return steps
