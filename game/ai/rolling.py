"""Tactics for games in which dice set the distance: each move is weighed by where it may end."""

from collections.abc import Iterator
from functools import partial
from heapq import nlargest

from game.ai import sailing
from game.ai.outlook import Outlook, Temper
from game.ai.situation import Situation
from game.ai.tactics import Idea
from game.ai.trials import EVEN
from game.ai.worth import Option
from game.engine.offers import Offer, Shape
from game.engine.orders import Order
from game.engine.previews import Preview
from game.grid.squares import Box, Square, square

_SHORT_LIST, _PREVIEWS = 12, 6
_WORTH_MOVING = 0.03
_MISHAP, _REST = 1.2, 0.15


def play(now: Situation, temper: Temper) -> Order | None:
    outlook = Outlook(now, temper)
    if now.decision.by_name.keys() & now.purposes.hang_back:
        return _tilt(now, temper)
    if now.decision.by_name.keys() & now.purposes.steer:
        return _strike(outlook) or sailing.steer(outlook)
    return (
        _man_a_gun(outlook)
        or _open_a_door(outlook)
        or _change_formation(outlook)
        or _move_and_fight(outlook)
    )


def _move_and_fight(outlook: Outlook) -> Order | None:
    now, here = outlook.now, outlook.now.unit.at
    strike = _strike(outlook)
    if _content(outlook) and (strike or now.has_struck):
        return strike
    in_hand = outlook.attack(here) if strike else 0
    best = max(_moves(outlook, in_hand), key=lambda option: option.worth, default=None)
    if best is None or best.worth < outlook.worth(here) + _resting(outlook) + _WORTH_MOVING:
        return strike or _batter(outlook)
    preview = now.preview(best.order)
    later = sum(chance * outlook.attack(at) for at, chance in preview.stops.items())
    if strike and later <= in_hand and not _one_or_the_other(now, best.order.action):
        return strike
    # Where the dice may be seen first, there is no need to guess.
    rolled = best.order.action in now.purposes.walk and len(preview.stops) > 1
    first = next(now.offers(now.purposes.roll_first), None) if rolled else None
    return now.order(first.action) if first else best.order


def _content(outlook: Outlook) -> bool:
    """On its objective, or with none and hand to hand, and not so hurt that it would leave."""
    now = outlook.now
    posted = outlook.objective and outlook.goal
    placed = outlook.arrived(now.unit.at) if posted else now.toe_to_toe
    rivals = (enemy for enemy in now.enemies if outlook.arrived(enemy.at))
    return placed and outlook.care < 1 and (now.has_struck or now.toe_to_toe or not any(rivals))


def _one_or_the_other(now: Situation, action: str) -> bool:
    """Whether an attack beforehand would rule this move out."""
    strict = now.knows(now.purposes.move_and_fire)
    return action in now.purposes.charge or (strict and action not in now.purposes.shift)


def _resting(outlook: Outlook) -> float:
    """The good that comes of standing still, such as shedding disorder."""
    now = outlook.now
    if not (outlook.care and now.unit.conditions):
        return 0
    notes = now.preview(now.order(now.decision.default)).notes
    return _REST if any(note.tone == "good" for note in notes) else 0


def _moves(outlook: Outlook, in_hand: float) -> Iterator[Option]:
    now = outlook.now
    # A short way is better gone with the shot still to come.
    near = in_hand or outlook.to_go(now.unit.at) <= now.mine.stride / 2
    walks = () if near and any(now.offers(now.purposes.move_and_fire)) else now.purposes.walk
    for offer in now.offers(
        (*walks, *now.purposes.move_and_fire, *now.purposes.shift), Shape.ROUTE
    ):
        either = _one_or_the_other(now, offer.action)
        may_shoot = not either or offer.action in now.purposes.move_and_fire
        yield from _best_tries(outlook, offer, 0 if either else in_hand, may_shoot=may_shoot)
    for offer in now.offers(now.purposes.charge, Shape.UNIT):
        for name in offer.targets:
            preview = now.preview(now.order(offer.action, name))
            yield Option(_expected(outlook, preview, 0, may_shoot=False), preview.order)


def _best_tries(
    outlook: Outlook, offer: Offer, in_hand: float, *, may_shoot: bool
) -> Iterator[Option]:
    """Previews are dear, so squares are tried in order of promise until none could do better."""
    now, odds = outlook.now, offer.odds
    stride, here = max(1, now.mine.stride), outlook.progress(now.unit.at)
    gains = {at: outlook.progress(at) - here for at in offer.squares}

    def promise(at: Square, on_arrival: float) -> float:
        chance, short = odds.get(at, 1), min(0.7, stride / offer.squares[at])
        return chance * on_arrival + (1 - chance) * (here + min(1, gains[at] * short))

    beside = (
        at for enemy in now.enemies for at in enemy.footprint.grown(1).squares() if at in gains
    )
    near = nlargest(_SHORT_LIST, beside, key=lambda at: promise(at, 1 + gains[at]))
    onward = nlargest(_SHORT_LIST, gains, key=lambda at: promise(at, gains[at]))
    promises = {
        at: promise(at, outlook.worth(at, may_shoot=may_shoot, in_hand=in_hand))
        + now.tie_breaker.random() / 1e6
        for at in (*near, *onward)
    }
    best = None
    for at in nlargest(_PREVIEWS, promises, key=promises.__getitem__):
        if best is not None and promises[at] <= best + _WORTH_MOVING:
            return
        if (preview := now.preview(now.order(offer.action, at))).allowed:
            worth = _expected(outlook, preview, in_hand, may_shoot=may_shoot)
            best = worth if best is None else max(best, worth)
            yield Option(worth, preview.order)


def _expected(outlook: Outlook, preview: Preview, in_hand: float, *, may_shoot: bool) -> float:
    stops = preview.stops or {square(preview.order.target or ""): 1}
    worth = partial(outlook.worth, may_shoot=may_shoot, in_hand=in_hand)
    trouble = _MISHAP * min(outlook.care, 0.25) * (preview.mishap or 0)
    return sum(chance * worth(at) for at, chance in stops.items()) - trouble


def _strike(outlook: Outlook) -> Order | None:
    now = outlook.now

    def worth(order: Order) -> float:
        target = now.state.units[order.target or ""]
        chance = now.preview(order).chance or EVEN
        return chance * outlook.priority(target) + now.tie_breaker.random() / 1e6

    for offer in now.offers(now.purposes.strike, Shape.UNIT):
        return max((now.order(offer.action, name) for name in offer.targets), key=worth)
    return None


def _batter(outlook: Outlook) -> Order | None:
    """Only a wall that stands between it and where it is going."""
    now, goal = outlook.now, outlook.goal
    if goal is None:
        return None
    for offer in now.offers(now.purposes.batter, Shape.SQUARE):
        apart = partial(now.ground.geometry.distance, goal)
        wall = min(offer.squares, key=lambda at: apart(Box(*at)))
        if apart(Box(*wall)) < apart(now.unit.footprint):
            return now.order(offer.action, wall)
    return None


def _man_a_gun(outlook: Outlook) -> Order | None:
    now = outlook.now
    for offer in now.offers(now.purposes.serve_gun, Shape.CHOICE):
        for gun in offer.targets:
            if not outlook.crew_of(now.state.units[gun]):
                return now.order(offer.action, gun)
    return None


def _open_a_door(outlook: Outlook) -> Order | None:
    now = outlook.now
    for offer in now.offers(now.purposes.open, Shape.DOOR):
        if outlook.to_go(now.unit.at) or not (outlook.objective or now.toe_to_toe):
            return now.order(offer.action, offer.targets[0])
    return None


def _change_formation(outlook: Outlook) -> Order | None:
    """A line to fight in, and a column for a long way."""
    now = outlook.now
    offer = next(now.offers(now.purposes.form_up), None)
    if offer is None:
        return None
    line, column = now.purposes.fighting_formation, now.purposes.marching_formation
    gap = min((now.unit.footprint.apart(enemy.footprint) for enemy in now.enemies), default=None)
    far = 3 * now.mine.stride
    if now.toe_to_toe:
        wanted = line
    elif now.unit.has(line) and outlook.to_go(now.unit.at) > far and (gap or 2 * far) > far:
        wanted = column
    else:
        return None
    order = now.order(offer.action, wanted)
    return order if now.preview(order).allowed else None


def _tilt(now: Situation, temper: Temper) -> Order | None:
    """What is left of a roll is the blow, so it pays not to stop just short of the other."""
    if not now.enemies:
        return None
    other = min(now.enemies, key=lambda enemy: now.unit.footprint.apart(enemy.footprint))
    orders = [
        now.order(offer.action, offer.targets[0])
        for offer in now.offers(now.purposes.charge, Shape.UNIT)
    ]
    orders += [
        now.order(offer.action, offer.targets[-1])
        for offer in now.offers(now.purposes.walk, Shape.ROUTE)
    ]
    close = now.mine.stride / 2

    def gap(at: Square) -> int:
        return other.footprint.apart(Box(*at)) - 1

    def gift(order: Order) -> float:
        stops = now.preview(order).stops
        return round(sum(chance for at, chance in stops.items() if gap(at) <= close), 1)

    if not temper.focused or gap(now.unit.at) <= close:
        return next(iter(orders), None)
    orders += [now.order(offer.action) for offer in now.offers(now.purposes.hang_back)]
    return min(orders, key=gift, default=None)


ROLLED: dict[str, tuple[Idea, ...]] = {
    "reckless": (partial(play, temper=Temper(focused=False, care=0, care_when_hurt=0)),),
    "tactical": (partial(play, temper=Temper(focused=True, care=0.25, care_when_hurt=0.25)),),
    "cautious": (partial(play, temper=Temper(focused=True, care=0.35, care_when_hurt=1.5)),),
}
ROLLED["expert"] = ROLLED["tactical"]
