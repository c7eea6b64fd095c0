"""Class features in small fights with known dice. E has AC 10, and +2 to hit."""

import pytest

from tests import positions
from tests.positions import offer, play, refusal, unit, where

FOE = {"hp": 200, "weapon": "club"}
FLAMER = {**FOE, "level": 5, "spells": ["burning hands"]}
"""Its DC is 11, and its spell deals 3d6."""


def fight(kind, dice=(), picture="AE....", hero=(), **others):
    others = {"E": FOE, **others}
    return positions.start(picture, dice, rules="srd5", A={"kind": kind, **dict(hero)}, **others)


def lost(match, name="E"):
    return unit(match, name).max_hp - unit(match, name).hp


def chance(match, order):
    return pytest.approx(match.preview(order).chance)


@pytest.mark.parametrize(("level", "more"), [(1, 2), (9, 3), (16, 4)])
def test_rage_adds_damage_and_halves_a_club(level, more):
    match = fight(f"barbarian {level}", [15, 6, 19, 4], hero={"str": 10, "dex": 10})
    play(match, "A: use rage", "A: attack E", "A: end", "E: attack A")
    assert (lost(match), lost(match, "A")) == (6 + more, 2)


@pytest.mark.parametrize(("second", "raging"), [("attack E", True), ("dodge", False)])
def test_rage_lasts_while_it_is_kept_up(second, raging):
    match = fight("barbarian 1", [2])
    play(match, "A: use rage", "A: end", "E: end", f"A: {second}", "A: end")
    assert unit(match, "A").has("raging") == raging


def test_rage_ends_with_incapacity_and_needs_light_armour():
    match = fight("barbarian 1", [1], E={**FOE, "level": 3, "spells": ["hold person"]})
    play(match, "A: use rage", "A: end", "E: cast hold person A")
    assert not unit(match, "A").has("raging")
    assert offer(fight("barbarian 1", hero={"armour": "plate"}), "use-rage").refusal


def test_reckless_attack_cuts_both_ways_and_frenzy_adds_two_dice():
    match = fight("barbarian 3", [2, 15, 6, 3, 4])
    play(match, "A: use rage", "A: use reckless attack", "A: attack E", "A: end")
    assert lost(match) == 6 + 3 + 2 + 7
    assert chance(match, "E: attack A") == 1 - 0.55**2  # +2 against 14.


def test_brutal_strike_trades_advantage_for_a_die_and_a_push():
    match = fight("barbarian 9", [15, 6, 10])
    play(match, "A: use reckless attack", "A: use forceful blow", "A: attack E")
    assert (lost(match), where(match, "E")) == (6 + 5 + 10, "E1")


def test_retaliation():
    match = fight("barbarian 10", [19, 1, 15, 6])
    play(match, "A: end", "E: attack A", "A: use retaliation")
    assert lost(match) == 6 + 5


def test_relentless_rage_gets_harder():
    """It saves at +7: against 10, and then against 15."""
    brute = {**FOE, "damage": "d4+60", "attacks": 2}
    dice = [19, 1, 3, 19, 1, 7]
    frail = {"hp": 40, "wounds": 30, "without": ["retaliation"]}
    match = fight("barbarian 11", dice, "AE..F", hero=frail, E=brute)
    play(match, "A: use rage", "A: end", "F: end", "E: attack A")
    assert unit(match, "A").hp == 22
    play(match, "E: attack A")
    assert unit(match, "A").has("dying")


def test_bardic_inspiration_is_kept_until_it_can_save_a_roll():
    match = fight("bard 5", [15, 1, 5, 3, 1], "AFE", F={"weapon": "club", "attacks": 2})
    play(match, "A: use bardic inspiration F", "A: end")
    # It needs an 8. Faces 2 to 7 are saved by 3 to 8 of a d8's faces.
    assert chance(match, "F: attack E") == 0.65 + sum(range(3, 9)) / 8 / 20
    play(match, "F: attack E", "F: attack E")
    assert (lost(match), unit(match, "F").conditions) == (2, ())


@pytest.mark.parametrize(("die", "damage"), [(2, 4), (3, 0)])
def test_cutting_words_can_turn_a_hit(die, damage):
    match = fight("bard 3", [10, die, 4], "AFE")
    play(match, "A: end", "F: end", "E: attack F", "A: use cutting words")
    assert lost(match, "F") == damage


def test_turn_undead_sears_only_the_undead_and_shares_channel_divinity():
    ghost = {**FOE, "type": "undead"}
    match = fight("cleric 5", [1, 2, 3, 4, 14], "AEG", E=ghost, G=FOE)
    play(match, "A: use turn undead")
    assert (lost(match), lost(match, "G"), unit(match, "E").has("turned")) == (10, 0, True)
    assert unit(match, "A").uses_spent == {"channel divinity": 1}


def test_divine_spark():
    match = fight("cleric 7", [3, 4, 5])
    play(match, "A: use divine spark E")
    assert lost(match) == 4 + 5 + 4


@pytest.mark.parametrize(
    ("level", "friend", "own"), [(1, 2 + 3, 0), (3, 2 + 3 + 3, 0), (6, 2 + 4 + 3, 3), (17, 16, 3)]
)
def test_a_life_clerics_healing_word(level, friend, own):
    hurt = {"hp": 50, "wounds": 40}
    match = fight(f"cleric {level}", [1, 1], "AF.E", hero=hurt, F=hurt)
    play(match, "A: cast healing word F")
    assert (40 - lost(match, "F"), 40 - lost(match, "A")) == (friend, own)


def test_preserve_life_raises_nobody_above_half():
    match = fight("cleric 3", [], "AF.E", hero={"wounds": 23}, F={"hp": 10, "wounds": 8})
    play(match, "A: use preserve life")
    assert (unit(match, "A").hp, unit(match, "F").hp) == (12, 5)


def test_potent_spellcasting():
    match = fight("cleric 7", [1, 3, 3])
    play(match, "A: cast sacred flame E")
    assert lost(match) == 6 + 4


def test_wild_shape_fights_as_the_beast_and_casts_nothing():
    match = fight("druid 4", [15, 6, 15, 6])
    play(match, "A: use bear shape")
    assert not match.preview("A: cast fire bolt E").allowed
    play(match, "A: attack E", "A: attack E", "A: end")
    assert (lost(match), unit(match, "A").temp_hp) == (16, 4)
    assert chance(match, "E: attack A") == 0.6  # +2 against 11.


def test_indomitable_rolls_again_with_the_level():
    match = fight("fighter 9", [6, 6, 6, 1, 2], E=FLAMER)
    play(match, "A: end", "E: cast burning hands A")
    assert (lost(match, "A"), unit(match, "A").uses_spent) == (9, {"indomitable": 1})


@pytest.mark.parametrize(("die", "spent"), [(1, {}), (10, {"second wind": 1})])
def test_tactical_mind_is_spent_only_if_it_helps(die, spent):
    match = fight("fighter 2", [1, die], hero={"conditions": ["grappled"]})
    play(match, "A: escape")
    assert unit(match, "A").uses_spent == spent


def test_tactical_shift_follows_second_wind_and_provokes_nothing():
    match = fight("fighter 5", [1], "EA....", hero={"wounds": 9})
    assert not match.preview("A: use tactical shift E1").allowed
    play(match, "A: second-wind", "A: use tactical shift E1")
    assert (where(match, "A"), match.pending.unit) == ("E1", "A")


def test_studied_attacks_and_heroic_warrior():
    match = fight("fighter 13", [1, 1], E={**FOE, "ac": 21})
    play(match, "A: attack E")
    assert chance(match, "A: attack E") == 1 - 0.5**2


def test_survivor_heals_the_bloodied():
    assert unit(fight("fighter 18", hero={"hp": 100, "wounds": 60}), "A").hp == 40 + 5 + 5


def test_martial_arts_is_a_bonus_blow_with_dexterity():
    match = fight("monk 1", [15, 8, 15, 6])
    play(match, "A: attack E", "A: use martial arts E")
    assert lost(match) == 8 + 3 + 6 + 3


def test_a_flurry_is_two_blows_for_one_point_and_may_topple():
    match = fight("monk 3", [15, 6, 11, 15, 15, 6])
    play(match, "A: use flurry of blows E", "A: use second blow E")
    assert (lost(match), unit(match, "E").has("prone")) == (18, True)
    assert unit(match, "A").uses_spent == {"focus": 1}
    assert not match.preview("A: use second blow E").allowed
    assert not match.preview("A: use third blow E").allowed


def test_step_of_the_wind_dashes_and_disengages():
    match = fight("monk 2", picture="EA" + "." * 16)
    play(match, "A: use step of the wind")
    move = match.preview("A: move R1")
    assert (move.allowed, move.provokes) == (True, ())


def test_deflect_attacks():
    match = fight("monk 3", [19, 4, 2], E={**FOE, "damage": "d4+10"})
    play(match, "A: end", "E: attack A", "A: use deflect attacks")
    assert lost(match, "A") == 14 - (2 + 3 + 3)


@pytest.mark.parametrize(("save", "status"), [(13, "stunned"), (14, "slowed")])
def test_stunning_strike_comes_once_a_turn(save, status):
    match = fight("monk 5", [15, 1, save, 15, 15, 1])
    play(match, "A: attack E", "A: use stunning strike", "A: attack E")
    assert unit(match, "E").has(status)
    assert not match.pending.reaction


@pytest.mark.parametrize(("save", "damage"), [(1, 9), (20, 0)])
def test_evasion(save, damage):
    match = fight("rogue 7", [6, 6, 6, save], E=FLAMER)
    play(match, "A: end", "E: cast burning hands A")
    assert lost(match, "A") == damage


@pytest.mark.parametrize(("wounds", "healed"), [(7, 7), (30, 10)])
def test_lay_on_hands_draws_what_it_heals(wounds, healed):
    match = fight("paladin 2", [], "AF.E", F={"hp": 50, "wounds": wounds})
    play(match, "A: use lay on hands F")
    assert (wounds - lost(match, "F"), unit(match, "A").uses_spent) == (healed, {"healing": healed})


@pytest.mark.parametrize(("dice", "damage"), [([15, 1, 8, 8], 21), ([20, 1, 1, 8, 8, 8, 8], 38)])
def test_a_smite_follows_a_hit_and_shares_its_critical(dice, damage):
    match = fight("paladin 5", [*dice, 15, 1])
    play(match, "A: attack E", "A: cast divine smite")
    assert (lost(match), unit(match, "A").slots_spent) == (damage, (1,))
    play(match, "A: attack E")
    assert not match.pending.reaction  # Its bonus action is spent.


def test_paladins_smite_takes_no_slot():
    match = fight("paladin 2", [15, 1, 8, 8])
    play(match, "A: attack E", "A: use paladin's smite")
    assert (lost(match), unit(match, "A").slots_spent) == (20, ())


def test_sacred_weapon_adds_charisma():
    match = fight("paladin 3", E={**FOE, "ac": 18})
    play(match, "A: use sacred weapon")
    assert chance(match, "A: attack E") == 0.5


@pytest.mark.parametrize(("picture", "damage"), [("A.FE", 9), ("A..FE", 18)])
def test_aura_of_protection_adds_the_paladins_charisma_within_ten_feet(picture, damage):
    match = fight("paladin 6", [6, 6, 6, 8, 20], picture, F={"hp": 50}, E=FLAMER)
    play(match, "A: end", "F: end", "E: cast burning hands F")
    assert lost(match, "F") == damage


def test_favoured_enemy_and_colossus_slayer():
    match = fight("ranger 5", [15, 1, 6, 15, 1, 6, 8], "A..E")
    play(match, "A: use favoured enemy E", "A: attack E")
    assert (lost(match), unit(match, "A").slots_spent) == (1 + 4 + 6, ())
    play(match, "A: attack E")
    assert lost(match) == 11 + 1 + 4 + 6 + 8


def test_escape_the_horde():
    (provocation,) = fight("ranger 7", picture="EA..").preview("A: move D1").provokes
    assert provocation.chance == pytest.approx(0.35**2)  # +2 against 16.


def test_steady_aim_gives_advantage_for_the_move():
    match = fight("rogue 3", [15, 2, 1, 1, 1], "A...E")
    play(match, "A: use steady aim", "A: attack E")
    assert lost(match) == 1 + 3 + 2
    assert not match.preview("A: move B1").allowed


def test_cunning_strike_costs_a_die():
    match = fight("rogue 5", [15, 1, 6, 6, 14], "AEF")
    play(match, "A: use cunning trip", "A: attack E")
    assert (lost(match), unit(match, "E").has("prone")) == (1 + 4 + 12, True)


def test_uncanny_dodge_halves_one_attack():
    match = fight("rogue 5", [19, 3, 19, 3], E={**FOE, "attacks": 2})
    play(match, "A: end", "E: attack A", "A: use uncanny dodge", "E: attack A")
    assert lost(match, "A") == 1 + 3


def test_elusive_and_stroke_of_luck():
    match = fight("rogue 20", [1, 1, 1, 1], hero={"conditions": ["prone"], "ac": 13})
    play(match, "A: attack E", "A: end")
    assert lost(match) == 2 + 5
    assert chance(match, "E: attack A") == 0.5


def test_innate_sorcery():
    match = fight("sorcerer 1", [6, 6, 6, 13], "A.E")
    play(match, "A: use innate sorcery")
    assert chance(match, "A: cast fire bolt E") == 1 - 0.2**2
    play(match, "A: cast burning hands E")
    assert lost(match) == 18  # The DC is 14.


def test_quickened_spell_leaves_the_action_for_a_cantrip():
    match = fight("sorcerer 2", [1, 1, 1], "A.E")
    play(match, "A: use quickened spell", "A: cast magic missile E")
    assert match.preview("A: cast fire bolt E").allowed
    assert refusal(match, "A: cast magic missile E") == "spell.slot"


@pytest.mark.parametrize(
    ("kind", "first", "spared"),
    [
        ("wizard 5", [], False),
        ("wizard 6", [], True),
        ("sorcerer 5", ["A: use careful spell"], True),
    ],
)
def test_sculpted_and_careful_spells_spare_an_ally(kind, first, spared):
    match = fight(kind, picture="AFE")
    play(match, *first)
    assert ("F" not in match.preview("A: cast burning hands E").outcomes) == spared


def test_eldritch_blast_with_its_invocations_and_a_blessing_for_the_kill():
    match = fight("warlock 3", [15, 5], "A.E...G", G=FOE, E={"hp": 9})
    play(match, "A: cast eldritch blast E")
    assert (lost(match), where(match, "E")) == (8, "E1")
    match = fight("warlock 3", [15, 6], "A.E...G", G=FOE, E={"hp": 9})
    play(match, "A: cast eldritch blast E")
    assert unit(match, "A").temp_hp == 3 + 3


def test_pact_magic_casts_at_the_level_of_its_slots():
    match = fight("warlock 5", [1] * 6)
    play(match, "A: cast burning hands E")
    assert (lost(match), unit(match, "A").slots_spent) == (5, (3,))


def test_potent_cantrip_does_half_on_a_miss():
    match = fight("wizard 3", [1, 9], "A.E")
    play(match, "A: cast fire bolt E")
    assert lost(match) == 4


def test_empowered_evocation_adds_to_one_ray():
    match = fight("wizard 10", [15, 1, 1] * 3, "A.E")
    play(match, "A: cast scorching ray E")
    assert lost(match) == 6 + 5


def test_overchannel():
    match = fight("wizard 14", [1])
    play(match, "A: use overchannel", "A: cast burning hands E")
    assert lost(match) == 18 + 5


def test_a_cunning_strike_is_spent_on_a_target_that_it_kills():
    match = fight("rogue 5", [15, 6, 6, 6, 15, 1], "GAEF", E={"hp": 1}, G=FOE)
    play(match, "A: use cunning trip", "A: attack E", "A: off-hand G")
    assert (lost(match, "G"), unit(match, "G").conditions) == (1, ())
