"""What it costs a side to have one of its units on each square that it might stand on.

An enemy attacks somebody whatever the unit does. So the cost is what the enemy gains by having
this unit to attack, over the best that it could do to a friend: the sturdy lose nothing by
standing in front, and the frail and the wounded keep out of the way.
"""

from functools import lru_cache

import numpy as np

from game.ai.combatants import Combatant
from game.ai.fields import Field, Floats, Places
from game.ai.ground import BESIDE
from game.ai.situation import Situation
from game.ai.worth import of_attack, toll
from game.engine.arms import Arms
from game.grid.squares import Square
from game.lazy import cached_property

_ANYWAY = 0.1
"""The share of an attack that counts even if a friend would be the better target."""
_BUSY = 0.25
"""The chance that an enemy leaves one fight for another."""
_CONCENTRATING = 1.5
_TEMPTING = 0.5
"""An enemy may well shoot at a target that is worth this share of its best."""


_Threat = tuple[float, float, float]
"""The cost of standing beside an enemy; the worth of its attack on this unit, after a move; and
that of its best attack on a friend."""


class Danger:
    def __init__(self, now: Situation) -> None:
        self._now = now
        self._care = _CONCENTRATING if now.mine.powers and now.concentrates else 1

    def over(self, places: Places) -> Floats:
        """From enemies that could get at it hand to hand, and from zones."""
        now = self._now
        if self._reaches:
            # A row for each enemy.
            shares = np.array([reach.over(places) for _, reach in self._reaches])
            threats = np.array([self._threat(*pair) for pair in self._reaches]).T[..., None]
            gains = shares * threats[1]
            gains = np.maximum(gains - threats[2], _ANYWAY * gains)
            total: Floats = np.add.reduce(np.where(shares == BESIDE, threats[0], gains))
        else:
            total = np.zeros(len(places))
        if now.hazards:
            total += [toll(now, now.zone_harm(at)) for at in places.squares]
        return total

    def at(self, square: Square) -> float:
        """Likewise for one square."""
        total = toll(self._now, self._now.zone_harm(square)) if self._now.hazards else 0
        for enemy, reach in self._reaches:
            if share := reach.get(square):
                beside, worth, otherwise = self._threat(enemy, reach)
                total += beside if share == BESIDE else _net(share * worth, otherwise)
        return total

    def is_outnumbered_at(self, square: Square) -> bool:
        return sum(1 for _, reach in self._reaches if square in reach) > 1

    @cached_property
    def here(self) -> float:
        return self.at(self._now.unit.at)

    def of_shots_over(self, places: Places) -> Floats:
        total = np.zeros(len(places))
        for _, fire, worth, otherwise in self._shooters:
            gains = worth * fire.over(places)
            total += np.maximum(gains - otherwise, _ANYWAY * gains)
        return total

    @cached_property
    def of_shots_here(self) -> float:
        at = self._now.unit.at
        return sum(_net(worth * fire.get(at, 0), other) for _, fire, worth, other in self._shooters)

    @property
    def is_aimed_at(self) -> bool:
        """Whether it is about the best target that an enemy's weapon has."""
        now = self._now
        return any(
            (arms.weapons or arms).shoots and worth * fire.get(now.unit.at, 0) > _TEMPTING * other
            for arms, fire, worth, other in self._shooters
        )

    @cached_property
    def _reaches(self) -> list[tuple[Combatant, Field]]:
        """Each enemy that matters, with how surely it gets at each square."""
        now, found = self._now, []
        own = 2 * max(now.mine.stride, now.mine.charge)
        for gap, enemy in now.nearest:
            arms = enemy.arms
            if gap <= own + max(arms.stride, arms.charge) + arms.reach and not arms.helpless:
                found.append((enemy, now.ground.reach_of(enemy.unit, arms, now.unit.span)))
        return found

    @cached_property
    def _screen(self) -> list[Combatant]:
        """Friends who would rather shoot will get clear too, if they can."""
        now = self._now
        return [
            friend
            for _, friend in now.side
            if friend.standing and friend is not now.me
            if not friend.shoots or now.is_in_melee(friend)
        ]

    def _threat(self, enemy: Combatant, reach: Field) -> _Threat:
        key = enemy.name, enemy.at, enemy.hp, self._now.unit.hp, self._care
        known = self._now.turn.threats
        if key not in known:
            known[key] = self._weigh(enemy, reach)
        return known[key]

    def _weigh(self, enemy: Combatant, reach: Field) -> _Threat:
        now, arms = self._now, enemy.arms
        shares = [(share, friend) for friend in self._screen if (share := reach.get(friend.at))]
        busy = [pair for pair in shares if pair[0] == BESIDE]
        otherwise = 0.0
        for share, friend in busy or shares:
            otherwise = max(otherwise, share * of_attack(now, enemy, friend, arms.blow))
        worth = self._care * of_attack(now, enemy, now.me, arms.blow)
        beside = _net(worth, otherwise)
        if enemy.shoots and not now.me.shoots:
            # It would have shot somebody anyway, and harder.
            beside = 0
        elif not busy and now.draws_a_blow(enemy, now.me, toward=True):
            beside += of_attack(now, now.me, enemy, now.weapons.blow)
        return (beside, worth * _BUSY, otherwise * _BUSY) if busy else (beside, worth, otherwise)

    @cached_property
    def _shooters(self) -> list[tuple[Arms, Field, float, float]]:
        """Each with where it could shoot, and the worth of a shot at this unit and at a friend."""
        now, found = self._now, []
        friends = [friend for _, friend in now.side if friend.standing and friend is not now.me]
        for _, enemy in now.nearest:
            if enemy.shoots and not (arms := enemy.arms).helpless:
                fire = now.ground.fire_from(enemy.footprint, arms.range)
                others = [
                    share * of_attack(now, enemy, friend, arms.shot, 2)
                    for friend in friends
                    if (share := fire.get(friend.at))
                ]
                worth = self._care * of_attack(now, enemy, now.me, arms.shot, 2)
                found.append((arms, fire, worth, max(others, default=0)))
        return found


def _net(gain: float, otherwise: float) -> float:
    return max(gain - otherwise, _ANYWAY * gain)


@lru_cache(maxsize=1)
def danger_to(now: Situation) -> Danger:
    """Worked out once a decision."""
    return Danger(now)
