"""A creature's figures in the terms that every system's stat card shares."""

from collections.abc import Mapping
from typing import NamedTuple


class Blow(NamedTuple):
    """An attack with a weapon."""

    name: str
    attack: int | None
    """The bonus on a d20, where the system has one."""
    damage: float
    """The mean, on a hit."""


class Profile(NamedTuple):
    ac: int | None = None
    speeds: Mapping[str, float] = {}
    """In feet, by "walk", "fly", "swim", "climb" or "burrow"."""
    blows: tuple[Blow, ...] = ()
    cr: str | None = None
    spell_attack: int | None = None
    spell_dc: int | None = None
    basis: str | None = None
    """That of its figures, where its system marks each kind."""
