"""The care that a side takes on strange ground, while no enemy is about."""

from game.ai.situation import Situation
from game.engine.offers import Shape
from game.engine.orders import Order
from game.grid.squares import edge

_WORTH_THE_RISK = 0.5
"""A failed try may set a trap off, so one is made only with this chance."""


def through_door(now: Situation, action: str, door: str) -> Order:
    """Before it opens a way into the unseen it listens, and once it has met a trap it searches."""
    opening, done = now.order(action, door), now.progress.hunt.precautions
    if now.turn.has_scouted:
        return now.order(now.decision.default)  # It wants its action in hand as the door opens.
    if not _has_leisure(now) or now.state.last_seen or _has_seen_beyond(now, door):
        return opening
    searches = now.purposes.search if now.state.traps else ()
    for offer in now.offers((*now.purposes.listen, *searches), Shape.DOOR, Shape.NONE):
        target = door if offer.shape is Shape.DOOR else None
        if (offer.action, door) not in done and now.try_order(offer.action, target):
            done.add((offer.action, door))
            now.turn.has_scouted = now.turn.has_struck = not now.purposes.one_order
            return now.order(offer.action, target)
    return opening


def disarm(now: Situation) -> Order | None:
    """A trap that it has found and stands beside."""
    if not now.state.traps or not _has_leisure(now):
        return None
    for offer in now.offers(now.purposes.disarm, Shape.SQUARE):
        for at in offer.squares:
            preview = now.try_order(offer.action, at)
            if preview and (preview.chance or 0) >= _WORTH_THE_RISK:
                return preview.order
    return None


def _has_leisure(now: Situation) -> bool:
    return now.wary and not (now.enemies or now.mine.simple or now.has_struck)


def _has_seen_beyond(now: Situation, door: str) -> bool:
    fog = now.scenario.rules.fog(now.state, now.unit.side)
    return fog is None or all(at in fog.visible or at in fog.mapped for at in edge(door))
