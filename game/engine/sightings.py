"""What a side remembers of an enemy that it has lost."""

from msgspec import Struct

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
