"""Edits to the units and the objectives."""

import re
from collections.abc import Iterable, Mapping
from itertools import count
from pathlib import Path
from typing import NamedTuple

from game.effects.library import plays_abilities
from game.effects.names import slug
from game.effects.waves import waves_in
from game.errors import BadInput, within
from game.formats import amendments
from game.formats.drafts.draft import Draft, Table, revised
from game.formats.drafts.reading import Piece, Reading
from game.formats.drafts.renaming import renamed, with_keys_passed
from game.formats.files import read_toml
from game.formats.scenario import gather
from game.formats.tokens import hero_class, rebased
from game.formats.unit_names import names_for
from game.grid.squares import Square, square_name
from game.tables import by_key, read_words

_ORDER = "name", "side", "kind", "at"


class Party(NamedTuple):
    """The units of another file, ready to be placed."""

    members: tuple[Table, ...]
    kinds: Table
    """The tables of those that the file defines."""
    definitions: Mapping[str, Table]
    """Its abilities and its traits, under the keys "ability" and "trait"."""


def party(reading: Reading, path: Path) -> Party:
    table = {"grid": ".", "include": [path.name], "rules": reading.scenario.system.name}
    parts = gather(path.with_name("_"), table, across=True)
    with within(path.name):
        members = tuple(rebased(entry.table, path, reading.draft.home) for entry in parts.roll())
    files = [by_key(read_toml(file)) for file in parts.included]
    definitions = {
        key: {name: entry for file in files for name, entry in file.get(key, {}).items()}
        for key in ("ability", "trait")
    }
    kinds = {
        name.strip().casefold(): rebased(entry, source, reading.draft.home)
        for source, file in zip(parts.included, files, strict=True)
        for name, entry in file.get("kind", {}).items()
    }
    if not members and not kinds:
        raise BadInput(f"{path.name}: it has no units. Choose a file that has [[unit]] tables.")
    return Party(members or tuple({"kind": kind} for kind in kinds), kinds, definitions)


def with_definitions(draft: Draft, party: Party) -> Draft:
    """With the party's abilities and traits, but for those that the draft defines itself."""
    for key, tables in party.definitions.items():
        own = draft.table.get(key, {})
        known = set(map(slug, own))
        if new := {name: table for name, table in tables.items() if slug(name) not in known}:
            draft = draft.set(**{key: {**own, **new}})
    return draft


def placed(reading: Reading, table: Table, at: Square, kinds: Table) -> Draft:
    """With one more unit, which is numbered if it has no name or its name is taken.

    Its kind is copied from `kinds`, if it is there.
    """
    draft, kind = reading.draft, str(table.get("kind", "human"))
    own = {key: value for key, value in table.items() if key != "engaged"}
    own |= {"name": _unused(reading, str(table.get("name", "")), kind), "at": square_name(at)}
    defined = {name.strip().casefold() for name in draft.table.get("kind", {})}
    needed: dict[str, Table] = {}
    while (kind := kind.strip().casefold()) in kinds.keys() - defined - needed.keys():
        needed = {kind: kinds[kind], **needed}
        kind = str(by_key(kinds[kind]).get("like", ""))
    draft = draft.set_in("kind", needed)
    return draft.add_rows("unit", [{key: own[key] for key in _ORDER if key in own} | own])


def changed(reading: Reading, piece: Piece, values: Table) -> Draft:
    """With some of a unit's keys set. None gives a key back to the unit's kind."""
    was, numbered = piece.unit.name, re.fullmatch(r"(.*) [0-9]+", piece.unit.name)
    if "kind" in values and numbered and numbered[1].casefold() == piece.unit.kind.casefold():
        values = {"name": _unused(reading, "", values["kind"], piece), **values}
    draft = with_values(reading, reading.draft, piece, values)
    if (name := values.get("name") or was) != was:
        draft = renamed(draft, was, name)
        for other in reading.pieces:
            if ties := _ties(other.table, was, name):
                draft = with_values(reading, draft, other, ties)
    if "name" in values or "side" in values:
        follows = {"unit": name, "side": values.get("side") or piece.unit.side}
        for number, goal in enumerate(reading.goals):
            if goal.objective and goal.objective.unit == was:
                draft = _with_goal(reading, draft, number, follows)
    return draft


def removed(reading: Reading, piece: Piece) -> Draft:
    """A key that it had is left on its square."""
    draft, borrowed = reading.draft, len(reading.parts.drawn.units)
    for other in reading.pieces:
        if ties := _ties(other.table, piece.unit.name, None):
            draft = with_values(reading, draft, other, ties)
    draft = with_keys_passed(draft, piece.unit.name, square_name(piece.unit.at))
    name = amendments.name_of(reading.roll[piece.number])
    draft = draft.set_in("change", {_change_key(draft, name): None})
    if piece.number >= borrowed:
        return draft.set_row("unit", piece.number - borrowed, None)
    return draft.set_in("remove", {"units": [*reading.parts.removed.units, name]})


def waves(reading: Reading) -> dict[str, list[str]]:
    return waves_in(reading.state)


def has_habits(reading: Reading) -> bool:
    """Whether these rules let a unit wait, patrol and lead."""
    return plays_abilities(reading.scenario.system)


def misfits(reading: Reading) -> dict[int, Table]:
    """For each unit that these rules cannot muster, the least change that would let them."""
    house, found = reading.parts.house, dict[int, Table]()
    for piece in (piece for piece in reading.pieces if piece.fault):
        values: dict[str, object] = {}
        if not _musters(reading, kind := piece.unit.kind, {}):
            values["kind"] = kind = next(iter(house.kinds))
        own = ((key, value) for key, value in piece.table.items() if key in house.system.statistics)
        values |= {key: None for key, value in own if not _musters(reading, kind, {key: value})}
        if values:
            found[piece.number] = values
    return found


def adapted(reading: Reading) -> Draft:
    draft = reading.draft
    for number, values in misfits(reading).items():
        piece = reading.piece(number)
        assert piece
        draft = with_values(reading, draft, piece, {"name": piece.unit.name, **values})
    return draft


def with_goal(reading: Reading, number: int, values: Table | None) -> Draft:
    """With an objective changed, or with None removed. One past the last is added."""
    if number == len(reading.goals):
        return reading.draft.add_rows("objective", [revised({}, values or {})])
    return _with_goal(reading, reading.draft, number, values)


def _with_goal(reading: Reading, draft: Draft, number: int, values: Table | None) -> Draft:
    drawn = reading.goals[: len(reading.goals) - len(reading.draft.rows("objective"))]
    if drawn and draft.table.get("remove", {}).get("objectives") is not True:
        if number >= len(drawn):
            return draft.set_row("objective", number - len(drawn), values)
        # The map's objectives have no names to change them by, so the file takes them over.
        rows = [*(by_key(goal.table) for goal in drawn), *draft.rows("objective")]
        draft = draft.set(objective=rows).set_in("remove", {"objectives": True})
    return draft.set_row("objective", number, values)


def with_values(reading: Reading, draft: Draft, piece: Piece, values: Table) -> Draft:
    borrowed = len(reading.parts.drawn.units)
    entry = reading.roll[piece.number]
    word = _change_key(draft, amendments.name_of(entry))
    change = draft.table.get("change", {}).get(word, {})
    if piece.number >= borrowed and not change:
        return draft.set_row("unit", piece.number - borrowed, values)
    # Only what differs from the map is written, so that the rest still follows it.
    differences = {
        key: None if value == entry.table.get(key) else "" if value is None else value
        for key, value in values.items()
    }
    merged = {key: value for key, value in {**change, **differences}.items() if value is not None}
    return draft.set_in("change", {word: merged})


def _change_key(draft: Draft, name: str) -> str:
    written = draft.table.get("change", {})
    return next((str(key) for key in written if key.casefold() == name.casefold()), name)


def _ties(table: Table, was: str, name: str | None) -> Table:
    """What must change in a unit's table when another unit is renamed or removed."""
    try:
        names = read_words(table.get("engaged", ()))
    except BadInput:
        return {}
    after = [name if other.casefold() == was.casefold() else other for other in names]
    return {} if after == list(names) else {"engaged": [other for other in after if other] or None}


def _unused(reading: Reading, name: str, kind: str, but: Piece | None = None) -> str:
    rolled = [amendments.name_of(entry) for entry in reading.roll]
    names = [*rolled, *(piece.unit.name for piece in reading.pieces)]
    taken = {used.casefold() for used in names if not but or used != but.unit.name}
    stem = re.sub(r" [0-9]+$", "", name)[:54]
    tries: Iterable[str] = (f"{stem} {n}" for n in count(2 if stem == name else 1))
    if not name or (hero_class(kind) and re.fullmatch(f"(?i){hero_class(kind)} [a-z]", name)):
        tries = names_for(kind)
    if name and name.casefold() not in taken:
        return name
    return next(attempt for attempt in tries if attempt.casefold() not in taken)


def _musters(reading: Reading, kind: str, own: Table) -> bool:
    try:
        reading.parts.house.body(kind, own, reading.parts.square)
    except BadInput:
        return False
    return True
