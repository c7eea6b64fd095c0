"""The courses of action that are worth looking into, besides what `tactical` would do."""

import math
from collections.abc import Iterable, Iterator
from itertools import chain, islice, zip_longest

import numpy as np
from msgspec.structs import replace

from game.ai import deeds, moving
from game.ai.approaching import round_about
from game.ai.combatants import Combatant
from game.ai.courses import Course
from game.ai.danger import danger_to
from game.ai.fields import Floats, Places
from game.ai.hopes import Hope
from game.ai.situation import Situation
from game.engine.offers import Offer, Shape
from game.engine.orders import Order
from game.engine.state import State
from game.engine.unit import Unit
from game.grid.squares import Square, angle, bearing, footprint

_DEEDS, _TARGETS, _BLOWS, _SIDESTEPS = 5, 2, 4, 6


def proposals(now: Situation, foreseen: State) -> Iterator[Course]:
    """Some of each kind, the likeliest first. `foreseen` is where `tactical`'s choice may lead."""
    main, extras, _ = deeds.all_hopes(now)
    hoped = sorted((hope for hope in main + extras if hope.worth > 0), key=lambda hope: -hope.worth)
    kinds = [_deeds(now, hoped), _stands(now), _moves(now, can_strike=bool(hoped))]
    kinds.append(_runs(now, can_strike=bool(hoped)))
    if now.purposes.one_order:
        kinds = [_sidesteps(now, foreseen), _for_the_side(now), *kinds, _pursuits(now)]
    else:
        kinds.insert(1, _other_sides(now, hoped))
    return (course for course in chain.from_iterable(zip_longest(*kinds)) if course)


def _staying(now: Situation, *orders: Order) -> Course:
    return Course(orders, frozenset([now.unit.name]))


def _deeds(now: Situation, hoped: list[Hope]) -> Iterator[Course]:
    """Its other attacks and abilities, and its abilities on other targets."""
    others = [
        replace(hope, marks=hope.marks[1:], worth=hope.marks[1].worth)
        for hope in hoped
        if hope.power and not hope.power.spread and hope.marks[1:]
    ]
    for hope in sorted(hoped + others, key=lambda hope: -hope.worth)[:_DEEDS]:
        if option := deeds.look_into(now, hope):
            yield Course((option.order, *(_then(now, hope) if hope.first == "walk" else ())))
    # A charge that `tactical` thinks too rash may pay.
    if not (now.has_struck or now.unit.steps or now.toe_to_toe or now.me.shoots):
        for action in now.purposes.charge:
            for gap, enemy in now.nearest[:_TARGETS]:
                if gap <= now.mine.charge + now.mine.reach and now.try_order(action, enemy.name):
                    yield Course((now.order(action, enemy.name),))


def _then(now: Situation, hope: Hope) -> list[Order]:
    """The deed that a walk leads up to."""
    if now.purposes.one_order or (hope.power and hope.power.spread):
        return []
    action = hope.power.action if hope.power else hope.action or now.purposes.strike[0]
    return [now.order(action, hope.marks[0].target.name)]


def _other_sides(now: Situation, hoped: list[Hope]) -> Iterator[Course]:
    """A blow at each enemy that it can walk to: from across it from a friend, or the safest side.

    Among them are those that `tactical` thinks too rash, or that a beast would not think of.
    """
    offer = next(now.offers(_on_foot(now), Shape.ROUTE), None)
    if offer is None or now.me.shoots or not now.purposes.strike:
        return
    blows = (hope for hope in hoped if not (hope.power or hope.action or hope.first == "charge"))
    names = [hope.marks[0].target.name for hope in blows]
    if not now.has_struck:
        far = now.left + now.weapons.reach
        names += (enemy.name for gap, enemy in now.nearest if gap <= far)
    for name in islice(dict.fromkeys(names), _BLOWS):
        target = now.combatant(now.state.units[name])
        ring = round_about(now, target, now.weapons.reach)
        if not (squares := sorted(at for at in ring if now.has_place(offer, at))):
            continue
        flank = max(squares, key=lambda at: (_across(now, target, at), -offer.squares[at]))
        safest = min(squares, key=lambda at: (_exposure(now, at), offer.squares[at]))
        for at in dict.fromkeys([flank, safest] if _across(now, target, flank) else [safest]):
            if move := _way(now, (*now.purposes.shift, offer.action), at):
                yield Course((move, now.order(now.purposes.strike[0], name)))


def _across(now: Situation, target: Combatant, at: Square) -> int:
    """In eighths of a circle: how far round the target it would be from a friend beside it."""
    body = target.footprint
    mine = bearing(body, footprint(at, now.unit.span))
    beside = (one.footprint for one in now.friends if body.apart(one.footprint) <= 1)
    return max((angle(mine, bearing(body, friend)) for friend in beside), default=0)


def _exposure(now: Situation, at: Square) -> float:
    body = footprint(at, now.unit.span)
    return sum(one.arms.blow / max(1, body.apart(one.footprint)) for _, one in now.nearest)


def _stands(now: Situation) -> Iterator[Course]:
    """Staying where it is, with or without a defence."""
    yield _staying(now)
    for offer in now.offers((*now.purposes.defend, *now.purposes.guard), Shape.NONE):
        yield Course((now.order(offer.action), now.order(now.decision.default)))
    if now.has_struck or now.purposes.one_order:
        yield Course((now.order(now.decision.default),))


def _moves(now: Situation, *, can_strike: bool) -> Iterator[Course]:
    """Well away, to the edge of the enemy's reach, out of sight, and onward."""
    leaving = now.purposes.retreat if now.beset_by else ()
    ways = *now.purposes.shift, *leaving, *_on_foot(now)
    for offer in now.offers(ways, Shape.ROUTE):
        if offer.action in now.purposes.shift and not now.beset_by:
            continue
        if not len(places := now.places(offer, within_band=True)):
            continue
        for at in dict.fromkeys(_squares(now, offer, places, can_strike=can_strike)):
            move = now.try_order(offer.action, at)
            if move and (now.hurt or now.me.shoots or not move.provokes):
                yield _staying(now, move.order)


def _runs(now: Situation, *, can_strike: bool) -> Iterator[Course]:
    """At the nearest enemy, or at one that shoots. One that shoots may run from its pursuers."""
    if now.toe_to_toe and not now.me.shoots:
        return
    goals = [] if can_strike or now.toe_to_toe else [moving.nearest_enemy(now)]
    if not now.me.shoots:
        goals += islice((enemy for _, enemy in now.nearest if enemy.shoots), _TARGETS)
    elif not now.has_struck and danger_to(now).here:
        for offer in islice(now.offers(now.purposes.run, Shape.ROUTE), 1):
            if len(places := now.places(offer)):
                at = next(_squares(now, offer, places, can_strike=False))
                if away := _way(now, [offer.action], at):
                    yield _staying(now, away)
    for goal in goals:
        if onward := moving.head_for(now, goal.footprint, beside=True):
            yield _staying(now, onward)


def _squares(now: Situation, offer: Offer, places: Places, *, can_strike: bool) -> Iterator[Square]:
    span, danger = now.unit.span, danger_to(now).over(places)
    gaps = np.min([places.apart(enemy.footprint, span) for _, enemy in now.nearest], axis=0)
    friends = [friend.footprint for _, friend in now.side[1:] if friend.standing]
    company = np.mean([places.apart(one, span) for one in friends], axis=0) if friends else 0 * gaps

    def best(scores: Floats, count: int = 1) -> Iterator[Square]:
        return (at for _, at in islice(places.best_first(scores, now.tie_breaker), count))

    far = now.mine.range if now.me.shoots else math.inf
    yield from best(np.minimum(gaps, far) - danger - company / 3)
    if offer.action not in now.purposes.walk:
        return
    yield from best(-100 * danger - gaps - company / 3)
    shooters = [enemy for _, enemy in now.nearest if enemy.shoots]
    if shooters and now.ground.has_cover and (now.has_struck or not can_strike):

        def shots(at: Square) -> float:
            return sum(now.clear_shot(enemy, enemy.space, now.space_at(at)) for enemy in shooters)

        near = best(-danger - places.costs / 10, 16)
        if shots(screened := min(near, key=shots)) < shots(now.unit.at):
            yield screened
    if not now.beset_by:
        yield from best(-company - gaps / 4)


def _on_foot(now: Situation) -> list[str]:
    """The first of its ways of walking or flying that it can use."""
    return [offer.action for offer in islice(now.offers(now.purposes.walk, Shape.ROUTE), 1)]


def _way(now: Situation, actions: Iterable[str], at: Square) -> Order | None:
    previews = (now.try_order(action, at) for action in actions)
    return next((preview.order for preview in previews if preview), None)


def _sidesteps(now: Situation, foreseen: State) -> Iterator[Course]:
    """Where both sides move at once: round to where an enemy will be, or out of its way."""
    offer = next(now.offers(now.purposes.sidle, Shape.ROUTE), None)
    if offer is None:
        return
    foes = [(enemy.unit, foreseen.units[enemy.name]) for _, enemy in now.nearest]

    def near(at: Square) -> list[tuple[Unit, Unit]]:
        body = footprint(at, now.unit.span)
        return [pair for pair in foes if body.apart(pair[1].footprint) <= now.mine.reach]

    def merit(at: Square) -> float:
        body = footprint(at, now.unit.span)
        blows = (
            angle(enemy.facing or 0, bearing(later.footprint, body)) / 4 + 4 / (enemy.hp + 2)
            for enemy, later in near(at)
        )
        return max(blows) - len(near(at)) / 2

    squares = [at for at in offer.squares if now.is_unclaimed(at)]
    striking = sorted(filter(near, squares), key=merit, reverse=True)
    clear = [at for at in squares if not near(at)]
    for at in [*striking[:1], *clear[:1], *striking[1:_SIDESTEPS]]:
        if move := _way(now, [offer.action], at):
            yield Course((move,))


def _pursuits(now: Situation) -> Iterator[Course]:
    if now.beset_by:
        return
    for _, enemy in now.nearest[:_TARGETS]:
        for action in now.purposes.pursue:
            if now.knows([action]) and now.try_order(action, enemy.name):
                yield Course((now.order(action, enemy.name),))


def _for_the_side(now: Situation) -> Iterator[Course]:
    """As its first order is given: all stand fast, or all go for the same enemy."""
    if now.state.intents:
        return
    free = [one for _, one in now.side if one.standing and one.name not in now.in_melee]
    fighters = [one.name for one in free if not one.shoots]
    if len(fighters) < 2:
        return
    yield Course(staying=frozenset(fighters))
    ways = *now.purposes.charge, *now.purposes.pursue
    enemies = (enemy for _, enemy in now.nearest)
    frail = sorted(enemies, key=lambda one: one.hp / max(one.arms.blow, one.arms.shot, 1))
    for enemy in frail[:_TARGETS]:
        yield Course(tuple(Order(name, way, enemy.name) for name in fighters for way in ways))
