"""Looking for enemies that the side cannot place, and hiding from those that it can."""

from random import Random

from game.ai import moving
from game.ai.situation import PATIENCE, Situation
from game.engine.offers import Shape
from game.engine.orders import Order
from game.engine.sightings import Sighting
from game.engine.state import ABSENT, HIDDEN
from game.grid.squares import Box

_WARM = 3
"""Rounds for which the place where an enemy was last seen is worth going to."""
_LEG = 4
"""Rounds for which it makes for one place, when it has no better idea."""
_NEAR = 8


def hide(now: Situation) -> Order | None:
    """Once it has attacked, hiding is on offer only if it costs nothing more."""
    if not now.has_struck:
        return None
    return next((now.order(offer.action) for offer in now.offers(now.purposes.hide)), None)


def hunt(now: Situation) -> Order | None:
    if now.enemies or (goal := place_to_look(now)) is None:
        return None
    mark = _warm_trail(now)
    is_close = mark is not None and now.unit.footprint.apart(Box(*mark.at)) <= _NEAR
    # It searches every other round, and covers ground between.
    if (is_close or now.lull >= PATIENCE) and now.state.round % 2 and not now.has_struck:
        for offer in now.offers(now.purposes.search, Shape.NONE):
            now.turn.has_struck = True
            return now.order(offer.action)
    return moving.head_for(now, goal, beside=False)


def place_to_look(now: Situation) -> Box | None:
    """Where an enemy was last seen, or else ground that is new, or else anywhere."""
    if not _has_enemies_to_find(now) or (now.unit.has(HIDDEN) and now.lull < PATIENCE):
        return None
    if mark := _warm_trail(now):
        return Box(*mark.at)
    slope = now.ground.slope(now.unit, now.unit.footprint)
    ground = [at for at in now.board.box.squares() if at in slope]
    known = now.state.remembered.get(now.unit.side)
    if known and (new := [at for at in ground if at not in known]):
        return Box(*min(new, key=slope.__getitem__))
    # The whole side makes for the same place, and so keeps together.
    wander = Random(f"{now.unit.side} {now.state.round // _LEG}")
    return Box(*wander.choice(ground)) if ground else None


def _has_enemies_to_find(now: Situation) -> bool:
    """That the game goes on tells it as much. Those that are yet to arrive will come to it."""
    if now.purposes.explore and now.knows(now.purposes.explore):
        return False
    return any(
        unit.side != now.unit.side and unit.name not in now.state.units
        for unit in now.scenario.start.units.values()
        if not unit.has(ABSENT)
    ) or bool(now.state.last_seen)


def _warm_trail(now: Situation) -> Sighting | None:
    body = now.unit.footprint
    warm = (mark for mark in now.state.last_seen if now.state.round - mark.round <= _WARM)
    return min(warm, key=lambda mark: body.apart(Box(*mark.at)), default=None)
