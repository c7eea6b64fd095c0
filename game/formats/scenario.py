"""Loads an encounter: a scenario file, a Tiled map, or a bundled scenario by name."""

import os
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct, structs

from game import bundled, rules
from game.engine.scenario import Picture, Scenario, Surface
from game.errors import BadInput, choose, quoted, unknown, within
from game.formats import units
from game.formats.files import beside, read_toml
from game.formats.house import Changes, House, check_chain, house_rules
from game.formats.tiled import encounter
from game.formats.tiled.reader import TiledMap, read_map
from game.formats.units import Entry
from game.grid.board import Board
from game.grid.lengths import FOOT, YARD, height, length
from game.grid.squares import Box
from game.grid.terrain import SURFACE_WORDS, Terrain
from game.tables import key_of, keys, read_table, read_words

_SUFFIXES = (".tmx", ".toml")
_MAP_KEYS = ("title", "summary", "rules", "square", "subdivide", "setting")


class _Party(Struct, frozen=True, kw_only=True):
    include: tuple[str, ...] = ()
    kind: dict[str, dict[str, Any]] = {}
    unit: tuple[dict[str, Any], ...] = ()


class _File(Changes, frozen=True, kw_only=True):
    title: str = ""
    summary: str = ""
    rules: str = rules.DEFAULT
    square: str | float = "5 ft"
    subdivide: Annotated[int, Meta(ge=1, le=64)] = 1
    setting: Literal["indoors", "outdoors"] = "indoors"
    grid: str | None = None
    map: str | None = None
    walls: tuple[str, ...] = ()
    doors: tuple[str, ...] = ()
    paint: dict[str, tuple[str, ...]] = {}
    level: dict[str, tuple[str, ...]] = {}
    surface: dict[str, tuple[str, ...]] = {}
    tactics: dict[str, str] = {}
    include: tuple[str, ...] = ()
    unit: tuple[dict[str, Any], ...] = ()
    item: tuple[dict[str, Any], ...] = ()
    objective: tuple[dict[str, Any], ...] = ()


def load(
    scenario: str | os.PathLike[str],
    *,
    rules: str | os.PathLike[str] | None = None,
    options: Mapping[str, object] | None = None,
) -> Scenario:
    """Load a `.toml` scenario, a Tiled map, or a bundled scenario such as `"ford"`.

    `rules` names another system or a house-rules file, and `options` overrides single options.
    Raises `BadInput`, whose message names the file, the place and the remedy.
    """
    path = locate(scenario)
    override = house_rules(os.fspath(rules)) if rules else None
    with within(path):
        file, tiled = _read(path)
        house = override or house_rules(file.rules, path)
        parties = list(_included(path, file.include, (path.resolve(),), set()))
        for source, party in parties:
            with within(source.name):
                house = house.with_kinds(party.kind)
        house = house.changed(file)
    house = house.with_options(options or {})
    with within(path):
        listed = [
            it for source, party in parties for it in _entries(party.unit, f"{source.name}: unit")
        ]
        return _assemble(path, file, tiled, house, [*listed, *_entries(file.unit, "unit")])


def bundled_scenarios() -> dict[str, Path]:
    """By name, with the one to play first at the head."""
    paths = (path for path in bundled.MAPS.iterdir() if path.suffix in _SUFFIXES)
    in_order = sorted(paths, key=lambda path: (path.stem != "ford", path.name))
    return {path.stem: path for path in in_order}


def locate(scenario: str | os.PathLike[str]) -> Path:
    path, names = Path(scenario), bundled_scenarios()
    if path.suffix or len(path.parts) > 1 or os.path.isfile(path):  # noqa: PTH113 (never raises)
        return path
    if found := names.get(path.name.strip().casefold()):
        return found
    raise BadInput(
        f"{unknown('scenario', os.fspath(scenario), names)} Or name a .toml or .tmx file."
    )


def _read(path: Path) -> tuple[_File, TiledMap | None]:
    """The scenario's settings, with its map's own beneath them."""
    if path.suffix.casefold() in (".tmx", ".tmj", ".json", ".xml"):
        table, tiled = {}, read_map(path)
    else:
        table, tiled = {key_of(word): it for word, it in read_toml(path).items()}, None
        file = read_table(table, _File)
        if (file.grid is None) == (file.map is None):
            raise BadInput("it needs exactly one of 'grid' and 'map'. Draw a grid or name a map.")
        if file.map is not None:
            with within(f"map {quoted(file.map)}"):
                tiled = read_map(beside(path, file.map))
    inherited = (
        {key: it for key, it in tiled.properties.items() if key in _MAP_KEYS} if tiled else {}
    )
    if tiled and inherited.get("rules", "").casefold().endswith(".toml"):
        inherited["rules"] = str(beside(tiled.path.resolve(), inherited["rules"]))
    file = read_table(inherited | table, _File)
    known = {key for system in rules.systems() for key in keys(system.options)}
    options = {key: it for key, it in tiled.properties.items() if key in known} if tiled else {}
    tactics = {
        key.removeprefix("tactic_"): it
        for key, it in (tiled.properties if tiled else {}).items()
        if key.startswith("tactic_") and it.strip()
    }
    merged = {"options": options | file.options, "tactics": tactics | file.tactics}
    return structs.replace(file, **merged), tiled


def _included(
    source: Path, names: tuple[str, ...], chain: tuple[Path, ...], seen: set[Path]
) -> Iterator[tuple[Path, _Party]]:
    """Each included file once, after those that it includes."""
    for name in names:
        with within(f"include {quoted(name)}"):
            path = beside(source, name)
            check_chain(path, chain)
            if path.resolve() in seen:
                continue
            seen.add(path.resolve())
            # A whole scenario can lend its units; its other keys stay behind.
            theirs = set(keys(_File)) - set(keys(_Party))
            table = {word: it for word, it in read_toml(path).items() if key_of(word) not in theirs}
            party = read_table(table, _Party)
            yield from _included(path, party.include, (*chain, path.resolve()), seen)
        yield path, party


def _entries(tables: tuple[dict[str, Any], ...], what: str) -> list[Entry]:
    return [
        Entry(f"{what} {quoted(table['name']) if 'name' in table else number}", table)
        for number, table in enumerate(tables, 1)
    ]


def _assemble(
    path: Path, file: _File, tiled: TiledMap | None, house: House, listed: list[Entry]
) -> Scenario:
    parts, goals = file.subdivide, _entries(file.objective, "objective")
    lying = _entries(file.item, "item")
    with within("square"):
        square = _square(file)
    if tiled:
        board = encounter.board(tiled, parts)
        listed = [*encounter.named(tiled, parts, "unit"), *listed]
        lying = [*encounter.named(tiled, parts, "item"), *lying]
        goals = [*encounter.objectives(tiled, parts), *goals]
    else:
        with within("grid"):
            board = Board.from_text(file.grid or "").subdivided(parts)
    board = board.with_edges(walls=file.walls, doors=file.doors)
    with within("paint"):
        for word, areas in file.paint.items():
            board = board.with_terrain(Terrain.named(word), list(map(board.area, areas)))
    with within("level"):
        for feet, areas in file.level.items():
            board = board.with_level(height(feet), list(map(board.area, areas)))
    faces = encounter.surfaces(tiled, parts) if tiled else []
    faces += [(words, area) for words, areas in file.surface.items() for area in areas]
    with within("surface"):
        surfaces = tuple(_surface(words, board.area(area)) for words, area in faces)
    start, sheets = units.muster(listed, house, board, square)
    start = structs.replace(start, items=start.items + units.items(lying, house, board))
    scenario = Scenario(
        title=_line(file.title) or _line(path.stem.replace("_", " ").replace("-", " ").title()),
        summary=_line(file.summary),
        system=house.system,
        board=board,
        square=square,
        start=start,
        sheets=sheets,
        options=house.options,
        outdoors=file.setting == "outdoors",
        objectives=tuple(units.objective(goal, board, start) for goal in goals),
        terrain_costs=house.terrain_costs,
        surfaces=surfaces,
        subdivide=parts,
        picture=Picture(tiled.path.resolve(), tiled.digest) if tiled else None,
        tactics=units.tactics(listed, file.tactics, start),
    )
    house.system.vet(scenario)
    return scenario


def _surface(words: str, area: Box) -> Surface:
    return Surface(area, tuple(choose("word", word, SURFACE_WORDS) for word in read_words(words)))


def _square(file: _File) -> int:
    square, rest = divmod(length(file.square, {"": FOOT}), file.subdivide)
    if rest or not FOOT <= square <= 1000 * YARD:
        raise BadInput(
            f"{quoted(file.square)} with subdivide = {file.subdivide} gives no usable square. "
            "Make playing squares a round length from 1 ft to 1000 yd."
        )
    return square


def _line(text: str) -> str:
    return "".join(letter for letter in " ".join(text.split()) if letter.isprintable())
