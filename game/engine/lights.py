"""The light of an encounter, as plain data: what the map has everywhere, and what burns on it."""

from msgspec import Struct

from game.grid.light import Area, Level
from game.grid.squares import Square
from game.lazy import cached_property


class Lighting(Struct, frozen=True, omit_defaults=True, dict=True):
    """The light that a map has with no lamp lit. A later area lies over an earlier one."""

    ambient: Level = Level.BRIGHT
    areas: tuple[Area, ...] = ()

    @cached_property
    def is_bright(self) -> bool:
        """Whether all of the map is in bright light, or in sunlight."""
        return min((self.ambient, *(area.level for area in self.areas))) >= Level.BRIGHT


class Glow(Struct, frozen=True, omit_defaults=True):
    """The light that something gives. Lengths are in millimetres."""

    bright: int = 0
    dim: int = 0
    """How much farther it gives dim light."""
    sunlight: bool = False
    colour: str = ""
    """As `#rrggbb`, if not that of a flame. It changes only the picture."""
    each: bool = False
    """Whether each square of a zone gives it, and not the middle alone."""


class Light(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A torch or the like, which is on a square or in a unit's hand."""

    id: int
    name: str
    glow: Glow
    at: Square | None = None
    holder: str | None = None
    lit: bool = True
    wall: int | None = None
    """The side of its square on which it hangs, as an index into `COMPASS`."""
