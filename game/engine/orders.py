"""What a player asks for, and its one-line written form."""

import re

from msgspec import Struct

from game.errors import BadInput, quoted

_SQUARES = r"((?:[\s,]+[a-z]+[0-9]+)+)"
_ORDER = re.compile(
    rf"([^:]+):\s*([^\s:]+)(?:\s+(.+?))??(?:,?\s+then(?: move)?(?: to)? ([a-z]+[0-9]+))?"
    rf"(?:\s+via{_SQUARES}|\s+along{_SQUARES})?(\s+cheapest)?",
    re.IGNORECASE,
)

_SLOT = re.compile(r"(?:(.+?),? )?at (?:level |slot )?([1-9])", re.IGNORECASE)


class Order(Struct, frozen=True, omit_defaults=True, tag="order"):
    unit: str
    action: str
    target: str | None = None
    """A unit, square, door or choice, as the action needs."""
    via: tuple[str, ...] = ()
    """Waypoints, in order."""
    along: tuple[str, ...] = ()
    """Every square of the route, leaving nothing to the search."""
    cheapest: bool = False
    """Prefer low cost to safety."""
    then: str | None = None
    """Where to move afterwards, for an action that leaves time to."""
    also: tuple[str, ...] = ()
    """More units, for an action that takes several."""
    slot: int = 0
    """The level of the slot to spend on a spell, if not the lowest that serves."""

    @property
    def targets(self) -> tuple[str, ...]:
        return () if self.target is None else (self.target, *self.also)

    @classmethod
    def read(cls, line: str) -> "Order":
        """
        >>> Order.read("Old Tom: move C3 via B1, C2").via
        ('B1', 'C2')
        """
        parts = _ORDER.fullmatch(" ".join(line.split()))
        if not parts:
            raise BadInput(f"{quoted(line)} is not an order. Write it as 'Ada: move C3'.")
        unit, action, target, then, via, along, cheapest = parts.groups()
        slot = 0
        if chosen := _SLOT.fullmatch(target or ""):
            target, slot = chosen[1], int(chosen[2])
        route = _names(via), _names(along), bool(cheapest), then
        return cls(unit.strip(), action, target, *route, slot=slot)

    def __str__(self) -> str:
        words = [f"{self.unit}:", self.action, ", ".join(self.targets)]
        if self.slot:
            words += "at", str(self.slot)
        if self.then:
            words += "then", self.then
        if self.along:
            words += "along", *self.along
        elif self.via:
            words += "via", *self.via
        if self.cheapest:
            words.append("cheapest")
        return " ".join(filter(None, words))


def _names(squares: str | None) -> tuple[str, ...]:
    return tuple((squares or "").replace(",", " ").split())
