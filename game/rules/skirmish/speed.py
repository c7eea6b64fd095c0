"""How fast a unit is, and its movement card."""

from game.engine.scenario import Speed
from game.engine.state import Unit
from game.grid.lengths import FOOT, plain
from game.grid.terrain import ON_FOOT, Going, Terrain
from game.rules.skirmish.sheet import POINT, ROSTER, Sheet

HUSTLE, CHARGE = 1.5, 2
CLIMB_COST, SNEAK_COST, SWIM_COST = 2, 2, 4

PRICES = {
    **ON_FOOT,
    Terrain.WATER: Going(SWIM_COST),
    Terrain.CLIMB: Going(CLIMB_COST),
    Terrain.LADDER: Going(CLIMB_COST),
}


def speed(sheet: Sheet, unit: Unit, square: int) -> int:
    """The length of one move action."""
    base = sheet.base_move(square)
    loss = ROSTER.armour[sheet.armour].slows * FOOT
    if unit.has("exhausted"):
        loss += -(-base // (2 * POINT)) * POINT
    elif unit.has("tired"):
        loss += 2 * POINT
    elif unit.has("fatigued"):
        loss += POINT
    return max(base - loss, min(base, POINT))


def in_squares(length: float, square: int) -> int:
    """Whole squares, but never none: a slow unit on coarse squares must not be rooted."""
    return max(int(length // square), 1) if length else 0


def movement_card(length: int, square: int, crawl_cost: int) -> list[Speed]:
    move = in_squares(length, square)
    in_combat = {
        "move": move,
        "hustle": in_squares(length * HUSTLE, square),
        "charge": in_squares(length * CHARGE, square),
        "sneak": move // SNEAK_COST,
        "swim": move // SWIM_COST,
        "climb": move // CLIMB_COST,
        "crawl": move // crawl_cost,
    }
    card = []
    for key, squares in in_combat.items():
        feet = plain(round(squares * square / FOOT, 2))
        card.append(Speed(key, key.capitalize(), feet, f"{feet} ft"))
    for key, label, miles_a_point in (
        ("miles_per_day", "A day's travel", 4),
        ("miles_foraging", "A day, foraging", 4 * 2 / 3),
        ("miles_exploring", "A day, exploring", 4 * 2 / 3),
        ("miles_underground", "A day underground", 1),
    ):
        miles = plain(round(length / POINT * miles_a_point, 2))
        card.append(Speed(key, label, miles, f"{miles} miles"))
    return card
