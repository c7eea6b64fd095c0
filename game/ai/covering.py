"""Making itself hard to shoot, for a unit that has shot or is waiting."""

from game.ai import front, moving
from game.ai.danger import danger_to
from game.ai.situation import PATIENCE, Situation
from game.engine.offers import Shape
from game.engine.orders import Order


def take_cover(now: Situation) -> Order | None:
    """Out of the sight or range of enemies that would choose it as their target."""
    turn = now.turn
    if turn.settled or turn.looked_round or now.left < 1 or not _may_lie_low(now):
        return None
    if not (now.has_struck if now.me.shoots else front.can_afford_to_wait(now)):
        return None
    turn.looked_round = True
    return moving.slip_away(now, moving.on_foot(now), to_shoot=False, from_shots=True)


def duck(now: Situation) -> Order | None:
    """Once it has shot, if enemies shoot at it and none could walk up and strike it."""
    if not (now.purposes.duck and now.has_struck and now.me.shoots and _may_lie_low(now)):
        return None
    if now.unit.elevation is not None or front.could_be_struck(now, now.me):
        return None
    order = _if_shot_at(now, now.purposes.duck)
    now.turn.has_ducked |= order is not None
    return order


def evade(now: Situation) -> Order | None:
    """With no other use for its action."""
    if not now.purposes.evade or now.has_struck or not _may_lie_low(now):
        return None
    return _if_shot_at(now, now.purposes.evade)


def _may_lie_low(now: Situation) -> bool:
    if now.mine.simple or now.dragging or now.lull >= PATIENCE:
        return False
    return not now.beset_by and any(enemy.shoots for _, enemy in now.nearest)


def _if_shot_at(now: Situation, actions: tuple[str, ...]) -> Order | None:
    if not danger_to(now).is_aimed_at:
        return None
    return next((now.order(offer.action) for offer in now.offers(actions, Shape.NONE)), None)
