"""Closing in under the ground, and coming up beside an enemy."""

from game.ai.situation import PATIENCE, Situation
from game.engine.offers import Shape
from game.engine.orders import Order
from game.engine.unit import BURROWED, Unit
from game.grid.squares import Square, footprint


def tunnel(now: Situation) -> Order | None:
    """It digs in to cross ground that is under fire, and surfaces as soon as it can strike."""
    unit = now.unit
    if unit.has(BURROWED):
        enemies = now.state.enemies(unit.without(BURROWED))
        gap, up = _nearest(now, now.purposes.emerge, enemies)
        waits = gap > (now.mine.close or now.mine.reach) and now.lull < 2 * PATIENCE
        return (waits and _nearest(now, now.purposes.tunnel, enemies)[1]) or up
    if (
        not now.purposes.tunnel
        or unit.steps
        or now.has_struck
        or now.lull >= PATIENCE
        or now.mine.range
    ):
        return None
    if not now.knows(now.purposes.tunnel):
        return None
    far = now.mine.stride + now.mine.reach
    if any(unit.footprint.apart(one.footprint) <= far for one in now.enemies):
        return None
    under_fire = any(enemy.arms.shot > enemy.arms.blow for _, enemy in now.nearest)
    return _nearest(now, now.purposes.tunnel, now.enemies)[1] if under_fire else None


def _nearest(
    now: Situation, actions: tuple[str, ...], enemies: list[Unit]
) -> tuple[int, Order | None]:
    """The move that ends nearest an enemy, and how far off that leaves it."""

    def gap(at: Square) -> int:
        body = footprint(at, now.unit.span)
        return min((body.apart(enemy.footprint) for enemy in enemies), default=0)

    for offer in now.offers(actions, Shape.ROUTE):
        at = min(sorted(offer.squares, key=offer.squares.__getitem__), key=gap)
        return gap(at), now.order(offer.action, at)
    return 0, None
