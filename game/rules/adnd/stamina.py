"""Charging, running, exhaustion and rest."""

import math

from game.engine.event_log import EventLog
from game.engine.previews import Note, percent
from game.rules.adnd.fight import Fight, exhaustion, minute
from game.rules.adnd.rates import ROUNDS_A_TURN
from game.rules.adnd.turn import Turn


def need_unwearied(turn: Turn, rule: str) -> None:
    if turn.rates.encumbered:
        raise turn.refuse("rate.load", f"is too encumbered to {rule}", "encumbered")
    if turn.unit.has("exhausted"):
        raise turn.refuse("exhausted", "is exhausted, and must rest", "exhausted")


def rounds_since(turn: Turn, what: str) -> float | None:
    """How long ago it last did this, if that was within a turn."""
    if what not in turn.unit.tally:
        return None
    ago = round(minute(turn.state) - turn.unit.count(what), 6)
    return ago if ago < ROUNDS_A_TURN else None


def exhaust(fight: Fight, log: EventLog, name: str, turns: float = 1, levels: int = 1) -> None:
    owed = max(log[name].count("rest"), turns * ROUNDS_A_TURN)
    levels = max(levels, exhaustion(log[name]))
    fight.record(
        log, name, f"needs {owed:g} rounds of rest", "exhausted", rest=owed, exhaustion=levels
    )
    log.gain(name, "exhausted", f"{name} is exhausted.", fight.book.id("exhausted"))
    if levels > 1:
        text = f"{name} has {levels} levels of exhaustion."
        log.note(name, text, fight.book.id("exhausted.levels"))


def rest(fight: Fight, log: EventLog, name: str, rounds: float) -> None:
    if log[name].has("exhausted"):
        owed = max(0, log[name].tally.get("rest", ROUNDS_A_TURN) - rounds)
        levels = min(exhaustion(log[name]), math.ceil(owed / ROUNDS_A_TURN))
        fight.record(log, name, "rests", "exhausted", rest=owed, exhaustion=levels)
        if not owed:
            log.lose(name, "exhausted", f"{name} is rested.", fight.book.id("exhausted"))


def run_notes(turn: Turn) -> list[Note]:
    rule, streak = turn.book.id("run"), _streak(turn)
    notes = [Note("No attack, and a worse armour class this round.", rule, "risk")]
    if streak >= turn.sheet.constitution // 2:
        notes.append(
            Note("This round of running will exhaust it.", turn.book.id("run.unbroken"), "risk")
        )
    elif _needs_check(turn):
        chance = percent(1 - turn.fight.check_chance(turn.state, turn.unit, "constitution"))
        notes.append(Note(f"So soon after the last: {chance} to be exhausted.", rule, "risk"))
    return notes


def start_running(turn: Turn, log: EventLog) -> None:
    name, now = turn.name, minute(turn.state)
    turn.fight.record(log, name, "breaks into a run", "run", ran=now, streak=_streak(turn))
    log.gain(name, "running", f"{name} runs.", turn.book.id("run"))


def after_running(turn: Turn, log: EventLog) -> None:
    winded = _needs_check(turn) and not turn.fight.check(log, turn.name, "constitution", 0, "run")
    if winded or _streak(turn) >= turn.sheet.constitution // 2:
        exhaust(turn.fight, log, turn.name)


def _streak(turn: Turn) -> float:
    """Rounds of unbroken running, counting this one."""
    return turn.unit.count("streak") + 1 if rounds_since(turn, "ran") == 1 else 1


def _needs_check(turn: Turn) -> bool:
    lately = rounds_since(turn, "ran") is not None or rounds_since(turn, "charged") is not None
    return lately and _streak(turn) == 1
