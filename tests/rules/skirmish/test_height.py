"""Height counts in reach, threat, range, sight and everything else that is measured."""

import pytest

from tests.positions import move, offer, play, provoked, refusal, start, unit, where

POLEARM, BOW = {"weapon": "polearm"}, {"weapon": "short bow"}


@pytest.mark.parametrize(("feet", "reached"), [(0, True), (10, True), (15, False), (60, False)])
def test_a_polearm_reaches_and_threatens_10_ft_upward(feet, reached):
    match = start("A.E./....", level={str(feet): ["C1:D2"]}, A=POLEARM)
    assert match.preview("A: attack E").allowed == reached
    play(match, "A: end")
    assert bool(match.preview("E: move C2").provokes) == reached


def test_a_step_that_keeps_its_distance_with_height_is_across():
    match = start("A.E", level={"10": ["A1:B1"]}, E=POLEARM)
    assert provoked(match.preview("A: move B1")) == [("E", "A1", "B1", "threat.across")]


def test_the_threat_overlay_leaves_out_the_ground_far_below():
    match = start("A.", level={"60": ["A1"]})
    assert (1, 0) not in match.scenario.rules.threatened(match.state, unit(match, "A"))


@pytest.mark.parametrize(("feet", "allowed"), [(60, True), (65, False), (400, False)])
def test_range_counts_height(feet, allowed):
    preview = start("A.E.", level={str(feet): ["C1:D1"]}, A=BOW).preview("A: shoot E")
    assert (preview.allowed, preview.distance) == (allowed, "60 ft" if allowed else None)


def test_a_hill_hides_an_archer_and_a_sneak():
    assert refusal(start("A...E", level={"60": ["C1"]}, A=BOW), "A: shoot E") == "grid.sight"
    match = start("A...E", dice=[15], level={"60": ["C1"]})
    play(match, "A: sneak B1")
    assert unit(match, "A").has("unnoticed")


@pytest.mark.parametrize("order", ["shove E", "overrun E", "charge E"])
def test_no_force_reaches_up_a_cliff(order):
    picture = "A...E." if order == "charge E" else "AE...."
    cliff = ["E1:F1"] if order == "charge E" else ["B1:F1"]
    assert start(picture).preview(f"A: {order}").allowed
    assert not start(picture, level={"20": cliff}).preview(f"A: {order}").allowed


@pytest.mark.parametrize(
    ("feet", "near", "thrown"), [(5, True, True), (30, False, True), (35, False, False)]
)
def test_things_and_steeds_have_a_height(feet, near, thrown):
    keys = {"F": {"kind": "horse"}, "A": {"handy": ["potion"]}}
    match = start(
        "AF./...", level={str(feet): ["B1:C2"]}, item=[{"name": "mace", "at": "B1"}], **keys
    )
    assert match.preview("A: mount F").allowed == match.preview("A: pick-up mace").allowed == near
    play(match, "A: grab potion")
    assert match.preview("A: throw F").allowed == thrown


def test_nobody_is_shoved_up_a_face():
    assert refusal(start("AE^", level={"20": ["C1"]}), "A: shove E") == "shove"


def test_a_unit_hangs_below_its_ledge_until_it_pulls_up():
    match = start("AE.", dice=[15, 5, 15], level={"30": ["A1:B1"]})
    play(match, "A: shove E")
    assert unit(match, "E").elevation == 25
    play(match, "A: end", "E: pull-up")
    assert (where(match, "E"), unit(match, "E").elevation) == ("B1", None)


def test_a_hanger_that_loses_its_grip_falls_the_height_of_the_ledge():
    match = start("A.", dice=[1, 1, 2, 3], level={"30": ["A1"]}, A={"conditions": ["hanging"]})
    play(match, "A: pull-up")
    assert (where(match, "A"), unit(match, "A").hp, unit(match, "A").elevation) == ("B1", 2, None)


@pytest.mark.parametrize(("picture", "top", "to"), [
    ("A.^.../..^...", "C1:F2", "B1"), ("...^A./...^..", "A1:D2", "D1"),
    ("A./../^^/../..", "A3:B5", "A2"), ("../../^^/A./..", "A1:B3", "A3"),
])  # fmt: skip
def test_any_square_of_a_big_unit_climbs(picture, top, to):
    match = start(picture, dice=[15], level={"20": [top]}, A={"size": "large"})
    assert match.preview(f"A: move {to}").chance == 0.5
    play(match, f"A: move {to}")
    assert (where(match, "A"), unit(match, "A").elevation) == (to, 15)
    assert unit(match, "A").has("impaired")


@pytest.mark.parametrize("wet", ["A1", "B1", "A2", "B2"])
def test_any_square_of_a_big_unit_swims(wet):
    keys = {"size": "large", "armour": "plate"}
    match = start("A./..", dice=[2], paint={"water": [wet]}, A=keys)
    assert unit(match, "A").has("holding breath")
    match = start("A../...", paint={"water": [f"C{wet[1]}"]}, surface={"current west": ["C1:C2"]},
                  A={"size": "large"})  # fmt: skip
    play(match, "A: move B1")
    assert unit(match, "A").count("strain") == 1


@pytest.mark.parametrize(("picture", "level", "cost"), [
    ("A^*", {"60": ["B1:C1"]}, 2 * 12 + 1),
    ("A^*", {"60": ["C1"]}, 2 * 12 + 1),
    ("*^A", {"60": ["B1:C1"]}, 2 * 12 + 1),
    ("AH*", {"20": ["B1:C1"]}, 2 * 4 + 1),
    ("A^^*", {"5": ["B1"], "10": ["C1:D1"]}, 2 + 2 + 1),
])  # fmt: skip
def test_a_climb_costs_double_its_height(picture, level, cost):
    assert move(picture, level=level).cost == cost


def test_a_climb_on_10_ft_squares_costs_the_same_feet():
    assert move("A^*", level={"60": ["B1:C1"]}, square="10 ft").distance == "130 ft"


def test_no_diagonal_slips_past_a_face():
    assert move("A^/^*", level={"60": ["B2"]}).cost == 2 * 12 + 1


def test_the_stairs_are_taken_when_they_cost_less():
    levels = {"5": ["A2"], "10": ["A3"], "15": ["B3"], "20": ["C1:C3", "B1"]}
    assert move("A^*/.#./...", level=levels).path == ["A2", "A3", "B3", "C3", "C2", "C1"]


@pytest.mark.parametrize("top", ["B1:C1", "C1"])
def test_a_long_climb_takes_several_moves_and_costs_the_same_in_all(top):
    match, spent = start("AH.", level={"60": [top]}), 0
    assert match.preview("A: move C1").short
    while where(match, "A") != "C1":
        spent += sum(getattr(event, "cost", 0) for event in play(match, "A: move C1", "A: end"))
    assert (spent, match.state.round) == (2 * 12 + 1, 6)


def test_a_climber_rises_and_descends_on_its_face():
    match = start("A^.", dice=[11, 11, 11], level={"60": ["B1:C1"]})
    play(match, "A: move B1")
    assert (unit(match, "A").elevation, offer(match, "rise").targets[-1]) == (15, "15 ft")
    assert match.preview("A: rise 10 ft").chance == 0.5
    play(match, "A: rise 10 ft", "A: end", "A: descend")
    assert unit(match, "A").elevation == 10
    assert refusal(match, "A: rise 20 ft") == "climb.height"


def test_a_climber_is_out_of_reach_and_must_climb_down_again():
    match = start("EAH.", level={"60": ["C1:D1"]})
    play(match, "A: double-move C1", "A: end", "E: move B1")
    assert (unit(match, "A").elevation, refusal(match, "E: attack A")) == (30, "height")
    play(match, "E: end")
    assert not match.preview("A: step B1").allowed


def test_a_climber_that_is_felled_falls_to_the_foot():
    match = start(
        "E..AH.",
        dice=[20, 6],
        level={"60": ["E1:F1"]},
        E=BOW,
        A={"hp": 1},
    )
    play(match, "A: move E1", "A: end", "E: shoot A")
    assert (where(match, "A"), unit(match, "A").elevation) == ("D1", None)


def test_a_big_unit_charges_along_the_edge_of_a_map_with_heights():
    match = start("A...../.....E", level={"5": ["F1:F2"]}, A={"size": "large"})
    assert match.preview("A: charge E").path == ["B1", "C1", "D1"]
