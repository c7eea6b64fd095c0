"""An encounter with everything resolved, and what a rule system must provide to play it."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import groupby
from pathlib import Path
from typing import Any, Literal, NamedTuple, Protocol

from msgspec import Struct

from game.engine.arms import Arms, Way
from game.engine.cards import Card, Markings, MarksTokens, Speed
from game.engine.event_log import EventLog, Watcher
from game.engine.fixtures import Device, Remark
from game.engine.habits import Habits
from game.engine.lights import Lighting
from game.engine.offers import Decision, Script
from game.engine.profiles import Profile
from game.engine.purposes import Purposes
from game.engine.rulebook import Rulebook
from game.engine.state import State
from game.engine.statuses import Status, Until
from game.engine.unit import Unit
from game.grid.board import Board, Levels
from game.grid.geometry import Geometry
from game.grid.ruler import Ruler, Space
from game.grid.squares import Box, Edge, Square
from game.grid.terrain import SURFACE_WORDS, Terrain
from game.lazy import Joined, cached_property
from game.tables import keys

Stats = Mapping[str, Any]
"""A unit's statistics or a system's options, as plain data."""

TACTICS = ("reckless", "tactical", "cautious", "expert")
"""The ways in which the computer can be told to play a unit."""


class Objective(Struct, frozen=True, omit_defaults=True):
    side: str
    goal: Literal["reach", "hold", "survive"]
    areas: tuple[Box, ...] = ()
    rounds: int = 1
    unit: str | None = None
    """The one unit that counts, if not all of the side's do."""
    name: str = ""
    """What its ground is called, such as "Altar"."""

    @property
    def ground(self) -> str:
        name = self.name or "marked ground"
        return f"the {name[4:] if name.lower().startswith('the ') else name}"

    def describe(self) -> str:
        who = self.unit or side_name(self.side)
        rounds = "a round" if self.rounds == 1 else f"{self.rounds} rounds"
        deed = {
            "reach": f"reaches {self.ground}",
            "hold": f"alone holds {self.ground} for {rounds}",
            "survive": f"survives {rounds}",
        }[self.goal]
        return f"{side_name(self.side)} wins if {who if self.unit else 'it'} {deed}."


class Surface(NamedTuple):
    """What a face is like to climb, in `SURFACE_WORDS`."""

    area: Box
    words: tuple[str, ...]


class Fit(NamedTuple):
    """How a grid lies on a plain picture."""

    columns: float
    """The picture's width, in tiles."""
    corner: tuple[float, float] = (0, 0)
    """The pixel at which A1 begins."""


class Picture(NamedTuple):
    """The Tiled map that gives a scenario its art."""

    path: Path
    digest: str
    """Of the file as it was read, so that a save can tell when it has been redrawn."""
    fit: Fit | None = None


class Unplayed(NamedTuple):
    """Something that was typed or is in a stat block, bears on a fight, and is not modelled."""

    unit: str | None
    """None for what belongs to no unit, such as an option."""
    what: str
    why: str
    guessed: bool = False
    """Whether it is played after all, as one of several things that it could mean."""


class CampaignBattle(NamedTuple):
    """Which battle of which run of a campaign a game is."""

    run: str
    number: int
    """How many of the run's battles had been decided before it."""
    name: str


class OwnKind(NamedTuple):
    """A kind that a scenario's files define or change, from which the referee can add a unit."""

    stats: dict[str, Any]
    token: str = ""
    """A glyph's name, or the path of a picture."""


@dataclass(frozen=True, eq=False)
class Scenario:
    """An encounter, ready to play."""

    title: str
    system: "RuleSystem" = field(repr=False)
    board: Board
    square: int
    """The side of a playing square, in millimetres: 1,500 is 5 ft."""
    start: State = field(repr=False)
    sheets: Mapping[str, Any] = field(repr=False)
    """The statistics of each unit, spare and form, as its system's `sheet`, by `Unit.sheet`."""
    options: Stats
    outdoors: bool = False
    summary: str = ""
    objectives: tuple[Objective, ...] = ()
    terrain_costs: Mapping[str, float] = field(default_factory=dict)
    """House prices, as multiples of a plain step; 0 cannot be entered."""
    surfaces: tuple[Surface, ...] = ()
    subdivide: int = 1
    picture: Picture | None = None
    tactics: Mapping[str, str] = field(default_factory=dict)
    """One of `TACTICS` by unit name, for the units that have been given one."""
    computer: tuple[str, ...] = ()
    """The sides that the computer plays in the window."""
    unplayed: tuple[Unplayed, ...] = ()
    spares: Mapping[str, Unit] = field(default_factory=dict, repr=False)
    """What units that join, and forms that are taken, are modelled on, by their sheets' keys."""
    kinds: Mapping[str, OwnKind] = field(default_factory=dict, repr=False)
    lighting: Lighting = field(default_factory=Lighting)
    notes: tuple[Remark, ...] = ()
    habits: Habits = field(default_factory=Habits)
    fog: bool = False
    """Whether a side knows only of the enemies that its units can see or feel."""
    campaign: CampaignBattle | None = None

    @cached_property
    def rules(self) -> "Rules":
        return self.system.rules(self)

    @cached_property
    def markings(self) -> Callable[[Unit], "Markings"]:
        """What its rules put on a unit's token."""
        if isinstance(self.rules, MarksTokens):
            return self.rules.markings
        return lambda unit: Markings()

    @cached_property
    def plurals(self) -> tuple[str, ...]:
        """The names that take plural verbs."""
        return tuple(unit.name for unit in self.cast if unit.plural)

    def model_of(self, unit: Unit) -> Unit:
        """As it was at the start, or what it was made from if it has joined since."""
        key = unit.origin or unit.name
        return self.spares.get(key) or self.start.units[key]

    @property
    def cast(self) -> list[Unit]:
        """The units that it starts with, and those that the referee has added."""
        added = {key: unit for key, unit in self.spares.items() if key == unit.name}
        return [*{**self.start.units, **added}.values()]

    @property
    def players(self) -> str:
        """The side whose view is shown when none is named."""
        sides = self.start.sides
        exploring = str(self.options.get("explore") or "").casefold()
        people = (side for side in sides if side not in self.computer)
        return exploring or next(people, sides[0] if sides else "")

    def board_in(self, state: State) -> Board:
        """The board as play has left it."""
        if not state.open_doors and not state.ground and not state.zones:
            return self._first_board
        return _as_played(self.board, state.open_doors, state.laid)

    @cached_property
    def _first_board(self) -> Board:
        return _as_played(self.board, (), ())

    @cached_property
    def geometry(self) -> Geometry:
        return Geometry(**{key: self.options[key] for key in Geometry.__struct_fields__})

    def ruler(self, state: State) -> Ruler:
        """For range, reach and sight on the board as play has left it."""
        if not state.open_doors and not state.ground and not state.zones:
            return self._first_ruler
        return _on_board(self._first_ruler, self.board_in(state))

    def space(self, unit: Unit) -> Space:
        if unit.elevation is not None:
            return Space(unit.footprint, unit.elevation)
        return self.on_ground(unit.footprint)

    @cached_property
    def on_ground(self) -> Callable[[Box], Space]:
        """The space of whoever stands on a footprint."""
        return lru_cache(maxsize=8192)(self._first_ruler.on_ground)

    def altitude(self, unit: Unit) -> int:
        """Its feet above the ground, or below the water if negative."""
        return self.space(unit).base - self._first_ruler.on_ground(unit.footprint).base

    @cached_property
    def _first_ruler(self) -> Ruler:
        board = self.board_in(State(units={}))
        return Ruler(board, self.geometry, self.square, self.system.floor(board))

    def surface_at(self, at: Square) -> tuple[str, ...]:
        return next((one.words for one in reversed(self.surfaces) if one.area.holds(at)), ())


# Searches are cached by board, so equal positions must get the very same one.
@lru_cache(maxsize=64)
def _as_played(
    board: Board, doors: tuple[Edge, ...], ground: tuple[tuple[Square, Terrain], ...]
) -> Board:
    for kind, laid in groupby(ground, key=lambda pair: pair[1]):
        board = board.with_terrain(kind, (Box(*at) for at, _ in laid))
    return board.with_open(doors)


@lru_cache(maxsize=64)
def _on_board(ruler: Ruler, board: Board) -> Ruler:
    return replace(ruler, board=board)


class Fog(NamedTuple):
    """The ground that a side sees, and the ground that it remembers."""

    visible: frozenset[Square]
    mapped: frozenset[Square]


class Body(NamedTuple):
    """What the engine needs to know from a unit's statistics."""

    span: int
    glyph: str
    hp: int
    conditions: tuple[str, ...]
    sheet: Struct
    """All of them, checked and with defaults filled in."""
    facing: int | None = None
    links: tuple[tuple[str, str], ...] = ()
    """Each kind of link that it starts with, and the other unit's name as it was typed."""
    items: tuple[tuple[str, str], ...] = ()
    """What it starts with, and where it keeps each."""
    statuses: tuple[Status, ...] = ()
    """Those that are more than a word in `conditions`."""
    altitude: int = 0
    """The feet above the ground at which it starts."""
    unplayed: tuple[tuple[str, str], ...] = ()
    """What it has that these rules do not model, each with the reason."""
    slots_spent: tuple[int, ...] = ()


class Rules(Protocol):
    """A rule system at work on one scenario. It keeps no state of its own."""

    def play_turn(self, log: EventLog) -> Script:
        """Play the next turn. Between turns, the state holds everything."""

    def rehearse(self, state: State, unit: str) -> Decision:
        """The decision that `unit` would face if its turn began now."""

    def threatened(self, state: State, unit: Unit) -> Collection[Square]:
        """The squares that it threatens."""

    def danger(self, state: State, unit: Unit) -> Mapping[Square, Way]:
        """The squares that it could attack next round, and how."""

    def entry_cost(self, unit: Unit, terrain: Terrain) -> float | None:
        """Squares of movement for a straight step onto `terrain`, or None if it cannot."""

    def measure(self, squares: float) -> str:
        """A distance as this system's players say it."""

    def clock(self, state: State) -> str:
        """How far the game has got, such as "Round 3"."""

    def fog(self, state: State, side: str | None = None) -> Fog | None:
        """For a side, or else for the players'. None where all the map is on the table."""

    def watcher(self, state: State) -> Watcher | None:
        """For play that goes on from this state."""

    def card(self, state: State, unit: Unit) -> Card: ...

    def arms(self, unit: Unit) -> Arms: ...

    def speeds(self, unit: Unit) -> list[Speed]: ...


@dataclass(frozen=True, eq=False)
class RuleSystem:
    """A game's own abilities and traits make a copy of it, so compare systems by name."""

    name: str
    title: str
    summary: str
    rulebook: Rulebook
    options: type[Struct]
    sheet: type[Struct]
    statistics: tuple[str, ...]
    """The unit keys that it reads."""
    vocabulary: Mapping[str, tuple[str, ...]]
    """For each unit key that is a list of words, the ones that it knows."""
    kinds: Mapping[str, Stats]
    actions: tuple[str, ...]
    """Every word that can follow a unit's name in an order."""
    muster: Callable[[str, Stats, int], Body]
    """Check a unit's statistics, given its kind and the side of a square."""
    rules: Callable[[Scenario], Rules]
    more_kinds: Mapping[str, Stats] = field(default_factory=dict)
    """A long list of them, such as a bestiary, of which each is read when it is looked up."""
    purposes: Purposes = field(default_factory=Purposes)
    reactions: bool = False
    """Whether a side may be asked to answer during another's turn."""
    items: tuple[str, ...] = ()
    """The things that may lie on its maps."""
    lights: Mapping[str, Stats] = field(default_factory=dict)
    """Its own figures for torches and the like, where they are not the usual ones."""
    vet: Callable[[Scenario], None] = lambda scenario: None
    """Raises `BadInput` for a starting position that these rules could not come to."""
    crossings: Mapping[Terrain, str] = field(default_factory=dict)
    """The action, if it has one of its own, that crosses each kind of ground."""
    stand_ins: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    """By unit key, its own kinds and gear with the common ones that other systems use instead."""
    floor: Callable[[Board], Levels | None] = lambda board: board.level
    """The height at which a creature stands on each square."""
    new_kind: Stats | None = None
    """What a kind starts from when it is like no other, if not from the human."""
    overlay: Callable[[Stats, Stats], Stats] = lambda kind, typed: {**kind, **typed}
    """A kind's statistics with typed ones laid over them, less any that those make stale."""
    readings: Callable[[str, object, int], tuple[str, ...]] = lambda key, value, square: ()
    """Given the size of a square too: each thing that a typed value could mean, if several."""
    upgrade: Callable[[str, Stats], Stats] = lambda kind, sheet: sheet
    """A unit's statistics from a save of format 1, respelt so that it plays as it did."""
    upgrade_save: Callable[[dict[str, Any]], None] = lambda saved: None
    """Likewise for the states and events in such a save's JSON, which it changes in place."""
    explain: Callable[[str, str], tuple[str, Until | None]] = lambda status, holder: ("", None)
    """What a status does, and when it ends if it was given no end of its own."""
    now: Callable[[State], int] = lambda state: state.round
    """The round, by the clock that the ends of statuses are set by."""
    unplayed: Callable[[Scenario], Iterable[Unplayed]] = lambda scenario: ()
    """Keys and options that it reads, but that can have no effect in this encounter."""
    profile: Callable[[Scenario, Unit], Profile] = lambda scenario, unit: Profile()
    """A unit's figures for its stat card."""
    content: object = None
    """Its abilities and traits, if it plays any: an `effects.library.Library`."""
    devices: Callable[[Board], tuple[Device, ...]] = lambda board: ()
    """The scenario's triggers, for drawing."""
    tables: object = None
    """The figures that it looks up during play, as plain data. All else is on the sheets."""
    usual_spelling: Callable[[str], str] = lambda condition: condition
    idle_options: tuple[str, ...] = ()
    """Those of `options` that it never reads, as one of a family that shares the type."""
    surfaces: tuple[str, ...] = SURFACE_WORDS
    """What it heeds of all that a map may say about faces and water."""

    @cached_property
    def all_kinds(self) -> Mapping[str, Stats]:
        return Joined(self.kinds, self.more_kinds)

    @cached_property
    def played_options(self) -> tuple[str, ...]:
        return tuple(key for key in keys(self.options) if key not in self.idle_options)


def side_name(side: str, most: int = 60) -> str:
    name = side[:1].upper() + side[1:]
    return name if len(name) <= most else name[: most - 1].rstrip() + "…"
