"""The steps that undo what lasts: statuses of a sort, a lowered maximum, and clouds."""

from typing import Annotated, ClassVar

from msgspec import Meta
from msgspec.structs import replace

from game.effects.endings import end_zone
from game.effects.saving import amounts_to
from game.effects.steps import Forecast, Known, Step, Use
from game.effects.zones import at_work
from game.engine.event_log import EventLog
from game.engine.events import MaximumRaised
from game.engine.names import short
from game.engine.previews import Expected
from game.engine.state import State
from game.engine.statuses import Status
from game.engine.unit import Unit
from game.errors import choose


class Lift(Step, frozen=True, kw_only=True, dict=True):
    """Ends each status that is one of these, or has one of them among its `abilities`."""

    key: ClassVar = "lift"
    lift: tuple[str, ...]
    one: bool = False
    """Only the first that it has of those named."""
    levels: Annotated[int, Meta(ge=0, le=30)] = 0
    """Of a status that stacks, if not all."""
    from_type: tuple[str, ...] = ()
    """Only what a creature of one of these types has caused."""

    def check(self, known: Known) -> None:
        for word in self.lift:
            choose("condition or trait", word, known.traits)

    def describe(self) -> str:
        whose = f", if caused by: {', '.join(self.from_type)}" if self.from_type else ""
        what = "the first thing" if self.one else "whatever"
        what = f"{self.levels} level of whatever" if self.levels else what
        return f"{what} ends that makes it {' or '.join(map(short, self.lift))}{whose}"

    def _ended(self, state: State, use: Use, unit: Unit) -> list[Status]:
        effects, found = use.effects, list[Status]()
        for word in map(effects.status_named, self.lift):
            for status in unit.statuses:
                source = state.units.get(status.source or "")
                suits = not self.from_type or (
                    source and effects.sheet(source).is_of(self.from_type)
                )
                if suits and status not in found and amounts_to(effects, status.id, word):
                    found.append(status)
            if found and self.one:
                break
        return found

    def run(self, log: EventLog, use: Use, name: str) -> None:
        for status in self._ended(log.state, use, log[name]):
            if 0 < self.levels < status.value:
                less = replace(status, value=status.value - self.levels)
                log.give(name, less, f"{name} has {less.value} {short(less.id)}.", use.cited)
            else:
                log.end(name, status, f"{name} is no longer {short(status.id)}.", use.cited)

    def estimate(self, forecast: Forecast, use: Use, target: Unit, chance: float) -> None:
        for status in self._ended(forecast.state, use, target):
            worth = use.effects.worth(forecast.state, target, status)
            forecast.add(target, worth.likely(status.id, -chance))


class Restore(Step, frozen=True, kw_only=True, dict=True):
    """The target's hit point maximum goes back up to what it was."""

    key: ClassVar = "restore"
    restore: bool

    def describe(self) -> str:
        return "a lowered hit point maximum is restored"

    def run(self, log: EventLog, use: Use, name: str) -> None:
        most = use.effects.arena.scenario.model_of(log[name]).max_hp
        if most > log[name].max_hp:
            text = f"{name}'s hit point maximum is {most} again."
            log.emit(MaximumRaised(unit=name, max_hp=most, text=text, rules=(use.cited,)))

    def estimate(self, forecast: Forecast, use: Use, target: Unit, chance: float) -> None:
        lost = 1 - target.max_hp / use.effects.arena.scenario.model_of(target).max_hp
        forecast.add(target, Expected(turns=chance * max(0, lost)))


class Disperse(Step, frozen=True, kw_only=True, dict=True):
    """Ends each zone of this `sort`, such as "gas", that the ability's area touches."""

    key: ClassVar = "disperse"
    once: ClassVar = True
    disperse: str

    def describe(self) -> str:
        return f"any zone of {self.disperse} there ends"

    def run(self, log: EventLog, use: Use, name: str) -> None:
        for zone in log.state.zones:
            touched = not zone.filled.isdisjoint(use.squares)
            if touched and at_work(use.effects, zone)[0].sort == self.disperse:
                end_zone(use.effects, log, zone, f"{zone.title} is dispersed.")
