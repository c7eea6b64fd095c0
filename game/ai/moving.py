"""Choosing where to go: nearer a goal, to a place to shoot from, or out of harm's way."""

import math
from collections.abc import Iterator, Sequence
from itertools import islice

import numpy as np

from game.ai import front, heights, scouting
from game.ai.approaching import best_way
from game.ai.combatants import Combatant
from game.ai.danger import danger_to
from game.ai.fields import Field, Floats, Places, distances_to
from game.ai.situation import PATIENCE, Situation
from game.ai.worth import Option
from game.engine.offers import Offer, Shape
from game.engine.orders import Order
from game.grid.squares import Box, Square, edge

_TRIES = 3
"""How many of the likeliest squares are previewed for free attacks."""
_A_SHOT = 0.5
"""The most danger that one with comrades walks into for a shot, as a share of its menace."""
_SAFER, _WORTH_A_MOVE = 0.6, 0.04
"""A move for safety has to cut the danger to this share, and by this share of its menace more."""


def nearest_enemy(now: Situation) -> Combatant:
    """By the way there; as the crow flies where there is none."""
    best, least = now.nearest[0][1], math.inf
    for gap, enemy in now.nearest[:6]:
        if gap - 1 > least:
            break
        slope = now.ground.slope(now.unit, enemy.footprint, beside=True)
        if (far := slope.get(now.unit.at, math.inf) + now.tie_breaker.random() / 1e3) < least:
            best, least = enemy, far
    return best


def slope_to(now: Situation, goal: Box, *, beside: bool) -> tuple[Field, bool] | None:
    """With whether it must swim, jump or climb. None if there is no way at all."""
    unit, ground = now.unit, now.ground
    if (faces := now.progress.too_steep.get(unit.name)) and unit.at in (
        round_them := ground.rough_slope(unit, goal, beside=beside, barred=faces)
    ):
        return round_them, True
    if (now.state.zones or now.hazards) and unit.at in (
        among := ground.slope_among(now.state, unit, goal, beside=beside)
    ):
        return among, False
    if unit.at in (slope := ground.slope(unit, goal, beside=beside)):
        return slope, False
    slope = ground.rough_slope(unit, goal, beside=beside)
    return (slope, True) if unit.at in slope else None


def on_foot(now: Situation) -> list[str]:
    return [name for name in now.purposes.walk if name not in now.purposes.fly]


def head_for(now: Situation, goal: Box, *, beside: bool, together: bool = False) -> Order | None:
    """Open a door or make a move that brings it nearer, if there is one."""
    way = slope_to(now, goal, beside=beside)
    if way is None and (order := work_a_lever(now)):
        return order
    around = now.unit.footprint.grown(24).clipped(now.board.box)
    slope, rough = way or (distances_to(goal, around), True)
    return go_down(now, slope, goal, rough=rough, together=together)


def go_down(
    now: Situation,
    slope: Field,
    goal: Box,
    *,
    rough: bool = False,
    together: bool = False,
    walking: bool = False,
) -> Order | None:
    """`together` keeps it with its side, and `walking` keeps it from a run."""
    unit, purposes = now.unit, now.purposes
    ways: list[Sequence[str]] = [
        purposes.walk if now.has_struck or walking else purposes.run + purposes.walk
    ]
    if rough or any(map(unit.has, purposes.scrambling)):
        ways.append(purposes.scramble)
    if door := _door_ahead(now, slope):
        return door
    for names in (*ways, purposes.explore):
        for offer in now.offers(names, Shape.ROUTE):
            places = now.places(offer)
            if not ((gains := _gains(now, slope, places)) > 0).any():
                continue
            if together and not ((gains := gains - _shunned(now, slope, places)) > 0).any():
                return None
            if best := _downhill(now, offer, places, gains, goal):
                return _or_disengaging(now, best, slope, goal).order
    return heights.scale(now, slope)


def _gains(now: Situation, slope: Field, places: Places) -> Floats:
    """How much nearer each is. One that is no nearer is ruled out."""
    gains = slope[now.unit.at] - slope.over(places)
    return np.where(gains > 0, gains, -math.inf)


def _or_disengaging(now: Situation, move: Option, slope: Field, goal: Box) -> Option:
    """A shorter move that draws no blow may be the better way on."""
    if not (now.wary and now.purposes.retreat and now.preview(move.order).provokes):
        return move
    for offer in now.offers(now.purposes.retreat, Shape.ROUTE):
        places = now.places(offer)
        careful = _downhill(now, offer, places, _gains(now, slope, places), goal)
        if careful and careful.worth > move.worth:
            return careful
    return move


def _shunned(now: Situation, slope: Field, places: Places) -> Floats:
    """While its side waits, a unit does not leave cover to be shot at either."""
    lost = front.shunned(now, slope, places)
    if now.turn.looked_round and not now.has_struck:
        danger = danger_to(now)
        most = danger.of_shots_here + _WORTH_A_MOVE * now.me.menace
        lost[danger.of_shots_over(places) > most] = math.inf
    return lost


def _downhill(
    now: Situation, offer: Offer, places: Places, gains: Floats, goal: Box
) -> Option | None:
    x, y = goal.x + (goal.width - 1) / 2, goal.y + (goal.height - 1) / 2
    # A square nearer is worth a sliver of health, so that a free attack can outweigh it.
    scores = gains / 10 - np.hypot(places.xs - x, places.ys - y) / 1e4
    stands = places.best_first(scores, now.tie_breaker)
    if now.wary and now.hazards and not now.zone_harm(now.unit.at):
        stands = unharmed(now, offer, list(stands))
    if not (few := list(islice(stands, _TRIES))):
        return None
    # It may yet have a use for its action, if a walk will get it there.
    if offer.action in now.purposes.run and offer.squares[few[0][1]] <= now.left:
        for walk in now.offers(now.purposes.walk, Shape.ROUTE):
            if few[0][1] in walk.squares:
                offer, few = walk, [stand for stand in few if stand[1] in walk.squares]
                break
    return best_way(now, offer.action, few)


def unharmed(
    now: Situation, offer: Offer, stands: list[tuple[float, Square]]
) -> Iterator[tuple[float, Square]]:
    """The first that it can get to without meeting a hazard; or else all."""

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


def work_a_lever(now: Situation) -> Order | None:
    """With no way to go, it tries the nearest that nobody has pulled."""
    devices = now.scenario.system.devices(now.scenario.board)
    untried = [
        one.lever for one in devices if one.lever and one.place.number not in now.state.fired
    ]
    if untried:
        for offer in now.offers(now.purposes.pull):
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
            if not body.holds(near):
                # It would reach over the fallen, so the way on must lead through both squares.
                if max(slope.get(at, math.inf) for at in (near, far)) < slope[now.unit.at]:
                    return scouting.through_door(now, offer.action, door)
                continue
            through = body.x + far[0] - near[0], body.y + far[1] - near[1]
            if slope.get(through, math.inf) < slope[now.unit.at]:
                return scouting.through_door(now, offer.action, door)
            # A doorway as wide as a big unit has more than one door to open.
            if now.unit.span > 1 and slope.get(far, math.inf) < slope[now.unit.at]:
                return scouting.through_door(now, offer.action, door)
    return None


def slip_away(
    now: Situation,
    ways: Sequence[str],
    *,
    to_shoot: bool,
    at_all: bool = False,
    from_shots: bool = False,
) -> Order | None:
    """The first way that leads somewhere clearly safer and draws no attack.

    With `at_all`, a little safer will do.
    """
    danger = danger_to(now)
    from_shots = from_shots or (now.ground.has_cover and (now.under_fire or now.hurt))
    here = danger.here + (danger.of_shots_here if from_shots else 0)
    enough = here * 0.95 if at_all else here * _SAFER - _WORTH_A_MOVE * now.me.menace
    if enough <= 0:
        return None
    for offer in now.offers(ways, Shape.ROUTE, Shape.SQUARE):
        places = _landings(now, offer)
        harm = danger.over(places)
        if from_shots:
            harm += danger.of_shots_over(places)
        scores = np.where(harm <= enough, -harm - places.costs / 1000, -math.inf)
        stands = _with_a_shot(now, places, scores) if to_shoot else None
        stands = stands or places.best_first(scores, now.tie_breaker)
        if best := next((at for _, at in stands if at in offer.squares), None):
            preview = now.try_order(offer.action, best)
            if preview and not preview.provokes:
                return preview.order
    return None


def leap(now: Situation, goal: Box, least: float) -> Order | None:
    """Use an ability that takes it to a square of its choice, if that gets it within `least`."""
    for offer in now.offers(leaps(now), Shape.SQUARE):
        places = _landings(now, offer)
        gaps = places.apart(goal, now.unit.span)
        scores = np.where(gaps <= least, -gaps - danger_to(now).over(places), -math.inf)
        stands = places.best_first(scores, now.tie_breaker)
        fit = (
            stand
            for stand in stands
            if stand[1] in offer.squares
            if now.in_view(now.space_at(stand[1]), now.ruler.on_ground(goal))
        )
        if best := best_way(now, offer.action, fit):
            return best.order
    return None


def _landings(now: Situation, offer: Offer) -> Places:
    """For a leap, all the squares that are near enough: it is dear to list those that it allows."""
    far = sum(power.travel for power in now.mine.powers if power.action == offer.action)
    if not far:
        return now.places(offer, within_band=True)
    start, board = Box(*now.unit.at), now.board.box
    near = start.grown(math.ceil(far) + now.unit.span - 1).clipped(board).squares()
    return Places({at: start.apart(Box(*at)) for at in near if now.is_unclaimed(at)}, board)


def leaps(now: Situation, *, keeping_the_action: bool = False) -> list[str]:
    """Its abilities that take it to a square of its choice."""
    spent = {"reaction", *now.turn.spent, *(["action"] if keeping_the_action else [])}
    return [power.action for power in now.mine.powers if power.travel and power.cost not in spent]


def _with_a_shot(now: Situation, places: Places, scores: Floats) -> Iterator[tuple[float, Square]]:
    """The best first, of those with an enemy in range and sight."""
    if not now.nearest:
        return
    gaps = places.apart(now.nearest[0][1].footprint, now.unit.span)
    scores = np.where(gaps <= now.mine.range, scores, -math.inf)
    for score, at in places.best_first(scores, now.tie_breaker):
        space = now.space_at(at)
        if any(now.clear_shot(now.me, space, enemy.space) for _, enemy in now.nearest):
            yield score, at


def find_a_shot(now: Situation) -> Order | None:
    """A walk to somewhere with an enemy in range and sight."""
    if now.nearest[0][0] > now.mine.range + now.left:
        return None
    if now.unit.steps and front.has_a_shot(now, now.me):
        return None  # It has found one, and has no use for it.
    for offer in now.offers(now.purposes.walk, Shape.ROUTE):
        places = now.places(offer, within_band=True)
        scores = -places.costs / 100
        if now.wary:
            more = danger_to(now).over(places) - danger_to(now).here
            scores -= more
            if now.lull < PATIENCE and front.comrades(now):
                scores[more > _A_SHOT * now.me.menace] = -math.inf
        best = best_way(now, offer.action, _with_a_shot(now, places, scores))
        return best.order if best else None
    return None
