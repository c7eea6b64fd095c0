"""A move and a blow as one preview, and the side of an enemy that the pointer picks."""

import math
from dataclasses import dataclass, field

from game.engine.previews import Note, Preview
from game.engine.unit import Unit
from game.grid.squares import Square
from game.render.view import Point

_MIDDLE = 0.27
"""Within this part of a square of a token's middle, the pointer picks no side."""


@dataclass
class MoveAndBlow(Preview):
    """Two orders, shown as one. `order` is the second."""

    move: Preview = field(kw_only=True)
    blow: Preview = field(kw_only=True)


def joined(move: Preview, blow: Preview) -> MoveAndBlow:
    return MoveAndBlow(
        blow.order,
        f"{blow.title}, from {move.order.target}",
        route=move.route,
        distance=move.distance,
        allowance=move.allowance,
        marks=move.marks,
        provokes=(*move.provokes, *blow.provokes),
        chance=blow.chance,
        notes=(Note(f"{move.title} first."), *blow.notes, *move.notes),
        area=blow.area,
        stops=move.stops,
        mishap=move.mishap,
        excuses=move.excuses,
        estimate=blow.estimate,
        move=move,
        blow=blow,
    )


def side_of(target: Unit, point: Point) -> Square | None:
    """Which of its eight sides the point is nearest to. None in the middle."""
    dx, dy = ((point[n] - target.at[n]) / target.span - 0.5 for n in (0, 1))
    if math.hypot(dx, dy) < _MIDDLE or (point[0] % 1, point[1] % 1) == (0.5, 0.5):
        return None  # The keys aim at the middle of a square, even on a big unit.
    turn = round(math.atan2(dy, dx) / (math.pi / 4)) * math.pi / 4
    return round(math.cos(turn)), round(math.sin(turn))
