"""Small positions that users have reported other tools getting wrong. Costs are in feet."""

from itertools import accumulate

import pytest

import game
from tests.positions import move, offer, play, start, unit, where

DIAGONALS = "A..../...../...../...../....*"


def feet(preview):
    return None if preview.cost is None else preview.cost * 5


def running(preview):
    return [cost * 5 for cost in accumulate(preview.route.costs)]


@pytest.mark.parametrize("waypoint", ["", "via B2", "via C3", "via D4", "via B2 C3 D4"])
@pytest.mark.parametrize(
    ("diagonal", "costs"),
    [
        ("equal", [5, 10, 15, 20]),
        ("alternating", [5, 15, 20, 30]),
        ("alternating-long", [10, 15, 25, 30]),
    ],
)
def test_four_diagonals_with_a_waypoint_anywhere(diagonal, costs, waypoint):
    assert running(move(DIAGONALS, waypoint, options={"diagonal": diagonal})) == costs


@pytest.mark.parametrize(
    ("diagonal", "difficult", "costs"),
    [
        ("equal", "double", [10, 20]),
        ("alternating", "d20", [15, 30]),
        ("alternating", "plus-one", [10, 25]),
        ("alternating", "double", [10, 30]),
    ],
)
def test_two_difficult_diagonals(diagonal, difficult, costs):
    match = start("A~~/~~~/~~~", options={"diagonal": diagonal, "difficult": difficult})
    assert running(match.preview("A: move C3 along B2 C3")) == costs


def test_alternating_diagonals_need_more_than_one_state_a_square():
    assert feet(move("A~../..~#/.~~*", options={"diagonal": "alternating"})) == 25


@pytest.mark.parametrize(
    ("picture", "walls", "corners", "cost"),
    [
        ("A#/.*", [], "block", 10),
        ("A#/.*", [], "cut", 5),
        ("A#/#*", [], "block", None),
        ("A#/#*", [], "cut", None),
        ("A./.*", ["A1|B1"], "block", 10),
        ("A./.*", ["A1|B1"], "cut", 5),
        ("A./.*", ["B1|B2"], "block", 10),
        ("A./.*", ["A1|B1", "A1|A2"], "block", None),
        ("A./.*", ["A1|B1", "A1|A2"], "cut", None),
        ("A./.*", ["A1|B1", "A2|B2"], "cut", None),
    ],
)
def test_corners(picture, walls, corners, cost):
    assert feet(move(picture, walls=walls, options={"corners": corners})) == cost


@pytest.mark.parametrize("picture", ["..##../A...*./......", "..##../*...A./......"])
def test_a_large_unit_pays_the_same_there_and_back(picture):
    assert feet(move(picture, A={"size": "large"})) == 20


def test_a_large_unit_pays_for_the_worst_square_under_it():
    assert feet(move("A.*./...~", A={"size": "large"})) == 15


def test_enemies_block_and_friends_do_not():
    assert feet(move("AE*")) is None
    assert feet(move("AF*")) == 10


def test_the_route_goes_round_difficult_ground():
    preview = move("A~~~*/.....")
    assert (feet(preview), preview.path) == (20, ["B2", "C2", "D2", "E1"])


def test_range_ignores_terrain():
    assert start("A~~~E", A={"weapon": "longbow"}).preview("A: attack E").distance == "20 ft"


@pytest.mark.parametrize(("weapon", "attacks"), [("long sword", 0), ("spear", 1), ("polearm", 1)])
def test_closing_provokes_only_a_long_weapon(weapon, attacks):
    assert move("A.*E", E={"weapon": weapon}).free_attacks == attacks


@pytest.mark.parametrize("how", ["", "cheapest"])
def test_the_route_keeps_clear_of_threat(how):
    preview = move("...../A...*/..E..", how)
    assert (preview.path, feet(preview), preview.free_attacks) == (["B1", "C1", "D1", "E2"], 20, 0)


def test_waypoints_are_visited_in_order():
    preview = move("A../.*.", "via C1 C2")
    assert (preview.path, feet(preview)) == (["B1", "C1", "C2", "B2"], 20)


def test_being_pushed_costs_no_movement():
    match = start("EA........./G..........", dice=[20, 1, 20, 1])
    play(match, "A: end", "E: shove A", "E: end", "G: move B1", "G: shove A", "G: end")
    assert where(match, "A") == "D1"
    assert offer(match, "move").hint == "up to 30 ft"
    assert match.preview("A: move J1").allowed


def test_the_referee_can_undo_and_redo_a_fatal_free_attack():
    match = start("A...*/..E..", A={"hp": 1}, dice=[20])
    before = match.state
    play(match, "A: move E1", "E: strike")
    after, events = match.state, match.events
    assert (where(match, "A"), unit(match, "A").hp) == ("B1", 0)

    assert not match.undo()
    assert match.undo(referee=True)
    assert match.undo(referee=True)
    assert match.state == before
    assert (where(match, "A"), unit(match, "A").hp, unit(match, "E").count("reaction")) == (
        "A1",
        1,
        1,
    )

    match.redo()
    match.redo()
    assert (match.state, match.events) == (after, events)


def test_the_diagonal_count_survives_a_save(tmp_path):
    match = start(DIAGONALS, options={"diagonal": "alternating"})
    match.submit("A: move B2")
    game.save(match, tmp_path / "game")
    match = game.resume(tmp_path / "game")
    assert feet(match.preview("A: move C3")) == 10
    assert match.undo()
    assert (where(match, "A"), feet(match.preview("A: move B2"))) == ("A1", 5)
