"""How far a day's travel goes, and what the country does to it."""

from game.engine.state import State
from game.engine.unit import Unit
from game.grid.lengths import MILE, plain
from game.grid.terrain import Terrain
from game.rules.skirmish.checks import Check
from game.rules.skirmish.sheet import POINT, ROSTER
from game.rules.skirmish.turn import Fight, Turn

MILES_A_POINT, MILES_UNDERGROUND = 4, 1
SEARCHING = 2 / 3
"""What foraging or exploring leaves of a day's travel."""

_COUNTRY_OF = {
    Terrain.ROAD: "road",
    Terrain.WOODS: "forest",
    Terrain.DIFFICULT: "hills",
    Terrain.WATER: "swamp",
    Terrain.WEB: "swamp",
    Terrain.CLIMB: "mountains",
    Terrain.LADDER: "mountains",
}


def in_miles(millimetres: float) -> str:
    miles = plain(round(millimetres / MILE, 1))
    return f"{miles} mile{'' if miles == 1 else 's'}"


def underground(fight: Fight) -> bool:
    return fight.options.country == "underground"


def points(fight: Fight, unit: Unit) -> float:
    """Its movement value: 6 for 30 ft."""
    return fight.speed(unit) / POINT


def miles_a_day(fight: Fight, unit: Unit) -> float:
    """Over plains, or through plain tunnels."""
    return points(fight, unit) * (MILES_UNDERGROUND if underground(fight) else MILES_A_POINT)


def factors(fight: Fight) -> dict[Terrain, float]:
    """What each terrain that can be crossed multiplies a day's travel by."""
    countries = {**_COUNTRY_OF, Terrain.OPEN: fight.options.country}
    found = {terrain: ROSTER.country[country] for terrain, country in countries.items()}
    for word, cost in fight.scenario.terrain_costs.items():
        found[Terrain.named(word)] = 1 / cost if cost else 0
    return {terrain: factor for terrain, factor in found.items() if factor}


def discovery(fight: Fight, state: State, unit: Unit, where: str = "") -> Check:
    return Check(
        Turn(fight, state, unit), "perception", f"discover something {where}".strip(), "travel"
    )
