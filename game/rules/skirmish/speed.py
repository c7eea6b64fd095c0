"""How fast a unit is, and what the ground costs it."""

from functools import lru_cache

from game.grid.lengths import FOOT
from game.grid.terrain import ON_FOOT, Going, Terrain
from game.rules.skirmish.sheet import POINT, ROSTER, Options, Sheet

HUSTLE, CHARGE = 1.5, 2
CLIMB_COST, SNEAK_COST, SWIM_COST = 2, 2, 4

PRICES = {
    **ON_FOOT,
    Terrain.WATER: Going(SWIM_COST),
    Terrain.CLIMB: Going(CLIMB_COST),
    Terrain.LADDER: Going(CLIMB_COST),
}
IN_FLIGHT = {**ON_FOOT, **dict.fromkeys((Terrain.WATER, Terrain.CLIMB, Terrain.GAP), Going())}


@lru_cache(maxsize=4096)
def speed(
    sheet: Sheet, conditions: tuple[str, ...], square: int, options: Options, *, flying: bool
) -> int:
    """The length of one move action."""
    base = sheet.base_move(square, flying=flying)
    feet = ROSTER.armour[sheet.armour].slows + options.injured_loss * ("injured" in conditions)
    # A climber is impaired too, but pays for that in the price of each square.
    loss = (feet + options.impaired_loss * ("impaired" in sheet.conditions)) * FOOT
    if "exhausted" in conditions:
        loss += -(-base // (2 * POINT)) * POINT
    elif "tired" in conditions:
        loss += 2 * POINT
    elif "fatigued" in conditions:
        loss += POINT
    return max(base - loss, min(base, POINT))
