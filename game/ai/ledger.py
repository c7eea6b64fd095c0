"""What a try's last state does not show: the luck that went into it, and what was spent."""

from typing import NamedTuple

from game.ai.score import Scales
from game.ai.situation import Situation
from game.engine.events import AnyEvent, Attacked
from game.engine.position import Position
from game.engine.previews import Preview
from game.engine.state import State
from game.engine.unit import Unit

_A_USE, _A_RESCUE = 0.35, 0.5
"""In attacks: the price of a use that will not come back, and the worth of tending a friend."""
_STILL_TO_COME = 0.5
"""The share of a status's worth that is left, if it lasts beyond the look ahead."""


class _Attack(NamedTuple):
    by: str
    target: Unit
    """As it was before."""
    expected: float


class Ledger:
    """An attack's preview says what it should have done.

    Counting that in place of what the dice did takes most of the noise out of a single try.
    """

    def __init__(self, now: Situation, scales: Scales) -> None:
        self._now, self._scales = now, scales
        self._total = 0.0
        self._attacks: list[_Attack] = []
        self._made: set[tuple[str, str]] = set()
        self._statuses: dict[tuple[str, str], float] = {}

    def expect(self, state: State, preview: Preview) -> None:
        now, scales, action = self._now, self._scales, preview.order.action
        actor = state.units[preview.order.unit]
        if action in now.purposes.tend:
            self._total += _A_RESCUE * scales.attack(actor)
        if action in now.purposes.walk:
            return
        for name, expected in preview.outcomes.items():
            given = [status for status, chance in expected.statuses.items() if chance > 0]
            for status in given:
                share = 1 / len(given) / expected.statuses[status]
                self._statuses[name, status] = share * expected.turns
            if expected.damage and not now.purposes.one_order:
                target, chance = state.units[name], preview.chance or 1
                change = chance * scales.of_hit(target, expected.damage / chance)
                self._attacks.append(_Attack(actor.name, target, change))

    def see(self, before: State, events: list[AnyEvent], fork: Position) -> None:
        if self._now.purposes.one_order:
            self._see_a_round(before, events)
        if not self._attacks:
            return
        self._made.update((one.unit, one.target) for one in events if isinstance(one, Attacked))
        if fork.pending and fork.pending.reaction:
            return
        luck: dict[str, float] = {}
        for by, was, expected in self._attacks:
            if (by, was.name) in self._made:
                unit = fork.state.units[was.name]
                damage = was.hp + was.temp_hp - (unit.hp + unit.temp_hp if unit.standing else 0)
                luck[was.name] = luck.get(was.name, self._scales.of_wound(was, damage)) - expected
        self._total -= sum(luck.values())
        self._attacks, self._made = [], set()

    def _see_a_round(self, before: State, events: list[AnyEvent]) -> None:
        """Where blows fall after everyone has moved, no preview tells of them. The events do."""
        units, scales = dict(before.units), self._scales
        for blow in (event for event in events if isinstance(event, Attacked)):
            by, target = units.get(blow.unit), units.get(blow.target)
            if not (by and target and target.hp > 0):
                continue
            units[target.name] = target.changed(hp=blow.hp)
            gap = 2 if blow.missile else 1
            trials = self._now.ground.trials
            trial = trials.of(trials.part(by), self._strike(blow), trials.part(target), gap)
            if blow.unerring or not (blow.rolls and trial and trial.chance):
                continue
            edge = sum(modifier.value for modifier in blow.modifiers) / blow.rolls[0].sides
            chance = min(1, max(0, trial.chance + edge))
            usual = scales.of_hit(target, trial.expected.damage / trial.chance)
            self._total += chance * usual
            if blow.hit:
                # What the dice did not decide stays in, such as the double damage of a charge.
                dice = blow.rolls[1:]
                luck = sum(sum(one.faces) - len(one.faces) * (one.sides + 1) / 2 for one in dice)
                fair = scales.of_hit(target, blow.damage - luck)
                self._total += fair - usual - scales.of_wound(target, blow.damage)

    def _strike(self, blow: Attacked) -> str:
        """A system's first way to strike is a blow, and its last a shot."""
        return self._now.purposes.strike[-1 if blow.missile else 0]

    def balance(self, state: State) -> float:
        """To add to the last state's score."""
        scales, total = self._scales, self._total
        for (name, status), turns in self._statuses.items():
            if (unit := state.units[name]).standing and unit.has(status):
                total += _STILL_TO_COME * turns * scales.attack(unit)
        for name, was in self._now.state.units.items():
            unit = state.units[name]
            uses = _spent(unit) - _spent(was) if unit.standing else 0
            if uses > 0 and any(power.scarce for power in self._now.arms(was).powers):
                total -= _A_USE * uses * scales.attack(unit)
        return total


def _spent(unit: Unit) -> int:
    return len(unit.slots_spent) + sum(unit.uses_spent.values())
