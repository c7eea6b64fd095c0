"""Sneaking, climbing, swimming, flying, injury and travel."""

import pytest

from tests.positions import move, offer, play, refusal, scenario, start, told, unit, where


def conditions(match, name="A"):
    return set(unit(match, name).conditions)


def card(**settings):
    loaded = scenario("A", **settings)
    return {speed.key: speed.value for speed in loaded.rules.speeds(loaded.start.units["A"])}


def test_injury_and_impairment_slow():
    assert card(A={"conditions": ["injured"]})["move"] == 20
    assert card(A={"conditions": ["impaired"]})["move"] == 25
    assert card(A={"conditions": ["injured"]}, options={"injured_loss": 15})["move"] == 15


def test_terrain_changes_a_days_travel():
    assert card(options={"country": "swamp"})["miles_per_day"] == 12


def test_sneaking_is_half_speed():
    assert move("A..*.", action="sneak").allowed
    assert not move("A...*", action="sneak").allowed


@pytest.mark.parametrize(("armour", "lowest"), [("none", 5), ("chain", 9)])
def test_keeping_quiet_is_agl_at_plus_6_less_armour(armour, lowest):
    for face in lowest - 1, lowest:
        match = start("A.#E", dice=[face], A={"armour": armour})
        play(match, "A: sneak B1")
        assert ("unnoticed" in conditions(match)) == (face == lowest)


def test_an_unnoticed_attack_is_at_plus_2_once():
    match = start("A#./..E", dice=[10, 1], A={"speed": 12})
    play(match, "A: sneak B2")
    assert match.preview("A: attack E").chance == pytest.approx(0.65)
    play(match, "A: attack E")
    assert not conditions(match)


def test_nobody_goes_unnoticed_in_plain_sight():
    match = start("A..E", dice=[20])
    play(match, "A: sneak B1")
    assert not conditions(match)


def test_a_critical_failure_gives_the_invisible_away():
    match = start("A.E", dice=[1], A={"conditions": ["invisible"], "agl": 9, "defence": 11})
    play(match, "A: sneak B1", "A: end")
    assert "loud" in conditions(match)
    assert match.preview("E: attack A").chance == 0.5


@pytest.mark.parametrize(("face", "chance"), [("rough", 0.5), ("uneven", 0.8), ("overhang", 0.2)])
def test_the_success_roll_of_each_face(face, chance):
    preview = move("A^*", surface={face: ["B1"]})
    assert (preview.cost, preview.chance) == (3, pytest.approx(chance))


def test_a_ladder_or_rope_needs_no_roll():
    assert move("AH*").chance is move("A^*", surface={"rope": ["B1"]}).chance is None


def test_a_climber_is_impaired_until_it_is_off_the_face():
    match = start("A^.", dice=[11])
    play(match, "A: move B1")
    assert conditions(match) == {"climbing", "impaired"}
    play(match, "A: move C1")
    assert not conditions(match)


def test_after_a_failed_roll_a_climber_may_stop_for_the_round():
    match = start("A.^.", dice=[10])
    play(match, "A: move D1", "A: stop")
    assert (where(match, "A"), refusal(match, "A: move A1")) == ("B1", "climb.slip")
    play(match, "A: end", "A: move A1")


def test_or_go_on_with_an_agl_check():
    match = start("A.^.", dice=[10, 9], A={"agl": 2})
    play(match, "A: move D1", "A: go on")
    assert where(match, "A") == "D1"


def test_and_fall_if_that_fails_for_a_d6_each_10_ft():
    match = start("A^.", dice=[10, 10, 2, 3], level={"20": ["B1:C1"]})
    play(match, "A: move C1", "A: go on")
    assert (where(match, "A"), unit(match, "A").hp, conditions(match)) == ("A1", 3, {"prone"})


def test_a_shove_at_a_gap_leaves_the_enemy_hanging():
    match = start("AE_", dice=[15, 5, 10, 9], E={"sdf": 0})
    play(match, "A: shove E", "A: end")
    assert (refusal(match, "E: attack A"), where(match, "E")) == ("ledge", "B1")
    play(match, "E: pull up")
    assert conditions(match, "E") == {"hanging"}


@pytest.mark.parametrize(("face", "after"), [(9, set()), (8, {"hanging"}), (1, {"prone"})])
def test_pulling_up_is_an_sdf_check(face, after):
    match = start("A_", dice=[face], A={"conditions": ["hanging"], "sdf": 2})
    play(match, "A: pull-up")
    assert conditions(match) == after


def swimmer(dice=(), **keys):
    return start("Aww.", dice=dice, paint={"water": ["A1"]}, A=keys)


@pytest.mark.parametrize("burden", [{"armour": "plate"}, {"abilities": ["cannot swim"]}])
def test_heavy_armour_or_not_swimming_needs_an_sdf_check_for_air(burden):
    assert not conditions(swimmer([9], sdf=2, **burden))
    assert conditions(swimmer([8], sdf=2, **burden)) == {"holding breath"}


def test_both_at_once_get_air_only_on_a_critical():
    both = {"armour": "plate", "abilities": ["cannot swim"], "sdf": 9}
    assert conditions(swimmer([19], **both)) == {"holding breath"}
    assert not conditions(swimmer([20], **both))


def test_a_swimmer_in_light_armour_rolls_nothing():
    assert not any(event.rolls for event in swimmer(armour="leather").events)


def test_a_breath_runs_out_and_air_ends_it():
    match = swimmer([2, 2, 2, 2, 4, 11], armour="plate")
    play(match, "A: end", "A: end")
    assert unit(match, "A").hp == 8
    play(match, "A: end")
    assert unit(match, "A").hp == 4
    play(match, "A: end")
    assert not conditions(match)


@pytest.mark.parametrize(("flow", "action", "strain"), [
    ("west", "move", 1), ("east", "move", 0), ("north", "move", 0), ("west", "hustle", 2),
])  # fmt: skip
def test_a_current_and_hustling_each_add_strain(flow, action, strain):
    match = start("Aw", surface={f"current {flow}": ["B1"]})
    play(match, f"A: {action} B1")
    assert unit(match, "A").count("strain") == strain


def test_a_flier_crosses_water_gaps_and_cliffs_but_pays_for_difficult_terrain():
    bird = {"fly": "40 ft"}
    assert move("Aw_^*", action="fly", A=bird, level={"20": ["E1"]}).cost == 4
    assert move("A~~~~*", action="fly", A=bird).cost == 9
    assert max(offer(start("A" + "." * 12, A=bird), "fly").squares.values()) == 8
    assert not move("A#*", action="fly", A=bird).allowed
    assert move("A*", action="fly").refusal.rule == "skirmish.fly"


def test_a_flier_makes_no_climbing_roll():
    match = start("A^.", A={"fly": 6})
    assert not any(event.rolls for event in told(play(match, "A: fly B1"), "moved"))
    assert not conditions(match)


@pytest.mark.parametrize(
    ("ground", "keys", "cost"), [("w", {}, 8), ("^", {}, 4), ("~", {}, 2), ("w", {"fly": 6}, 2)]
)
def test_difficult_terrain_doubles_swimming_climbing_and_flying(ground, keys, cost):
    match = start(f"A{ground}", surface={"difficult": ["B1"]}, A=keys)
    assert match.preview("A: move B1").cost == cost


def test_a_difficult_face_still_leads_up_its_cliff():
    match = start("A^.", surface={"difficult": ["B1"]}, level={"20": ["C1"]})
    assert match.preview("A: move C1").cost == 4 * 4 + 1
