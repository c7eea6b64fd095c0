"""The steps by which a unit moves itself, on top of its usual movement."""

from typing import ClassVar

from game import limits
from game.effects.steps import Forecast, Step, Use
from game.effects.targets import Length, millimetres
from game.engine.event_log import EventLog
from game.engine.offers import Script
from game.engine.unit import Unit
from game.errors import within
from game.grid.lengths import in_feet
from game.lazy import cached_property

STRIDE = "stride"
"""The name of the system's own code that makes such a move. It is given the use and the step."""


class Stride(Step, frozen=True, kw_only=True, dict=True):
    provoke: bool = True
    jump: bool = False

    def __post_init__(self) -> None:
        _ = self.distance

    @cached_property
    def distance(self) -> int:
        """In millimetres, at its full Speed."""
        with within(self.key):
            return millimetres(getattr(self, self.key), limits.AREA)

    @property
    def needs_a_user(self) -> str:
        return "it is the user that moves"

    def _told(self, verb: str, where: str) -> str:
        safely = "" if self.provoke else ", provoking nobody"
        return f"the user {verb} up to {in_feet(self.distance)} {where}{safely}"

    def run(self, log: EventLog, use: Use, name: str) -> Script:
        if strider := use.effects.resolver.python.get(STRIDE):
            yield from strider(log, (use, self), name) or ()

    def estimate(self, forecast: Forecast, use: Use, target: Unit, chance: float) -> None:
        if estimate := getattr(use.effects.resolver.python.get(STRIDE), "estimate", None):
            estimate(forecast, (use, self), target, chance)


class Approach(Stride, frozen=True, kw_only=True, dict=True):
    """The user moves up to the target. Later steps need it within the range less this length."""

    key: ClassVar = "approach"
    harmful: ClassVar = True
    approach: Length
    blink: bool = False
    """It teleports."""
    into: bool = False
    """It ends in the target's space."""

    def describe(self) -> str:
        verb = "teleports" if self.blink else "jumps" if self.jump else "moves"
        return self._told(verb, "into its space" if self.into else "toward it")


class Flee(Stride, frozen=True, kw_only=True, dict=True):
    """The user moves as far from its enemies as this length allows."""

    key: ClassVar = "flee"
    flee: Length

    @property
    def on_its_user(self) -> bool:
        return True

    def describe(self) -> str:
        return self._told("moves", "away from its enemies")


class Move(Stride, frozen=True, kw_only=True, dict=True):
    """The user moves, or jumps, toward a square that it picks. That `spends` some of its Speed."""

    key: ClassVar = "move"
    move: Length
    spends: Length | None = None
    blind: bool = False
    """The square need not be in sight."""

    def __post_init__(self) -> None:
        _ = self.distance, self.toll

    @property
    def travel(self) -> int:
        return self.distance

    @cached_property
    def toll(self) -> int:
        with within("spends"):
            return millimetres(self.spends, limits.AREA) if self.spends else 0

    @property
    def on_its_user(self) -> bool:
        return True

    def describe(self) -> str:
        toll = f", for {in_feet(self.toll)} of its movement" if self.toll else ""
        return self._told("jumps" if self.jump else "moves", "to a free square") + toll
