"""Plays a battle between computer players, to learn which side has the better of it."""

from typing import NamedTuple

from game import limits
from game.battles.battle import Battle
from game.battles.objectives import SIDES
from game.battles.prices import scenario_of
from game.battles.writing import as_draft
from game.engine.scenario import Scenario
from game.lab.games import Terms, played

_FOR_WINNING = 0.3


class Result(NamedTuple):
    winner: str | None
    margin: float
    """The share of its health that blue has left, less red's."""
    rounds: int

    @property
    def score(self) -> float:
        """From −1 to 1 for blue. The margin says far more about the odds than a bare win does."""
        won = {SIDES[0]: 1, SIDES[1]: -1, None: 0}[self.winner]
        return _FOR_WINNING * won + (1 - _FOR_WINNING) * self.margin


def as_scenario(battle: Battle) -> Scenario:
    """To be played and not drawn, since a generated map has no file until it is written."""
    return scenario_of(as_draft(battle, battle.field.draft.home), battle.field.tiled)


def play(scenario: Scenario, seed: int, rounds: int = limits.ROUNDS) -> Result:
    """As `footwork sim` does. A game that is stopped early counts as it stands."""
    state, health = played(scenario, Terms(cap=rounds), seed)[0].state, []
    for side in SIDES:
        units = [unit for unit in state.units.values() if unit.side == side]
        left = sum(max(0, unit.hp) for unit in units if unit.standing)
        health.append(left / sum(unit.max_hp for unit in units))
    winner = state.outcome.winner if state.outcome else None
    return Result(winner, round(health[0] - health[1], 3), state.round)
