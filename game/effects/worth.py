"""Roughly what a status is worth to the unit that has it, judged by what its traits do."""

from collections.abc import Sequence
from typing import NamedTuple

from game.effects.harm import Damage, Heal
from game.effects.modifiers import Modify
from game.effects.steps import Step, all_steps
from game.effects.unit_traits import UnitTraits
from game.engine.previews import Expected
from game.engine.statuses import Until

_LONGEST = 3
"""A fight is not counted on to go on for more rounds than this."""
_UNTIL_SAVED, _UNTIL_HURT = 2, 1.5

# Each of these is a share of what a unit does in a turn. Not provoking is worth something only
# with a move in mind, whose preview shows it.
_LACKING = {"move": -0.3, "see": -0.65, "react": -0.05, "be seen": 0.65}
_LACKING |= dict.fromkeys(("heal", "bonus", "teleport", "act twice"), -0.05)
_LACKING |= {"cast": -0.2, "act and move": -0.2, "harm source": -0.5, "near source": -0.1}
_A_POINT = {
    "attack": 0.08,
    "attacked": -0.06,
    "defence": 0.06,
    "damage": 0.12,
    "save": 0.02,
    "blocked": 0.04,
    "dc": 0.08,
    "speed": 0.005,
}
_AN_ABILITY, _A_TRIGGER, _A_RESISTANCE, _MOST_RESISTANCE = 0.2, 0.15, 0.15, 0.5
_A_SPEED = 0.03

_POINTS_FOR_ADVANTAGE, _POINTS_FOR_A_FIGURE, _USUAL_SPEED = 4, 3, 30
_EACH_ROUND = (
    "turn start",
    "turn end",
    "round start",
    "round end",
    "source turn start",
    "source turn end",
)


class Fitness(NamedTuple):
    """How well a unit fights with some traits."""

    turns: float
    """1 with none, and 0 or less if it can do nothing."""
    health: float
    """The hit points that it gains each round."""


def fitness(traits: UnitTraits) -> Fitness:
    offence, defence, health = 1 + _AN_ABILITY * len(traits.abilities), 0.0, 0.0
    offence += _A_SPEED * len(traits.speeds) + traits.worth
    for faculty, lacks in traits.lacks.items():
        always = any(when is None for _, when in lacks)
        offence += _LACKING.get(faculty, 0) * (1 if always else 0.5)
    for roll, modifiers in traits.modifiers.items():
        change = sum(_of_modifier(modify) * (0.5 if modify.when else 1) for _, modify in modifiers)
        if roll in ("attacked", "defence", "save"):
            defence += change
        else:
            offence += change
    for moment, responses in traits.responses.items():
        for ability in (response.ability for response in responses):
            if ability.aim.itself and (gain := _health_from(ability.steps)):
                health += gain if moment in _EACH_ROUND else gain / 2
            elif (ability.harmful and not ability.by_source) or moment in ("fails", "hit"):
                offence += _A_TRIGGER
    shields = len(traits.resistant) + 2 * len(traits.immune) - len(traits.vulnerable)
    defence += max(-_MOST_RESISTANCE, min(_MOST_RESISTANCE, _A_RESISTANCE * shields))
    if "cast" in traits.lacks and any(ability.spell for ability in traits.own.values()):
        offence /= 2
    if "act" in traits.lacks:
        offence *= 0.5 if all(when for _, when in traits.lacks["act"]) else 0
    return Fitness(max(0, offence) + max(-1, min(1, defence)), health)


def _of_modifier(modify: Modify) -> float:
    a_point, points = _A_POINT.get(modify.roll, 0), 0.0
    if modify.roll == "critical":
        return 0.05
    if modify.does == "halve":
        return 0.3
    if modify.forgo:
        points = -modify.forgo
    elif modify.dice:
        points = sum(part.dice.average for part in modify.dice) * (-1 if modify.takes_away else 1)
    elif modify.add is not None:
        points = modify.add if isinstance(modify.add, int) else _POINTS_FOR_A_FIGURE
    if modify.least:
        points += _POINTS_FOR_A_FIGURE
    if modify.times is not None:
        points += (modify.times - 1) * _USUAL_SPEED
    if modify.becomes is not None:
        points += modify.becomes - _USUAL_SPEED
    if modify.advantage or modify.critical:
        points += _POINTS_FOR_ADVANTAGE
    if modify.disadvantage or modify.fail:
        points -= _POINTS_FOR_ADVANTAGE
    return a_point * points * (0.5 if modify.used_up else 1)


def _health_from(steps: Sequence[Step]) -> float:
    gain = 0.0
    for step in all_steps(steps):
        if isinstance(step, Damage | Heal):
            amount = sum(part.dice.average for part in step.written)
            gain += amount if isinstance(step, Heal) else -amount
    return gain


def of_change(before: Fitness, after: Fitness, until: Until, now: float) -> Expected:
    """Of going from one to the other, for as long as that is likely to last."""
    rounds: float = max(1, min(_LONGEST, until.round - now)) if until.moment else _LONGEST
    if until.save:
        rounds = min(rounds, _UNTIL_SAVED)
    if until.damage:
        rounds = min(rounds, _UNTIL_HURT)
    return Expected(
        turns=rounds * (after.turns - before.turns),
        later=rounds * (after.health - before.health),
    )
