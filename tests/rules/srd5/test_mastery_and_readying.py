"""Weapon mastery, fighting styles, Ready, Help and attacks on the dying, each with known dice.

Unless a test says otherwise A has Strength 16 and a proficiency bonus of 2, and E has AC 10.
"""

import re
from functools import partial

import pytest

from game.ai.computer import Computer
from game.rules.srd5.sheet import checked
from tests import positions
from tests.positions import offer, play, refusal, unit, where

start = partial(positions.start, rules="srd5")
STOUT = {"hp": 99}


def master(weapon, **more):
    return {"strength": 16, "weapon": weapon, "mastery": [weapon], **more}


def lost(match, name):
    return unit(match, name).max_hp - unit(match, name).hp


def test_every_weapon_has_the_mastery_that_the_source_gives_it(outside_data):
    text = (outside_data / "srd" / "equipment.md").read_text("utf-8")
    rows = [re.findall(r"<td>(.*?)</td>", row) for row in text.split("<tr>")]
    words = ("Cleave", "Graze", "Nick", "Push", "Sap", "Slow", "Topple", "Vex")
    weapons = {row[0]: row[3] for row in rows if len(row) == 6 and row[3] in words}
    assert len(weapons) == 38
    for name, mastery in weapons.items():
        sheet = checked({"weapon": name, "mastery": [name]})
        assert sheet.weapons[sheet.weapon].mastered == mastery.lower(), name


def test_a_weapon_that_is_not_mastered_does_only_damage():
    match = start("AE", dice=[15, 4], A={"weapon": "mace"}, E=STOUT)
    play(match, "A: attack E")
    assert (lost(match, "E"), unit(match, "E").conditions) == (4, ())


def test_cleave_strikes_a_neighbour_once_and_without_the_modifier():
    axe = master("greataxe", attacks=2)
    match = start("AE/.G", dice=[15, 6, 15, 6, 15, 6], A=axe, E=STOUT, G=STOUT)
    assert refusal(match, "A: cleave G") == "mastery.cleave"
    play(match, "A: attack E", "A: cleave G")
    assert (lost(match, "E"), lost(match, "G")) == (9, 6)
    play(match, "A: attack E")
    assert offer(match, "cleave") is None


def test_cleave_needs_its_second_target_beside_the_first():
    match = start("GAE", dice=[15, 6], A=master("greataxe"), E=STOUT, G=STOUT)
    play(match, "A: attack E")
    assert refusal(match, "A: cleave G") == "mastery.cleave"


def test_graze_deals_the_modifier_on_a_miss():
    match = start("AE", dice=[2], A=master("greatsword"), E=STOUT)
    # 2d6+3 on 5 to 19, 4d6+3 on a 20, and 3 on the other four faces.
    assert match.preview("A: attack E").outcomes["E"].damage == pytest.approx((150 + 17 + 12) / 20)
    play(match, "A: attack E")
    assert lost(match, "E") == 3


def test_nick_leaves_the_bonus_action_and_gives_one_attack():
    pair = master("scimitar", sidearm="dagger", abilities=["cunning action"])
    match = start("AE", dice=[15, 4, 15, 4], A=pair, E=STOUT)
    play(match, "A: attack E", "A: off-hand E")
    assert lost(match, "E") == 7 + 4
    assert refusal(match, "A: off-hand E") == "attack.light"
    assert match.preview("A: disengage").allowed


@pytest.mark.parametrize(("orders", "at"), [(["A: drive-back"], "D1"), (["A: end"], "B1")])
def test_push_is_a_choice(orders, at):
    match = start("AE...", dice=[15, 4], A=master("warhammer"), E=STOUT)
    play(match, "A: attack E", *orders)
    assert (where(match, "E"), unit(match, "A").conditions) == (at, ())


def test_sap_spoils_one_attack():
    match = start("AE", dice=[15, 4, 3, 19], A=master("mace"), E={**STOUT, "attacks": 2})
    play(match, "A: attack E", "A: end")
    assert match.preview("E: attack A").chance == pytest.approx(0.65**2)
    play(match, "E: attack A")
    assert match.preview("E: attack A").chance == pytest.approx(0.65)


def test_slow_takes_ten_feet_however_often_it_hits():
    club = master("club", attacks=2)
    match = start("AE......", dice=[15, 1, 15, 1], A=club, E=STOUT)
    play(match, "A: attack E", "A: attack E", "A: end")
    assert match.preview("E: move F1").allowed
    assert not match.preview("E: move G1").allowed


@pytest.mark.parametrize(("save", "prone"), [(12, True), (13, False)])
def test_topple_has_a_dc_of_13(save, prone):
    match = start("AE", dice=[15, 4, save], A=master("battleaxe"), E=STOUT)
    play(match, "A: attack E")
    assert unit(match, "E").has("prone") == prone


def test_vex_helps_only_its_wielder_against_that_target():
    rapier = master("rapier", attacks=2)
    match = start("GAEF", dice=[15, 4], A=rapier, E=STOUT, G=STOUT)
    play(match, "A: attack E")
    assert match.preview("A: attack E").chance == pytest.approx(1 - 0.2**2)
    assert match.preview("A: attack G").chance == pytest.approx(0.8)
    play(match, "A: end")
    assert match.preview("F: attack E").chance == pytest.approx(0.65)


def test_archery_and_defence():
    archer = {"weapon": "longbow", "style": ["archery"]}
    match = start("A.E", A=archer, E={"armour": "leather", "style": ["defense"]})
    assert match.preview("A: attack E").chance == pytest.approx(0.65)  # +4 against 12.


def test_great_weapon_fighting_counts_low_dice_as_three():
    sword = {"weapon": "greatsword", "style": ["great weapon fighting"]}
    match = start("AE", dice=[15, 1, 5], A=sword, E=STOUT)
    play(match, "A: attack E")
    assert lost(match, "E") == 8


def test_two_weapon_fighting_keeps_the_modifier():
    pair = {"strength": 16, "weapon": "club", "sidearm": "club", "style": ["two-weapon fighting"]}
    match = start("AE", dice=[2, 15, 4], A=pair, E=STOUT)
    play(match, "A: attack E", "A: off-hand E")
    assert lost(match, "E") == 7


def test_help_gives_an_ally_advantage_once():
    match = start("AEF", dice=[2, 3], E=STOUT, F={"attacks": 2})
    play(match, "A: help E")
    assert refusal(match, "A: attack E") == "turn"
    play(match, "A: end")
    assert match.preview("F: attack E").chance == pytest.approx(1 - 0.35**2)
    play(match, "F: attack E")
    assert match.preview("F: attack E").chance == pytest.approx(0.65)


def test_a_readied_attack_meets_an_enemy_as_it_comes_within_reach():
    match = start("A....E", dice=[15, 4], A={"weapon": "pike"}, E=STOUT)
    play(match, "A: ready attack", "A: end", "E: move B1")
    assert (match.pending.unit, where(match, "E")) == ("A", "C1")
    play(match, "A: strike")
    assert (lost(match, "E"), where(match, "E"), unit(match, "A").count("reacted")) == (4, "B1", 1)


def test_a_readied_attack_that_fells_the_mover_ends_the_move():
    match = start("A....EG", dice=[15, 9], A={"weapon": "pike"})
    play(match, "A: ready", "A: end", "E: move B1", "A: strike")
    assert (where(match, "E"), unit(match, "E").standing) == ("C1", False)


@pytest.mark.parametrize("held", ["shot", "fire bolt"])
def test_a_readied_shot_waits_until_the_enemy_is_in_sight(held):
    archer = {"weapon": "longbow", "spells": ["fire bolt"]}
    match = start("A..../####./#E...", dice=[19, 4], A=archer, E=STOUT)
    play(match, f"A: ready {held}", "A: end", "E: move E1")
    assert match.pending.unit == "A"
    play(match, "A: strike")
    assert (lost(match, "E"), where(match, "E")) == (4, "E1")


def test_a_readied_attack_lapses_as_the_next_turn_starts():
    match = start("A....E")
    play(match, "A: ready", "A: end", "E: end", "A: end", "E: move B1")
    assert match.pending.unit == "E"


def test_damage_of_its_full_hit_points_kills_the_dying():
    match = start("AE.G", dice=[15, 1, 2, 15, 1, 1], A={"damage": "d4+7", "attacks": 2})
    play(match, "A: attack E")
    assert offer(match, "finish-off").targets == ("E",)
    play(match, "A: finish-off E")
    assert unit(match, "E").has("dead")


@pytest.mark.parametrize(("picture", "failures"), [("AE..G", 2), ("A.E.G", 1)])
def test_damage_to_the_dying_is_a_failed_death_save(picture, failures):
    sling = {"weapon": "dagger", "missile": "sling", "attacks": 2}
    match = start(picture, dice=[15, 1, *[15] * failures, 1, 1], A=sling, E={"hp": 9, "wounds": 8})
    play(match, "A: attack E", "A: attack E")
    assert unit(match, "E").count("failures") == failures


def test_spells_reach_the_dying():
    wizard = {"level": 1, "spells": ["burning hands"], "weapon": "club"}
    friend = {"spells": ["fire bolt"]}
    dice = [1, 1, 1, 2, 15, 1]
    match = start(
        "AE...../......F/G......", dice=dice, A=wizard, F=friend, E={"hp": 9, "wounds": 8}
    )
    play(match, "A: cast burning hands E", "A: end", "F: cast fire bolt E")
    assert unit(match, "E").count("failures") == 1


def orders_of_the_computer(match):
    computer, given = Computer(match), []
    while match.pending and match.pending.unit == "A":
        given.append(computer.order())
        match.submit(given[-1])
    return [order.action for order in given]


def test_the_computer_readies_when_it_cannot_close():
    assert "ready" in orders_of_the_computer(start("A...E", A={"speed": 0}))


def test_the_computer_helps_against_an_enemy_that_it_cannot_hurt():
    match = start("AEF", A={"strength": 3})
    assert "help" in orders_of_the_computer(match)


def test_the_computer_drives_back_an_enemy_that_it_shoots():
    match = start("A..E...", dice=[15, 1], A=master("heavy crossbow"), E=STOUT)
    assert "drive-back" in orders_of_the_computer(match)


def test_a_monster_readies_its_own_attack_with_all_that_it_does():
    match = start("A...E", dice=[15, 3], A={"kind": "giant centipede"}, E=STOUT)
    play(match, "A: ready", "A: end", "E: move B1")
    play(match, "A: strike")
    assert unit(match, "E").has("poisoned")


def test_a_multiattack_may_go_on_against_the_fallen():
    dice = [19, 1, 1, 19, 19, 1, 1, 1, 1]
    match = start("AE..G", dice=dice, A={"kind": "wight"}, E={"hp": 30, "wounds": 29})
    play(match, "A: use necrotic sword E")
    assert offer(match, "finish-off").targets == ("E",)
    assert match.preview("A: finish-off E").chance == pytest.approx(1 - 0.25**2)


def test_one_who_cannot_cast_readies_no_cantrip():
    match = start("A...E", A={"kind": "druid 3"})
    play(match, "A: use wolf shape")
    assert offer(match, "ready").targets == ("attack",)
