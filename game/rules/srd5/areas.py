"""The squares that a sphere, a cone or a line fills. Walls and closed doors stop all three."""

import math

from game.engine.state import Unit
from game.grid.board import Board
from game.grid.sight import Sight, View, straight_lines
from game.grid.squares import Box, Square
from game.rules.srd5.tables import Spell
from game.rules.srd5.turn import Fight


def area(
    fight: Fight, board: Board, caster: Unit, spell: Spell, aim: Square
) -> tuple[Square, tuple[Square, ...]]:
    """The square that it spreads from, and the squares that it fills."""
    body = caster.footprint
    if spell.form == "sphere":
        origin, size = aim, fight.in_squares(spell.radius)
    else:
        origin = min(body.squares(), key=lambda at: math.dist(at, aim))
        size = max(1, fight.in_squares(spell.range))
    window = Box(*origin).grown(int(size)).clipped(board.box)
    if spell.form == "sphere":
        squares = [at for at in window.squares() if math.dist(at, origin) <= size]
    elif spell.form == "cone":
        squares = [at for at in window.squares() if _in_cone(origin, aim, at, size)]
    else:
        (x, y), times = origin, math.ceil(size)
        line = straight_lines(origin, (x + (aim[0] - x) * times, y + (aim[1] - y) * times))[0]
        near = filter(window.holds, line[:times])
        squares = [at for at in near if fight.geometry.distance(Box(*origin), Box(*at)) <= size]
    sight, source = Sight(board, window), Box(*origin)
    return origin, tuple(
        at
        for at in squares
        if (spell.form == "sphere" or not body.holds(at))
        and sight.view(source, Box(*at)) != View.BLOCKED
    )


def _in_cone(origin: Square, aim: Square, at: Square, length: float) -> bool:
    """A cone is as wide at any point as that point is far along it."""
    (dx, dy), (x, y) = ((it[0] - origin[0], it[1] - origin[1]) for it in (aim, at))
    along, across = x * dx + y * dy, abs(x * dy - y * dx)
    return along > 0 and 2 * across <= along and along / math.hypot(dx, dy) < length + 0.5
