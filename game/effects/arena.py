"""The ground rules of an encounter in which abilities and traits are played."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from game.effects import triggers, zone_play
from game.effects.in_play import Effects
from game.effects.resolver import Resolver
from game.engine.event_log import EventLog
from game.engine.offers import Asking
from game.engine.previews import Note
from game.engine.state import State, Unit
from game.grid.steps import Route
from game.lazy import cached_property
from game.mechanics.arena import Arena


@dataclass(frozen=True, eq=False)
class EffectsArena(Arena):
    resolver_for: Callable[[Any], Resolver]
    """Is given this arena."""

    @cached_property
    def effects(self) -> Effects:
        return Effects(self, self.resolver_for(self))

    def zone_notes(
        self, state: State, unit: Unit, route: Route, elevation: int | None
    ) -> list[Note]:
        return list(zone_play.warnings(self.effects, state, unit, route, elevation))

    def countered(self, log: EventLog, name: str, *, attacks: bool) -> Asking:
        return triggers.casting(self.effects, log, name, attacks=attacks)

    def travel(self, log: EventLog, name: str, route: Route, go: Callable[[Route], None]) -> Asking:
        return triggers.travel(self.effects, log, name, route, go)
