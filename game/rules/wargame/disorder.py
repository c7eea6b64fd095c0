"""Disorder points, which a unit carries as a condition such as "2 DP"."""

from game.engine.event_log import EventLog
from game.engine.state import Unit
from game.mechanics.arena import Arena
from game.rules.wargame.sheet import MOST_DP


def points(unit: Unit) -> int:
    return next((count for count in range(1, MOST_DP + 1) if unit.has(f"{count} DP")), 0)


def change(arena: Arena, log: EventLog, name: str, by: int, rule: str) -> None:
    was, cited = points(log[name]), arena.book.id(rule)
    now = max(0, min(MOST_DP, was + by))
    if now == was:
        return
    text = f"{name} {'takes' if by > 0 else 'sheds'} {abs(now - was)} DP and has {now or 'none'}."
    if now:
        log.lapse(name, f"{was} DP", cited)
        log.gain(name, f"{now} DP", text, cited)
    else:
        log.lose(name, f"{was} DP", text, cited)
