"""What happens to a zone."""

from typing import ClassVar

from game.engine.event import Event
from game.engine.state import Zone


class ZoneLaid(Event, frozen=True, kw_only=True):
    zone: Zone


class ZoneMoved(ZoneLaid, frozen=True, kw_only=True):
    quiet: ClassVar[bool] = True


class ZoneStruck(Event, frozen=True, kw_only=True):
    """What a zone remembers, by its id."""

    zone: int
    turn: tuple[float, str | None]
    struck: tuple[str, ...]
    dealt: int
    quiet: ClassVar[bool] = True


class ZoneEnded(Event, frozen=True, kw_only=True):
    zone: int
