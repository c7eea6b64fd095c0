"""Edits to what stands on the lines between squares: thin walls, doors, bars and windows."""

from collections.abc import Collection, Iterable
from contextlib import suppress

from msgspec.structs import asdict

from game.errors import BadInput
from game.formats.doors import Drawn
from game.formats.drafts import features
from game.formats.drafts.draft import Draft, Table, revised
from game.formats.drafts.reading import Reading
from game.grid.board import BARRIER_KEYS, DOORS, Barrier
from game.grid.squares import COMPASS, Edge, edge, edge_between, edge_name, facing_named, square
from game.tables import read_table

_FASTENINGS = {"locked_doors": "locked", "stuck_doors": "stuck"}


def details(reading: Reading, at: Edge) -> dict[str, object]:
    """What the map and the file say of a door: `open`, `locked`, `stuck`, `key`, and so on."""
    parts, said = reading.parts, dict[str, object]()
    if at not in map(edge, parts.removed.edges):
        said["open"] = at in parts.drawn.open_doors
        for table in (table for _, door, table in parts.drawn.doors if door == at):
            with suppress(BadInput):
                drawn = asdict(read_table(table, Drawn)).items()
                said |= {key: list(v) if isinstance(v, tuple) else v for key, v in drawn if v}
    for key, word in _FASTENINGS.items():
        if at in map(edge, getattr(parts.file, key)):
            said[word] = True
    if name := _written(reading, at):
        said |= features.table_of(parts.file.door[name])
    if said.get("key"):
        said["locked"] = True
    if said.get("locked") or said.get("stuck"):
        said["open"] = False
    return {key: value for key, value in said.items() if value}


def with_detail(reading: Reading, at: Edge, key: str, value: object) -> Draft:
    """A door that is opened is unfastened, and one that is fastened is shut."""
    said = details(reading, at) | {key: value}
    if value and key == "open":
        said |= {"locked": None, "stuck": None, "key": None}
    elif value and key in ("locked", "stuck", "key"):
        said["open"] = None
    elif key == "locked":
        said["key"] = None
    kept = {word: value for word, value in said.items() if value}
    return walled(reading, reading.scenario.board.barrier(at), [at], kept)


def walled(
    reading: Reading, kind: Barrier, edges: Iterable[Edge], said: Table | None = None
) -> Draft:
    """With these edges made barriers of this kind, or cleared. `said` are a door's `details`."""
    board, drawn, file = reading.scenario.board, reading.parts.drawn, reading.parts.file
    said = said or {}
    wanted = {
        at
        for at in edges
        if all(map(board.box.holds, at))
        and (board.barrier(at) != kind or (kind in DOORS and details(reading, at) != said))
    }
    if not wanted:
        return reading.draft
    in_runs = sorted(
        wanted, key=lambda at: (1, at[0][::-1]) if at[0][0] == at[1][0] else (0, at[0])
    )

    def listed(names: Collection[str], added: Collection[Edge]) -> list[str]:
        kept = [name for name in names if edge(name) not in wanted or edge(name) in added]
        there = set(map(edge, kept))
        return kept + [edge_name(at) for at in in_runs if at in added and at not in there]

    # The map's own lock goes only with the map's own door.
    cleared = {at for _, at, _ in drawn.doors if kind in DOORS} & wanted
    if kind is Barrier.NONE:
        cleared = {at for at in wanted if drawn.board.barrier(at)}
    beneath = {at: Barrier.NONE if at in cleared else drawn.board.barrier(at) for at in wanted}
    new = {at for at in wanted if beneath[at] != kind}
    if kind is Barrier.DOOR and (said.get("locked") or said.get("stuck")):
        new = {at for at in new if beneath[at] not in (Barrier.NONE, Barrier.WALL)}
    lists = {
        key: listed(getattr(file, key), new if own is kind else ())
        for own, key in BARRIER_KEYS.items()
    }
    for key, word in _FASTENINGS.items():
        lists[key] = listed(getattr(file, key), wanted if said.get(word) else ())
    tables = {}
    for at in in_runs:
        starts_open = kind in DOORS and at in drawn.open_doors and at not in cleared
        is_open = bool(said.get("open"))
        table = {key: value for key, value in said.items() if key not in _FASTENINGS.values()}
        table["open"] = None if is_open == starts_open else is_open
        tables[_written(reading, at) or edge_name(at)] = dict(revised({}, table)) or None
    draft = reading.draft.set(**lists).set_in("door", tables)
    draft = draft.set_in("remove", {"edges": listed(reading.parts.removed.edges, cleared)})
    return _unhung(draft, wanted) if kind is Barrier.NONE else draft


def _written(reading: Reading, at: Edge) -> str | None:
    """The heading of a door's table, as the file spells it."""
    for name in reading.parts.file.door:
        with suppress(BadInput):
            if edge(name) == at:
                return name
    return None


def _unhung(draft: Draft, gone: Collection[Edge]) -> Draft:
    """A light whose wall has gone stands on the floor."""
    for number, light in enumerate(draft.rows("light")):
        with suppress(BadInput, KeyError):
            (x, y), (across, down) = square(light["at"]), COMPASS[facing_named(light["wall"])]
            if edge_between((x, y), (x + across, y + down)) in gone:
                draft = draft.set_row("light", number, {"wall": None})
    return draft
