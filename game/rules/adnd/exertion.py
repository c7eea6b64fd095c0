"""Jogging and sprinting outside combat: who may, for how long, and the rest that it costs."""

import math

from game.engine.event_log import EventLog
from game.engine.events import Counted
from game.engine.state import State
from game.engine.unit import Unit
from game.rules.adnd import stamina
from game.rules.adnd.fight import Fight
from game.rules.adnd.meeting import party
from game.rules.adnd.rates import ROUNDS_A_TURN
from game.rules.adnd.turn import Turn

JOG = 2
_SPRINT_MODIFIERS = {3: (0, -4), 4: (-4, -8), 5: (-8, None)}
"""On Strength, for tall races and for short."""
_VERY_HEAVY, _BULKY = 2, 2


def sprint_modifier(fight: Fight, unit: Unit, times: int) -> int | None:
    tall, short = _SPRINT_MODIFIERS[times]
    return short if fight.sheets[unit.sheet].rows.race.short else tall


def need_light(turn: Turn, times: int) -> None:
    fight, rule = turn.fight, "explore.jog" if times == JOG else "explore.sprint"
    for unit in party(fight, turn.state):
        sheet = fight.sheets[unit.sheet]
        if fight.rates(unit).load_band >= _VERY_HEAVY or sheet.worn.bulk >= _BULKY:
            raise turn.book.refuse(rule, f"{unit.name} carries too much for that.", "too laden")
        if unit.has("exhausted"):
            raise turn.book.refuse("exhausted", f"{unit.name} must rest first.", "must rest")
        if times > JOG and sprint_modifier(fight, unit, times) is None:
            raise turn.book.refuse(rule, f"{unit.name} is too short for that pace.", "too fast")


def stretch(fight: Fight, state: State, times: int) -> float:
    """The rounds for which the party can keep this up between checks."""
    if times == JOG:
        return ROUNDS_A_TURN
    return min(fight.sheets[unit.sheet].constitution // 2 for unit in party(fight, state))


def rounds_left(fight: Fight, state: State, times: int) -> float:
    """Until the next check."""
    whole = stretch(fight, state, times)
    return whole - round(state.tally.get(_key(times), 0), 6) % whole


def set_off(fight: Fight, log: EventLog, times: int) -> int | None:
    """Make the checks for this pace. Gives the multiple that the party manages, if any."""
    members, done = party(fight, log.state), log.state.tally.get(_key(times), 0)
    whole = stretch(fight, log.state, times)
    stretches = log.state.tally.get(f"{_key(times)} checks", 0) + 1
    if done >= whole * stretches - 1e-6:
        _score(fight, log, "goes on past its limit", **{f"{_key(times)} checks": stretches})
        penalty, rule = (-int(stretches), "explore.jog") if times == JOG else (0, "explore.sprint")
        held = [fight.check(log, unit.name, "constitution", penalty, rule) for unit in members]
        if not all(held):
            stop_hurrying(fight, log)
            return None
    if times == JOG:
        return times
    checks = [
        fight.check(
            log, unit.name, "strength", sprint_modifier(fight, unit, times) or 0, "explore.sprint"
        )
        for unit in members
    ]
    return times if all(checks) else JOG


def spend(fight: Fight, log: EventLog, times: int, rounds: float) -> None:
    key = _key(times)
    _score(fight, log, "tires", **{key: log.state.tally.get(key, 0) + rounds})


def stop_hurrying(fight: Fight, log: EventLog, *, resting: bool = False) -> None:
    """The party pays for a jog, or for a sprint that has reached its limit.

    A shorter sprint stays on the count until the party has rested a turn.
    """
    state = log.state
    jogged, sprinted = (state.tally.get(key, 0) for key in ("jogged", "sprinted"))
    if not (jogged or sprinted) or not party(fight, state):
        return
    run = round(sprinted / stretch(fight, state, JOG + 1), 6)
    intervals = math.ceil(run) if run >= 1 else 0
    turns = max(intervals, int(jogged // (2 * ROUNDS_A_TURN)), 1 if jogged else 0)
    if not (turns or resting):
        return
    counts = "jogged", "sprinted", "jogged checks", "sprinted checks"
    _score(fight, log, "slows down", **dict.fromkeys(counts, 0))
    if turns:
        for unit in party(fight, state):
            stamina.exhaust(fight, log, unit.name, turns, levels=max(1, intervals))


def _key(times: int) -> str:
    return "jogged" if times == JOG else "sprinted"


def _score(fight: Fight, log: EventLog, what: str, **tally: float) -> None:
    rules = fight.book.ids("explore.jog")
    log.emit(Counted(tally=tally, text=f"The party {what}.", rules=rules))
