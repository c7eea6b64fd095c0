"""A flier has a height."""

import pytest

import game
from tests.positions import move, offer, play, provoked, refusal, start, told, unit, where

BIRD = {"fly": "40 ft", "hp": 30}


def aloft(feet, **keys):
    return {**BIRD, "altitude": feet, **keys}


def test_it_pays_to_rise_over_a_cliff():
    assert move("A*", action="fly", A=BIRD, level={"40": ["B1"]}).cost == 8
    assert not move("A*", action="fly", A=BIRD, level={"45": ["B1"]}).allowed


def test_it_rises_keeps_its_height_and_lands():
    match = start("A......", A=BIRD)
    assert offer(match, "descend") is None
    play(match, "A: rise 20 ft", "A: fly E1")
    assert (unit(match, "A").elevation, unit(match, "A").moved) == (20, 8)
    play(match, "A: descend")
    assert (unit(match, "A").elevation, unit(match, "A").count("primary")) == (None, 0)


def test_it_goes_up_and_down_by_whole_squares_unless_it_lands():
    match = start("A", A=aloft(7))
    assert refusal(match, "A: rise 3") == refusal(match, "A: descend 3") == "flight"
    assert match.preview("A: descend 7 ft").allowed


def test_it_rises_no_higher_than_the_ceiling():
    match = start("A", A=aloft(10), options={"ceiling": 20})
    assert offer(match, "rise").targets == ("5 ft", "10 ft")
    assert refusal(match, "A: rise 15 ft") == "fly.ceiling"


def test_exhausted_it_can_descend_but_not_rise():
    match = start("A", A=aloft(10, conditions=["exhausted"]))
    assert refusal(match, "A: rise 5 ft") == "fly.ceiling"
    assert match.preview("A: descend").allowed


def test_only_a_flier_starts_in_the_air_or_rises():
    assert unit(start("A", A=aloft("30 ft"), level={"10": ["A1"]}), "A").elevation == 40
    assert refusal(start("A."), "A: rise 10 ft") == "climb.height"
    with pytest.raises(game.BadInput, match="only a flier"):
        start("A", A={"altitude": 30})


@pytest.mark.parametrize(("feet", "provokes"), [(5, 2), (10, 0)])
def test_it_passes_over_an_enemy_and_provokes_only_within_reach(feet, provokes):
    preview = move("AE*", action="fly", A=aloft(feet))
    assert (preview.cost, len(preview.provokes)) == (2, provokes)
    assert not move("AE*", action="fly", A=BIRD).allowed


def test_a_walker_passes_under_it_and_cannot_strike_it():
    match = start("AE.", E=aloft(15))
    assert (match.preview("A: move C1").cost, refusal(match, "A: attack E")) == (2, "height")
    assert not match.preview("A: move C1").provokes


def test_friends_at_different_heights_are_not_distracted():
    match = start("AF", A=aloft(10))
    play(match, "A: fly B1")
    assert not unit(match, "F").conditions
    play(match, "A: descend")
    assert unit(match, "F").has("distracted")


def test_descending_on_a_spear_provokes_where_it_comes_into_reach():
    match = start("AE", dice=[20, 8], A=aloft(30, hp=1), E={"weapon": "spear"})
    assert provoked(match.preview("A: descend 25 ft")) == [("E", "A1", "A1", "threat.toward")]
    play(match, "A: descend 25 ft")
    assert unit(match, "A").elevation == 10
    play(match, "E: strike")
    assert (unit(match, "A").standing, unit(match, "A").elevation) == (False, None)


def test_rising_beside_an_enemy_crosses_its_threat():
    match = start("AE", A=BIRD)
    assert provoked(match.preview("A: rise 20 ft")) == [("E", "A1", "A1", "threat.across")]


def test_a_rise_is_a_move_so_no_step_follows():
    match = start("A.", A=BIRD)
    play(match, "A: rise 5 ft")
    assert refusal(match, "A: step B1") == "threat.step"


def test_knocked_prone_it_falls_for_a_d6_each_10_ft():
    match = start("A", dice=[1, 1, 2, 3], A=aloft(30, conditions=["burning"]))
    events = play(match, "A: drop-and-roll")
    assert (told(events, "hurt")[0].damage, unit(match, "A").elevation) == (1 + 2 + 3, None)


def test_it_cannot_crawl_on_air():
    assert refusal(start("A.", A=aloft(10)), "A: crawl B1") == "crawl"


def test_a_shove_leaves_it_in_the_air():
    match = start("AE.", dice=[20, 1], E=aloft(5))
    play(match, "A: shove E")
    assert (where(match, "E"), unit(match, "E").elevation) == ("C1", 5)


def test_a_charge_keeps_its_height():
    assert start("A...E", A=aloft(5)).preview("A: charge E").allowed
    assert "above or below" in start("A...E", A=aloft(30)).preview("A: charge E").refusal.message


def test_a_flying_steed_carries_its_rider_up_and_drops_it_when_felled():
    steed = {"kind": "horse", "fly": "60 ft", "hp": 1}
    match = start("AF....E/.......", dice=[20, 1, 2, 3], F=steed, E={"weapon": "longbow"})
    play(match, "A: mount F", "A: end", "F: rise 20 ft", "F: end")
    assert unit(match, "A").elevation == 20
    play(match, "E: shoot F")
    assert (unit(match, "A").elevation, unit(match, "A").hp) == (None, 8 - 5)


def test_the_danger_of_a_flier_counts_its_dive():
    match = start("A.........", A=aloft(25))
    danger = match.scenario.rules.danger(match.state, unit(match, "A"))
    assert max(x for x, _ in danger) == 8 - 4 + 1
