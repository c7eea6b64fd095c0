"""What happens by itself: as a turn begins and ends, and after each order."""

from game.engine.state import State, Unit
from game.engine.table import Table
from game.grid.squares import Square
from game.rules.skirmish import climbing, falls, gear, riding, swimming, troubles
from game.rules.skirmish.turn import Fight, Turn

_UNTIL_NEXT_TURN = {
    "charging": "charge",
    "braced": "brace",
    "yielding": "space.let-by",
    "spotting": "spot",
    "loud": "sneak",
}


def forget_last_turn(fight: Fight, table: Table, name: str) -> None:
    for condition in table[name].conditions:
        if condition in _UNTIL_NEXT_TURN:
            table.lapse(name, condition, fight.book.id(_UNTIL_NEXT_TURN[condition]))


def begin_turn(fight: Fight, table: Table, name: str) -> None:
    before = table.state
    swimming.breathe(fight, table, name)
    if table[name].standing:
        troubles.suffer(fight, table, name)
    settle(fight, table, before)


def end_turn(fight: Fight, table: Table, name: str) -> None:
    turn = Turn(fight, table.state, table[name])
    gear.let_fall(turn, table)
    troubles.let_spell_lapse(turn, table)


def settle(fight: Fight, table: Table, before: State | None) -> None:
    """Bring conditions into line with where everyone now stands."""
    if before:
        riding.keep_seats(fight, table, before)
    for unit in _changed(table.state, before):
        falls.settle(fight, table, unit)
    stirred = not before or before.links != table.state.links
    for unit in _changed(table.state, before):
        name, was = unit.name, before.units[unit.name] if before else None
        moved = was is None or (was.at, was.elevation) != (unit.at, unit.elevation)
        stirred |= moved or not unit.standing
        if not unit.standing:
            gear.let_fall(Turn(fight, table.state, unit), table)
            continue
        if moved:
            climbing.settle(fight, table, unit)
            swimming.settle(fight, table, unit)
        if was and (moved or unit.has("prone")):
            table.lose(name, "braced", f"{name} is no longer braced.", fight.book.id("brace"))
    if stirred:
        _distract(fight, table, before)


def _changed(state: State, before: State | None) -> list[Unit]:
    units = state.units.values()
    return [unit for unit in units if not before or unit is not before.units[unit.name]]


def _distract(fight: Fight, table: Table, before: State | None) -> None:
    rule, now = fight.book.id("space.shared"), _crowded(fight, table.state)
    for unit in list(table.state.standing()):
        name = unit.name
        if name in now:
            table.gain(name, "distracted", f"{name} shares a square and is distracted.", rule)
        elif before and unit.has("distracted") and name in _crowded(fight, before):
            table.lose(name, "distracted", f"{name} has room again.", rule)


def _crowded(fight: Fight, state: State) -> set[str]:
    """The units that share a square at one height. A rider takes up none."""
    holders: dict[Square, list[Unit]] = {}
    crowded: set[str] = set()
    for unit in state.standing():
        for at in () if unit.has("mounted") else unit.footprint.squares():
            for other in holders.setdefault(at, []):
                if not fight.apart(unit, other):
                    crowded.update((unit.name, other.name))
            holders[at].append(unit)
    return crowded
