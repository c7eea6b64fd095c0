"""What a sphere or a bolt fills. Areas are in feet, indoors and out."""

import math
from collections.abc import Callable
from typing import NamedTuple

from game.engine.state import State
from game.grid.ruler import Space
from game.grid.sight import View, in_sight, straight_lines
from game.grid.squares import Box, Square
from game.rules.adnd.fight import Fight


class Area(NamedTuple):
    squares: tuple[Square, ...]
    """The ground that it covers, or that a bolt passes over."""
    origin: Space
    catches: Callable[[Space], bool]

    def shows_on(self, at: Square) -> bool:
        return at in self.squares


def nearest_part(space: Space, to: Space) -> Space:
    """The square of a big creature at which a spell is aimed, or from which it is cast."""
    middle = to.box.x + (to.box.width - 1) / 2, to.box.y + (to.box.height - 1) / 2
    at = min(space.box.squares(), key=lambda at: math.dist(at, middle))
    return Space(Box(*at), space.base)


def sphere(fight: Fight, state: State, centre: Space, radius: float) -> Area:
    def inside(place: Space | Box) -> bool:
        near = fight.distance(centre, place) <= radius
        return near and fight.view(state, centre, place) != View.BLOCKED

    seen = in_sight(fight.scenario.board_in(state), centre.box, int(radius))
    return Area(tuple(at for at in seen if inside(Box(*at))), centre, inside)


def bolt(fight: Fight, state: State, caster: Space, aim: Space, length: float) -> Area:
    """It runs on from the point aimed at, rising or falling as it came, until it meets ground."""
    start, source = aim.box[:2], nearest_part(caster, aim).box[:2]
    line = [aim]
    if run := math.dist(source, start):
        far = int(length) + 1
        end = start[0] + (start[0] - source[0]) * far, start[1] + (start[1] - source[1]) * far
        for at in filter(fight.scenario.board.box.holds, straight_lines(start, end)[0]):
            rise = round((aim.base - caster.base) * math.dist(start, at) / run)
            part = Space(Box(*at), aim.base + rise)
            spent = fight.distance(aim, part) >= length or part.eyes <= fight.ground(part.box)
            if spent or fight.view(state, aim, part) == View.BLOCKED:
                break
            line.append(part)
    squares = tuple(part.box[:2] for part in line)
    return Area(squares, caster, lambda space: any(not fight.apart(part, space) for part in line))
