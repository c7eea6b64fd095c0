"""The ground that a battle is fought on: a generated map, or another scenario's."""

import os
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory

from game.battles import terrain
from game.battles.prices import USUAL_POINTS, scenario_of
from game.battles.zones import Ends, drawn_ends, found_ends
from game.engine.scenario import Scenario
from game.errors import within
from game.formats.drafts.draft import Draft, begin
from game.formats.maps import read_map
from game.formats.names import beside
from game.formats.scenario import gather, read
from game.formats.tiled.reader import TiledMap
from game.grid.board import Barrier
from game.grid.lengths import FOOT
from game.grid.squares import Box, edge_name
from game.tables import read_words

_GROUND_KEYS = (
    *("map", "columns", "corner", "grid", "square", "subdivide", "setting", "lighting"),
    *("walls", "windows", "paint", "level"),
)
_DOOR_KEYS = "doors", "secret_doors", "locked_doors", "stuck_doors", "portcullises"
_WIDEST_SQUARE = 10 * FOOT
_SIZES = {500: (24, 15), 1000: (28, 19), 1500: (32, 23)}
"""Of generated maps, by the most points that each has room for."""
_LARGEST = 36, 27


@dataclass(frozen=True, eq=False)
class Field:
    title: str
    draft: Draft
    """A scenario of the ground alone. A generated map's file is yet to be written."""
    tiled: TiledMap | None
    """The map that the draft names."""
    square: int
    """The side of a playing square, in millimetres."""
    ends: Ends
    middle: Box
    generated: terrain.Battlefield | None = None
    rules: str = ""
    """The system or the house-rules file that a named map is usually played by."""
    changes: tuple[str, ...] = ()
    """What has been altered to make the ground fair, as sentences."""

    def swapped(self) -> "Field":
        return replace(self, ends=self.ends.swapped())


def generated_field(seed: int, landscape: str | None = None, points: int = USUAL_POINTS) -> Field:
    """Of a size to suit the budget."""
    size = next((size for most, size in _SIZES.items() if points <= most), _LARGEST)
    return field_on(terrain.generate(seed, landscape, size))


def field_on(battlefield: terrain.Battlefield) -> Field:
    with TemporaryDirectory() as folder:
        battlefield.write(path := Path(folder, "field.tmx"))
        tiled = read_map(path)
    draft = Draft({"map": path.name}, path)
    bare = scenario_of(draft, tiled)
    return Field(
        battlefield.title,
        draft,
        tiled,
        bare.square,
        drawn_ends(bare.board, battlefield.zones),
        Box.around(*battlefield.prize),
        battlefield,
    )


def named_field(name: str | os.PathLike[str]) -> Field:
    """The ground of a scenario, a Tiled map or a picture, without all that happens on it."""
    original = read(name, across=True, guess=True).scenario
    source, _ = begin(name, Path.cwd())
    draft, changes = _evened(_ground_of(source), original)
    start = original.start
    sides = [
        [unit.at for unit in start.units.values() if unit.side == side and unit.standing]
        for side in start.sides
    ]
    with within(name):
        tiled = gather(draft.home, draft.table).tiled
        bare = scenario_of(draft, tiled)
        ends = found_ends(bare.board, sides)
    rules = str(source.table.get("rules", "")).strip()
    is_file = rules.casefold().endswith(".toml")
    rules = str(beside(source.home, rules)) if is_file else original.system.name
    middle = ends.middle()
    return Field(original.title, draft, tiled, bare.square, ends, middle, None, rules, changes)


def _ground_of(source: Draft) -> Draft:
    table = {key: value for key, value in source.table.items() if key in _GROUND_KEYS}
    doors = [name for key in _DOOR_KEYS for name in read_words(source.table.get(key, ()))]
    draft = Draft(table, source.home).set(doors=list(dict.fromkeys(doors)))
    if "map" not in table:
        return draft
    removed = source.table.get("remove", {})
    still_removed = {key: removed.get(key) for key in ("edges", "lights")}
    return draft.set_in("remove", {"encounter": True, **still_removed})


def _evened(draft: Draft, original: Scenario) -> tuple[Draft, tuple[str, ...]]:
    """Prices assume that everybody can see, and can get about at their usual pace."""
    changes, board = [], original.board
    if not original.lighting.is_bright:
        draft = draft.set(lighting="bright")
        if "map" in draft.table:
            draft = draft.set_in("remove", {"lights": True})
        changes.append("The map is lit, so that seeing in the dark decides nothing.")
    special = [*board.barriers(Barrier.SECRET_DOOR), *board.barriers(Barrier.PORTCULLIS)]
    if special or original.start.doors:
        doors = [*draft.table.get("doors", ()), *map(edge_name, special)]
        draft = draft.set(doors=list(dict.fromkeys(doors)))
        changes.append("Every door is a plain one, with no lock or secret.")
    if original.square > _WIDEST_SQUARE:
        draft = draft.set(square=f"{5 * original.subdivide} ft")
        changes.append("Its squares measure 5 ft, which suits single figures.")
    return draft, tuple(changes)
