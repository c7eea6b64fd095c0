"""The definitions of the abilities and traits that a kind has."""

from collections.abc import Mapping
from typing import Any

from game.effects.library import library_of
from game.effects.names import is_owned, slug
from game.engine.names import short
from game.engine.scenario import Body
from game.formats.house import House
from game.formats.kinds import KindCard

Tables = dict[str, Mapping[str, Any]]


def trait_texts(house: House, card: KindCard) -> dict[str, str]:
    """What each of the traits on its card does."""
    if not (library := library_of(house.system)):
        return {}
    words = _words(house.body(card.name, {}))
    traits = library.fetching(words).traits
    # Its own come last, to take the place of any namesakes.
    names = {slug(short(name)): name for name in (*traits, *words) if name in traits}
    found = {shown: names.get(slug(shown)) for shown in card.traits}
    return {shown: traits[name].describe() if name else "" for shown, name in found.items()}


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
