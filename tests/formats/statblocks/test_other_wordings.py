"""Attacks and saves as other publishers word them, on a creature of our own."""

import tomllib

import pytest

from game.formats.pasted import import_kinds
from tests.formats.statblocks.test_entries import HIT, NEWT

CONE = "The newt spits brine in a 15-foot cone. "
HALVED = {"save": "dexterity", "dc": 12, "fail": [{"damage": "2d6 acid"}], "success": "half"}


def written(text):
    file = tomllib.loads(import_kinds(NEWT + text).toml)
    return file["ability"].get("newt/trick"), file["kind"]["newt"].get("unplayed", [])


@pytest.mark.parametrize(
    "text",
    [
        "Each creature in area: 7 (2d6) acid (DC 12 Dex half).",
        "All in the cone must make DC 12 Dex save: 7 (2d6) acid on a failed save or half if made.",
        "Each creature in that area takes 7 (2d6) acid damage. A successful DC 12 Dexterity"
        " saving throw halves the damage.",
        "Creatures in the cone take 7 (2d6) acid damage, or half as much if they succeed on a DC 12"
        " Dexterity save.",
        "Each creature in the area makes a Dexterity saving throw (DC 12). Those that fail take"
        " 7 (2d6) acid damage. Those that succeed take half as much.",
        "Each creature in the area must attempt a DC 12 Dex save. Fail: 7 (2d6) acid."
        " Success: half.",
    ],
)
def test_one_breath_in_many_wordings(text):
    assert written(CONE + text) == ({"target": {"cone": "15 ft"}, "steps": [HALVED]}, [])


@pytest.mark.parametrize(
    "outcome",
    [
        " (with disadvantage if it is wet), taking 7 (2d6) acid damage on a failed save, or half as"
        " much damage on a successful one.",
        ". On a failure, it is smeared with brine and takes 7 (2d6) acid damage. A newt-friend who"
        " saves gets off with half damage.",
        ", taking 7 (2d6) acid damage from the sting of it on a failure, or half on a success.",
    ],
)
def test_a_rider_that_is_not_understood_leaves_the_save_and_its_damage(outcome):
    trick, unplayed = written(f"{CONE}Each creature in it must make a DC 12 Dex save{outcome}")
    assert (trick["steps"], unplayed) == ([HALVED], ["Trick (in part)"])


@pytest.mark.parametrize(
    "rider",
    [
        ", plus 7 (2d6) acid damage if the moon is full.",
        ", plus 7 (2d6) acid damage to each toad nearby.",
        " and 7 (2d6) acid damage at the end of the day.",
        ", and the target is smeared if it is dry and takes 7 (2d6) acid damage.",
    ],
)
def test_damage_on_terms_that_are_not_understood_is_not_dealt(rider):
    trick, unplayed = written(HIT + rider)
    assert (trick["steps"][0]["hit"], unplayed) == ([{"damage": "1d6+2 cold"}], ["Trick (in part)"])


def test_a_save_whose_failure_is_not_understood_is_rolled_for_the_referee():
    trick, unplayed = written(
        "Beasts and plants within 20 feet of the newt must succeed on a DC 11 Wisdom"
        " saving throw or"
        " dance a jig."
    )
    [save] = trick["steps"]
    assert (trick["target"]["emanation"], save["dc"], list(save["fail"][0])) == (
        "20 ft",
        11,
        ["say"],
    )
    assert unplayed == ["Trick (what a failure does)"]


@pytest.mark.parametrize(
    "text",
    [
        "If the newt takes 10 damage or more, it must succeed on a DC 11 Wisdom save or sulk.",
        "A creature that starts its turn within 5 feet must succeed on a DC 11 Wisdom"
        " save or sulk.",
    ],
)
def test_a_save_that_using_the_action_does_not_call_for_is_not_rolled(text):
    assert written(text) == (None, ["Trick"])


@pytest.mark.parametrize(
    "opening", ["A bubble swells at a point within 60 feet", "Picks a point within 60' of it"]
)
def test_a_burst_is_measured_from_the_point_that_was_picked(opening):
    trick, _ = written(
        f"{opening}. Each creature within 10 feet of the bubble: 7 (2d6) acid (DC 12 Dex half)."
    )
    assert trick == {"target": {"sphere": "10 ft", "range": "60 ft"}, "steps": [HALVED]}


def test_a_terminals_colours_are_not_words():
    assert written(f"\x1b[32m{HIT}.\x1b[0m") == written(f"{HIT}.")
