"""All that is shown of a kind. Each is read only when it is first wanted."""

import re
import time
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from game.effects.library import library_of
from game.effects.names import short
from game.effects.traits import Trait
from game.errors import BadInput
from game.formats import kinds
from game.formats.house import House
from game.formats.kinds import KindCard
from game.formats.tokens import Token, token_of
from game.tables import as_table

_SCORES = "strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"
_NOTED = {
    "save_bonus": "Saves",
    "vulnerable": "Vulnerable to",
    "resistant": "Resists",
    "immune": "Immune to",
    "senses": "Senses",
    "armour": "Armour",
    "slots": "Spell slots",
}


class Entry(NamedTuple):
    card: KindCard
    token: Token
    sheet: Mapping[str, object]

    @property
    def scores(self) -> dict[str, object]:
        """By their three-letter names."""
        return {key[:3].upper(): self.sheet[key] for key in _SCORES if self.sheet.get(key)}

    @property
    def notes(self) -> dict[str, str]:
        found = {label: _worded(self.sheet.get(key)) for key, label in _NOTED.items()}
        return {label: text for label, text in found.items() if text not in ("", "none")}


class Entries:
    def __init__(self, house: House, names: Sequence[str] | None = None) -> None:
        self.house = house
        self.names = sorted(house.kinds, key=_order) if names is None else names
        self.read: dict[str, Entry | BadInput] = {}
        """A file's kind may have a mistake in it."""
        self._unread = iter(self.names)

    @property
    def complete(self) -> bool:
        return len(self.read) == len(self.names)

    def __getitem__(self, name: str) -> Entry | BadInput:
        if name not in self.read:
            try:
                body = self.house.body(name, {})
                token = token_of(name, self.house.kind(name).token, body)
                self.read[name] = Entry(kinds.card(self.house, name), token, as_table(body.sheet))
            except BadInput as error:
                self.read[name] = error
        return self.read[name]

    def read_for(self, seconds: float) -> None:
        end = time.monotonic() + seconds
        for name in self._unread:
            self[name]
            if time.monotonic() > end:
                return

    def traits(self, card: KindCard) -> Iterator[tuple[str, str]]:
        """Each with what it does."""
        library = library_of(self.house.system)
        if not library:
            return
        granted = self.house.body(card.name, {}).sheet.granted
        library, texts = library.fetching(granted), {}
        for name, entry in map(library.granted, granted):
            if isinstance(entry, Trait):
                texts[short(name)] = entry.describe()
        yield from ((name, texts.get(name.casefold(), "")) for name in card.traits)


def hero(name: str) -> tuple[str, int] | None:
    """The class and the level, if it is named by them.

    >>> hero("paladin 5"), hero("ogre")
    (('paladin', 5), None)
    """
    found = re.fullmatch(r"([a-z-]+) ([0-9]{1,2})", name)
    return (found[1], int(found[2])) if found else None


def _order(name: str) -> tuple[bool, str, int]:
    """Creatures and then heroes, and level 2 before level 10."""
    return (True, *found) if (found := hero(name)) else (False, name, 0)


def _worded(value: object) -> str:
    if isinstance(value, Mapping):
        return ", ".join(f"{key} {part}" for key, part in value.items() if part)
    if isinstance(value, list | tuple):
        return ", ".join(map(str, value))
    return str(value or "")
