"""What happens by itself: as a turn begins and ends, and after each order."""

from game.engine.event_log import EventLog
from game.engine.state import State, Unit
from game.grid.squares import Square
from game.rules.skirmish import climbing, falls, gear, riding, swimming, troubles
from game.rules.skirmish.turn import Fight, Turn

_UNTIL_NEXT_TURN = {
    "charging": "charge",
    "braced": "brace",
    "yielding": "space.let-by",
    "spotting": "spot",
    "loud": "sneak",
}


def forget_last_turn(fight: Fight, log: EventLog, name: str) -> None:
    for condition in log[name].conditions:
        if condition in _UNTIL_NEXT_TURN:
            log.lapse(name, condition, fight.book.id(_UNTIL_NEXT_TURN[condition]))


def begin_turn(fight: Fight, log: EventLog, name: str) -> None:
    before = log.state
    swimming.breathe(fight, log, name)
    if log[name].standing:
        troubles.suffer(fight, log, name)
    settle(fight, log, before)


def end_turn(fight: Fight, log: EventLog, name: str) -> None:
    turn = Turn(fight, log.state, log[name])
    gear.let_fall(turn, log)
    troubles.let_spell_lapse(turn, log)


def settle(fight: Fight, log: EventLog, before: State | None) -> None:
    """Bring conditions into line with where everyone now stands."""
    if before:
        riding.keep_seats(fight, log, before)
    for unit in _changed(log.state, before):
        falls.settle(fight, log, unit)
    stirred = not before or before.links != log.state.links
    for unit in _changed(log.state, before):
        name, was = unit.name, before.units[unit.name] if before else None
        moved = was is None or (was.at, was.elevation) != (unit.at, unit.elevation)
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
    units = state.units.values()
    return [unit for unit in units if not before or unit is not before.units[unit.name]]


def _distract(fight: Fight, log: EventLog, before: State | None) -> None:
    rule, now = fight.book.id("space.shared"), _crowded(fight, log.state)
    for unit in list(log.state.standing()):
        name = unit.name
        if name in now:
            log.gain(name, "distracted", f"{name} shares a square and is distracted.", rule)
        elif before and unit.has("distracted") and name in _crowded(fight, before):
            log.lose(name, "distracted", f"{name} has room again.", rule)


def _crowded(fight: Fight, state: State) -> set[str]:
    """The units that share a square at one height. A rider takes up none."""
    holders: dict[Square, list[Unit]] = {}
    crowded: set[str] = set()
    for unit in state.standing():
        for at in () if unit.has("mounted") else unit.footprint.squares():
            for other in holders.setdefault(at, []):
                if not fight.apart(unit, other):
                    crowded.update((unit.name, other.name))
            holders[at].append(unit)
    return crowded
