"""What to do when the straight way will not serve: go round, or get out of the line of fire."""

import math
from itertools import islice, product

import numpy as np

from game.ai import front
from game.ai.approaching import best_way, round_about
from game.ai.combatants import Combatant
from game.ai.fields import Field
from game.ai.situation import Situation
from game.engine.offers import Shape
from game.engine.orders import Order
from game.grid import search
from game.grid.squares import COMPASS, Box, Square

_ROUNDS = 4
"""It goes no farther round than it could run in this many."""
_STANDS_FAST, _ASIDE = 0.5, 12
"""The chance that one in a jam does not move, and how many squares it chooses among."""
_LOOKS, _HIDEOUTS = 150, 16
"""How many squares are tried for cover, and how many that have it are compared."""
_FEARED = 2
"""How many of the nearest shooters' moves it allows for."""


def way_in(now: Situation) -> Field | None:
    """Down to the nearest free square beside an enemy, by a way that no enemy bars."""
    unit, far = now.unit, _ROUNDS * front.pace(now.mine)
    bodies = tuple(enemy.footprint for _, enemy in now.nearest)
    # On strange ground it opens no doors in the middle of a fight.
    board = now.board if now.scenario.rules.fog(now.state, unit.side) else now.ground.board
    mover = now.ground.mover(unit)._replace(blocked=bodies)
    costs = Field(*search.reach(board, mover, unit.at, far).plane())
    best: tuple[float, Square] = math.inf, unit.at
    for gap, enemy in now.nearest:
        if gap - now.mine.reach < best[0]:
            free = (at for at in round_about(now, enemy, 1) if now.is_unclaimed(at))
            best = min([best, *((costs.get(at, math.inf), at) for at in free)])
    if not 0 < best[0] < math.inf:
        return None
    # The way back may cost more, as when it stands on rough ground.
    slope = Field(*search.reach(board, mover, best[1], best[0] + far).plane())
    return slope if unit.at in slope else None


def make_way(now: Situation) -> Order | None:
    """Two that bar each other's way, on a face or round a corner, meet only if one goes aside."""
    if now.tie_breaker.random() < _STANDS_FAST:
        return None
    for offer in now.offers((*now.purposes.walk, *now.purposes.scramble), Shape.ROUTE):
        places = now.places(offer)
        nearest = list(islice(places.best_first(-places.costs, now.tie_breaker), _ASIDE))
        if nearest and (best := best_way(now, offer.action, [now.tie_breaker.choice(nearest)])):
            return best.order
    return None


def _shooters(now: Situation) -> list[Combatant]:
    return [enemy for _, enemy in now.nearest if enemy.arms.range]


def _is_exposed(now: Situation, at: Square) -> bool:
    space = now.space_at(at)
    return any(now.clear_shot(enemy, enemy.space, space) for enemy in _shooters(now))


def is_in_the_line_of_fire(now: Situation) -> bool:
    return _is_exposed(now, now.unit.at)


def _angles_on(now: Situation, at: Square) -> int:
    """From how many of the places to which its enemies might step it could be shot there."""
    space, board, count = now.space_at(at), now.board, 0
    for enemy in _shooters(now)[:_FEARED]:
        for far, (dx, dy) in product((enemy.arms.stride // 2, enemy.arms.stride), COMPASS):
            x = min(max(0, enemy.at[0] + int(far) * dx), board.box.width - 1)
            y = min(max(0, enemy.at[1] + int(far) * dy), board.box.height - 1)
            count += bool(now.clear_shot(enemy, now.ruler.on_ground(Box(x, y)), space))
    return count


def leave_the_line_of_fire(now: Situation) -> Order | None:
    """For one that can get at nobody: to the best cover near by, or else as far off as it can."""
    if not is_in_the_line_of_fire(now):
        return None
    for offer in now.offers((*now.purposes.run, *now.purposes.walk), Shape.ROUTE):
        places = now.places(offer)
        nearest = islice(places.best_first(-places.costs / 100, now.tie_breaker), _LOOKS)
        hidden = islice((stand for stand in nearest if not _is_exposed(now, stand[1])), _HIDEOUTS)
        stands = [(score - _angles_on(now, at), at) for score, at in hidden]
        best = best_way(now, offer.action, sorted(stands, reverse=True))
        if best is None:
            body, there = now.unit.footprint, _shooters(now)[0].footprint
            gains = places.apart(there, now.unit.span) - body.apart(there)
            scores = np.where(gains > 0, gains - places.costs / 100, -math.inf)
            best = best_way(now, offer.action, places.best_first(scores, now.tie_breaker))
        return best.order if best else None
    return None
