"""`game.reach` and `game.route`: the search for one walker on a bare board."""

import math
from collections.abc import Iterable
from functools import lru_cache

from game import limits
from game.errors import BadInput, quoted
from game.grid import search
from game.grid.board import Board
from game.grid.geometry import Corners, Diagonal, Difficult, Geometry
from game.grid.search import Reach
from game.grid.squares import Square
from game.grid.steps import Mover, Route
from game.tables import read_table


def reach(
    board: Board,
    start: str | Square,
    budget: float | None = None,
    *,
    diagonal: Diagonal = "equal",
    corners: Corners = "block",
    difficult: Difficult = "double",
    size: int = 1,
) -> Reach:
    """The cost of each square within `budget` squares of movement. None floods the whole map.

    >>> costs = reach(Board.from_text("..#\\n.~."), "A1", 2)
    >>> costs["B2"], costs["C2"]
    (2.0, inf)
    """
    if budget is not None and not budget >= 0:
        raise BadInput(f"the budget is {quoted(budget)}. Give 0 or more squares, or None.")
    mover = _mover(diagonal, corners, difficult, size)
    return search.reach(board, mover, board.square(start), None if budget == math.inf else budget)


def route(
    board: Board,
    start: str | Square,
    goal: str | Square,
    *,
    via: Iterable[str | Square] = (),
    diagonal: Diagonal = "equal",
    corners: Corners = "block",
    difficult: Difficult = "double",
    size: int = 1,
) -> Route | None:
    """The cheapest route, through the waypoints `via` in order, or None where there is none.

    >>> route(Board.from_text("..#\\n..."), "A1", "C2").path
    ['B2', 'C2']
    """
    waypoints = [via] if isinstance(via, str) else via
    stops = [board.square(stop) for stop in (start, *waypoints, goal)]
    return search.cheapest(board, _mover(diagonal, corners, difficult, size), stops)


@lru_cache(maxsize=64)
def _mover(diagonal: str, corners: str, difficult: str, size: int) -> Mover:
    if not isinstance(size, int) or not 1 <= size <= limits.UNIT_SPAN:
        raise BadInput(f"the size is {quoted(size)}. Give 1 to {limits.UNIT_SPAN} squares a side.")
    options = {"diagonal": diagonal, "corners": corners, "difficult": difficult}
    return Mover(read_table(options, Geometry), size)
