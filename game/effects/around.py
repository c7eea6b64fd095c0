"""A step that bursts from wherever its user then stands."""

from dataclasses import replace
from typing import ClassVar

from game.effects.abilities import Forecast, Step, Use, describe
from game.effects.targets import Length, Target
from game.engine.event_log import EventLog
from game.engine.events import Burst
from game.engine.offers import Script
from game.engine.state import HIDDEN, State, Unit
from game.grid.lengths import in_feet
from game.lazy import cached_property


class Around(Step, frozen=True, kw_only=True, dict=True):
    """Does its `steps` to everyone else within this length of the user."""

    key: ClassVar = "around"
    once: ClassVar = True
    around: Length
    steps: tuple[Step, ...]

    def __post_init__(self) -> None:
        _ = self._aim

    @cached_property
    def _aim(self) -> Target:
        return Target(emanation=self.around)

    @property
    def inner(self) -> tuple[Step, ...]:
        return self.steps

    @property
    def needs_a_user(self) -> str:
        return "it spreads from the user"

    def describe(self) -> str:
        return f"on all within {in_feet(self._aim.size)} of the user ({describe(self.steps)})"

    def _spread(self, state: State, use: Use, user: Unit) -> Use:
        arena, resolver = use.effects.arena, use.effects.resolver
        area = resolver.area(state, user, self._aim, arena.space(user))
        others = (unit for unit in state.units.values() if unit.name != user.name)
        there = (unit for unit in others if resolver.is_present(unit) and not user.kept_from(unit))
        caught = tuple(unit.name for unit in there if area.catches(arena.space(unit)))
        return replace(use, area=area, targets=caught, rolled={})

    def run(self, log: EventLog, use: Use, name: str) -> Script:
        user = log[use.user or name]
        use = self._spread(log.state, use, user)
        text = f"{use.name.capitalize()} bursts around {user.name}."
        log.emit(Burst(unit=user.name, area=use.squares, text=text, rules=(use.cited,)))
        yield from use.run(log, self.steps, use.targets)

    def estimate(self, forecast: Forecast, use: Use, target: Unit, chance: float) -> None:
        state = forecast.state
        user = forecast.moved_to or state.units[use.user or target.name]
        use = self._spread(state, use, user)
        known = [name for name in use.targets if not state.units[name].has(HIDDEN)]
        use.estimate(forecast, self.steps, known, chance)
