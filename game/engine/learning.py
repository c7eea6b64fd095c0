"""The events by which a side comes to know something, or loses track of it."""

from typing import ClassVar

from game.engine.event import Event
from game.engine.fixtures import Door, Trap
from game.engine.sightings import Missed
from game.grid.squares import Square


class Noticed(Event, frozen=True, kw_only=True):
    """A side learns where a unit is."""

    unit: str
    side: str
    heard: bool = False
    """It has given itself away, and need not be in sight."""


class Vanished(Event, frozen=True, kw_only=True):
    """A side loses track of a unit, which it last saw going along `path`."""

    unit: str
    side: str
    path: tuple[Square, ...]


class Unmet(Vanished, frozen=True, kw_only=True):
    quiet: ClassVar[bool] = True


class Mapped(Event, frozen=True, kw_only=True):
    side: str
    squares: tuple[Square, ...]
    quiet: ClassVar[bool] = True


class DoorChanged(Event, frozen=True, kw_only=True):
    """It is found, locked, unlocked or forced, or its key changes hands."""

    unit: str | None
    door: Door


class TrapChanged(Event, frozen=True, kw_only=True):
    """It is found, disarmed or spent."""

    unit: str | None
    trap: Trap


class WentUnseen(Event, frozen=True, kw_only=True):
    """It comes just before the change that the side misses."""

    change: Missed
    quiet: ClassVar[bool] = True


class Discovered(Event, frozen=True, kw_only=True):
    """A side comes upon a change that it had missed."""

    change: Missed


class Updated(Discovered, frozen=True, kw_only=True):
    """One that is not worth a line."""

    quiet: ClassVar[bool] = True
