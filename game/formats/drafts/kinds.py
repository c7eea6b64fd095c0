"""Edits to the kinds that a scenario defines, and to the abilities that are their own."""

import tomllib
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from game.engine.names import short
from game.errors import BadInput, quoted
from game.formats import granted
from game.formats.definitions import Definitions
from game.formats.drafts.draft import Draft, Table
from game.formats.drafts.reading import Reading
from game.formats.house import House, house_rules
from game.formats.tokens import KEY, token_of
from game.tables import by_key, key_of, read_table

_DEFINED = "ability", "trait", "kind"
_FIGURES = "attack", "dc", "damage", "heal", "uses", "reach", "range", "cone", "line", "sphere"
_LONGEST_NAME = 50


class Figure(NamedTuple):
    """A number or a roll inside one of a kind's own abilities."""

    ability: str
    path: tuple[str | int, ...]
    value: object

    @property
    def label(self) -> str:
        key = "DC" if self.path[-1] == "dc" else self.path[-1]
        return f"{short(self.ability).capitalize()}: {key}"


def house_for(system: str, toml: str) -> House:
    """The system with these definitions and no others."""
    file = read_table(tomllib.loads(toml), Definitions)
    return house_rules(system).defining(file).with_kinds(file.kind)


def with_definitions(draft: Draft, toml: str) -> Draft:
    """Each takes the place of any that has its name."""
    file = tomllib.loads(toml)
    for key in _DEFINED:
        for name, table in file.get(key, {}).items():
            draft = _with(draft, key, name, table)
    return draft


def defined(draft: Draft, kind: str) -> Table | None:
    """The draft's own table for the kind."""
    table = draft.table.get("kind", {}).get(_spelt(draft, "kind", kind))
    return None if table is None else by_key(table)


def added(reading: Reading, typed: str, like: str) -> Draft:
    name = plain(typed)
    if not (0 < len(name) <= _LONGEST_NAME and name.isprintable()) or {*name} & {*":#/+"}:
        raise BadInput(f"that will not do. Use 1 to {_LONGEST_NAME} letters, and none of : # / +.")
    if name in reading.parts.house.kinds:
        raise BadInput(f"there is already a kind named {quoted(name)}. Give another name.")
    house, table = reading.parts.house, {"like": like}
    if not house.kind(like).token:
        # A glyph that goes with the other kind's name would be lost.
        glyph = token_of(like, "", house.body(like, {})).glyph
        if glyph != token_of(name, "", house.with_kinds({name: table}).body(name, {})).glyph:
            table[KEY] = glyph
    return _with(reading.draft, "kind", name, table)


def changed(reading: Reading, kind: str, values: Table) -> Draft:
    """With some of its keys set. None gives a key back to the kind that it is like."""
    draft = reading.draft
    table = dict(draft.table.get("kind", {}).get(_spelt(draft, "kind", kind), {}))
    if kind not in reading.parts.house.roster:
        table["like"] = kind  # Under a bestiary's name, a kind would otherwise start afresh.
    for key, value in values.items():
        word = next((word for word in table if key_of(word) == key), key)
        if value is None:
            table.pop(word, None)
        else:
            table[word] = value
    return _with(draft, "kind", kind, table)


def removed(draft: Draft, kind: str) -> Draft:
    """Without the draft's table for the kind, and without its own abilities and traits."""
    draft = draft.set_in("kind", {_spelt(draft, "kind", kind): None})
    for key in "ability", "trait":
        owned = [name for name in draft.table.get(key, {}) if plain(name).startswith(f"{kind}/")]
        draft = draft.set_in(key, dict.fromkeys(owned))
    return draft


def figures(reading: Reading, kind: str) -> Iterator[Figure]:
    with suppress(BadInput):  # A kind that has a mistake in it shows none.
        for name, table in granted.owned(reading.parts.house, kind)["ability"].items():
            yield from (Figure(name, path, value) for path, value in _leaves(table, ()))


def with_figure(reading: Reading, kind: str, figure: Figure, value: object) -> Draft:
    """A kind that has borrowed its abilities gets copies first, so that no other kind changes."""
    owned, draft = granted.owned(reading.parts.house, kind), reading.draft
    owner = figure.ability.rpartition("/")[0]

    def adopted(part: Any) -> Any:
        if isinstance(part, Mapping):
            return {adopted(key): adopted(inner) for key, inner in part.items()}
        if isinstance(part, list | tuple):
            return [adopted(inner) for inner in part]
        return part.replace(f"{owner}/", f"{kind}/") if isinstance(part, str) else part

    if owner != kind:
        stats = reading.parts.house.kind(kind).stats
        naming = {key: adopted(part) for key, part in stats.items() if f"{owner}/" in str(part)}
        draft = changed(reading, kind, naming)
        for key, tables in owned.items():
            for name in (name for name in tables if name.startswith(f"{owner}/")):
                draft = _with(draft, key, adopted(name), adopted(tables[name]))
    table = holder = adopted(owned["ability"][figure.ability])
    for step in figure.path[:-1]:
        holder = holder[step]
    holder[figure.path[-1]] = value
    return _with(draft, "ability", f"{kind}/{short(figure.ability)}", table)


def plain(name: str) -> str:
    return " ".join(name.split()).casefold()


def _leaves(part: object, path: tuple[str | int, ...]) -> Iterator[tuple[Any, object]]:
    if isinstance(part, Mapping):
        for key, inner in part.items():
            yield from _leaves(inner, (*path, key))
    elif isinstance(part, list | tuple):
        for number, inner in enumerate(part):
            yield from _leaves(inner, (*path, number))
    elif path[-1] in _FIGURES:
        yield path, part


def _with(draft: Draft, key: str, name: str, table: Table) -> Draft:
    return draft.set(**{key: {**draft.table.get(key, {}), _spelt(draft, key, name): table}})


def _spelt(draft: Draft, key: str, name: str) -> str:
    return next((str(word) for word in draft.table.get(key, {}) if plain(word) == name), name)
