"""Steering a ship, which each turn goes a square ahead or else comes round by an eighth."""

from collections.abc import Callable, Iterator
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from game.ai.outlook import Outlook
from game.engine.offers import Shape
from game.engine.orders import Order
from game.grid import sight
from game.grid.squares import COMPASS, Box, Square, angle, bearing

_MAKING_WAY = 1.3
"""In turns: a move may fail its roll, and a turn cannot."""
_MOST_POSES = 1500


class Pose(NamedTuple):
    at: Square
    facing: int


class Leg(NamedTuple):
    time: float
    first: Order | None
    """What to do now, if not wait."""
    poses: tuple[Pose, ...]


def steer(outlook: Outlook) -> Order | None:
    now, unit = outlook.now, outlook.now.unit
    if outlook.goal is None:
        return None
    start = Pose(unit.at, unit.facing or 0)
    settled = _station(outlook)
    if unit.facing is not None and settled(start):
        return None
    legs = [Leg(1, None, (start,))] if unit.facing is not None else []
    for offer in now.offers(now.purposes.walk, Shape.ROUTE):
        for at in offer.squares:
            facing = bearing(unit.footprint, Box(*at)) if unit.facing is None else unit.facing
            legs.append(Leg(_MAKING_WAY, now.order(offer.action, at), (Pose(at, facing),)))
    for offer in now.offers(now.purposes.steer, Shape.CHOICE):
        for order in (now.order(offer.action, name) for name in offer.targets):
            legs.append(Leg(1, order, (Pose(unit.at, now.preview(order).facing or 0),)))
    spur = next(now.offers(now.purposes.act_again), None) if outlook.temper.focused else None
    if not spur and not any(leg.first for leg in legs):
        return None
    best = _quickest(outlook, legs, settled)
    if best is None or best.first or not spur or len(best.poses) != 2:
        return best and best.first
    # It lacks one move or one turn, whichever it has not had, and would gain by it at once.
    other_half = (best.poses[1].at == unit.at) == bool(unit.steps)
    gains = not now.has_struck or (not outlook.arrived(unit.at) and outlook.objective)
    return now.order(spur.action) if other_half and gains and settled(best.poses[1]) else None


def _station(outlook: Outlook) -> Callable[[Pose], bool]:
    """Where it wants to be: on the objective, and once there with its guns bearing if they can."""
    now, here = outlook.now, outlook.now.unit.at

    def bears(pose: Pose, within: float) -> bool:
        ship = now.ruler.on_ground(Box(*pose.at))
        return any(
            now.reaches(now.me, ship, enemy)
            or (
                now.ruler.distance(ship, enemy) <= within
                and not (
                    now.mine.abeam and angle(pose.facing, bearing(ship.box, enemy.box)) in (0, 4)
                )
                and now.clear_shot(now.me, ship, enemy)
            )
            for enemy in map(now.space, now.enemies)
        )

    if not outlook.objective:
        return lambda pose: bears(pose, now.mine.range / 2)
    if outlook.arrived(here) and any(bears(Pose(here, way), now.mine.range) for way in (0, 2)):
        return lambda pose: outlook.arrived(pose.at) and bears(pose, now.mine.range)
    return lambda pose: outlook.arrived(pose.at)


def _quickest(outlook: Outlook, legs: list[Leg], settled: Callable[[Pose], bool]) -> Leg | None:
    """A* over squares and headings. Failing a way there, the way that comes nearest."""
    queue: list[tuple[float, int, Leg]] = []
    seen: dict[Pose, Leg] = {}
    numbers = count()
    near_enough = 0 if outlook.objective else outlook.now.mine.range / 2

    def add(leg: Leg) -> None:
        left = max(0, outlook.to_go(leg.poses[-1].at) - near_enough)
        heappush(queue, (leg.time + left / 1.5, next(numbers), leg))

    for leg in legs:
        add(leg)
    taken = {other.at for other in outlook.now.state.standing()} - {outlook.now.unit.at}
    while queue and len(seen) < _MOST_POSES:
        leg = heappop(queue)[2]
        if (pose := leg.poses[-1]) in seen:
            continue
        if settled(pose):
            return leg
        seen[pose] = leg
        for time, after in _onward(outlook, pose):
            if after not in seen and after.at not in taken:
                add(Leg(leg.time + time, leg.first, (*leg.poses, after)))
    return min(
        seen.values(), key=lambda leg: (outlook.to_go(leg.poses[-1].at), leg.time), default=None
    )


def _onward(outlook: Outlook, pose: Pose) -> Iterator[tuple[float, Pose]]:
    now, (x, y) = outlook.now, pose.at
    goings = now.ground.mover(now.unit).goings
    clear = sight.within_reach(now.board, Box(x, y), 1, now.ground.geometry.corners)
    for side in 0, -1, 1:
        way = (pose.facing + side) % 8
        at = x + COMPASS[way][0], y + COMPASS[way][1]
        if at in clear and goings[now.board.terrain_at(at)]:
            yield _MAKING_WAY, Pose(at, pose.facing)
        if side:
            yield 1, Pose(pose.at, way)
