"""Disorder points, which a unit carries as a condition such as "2 DP"."""

from game.engine.state import Unit
from game.engine.table import Table
from game.mechanics.arena import Arena
from game.rules.wargame.sheet import MOST_DP


def points(unit: Unit) -> int:
    return next((count for count in range(1, MOST_DP + 1) if unit.has(f"{count} DP")), 0)


def change(arena: Arena, table: Table, name: str, by: int, rule: str) -> None:
    was, cited = points(table[name]), arena.book.id(rule)
    now = max(0, min(MOST_DP, was + by))
    if now == was:
        return
    text = f"{name} {'takes' if by > 0 else 'sheds'} {abs(now - was)} DP and has {now or 'none'}."
    if now:
        table.lapse(name, f"{was} DP", cited)
        table.gain(name, f"{now} DP", text, cited)
    else:
        table.lose(name, f"{was} DP", text, cited)
