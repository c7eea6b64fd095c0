"""Coming down without meaning to, from a face or out of the air."""

import math

from game.engine.event_log import EventLog
from game.engine.events import Moved, Pushed
from game.engine.state import State
from game.engine.unit import ABSENT, Unit
from game.grid.sight import in_sight
from game.grid.squares import Square, footprint, square_name
from game.grid.steps import fits
from game.grid.terrain import Terrain
from game.rules.adnd.faces import pitches_from
from game.rules.adnd.fight import Fight


def taken_by(state: State, unit: Unit, at: Square) -> Unit | None:
    body = footprint(at, unit.span)
    others = (other for other in state.standing() if other.side != unit.side)
    return next((other for other in others if not body.apart(other.footprint)), None)


def land(
    fight: Fight,
    log: EventLog,
    name: str,
    at: Square,
    verb: str,
    rule: str,
    cost: float = 0,
    elevation: int | None = None,
) -> bool:
    """Put a climber or jumper on a square, unless an enemy has got there first."""
    if taken_by(log.state, log[name], at):
        fight.halt(log, name, f"{name} finds {square_name(at)} taken.", "round.blocked")
        return False
    text, rules = f"{name} {verb} to {square_name(at)}.", fight.book.ids(rule)
    log.emit(Moved(unit=name, path=(at,), cost=cost, elevation=elevation, text=text, rules=rules))
    return True


def leave_the_face(fight: Fight, log: EventLog, name: str) -> None:
    """Its climb is over, and the next takes a roll of its own."""
    log.lose(name, "climbing", f"{name} is off the face.", fight.book.id("climb"))
    if log[name].count("climb so far"):
        fight.record(log, name, "ends its climb", "climb", **{"climb so far": 0, "climb safe": 0})


def fall(fight: Fight, log: EventLog, name: str, above: Square, level: int) -> None:
    """From `level` over a square, to the ground or to the foot of the face there."""
    unit = log[name]
    bottom = foot(fight, log.state, unit, above)
    leave_the_face(fight, log, name)
    if bottom != unit.at:
        fight.put(log, name, bottom, f"drops to {square_name(bottom)}", "fall")
    elif unit.elevation is not None:
        fight.put(log, name, bottom, "drops", "fall")
    body = log[name].footprint
    if unit.standing and not fight.touches(body, Terrain.WATER):
        fight.fall(log, name, max(0, level - fight.ground(body)))


def fall_if_helpless(fight: Fight, log: EventLog, name: str) -> None:
    unit = log[name]
    aloft = not unit.has(ABSENT) and (unit.has("climbing") or fight.airborne(unit))
    if not aloft:
        return
    wingless = not unit.has("climbing") and not fight.flies(unit)
    if wingless or fight.helpless(unit) or unit.has("prone"):
        fall(fight, log, name, unit.at, fight.space(unit).base)


def foot(fight: Fight, state: State, unit: Unit, at: Square) -> Square:
    """A face has no ledge on which a falling body could stop."""
    while fight.touches(footprint(at, unit.span), Terrain.CLIMB):
        lower = [pitch for pitch in pitches_from(fight, state, unit, at) if pitch.rise < 0]
        if not lower:
            break
        at = min(lower, key=lambda pitch: pitch.rise).to
    return at


def separate_enemies(fight: Fight, log: EventLog) -> None:
    """One that was stopped over or under an enemy, or fell on it, goes to the nearest room."""
    for unit in sorted(log.state.standing(), key=lambda unit: (unit.has("climbing"), -unit.steps)):
        if not taken_by(log.state, unit, unit.at):
            continue
        board, level = fight.scenario.board_in(log.state), fight.space(unit).base
        places = [
            at
            for at in in_sight(board, unit.footprint, unit.span + 2)
            if fits(board, at, unit.span) and not taken_by(log.state, unit, at)
        ]
        if not places:
            continue
        space = min(
            (fight.space_at(unit, at) for at in places),
            key=lambda space: (abs(space.base - level), math.dist(space.box[:2], unit.at)),
        )
        at, elevation = space.box[:2], fight.off_ground(space.box, space.base)
        text, rules = f"{unit.name} ends on {square_name(at)}.", fight.book.ids("space.enemy")
        log.emit(Pushed(unit=unit.name, path=(at,), elevation=elevation, text=text, rules=rules))
