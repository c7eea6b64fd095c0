"""The rolls that open a fight and a round: surprise and initiative."""

from game.engine.dice import Dice
from game.engine.event_log import EventLog
from game.engine.events import Scored
from game.engine.scenario import side_name
from game.engine.state import State
from game.engine.unit import HIDDEN, SURPRISED, Unit
from game.mechanics import contact
from game.mechanics.noticing import is_ambushed
from game.mechanics.strike import total
from game.rules.adnd.fight import ADVANTAGE, Fight, round_length
from game.rules.adnd.rates import in_segments

_D6 = Dice(1, 6)
_SURPRISED_ON, _AMBUSHED_ON = 2, 4
_CAUGHT = 2
"""The segments lost by a unit that the scenario says is surprised."""


def sides_in_play(state: State) -> list[str]:
    return list(dict.fromkeys(unit.side for unit in state.standing() if not unit.is_unmet))


def roll_surprise(fight: Fight, log: EventLog) -> None:
    state, sides = log.state, sides_in_play(log.state)
    is_start = not fight.options.explore and (state.round == 1 or not fight.scenario.fog)
    in_melee = is_start and any(fight.melee(state, unit) for unit in state.standing())
    rolls = fight.options.surprise and len(sides) > 1 and not in_melee
    by_side = {side: _surprise(fight, log, side) if rolls else 0 for side in sides}
    playing = [unit for unit in state.standing() if not unit.is_unmet]
    lost = {unit.name: _CAUGHT if unit.has(SURPRISED) else by_side[unit.side] for unit in playing}
    # Segments in which nobody can act are not played.
    shared = min(lost.values(), default=0)
    if extra := max(lost.values(), default=0) - shared:
        text = f"Surprise puts {in_segments(extra)} before this round's ten."
        rules = fight.book.ids("surprise.when")
        log.emit(Scored(tally={"surprise": extra}, text=text, rules=rules))
    for unit in playing:
        if lost[unit.name] > shared:
            segments = lost[unit.name] - shared + _burden(fight, unit)
            loses = f"loses {in_segments(segments)}"
            fight.record(log, unit.name, loses, "surprise", surprise=segments)
        log.lapse(unit.name, SURPRISED, fight.book.id("surprise.ambush"))


def _surprise(fight: Fight, log: EventLog, side: str) -> int:
    """The segments that a side's roll loses it."""
    state, haste = log.state, int(log.state.tally.get("haste", 0))
    members = [unit for unit in state.standing() if _of(side, unit)]
    unseen = fight.scenario.fog and contact.is_unnoticed(state, side)
    if unseen or all(unit.has(SURPRISED) or unit.has(HIDDEN) for unit in members):
        return 0
    if haste and side != fight.options.explore.casefold():
        text = f"{side_name(side)} hears the party coming, and cannot be surprised."
        log.note(None, text, fight.book.id("explore.standard"))
        return 0
    ambushed = is_ambushed(state, side)
    face = log.roll(side, "surprise", _D6).total
    lost = face if face <= (_AMBUSHED_ON if ambushed else _SURPRISED_ON) + haste else 0
    told = f"is surprised for {in_segments(face)}" if lost else "is not surprised"
    rule = fight.book.id("surprise.ambush" if ambushed else "surprise")
    secret = not lost and contact.knows_no_enemy(state, side)
    contact.note(log, None, f"{side_name(side)} rolls {face} and {told}.", rule, secret=secret)
    return lost


def roll_initiative(fight: Fight, log: EventLog) -> dict[str, int]:
    """The segment in which each unit's blow or shot falls."""
    sides = sides_in_play(log.state)
    if len(sides) < 2:
        return {}
    dice = {side: log.roll(side, "initiative", _D6).total for side in sides}
    segment = {side: max(face for other, face in dice.items() if other != side) for side in sides}
    late = {
        side: int(min(unit.count("surprise") for unit in log.state.standing() if _of(side, unit)))
        for side in sides
    }
    told = "; ".join(
        f"{side_name(side)} rolls {dice[side]} and strikes in segment {segment[side] + late[side]}"
        for side in sides
    )
    secret = any(contact.is_unnoticed(log.state, side) for side in sides)
    contact.note(log, None, f"{told}.", fight.book.id("initiative"), secret=secret)
    found = {}
    for unit in filter(fight.able, log.state.units.values()):
        changes = fight.effects.changes(log.state, unit, "initiative")
        quickness = total(changes.as_points(ADVANTAGE // 2)) - _burden(fight, unit)
        due = min(segment[unit.side] + late[unit.side] - quickness, round_length(log.state))
        found[unit.name] = max(due, int(unit.count("surprise")) + 1)
    return found


def _burden(fight: Fight, unit: Unit) -> int:
    """The segments that its load costs it."""
    return 1 if fight.rates(unit).encumbered else 0


def _of(side: str, unit: Unit) -> bool:
    return unit.side == side and not unit.is_unmet
