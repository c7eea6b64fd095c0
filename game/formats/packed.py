"""An encounter as plain data that needs none of its files: for a save, or for another process."""

from hashlib import blake2b
from pathlib import Path
from typing import Annotated, Any

import msgspec
import numpy as np
from msgspec import Meta, Struct

from game import bundled, rules
from game.effects.library import equipped, library_of
from game.engine.fixtures import Remark
from game.engine.habits import Habits
from game.engine.lights import Lighting
from game.engine.scenario import (
    TACTICS,
    CampaignBattle,
    Fit,
    Objective,
    OwnKind,
    Picture,
    RuleSystem,
    Scenario,
    Stats,
    Surface,
    Unplayed,
)
from game.engine.state import State
from game.engine.unit import Unit
from game.errors import BadInput, choose
from game.formats.outputs import note_input
from game.grid.board import BARRIER_KEYS, Barrier, Board
from game.grid.geometry import Geometry
from game.grid.squares import edge_name
from game.tables import as_table, read_table

_BUNDLED = "bundled:"


class Encounter(Struct, frozen=True, kw_only=True):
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
    secret_doors: list[str] = []
    portcullises: list[str] = []
    windows: list[str] = []
    notes: tuple[Remark, ...] = ()
    habits: Habits = Habits()
    fog: bool = False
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
    spares: dict[str, Unit] = {}
    kinds: dict[str, OwnKind] = {}
    lighting: Lighting = Lighting()
    content: dict[str, Any] = {}
    """The abilities, traits and triggers that it uses, as a file would write them."""
    campaign: CampaignBattle | None = None
    tables: str = ""
    """The `tables_digest` of its rule system."""


def as_bytes(scenario: Scenario) -> bytes:
    """An encounter with all that it needs, for a process that cannot see its files."""
    return msgspec.json.encode(pack(scenario))


def from_bytes(data: bytes) -> Scenario:
    return unpack(msgspec.json.decode(data, type=Encounter))


def pack(scenario: Scenario) -> Encounter:
    board, picture = scenario.board, None
    if scenario.picture:
        path, digest, _ = scenario.picture
        ours = path.is_relative_to(bundled.MAPS)
        name = _BUNDLED + path.relative_to(bundled.MAPS).as_posix() if ours else str(path)
        picture = name, digest
    return Encounter(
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
        secret_doors=list(map(edge_name, board.barriers(Barrier.SECRET_DOOR))),
        portcullises=list(map(edge_name, board.barriers(Barrier.PORTCULLIS))),
        windows=list(map(edge_name, board.barriers(Barrier.WINDOW))),
        notes=scenario.notes,
        habits=scenario.habits,
        fog=scenario.fog,
        campaign=scenario.campaign,
        level=None if board.level is None else board.level.tolist(),
        start=scenario.start,
        sheets=msgspec.to_builtins(scenario.sheets),
        content=_content(scenario),
        tables=tables_digest(scenario.system),
        objectives=scenario.objectives,
        surfaces=scenario.surfaces,
        picture=picture,
        fit=scenario.picture.fit if scenario.picture else None,
        tactics=dict(scenario.tactics),
        computer=scenario.computer,
        unplayed=scenario.unplayed,
        spares=dict(scenario.spares),
        kinds=dict(scenario.kinds),
        lighting=scenario.lighting,
    )


def _content(scenario: Scenario) -> dict[str, Any]:
    if not (library := library_of(scenario.system)):
        return {}
    written, (abilities, traits) = library.written, library.in_play(scenario)
    return {
        "ability": {name: row for name, row in written["ability"].items() if name in abilities},
        "trait": {name: row for name, row in written["trait"].items() if name in traits},
        "trigger": written.get("trigger", []),
    }


def tables_digest(system: RuleSystem) -> str:
    """Of the figures that it looks up during play, which an encounter does not hold."""
    return blake2b(msgspec.json.encode(system.tables, order="sorted"), digest_size=8).hexdigest()


def unpack(saved: Encounter) -> Scenario:
    """Options and statistics that have been added since it was packed take their defaults."""
    system = rules.system(saved.rules)
    options = as_table(read_table(saved.options, system.options, "option")) | saved.options
    sheets = {name: msgspec.convert(saved.sheets[name], system.sheet) for name in saved.sheets}
    if saved.content and (library := library_of(system)):
        library = library.plus(saved.content["ability"], saved.content["trait"])
        system = library.with_triggers(saved.content["trigger"]).installed(system)
    return _scenario(saved, equipped(system, sheets.values()), sheets, options)


def unpack_for_viewing(saved: Encounter, viewer: RuleSystem) -> Scenario:
    return _scenario(saved, viewer, saved.sheets, as_table(Geometry()))


def _scenario(saved: Encounter, system: RuleSystem, sheets: Stats, options: Stats) -> Scenario:
    board = Board.from_text("\n".join(saved.grid))
    for kind, key in BARRIER_KEYS.items():
        board = board.with_barriers(kind, getattr(saved, key))
    if saved.level is not None:
        level = np.array(saved.level, np.int16).reshape(board.terrain.shape)
        board = Board(board.terrain, board.edges, level)
    for name, unit in saved.start.units.items():
        board.square(unit.at)
        if unit.picture:
            note_input(Path(unit.picture))
        if name != unit.name or name not in sheets:
            raise BadInput(f"it has no statistics for {unit.name}")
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
        tactics={name: choose("tactic", tactic, TACTICS) for name, tactic in saved.tactics.items()},
        computer=saved.computer,
        unplayed=saved.unplayed,
        spares=saved.spares,
        kinds=saved.kinds,
        lighting=saved.lighting,
        notes=saved.notes,
        habits=saved.habits,
        fog=saved.fog,
        campaign=saved.campaign,
    )
