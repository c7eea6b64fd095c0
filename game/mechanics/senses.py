"""A unit's special senses."""

from typing import Literal, NamedTuple

Faculty = Literal["see", "be seen", "be heard", "be invisible", "miss the invisible"]
"""Those that a unit may lack, and that bear on sight."""


class Senses(NamedTuple):
    """The range of each, in squares."""

    darkvision: int = 0
    infravision: int = 0
    devilsight: int = 0
    """Sees in darkness, even if that is magical."""
    blindsight: int = 0
    tremorsense: int = 0
    truesight: int = 0


NO_SENSES = Senses()
