"""Rounds in which units play one after another, in an order set at the start."""

from collections.abc import Callable, Mapping

from game.engine.events import OrderSet, RoundBegan, TurnBegan
from game.engine.state import State, Tally
from game.engine.table import Table
from game.mechanics import victory
from game.mechanics.arena import Arena


def next_turn(
    arena: Arena, table: Table, set_up: Callable[[Table], None], each_round: Tally
) -> str | None:
    """Who plays now, or None if the game is over. Starts the game, or a round, if that is due."""
    if victory.judge(arena, table):
        return None
    if not table.state.round:
        set_up(table)
    elif name := waiting(table.state):
        return name
    elif victory.judge_round(arena, table):
        return None
    begin_round(arena, table, each_round)
    return waiting(table.state)


def waiting(state: State) -> str | None:
    """The next unit that has yet to play this round."""
    later = state.order[state.order.index(state.active) + 1 :] if state.active else state.order
    return next((name for name in later if state.units[name].standing), None)


def set_order(arena: Arena, table: Table, scores: Mapping[str, tuple[int, ...]] | None) -> None:
    """Highest score first, its later numbers breaking ties. With no scores, as listed."""
    names = list(table.state.units)
    if scores:
        names.sort(key=scores.__getitem__, reverse=True)
    told = ", ".join(f"{name} ({scores[name][0]})" if scores else name for name in names)
    rules = arena.book.ids("initiative")
    table.emit(OrderSet(order=tuple(names), text=f"Initiative: {told}.", rules=rules))


def begin_round(arena: Arena, table: Table, tally: Tally) -> None:
    number, rules = table.state.round + 1, arena.book.ids("turn")
    table.emit(RoundBegan(number=number, tally=tally, text=f"Round {number}", rules=rules))


def begin_turn(arena: Arena, table: Table, name: str, tally: Tally) -> None:
    rules = arena.book.ids("turn")
    table.emit(TurnBegan(unit=name, tally=tally, text=f"{name} is to play.", rules=rules))
