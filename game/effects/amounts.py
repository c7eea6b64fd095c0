"""Amounts of damage and healing: how they are written, scaled, rolled and averaged."""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game import limits
from game.effects.vocabulary import DAMAGE_KINDS
from game.engine.dice import Dice
from game.engine.event_log import EventLog
from game.errors import BadInput, choose, quoted

_PART = re.compile(r"(?:[0-9]+ ?\((.+)\)|(.+?))(?: ([a-z]{2,}))??(?: damage)?")
_BETWEEN_PARTS = re.compile(r"(?<=[a-z]{2}) ?(?:\+|,|plus |and ) ?")
_MOST_FACES = 4000
"""The most totals over which a mean is worked out one by one."""


class Amount(NamedTuple):
    dice: Dice
    kind: str = ""
    """Of damage. Damage of no kind is never resisted."""

    def __str__(self) -> str:
        return f"{self.dice} {self.kind}".strip()


@lru_cache(maxsize=1024, typed=True)
def read_amounts(value: str | int) -> tuple[Amount, ...]:
    """
    >>> [str(part) for part in read_amounts("2d10 + 4 piercing + 7 (2d6) Fire damage")]
    ['2d10+4 piercing', '2d6 fire']
    """
    text = " ".join(str(value).casefold().split())
    parts = [_PART.fullmatch(part) for part in _BETWEEN_PARTS.split(text[:200])]
    if len(text) > 200 or not all(parts):
        raise BadInput(f'{quoted(value)} is no amount. Write one as 7, "2d6+1" or "4d6 cold".')
    try:
        amounts = tuple(_amount(part[1] or part[2], part[3]) for part in parts if part)
        if (dice := sum(amount.dice.number for amount in amounts)) > limits.DICE:
            raise BadInput(f"{quoted(value)} rolls {dice} dice. Roll 1 to {limits.DICE:,}.")
    except BadInput as error:
        raise error.about(error.word or str(value)) from None
    return amounts


def _amount(number: str, kind: str | None) -> Amount:
    kind = choose("kind of damage", kind, DAMAGE_KINDS) if kind and kind != "damage" else ""
    if not re.fullmatch("[0-9]+", number):
        return Amount(Dice.read(number), kind)
    if int(number) > limits.AMOUNT:
        raise BadInput(f"{quoted(number)} is too much. Give at most {limits.AMOUNT:,}.")
    return Amount(Dice(0, 1, int(number)), kind)


def scaled(dice: Dice, times: int, plus: int = 0) -> Dice:
    return Dice(min(limits.DICE, dice.number * times), dice.sides, dice.bonus * times + plus)


def roll(log: EventLog, by: str, purpose: str, dice: Dice) -> int:
    """Never less than nothing. A plain number rolls no dice."""
    return max(0, log.roll(by, purpose, dice).total if dice.number else dice.bonus)


def mean(dice: Dice, then: Callable[[int], float] = float) -> float:
    """The mean of `roll`, after each total has been put through `then`."""
    if dice.number * dice.sides > _MOST_FACES:
        middle = max(0, int(dice.average))
        share = max(0, dice.average - middle)
        return then(middle) * (1 - share) + then(middle + 1) * share
    totals = enumerate(_chances(dice.number, dice.sides), dice.number + dice.bonus)
    return sum(chance * then(max(0, total)) for total, chance in totals)


class Taking(NamedTuple):
    """How a unit takes one kind of damage."""

    immune: bool
    resistant: bool
    vulnerable: bool

    def of(self, damage: int) -> int:
        damage = 0 if self.immune else max(0, damage)
        damage = damage // 2 if self.resistant else damage
        return damage * 2 if self.vulnerable else damage


@lru_cache(maxsize=4096)
def mean_taken(
    dice: Dice, taking: Taking, *, least: int = 0, times: int = 1, halved: bool = False
) -> float:
    """Of damage that is first raised to `least`, and then multiplied or halved."""
    return mean(dice, lambda total: taking.of(max(least, total) * times // (2 if halved else 1)))


def spread(rolls: Iterable[tuple[Dice, int]]) -> Mapping[int, float]:
    """The chance of each total of several rolls, each with its sign.

    >>> spread([(Dice(1, 2), 1), (Dice(1, 2), -1)])
    {-1: 0.25, 0: 0.5, 1: 0.25}
    """
    return _spread(tuple(rolls))


@lru_cache(maxsize=256)
def _spread(rolls: tuple[tuple[Dice, int], ...]) -> Mapping[int, float]:
    least, chances = 0, np.ones(1)
    for dice, sign in rolls:
        if dice.number * dice.sides > _MOST_FACES:
            dice = Dice(0, 1, int(dice.average))
        least += sign * (dice.number * (1 if sign > 0 else dice.sides) + dice.bonus)
        chances = np.convolve(chances, _chances(dice.number, dice.sides))
    return dict(enumerate(chances.tolist(), least))


@lru_cache(maxsize=256)
def _chances(number: int, sides: int) -> list[float]:
    """Of each total, from the least."""
    chances = np.ones(1)
    for _ in range(number):
        chances = np.convolve(chances, np.full(sides, 1 / sides))
    return list(chances.tolist())
