"""A kind as it is being written, which takes in only what the game can load."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from game import rules
from game.effects import vetting
from game.effects.library import Library, library_of
from game.effects.names import can_be_ordered
from game.errors import BadInput
from game.formats.statblocks.blocks import Entry
from game.formats.statblocks.multiattack import Repertoire

Table = dict[str, Any]
SYSTEM = "srd5"


@cache
def _bundled() -> Library:
    library = library_of(rules.system(SYSTEM))
    assert library
    return library


@dataclass
class Draft:
    name: str
    repertoire: Repertoire
    kind: Table = field(default_factory=dict)
    abilities: dict[str, Table] = field(default_factory=dict)
    traits: dict[str, Table] = field(default_factory=dict)
    unplayed: list[str] = field(default_factory=list)
    partly: list[str] = field(default_factory=list)
    """For its spells that list something as unplayed themselves."""
    reach: int = 5
    """Its longest, in feet, within which it holds whatever it has grappled."""
    written: dict[str, list[str]] = field(default_factory=dict)
    """By an entry's name, the abilities that it has become."""

    def own(self, name: str) -> str:
        """The full name for an ability or a trait of its own."""
        words = re.findall(r"[^\W_](?:[^\W_]|['’-](?=[^\W_]))*", name.casefold())
        while words and not can_be_ordered(" ".join(words)):
            words.pop()
        # In a routine, " or " and " + " stand between names.
        return re.sub(r" (or|\+) ", "-or-", f"{self.name}/{' '.join(words) or 'action'}")

    def unused(self, name: str) -> str:
        """As `own`, with a number if that name is taken."""
        taken = {word.replace("-", " ") for word in (*self.abilities, *self.traits)}
        full, count = self.own(name), 1
        while full.replace("-", " ") in taken:
            count += 1
            full = self.own(f"{' '.join(re.split('[ -]', name)[:3])[:30]} {count}")
        return full

    def shared(self, name: str) -> object:
        """The system's own ability or trait of this name, if it has one."""
        return _bundled().fetching([name]).granted(name)[1]

    def loads(self, abilities: Mapping[str, Table], traits: Mapping[str, Table]) -> bool:
        """Whether the game would take these beside what is written so far."""
        try:
            library = _bundled().plus({**self.abilities, **abilities}, {**self.traits, **traits})
            vetting.check_entries(library, abilities, traits, library.known)
        except BadInput:
            return False
        return True

    def plays(self, *steps: Table) -> bool:
        """Likewise for a part of an ability, which may come to follow a save."""
        after_a_save = {"save": "wisdom", "dc": 10, "fail": list(steps)}
        return self.loads({"trial": {"steps": [after_a_save]}}, {})

    def add_ability(self, name: str, table: Table, key: str = "abilities") -> str | None:
        """Its full name, or None if the game cannot play it. The kind lists it under `key`."""
        full = self.unused(name)
        if not self.loads({full: table}, {}):
            return None
        self.abilities[full] = table
        self.written.setdefault(name, []).append(full)
        self.add(key, full)
        return full

    def add_trait(self, name: str, table: Table) -> bool:
        if full := self.status(name, table):
            self.add("abilities", full)
        return bool(full)

    def status(self, name: str, table: Table) -> str | None:
        """Define a trait, and do not give it to the kind."""
        if self.traits.get(self.own(name)) == table:
            return self.own(name)
        full = self.unused(name)
        if not self.loads({}, {full: table}):
            return None
        self.traits[full] = table
        return full

    def grant(self, *names: str) -> bool:
        """Give it some of the system's own traits."""
        if not all(map(self.shared, names)):
            return False
        self.add("abilities", *names)
        return True

    def add(self, key: str, *values: object) -> None:
        listed = self.kind.setdefault(key, [])
        listed += [value for value in dict.fromkeys(map(str, values)) if value not in listed]

    def leave_out(self, what: str, parts: Iterable[str] = ()) -> None:
        """`parts` say which, where the rest of it is played."""
        told = ", ".join(dict.fromkeys(parts))
        name = " ".join(f"{what} ({told})".split() if told else what.split())[:120]
        if name not in self.unplayed:
            self.unplayed.append(name)


def feet(length: int | str) -> str:
    return f"{length} ft"


def usage(entry: Entry) -> Table:
    """The keys for what an entry costs, and how often it can be used."""
    costs = {"bonus actions": "bonus", "reactions": "reaction", "legendary actions": "legendary"}
    table: Table = {"cost": costs[entry.section]} if entry.section in costs else {}
    uses = entry.uses
    if uses.cost > 1 and entry.section == "legendary actions":
        table["actions"] = uses.cost
    if uses.recharge:
        table["uses"] = "recharge 6" if uses.recharge == 6 else f"recharge {uses.recharge}-6"
    elif uses.count:
        per = {"turn": "round", "short rest": "rest", "long rest": "day"}.get(uses.per or "day")
        table["uses"] = f"{uses.count}/{per or uses.per}"
    elif entry.reading.once_a_round:
        table["uses"] = "1/round"
    if entry.option_of and "uses" in table:
        table["pool"] = entry.option_of.lower()
    return table
