"""The guesses that an order will need, worked out beforehand in short steps.

All of them are kept, and depend on nothing that an order changes.
"""

from collections.abc import Iterator

from game.ai import hopes
from game.ai.situation import Situation


def size_up(now: Situation) -> Iterator[None]:
    trials, me = now.ground.trials, now.me
    for _, friend in now.side:
        yield
        trials.accuracy(friend.part)
    for gap, enemy in now.nearest:
        yield
        trials.accuracy(enemy.part)
        yield
        trials.attack(me.part, enemy.part, min(gap, 2) or 1)
        yield
        now.ground.reach_of(enemy.unit, enemy.arms, now.unit.span)
        yield
        now.draws_a_blow(enemy, me, toward=True)
        yield
        now.draws_a_blow(me, enemy, toward=False)
        for _, friend in now.side:
            yield
            trials.attack(enemy.part, friend.part, 1)
    for power in now.mine.powers:
        if power.cost != "reaction" and not power.travel:
            yield from hopes.try_out(now, power)
