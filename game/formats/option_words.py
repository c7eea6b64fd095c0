"""A rule system's options in players' words, from the `options.toml` beside each type of them."""

import sys
from functools import cache
from pathlib import Path

from msgspec import Struct

from game.engine.scenario import RuleSystem
from game.tables import read_beside

_FILE = "options.toml"


class Words(Struct, frozen=True, forbid_unknown_fields=True):
    label: str
    about: str = ""
    amount: str = "{}"
    """How a value is written, unless it is among `values`."""
    values: dict[str, str] = {}

    def of(self, value: object) -> str:
        if isinstance(value, bool):
            return "yes" if value else "no"
        text = f"{value:g}" if isinstance(value, float) else str(value)
        return self.values.get(text) or self.amount.format(text)


def words_for(system: RuleSystem, option: str) -> Words:
    return _all_of(system.options).get(option) or Words(option.replace("_", " ").capitalize())


@cache
def _all_of(options: type[Struct]) -> dict[str, Words]:
    """A system's own words come before those of the options that it inherits."""
    words: dict[str, Words] = {}
    for kind in reversed(options.__mro__):
        module = getattr(sys.modules.get(kind.__module__), "__file__", None)
        if module and Path(module).with_name(_FILE).exists():
            words |= read_beside(module, _FILE, dict[str, Words])
    return words
