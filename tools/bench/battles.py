"""How many of the battles that `footwork battle` generates are fair, on seeds that no fit has seen.

A battle is fair if blue wins from 30% to 70% of its games, with a draw as half. FOOTWORK_BATTLES,
FOOTWORK_GAMES and FOOTWORK_FIRST_SEED change how many are played, how often, and which.
"""

import math
import os
from collections.abc import Sequence
from statistics import NormalDist, fmean, variance

from game.battles.evening import evened, usual_games
from game.battles.fields import generated_field
from game.battles.pairing import fair_battle
from game.battles.prices import USUAL_POINTS, price_list, systems
from game.battles.trials import as_scenario, play
from game.engine.previews import percent
from game.lab import intervals
from game.lab.summary import span
from tools.bench.timing import heading, row

_LOW, _HIGH = 0.3, 0.7


def blue_share(system: str, seed: int, games: int) -> float:
    battle = fair_battle(price_list(system), generated_field(seed), seed=seed)
    scenario = as_scenario(evened(battle, USUAL_POINTS, seed, usual_games(battle)))
    winners = (play(scenario, seed * games + game).winner for game in range(games))
    return sum({"blue": 1, None: 0.5}.get(winner, 0) for winner in winners) / games


def true_spread(shares: Sequence[float], games: int) -> float:
    """The standard deviation of the battles' own odds, with the luck of so few games taken out."""
    luck = fmean(share * (1 - share) for share in shares) / (games - 1)
    return math.sqrt(max(variance(shares) - luck, 1e-6))


def report(name: str, shares: Sequence[float], games: int) -> None:
    fair = sum(_LOW <= share <= _HIGH for share in shares)
    odds = NormalDist(fmean(shares), true_spread(shares, games))
    row(
        name,
        f"{fair} of {len(shares)}",
        span(intervals.rate(fair, len(shares))),
        percent(odds.mean),
        f"{100 * odds.stdev:.0f} points",
        percent(odds.cdf(_HIGH) - odds.cdf(_LOW)),
    )


def main() -> None:
    first = int(os.environ.get("FOOTWORK_FIRST_SEED", 6000))
    battles = int(os.environ.get("FOOTWORK_BATTLES", 30))
    games = int(os.environ.get("FOOTWORK_GAMES", 40))
    heading("System", "Seen fair", "Likely range", "Blue wins", "True spread", "Fair, less luck")
    everything: list[float] = []
    for number, system in enumerate(systems()):
        seeds = range(first + number * battles, first + (number + 1) * battles)
        shares = [blue_share(system, seed, games) for seed in seeds]
        report(system, shares, games)
        everything += shares
    report("All", everything, games)
