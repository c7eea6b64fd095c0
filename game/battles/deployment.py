"""Sets a warband up in its zone: fighters in front, archers and casters behind them."""

import math
from collections.abc import Collection, Sequence
from typing import NamedTuple

from game.battles.zones import Ends, at
from game.errors import BadInput
from game.grid.squares import Square, footprint

_RANKS_APART = 2
_KEEPING_RANK = 2.5
"""A square out of rank counts as so many squares along it."""


class Piece(NamedTuple):
    """As much of a unit as decides where it stands."""

    span: int
    stays_back: bool


class NoRoom(BadInput):
    def __init__(self, ends: Ends) -> None:
        super().__init__(
            f"there is no room for so many units: each side has {ends.room:,} squares to stand on. "
            "Give fewer points, or a map with more open ground."
        )


def deploy(ends: Ends, end: int, zone: Collection[Square], pieces: Sequence[Piece]) -> list[Square]:
    """A square for each. The biggest are placed first, while there is room for them."""
    own, enemy = ends.distances[end], ends.distances[1 - end]
    # Ranks count from the zone's centre, so that a lopsided zone gives no head start.
    rear = max(at(enemy, square) for square in zone if at(own, square) <= 1)
    front = min(ends.apart - 1, rear - _RANKS_APART)
    # Ties are broken the opposite way at the two ends, so that a symmetrical map stays so.
    from_the_east = ends.centres[end] > ends.centres[1 - end]
    free, placed = set(zone), dict[int, Square]()

    def misfit(square: Square, piece: Piece) -> float:
        body = list(footprint(square, piece.span).squares())
        rank = front + _RANKS_APART if piece.stays_back else front
        out_of_rank = abs(min(at(enemy, part) for part in body) - rank)
        return _KEEPING_RANK * out_of_rank + math.fsum(at(own, part) for part in body) / len(body)

    for number in sorted(range(len(pieces)), key=lambda n: (-pieces[n].span, pieces[n].stays_back)):
        piece, room = pieces[number], ends.standing_room(pieces[number].span)
        fitting = [
            square
            for square in sorted(free, reverse=from_the_east)
            if at(room, square) and free.issuperset(footprint(square, piece.span).squares())
        ]
        if not fitting:
            raise NoRoom(ends)
        placed[number] = min(fitting, key=lambda square: misfit(square, piece))
        free.difference_update(footprint(placed[number], piece.span).squares())
    return [placed[number] for number in range(len(pieces))]
