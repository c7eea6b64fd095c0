"""Moving a zone that has been made."""

from typing import ClassVar

from msgspec import structs

from game.effects.steps import Forecast, Step, Use
from game.effects.zones import MakeZone, at_work, clear_the_way
from game.engine.event_log import EventLog
from game.engine.offers import Script
from game.engine.state import State, Zone
from game.engine.unit import Unit
from game.engine.zone_events import ZoneMoved


class ShiftZone(Step, frozen=True, kw_only=True, dict=True):
    """Moves the user's zone of this name to the ability's area, or beside its target."""

    key: ClassVar = "shift"
    once: ClassVar = True
    shift: str

    @property
    def needs_a_user(self) -> str:
        return "a shift moves the user's own zone"

    def describe(self) -> str:
        return f"the user's {self.shift} moves there"

    def run(self, log: EventLog, use: Use, name: str) -> Script:
        if zone := log.state.zone_of(use.user, self.shift):
            step, own = at_work(use.effects, zone)
            yield from move(log, step, own, self._moved(log.state, use, zone, name))

    def estimate(self, forecast: Forecast, use: Use, target: Unit, chance: float) -> None:
        if zone := forecast.state.zone_of(use.user, self.shift):
            step, own = at_work(use.effects, zone)
            moved = self._moved(forecast.state, use, zone, target.name)
            newcomers = [
                unit.name for unit in forecast.state.standing() if zone.holds(unit, near=True)
            ]
            fresh = structs.replace(moved, spared=(*moved.spared, *newcomers))
            step.foresee(forecast, own, fresh, "arrive", chance)
            step.foresee_staying(forecast, own, moved, chance)
            step.foresee_staying(forecast, own, zone, -chance)

    def _moved(self, state: State, use: Use, zone: Zone, name: str) -> Zone:
        step, _ = at_work(use.effects, zone)
        return step.placed(state, use, zone, step.aimed(state, use, name, zone.box))


def move(log: EventLog, step: MakeZone, use: Use, moved: Zone) -> Script:
    """Put a zone where it now is, and strike those whom it has come upon."""
    was = log.state.zone(moved.id)
    if was is None or was.squares == moved.squares:
        return
    text = f"{moved.title} moves."
    log.emit(ZoneMoved(zone=moved, text=text, rules=(use.cited,)))
    clear_the_way(log, use, moved)
    reached = [unit for unit in log.state.units.values() if not was.holds(unit, near=True)]
    yield from step.strike(log, use, moved.id, "arrive", reached)
