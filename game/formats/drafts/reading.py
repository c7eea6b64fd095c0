"""Loads a draft as any scenario is loaded, but sets aside what is wrong instead of stopping.

An author must be able to see, and so to correct, a unit that has been walled in.
"""

import dataclasses
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from game.engine.scenario import Fit, Objective, Scenario
from game.engine.state import State
from game.engine.unit import Unit
from game.errors import BadInput
from game.formats import habits, maps, units
from game.formats.amendments import name_of
from game.formats.drafts import flaws, tidying
from game.formats.drafts.draft import Draft, Table
from game.formats.drafts.flaws import Flaw
from game.formats.scenario import Parts, assemble, gather
from game.formats.tiled.reader import TiledMap
from game.formats.units import Entry
from game.grid.board import Board
from game.grid.squares import Square, square
from game.tables import by_key

MapReader = Callable[[Path, Fit | None], TiledMap]
Claims = dict[str | Square, Entry]
"""Who has each name and each square."""
_IDLE: dict[str, Table] = {"ability": {"steps": [{"say": "Nothing happens."}]}, "trait": {}}


class Piece(NamedTuple):
    """A unit of the draft."""

    number: int
    """On the roll, where the borrowed units come before the file's own."""
    table: Table
    unit: Unit
    """As it starts; or, if it has a fault, as nearly as it can be shown."""
    fault: str = ""


class Goal(NamedTuple):
    table: Table
    objective: Objective | None
    fault: str = ""


@dataclass(frozen=True, eq=False)
class Reading:
    draft: Draft
    parts: Parts
    scenario: Scenario
    """Without the units and objectives that have faults."""
    pieces: tuple[Piece, ...]
    goals: tuple[Goal, ...]
    fault: str = ""
    """What is wrong with an ability or a trait, or with the units together."""
    dropped: tuple[str, ...] = ()
    """What was taken out of the draft because the map no longer has a place for it."""
    unclear: tuple[units.Unclear, ...] = ()
    flaws: tuple[Flaw, ...] = ()
    """The lights, notes, items, doors and triggers that have been set aside."""

    @property
    def faults(self) -> list[str]:
        each = (
            *(part.fault for part in self.pieces),
            *(part.fault for part in self.goals),
            *(flaw.message for flaw in self.flaws),
            self.fault,
        )
        return [fault for fault in each if fault]

    @cached_property
    def roll(self) -> list[Entry]:
        return self.parts.roll()

    @cached_property
    def state(self) -> State:
        """The start, with every piece on the board."""
        shown = {piece.unit.name: piece.unit for piece in self.pieces}
        return replace(self.scenario.start, units=shown)

    @property
    def on_a_picture(self) -> bool:
        tiled = self.parts.tiled
        return tiled is not None and tiled.path.suffix.casefold() in maps.PICTURE_SUFFIXES

    def read_map(self, path: Path, fit: Fit | None) -> TiledMap:
        """A `MapReader` for the same draft, which need not read the map again."""
        return self.parts.tiled or maps.read_map(path, fit)

    def piece(self, number: int | None) -> Piece | None:
        return next((piece for piece in self.pieces if piece.number == number), None)


def read(draft: Draft, read_map: MapReader = maps.read_map) -> Reading:
    """Raises `BadInput` only if there is no ground or no rules to show."""
    parts, mistake = _gathered(draft, read_map)
    draft, dropped = tidying.tidied(draft, parts)
    if dropped:
        parts, mistake = _gathered(draft, read_map)
    cast = {n: Entry(name_of(entry), entry.table) for n, entry in parts.cast().items()}
    listed = [Entry(f"Objective {n}", entry.table) for n, entry in enumerate(parts.goals(), 1)]
    try:
        scenario, unclear, _ = assemble(parts, list(cast.values()), listed)
    except BadInput as error:
        sifted = _sifted(draft, parts, cast, listed, str(error), dropped)
        return dataclasses.replace(sifted, fault=mistake or sifted.fault)
    mustered = zip(cast.items(), scenario.start.units.values(), strict=True)
    pieces = tuple(Piece(number, entry.table, unit) for (number, entry), unit in mustered)
    goals = tuple(Goal(a.table, b) for a, b in zip(listed, scenario.objectives, strict=True))
    return Reading(draft, parts, scenario, pieces, goals, mistake, dropped, tuple(unclear))


def _gathered(draft: Draft, read_map: MapReader) -> tuple[Parts, str]:
    """The draft's parts, and the mistake in its abilities or traits if there is one.

    Those are then read as names that do nothing, so that the units that have them still show.
    """
    try:
        return gather(draft.home, draft.table, read_map=read_map, across=True), ""
    except BadInput as error:
        idle = {
            key: dict.fromkeys(draft.table[key], nothing)
            for key, nothing in _IDLE.items()
            if isinstance(draft.table.get(key), dict)
        }
        with suppress(BadInput):
            table = {**draft.table, **idle}
            return gather(draft.home, table, read_map=read_map, across=True), str(error)
        raise


def _sifted(
    draft: Draft,
    parts: Parts,
    cast: dict[int, Entry],
    listed: Sequence[Entry],
    complaint: str,
    dropped: tuple[str, ...],
) -> Reading:
    bare = flaws.bare(parts)
    scenario = assemble(bare, (), ()).scenario
    pieces: list[Piece] = []
    claimed: Claims = {}
    for number, entry in cast.items():
        pieces.append(_piece(number, entry, parts, scenario.board, claimed))
    sound = [_alone(piece.table) for piece in pieces if not piece.fault]
    with suppress(BadInput):
        scenario = assemble(bare, sound, ()).scenario
    everybody = State(units={piece.unit.name: piece.unit for piece in pieces})
    goals = [_goal(entry, scenario.board, everybody) for entry in listed]
    found = flaws.find(draft, parts, dataclasses.replace(scenario, start=everybody))
    winnable = [entry for entry, goal in zip(listed, goals, strict=True) if goal.objective]
    for fuller in flaws.without(draft, parts, found):
        with suppress(BadInput):
            scenario, bare = assemble(fuller, sound, ()).scenario, fuller
    with suppress(BadInput):
        scenario = assemble(bare, sound, winnable).scenario
    explained = found or any(part.fault for part in pieces) or any(part.fault for part in goals)
    fault = "" if explained else complaint
    return Reading(draft, parts, scenario, tuple(pieces), tuple(goals), fault, dropped, flaws=found)


def _piece(number: int, entry: Entry, parts: Parts, board: Board, claimed: Claims) -> Piece:
    def muster(*entries: Entry) -> Unit:
        start = units.muster(entries, parts.house, board, parts.square).start
        habits.read(entries, (), board, start)
        units.tactics(entries, {}, start)
        return list(start.units.values())[-1]

    alone = _alone(entry.table)
    try:
        unit = muster(alone)
        claims: list[str | Square] = [unit.name.casefold(), *unit.footprint.squares()]
        for rival in (claimed[claim] for claim in claims if claim in claimed):
            muster(rival, alone)
    except BadInput as error:
        return Piece(number, entry.table, _stand_in(entry, parts, board), str(error))
    claimed.update(dict.fromkeys(claims, alone))
    return Piece(number, entry.table, unit)


def _alone(table: Table) -> Entry:
    """Without its ties to other units."""
    return Entry(
        str(table["name"]), {key: value for key, value in table.items() if key != "engaged"}
    )


def _stand_in(entry: Entry, parts: Parts, board: Board) -> Unit:
    table, (x, y), glyph = entry.table, (0, 0), "person"
    kind = str(table.get("kind", "human"))
    with suppress(BadInput):
        x, y = square(str(table.get("at")))
    with suppress(BadInput):
        glyph = parts.house.body(kind, {}, parts.square).glyph
    at = min(x, board.width - 1), min(y, board.height - 1)
    side = str(table.get("side", "blue")).strip().casefold()
    return Unit(name=entry.place, side=side, kind=kind, glyph=glyph, at=at, hp=1, max_hp=1)


def _goal(entry: Entry, board: Board, state: State) -> Goal:
    table = by_key(entry.table)
    if table.get("goal") in ("reach", "hold") and not table.get("squares"):
        return Goal(entry.table, None, f"{entry.place} has no ground yet. Mark it on the board.")
    try:
        return Goal(entry.table, units.objective(entry, board, state))
    except BadInput as error:
        return Goal(entry.table, None, str(error))
