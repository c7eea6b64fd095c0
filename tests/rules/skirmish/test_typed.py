"""A unit is played as it was typed."""

import pytest

from game import rules
from game.grid.lengths import FOOT
from tests.positions import play, start, told, unit

SKIRMISH = rules.system("skirmish")


@pytest.mark.parametrize("key", ["speed", "fly"])
@pytest.mark.parametrize("value", [30, 30.0, "30", " 30 "])
def test_a_high_bare_speed_could_be_feet_or_squares(key, value):
    assert SKIRMISH.readings(key, value, 5 * FOOT) == ("30 ft", "30 squares")


@pytest.mark.parametrize("value", [6, "14", "30 ft", "30 squares", "30'", "fast", "x30", [30]])
def test_any_other_speed_has_one_reading(value):
    assert SKIRMISH.readings("speed", value, 5 * FOOT) == ()


def test_the_doubt_begins_at_15_and_is_about_speeds_alone():
    assert SKIRMISH.readings("speed", 15, 5 * FOOT) == ("15 ft", "15 squares")
    assert SKIRMISH.readings("hp", 30, 5 * FOOT) == ()


def test_a_bare_speed_counts_5_ft_squares_on_any_map():
    assert SKIRMISH.readings("speed", 30, 10 * FOOT) == ("30 ft", "150 ft")


def test_a_save_keeps_the_speed_that_it_was_played_at():
    sheet = {"speed": 30.0, "fly": "20", "hp": 30}
    assert SKIRMISH.upgrade("human", sheet) == {"speed": "150 ft", "fly": "100 ft", "hp": 30}
    assert SKIRMISH.upgrade("human", {"speed": 6.0, "fly": None}) == {"speed": 6.0, "fly": None}


TROLL = {"troll": {"weapon": "club", "damage": "d6+10", "armour": "leather", "defence": 19}}


@pytest.mark.parametrize(("keys", "damage"), [
    ({}, 13), ({"weapon": "club"}, 13), ({"weapon": "dagger"}, 3),
    ({"weapon": "dagger", "damage": "d4+1"}, 4),
])  # fmt: skip
def test_another_weapon_brings_its_own_damage(keys, damage):
    match = start("AE", dice=[20, 3], kind=TROLL, A={"kind": "troll", **keys}, E={"hp": 50})
    assert told(play(match, "A: attack E"), "attacked")[0].damage == damage


@pytest.mark.parametrize(("keys", "defence"), [
    ({}, 19), ({"armour": "plate"}, 16), ({"armour": "plate", "defence": 12}, 12),
])  # fmt: skip
def test_other_armour_brings_its_own_defence(keys, defence):
    match = start("AE", kind=TROLL, E={"kind": "troll", **keys})
    assert match.preview("A: attack E").chance == pytest.approx((21 - defence) / 20)


@pytest.mark.parametrize(("keys", "health"), [({"hd": 6}, 30), ({"hd": 6, "hp": 9}, 9), ({}, 8)])
def test_a_new_kind_has_the_health_of_its_hd(keys, health):
    assert unit(start("A", kind={"troll": keys}, A={"kind": "troll"}), "A").max_hp == health


@pytest.mark.parametrize("stats", [
    {"weapon": "mace", "sidearm": "dagger"}, {"speed": "30 ft", "fly": "10 ft"},
    {"weapon": "mace", "conditions": ["unloaded"]}, {"conditions": ["braced"]},
])  # fmt: skip
def test_what_can_have_no_effect_is_listed_as_unplayed(stats):
    assert len(SKIRMISH.muster("human", stats, 5 * FOOT).unplayed) == 1


def test_every_kind_is_played_whole():
    for kind, stats in SKIRMISH.kinds.items():
        assert SKIRMISH.muster(kind, stats, 5 * FOOT).unplayed == ()


def test_a_fly_speed_of_nothing_leaves_a_walker():
    assert start("A.", A={"fly": "0 ft"}).preview("A: move B1").allowed
