"""How the expert weighs a position."""

from msgspec.structs import replace

from game.ai.computer import Computer
from game.ai.score import Scales
from tests.positions import start

ORC, ARCHER = {"kind": "orc"}, {"kind": "archer"}


def scales_of(match):
    return Scales(Computer(match)._situation(match.pending, "expert"))


def moved(state, name, at):
    return replace(state, units={**state.units, name: replace(state.units[name], at=at)})


def test_a_shield_that_stops_damage_counts_though_it_stops_no_hit():
    match = start("A.E/F..", rules="hack100", A=ORC, F={**ORC, "shield": True}, E=ORC)
    scales, units = scales_of(match), match.state.units
    assert scales.worth(units["F"], 16) > 1.02 * scales.worth(units["A"], 16)


def test_holding_an_archer_is_worth_more_than_the_one_shot_that_it_loses():
    match = start("AE", rules="hack100", A={**ORC, "engaged": ["E"]}, E=ARCHER)
    scales, state = scales_of(match), match.state
    gain = scales.score(state) - scales.score(replace(state, links=()))
    assert gain > -scales.attack(state.units["E"]) > 0


def test_it_is_better_to_have_the_sturdy_one_within_the_enemys_reach():
    knight, mage = {"kind": "knight"}, {"kind": "mage", "weapon": "staff"}
    match = start("A...........E/F............", rules="hack100", A=knight, F=mage, E=ORC)
    scales, state = scales_of(match), replace(match.state, active="E")
    assert scales.score(moved(state, "A", (4, 0))) > scales.score(moved(state, "F", (4, 0)))
