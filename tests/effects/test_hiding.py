"""Hiding, searching and surprise, by each system's rolls."""

import pytest

from game.ai.computer import Computer
from game.engine.view import view
from tests.positions import offer, play, refusal, start, told, unit

HIDDEN = {"hidden": True}


def srd(picture, dice=(), **settings):
    return start(picture, dice, rules="srd5", **settings)


def known(match):
    return set(view(match.state, "blue").units)


@pytest.mark.parametrize(("face", "hides"), [(14, False), (15, True)])
def test_hiding_is_dc_15(face, hides):
    match = srd("A#E", [face])
    assert match.preview("A: hide").chance == pytest.approx(0.3)
    match.submit("A: hide")
    assert ("A" not in view(match.state, "red").units) == hides
    assert unit(match, "A").count("actions") == 0


def test_nobody_hides_in_plain_sight():
    assert refusal(srd("A..E"), "A: hide") == "hide"


def test_nimble_escape_hides_as_a_bonus_action():
    match = srd("A#E", [9], A={"kind": "goblin"})
    assert offer(match, "hide").hint == "bonus action"
    match.submit("A: hide")
    goblin = unit(match, "A")
    assert (goblin.has("hidden"), goblin.count("actions"), goblin.count("bonus")) == (True, 1, 0)


@pytest.mark.parametrize(("bonus", "found"), [(5, False), (6, True)])
def test_passive_perception_finds_a_goblin_at_16(bonus, found):
    match = srd("A...E", A={"skills": {"perception": bonus}}, E=HIDDEN | {"kind": "goblin"})
    assert ("E" in known(match)) == found


@pytest.mark.parametrize(("face", "found"), [(17, False), (18, True)])
def test_a_search_must_meet_the_total_of_the_stealth_check(face, found):
    match = srd("A.../.##./.E#.", [18, face], options={"initiative": "listed"})
    play(match, "A: move D1", "A: end", "E: hide", "E: end", "A: move A2", "A: search")
    assert ("E" in known(match)) == found


def test_a_hidden_attacker_has_advantage_and_is_then_known():
    match = srd("AE", [2, 19, 1], A={"hp": 50}, E=HIDDEN)
    (attack,) = told(play(match, "A: end", "E: attack A"), "attacked")
    assert attack.hit
    assert known(match) == {"A", "E"}


def test_the_surprised_roll_initiative_with_disadvantage():
    match = srd("A..E", [20, 3, 10], A={"surprised": True}, options={"initiative": "rolled"})
    assert match.state.order == ("E", "A")


def test_an_ambush_gives_advantage_to_one_side_and_disadvantage_to_the_other():
    match = srd("A..E", [20, 9, 1, 10], E=HIDDEN, options={"initiative": "rolled"})
    assert match.state.order == ("E", "A")


@pytest.mark.parametrize("rules", ["skirmish", "hack100"])
def test_the_surprised_lose_the_first_round(rules):
    match = start("A.E.", rules=rules, A={"surprised": True})
    assert not match.preview("A: move B1").allowed
    play(match, "A: end", "E: end")
    assert match.preview("A: move B1").allowed


@pytest.mark.parametrize(("rules", "good", "bad"), [("skirmish", 11, 10), ("hack100", 50, 51)])
def test_a_search_takes_the_systems_own_roll(rules, good, bad):
    for face in good, bad:
        match = start("A...E", [face], rules=rules, E=HIDDEN)
        match.submit("A: search")
        assert ("E" in known(match)) == (face == good)


@pytest.mark.parametrize(("face", "lost"), [(4, 4), (5, 0)])
def test_an_ambush_surprises_on_1_to_4(face, lost):
    match = start("A......E", [face], rules="adnd", E=HIDDEN, options={"surprise": True})
    assert (unit(match, "A").count("surprise"), unit(match, "E").count("surprise")) == (lost, 0)


def test_a_thief_adds_its_skill_to_cover():
    match = start("A#E", rules="adnd", A={"class": "thief", "level": 5})
    assert match.preview("A: hide").chance == pytest.approx(0.33 + 0.31)


def test_a_shadow_hides_in_dim_light_as_a_bonus_action():
    match = srd("A...E", [20], A={"kind": "shadow"}, lighting="dim")
    match.submit("A: use shadow stealth")
    assert (unit(match, "A").has("hidden"), unit(match, "A").count("actions")) == (True, 1)


@pytest.mark.parametrize("rules", ["srd5", "skirmish", "hack100", "adnd"])
def test_the_computer_finds_an_enemy_when_both_begin_hidden_in_the_dark(rules):
    match = start("A.#../..#../....E", rules=rules, lighting="dark", A=HIDDEN, E=HIDDEN)
    computer = Computer(match)
    while match.pending and match.state.round < 100:
        match.submit(computer.order())
    assert match.outcome


def test_a_wargame_says_that_it_has_no_surprise():
    match = start("A.E", rules="wargame", A={"surprised": True})
    assert [(gap.unit, gap.what) for gap in match.scenario.unplayed] == [("A", "surprised")]
