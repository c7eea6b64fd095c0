"""Everything about a match that changes, as plain data. Only `apply` makes a new state."""

from collections.abc import Iterable

from msgspec import Struct

from game.engine.dice import Roll
from game.engine.fixtures import Door, Trap
from game.engine.fixtures import Item as Item
from game.engine.lights import Glow, Light
from game.engine.sightings import Missed, Sighting
from game.engine.statuses import Casting, Status, Until
from game.engine.unit import AWAY, CHARMED, HIDDEN, NOT_STANDING, Tally, Unit
from game.engine.unit import DOWN as DOWN  # Users' own rule systems import it from here.
from game.grid.light import Level
from game.grid.squares import Box, Edge, Square
from game.grid.terrain import Terrain
from game.lazy import cached_property

_OUT_OF_REACH, _HAMPERED = NOT_STANDING | AWAY | {HIDDEN}, AWAY | {CHARMED}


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
