"""Morale: who tests it and when, and the flight or surrender of one that fails."""

from collections.abc import Iterator

from game.effects import saving
from game.effects.in_play import Effects
from game.effects.resolver import Result, SaveTerms
from game.effects.ways_out import is_way_out, way_out
from game.engine.event_log import EventLog
from game.engine.events import Concealed, Spent, Unlinked
from game.engine.habits import FLED, FLEEING, WAITING, YIELDED
from game.engine.state import State
from game.engine.statuses import Status
from game.engine.unit import ABSENT, HIDDEN, Unit
from game.grid.sight import View
from game.grid.squares import square_name
from game.mechanics.hearing import in_earshot

USUAL, FEARLESS = 10, 20
_MINDLESS = ("undead", "construct", "ooze", "plant")
_FEAR = "frightened"


def turn_starts(effects: Effects, log: EventLog, name: str) -> None:
    unit = log[name]
    if not unit.standing or unit.has(WAITING) or unit.is_unmet or effects.cannot(unit, "act"):
        return
    if not unit.has(FLEEING) and can_break(effects, unit):
        causes = [cause for cause in _causes(effects, log.state, unit) if not unit.count(cause)]
        if causes:
            _test(effects, log, unit, causes)
    turn_ends(effects, log, name)
    if log[name].has(FLEEING) and not way_out(effects.arena, log.state, log[name]):
        give_up(effects, log, name)


def turn_ends(effects: Effects, log: EventLog, name: str) -> None:
    """One that is fleeing, and has come to a way out, takes it."""
    unit, arena = log[name], effects.arena
    if not (unit.has(FLEEING) and unit.standing and is_way_out(arena, unit.footprint)):
        return
    if not (effects.cannot(unit, "move") or effects.cannot(unit, "act") or unit.is_enclosed):
        rule = arena.book.id("morale.flight")
        _quit(effects, log, name, FLED, f"{name} flees the field at {square_name(unit.at)}.", rule)
        log.emit(Concealed(unit=name, condition=ABSENT, text=f"{name} is gone.", rules=(rule,)))


def give_up(effects: Effects, log: EventLog, name: str) -> None:
    rule = effects.arena.book.id("morale.yield")
    log.lapse(name, HIDDEN, rule)
    _quit(effects, log, name, YIELDED, f"{name} is cornered, and yields.", rule)


def can_break(effects: Effects, unit: Unit) -> bool:
    sheet = effects.sheet(unit)
    if _is_conjured(unit) or unit.home or sheet.is_of(_MINDLESS) or sheet.morale == FEARLESS:
        return False
    if _FEAR in effects.traits(unit).immune:
        return False
    is_character = effects.resolver.rank(unit).hero or unit.side == _party(effects)
    return sheet.morale is not None or not is_character


def _is_conjured(unit: Unit) -> bool:
    """Summoned, or split off. One that the referee adds is its own origin."""
    return unit.origin not in ("", unit.name)


def _party(effects: Effects) -> str:
    """The side that explores; or else blue, or the first, of those with characters if any has."""
    scenario = effects.arena.scenario
    units = scenario.start.units.values()
    sides = [
        unit.side for unit in units if effects.resolver.rank(unit).hero
    ] or scenario.start.sides
    exploring = str(scenario.options.get("explore") or "").casefold()
    return exploring or ("blue" if "blue" in sides else sides[0])


def _causes(effects: Effects, state: State, unit: Unit) -> Iterator[str]:
    """Each is in the words of the log, and is also the counter that says it has been tested."""
    band = [other for other in state.units.values() if _is_comrade(effects, state, unit, other)]
    lost = [other for other in band if not other.standing or other.has(FLEEING)]
    if lost:
        yield "at the first loss"
    if 2 * len(lost) >= len(band) + 1:
        yield "with half its band lost"
    if lost and not _leaders(effects, unit.side).isdisjoint(other.name for other in lost):
        yield "with its leader lost"
    if len(lost) == len(band) and 2 * unit.hp <= unit.max_hp:
        yield "alone and badly hurt"


def _is_comrade(effects: Effects, state: State, unit: Unit, other: Unit) -> bool:
    """Whether it is in the same fight, or was: what befalls another room shakes nobody."""
    if other.side != unit.side or other.name == unit.name or _is_conjured(other):
        return False
    if (other.has(ABSENT) and not other.has(FLED)) or (other.standing and other.has(WAITING)):
        return False
    arena = effects.arena
    if arena.view(state, unit, other) != View.BLOCKED:
        return True
    return other.standing and not other.has(FLEEING) and in_earshot(arena, state, unit, other)


def _leaders(effects: Effects, side: str) -> set[str]:
    """Those that the scenario names; or else the one with the most hit points, if one has."""
    scenario = effects.arena.scenario
    ours = [unit for unit in scenario.start.units.values() if unit.side == side]
    if named := {unit.name for unit in ours if unit.name in scenario.habits.leaders}:
        return named
    most = max((unit.max_hp for unit in ours), default=0)
    biggest = {unit.name for unit in ours if unit.max_hp == most}
    return biggest if len(biggest) == 1 else set()


def _test(effects: Effects, log: EventLog, unit: Unit, causes: list[str]) -> None:
    name, rules = unit.name, effects.arena.book.ids("morale", "morale.roll")
    tested = dict.fromkeys(causes, 1.0)
    log.emit(Spent(unit=name, tally=tested, text=f"{name} tests its morale.", rules=rules))
    result = _roll(effects, log, unit)
    if result.passed:
        log.note(name, f"{name} stands firm {causes[-1]}: {result.text}.", *rules, *result.rules)
    else:
        text = f"{name} loses heart {causes[-1]}: {result.text}."
        log.gain(name, FLEEING, text, *rules, *result.rules)


def _roll(effects: Effects, log: EventLog, unit: Unit) -> Result:
    resolver, figure = effects.resolver, effects.sheet(unit).morale or USUAL
    if dice := resolver.morale_dice:
        total = log.roll(unit.name, "morale", dice).total
        return Result(total <= figure, f"{total}, needing {figure} or less on {dice}")
    afraid = saving.facing(effects, unit, [_FEAR])
    return resolver.save(log.state, afraid, SaveTerms("wisdom", FEARLESS - figure)).attempt(log)


def _quit(effects: Effects, log: EventLog, name: str, how: str, text: str, rule: str) -> None:
    log.lapse(name, FLEEING, rule)
    for link in log.state.links:
        if name in (link.unit, link.other):
            parted = f"{link.unit} and {link.other} part."
            log.emit(Unlinked(link=link, text=parted, rules=(rule,)))
    effects.afflict(log, name, Status(how), text, rule)
