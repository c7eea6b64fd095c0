"""Edits to what is laid on the map: lights, notes, items, surfaces, exits and triggers.

Each is a row with a number, whether the scenario file or its map has it.
"""

from collections.abc import Mapping
from contextlib import suppress

from game.errors import BadInput
from game.formats.drafts.draft import Draft, Table, revised
from game.formats.scenario import Parts
from game.grid.squares import Box, area
from game.tables import by_key, read_words

_PLURALS = {key: f"{key}s" for key in ("light", "note", "item", "surface", "trigger")}


def rows(draft: Draft, parts: Parts, key: str) -> list[Table]:
    """In the order in which the scenario reads them."""
    own, drawn = _own(draft, key), _drawn(parts, key)
    return own + drawn if key == "trigger" else drawn + own


def added(draft: Draft, key: str, values: Table) -> Draft:
    return _with_own(draft, key, [*_own(draft, key), revised({}, values)])


def changed(draft: Draft, parts: Parts, key: str, number: int, values: Table | None) -> Draft:
    """With some of a row's keys set, or with None without the row."""
    own, drawn = _own(draft, key), _drawn(parts, key)
    place = number if key == "trigger" else number - len(drawn)
    if not 0 <= number < len(own) + len(drawn):
        raise BadInput(f"that {key} is no longer there.")
    if not 0 <= place < len(own):
        # The map's have no names to change them by, so the file takes them all over.
        own, place = rows(draft, parts, key), number
        draft = draft.set_in("remove", {_PLURALS[key]: True})
    own[place : place + 1] = [] if values is None else [revised(own[place], values)]
    return _with_own(draft, key, own)


def words(value: object) -> list[str]:
    """None at all, of a value that is missing or mistaken."""
    with suppress(BadInput):
        return list(read_words(value or ()))
    return []


def areas(value: object) -> list[Box]:
    """Those of its words that name squares."""
    found = []
    for name in words(value):
        with suppress(BadInput):
            found.append(area(name))
    return found


def table_of(value: object) -> dict[str, object]:
    """With its keys in one spelling. It is empty for a value that is no table."""
    with suppress(BadInput):
        return by_key(value) if isinstance(value, Mapping) else {}
    return {}


def _own(draft: Draft, key: str) -> list[Table]:
    if key == "exit":
        return [{"squares": [name]} for name in words(draft.table.get("exits"))]
    if key == "surface":
        faces = draft.table.get(key, {}).items()
        return [{"words": said, "squares": [name]} for said, on in faces for name in words(on)]
    return draft.rows(key)


def _with_own(draft: Draft, key: str, own: list[Table]) -> Draft:
    if key == "exit":
        return draft.set(exits=[name for row in own for name in row["squares"]])
    if key == "surface":
        faces: dict[str, list[str]] = {}
        for row in own:
            faces.setdefault(row["words"], []).extend(row["squares"])
        return draft.set(surface=faces)
    return draft.set(**{key: own})


def _drawn(parts: Parts, key: str) -> list[Table]:
    if key == "exit":
        return []
    if key == "surface":
        return [{"words": said, "squares": [name]} for _, said, name in parts.drawn.surfaces]
    tables = (table_of(entry.table) for entry in getattr(parts.drawn, _PLURALS[key]))
    return [{word: value for word, value in table.items() if value != ""} for table in tables]
