"""Fits the points of quick battles' recruits to games between computer players.

    python -m tools.fit_points play skirmish battles.jsonl --battles 800
    python -m tools.fit_points fit skirmish battles.jsonl --write

`play` adds two games each of many unequal battles to a file. `fit` finds the points that best
explain their results. By Lanchester's square law a side's strength is the square of a sum over its
units, so the result should follow the logarithm of the ratio of the two sides' points.
"""

import argparse
import math
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from random import Random
from statistics import fmean
from typing import Any

import msgspec
import numpy as np
import tomlkit
from numpy.typing import NDArray

from game.battles.battle import Battle, kinds_that_fit, new_battle
from game.battles.fields import Field, generated_field
from game.battles.prices import LISTS, PriceList, price_list, systems
from game.battles.trials import Result, as_scenario, play
from game.battles.warbands import Warband, random_theme, variants

Floats = NDArray[np.float64]

_FIRST_SEED = 1_000_000
"""Above any that the benchmark or `footwork battle` chooses."""
_BATTLES_A_MAP = 5
_GAMES_A_BATTLE = 2
"""The second costs half as much as the first."""
_BUDGETS = 120, 220
_INEQUALITY = 0.08
_READY_SHARE = 0.65
_MEAN_POINTS = 30
_PRIOR_DOUBT = 0.35
"""How far, as a logarithm, a price may be expected to lie from its first guess."""
_STEPS = 30


class Fought(msgspec.Struct):
    seed: int
    warbands: tuple[Warband, Warband]
    results: list[Result]


def fight(prices: PriceList, seeds: range) -> Iterator[Fought]:
    field = None
    for seed in seeds:
        if field is None or seed % _BATTLES_A_MAP == 0:
            field = generated_field(seed)
        battle = _unequal_battle(prices, field, Random(f"fit {seed}"))
        scenario = as_scenario(battle)
        results = [play(scenario, _GAMES_A_BATTLE * seed + n) for n in range(_GAMES_A_BATTLE)]
        yield Fought(seed, battle.warbands, results)


def _unequal_battle(prices: PriceList, field: Field, luck: Random) -> Battle:
    allowed, points = kinds_that_fit(prices, field), luck.uniform(*_BUDGETS)
    warbands = []
    for ready in luck.sample(prices.themes, 2):
        theme = ready if luck.random() < _READY_SHARE else random_theme(prices, luck, allowed)
        budget = round(points * math.exp(luck.gauss(0, _INEQUALITY)))
        warbands.append(next(variants(prices, theme, budget, luck, allowed)))
    return new_battle(prices, field, warbands)


def first_guess(prices: PriceList) -> Floats:
    """The logarithm of each recruit's points, from its health and its damage alone."""
    guesses = np.log([prices.might(kind) for kind in prices.recruits])
    return np.asarray(guesses - guesses.mean())


def fit(blue: Floats, red: Floats, scores: Floats, guess: Floats) -> tuple[Floats, Floats]:
    """The logarithms of the points and their standard errors, by Gauss and Newton's method.

    `blue` and `red` count each kind, with a row for each battle. The model is that the score is
    tanh(steepness * log(blue's points / red's) + blue's advantage), plus noise.
    """
    kinds = len(guess)
    prior = np.append(guess, [2.0, 0.0])
    firmness = np.diag([_PRIOR_DOUBT**-2] * kinds + [0.1, 1.0])
    values = prior.copy()
    for _ in range(_STEPS):
        points, (steepness, advantage) = np.exp(values[:kinds]), values[kinds:]
        ours, theirs = blue @ points, red @ points
        lead = np.log(ours / theirs)
        expected = np.tanh(steepness * lead + advantage)
        shares = points * (blue / ours[:, None] - red / theirs[:, None])
        slopes = np.column_stack([steepness * shares, lead, np.ones_like(lead)])
        slopes *= (1 - expected**2)[:, None]
        noise = np.mean((scores - expected) ** 2)
        curvature = slopes.T @ slopes / noise + firmness
        pull = slopes.T @ (scores - expected) / noise - firmness @ (values - prior)
        values += np.linalg.solve(curvature, pull) / 2
    # Only ratios of points matter, so the doubt about their common scale is left out.
    centring = np.eye(kinds) - 1 / kinds
    doubt = centring @ np.linalg.inv(curvature)[:kinds, :kinds] @ centring
    return values[:kinds], np.sqrt(np.diag(doubt))


def counts(prices: PriceList, played: Sequence[Fought], side: int) -> Floats:
    rows = [
        [battle.warbands[side].kinds.count(kind) for kind in prices.recruits] for battle in played
    ]
    return np.array(rows, float)


def worth_of_luck(played: Sequence[Fought]) -> dict[str, float]:
    """From how two games of one battle differ, which is by the dice alone."""
    pairs = [battle.results[:2] for battle in played]
    seen = Counter(kind for first, _ in pairs for kind in first.luck)
    kinds = sorted(kind for kind, count in seen.items() if count > seen.most_common(1)[0][1] / 2)
    luck = [[a.luck.get(kind, 0) - b.luck.get(kind, 0) for kind in kinds] for a, b in pairs]
    worth = np.linalg.lstsq(np.array(luck), [a.score - b.score for a, b in pairs], rcond=None)[0]
    return dict(zip(kinds, worth.round(1).tolist(), strict=True))


def _fit_and_report(
    prices: PriceList, played: Sequence[Fought], luck: Mapping[str, float]
) -> dict[str, int]:
    scores = np.array([fmean(game.deserved(luck) for game in battle.results) for battle in played])
    blue, red = (counts(prices, played, side) for side in (0, 1))
    logarithms, errors = fit(blue, red, scores, first_guess(prices))
    points = np.exp(logarithms) * _MEAN_POINTS / np.exp(logarithms).mean()
    print(f"{len(played):,} battles")
    for kind, new, error in zip(prices.recruits, points, errors, strict=True):
        print(f"{kind:20} {prices.price(kind):4} -> {new:5.1f} ± {error:.0%}")
    return {kind: round(new) for kind, new in zip(prices.recruits, points.tolist(), strict=True)}


def _write(system: str, points: Mapping[str, int], luck: Mapping[str, float]) -> None:
    path = LISTS / f"{system}.toml"
    document = tomlkit.parse(path.read_text("utf-8"))
    recruits: Any = document["recruit"]
    for kind, price in points.items():
        recruits[kind]["points"] = price
    document["luck"] = luck
    path.write_text(tomlkit.dumps(document), "utf-8")


def read_battles(path: Path) -> list[Fought]:
    return msgspec.json.Decoder(Fought).decode_lines(path.read_bytes()) if path.exists() else []


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("step", choices=("play", "fit"))
    parser.add_argument("system", choices=systems())
    parser.add_argument("file", type=Path, help="the battles, one to a line")
    parser.add_argument("--battles", type=int, default=800, help="how many more to play")
    parser.add_argument("--write", action="store_true", help="put the points in the price list")
    asked = parser.parse_args()
    prices, played = price_list(asked.system), read_battles(asked.file)
    if asked.step == "play":
        first = max((battle.seed + 1 for battle in played), default=_FIRST_SEED)
        with asked.file.open("ab", buffering=0) as file:
            for battle in fight(prices, range(first, first + asked.battles)):
                file.write(msgspec.json.encode(battle) + b"\n")
        return
    known = set(prices.recruits)
    played = [battle for battle in played if all(known >= set(w.kinds) for w in battle.warbands)]
    if not played:
        parser.error(f"{asked.file} has no battles of these recruits. Play some first.")
    luck = worth_of_luck(played)
    points = _fit_and_report(prices, played, luck)
    if asked.write:
        _write(asked.system, points, luck)


if __name__ == "__main__":
    main()
