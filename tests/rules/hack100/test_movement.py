from functools import partial

import pytest

import game
from tests import positions
from tests.positions import offer, play, provoked, refusal, told, unit, where

start = partial(positions.start, rules="hack100")
move = partial(positions.move, rules="hack100")
ENGAGED = {"engaged": ["E"]}


def speeds(**keys):
    scenario = positions.scenario("A", rules="hack100", **keys)
    return {speed.key: speed.value for speed in scenario.rules.speeds(scenario.start.units["A"])}


def engaged(match, name):
    return [foe.name for foe in match.state.linked("engaged", name)]


def test_movement_12_is_8_squares():
    preview = move("A.......*.")
    assert (preview.cost, preview.distance, preview.allowed) == (8, "12 m", True)
    assert not move("A........*").allowed
    assert speeds() == {"move": 12, "double_move": 24, "withdraw": 6, "flee": 24}


def test_a_bare_speed_is_in_metres():
    assert speeds(A={"speed": 9}) == speeds(A={"speed": "30 ft"})


def test_the_move_may_be_split_round_the_action():
    match = start("A........./....E.....", dice=[20], A={"weapon": "sling"})
    play(match, "A: move B1", "A: shoot E", "A: move I1")
    assert refusal(match, "A: move J1") == "move"


def test_giving_up_the_action_gives_24_metres():
    assert move("A" + "." * 15 + "*", action="double-move").allowed
    assert not move("A" + "." * 16 + "*", action="double-move").allowed
    match = start("A.........E")
    play(match, "A: double-move J1")
    assert refusal(match, "A: attack E") == "turn"


@pytest.mark.parametrize(("armour", "squares"), [("leather", 7), ("chain", 6), ("plate", 5)])
def test_armour_slows(armour, squares):
    picture = "A" + "." * 10
    assert max(offer(start(picture, A={"armour": armour}), "move").squares.values()) == squares
    housed = start(picture, A={"armour": armour}, options={f"{armour}_move": 3})
    assert max(offer(housed, "move").squares.values()) == 3


@pytest.mark.parametrize("ground", "w~^t")
def test_wading_and_clambering_cost_double(ground):
    assert move(f"A{ground}*").cost == 3
    assert move("Aw*", terrain={"water": 4}).cost == 5


def test_walking_past_provokes_nothing():
    preview = move("A...*/..E..", "via B1 C1 D1")
    assert (preview.provokes, preview.safe_from[0].rule) == ((), "hack100.engage")


def test_nobody_stops_on_a_friend():
    assert move("AF*").allowed
    assert refusal(start("AF."), "A: move B1") == "space.enemy"


def test_a_roll_engages_even_if_it_misses():
    match = start("AE", dice=[90, 10])
    assert not engaged(match, "A")
    play(match, "A: attack E", "E: dodge")
    assert (engaged(match, "A"), engaged(match, "E")) == (["E"], ["A"])


def test_a_missile_does_not_engage():
    match = start("A..E", dice=[20], A={"weapon": "longbow"})
    play(match, "A: attack E")
    assert not engaged(match, "A")


def test_the_refusal_of_a_move_names_the_three_ways_out():
    preview = move("*.AE", A=ENGAGED)
    assert preview.path == ["B1", "A1"]
    assert all(way in preview.refusal.message for way in ("withdraw", "flee", "subdue"))


def test_withdrawing_is_half_movement_and_the_whole_round():
    assert not move("*....AE", action="withdraw", A=ENGAGED).allowed
    match = start("G.....AE", dice=[40, 45], A={**ENGAGED, "weapon": "sling"})
    assert not match.preview("A: withdraw C1").provokes
    play(match, "A: withdraw C1")
    assert not engaged(match, "E")
    assert (refusal(match, "A: move B1"), refusal(match, "A: attack E")) == ("move", "turn")
    events = play(match, "A: end", "E: move D1", "E: attack A", "A: dodge")
    assert not told(events, "attacked")[0].hit


def test_half_of_seven_squares_is_three():
    match = start("......AE", A={**ENGAGED, "armour": "leather"})
    assert max(offer(match, "withdraw").squares.values()) == 3
    assert speeds(A={"armour": "leather"})["withdraw"] == 4.5


def test_directly_away_is_farther_at_every_step():
    match = start("..../..../..AE/..../....", A=ENGAGED)
    assert set(offer(match, "withdraw").targets) == {"B2", "B3", "B4", "A1", "A2", "A3", "A4", "A5"}
    assert refusal(match, "A: withdraw C2") == "move.away"
    assert refusal(match, "A: withdraw B2 along C2") == "move.away"


BOTH = {"engaged": ["E", "G"]}


def test_away_from_one_opponent_and_no_nearer_the_other():
    corner = start("..G./..AE/....", A=BOTH)
    assert set(offer(corner, "withdraw").targets) == {"A1", "A2", "A3", "B3"}
    assert offer(start("EAG", A=BOTH), "flee").refusal


@pytest.mark.parametrize("way", ["withdraw", "flee"])
def test_no_retreat_ends_next_to_an_opponent(way):
    match = start("...../.EAG./.....", A=BOTH)
    assert refusal(match, f"A: {way} A2") == refusal(match, f"A: {way} E2") == "move.away"
    assert offer(match, way).refusal


def test_a_unit_between_two_opponents_leaves_sideways():
    match = start("...../...../.EAG./...../.....", A=BOTH)
    assert set(offer(match, "withdraw").targets) >= {"A1", "E1", "A5", "E5"}
    assert {name[1] for name in offer(match, "withdraw").targets} == {"1", "5"}
    alley = start("#.#/#.#/EAG", A=BOTH)
    assert alley.preview("A: withdraw B1").path == ["B2", "B1"]


@pytest.mark.parametrize("picture", ["EA.../####*", "...AE/*####", "E#/A#/.#/.#/.*"])
def test_a_flight_follows_a_corridor_round_its_bend(picture):
    assert move(picture, action="flee", A=ENGAGED).allowed


def test_away_is_by_walking_distance_even_where_the_way_doubles_back():
    preview = move("EA../###./*...", action="flee", A=ENGAGED)
    assert (preview.cost, preview.allowed) == (7, True)


def test_a_way_that_doubles_back_to_the_opponent_is_not_away():
    match = start("EA../.##./....", A=ENGAGED)
    assert match.preview("A: flee D3").allowed
    assert refusal(match, "A: flee B3") == "move.away"


def test_a_big_unit_retreats_by_its_nearest_square():
    match = start("EA...../.......", A={**ENGAGED, "size": "large"})
    assert set(offer(match, "withdraw").targets) == {"C1", "D1", "E1", "F1"}


def test_fleeing_is_twice_movement():
    assert move("*" + "." * 15 + "AE", action="flee", A=ENGAGED).allowed
    assert not move("*" + "." * 16 + "AE", action="flee", A=ENGAGED).allowed


def test_each_engaged_opponent_strikes_a_runner_at_plus_20_unopposed():
    match = start("...G/..AE/...J", dice=[70, 71], A={"engaged": ["E", "G"]})
    preview = match.preview("A: flee A2")
    assert provoked(preview) == [(by, "C2", "B2", "disengage.flee") for by in "EG"]
    assert [step.chance for step in preview.provokes] == [0.7, 0.7]
    events = play(match, "A: flee A2", "E: strike", "G: strike")
    assert [(blow.hit, len(blow.rolls)) for blow in told(events, "attacked")] == [
        (True, 1),
        (False, 1),
    ]
    assert (where(match, "A"), unit(match, "A").hp, engaged(match, "A")) == ("A2", 13, [])


def test_a_runner_that_is_knocked_over_stays():
    match = start("..AE", dice=[33], A=ENGAGED)
    play(match, "A: flee A1", "E: strike")
    assert (where(match, "A"), unit(match, "A").conditions) == ("C1", ("prone",))


@pytest.mark.parametrize("way", ["withdraw", "flee"])
def test_nobody_disengages_after_acting(way):
    match = start("..AE", dice=[90, 10], A=ENGAGED)
    play(match, "A: attack E", "E: dodge")
    assert refusal(match, f"A: {way} B1") == f"disengage.{way}"


def test_standing_takes_half_movement():
    match = start("A.........", A={"conditions": ["prone"]})
    assert refusal(match, "A: move B1") == "stand"
    play(match, "A: stand")
    assert offer(match, "move").band == 4


def test_a_door_takes_a_square():
    match = start("A.........", doors=["A1|B1"])
    play(match, "A: open A1|B1")
    assert offer(match, "move").band == 7


@pytest.mark.parametrize(("picture", "other"), [("AF", "F"), ("A.E", "E"), ("AE", "Nobody")])
def test_a_scenario_can_only_engage_neighbouring_enemies(picture, other):
    with pytest.raises(game.BadInput, match="unit 'A'"):
        start(picture, A={"engaged": [other]})
