"""Falling from a face, a ledge or the air."""

from game.engine.dice import Dice
from game.engine.event_log import EventLog
from game.engine.statuses import Status
from game.engine.unit import Unit
from game.grid.squares import Box, Square, footprint, square_name
from game.grid.steps import survey
from game.grid.terrain import Terrain
from game.mechanics.climb import Climber
from game.rules.skirmish import vigour
from game.rules.skirmish.turn import Fight, Turn

LEAST_FEET, MOST_DICE = 10, 20
HANGS = 5
"""Feet below the ledge, for each square that the unit is tall."""


def settle(fight: Fight, log: EventLog, unit: Unit) -> None:
    """Hang, lift or drop a unit whose height no longer fits what holds it up."""
    if unit.elevation is None and not unit.has("hanging"):
        return
    name, ground = unit.name, fight.space(unit.footprint).base
    if unit.standing and unit.has("hanging"):
        if unit.elevation is None:
            below = ground - HANGS * unit.span
            fight.put(log, name, unit.at, "hangs below the ledge", "ledge.hanging", below)
        return
    if unit.elevation is None or unit.has("mounted"):
        return
    able = unit.standing and not unit.has("prone")
    if _clings(fight, unit):
        if not able and _above_the_foot(fight, log, unit):
            off_a_face(fight, log, name, unit.at, unit.elevation)
    elif unit.elevation < ground and able:
        fight.put(log, name, unit.at, "is on its feet", "ledge")
    elif unit.elevation < ground:
        off_a_ledge(fight, log, name)
    elif not (able and fight.flies(unit)) or fight.effects.cannot(unit, "move"):
        _land(fight, log, name, unit.at, ground, unit.elevation)


def off_a_ledge(fight: Fight, log: EventLog, name: str) -> None:
    unit = log[name]
    ledge = fight.space(unit.footprint).base
    off_a_face(fight, log, name, unit.at, _level(fight, unit) if _clings(fight, unit) else ledge)


def off_a_face(fight: Fight, log: EventLog, name: str, face: Square, level: int) -> None:
    """To the lowest free ground beside that square, from `level` or its own if that is higher."""
    unit = log[name]
    enemies = log.state.enemies(unit)
    walker = Turn(fight, log.state, unit).walker()
    steps = survey(walker.board.flat, walker.mover, Box(*face).grown(1))
    # With no ground free, it slides to the foot of its own square.
    levels = {unit.at: _ground(fight, unit.at, unit)}
    if _clings(fight, unit):
        levels[unit.at] = _level(fight, unit) - _above_the_foot(fight, log, unit)
    free = [
        at
        for at in Box(*face).grown(1).squares()
        if steps.allows(face, at)
        and not fight.under(footprint(at, unit.span), Terrain.CLIMB, Terrain.GAP)
        and all(footprint(at, unit.span).apart(enemy.footprint) for enemy in enemies)
    ]
    levels |= {at: _ground(fight, at, unit) for at in free}

    def preference(at: Square) -> tuple[int, bool, bool, bool]:
        body = footprint(at, unit.span)
        shared = any(not body.apart(friend.footprint) for friend in log.state.friends(unit))
        return levels[at], at not in free, shared, at != unit.at

    foot = min(levels, key=preference)
    _land(fight, log, name, foot, levels[foot], max(level, _level(fight, unit)))


def _land(fight: Fight, log: EventLog, name: str, at: Square, level: int, fell_from: int) -> None:
    unit, rules = log[name], fight.book.ids("fall")
    elevation = fight.off_ground(footprint(at, unit.span), level)
    if at != unit.at:
        fight.put(log, name, at, f"drops to {square_name(at)}", "fall", elevation)
    elif elevation != unit.elevation:
        fight.put(log, name, unit.at, "drops to the ground", "fall", elevation)
    if unit.standing:
        feet = max(LEAST_FEET, fell_from - level)
        fight.effects.afflict(log, name, Status("prone"), f"{name} lands prone.", *rules)
        dice = Dice(min(MOST_DICE, feet // 10), 6)
        vigour.hurt(fight, log, name, dice, f"falls {feet} ft", "fall", "bludgeoning")


def _clings(fight: Fight, unit: Unit) -> bool:
    """Whether it is on a face, and did not fly there."""
    return fight.on_a_face(unit) and not fight.sheets[unit.sheet].fly


def _above_the_foot(fight: Fight, log: EventLog, unit: Unit) -> int:
    walker = Turn(fight, log.state, unit).walker()
    return walker.room(up=False) if isinstance(walker, Climber) else 0


def _level(fight: Fight, unit: Unit) -> int:
    return fight.space(unit).base


def _ground(fight: Fight, at: Square, unit: Unit) -> int:
    return fight.space(footprint(at, unit.span)).base
