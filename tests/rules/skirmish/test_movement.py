import pytest

from tests.positions import move, offer, play, refusal, scenario, start, unit, where

LANE = "A" + "." * 20


def card(square="5 ft", **keys):
    encounter = scenario("A../.../...", square=square, A=keys)
    return {speed.key: speed.value for speed in encounter.rules.speeds(encounter.start.units["A"])}


def test_the_card_of_a_plain_human():
    assert card() == {
        "move": 30,
        "hustle": 45,
        "charge": 60,
        "sneak": 15,
        "swim": 5,
        "climb": 15,
        "crawl": 10,
        "miles_per_day": 24,
        "miles_foraging": 16,
        "miles_exploring": 16,
        "miles_underground": 6,
        "miles_underground_foraging": 4,
        "miles_underground_hustling": 9,
        "discovery": 0.5,
    }


@pytest.mark.parametrize(
    ("keys", "feet"),
    [
        ({"size": "small"}, 25),
        ({"size": "large"}, 35),
        ({"size": "small", "speed": 8}, 40),
        ({"speed": "12 m"}, 40),
        ({"speed": "7 squares"}, 35),
        ({"armour": "chain"}, 25),
        ({"armor": "Plate"}, 20),
        ({"speed": "25 ft", "conditions": ["exhausted"]}, 10),
        ({"speed": "10 ft", "conditions": ["tired"]}, 5),
    ],
)
def test_speed(keys, feet):
    assert card(**keys)["move"] == feet


@pytest.mark.parametrize(
    ("base", "row"),
    [(30, [25, 20, 15]), (40, [35, 30, 20]), (50, [45, 40, 25]), (60, [55, 50, 30])],
)
def test_the_fatigue_table(base, row):
    levels = ["fatigued", "tired", "exhausted"]
    assert [card(speed=f"{base} ft", conditions=[level])["move"] for level in levels] == row


@pytest.mark.parametrize(
    ("ground", "cost"), [("=", 1), ("~", 2), ("t", 2), ("^", 2), ("H", 2), ("w", 4), ("_", None)]
)
def test_terrain(ground, cost):
    assert start(f"A{ground}").preview("A: move B1").cost == cost


def test_the_house_may_price_or_close_terrain():
    assert move("At*", terrain={"woods": 3}).cost == 4
    assert refusal(start("Aw", terrain={"water": 0}), "A: move B1") == "terrain.house"


def test_a_move_covers_the_speed_and_no_more():
    match = start(LANE)
    assert refusal(match, "A: move H1") == "move"
    assert match.preview("A: move H1").cost == 7
    match.submit("A: move G1")
    assert where(match, "A") == "G1"


def test_movement_splits_round_the_primary_action():
    match = start("A......./...E....", E={"hp": 99})
    play(match, "A: move C1", "A: attack E", "A: move A1", "A: move C1")
    assert refusal(match, "A: move B1") == "move"


def test_the_primary_action_buys_a_second_move():
    for orders in ["A: move G1", "A: move M1"], ["A: double-move M1"]:
        match = start("A............E")
        play(match, *orders)
        assert refusal(match, "A: attack E") == "turn"
        assert refusal(match, "A: move L1") == "move"


def test_the_diagonal_count_runs_over_a_split_move_and_starts_again_next_turn():
    match = start("A.../..../..../....", options={"diagonal": "alternating"})
    match.submit("A: move B2")
    assert match.preview("A: move C3").cost == 2
    match.submit("A: end")
    assert match.preview("A: move C3").cost == 1


def test_sharing_a_square_distracts_both_until_they_part():
    match = start("AF.E")
    match.submit("A: move B1")
    assert unit(match, "A").conditions == unit(match, "F").conditions == ("distracted",)
    match.submit("A: move C1")
    assert unit(match, "A").conditions == unit(match, "F").conditions == ()


def test_three_hustles_make_a_level_of_fatigue():
    match = start(LANE)
    assert refusal(match, "A: hustle K1") == "hustle"
    play(match, "A: hustle J1", "A: end", "A: hustle A1", "A: end")
    assert unit(match, "A").conditions == ()
    play(match, "A: hustle J1", "A: end")
    assert unit(match, "A").conditions == ("fatigued",)
    assert offer(match, "move").hint == "up to 25 ft"


def test_a_prone_unit_crawls_or_stands():
    match = start("A.~......", A={"conditions": ["prone"]})
    assert refusal(match, "A: move B1") == "prone"
    assert match.preview("A: crawl B1").cost == 3
    assert match.preview("A: crawl C1").cost == 3 + 6
    play(match, "A: crawl B1", "A: crawl C1")
    assert refusal(match, "A: stand") == "turn.whole-move"
    assert move("A*", action="crawl", options={"crawl_cost": 4}).cost == 4


def test_standing_takes_the_move_action():
    match = start(LANE, A={"conditions": ["prone"]})
    play(match, "A: stand", "A: move G1")
    assert refusal(match, "A: move H1") == "move"


def test_a_door_costs_one_movement_to_open_or_close():
    match = start("A.......", doors=["B1|C1"])
    assert refusal(match, "A: move C1") == "door"
    assert refusal(match, "A: open B1|C1") == "door"
    play(match, "A: move B1", "A: open C1", "A: move C1", "A: close B1|C1")
    assert offer(match, "move").hint == "up to 10 ft"
    assert refusal(match, "A: move B1") == "door"


def test_a_door_cannot_be_closed_on_a_big_unit():
    match = start("A.../....", doors=["B1|C1", "B2|C2"], A={"size": "large"})
    play(match, "A: open C1")
    assert refusal(match, "A: move B1") == "grid.big"
    play(match, "A: open C2", "A: move B1")
    assert offer(match, "close") is None


@pytest.mark.parametrize(
    ("picture", "rule"), [("AE*", "space.enemy"), ("A#*", "grid.wall"), ("A#/#*", "grid.wall")]
)
def test_a_refusal_says_what_is_in_the_way(picture, rule):
    assert move(picture).refusal.rule == f"skirmish.{rule}"
