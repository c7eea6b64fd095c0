"""Finding the square from which to do what a unit has in mind."""

import math
from collections.abc import Iterable, Iterator
from itertools import islice

from game.ai import aims, front, worth
from game.ai.combatants import Combatant
from game.ai.danger import danger_to
from game.ai.hopes import Hope
from game.ai.situation import Situation
from game.ai.trials import EVEN
from game.ai.worth import Option, toll
from game.engine.arms import Power
from game.engine.offers import Offer, Shape
from game.grid.squares import Box, Square, footprint, square_name

_TRIES, _MOST_CHARGES = 2, 2
_PLACES = 8
"""How many squares are weighed as a place to use an area from."""
_CARE, _CARE_OF_A_SHOOTER = 0.6, 1.0
"""How much the danger on a square counts. One that fights hand to hand has to face some."""


def way_to(now: Situation, hope: Hope, least: float) -> Option | None:
    """The move that comes first, with the worth of the whole."""
    power = hope.power
    shoots = now.me.shoots and not (power or hope.action)
    if not (shoots or (power and (power.spread or power.range > now.mine.reach))):
        return _way_beside(now, hope, least)
    if (offer := _walk(now)) is None:
        return None
    if power is None:
        stands = _with_a_clear_shot(now, offer, hope)
    elif power.spread:
        stands = _for_an_area(now, offer, power, hope)
    else:
        stands = _in_sight_of(now, offer, hope.marks[0].target, power.range, hope.worth)
    return best_way(now, offer.action, stands, least)


def _walk(now: Situation) -> Offer | None:
    return next(now.offers(now.purposes.walk, Shape.ROUTE), None)


def charge(now: Situation, hope: Hope) -> Option | None:
    """The wary make only a charge that gains more than it risks."""
    target = hope.marks[0].target
    seen = now.sees(target)
    for action in now.purposes.charge:
        refused = now.turn.refusals.get(action, 0)
        if not seen or refused >= _MOST_CHARGES:
            # Listing its targets is dear, and pays only where no walk leads to a blow.
            offers = () if now.mine.stride else now.offers([action])
            if not any(target.name in offer.targets for offer in offers):
                continue
        preview = now.try_order(action, target.name)
        if not preview or now.runs_into_a_spell(preview):
            now.turn.refusals[action] = refused + 1
            continue
        if not now.wary:
            return Option(hope.worth, preview.order)
        risk = now.risk(preview) * (2 if any(map(target.unit.has, now.purposes.guarding)) else 1)
        gain = hope.worth * (preview.chance or EVEN) / hope.chance
        gain = _net(now, gain, preview.route.end if preview.route else now.unit.at)
        return Option(gain - toll(now, risk), preview.order)
    return None


def best_way(
    now: Situation, action: str, stands: Iterable[tuple[float, Square]], least: float = -math.inf
) -> Option | None:
    """Of some squares, the best first, the one that is best once the way there is counted."""
    best = None
    for score, at in islice(stands, _TRIES + 1):
        if score <= (best.worth if best else least):
            break
        if not (preview := now.try_order(action, at)):
            continue
        if preview.provokes and now.wary and preview.route and not preview.route.squares[1:]:
            steps = (now.try_order(shift, at) for shift in now.purposes.shift)
            preview = next(filter(None, steps), preview)
        if not now.wary or not (preview.provokes or now.hazards):
            return Option(score, preview.order)
        score -= toll(now, now.risk(preview))
        if best:
            return max(best, Option(score, preview.order), key=lambda option: option.worth)
        best = Option(score, preview.order)
        if not now.hazards and not any(provocation.step for provocation in preview.provokes):
            break  # It pays for setting off, wherever it goes.
    return best


def round_about(now: Situation, other: Combatant, reach: int) -> Iterable[Square]:
    """Where it could stand to touch another."""
    unit, span = now.unit, now.unit.span
    ring = now.ruler.within_reach(other.space, reach, span, unit.elevation)
    if span == 1:
        return ring
    return {corner for at in ring for corner in Box(*at).touched_by(span).squares()}


def _net(now: Situation, gain: float, at: Square) -> float:
    """What is left of a deed's worth, if it must be done from there."""
    if not now.wary:
        return gain
    danger = danger_to(now)
    more = danger.at(at) - danger.here
    if now.me.shoots:
        return gain - _CARE_OF_A_SHOOTER * max(0, more)
    if more > 0 and front.is_alone(now) and danger.is_outnumbered_at(at):
        return 0
    return gain - gain * _CARE * more / (abs(more) + gain) * (1 if more > 0 else 0.25)


def _way_beside(now: Situation, hope: Hope, least: float) -> Option | None:
    weapons = 1 if hope.action else now.weapons.close or now.weapons.reach
    reach = math.ceil(hope.power.range) if hope.power else weapons
    # In a crowd there is often no free square, and then its moves need not be listed.
    free = list(filter(now.is_unclaimed, round_about(now, hope.marks[0].target, reach)))
    if not free or (offer := _walk(now)) is None:
        return None
    cost_of, most, draw = offer.squares.get, offer.band or math.inf, now.tie_breaker.random
    stands = [
        (_net(now, hope.worth, at) - cost / 1000 + draw() / 1e6, at)
        for at in free
        if (cost := cost_of(at)) is not None and cost <= most
    ]
    return best_way(now, offer.action, sorted(stands, reverse=True), least)


def _in_sight_of(
    now: Situation, offer: Offer, target: Combatant, within: float, gain: float
) -> Iterator[tuple[float, Square]]:
    places = now.places(offer, within_band=True)
    scores = -danger_to(now).over(places) - places.costs / 100
    scores[places.apart(target.footprint, now.unit.span) > within] = -math.inf
    for _, at in places.best_first(scores, now.tie_breaker):
        if now.in_view(now.space_at(at), target.space, within):
            yield _net(now, gain, at), at


def _with_a_clear_shot(now: Situation, offer: Offer, hope: Hope) -> Iterator[tuple[float, Square]]:
    target, within = hope.marks[0].target, now.weapons.range
    places = now.places(offer, within_band=True)
    scores = -danger_to(now).over(places) - places.costs / 100
    scores[now.ground.fire_from(target.footprint, within).over(places) < 1] = -math.inf
    scores[places.apart(target.footprint, now.unit.span) <= target.arms.reach] = -math.inf
    for _, at in islice(places.best_first(scores, now.tie_breaker), _PLACES):
        if now.in_view(now.space_at(at), target.space, within):
            yield _net(now, hope.worth, at), at


def _for_an_area(
    now: Situation, offer: Offer, power: Power, hope: Hope
) -> Iterator[tuple[float, Square]]:
    """The best places for an area that spreads from its user."""
    places, span = now.places(offer, within_band=True), now.unit.span
    scores = -places.costs / 1000 - danger_to(now).over(places) / 1000
    for mark in (mark for mark in hope.marks if mark.worth > 0):
        scores += mark.worth * (places.apart(mark.target.footprint, span) <= power.size)
    found = []
    for most, at in islice(places.best_first(scores, now.tie_breaker), _PLACES):
        if most <= 0 or _net(now, most, at) <= 0:
            continue
        best = aims.best_aims(
            power, footprint(at, span), hope.marks, now.board.box.holds, hasty=True
        )
        if aim := next(best, None):
            found.append((_net(now, aim.worth, at), at, aim.at))
    for _, at, aimed in sorted(found, reverse=True)[:_TRIES]:
        target = None if power.spread == "emanation" else square_name(aimed)
        preview = now.preview_from(at, now.order(power.action, target))
        if preview and (gain := worth.of_use(now, preview, power)) > 0:
            yield _net(now, min(hope.worth, gain), at), at
