"""What happened, with its results."""

from typing import ClassVar

from msgspec import Struct

from game.engine.event import Event as Event
from game.engine.learning import (
    Discovered,
    DoorChanged,
    Mapped,
    Noticed,
    TrapChanged,
    Unmet,
    Updated,
    Vanished,
    WentUnseen,
)
from game.engine.lights import Light
from game.engine.state import Intent, Item, Link
from game.engine.statuses import Casting, Status, Until
from game.engine.unit import Tally, Unit
from game.engine.zone_events import ZoneEnded, ZoneLaid, ZoneMoved, ZoneStruck
from game.grid.light import Level
from game.grid.squares import Edge, Square
from game.grid.terrain import Terrain


class Modifier(Struct, frozen=True):
    value: int
    why: str
    rule: str


class Noted(Event, frozen=True, kw_only=True):
    """Something that changes nothing, such as a check or a declined reaction."""

    unit: str | None = None


class Halted(Noted, frozen=True, kw_only=True):
    """A move that ends short of where it was going."""


class Rolled(Noted, frozen=True, kw_only=True):
    """Dice that are worth watching for their own sake, as for the length of a move."""

    result: str
    """What they come to, in a word or two."""
    good: tuple[int, ...] = ()
    bad: tuple[int, ...] = ()
    """The faces that mean trouble."""
    kept: bool = False
    """Whether they stay on the table."""


class Narrated(Noted, frozen=True, kw_only=True):
    """A line that the scenario's author wrote."""


class Fired(Event, frozen=True, kw_only=True):
    """One of the scenario's triggers."""

    number: int


class Declared(Event, frozen=True, kw_only=True):
    """An order to be carried out later. If `secret`, only its side may see it until then."""

    unit: str
    intent: Intent
    secret: bool


class Withdrawn(Event, frozen=True, kw_only=True):
    """A declared order that must be given afresh."""

    unit: str


class Ruled(Noted, frozen=True, kw_only=True):
    """The human referee's word."""


class Confided(Ruled, frozen=True, kw_only=True):
    """A word from the referee or for the referee, of which no side is told."""


class DiceTyped(Event, frozen=True, kw_only=True):
    """Real dice, for rolls that are about to be made."""

    faces: dict[int, tuple[int, ...]]


class SegmentBegan(Event, frozen=True, kw_only=True):
    """One of the slices of a round in which everybody acts at once."""

    number: int
    of: int
    quiet: ClassVar[bool] = True


class OrderSet(Event, frozen=True, kw_only=True):
    order: tuple[str, ...]
    scores: dict[str, tuple[int, ...]] = {}


class RoundBegan(Event, frozen=True, kw_only=True):
    number: int
    tally: Tally = {}
    """Set for every unit."""


class TurnBegan(Event, frozen=True, kw_only=True):
    unit: str
    tally: Tally = {}
    quiet: ClassVar[bool] = True


class Spent(Event, frozen=True, kw_only=True):
    unit: str
    tally: Tally = {}
    movement: float = 0
    uses: dict[str, int] = {}
    slot: int = 0
    used: str = ""
    quiet: ClassVar[bool] = True


class Moved(Event, frozen=True, kw_only=True):
    unit: str
    path: tuple[Square, ...]
    cost: float
    diagonals: int = 0
    elevation: int | None = None
    """Where it ends, if off the ground."""


class Stepped(Moved, frozen=True, kw_only=True):
    """Part of a move that is made while others make theirs."""

    facing: int | None = None
    quiet: ClassVar[bool] = True


class Turned(Event, frozen=True, kw_only=True):
    unit: str
    facing: int
    quiet: ClassVar[bool] = True


class Pushed(Event, frozen=True, kw_only=True):
    """Movement that the unit neither chose nor paid for."""

    unit: str
    path: tuple[Square, ...]
    elevation: int | None = None


class ChangedHeight(Event, frozen=True, kw_only=True):
    """It goes straight up or down. An elevation of None is on the ground."""

    unit: str
    elevation: int | None
    cost: float = 0


class Attacked(Event, frozen=True, kw_only=True):
    unit: str
    target: str
    hit: bool
    damage: int
    hp: int
    """The target's health afterwards."""
    kinds: tuple[str, ...] = ()
    """Of the damage."""
    modifiers: tuple[Modifier, ...] = ()
    missile: bool = False
    unerring: bool = False
    """It needed no attack roll."""
    about: tuple[str, ...] = ()
    """The predicates that hold of it, where the attacker has a trigger that may ask."""
    blow: str = ""
    """Its name, where it is one of a routine."""
    critical: bool = False
    means: str = ""
    """Where `kinds` is empty: the kind of damage that it would have done, or else its weapon."""


class Hurt(Event, frozen=True, kw_only=True):
    """Damage that nobody dealt, as from a fall."""

    unit: str
    damage: int
    hp: int
    kinds: tuple[str, ...] = ()
    """Of the damage."""


class Healed(Event, frozen=True, kw_only=True):
    unit: str
    amount: int
    hp: int


class Drained(Event, frozen=True, kw_only=True):
    """A lower hit point maximum."""

    unit: str
    max_hp: int


class MaximumRaised(Drained, frozen=True, kw_only=True):
    """A higher one."""


class Changed(Event, frozen=True, kw_only=True):
    """A unit takes another form, size or side."""

    KEYS: ClassVar = "form", "side", "home", "glyph", "span", "tiny"
    unit: str
    form: str
    side: str
    home: str
    glyph: str
    span: int
    tiny: bool


class Joined(Event, frozen=True, kw_only=True):
    """A unit that the scenario did not have, and the order of play with it."""

    newcomer: Unit
    score: tuple[int, ...] = ()
    order: tuple[str, ...]


class Bolstered(Event, frozen=True, kw_only=True):
    """Temporary hit points, in place of any that it had."""

    unit: str
    temp_hp: int


class Burst(Event, frozen=True, kw_only=True):
    """Something that fills an area, and may leave terrain behind."""

    unit: str
    area: tuple[Square, ...]
    leaves: Terrain | None = None
    kinds: tuple[str, ...] = ()
    """Of the damage that it deals."""


class Contested(Event, frozen=True, kw_only=True):
    unit: str
    target: str
    won: bool
    modifiers: tuple[Modifier, ...] = ()


class Gained(Event, frozen=True, kw_only=True):
    unit: str
    condition: str
    source: str | None = None
    value: int = 0
    until: Until | None = None
    cast: Casting | None = None

    @property
    def status(self) -> Status:
        return Status(self.condition, self.source, self.value, self.until, self.cast)


class Lost(Event, frozen=True, kw_only=True):
    unit: str
    condition: str
    only: Status | None = None
    """The one status that ends, if not all of that condition."""


class Lapsed(Lost, frozen=True, kw_only=True):
    """A condition that has simply run its time."""

    quiet: ClassVar[bool] = True


class Concealed(Gained, frozen=True, kw_only=True):
    quiet: ClassVar[bool] = True


class Linked(Event, frozen=True, kw_only=True):
    link: Link


class Unlinked(Event, frozen=True, kw_only=True):
    link: Link


class ItemMoved(Event, frozen=True, kw_only=True):
    """A thing changes place. It comes from nowhere, or is used up, where one side is None."""

    unit: str
    was: Item | None = None
    now: Item | None = None


class ItemHidden(ItemMoved, frozen=True, kw_only=True):
    quiet: ClassVar[bool] = True


class LightChanged(Event, frozen=True, kw_only=True):
    """A light is lit, put out or moved."""

    unit: str | None
    light: Light


class Relit(Event, frozen=True, kw_only=True):
    """The map has other light of its own."""

    level: Level


class DoorMoved(Event, frozen=True, kw_only=True):
    unit: str | None
    door: Edge
    open: bool


class Scored(Event, frozen=True, kw_only=True):
    tally: Tally


class Counted(Scored, frozen=True, kw_only=True):
    quiet: ClassVar[bool] = True


class Finished(Event, frozen=True, kw_only=True):
    winner: str | None


BOOKKEEPING = frozenset({Spent, TurnBegan})
"""Most events are of these kinds, which change only counts and which few have to heed."""

AnyEvent = (
    Noted
    | Halted
    | Rolled
    | Narrated
    | Fired
    | Declared
    | Withdrawn
    | Ruled
    | Confided
    | DiceTyped
    | SegmentBegan
    | Stepped
    | Turned
    | Hurt
    | Healed
    | Bolstered
    | Changed
    | Joined
    | Drained
    | MaximumRaised
    | Linked
    | Unlinked
    | ItemMoved
    | ItemHidden
    | Burst
    | ZoneLaid
    | ZoneMoved
    | ZoneStruck
    | ZoneEnded
    | Noticed
    | Vanished
    | Unmet
    | Mapped
    | WentUnseen
    | Discovered
    | Updated
    | OrderSet
    | RoundBegan
    | TurnBegan
    | Spent
    | Moved
    | Pushed
    | ChangedHeight
    | Attacked
    | Contested
    | Gained
    | Lost
    | Lapsed
    | Concealed
    | LightChanged
    | Relit
    | DoorMoved
    | DoorChanged
    | TrapChanged
    | Scored
    | Counted
    | Finished
)
