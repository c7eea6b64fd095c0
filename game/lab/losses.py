"""What a fight costs the party."""

from collections import Counter
from collections.abc import Collection
from functools import lru_cache
from typing import NamedTuple

from game.effects import resting
from game.effects.arena import effects_of
from game.engine.match import Match
from game.engine.scenario import Scenario
from game.engine.state import State
from game.engine.unit import DOWN, Unit


class Losses(NamedTuple):
    """Each is from 0 to 1."""

    side: str
    wipe: float
    """The chance that all fall."""
    death: float
    """That any dies. A party that is wiped out is left at its enemies' mercy, and counts."""
    down: float
    hp_spent: float
    slots_spent: float


class Strength(NamedTuple):
    hp: int
    spells: int


def members(state: State, side: str) -> list[Unit]:
    return [unit for unit in state.units.values() if unit.side == side]


def of_game(first: Scenario, match: Match, side: str, fell: Collection[str]) -> Counter[str]:
    """In whole numbers, whose sum is the same in any order."""
    effects = effects_of(match.scenario)
    party = [unit for unit in members(match.state, side) if unit.name in first.start.units]
    wiped = all(unit.has(DOWN) for unit in party)
    had = _at_the_start(first, side)
    left = _strength(match.scenario, party)
    return Counter(
        wipe=int(wiped),
        death=int(wiped or any(resting.is_dead(effects, unit) for unit in party)),
        down=int(any(unit.name in fell or unit.has(DOWN) for unit in party)),
        hp=sum(max(0, had[name].hp - left[name].hp) for name in had.keys() & left),
        spells=sum(max(0, had[name].spells - left[name].spells) for name in had.keys() & left),
    )


def as_shares(first: Scenario, side: str, counts: Counter[str], games: int) -> Losses:
    had, games = _at_the_start(first, side).values(), games or 1
    hp, spells = sum(one.hp for one in had), sum(one.spells for one in had)
    wipe, death, down = (counts[what] / games for what in ("wipe", "death", "down"))
    hp_spent, slots_spent = counts["hp"] / (hp or 1), counts["spells"] / (spells or 1)
    return Losses(side, wipe, death, down, hp_spent / games, slots_spent / games)


def has_spells(scenario: Scenario, side: str) -> bool:
    return any(one.spells for one in _at_the_start(scenario, side).values())


@lru_cache(maxsize=64)
def _at_the_start(scenario: Scenario, side: str) -> dict[str, Strength]:
    return _strength(scenario, members(scenario.start, side))


def _strength(scenario: Scenario, party: list[Unit]) -> dict[str, Strength]:
    effects = effects_of(scenario)
    return {
        unit.name: Strength(0 if unit.has(DOWN) else unit.hp, resting.spells_left(effects, unit))
        for unit in party
    }
