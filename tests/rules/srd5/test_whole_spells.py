"""The finer points of spells. The caster's DC is 14 and its attack +6; every other score is 10."""

import pytest

from tests import positions
from tests.positions import play, unit, where


def start(picture, spells, dice=(), **more):
    rows = picture.split("/")
    picture = "/".join((*rows, *["." * len(rows[0])] * 4))
    for name in set(picture) & set("AEFG"):
        more[name] = {"hp": 300, **more.get(name, {})}
    more["A"] = {"level": 17, "spells": spells.split(", "), **more["A"]}
    return positions.start(picture, dice, rules="srd5", **more)


def caster(*spells):
    return {"level": 17, "spells": list(spells)}


def allowed(match, order):
    return match.preview(order).allowed


def lost(match, name):
    return 300 - unit(match, name).hp


def next_round(match):
    number = match.state.round
    while match.pending and match.state.round == number:
        play(match, f"{match.pending.unit}: {match.pending.default}")


def test_one_who_is_told_to_drop_must_pick_its_sword_up():
    match = start("AE", "command", [1], E={"kind": "knight (srd)"})
    play(match, "A: cast command drop E")
    next_round(match)
    play(match, "A: end")
    assert not allowed(match, "E: use greatsword A")
    play(match, "E: use pick up")
    assert allowed(match, "E: use greatsword A")
    assert match.state.items == ()


def test_the_fearful_leave_their_weapons_behind():
    match = start("AE" + "." * 14, "fear", [1], E={"weapon": "mace"})
    play(match, "A: cast fear E", "A: end")
    if match.pending.reaction:
        play(match, "A: pass")
    assert [item.at for item in match.state.items] == [(1, 0)]
    assert not allowed(match, "E: use pick up")


def test_shield_stops_magic_missile():
    match = start("A..E", "magic missile", E=caster("shield"))
    play(match, "A: cast magic missile E", "E: cast shield against missiles")
    assert (lost(match, "E"), unit(match, "E").slots_spent) == (0, (1,))


def test_a_reaction_can_be_countered():
    match = start("AE", "counterspell", [10, 1], E=caster("shield"))
    play(match, "A: attack E", "E: cast shield", "A: cast counterspell")
    assert (lost(match, "E"), unit(match, "E").slots_spent) == (1, ())


@pytest.mark.parametrize(("save", "damage"), [(13, 0), (14, 1)])
def test_sanctuary_needs_a_save_of_the_attacker(save, damage):
    match = start("AE", "sanctuary", [19, save])
    play(match, "A: cast sanctuary A", "A: end", "E: attack A")
    assert lost(match, "A") == damage


def test_sanctuary_ends_with_an_attack():
    match = start("AE", "sanctuary", [1])
    play(match, "A: cast sanctuary A", "A: attack E")
    assert unit(match, "A").conditions == ()


def test_an_image_takes_even_a_critical_hit():
    match = start("AE", "mirror image", [20, 1])
    play(match, "A: cast mirror image", "A: end", "E: attack A")
    assert (lost(match, "A"), unit(match, "A").conditions) == (0, ("among two images",))


@pytest.mark.parametrize(("d100", "damage"), [(25, 0), (26, 6)])
def test_a_slowed_casters_spell_fails_a_time_in_four(d100, damage):
    match = start("A..........E", "slow", [1, d100, 1, 1, 1], E=caster("magic missile"))
    play(match, "A: cast slow E", "A: end", "E: cast magic missile A")
    assert (lost(match, "A"), unit(match, "E").slots_spent) == (damage, (1,))


@pytest.mark.parametrize("foe", [{"attacks": 2}, {"kind": "knight (srd)"}])
def test_the_slowed_attack_once(foe):
    match = start("AE", "slow", [1, 1], E=foe)
    play(match, "A: cast slow E", "A: end", "E: attack A")
    assert not allowed(match, "E: attack A")


@pytest.mark.parametrize(
    ("dice", "at", "damage", "acts"),
    [
        ([1, 2], "J1", 0, False),
        ([6], "D1", 0, False),
        ([7, 19], "D1", 1, False),
        ([9], "D1", 0, True),
    ],
)
def test_confusions_table(dice, at, damage, acts):
    match = start("A..E......./...G.......", "confusion", [1, 20, *dice])
    play(match, "A: cast confusion F2", "A: end")
    assert (where(match, "E"), lost(match, "G"), allowed(match, "E: dodge")) == (at, damage, acts)


def test_a_spiked_mind_gains_nothing_from_being_invisible():
    match = start("A..E", "mind spike, hold person", [1], E=caster("greater invisibility"))
    play(match, "A: cast mind spike E", "A: end", "E: cast greater invisibility E", "E: end")
    assert allowed(match, "A: cast hold person E")


def test_a_ring_of_fire_burns_those_inside_it_and_not_those_outside():
    picture = "A.........../............/............/......E...G."
    match = start(picture, "wall of fire", [1] * 5)
    play(match, "A: cast wall of fire ring G4")
    assert {(3, 2), (8, 3), (5, 0), (6, 5)} <= match.state.zones[0].filled
    next_round(match)
    assert (lost(match, "E"), lost(match, "G")) == (5, 0)


def test_a_wall_of_stone_bends_within_its_length():
    match = start("A" + "." * 22 + "E", "wall of stone")
    assert not allowed(match, "A: cast wall of stone C1, C4, V4")
    play(match, "A: cast wall of stone C1, C3, A3")
    assert match.state.zones[0].filled == {(2, 0), (2, 1), (2, 2), (1, 2), (0, 2)}


def test_meteors_strike_each_creature_once():
    match = start("A" + "." * 12 + "E" + "." * 20 + "G", "meteor swarm", [1] * 42)
    play(match, "A: cast meteor swarm N1, O1, G")
    assert (lost(match, "E"), lost(match, "G")) == (40, 40)


def test_a_fire_storms_cubes_must_touch():
    match = start("A.........E", "fire storm")
    orders = [f"A: cast fire storm E2, {second}" for second in ("G2", "J2")]
    assert [allowed(match, order) for order in orders] == [True, False]


def test_wind_blows_fog_away():
    match = start("A" + "." * 10 + "E", "fog cloud", [20], E=caster("gust of wind"))
    play(match, "A: cast fog cloud B1", "A: end", "E: cast gust of wind H1")
    assert [zone.name for zone in match.state.zones] == ["gust of wind"]


def test_a_web_burns_under_one_whom_fire_hits():
    match = start("AF.....E", "web", [19, 1, 2, 3], F=caster("fire bolt") | {"level": 1})
    play(match, "A: cast web H2", "A: end", "F: cast fire bolt E", "F: end")
    assert (lost(match, "E"), unit(match, "E").conditions) == (1 + 5, ())


def test_dimension_door_goes_through_a_wall_with_a_friend():
    match = start("AF#...E/..#..../..#....", "dimension door")
    play(match, "A: cast dimension door together D1")
    assert (where(match, "A"), unit(match, "F").footprint.apart(unit(match, "A").footprint)) == (
        "D1",
        1,
    )


@pytest.mark.parametrize(("d100", "standing"), [(24, False), (25, True)])
def test_a_teleport_to_a_place_in_sight_is_on_target_from_25(d100, standing):
    match = start("A......E", "teleport", [d100])
    play(match, "A: cast teleport in sight E1")
    assert (unit(match, "A").standing, where(match, "A") == "E1") == (standing, standing)


def test_plane_shift_takes_a_friend_out_of_the_fight():
    match = start("AF..E", "plane shift")
    play(match, "A: cast plane shift F")
    assert [one.name for one in match.state.standing()] == ["E"]


@pytest.mark.parametrize(("kind", "back"), [("fiend", False), ("humanoid", True)])
def test_a_fiend_that_is_banished_for_a_minute_stays_away(kind, back):
    match = start("A.E..G", "banishment", [1], E={"type": kind})
    play(match, "A: cast banishment E")
    for _ in range(11):
        next_round(match)
    assert unit(match, "E").standing == back


def test_the_finger_of_death_raises_a_zombie_on_the_casters_next_turn():
    match = start("A.E..G", "finger of death", E={"hp": 5})
    play(match, "A: cast finger of death E", "A: end")
    assert "Zombie 1" not in match.state.units
    play(match, "G: end")
    assert (unit(match, "Zombie 1").side, where(match, "Zombie 1")) == ("blue", "C1")


def test_a_polymorph_lasts_as_long_as_its_temporary_hit_points():
    match = start("AE", "polymorph", [1, 19], E=caster("fire bolt"))
    play(match, "A: cast polymorph E", "A: end")
    assert not allowed(match, "E: cast fire bolt A")
    play(match, "E: end", "A: attack E", "A: end")
    assert (lost(match, "E"), allowed(match, "E: cast fire bolt A")) == (0, True)


def test_shapechange_gives_the_first_forms_hit_points_only():
    match = start("A.....E", "shapechange")
    play(match, "A: cast shapechange", "A: end", "E: end", "A: use shift to roc")
    assert (unit(match, "A").temp_hp, unit(match, "A").span) == (138, 4)


def test_the_dominated_serve_until_concentration_ends():
    match = start("A.E.G", "dominate person, bless", [13, 13])
    play(match, "A: cast dominate person E")
    assert unit(match, "E").side == "blue"
    next_round(match)
    play(match, "A: cast bless A")
    assert unit(match, "E").side == "red"


def test_the_enlarged_take_more_room_and_the_reduced_deal_a_d4_less():
    match = start("A..E", "enlarge-reduce")
    play(match, "A: cast enlarge A")
    assert unit(match, "A").span == 2
    match = start("AE", "enlarge-reduce", [1, 19, 6, 4, 20], E={"weapon": "mace"})
    play(match, "A: cast reduce E", "A: end", "E: attack A")
    assert lost(match, "A") == 2


@pytest.mark.parametrize(("slot", "bonus"), [(2, 1), (3, 2), (5, 2), (6, 3)])
def test_a_magic_weapons_bonus(slot, bonus):
    match = start("AE", "magic weapon", [19, 1], A={"weapon": "mace"})
    play(match, f"A: cast magic weapon A at {slot}", "A: attack E")
    assert lost(match, "E") == 1 + bonus


def test_a_sorcerous_burst_adds_no_more_dice_than_the_modifier():
    match = start("A.E", "sorcerous burst", [19, 8, 8, 8, 8], A={"level": 1, "charisma": 14})
    play(match, "A: cast sorcerous burst cold E")
    assert lost(match, "E") == 24


def test_remove_curse_lifts_a_mummys_rot():
    match = start("AE", "remove curse", [19], E={"kind": "mummy"})
    play(match, "A: end", "E: use rotting fist A", "E: end")
    assert unit(match, "A").conditions == ("mummy/rot",)
    play(match, "A: cast remove curse A")
    assert unit(match, "A").conditions == ()


@pytest.mark.parametrize(
    ("first", "second"),
    [("end", "cast greater restoration maximum A"), ("cast aura of life", "end")],
)
def test_a_drained_maximum_is_restored_or_guarded(first, second):
    match = start("AE", "greater restoration, aura of life", [19, 1, 1, 20], E={"kind": "specter"})
    play(match, f"A: {first}")
    play(match, *(["A: end"] if first != "end" else []), "E: attack A", "E: end")
    assert unit(match, "A").max_hp == (298 if first == "end" else 300)
    play(match, f"A: {second}")
    assert unit(match, "A").max_hp == 300


def test_dismissal_sends_a_fiend_away_and_ends_the_ward():
    match = start("AE..G", "dispel evil and good", [13], E={"type": "fiend"})
    play(match, "A: cast dispel evil and good")
    next_round(match)
    play(match, "A: use dismissal E")
    assert (unit(match, "E").standing, unit(match, "A").conditions) == (False, ())


@pytest.mark.parametrize(("kind", "charmed"), [("fey", False), ("humanoid", True)])
def test_protection_from_evil_turns_a_feys_charm(kind, charmed):
    foe = caster("charm person") | {"type": kind}
    match = start("AE", "protection from evil and good", [1, 1], E=foe)
    play(match, "A: cast protection from evil and good A", "A: end", "E: cast charm person A")
    assert unit(match, "A").has("charmed") == charmed


def test_protection_from_poison_helps_the_save():
    match = start("AE", "protection from poison", [1, 20], E=caster("contagion"))
    play(match, "A: cast protection from poison A", "A: end", "E: cast contagion A")
    assert lost(match, "A") == 0


def test_death_ward_stops_a_word_of_death():
    match = start("AE", "death ward", A={"hp": 50}, E=caster("power word kill"))
    play(match, "A: cast death ward A", "A: end", "E: cast power word kill A")
    assert (unit(match, "A").hp, unit(match, "A").conditions) == (50, ())


def test_a_beacon_of_hope_makes_healing_the_most():
    match = start("A..E", "beacon of hope, cure wounds", A={"wounds": 100})
    play(match, "A: cast beacon of hope")
    next_round(match)
    play(match, "A: cast cure wounds A")
    assert lost(match, "A") == 100 - 16


@pytest.mark.parametrize(("saves", "left"), [([1, 20, 1, 1], True), ([20, 1, 20, 20], False)])
def test_three_failures_turn_flesh_to_stone(saves, left):
    match = start("A.E", "flesh to stone", [1, *saves])
    play(match, "A: cast flesh to stone E")
    for _ in saves:
        assert unit(match, "E").has("turning to stone")
        next_round(match)
    assert (unit(match, "E").has("petrified"), unit(match, "E").has("turning to stone")) == (
        left,
        False,
    )


@pytest.mark.parametrize(("rounds", "raised"), [(1, True), (11, False)])
def test_revivify_has_a_minute(rounds, raised):
    match = start("AFE", "revivify", [19], F={"hp": 1, "kind": "commoner"})
    play(match, "A: end", "F: end", "E: attack F")
    for _ in range(rounds):
        next_round(match)
    assert allowed(match, "A: cast revivify F") == raised


def test_silence_spares_a_spell_that_has_no_words():
    match = start("AE", "silence", E=caster("ice knife", "fire bolt"))
    play(match, "A: cast silence E", "A: end")
    assert [allowed(match, f"E: cast {one} A") for one in ("ice knife", "fire bolt")] == [
        True,
        False,
    ]


def test_one_who_laughs_may_crawl_and_cannot_stand():
    match = start("A..E..", "hideous laughter", [1])
    play(match, "A: cast hideous laughter E", "A: end")
    assert (allowed(match, "E: crawl E1"), allowed(match, "E: stand")) == (True, False)


def test_a_spiritual_weapon_is_placed_and_moved_with_nobody_near():
    match = start("A" + "." * 20 + "E", "spiritual weapon")
    play(match, "A: cast place spiritual weapon E2")
    next_round(match)
    assert not allowed(match, "A: use move spiritual weapon J2")
    play(match, "A: use move spiritual weapon I2")
    assert match.state.zones[0].squares == ((8, 1),)


def test_a_holy_aura_blinds_a_fiend_that_hits():
    match = start("AE", "holy aura", [19, 19, 13, 20, 20], E={"type": "fiend"})
    play(match, "A: cast holy aura", "A: end", "E: attack A")
    assert unit(match, "E").has("blinded")


def test_one_who_blinks_is_out_of_reach_and_comes_back_nearby():
    match = start("AE", "blink", [50])
    play(match, "A: cast blink", "A: end")
    assert not allowed(match, "E: attack A")
    play(match, "E: end", "A: use blinked A3")
    assert (where(match, "A"), unit(match, "A").has("ethereal")) == ("A3", False)


def test_minor_elementals_add_more_with_a_higher_slot():
    match = start("AE", "conjure minor elementals", [19, 1, 1, 1, 8])
    play(match, "A: cast conjure minor elementals at 5")
    next_round(match)
    play(match, "A: attack E")
    assert lost(match, "E") == 1 + 3


@pytest.mark.parametrize(("level", "reaches"), [(4, False), (5, True)])
def test_spare_the_dying_carries_farther_at_level_five(level, reaches):
    match = start(
        "A.....FE", "spare the dying", [19], A={"level": level}, F={"level": 1, "wounds": 299}
    )
    play(match, "A: end", "F: end", "E: attack F", "E: end")
    assert allowed(match, "A: cast spare the dying F") == reaches


@pytest.mark.parametrize(("save", "hidden"), [(1, False), (20, True)])
def test_a_spiked_mind_cannot_hide_from_the_caster(save, hidden):
    match = start("A..E../....#./....#.", "mind spike", [save, 1, 1, 1, 20], E={"kind": "goblin"})
    play(match, "A: cast mind spike E", "A: end", "E: move F3", "E: hide")
    assert unit(match, "E").has("hidden") == hidden
