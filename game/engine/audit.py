"""Whether a record that was read from a file hangs together. It asks nothing of the rules."""

from collections.abc import Iterable, Iterator
from itertools import pairwise

from game.engine.alike import look_alike
from game.engine.applying import apply
from game.engine.events import Event, Moved, Pushed, SegmentBegan
from game.engine.match import Record
from game.engine.scenario import Scenario
from game.engine.state import State
from game.engine.unit import Unit
from game.errors import BadInput
from game.grid.squares import COMPASS, Box

_MOST_SEGMENTS = 100


def audit(scenario: Scenario, record: Record) -> None:
    if not _in_sequence(record):
        raise BadInput("its orders and turns are out of sequence")
    board, state = scenario.board.box, scenario.start
    checkpoint = state
    sound = _holds_together(state, board) and all(_on(unit, board) for unit in state.units.values())
    sound &= all(goal.side in state.sides for goal in scenario.objectives)
    for count, event in enumerate(record.events, 1):
        if not (sound := sound and _makes_sense(event, state, board)):
            break
        state = apply(state, event)
        sound = all(_on(state.units[name], board) for name in _named(event))
        if count == record.turns[-1].event:
            checkpoint = state
    if not (sound and look_alike(checkpoint, record.checkpoint) and _holds_together(state, board)):
        raise BadInput("its events do not add up to the position that it holds")


def _in_sequence(record: Record) -> bool:
    """Each turn begins between the two orders that it says it does."""
    orders, turns = record.orders, record.turns
    marks = [0, *(order.event for order in orders), len(record.events)]
    if not turns or turns[0] != (0, 0):
        return False
    return all(map(_rising, (marks, *zip(*turns, strict=True)))) and all(
        order <= len(orders) and marks[order] <= event <= marks[order + 1] for order, event in turns
    )


def _rising(numbers: Iterable[int]) -> bool:
    return all(a <= b for a, b in pairwise(numbers))


def _named(event: Event) -> Iterator[str]:
    names = getattr(event, "unit", None), getattr(event, "target", None)
    return (name for name in names if name is not None)


def _makes_sense(event: Event, state: State, board: Box) -> bool:
    if isinstance(event, Moved | Pushed) and not (event.path and all(map(board.holds, event.path))):
        return False
    if isinstance(event, SegmentBegan) and not 1 <= event.number <= event.of <= _MOST_SEGMENTS:
        return False
    known = all(name in state.units for name in _named(event))
    return known and all(roll.faces and roll.sides > 0 for roll in event.rolls)


def _on(unit: Unit, board: Box) -> bool:
    whole = unit.span > 0 and unit.footprint.clipped(board) == unit.footprint
    faces = unit.facing is None or 0 <= unit.facing < len(COMPASS)
    return whole and faces and unit.max_hp > 0 and all(unit.conditions)


def _holds_together(state: State, board: Box) -> bool:
    names = [*state.order, *(name for link in state.links for name in (link.unit, link.other))]
    names += [item.holder for item in state.items if item.holder is not None]
    squares = [at for ground in state.remembered.values() for at in ground]
    squares += [*(at for at, _ in state.ground), *(mark.at for mark in state.last_seen)]
    winner = state.outcome.winner if state.outcome else None
    return (
        all(name in state.units for name in names)
        and all(map(board.holds, squares))
        and winner in (None, *state.sides)
    )
