"""The keys of a scenario file, read with those of its map and the files that it includes."""

from collections.abc import Callable, Container, Iterator, Mapping
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Any, Literal, get_args

from msgspec import Meta, structs

from game import rules
from game.engine.scenario import Fit, RuleSystem
from game.errors import BadInput, quoted, within
from game.formats import maps
from game.formats.amendments import Removals
from game.formats.definitions import Definitions
from game.formats.files import check_chain, read_toml, within_toml
from game.formats.house import Changes
from game.formats.lights import Ambient
from game.formats.locating import NOT_A_SCENARIO, is_campaign_table, map_file
from game.formats.names import beside
from game.formats.other_systems import having
from game.formats.tiled.reader import TiledMap
from game.grid.board import BARRIER_KEYS
from game.grid.geometry import Geometry
from game.tables import by_key, key_of, keys, read_table

_MAP_KEYS = (
    "title",
    "summary",
    "rules",
    "systems",
    "square",
    "subdivide",
    "setting",
    "lighting",
    "fog",
    "exits",
    "computer",
)
_GROUND_KEYS = "title", "square", "subdivide", "setting", "lighting"
"""Those that a map keeps when its encounter is removed."""
_TACTIC = "tactic_"
"""Begins the name of a map's property that gives a side its tactic."""
EDGE_KEYS = (*BARRIER_KEYS.values(), "locked_doors", "stuck_doors")
_UNHEADED = (*_MAP_KEYS, "grid", "map", *EDGE_KEYS, "include")
_HEADINGS = (
    "options",
    "terrain",
    "paint",
    "level",
    "surface",
    "unit",
    "item",
    "light",
    "objective",
)


class _Party(Definitions, frozen=True, kw_only=True):
    include: tuple[str, ...] = ()
    unit: tuple[dict[str, Any], ...] = ()


class ScenarioFile(Changes, frozen=True, kw_only=True):
    title: str = ""
    summary: str = ""
    rules: str = rules.DEFAULT
    systems: tuple[str, ...] = ()
    square: str | float = "5 ft"
    subdivide: Annotated[int, Meta(ge=1, le=64)] = 1
    setting: Literal["indoors", "outdoors"] = "indoors"
    lighting: Ambient = "bright"
    fog: bool | None = None
    grid: str | None = None
    map: str | None = None
    columns: Annotated[float, Meta(gt=0)] | None = None
    corner: tuple[float, ...] = ()
    walls: tuple[str, ...] = ()
    doors: tuple[str, ...] = ()
    secret_doors: tuple[str, ...] = ()
    locked_doors: tuple[str, ...] = ()
    stuck_doors: tuple[str, ...] = ()
    portcullises: tuple[str, ...] = ()
    windows: tuple[str, ...] = ()
    door: dict[str, dict[str, Any]] = {}
    note: tuple[dict[str, Any], ...] = ()
    paint: dict[str, tuple[str, ...]] = {}
    level: dict[str, tuple[str, ...]] = {}
    surface: dict[str, tuple[str, ...]] = {}
    exits: tuple[str, ...] = ()
    computer: tuple[str, ...] = ()
    tactics: dict[str, str] = {}
    include: tuple[str, ...] = ()
    unit: tuple[dict[str, Any], ...] = ()
    item: tuple[dict[str, Any], ...] = ()
    light: tuple[dict[str, Any], ...] = ()
    objective: tuple[dict[str, Any], ...] = ()
    trigger: tuple[dict[str, Any], ...] = ()
    change: dict[str, dict[str, Any]] = {}
    remove: dict[str, Any] = {}

    @property
    def fit(self) -> Fit | None:
        x, y, *_ = *self.corner, 0, 0
        return None if self.columns is None else Fit(self.columns, (x, y))


def read_settings(
    path: Path, table: Mapping[str, object] | None, read_map: Callable[[Path, Fit | None], TiledMap]
) -> tuple[ScenarioFile, TiledMap | None]:
    """The scenario's settings, with its map's own beneath them."""
    if table is None:
        table, tiled = {}, read_map(path, None)
    else:
        table, tiled = by_key(table), None
        if is_campaign_table(table):
            raise BadInput(NOT_A_SCENARIO)
        _check_headings(table)
        file = read_table(table, ScenarioFile)
        if (file.grid is None) == (file.map is None):
            raise BadInput("it needs exactly one of 'grid' and 'map'. Draw a grid or name a map.")
        source = None if file.map is None else map_file(path, file.map)
        pictured = source and source.suffix.casefold() in maps.PICTURE_SUFFIXES
        bad_corner = file.corner and not (file.fit and len(file.corner) == 2)
        if bad_corner or (file.fit and not pictured):
            raise BadInput(
                "'columns' and 'corner' fit a grid to a picture. Name one in 'map', "
                "and write them as columns = 24 and, if need be, corner = [12, 30]."
            )
        if source:
            with within(f"map {quoted(file.map)}"):
                tiled = read_map(source, file.fit)
    # Tiled writes a blank for a property that has been added and left unset.
    said = {key: value for key, value in tiled.properties.items() if value.strip()} if tiled else {}
    with within("remove"):
        if said and read_table(read_table(table, ScenarioFile).remove, Removals).encounter:
            said = {key: value for key, value in said.items() if key in _GROUND_KEYS}
    inherited = {key: value for key, value in said.items() if key in _MAP_KEYS}
    if tiled and not tiled.ours and "door" not in inherited.get("setting", "door").casefold():
        del inherited["setting"]  # Neither indoors nor outdoors, so another game's.
    if tiled and not tiled.ours and inherited.get("lighting", "dim") not in get_args(Ambient):
        del inherited["lighting"]
    if tiled and not tiled.ours:
        inherited.pop("computer", None)
    if tiled and inherited.get("rules", "").strip().casefold().endswith(".toml"):
        inherited["rules"] = str(beside(tiled.path.resolve(), inherited["rules"]))
    file = read_table(inherited | table, ScenarioFile)
    if file.systems and "rules" not in inherited | table:
        file = structs.replace(file, rules=file.systems[0])
    others = (key for key in said if key not in _MAP_KEYS and not key.startswith(_TACTIC))
    known: Container[str] = [key for key in others if _is_an_option(key, file.rules)]
    if tiled and not tiled.ours:
        # Another game's map may have a `light` or a `wind` of its own.
        own = having(lambda system: system.name == file.rules.strip().casefold())
        known = own[0].played_options if own else keys(Geometry)
    options = {key: value for key, value in said.items() if key in known}
    tactics = {
        key.removeprefix(_TACTIC): value for key, value in said.items() if key.startswith(_TACTIC)
    }
    merged = {"options": options | by_key(file.options), "tactics": tactics | by_key(file.tactics)}
    return structs.replace(file, **merged), tiled


def _check_headings(table: Mapping[str, object]) -> None:
    """In TOML, a key that is typed below a heading belongs to that heading."""
    for heading, below in table.items():
        if heading not in _HEADINGS:
            continue
        parts = below if isinstance(below, list) else [below]
        for word, value in (
            pair for part in parts if isinstance(part, dict) for pair in part.items()
        ):
            if key_of(word) == "square" and str(value)[:1].isalpha():
                continue  # A place, not a length.
            if (heading, key_of(word)) == ("light", "lighting"):
                continue
            if key_of(word) in _UNHEADED and not _is_a_systems(key_of(word)):
                raise BadInput(
                    f"{quoted(word)} is under the heading [{heading}], which has no such key. "
                    "Move it above the first heading."
                ).about(word)


def _is_a_systems(key: str) -> bool:
    return any(key in (*keys(system.options), *system.statistics) for system in rules.systems())


def _is_an_option(key: str, likely: str) -> bool:
    """Of any system. The `likely` one is asked first, which spares importing the rest."""
    return any(key in keys(system.options) for system in rules.likeliest_first(likely))


def misspelt_keys(tiled: TiledMap, system: RuleSystem) -> Iterator[str]:
    """A near miss of one of our words is refused, unless the map seems to be another game's."""
    ours = (*_MAP_KEYS, *system.played_options)
    for key, value in tiled.properties.items():
        if key in ours or not value.strip() or key.startswith(_TACTIC):
            continue
        if _is_an_option(key, system.name):
            continue
        for meant in get_close_matches(key, ours, n=1, cutoff=0.8):
            if tiled.ours or meant in keys(Geometry):
                raise BadInput(
                    f"unknown property {quoted(key)} of the map. Did you mean {meant!r}?"
                )
            yield f"Passed over the map's property {quoted(key)}. Did you mean {meant!r}?"


def included_files(path: Path) -> list[tuple[Path, Definitions]]:
    """What a scenario would get by including this file, which comes last."""
    return list(read_included(path, (path.name,), (), set()))


def read_included(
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
            theirs = set(keys(ScenarioFile)) - set(keys(_Party))
            table = {
                word: value for word, value in read_toml(path).items() if key_of(word) not in theirs
            }
            party = read_table(table, _Party)
            yield from read_included(path, party.include, (*chain, path.resolve()), seen)
        yield path, party
