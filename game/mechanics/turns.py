"""Rounds in which units play one after another, in an order set at the start."""

from collections.abc import Mapping

from game.engine.event_log import EventLog
from game.engine.events import OrderSet, RoundBegan, TurnBegan
from game.engine.state import State
from game.engine.unit import ABSENT, Tally
from game.mechanics.arena import Arena


def waiting(state: State, even_if: str = "") -> str | None:
    """The next unit that has yet to play this round. `even_if` gives a turn to one that is down."""
    played = state.order.index(state.active) + 1 if state.active else 0
    for name in state.order[played:]:
        unit = state.units[name]
        if unit.standing or even_if in unit.conditions:
            return name
    return None


def set_order(arena: Arena, log: EventLog, scores: Mapping[str, tuple[int, ...]] | None) -> None:
    """Highest score first, its later numbers breaking ties. With no scores, as listed."""
    names = list(log.state.units)
    if scores:
        names.sort(key=scores.__getitem__, reverse=True)
    # Naming those who have yet to arrive would give an ambush away.
    here = (name for name in names if not log[name].has(ABSENT))
    told = ", ".join(f"{name} ({scores[name][0]})" if scores else name for name in here)
    rules = arena.book.ids("initiative")
    log.emit(
        OrderSet(
            order=tuple(names), scores=dict(scores or {}), text=f"Initiative: {told}.", rules=rules
        )
    )


def begin_round(arena: Arena, log: EventLog, tally: Tally) -> None:
    number, rules = log.state.round + 1, arena.book.ids("turn")
    log.emit(RoundBegan(number=number, tally=tally, text=f"Round {number}", rules=rules))


def begin_turn(arena: Arena, log: EventLog, name: str, tally: Tally) -> None:
    rules = arena.book.ids("turn")
    log.emit(TurnBegan(unit=name, tally=tally, text=f"{name} is to play.", rules=rules))
