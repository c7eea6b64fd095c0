"""Saved games: one JSON file that holds the encounter and everything that has happened in it."""

import os
from pathlib import Path
from typing import Annotated, Any

import msgspec
import numpy as np
from msgspec import Meta, Struct

from game import bundled, rules
from game.effects.library import library_of
from game.engine import match as matches
from game.engine.audit import audit
from game.engine.match import Match, Record
from game.engine.scenario import TACTICS, Fit, Objective, Picture, Scenario, Surface, Unplayed
from game.engine.state import State
from game.errors import BadInput, choose, within
from game.formats.files import read_bytes, write_atomically
from game.grid.board import Barrier, Board
from game.grid.squares import edge_name
from game.tables import as_table, read_table

FORMAT = "footwork-save"
VERSION = 2
"""Raised by any release whose saves an earlier one would misread."""
SUFFIX = ".footwork"
_BUNDLED = "bundled:"
_DAMAGE = msgspec.MsgspecError, ArithmeticError, LookupError, ValueError, RecursionError


class _Encounter(Struct, frozen=True, kw_only=True):
    title: str
    summary: str
    rules: str
    options: dict[str, Any]
    terrain_costs: dict[str, float]
    square: Annotated[int, Meta(ge=1)]
    subdivide: Annotated[int, Meta(ge=1)]
    outdoors: bool
    grid: list[str]
    walls: list[str]
    doors: list[str]
    level: list[list[int]] | None
    start: State
    sheets: dict[str, dict[str, Any]]
    objectives: tuple[Objective, ...]
    surfaces: tuple[Surface, ...]
    picture: tuple[str, str] | None
    tactics: dict[str, str] = {}
    fit: Fit | None = None
    computer: tuple[str, ...] = ()
    unplayed: tuple[Unplayed, ...] = ()
    content: dict[str, Any] = {}
    """The abilities, traits and triggers that it uses, as a file would write them."""


class _Header(Struct, frozen=True):
    format: str
    version: Annotated[int, Meta(ge=1)]


class _Save(_Header, frozen=True):
    encounter: _Encounter
    record: Record


def save(match: Match, path: str | os.PathLike[str]) -> None:
    """Write the whole game to one file, which opens without the scenario or its art."""
    whole = _Save(FORMAT, VERSION, _pack(match.scenario), matches.record_of(match))
    write_atomically(Path(path), msgspec.json.encode(whole) + b"\n")


def resume(path: str | os.PathLike[str]) -> Match:
    """Open a saved game where it left off, even in the middle of a move."""
    return read_save(path)[0]


def read_save(path: str | os.PathLike[str]) -> tuple[Match, Record]:
    """The game, and its record as saved: with the last turn, even if that must be played again."""
    with within(path):
        data = read_bytes(Path(path))
        try:
            header = msgspec.json.decode(data, type=_Header)
            if header.format != FORMAT:
                raise BadInput("its header is another program's")
            if header.version == 1:
                data = msgspec.json.encode(_from_version_1(msgspec.json.decode(data)))
            if header.version <= VERSION:
                return _open(msgspec.json.decode(data, type=_Save))
        except _DAMAGE as error:
            raise BadInput(
                f"this is not a whole saved game ({str(error).rstrip('.')}). "
                "Open another copy of it."
            ) from error
        raise BadInput(
            f"it was saved by a newer Footwork, in format {header.version}; this one reads up to "
            f"{VERSION}. Upgrade to open it."
        )


def _open(saved: _Save) -> tuple[Match, Record]:
    scenario, record = _unpack(saved.encounter), saved.record
    audit(scenario, record)
    return matches.resume(scenario, record), record


def _from_version_1(saved: dict[str, Any]) -> dict[str, Any]:
    encounter = saved["encounter"]
    system, units = rules.system(encounter["rules"]), encounter["start"]["units"]
    for name, sheet in encounter["sheets"].items():
        kind = units[name]["kind"]
        typed = {key: it for key, it in system.upgrade(kind, sheet).items() if it is not None}
        encounter["sheets"][name] = system.muster(kind, typed, encounter["square"]).sheet
    for unit in (*units.values(), *saved["record"]["checkpoint"]["units"].values()):
        unit["statuses"] = [{"id": word} for word in unit.pop("conditions", ())]
    system.upgrade_save(saved)
    return saved


def is_save(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            return path.suffix == SUFFIX or f'"{FORMAT}"'.encode() in file.read(100)
    except OSError:
        return path.suffix == SUFFIX


def as_bytes(scenario: Scenario) -> bytes:
    """An encounter with all that it needs, for a process that cannot see its files."""
    return msgspec.json.encode(_pack(scenario))


def from_bytes(data: bytes) -> Scenario:
    return _unpack(msgspec.json.decode(data, type=_Encounter))


def _pack(scenario: Scenario) -> _Encounter:
    board, picture = scenario.board, None
    if scenario.picture:
        path, digest, _ = scenario.picture
        picture = _BUNDLED + path.name if path.parent == bundled.MAPS else str(path), digest
    return _Encounter(
        title=scenario.title,
        summary=scenario.summary,
        rules=scenario.system.name,
        options=dict(scenario.options),
        terrain_costs=dict(scenario.terrain_costs),
        square=scenario.square,
        subdivide=scenario.subdivide,
        outdoors=scenario.outdoors,
        grid=board.to_text().splitlines(),
        walls=list(map(edge_name, board.barriers(Barrier.WALL))),
        doors=list(map(edge_name, board.barriers(Barrier.DOOR))),
        level=None if board.level is None else board.level.tolist(),
        start=scenario.start,
        sheets=msgspec.to_builtins(scenario.sheets),
        content=_content(scenario),
        objectives=scenario.objectives,
        surfaces=scenario.surfaces,
        picture=picture,
        fit=scenario.picture.fit if scenario.picture else None,
        tactics=dict(scenario.tactics),
        computer=scenario.computer,
        unplayed=scenario.unplayed,
    )


def _content(scenario: Scenario) -> dict[str, Any]:
    if not (library := library_of(scenario.system)):
        return {}
    written, (abilities, traits) = library.written, library.in_play(scenario)
    return {
        "ability": {name: it for name, it in written["ability"].items() if name in abilities},
        "trait": {name: it for name, it in written["trait"].items() if name in traits},
        "trigger": written.get("trigger", []),
    }


def _unpack(saved: _Encounter) -> Scenario:
    board = Board.from_text("\n".join(saved.grid), walls=saved.walls, doors=saved.doors)
    if saved.level is not None:
        level = np.array(saved.level, np.int16).reshape(board.terrain.shape)
        board = Board(board.terrain, board.edges, level)
    # Options and statistics that have been added since the save was made take their defaults.
    system, sheets = rules.system(saved.rules), {}
    options = as_table(read_table(saved.options, system.options, "option")) | saved.options
    for name, unit in saved.start.units.items():
        board.square(unit.at)
        if name != unit.name or name not in saved.sheets:
            raise BadInput(f"it has no statistics for {unit.name}")
        sheets[name] = msgspec.convert(saved.sheets[name], system.sheet)
    if saved.content and (library := library_of(system)):
        library = library.plus(saved.content["ability"], saved.content["trait"])
        system = library.with_triggers(saved.content["trigger"]).installed(system)
    picture = None
    if saved.picture:
        name, digest = saved.picture
        path = (
            bundled.MAPS / name.removeprefix(_BUNDLED) if name.startswith(_BUNDLED) else Path(name)
        )
        picture = Picture(path, digest, saved.fit)
    return Scenario(
        title=saved.title,
        summary=saved.summary,
        system=system,
        board=board,
        square=saved.square,
        start=saved.start,
        sheets=sheets,
        options=options,
        outdoors=saved.outdoors,
        objectives=saved.objectives,
        surfaces=saved.surfaces,
        terrain_costs=saved.terrain_costs,
        subdivide=saved.subdivide,
        picture=picture,
        tactics={name: choose("tactic", it, TACTICS) for name, it in saved.tactics.items()},
        computer=saved.computer,
        unplayed=saved.unplayed,
    )
