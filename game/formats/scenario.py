"""Loads an encounter: a scenario file, a Tiled map, or a bundled scenario by name."""

import os
import re
import string
from collections.abc import Callable, Mapping, Sequence
from contextlib import nullcontext
from dataclasses import replace
from operator import attrgetter
from pathlib import Path
from typing import Any, NamedTuple

from msgspec import structs

from game import rules
from game.effects.library import equipped
from game.engine.scenario import Fit, OwnKind, Picture, Scenario, Surface, Unplayed
from game.errors import BadInput, choose, quoted, within
from game.formats import amendments, definitions, doors, habits, lights, maps, tokens, units
from game.formats.files import check_units, printable, read_toml, within_toml
from game.formats.house import House, house_rules
from game.formats.locating import is_map, locate
from game.formats.other_systems import Gap, having
from game.formats.remarks import remarks
from game.formats.scenario_file import ScenarioFile, misspelt_keys, read_included, read_settings
from game.formats.spares import with_spares
from game.formats.tiled import encounter
from game.formats.tiled.reader import TiledMap
from game.formats.units import Entry
from game.grid.board import Board
from game.grid.lengths import FOOT, MILE, height, length
from game.grid.terrain import SURFACE_WORDS, Terrain
from game.mechanics.waking import anybody_waits
from game.tables import key_of, read_table, read_words


class Parts(NamedTuple):
    """A scenario file and all that it names, read but not yet put together."""

    path: Path
    file: ScenarioFile
    tiled: TiledMap | None
    house: House
    square: int
    drawn: encounter.Encounter
    """What the file builds on: its grid or its map, and the units of its map and parties."""
    included: tuple[Path, ...]

    @property
    def removed(self) -> amendments.Removals:
        with within("remove"):
            return read_table(self.file.remove, amendments.Removals)

    def roll(self) -> list[Entry]:
        """The borrowed units and then the file's own, each named, before any is changed."""
        listed = [*self.drawn.units, *_entries(self.file.unit, "unit")]
        check_units(len(listed))
        return amendments.named(listed, self.house.kinds)

    def cast(self) -> dict[int, Entry]:
        """Those that take part, by their number on the roll."""
        return amendments.amended(self.roll(), self.file.change, self.removed.units)

    def goals(self) -> list[Entry]:
        drawn = () if self.removed.objectives else self.drawn.objectives
        return [*drawn, *_entries(self.file.objective, "objective")]


class Assembled(NamedTuple):
    scenario: Scenario
    unclear: Sequence[units.Unclear]
    assumed: Sequence[str]
    """What reading the map had to guess or do without, each as a sentence for its author."""


def load(
    scenario: str | os.PathLike[str],
    *,
    rules: str | os.PathLike[str] | None = None,
    options: Mapping[str, object] | None = None,
) -> Scenario:
    """Load a `.toml` scenario, a Tiled map, or a bundled scenario such as `"ford"`.

    `rules` names another system or a house-rules file, and `options` overrides single options.
    Naming `rules` asks to play across systems: what they lack is listed in `unplayed`, and not
    refused. Raises `BadInput`, whose message names the file, the place and the remedy.
    """
    return read(scenario, rules=rules, options=options).scenario


def load_table(table: Mapping[str, Any], source: Path) -> Scenario:
    """A scenario that is written inside the lesson `source`, whose name errors leave out."""
    parts = gather(source, table, across=True)
    return assemble(parts, list(parts.cast().values()), parts.goals()).scenario


def read(
    scenario: str | os.PathLike[str],
    *,
    rules: str | os.PathLike[str] | None = None,
    options: Mapping[str, object] | None = None,
    across: bool = False,
    guess: bool = False,
) -> Assembled:
    """As `load`. With `guess`, an unclear value is played one way and listed, and not refused."""
    path = locate(scenario)
    override = house_rules(os.fspath(rules), across=True) if rules else None
    with within_toml(path):
        parts = gather(path, None if is_map(path) else read_toml(path), override, across=across)
    parts = parts._replace(house=parts.house.with_options(options or {}))
    with within_toml(path):
        whole = assemble(parts, list(parts.cast().values()), parts.goals())
        if whole.unclear and not guess:
            with within(f"unit {quoted(whole.unclear[0].unit)}"):
                raise whole.unclear[0].refusal()
    return whole


def gather(
    path: Path,
    table: Mapping[str, object] | None,
    override: House | None = None,
    read_map: Callable[[Path, Fit | None], TiledMap] = maps.read_map,
    *,
    across: bool = False,
) -> Parts:
    """Read all that `table` names, as if it were the file at `path`. A bare map has no table."""
    file, tiled = read_settings(path, table, read_map)
    with within("systems"):
        written_for = [rules.system(name) for name in file.systems]
    house = override or house_rules(file.rules, path, across=across or bool(written_for))
    if override:
        written_for += having(lambda system: system.name == file.rules.strip().casefold())
    parties = list(read_included(path, file.include, (path.resolve(),), set()))
    for source, party in parties:
        with within_toml(source, source.name):
            house = house.defining(party)
    house = house.defining(file)
    for source, party in parties:
        with within_toml(source, source.name):
            definitions.check_names(house.system, party)
            house = replace(house, file=source).with_kinds(party.kind, written_for)
    definitions.check_names(house.system, file)
    house = replace(house, file=path).changed(file, written_for)
    with within("square"):
        square = _square(file)
    if tiled:
        named_as = "" if file.map is None else f"map {quoted(file.map)}"
        drawn = encounter.read(tiled, file.subdivide, named_as)
        with within(named_as) if named_as else nullcontext():
            drawn = drawn._replace(assumed=[*drawn.assumed, *misspelt_keys(tiled, house.system)])
        with within("remove"):
            drawn = amendments.without_removed(drawn, read_table(file.remove, amendments.Removals))
    else:
        with within("grid"):
            drawn = encounter.Encounter(Board.from_text(file.grid or "").subdivided(file.subdivide))
    file = structs.replace(
        file, trigger=(*file.trigger, *(dict(one.table) for one in drawn.triggers))
    )
    if file.trigger and house.system.content is None:
        house = replace(house, gaps=(*house.gaps, house.effects_gap("key", "trigger")))
    if house.across and (foreign := definitions.foreign_triggers(house.system, file.trigger)):
        gaps = (Gap(f"trigger {number}", why) for number, why in foreign.items())
        house = replace(house, gaps=(*house.gaps, *gaps))
        played = (table for number, table in enumerate(file.trigger, 1) if number not in foreign)
        file = structs.replace(file, trigger=tuple(played))
    borrowed = [(tiled.path, entry) for entry in drawn.units] if tiled else []
    for source, party in parties:
        borrowed += [(source, entry) for entry in _entries(party.unit, f"{source.name}: unit")]
    lent = [
        Entry(place, tokens.rebased(table, source, path)) for source, (place, table) in borrowed
    ]
    drawn = drawn._replace(units=lent)
    return Parts(path, file, tiled, house, square, drawn, tuple(source for source, _ in parties))


def _entries(tables: tuple[dict[str, Any], ...], what: str) -> list[Entry]:
    names = (next((table[k] for k in table if key_of(k) == "name"), None) for table in tables)
    return [
        Entry(f"{what} {number if name is None else quoted(name)}", table)
        for number, (name, table) in enumerate(zip(names, tables, strict=True), 1)
    ]


def assemble(parts: Parts, listed: Sequence[Entry], goals: Sequence[Entry]) -> Assembled:
    """The scenario that has these units and objectives."""
    path, file, tiled, house, square, drawn, _ = parts
    lying, unlit = lights.among([*drawn.items, *_entries(file.item, "item")])
    board = doors.with_barriers(drawn.board, file, parts.removed.edges)
    drawn = amendments.without_edges(drawn, parts.removed.edges)
    with within("paint"):
        for word, areas in file.paint.items():
            board = board.with_terrain(Terrain.named(word), list(map(board.area, areas)))
    with within("level"):
        for feet, areas in file.level.items():
            board = board.with_level(height(feet), list(map(board.area, areas)))
    faces = [("surface", words, area) for words, areas in file.surface.items() for area in areas]
    surfaces = tuple(_surface(board, *face) for face in (*drawn.surfaces, *faces))
    start, sheets, unplayed, unclear = units.muster(listed, house, board, square)
    items, item_gaps = units.items(lying, house, board)
    gaps = dict.fromkeys((*house.gaps, *item_gaps, *_surface_gaps(house, surfaces)))
    guessed = [
        Unplayed(value.unit, value.question, f"It is played as {value.readings[-1]}.", guessed=True)
        for value in unclear
    ]
    lit = [*drawn.lights, *_entries(file.light, "light"), *unlit]
    lighting, lamps = lights.read(file.lighting, lit, sheets, house.system, board)
    things = *start.items, *items
    start = structs.replace(start, items=things, lights=lamps, open_doors=drawn.open_doors)
    start = doors.with_doors(start, board, file, drawn.doors)
    is_murky = not lighting.is_bright or bool(house.options.get("explore"))
    is_murky = is_murky or anybody_waits(start)
    scenario = Scenario(
        title=printable(file.title) or _title_of(path),
        summary=printable(file.summary),
        system=equipped(definitions.with_triggers(house.system, file.trigger), sheets.values()),
        board=board,
        square=square,
        start=start,
        sheets=sheets,
        options=house.options,
        outdoors=file.setting == "outdoors",
        objectives=tuple(units.objective(goal, board, start) for goal in goals),
        terrain_costs=house.terrain_costs,
        surfaces=surfaces,
        subdivide=file.subdivide,
        kinds=_own_kinds(house),
        lighting=lighting,
        habits=habits.read(listed, file.exits, board, start),
        fog=is_murky if file.fog is None else file.fog,
        picture=Picture(tiled.path.resolve(), tiled.digest, file.fit) if tiled else None,
        computer=units.computer_sides(file.computer, drawn.units, start),
        tactics=units.tactics(listed, file.tactics, start),
        notes=tuple(remarks([*drawn.notes, *_entries(file.note, "note")], listed, board, start)),
        unplayed=(*(Unplayed(None, *gap) for gap in gaps), *guessed, *unplayed),
    )
    house.system.vet(scenario)
    scenario = _with_knowledge(scenario)
    definitions.check_on_the_board(scenario)
    if traps := definitions.known_traps(scenario):
        scenario = replace(scenario, start=structs.replace(scenario.start, traps=traps))
    if idle := tuple(house.system.unplayed(scenario)):
        scenario = replace(scenario, unplayed=(*scenario.unplayed, *idle))
    scenario = with_spares(scenario, house)
    return Assembled(scenario, unclear, drawn.assumed)


def _own_kinds(house: House) -> dict[str, OwnKind]:
    usual = house.system.kinds
    own = (
        kind for name, kind in house.roster.items() if kind.token or kind.stats != usual.get(name)
    )
    return {kind.name: OwnKind(dict(kind.stats), str(kind.token)) for kind in own}


def _with_knowledge(scenario: Scenario) -> Scenario:
    """With its start saying who knows of whom."""
    start = scenario.start
    if not scenario.fog and not any(unit.statuses for unit in start.units.values()):
        return scenario
    watcher = scenario.rules.watcher(start)
    return (
        replace(scenario, start=watcher.opening(start)) if watcher and watcher.alert else scenario
    )


def _surface_gaps(house: House, surfaces: Sequence[Surface]) -> list[Gap]:
    """A map may describe its faces for any system, so these are listed and never refused."""
    words = dict.fromkeys(word for surface in surfaces for word in surface.words)
    idle = (word for word in words if word not in house.system.surfaces)
    return [
        replace(house, across=True).gap("surface", word, attrgetter("surfaces")) for word in idle
    ]


def _surface(board: Board, place: str, words: str, area: str) -> Surface:
    with within(place):
        known = tuple(choose("word", word, SURFACE_WORDS) for word in read_words(words))
        return Surface(board.area(area), known)


def _square(file: ScenarioFile) -> int:
    square, rest = divmod(length(file.square, {"": FOOT}), file.subdivide)
    if rest or not FOOT <= square <= 100 * MILE:
        raise BadInput(
            f"{quoted(file.square)} with subdivide = {file.subdivide} gives no usable square. "
            "Make playing squares a round length from 1 ft to 100 miles."
        )
    return square


def _title_of(path: Path) -> str:
    return printable(string.capwords(re.sub(r"[_-]|(?<=[a-z])(?=[A-Z])", " ", path.stem)))
