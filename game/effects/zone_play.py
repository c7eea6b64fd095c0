"""Zones at work: as units move, as turns start and end, and as their time runs out."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from msgspec.structs import replace

from game import limits
from game.effects.burning import set_alight
from game.effects.endings import end_zone, release
from game.effects.in_play import Effects
from game.effects.shifting import move
from game.effects.steps import Forecast
from game.effects.targets import Length, millimetres
from game.effects.vocabulary import ZoneMoment
from game.effects.zones import ZoneTrigger, at_work
from game.engine.event_log import EventLog
from game.engine.events import Attacked, ChangedHeight, Event, Hurt, Moved, Pushed
from game.engine.offers import Script
from game.engine.previews import Expected, Note, percent
from game.engine.state import State, Zone
from game.engine.statuses import Status
from game.engine.unit import Unit
from game.grid import areas
from game.grid.squares import COMPASS, Box, Square, bearing
from game.grid.steps import Route


def after(effects: Effects, log: EventLog, before: State, events: Sequence[Event]) -> Script:
    """What zones do about these events."""
    units = dict(before.units)
    for event in events:
        if isinstance(event, Moved | Pushed | ChangedHeight):
            was = units[event.unit]
            path = (was.at,) if isinstance(event, ChangedHeight) else event.path
            places = [was, *(replace(was, at=at, elevation=event.elevation) for at in path)]
            units[was.name] = places[-1]
            for zone in log.state.zones:
                yield from _passing(effects, log, before, zone, places)
        elif isinstance(event, Attacked | Hurt) and "fire" in event.kinds:
            burnt = log[event.target if isinstance(event, Attacked) else event.unit]
            yield from set_alight(effects, log, tuple(burnt.footprint.squares()))
    for zone in log.state.zones:
        step, _ = at_work(effects, zone)
        if step.deals and zone.dealt >= step.deals:
            end_zone(effects, log, zone, f"{zone.title} is spent.")
        elif step.follows and zone.source and not log[zone.source].standing:
            end_zone(effects, log, zone, f"{zone.title} ends.")
        else:
            _keep_statuses(effects, log, before, zone)
            if step.tether and zone.source:
                yield from _rein_in(effects, log, zone, log[zone.source], step.tether)


def _rein_in(effects: Effects, log: EventLog, zone: Zone, user: Unit, tether: Length) -> Script:
    arena, (step, use) = effects.arena, at_work(effects, zone)
    far = arena.paces(millimetres(tether, limits.AREA))
    near = [at for at in zone.squares if arena.distance(user, Box(*at)) <= far]
    if not near:
        end_zone(effects, log, zone, f"{zone.title} ends, too far from {user.name}.")
    elif len(near) < len(zone.squares):
        yield from move(log, step, use, step.placed(log.state, use, zone, near))


def _passing(
    effects: Effects, log: EventLog, before: State, zone: Zone, places: Sequence[Unit]
) -> Script:
    step, use = at_work(effects, zone)
    # Steps that were taken before a zone appeared were not taken in it.
    if not before.zone(zone.id):
        return
    for was, now in pairwise(places):
        if step.follows and zone.source == now.name:
            if current := log.state.zone(zone.id):
                squares = _round(effects, log.state, now, zone.radius)
                moved = step.placed(log.state, use, current, squares)
                if zone.top is not None and moved.top is not None:
                    rise = effects.arena.space(now).base - effects.arena.space(was).base
                    moved = replace(moved, top=(current.top or 0) + rise)
                yield from move(log, step, use, moved)
        elif effects.resolver.is_present(log[now.name]):
            for moment in _moments(zone, was, now):
                yield from step.strike(log, use, zone.id, moment, [now])


def _round(effects: Effects, state: State, unit: Unit, radius: float) -> list[Square]:
    arena = effects.arena
    area = areas.emanation(arena.scenario.ruler(state), arena.space(unit), radius)
    return [*area.squares, *unit.footprint.squares()]


def _moments(zone: Zone, was: Unit, now: Unit) -> Iterator[ZoneMoment]:
    if not zone.holds(now, near=True):
        return
    if not zone.holds(was, near=True) or (zone.holds(now) and not zone.holds(was)):
        yield "enter"
    if was.at != now.at:
        yield "step"


def _keep_statuses(effects: Effects, log: EventLog, before: State, zone: Zone) -> None:
    step, use = at_work(effects, zone)
    given = effects.status_named(step.gives)
    if not (step.gives or step.holds):
        return
    for unit in list(log.state.units.values()):
        if not zone.holds(unit, near=True):
            was = before.zone(zone.id)
            if was and was.holds(before.units[unit.name], near=True):
                release(effects, log, zone, unit)
        elif step.gives and unit.standing and unit.name not in zone.spared:
            status = Status(given, zone.giver)
            effects.afflict(log, unit.name, status, f"{unit.name} is {given}.", use.cited)


def expire(effects: Effects, log: EventLog, moment: str, whose: str | None) -> None:
    now = effects.resolver.now(log.state)
    for zone in log.state.zones:
        until = zone.until
        due = until.moment == moment and until.unit in (whose, None) and until.round <= now
        if due or (until.moment and until.round + 1 <= now):
            end_zone(effects, log, zone, f"{zone.title} ends.")


def turn_starts(effects: Effects, log: EventLog, name: str) -> Script:
    for zone in log.state.zones:
        step, use = at_work(effects, zone)
        body = log[name].footprint
        if zone.source == name and step.drifts and body != zone.box:
            dx, dy = COMPASS[bearing(body, zone.box)]
            far = effects.arena.paces(millimetres(step.drifts, limits.AREA))
            squares = [(x + far * dx, y + far * dy) for x, y in zone.squares]
            moved = step.placed(log.state, use, zone, squares)
            if moved.squares:
                yield from move(log, step, use, moved)
            else:
                end_zone(effects, log, zone, f"{zone.title} drifts away.")
    yield from _for_a_turn(effects, log, name, "turn start", "source turn start")


def turn_ends(effects: Effects, log: EventLog, name: str) -> Script:
    yield from _for_a_turn(effects, log, name, "turn end", "source turn end")


def _for_a_turn(
    effects: Effects, log: EventLog, name: str, its: ZoneMoment, sources: ZoneMoment
) -> Script:
    for zone in log.state.zones:
        step, use = at_work(effects, zone)
        yield from step.strike(log, use, zone.id, its, [log[name]])
        if zone.source == name:
            yield from step.strike(log, use, zone.id, sources, log.state.units.values())


def stops(effects: Effects, state: State, unit: Unit, route: Route) -> Iterator[int]:
    """How many steps take it to each square on which a zone would strike it."""
    for number, _, _ in _strikes(effects, state, unit, route, unit.elevation):
        yield number


def _strikes(
    effects: Effects, state: State, unit: Unit, route: Route, elevation: int | None
) -> Iterator[tuple[int, Zone, ZoneTrigger]]:
    places = [replace(unit, at=at, elevation=elevation) for at in (route.start, *route.squares)]
    for zone in state.zones:
        step, _ = at_work(effects, zone)
        if step.follows and zone.source == unit.name:
            continue
        this_turn = zone.turn == (effects.resolver.now(state), state.active)
        struck = this_turn and unit.name in zone.struck
        for number, (was, now) in enumerate(pairwise(places), 1):
            moments: list[ZoneMoment] = list(_moments(zone, was, now))
            for trigger, moment in ((one, at) for at in moments for one in step.triggers):
                limited = trigger.once and moment != "step"
                if moment in trigger.on and step.caught(zone, trigger, [now]):
                    if not (limited and struck):
                        yield number, zone, trigger
                    struck = struck or limited


def foresee(
    effects: Effects, state: State, unit: Unit, route: Route, elevation: int | None
) -> dict[int, Expected]:
    """By zone, what it would do to a unit that goes the whole of this way."""
    forecasts: dict[int, Forecast] = {}
    for _, zone, trigger in _strikes(effects, state, unit, route, elevation):
        forecast = forecasts.setdefault(zone.id, Forecast(state))
        at_work(effects, zone)[1].estimate(forecast, trigger.steps, [unit.name])
    return {number: one.outcomes.get(unit.name, Expected()) for number, one in forecasts.items()}


def warnings(
    effects: Effects, state: State, unit: Unit, route: Route, elevation: int | None
) -> Iterator[Note]:
    on_the_way = foresee(effects, state, unit, route, elevation)
    arrived = replace(unit, at=route.end, elevation=elevation)
    for zone in state.zones:
        step, use = at_work(effects, zone)
        if told := _in_words(on_the_way.get(zone.id, Expected())):
            yield Note(f"{zone.title} on the way: {told}.", use.cited, "risk")
        staying = Forecast(state)
        for trigger in step.triggers:
            spent = trigger.once and zone.id in on_the_way and "step" not in trigger.on
            due = "turn start" in trigger.on or ("turn end" in trigger.on and not spent)
            if due and step.caught(zone, trigger, [arrived]):
                use.estimate(staying, trigger.steps, [unit.name])
        if told := _in_words(staying.outcomes.get(unit.name, Expected())):
            yield Note(f"{zone.title}, if it stays there: {told}.", use.cited, "risk")
        slowed = zone.slows > 1 and zone.bears_on(unit.name, elevation)
        if slowed and not zone.filled.isdisjoint(route.squares):
            yield Note(f"{zone.title}: each square costs {zone.slows:g} times as much.", use.cited)


def _in_words(expected: Expected) -> str:
    parts = [f"about {expected.damage:.0f} damage"] if expected.damage >= 0.5 else []
    gains = expected.statuses.items()
    return ", ".join((*parts, *(f"{percent(odds)} {word}" for word, odds in gains if odds > 0)))
