"""Names for the units that a file gives none."""

from collections.abc import Iterator
from itertools import count, product
from string import ascii_uppercase

from game.formats.tokens import hero_class

# Stored scenarios and orders may call these "Fighter 3 1".
_NUMBERED_HEROES = {
    f"{calling} {level}"
    for calling, level in product(("fighter", "rogue", "wizard", "cleric"), (1, 3, 5))
}


def names_for(kind: str) -> Iterator[str]:
    """A hero has a letter, since a number would read as its level.

    >>> next(names_for("orc")), next(names_for("paladin 9"))
    ('Orc 1', 'Paladin A')
    """
    if not (calling := hero_class(kind)):
        return _numbered(kind)
    letters = (word for length in count(1) for word in product(ascii_uppercase, repeat=length))
    return (f"{calling.capitalize()} {''.join(word)}" for word in letters)


def _numbered(kind: str) -> Iterator[str]:
    return (f"{kind.capitalize()} {number}" for number in count(1))


class Namer:
    """Hands out names in the order that a file lists its units."""

    def __init__(self) -> None:
        self._left: dict[str, Iterator[str]] = {}

    def name(self, kind: str) -> str:
        if kind in _NUMBERED_HEROES:
            return next(self._left.setdefault(kind, _numbered(kind)))
        names = self._left.setdefault(next(names_for(kind)), names_for(kind))
        return next(names)
