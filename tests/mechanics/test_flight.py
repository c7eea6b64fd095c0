import random

import pytest
from msgspec.structs import replace

from game.engine.orders import Order
from game.grid.lengths import in_feet
from game.grid.squares import square, square_name
from game.grid.steps import Mover
from game.grid.terrain import SOLID, Going, Terrain, price_list
from game.mechanics import flight, threat
from game.mechanics.arena import Arena
from tests import positions

AIR = price_list({kind: Going() for kind in Terrain if kind not in SOLID})


def flier(picture, elevation=None, diagonal="equal", **settings):
    scenario = positions.scenario(picture, rules="srd5", options={"diagonal": diagonal}, **settings)
    unit = replace(scenario.start.units["A"], elevation=elevation)
    arena = Arena(scenario, scenario.geometry, in_feet)
    return flight.Flier(arena, scenario.start, unit, Mover(scenario.geometry, unit.span, AIR))


def fly(wings, goal, allowance=12, hazards=(), **how):
    route = wings.route(Order("A", "fly", goal, **how), hazards, allowance)
    return route.cost, wings.elevation_at(route.end)


@pytest.mark.parametrize(("diagonal", "cost"), [("equal", 4), ("alternating", 5), ("double", 6)])
@pytest.mark.parametrize("how", [{}, {"along": ("B1", "C1")}])
def test_two_squares_across_and_20_ft_up(diagonal, cost, how):
    assert fly(flier("A..", diagonal=diagonal, level={"20": ["C1"]}), "C1", **how) == (cost, None)


def test_a_flier_in_the_air_keeps_its_height_until_the_ground_is_higher():
    wings = flier("A..", elevation=15, level={"10": ["B1"], "40": ["C1"]})
    assert [fly(wings, goal) for goal in ("B1", "C1")] == [(1, 15), (5, None)]


def test_it_goes_round_a_tower_and_over_a_low_ridge():
    assert fly(flier("A..../.....", level={"60": ["C1"]}), "E1") == (4, None)
    assert fly(flier("A....", level={"15": ["C1"]}), "E1") == (6, None)


@pytest.mark.parametrize("level", [{}, {"-50": ["B1"]}])
def test_nobody_lands_in_a_gap(level):
    assert fly(flier("A_.", level=level), "B1") == (1, 0)
    assert fly(flier("A_.", level=level), "C1") == (2, None)


@pytest.mark.parametrize("seed", range(12))
def test_every_square_on_offer_has_a_route_that_the_allowance_pays_for(seed):
    dice, names = random.Random(seed), [square_name((x, y)) for x in range(7) for y in range(5)]
    level = {str(feet): dice.sample(names, 4) for feet in (-10, 5, 15, 30)}
    diagonal = ("equal", "alternating", "exact")[seed % 3]
    picture = "......./......./A..E.../......./......."
    wings = flier(picture, 30 if seed % 2 else None, diagonal, level=level)
    enemy = wings.state.units["E"].footprint
    leaving = (("leave", lambda step: step.was_inside & ~step.ends_inside),)
    hazards = [threat.zone(enemy, frozenset(enemy.grown(1).squares()), 1, leaving).hazard]
    ends = wings.ends(8)
    assert ends
    for goal in {*names} - {"A3", "D3"}:
        cheapest, _ = fly(wings, goal, 8, hazards, cheapest=True)
        assert (fly(wings, goal, 8, hazards)[0] <= 8 + 1e-9) == (square(goal) in ends)
        assert cheapest == pytest.approx(ends.get(square(goal), cheapest), abs=1e-4)


def test_rising_and_descending_cost_their_height_in_whole_squares():
    wings = flier("A", elevation=22, level={"10": ["A1"]})
    assert flight.change(wings.arena, wings.unit, "3 m", up=True) == (10, 32, 2)
    assert flight.change(wings.arena, wings.unit, None, up=False) == (-12, None, 3)
    assert wings.choices(6, up=False) == ("5 ft", "10 ft", "12 ft")
