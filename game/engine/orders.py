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
        return cls(unit.strip(), action, target, _names(via), _names(along), bool(cheapest), then)

    def __str__(self) -> str:
        words = [f"{self.unit}:", self.action, ", ".join(self.targets)]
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
