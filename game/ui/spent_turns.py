"""When a turn has nothing left in it that a player would miss, and so may end by itself."""

from collections.abc import Iterator
from fnmatch import fnmatchcase

from game.engine.match import Match, record_of
from game.engine.offers import Decision, Offer, Shape
from game.engine.orders import Order
from game.engine.view import view
from game.ui.aim import Aim
from game.ui.nearby import is_at_hand

BLOW_ENDS_IT = (
    "A blow in a melee ends the turn if only a move is left. "
    "To strike and then move, choose Attack (2) before you click."
)


def has_nothing_left(match: Match, decision: Decision) -> bool:
    """Whether all that it could still do is end its turn, or something free and slight."""
    if next(_left(match, decision), None):
        return False
    return not any(map(Aim(match, decision).may_guess, decision.offers))


def is_locked_in_melee(match: Match, decision: Decision, blow: Order) -> bool:
    """Whether it has struck an enemy that still stands beside it, and has no reason to move."""
    scenario, seen = match.scenario, view(match.state, decision.side)
    purposes, unit = scenario.system.purposes, seen.units[decision.unit]
    target = seen.units.get(blow.target or "")
    if not (blow.unit == unit.name and target and target.standing):
        return False
    if unit.footprint.apart(target.footprint) > 1 or scenario.rules.arms(unit).shoots:
        return False
    left, ways_out = _left(match, decision), (*purposes.fly, *purposes.run, *purposes.retreat)
    moves = [offer for offer in left if offer.action not in purposes.guard]
    if not all(_is_a_move(offer) and offer.action not in ways_out for offer in moves):
        return False
    goals = (goal for goal in scenario.objectives if goal.side == unit.side)
    for area in (area for goal in goals for area in goal.areas if not area.holds(unit.at)):
        if any(area.holds(at) for offer in moves for at in offer.squares):
            return False
    # Whatever else it has done this turn, such as disengaging, may have been for a move to come.
    plain = *purposes.walk, *purposes.shift, *purposes.get_ready, *purposes.strike, blow.action
    record = record_of(match)
    orders = (step for step, _ in record.orders[record.turns[-1].order :])
    own = [order for order in orders if isinstance(order, Order) and order.unit == unit.name]
    return all(order.action in plain for order in own)


def _is_a_move(offer: Offer) -> bool:
    return offer.shape in (Shape.ROUTE, Shape.SQUARE) and not (offer.ability or is_at_hand(offer))


def _left(match: Match, decision: Decision) -> Iterator[Offer]:
    trifles = match.scenario.system.purposes.trifles
    return (
        offer
        for offer in decision.each_offer()
        if not (offer.action == decision.default or offer.refusal)
        and not any(fnmatchcase(offer.action, trifle) for trifle in trifles)
        and (offer.shape is not Shape.ROUTE or offer.squares)
    )
