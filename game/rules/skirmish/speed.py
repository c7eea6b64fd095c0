"""How fast a unit is, and what the ground costs it."""

from collections.abc import Collection

from game.grid.lengths import FOOT
from game.grid.terrain import ON_FOOT, Going, Terrain
from game.rules.skirmish.sheet import POINT, Options, Sheet

HUSTLE, CHARGE = 1.5, 2
CLIMB_COST, SNEAK_COST, SWIM_COST = 2, 2, 4

PRICES = {
    **ON_FOOT,
    Terrain.WATER: Going(SWIM_COST),
    Terrain.CLIMB: Going(CLIMB_COST),
    Terrain.LADDER: Going(CLIMB_COST),
}
IN_FLIGHT = {**ON_FOOT, **dict.fromkeys((Terrain.WATER, Terrain.CLIMB, Terrain.GAP), Going())}


def speed(
    sheet: Sheet, traits: Collection[str], square: int, options: Options, *, flying: bool
) -> int:
    """The length of one move action, after armour, injury and fatigue."""
    base, loss = sheet.base_move(square, flying=flying), sheet.kit.armour.slows * FOOT
    if "injured" in traits:
        loss += options.injured_loss * FOOT
    # A climber is impaired too, but pays for that in the price of each square.
    if "impaired" in sheet.conditions:
        loss += options.impaired_loss * FOOT
    if "exhausted" in traits:
        loss += -(-base // (2 * POINT)) * POINT
    elif "tired" in traits:
        loss += 2 * POINT
    elif "fatigued" in traits:
        loss += POINT
    return max(base - loss, min(base, POINT))
