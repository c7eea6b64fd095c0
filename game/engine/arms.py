"""How a unit fights, in an outline that is the same under every system."""

from enum import StrEnum
from typing import Literal

from msgspec import Struct

Spread = Literal["sphere", "cone", "line", "cube", "emanation", "wall"]


class Power(Struct, frozen=True):
    """An ability in outline: enough to guess which uses are worth a preview."""

    action: str
    cost: str
    """It is "reaction" for any that is not used in its user's turn."""
    scarce: bool
    """Whether a use is gone for the rest of the fight."""
    damage: float
    """To one target, on average, if all goes well."""
    heals: bool
    hinders: bool
    """Whether it is bad for its target."""
    who: Literal["enemy", "ally", "any"]
    range: float
    """In squares. It is 0 for one that falls on its user, or spreads from it."""
    spread: Spread | None
    size: float
    follows_a_hit: bool = False
    """It takes the bonus action, when an attack has hit."""
    share: float = 1
    """Of the turn's attacks, how much it takes the place of."""
    concentration: bool = False
    splits: bool = False
    """Whether its targets share what one alone would get."""
    travel: float = 0
    """How many squares it takes its user, to a square that the order names."""
    obscures: bool = False
    """Whether it leaves an area that blocks sight."""
    delay: int = 0
    """How long it takes, where orders are carried out later and a wound may spoil it."""
    grows: bool = False
    """Whether it could be used with a higher slot."""
    ends: tuple[str, ...] = ()
    """The conditions that it takes off its target."""


class Arms(Struct, frozen=True):
    """What anyone can tell of how a unit fights. Distances are in squares."""

    reach: int
    blow: float
    """The average damage of a turn's melee attacks, if they all hit."""
    stride: float
    """How far it can walk and still attack."""
    charge: float = 0
    """How far it can charge."""
    range: float = 0
    shot: float = 0
    rolled: bool = False
    """Whether dice decide how it moves, so that `stride` is only an average."""
    abeam: bool = False
    """Whether it cannot shoot dead ahead or astern."""
    powers: tuple[Power, ...] = ()
    """The abilities that it has a use of left."""
    weapons: "Arms | None" = None
    """Its weapons alone, where `blow` or `shot` may be an ability's."""
    helpless: bool = False
    close: int = 0
    """The reach of its shortest attack, where that is known."""
    simple: bool = False
    """Whether it is a beast or mindless, and so goes for whoever is nearest."""
    blows: float = 1
    """Where a turn allows several orders to strike: all their damage, over that of the best."""
    shots: float = 1

    @property
    def shoots(self) -> bool:
        """Whether it does its best from a distance."""
        return self.shot >= self.blow and self.range > 0


class Way(StrEnum):
    """How a unit could attack a square. Each value is what the player reads."""

    MELEE = "melee"
    THROUGH_A_DOOR = "through a door"
    CHARGE = "charge"
    SHOT = "shot"
    FIRE = "fire"
    SPELL = "spell"
    ABILITY = "ability"


HAND_TO_HAND = frozenset({Way.MELEE, Way.THROUGH_A_DOOR})
BLOWS = HAND_TO_HAND | {Way.CHARGE}
"""The other ways are from a distance."""
