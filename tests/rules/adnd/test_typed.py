"""A figure that is typed is the figure that is played."""

import pytest

from tests.positions import unit
from tests.rules.adnd.rounds import TOUGH, blows, card, line, needs, play_round, start

VETERAN = {"level": 1}


def armour_class(**keys):
    """A first-level fighter hits AC 0 on 20."""
    return 20 - needs(start("AE", A=VETERAN, E=keys), "A: attack E")


@pytest.mark.parametrize(
    ("keys", "ac"),
    [
        ({"ac": 6, "armour": "leather"}, 6),
        ({"ac": 2, "armour": "leather", "shield": True}, 2),
        ({"armour": "leather"}, 8),
        ({"shield": True}, 5),
        ({"dexterity": 16}, 4),
    ],
)
def test_what_is_typed_settles_an_orcs_armour_class(keys, ac):
    assert armour_class(kind="orc", **keys) == ac


@pytest.mark.parametrize(("dice", "hp"), [("6+6", 33), ("4+1", 19), (2, 9), ("1-1", 4), (0.5, 2)])
def test_hit_dice_give_average_hit_points(dice, hp):
    kinds = {"troll": {"hit_dice": dice, "ac": 4}}
    match = start("AE", kind=kinds, A={"kind": "troll"}, E={"kind": "wolf", "hit_dice": dice})
    assert [unit(match, name).hp for name in "AE"] == [hp, hp]


@pytest.mark.parametrize(
    ("keys", "hp"),
    [
        ({"kind": "fighter", "level": 6}, 33),
        ({"kind": "fighter", "level": 11}, 56),  # Nine d10 and twice 3.
        ({"kind": "dwarf", "level": 4}, 30),  # Constitution 16 adds 2 a die.
        ({"class": "thief", "level": 4}, 14),
        ({"kind": "mage", "level": 2}, 5),
        ({"kind": "fighter", "level": 2, "class": "fighter"}, 16),
        ({"kind": "fighter", "level": 6, "hp": 7}, 7),
    ],
)
def test_so_do_class_and_level(keys, hp):
    assert unit(start("A", A=keys), "A").hp == hp


def test_a_level_typed_over_a_monster_sets_its_roll_to_hit():
    assert needs(start("AE", A={"kind": "orc", "level": 7}), "A: attack E") == 14 - 10


def test_a_weapon_typed_over_a_kind_does_its_own_damage():
    kinds = {"troll": {"hit_dice": 6, "damage": "2d6"}}
    match = start("AE", kind=kinds, A={"kind": "troll", "weapon": "dagger"})
    assert "for d4:" in match.preview("A: attack E").notes[0].text


def test_a_bow_shoots_as_often_as_attacks_says():
    match = start(line(4), A={"kind": "archer", "attacks": 2}, E=TOUGH)
    assert blows(play_round(match, "A: shoot E")) == ["AE", "AE"]


def test_a_spell_listed_twice_is_held_twice():
    match = start("A", A={"spells": ["Sleep", "sleep"]})
    assert list(match.scenario.sheets["A"].spells) == ["sleep", "sleep"]


@pytest.mark.parametrize(
    ("keys", "what"),
    [
        ({"hit_dice": 3, "level": 5}, ["level 5"]),
        ({"armour": "plate", "speed": 12}, ["speed"]),
        ({"abilities": ["mounted"], "load": 200}, ["load 200"]),
        ({"armour": "plate", "speed": 6, "level": 5}, []),
    ],
)
def test_a_figure_that_cannot_count_is_listed_as_unplayed(keys, what):
    system = start("A").scenario.system
    assert [name for name, _ in system.muster("human", keys, 3000).unplayed] == what


def test_a_kinds_load_is_the_weight_of_its_gear():
    """Leather is 15 lb, a battle axe 7½ and a shield 10. Each whole pound but armour is +2%."""
    assert (card(kind="dwarf")["load"], card(kind="dwarf")["drowning_chance"]) == (32.5, 5 + 34)


@pytest.mark.parametrize(("load", "percent"), [(0, 5), (20, 15)])
def test_a_typed_load_is_the_whole_of_it(load, percent):
    assert card(kind="dwarf", load=load)["drowning_chance"] == percent


@pytest.mark.parametrize(
    ("side", "what"), [("", ["light", "wandering", "wandering"]), ("blue", [])]
)
def test_so_is_what_counts_only_while_exploring(side, what):
    options = {"explore": side, "light": 30, "wandering": 1}
    scenario = start("A.E", options=options, E={"abilities": ["wandering"]}).scenario
    assert [line.what for line in scenario.system.unplayed(scenario)] == what


def test_and_a_weight_on_a_trap():
    scenario = start("A..", item=[{"name": "trap", "at": "C1", "weight": 5}]).scenario
    assert [line.what for line in scenario.system.unplayed(scenario)] == ["a trap's weight"]
