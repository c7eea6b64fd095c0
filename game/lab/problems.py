"""What `check` finds, and the wording that its findings share."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from game.engine.unit import Unit
from game.grid.squares import Square, square_name

Severity = Literal["error", "warning", "note"]
SEVERITIES: tuple[Severity, ...] = ("error", "warning", "note")

MOST_ALIKE = 12
"""Of one kind of finding about the map, after which the rest are only counted."""


class Problem(NamedTuple):
    severity: Severity
    kind: str
    message: str
    unit: str | None = None
    squares: tuple[Square, ...] = ()


def placed(unit: Unit) -> str:
    return f"{unit.name} at {square_name(unit.at)}"


def listed(names: Sequence[str], most: int = 4, last: str = "and") -> str:
    """
    >>> listed("abc"), listed("abcdef")
    ('a, b and c', 'a, b, c and 3 others')
    """
    words = [*names[: most - 1], f"{len(names) - most + 1} others"] if names[most:] else [*names]
    return f" {last} ".join(filter(None, (", ".join(words[:-1]), words[-1])))
