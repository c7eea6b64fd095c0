"""The short move that goes with a blow, where both sides make theirs at the same time."""

from typing import NamedTuple

from game.ai.approaching import round_about
from game.ai.situation import PATIENCE, Situation
from game.ai.worth import of_attack
from game.engine.orders import Order
from game.engine.state import Unit
from game.grid.squares import COMPASS, Box, Square, angle, bearing, footprint

_TRIES = 4
_AN_EIGHTH = 0.1
"""What a blow gains for each eighth of a circle that it comes from behind."""
_SHIFTS = 0.8
"""The chance that an enemy goes for the back of its victim, and does not stand still."""
_DIVERTED = 0.3
"""The share of a blow that is saved, if it will fall on a friend instead."""


class _Foe(NamedTuple):
    unit: Unit
    places: tuple[tuple[float, Box], ...]
    """Where it may be when the blows fall, each with its chance."""
    given: float
    """The worth of a blow at it."""
    taken: float
    """The worth of escaping its blow."""


def sidle(now: Situation) -> Order | None:
    """To where it will have an enemy in reach, and be out of reach of those that are after it."""
    if not now.purposes.sidle or not now.beset_by or now.unit.facing is None:
        return None
    foes = [_foe(now, enemy) for enemy in sorted(now.beset_by, key=lambda enemy: enemy.hp)]
    body, reach = Box(*now.unit.at), now.mine.reach
    ring = {at for foe in foes for at in round_about(now, foe.unit, reach)}
    near = (at for at in ring if body.apart(Box(*at)) <= reach and now.board.box.holds(at))
    merits = sorted(
        ((_merit(now, foes, at), at) for at in near if now.is_unclaimed(at)), reverse=True
    )
    here = _merit(now, foes, now.unit.at)
    for _, at in (pair for pair in merits[:_TRIES] if pair[0] > here):
        preview = now.try_order(now.purposes.sidle[0], at)
        if preview and not preview.provokes:
            return preview.order
    return None


def _foe(now: Situation, enemy: Unit) -> _Foe:
    arms, body = now.arms(enemy), enemy.footprint
    ours = (friend for _, friend in now.side if friend.standing)
    victims = [friend for friend in ours if body.apart(friend.footprint) <= arms.reach]
    victim = min(victims, key=lambda friend: friend.hp)
    dx, dy = COMPASS[victim.facing or 0]
    back = victim.at[0] - dx, victim.at[1] - dy
    x, y = (
        at + max(-arms.reach, min(arms.reach, to - at))
        for at, to in zip(enemy.at, back, strict=True)
    )
    places = (_SHIFTS, footprint((x, y), enemy.span)), (1 - _SHIFTS, body)
    # Two that only dodge each other would never finish.
    dodges = victim is now.unit and not (arms.helpless or now.dragging or now.lull >= PATIENCE)
    taken = of_attack(now, enemy, victim, arms.blow) if dodges else 0
    given = of_attack(now, now.unit, enemy, now.weapons.blow)
    return _Foe(enemy, places, given, taken * (_DIVERTED if victims[1:] else 1))


def _merit(now: Situation, foes: list[_Foe], at: Square) -> float:
    """Its blow falls on the weakest that is in reach."""
    body, reach = footprint(at, now.unit.span), now.mine.reach
    total, unspent = 0.0, 1.0
    for foe in foes:
        within = [(chance, place) for chance, place in foe.places if body.apart(place) <= reach]
        for chance, place in within:
            # The three squares in front are all alike.
            behind = max(1, angle(foe.unit.facing or 0, bearing(place, body))) - 1
            given = unspent * foe.given * (1 + _AN_EIGHTH * behind)
            total += chance * (given - foe.taken)
        unspent *= 1 - sum(chance for chance, _ in within)
    return total
