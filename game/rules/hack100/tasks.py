"""Task rolls on a d100, alone and opposed."""

from bisect import bisect_left
from enum import IntEnum
from functools import cache

from game.engine.dice import Dice

D100 = Dice(1, 100)
_FACES = range(1, 101)


class Result(IntEnum):
    FUMBLE = 0
    FAILURE = 1
    SUCCESS = 2
    CRITICAL = 3


def result(roll: int, target: int) -> Result:
    """
    >>> [result(roll, 50).name for roll in (44, 50, 51, 100)]
    ['CRITICAL', 'SUCCESS', 'FAILURE', 'FUMBLE']
    """
    double = tens(roll) == roll % 10
    if roll <= max(5, min(95, target)):
        return Result.CRITICAL if double else Result.SUCCESS
    return Result.FUMBLE if double else Result.FAILURE


def tens(roll: int) -> int:
    """100 is read off the dice as 00."""
    return roll // 10 % 10


def wins(roll: int, target: int, opposing: tuple[int, int] | None) -> bool:
    """`opposing` is the other side's roll and target, if it has one."""
    if opposing is None:
        return result(roll, target) >= Result.SUCCESS
    return (result(roll, target), roll) > (result(*opposing), opposing[0])


@cache
def wins_by_roll(target: int, against: int | None) -> tuple[int, ...]:
    """For each roll, how many of the other side's hundred it beats. Unopposed, all or none."""
    if against is None:
        return tuple(100 if wins(roll, target, None) else 0 for roll in _FACES)
    theirs = sorted((result(roll, against), roll) for roll in _FACES)
    ours = ((result(roll, target), roll) for roll in _FACES)
    return tuple(bisect_left(theirs, rank) for rank in ours)


@cache
def chance(target: int, against: int | None) -> float:
    return sum(wins_by_roll(target, against)) / 100**2


def told(roll: int, target: int) -> str:
    return f"{roll % 100:02} against {target}, a {result(roll, target).name.lower()}"
