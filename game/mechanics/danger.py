"""Where a unit could attack on its next turn."""

import dataclasses
from collections.abc import Iterable

from msgspec.structs import replace

from game.engine.arms import Way
from game.grid.squares import Square
from game.mechanics.doors import easily_opened
from game.mechanics.walk import Walker


def shots_and_blows(
    walker: Walker, allowance: float, reach: int, carries: float, door_cost: float
) -> dict[Square, Way]:
    """Shots are counted from where it stands; blows, after a move that may go through a door."""
    arena, state, body = walker.arena, walker.state, walker.unit.footprint
    shots = arena.squares_in_range(state, walker.unit, carries) if carries else []
    squares = dict.fromkeys(shots, Way.SHOT)
    squares |= dict.fromkeys(_struck(walker, allowance, reach), Way.MELEE)
    if shut := easily_opened(walker.board, state, walker.unit.side, body.grown(int(allowance) + 1)):
        opened = replace(state, open_doors=(*state.open_doors, *shut))
        beyond = dataclasses.replace(walker, state=opened, ground=None)
        for at in _struck(beyond, max(0, allowance - door_cost), reach):
            squares.setdefault(at, Way.THROUGH_A_DOOR)
    goings = walker.mover.goings
    return {at: how for at, how in squares.items() if goings[walker.board.terrain_at(at)]}


def _struck(walker: Walker, allowance: float, reach: int) -> Iterable[Square]:
    arena, state, unit = walker.arena, walker.state, walker.unit
    yield from arena.reached_from(state, unit, reach)
    for end in walker.ends(allowance):
        yield from arena.reached_from(state, arena.space_at(unit, end), reach)
