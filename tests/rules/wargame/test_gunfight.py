"""The source's movement statements for the two gunfights."""

import pytest

from game.grid.squares import facing_named
from tests.positions import play, refusal, told, unit, where
from tests.rules.wargame.table import LANE, after, ends, overlay, start

STEADY = [("gunfight", "gunman"), ("gunfight-raw", "skilled")]
GREEN = [("gunfight", "citizen"), ("gunfight-raw", "raw")]
FIELD = "A......../........./........./........./........."


@pytest.mark.parametrize(("preset", "kind"), STEADY)
def test_three_dice_are_the_most_that_he_goes(preset, kind):
    assert ends(preset, LANE, kind, [2, 2, 3], "A: move K1") == "H1"
    assert ends(preset, LANE, kind, [6, 6, 6], "A: move E1") == "E1"


@pytest.mark.parametrize(("preset", "kind"), STEADY)
def test_he_goes_at_least_three_inches(preset, kind):
    match = start(preset, LANE, kind)
    assert refusal(match, "A: move C1") == "dice.least"
    assert set(overlay(match)) == {f"{column}1" for column in "DEFGHIJKLMNOPQRS"}


def test_he_ends_facing_the_way_that_he_went():
    match = after("gunfight", FIELD, "gunman", [4, 4, 4], "A: move D4", A={"facing": "north"})
    assert unit(match, "A").facing == facing_named("southeast")


def test_he_may_make_a_small_detour():
    assert start("gunfight", "A..o.../.......", "gunman").preview("A: move G1").cost == 7


def test_but_not_a_large_one():
    match = start("gunfight", "A..#.../...#.../.......", "gunman")
    assert refusal(match, "A: move G1") == "dice.straight"
    assert "G1" not in overlay(match)
    assert refusal(start("gunfight", FIELD, "gunman"), "A: move G1 via D4") == "dice.straight"


def test_a_citizen_goes_the_whole_roll_once_the_shooting_starts():
    picture = f"A{'.' * 20}/F..E{'.' * 17}"
    assert ends("gunfight", picture, "citizen", [4, 4, 4], "A: move E1") == "E1"
    assert (
        ends("gunfight", picture, "citizen", [1, 1, 1, 4, 4, 4], "F: fire E", "A: move E1") == "M1"
    )


@pytest.mark.parametrize("aim", ["B1", "E1", "Z1"])
def test_the_raw_always_go_the_exact_roll(aim):
    assert ends("gunfight-raw", LANE, "raw", [4, 4, 4], f"A: move {aim}") == "M1"


@pytest.mark.parametrize(
    ("preset", "kind", "dice", "falls"),
    [(*it, dice, dice == (1, 1, 1)) for it in STEADY for dice in ((1, 1, 1), (1, 1, 6))]
    + [
        (*it, dice, dice != (1, 2, 2)) for it in GREEN for dice in ((1, 1, 1), (1, 6, 1), (1, 2, 2))
    ],
)
def test_ones_are_a_fall(preset, kind, dice, falls):
    match = after(preset, LANE, kind, dice, "A: move F1")
    assert (unit(match, "A").has("prone"), where(match, "A") == "A1") == (falls, falls)


def test_the_fallen_spend_their_next_move_getting_up():
    match = after("gunfight", LANE, "gunman", [1, 1, 1], "A: move F1", "A: end")
    assert refusal(match, "A: move F1") == "fall"
    play(match, "A: end")
    assert match.preview("A: move F1").allowed


def test_repositioning_is_a_free_two_inches():
    assert ends("gunfight", LANE, "gunman", [], "A: reposition C1") == "C1"
    assert not start("gunfight", LANE, "gunman").preview("A: reposition D1").allowed


def test_the_raw_rules_have_none():
    assert refusal(start("gunfight-raw", LANE, "skilled"), "A: reposition B1") == "reposition"


@pytest.mark.parametrize(("preset", "kind"), STEADY)
def test_move_and_fire_is_two_dice_and_he_must_fire(preset, kind):
    match = after(preset, "A.......E", kind, [2, 3], "A: move and fire H1")
    assert where(match, "A") == "F1"
    assert [it.target for it in told(play(match, "A: end"), "attacked")] == ["E"]


def test_it_is_for_pistols_only():
    match = start("gunfight", LANE, "gunman", A={"weapon": "shotgun"})
    assert refusal(match, "A: move-and-fire E1") == "move-and-fire"


def test_an_ordinary_move_gives_up_the_shot():
    match = after("gunfight", "A......E", "gunman", [2, 2, 2], "A: move E1")
    assert refusal(match, "A: fire E") == "move-and-fire"
