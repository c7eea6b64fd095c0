import pytest

import game
from tests.positions import load, offer, play, refusal, told, unit, where
from tests.rules.adnd.rounds import (
    BLUE_FIRST,
    EVEN,
    RED_FIRST,
    TOUGH,
    blows,
    has,
    line,
    play_round,
    rolls,
    segment_of,
    start,
    steps_by,
)

SURPRISE = {"surprise": True}


@pytest.mark.parametrize(("declare", "secret"), [("secret", True), ("open", False)])
def test_nobody_moves_until_everyone_has_an_order(declare, secret):
    match = start("A.......E", options={"declare": declare})
    (declared,) = match.submit("A: move C1")
    assert (declared.secret, match.pending.secret, where(match, "A")) == (secret, secret, "A1")
    assert refusal(match, "A: move D1") == "order.turn"
    events = match.submit("E: move G1")
    assert [event.number for event in told(events, "segment_began")] == list(range(1, 11))
    assert (where(match, "A"), where(match, "E")) == ("C1", "G1")


def test_unspent_feet_carry_to_the_next_segment():
    match = start("A.........", A={"speed": 9})
    # 9, 18, 27... ft against squares at 10, 20, 30...
    assert match.preview("A: move J1").marks == ("2", "3", "4", "5", "6", "7", "8", "9", "10")
    events = play_round(match, "A: move J1")
    assert [steps_by(events, "A", n) for n in range(1, 11)] == list(range(10))


def test_blows_fall_in_the_segment_on_the_other_sides_die():
    match = start("AE", [5, 2, 1, 1])
    events = play_round(match, "A: attack E", "E: attack A")
    assert (segment_of(events, "A attacks"), segment_of(events, "E attacks")) == (2, 5)


@pytest.mark.parametrize(("dice", "winner"), [(BLUE_FIRST, "blue"), (RED_FIRST, "red")])
def test_the_first_blow_can_stop_the_second(dice, winner):
    match = start("AE", [*dice, 20, 2], A={"hp": 1}, E={"hp": 1})
    assert len(blows(play_round(match, "A: attack E", "E: attack A"))) == 1
    assert match.outcome.winner == winner


def test_ties_are_simultaneous():
    match = start("AE", [*EVEN, 20, 2, 20, 2], A={"hp": 1}, E={"hp": 1})
    assert blows(play_round(match, "A: attack E", "E: attack A")) == ["AE", "EA"]
    assert match.outcome.winner is None


@pytest.mark.parametrize(
    ("dice", "lost"), [([1, 6], 1), ([2, 3], 2), ([3, 6], 0), ([2, 1], 1), ([2, 2], 0)]
)
def test_a_1_or_2_loses_that_many_segments(dice, lost):
    match = start(line(30), dice, options=SURPRISE, A={"speed": 10})
    assert match.preview("A: move B1").marks == (str(lost + 1),)
    events = play_round(match, "A: move K1")
    assert (steps_by(events, "A", lost), where(match, "A")) == (0, "K1")
    assert match.preview("A: move L1").marks == ("1",)


def test_the_surprised_shoot_that_much_later():
    match = start(line(5), [2, 6, *EVEN], options=SURPRISE, A={"kind": "archer"}, E=TOUGH)
    assert segment_of(play_round(match, "A: shoot E"), "A shoots") == 5


def test_two_surprise_segments_give_9_inches_18_ft():
    match = start(line(60) + "." * 20, [6, 2], "1 ft", SURPRISE, A={"speed": 9})
    assert match.preview("A: move B1").allowance == f"{90 + 18} ft"
    events = play_round(match, "A: close E", "E: move BZ1")
    assert (steps_by(events, "A", 2), steps_by(events, "E", 2)) == (18, 0)
    assert steps_by(events, "E", 3) == 12


def test_the_surprised_cannot_strike_back_at_a_charge_until_they_recover():
    match = start(line(3), [6, 2], options=SURPRISE, E={"weapon": "pike", **TOUGH})
    assert blows(play_round(match, "A: charge E", "E: set")) == ["AE"]


def test_nobody_is_surprised_in_a_melee_that_has_begun():
    assert not rolls(start("AE", options=SURPRISE).events, "surprise")


def test_the_encumbered_are_worse_at_surprise_and_initiative():
    surprised = start(line(9), [1, 6], options=SURPRISE, A={"load": 120})
    assert surprised.preview("A: move B1").allowance == "27 ft"
    events = play_round(start("AE", EVEN, A={"load": 120}, E=TOUGH), "A: attack E")
    assert segment_of(events, "A attacks") == 4


@pytest.mark.parametrize(
    ("picture", "square", "setting", "melee"),
    [
        *(("AE", "10 ft", "indoors", True), ("A.E", "10 ft", "indoors", False)),
        *(("A./.E", "10 ft", "indoors", True), ("A#/#E", "10 ft", "indoors", False)),
        *(("A.E", "5 ft", "indoors", True), ("A..E", "5 ft", "indoors", False)),
        *(("A../.../..E", "5 ft", "indoors", False), ("A#E", "5 ft", "indoors", False)),
        *(("A.E", "10 ft", "outdoors", False), ("AE", "10 yd", "outdoors", True)),
    ],
)
def test_striking_range_is_10_ft_and_at_least_a_square(picture, square, setting, melee):
    assert start(picture, square=square, setting=setting).preview("A: attack E").allowed == melee


@pytest.mark.parametrize(("feet", "melee"), [("10", True), ("20", False)])
def test_a_cliff_parts_enemies(feet, melee):
    assert start("AE", square="5 ft", level={feet: ["B1"]}).preview("A: attack E").allowed == melee


def test_coming_within_striking_range_ends_a_move():
    match = start("A....../...E...")
    assert refusal(match, "A: move G1") == "move.halt"
    assert not blows(play_round(match, "A: move C1"))
    assert refusal(match, "A: move A1") == "melee.bound"


@pytest.mark.parametrize(("dice", "a", "e"), [(BLUE_FIRST, "F1", "G1"), (RED_FIRST, "E1", "F1")])
def test_movers_that_meet_stop_and_the_initiative_takes_the_last_square(dice, a, e):
    match = start("A.........E", dice)
    events = play_round(match, "A: move I1", "E: move C1")
    assert (where(match, "A"), where(match, "E"), blows(events)) == (a, e, [])


def test_closing_follows_the_enemy():
    match = start("A...E" + "." * 9, E={"speed": 6})
    events = play_round(match, "A: close E", "E: move K1")
    assert (where(match, "A"), where(match, "E")) == ("E1", "F1")
    assert not blows(events)


def test_a_far_enemy_can_be_closed_with_a_round_at_a_time():
    match = start(line(50), A={"speed": 6})
    play_round(match, "A: close E")
    assert where(match, "A") == "G1"


def test_a_pursuer_does_not_end_on_a_friends_square():
    match = start("A.....F.....E", square="5 ft", A={"speed": 3})
    assert match.preview("A: close E").path[-1] == "F1"
    play_round(match, "A: close E")
    assert where(match, "A") == "F1"


def test_a_weapon_may_be_thrown_while_closing_but_only_once():
    match = start(line(12), [*EVEN, 20, 5], A={"kind": "fighter"}, E=TOUGH)
    (throw,) = told(play_round(match, "A: throw E"), "attacked")
    assert (where(match, "A"), throw.damage, throw.missile) == ("J1", 5, True)
    assert refusal(match, "A: throw E") == "throw"


def test_a_dagger_can_be_thrown_from_a_standstill():
    match = start(line(3), [*EVEN, 20, 3], A={"weapon": "dagger"}, E=TOUGH)
    play_round(match, "A: shoot E")
    assert (unit(match, "E").hp, refusal(match, "A: shoot E")) == (96, "shoot")


def test_melee_and_missiles_depend_on_where_the_round_starts():
    assert refusal(start("A.E"), "A: attack E") == "attack"
    assert refusal(start("AE...G", A={"kind": "archer"}), "A: shoot G") == "shoot"


@pytest.mark.parametrize(("dice", "shots"), [(BLUE_FIRST, ["AE"]), (RED_FIRST, [])])
def test_a_shot_must_fly_before_the_enemy_closes(dice, shots):
    match = start(line(4), dice, A={"kind": "archer"}, E=TOUGH)
    assert blows(play_round(match, "A: shoot E", "E: close A")) == shots


def test_a_pursuer_stops_when_its_target_falls():
    match = start(
        "A.......E....G/F.............", [*BLUE_FIRST, 20, 6], F={"kind": "archer"}, A={"speed": 10}
    )
    play_round(match, "A: close E", "F: shoot E")
    assert (has(match, "E", "down"), where(match, "A")) == (True, "B1")


def test_a_blow_goes_to_another_enemy_if_its_target_has_left():
    match = start("GAE......", [*RED_FIRST, 1, 1])
    assert blows(play_round(match, "A: attack E", "E: flee I1")) == ["AE", "AG"]


def test_three_friends_share_a_10_ft_square_but_not_a_5_ft_one():
    crowd = [{"name": name, "at": "A1" if name == "D" else "B1"} for name in "DABC"]
    assert "B1" in _reach(load(rules="adnd", grid="...", square="10 ft", unit=crowd[:3]))
    assert _reach(load(rules="adnd", grid="...", square="10 ft", unit=crowd)) == ("C1",)
    assert _reach(load(rules="adnd", grid="...", square="5 ft", unit=crowd[:2])) == ("C1",)


def _reach(scenario):
    return offer(game.Match(scenario), "move").targets


def test_a_square_promised_to_a_friend_cannot_be_ordered():
    match = start("A.F", square="5 ft")
    match.submit("A: move B1")
    assert refusal(match, "F: move B1") == "melee.sharing"


def test_of_two_that_want_a_square_the_faster_has_it():
    match = start("A...E", A={"speed": 6}, E={"speed": 18})
    play_round(match, "A: move C1", "E: move C1")
    assert (where(match, "A"), where(match, "E")) == ("B1", "C1")


def test_a_door_shut_in_its_face_blocks_a_move():
    match = start("A....F.", doors=["F1|G1"], A={"speed": 6})
    play_round(match, "F: open F1|G1")
    events = play_round(match, "A: move G1", "F: shut F1|G1")
    assert where(match, "A") == "F1"
    assert told(events, "halted")[0].rules == ("adnd.round.blocked",)


def test_a_door_takes_2_segments_and_leaves_the_rest():
    match = start("A" + "." * 12, doors=["A1|B1"])
    assert refusal(match, "A: move B1") == "door"
    assert refusal(match, "A: open A1|B1 then K1") == "move"
    play_round(match, "A: open A1|B1 then J1")
    assert where(match, "A") == "J1"


def test_after_4_segments_of_work_12_inches_has_72_ft_left():
    match = start("A" + "." * 80, square="1 ft")
    assert max(match.preview("A: work 4").onward().values()) == 72
    events = play_round(match, "A: work 4 then BU1")
    assert (steps_by(events, "A", 4), steps_by(events, "A", 10)) == (0, 72)


def test_standing_costs_half_the_rate():
    match = start("A" + "." * 9, A={"conditions": ["prone"]})
    assert refusal(match, "A: move B1") == "stand"
    assert refusal(match, "A: stand then H1") == "move"
    play_round(match, "A: stand then G1")
    assert (where(match, "A"), has(match, "A", "prone")) == ("G1", False)


def test_one_who_stands_in_melee_does_not_attack():
    match = start("AE", A={"conditions": ["prone"]})
    assert not blows(play_round(match, "A: stand"))
    assert not has(match, "A", "prone")


def test_crawling_is_a_quarter_rate_and_prone():
    match = start("A.....")
    assert offer(match, "crawl").targets == ("B1", "C1", "D1")
    play(match, "A: crawl D1")
    assert (where(match, "A"), has(match, "A", "prone")) == ("D1", True)


def test_the_stunned_miss_a_round_and_hold_nobody():
    match = start("AE/..", E={"conditions": ["stunned"]})
    rehearsed = match.scenario.rules.rehearse(match.scenario.start, "E")
    assert rehearsed.offer(rehearsed.action("flee")).refusal.rule == "adnd.helpless"
    match.submit("A: move A2")
    assert (match.state.round, has(match, "E", "stunned")) == (2, False)
