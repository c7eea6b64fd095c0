"""Easy, Normal and Hard, and giving the computer its sides at one of them."""

from typing import NamedTuple

from game.ai.computer import DEFAULT, seated
from game.engine.scenario import Scenario


class Difficulty(NamedTuple):
    name: str
    tactic: str
    about: str


DIFFICULTIES = (
    Difficulty("Easy", "reckless", "It rushes the nearest enemy, and never retreats."),
    Difficulty("Normal", DEFAULT, "It keeps together, picks its targets and avoids free attacks."),
    Difficulty("Hard", "expert", "It tries out its moves and your replies, for a second a turn."),
)
BY_TACTIC = {difficulty.tactic: difficulty for difficulty in DIFFICULTIES}


def differs(scenario: Scenario, tactic: str) -> bool:
    """Whether it plays in a way of its own. Where dice set every move, nobody looks ahead."""
    units = scenario.start.units.values()
    return tactic != "expert" or not all(scenario.rules.arms(unit).rolled for unit in units)


def sides_of(scenario: Scenario) -> list[str]:
    """With those whose units have yet to arrive."""
    return list(dict.fromkeys(unit.side for unit in scenario.cast))


def tactic_of(scenario: Scenario, side: str) -> str | None:
    """The one that all of a side's units have, if they have the same."""
    own = {scenario.tactics.get(unit.name, DEFAULT) for unit in scenario.cast if unit.side == side}
    return own.pop() if len(own) == 1 else None


def against_computer(scenario: Scenario, person: str | None, tactic: str) -> Scenario:
    """The computer has every side but `person`. Normal keeps a scenario's own mix of tactics."""
    seats: dict[str, str | None] = {}
    for side in sides_of(scenario):
        if side != person:
            as_written = tactic == DEFAULT and tactic_of(scenario, side) not in BY_TACTIC
            seats[side] = None if as_written else tactic
    return seated(scenario, seats)


def between_friends(scenario: Scenario) -> Scenario:
    """The computer keeps the sides that the scenario gives it, if that leaves two for people."""
    people = set(sides_of(scenario)) - set(scenario.computer)
    return scenario if len(people) > 1 else seated(scenario, {})


def seats_swapped(scenario: Scenario) -> Scenario:
    """Each player takes the next side along, and the computer plays as hard as it did."""
    sides = sides_of(scenario)
    following = dict(zip(sides, (*sides[1:], sides[0]), strict=True))
    seats = {following[side]: tactic_of(scenario, side) for side in scenario.computer}
    return seated(scenario, seats)
