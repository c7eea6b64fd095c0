"""How well a game stands for one side, for a player that looks ahead.

A unit's strength grows with its damage and with the blows that it can take. Strengths add up, and
the stronger side tends to win. A score of 0.01 is a hundredth of a side's strength. The weights are
rounded from a fit to who went on to win, in games between two `tactical` players.
"""

import math
from operator import itemgetter
from statistics import mean

from game.ai import front
from game.ai.situation import Situation
from game.ai.trials import EVEN
from game.engine.arms import Arms
from game.engine.state import State
from game.engine.unit import Unit

_OF_DAMAGE, _OF_HEALTH, _OF_DEFENCE = 0.5, 0.75, 0.4
"""The powers to which each is raised in a unit's strength."""
_OVERKILL = 0.55
"""The share of a blow that is wasted on the one that drops a unit."""
_SHOOTER, _KEY = 1.7, 9
"""Damage counts for more if it needs no walk, or if an objective depends on the unit."""
_USUAL_PACE, _OF_PACE = 13, 0.5
"""So it does if the walk is soon over."""
_HELD, _BESET = 0.65, 0.8
"""What is left of a shooter's strength if it cannot walk away, or only by taking a blow."""
_HELPLESS = 0.6
_FOES = 6
"""How many of its enemies a unit is weighed against."""
_LEAST_TAKEN = 0.05
"""The share of their damage that is taken to tell, however good its defence."""
_SPREAD = 0.4, 0.7, 1.0, 1.3, 1.6
"""Rolls for damage, as shares of the average."""
_ATTACKS_LOST = 1.3
"""By a unit that drops, of those that a look ahead would have counted."""
_LATER = 0.9
"""How much less the last attack of the next round counts than the first."""
_BY_A_CHARGE = 0.85
_A_ROUND_AWAY = 0.15
"""What each further round of walking costs, as a share of an attack."""

_Near = list[tuple[int, Unit]]
"""Enemies, each with the squares to it, the nearest first."""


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
        total, waits, held = 0.0, _waits(state), _held(state)
        for unit in standing:
            arms, worth = self._now.arms(unit), self.worth(unit, unit.hp + unit.temp_hp)
            if arms.helpless:
                total += worth * _HELPLESS
            elif state.outcome:
                total += worth + self.attack(unit)
            else:
                near, is_held = _nearest(state, unit), unit.name in held
                total += worth * self._freedom(unit, near, is_held=is_held)
                soon = 1 - _LATER * waits.get(unit.name, 0.5)
                total += soon * self._next_attack(unit, near, is_held=is_held)
                total -= _A_ROUND_AWAY * self.attack(unit) * _rounds_away(arms, near)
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
        """What its next hit point is worth."""
        hp = unit.hp + unit.temp_hp
        return _OF_HEALTH * self.worth(unit, hp) / (hp + self._build_of(unit)[1])

    def _strength(self, unit: Unit, hp: float) -> float:
        factor, wasted = self._build_of(unit)
        return factor * math.pow(hp + wasted, _OF_HEALTH)

    def _build_of(self, unit: Unit) -> tuple[float, float]:
        """What its health is multiplied by, and what is first added to it."""
        if unit.sheet not in self._build:
            now, foes = self._now, self._facing[unit.side == self._side][:_FOES]
            blows = [
                (_steady(now.arms(foe)), *self._odds(foe, unit, now.arms(foe).shoots))
                for foe in foes
            ]
            # Armour may stop a share of each blow, as well as some whole ones.
            taken = sum(map(math.prod, blows)) / sum(blow for blow, _, _ in blows)
            wasted = _OVERKILL * sum(blow * felt for blow, _, felt in blows) / len(blows)
            arms = now.arms(now.state.units.get(unit.name, unit))
            damage = self._damage_of(unit) * (_SHOOTER if arms.shoots else _for_speed(arms))
            damage *= _KEY if unit.name in now.ground.key_units else 1
            factor = damage**_OF_DAMAGE / max(taken, _LEAST_TAKEN) ** _OF_DEFENCE
            self._build[unit.sheet] = factor, max(wasted, _OVERKILL)
        return self._build[unit.sheet]

    def _odds(self, by: Unit, target: Unit, shot: bool) -> tuple[float, float]:
        """The chance to hit, and the share of the usual damage that a hit does."""
        trials = self._now.ground.trials
        return trials.attack(trials.part(by), trials.part(target), 2 if shot else 1)

    def _damage_of(self, unit: Unit) -> float:
        """A turn's, counting one that hits half the time as if it all did."""
        if unit.sheet not in self._damage:
            arms = self._now.arms(self._now.state.units.get(unit.name, unit))
            damage = (_steady(arms) + max(arms.blow, arms.shot, 1)) / 2
            trials = self._now.ground.trials
            self._damage[unit.sheet] = damage * trials.accuracy(trials.part(unit)) / EVEN
        return self._damage[unit.sheet]

    def _freedom(self, unit: Unit, near: _Near, *, is_held: bool) -> float:
        """A shooter that is caught hand to hand mostly stays so."""
        if not self._now.arms(unit).shoots:
            return 1
        if is_held:
            return _HELD
        trials = self._now.ground.trials
        beside = (trials.part(enemy) for gap, enemy in near if gap <= 1)
        costly = any(trials.provokes(trials.part(unit), one, False) for one in beside)
        return _BESET if costly else 1

    def _next_attack(self, unit: Unit, near: _Near, *, is_held: bool) -> float:
        """The worth of the best that it could make in its next turn."""
        arms, best = self._now.arms(unit), 0.0
        # What a scarce ability adds counts half.
        blow, shot = (min(most, (most + _steady(arms)) / 2) for most in (arms.blow, arms.shot))
        stride, charge = (0, 0) if is_held else (arms.stride, arms.charge)
        for gap, enemy in near:
            damage = 0.0
            if gap <= max(stride + arms.reach, charge):
                damage = blow * math.prod(self._odds(unit, enemy, shot=False))
                damage *= 1 if gap <= stride + arms.reach else _BY_A_CHARGE
            if shot and not is_held and gap <= stride + arms.range:
                damage = max(damage, shot * math.prod(self._odds(unit, enemy, shot=True)))
            if damage:
                best = max(best, min(damage, enemy.hp) * abs(self._a_point_off(enemy)))
        return best if unit.side == self._side else -best

    def _objectives(self, standing: list[Unit]) -> float:
        """Each round of walking that is still to do costs an attack."""
        total = 0.0
        for objective in self._now.scenario.objectives:
            for unit in standing:
                is_its_own = unit.side == objective.side and objective.unit in (None, unit.name)
                if is_its_own and objective.areas:
                    gap = min(map(unit.footprint.apart, objective.areas))
                    rounds = gap / max(front.pace(self._now.arms(unit)), 1) + (0.5 if gap else 0)
                    total -= self.attack(unit) * rounds * (3 if objective.unit else 1)
        return total


def _steady(arms: Arms) -> float:
    """The damage that it can deal turn after turn."""
    weapons = arms.weapons or arms
    powers = (power.damage for power in arms.powers if not power.scarce)
    return max(weapons.blow, weapons.shot, 1, *powers)


def _for_speed(arms: Arms) -> float:
    return math.pow(min(2, max(0.5, front.pace(arms) / _USUAL_PACE)), _OF_PACE)


def _nearest(state: State, unit: Unit) -> _Near:
    apart = unit.footprint.apart
    gaps = [(apart(enemy.footprint), enemy) for enemy in state.enemies(unit)]
    return sorted(gaps, key=itemgetter(0))[:_FOES]


def _rounds_away(arms: Arms, near: _Near) -> float:
    """Of walking, before the turn in which it could attack."""
    gap = near[0][0] if near else 0
    far = max(arms.charge, arms.stride + (arms.range if arms.shoots else arms.reach))
    return max(0, gap - far) / max(front.pace(arms), 1)


def _held(state: State) -> set[str]:
    """Those that the rules have tied to an enemy."""
    units = state.units
    ties = (link for link in state.links if units[link.unit].side != units[link.other].side)
    return {name for link in ties for name in (link.unit, link.other)}


def _waits(state: State) -> dict[str, float]:
    """The share of a round that will pass before each unit's turn, where they take turns."""
    order = [name for name in state.order if state.units[name].standing]
    if state.active not in order:
        return {}
    first = order.index(state.active)
    return {name: (place - first) % len(order) / len(order) for place, name in enumerate(order)}
