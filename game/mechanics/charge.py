"""The straight, clear lane that a charge needs."""

from functools import lru_cache

from game.grid.ruler import Space
from game.grid.sight import View, straight_lines
from game.grid.squares import Box, Square, overlapping, square_name
from game.grid.steps import Route, Steps
from game.grid.terrain import Going
from game.mechanics.arena import Place
from game.mechanics.walk import Walker

_PLAIN = Going()


def lane(walker: Walker, target: Place, reach: int) -> Route | str:
    """The line to the nearest square with `target` in reach, or what spoils it."""
    arena, state, unit = walker.arena, walker.state, walker.unit
    if arena.view(state, unit, target) == View.BLOCKED:
        return "the target is out of sight"
    fault = "there is nowhere to strike from"
    if arena.space(target).base != arena.space(unit).base:
        fault = "the target is too far above or below it"
    for end in _nearest_in_reach(walker, arena.space(target), reach):
        for line in straight_lines(unit.at, end):
            steps = walker.steps_along(line)
            if fault := _fault(walker, steps, line):
                continue
            # The walker traces it, since a flier pays for its height as well.
            if not (route := walker.trace(line)):
                fault = "a wall or corner is in the way"
            elif steps.tolls.size and any(steps.toll(*step) for step in route.steps()):
                fault = "there is a face to climb"
            else:
                return route
    return fault


def _nearest_in_reach(walker: Walker, target: Space, reach: int) -> list[Square]:
    (x, y), span = walker.unit.at, walker.unit.span
    by_ruler = {at: (at[0] - x) ** 2 + (at[1] - y) ** 2 for at in _ring(target.box, reach, span)}
    nearest: list[Square] = []
    for at in sorted(by_ruler, key=by_ruler.__getitem__):
        if nearest and by_ruler[at] > by_ruler[nearest[0]]:
            break
        there = walker.arena.space_at(walker.unit, at)
        on_board = there.box.clipped(walker.board.box) == there.box
        if on_board and walker.arena.can_strike(walker.state, there, reach, target):
            nearest.append(at)
    return nearest


@lru_cache(maxsize=1024)
def _ring(body: Box, reach: int, span: int) -> tuple[Square, ...]:
    """The places near enough to strike a footprint from, but not on it."""
    near = body.grown(reach).touched_by(span).squares()
    return tuple(at for at in near if at not in overlapping(body, span))


def _fault(walker: Walker, steps: Steps, line: tuple[Square, ...]) -> str:
    unit = walker.unit
    riders = {link.unit for link in walker.state.links if link.other == unit.name}
    others = [
        other
        for other in walker.state.standing()
        if not overlapping(other.footprint, unit.span).isdisjoint(line)
        if other.name != unit.name and other.name not in riders
        if walker.arena.bars_the_way(other, unit)
    ]
    for at in line:
        for other in others:
            if at in overlapping(other.footprint, unit.span):
                return f"{other.name} is in the way"
        going = steps.going(at)
        if going is None:
            return f"the way is blocked at {square_name(at)}"
        if going != _PLAIN:
            return f"the ground at {square_name(at)} is difficult"
    return ""
