"""Making the move that an ability gives. A system says only where a unit can go, and how."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple, cast

from msgspec.structs import replace

from game.effects import triggers
from game.effects.arena import EffectsArena
from game.effects.places import has_room
from game.effects.steps import Forecast, Use
from game.effects.strides import Approach, Flee, Move, Stride
from game.engine.event_log import EventLog
from game.engine.events import Spent
from game.engine.offers import Script
from game.engine.orders import Order
from game.engine.previews import Expected, Note, Provocation
from game.engine.state import State
from game.engine.unit import Unit
from game.grid.squares import Box, Square, footprint, square_name

_CLOSING_IN = 0.2
"""The share of a turn that getting nearer is reckoned to be worth."""


class Trip(NamedTuple):
    end: Square
    provokes: tuple[Provocation, ...]
    go: Callable[[EventLog], Script]


class Ways(NamedTuple):
    ends: Mapping[Square, float]
    """Where it could get to, with the cost."""
    trip: Callable[[Order], Trip]
    """For an order to move to one of them."""


@dataclass(frozen=True)
class Strider:
    """The named step behind `approach`, `move` and `flee`."""

    ways: Callable[[Any, State, Unit, Stride, str], Ways | None]
    """Is given the system's `Fight` first, and last the key of the rule to cite."""

    def __call__(self, log: EventLog, given: tuple[Use, Stride], name: str) -> Script:
        (use, step), trip = given, self._trip(log.state, *given, log[name])
        arena, user = cast(EffectsArena, use.effects.arena), use.user or ""
        if at := _blink(log.state, use, step, log[name]):
            was = log[user]
            arena.put(log, user, at, f"appears at {square_name(at)}", use.rule)
            use.effects.resolver.displaced(log, was)
        if trip:
            before = log[user].moved
            yield from trip.go(log)
            toll = arena.squares(step.toll) if isinstance(step, Move) else 0
            movement, text = before + toll - log[user].moved, f"{user}'s {use.name} is over."
            log.emit(Spent(unit=user, movement=movement, text=text, rules=(use.cited,)))
            yield from triggers.answer(arena.effects, log)
        unit = log[user]
        able = unit.standing and not use.effects.cannot(unit, "act")
        if not able or (name != user and not _reaches(log.state, *given, unit.at, log[name])):
            use.stopped.add(name)

    def estimate(
        self, forecast: Forecast, given: tuple[Use, Stride], target: Unit, chance: float
    ) -> None:
        (use, step), state = given, forecast.state
        unit, trip = state.units[use.user or ""], self._trip(state, *given, target)
        if trip:
            forecast.moved_to = replace(unit, at=trip.end)
            forecast.notes.append(Note(f"{unit.name} would go to {square_name(trip.end)}."))
            for one in trip.provokes:
                forecast.notes.append(Note(f"That provokes {one.by}.", one.rule, "risk"))
        if target.name == unit.name:
            if trip and isinstance(step, Flee):
                forecast.add(unit, Expected(turns=chance * _CLOSING_IN))
            return
        arena, end = use.effects.arena, _blink(state, *given, target) or unit.at
        nearest = min((arena.apart(unit, enemy) for enemy in state.enemies(unit)), default=0)
        if trip and not trip.provokes and nearest > arena.scenario.rules.arms(unit).reach:
            forecast.add(unit, Expected(turns=chance * _CLOSING_IN))
        if not _reaches(state, *given, trip.end if trip else end, target):
            text = f"It cannot get within reach of {target.name}."
            forecast.notes.append(Note(text, None, "risk"))
            use.stopped.add(target.name)

    def _trip(self, state: State, use: Use, step: Stride, target: Unit) -> Trip | None:
        """None if it stays where it is."""
        unit = state.units[use.user or ""]
        if isinstance(step, Approach) and (
            step.blink or _reaches(state, use, step, unit.at, target)
        ):
            return None
        if not (ways := self.ways(use.effects.arena, state, unit, step, use.rule)):
            return None
        end = _best(
            [unit.at, *sorted(ways.ends, key=ways.ends.__getitem__)], state, use, step, target
        )
        return None if end == unit.at else ways.trip(Order(unit.name, "move", square_name(end)))


def _best(ends: list[Square], state: State, use: Use, step: Stride, target: Unit) -> Square:
    """Of the squares that it could end on, which come cheapest first."""
    unit = state.units[use.user or ""]
    if isinstance(step, Flee):
        bodies = [enemy.footprint for enemy in state.enemies(unit)]
        return max(ends, key=lambda at: min(map(footprint(at, unit.span).apart, bodies), default=0))
    if not isinstance(step, Approach):
        goal = Box(*use.square) if use.square else target.footprint
        return min(ends, key=lambda at: sum(Box(*at).gap(goal)))
    reaching = (at for at in ends if _reaches(state, use, step, at, target))
    return next(reaching, None) or min(
        ends, key=lambda at: sum(footprint(at, unit.span).gap(target.footprint))
    )


def _reaches(state: State, use: Use, step: Stride, at: Square, target: Unit) -> bool:
    arena, unit = use.effects.arena, state.units[use.user or ""]
    if isinstance(step, Approach) and step.into:
        return not arena.apart(arena.space_at(unit, at), target)
    reach = max(1, arena.squares(use.aim.distance - step.distance)) if use.aim else 1
    reach = min(reach, max(1, arena.scenario.rules.arms(unit).reach))
    return arena.can_strike(state, arena.space_at(unit, at), reach, target)


def _blink(state: State, use: Use, step: Stride, target: Unit) -> Square | None:
    """The nearest free square in sight from which it could strike, if it must teleport to one."""
    arena, unit = use.effects.arena, state.units[use.user or ""]
    if not (isinstance(step, Approach) and step.blink) or use.effects.cannot(unit, "teleport"):
        return None
    seen = arena.squares_in_range(state, unit, arena.paces(step.distance))
    near = sorted(seen, key=lambda at: Box(*at).apart(Box(*unit.at)))
    reaching = (at for at in near if _reaches(state, use, step, at, target))
    at = next((at for at in reaching if has_room(arena, state, unit, at)), None)
    return None if at == unit.at else at
