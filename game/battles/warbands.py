"""Warbands, and ways to raise one for a budget."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace
from random import Random

from game.battles.prices import PriceList, Theme

_TRIES = 40
_COMPANIES = ("Company", "Band", "Irregulars", "Free Lances", "Strays", "Hirelings")
_BADGES = ("Black Boar", "Bent Nail", "Last Ditch", "Grey Goose", "Empty Purse", "Red Ford")


@dataclass(frozen=True)
class Warband:
    name: str
    character: str = ""
    kinds: tuple[str, ...] = ()
    """One for each unit. The first leads."""

    def points(self, prices: PriceList) -> int:
        return sum(map(prices.price, self.kinds))

    def with_one(self, kind: str) -> "Warband":
        return replace(self, kinds=(*self.kinds, kind))

    def without_one(self, kind: str) -> "Warband":
        """Less the last of that kind, if it has any."""
        places = [number for number, own in enumerate(self.kinds) if own == kind]
        kept = (own for number, own in enumerate(self.kinds) if number not in places[-1:])
        return replace(self, kinds=tuple(kept))

    def describe(self) -> str:
        """
        >>> Warband("Raiders", kinds=("ogre", "orc", "orc")).describe()
        'ogre, orc ×2'
        """
        counts = Counter(self.kinds).items()
        return ", ".join(kind if count == 1 else f"{kind} ×{count}" for kind, count in counts)


def ready_warbands(
    prices: PriceList, points: int, allowed: Collection[str] | None = None
) -> list[Warband]:
    """Each theme that the budget can pay for, with as few points left over as may be."""
    raised = (
        _dearest(prices, variants(prices, theme, points, Random(0), allowed))
        for theme in prices.themes
    )
    return [warband for warband in raised if warband.kinds]


def random_theme(prices: PriceList, luck: Random, allowed: Collection[str] | None = None) -> Theme:
    """A line to hold, somebody behind it, and the cheapest kind to use up the budget."""
    kinds = [kind for kind in prices.recruits if allowed is None or kind in allowed]
    behind = [kind for kind in kinds if prices.recruits[kind].stays_back]
    ahead = [kind for kind in kinds if kind not in behind]
    front = luck.sample(ahead, min(3, len(ahead)))
    back = luck.sample(behind, min(2, len(behind)))
    shares = {kind: luck.randint(2, 4) for kind in front} | dict.fromkeys(back, 1)
    shares.setdefault(min(kinds, key=prices.price), 1)
    name = f"The {luck.choice(_BADGES)} {luck.choice(_COMPANIES)}"
    return Theme(name, "Whoever could be hired that morning.", shares)


def variants(
    prices: PriceList,
    theme: Theme,
    points: int,
    luck: Random,
    allowed: Collection[str] | None = None,
) -> Iterator[Warband]:
    """Ways to spend the budget that keep near to the theme's shares. Some may be alike."""
    shares = {kind: n for kind, n in theme.kinds.items() if allowed is None or kind in allowed}
    for _ in range(_TRIES):
        yield Warband(theme.name, theme.character, _recruited(prices, shares, points, luck))


def _recruited(
    prices: PriceList, shares: Mapping[str, int], points: int, luck: Random
) -> tuple[str, ...]:
    """The leader, and then always the kind that is furthest behind its share."""
    counts = Counter[str]()
    head_start = {kind: luck.uniform(0, 1.4) for kind in shares}
    leader = next(iter(shares), "")
    while affordable := [kind for kind in shares if prices.price(kind) <= points]:
        kind = min(affordable, key=lambda kind: (counts[kind] + head_start[kind]) / shares[kind])
        # A leader who would take most of a small budget may stay at home.
        if not counts and leader in affordable and 2 * prices.price(leader) <= points:
            kind = leader
        counts[kind] += 1
        points -= prices.price(kind)
    return tuple(kind for kind in shares for _ in range(counts[kind]))


def _dearest(prices: PriceList, warbands: Iterator[Warband]) -> Warband:
    return max(warbands, key=lambda warband: warband.points(prices))
