"""At the Alamo, crews move cannon at half speed."""

import pytest

import game
from game.errors import BadInput
from tests.positions import load, offer, play, refusal, told, unit, where
from tests.rules.wargame.table import after, start

CREWED = {"A": {"crew": ["F"]}}
BATTERY = "FA" + "." * 14 + "/" + "." * 16
FACING = "FA......E/........."


def test_the_crew_goes_with_the_cannon_at_half_the_roll():
    match = after("alamo", BATTERY, "cannon", [3, 3, 3, 3], "A: move N1", **CREWED)
    assert (where(match, "A"), where(match, "F")) == ("H1", "G1")
    assert refusal(match, "F: move A1") == "turn"


def test_the_crew_keeps_beside_it_where_its_old_place_is_a_wall():
    picture = "F..#../A....."
    match = after("alamo", picture, "cannon", [6], "A: dice d6", "A: move D2", **CREWED)
    assert (where(match, "A"), where(match, "F") in ("C1", "C2", "E1", "E2")) == ("D2", True)
    assert match.state.links


def test_a_crew_that_has_moved_cannot_haul():
    match = after("alamo", BATTERY, "cannon", [4], "F: move A2", **CREWED)
    assert refusal(match, "A: move C1") == "crew"


def test_nor_can_one_in_melee():
    match = start("alamo", "EFA...", "cannon", **CREWED)
    assert refusal(match, "A: move D1") == "crew"
    assert refusal(match, "A: fire E") == "crew.serve"


def test_firing_takes_the_attack_of_one_of_the_crew():
    match = after("alamo", FACING, "cannon", [6, 1, 1], "A: fire E", **CREWED)
    assert unit(match, "E").hp == 2
    assert refusal(match, "F: fire E") == "turn"
    match = after("alamo", FACING, "cannon", [1, 1], "F: fire E", **CREWED)
    assert refusal(match, "A: fire E") == "crew.serve"


def test_a_cannon_whose_crew_walks_off_is_idle_until_it_is_manned():
    match = after("alamo", FACING, "cannon", [6], "F: move E1", **CREWED)
    assert told(match.events, "unlinked")
    assert offer(match, "man") is None
    assert (refusal(match, "A: move C1"), refusal(match, "A: fire E")) == ("crew", "crew.serve")
    assert match.scenario.rules.danger(match.state, unit(match, "A")) == {}
    play(match, "F: end", "A: end", "E: end", "F: dice 4d6", "F: move C1")
    assert refusal(match, "A: fire E") == "crew.serve"
    assert refusal(match, "F: man E") == "crew.serve"
    play(match, "F: man a")
    assert match.preview("A: fire E").allowed


def test_so_is_one_whose_crew_is_shot():
    orders = "A: end", "F: end", "E: fire F", "E: end"
    match = after("alamo", FACING, "cannon", [6, 6], *orders, F={"hp": 1}, **CREWED)
    assert not match.state.links
    assert refusal(match, "A: fire E") == "crew.serve"


def test_a_crew_on_top_of_a_cliff_is_not_at_the_gun():
    match = start("alamo", BATTERY, "cannon", level={"30": ["A1"]}, **CREWED)
    assert refusal(match, "A: move C1") == "crew"


@pytest.mark.parametrize(
    ("crews", "why"),
    [
        ({"A": {"crew": ["E"]}}, "E is on another side"),
        ({"A": {"crew": ["Jim"]}}, "Jim"),
        ({"A": {"crew": ["F"]}, "F": {"crew": ["A"]}}, "F needs a crew itself"),
    ],
)
def test_a_crew_is_made_of_friendly_figures(crews, why):
    with pytest.raises(BadInput, match=why):
        start("alamo", FACING, "cannon", **crews)


def test_a_figure_mans_one_gun():
    guns = [{"name": at * 2, "kind": "cannon", "at": at, "crew": ["Jim"]} for at in ("A1", "C1")]
    with pytest.raises(BadInput, match="Jim mans another gun"):
        load(rules="wargame/alamo", grid="...", unit=[*guns, {"name": "Jim", "at": "B1"}])


def test_a_haul_survives_a_save(tmp_path):
    match = after("alamo", BATTERY, "cannon", [3, 3, 3, 3], "A: move N1", **CREWED)
    game.save(match, tmp_path / "game.footwork")
    assert game.resume(tmp_path / "game.footwork").state == match.state


def test_the_bundled_cannon_has_a_crew():
    assert game.load("alamo").start.linked("crew", "Cannon")
