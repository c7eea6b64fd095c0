"""The computer gets to an enemy or an objective that is above or below it."""

from itertools import pairwise

import pytest

from game.ai.computer import Computer, Tactics
from tests.positions import start, unit
from tests.sweeps import every

CLIMBING = "skirmish", "hack100", "srd5"
FLYING = "skirmish", "srd5"
FIGHTER = {"kind": "fighter"}
BAT = {"kind": "bat"}
HORSE = {"kind": "horse"}

pytestmark = pytest.mark.parametrize("tactic", ["reckless", "tactical"])


def levels_on_the_way(match, tactic):
    """A's level after each order, until it attacks or wins. Everyone else stands still."""
    computer, levels = Computer(match, Tactics(default=tactic)), []
    while not match.outcome:
        assert match.state.round < 20, "A never got there"
        decision = match.pending
        idle = f"{decision.unit}: {decision.decline or decision.default}"
        events = match.submit(computer.order() if decision.unit == "A" else idle)
        levels.append(match.scenario.space(unit(match, "A")).base)
        if any(event.type == "attacked" and event.unit == "A" for event in events):
            break
    return levels


def turns_back(levels):
    rises = [after > before for before, after in pairwise(levels) if after != before]
    return sum(first != second for first, second in pairwise(rises))


@pytest.mark.parametrize("rules", CLIMBING)
@pytest.mark.parametrize("picture", every(2, ["A.^...E", "A.^E..."]))
@pytest.mark.parametrize("high", ["C1:G1", "D1:G1", "A1:B1", "A1:C1"])
def test_it_climbs_a_tall_face_to_an_enemy(tactic, rules, picture, high):
    match = start(picture, rules=rules, level={"100": [high]}, A=FIGHTER)
    assert not turns_back(levels_on_the_way(match, tactic))


@pytest.mark.parametrize("rules", CLIMBING)
def test_it_climbs_a_wide_face_to_an_objective(tactic, rules):
    goal = {"side": "blue", "goal": "reach", "squares": ["F2"]}
    match = start("A.^.../..^.../..^...", rules=rules, level={"100": ["C1:F3"]}, objective=[goal])
    assert not turns_back(levels_on_the_way(match, tactic))
    assert match.outcome.winner == "blue"


@pytest.mark.parametrize("rules", FLYING)
@pytest.mark.parametrize("picture", ["AE", "A.........E"])
@pytest.mark.parametrize(("mine", "theirs"), [(120, 0), (0, 120), (30, 110)])
def test_a_flier_goes_to_the_height_of_its_prey(tactic, rules, picture, mine, theirs):
    heights = {"A": BAT | {"altitude": f"{mine} ft"}, "E": BAT | {"altitude": f"{theirs} ft"}}
    assert not turns_back(levels_on_the_way(start(picture, rules=rules, **heights), tactic))


@pytest.mark.parametrize("rules", FLYING)
@pytest.mark.parametrize(
    ("high", "turns"), [("D1:H1", 0), ("A1:C1", 1), ("D1:E1", 1), ("A1:F1", 1)]
)
def test_a_flier_crosses_a_cliff_taller_than_its_move(tactic, rules, high, turns):
    match = start("A.....E.", rules=rules, level={"150": [high]}, A=BAT)
    assert turns_back(levels_on_the_way(match, tactic)) <= turns


@pytest.mark.parametrize("rules", [*CLIMBING, "adnd"])
@pytest.mark.parametrize("mover", [FIGHTER, HORSE])
def test_it_goes_round_a_cliff_by_the_ramp(tactic, rules, mover):
    ramp = {"20": ["D1:F4"], "15": ["D5:F6"], "10": ["D7:F8"], "5": ["D9:F10"]}
    match = start(".A.E.." + "/......" * 9, rules=rules, level=ramp, A=mover)
    assert levels_on_the_way(match, tactic)[-1] >= 15
