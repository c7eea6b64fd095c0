"""Picks two different warbands that should be a match for each other."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import product
from random import Random
from statistics import fmean
from typing import NamedTuple

from game.battles.battle import Battle, kinds_that_fit, new_battle
from game.battles.deployment import NoRoom
from game.battles.fields import Field
from game.battles.objectives import LAST_STANDING
from game.battles.prices import USUAL_POINTS, PriceList, Theme
from game.battles.warbands import Warband, variants
from game.errors import BadInput

_PAIRS_WEIGHED = 3
"""Of themes. More would give evener fights, and always the same few."""
_GOOD_ENOUGH = 0.06
_MOST_ALIKE = 0.6
"""The share of their points that two warbands may have in the same kinds."""


class _Outline(NamedTuple):
    """What decides whether prices alone can be trusted to compare two warbands."""

    warband: Warband
    points: int
    behind: float
    """The share of its points that is in archers and casters."""
    fast: float


def fair_battle(
    prices: PriceList,
    field: Field,
    points: int = USUAL_POINTS,
    seed: int = 0,
    objective: str = LAST_STANDING,
    themes: Sequence[Theme] = (),
    edge: float = 0,
) -> Battle:
    """Each side has up to `points`. `themes` are blue's and then red's, if chosen.

    `edge` is what blue is known to gain from anything but its points, as the logarithm of a share
    of them. The side that it favours gets that much less to spend.
    """
    prices.check_budget(points)
    luck = Random(f"battle {seed}")
    allowed = kinds_that_fit(prices, field)
    budgets = [round(points * math.exp(min(0, sign * edge))) for sign in (-1, 1)]
    choices = [[theme] for theme in themes] + [list(prices.themes)] * (2 - len(themes))
    rivals = [pair for pair in product(*choices) if len(themes) == 2 or _well_matched(*pair)]
    luck.shuffle(rivals)

    def mismatch(pair: tuple[_Outline, _Outline]) -> float:
        return _mismatch(*pair, points, edge)

    best: list[tuple[_Outline, _Outline]] = []
    for blue, red in rivals:
        firsts, seconds = (
            _outlines(prices, field, variants(prices, theme, budget, luck, allowed))
            for theme, budget in zip((blue, red), budgets, strict=True)
        )
        pairs = [pair for pair in product(firsts, seconds) if blue == red or _differ(prices, *pair)]
        if pairs:
            best.append(min(pairs, key=mismatch))
        if len(best) >= _PAIRS_WEIGHED and min(map(mismatch, best)) < _GOOD_ENOUGH:
            break
    if not best:
        raise _why_none(prices, field, themes, points)
    for first, second in sorted(best, key=mismatch):
        with suppress(NoRoom):
            return new_battle(prices, field, (first.warband, second.warband), objective, seed)
    raise NoRoom(field.ends)


def _well_matched(first: Theme, second: Theme) -> bool:
    one_sided = first.name in second.outmatches or second.name in first.outmatches
    return first != second and not one_sided


def _outlines(prices: PriceList, field: Field, warbands: Iterable[Warband]) -> list[_Outline]:
    """Of those that the field has room for."""
    found = []
    for warband in dict.fromkeys(warbands):
        filled = sum(prices.span(kind, field.square) ** 2 for kind in warband.kinds)
        if 0 < filled <= field.ends.room:
            recruits = [prices.recruits[kind] for kind in warband.kinds]
            points = warband.points(prices)
            behind = sum(recruit.points for recruit in recruits if recruit.stays_back)
            fast = sum(recruit.points for recruit in recruits if recruit.role == "fast")
            found.append(_Outline(warband, points, behind / points, fast / points))
    return found


def _differ(prices: PriceList, first: _Outline, second: _Outline) -> bool:
    shared = Counter(first.warband.kinds) & Counter(second.warband.kinds)
    return sum(map(prices.price, shared.elements())) <= _MOST_ALIKE * first.points


def _mismatch(first: _Outline, second: _Outline, budget: int, edge: float) -> float:
    """Roughly the share of its strength by which one side might turn out the stronger."""
    uneven = abs(math.log(first.points / second.points) + edge)
    unspent = 1 - max(first.points, second.points) / budget
    heads = abs(math.log(len(first.warband.kinds) / len(second.warband.kinds)))
    roles = abs(first.behind - second.behind) + abs(first.fast - second.fast) / 3
    return uneven + 0.2 * unspent + 0.03 * heads + 0.15 * roles


def _why_none(prices: PriceList, field: Field, themes: Sequence[Theme], points: int) -> BadInput:
    for theme in themes:
        if (least := min(map(prices.price, theme.kinds))) > points:
            return BadInput(f"{points} points buy nobody of {theme.name}. Give {least} or more.")
    if points // min(map(prices.price, prices.recruits)) <= field.ends.room:
        return BadInput(f"{points} points buy no two warbands that differ. Give more.")
    return NoRoom(field.ends)


def usual_points(prices: PriceList, field: Field) -> int:
    """The usual budget, or on a cramped map what it is likely to have room for."""
    typical = round(fmean(map(prices.price, prices.recruits)))
    return max(prices.fewest_points, min(USUAL_POINTS, typical * field.ends.room * 2 // 3))
