"""All that changes about one unit during a match, as plain data."""

from collections.abc import Iterable
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from game.engine.habits import BROKEN
from game.engine.statuses import Status
from game.grid.squares import Box, Square, footprint, squares_within
from game.lazy import cached_property

DOWN = "down"
"""The condition of a unit that is out of the fight."""

HIDDEN = "hidden"
"""The condition of a unit that no other side can place until it is found."""

SURPRISED = "surprised"

PRONE = "prone"
"""The condition of a unit that is drawn lying down."""

ABSENT = "absent"
"""The condition of a unit that has not yet arrived."""

GRAPPLED = "grappled"
"""The condition of a unit that is held. The status's source is the one who holds it."""

CHARMED, SWALLOWED, BURROWED = "charmed", "swallowed", "burrowed"
AWAY = frozenset({SWALLOWED, BURROWED, "banished", "ethereal"})
"""The conditions of a unit that is on the board, and yet out of everyone's reach."""
NOT_STANDING = frozenset({DOWN, ABSENT, *BROKEN})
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
    plural: bool = False
    """Whether its name is, so that it takes plural verbs."""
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
        return not self.statuses or NOT_STANDING.isdisjoint(self.conditions)

    @property
    def fate(self) -> str:
        """Down, fled or yielded. Nothing for one that is in the fight or is yet to come."""
        return next(filter(self.has, (DOWN, *BROKEN)), "")

    def changed(self, **changes: Any) -> "Unit":
        """Like `replace`, but it keeps the cached values that still hold."""
        unit = replace(self, **changes)
        if changes.keys() <= _COUNTS_AND_PLACE:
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
