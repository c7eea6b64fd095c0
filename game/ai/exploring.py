"""Leading a party through a map of which it knows only what it has seen."""

import math

from game.ai import moving, scouting
from game.ai.ground import Slope
from game.ai.situation import Situation
from game.engine.offers import Shape
from game.engine.orders import Order
from game.grid.board import Barrier
from game.grid.squares import WAYS, Square, edge, edge_between, footprint
from game.grid.terrain import SOLID


def explore(now: Situation) -> Order | None:
    """Open a door into the unknown, or go to the nearest place that borders on it."""
    fog = now.scenario.rules.fog(now.state, now.unit.side)
    offer = next(now.offers(now.purposes.explore, Shape.ROUTE), None) if fog else None
    if not fog or not offer:
        return None
    known, unit = fog.visible | fog.mapped, now.unit
    for doors in now.offers(now.purposes.open, Shape.DOOR):
        for door in doors.targets:
            if not known.issuperset(edge(door)):
                return scouting.through_door(now, doors.action, door)
    areas = [
        area
        for objective in now.scenario.objectives
        if objective.side == unit.side
        for area in objective.areas
    ]
    dead_ends, doors_open = now.progress.dead_ends, len(now.state.open_doors)
    untried = {at for at in known if (at, doors_open) not in dead_ends and not now.zone_harm(at)}
    marked = [at for area in areas for at in area.squares() if at in untried]
    brink = [at for at in untried if _borders_unknown(now, at, known)]
    from_here = _slope(now, unit.at)

    def distance(at: Square) -> tuple[float, Square]:
        # The objective is marked on the players' map, fog or no fog.
        lure = min((area.apart(footprint(at, unit.span)) for area in areas), default=0)
        return from_here.get(at, math.inf) + lure, at

    for goal in (*sorted(marked, key=distance)[:1], *sorted(brink, key=distance)[:8]):
        slope = _slope(now, goal)
        here = slope.get(unit.at, math.inf)
        nearer = [at for at in offer.squares if at in known and slope.get(at, math.inf) < here]
        if stands := sorted((slope[at], at) for at in nearer):
            _, at = next(moving.unharmed(now, offer, stands)) if now.hazards else stands[0]
            return now.order(offer.action, at)
        dead_ends.add((goal, doors_open))
    return None


def _slope(now: Situation, to: Square) -> Slope:
    body = footprint(to, now.unit.span)
    if now.hazards:
        return now.ground.slope_among(now.state, now.unit, body, beside=False)
    return now.ground.slope(now.unit, body)


def _borders_unknown(now: Situation, at: Square, known: frozenset[Square]) -> bool:
    board = now.board
    if board.terrain_at(at) in SOLID:
        return False
    beside = ((at[0] + dx, at[1] + dy) for dx, dy in WAYS[:4])
    return any(
        square not in known and board.barrier(edge_between(at, square)) is not Barrier.WALL
        for square in beside
        if board.box.holds(square)
    )
