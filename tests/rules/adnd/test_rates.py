import pytest

from tests.positions import offer, refusal, where
from tests.rules.adnd.rounds import card, line, play_round, start, steps_by

SPEED_TABLE = [
    (6, 60, 300, 600, 60, 6),
    (9, 90, 450, 900, 90, 9),
    (12, 120, 600, 1200, 120, 12),
    (15, 150, 750, 1500, 150, 15),
    (18, 180, 900, 1800, 180, 18),
]


@pytest.mark.parametrize(("setting", "feet"), [("indoors", 1), ("outdoors", 3)])
@pytest.mark.parametrize("row", SPEED_TABLE)
def test_the_speed_table_is_in_feet_indoors_and_yards_outdoors(row, setting, feet):
    speeds = card(speed=f'{row[0]}"', setting=setting)
    keys = "cautious", "standard", "running", "round", "segment"
    assert [speeds[key] for key in keys] == [figure * feet for figure in row[1:]]
    assert speeds["inches"] == row[0]


def test_24_inches_is_240_ft_a_round_and_24_a_segment():
    assert (card(speed=24)["round"], card(speed=24)["segment"]) == (240, 24)


@pytest.mark.parametrize("speed", [9, "9", '9"', "9 in", "90 ft", "27 m", "9 squares"])
def test_a_rate_may_be_written_in_any_unit(speed):
    assert card(speed=speed)["inches"] == 9


@pytest.mark.parametrize(
    ("armour", "inches"),
    [
        *(("none", 12), ("leather", 12), ("padded", 9), ("studded", 9), ("ring", 9)),
        *(("chain", 9), ("banded", 9), ("scale", 6), ("splint", 6), ("plate", 6)),
        *(("Chain mail", 9), ("studded leather", 9), ("leather armour", 12)),
    ],
)
def test_armour_caps_the_rate(armour, inches):
    assert card(armour=armour)["inches"] == inches


@pytest.mark.parametrize(
    ("load", "inches", "charge"),
    [
        *((35, 12, 240), (36, 9, 180), (70, 9, 180), (71, 6, 120), (105, 6, 120)),
        *((106, 3, None), (150, 3, None), (151, 0, None)),
    ],
)
def test_load_caps_the_rate_and_the_encumbered_cannot_charge(load, inches, charge):
    assert (card(load=load)["inches"], card(load=load)["charge"]) == (inches, charge)


def test_the_slower_of_armour_and_load_counts():
    assert card(armour="plate", load=50)["inches"] == 6
    assert card(armour="chain", load=100)["inches"] == 6
    assert card(armour="chain", speed=6)["inches"] == 6


def test_the_overloaded_cannot_move():
    match = start("A...E", A={"load": 151})
    assert [refusal(match, f"A: {order}") for order in ("move B1", "close E", "charge E")] == [
        "rate.load"
    ] * 3


@pytest.mark.parametrize("short", ["dwarf", "gnome", "halfling"])
@pytest.mark.parametrize("key", ["kind", "race"])
def test_short_races_move_9_inches_unless_all_are_equal(key, short):
    assert card(**{key: short})["inches"] == 9
    assert card({"short_races": "equal"}, **{key: short})["inches"] == 12


@pytest.mark.parametrize(
    ("kind", "setting", "times"),
    [
        *(("human", "indoors", 2), ("wolf", "indoors", 2)),
        *(("human", "outdoors", 4 / 3), ("wolf", "outdoors", 1.5), ("horse", "outdoors", 1.5)),
    ],
)
def test_the_charge_table(kind, setting, times):
    speeds = card(kind=kind, setting=setting)
    assert speeds["charge"] == pytest.approx(speeds["round"] * times)


def test_a_rider_goes_at_the_mounts_rate_whatever_it_wears():
    speeds = card(kind="knight", abilities=["mounted"], setting="outdoors")
    assert (speeds["inches"], speeds["charge"]) == (18, 270 * 3)


@pytest.mark.parametrize(
    ("square", "setting", "squares", "said"),
    [
        ("10 ft", "indoors", 9, "90 ft"),
        ("5 ft", "indoors", 18, "90 ft"),
        ("10 ft", "outdoors", 27, "90 yd"),
        ("10 yd", "outdoors", 9, "90 yd"),
    ],
)
def test_9_inches_moves_90_ft_or_90_yd(square, setting, squares, said):
    match = start("A" + "." * 30, square=square, setting=setting, A={"speed": '9"'})
    assert max(offer(match, "move").squares.values()) == squares
    last = offer(match, "move").targets[-1]
    assert match.preview(f"A: move {last}").distance == said
    play_round(match, f"A: move {last}")
    assert match.state.units["A"].at == (squares, 0)


def test_9_inches_charges_180_ft():
    near, far = (start(line(apart), A={"speed": 9}) for apart in (19, 20))
    assert near.preview("A: charge E").distance == "180 ft"
    play_round(near, "A: charge E")
    assert where(near, "A") == "S1"
    assert far.preview("A: charge E").short.rule == "adnd.charge"


@pytest.mark.parametrize(
    ("order", "setting", "feet"),
    [("close E", "indoors", 9), ("charge E", "indoors", 18), ("close E", "outdoors", 27)],
)
def test_9_inches_a_segment(order, setting, feet):
    match = start(line(75), square="1 ft", setting=setting, A={"speed": 9})
    events = play_round(match, f"A: {order}")
    assert [steps_by(events, "A", segment) for segment in (1, 2)] == [feet, 2 * feet]


@pytest.mark.parametrize("inches", [3, 6, 7, 9, 11, 12, 15, 18])
@pytest.mark.parametrize("square", [5, 10])
def test_a_move_of_exactly_the_rate_arrives(inches, square):
    match = start("A" + "." * 40, square=f"{square} ft", A={"speed": inches})
    play_round(match, f"A: move {offer(match, 'move').targets[-1]}")
    assert match.state.units["A"].at == (inches * 10 // square, 0)
