"""What zones do to movement: who is in one, what it costs, and the way round it."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby

from game.engine.fixtures import Trap
from game.engine.state import State, Zone
from game.engine.unit import Unit
from game.grid import search
from game.grid.board import Board
from game.grid.search import Hazard
from game.grid.squares import Box, Square
from game.grid.steps import Mover, Route, survey
from game.grid.terrain import Going
from game.mechanics.rough import Rough

_SHUNNED = 50
"""How many times dearer a harmful square is made, so that a search keeps off it if it can."""


def slowed(
    board: Board, mover: Mover, zones: Sequence[Zone], unit: Unit, elevation: int | None
) -> tuple[Board, Mover]:
    """What to search, where zones multiply the cost of moving. The worst of them counts."""
    slowing = [zone for zone in zones if zone.slows > 1 and zone.bears_on(unit.name, elevation)]
    priced: set[Square] = set()
    for times in sorted({zone.slows for zone in slowing}, reverse=True):
        squares = {at for zone in slowing if zone.slows == times for at in zone.squares} - priced
        board, mover = dearer(board, mover, frozenset(squares), times)
        priced |= squares
    return board, mover


def known_traps(state: State, unit: Unit, elevation: int | None) -> list[Trap]:
    """Those that it would keep off."""
    if elevation is not None:
        return []
    return [trap for trap in state.traps if trap.armed and unit.side in trap.known_to]


def harmful_squares(state: State, unit: Unit, elevation: int | None) -> frozenset[Square]:
    zones = (zone for zone in state.zones if zone.harm and zone.bears_on(unit.name, elevation))
    traps = (trap.squares for trap in known_traps(state, unit, elevation))
    return frozenset[Square]().union(*(zone.reach for zone in zones), *traps)


def way_round(
    board: Board,
    mover: Mover,
    route: Route,
    stops: Sequence[Square],
    hazards: Sequence[Hazard],
    allowance: float,
    harmful: frozenset[Square],
) -> Route:
    """The route that enters fewest harmful squares, if the allowance pays for it. Else `route`."""
    entered = (at for step in route.squares for at in Box(*step, mover.span, mover.span).squares())
    if harmful.isdisjoint(entered):
        return route
    wary = dearer(board, mover, harmful, _SHUNNED)

    def at_its_true_cost(found: Route | None) -> Route | None:
        if found is None:
            return None
        window = Box.around(found.start, *found.squares)
        priced = survey(board, mover, window).trace(found.start, found.squares)
        return priced if priced and round(priced.cost, 9) <= allowance else None

    clearest = search.cheapest(*wary, stops, hazards)
    if not (clearest and (best := at_its_true_cost(clearest))):
        return route
    # With movement to spare, it may avoid free attacks as well.
    budget = clearest.cost + min(allowance - best.cost, _SHUNNED / 2)
    return at_its_true_cost(search.safest(*wary, stops, hazards, budget)) or best


def dearer(
    board: Board, mover: Mover, squares: frozenset[Square], times: float
) -> tuple[Board, Mover]:
    goings = tuple(going and Going(going.times * times, going.difficult) for going in mover.goings)
    return Rough(_rows(squares), goings).priced(board, mover)


@lru_cache(maxsize=32)
def _rows(squares: frozenset[Square]) -> tuple[Box, ...]:
    return tuple(_runs(sorted(squares, key=lambda at: at[::-1])))


def _runs(ordered: Sequence[Square]) -> Iterator[Box]:
    """Neighbours in a row have the same difference between column and place in the list."""
    for _, run in groupby(enumerate(ordered), lambda pair: (pair[1][1], pair[1][0] - pair[0])):
        yield Box.around(*(at for _, at in run))
