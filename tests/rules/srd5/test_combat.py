from functools import partial

import pytest

from game.engine.dice import Dice
from tests import positions
from tests.positions import play, refusal, told, unit, where

start = partial(positions.start, rules="srd5")

# A plain human is +2 against AC 10, so an 8 hits.
PLAIN = 13 / 20
ADVANTAGE, DISADVANTAGE = 1 - (1 - PLAIN) ** 2, PLAIN**2
BOW = {"weapon": "short bow"}
STOUT = {"hp": 99}


def having(*conditions, **keys):
    return {"conditions": list(conditions), **keys}


def damage(dice, picture="AE", **keys):
    match = start(picture, dice=dice, E=STOUT | keys.pop("E", {}), **keys)
    return told(play(match, "A: attack E"), "attacked")[0].damage


@pytest.mark.parametrize(
    ("dice", "ours", "theirs", "dealt"),
    [
        ([7], {}, {}, 0),
        ([8], {}, {}, 1),
        ([5, 4], {"strength": 16, "weapon": "mace"}, {}, 7),
        ([5, 4], {"dexterity": 16, "weapon": "rapier"}, {}, 7),
        ([20, 4, 5], {"strength": 16, "weapon": "mace"}, {"ac": 30}, 12),
        ([19, 4], {"weapon": "mace"}, {}, 4),
        ([19, 4, 5], {"weapon": "mace", "abilities": ["improved critical"]}, {"ac": 30}, 9),
        ([1], {"attack": 20}, {}, 0),
        ([8, 10], {"weapon": "long sword"}, {}, 10),
        ([8, 5], {"weapon": "mace"}, {"resistant": ["bludgeoning"]}, 2),
        ([8, 5], {"weapon": "mace"}, {"vulnerable": ["bludgeoning"]}, 10),
        ([8, 5], {"weapon": "mace"}, {"immune": ["bludgeoning"]}, 0),
        ([2, 8, 1, 2], {"weapon": "mace"}, having("paralysed"), 3),
        ([8, 2], having("poisoned"), {}, 0),
        ([2, 15, 3, 4], {"kind": "goblin"}, having("prone"), 3 + 2 + 4),
    ],
)
def test_an_attack_and_its_damage(dice, ours, theirs, dealt):
    assert damage(dice, A=ours, E=theirs) == dealt


@pytest.mark.parametrize(
    ("picture", "keys", "chance"),
    [
        ("AE", {}, PLAIN),
        ("AE", {"E": having("prone")}, ADVANTAGE),
        ("A.E", {"A": {"weapon": "polearm"}, "E": having("prone")}, DISADVANTAGE),
        ("AE", {"A": having("prone")}, DISADVANTAGE),
        ("AE", {"A": having("prone", "poisoned"), "E": having("prone")}, PLAIN),
        ("AE", {"A": having("invisible")}, ADVANTAGE),
        ("AE", {"A": having("blinded")}, DISADVANTAGE),
        ("AE", {"E": having("restrained")}, ADVANTAGE),
        ("AE", {"E": having("stunned")}, ADVANTAGE),
        ("AE", {"A": {"exhaustion": 2}}, PLAIN - 4 / 20),
        ("AEF", {}, PLAIN),
        ("AEF", {"options": {"flanking": True}}, ADVANTAGE),
        ("AE./..F", {"options": {"flanking": True}}, PLAIN),
        ("AE./..F", {"A": {"abilities": ["pack tactics"]}}, ADVANTAGE),
        ("AEF", {"A": {"abilities": ["pack tactics"]}, "F": having("stunned")}, PLAIN),
        ("A" + "." * 15 + "E", {"A": BOW}, PLAIN),
        ("A" + "." * 16 + "E", {"A": BOW}, DISADVANTAGE),
        ("AE", {"A": BOW}, DISADVANTAGE),
        ("GA..E", {"A": BOW}, DISADVANTAGE),
        ("GA..E", {"A": BOW, "G": having("incapacitated")}, PLAIN),
        ("A.oE", {"A": BOW}, PLAIN - 2 / 20),
        ("A.FE", {"A": BOW}, PLAIN - 2 / 20),
        ("AFoE", {"A": BOW}, PLAIN - 2 / 20),
        ("A.oE", {"A": BOW, "options": {"obstacle_cover": 75}}, PLAIN - 5 / 20),
    ],
)
def test_the_chance_to_hit(picture, keys, chance):
    assert start(picture, **keys).preview("A: attack E").chance == pytest.approx(chance)


def test_what_cannot_be_hit():
    assert refusal(start("A.E"), "A: attack E") == "attack"
    assert refusal(start("A#E", A=BOW), "A: attack E") == "cover"
    assert refusal(start("A" + "." * 64 + "E", A=BOW), "A: attack E") == "attack.range"


def test_dodging_lasts_until_the_dodgers_next_turn():
    match = start("AE")
    play(match, "A: dodge", "A: end")
    assert match.preview("E: attack A").chance == pytest.approx(DISADVANTAGE)
    play(match, "E: end", "A: end")
    assert match.preview("E: attack A").chance == PLAIN


def test_a_second_light_weapon_is_a_bonus_action_with_no_modifier():
    knives = {"dexterity": 16, "weapon": "dagger", "sidearm": "dagger"}
    match = start("AE", dice=[10, 2, 10, 2], A=knives, E=STOUT)
    assert refusal(match, "A: off-hand E") == "attack.light"
    events = play(match, "A: attack E", "A: off-hand E")
    assert [it.damage for it in told(events, "attacked")] == [5, 2]
    assert refusal(match, "A: off-hand E") == "turn.bonus"


def test_sneak_attack_is_once_a_turn_beside_an_ally():
    match = start("AEF", dice=[10, 1, 1, 1, 1, 10, 10, 1], A={"kind": "rogue 5"}, E=STOUT)
    events = play(match, "A: attack E", "A: off-hand E")
    assert [it.damage for it in told(events, "attacked")] == [1 + 4 + 3, 1]
    assert damage([10, 1], A={"kind": "rogue 5"}) == 5


def test_action_surge_gives_a_second_attack_action_once():
    match = start("AE", dice=[1] * 4, A={"kind": "fighter 5"})
    play(match, *["A: attack E"] * 2, "A: action-surge", *["A: attack E"] * 2)
    assert refusal(match, "A: attack E") == "turn"
    play(match, "A: end", "E: end")
    assert refusal(match, "A: action-surge") == "feature.action-surge"


def test_second_wind_heals_d10_and_level():
    match = start("AE", dice=[19, 12, 4], A={"kind": "fighter 3"}, E={"weapon": "great axe"})
    play(match, "A: end", "E: attack A", "E: end", "A: second-wind")
    assert unit(match, "A").hp == 28 - 12 + 4 + 3


@pytest.mark.parametrize(
    ("order", "face", "at", "conditions"),
    [
        ("shove", 12, "C1", ()),
        ("shove", 13, "B1", ()),
        ("trip", 12, "B1", ("prone",)),
        ("grapple", 12, "B1", ("grappled",)),
        ("grapple", 13, "B1", ()),
    ],
)
def test_the_dc_to_wrestle_is_8_and_strength_and_proficiency(order, face, at, conditions):
    match = start("AE.", dice=[face], A={"strength": 16})
    play(match, f"A: {order} E")
    assert (where(match, "E"), unit(match, "E").conditions) == (at, conditions)


def test_the_target_saves_with_the_better_of_strength_and_dexterity():
    assert start("AE.", E={"dexterity": 14}).preview("A: shove E").chance == pytest.approx(7 / 20)


@pytest.mark.parametrize("order", ["shove", "grapple"])
def test_nobody_wrestles_two_sizes_up(order):
    match = start("AE../....", A={"size": "small"}, E={"size": "large"})
    assert refusal(match, f"A: {order} E") == order


def test_a_shove_off_a_height_is_d6_for_each_10_ft():
    match = start("AE.", dice=[1, 3, 4], level={"25": ["A1:B1"]}, E=STOUT)
    play(match, "A: shove E")
    assert (unit(match, "E").hp, unit(match, "E").conditions) == (92, ("prone",))


def test_a_captive_is_dragged_at_one_more_a_square():
    match = start("EA....", dice=[1])
    play(match, "A: grapple E")
    assert refusal(match, "A: move F1") == "move"
    play(match, "A: move E1")
    assert where(match, "E") == "D1"


def test_a_captive_has_no_speed_and_fights_others_badly_until_it_escapes():
    match = start("AEF/...", dice=[1, 10])
    play(match, "A: grapple E", "A: end", "F: end")
    assert refusal(match, "E: move B2") == "grapple"
    chances = [match.preview(f"E: attack {it}").chance for it in "AF"]
    assert chances == pytest.approx([PLAIN, DISADVANTAGE])
    play(match, "E: escape", "E: move B2")
    assert not any(one.has("grappled") for one in match.state.units.values())


def test_a_grapple_ends_when_the_grappler_falls():
    match = start("AE.F", dice=[1, 15], A={"hp": 1})
    play(match, "A: grapple E", "A: end", "F: end", "E: attack A")
    assert unit(match, "E").conditions == ()


@pytest.mark.parametrize(
    ("gear", "weapon", "dice"),
    [
        ({"weapon": "two-handed sword"}, "Unarmed", None),
        ({"weapon": "two-handed sword", "sidearm": "dagger"}, "Dagger", 4),
        ({"weapon": "longbow"}, "Unarmed", None),
        ({"weapon": "long sword"}, "Long sword", 8),
        ({"weapon": "long sword", "shield": True}, "Unarmed", None),
        ({"weapon": "claws", "shield": True}, "Claws", 4),
    ],
)
def test_a_hold_takes_a_hand(gear, weapon, dice):
    match = start("AE", dice=[1, 19], A={"attacks": 2, **gear}, E=STOUT)
    play(match, "A: grapple E")
    assert match.preview("A: attack E").title == f"{weapon}: E"
    rolls = [roll for event in play(match, "A: attack E") for roll in event.rolls]
    assert [Dice.read(roll.dice).sides for roll in rolls[1:]] == ([dice] if dice else [])


def test_a_grappler_must_let_go_to_use_a_bow_or_the_reach_of_a_polearm():
    for weapon, rule in ("longbow", "grapple.hands"), ("polearm", "attack"):
        match = start("EA.G", dice=[1], A={"attacks": 2, "weapon": weapon})
        play(match, "A: grapple E")
        assert refusal(match, "A: attack G") == rule
        play(match, "A: release")
        assert match.preview("A: attack G").allowed


def test_a_crocodile_lets_go_to_bite_another():
    match = start("A.E/..G", dice=[15, 1, 1], A={"kind": "crocodile", "attacks": 2})
    play(match, "A: attack E", "A: attack G")
    assert not any(one.has("grappled") for one in match.state.units.values())


def test_a_crocodile_restrains_what_it_bites_until_it_lets_go():
    match = start("A.E/...", dice=[15, 1], A={"kind": "crocodile"})
    play(match, "A: attack E")
    assert unit(match, "E").conditions == ("grappled", "restrained")
    play(match, "A: release")
    assert unit(match, "E").conditions == ()


@pytest.mark.parametrize(
    ("keys", "blow", "fate"),
    [({}, 7, "dying"), ({}, 8, "dead"), ({"kind": "commoner"}, 4, "dead")],
)
def test_monsters_die_at_0_and_characters_of_massive_damage(keys, blow, fate):
    match = start("AEG", dice=[15, blow], A={"weapon": "great axe"}, E={"hp": 4, **keys})
    play(match, "A: attack E")
    assert unit(match, "E").conditions == ("down", fate)


@pytest.mark.parametrize(
    ("saves", "hp", "fate"),
    [
        ([10, 9, 10, 9], 0, "dying"),
        ([10, 9, 10, 9, 10], 0, "stable"),
        ([10, 9, 10, 9, 9], 0, "dead"),
        ([1, 9], 0, "dead"),
        ([9, 20], 1, "prone"),
    ],
)
def test_death_saves(saves, hp, fate):
    match = start("AEG", dice=[15, *saves], E={"hp": 1})
    play(match, "A: attack E", "A: end", *["G: end", "A: end"] * (len(saves) - 1))
    assert (unit(match, "E").hp, unit(match, "E").conditions[-1]) == (hp, fate)


@pytest.mark.parametrize(("face", "fate"), [(9, "dying"), (10, "stable")])
def test_first_aid_is_dc_10(face, fate):
    match = start("AEG", dice=[15, 10, face], E={"hp": 1})
    play(match, "A: attack E", "A: end", "G: stabilise E")
    assert unit(match, "E").has(fate)


@pytest.mark.parametrize(("dice", "hp"), [([15, 5, 7], 1), ([15, 5, 6], 0), ([20, 2, 3, 20], 0)])
def test_a_zombie_saves_against_5_and_the_damage_unless_it_is_critical(dice, hp):
    match = start("AE", dice=dice, A={"weapon": "mace"}, E={"kind": "zombie", "hp": 2})
    play(match, "A: attack E")
    assert unit(match, "E").hp == hp


def test_a_blow_wakes_a_sleeper():
    match = start("AE", dice=[15, 15], E=having("asleep"))
    play(match, "A: attack E")
    assert unit(match, "E").conditions == ("prone",)


def test_initiative_is_a_dexterity_check():
    rolled = {"initiative": "rolled"}
    match = start("AFE", dice=[12, 13, 10], options=rolled, E={"dexterity": 16})
    assert match.state.order == ("E", "F", "A")
