"""Keys typed as a stat block prints them."""

import pytest

import game
from game.rules.adnd.combat import Blow
from tests.effects.encounters import every_system
from tests.positions import play, scenario, start, unit


def sheet(rules="srd5", **keys):
    return scenario("A.E", rules=rules, A=keys).sheets["A"]


@every_system
@pytest.mark.parametrize(("typed", "hp"), [("22 (3d8+9)", 22), ("3d8 + 9", 22), ("3 (d8−1)", 3)])
def test_hit_points(system, typed, hp):
    assert scenario("A.E", rules=system, A={"hp": typed}).start.units["A"].max_hp == hp


@pytest.mark.parametrize(
    ("rules", "short", "long"),
    [
        ("srd5", {"str": 18, "DEX": "8 (−1)"}, {"strength": 18, "dexterity": 8}),
        ("srd5", {"con": 3, "int": 4}, {"constitution": 3, "intelligence": 4}),
        ("srd5", {"wis": 5, "cha": 6}, {"wisdom": 5, "charisma": 6}),
        ("adnd", {"str": 17, "ac": "4 (chain and shield)"}, {"strength": 17, "ac": 4}),
        ("srd5", {"ac": "15 (natural armor)"}, {"ac": 15}),
        ("srd5", {"senses": ["darkvision 60 ft"]}, {"senses": {"darkvision": 60}}),
        (
            "hack100",
            {"senses": "Darkvision 60 ft., blindsight 10 ft.; passive Perception 12"},
            {"senses": {"darkvision": 60, "blindsight": 10}},
        ),
        (
            "srd5",
            {"saving_throws": "Dex +5, Wis −1"},
            {"save_bonus": {"dexterity": 5, "wisdom": -1}},
        ),
        ("srd5", {"skills": "Athletics +5"}, {"skills": {"athletics": 5}}),
        (
            "srd5",
            {"damage_immunities": "fire; cold", "condition_immunities": ["prone"]},
            {"immune": ["fire", "cold", "prone"]},
        ),
        ("srd5", {"Armor Class": 15, "hit_points": "9 (2d8)"}, {"ac": 15, "hp": 9}),
        ("srd5", {"xp": "1,100", "initiative": "+2 (12)"}, {"xp": 1100, "initiative": 2}),
        ("adnd", {"speed": '9"/18"//6"'}, {"speed": '9"', "fly": '18"', "swim": '6"'}),
        ("adnd", {"speed": "9, Fl 18", "size": "S"}, {"speed": "9", "fly": "18", "size": "small"}),
        ("adnd", {"damage": "7 (2d6) cold damage plus 1-4 fire"}, {"damage": "2d6 cold + d4 fire"}),
        ("skirmish", {"speed": "30 ft, Fly 60 ft"}, {"speed": "30 ft", "fly": "60 ft"}),
        (
            "srd5",
            {"speed": "7,5 m; swim 20 ft, fly 60 ft (hover)"},
            {"speed": "7,5 m", "swim": "20 ft", "fly": "60 ft", "hover": True},
        ),
    ],
)
def test_a_short_form_means_its_long_one(rules, short, long):
    assert sheet(rules, **short) == sheet(rules, **long)


def test_one_that_hovers_stays_up_when_it_is_prone():
    flier = {"speed": "0 ft., fly 60 ft. (hover)", "altitude": 20}
    match = start("A.E", rules="srd5", A=flier)
    play(match, "A: drop-prone")
    assert unit(match, "A").elevation == 20


def test_reach_and_damage_of_two_kinds():
    biter = {"reach": "10 ft", "damage": "2d10+4 piercing + 2d6 fire"}
    prey = {"hp": 99, "resistant": ["fire"]}
    match = start("A.E", rules="srd5", dice=[15, 5, 5, 6, 6], A=biter, E=prey)
    play(match, "A: attack E")
    assert unit(match, "E").hp == 99 - 14 - 6


def test_a_caster_may_start_with_slots_spent():
    wizard = {"level": 5, "slots": [2, 1, 0]}
    assert unit(start("A.E", rules="srd5", A=wizard), "A").slots_spent == (1, 1, 2, 2, 3, 3)


@pytest.mark.parametrize(
    ("keys", "remedy"),
    [
        ({"hp": "22 (lots)"}, "22 (3d8+9)"),
        ({"hp": "3d"}, "whole number"),
        ({"speed": "30 ft., fly"}, "each speed once"),
        ({"speed": "30 ft., swim 5 ft. (hover)"}, "each speed once"),
        ({"speed": "30 ft., fly 60 ft.", "fly": 10}, "both give fly"),
        ({"str": 18, "strength": 8}, "both give strength"),
        ({"reach": "far"}, "not a length"),
        ({"damage": "2d6 fier"}, "fire"),
        ({"slots": [-1]}, "such as [2, 1, 0]"),
        ({"wounds": -1}, "whole number"),
    ],
)
def test_nonsense_is_refused_with_its_remedy(keys, remedy):
    with pytest.raises(game.BadInput) as caught:
        sheet(**keys)
    assert remedy in str(caught.value)


def test_each_kind_of_an_adnd_blow_meets_its_own_defence():
    biter = {"damage": "2d10+4 piercing + 2d6 fire"}
    prey = {"hp": 99, "immune": ["fire"]}
    encounter = scenario("AE", rules="adnd", A=biter, E=prey)
    units = encounter.start.units
    assert encounter.system.profile(encounter, units["A"]).blows[0][2] == 15 + 7
    blow = Blow(encounter.rules._fight, encounter.start, units["A"], units["E"])
    assert blow.expected == pytest.approx(blow.chance * 15)


def test_heroes_without_names_are_lettered_by_class(tmp_path):
    kinds = {"A": "paladin 9", "B": "paladin 9", "C": "paladin 2", "D": "orc", "E": "fighter 3"}
    rows = (f'[[unit]]\nkind = "{kind}"\nat = "{column}1"\n' for column, kind in kinds.items())
    file = tmp_path / "party.toml"
    file.write_text('rules = "srd5"\ngrid = "....."\n' + "".join(rows))
    names = list(game.load(file).start.units)
    assert names == ["Paladin A", "Paladin B", "Paladin C", "Orc 1", "Fighter 3 1"]


def test_the_plain_people_lack_nothing():
    assert not scenario("A.E", rules="srd5", A={"kind": "fighter"}, E={"kind": "mage"}).unplayed
