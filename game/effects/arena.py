"""The ground rules of an encounter in which abilities and traits are played."""

from collections.abc import Callable, Collection, Generator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from game.effects import interception, triggers, zone_play
from game.effects.in_play import Effects
from game.effects.resolver import Resolver
from game.effects.scenario_triggers import expected
from game.effects.travelling import travel
from game.effects.unit_traits import UnitTraits
from game.engine.event_log import EventLog
from game.engine.events import Hurt
from game.engine.lights import Glow
from game.engine.offers import Asking, Decision, Plan
from game.engine.previews import Note
from game.engine.scenario import Scenario
from game.engine.state import State
from game.engine.unit import Unit
from game.grid.lengths import FOOT
from game.grid.steps import Route
from game.lazy import cached_property
from game.mechanics import noticing, strike
from game.mechanics.arena import Aloft, Arena
from game.mechanics.senses import NO_SENSES, Faculty, Senses
from game.mechanics.usual import UsualRules


@dataclass(frozen=True, eq=False)
class EffectsArena(Arena):
    resolver_for: Callable[[Any], Resolver]
    """Is given this arena."""

    @cached_property
    def effects(self) -> Effects:
        return Effects(self, self.resolver_for(self))

    def is_unhindered(self, unit: Unit) -> bool:
        return self.effects.cannot(unit, "be hindered") is not None

    def senses(self, unit: Unit) -> Senses:
        traits = self.effects.traits(unit)
        if not traits.senses or "unconscious" in traits.names:
            return NO_SENSES
        if traits not in self._senses:
            feet = (traits.senses.get(sense, 0) for sense in Senses._fields)
            self._senses[traits] = Senses(*(self.paces(far * FOOT) for far in feet))
        return self._senses[traits]

    @cached_property
    def _senses(self) -> dict[UnitTraits, Senses]:
        return {}

    def lacks(self, unit: Unit, *faculties: Faculty) -> bool:
        lacks = self.effects.traits(unit).lacks
        if lacks.keys().isdisjoint(faculties):
            return False
        return any(self.effects.cannot(unit, faculty) for faculty in faculties)

    def is_tracked(self, state: State, unit: Unit, by: Unit) -> bool:
        is_marked = "elude" in self.effects.traits(unit).lacks
        return is_marked and self.effects.cannot_toward(state, unit, "elude", by)

    def glows(self, unit: Unit) -> Sequence[Glow]:
        return self.effects.traits(unit).glows

    def spots(self, state: State, viewer: Unit, hider: Unit) -> bool:
        return self.effects.resolver.spots(state, viewer, hider)

    def zone_notes(
        self, state: State, unit: Unit, route: Route, elevation: int | None
    ) -> list[Note]:
        return list(zone_play.warnings(self.effects, state, unit, route, elevation))

    def countered(self, log: EventLog, name: str, *, attacks: bool) -> Asking:
        return triggers.casting(self.effects, log, name, attacks=attacks)

    def released(self, log: EventLog, ability: Any, use: Any) -> Generator[Decision, Plan, Any]:
        return interception.released(self.effects, log, ability, use)

    def travel(
        self,
        log: EventLog,
        name: str,
        route: Route,
        go: Callable[[Route], None],
        aloft: Aloft | None = None,
    ) -> Asking:
        if isinstance(log.watcher, noticing.Watcher) and log.watcher.alert:
            walk = partial(travel, self.effects, log, name, go=go, aloft=aloft)
            return log.watcher.travel(log, name, route, walk)
        return travel(self.effects, log, name, route, go, aloft)

    def expected(self, state: State) -> list[Unit]:
        return list(expected(self.effects, state)) if self.effects.library.triggers else []

    def hurt(
        self, log: EventLog, name: str, damage: int, text: str, *rules: str, kind: str = ""
    ) -> None:
        """Damage that no unit deals, as from a fall. Resistance has been allowed for."""
        before, kinds = log[name], (kind,) if kind else ()
        hp = before.hp_after(damage)
        log.emit(Hurt(unit=name, damage=damage, hp=hp, kinds=kinds, text=text, rules=rules))
        self.effects.resolver.wounded(log, before, damage, kinds)

    def fell_if_spent(self, log: EventLog, name: str, damage: int, about: Collection[str]) -> None:
        """One that is left with no hit points goes down, unless a trait saves it."""
        if not log[name].hp:
            triggers.last_chance(self.effects, log, name, damage, about)
        strike.fell_if_spent(self, log, name)


def effects_of(scenario: Scenario) -> Effects:
    """For those who weigh a game from outside it."""
    rules = scenario.rules
    assert isinstance(rules, UsualRules)
    arena: EffectsArena = rules.arena
    return arena.effects
