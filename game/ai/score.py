"""How well a game stands for one side, for a player that looks ahead."""

from game.ai.ground import ground_of
from game.ai.trials import EVEN
from game.engine.scenario import Scenario
from game.engine.state import State

_FOR_STANDING = 0.3
"""The share of a unit's strength that it keeps until it falls, since it hits as hard as ever."""
_HELPLESS = 0.5
_SHORT_OF_A_WIN = 0.9


def score(scenario: Scenario, state: State, side: str) -> float:
    """From −1, when it has lost, to 1. Short of an outcome, it compares the units' strength."""
    if state.outcome:
        winner = state.outcome.winner
        return 0 if winner is None else 1 if winner == side else -1
    ground, ours, total = ground_of(scenario), 0.0, 0.0
    for unit in state.standing():
        arms = ground.arms(unit)
        damage = max(arms.blow, arms.shot, 1) * ground.trials.accuracy(unit) / EVEN
        health = _FOR_STANDING * unit.max_hp + (1 - _FOR_STANDING) * (unit.hp + unit.temp_hp)
        strength = (damage * health) ** 0.5 * (_HELPLESS if arms.helpless else 1)
        total += strength
        if unit.side == side:
            ours += strength
    return _SHORT_OF_A_WIN * (2 * ours / total - 1) if total else 0
