"""A combatant is played as it was typed."""

from functools import partial

import pytest

from game import rules
from tests import positions
from tests.positions import play, told, unit

start = partial(positions.start, rules="hack100")
TROLL = {"troll": {"weapon": "club", "damage": 9, "hp": 40}}


def damage(dice=(), **keys):
    """Of a blow that hits on 47."""
    match = start("AE", dice=[47, 90, *dice], kind=TROLL, A=keys, E={"hp": 99})
    return told(play(match, "A: attack E", "E: dodge"), "attacked")[0].damage


def test_dice_as_damage_count_as_their_average():
    assert damage(damage="2d6+1") == 4 + 8


@pytest.mark.parametrize("figure", [3, 3.0, "3", "+3"])
def test_a_plain_figure_is_added(figure):
    assert damage(damage=figure) == 4 + 3


def test_another_weapon_brings_its_own_damage():
    assert damage(kind="troll") == damage(kind="troll", weapon="Club") == 4 + 9
    assert damage(kind="troll", weapon="dagger") == 4 + 2


def test_other_abilities_bring_their_own_health():
    match = start("A", kind=TROLL, A={"kind": "troll", "toughness": 90})
    assert unit(match, "A").max_hp == 2 * (9 + 5)


def test_a_sidearm_beside_a_hand_weapon_is_listed_as_unplayed():
    muster = rules.system("hack100").muster
    assert muster("human", {"weapon": "mace", "sidearm": "dagger"}, 1500).unplayed
    assert not muster("human", {"weapon": "sling", "sidearm": "dagger"}, 1500).unplayed
