"""The guesses that an order will need, worked out beforehand in short steps.

All of them are kept, and depend on nothing that an order changes.
"""

from collections.abc import Iterator

from game.ai import hopes
from game.ai.situation import Situation


def size_up(now: Situation) -> Iterator[None]:
    trials, unit = now.ground.trials, now.unit
    for _, friend in now.side:
        yield
        trials.accuracy(friend)
    for gap, enemy in now.nearest:
        yield
        trials.accuracy(enemy)
        yield
        trials.attack(unit, enemy, min(gap, 2) or 1)
        yield
        now.ground.reach_of(enemy, now.arms(enemy), unit.span)
        yield
        trials.provokes(enemy, unit, toward=True)
        yield
        trials.provokes(unit, enemy, toward=False)
        for _, friend in now.side:
            yield
            trials.attack(enemy, friend)
    for power in now.mine.powers:
        if power.cost != "reaction" and not power.travel:
            yield from hopes.try_out(now, power)
