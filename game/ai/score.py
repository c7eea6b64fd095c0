"""How well a game stands for one side, for a player that looks ahead.

A unit's strength is the root of its damage times the blows that it can take. Strengths add up, and
the stronger side tends to win. A score of 0.01 is a hundredth of a side's strength.
"""

import math
from statistics import mean

from game.ai import front
from game.ai.situation import Situation
from game.ai.trials import EVEN
from game.engine.arms import Arms
from game.engine.state import State
from game.engine.unit import Unit

_OVERKILL = 0.6
"""The share of a blow that is wasted on the one that drops a unit."""
_SHOOTER, _KEY = 1.2, 9
"""Damage counts for more if it needs no walk, or if an objective depends on the unit."""
_HELPLESS = 0.6
_SPREAD = 0.4, 0.7, 1.0, 1.3, 1.6
"""Rolls for damage, as shares of the average."""
_ATTACKS_LOST = 1.3
"""By a unit that drops, of those that a look ahead would have counted."""
_LATER = 0.6
"""How much less the last attack of the next round counts than the first."""
_BY_A_CHARGE, _BESET = 0.85, 0.75
_A_ROUND_AWAY = 0.3
"""What each further round of walking costs, as a share of an attack."""


class Scales:
    """Weighs the states that may follow from one situation, for the side that must decide."""

    def __init__(self, now: Situation) -> None:
        self._now, self._side = now, now.unit.side
        self._damage: dict[str, float] = {}
        self._build: dict[str, tuple[float, float]] = {}
        ours = [friend.unit for _, friend in now.side if friend.standing]
        theirs = [enemy.unit for _, enemy in now.nearest]
        self._facing = {True: theirs, False: ours}
        self._a_side = sum(self._strength(unit, unit.hp) for unit in ours + theirs) / 2
        self._a_point = {
            own: -mean(self._a_point_off(unit) for unit in others)
            for own, others in self._facing.items()
        }

    def score(self, state: State) -> float:
        """Only differences between scores mean anything."""
        standing = state.standing()
        if state.outcome and state.outcome.winner:
            won = state.outcome.winner == self._side
            standing = [unit for unit in standing if (unit.side == self._side) == won]
        total, waits = 0.0, _waits(state)
        for unit in standing:
            arms = self._now.arms(unit)
            total += self.worth(unit, unit.hp + unit.temp_hp) * (_HELPLESS if arms.helpless else 1)
            if not arms.helpless:
                ready = 1 if state.outcome else self._readiness(state, unit, arms)
                total += self.attack(unit) * ready * (1 - _LATER * waits.get(unit.name, 0.5))
        return total if state.outcome else total + self._objectives(standing)

    def worth(self, unit: Unit, hp: float) -> float:
        """Of the unit with so much health. An enemy's is negative."""
        share = self._strength(unit, hp) / self._a_side
        return share if unit.side == self._side else -share

    def attack(self, unit: Unit) -> float:
        """Of one turn of its attacks. An enemy's is negative."""
        return EVEN * self._damage_of(unit) * self._a_point[unit.side == self._side]

    def of_wound(self, unit: Unit, damage: float) -> float:
        """How the score changes if the unit takes it."""
        hp = unit.hp + unit.temp_hp
        if damage >= hp:
            return -self.worth(unit, hp) - _ATTACKS_LOST * self.attack(unit)
        return self.worth(unit, hp - damage) - self.worth(unit, hp)

    def of_hit(self, unit: Unit, average: float) -> float:
        """Likewise for damage that is yet to be rolled."""
        wounds = [self.of_wound(unit, round(average * share)) for share in _SPREAD]
        return sum(wounds) / len(wounds)

    def _a_point_off(self, unit: Unit) -> float:
        """What each hit point of it is worth, from now until it drops."""
        return self.worth(unit, unit.hp) / (unit.hp + self._build_of(unit)[1])

    def _strength(self, unit: Unit, hp: float) -> float:
        factor, wasted = self._build_of(unit)
        return math.sqrt(factor * (hp + wasted))

    def _build_of(self, unit: Unit) -> tuple[float, float]:
        """What its health is multiplied by, and what is first added to it."""
        if unit.sheet not in self._build:
            now, foes = self._now, self._facing[unit.side == self._side][:3]
            chance = mean(now.ground.trials.chance(foe, unit) for foe in foes)
            blow = mean(_steady(now.arms(foe)) for foe in foes)
            factor: float = _KEY if unit.name in now.ground.key_units else 1
            factor *= self._damage_of(unit) / chance
            shoots = now.arms(unit).shoots
            self._build[unit.sheet] = factor * (_SHOOTER if shoots else 1), _OVERKILL * blow
        return self._build[unit.sheet]

    def _damage_of(self, unit: Unit) -> float:
        """A turn's, counting one that hits half the time as if it all did."""
        if unit.sheet not in self._damage:
            arms = self._now.arms(self._now.state.units.get(unit.name, unit))
            damage = (_steady(arms) + max(arms.blow, arms.shot, 1)) / 2
            trials = self._now.ground.trials
            self._damage[unit.sheet] = damage * trials.accuracy(trials.part(unit)) / EVEN
        return self._damage[unit.sheet]

    def _readiness(self, state: State, unit: Unit, arms: Arms) -> float:
        """1 if it can attack in its next turn, and the less the farther it has to go."""
        apart = unit.footprint.apart
        gap = min((apart(enemy.footprint) for enemy in state.enemies(unit)), default=0)
        if arms.shoots and gap <= 1:
            return _BESET
        far = arms.stride + (arms.range if arms.shoots else arms.reach)
        if gap <= far:
            return 1
        if gap <= arms.charge:
            return _BY_A_CHARGE
        thrown = min(1, arms.shot / max(arms.blow, 1)) if gap <= arms.stride + arms.range else 0
        return _BY_A_CHARGE * thrown - _A_ROUND_AWAY * (gap - far) / max(front.pace(arms), 1)

    def _objectives(self, standing: list[Unit]) -> float:
        """Each round of walking that is still to do costs an attack."""
        total = 0.0
        for objective in self._now.scenario.objectives:
            for unit in standing if objective.areas else ():
                if unit.side == objective.side and objective.unit in (None, unit.name):
                    gap = min(map(unit.footprint.apart, objective.areas))
                    rounds = gap / max(front.pace(self._now.arms(unit)), 1) + (0.5 if gap else 0)
                    total -= self.attack(unit) * rounds * (3 if objective.unit else 1)
        return total


def _steady(arms: Arms) -> float:
    """The damage that it can deal turn after turn."""
    weapons = arms.weapons or arms
    powers = (power.damage for power in arms.powers if not power.scarce)
    return max(weapons.blow, weapons.shot, 1, *powers)


def _waits(state: State) -> dict[str, float]:
    """The share of a round that will pass before each unit's turn, where they take turns."""
    order = [name for name in state.order if state.units[name].standing]
    if state.active not in order:
        return {}
    first = order.index(state.active)
    return {name: (place - first) % len(order) / len(order) for place, name in enumerate(order)}
