"""Everything about a match that changes, as plain data. Only `apply` makes a new state."""

from collections.abc import Iterable
from typing import Any

from msgspec import Struct
from msgspec.structs import force_setattr, replace

from game.engine.dice import Roll
from game.engine.fixtures import Door, Trap
from game.engine.fixtures import Item as Item
from game.engine.habits import BROKEN
from game.engine.lights import Glow, Light
from game.engine.sightings import Missed, Sighting
from game.engine.statuses import Casting, Status, Until
from game.grid.light import Level
from game.grid.squares import Box, Edge, Square, footprint, squares_within
from game.grid.terrain import Terrain
from game.lazy import cached_property

DOWN = "down"
"""The condition of a unit that is out of the fight."""

HIDDEN = "hidden"
"""The condition of a unit that no other side can place until it is found."""

SURPRISED = "surprised"

ABSENT = "absent"
"""The condition of a unit that has not yet arrived."""

GRAPPLED = "grappled"
"""The condition of a unit that is held. The status's source is the one who holds it."""

CHARMED, SWALLOWED, BURROWED = "charmed", "swallowed", "burrowed"
AWAY = frozenset({SWALLOWED, BURROWED, "banished", "ethereal"})
"""The conditions of a unit that is on the board, and yet out of everyone's reach."""
_NOT_STANDING = frozenset({DOWN, ABSENT, *BROKEN})
_OUT_OF_REACH, _HAMPERED = _NOT_STANDING | AWAY | {HIDDEN}, AWAY | {CHARMED}
_UNMET, _UNPLACED = Status(HIDDEN), frozenset({HIDDEN, ABSENT})

DONE = "done"
"""In a unit's tally: it has had its turn this round, where a side's units play in any order."""

_COUNTS = frozenset(
    {"hp", "temp_hp", "moved", "steps", "diagonals", "tally", "uses_spent", "slots_spent", "used"}
)
"""The fields of a unit that change most often. No cached value may rest on them."""
_COUNTS_AND_PLACE = _COUNTS | {"at", "elevation", "facing"}
"""Nor may any but `footprint` rest on these."""

_ARMS_LENGTH = 3
"""Up to so many squares, looking a unit's square up is quicker than measuring to it."""

Tally = dict[str, float]
"""Whatever a rule system counts: actions left, strain, rounds held."""


class Unit(Struct, frozen=True, kw_only=True, omit_defaults=True, dict=True):
    name: str
    side: str
    kind: str
    glyph: str
    picture: str | None = None
    """The path of a file that its token shows instead of the glyph, while it can be read."""
    tiny: bool = False
    """Whether its token is drawn smaller than its square."""
    at: Square
    """Its top-left square."""
    span: int = 1
    """Squares a side."""
    elevation: int | None = None
    """While it is off the ground, as a flier, a climber or a diver: the level of its feet."""
    facing: int | None = None
    """An index into `COMPASS`, under rules that have facing."""
    hp: int
    max_hp: int
    temp_hp: int = 0
    """Temporary hit points, which damage takes first."""
    statuses: tuple[Status, ...] = ()
    moved: float = 0
    """Squares of movement spent this turn."""
    steps: int = 0
    """Steps taken this turn."""
    diagonals: int = 0
    """Diagonal steps counted this turn."""
    tally: Tally = {}
    uses_spent: dict[str, int] = {}
    """By the name of the ability."""
    slots_spent: tuple[int, ...] = ()
    """The level of each."""
    used: tuple[str, ...] = ()
    """What it has done this turn, of the things that it may do once a turn."""
    origin: str = ""
    """For one that has joined during play: the key of its own statistics."""
    form: str = ""
    """The key of the statistics that it has in place of its own."""
    home: str = ""
    """Its own side, while it fights for another."""
    unseen_by: tuple[str, ...] = ()
    """The sides that do not know where it is."""
    heard_at: Square | None = None
    """Where it last gave itself away."""

    @cached_property
    def sheet(self) -> str:
        """The key of its statistics in `Scenario.sheets`."""
        return self.form or self.origin or self.name

    @cached_property
    def make_up(self) -> str:
        """Equal for units with the same statistics and conditions, and quick to look up."""
        return "\0".join((self.sheet, *self.conditions))

    def levels(self, status: str) -> int:
        """Of a status that stacks."""
        return max((one.value for one in self.statuses if one.id == status), default=0)

    @cached_property
    def conditions(self) -> tuple[str, ...]:
        if not self.statuses:
            return ()
        return tuple({status.label: None for status in self.statuses})

    @cached_property
    def footprint(self) -> Box:
        return footprint(self.at, self.span)

    @cached_property
    def standing(self) -> bool:
        """Whether it is still in the fight."""
        return not self.statuses or _NOT_STANDING.isdisjoint(self.conditions)

    @property
    def fate(self) -> str:
        """Down, fled or yielded. Nothing for one that is in the fight or is yet to come."""
        return next(filter(self.has, (DOWN, *BROKEN)), "")

    def changed(self, **changes: Any) -> "Unit":
        """Like `replace`, but it keeps the cached values that still hold."""
        unit = replace(self, **changes)
        if _COUNTS.issuperset(changes):
            force_setattr(unit, "__dict__", self.__dict__)
        elif _COUNTS_AND_PLACE.issuperset(changes):
            unit.__dict__.update(self.__dict__, footprint=footprint(unit.at, unit.span))
        return unit

    def near(self, units: Iterable["Unit"], reach: float) -> list["Unit"]:
        """Those of them that are at most so many squares from it, heights apart."""
        body = self.footprint
        if reach > _ARMS_LENGTH:
            return [other for other in units if body.apart(other.footprint) <= reach]
        around = squares_within(body, int(reach))
        return [
            other
            for other in units
            if other.at in around or (other.span > 1 and body.apart(other.footprint) <= reach)
        ]

    def has(self, condition: str) -> bool:
        return condition in self.conditions

    @cached_property
    def is_public(self) -> bool:
        """Whether every side knows where it is."""
        return not self.unseen_by and _UNPLACED.isdisjoint(self.conditions)

    def is_known_to(self, side: str) -> bool:
        if side == self.side:
            return True
        return _UNPLACED.isdisjoint(self.conditions) and side not in self.unseen_by

    @property
    def is_unmet(self) -> bool:
        """Whether it takes no part until it is come upon. One that hides is its own source."""
        return bool(self.statuses) and _UNMET in self.statuses

    def hp_after(self, damage: int) -> int:
        return max(0, self.hp + self.temp_hp - damage) if damage > self.temp_hp else max(0, self.hp)

    @property
    def health(self) -> str:
        """As a card shows it."""
        return f"{self.hp}{f' + {self.temp_hp}' if self.temp_hp else ''} / {self.max_hp}"

    @property
    def is_enclosed(self) -> bool:
        """Whether it is under the ground, inside another unit, or on another plane."""
        return bool(self.statuses) and not AWAY.isdisjoint(self.conditions)

    def kept_from(self, other: "Unit", *, harming: bool = True) -> str:
        """Why it cannot get at the other unit, if it cannot."""
        if self.name == other.name or not (self.statuses or other.statuses):
            return ""
        for status in self.statuses:
            if harming and status.id == CHARMED and status.source == other.name:
                return f"{self.name} is charmed by {other.name}"
            if status.id == SWALLOWED and status.source == other.name:
                return ""
        for unit in other, self:
            if not AWAY.isdisjoint(unit.conditions):
                return f"{unit.name} is {min(AWAY.intersection(unit.conditions))}"
        return ""

    def with_condition(self, condition: str) -> "Unit":
        """As it would be, for a preview."""
        return replace(self, statuses=(*self.statuses, Status(condition)))

    def without(self, *conditions: str) -> "Unit":
        kept = tuple(status for status in self.statuses if status.id not in conditions)
        return replace(self, statuses=kept)

    @property
    def due(self) -> float:
        """The round in which it will arrive, if it is absent and has one. Otherwise 0."""
        for status in self.statuses:
            if status.id == ABSENT and status.until:
                return status.until.round
        return 0

    def count(self, what: str) -> float:
        return self.tally.get(what, 0)


class Zone(Struct, frozen=True, kw_only=True, omit_defaults=True, dict=True):
    """An area that lasts, such as a web, a cloud or a wall."""

    id: int
    name: str
    ability: str
    rule: str
    """The key of the rule to cite."""
    source: str | None = None
    until: Until = Until()
    cast: Casting | None = None
    squares: tuple[Square, ...] = ()
    fringe: tuple[Square, ...] = ()
    """The squares that count as near it."""
    top: int | None = None
    """The level that it rises to. With none, it lies on the ground."""
    radius: float = 0
    follows: bool = False
    """Whether it goes about with its source."""
    spared: tuple[str, ...] = ()
    """The units that it neither slows nor strikes."""
    terrain: Terrain | None = None
    laid: tuple[Square, ...] = ()
    """Those of its squares that have that terrain."""
    slows: float = 1
    obscures: bool = False
    darkens: bool = False
    """Whether it obscures by magical darkness, which some senses pierce."""
    glow: Glow | None = None
    """The light that its middle gives."""
    harm: float = 0
    """Roughly what being struck by it costs, in hit points."""
    colour: str = ""
    turn: tuple[float, str | None] | None = None
    """The round and the turn in which it last struck."""
    struck: tuple[str, ...] = ()
    """Whom it struck then."""
    dealt: int = 0

    @property
    def title(self) -> str:
        return f"{self.source}'s {self.name}" if self.source else self.name.capitalize()

    @property
    def giver(self) -> str:
        """The source of the statuses that it gives."""
        return self.source or self.name

    @cached_property
    def filled(self) -> frozenset[Square]:
        return frozenset(self.squares)

    @cached_property
    def reach(self) -> frozenset[Square]:
        """Its squares, and those near it."""
        return self.filled.union(self.fringe)

    @cached_property
    def box(self) -> Box:
        return Box.around(*self.squares)

    def is_as_high_as(self, elevation: int | None) -> bool:
        return elevation is None or (self.top is not None and elevation < self.top)

    def bears_on(self, name: str, elevation: int | None) -> bool:
        return name not in self.spared and self.is_as_high_as(elevation)

    def holds(self, unit: Unit, *, near: bool = False) -> bool:
        squares = self.reach if near else self.filled
        over = not squares.isdisjoint(unit.footprint.squares())
        return over and self.is_as_high_as(unit.elevation)


class Outcome(Struct, frozen=True):
    winner: str | None
    """The winning side, or None for a draw."""
    text: str


class Intent(Struct, frozen=True, omit_defaults=True):
    """An order that has been given and not yet carried out."""

    path: tuple[Square, ...] = ()
    target: str | None = None
    area: tuple[Square, ...] = ()


class Link(Struct, frozen=True):
    """A lasting tie between two units, such as an engagement, or a rider and its mount."""

    kind: str
    unit: str
    other: str


class Census:
    """What holds of the units as a whole. Wounds and moves on the ground leave it as it is.

    Most rules have nothing to do in most turns, and this tells them so without a look at each unit.
    """

    def __init__(self, units: Iterable[Unit]) -> None:
        self.held: list[tuple[str, Status]] = []
        """Every status, with the name of the unit that has it."""
        self.statuses: set[str] = set()
        """The id of each."""
        self.timed: list[tuple[str, Status]] = []
        """Those that have an end of their own."""
        self.concentrating: set[str | None] = set()
        """The sources of those that last by concentration."""
        self.affected: list[str] = []
        """The names of the standing units that have any."""
        self.sides_standing: set[str] = set()
        self.all_public = self.all_grounded = True
        self.enemies: dict[str, list[str]] = {}
        """The names of those that a side may attack, for each side that has asked."""
        for unit in units:
            if unit.statuses:
                self._count_statuses(unit)
            else:
                self.sides_standing.add(unit.side)
            if unit.unseen_by:
                self.all_public = False
            if unit.elevation is not None:
                self.all_grounded = False

    def _count_statuses(self, unit: Unit) -> None:
        for status in unit.statuses:
            self.held.append((unit.name, status))
            self.statuses.add(status.id)
            if status.until:
                self.timed.append((unit.name, status))
                if status.until.concentration:
                    self.concentrating.add(status.source)
        if unit.standing:
            self.sides_standing.add(unit.side)
            self.affected.append(unit.name)
        if not unit.is_public:
            self.all_public = False


class State(Struct, frozen=True, kw_only=True, omit_defaults=True, dict=True):
    units: dict[str, Unit]
    round: int = 0
    segment: int = 0
    order: tuple[str, ...] = ()
    """The units in the order in which they play."""
    scores: dict[str, tuple[int, ...]] = {}
    """What each rolled for initiative, if that set the order."""
    active: str | None = None
    """The last unit to have begun a turn this round."""
    open_doors: tuple[Edge, ...] = ()
    doors: tuple[Door, ...] = ()
    traps: tuple[Trap, ...] = ()
    ground: tuple[tuple[Square, Terrain], ...] = ()
    """Terrain that play has laid over the map's."""
    zones: tuple[Zone, ...] = ()
    remembered: dict[str, frozenset[Square]] = {}
    """By side, the ground that it has seen or mapped."""
    last_seen: tuple[Sighting, ...] = ()
    missed: tuple[Missed, ...] = ()
    intents: dict[str, Intent] = {}
    sealed: bool = False
    """Whether each side's intents are secret."""
    links: tuple[Link, ...] = ()
    items: tuple[Item, ...] = ()
    lights: tuple[Light, ...] = ()
    ambient: Level | None = None
    """The map's own light, if the referee has changed it."""
    fired: tuple[int, ...] = ()
    """The numbers of the scenario's triggers that have."""
    rolled: dict[str, int] = {}
    """How many dice have been rolled, by unit and purpose."""
    kept: tuple[Roll, ...] = ()
    """Dice that stay on the table until the round ends, for later orders to use."""
    typed: dict[int, tuple[int, ...]] = {}
    """The faces of real dice, by the number of dice that the game has rolled before them."""
    tally: Tally = {}
    outcome: Outcome | None = None

    @cached_property
    def census(self) -> Census:
        """`apply` hands on what is cached here, so none of it may rest on counts or squares."""
        return Census(self.units.values())

    @cached_property
    def sides(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(unit.home or unit.side for unit in self.units.values()))

    @cached_property
    def laid(self) -> tuple[tuple[Square, Terrain], ...]:
        """`ground`, with the terrain of zones over it, and their walls over all."""
        if not self.zones:
            return self.ground
        zones = sorted(self.zones, key=lambda zone: zone.terrain is Terrain.WALL)
        pairs = ((at, zone.terrain) for zone in zones for at in zone.laid)
        return (*self.ground, *((at, kind) for at, kind in pairs if kind is not None))

    def door(self, at: Edge) -> Door:
        return next((door for door in self.doors if door.at == at), None) or Door(at)

    def zone(self, number: int) -> Zone | None:
        return next((zone for zone in self.zones if zone.id == number), None)

    def zone_of(self, source: str | None, name: str) -> Zone | None:
        """The latest of this name that the unit has made."""
        made = (zone for zone in reversed(self.zones) if zone.source == source)
        return next((zone for zone in made if zone.name == name), None)

    def standing(self) -> list[Unit]:
        return [unit for unit in self.units.values() if unit.standing]

    def enemies(self, of: Unit) -> list[Unit]:
        """Those that it knows of, and may attack."""
        side = of.side
        if of.statuses and not _HAMPERED.isdisjoint(of.conditions):
            known = (unit for unit in self.standing() if unit.is_known_to(side))
            return [unit for unit in known if unit.side != side and not of.kept_from(unit)]
        units, known_enemies = self.units, self.census.enemies
        if side not in known_enemies:
            known_enemies[side] = [
                name
                for name, unit in units.items()
                if unit.side != side and side not in unit.unseen_by
                if not unit.statuses or _OUT_OF_REACH.isdisjoint(unit.conditions)
            ]
        return [units[name] for name in known_enemies[side]]

    def friends(self, of: Unit) -> list[Unit]:
        side, name, units = of.side, of.name, self.units.values()
        return [unit for unit in units if unit.side == side and unit.name != name and unit.standing]

    def linked(self, kind: str, name: str) -> list[Unit]:
        """The units at the far end of its links of this kind, whichever made them."""
        pairs = ((link.unit, link.other) for link in self.links if link.kind == kind)
        return [self.units[b if a == name else a] for a, b in pairs if name in (a, b)]

    def standing_on(self, at: Square) -> list[Unit]:
        return [unit for unit in self.standing() if unit.footprint.holds(at)]
