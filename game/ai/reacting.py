"""Answering during another's turn."""

from game.ai import deeds, hopes
from game.ai.situation import Situation
from game.ai.worth import Option, of_use
from game.engine.offers import Shape
from game.engine.orders import Order


def react(now: Situation) -> Order:
    """Take the best reaction that helps. One whose effect no preview tells is taken on trust."""
    decision, options, untold = now.decision, list[Option](), []
    powers = {power.action: power for power in now.mine.powers}
    for action in (action for action in decision.actions if action.ability):
        power = powers.get(action.name)
        if power and action.shape is not Shape.NONE:
            here = (hope for hope in hopes.with_power(now, power) if not hope.first)
            options += filter(None, [deeds.best_of(now, here)])
        preview = now.preview(now.order(action.name))
        options.append(Option(of_use(now, preview, power), preview.order))
        if preview.allowed and not preview.outcomes and not preview.area:
            untold.append(preview.order)
    best = max(options, key=lambda option: option.worth, default=None)
    if best and best.worth > 0:
        return best.order
    return untold[0] if untold else now.order(decision.decline or decision.default)
