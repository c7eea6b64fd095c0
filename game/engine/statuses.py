"""What lasts on a unit, and when it ends."""

import math
from collections.abc import Collection

from msgspec import Struct
from msgspec.structs import replace

from game.engine.names import short

REFEREE = "the referee"
"""The source of a status that a ruling gave."""
SOMETHING = "something"
"""Stands for the name of a unit that a side cannot place."""


class Escape(Struct, frozen=True, omit_defaults=True):
    """How an action can end a status."""

    dc: int
    """With 0 there is no roll."""
    skill: str = ""
    helped: bool = False
    """Whether a neighbour may try."""
    hp: int = 0
    """Of a web or a rope, which may be attacked."""
    ac: int = 0
    immune: tuple[str, ...] = ()
    vulnerable: tuple[str, ...] = ()


class Until(Struct, frozen=True, omit_defaults=True):
    """When a status ends: at the first of these to come."""

    moment: str | None = None
    """Such as "turn end", of `unit`'s turn, in `round` or later."""
    unit: str | None = None
    round: float = 0
    damage: bool = False
    save: tuple[str, int | None] | None = None
    """The score and the DC of a save that is made again as each of its turns ends."""
    concentration: bool = False
    held: bool = False
    """It ends when its source no longer has the unit grappled."""
    during: str = ""
    """It ends with this other status from the same source."""
    near: bool = False
    """It comes from its source's aura."""
    escape: Escape | None = None
    then: tuple[str, ...] = ()
    """The status that it turns into if its save is failed again, and how long that lasts."""

    def describe(self, holder: str, now: float = math.inf) -> str:
        """`now` is the round, if it is known."""
        ends = []
        if self.moment:
            what, _, edge = self.moment.partition(" ")
            whose = "its" if self.unit == holder else f"{self.unit}'s" if self.unit else "the"
            rounds = math.ceil(self.round - now) if now < self.round else 0
            later = f", {rounds} rounds from now" if rounds > 1 else ""
            # So far off, whose turn it will be is of no interest.
            ends.append(f"{rounds} rounds pass" if rounds > 3 else f"{whose} {what} {edge}s{later}")
        if self.save:
            ends.append(f"it saves with {self.save[0].capitalize()}")
        if self.damage:
            ends.append("it is hurt")
        if self.concentration:
            ends.append("concentration fails")
        if self.held:
            ends.append("the grapple ends")
        if self.during:
            ends.append(f"it is no longer {short(self.during)}")
        if self.near:
            ends.append("it leaves the aura")
        if self.escape:
            ends.append(f"it is freed (DC {self.escape.dc})" if self.escape.dc else "it is freed")
        if len(ends) > 2:
            ends = [", ".join(ends[:-1]), ends[-1]]
        return f"until {' or '.join(ends)}" if ends else ""


class Casting(Struct, frozen=True, omit_defaults=True):
    """How the spell was cast that left something behind."""

    level: int = 0
    upcast: int = 0
    """How many of those levels are above the spell's own."""


class Status(Struct, frozen=True, omit_defaults=True):
    """Something that lasts on a unit. The same thing from two sources is two statuses."""

    id: str
    source: str | None = None
    """The unit or the trap that gave it."""
    value: int = 0
    until: Until | None = None
    cast: Casting | None = None

    @property
    def label(self) -> str:
        return f"{self.value} {self.id}" if self.value else self.id

    def without_names(self, unknown: Collection[str]) -> "Status":
        """As a side sees it that cannot place these units."""
        seen = replace(self, source=SOMETHING) if self.source in unknown else self
        if self.until and self.until.unit in unknown:
            return replace(seen, until=replace(self.until, unit=SOMETHING))
        return seen

    def renews(self, other: "Status") -> bool:
        """Whether it is the same as `other` but for its value and its round."""
        if (self.id, self.source) != (other.id, other.source):
            return False
        if self.until and other.until:
            return replace(self.until, round=0) == replace(other.until, round=0)
        return self.until == other.until
