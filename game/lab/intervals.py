"""Estimates from counted games, each with its 95% interval."""

import math
from collections import Counter
from statistics import NormalDist
from typing import NamedTuple

_Z = NormalDist().inv_cdf(0.975)


class Estimate(NamedTuple):
    value: float
    low: float
    high: float

    @property
    def doubt(self) -> float:
        """How far the truth may be from the value."""
        return max(self.value - self.low, self.high - self.value)


def rate(count: int, games: int) -> Estimate:
    """Wilson's interval, which stays honest near 0 and 1.

    >>> [round(bound, 3) for bound in rate(0, 20)]
    [0.0, 0.0, 0.161]
    """
    if not games:
        return Estimate(0, 0, 1)
    centre = (count + _Z**2 / 2) / (games + _Z**2)
    half = _Z * math.sqrt(count * (games - count) / games + _Z**2 / 4) / (games + _Z**2)
    return Estimate(count / games, centre - half if count else 0.0, min(1, centre + half))


def change(gained: int, lost: int, games: int) -> Estimate:
    """In a rate, from games played in pairs: Agresti and Min's interval.

    Only the pairs that disagree widen it, which is the point of using the same seeds.
    """
    if not games:
        return Estimate(0, -1, 1)
    padded = games + 2
    centre = (gained - lost) / padded
    half = _Z * math.sqrt(gained + lost + 1 - (gained - lost) ** 2 / padded) / padded
    return Estimate((gained - lost) / games, max(-1, centre - half), min(1, centre + half))


def mean(counts: Counter[int]) -> float:
    return sum(value * count for value, count in counts.items()) / (counts.total() or 1)


def quantile(counts: Counter[int], share: float) -> int:
    """The least value that this share of the counts do not exceed."""
    seen = 0
    for value in sorted(counts):
        seen += counts[value]
        if seen >= share * counts.total():
            return value
    return 0
