"""Disorder points, which a unit carries as the value of one status."""

from game.engine.event_log import EventLog
from game.engine.statuses import Status
from game.engine.unit import Unit
from game.mechanics.arena import Arena
from game.rules.wargame.sheet import DP, MOST_DP


def points(unit: Unit) -> int:
    return next((status.value for status in unit.statuses if status.id == DP), 0)


def change(arena: Arena, log: EventLog, name: str, by: int, rule: str) -> None:
    was, cited = points(log[name]), arena.book.id(rule)
    now = max(0, min(MOST_DP, was + by))
    if now == was:
        return
    text = f"{name} {'takes' if by > 0 else 'sheds'} {abs(now - was)} DP and has {now or 'none'}."
    if now:
        log.give(name, Status(DP, value=now), text, cited)
    else:
        log.end(name, Status(DP, value=was), text, cited)
