"""The kinds of ground that a map names, and the price that a rule system puts on each."""

from collections.abc import Mapping
from enum import IntEnum
from typing import NamedTuple

from game.errors import choose


class Terrain(IntEnum):
    OPEN = 0
    WALL = 1
    OBSTACLE = 2
    DIFFICULT = 3
    WATER = 4
    WOODS = 5
    ROAD = 6
    GAP = 7
    CLIMB = 8
    LADDER = 9
    WEB = 10
    SLIVER = 11
    """What a slanting wall leaves of a square: no room to stand, but a diagonal step passes it."""

    @classmethod
    def named(cls, word: str) -> "Terrain":
        return cls[choose("terrain", word, (kind.word for kind in cls)).upper()]

    @property
    def word(self) -> str:
        return self.name.lower()

    @property
    def letter(self) -> str:
        return LETTERS[self]


LETTERS = ".#o~wt=_^Hx/"
"""How a text grid spells each terrain, in the order above."""

SOLID = (Terrain.WALL, Terrain.OBSTACLE)

SURFACE_WORDS = (
    *("very smooth", "smooth", "rough", "ledges"),
    *("slightly slippery", "slippery"),
    *("handholds", "rope", "sloped"),
    *("uneven", "overhang", "difficult"),
    *(f"current {way}" for way in ("north", "east", "south", "west")),
)
"""What a map may say of a face that can be climbed, or of the way that water flows."""


class Going(NamedTuple):
    """What entering a terrain costs: a multiple of the step, and the difficult-terrain rule."""

    times: float = 1
    difficult: bool = False


Goings = tuple[Going | None, ...]
"""A price for each terrain, by its number. None cannot be entered."""


def price_list(prices: Mapping[Terrain, Going | None]) -> Goings:
    """No way of moving enters a sliver."""
    return tuple(None if kind is Terrain.SLIVER else prices.get(kind) for kind in Terrain)


ON_FOOT: Mapping[Terrain, Going] = {
    Terrain.OPEN: Going(),
    Terrain.ROAD: Going(),
    Terrain.LADDER: Going(),
    Terrain.DIFFICULT: Going(difficult=True),
    Terrain.WOODS: Going(difficult=True),
    Terrain.WEB: Going(difficult=True),
}
