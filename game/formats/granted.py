"""The definitions of the abilities and traits that a kind has."""

from collections.abc import Mapping
from typing import Any

from game.effects.library import library_of
from game.effects.names import is_owned, short
from game.effects.traits import Trait
from game.engine.scenario import Body
from game.formats.house import House

Tables = dict[str, Mapping[str, Any]]


def trait_texts(house: House, kind: str) -> dict[str, str]:
    """What each does, by its name on a card."""
    if not (library := library_of(house.system)):
        return {}
    words = _words(house.body(kind, {}))
    found = map(library.fetching(words).granted, words)
    return {short(name): trait.describe() for name, trait in found if isinstance(trait, Trait)}


def owned(house: House, kind: str) -> dict[str, Tables]:
    """Under "ability" and "trait", those that belong to it or to the kind that it is like."""
    if not (library := library_of(house.system)):
        return {"ability": {}, "trait": {}}
    body = house.body(kind, {})
    starts = tuple(f"{owner}/" for owner in owners(body))
    written = library.fetching(_words(body)).written
    return {
        key: {name: table for name, table in written[key].items() if name.startswith(starts)}
        for key in ("ability", "trait")
    }


def owners(body: Body) -> set[str]:
    return {word.rpartition("/")[0] for word in _words(body) if is_owned(word)}


def _words(body: Body) -> tuple[str, ...]:
    return tuple(getattr(body.sheet, "granted", ()))
