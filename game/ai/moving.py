"""Choosing where to go: nearer a goal, to a place to shoot from, or out of harm's way."""

import math
from collections.abc import Callable, Iterator, Sequence
from itertools import islice

import numpy as np

from game.ai import danger, heights
from game.ai.approaching import best_way
from game.ai.fields import Field, Floats, Places, distances_to
from game.ai.situation import Situation
from game.engine.offers import Offer, Shape
from game.engine.orders import Order
from game.engine.state import Unit
from game.grid.squares import Box, Square, edge

Shun = Callable[[Places], Floats]
"""How many squares' progress it would give up to keep off each place."""

_TRIES = 3
"""How many of the likeliest squares are previewed for free attacks."""
_SIGHTS = 6
"""How many are weighed for the shots that could be made at them."""
_SAFER, _CLEARLY_SAFER = 0.75, 0.5
"""A move for safety has to cut the damage of a round to this share, and by this much more."""


def nearest_enemy(now: Situation) -> Unit:
    """By the way there; as the crow flies where there is none."""
    best, least = now.nearest[0][1], math.inf
    for gap, enemy in now.nearest[:6]:
        if gap - 1 > least:
            break
        slope = now.ground.slope(now.unit, enemy.footprint, beside=True)
        if (far := slope.get(now.unit.at, math.inf) + now.tie_breaker.random() / 1e3) < least:
            best, least = enemy, far
    return best


def head_for(now: Situation, goal: Box, *, beside: bool, shun: Shun | None = None) -> Order | None:
    """Open a door or make a move that brings it nearer, if there is one."""
    unit, purposes = now.unit, now.purposes
    ways: list[Sequence[str]] = [purposes.walk if now.has_struck else purposes.run + purposes.walk]
    slope = now.ground.slope(unit, goal, beside=beside)
    if now.state.zones:
        among = now.ground.slope_among(now.state, unit, goal, beside=beside)
        slope = among if unit.at in among else slope
    if unit.at not in slope:
        slope = now.ground.rough_slope(unit, goal, beside=beside)
        ways.append(purposes.scramble)
    elif any(map(unit.has, purposes.scrambling)):
        ways.append(purposes.scramble)
    if unit.at not in slope and (order := _work_a_lever(now)):
        return order
    if unit.at not in slope:
        slope = distances_to(goal, unit.footprint.grown(24))
    if door := _door_ahead(now, slope):
        return door
    for names in (*ways, purposes.explore):
        for offer in now.offers(names, Shape.ROUTE):
            places = now.places(offer)
            gains = slope[unit.at] - slope.over(places)
            if not (gains > 0).any():
                continue
            scores = np.where(gains > 0, gains - shun(places) if shun else gains, -math.inf)
            if shun and not (scores > 0).any():
                return None
            if order := _downhill(now, offer, places, scores, goal):
                return order
    return heights.scale(now, slope)


def _downhill(
    now: Situation, offer: Offer, places: Places, gains: Floats, goal: Box
) -> Order | None:
    x, y = goal.x + (goal.width - 1) / 2, goal.y + (goal.height - 1) / 2
    # A square nearer is worth a sliver of health, so that a free attack can outweigh it.
    scores = gains / 10 - np.hypot(places.xs - x, places.ys - y) / 1e4
    stands = places.best_first(scores, now.tie_breaker)
    if now.wary and now.harmful_zones and not now.zone_harm(now.unit.at):
        stands = _unharmed(now, offer, list(stands))
    if not (few := list(islice(stands, _TRIES))):
        return None
    # It may yet have a use for its action, if a walk will get it there.
    if offer.action in now.purposes.run and offer.squares[few[0][1]] <= now.left:
        for walk in now.offers(now.purposes.walk, Shape.ROUTE):
            if few[0][1] in walk.squares:
                offer, few = walk, [stand for stand in few if stand[1] in walk.squares]
                break
    best = best_way(now, offer.action, few)
    return best and best.order


def _unharmed(
    now: Situation, offer: Offer, stands: list[tuple[float, Square]]
) -> Iterator[tuple[float, Square]]:
    """The first few that it can get to without entering a harmful zone; or else all."""

    def is_clear(at: Square) -> bool:
        route = now.preview(now.order(offer.action, at)).route
        return route is not None and not now.zone_harm(*route.squares)

    outside = (stand for stand in stands if not now.zone_harm(stand[1]))
    return iter(list(islice((stand for stand in outside if is_clear(stand[1])), 1)) or stands)


def leave_harm(now: Situation) -> Order | None:
    """With nothing more to do in a harmful zone, step out of it."""
    if not (harm := now.zone_harm(now.unit.at)) or (now.unit.steps and not now.has_struck):
        return None
    for offer in islice(now.offers(now.purposes.walk, Shape.ROUTE), 1):
        clear = [at for at in now.places(offer, within_band=True).squares if not now.zone_harm(at)]
        for at in sorted(clear, key=offer.squares.__getitem__)[:_TRIES]:
            preview = now.try_order(offer.action, at)
            if preview and not (preview.provokes and now.risk(preview) >= harm):
                return preview.order
    return None


def _work_a_lever(now: Situation) -> Order | None:
    """With no way to go, it tries the nearest that nobody has pulled."""
    devices = now.scenario.system.devices(now.scenario.board)
    untried = [
        one.lever for one in devices if one.lever and one.place.number not in now.state.fired
    ]
    for offer in now.offers(("pull",)) if untried else ():
        if at := next((at for at in untried if at in offer.squares), None):
            return now.order(offer.action, at)
    ways = [(now.ground.slope(now.unit, Box(*at)).get(now.unit.at, math.inf), at) for at in untried]
    far, at = min(ways, default=(math.inf, now.unit.at))
    return head_for(now, Box(*at), beside=False) if 0 < far < math.inf else None


def _door_ahead(now: Situation, slope: Field) -> Order | None:
    if not now.ground.has_doors:
        return None
    body = now.unit.footprint
    for offer in now.offers(now.purposes.open, Shape.DOOR):
        for door in offer.targets:
            near, far = sorted(edge(door), key=body.holds, reverse=True)
            through = body.x + far[0] - near[0], body.y + far[1] - near[1]
            if slope.get(through, math.inf) < slope[now.unit.at]:
                return now.order(offer.action, door)
            # A doorway as wide as a big unit has more than one door to open.
            if now.unit.span > 1 and slope.get(far, math.inf) < slope[now.unit.at]:
                return now.order(offer.action, door)
    return None


def slip_away(now: Situation, ways: Sequence[str], *, to_shoot: bool) -> Order | None:
    """The first way that leads somewhere clearly safer and draws no attack."""
    # Shots alone send it looking only if there is something to get behind.
    covered = now.ground.has_cover
    here = now.danger_here + (danger.of_shots_at(now, now.unit.at) if covered else 0)
    enough = here * _SAFER - _CLEARLY_SAFER
    if enough < 0:
        return None
    for offer in now.offers(ways, Shape.ROUTE):
        places = now.places(offer, within_band=True)
        blows = danger.of_blows(now, places)
        scores = np.where(blows <= enough, -blows - places.costs / 1000, -math.inf)
        stands = _with_a_shot(now, places, scores) if to_shoot else None
        few = list(islice(stands or places.best_first(scores, now.tie_breaker), _SIGHTS))
        if covered:
            few = [(score - danger.of_shots_at(now, at), at) for score, at in few]
        if few and (best := max(few))[0] >= -enough:
            preview = now.try_order(offer.action, best[1])
            if preview and not preview.provokes:
                return preview.order
    return None


def _with_a_shot(now: Situation, places: Places, scores: Floats) -> Iterator[tuple[float, Square]]:
    """The best first, of those with an enemy in range and sight."""
    if not now.nearest:
        return
    gaps = places.apart(now.nearest[0][1].footprint, now.unit.span)
    scores = np.where(gaps <= now.mine.range, scores, -math.inf)
    for score, at in places.best_first(scores, now.tie_breaker):
        space = now.space_at(at)
        if any(now.clear_shot(now.unit, space, there) for _, _, there in now.threats):
            yield score, at


def find_a_shot(now: Situation) -> Order | None:
    """A walk to somewhere with an enemy in range and sight."""
    if now.nearest[0][0] > now.mine.range + now.left:
        return None
    for offer in now.offers(now.purposes.walk, Shape.ROUTE):
        places = now.places(offer, within_band=True)
        scores = -places.costs / 100
        if now.wary:
            scores -= danger.of_blows(now, places) / 10
        best = best_way(now, offer.action, _with_a_shot(now, places, scores))
        return best and best.order
    return None
