"""Choosing where to stand: beside an enemy, nearer a goal, or out of harm's way."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import groupby, islice
from operator import itemgetter

from game.ai import heights
from game.ai.ground import Slope
from game.ai.situation import EVEN, Situation
from game.ai.worth import Option, of_hit, toll
from game.engine.arms import Arms
from game.engine.offers import Offer, Shape
from game.engine.orders import Order
from game.engine.state import Unit
from game.grid.ruler import Space
from game.grid.squares import Box, Square, angle, bearing, edge, footprint

_TRIES = 3
"""How many of the likeliest squares are previewed for free attacks."""
_CLEARLY_SAFER = 0.5
"""In damage a round."""


def step_up(now: Situation, *, focused: bool) -> Order | None:
    """A walk that leaves it able to strike this turn."""
    unit, mine = now.unit, now.mine
    left = mine.stride - unit.moved
    if left < 1:
        return None
    near = [
        enemy for enemy in now.enemies if unit.footprint.apart(enemy.footprint) <= left + mine.reach
    ]
    offer = next(now.offers(now.purposes.walk, Shape.ROUTE), None) if near else None
    if offer is None:
        return None
    scores: dict[Square, float] = {}
    for enemy in near:
        gain = EVEN * of_hit(now, enemy, mine.blow) if focused else 0
        for at in filter(partial(now.has_place, offer), _round_about(now, enemy)):
            crowd = toll(now, now.menace_at(footprint(at, unit.span), enemy)) / 20 if focused else 0
            score = gain - crowd - offer.squares[at] / 1000 + now.tie_breaker.random() / 1e6
            scores[at] = max(score, scores.get(at, -math.inf))
    return _best_way(now, offer, scores, wary=focused)


def _round_about(now: Situation, enemy: Unit) -> Iterable[Square]:
    """Where it could stand to strike an enemy."""
    unit, span = now.unit, now.unit.span
    ring = now.ruler.within_reach(now.space(enemy), now.mine.reach, span, unit.elevation)
    return (
        ring
        if span == 1
        else {corner for at in ring for corner in Box(*at).touched_by(span).squares()}
    )


def outflank(now: Situation) -> Order | None:
    """Where a short move goes with the blow, get behind the weakest enemy in reach."""
    if not now.purposes.sidle or not now.beset_by:
        return None
    prey = min(now.beset_by, key=lambda enemy: enemy.hp)
    if (facing := prey.facing) is None:
        return None

    def behind(at: Square) -> int:
        """In eighths of a circle. The three squares in front are all alike."""
        way = bearing(prey.footprint, footprint(at, now.unit.span))
        return max(1, angle(facing, way))

    here, body = behind(now.unit.at), Box(*now.unit.at)
    near = (at for at in _round_about(now, prey) if body.apart(Box(*at)) <= now.mine.reach)
    better = sorted((at for at in near if behind(at) > here and now.is_free(at)), key=behind)
    for at in better[: -_TRIES - 1 : -1]:
        preview = now.try_order(now.purposes.sidle[0], at)
        if preview and not preview.provokes:
            return preview.order
    return None


def _best_way(
    now: Situation, offer: Offer, scores: dict[Square, float], *, wary: bool
) -> Order | None:
    options = []
    if wary and now.harmful_zones:
        scores = {at: score - toll(now, now.zone_harm(at)) for at, score in scores.items()}
    for at in sorted(scores, key=scores.__getitem__, reverse=True)[:_TRIES]:
        preview = now.preview(now.order(offer.action, at))
        if not preview.allowed:
            continue
        if not wary or not (preview.provokes or now.harmful_zones):
            options.append(Option(scores[at], preview.order))
            break
        options.append(Option(scores[at] - toll(now, now.risk(preview)), preview.order))
    return max(options, key=lambda option: option.worth).order if options else None


def nearest_enemy(now: Situation) -> Unit:
    """By the way there; as the crow flies where there is none."""

    def distance(enemy: Unit) -> tuple[float, int, float]:
        slope = now.ground.slope(now.unit, enemy.footprint, beside=True)
        apart = now.unit.footprint.apart(enemy.footprint)
        return slope.get(now.unit.at, math.inf), apart, now.tie_breaker.random()

    body = now.unit.footprint
    return min(sorted(now.enemies, key=lambda enemy: body.apart(enemy.footprint))[:6], key=distance)


def head_for(
    now: Situation,
    goal: Box,
    *,
    beside: bool,
    wary: bool,
    shun: Callable[[Square], bool] = lambda at: False,
) -> Order | None:
    """Open a door or make a move that brings it nearer, if there is one."""
    unit = now.unit
    ways: list[Sequence[str]] = [(*now.purposes.run, *now.purposes.walk)]
    slope = now.ground.slope(unit, goal, beside=beside)
    if now.state.zones:
        among = now.ground.slope_among(now.state, unit, goal, beside=beside)
        slope = among if unit.at in among else slope
    if unit.at not in slope:
        slope, ways = (
            now.ground.rough_slope(unit, goal, beside=beside),
            [*ways, now.purposes.scramble],
        )
    elif any(map(unit.has, now.purposes.scrambling)):
        ways.append(now.purposes.scramble)
    if unit.at not in slope:
        slope = _as_the_crow_flies(unit.at, goal)
    if door := _door_ahead(now, slope):
        return door
    for names in (*ways, now.purposes.explore):
        if order := _downhill(now, names, slope, goal, shun, wary=wary):
            return order
    return heights.scale(now, slope, shun)


def _downhill(
    now: Situation,
    names: Sequence[str],
    slope: Slope,
    goal: Box,
    shun: Callable[[Square], bool],
    *,
    wary: bool,
) -> Order | None:
    here = slope[now.unit.at]
    x, y = goal.x + (goal.width - 1) / 2, goal.y + (goal.height - 1) / 2
    for offer in now.offers(names, Shape.ROUTE):
        places = now.places(offer)
        nearer = sorted([(togo, at) for at in places if (togo := slope.get(at, here)) < here])
        fit: Iterable[tuple[float, Square]]
        fit = ((togo, at) for togo, at in nearer if not shun(at))
        if wary and now.harmful_zones and not now.zone_harm(now.unit.at):
            fit = _unharmed(now, offer, list(fit))
        scores = {
            # A square nearer is worth a sliver of health, so that a free attack can outweigh it.
            at: -togo / 10 - math.dist(at, (x, y)) / 1e4 + now.tie_breaker.random() / 1e7
            for togo, at in _front_rank(fit)
        }
        best = max(scores, key=scores.__getitem__, default=None)
        if best is None:
            continue
        # It may yet have a use for its action, if a walk will get it there.
        walks = (
            now.offers(now.purposes.walk, Shape.ROUTE) if offer.action in now.purposes.run else ()
        )
        way = next((offer for offer in walks if best in offer.squares), offer)
        scores = {at: score for at, score in scores.items() if at in way.squares}
        if order := _best_way(now, way, scores, wary=wary):
            return order
    return None


def _unharmed(
    now: Situation, offer: Offer, places: list[tuple[float, Square]]
) -> list[tuple[float, Square]]:
    """The first few that it can get to without entering a harmful zone; or else all."""

    def is_clear(at: Square) -> bool:
        route = now.preview(now.order(offer.action, at)).route
        return route is not None and not now.zone_harm(*route.squares)

    outside = (place for place in places if not now.zone_harm(place[1]))
    return list(islice((place for place in outside if is_clear(place[1])), _TRIES)) or places


def leave_harm(now: Situation) -> Order | None:
    """With nothing more to do in a harmful zone, step out of it."""
    if not (harm := now.zone_harm(now.unit.at)) or (now.unit.steps and not now.has_struck):
        return None
    for offer in islice(now.offers(now.purposes.walk, Shape.ROUTE), 1):
        clear = [at for at in now.places(offer, within_band=True) if not now.zone_harm(at)]
        for at in sorted(clear, key=offer.squares.__getitem__)[:_TRIES]:
            preview = now.try_order(offer.action, at)
            if preview and not (preview.provokes and now.risk(preview) >= harm):
                return preview.order
    return None


def _front_rank(places: Iterable[tuple[float, Square]]) -> Iterator[tuple[float, Square]]:
    """The first few, and all that tie with them: no others could be among those tried."""
    taken = 0
    for _, alike in groupby(places, key=itemgetter(0)):
        if taken >= _TRIES:
            return
        for place in alike:
            taken += 1
            yield place


def _as_the_crow_flies(start: Square, goal: Box) -> Slope:
    return {at: goal.apart(Box(*at)) for at in Box(*start).grown(24).squares()}


def _door_ahead(now: Situation, slope: Slope) -> Order | None:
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


def safety(now: Situation, at: Square) -> float:
    """Less than nothing by the damage that could come its way there next round."""
    total, space = 0.0, None
    for (enemy, arms, there), known in zip(now.threats, now.harms, strict=True):
        if (harm := known.get(at)) is None:
            space = space or now.space_at(at)
            harm = known[at] = _harm_from(now, enemy, arms, there, space)
        total += harm
    return -total - now.zone_harm(at)


def _harm_from(now: Situation, enemy: Unit, arms: Arms, there: Space, space: Space) -> float:
    gap = now.ruler.apart(space, there)
    if gap <= arms.reach:
        return 2 * arms.blow
    if arms.range:
        return arms.shot * now.clear_shot(enemy, there, space)
    if gap <= max(arms.stride, arms.charge) + arms.reach:
        return arms.blow * (1 if gap <= arms.stride + arms.reach else 0.6) - gap / 100
    return 0


def slip_away(now: Situation, ways: Sequence[str], *, to_shoot: bool) -> Order | None:
    """The first way that leads somewhere clearly safer and draws no attack."""
    here = safety(now, now.unit.at)
    if here + _CLEARLY_SAFER >= 0:
        return None
    for offer in now.offers(ways, Shape.ROUTE):
        places = now.places(offer, within_band=True)
        # Sight is dear to work out, so only some of the squares are weighed.
        places = now.tie_breaker.sample(places, min(len(places), 24))
        scores = {at: safety(now, at) - offer.squares[at] / 1000 for at in places}
        better = [
            at
            for at in sorted(scores, key=scores.__getitem__)
            if scores[at] > here + _CLEARLY_SAFER
        ]
        fit = (at for at in reversed(better) if not to_shoot or _has_shot(now, at))
        for at in islice(fit, _TRIES):
            preview = now.preview(now.order(offer.action, at))
            if preview.allowed and not preview.provokes:
                return preview.order
    return None


def _has_shot(now: Situation, at: Square) -> bool:
    space = now.space_at(at)
    return any(now.clear_shot(now.unit, space, there) for _, _, there in now.threats)


def find_a_shot(now: Situation, *, wary: bool) -> Order | None:
    """A walk to somewhere with an enemy in range and sight."""
    unit, mine = now.unit, now.mine
    if all(
        unit.footprint.apart(enemy.footprint) > mine.range + mine.stride for enemy in now.enemies
    ):
        return None
    for offer in now.offers(now.purposes.walk, Shape.ROUTE):
        places = sorted(now.places(offer, within_band=True), key=offer.squares.__getitem__)
        shots = (at for at in places if _has_shot(now, at))
        scores = {
            at: wary * safety(now, at) / 10
            - offer.squares[at] / 100
            + now.tie_breaker.random() / 1e6
            for at in islice(shots, 12)
        }
        return _best_way(now, offer, scores, wary=wary)
    return None
