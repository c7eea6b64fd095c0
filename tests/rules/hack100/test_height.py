"""Height counts in reach, range, sight and the cost of a climb."""

from functools import partial

import pytest

import game
from tests import positions
from tests.positions import offer, play, refusal, unit, where

start = partial(positions.start, rules="hack100")
BOW = {"weapon": "short bow"}


def test_nobody_strikes_or_engages_up_a_cliff():
    assert refusal(start("AE", level={"60": ["B1"]}), "A: attack E") == "height"
    assert start("AE", level={"5": ["B1"]}).preview("A: attack E").allowed
    with pytest.raises(game.BadInput, match="cannot be engaged"):
        start("AE", level={"60": ["B1"]}, A={"engaged": ["E"]})


@pytest.mark.parametrize(("feet", "allowed"), [(150, True), (155, False)])
def test_a_bow_carries_45_metres_upward_too(feet, allowed):
    assert start("AE", level={str(feet): ["B1"]}, A=BOW).preview("A: shoot E").allowed == allowed


def test_a_hill_hides_an_archer():
    assert refusal(start("A...E", level={"60": ["C1"]}, A=BOW), "A: shoot E") == "grid.sight"


def test_a_climb_costs_double_its_height_and_may_take_several_moves():
    match = start("A^.", level={"60": ["B1:C1"]})
    assert match.preview("A: move C1").cost == 2 * 12 + 1
    play(match, "A: move C1")
    assert (where(match, "A"), unit(match, "A").elevation) == ("B1", 20)
    assert offer(match, "rise").targets[-1] == "6 m"
    play(match, "A: rise 6 m", "A: end", "A: move C1")
    assert unit(match, "A").elevation is None
    play(match, "A: move C1")
    assert where(match, "A") == "C1"


def test_a_climber_is_out_of_reach_of_the_ground():
    match = start("EA^./....", level={"60": ["C1:D1"]})
    play(match, "A: move C1", "A: end", "E: move B1")
    assert refusal(match, "E: attack A") == "height"
