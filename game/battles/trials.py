"""Plays a battle between computer players, to learn which side has the better of it."""

from collections import defaultdict
from collections.abc import Mapping
from statistics import fmean
from typing import NamedTuple

from game import limits
from game.battles.battle import Battle
from game.battles.objectives import SIDES
from game.battles.prices import scenario_of
from game.battles.writing import as_draft
from game.engine.events import Attacked
from game.engine.match import Match
from game.engine.scenario import Scenario
from game.lab.games import Terms, played

_FOR_WINNING = 0.3


class Result(NamedTuple):
    winner: str | None
    margin: float
    """The share of its health that blue has left, less red's."""
    rounds: int
    luck: Mapping[str, float] = {}
    """By what the dice were rolled for: how much higher than usual blue's fell, less red's."""

    @property
    def score(self) -> float:
        """From −1 to 1 for blue. The margin says far more about the odds than a bare win does."""
        won = {SIDES[0]: 1, SIDES[1]: -1, None: 0}[self.winner]
        return _FOR_WINNING * won + (1 - _FOR_WINNING) * self.margin

    def deserved(self, worth: Mapping[str, float]) -> float:
        """The score with less noise, given what each kind of luck is worth."""
        return self.score - sum(worth.get(kind, 0) * luck for kind, luck in self.luck.items())


def as_scenario(battle: Battle) -> Scenario:
    """To be played and not drawn, since a generated map has no file until it is written."""
    return scenario_of(as_draft(battle, battle.field.draft.home), battle.field.tiled)


def play(scenario: Scenario, seed: int, rounds: int = limits.ROUNDS) -> Result:
    """As `footwork sim` does. A game that is stopped early counts as it stands."""
    return result_of(played(scenario, Terms(cap=rounds), seed)[0])


def result_of(match: Match) -> Result:
    state, health = match.state, []
    for side in SIDES:
        units = [unit for unit in state.units.values() if unit.side == side]
        left = sum(max(0, unit.hp) for unit in units if unit.standing)
        health.append(left / sum(unit.max_hp for unit in units))
    winner = state.outcome.winner if state.outcome else None
    return Result(winner, round(health[0] - health[1], 3), state.round, _luck(match))


def _luck(match: Match) -> dict[str, float]:
    """It averages 0 whoever is stronger, so taking it out of a score leaves less noise."""
    units = match.scenario.start.units
    arms = {name: match.scenario.rules.arms(unit) for name, unit in units.items()}
    health = sum(unit.max_hp for unit in units.values())
    luck: dict[str, float] = defaultdict(float)
    for attack in (event for event in match.events if isinstance(event, Attacked)):
        if attack.unit not in units:
            continue
        stake = max(arms[attack.unit].blow, arms[attack.unit].shot) / health
        if units[attack.unit].side != SIDES[0]:
            stake = -stake
        for roll in attack.rolls:
            luck[roll.purpose] += stake * (fmean(roll.faces) - (roll.sides + 1) / 2) / roll.sides
    return {purpose: round(amount, 4) for purpose, amount in luck.items()}
