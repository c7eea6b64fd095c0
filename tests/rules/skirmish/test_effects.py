"""Abilities, traits and the common conditions, with Skirmish's dice. A human's defence is 10."""

import pytest

from tests.positions import offer, play, provoked, refusal, start, told, unit, where

SWORD = {"weapon": "long sword", "hp": 50}
GHOUL = {"touch": {"triggers": [{"on": "hits", "steps": [{"apply": "paralysed"}]}]}}


def lost(match, name):
    return unit(match, name).max_hp - unit(match, name).hp


def expected(match, order, name):
    return match.preview(order).outcomes[name]


@pytest.mark.parametrize(("score", "statistic"), [
    ("strength", "strength_bonus"), ("dexterity", "agl"), ("constitution", "sdf"),
    ("intelligence", "perception"), ("wisdom", "perception"), ("charisma", "sdf"),
])  # fmt: skip
def test_a_save_is_a_check_against_its_dc(score, statistic):
    ability = {"hex": {"steps": [{"save": score, "dc": 13, "fail": [{"damage": 1}]}]}}
    match = start("AE", ability=ability, A={"abilities": ["hex"]}, E={statistic: 2})
    assert match.preview("A: use hex E").chance == pytest.approx(10 / 20)


def test_disadvantage_is_4():
    assert start("AE", A={"conditions": ["poisoned"]}).preview("A: attack E").chance == 7 / 20


@pytest.mark.parametrize("order", ["move A2", "attack E", "drink", "shove E", "let-by", "brace"])
def test_the_paralysed_can_do_nothing(order):
    keys = {"conditions": ["paralysed"], "weapon": "spear", "handy": ["potion"]}
    assert refusal(start("AE./...", A=keys), f"A: {order}").startswith("trait.")


def test_the_paralysed_threaten_nothing():
    match = start("A../.E.", E={"conditions": ["paralysed"]})
    assert provoked(match.preview("A: move C1 along B1 C1")) == []
    assert not match.scenario.rules.threatened(match.state, unit(match, "E"))


def test_the_restrained_fight_but_do_not_move():
    match = start("AE/..", A={"conditions": ["restrained"]})
    assert refusal(match, "A: step A2") == "trait.restrained"
    assert offer(match, "attack").targets == ("E",)


def test_a_hit_on_the_paralysed_rolls_its_dice_twice():
    match = start("AE", dice=[10, 3, 4], A=SWORD, E={"hp": 50, "conditions": ["paralysed"]})
    assert expected(match, "A: attack E", "E").damage == pytest.approx(15 / 20 * (2 * 4.5 + 2))
    play(match, "A: attack E")
    assert lost(match, "E") == 3 + 4 + 2


def test_a_flier_that_is_held_falls():
    ability = {"net": {"target": {"range": 60}, "steps": [{"apply": "restrained"}]}}
    bat = {"kind": "bat", "hp": 50, "altitude": 20}
    match = start("A.E", dice=[3, 4], ability=ability, A={"abilities": ["net"]}, E=bat)
    play(match, "A: use net E")
    assert (unit(match, "E").elevation, lost(match, "E")) == (None, 3 + 4)


def test_resistance_halves_a_plain_blow():
    match = start("AE", dice=[15, 7], A=SWORD, E={"resistant": ["slashing"]})
    play(match, "A: attack E")
    assert lost(match, "E") == (7 + 2) // 2


def test_burning_is_fire():
    match = start("A..E", A={"conditions": ["burning"], "immune": ["fire"]})
    assert (len(told(match.events, "hurt")), lost(match, "A")) == (1, 0)


def test_one_that_cannot_be_prone_is_overrun_on_its_feet():
    match = start("AE.", dice=[20, 1], E={"immune": ["prone"]})
    play(match, "A: overrun E")
    assert (where(match, "A"), unit(match, "E").has("prone")) == ("C1", False)


def test_attacks_charges_and_free_attacks_give_their_mean_damage():
    assert expected(start("AE", A=SWORD), "A: attack E", "E").damage == pytest.approx(0.55 * 6.5)
    assert expected(start("A..E", A=SWORD), "A: charge E", "E").damage == pytest.approx(0.65 * 6.5)
    match = start("A../.E.", E=SWORD)
    play(match, "A: move C1 along B1 C1")
    assert expected(match, "E: strike", "A").damage == pytest.approx(0.55 * 6.5)


def test_a_potion_gives_its_mean_healing():
    match = start("A..E", dice=[6], A={"hp": 50, "handy": ["potion"], "conditions": ["burning"]})
    # Of the 16 throws of 2d4+2, one heals 4, two heal 5, and the rest all 6 that are lost.
    assert expected(match, "A: drink", "A").healing == pytest.approx((4 + 2 * 5 + 13 * 6) / 16)


def test_a_scenario_can_change_the_potion():
    ability = {"potion": {"steps": [{"apply": "invisible"}]}}
    match = start("A..E", ability=ability, A={"handy": ["potion"]})
    play(match, "A: drink")
    assert unit(match, "A").has("invisible")


def test_a_free_attack_that_paralyses_stops_the_move():
    match = start("A../.E.", dice=[15, 1], trait=GHOUL, E={"abilities": ["touch"]})
    play(match, "A: move C1 along B1 C1", "E: strike")
    assert where(match, "A") == "A1"


def test_a_braced_spear_that_paralyses_ends_the_charge():
    spear = {"weapon": "spear", "abilities": ["touch"], "conditions": ["braced"]}
    match = start("A...E", dice=[15, 1], trait=GHOUL, A=SWORD, E=spear)
    assert [blow.unit for blow in told(play(match, "A: charge E"), "attacked")] == ["E"]


def test_a_pit_ends_a_charge():
    pit = {"when": {"enter": ["C1"]}, "steps": [{"apply": "prone"}]}
    match = start("A....E", trigger=[pit])
    assert not told(play(match, "A: charge E"), "attacked")
    assert where(match, "A") == "C1"


def test_a_reaction_spends_the_free_attack():
    ability = {"flinch": {"cost": "reaction", "steps": [{"say": "Ow."}]}}
    match = start("A../.E.", dice=[15, 1], ability=ability, E={"abilities": ["flinch"]})
    play(match, "A: attack E", "E: use flinch")
    assert provoked(match.preview("A: move C1 along B1 C1")) == []


def test_a_ward_with_an_end_of_its_own_needs_no_sustaining():
    ability = {"charm": {"steps": [{"apply": "warded", "until": "3 rounds"}]}}
    match = start("A..E", ability=ability, A={"abilities": ["charm"]})
    play(match, "A: use charm", "A: end", "E: end", "A: end")
    assert unit(match, "A").has("warded")


def test_a_late_arrival_keeps_its_gear_and_its_height():
    bat = {"kind": "bat", "altitude": 20, "handy": ["potion"], "arrives": 2}
    match = start("A..EG", G=bat)
    play(match, "A: end", "E: end")
    assert (unit(match, "G").elevation, match.state.items[0].holder) == (20, "G")
