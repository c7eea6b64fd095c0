"""What a human referee may do to a game. Each takes its place among the orders in the record."""

from msgspec import Struct

from game.engine.dice import Roll
from game.engine.orders import Order


class _Ruling(Struct, frozen=True, omit_defaults=True, tag=str.lower):
    pass


class Place(_Ruling, frozen=True):
    unit: str
    square: str


class Health(_Ruling, frozen=True):
    """At 0 the unit is down, and above it the unit is up."""

    unit: str
    hp: int


class Condition(_Ruling, frozen=True):
    unit: str
    condition: str
    on: bool


class Assisted(_Ruling, frozen=True):
    """A player's order, with its refusal waived or with real dice."""

    order: Order
    waived: bool = False
    dice: tuple[tuple[int, Roll], ...] = ()
    """Each with the number of dice that the game had rolled before it."""


class Rewound(_Ruling, frozen=True):
    """All that is left of the orders that were taken back."""

    orders: int


Ruling = Place | Health | Condition | Assisted | Rewound
Step = Order | Ruling
