"""Units as the computer sizes them up. That is done again only for what has changed."""

from msgspec.structs import replace

from game.ai.ground import Ground
from game.ai.trials import EVEN
from game.engine.scenario import Scenario
from game.engine.unit import Unit
from game.lazy import cached_property

_KEY = 3
"""The menace of one that an objective depends on is multiplied by this."""
_SHOOTER = 1.3
"""Likewise for one that shoots, and so loses no turns in getting about."""


class Combatant:
    """It follows its unit through wounds and moves. Any other change calls for a new one."""

    def __init__(self, unit: Unit, scenario: Scenario, ground: Ground) -> None:
        self.name, self.side, self.standing = unit.name, unit.side, unit.standing
        self.arms = arms = ground.arms(unit)
        self.weapons = arms.weapons or arms
        self.shoots = arms.shoots
        self.part = ground.trials.part(unit)
        """Who plays it in a trial."""
        self._scenario, self._ground = scenario, ground
        self.unit, self.hp, self.at = unit, unit.hp, unit.at
        self.footprint, self.space = unit.footprint, scenario.space(unit)

    def follow(self, unit: Unit) -> bool:
        """Whether it could."""
        was = self.unit
        if unit.statuses != was.statuses or unit.form != was.form or unit.side != was.side:
            return False
        if unit.uses_spent != was.uses_spent or unit.slots_spent != was.slots_spent:
            return False
        self.unit, self.hp = unit, unit.hp
        if unit.at != was.at or unit.elevation != was.elevation or unit.span != was.span:
            self.at, self.footprint = unit.at, unit.footprint
            self.space = self._scenario.space(unit)
        return True

    def give_up_shooting(self) -> None:
        """For one whose only shots are abilities, and do no good against these enemies."""
        self.arms = replace(self.arms, shot=self.weapons.shot, range=self.weapons.range)
        self.shoots = self.arms.shoots

    @cached_property
    def menace(self) -> float:
        """The damage that it does in a turn, counting one that hits half the time as if all did."""
        arms, usual = self.arms, max(self.weapons.blow, self.weapons.shot)
        damage = usual * self._ground.trials.accuracy(self.part) / EVEN
        if max(arms.blow, arms.shot) > usual:
            damage = max(damage, arms.blow, arms.shot)
        weight = _KEY if self.name in self._ground.key_units else _SHOOTER if self.shoots else 1
        return weight * max(damage, 1)
