"""Figures typed as the first edition prints them."""

import pytest

from game.errors import BadInput
from tests.positions import told
from tests.rules.adnd.rounds import EVEN, TOUGH, needs, play_round, rolls, start

STING = {"triggers": [{"on": "hits", "when": {"blow": "sting"}, "steps": [{"apply": "prone"}]}]}


@pytest.mark.parametrize(
    ("typed", "number", "sides", "bonus"),
    [
        ("1-8", 1, 8, 0),
        ("2-5", 1, 4, 1),
        ("3–18", 3, 6, 0),
        ("2-8", 2, 4, 0),
        ("5-8", 1, 4, 4),
        ("1-6+1", 1, 6, 1),
        ("2d6-1", 2, 6, -1),
    ],
)
def test_a_range_is_rolled_with_its_usual_dice(typed, number, sides, bonus):
    match = start("AE", [*EVEN, 20], A={"damage": typed}, E=TOUGH)
    (roll,) = rolls(play_round(match, "A: attack E"), "damage")
    assert (len(roll.faces), roll.sides, roll.bonus) == (number, sides, bonus)


def test_each_blow_of_a_routine_has_its_own_roll_and_damage():
    match = start("AE", [*EVEN, 20, 3, 1, 20, 4, 4], A={"damage": "1-3/1-3/2-8"}, E=TOUGH)
    # A level-0 human needs 11 against armour class 10.
    assert match.preview("A: attack E").outcomes["E"].damage == pytest.approx((2 + 2 + 5) / 2)
    struck = told(play_round(match, "A: attack E"), "attacked")
    assert [blow.damage for blow in struck] == [3, 0, 8]


def test_a_count_of_attacks_beside_a_routine_is_the_same_blows():
    match = start("AE", A={"damage": "1-3/1-3/2-8", "attacks": 3}, E=TOUGH)
    assert len(told(play_round(match, "A: attack E"), "attacked")) == 3


def test_a_typed_routine_replaces_the_kinds_count():
    match = start("A.E/...", A={"kind": "horse", "damage": "1-6/1-6/1-3"}, square="5 ft", E=TOUGH)
    assert len(told(play_round(match, "A: attack E"), "attacked")) == 3


@pytest.mark.parametrize(("dice", "falls"), [([20, 1, 1], False), ([1, 20, 1], True)])
def test_a_rider_goes_with_the_blow_that_it_names(dice, falls):
    beast = {"damage": "bite 1-4/sting 1-4", "abilities": ["barb"]}
    match = start("AE", [*EVEN, *dice], trait={"barb": STING}, A=beast, E=TOUGH)
    assert match.preview("A: attack E").outcomes["E"].statuses == {"prone": 0.5}
    play_round(match, "A: attack E")
    assert match.state.units["E"].has("prone") == falls


@pytest.mark.parametrize(
    ("typed", "counts"), [("3/2", [2, 1, 2, 1]), ("2", [2, 2, 2, 2]), ("5/2", [3, 2, 3, 2])]
)
def test_attacks_over_two_rounds(typed, counts):
    match = start("AE", A={"attacks": typed}, E=TOUGH)
    assert [len(told(play_round(match, "A: attack E"), "attacked")) for _ in counts] == counts


@pytest.mark.parametrize(
    ("strength", "to_hit", "damage"),
    [
        ("18", 1, 2),
        ("18/01", 1, 3),
        ("18/50", 1, 3),
        ("18/51", 2, 3),
        ("18/75", 2, 3),
        ("18/76", 2, 4),
        ("18(90)", 2, 4),
        ("18/91", 2, 5),
        ("18/99", 2, 5),
        ("18/00", 3, 6),
        (19, 3, 7),
    ],
)
def test_exceptional_strength(strength, to_hit, damage):
    match = start("AE", [*EVEN, 20, 1], A={"strength": strength}, E=TOUGH)
    assert needs(match, "A: attack E") == 11 - to_hit
    assert told(play_round(match, "A: attack E"), "attacked")[0].damage == 1 + damage


def test_a_typed_thac0_takes_the_tables_place():
    assert needs(start("AE", A={"kind": "orc", "thac0": 13}), "A: attack E") == 3


@pytest.mark.parametrize(
    "keys",
    [
        {"damage": "8-1"},
        {"damage": "1-3//1-3"},
        {"damage": "by weapon"},
        {"damage": "/".join(["1-2"] * 13)},
        {"strength": "17/50"},
        {"strength": "26"},
        {"attacks": "3/0"},
        {"attacks": "0"},
        {"turned_as": "newt"},
    ],
)
def test_what_cannot_be_read_is_refused(keys):
    with pytest.raises(BadInput, match=str(next(iter(keys.values())))[:4] + "|" + next(iter(keys))):
        start("AE", A=keys)
