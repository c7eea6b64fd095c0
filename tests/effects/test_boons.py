"""Dice on a d20, modifiers that one roll uses up, and statuses that give a speed or an action."""

import tomllib

import pytest

from tests import positions
from tests.effects.encounters import act, begin, every_system, lost
from tests.positions import play, unit

TEXT = """
[trait.lucky]
modify = [{ roll = "attack", add = "d4" }]
[trait.unlucky]
modify = [{ roll = "attack", add = "-d4" }]
[trait.lit]
modify = [{ roll = "attacked", advantage = true, used_up = true }]
[trait.winged]
speeds = { fly = 60 }
abilities = ["spark"]
[ability.spark]
target = { range = "30 ft" }
steps = [{ damage = 3 }]
[ability.jab]
steps = [{ attack = 0, hit = [{ damage = 1 }] }]
[ability.jabs]
steps = [{ attack = 0, times = 2, hit = [{ damage = 1 }] }]
"""


def start(dice=(), foe=(), **keys):
    own = {"abilities": ["jab", "jabs"], **keys}
    foe = {"ac": 15, "hp": 50, "conditions": list(foe)}
    return positions.start(
        "AE" + "." * 12, rules="srd5", dice=dice, A=own, E=foe, **tomllib.loads(TEXT)
    )


@pytest.mark.parametrize(("status", "chance"), [("lucky", 8.5 / 20), ("unlucky", 3.5 / 20)])
def test_a_d4_moves_the_odds_by_two_and_a_half_faces(status, chance):
    assert start(conditions=[status]).preview("A: use jab E").chance == pytest.approx(chance)


@pytest.mark.parametrize(
    ("status", "dice", "hits"),
    [
        ("lucky", [12, 3], 1),
        ("lucky", [12, 2], 0),
        ("unlucky", [16, 2], 0),
        ("unlucky", [20, 4], 1),
    ],
)
def test_the_die_is_rolled_after_the_d20(status, dice, hits):
    match = start(dice, conditions=[status])
    play(match, "A: use jab E")
    assert lost(match, "E") == hits


def test_only_the_first_of_two_attacks_has_what_is_used_up():
    match = start([2, 15, 2, 19], foe=["lit"])
    play(match, "A: use jabs E")
    assert lost(match, "E") == 1


@every_system
def test_an_attack_uses_it_up(system):
    match = begin(system, "AE", TEXT, A={"abilities": ["jab"]}, E={"conditions": ["lit"]})
    act(match, "A: use jab E")
    assert not unit(match, "E").has("lit")


def test_a_status_gives_a_speed_and_an_action():
    match = start(conditions=["winged"])
    play(match, "A: use spark E", "A: rise 60", "E: pass")
    assert (lost(match, "E"), unit(match, "A").elevation) == (3, 60)
