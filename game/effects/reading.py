"""Reads the tables that define abilities and traits, and says where a mistake is."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, TypeVar

from game import limits
from game.effects import likeness, magic, shifting  # noqa: F401 (their steps register themselves)
from game.effects import retries as _retries  # noqa: F401
from game.effects.abilities import Ability
from game.effects.names import plain_name, slug
from game.effects.traits import Trait
from game.errors import BadInput, quoted, within
from game.tables import read_table

Tables = Mapping[str, Mapping[str, Any]]
"""Definitions by name, as a file has them."""
_Entry = TypeVar("_Entry", Ability, Trait)


def read_entries(
    what: str, tables: Tables, kind: type[_Entry], known: Collection[str]
) -> tuple[dict[str, _Entry], dict[str, Mapping[str, Any]]]:
    names, entries, written = {slug(name): name for name in known}, {}, {}
    for typed, table in tables.items():
        with entry_place(what, typed):
            plain = plain_name(typed)
            name = names.setdefault(slug(plain), plain)
            if name in entries:
                raise BadInput("it is defined twice, in two spellings. Remove one.")
            check_depth(table)
            entries[name], written[name] = read_table(table, kind), table
    return entries, written


def check_depth(value: object, depth: int = 0) -> None:
    if depth > limits.NESTING:
        raise BadInput(f"its brackets are nested over {limits.NESTING} deep. Flatten them.")
    if isinstance(value, dict | list):
        for part in value.values() if isinstance(value, dict) else value:
            check_depth(part, depth + 1)


@contextmanager
def entry_place(what: str, name: str) -> Iterator[None]:
    with within(f"{what} {quoted(name)}", heading=(f"{what}.{name}", 1)):
        yield


@contextmanager
def trigger_place(number: int) -> Iterator[None]:
    with within(f"trigger {number}", heading=("trigger", number)):
        yield
