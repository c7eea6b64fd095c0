"""What each side must do to win, and how far it has got."""

from collections.abc import Iterator
from typing import Literal, NamedTuple, Protocol, runtime_checkable

from game.engine.scenario import Objective, Scenario, side_name
from game.engine.state import State
from game.engine.unit import ABSENT, Unit

Status = Literal["open", "done", "failed"]


class Goal(NamedTuple):
    text: str
    """A few words, such as "Hold the Altar"."""
    progress: str = ""
    """Such as "1 of 3 rounds"."""
    status: Status = "open"
    side: str | None = None
    """Whose it is, if it is one side's."""
    share: float = 0
    """How much of it is done, from 0 to 1."""
    about: str = ""
    """The whole of it, in sentences."""


@runtime_checkable
class SetsGoals(Protocol):
    """A system with terms of victory of its own."""

    def goals(self, state: State) -> list[Goal]: ...


def held_key(number: int) -> str:
    """In the state's tally: the rounds in a row for which that objective has been held."""
    return f"held {number}"


def goals(scenario: Scenario, state: State) -> list[Goal]:
    """Given a side's view, they tell nothing that the side does not know."""
    found = [
        _settled(goal, state)
        for side in scenario.start.sides
        for goal in _goals_of(side, scenario, state)
    ]
    rules = scenario.rules
    return [*found, *rules.goals(state)] if isinstance(rules, SetsGoals) else found


def _settled(goal: Goal, state: State) -> Goal:
    if not state.outcome:
        return goal
    return goal._replace(status="done" if state.outcome.winner == goal.side else "failed")


def _goals_of(side: str, scenario: Scenario, state: State) -> Iterator[Goal]:
    own = {number: one for number, one in enumerate(scenario.objectives) if one.side == side}
    rivals = [other for other in scenario.start.sides if other != side]
    for number, objective in own.items():
        goal = _of_objective(objective, number, scenario, state)
        about = objective.describe() + " It also wins if no enemy is left standing." * bool(rivals)
        runner = state.units.get(objective.unit or "")
        status: Status = "failed" if runner and runner.fate else "open"
        yield goal._replace(side=side, about=about, status=status)
    if rivals and not own:
        yield _last_standing(side, rivals, scenario, state)


def _last_standing(side: str, rivals: list[str], scenario: Scenario, state: State) -> Goal:
    met = (unit for unit in state.units.values() if unit.fate or not unit.has(ABSENT))
    enemies = [unit for unit in met if unit.side != side]
    down = sum(not unit.standing for unit in enemies)
    text = f"Defeat {side_name(rivals[0], 16)}" if len(rivals) == 1 else "Defeat the others"
    about = f"{side_name(side)} wins when no enemy is left standing."
    if scenario.fog:  # Those in view are no guide to how many there are.
        return Goal(text, f"{down} down", side=side, about=about)
    share = down / (len(enemies) or 1)
    return Goal(text, f"{down} of {len(enemies)} down", side=side, share=share, about=about)


def _of_objective(objective: Objective, number: int, scenario: Scenario, state: State) -> Goal:
    rounds, who = objective.rounds, objective.unit
    word = "day" if scenario.rules.clock(state).startswith("Day") else "round"
    if objective.goal == "survive":
        now = min(max(1, state.round), rounds)
        text = f"Keep {who} alive" if who else "Survive"
        return Goal(text, f"{word} {now} of {rounds}", share=(now - 1) / rounds)
    if objective.goal == "hold":
        held = int(state.tally.get(held_key(number), 0))
        text = f"Hold {objective.ground}" + (f" with {who}" if who else "")
        return Goal(text, f"{held} of {rounds} {word}{'s' * (rounds > 1)}", share=held / rounds)
    text = f"Get {who} to {objective.ground}" if who else f"Reach {objective.ground}"
    left = _squares_to_go(objective, state)
    if left is None:
        return Goal(text)
    first = _squares_to_go(objective, scenario.start) if not scenario.fog else None
    share = max(0, 1 - left / first) if first else 0
    return Goal(text, f"{scenario.rules.measure(left)} away" if left else "there", share=share)


def _squares_to_go(objective: Objective, state: State) -> int | None:
    """As the crow flies, for the nearest unit that counts."""
    units = counting(state, objective)
    return min(
        (unit.footprint.apart(area) for unit in units for area in objective.areas), default=None
    )


def counting(state: State, objective: Objective) -> list[Unit]:
    """The units that could meet it."""
    return [
        unit
        for unit in state.units.values()
        if unit.side == objective.side and unit.standing and objective.unit in (None, unit.name)
    ]
