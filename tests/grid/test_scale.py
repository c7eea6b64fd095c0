import pytest

import game
from game.grid.geometry import Geometry
from game.grid.lengths import FOOT, length
from game.grid.squares import Box
from tests.positions import load, move, offer, start, unit


@pytest.mark.parametrize(
    "text", ["30 ft", "30ft", " 30 Feet ", "30'", "30’", "10 yd", "9 m", "9,0 m", "30-ft", "30 ft."]
)
def test_ways_to_write_thirty_feet(text):
    assert length(text) == 30 * FOOT


@pytest.mark.parametrize("text", ["", "fast", "-5 ft", "30 furlongs", "30"])
def test_what_is_not_a_length(text):
    with pytest.raises(game.BadInput, match="not a length"):
        length(text)


def test_a_comma_before_three_digits_is_ambiguous():
    with pytest.raises(game.BadInput, match="thousands or decimals"):
        length("1,500 m")


def test_thirty_feet_is_three_ten_foot_squares():
    assert move("A..*.", square="10 ft").distance == "30 ft"
    assert move("A..*.", square="10 ft").allowed
    assert not move("A...*", square="10 ft").allowed


@pytest.mark.parametrize(
    ("square", "size", "span"),
    [("5 ft", "large", 2), ("5 ft", "huge", 3), ("10 ft", "large", 1), ("1.5 m", "large", 2)],
)
def test_footprints(square, size, span):
    assert unit(start("A../.../...", square=square, A={"size": size}), "A").span == span


def test_subdividing_plays_ten_foot_tiles_on_five_foot_squares():
    scenario = load(grid="..#\n~..", square="10 ft", subdivide=2, unit=[{"at": "A1"}])
    assert scenario.board.to_text() == "....##\n....##\n~~....\n~~...."
    assert offer(game.Match(scenario), "move").squares[5, 3] == 5


@pytest.mark.parametrize(
    ("diagonal", "distance"),
    [
        ("equal", 5),
        ("alternating", 6),
        ("alternating-long", 7),
        ("approximate", 6.5),
        ("double", 8),
    ],
)
def test_range_is_between_the_nearest_squares(diagonal, distance):
    # Five across and three down: three diagonals and two straight squares.
    assert Geometry(diagonal=diagonal).distance(Box(0, 0, 2, 2), Box(6, 4, 3, 3)) == distance
