"""What most rule systems answer alike: the clock, distances, and the frame of a unit's card."""

from collections.abc import Iterable
from typing import Generic

from game.engine.cards import Card, Gauge
from game.engine.scenario import Fog
from game.engine.state import State
from game.engine.unit import DOWN, Unit
from game.grid.light import LightMap
from game.grid.squares import Square
from game.lazy import cached_property
from game.mechanics import mapping, noticing, seeing, waking
from game.mechanics.lighting import light_map
from game.mechanics.unit_turn import Fight


class UsualRules(Generic[Fight]):
    """The part of `Rules` that a game in numbered rounds, on an open map, need not write."""

    _fight: Fight
    _last_fog: tuple[State, str, Fog] | None = None
    """The window asks several times a frame."""

    @property
    def arena(self) -> Fight:
        return self._fight

    def measure(self, squares: float) -> str:
        return self._fight.measure(squares)

    def clock(self, state: State) -> str:
        return f"Round {state.round}"

    def light(self, state: State) -> LightMap:
        return light_map(self._fight, state)

    def seen_squares(self, state: State, unit: Unit) -> frozenset[Square]:
        return seeing.seen_squares(self._fight, state, unit)

    def fog(self, state: State, side: str | None = None) -> Fog | None:
        arena = self._fight
        if not arena.scenario.fog and arena.remembers_ground:
            return None
        side = side or arena.scenario.players
        if not (last := self._last_fog) or last[0] is not state or last[1] != side:
            fog = Fog(mapping.seen_by(arena, state, side), state.remembered.get(side, frozenset()))
            last = self._last_fog = state, side, fog
        return last[2]

    def watcher(self, state: State) -> noticing.Watcher:
        if self._has_waiters and waking.anybody_waits(state):
            return waking.Sentry(self._fight, state)
        return noticing.Watcher(self._fight, state)

    @cached_property
    def _has_waiters(self) -> bool:
        return waking.anybody_waits(self._fight.scenario.start)


def unit_card(
    unit: Unit,
    kit: Iterable[str],
    facts: Iterable[str],
    status: Iterable[str],
    *gauges: Gauge,
    health: str = "Health",
) -> Card:
    """`gauges` follow that of its health."""
    return Card(
        f"{unit.kind.capitalize()}  ·  {', '.join(kit)}",
        "  ·  ".join(facts),
        ", ".join(status) if unit.standing else unit.fate or DOWN,
        (Gauge(health, unit.hp, unit.max_hp, unit.health), *gauges),
    )
