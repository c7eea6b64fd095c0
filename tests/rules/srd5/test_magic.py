"""Small fights with known dice, for what spells do beyond damage."""

import pytest

from tests import positions
from tests.effects.encounters import lost, until_round, wait_for
from tests.positions import play, unit

FAIL, SAVE = 1, 20


def start(picture, spell, dice=(), caster=(), **others):
    """A is of level 17, with +6 to hit and a DC of 14. The rest have 100 hit points and AC 10."""
    units = {name: {"hp": 100, "type": "humanoid", "ac": 10} for name in set(picture) & set("FEG")}
    units = {name: keys | others.get(name, {}) for name, keys in units.items()}
    own = {"level": 17, "hp": 100, "ac": 10, "spells": spell.split(", "), **dict(caster)}
    return positions.start(picture, rules="srd5", dice=list(dice), A=own, **units)


def test_a_higher_slot_is_spent_and_adds_dice():
    match = start("A.......E", "fireball", [1] * 10 + [FAIL])
    play(match, "A: cast fireball E at 5")
    assert (lost(match, "E"), unit(match, "A").slots_spent) == (10, (5,))


@pytest.mark.parametrize("order", ["fireball E at 2", "fire bolt E at 2", "hold person E, G"])
def test_a_slot_that_does_not_serve_is_refused(order):
    match = start("A.......EG", "fireball, fire bolt, hold person")
    assert not match.preview(f"A: cast {order}").allowed


def test_hold_person_takes_one_more_humanoid_with_a_higher_slot():
    match = start("A..EG", "hold person", [FAIL, SAVE])
    play(match, "A: cast hold person E, G at 3")
    assert [unit(match, name).has("paralysed") for name in "EG"] == [True, False]
    assert (
        not start("AE", "hold person", E={"type": "ooze"}).preview("A: cast hold person E").allowed
    )


def test_darts_are_dealt_out_in_the_order_named():
    match = start("A..EG", "magic missile", [4, 4, 1])
    play(match, "A: cast magic missile E, G")
    assert (lost(match, "E"), lost(match, "G")) == (10, 2)


def test_a_construct_saves_against_shatter_with_disadvantage():
    match = start("A.....E", "shatter", [8, 8, 8, SAVE, FAIL], E={"type": "construct"})
    play(match, "A: cast shatter E")
    assert lost(match, "E") == 24


def test_shield_turns_a_hit_into_a_miss():
    match = start("AE", "shield", [12])
    play(match, "A: end", "E: attack A", "A: cast shield")
    assert (lost(match, "A"), unit(match, "A").slots_spent) == (0, (1,))


def test_a_mirror_image_takes_one_hit():
    match = start("AE", "mirror image", [15, 96, 15, 90, 1], E={"attacks": 2, "damage": "d4+6"})
    play(match, "A: cast mirror image", "A: end", "E: attack A", "E: attack A")
    assert (lost(match, "A"), unit(match, "A").conditions) == (7, ("among two images",))


@pytest.mark.parametrize(("spell", "armour"), [("mage armor", 15), ("barkskin", 17)])
def test_a_least_armour_class(spell, armour):
    match = start("AE", spell, caster={"ac": 12, "dexterity": 14})
    play(match, f"A: cast {spell} A", "A: end")
    assert match.preview("E: attack A").chance == pytest.approx((21 + 2 - armour) / 20)


def test_a_countered_spell_spends_its_action_but_no_slot():
    match = start("A.......E", "fireball", [FAIL], E={"level": 5, "spells": ["counterspell"]})
    play(match, "A: cast fireball E", "E: cast counterspell")
    assert (lost(match, "E"), unit(match, "A").slots_spent) == (0, ())
    assert not match.preview("A: cast fireball E").allowed


@pytest.mark.parametrize(("slot", "dice", "left"), [(3, [], 0), (5, [15], 0), (5, [14], 1)])
def test_dispel_magic_needs_a_check_only_against_a_higher_level(slot, dice, left):
    match = start("A.......E", "darkness", dice, E={"level": 5, "spells": ["dispel magic"]})
    play(match, f"A: cast darkness C1 at {slot}", "A: end", "E: cast dispel magic C1")
    assert len(match.state.zones) == left


def test_a_zone_ends_with_concentration_and_lets_go():
    match = start("A......E", "web, bless", [FAIL])
    play(match, "A: cast web E", "A: end")
    assert unit(match, "E").has("restrained")
    play(match, "E: end", "A: cast bless A")
    assert (match.state.zones, unit(match, "E").conditions) == ((), ())


def test_spike_growth_costs_double_and_hurts_for_each_5_ft():
    match = start("A..........E", "spike growth", [1, 2, 3, 4])
    play(match, "A: cast spike growth H1", "A: end")
    assert match.preview("E: move J1").cost == 4
    play(match, "E: move J1")
    assert lost(match, "E") == 10


def test_spirit_guardians_follow_their_caster_and_strike_once_a_turn():
    match = start("AF....E", "spirit guardians", [FAIL, 1, 2, 3])
    play(match, "A: cast spirit guardians", "A: move D1", "A: move C1", "A: move D1")
    assert (lost(match, "E"), lost(match, "F")) == (6, 0)


def test_a_moonbeam_is_moved_by_an_action_and_keeps_its_slot():
    match = start("A........E", "moonbeam", [FAIL, 1, 2, 3])
    play(match, "A: cast moonbeam E1 at 3", "A: end", "E: end", "A: use move moonbeam E")
    assert lost(match, "E") == 6


def test_a_spiritual_weapon_moves_20_ft_and_strikes_5_more():
    match = start("A..E.....G", "spiritual weapon", [10, 5])
    play(match, "A: cast spiritual weapon E")
    assert lost(match, "E") == 5
    until_round(match, 2)
    allowed = [match.preview(f"A: use swing spiritual weapon {name}").allowed for name in "EG"]
    assert allowed == [True, False]


def test_cloudkill_drifts_10_ft_a_round_away_from_its_caster():
    match = start("A" + "." * 20 + "E", "cloudkill")
    play(match, "A: cast cloudkill H1")
    before = match.state.zones[0].box.x
    until_round(match, 2)
    assert match.state.zones[0].box.x == before + 2


def test_a_wall_of_fire_burns_on_its_far_side_alone():
    match = start("A.E..G", "wall of fire", [1] * 5)
    play(match, "A: cast wall of fire D1")
    until_round(match, 2)
    assert (lost(match, "E"), lost(match, "G")) == (0, 5)


def test_a_wall_of_stone_puts_aside_whoever_is_there():
    match = start("A..E../......", "wall of stone")
    play(match, "A: cast wall of stone D1")
    assert unit(match, "E").at[0] in (2, 4)


@pytest.mark.parametrize(("word", "column"), [("flee", 15), ("approach", 1), ("halt", 3)])
def test_command(word, column):
    match = start("A..E" + "." * 15, "command", [FAIL])
    play(match, f"A: cast command {word} E", "A: end")
    assert unit(match, "E").at == (column, 0)
    assert not any(match.preview(f"E: {order}").allowed for order in ("dodge", "move H1"))


def test_fear_drives_a_unit_off_at_a_dash_each_turn():
    match = start("A.E" + "." * 30, "fear", [FAIL])
    play(match, "A: cast fear E")
    until_round(match, 3)
    assert unit(match, "E").at == (26, 0)


def test_dissonant_whispers_spend_a_reaction_on_a_move():
    match = start("A.E" + "." * 9, "dissonant whispers", [FAIL, 1, 1, 1])
    play(match, "A: cast dissonant whispers E")
    assert (unit(match, "E").at, lost(match, "E")) == ((8, 0), 3)


def test_haste_doubles_speed_gives_one_more_deed_and_leaves_a_lost_turn():
    match = start("AF" + "." * 25 + "E", "haste, bless")
    play(match, "A: cast haste F", "A: end", "F: use hasted dash")
    assert match.preview("F: move Z1").allowed
    assert not match.preview("F: use hasted disengage").allowed
    wait_for(match, "A")
    play(match, "A: cast bless A", "A: end")
    assert not match.preview("F: move C1").allowed


def test_freedom_of_movement_ignores_difficult_terrain():
    match = start("A~~~...E", "freedom of movement")
    play(match, "A: cast freedom of movement A")
    assert match.preview("A: move D1").cost == 3


def test_the_banished_come_back_when_concentration_ends():
    match = start("A.E.G", "banishment, bless", [FAIL])
    play(match, "A: cast banishment E")
    assert not unit(match, "E").standing
    until_round(match, 2)
    play(match, "A: cast bless A")
    assert unit(match, "E").standing


def test_sleep_takes_two_failed_saves():
    match = start("A.....E", "sleep", [FAIL, FAIL])
    play(match, "A: cast sleep E")
    assert unit(match, "E").conditions == ("incapacitated",)
    until_round(match, 2)
    assert unit(match, "E").has("magically asleep")


def test_revivify_raises_the_dead_with_1_hit_point():
    match = start("AFE", "revivify", [15, 1], F={"hp": 5, "level": 0}, E={"damage": "d4+8"})
    assert not match.preview("A: cast revivify F").allowed
    play(match, "A: end", "F: end", "E: attack F", "E: end", "A: cast revivify F")
    assert (unit(match, "F").hp, unit(match, "F").conditions) == (1, ("prone",))


def test_spare_the_dying():
    match = start("AFE", "spare the dying", [15, 1], F={"hp": 9, "level": 1}, E={"damage": "d4+8"})
    play(match, "A: end", "F: end", "E: attack F", "E: end", "A: cast spare the dying F")
    assert unit(match, "F").has("stable")


def test_hex_adds_a_d6_and_moves_on_when_its_target_falls():
    match = start("A..EG", "hex, fire bolt", [15, 1, 1, 1, 1, 6], E={"hp": 10})
    play(match, "A: cast hex E", "A: cast fire bolt E", "A: end", "G: end", "A: use move hex G")
    assert (unit(match, "E").hp, unit(match, "G").has("hexed")) == (0, True)


def test_invisibility_ends_with_an_attack_and_faerie_fire_undoes_it():
    match = start("A.....E", "invisibility, fire bolt, faerie fire", [FAIL] * 3)
    play(match, "A: cast invisibility A", "A: end", "E: end", "A: cast fire bolt E")
    assert unit(match, "A").conditions == ()
    match = start("A.....E", "fire bolt, faerie fire", [FAIL], E={"conditions": ["invisible"]})
    play(match, "A: cast faerie fire G1", "A: end", "E: end")
    assert match.preview("A: cast fire bolt E").chance == pytest.approx(1 - 0.15**2)


@pytest.mark.parametrize(("spell", "what"), [("levitate", ["levitate"]), ("mending", [])])
def test_a_spell_that_is_not_played_is_listed_if_it_bears_on_a_fight(spell, what):
    match = start("AE", spell)
    assert [part.what for part in match.scenario.unplayed] == what
    assert not match.preview(f"A: cast {spell}").allowed


def test_remove_curse_lifts_a_hex():
    match = start("AF..E", "remove curse", E={"level": 1, "spells": ["hex"]})
    play(match, "A: end", "F: end", "E: cast hex F", "E: end", "A: cast remove curse F")
    assert unit(match, "F").conditions == ()


def test_aid_raises_the_maximum():
    match = start("AF..E", "aid")
    play(match, "A: cast aid F at 3")
    assert (unit(match, "F").hp, unit(match, "F").max_hp) == (110, 110)


def test_hellish_rebuke_answers_damage():
    match = start("AE", "hellish rebuke", [15, FAIL, 4, 5])
    play(match, "A: end", "E: attack A", "A: cast hellish rebuke")
    assert lost(match, "E") == 9


@pytest.mark.parametrize(
    ("spell", "dice", "status"),
    [
        ("divine smite", [4, 5], None),
        ("searing smite", [6], "seared"),
        ("shining smite", [4, 5], "shining"),
        ("ensnaring strike", [FAIL], "ensnared"),
    ],
)
def test_a_smite_follows_a_hit(spell, dice, status):
    match = start("AE", spell, [15, *dice])
    play(match, "A: attack E", f"A: cast {spell}")
    assert lost(match, "E") == 1 + (0 if status == "ensnared" else sum(dice))
    assert unit(match, "E").conditions == ((status,) if status else ())


def test_a_fight_waits_for_the_last_enemy_to_come_back_after_a_minute():
    match = start("A.E", "banishment", [FAIL])
    play(match, "A: cast banishment E")
    until_round(match, 10)
    assert not unit(match, "E").standing
    until_round(match, 11)
    assert unit(match, "E").standing
