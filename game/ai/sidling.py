"""The short move that goes with a blow, where both sides make theirs at the same time."""

from functools import cache
from typing import NamedTuple

from game.ai.approaching import round_about
from game.ai.combatants import Combatant
from game.ai.situation import PATIENCE, Situation
from game.ai.worth import of_attack
from game.engine.orders import Order
from game.grid.squares import Box, Square, angle, bearing, footprint
from game.grid.terrain import SOLID

_TRIES = 4
_AN_EIGHTH = 0.13
"""What a blow gains for each eighth of a circle that it comes from behind."""
_SHIFTS = 0.8
"""The chance that an enemy goes for the back of its victim, and does not stand still."""
_TRUST = 1.5
"""How many sightings that guess counts for."""
_DIVERTED = 0.3
"""The share of a blow that is saved, if it will fall on a friend instead."""


class _Foe(NamedTuple):
    enemy: Combatant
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
    ring = {at for foe in foes for at in round_about(now, foe.enemy, reach)}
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


def _foe(now: Situation, enemy: Combatant) -> _Foe:
    arms, body = enemy.arms, enemy.footprint
    ours = (friend for _, friend in now.side if friend.standing)
    victims = [friend for friend in ours if body.apart(friend.footprint) <= arms.reach]
    victim = min(victims, key=lambda friend: friend.hp)
    x, y = victim.at
    ways = _ways_round((body.x - x, body.y - y), victim.unit.facing or 0, arms.reach)
    ends = [at for dx, dy in ways if _is_open(now, at := (x + dx, y + dy))]
    shifts = _chance_to_shift(now, enemy) if ends else 0
    places = (
        *((shifts / len(ends), footprint(at, enemy.unit.span)) for at in ends),
        (1 - shifts, body),
    )
    # Two that only dodge each other would never finish.
    dodges = victim is now.me and not (arms.helpless or now.dragging or now.lull >= PATIENCE)
    taken = of_attack(now, enemy, victim, arms.blow) if dodges else 0
    given = of_attack(now, now.me, enemy, now.weapons.blow)
    return _Foe(enemy, places, given, taken * (_DIVERTED if victims[1:] else 1))


@cache
def _ways_round(start: Square, facing: int, reach: int) -> list[Square]:
    """From a victim at 0, 0: the squares farthest behind it that an enemy could gain."""
    victim, here = Box(0, 0), Box(*start)
    squares = [at for at in here.grown(reach).squares() if 0 < victim.apart(Box(*at)) <= reach]
    behind = {at: _behind(victim, facing, Box(*at)) for at in squares}
    most = max(behind.values(), default=0)
    return [at for at in squares if behind[at] == most > _behind(victim, facing, here)]


def _behind(body: Box, facing: int | None, other: Box) -> int:
    """In eighths of a circle. The three squares in front are all alike."""
    return max(1, angle(facing or 0, bearing(body, other))) - 1


def _is_open(now: Situation, at: Square) -> bool:
    return now.board.box.holds(at) and now.board.terrain_at(at) not in SOLID


def _chance_to_shift(now: Situation, enemy: Combatant) -> float:
    """By what enemies have been seen to do in this fight."""
    stood, sidled = now.progress.stood, now.progress.sidled
    number, at = stood.get(enemy.name, (-1, None))
    if number == now.state.round - 1:
        sidled[at != enemy.at] += 1
    stood[enemy.name] = now.state.round, enemy.at
    return (sidled[True] + _SHIFTS * _TRUST) / (sidled.total() + _TRUST)


def _merit(now: Situation, foes: list[_Foe], at: Square) -> float:
    """Its blow falls on the weakest that is in reach."""
    body, reach = footprint(at, now.unit.span), now.mine.reach
    total, unspent, facing = 0.0, 1.0, now.unit.facing
    for foe in foes:
        within = [(chance, place) for chance, place in foe.places if body.apart(place) <= reach]
        for chance, place in within:
            given = foe.given * (1 + _AN_EIGHTH * _behind(place, foe.enemy.unit.facing, body))
            taken = foe.taken and foe.taken * (1 + _AN_EIGHTH * _behind(body, facing, place))
            total += chance * (unspent * given - taken)
        unspent *= 1 - sum(chance for chance, _ in within)
    return total
