"""Whether the sides have come upon each other, and what may be said before they have."""

from game.engine.event_log import EventLog
from game.engine.events import Confided, Noted
from game.engine.state import State


def is_unnoticed(state: State, side: str) -> bool:
    """Whether no enemy knows where any of its units is."""
    standing = state.standing()
    others = {unit.side for unit in standing if not unit.is_unmet} - {side}
    ours = (unit for unit in standing if unit.side == side)
    return not any(unit.is_known_to(other) for unit in ours for other in others)


def knows_no_enemy(state: State, side: str) -> bool:
    return not any(unit.side != side and unit.is_known_to(side) for unit in state.standing())


def have_met(state: State) -> bool:
    """Whether any side has noticed another."""
    return not all(is_unnoticed(state, side) for side in state.sides)


def note(log: EventLog, name: str | None, text: str, rule: str, *, secret: bool) -> None:
    """A secret one is for the referee alone, with the dice that have just been rolled."""
    log.emit((Confided if secret else Noted)(unit=name, text=text, rules=(rule,)))
