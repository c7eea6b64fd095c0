"""Loads an encounter: a scenario file, a Tiled map, or a bundled scenario by name."""

import os
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct, structs

from game import bundled, rules
from game.engine.scenario import Picture, Scenario, Surface
from game.errors import BadInput, choose, quoted, unknown, within
from game.formats import maps, units
from game.formats.files import as_typed, beside, read_toml, within_toml
from game.formats.house import Changes, House, check_chain, house_rules
from game.formats.save import SUFFIX as SAVE_SUFFIX
from game.formats.tiled import encounter
from game.formats.tiled.reader import TiledMap
from game.formats.units import Entry
from game.grid.board import Barrier, Board
from game.grid.lengths import FOOT, YARD, height, length
from game.grid.terrain import SURFACE_WORDS, Terrain
from game.tables import by_key, key_of, keys, read_table, read_words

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
    return _load(scenario, rules, options)[0]


def assumptions(
    scenario: str | os.PathLike[str], *, rules: str | os.PathLike[str] | None = None
) -> list[str]:
    """What loading a scenario had to guess or do without, each as a sentence for its author.

    Missing pictures, an importer's guesses, and terrain taken from a layer's name or a collider.
    """
    return _load(scenario, rules, None)[1]


def load_table(table: Mapping[str, Any], source: Path) -> Scenario:
    """A scenario that is written inside the file `source`, whose name errors leave out."""
    file, tiled = _read(source, table)
    house, listed = _gather(source, file, house_rules(file.rules, source))
    return _assemble(source, file, tiled, house, listed)[0]


def _load(
    scenario: str | os.PathLike[str],
    rules: str | os.PathLike[str] | None,
    options: Mapping[str, object] | None,
) -> tuple[Scenario, list[str]]:
    path = locate(scenario)
    override = house_rules(os.fspath(rules)) if rules else None
    with within_toml(path):
        file, tiled = _read(path)
        house, listed = _gather(path, file, override or house_rules(file.rules, path))
    house = house.with_options(options or {})
    with within_toml(path):
        return _assemble(path, file, tiled, house, listed)


def _gather(path: Path, file: _File, house: House) -> tuple[House, list[Entry]]:
    """The rules as the file and its includes change them, and the units of all of those."""
    listed = []
    for source, party in _included(path, file.include, (path.resolve(),), set()):
        with within_toml(source, source.name):
            house = house.with_kinds(party.kind)
        listed += _entries(party.unit, f"{source.name}: unit")
    return house.changed(file), [*listed, *_entries(file.unit, "unit")]


def bundled_scenarios() -> dict[str, Path]:
    """By name, with the one to play first at the head."""
    paths = (path for path in bundled.MAPS.iterdir() if path.suffix in _SUFFIXES)
    in_order = sorted(paths, key=lambda path: (path.stem != "ford", path.name))
    return {path.stem: path for path in in_order}


def locate(scenario: str | os.PathLike[str]) -> Path:
    path, names = as_typed(scenario), bundled_scenarios()
    if path.suffix or len(path.parts) > 1 or os.path.isfile(path):  # noqa: PTH113 (never raises)
        return path
    if found := names.get(path.name.strip().casefold()):
        return found
    raise BadInput(
        f"{unknown('scenario', os.fspath(scenario), names)} Or name a .toml or .tmx file."
    )


def _read(path: Path, inline: Mapping[str, Any] | None = None) -> tuple[_File, TiledMap | None]:
    """The scenario's settings, with its map's own beneath them."""
    if path.suffix == SAVE_SUFFIX:
        raise BadInput("this is a saved game, not a scenario. Open it with play or replay.")
    if path.suffix.casefold() in maps.SUFFIXES:
        table, tiled = {}, maps.read_map(path)
    else:
        table, tiled = by_key(read_toml(path) if inline is None else inline), None
        file = read_table(table, _File)
        if (file.grid is None) == (file.map is None):
            raise BadInput("it needs exactly one of 'grid' and 'map'. Draw a grid or name a map.")
        if file.map is not None:
            with within(f"map {quoted(file.map)}"):
                tiled = maps.read_map(beside(path, file.map))
    # Tiled writes a blank for a property that has been added and left unset.
    said = {key: it for key, it in tiled.properties.items() if it.strip()} if tiled else {}
    inherited = {key: it for key, it in said.items() if key in _MAP_KEYS}
    if tiled and inherited.get("rules", "").strip().casefold().endswith(".toml"):
        inherited["rules"] = str(beside(tiled.path.resolve(), inherited["rules"]))
    file = read_table(inherited | table, _File)
    known = {key for system in rules.systems() for key in keys(system.options)}
    options = {key: it for key, it in said.items() if key in known}
    tactics = {key[7:]: it for key, it in said.items() if key.startswith("tactic_")}
    merged = {"options": options | by_key(file.options), "tactics": tactics | by_key(file.tactics)}
    return structs.replace(file, **merged), tiled


def _included(
    source: Path, names: tuple[str, ...], chain: tuple[Path, ...], seen: set[Path]
) -> Iterator[tuple[Path, _Party]]:
    """Each included file once, after those that it includes."""
    for name in names:
        path = beside(source, name)
        with within_toml(path, f"include {quoted(name)}"):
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
    names = (next((it[k] for k in it if key_of(k) == "name"), None) for it in tables)
    return [
        Entry(f"{what} {number if name is None else quoted(name)}", table)
        for number, (name, table) in enumerate(zip(names, tables, strict=True), 1)
    ]


def _assemble(
    path: Path, file: _File, tiled: TiledMap | None, house: House, listed: list[Entry]
) -> tuple[Scenario, list[str]]:
    parts, goals = file.subdivide, _entries(file.objective, "objective")
    lying = _entries(file.item, "item")
    with within("square"):
        square = _square(file)
    if tiled:
        drawn = encounter.read(tiled, parts, "" if file.map is None else f"map {quoted(file.map)}")
    else:
        with within("grid"):
            drawn = encounter.Encounter(Board.from_text(file.grid or "").subdivided(parts))
    listed, lying = [*drawn.units, *listed], [*drawn.items, *lying]
    board = drawn.board.with_edges(walls=file.walls, doors=file.doors)
    with within("paint"):
        for word, areas in file.paint.items():
            board = board.with_terrain(Terrain.named(word), list(map(board.area, areas)))
    with within("level"):
        for feet, areas in file.level.items():
            board = board.with_level(height(feet), list(map(board.area, areas)))
    faces = [("surface", words, area) for words, areas in file.surface.items() for area in areas]
    surfaces = tuple(_surface(board, *face) for face in (*drawn.surfaces, *faces))
    start, sheets = units.muster(listed, house, board, square)
    start = structs.replace(
        start,
        items=start.items + units.items(lying, house, board),
        open_doors=tuple(it for it in drawn.open_doors if board.barrier(it) is Barrier.DOOR),
    )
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
        objectives=tuple(
            units.objective(goal, board, start) for goal in (*drawn.objectives, *goals)
        ),
        terrain_costs=house.terrain_costs,
        surfaces=surfaces,
        subdivide=parts,
        picture=Picture(tiled.path.resolve(), tiled.digest) if tiled else None,
        tactics=units.tactics(listed, file.tactics, start),
    )
    house.system.vet(scenario)
    return scenario, list(drawn.assumed)


def _surface(board: Board, place: str, words: str, area: str) -> Surface:
    with within(place):
        known = tuple(choose("word", word, SURFACE_WORDS) for word in read_words(words))
        return Surface(board.area(area), known)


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
