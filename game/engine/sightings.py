"""What a side remembers of an enemy that it has lost, and of a map that has changed."""

from msgspec import Struct

from game.engine.fixtures import Door, Item
from game.engine.lights import Light
from game.grid.squares import Square


class Sighting(Struct, frozen=True, omit_defaults=True):
    by: str
    """The side that remembers."""
    name: str
    side: str
    glyph: str
    at: Square
    span: int = 1
    round: int = 0


class Missed(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A change to the map that a side did not see. Its view keeps what was there before."""

    side: str
    squares: tuple[Square, ...]
    """It learns of the change on seeing any of these."""
    door: Door | None = None
    was_open: bool = False
    zone: int | None = None
    ground: int | None = None
    """Where the new terrain starts in `State.ground`."""
    light: Light | None = None
    taken: Item | None = None
    left: Item | None = None
