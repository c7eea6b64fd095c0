"""What it costs a side to have one of its units on each square that it might stand on.

An enemy attacks somebody whatever the unit does. So the cost is what the enemy gains by having
this unit to attack, over the best that it could do to a friend: the sturdy lose nothing by
standing in front, and the frail and the wounded keep out of the way.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.ai.fields import Field, Floats, Places
from game.ai.ground import BESIDE
from game.ai.situation import Situation
from game.ai.worth import of_attack, toll
from game.engine.arms import Arms
from game.engine.state import Unit
from game.grid.squares import Square
from game.lazy import cached_property

_ANYWAY = 0.1
"""The share of an attack that counts even if a friend would be the better target."""
_BUSY = 0.25
"""The chance that an enemy leaves one fight for another."""
_CONCENTRATING = 1.5


class _Threat(NamedTuple):
    enemy: Unit
    reach: Field
    """How surely it gets at each square: `BESIDE` where it need not move."""
    beside: float
    """The cost of standing beside it."""
    worth: float
    """Of its attack on this unit, after a move."""
    otherwise: float
    """Of its best attack on a friend."""


class Danger:
    def __init__(self, now: Situation) -> None:
        self._now = now
        self._care = _CONCENTRATING if now.mine.powers and now.concentrates else 1
        # Friends who would rather shoot will get clear too, if they can.
        self._screen = [
            friend
            for _, friend in now.side
            if friend.standing and friend is not now.unit
            if not now.arms(friend).shoots or friend.name in now.in_melee
        ]

    def over(self, places: Places) -> Floats:
        """From enemies that could get at it hand to hand, and from zones."""
        now, total = self._now, np.zeros(len(places))
        for _, reach, beside, worth, otherwise in self._threats:
            shares = reach.over(places)
            gains = shares * worth
            total += np.where(
                shares == BESIDE, beside, np.maximum(gains - otherwise, _ANYWAY * gains)
            )
        if now.harmful_zones:
            total += [toll(now, now.zone_harm(at)) for at in places.squares]
        return total

    def at(self, square: Square) -> float:
        """Likewise for one square."""
        total = toll(self._now, self._now.zone_harm(square)) if self._now.harmful_zones else 0
        for _, reach, beside, worth, otherwise in self._threats:
            if share := reach.get(square):
                total += beside if share == BESIDE else _net(share * worth, otherwise)
        return total

    def is_outnumbered_at(self, square: Square) -> bool:
        return sum(1 for threat in self._threats if square in threat.reach) > 1

    @cached_property
    def here(self) -> float:
        return self.at(self._now.unit.at)

    def of_shots_at(self, square: Square) -> float:
        """Sight is dear to work out, so this is for the few squares that are otherwise best."""
        now = self._now
        space = now.space_at(square)
        return sum(
            _net(worth * now.clear_shot(enemy, now.space(enemy), space), otherwise)
            for enemy, worth, otherwise in self._shooters
        )

    @cached_property
    def _threats(self) -> list[_Threat]:
        now, threats = self._now, []
        own = 2 * max(now.mine.stride, now.mine.charge)
        for gap, enemy in now.nearest:
            arms = now.arms(enemy)
            if gap <= own + max(arms.stride, arms.charge) + arms.reach and not arms.helpless:
                threats.append(self._threat(enemy, arms))
        return threats

    def _threat(self, enemy: Unit, arms: Arms) -> _Threat:
        now, reach = self._now, self._now.ground.reach_of(enemy, arms, self._now.unit.span)
        shares = [(reach.get(friend.at, 0), friend) for friend in self._screen]
        busy = [(share, friend) for share, friend in shares if share == BESIDE]
        otherwise = max(
            [
                share * of_attack(now, enemy, friend, arms.blow)
                for share, friend in busy or shares
                if share
            ],
            default=0,
        )
        worth = self._care * of_attack(now, enemy, now.unit, arms.blow)
        beside = _net(worth, otherwise)
        if arms.shoots and not now.mine.shoots:
            # It would have shot somebody anyway, and harder.
            beside = 0
        elif not busy and now.ground.trials.provokes(enemy, now.unit, toward=True):
            beside += of_attack(now, now.unit, enemy, now.weapons.blow)
        return _Threat(
            enemy, reach, beside, worth * (_BUSY if busy else 1), otherwise * (_BUSY if busy else 1)
        )

    @cached_property
    def _shooters(self) -> list[tuple[Unit, float, float]]:
        now, found = self._now, []
        friends = [friend for _, friend in now.side if friend.standing and friend is not now.unit]
        for enemy, arms, there in now.threats:
            if arms.shoots and not arms.helpless:
                near = (one for one in friends if there.box.apart(one.footprint) <= arms.range)
                otherwise = max(
                    [of_attack(now, enemy, one, arms.shot, 2) for one in near], default=0
                )
                found.append((enemy, of_attack(now, enemy, now.unit, arms.shot, 2), otherwise))
        return found


def _net(gain: float, otherwise: float) -> float:
    return max(gain - otherwise, _ANYWAY * gain)


@lru_cache(maxsize=1)
def danger_to(now: Situation) -> Danger:
    """Worked out once a decision."""
    return Danger(now)
