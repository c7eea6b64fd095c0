"""All that is shown of a kind. Each is read only when it is first wanted."""

import re
import time
from collections.abc import Collection, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from game.errors import BadInput
from game.formats import kinds
from game.formats.granted import owners
from game.formats.house import House
from game.formats.kinds import KindCard
from game.formats.tokens import Token, token_of
from game.tables import as_table

_SCORES = "strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"
_AT_ONCE = 10
"""Cards that are read together share the cost of setting up the rules."""
_FORMS = {"save_bonus": "{:+g}", "senses": "{:g} ft"}
_NOTED = {
    "multiattack": "Multiattack",
    "attacks": "Attacks",
    "legendary": "Legendary uses",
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
    owners: Collection[str]
    """The kinds whose own abilities it has."""

    @property
    def scores(self) -> dict[str, object]:
        """By their three-letter names."""
        return {key[:3].upper(): self.sheet[key] for key in _SCORES if self.sheet.get(key)}

    @property
    def notes(self) -> dict[str, str]:
        found = {label: _worded(key, self.sheet.get(key)) for key, label in _NOTED.items()}
        return {label: text for label, text in found.items() if text not in ("", "none", "1")}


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
            self._read([name])
        return self.read[name]

    def _read(self, names: Sequence[str]) -> None:
        try:
            for name, card in zip(names, kinds.cards(self.house, names), strict=True):
                body = self.house.body(name, {})
                token = token_of(name, self.house.kind(name).token, body)
                self.read[name] = Entry(card, token, as_table(body.sheet), owners(body))
        except BadInput as error:
            if len(names) == 1:
                self.read[names[0]] = error
            for name in names:
                self[name]

    def card(self, name: str) -> KindCard | None:
        """If it has been read."""
        entry = self.read.get(name)
        return entry.card if isinstance(entry, Entry) else None

    def read_for(self, seconds: float) -> None:
        end = time.monotonic() + seconds
        while names := list(islice(self._unread, _AT_ONCE)):
            self._read([name for name in names if name not in self.read])
            if time.monotonic() > end:
                return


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


def _worded(key: str, value: object) -> str:
    if isinstance(value, Mapping):
        form = _FORMS.get(key, "{}")
        return ", ".join(f"{name} {form.format(part)}" for name, part in value.items())
    if isinstance(value, list | tuple):
        return ("; or " if key == "multiattack" else ", ").join(map(str, value))
    return str(value or "")
