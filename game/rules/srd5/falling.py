"""Falling, and who can no longer stay off the ground."""

from game.engine.dice import Dice
from game.engine.event_log import EventLog
from game.engine.state import State
from game.engine.unit import ABSENT, GRAPPLED, Unit
from game.grid.squares import Box, Square, footprint, square_name
from game.grid.terrain import Terrain
from game.rules.srd5 import holds, wounds
from game.rules.srd5.d20 import athletics_or_acrobatics
from game.rules.srd5.ground import climber
from game.rules.srd5.tables import FIGURES
from game.rules.srd5.turn import Fight, Turn, is_present


def fall_dice(feet: int) -> Dice:
    number = min(feet // FIGURES.fall_a_die, FIGURES.most_fall_dice)
    return Dice.read(FIGURES.falling)._replace(number=number)


def stays_aloft(fight: Fight, unit: Unit) -> bool:
    """Whether it can keep itself in the air."""
    if fight.effects.has(unit, "hover") and fight.of(unit).speeds["fly"]:
        return is_present(unit)
    return bool(fight.speed(unit, "fly")) and _upright(fight, unit)


def _upright(fight: Fight, unit: Unit) -> bool:
    return not fight.incapacitated(unit) and not unit.has("prone")


def may_follow(state: State) -> bool:
    """Whether `settle` could have anything to do."""
    return not state.census.all_grounded or GRAPPLED in state.census.statuses


def settle(fight: Fight, log: EventLog) -> None:
    """What follows from any change. Holds end first, which may free a flier's wings in time."""
    holds.loosen(fight, log)
    before = log.state
    _drop_the_unsupported(fight, log)
    if log.state is not before:
        holds.loosen(fight, log)


def _drop_the_unsupported(fight: Fight, log: EventLog) -> None:
    """Bring down each flier that cannot stay aloft, and each climber that has lost its grip."""
    for unit in log.state.units.values():
        if unit.elevation is None or unit.has(ABSENT) or fight.effects.traits(unit).carried:
            continue
        if not (stays_aloft(fight, unit) if fight.flying(unit) else _upright(fight, unit)):
            fall(fight, log, unit.name)


def fall(fight: Fight, log: EventLog, name: str) -> None:
    """From where it is to the ground under it, or to the foot of its face."""
    unit, rule = log[name], fight.book.id("fall")
    at, level = _landing(fight, log.state, unit)
    feet = fight.space(unit).base - level
    elevation = fight.off_ground(footprint(at, unit.span), level)
    falls = f"falls {feet} ft" if feet else "falls"
    if at != unit.at:
        fight.put(log, name, at, f"{falls} to {square_name(at)}", "fall")
    elif elevation != unit.elevation:
        fight.put(log, name, at, falls, "fall", elevation)
    dice = fall_dice(feet)
    if dice.number < 1 or not is_present(log[name]):
        return
    damage = log.roll(name, "fall", dice).total
    if _dives(fight, log, log[name]):
        damage //= 2
    damage = _slowed(fight, log, log[name], damage)
    damage = fight.effects.suffered(log[name], damage, "bludgeoning")
    text = f"{name} takes {damage} bludgeoning damage."
    fight.hurt(log, name, damage, text, rule, kind="bludgeoning")
    if damage and is_present(log[name]):
        wounds.knock_prone(fight, log, name, "lands prone", "fall")


def _landing(fight: Fight, state: State, unit: Unit) -> tuple[Square, int]:
    """The square that it falls to, and the level."""
    if fight.altitude(unit) >= 0:
        return unit.at, fight.space(unit.footprint).base
    # It is below the top of a face. With no room beside that, it slides down its own square.
    walker = climber(Turn(fight, state, unit))
    foot, steps = fight.space(unit).base - walker.room(up=False), walker.steps(1)
    for at in Box(*unit.at).grown(1).squares():
        lowest = steps.allows(unit.at, at) and fight.space(footprint(at, unit.span)).base == foot
        if lowest and not walker.enemy_at(at):
            return at, foot
    return unit.at, foot


def _slowed(fight: Fight, log: EventLog, unit: Unit, damage: int) -> int:
    effects = fight.effects
    if not effects.has(unit, "slow fall") or unit.count("reacted") or effects.cannot(unit, "react"):
        return damage
    log.note(unit.name, f"{unit.name} slows its fall.", fight.book.id("trait.slow-fall"))
    fight.spend_reaction(log, unit.name)
    return max(0, damage - FIGURES.slow_fall * fight.of(unit).sheet.level)


def _dives(fight: Fight, log: EventLog, unit: Unit) -> bool:
    """Whether it spends its reaction to hit water cleanly, and succeeds."""
    under = fight.scenario.board_in(log.state).ground(unit.footprint)
    if (
        (under != Terrain.WATER).any()
        or fight.effects.cannot(unit, "react")
        or unit.count("reacted")
    ):
        return False
    name = unit.name
    fight.spend_reaction(log, name)
    rolled = athletics_or_acrobatics(fight, log.state, unit, FIGURES.dive_dc).roll(log)
    text = f"{name} tries to dive: {rolled.text} {'succeeds' if rolled.passed else 'fails'}."
    log.note(name, text, fight.book.id("fall"))
    return rolled.passed
