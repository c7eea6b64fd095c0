"""Going up and down: on the wing to an enemy's height, or over a face too tall for one move."""

from game.ai.ground import Slope
from game.ai.situation import Situation
from game.engine.offers import Shape
from game.engine.orders import Order
from game.grid.board import LEDGE_FEET
from game.grid.lengths import height
from game.grid.ruler import Space
from game.grid.squares import Box, Square, footprint


def match_height(now: Situation) -> Order | None:
    """A flier comes down, or goes up, to the nearest enemy."""
    if not _flies(now):
        return None
    here = now.me.space
    prey = min(now.enemies, key=lambda enemy: now.ruler.apart(here, now.space(enemy)))
    there = now.space(prey)
    if now.ruler.rise(here, there) <= now.mine.reach:
        return None
    beside = here.box.apart(there.box) <= now.mine.reach
    if now.unit.elevation is None and prey.elevation is None and not beside:
        return None
    # Over high ground it keeps its height, or it would have to rise again.
    below = now.ruler.on_ground(here.box if beside else Box.around(now.unit.at, prey.at))
    if there.base < here.base and _too_high(now, below, there):
        return _leave_the_brink(now, there) if beside else None
    return _toward(now, there.base)


def _too_high(now: Situation, ground: Space, prey: Space) -> bool:
    return ground.base > prey.base and now.ruler.rise(ground, prey) > now.mine.reach


def _leave_the_brink(now: Situation, prey: Space) -> Order | None:
    """Fly out over the low ground beside an enemy that is at the foot of a cliff."""
    for offer in now.offers(now.purposes.fly, Shape.ROUTE):
        for at in sorted(now.places(offer).squares, key=offer.squares.__getitem__):
            ground = now.ruler.on_ground(footprint(at, now.unit.span))
            if ground.box.apart(prey.box) <= now.mine.reach and not _too_high(now, ground, prey):
                return now.order(offer.action, at)
    return _take_off(now)


def _take_off(now: Situation) -> Order | None:
    """A flight from the ground ends on the ground, which may be too far down for one move."""
    offer = next(now.offers(now.purposes.rise, Shape.CHOICE), None)
    on_the_ground = now.unit.elevation is None
    return now.order(offer.action, offer.targets[0]) if offer and on_the_ground else None


def scale(now: Situation, slope: Slope) -> Order | None:
    """Go part of the way up or down to the next square, where no move gets all the way."""
    if now.ruler.floor is None:
        return None
    unit = now.unit
    ahead = [at for at in Box(*unit.at).grown(1).squares() if at in slope]
    ahead = sorted((at for at in ahead if slope[at] < slope[unit.at]), key=slope.__getitem__)
    here = now.space(unit)
    for at in ahead:
        there = now.ruler.on_ground(footprint(at, unit.span))
        if _flies(now) and there.base > here.base:
            order = _toward(now, there.base)
        elif _flies(now):
            order = _take_off(now) if _too_high(now, here, there) else None
        else:
            blockers = [now.space(enemy) for enemy in now.enemies if enemy.footprint.holds(at)]
            order = _toward(now, blockers[0].base) if blockers else _climb_on(now, at)
        if order:
            return order
    _remember_faces(now, ahead)
    return None


def _remember_faces(now: Situation, ahead: list[Square]) -> None:
    """Those that are refused it with its whole turn in hand, so that it looks for another."""
    unit = now.unit
    if unit.steps or now.has_struck or now.beset_by or unit.elevation is not None or _flies(now):
        return
    top, ways = now.space(unit).base + LEDGE_FEET, (*now.purposes.walk, *now.purposes.climb)
    for at in filter(now.is_unclaimed, ahead):
        steep = now.ruler.on_ground(footprint(at, unit.span)).base > top
        if steep and not any(now.try_order(action, at) for action in ways):
            known = now.progress.too_steep.get(unit.name, ())
            now.progress.too_steep[unit.name] = tuple(sorted({*known, Box(*at)}))


def _flies(now: Situation) -> bool:
    return now.knows(now.purposes.fly)


def _climb_on(now: Situation, at: Square) -> Order | None:
    for action in (*now.purposes.walk, *now.purposes.climb):
        preview = now.try_order(action, at)
        if preview and preview.short:
            return preview.order
    return None


def _toward(now: Situation, level: int) -> Order | None:
    """Straight up or down, as far toward that level as it can go."""
    feet = level - now.me.space.base
    if not feet:
        return None
    for offer in now.offers(now.purposes.rise if feet > 0 else now.purposes.descend, Shape.CHOICE):
        most = height(offer.targets[-1])
        preview = now.try_order(offer.action, f"{min(abs(feet), most)} ft")
        return preview.order if preview else None
    return None
