"""What a human referee may do to a game. Each takes its place among the orders in the record."""

from typing import Literal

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


class Add(_Ruling, frozen=True):
    """A new creature. `formats.improvising.give_ruling` names it and fetches its statistics."""

    kind: str
    square: str
    side: str
    hidden: bool = False
    name: str = ""


class Give(_Ruling, frozen=True):
    """A condition or a trait, for as long as an ability's `until` would say."""

    unit: str
    status: str
    until: str = ""


class Blast(_Ruling, frozen=True):
    """An area that does damage, gives a status, or both, unless a save is made."""

    shape: str
    size: str
    square: str
    toward: str = ""
    """For a cone or a line, which starts beside `square`."""
    damage: str = ""
    save: str = ""
    dc: int = 10
    half: bool = False
    status: str = ""
    until: str = ""


class Reveal(_Ruling, frozen=True):
    """Shows or hides a unit, a secret door or a trap: for one side, or with none for all."""

    what: str
    side: str = ""
    shown: bool = True


class Fire(_Ruling, frozen=True):
    """One of the scenario's triggers, by its name or as "trigger 2"."""

    trigger: str
    unit: str = ""
    """On whom it falls, if not on those who stand where it lies."""


class BringOn(_Ruling, frozen=True):
    wave: str
    """Or one unit that has yet to arrive."""


class WorkDoor(_Ruling, frozen=True):
    door: str
    deed: Literal["open", "close", "lock", "unlock"]


class Relight(_Ruling, frozen=True):
    """The light that the map has with no lamp lit."""

    lighting: str


class Kindle(_Ruling, frozen=True):
    """Lights or puts out what is on a square, or in the hand of the unit there."""

    square: str
    lit: bool = True


class Narrate(_Ruling, frozen=True):
    text: str


SHAPES, AIMED_SHAPES = ("sphere", "cube", "cone", "line"), ("cone", "line")
LIGHTINGS = "sunlight", "bright", "dim", "dark"

Improvised = Add | Give | Blast | Reveal | Fire | BringOn | WorkDoor | Relight | Kindle | Narrate
"""Those that need the rules to carry them out."""
Ruling = Place | Health | Condition | Assisted | Rewound | Improvised
Step = Order | Ruling
