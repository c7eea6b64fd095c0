import pytest

from tests.positions import offer, refusal, told, unit, where
from tests.rules.adnd.rounds import (
    BLUE_FIRST,
    EVEN,
    RED_FIRST,
    TOUGH,
    blows,
    has,
    line,
    needs,
    play_round,
    rolls,
    segment_of,
    start,
)

TRACK = "A" + "." * 30


def armed(weapon, **keys):
    return {"weapon": weapon, "level": 1, **TOUGH, **keys}


def test_a_charge_moves_and_attacks_at_plus_2():
    # A first-level fighter needs 10 against AC 10.
    assert needs(start("AE", A=armed("mace")), "A: attack E") == 10
    for face, hit in (7, False), (8, True):
        match = start(line(9), [*EVEN, face], A=armed("mace"), E=TOUGH)
        assert told(play_round(match, "A: charge E"), "attacked")[0].hit == hit
        assert where(match, "A") == "I1"


def test_two_chargers_meet_where_their_segment_speeds_say():
    # At 24 and 12 ft a segment, 120 ft closes in 3⅓ segments: 80 ft and 40 ft.
    match = start(line(13), A=armed("spear"), E=armed("dagger", speed=6))
    events = play_round(match, "A: charge E", "E: charge A")
    assert (where(match, "A"), where(match, "E"), blows(events)) == ("I1", "J1", ["AE", "EA"])
    assert segment_of(events, "A charges E|A meets E") == 4
    assert all("adnd.charge" in blow.rules for blow in told(events, "attacked"))


@pytest.mark.parametrize(
    ("keys", "worse"), [({"dexterity": 18}, 10), ({"armour": "chain"}, 6), ({}, 10)]
)
def test_a_charger_loses_its_dexterity_or_1_of_armour_class(keys, worse):
    match = start(line(5), A=armed("dagger", **keys), E=armed("spear"))
    assert f"against AC {worse} " in told(play_round(match, "A: charge E"), "attacked")[0].text
    assert not has(match, "A", "charging")


@pytest.mark.parametrize("dice", [BLUE_FIRST, RED_FIRST])
@pytest.mark.parametrize(
    ("ours", "theirs", "order"),
    [("spear", "long sword", ["AE", "EA"]), ("long sword", "spear", ["EA", "AE"])],
)
def test_the_longer_weapon_strikes_first_whatever_the_initiative(ours, theirs, order, dice):
    match = start(line(5), dice, A=armed(ours), E=armed(theirs))
    assert blows(play_round(match, "A: charge E")) == order


def test_a_charger_must_survive_to_strike():
    match = start(line(5), [*EVEN, 20, 6], A=armed("dagger", hp=1), E=armed("spear"))
    assert blows(play_round(match, "A: charge E")) == ["EA"]


@pytest.mark.parametrize(
    ("charger", "setter", "lifted", "first", "damage"),
    [
        ("long sword", "spear", False, "EA", 2 * 3),
        ("spear", "polearm", False, "EA", 2 * 4),
        ("lance", "pike", False, "EA", 2 * 4),
        ("lance", "spear", False, "AE", 3),
        ("spear", "spear", False, "AE", 3),
        ("lance", "spear", True, "EA", 2 * 3),
    ],
)
def test_a_longer_set_weapon_strikes_first_for_double(charger, setter, lifted, first, damage):
    dice = [*EVEN, 20, 3, 1] if first == "EA" else [*EVEN, 1, 20, 3]
    options = {"set_needs_longer": not lifted}
    match = start(line(5), dice, options=options, A=armed(charger), E=armed(setter))
    assert blows(play_round(match, "A: charge E", "E: set"))[0] == first
    assert unit(match, "A").hp == 99 - damage


def test_only_a_long_point_can_be_set_and_only_against_a_charge():
    assert refusal(start(line(5), A=armed("two-handed sword")), "A: set") == "set"
    assert not blows(play_round(start(line(5), E=armed("pike")), "A: close E", "E: set"))


def test_a_charge_is_made_once_in_10_rounds():
    match = start("A..E.....G", [*EVEN, 20, 6], A=armed("spear"))
    play_round(match, "A: charge E")
    while match.state.round <= 10:
        assert refusal(match, "A: charge G") == "charge"
        play_round(match)
    assert match.preview("A: charge G").allowed


def test_the_encumbered_neither_charge_nor_run():
    match = start(line(3), A={"load": 106})
    assert (refusal(match, "A: charge E"), refusal(match, "A: run B1")) == ("rate.load",) * 2
    assert match.preview("A: charge E").path == ["B1", "C1"]


def test_a_charge_need_not_be_straight():
    match = start("A.#.E/.....", E=TOUGH)
    assert blows(play_round(match, "A: charge E"))[0] == "AE"


def test_a_charge_need_not_end_in_an_attack_but_must_end_in_range():
    match = start(line(20))
    assert refusal(match, "A: charge R1") == "charge"
    assert not blows(play_round(match, "A: charge T1"))
    assert where(match, "A") == "T1"


def test_a_charge_follows_its_target():
    # E is a square farther off after 1⅔ segments, and A has the 70 ft to that within 3.
    match = start("A......E....", E={"speed": 6, **TOUGH})
    assert blows(play_round(match, "A: charge E", "E: move L1"))[0] == "AE"
    assert (where(match, "A"), where(match, "E")) == ("H1", "I1")


def test_a_charge_that_meets_another_enemy_strikes_that_one():
    match = start("A.......E/........./.....G...", G=TOUGH)
    assert blows(play_round(match, "A: charge E", "G: move D2"))[0] == "AG"


@pytest.mark.parametrize(("keys", "yards"), [({"speed": 9}, 120), ({"kind": "wolf"}, 270)])
def test_a_charge_outdoors(keys, yards):
    for apart, allowed in (yards // 10 + 1, True), (yards // 10 + 2, False):
        match = start(line(apart), square="10 yd", setting="outdoors", A=keys)
        assert (match.preview("A: charge E").short is None) == allowed


def test_a_run_has_the_charges_speed_and_penalty_and_no_attack():
    match = start(line(25), RED_FIRST, A={"armour": "leather", **TOUGH}, E={"kind": "archer"})
    assert max(offer(match, "run").squares.values()) == 24
    events = play_round(match, "A: run Y1", "E: shoot A")
    assert (where(match, "A"), blows(events)) == ("Y1", ["EA"])
    assert "against AC 9 " in told(events, "attacked")[0].text


@pytest.mark.parametrize(("face", "exhausted"), [(10, False), (11, True)])
def test_a_second_run_within_10_rounds_takes_a_constitution_check(face, exhausted):
    match = start(TRACK, [face])
    assert not rolls(play_round(match, "A: run C1"), "constitution")
    play_round(match)
    play_round(match, "A: run A1")
    assert has(match, "A", "exhausted") == exhausted


@pytest.mark.parametrize(("waits", "checks"), [(8, 1), (9, 0)])
def test_a_run_after_a_charge_is_checked_for_10_rounds(waits, checks):
    match = start("A..E....#G", [*EVEN, 20, 6], A=armed("spear"))
    play_round(match, "A: charge E")
    for _ in range(waits):
        play_round(match)
    assert len(rolls(play_round(match, "A: run A1"), "constitution")) == checks


def test_unbroken_running_is_good_for_half_constitution_in_rounds():
    match = start(TRACK, A={"constitution": 12})
    for there in "BCDEFG":
        assert not has(match, "A", "exhausted")
        play_round(match, f"A: run {there}1")
    assert has(match, "A", "exhausted")
    assert not rolls(match.events, "constitution")


def test_the_exhausted_are_slow_and_weak_until_they_rest_a_turn():
    tired = {"conditions": ["exhausted"], "level": 1}
    assert needs(start("AE", A=tired), "A: attack E") == 12
    match = start(line(9), A=tired)
    for _ in range(10):
        assert match.preview("A: move B1").allowance == "60 ft"
        assert (refusal(match, "A: run B1"), refusal(match, "A: charge E")) == ("exhausted",) * 2
        play_round(match)
    assert match.preview("A: move B1").allowance == "120 ft"


def test_two_that_are_each_too_far_off_meet_when_both_charge():
    """At 18 ft a segment each, the 190 ft between them close in the sixth."""
    match = start(line(20), A=armed("mace", speed=9), E=armed("mace", speed=9))
    assert match.preview("A: charge E").short
    events = play_round(match, "A: charge E", "E: charge A")
    assert (segment_of(events, "charges [AE]"), sorted(blows(events))) == (6, ["AE", "EA"])


@pytest.mark.parametrize("order", ["charge", "charge-afar"])
def test_a_charge_at_one_that_stays_too_far_runs_its_length_and_strikes_no_blow(order):
    match = start(line(20), A={"speed": 9})
    assert offer(match, "charge-afar").targets == ("E",)
    assert (blows(play_round(match, f"A: {order} E")), where(match, "A")) == ([], "S1")
    assert refusal(match, "A: charge E") == "charge"


@pytest.mark.parametrize(
    ("order", "keys"), [("close E", {}), ("move D1", {}), ("fly D1", {"fly": 9})]
)
def test_a_move_is_a_units_only_action_even_when_it_is_charged(order, keys):
    match = start(line(9), A=armed("spear", **keys), E=armed("mace"))
    assert blows(play_round(match, f"A: {order}", "E: charge A")) == ["EA"]


def test_a_charge_at_a_square_is_offered():
    match = start(line(20))
    assert offer(match, "charge-to").targets == ("T1",)
    assert (blows(play_round(match, "A: charge to T1")), where(match, "A")) == ([], "T1")


def test_a_throw_from_a_standstill_is_offered():
    match = start(line(3), A={"kind": "fighter"}, E=TOUGH)
    assert offer(match, "hurl").targets == ("E",)
    assert (blows(play_round(match, "A: hurl E")), where(match, "A")) == (["AE"], "A1")
    assert offer(match, "hurl") is None
