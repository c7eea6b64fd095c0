"""Creatures with mechanics of their own. Unless a test says otherwise, every AC and score is 10."""

import pytest

from tests import positions
from tests.positions import play, told, unit, where


def start(picture, kind, dice=(), **more):
    rows = picture.split("/")
    picture = "/".join((*rows, *["." * len(rows[0])] * 4))
    for name in set(picture) & set("EFG"):
        more[name] = {"hp": 300, **more.get(name, {})}
    return positions.start(
        picture, dice, rules="srd5", A={"kind": kind, **more.pop("A", {})}, **more
    )


def allowed(match, order):
    return match.preview(order).allowed


def test_a_dragon_as_an_elephant_keeps_its_hit_points_and_spells_and_loses_its_breath():
    match = start("A..E", "adult brass dragon", [2, 1, 1])
    play(match, "A: use become elephant", "A: end", "E: end")
    assert (unit(match, "A").hp, unit(match, "A").temp_hp) == (172, 0)
    assert allowed(match, "A: cast scorching ray E")
    assert not allowed(match, "A: use fire breath E")
    play(match, "A: use gore E")  # +8, for 2d8 + 6
    assert unit(match, "E").hp == 300 - 8


def test_a_dragon_shrinks_to_a_commoner_and_grows_back():
    match = start("A....E", "adult silver dragon")
    play(match, "A: use become commoner")
    assert unit(match, "A").span == 1
    play(match, "A: end", "E: end", "A: use true form")
    assert unit(match, "A").span == 3


def test_a_werewolf_bites_and_shoots_only_in_the_right_forms():
    match = start("AE......../..........", "werewolf")
    assert (allowed(match, "A: use bite E"), allowed(match, "A: use longbow E")) == (False, True)
    assert not allowed(match, "A: move I2")
    play(match, "A: use wolf form")
    assert (allowed(match, "A: use bite E"), allowed(match, "A: use longbow E")) == (True, False)
    assert allowed(match, "A: move I2")


@pytest.mark.parametrize(("save", "side", "hp"), [(11, "blue", 10), (12, "red", 0)])
def test_the_cursed_rise_as_werewolves(save, side, hp):
    match = start("AE.G", "werewolf", [19, 1, 1, save, 19, 6, 6], E={"hp": 6})
    play(match, "A: use wolf form", "A: use bite E", "A: use scratch E")
    assert (unit(match, "E").side, unit(match, "E").hp) == (side, hp)
    assert unit(match, "E").max_hp == (71 if hp else 6)


def test_a_jelly_that_is_slashed_splits_into_two_smaller_ones():
    match = start("A.E", "ochre jelly", [19, 4], E={"weapon": "scimitar"})
    play(match, "A: end", "E: attack A", "A: use split")
    halves = [one for one in match.state.units.values() if one.kind == "ochre jelly"]
    assert [(one.hp, one.span) for one in halves] == [(26, 1), (26, 1)]
    assert match.state.order == ("A", "Ochre jelly 1", "E")


def test_a_jelly_with_under_ten_hit_points_does_not():
    match = start("A.E", "ochre jelly", [19, 4], A={"wounds": 43}, E={"weapon": "scimitar"})
    play(match, "A: end", "E: attack A")
    assert match.pending.unit == "E"


@pytest.mark.parametrize(("face", "limbs"), [(6, 1), (4, 0)])
def test_fifteen_slashing_takes_a_limb_from_a_bloodied_troll(face, limbs):
    sword = {"weapon": "greatsword", "strength": 18}
    match = start("A.E", "troll", [19, 6, face], A={"wounds": 70}, E=sword)
    play(match, "A: end", "E: attack A")
    events = play(match, "E: end")
    assert [event.newcomer.kind for event in told(events, "joined")] == ["troll limb"] * limbs


def test_a_wraith_raises_one_specter_from_a_corpse():
    match = start("AE..G", "wraith", [19], E={"hp": 1})
    play(match, "A: attack E", "A: end", "G: end", "A: use create specter E", "A: end")
    assert (match.pending.unit, unit(match, "Specter 1").hp) == ("Specter 1", 22)
    play(match, "Specter 1: end", "G: end")
    assert not allowed(match, "A: use create specter E")


@pytest.mark.parametrize(("d6", "lost"), [(6, 2 * (2 + 4 + 1)), (5, 0)])
def test_a_berserk_golem_slams_the_nearest_even_a_friend(d6, lost):
    dice = [d6, *[19, 1, 1, 1] * 2]
    match = start("A..F......E", "flesh golem", dice, A={"wounds": 70})
    assert unit(match, "F").hp == 300 - lost


def test_an_aboleths_slave_changes_sides_until_it_is_hurt_and_saves():
    match = start("A..EG", "aboleth", [15, 19, 16])
    play(match, "A: use dominate mind E")
    assert unit(match, "E").side == "blue"
    play(match, "A: end", "E: end")
    while match.pending.reaction:
        play(match, "A: pass")
    play(match, "G: attack E")
    assert (unit(match, "E").side, unit(match, "E").conditions) == ("red", ())


def test_a_ghost_rides_a_body_until_it_drops():
    match = start("AEG", "ghost", [12, 19], E={"hp": 1})
    play(match, "A: use possession E")
    assert (unit(match, "A").standing, match.pending.unit, match.pending.side) == (
        False,
        "E",
        "blue",
    )
    assert allowed(match, "E: use withering touch G")
    play(match, "E: end", "G: attack E")
    assert (unit(match, "A").standing, unit(match, "A").hp) == (True, 45)


def test_a_harpys_song_draws_a_listener_to_her():
    match = start("A.......E", "harpy", [10, 1])
    play(match, "A: use luring song", "A: end")
    assert where(match, "E") == "C1"
    assert not allowed(match, "E: dodge")


@pytest.mark.parametrize(
    ("dice", "at", "hp"), [([9, 4], "D1", 300), ([9, 5, 3], "J1", 300), ([9, 7, 19], "D1", 299)]
)
def test_gibbering_stills_sends_off_or_turns_on_a_neighbour(dice, at, hp):
    picture = "A..E......../............/............"
    picture = picture.replace("E.", "EG") if hp < 300 else picture
    match = start(picture, "gibbering mouther", dice)
    play(match, "A: end")
    assert where(match, "E") == at
    assert hp == 300 or unit(match, "G").hp == hp


def test_the_ground_round_a_mouther_is_difficult():
    match = start("A....E", "gibbering mouther", [20])
    play(match, "A: end")
    assert match.preview("E: move B1").route.cost == 2 + 2 * 2


@pytest.mark.parametrize(("d6", "lost"), [(5, 0), (6, 6)])
def test_the_tarrasque_turns_missiles_aside_or_back(d6, lost):
    match = start("A.....E...", "wizard 1", [d6, 1, 1, 1], E={"kind": "tarrasque"})
    play(match, "A: cast magic missile E")
    assert (unit(match, "E").hp, unit(match, "A").max_hp - unit(match, "A").hp) == (300, lost)


def test_a_stone_giant_sends_a_missiles_force_at_whom_it_likes():
    match = start("A.....EG", "stone giant", [20, 1, 1, 1, 16, 4], E={"weapon": "longbow"})
    play(match, "A: end", "E: attack A", "A: use deflect missile", "A: use returning G")
    assert (unit(match, "A").hp, unit(match, "G").hp) == (126, 290)


def test_a_mummy_lord_turns_a_blow_and_blinds_where_it_lands():
    match = start("AE......G", "mummy lord", [16])
    play(match, "A: end", "E: attack A", "A: use whirlwind of sand", "A: use whirling H1")
    assert (unit(match, "A").hp, where(match, "A")) == (187, "H1")
    assert (unit(match, "E").has("blinded"), unit(match, "G").has("blinded")) == (False, True)


@pytest.mark.parametrize(("feet", "caught"), [(35, True), (40, False)])
def test_a_storm_giants_lightning_is_forty_feet_high(feet, caught):
    match = start("A......EG", "storm giant", G={"fly": 30, "altitude": feet})
    assert ("G" in match.preview("A: use lightning storm H1").outcomes) == caught


def test_a_roc_carries_its_catch_off_and_lets_go():
    match = start("A...E" + "." * 14, "roc", [19])
    play(match, "A: use talons E", "A: use swoop K1")
    assert where(match, "E") != "E1"
    assert unit(match, "E").conditions == ()


def test_a_dryad_strides_only_from_tree_to_tree():
    match = start("At.......t..E", "dryad")
    assert [allowed(match, f"A: use tree stride {at}") for at in ("K1", "F1")] == [True, False]


def test_an_ogre_stabs_with_its_javelin():
    match = start("A.E", "ogre", [4, 1, 1])
    play(match, "A: use javelin E")
    assert unit(match, "E").hp == 300 - 6


def test_a_kraken_flings_its_catch_at_another():
    match = start("A...E.....G", "kraken", [19, *[1] * 4, *[2] * 4, 1, 1])
    play(match, "A: use tentacle E")
    held = unit(match, "E").hp
    play(match, "A: use fling G")
    assert (held - unit(match, "E").hp, unit(match, "G").hp) == (8, 300 - 8)
    assert unit(match, "E").footprint.apart(unit(match, "G").footprint) == 1
    assert unit(match, "E").conditions == unit(match, "G").conditions == ("prone",)


def test_a_treant_wakes_two_trees_which_stop_when_it_falls():
    match = start("A..E.t...t..", "treant", [20], A={"wounds": 137}, E={"damage": "9 fire"})
    assert not allowed(match, "A: use animate trees G1")
    play(match, "A: use animate trees F1, J1", "A: end")
    assert not allowed(match, f"{match.pending.unit}: use animate trees F1")
    play(match, "Treant 2: end", "Treant 1: end", "E: attack A")
    assert match.state.outcome.winner == "red"


@pytest.mark.parametrize(("lighting", "kept"), [("bright", False), ("dim", True)])
def test_a_cloakers_phantasms_fade_in_bright_light(lighting, kept):
    match = start("A...E", "cloaker", lighting=lighting)
    play(match, "A: cast mirror image", "A: end")
    assert unit(match, "A").has("among three images") == kept


def test_a_possessed_body_keeps_its_armour():
    match = start("AEG", "ghost", [1, 15], E={"armour": "plate", "strength": 15})
    play(match, "A: use possession E", "E: end", "G: attack E")
    assert unit(match, "E").hp == 300


def test_water_burns_a_vampire_spawn():
    match = start("Aw..E", "vampire spawn")
    play(match, "A: move B1", "A: end")
    assert unit(match, "A").hp == 90 - 20


def bites(match):
    """All that the hydra can make in this turn."""
    count = 0
    while orders := [
        one for one in ("A: attack E", "A: use regrown bite E") if allowed(match, one)
    ]:
        play(match, orders[0])
        count += 1
    return count


@pytest.mark.parametrize(
    ("blow", "heads", "lost"),
    [("24 cold", [5, 5], 24), ("25 cold", [4, 6], 5), ("25 fire", [4, 4], 25)],
)
def test_a_hydra_loses_a_head_to_25_damage_and_grows_two_unless_burnt(blow, heads, lost):
    match = start("A..E", "hydra", [19], E={"damage": blow, "hp": 900})
    play(match, "A: end", "E: attack A", "E: end")
    first = bites(match)
    play(match, "A: end", "E: end")
    assert ([first, bites(match)], 184 - unit(match, "A").hp) == (heads, lost)


def test_a_hydra_dies_with_its_last_head():
    match = start("A..E", "hydra", [19] * 5, E={"damage": "25 fire"})
    for _ in range(4):
        play(match, "A: end", "E: attack A", "E: end")
    play(match, "A: end", "E: attack A")
    assert match.state.outcome.winner == "red"


def test_a_weretiger_prowls_out_of_sight_and_hides():
    match = start("E.A.#.../....#.../....#...", "weretiger", [20])
    play(match, "A: use tiger form", "A: end", "E: end", "A: use prowl F2")
    assert unit(match, "A").has("hidden")
