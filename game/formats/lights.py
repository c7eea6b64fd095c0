"""Reads a scenario's `lighting`, its `[[light]]` tables, and the lights that its units carry."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from difflib import get_close_matches
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from game import limits
from game.effects.traits import TraitKeys
from game.engine.lights import Light, Lighting
from game.engine.scenario import RuleSystem
from game.errors import BadInput, choose, quoted, within
from game.formats.units import Entry
from game.grid.board import Barrier, Board
from game.grid.light import Area, Level
from game.grid.squares import COMPASS, Square, edge_between, facing_named, square_name
from game.grid.terrain import Terrain
from game.mechanics.lamps import PORTABLE, Shining, light_kinds
from game.mechanics.senses import Senses
from game.tables import as_table, by_key, read_table, squeezed

Ambient = Literal["bright", "dim", "dark", "sunlight"]

_UNLIT = "unlit "
_SIDES = (0, 6, 2, 4)
"""Of a square, in `COMPASS`."""


class Placed(Struct, frozen=True, kw_only=True):
    """A `[[light]]` that stands, lies or hangs on one square."""

    at: str
    kind: str = "torch"
    wall: str = ""
    """The side of the square on which it hangs."""
    lit: bool = True
    bright: str | float | None = None
    dim: str | float | None = None
    colour: str | None = None
    sunlight: bool | None = None


class LitArea(Struct, frozen=True, kw_only=True):
    """A `[[light]]` that gives some squares a lighting of their own."""

    squares: tuple[str, ...]
    lighting: Ambient


def read(
    ambient: Ambient,
    entries: Sequence[Entry],
    sheets: Mapping[str, Struct],
    system: RuleSystem,
    board: Board,
) -> tuple[Lighting, tuple[Light, ...]]:
    areas: list[Area] = []
    lights: list[Light] = []
    if len(entries) > limits.LIGHTS:
        raise BadInput(f"it has over {limits.LIGHTS:,} lights. Remove some.")
    for place, table in entries:
        with within(place):
            if {"squares", "lighting"}.isdisjoint(by_key(table)):
                lights.append(_placed(read_table(table, Placed), system, board))
            else:
                area = read_table(table, LitArea)
                areas += [Area(board.area(name), _level(area.lighting)) for name in area.squares]
    for name, sheet in sheets.items():
        if isinstance(sheet, TraitKeys) and (sheet.light or sheet.senses):
            with within(f"unit {quoted(name)}"):
                _check_senses(sheet.senses.keys() - Senses._fields)
                lights += _carried(name, sheet.light, system)
    numbered = tuple(replace(light, id=number) for number, light in enumerate(lights, 1))
    return Lighting(_level(ambient), tuple(areas)), numbered


def among(items: Sequence[Entry]) -> tuple[list[Entry], list[Entry]]:
    """The items that are not lights; and the rest, as lights that lie unlit."""
    others, lights = [], []
    for place, table in items:
        with within(place):
            said = by_key(table)
        if (name := str(said.get("name")).strip().casefold()) in PORTABLE:
            rest = {key: value for key, value in said.items() if key != "name"}
            lights.append(Entry(place, {"lit": False, **rest, "kind": name}))
        else:
            others.append(Entry(place, table))
    return others, lights


def _check_senses(typed: Iterable[str]) -> None:
    """A stat block may have senses that are not played, so only a near miss is refused."""
    for word in typed:
        if get_close_matches(squeezed(word), Senses._fields, cutoff=0.8):
            choose("sense", squeezed(word), Senses._fields)


def _level(word: Ambient) -> Level:
    return Level[word.upper()]


def _kind(name: str, system: RuleSystem, **changed: object) -> Shining:
    table = {**as_table(light_kinds()[name]), **system.lights.get(name, {})}
    return read_table(table | changed, Shining)


def _placed(placed: Placed, system: RuleSystem, board: Board) -> Light:
    name = choose("kind of light", placed.kind, light_kinds())
    typed = {key: getattr(placed, key) for key in ("bright", "dim", "colour", "sunlight")}
    kind = _kind(name, system, **{key: value for key, value in typed.items() if value is not None})
    if name not in PORTABLE and not placed.lit:
        raise BadInput(f"nobody can light a {name}. Remove lit = false.").about("lit")
    at, wall = _hung(board, board.square(placed.at), placed.wall)
    return Light(id=0, name=name, glow=kind.glow, at=at, lit=placed.lit, wall=wall)


def _hung(board: Board, at: Square, side: str) -> tuple[Square, int | None]:
    """A light that is put on a solid wall hangs on an open side of that."""
    wall = facing_named(side) if side.strip() else None
    if board.terrain_at(at) is Terrain.WALL:
        for way in reversed(_SIDES):
            out = at[0] + COMPASS[way][0], at[1] + COMPASS[way][1]
            if board.box.holds(out) and board.terrain_at(out) is not Terrain.WALL:
                return out, (way + 4) % 8
        raise BadInput(
            f"{square_name(at)} is deep in solid wall. Move the light to open ground."
        ).about(square_name(at))
    if wall is not None and not (wall in _SIDES and has_wall(board, at, wall)):
        raise BadInput(
            f"wall: {square_name(at)} has no wall on its {quoted(side)} side. "
            "Name north, east, south or west, where it has one."
        ).about("wall")
    return at, wall


def has_wall(board: Board, at: Square, side: int) -> bool:
    beyond = at[0] + COMPASS[side][0], at[1] + COMPASS[side][1]
    if not board.box.holds(beyond) or board.terrain_at(beyond) is Terrain.WALL:
        return True
    return board.barrier(edge_between(at, beyond)) is not Barrier.NONE


def _carried(holder: str, words: Sequence[str], system: RuleSystem) -> Iterator[Light]:
    for word in words:
        word = choose("light", word, [*PORTABLE, *(_UNLIT + name for name in PORTABLE)])
        name = word.removeprefix(_UNLIT)
        yield Light(id=0, name=name, glow=_kind(name, system).glow, holder=holder, lit=name == word)
