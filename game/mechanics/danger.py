"""Where a unit could attack on its next turn."""

from collections.abc import Iterable

from msgspec.structs import replace

from game.grid.board import Barrier
from game.grid.sight import in_sight
from game.grid.squares import Box, Square, footprint
from game.mechanics.walk import Walker


def shots_and_blows(
    walker: Walker, allowance: float, reach: int, carries: float, door_cost: float
) -> dict[Square, str]:
    """Shots are counted from where it stands; blows, after a move that may go through a door."""
    arena, state, body = walker.arena, walker.state, walker.unit.footprint
    seen = in_sight(walker.board, body, int(carries)) if carries else ()
    squares = {at: "shot" for at in seen if arena.geometry.distance(body, Box(*at)) <= carries}
    squares |= dict.fromkeys(_struck(walker, allowance, reach), "melee")
    near = walker.board.barriers(Barrier.DOOR, body.grown(int(allowance) + 1))
    if shut := [door for door in near if door not in state.open_doors]:
        opened = replace(state, open_doors=(*state.open_doors, *shut))
        beyond = Walker(arena, opened, walker.unit, walker.mover, None, walker.shares, walker.rough)
        for at in _struck(beyond, max(0, allowance - door_cost), reach):
            squares.setdefault(at, "through a door")
    goings = walker.mover.goings
    return {at: how for at, how in squares.items() if goings[walker.board.terrain_at(at)]}


def _struck(walker: Walker, allowance: float, reach: int) -> Iterable[Square]:
    for end in (walker.unit.at, *walker.ends(allowance)):
        yield from walker.arena.reached_from(walker.state, footprint(end, walker.unit.span), reach)
