"""What a scenario says of how its units behave when nobody is giving them orders."""

from msgspec import Struct

from game.grid.squares import Box, Square

WAITING = "waiting"
"""The condition of a unit that has noticed nothing yet, and so keeps its post or its round."""

FLEEING = "fleeing"

LED = WAITING, FLEEING
"""The rules play a unit that has one of these, and its side gives it no orders."""

FLED = "fled"
"""The condition of a unit that has run off the map. It is absent too."""

YIELDED = "yielded"
"""The condition of a unit that has given up. It stays on the map, and is out of the fight."""


BROKEN = FLED, YIELDED
"""The ways to be out of the fight, and yet not down."""


class Habits(Struct, frozen=True, omit_defaults=True):
    patrols: dict[str, tuple[Square, ...]] = {}
    """By unit, the squares that it visits in turn."""
    leaders: tuple[str, ...] = ()
    exits: tuple[Box, ...] = ()
    """Where a fleeing unit leaves the map. With none, that is anywhere on its edge."""
