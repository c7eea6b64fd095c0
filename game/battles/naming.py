"""Gives each unit a name of its own, so that tokens and lines of the log can be told apart."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from random import Random

from game.battles.prices import PriceList
from game.tables import read_beside


def unit_names(prices: PriceList, kinds: Sequence[str], seed: int) -> list[str]:
    """No two begin with the same letter while that can be helped."""
    luck = Random(f"names {seed}")
    lists = {people: luck.sample(names, len(names)) for people, names in _lists().items()}
    uses, initials = Counter[str](), Counter[str]()
    found = []
    for kind in kinds:
        choices = lists[prices.recruits[kind].names]
        name = min(choices, key=lambda name: (uses[name], initials[name[0]]))
        uses[name] += 1
        initials[name[0]] += 1
        found.append(name if uses[name] == 1 else f"{name} {uses[name]}")
    return found


@cache
def _lists() -> dict[str, list[str]]:
    return read_beside(__file__, "names.toml", dict[str, list[str]])
