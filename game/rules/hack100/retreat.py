"""Which steps lead directly away from a combatant's opponents."""

from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from game.engine.unit import Unit
from game.errors import Refused
from game.grid import search
from game.grid.board import Board
from game.grid.squares import WAYS, Box, Square, square_name
from game.grid.steps import Mover, Ways, shifted, survey
from game.grid.terrain import Going
from game.mechanics.climb import Climber
from game.rules.hack100.turn import Turn

_NO_WAY = 1e6
"""Added to the straight distance of a square that an opponent could not walk to."""


def retreating(turn: Turn) -> Climber:
    """A walker that keeps to those steps."""
    walker = turn.walker()
    board, mover, body = walker.board, walker.mover, turn.unit.footprint
    # No shortest way from an opponent to a square within a flight strays farther than this.
    widest = max((opponent.span for opponent in turn.opponents), default=1)
    window = body.grown(2 * turn.pace + widest + 4).clipped(board.box)
    legal = survey(board, mover, window).legal
    possible = np.unpackbits(legal[None], axis=0, bitorder="little").astype(bool)
    farther = np.zeros_like(possible)
    for opponent in turn.opponents:
        apart = _walking_distance(board, mover, opponent, window.grown(1))
        gain = np.array([shifted(apart, way) - apart[1:-1, 1:-1] for way in WAYS]).round(6)
        possible &= gain >= 0
        farther |= gain > 0
    farther &= possible
    away = np.where(farther.any(axis=0), farther, possible)
    ways = Ways(window, np.packbits(away, axis=0, bitorder="little")[0])
    return replace(walker, mover=mover._replace(retreat=ways), stops_part_way=False)


def still_beside(turn: Turn, walker: Climber, end: Square) -> Refused | None:
    """The refusal for a retreat that ends next to an opponent."""
    for opponent in turn.opponents:
        if turn.fight.can_strike(turn.state, opponent, 1, walker.space_at(end)):
            where = f"{square_name(end)} is still next to {opponent.name}"
            return turn.book.refuse("move.away", f"{where}, so it is not directly away.")
    return None


def _walking_distance(board: Board, mover: Mover, opponent: Unit, area: Box) -> NDArray[np.float64]:
    """From the opponent to the mover on each square: round walls, whatever the going."""
    covered = area._replace(width=area.width + mover.span - 1, height=area.height + mover.span - 1)
    straight = [_NO_WAY + opponent.footprint.apart(Box(*at)) for at in covered.squares()]
    distance = np.reshape(straight, (covered.height, covered.width))
    plain = Mover(mover.geometry, goings=tuple(going and Going() for going in mover.goings))
    steps = survey(board, plain, covered)
    for start in opponent.footprint.squares():
        for (x, y), cost in search.reach_over(steps, start, None).costs().items():
            cell = y - covered.y, x - covered.x
            distance[cell] = min(distance[cell], cost)
    blocks = np.lib.stride_tricks.sliding_window_view(distance, (mover.span, mover.span))
    nearest: NDArray[np.float64] = blocks.min(axis=(2, 3))
    return nearest
