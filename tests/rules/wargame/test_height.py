"""A map's levels on the table: with 5-ft squares, 5 ft is an inch."""

import pytest

from game.grid.squares import square
from tests.positions import offer, refusal, told, unit
from tests.rules.wargame.table import after, ends, overlay, start


def danger(match, name):
    return match.scenario.rules.danger(match.state, unit(match, name))


@pytest.mark.parametrize("high", ["A1", "B1"])
@pytest.mark.parametrize(("feet", "fights"), [(5, True), (10, False), (60, False)])
def test_melee_reaches_one_square_up_or_down(high, feet, fights):
    match = start("ancients", "AE", "infantry", level={str(feet): [high]})
    assert match.preview("A: attack E").allowed == fights
    assert fights or refusal(match, "A: attack E") == "height"


def test_an_enemy_on_a_cliff_holds_nobody_in_melee():
    match = start("alamo", "..AE", "texian", level={"60": ["D1"]})
    assert match.preview("A: move A1").allowed
    assert square("C1") not in match.scenario.rules.threatened(match.state, unit(match, "E"))


@pytest.mark.parametrize(("feet", "needs"), [(0, 5), (15, 6), (35, None)])
def test_height_adds_to_the_range(feet, needs):
    """4" across and 3" up is 5.5", over half a rifle's 8". With 7" up it is 9"."""
    match = start("teams", "A...E", "infantry", level={str(feet): ["E1"]})
    if needs:
        assert match.preview("A: fire E").chance == pytest.approx(1 - ((needs - 1) / 6) ** 3)
    else:
        assert refusal(match, "A: fire E") == "height"


@pytest.mark.parametrize(("preset", "kind"), [("teams", "infantry"), ("ships", "ship")])
@pytest.mark.parametrize(("feet", "seen"), [(5, True), (60, False)])
def test_a_hill_between_two_units_blocks_fire(preset, kind, feet, seen):
    match = start(preset, "A..E", kind, level={str(feet): ["B1:C1"]}, A={"facing": "north"})
    assert match.preview("A: fire E").allowed == seen
    assert seen or refusal(match, "A: fire E") == "grid.sight"


def test_a_team_behind_a_ridge_is_out_of_sight():
    picture, ridge = "A" + "." * 13 + "/" + "." * 14 + "/E" + "." * 13, {"60": ["A2:N2"]}
    assert ends("teams", picture, "infantry", [], "A: move M1", level=ridge) == "M1"
    assert not offer(start("teams", picture, "infantry"), "move").unrolled


def test_the_halt_and_the_march_are_measured_with_height():
    cliff = {"level": {"60": ["F1"]}}
    assert ends("ancients", "A....E", "infantry", [], "A: march E1", **cliff) == "E1"
    assert set(overlay(start("ancients", "A....E", "infantry"))) == {"B1"}


def test_danger_stops_at_a_ridge_and_short_of_a_cliff():
    rooted = {"A": {"dice": ["0"]}}
    level = danger(start("teams", "..A....", "infantry", **rooted), "A")
    hilly = danger(start("teams", "..A....", "infantry", level={"60": ["D1"]}, **rooted), "A")
    assert (level[square("D1")], level[square("G1")]) == ("melee", "fire")
    assert set(hilly) == {square("A1"), square("B1"), square("C1")}


def test_knights_do_not_clash_across_a_cliff():
    match = after("joust", "A..E", "knight", [6] * 12, "A: move C1", level={"60": ["D1"]})
    assert not told(match.events, "attacked")
