"""Answering during another's turn."""

from collections.abc import Callable

from game.ai import deeds, hopes
from game.ai.situation import Situation
from game.ai.worth import Option, of_use
from game.engine.dice import Luck
from game.engine.offers import Shape
from game.engine.orders import Order
from game.engine.position import Position
from game.engine.previews import Preview

Fork = Callable[[Luck], Position]

_WORTH_A_USE = 0.03
"""A use that will not come back has to save this share of the health that a friend has left."""


def react(now: Situation, fork: Fork) -> Order:
    """Take the best reaction that helps. One whose effect no preview tells is taken on trust."""
    decision, options, untold = now.decision, list[Option](), []
    powers = {power.action: power for power in now.mine.powers}
    for action in (action for action in decision.actions if action.ability):
        power = powers.get(action.name)
        if power and action.shape is not Shape.NONE:
            here = (hope for hope in hopes.with_power(now, power) if not hope.first)
            options += filter(None, [deeds.best_of(now, here)])
        preview = now.preview(now.order(action.name))
        if (
            power
            and power.scarce
            and _only_guards(now, preview)
            and _is_in_vain(now, preview, fork)
        ):
            continue
        options.append(Option(of_use(now, preview, power), preview.order))
        if preview.allowed and not preview.outcomes and not preview.area:
            untold.append(preview.order)
    best = max(options, key=lambda option: option.worth, default=None)
    if best and best.worth > 0:
        return best.order
    return untold[0] if untold else now.order(decision.decline or decision.default)


def _only_guards(now: Situation, preview: Preview) -> bool:
    """Whether it does nothing but give statuses, in an enemy's turn."""
    active = now.state.units.get(now.state.active or "")
    if not preview.allowed or not active or active.side == now.unit.side:
        return False
    return not any(expected.damage or expected.healing for expected in preview.outcomes.values())


def _is_in_vain(now: Situation, preview: Preview, fork: Fork) -> bool:
    """Whether the blow that it answers would hurt as much with it as without.

    The attack's roll is on the table. What is still to be rolled comes from dice of its own.
    """
    luck = Luck(now.tie_breaker.getrandbits(32))
    if (still := _lost(now, fork(luck), preview.order)) <= 0:
        return False
    without = _lost(now, fork(luck), now.order(now.decision.decline or now.decision.default))
    return without > 0 and without - still < _WORTH_A_USE


def _lost(now: Situation, position: Position, order: Order) -> float:
    """The shares of their health that its side's units lose, by the end of the blow."""
    position.play(order)
    while position.pending and position.pending.reaction:
        pending = position.pending
        position.play(Order(pending.unit, pending.decline or pending.default))
    ours = (friend.unit for _, friend in now.side if friend.hp)
    return sum(1 - position.state.units[unit.name].hp / unit.hp for unit in ours)
