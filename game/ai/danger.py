"""The damage that could come a unit's way next round, on each square that it might stand on."""

import numpy as np

from game.ai.fields import Floats, Places
from game.ai.situation import EVEN, Situation
from game.grid.squares import Square


def of_blows(now: Situation, places: Places) -> Floats:
    """From enemies that could get at it hand to hand, and from zones."""
    total = np.zeros(len(places))
    for field in now.menaces:
        total += field.over(places)
    if now.harmful_zones:
        total += [now.zone_harm(at) for at in places.squares]
    return total


def of_blows_at(now: Situation, at: Square) -> float:
    return float(sum([field.get(at, 0) for field in now.menaces])) + now.zone_harm(at)


def of_shots_at(now: Situation, at: Square) -> float:
    """Sight is dear to work out, so this is for the few squares that are otherwise best."""
    space = now.space_at(at)
    return EVEN * sum(
        arms.shot * now.clear_shot(enemy, there, space)
        for enemy, arms, there in now.threats
        if arms.shoots
    )
