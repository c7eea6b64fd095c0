"""What creatures do besides damage. Unless a test says otherwise, every AC and score is 10."""

import tomllib

import pytest

import game
from tests import positions
from tests.positions import offer, play, refusal, unit, where

CONTENT = tomllib.loads("""
[ability.seize]
cost = "free"
steps = [
    { apply = "grappled", escape = 17, most = 1 },
    { apply = "restrained", until = "the grapple ends", when = { gave = "grappled" } },
]
target = { reach = "5 ft" }

[ability.gaze]
target = { range = "30 ft" }
steps = [{ save = "constitution", dc = 12, immune_after = true, fail = [
    { apply = "restrained", until = "it saves", then = { apply = "petrified" } },
] }]

[ability.sting]
steps = [{ save = "constitution", dc = 12, fail = [
    { apply = "poisoned", until = "it saves" },
    { apply = "paralysed", until = "no longer poisoned", when = "failed by 5" },
] }]

[ability.suck]
steps = [{ damage = "2 piercing + 5 necrotic" }, { drain = "necrotic", heals = true }]

[ability.scorch]
steps = [{ save = "dexterity", dc = 12, fail = [{ damage = "8 fire" }], success = "half" }]

[ability.tire]
steps = [{ apply = "exhaustion" }]
target = { reach = "5 ft" }

[ability.scare]
target = { range = "30 ft" }
steps = [{ apply = "frightened" }]

[ability.beguile]
target = { range = "30 ft" }
steps = [{ apply = "charmed" }]

[ability.spin]
target = { range = "30 ft" }
steps = [{ apply = "restrained", bond = { ac = 10, hp = 5 } }]

[ability.gulp]
target = { reach = "5 ft" }
steps = [{ apply = "swallowed" }, { apply = "digested", until = "no longer swallowed" }]

[trait.digested]
triggers = [{ on = "source turn start", steps = [{ damage = "6 acid" }] }]

[trait.queasy]
disgorges = { damage = 4, dc = 14 }

[ability.latch]
target = { reach = "5 ft" }
steps = [{ apply = "attached", escape = 0 }]

[trait.reek]
triggers = [{ on = "other turn start", target = { reach = "5 ft" }, steps = [{ damage = 2 }] }]

[ability.claw]
steps = [{ attack = 5, hit = [{ damage = 3 }] }]

[ability.pounce]
cost = "legendary"
target = { range = "20 ft" }
steps = [{ approach = "15 ft" }, { use = "claw" }]

[ability.leap]
cost = "bonus"
steps = [{ move = "30 ft", jump = true, spends = "10 ft" }]
""")
CLUB = {"weapon": "club", "hp": 99}


def start(picture, *abilities, dice=(), **more):
    """A has the abilities. E has a club, at +2 for d4."""
    own = {"hp": 99, "abilities": list(abilities), **more.pop("A", {})}
    units = {"A": own, "E": CLUB | more.pop("E", {})}
    return positions.start(picture, dice, rules="srd5", **units, **CONTENT, **more)


def lost(match, name="E"):
    return unit(match, name).max_hp - unit(match, name).hp


@pytest.mark.parametrize(("face", "left"), [(16, ("grappled", "restrained")), (17, ())])
def test_a_hold_has_its_own_escape_dc_and_restrains(face, left):
    match = start("AE", "seize", dice=[face])
    play(match, "A: use seize E", "A: end", "E: escape")
    assert unit(match, "E").conditions == left


def test_it_holds_no_more_than_it_has_claws():
    match = start("AE/G.", "seize")
    play(match, "A: use seize E", "A: end", "E: end", "G: end", "A: use seize G")
    assert not unit(match, "G").conditions


@pytest.mark.parametrize(("second", "left"), [(11, ("petrified",)), (12, ())])
def test_a_second_failure_petrifies(second, left):
    match = start("AE", "gaze", dice=[11, second])
    play(match, "A: use gaze E", "A: end", "E: end")
    assert unit(match, "E").conditions == left


def test_one_success_is_proof_for_the_fight():
    match = start("AE", "gaze", dice=[12, 1])
    play(match, "A: use gaze E", "A: end", "E: end", "A: use gaze E")
    assert not unit(match, "E").has("restrained")


@pytest.mark.parametrize(("face", "paralysed"), [(8, False), (7, True)])
def test_failing_by_five_paralyses_while_the_poison_lasts(face, paralysed):
    match = start("AE", "sting", dice=[face, 20])
    play(match, "A: use sting E")
    assert unit(match, "E").has("paralysed") == paralysed
    play(match, "A: end", "E: end")
    assert not unit(match, "E").conditions


def test_a_drain_lowers_the_maximum_and_feeds_its_user():
    match = start("AE", "suck", A={"wounds": 20})
    play(match, "A: use suck E")
    assert (unit(match, "E").hp, unit(match, "E").max_hp, lost(match, "A")) == (92, 94, 15)


@pytest.mark.parametrize(("face", "damage"), [(11, 4), (12, 0)])
def test_evasion(face, damage):
    match = start("AE", "scorch", dice=[face], E={"abilities": ["evasion"]})
    play(match, "A: use scorch E")
    assert lost(match) == damage


def test_absorption_heals_by_the_damage():
    match = start("AE", "scorch", dice=[1], E={"abilities": ["fire absorption"], "wounds": 20})
    play(match, "A: use scorch E")
    assert lost(match) == 12


def test_magic_resistance_is_against_spells_alone():
    caster = {"innate": ["sacred flame"], "spell_dc": 11}
    match = start("AE", "scorch", A=caster, E={"abilities": ["magic resistance"]})
    assert match.preview("A: cast sacred flame E").chance == pytest.approx(0.25)
    assert match.preview("A: use scorch E").chance == pytest.approx(0.55)


def test_legendary_resistance_runs_out():
    match = start("AE", "sting", dice=[10, 10], E={"abilities": ["legendary resistance 1"]})
    play(match, "A: use sting E")
    assert not unit(match, "E").conditions
    play(match, "A: end", "E: end", "A: use sting E")
    assert unit(match, "E").has("poisoned")


def test_a_parry_serves_against_one_attack():
    match = start("AE", "parry 2", dice=[9, 9, 4], E={"attacks": 2})
    play(match, "A: end", "E: attack A", "A: parry")
    assert not lost(match, "A")
    play(match, "E: attack A")
    assert lost(match, "A") == 4


def test_each_level_of_exhaustion_takes_two_from_a_roll_and_the_sixth_kills():
    match = start("AE", "tire")
    for _ in range(2):
        play(match, "A: use tire E", "A: end")
        chance = match.preview("E: attack A").chance
        play(match, "E: end")
    assert chance == pytest.approx(0.65 - 0.2)
    play(match, *["A: use tire E", "A: end", "E: end"] * 3, "A: use tire E")
    assert unit(match, "E").has("dead")


def test_the_frightened_come_no_nearer():
    match = start("A..E.", "scare")
    play(match, "A: use scare E", "A: end")
    assert list(offer(match, "move").squares) == [(4, 0)]
    assert refusal(match, "E: move C1") == "condition"


def test_the_charmed_do_not_attack_the_charmer():
    match = start("AEF", "beguile")
    play(match, "A: use beguile E", "A: end", "F: end")
    assert offer(match, "attack").targets == ("F",)
    assert not match.preview("E: attack A").allowed


def test_a_web_is_cut_away_by_damage():
    match = start("A.E", "spin", dice=[8, 8, 3, 8, 8, 2], E={"attacks": 2})
    play(match, "A: use spin E", "A: end", "E: escape")
    assert unit(match, "E").has("restrained")
    play(match, "E: escape")
    assert not unit(match, "E").conditions


def test_the_swallowed_are_carried_burnt_and_out_of_reach():
    match = start("AE../F..G", "gulp")
    play(match, "A: use gulp E", "A: move B1", "A: end", "F: move B2")
    assert where(match, "E") == "B1"
    assert not match.preview("F: attack E").allowed
    play(match, "F: end", "E: end", "G: end")
    assert lost(match) == 6


@pytest.mark.parametrize(("damage", "left"), [(3, ("swallowed", "digested")), (4, ("prone",))])
def test_enough_damage_from_inside_brings_a_meal_up(damage, left):
    match = start("AE./...", "gulp", "queasy", dice=[19, 19, damage, 13])
    play(match, "A: use gulp E", "A: end", "E: attack A", "E: end")
    assert unit(match, "E").conditions == left
    assert (where(match, "E") == "A1") == (damage == 3)


def test_one_that_is_attached_rides_along_until_it_is_pulled_off():
    match = start("AE....", "latch")
    play(match, "A: use latch E", "A: end", "E: disengage F1", "E: end")
    assert where(match, "A") == "E1"
    play(match, "A: end", "E: free E")
    assert not unit(match, "E").conditions


def test_a_stench_falls_on_whoever_starts_a_turn_beside_it():
    match = start("AEG", "reek")
    play(match, "A: end", "E: end")
    assert (lost(match), lost(match, "G")) == (2, 0)


def test_an_aura_holds_only_within_its_reach():
    match = start("A.F..E", "aura of authority")
    assert unit(match, "F").has("emboldened")
    play(match, "A: end", "F: move D1")
    assert not unit(match, "F").has("emboldened")


@pytest.mark.parametrize(("row", "at", "damage"), [("A...E", "D1", 3), ("A.~.E", "C1", 0)])
def test_a_pounce_closes_and_strikes_if_it_gets_there(row, at, damage):
    match = start(row, "pounce", dice=[10])
    play(match, "A: end", "E: end", "A: use pounce E")
    assert (where(match, "A"), lost(match)) == (at, damage)


def test_a_leap_costs_ten_feet():
    match = start("A.......E", "leap")
    play(match, "A: use leap G1")
    assert (where(match, "A"), unit(match, "A").moved) == ("G1", 2)


def test_a_burrower_passes_under_an_enemy_and_cannot_be_touched():
    match = start("A.E..", A={"burrow": 15})
    play(match, "A: burrow D1")
    assert not match.preview("A: attack E").allowed
    play(match, "A: end")
    assert not match.preview("E: attack A").allowed
    play(match, "E: end", "A: surface B1")
    assert match.preview("A: attack E").allowed


def test_a_swarm_shares_a_square():
    match = start("A.E", "swarm")
    play(match, "A: move C1", "A: end")
    assert (where(match, "A"), unit(match, "A").conditions) == ("C1", ())


def test_a_ghost_passes_through_a_wall_but_does_not_stop_in_it():
    match = start("A#..E", "incorporeal movement")
    assert match.preview("A: move C1").route.cost == 3
    assert refusal(match, "A: move B1") == "move.incorporeal"


def test_fire_form_burns_once_a_turn():
    match = start("A.E.", "fire form", dice=[7, 7])
    play(match, "A: move C1", "A: move D1", "A: move C1")
    assert lost(match) == 7


def bestiary(picture, kind, dice=(), **more):
    units = {"A": {"kind": kind}, "E": CLUB | more.pop("E", {})}
    return positions.start(picture, dice, rules="srd5", **units, **more)


@pytest.mark.parametrize(("kind", "hp"), [("bludgeoning", 5), ("fire", 0)])
def test_a_troll_limb_gets_up_again_unless_it_was_burnt(kind, hp):
    smite = {"smite-it": {"steps": [{"damage": f"30 {kind}"}]}}
    match = bestiary("AE.F", "troll limb", E={"abilities": ["smite-it"]}, ability=smite)
    play(match, "A: end", "F: end", "E: use smite-it A", "E: end")
    assert unit(match, "A").hp == hp


def test_a_rug_shares_its_damage_with_the_one_that_it_smothers():
    hack = {"hack": {"steps": [{"damage": "10 slashing"}]}}
    match = bestiary(
        "A.E/..G", "animated rug of smothering", [15, 1, 1], G={"abilities": ["hack"]}, ability=hack
    )
    play(match, "A: attack E", "A: end", "E: end")
    before = lost(match)
    play(match, "G: use hack A")
    assert (lost(match, "A"), lost(match) - before) == (5, 5)


def test_a_rust_monster_eats_metal_armour():
    """Chain mail is AC 16, and the bite is at +3."""
    match = bestiary("AE", "rust monster", [1, 1], E={"armour": "chain"})
    play(match, "A: use antennae E", "A: use antennae E")
    assert match.preview("A: attack E").chance == pytest.approx(0.5)


def test_a_weapon_that_is_corroded_five_times_is_gone():
    rust = {"rust": {"steps": [{"apply": "corroded weapon"}] * 5, "target": {"reach": "5 ft"}}}
    units = {"A": {"abilities": ["rust"]}, "E": CLUB}
    match = positions.start("AE", [15], rules="srd5", ability=rust, **units)
    play(match, "A: use rust E", "A: end", "E: attack A")
    assert lost(match, "A") == 1


def test_a_bulette_lands_on_its_prey():
    match = bestiary("A...E./......", "bulette", [2, 2, 2, 14])
    play(match, "A: use deadly leap E")
    assert (lost(match), unit(match, "E").has("prone")) == (6, True)


def test_a_fire_elemental_is_hurt_by_each_square_of_water():
    match = bestiary("A.ww.E/..ww..", "fire elemental", [2, 3])
    play(match, "A: move C1")
    assert lost(match, "A") == 5


def test_an_octopus_inks_and_flees():
    squirt = {"at": "B1", "kind": "octopus", "side": "blue", "name": "A"}
    units = [squirt, {"at": "A1", "side": "red", "name": "E"}]
    setting = positions.load(
        rules="srd5", grid="w" * 9, unit=units, options={"initiative": "listed"}
    )
    match = game.Match(setting, 1)
    play(match, "A: end", "E: end", "A: use ink cloud")
    assert match.state.zones
    assert where(match, "A") == "H1"


@pytest.mark.parametrize(("strength", "dead"), [(10, False), (4, True)])
def test_a_shadow_saps_strength_and_kills_at_none(strength, dead):
    match = bestiary("AE.G", "shadow", [15, 1, 4], E={"strength": strength})
    play(match, "A: attack E", "A: end")
    assert unit(match, "E").has("dead") == dead
    if not dead:
        # Strength 6 is at −2, which cancels its proficiency. A shadow is AC 12.
        assert match.preview("E: attack A").chance == pytest.approx(0.45)
