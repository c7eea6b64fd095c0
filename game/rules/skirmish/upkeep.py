"""What happens by itself: as a turn begins, and after each order."""

from itertools import compress
from operator import is_not

from game.effects import moments, triggers
from game.engine.event_log import EventLog
from game.engine.offers import Script
from game.engine.state import State
from game.engine.statuses import Status
from game.engine.unit import ABSENT, Unit
from game.grid.squares import Square
from game.mechanics import turns
from game.rules.skirmish import climbing, falls, gear, riding, swimming
from game.rules.skirmish.turn import Fight, Turn

_UNSETTLING = frozenset({ABSENT, "hanging", "prone"})


def begin_turn(fight: Fight, log: EventLog, name: str) -> Script:
    moments.expire(fight.effects, log, "turn start", name)
    turns.begin_turn(fight, log, name, fight.fresh_turn(log[name]))
    # A unit may have been left hanging from outside the rules, as by the referee.
    if "hanging" in log.state.census.statuses:
        for unit in log.state.standing():
            if unit.has("hanging"):
                falls.settle(fight, log, unit)
    before = log.state
    # The check for air comes before those that a unit's conditions call for.
    swimming.breathe(fight, log, name)
    yield from moments.turn_starts(fight.effects, log, name, None)
    if log.state is not before:
        yield from follow_up(fight, log, before)


def follow_up(fight: Fight, log: EventLog, before: State) -> Script:
    """Fire triggers and settle, in turn: a trigger may cause a fall, and a fall a trigger."""
    while log.state is not before:
        yield from triggers.answer(fight.effects, log)
        answered = log.state
        settle(fight, log, before)
        if log.state is answered:
            return
        before = log.state
        yield from triggers.answer(fight.effects, log)


def settle(fight: Fight, log: EventLog, before: State | None) -> None:
    """Bring conditions into line with where everyone now stands."""
    if before and before.links:
        riding.keep_seats(fight, log, before)
    state, changed = log.state, _changed(log.state, before)
    if before and not changed and before.links == state.links:
        return
    for unit in changed:
        if before and unit.at != before.units.get(unit.name, unit).at:
            log.lapse(unit.name, "hanging", fight.book.id("ledge"))
        falls.settle(fight, log, log[unit.name])
    stirred = not before or before.links != log.state.links
    for unit in changed if log.state is state else _changed(log.state, before):
        name, was = unit.name, before.units.get(unit.name) if before else None
        moved = (
            was is None or was.has(ABSENT) or (was.at, was.elevation) != (unit.at, unit.elevation)
        )
        stirred |= moved or not unit.standing
        if not unit.standing:
            gear.let_fall(Turn(fight, log.state, unit), log)
            continue
        if moved:
            climbing.settle(fight, log, unit)
            swimming.settle(fight, log, unit)
        if was and (moved or unit.has("prone")):
            log.lose(name, "braced", f"{name} is no longer braced.", fight.book.id("brace"))
    if stirred:
        _distract(fight, log, before)


def _changed(state: State, before: State | None) -> list[Unit]:
    was, units = (before.units if before else {}).get, state.units.values()
    new = compress(units, map(is_not, units, map(was, state.units)))
    return [unit for unit in new if not _at_rest(was(unit.name), unit) and not unit.has(ABSENT)]


def _at_rest(was: Unit | None, unit: Unit) -> bool:
    """Whether it has stayed where it was on the ground, with no status to gain or lose by that."""
    if was is None or was.at != unit.at or was.elevation is not None or unit.elevation is not None:
        return False
    return unit.standing and _UNSETTLING.isdisjoint(was.conditions + unit.conditions)


def _distract(fight: Fight, log: EventLog, before: State | None) -> None:
    rule, now = fight.book.id("space.shared"), _crowded(fight, log.state)
    if not now and "distracted" not in log.state.census.statuses:
        return
    for unit in log.state.standing():
        name = unit.name
        if name in now:
            log.gain(name, "distracted", f"{name} shares a square and is distracted.", rule)
        elif before and "distracted" in unit.conditions and name in _crowded(fight, before):
            log.end(name, Status("distracted"), f"{name} has room again.", rule)


def _crowded(fight: Fight, state: State) -> set[str]:
    """The units that share a square at one height. A rider takes up none, nor does a lurker."""
    holders: dict[Square, list[Unit]] = {}
    crowded: set[str] = set()
    standing = state.standing()
    if len({unit.at for unit in standing if unit.span == 1}) == len(standing):
        return crowded
    for unit in standing:
        if "mounted" in unit.conditions:
            continue
        for at in unit.footprint.squares():
            for other in holders.setdefault(at, []):
                if not fight.apart(unit, other):
                    pairs = (unit, other), (other, unit)
                    crowded.update(
                        one.name for one, by in pairs if {*by.unseen_by} <= {*one.unseen_by}
                    )
            holders[at].append(unit)
    return crowded
