"""What a rule system shows of a unit: its card in the panel, its token and its speeds."""

from typing import NamedTuple, Protocol, runtime_checkable

from game.engine.unit import Unit


class Gauge(NamedTuple):
    label: str
    value: float
    most: float
    text: str


class Card(NamedTuple):
    """A unit as the panel shows it."""

    subtitle: str
    facts: str
    status: str
    gauges: tuple[Gauge, ...]


class Markings(NamedTuple):
    """What a token shows besides its health and its conditions."""

    number: int = 0
    """Friends that have the same one act together."""
    stance: str = ""
    """One of its conditions, which can be changed for another but never lifted."""
    dots: tuple[int, int] | None = None
    """The columns and rows of dots that picture the stance."""


@runtime_checkable
class MarksTokens(Protocol):
    """A system that has markings. They are asked for as each token is drawn."""

    def markings(self, unit: Unit) -> Markings: ...


class Speed(NamedTuple):
    """One line of a movement card."""

    key: str
    label: str
    value: object
    text: str
