"""Using a boon just before the order that it makes safer, such as one that stops free attacks."""

from game.ai.situation import Situation
from game.engine.orders import Order
from game.engine.previews import Expected


def spare_itself(now: Situation, order: Order) -> Order | None:
    """For an order that would draw free attacks: a use that takes no time, and leaves fewer."""
    if not (now.wary and now.mine.powers and (drawn := now.preview(order).free_attacks)):
        return None
    for power in now.mine.powers:
        is_a_boon = not (power.hinders or power.range or power.spread or power.travel)
        if is_a_boon and power.cost in ("bonus", "free") and (use := now.try_order(power.action)):
            changed = now.unit
            for status, chance in use.outcomes.get(changed.name, Expected()).statuses.items():
                changed = changed.with_condition(status) if chance > 0 else changed
            if (then := now.preview_as(changed, order)) and then.free_attacks < drawn:
                return use.order
    return None
