"""What an order would do, worked out with no dice and no change."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from game.engine.orders import Order
from game.errors import Refused
from game.grid.lengths import plain
from game.grid.squares import Square
from game.grid.steps import Route
from game.lazy import cached_property


class Provocation(NamedTuple):
    """A step, or an act on the spot, that lets an enemy strike."""

    by: str
    step: int
    """The number of steps taken before it."""
    start: Square
    end: Square
    rule: str
    why: str
    chance: float
    """The enemy's chance to hit."""


class Reprieve(NamedTuple):
    """Why a route that comes near an enemy does not provoke it."""

    by: str
    rule: str
    why: str


class Note(NamedTuple):
    text: str
    rule: str | None = None
    tone: Literal["plain", "good", "risk"] = "plain"


class Expected(NamedTuple):
    """What an order does to one unit, on average."""

    damage: float = 0
    healing: float = 0
    statuses: Mapping[str, float] = {}
    """The chance of gaining each; negative, of losing it."""
    turns: float = 0
    """Roughly what those are worth to it, in turns of its own fighting. Negative if they hinder."""
    later: float = 0
    """The hit points that they will give it, or if negative take."""

    def likely(self, status: str, chance: float) -> "Expected":
        """The worth of a status, given the chance of gaining it or, if negative, of losing it."""
        return Expected(0, 0, {status: chance}, chance * self.turns, chance * self.later)

    def plus(self, other: "Expected") -> "Expected":
        statuses = {**self.statuses}
        for status, chance in other.statuses.items():
            had = statuses.get(status, 0)
            # Two tries at the same thing are taken to be independent.
            statuses[status] = had + chance - had * abs(chance)
        return Expected(
            self.damage + other.damage,
            self.healing + other.healing,
            statuses,
            self.turns + other.turns,
            self.later + other.later,
        )


# Not frozen, only because that takes four times as long to make.
@dataclass
class Preview:
    order: Order
    title: str
    route: Route | None = None
    distance: str | None = None
    """The route's cost, as this system's players say it."""
    allowance: str | None = None
    marks: Sequence[str] = ()
    """What to write on each square of the route."""
    provokes: tuple[Provocation, ...] = ()
    chance: float | None = None
    """The chance that the attack or attempt succeeds, or that a rolled move gets there."""
    notes: Sequence[Note] = ()
    refusal: Refused | None = None
    area: Sequence[Square] = ()
    """The squares that it would fill."""
    onward: Callable[[], Mapping[Square, float]] | None = field(
        default=None, compare=False, repr=False
    )
    """For an order that may add `then`: the squares that it could name, with their costs."""
    stops: Mapping[Square, float] = field(default_factory=dict)
    """Where dice set the distance: each square that the move may end on, with its chance."""
    mishap: float | None = None
    """The chance that the dice also bring trouble, such as a fall."""
    short: Refused | None = None
    """Why it cannot get all the way, for an order that may be given to head that way."""
    facing: int | None = None
    """The heading that a turn on the spot would leave it with."""
    excuses: Callable[[], tuple[Reprieve, ...]] = field(default=tuple, compare=False, repr=False)
    """Behind `safe_from`, which the computer's many previews never need."""
    estimate: Callable[[], Mapping[str, Expected]] = field(default=dict, compare=False, repr=False)
    """Behind `outcomes`."""

    @cached_property
    def outcomes(self) -> Mapping[str, Expected]:
        """By the name of each unit that it may affect."""
        return self.estimate()

    @cached_property
    def safe_from(self) -> tuple[Reprieve, ...]:
        """The enemies that it comes near without provoking, each with the reason."""
        if not self.allowed:
            return ()
        provoked = {provocation.by for provocation in self.provokes}
        return tuple(safe for safe in self.excuses() if safe.by not in provoked)

    @property
    def allowed(self) -> bool:
        return self.refusal is None

    @property
    def path(self) -> list[str] | None:
        return self.route.path if self.route else None

    @property
    def cost(self) -> float | None:
        """In squares of movement."""
        return plain(self.route.cost) if self.route else None

    @property
    def free_attacks(self) -> int:
        """The most attacks that the order can draw: one from each enemy provoked."""
        return len({provocation.by for provocation in self.provokes})


def percent(chance: float) -> str:
    return f"{chance:.0%}"


def likelihood(chance: float) -> str:
    """A percentage that never rounds a real chance to none, or a doubt to certainty.

    >>> [likelihood(chance) for chance in (0, 1e-5, 1 / 216, 0.5, 215 / 216, 1)]
    ['0%', '<0.1%', '0.5%', '50%', '99.5%', '100%']
    """
    doubt = min(chance, 1 - chance)
    if 1e-12 < doubt < 0.001:
        return "<0.1%" if chance < 0.5 else ">99.9%"
    return f"{chance:.1%}" if 0.001 <= doubt < 0.01 else percent(chance)


def free_attacks(preview: Preview) -> str:
    count = preview.free_attacks
    return f"{count or 'no'} free attack{'s' if count > 1 else ''}"
