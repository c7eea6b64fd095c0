"""Named attacks, Multiattack, charges and a stat block's own spellcasting."""

import tomllib
from functools import partial

import pytest

from tests import positions
from tests.positions import play, refusal, unit

CONTENT = tomllib.loads("""
[ability.claw]
target = { reach = "5 ft" }
steps = [{ attack = 5, hit = [{ damage = "3 slashing" }] }]

[ability.tail]
target = { reach = "10 ft" }
steps = [{ attack = 5, hit = [{ damage = "2 bludgeoning" }] }]

[ability.javelin]
target = { reach = "5 ft", range = "10 ft", long = "20 ft" }
steps = [{ attack = 0, hit = [{ damage = "4 piercing" }] }]

[ability.roar]
target = { range = "15 ft", only = { target_type = "humanoid" } }
steps = [{ damage = 7 }]

[ability.gore]
steps = [{ attack = 3, hit = [
    { damage = "d6+1 piercing" },
    { damage = "d6 piercing", when = { charged = "20 ft" } },
    { apply = "prone", when = { charged = "20 ft" } },
] }]

[ability.boom]
like = "shatter"
cost = "legendary"
uses = "1/round"
level = 3
""")
start = partial(positions.start, rules="srd5", E={"hp": 99}, **CONTENT)
BEAST = {"strikes": ["claw", "tail"], "multiattack": ["2 claw + tail or roar"]}


def lost(match, name="E"):
    return unit(match, name).max_hp - unit(match, name).hp


def test_it_moves_and_changes_target_within_a_multiattack():
    match = start("A.E/.../..G", dice=[10] * 3, A=BEAST, G={"hp": 99})
    play(match, "A: attack E")
    assert lost(match) == 2
    assert refusal(match, "A: attack E") == "attack"
    play(match, "A: move B2", "A: attack E", "A: attack G")
    assert (lost(match), lost(match, "G")) == (5, 3)
    assert refusal(match, "A: attack E") == "turn"


def test_one_attack_may_be_replaced():
    match = start("AE", dice=[10] * 2, A={**BEAST, "abilities": ["roar"]})
    play(match, "A: use claw E", "A: use roar E")
    assert refusal(match, "A: use tail E") == "attack.extra"
    play(match, "A: attack E")
    assert lost(match) == 3 + 7 + 3


def test_an_ability_may_be_for_one_type_of_creature():
    match = start("AE", A={"abilities": ["roar"]}, E={"type": "undead"})
    assert not match.preview("A: use roar E").allowed


@pytest.mark.parametrize(("row", "chance"), [("AE", 0.55), ("A.E", 0.55), ("A...E", 0.55**2)])
def test_a_javelin_stabs_or_is_thrown_with_disadvantage_at_long_range(row, chance):
    match = start(row, A={"strikes": ["javelin"]})
    assert match.preview("A: attack E").chance == pytest.approx(chance)


def test_nothing_is_thrown_past_long_range():
    assert not start("A....E", A={"strikes": ["javelin"]}).preview("A: attack E").allowed


def test_leaving_its_longest_reach_provokes_the_attack_that_has_it():
    match = start("EA...", dice=[10], E=BEAST)
    assert not match.preview("A: move C1").provokes
    play(match, "A: move D1", "E: strike")
    assert lost(match, "A") == 2


@pytest.mark.parametrize(
    ("row", "move", "dice", "damage"),
    [("A....E", "E1", [20, 1, 1, 2, 2], 7), ("A...E", "D1", [20, 1, 1], 3)],
)
def test_a_charge_of_twenty_feet_adds_dice_that_a_critical_doubles(row, move, dice, damage):
    match = start(row, dice=dice, A={"strikes": ["gore"]})
    play(match, f"A: move {move}", "A: attack E")
    assert lost(match) == damage
    assert unit(match, "E").has("prone") == (damage == 7)


def test_an_innate_spell_has_its_own_level_uses_and_dc():
    """Burning Hands at level 3 is 5d6. A 16 fails against DC 17."""
    mage = {"innate": [{"spell": "burning hands", "uses": "1/day", "level": 3}], "spell_dc": 17}
    match = start("AE..", dice=[2] * 5 + [16], A=mage)
    play(match, "A: cast burning hands B1", "A: end", "E: end")
    assert lost(match) == 10
    assert not match.preview("A: cast burning hands B1").allowed


def test_a_legendary_spell_comes_back_each_round():
    """Shatter at level 3 is 4d8."""
    match = start("A.....E/G......", dice=[1] * 5, A={"abilities": ["boom"]})
    play(match, "A: end", "E: end", "A: use boom G1")
    assert lost(match) == 4
    play(match, "G: end")
    assert not match.pending.reaction
    play(match, "A: end", "E: end")
    assert match.pending.reaction


@pytest.mark.parametrize(("senses", "chance"), [({}, 0.8**2), ({"blindsight": 10}, 0.8)])
def test_blindsight_finds_the_invisible(senses, chance):
    match = start("AE", A={**BEAST, "senses": senses}, E={"conditions": ["invisible"]})
    assert match.preview("A: use claw E").chance == pytest.approx(chance)
