"""A combatant is played as it was typed."""

from functools import partial

import pytest
from msgspec.structs import replace

import game
from game import rules
from game.rules.hack100.sheet import ROSTER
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


def test_a_game_plays_on_after_its_gear_is_renamed_and_changed(tmp_path, monkeypatch):
    match = start("AE", dice=[47, 90], A={"weapon": "mace"}, E={"armour": "chain", "hp": 99})
    game.save(match, tmp_path / "game.footwork")
    monkeypatch.setitem(ROSTER.weapon, "maul", replace(ROSTER.weapon["mace"], damage=9))
    monkeypatch.delitem(ROSTER.weapon, "mace")
    monkeypatch.setitem(ROSTER.armour, "chain", 0)
    again = game.resume(tmp_path / "game.footwork")
    assert told(play(again, "A: attack E", "E: dodge"), "attacked")[0].damage == 4 + 4 - 2


def test_a_free_attack_that_paralyses_stops_a_flight():
    touch = {"touch": {"triggers": [{"on": "hits", "steps": [{"apply": "paralysed"}]}]}}
    match = start(
        "EA....", dice=[12], trait=touch, A={"engaged": ["E"]}, E={"abilities": ["touch"]}
    )
    play(match, "A: flee F1")
    assert match.preview("E: strike").outcomes["A"].damage > 0
    play(match, "E: strike")
    assert unit(match, "A").at == (1, 0)
