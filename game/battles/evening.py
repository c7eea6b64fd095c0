"""Evens a battle out by playing it, for what prices cannot know: the ground and the pairing."""

import math
from collections.abc import Sequence
from contextlib import suppress
from statistics import fmean

from game.battles.battle import Battle
from game.battles.objectives import LAST_STANDING
from game.battles.pairing import fair_battle
from game.battles.trials import as_scenario, play
from game.errors import BadInput

_STEEPNESS, _NOISE = 2.5, 0.45
"""As fitted: a game scores about tanh(steepness × log(blue's points / red's)), give or take."""
_LIKELY_EDGE = 0.15
"""The spread of edges that is expected before any game is played."""
_EDGES = [step / 100 for step in range(-70, 71)]
_BATCHES = 3
_EVEN_ENOUGH, _LOPSIDED = 0.1, 0.35
"""Mean scores. One of 0.25 goes with winning about seven games in ten."""
_MOST_GAMES, _FEWEST_GAMES = 30, 8
_UNIT_GAMES = 480
"""Games times units, which is what decides how long they take."""
ROUNDS = 40


def usual_games(battle: Battle) -> int:
    """None where they would take too long."""
    games = min(_MOST_GAMES, _UNIT_GAMES // len(battle.units))
    return games if games >= _FEWEST_GAMES else 0


def is_as_fitted(battle: Battle) -> bool:
    """Whether it is of the sort to which the points were fitted."""
    prices = battle.prices
    plain_rules = not prices.file and not prices.options
    return bool(battle.field.generated) and plain_rules and battle.objective == LAST_STANDING


def evened(battle: Battle, points: int, seed: int, games: int) -> Battle:
    """The same ready warbands, with fewer points for the one that those games show is favoured.

    Other recruits make another fight, so it gives one that it has played, and stops at an even one.
    If the same side wins them all with ease, it gives its best guess, unplayed.
    """
    prices = battle.prices
    themes = [prices.theme(warband.name) for warband in battle.warbands]
    scores: dict[Battle, list[float]] = {}
    for batch in range(min(_BATCHES, games)):
        scenario = as_scenario(battle)
        # Negative seeds, so that no simulation meets the very dice that the battle was tuned to.
        played = (play(scenario, -1 - number, ROUNDS) for number in range(batch, games, _BATCHES))
        scores.setdefault(battle, []).extend(game.deserved(prices.luck) for game in played)
        if abs(fmean(scores[battle])) <= _EVEN_ENOUGH:
            break
        edge = likeliest_edge([(lead(tried), score) for tried in scores for score in scores[tried]])
        # A small budget may have nothing to give up.
        with suppress(BadInput):
            other = fair_battle(prices, battle.field, points, seed, battle.objective, themes, edge)
            battle = min(battle, other, key=lambda tried: abs(lead(tried) + edge))
    means = {tried: fmean(scores[tried]) for tried in scores}
    if any(all(sign * mean > _LOPSIDED for mean in means.values()) for sign in (1, -1)):
        return battle
    return min(means, key=lambda tried: abs(means[tried]))


def lead(battle: Battle) -> float:
    """Blue's in points, as a logarithm."""
    blue, red = (warband.points(battle.prices) for warband in battle.warbands)
    return math.log(blue / red)


def likeliest_edge(results: Sequence[tuple[float, float]]) -> float:
    """Blue's, given the logarithm of its lead in points and its score in each of some games."""

    def surprise(edge: float) -> float:
        misses = (score - math.tanh(_STEEPNESS * (ahead + edge)) for ahead, score in results)
        return sum((miss / _NOISE) ** 2 for miss in misses) + (edge / _LIKELY_EDGE) ** 2

    return min(_EDGES, key=surprise)
