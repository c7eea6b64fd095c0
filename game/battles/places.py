"""The maps that are offered to choose from, each named so that it can be made again."""

from functools import lru_cache
from typing import NamedTuple

from game.battles.fields import Field, generated_field, named_field
from game.battles.terrain import LANDSCAPES

_BUNDLED = (
    *("ford", "chapel", "crossroads", "village", "tavern"),
    *("crypt", "shrine", "long-road", "main-street", "corral"),
)
"""Those with room for two warbands on foot, and no dungeon to spoil for its explorers."""


class Place(NamedTuple):
    name: str
    """A landscape, or with no seed a bundled scenario."""
    seed: int | None = None

    @property
    def field(self) -> Field:
        return _field(self)


def generated_places(seed: int) -> list[Place]:
    """One of each landscape."""
    return [Place(name, seed + number) for number, name in enumerate(LANDSCAPES)]


def bundled_places() -> list[Place]:
    return [Place(name) for name in _BUNDLED]


@lru_cache(maxsize=32)
def _field(place: Place) -> Field:
    if place.seed is None:
        return named_field(place.name)
    return generated_field(place.seed, place.name)
