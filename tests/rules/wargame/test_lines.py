"""Compulsory and straight moves keep to their lines, whatever the order says."""

import math
from random import Random

import pytest

import game
from game.grid.squares import square, square_name
from tests.positions import offer, refusal, where
from tests.rules.wargame.table import after, ends, start
from tests.sweeps import every

FIELD = "/".join(["A" + "." * 19, *["." * 20] * 3])
NEAR = FIELD + "/" + "." * 20 + "/E" + "." * 19
ROUTING = {"A": {"conditions": ["routing"]}}
BOUND = [
    ("gunfight-raw", "raw", FIELD, {}, "dice.straight"),
    ("gunfight", "citizen", FIELD, {"options": {"shooting_started": True}}, "dice.straight"),
    ("ancients", "infantry", NEAR, {}, "dice.compulsory"),
    ("tyre", "infantry", FIELD, ROUTING, "dice.compulsory"),
    ("loose-files", "regular", FIELD, ROUTING, "dice.compulsory"),
    ("galleys", "squadron", FIELD, ROUTING, "dice.compulsory"),
]
STEADY = [
    ("gunfight", "gunman", FIELD, {}, "dice.straight"),
    ("galleys", "freighter", FIELD, {}, "dice.straight"),
]


def strays(route):
    """The farthest that it gets from the line through its ends."""
    (x, y), (end_x, end_y) = route.start, route.end
    dx, dy = end_x - x, end_y - y
    return max(abs((a - x) * dy - (b - y) * dx) for a, b in route.squares) / math.hypot(dx, dy)


@pytest.mark.parametrize(("preset", "kind", "picture", "settings", "rule"), BOUND + STEADY)
@pytest.mark.parametrize(
    "order",
    [
        "D1 via D1 A1 D1 A1",
        "B1 via C1 A1",
        "D1 via E1",
        "E1 via C1 B2",
        "F1 via C3",
        "D1 along B1 C1 B1 C1 D1",
        "E1 along B2 C3 D2 E1",
    ],
)
def test_a_route_may_not_double_back_or_leave_the_line(
    preset, kind, picture, settings, rule, order
):
    assert refusal(start(preset, picture, kind, **settings), f"A: move {order}") == rule


@pytest.mark.parametrize(("preset", "kind", "picture", "settings", "rule"), BOUND)
def test_weaving_may_not_use_up_a_compulsory_move(preset, kind, picture, settings, rule):
    match = start(preset, picture, kind, **settings)
    assert refusal(match, "A: move E1 along B1 B2 C2 C1 D1 D2 E2 E1") == rule
    assert refusal(match, "A: move G1 via B2 C1 D2 E1 F2") == rule


@pytest.mark.parametrize(
    ("how", "end"), [("via C1", "P1"), ("along B1 C1", "P1"), ("via C2", "O1")]
)
def test_waypoints_on_the_line_and_one_small_detour_are_allowed(how, end):
    assert ends("gunfight-raw", FIELD, "raw", [5, 5, 5], f"A: move D1 {how}") == end


def test_a_march_may_go_where_it_likes():
    assert ends("ancients", FIELD, "infantry", [], "A: move B1 via C1 A1") == "B1"


def test_a_compulsory_move_round_a_wall_can_be_given_again_step_by_step():
    picture = "A#..../.#..../....../....../....../....../E....."
    first = after("ancients", picture, "infantry", [5, 3], "A: move C1")
    order = "A: move C1 along A2 A3 B3 C3 C2 C1"
    assert where(first, "A") == ends("ancients", picture, "infantry", [5, 3], order) == "E1"


def test_a_knight_and_a_ship_keep_their_courses_too():
    assert refusal(start("joust", FIELD, "knight"), "A: move C1 via D1") == "joust.dice"
    assert refusal(start("joust", FIELD, "knight"), "A: move E1 via C2") == "joust.dice"
    assert start("joust", FIELD, "knight").preview("A: move E1 via C1").allowed
    assert refusal(start("ships", FIELD, "ship"), "A: move B1 via B2") == "ships.dice"


def test_the_marshal_keeps_within_a_square_of_his_line():
    match = game.Match(game.load("main-street"), 1)
    for target in {*offer(match, "move").targets, "K12"}:
        preview = match.preview(f"Marshal: move {target}")
        assert not preview.allowed or strays(preview.route) <= 1, target


@pytest.mark.parametrize("diagonal", ["approximate", "alternating", "equal", "none"])
@pytest.mark.parametrize("seed", every(3, range(3)))
def test_so_does_every_move_among_random_obstacles(seed, diagonal):
    random = Random(seed)
    rows = [random.choices(".o~", (12, 1, 1), k=13) for _ in range(13)]
    rows[6][6] = "A"
    picture = "/".join(map("".join, rows))
    match = start("gunfight-raw", picture, "raw", options={"diagonal": diagonal})
    offered = offer(match, "move").odds
    assert offered
    for at, chance in offered.items():
        preview = match.preview(f"A: move {square_name(at)}")
        assert strays(preview.route) <= 1
        assert preview.chance == pytest.approx(chance)
        again = match.preview(f"A: move {square_name(at)} along {' '.join(preview.path)}")
        assert again.stops == preview.stops


def test_a_blocked_line_is_refused_in_a_whole_sentence():
    match = start("galleys", "A.#../..#../.....", "freighter")
    message = match.preview("A: move E1").refusal.message
    assert message == "A must go straight, and the line to E1 is blocked."
    assert square("E1") not in offer(match, "move").squares
