"""The straight run that a unit has just made, for attacks that do more after a charge.

Its tally holds the square at which the run began, and the count of its steps there.
"""

from game.engine.event_log import EventLog
from game.engine.events import Spent
from game.engine.state import State
from game.engine.unit import Unit
from game.grid.squares import Box, Square, footprint
from game.grid.steps import Route

_X, _Y, _STEPS = "run x", "run y", "run steps"


def _start(unit: Unit) -> Square | None:
    at, steps = (int(unit.count(_X)), int(unit.count(_Y))), unit.steps - unit.count(_STEPS)
    return at if _STEPS in unit.tally and 0 < steps == _steps_between(at, unit.at) else None


def _steps_between(one: Square, other: Square) -> int:
    return Box(*one).apart(Box(*other))


def extend(log: EventLog, was: Unit, route: Route, rule: str) -> None:
    """After a move: its run began at the earliest square from which it wasted no step."""
    starts = [(at, was.steps + step) for step, at in enumerate((was.at, *route.squares))]
    if earlier := _start(was):
        starts.insert(0, (earlier, int(was.count(_STEPS))))
    unit = log[was.name]
    for (x, y), steps in starts:
        if unit.steps - steps == _steps_between((x, y), unit.at):
            tally: dict[str, float] = {_X: x, _Y: y, _STEPS: steps}
            log.emit(Spent(unit=was.name, tally=tally, text=f"{was.name} runs.", rules=(rule,)))
            return


def end(log: EventLog, name: str, rule: str) -> None:
    """Only the first attack after a run has the good of it."""
    if _start(log[name]):
        tally: dict[str, float] = {_STEPS: log[name].steps}
        log.emit(Spent(unit=name, tally=tally, text=f"{name}'s run is over.", rules=(rule,)))


def toward(state: State, unit: Unit, target: Unit) -> int:
    """The squares by which its run has brought it nearer."""
    start = _start(unit)
    if start is None or state.active not in (unit.name, None):
        return 0
    body = target.footprint
    return footprint(start, unit.span).apart(body) - unit.footprint.apart(body)
