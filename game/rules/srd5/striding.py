"""A move that an ability gives, on top of the unit's Speed."""

from typing import NamedTuple

from msgspec.structs import replace

from game.effects import triggers
from game.effects.places import has_room
from game.effects.steps import Forecast, Use
from game.effects.strides import Approach, Flee, Move, Stride
from game.engine.event_log import EventLog
from game.engine.events import Pushed, Spent
from game.engine.offers import Script
from game.engine.orders import Order
from game.engine.previews import Expected, Note, Provocation
from game.engine.state import State, Unit
from game.grid.squares import Box, Square, footprint, square_name
from game.grid.steps import Route
from game.rules.srd5 import opportunity
from game.rules.srd5.ground import Footing, Manner, footing
from game.rules.srd5.turn import Fight, Turn

_CLOSING_IN = 0.2
"""The share of a turn that getting nearer is reckoned to be worth."""
_VERBS = {"walk": "moves", "crawl": "crawls", "fly": "flies", "swim": "swims", "jump": "leaps"}


class _Way(NamedTuple):
    turn: Turn
    footing: Footing
    route: Route
    manner: Manner
    provokes: tuple[Provocation, ...]


class Strider:
    def __call__(self, log: EventLog, given: tuple[Use, Stride], name: str) -> Script:
        (use, step), way = given, _way(log.state, *given, log[name])
        user = use.user or ""
        if at := _blink(log.state, use, step, log[name]):
            was, text = log[user], f"{user} appears at {square_name(at)}."
            log.emit(Pushed(unit=user, path=(at,), text=text, rules=(use.cited,)))
            use.effects.resolver.displaced(log, was)
        if way:
            before = log[user].moved
            wording = _VERBS[way.manner], use.rule
            yield from opportunity.travel(
                way.turn, log, way.footing, way.route, wording, way.provokes
            )
            toll = way.turn.fight.squares(step.toll) if isinstance(step, Move) else 0
            movement, text = before + toll - log[user].moved, f"{user}'s {use.name} is over."
            log.emit(Spent(unit=user, movement=movement, text=text, rules=(use.cited,)))
            yield from triggers.answer(way.turn.fight.effects, log)
        unit = log[user]
        able = unit.standing and not use.effects.cannot(unit, "act")
        if not able or (name != user and not _reaches(log.state, *given, unit.at, log[name])):
            use.stopped.add(name)

    def estimate(
        self, forecast: Forecast, given: tuple[Use, Stride], target: Unit, chance: float
    ) -> None:
        use, state = given[0], forecast.state
        unit, way = state.units[use.user or ""], _way(state, *given, target)
        if way:
            forecast.moved_to = replace(unit, at=way.route.end)
            forecast.notes.append(Note(f"{unit.name} would go to {square_name(way.route.end)}."))
            for one in way.provokes:
                forecast.notes.append(Note(f"That provokes {one.by}.", one.rule, "risk"))
        if target.name == unit.name:
            if way and isinstance(given[1], Flee):
                forecast.add(unit, Expected(turns=chance * _CLOSING_IN))
            return
        gaps = (use.effects.arena.apart(unit, enemy) for enemy in state.enemies(unit))
        nearest, end = min(gaps, default=0), _blink(state, *given, target) or unit.at
        if way and not way.provokes and nearest > way.turn.fight.reach(state, unit):
            forecast.add(unit, Expected(turns=chance * _CLOSING_IN))
        if not _reaches(state, *given, way.route.end if way else end, target):
            forecast.notes.append(
                Note(f"It cannot get within reach of {target.name}.", None, "risk")
            )
            use.stopped.add(target.name)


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


def _way(state: State, use: Use, step: Stride, target: Unit) -> _Way | None:
    """None if it stays where it is."""
    fight, unit = use.effects.arena, state.units[use.user or ""]
    assert isinstance(fight, Fight)
    mode, turn = fight.best_mode(unit), Turn(fight, state, unit)
    manner: Manner = "crawl" if unit.has("prone") else "fly" if mode == "fly" else "walk"
    speeds = fight.of(unit).speeds
    if speeds["swim"] > speeds[mode] and fight.effects.facts(state, unit).holds("in water"):
        mode, manner = "swim", "swim"
    if step.jump and manner != "crawl":
        manner = "jump"
    full = fight.of(unit).speeds[mode]
    allowance = fight.squares(step.distance * fight.speed(unit, mode) / full) if full else 0
    picks = not isinstance(step, Approach)
    if isinstance(step, Approach) and step.blink:
        return None
    if not allowance or (not picks and _reaches(state, use, step, unit.at, target)):
        return None
    enters = isinstance(step, Approach) and step.into
    way = footing(fight, state, unit.with_condition("formless") if enters else unit, manner)
    goal = Box(*use.square) if picks and use.square else target.footprint
    ends = {
        at: cost for at, cost in way.ends(allowance).items() if manner != "jump" or way.can_land(at)
    }
    cheapest = sorted(ends, key=ends.__getitem__)
    reaching = (at for at in cheapest if not picks and _reaches(state, use, step, at, target))
    span = 1 if picks else unit.span
    end = next(reaching, None) or min(
        (unit.at, *cheapest), key=lambda at: sum(footprint(at, span).gap(goal))
    )
    if isinstance(step, Flee):
        bodies = [enemy.footprint for enemy in state.enemies(unit)]
        end = max(
            (unit.at, *cheapest),
            key=lambda at: min(map(footprint(at, unit.span).apart, bodies), default=0),
        )
    if end == unit.at:
        return None
    safe = opportunity.exemption(turn, flies=manner == "fly", disengages=not step.provoke)
    watchers, order = opportunity.watchers(turn, safe), Order(unit.name, "move", square_name(end))
    route = way.walker.route(order, opportunity.hazards(turn, safe, unit.elevation), allowance)
    course = opportunity.positions(way.walker, route)
    return _Way(turn, way, route, manner, opportunity.provoked(turn, unit, course, watchers))
