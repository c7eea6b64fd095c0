"""Height as a third axis, and ground in the way of sight."""

import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.grid.board import Board
from game.grid.geometry import Geometry
from game.grid.lengths import FOOT
from game.grid.ruler import Ruler, Space
from game.grid.sight import View
from game.grid.squares import Box


def ruler(levels, grid=None, feet=5, diagonal="equal"):
    level = np.array(levels, np.int16, ndmin=2)
    board = Board.from_text(grid or "\n".join(["." * level.shape[1]] * level.shape[0]))
    board = Board(board.terrain, board.edges, level)
    return Ruler(board, Geometry(diagonal=diagonal), feet * FOOT, level)


def ends(of):
    return of.on_ground(Box(0, 0)), of.on_ground(Box(of.board.width - 1, 0))


@pytest.mark.parametrize(
    ("diagonal", "squares"),
    [
        ("equal", 4),
        ("alternating", 5),
        ("alternating-long", 6),
        ("approximate", 5.5),
        ("exact", 1 + 3 * math.sqrt(2)),
        ("double", 7),
    ],
)
def test_four_across_and_three_up_is_measured_like_four_across_and_three_down(diagonal, squares):
    of = ruler([0, 0, 0, 0, 15], diagonal=diagonal)
    low, high = ends(of)
    assert of.distance(low, high) == of.distance(high, low) == pytest.approx(squares)


@pytest.mark.parametrize(
    ("feet", "span", "reach", "hits"),
    [(5, 1, 1, True), (10, 1, 1, False), (10, 1, 2, True), (15, 1, 2, False), (10, 2, 1, True)],
)
def test_reach_up_a_cliff_counts_from_the_top_of_the_creature(feet, span, reach, hits):
    of = ruler([[0, 0, feet]] * 2)
    below, above = of.on_ground(Box(2 - span, 0, span, span)), of.on_ground(Box(2, 0))
    assert of.can_strike(below, reach, above) == of.can_strike(above, reach, below) == hits
    assert ((2, 0) in of.within_reach(below, reach)) == hits


@pytest.mark.parametrize("feet", [5, 10])
@pytest.mark.parametrize(
    ("levels", "seen"),
    [
        ([0, 0, 60, 0, 0], False),
        ([0, 0, 10, 0, 0], False),
        ([0, 0, 5, 0, 0], True),
        ([0, 0, -60, 0, 0], True),
        ([0, 5, 10, 15, 20], True),
        ([0, 0, 0, 0, 60], True),
        ([0, 0, 0, 60, 60], False),
        ([60, 0, 30, 0, 60], True),
    ],
)
def test_ground_that_rises_above_the_line_blocks_sight(levels, seen, feet):
    of = ruler(levels, feet=feet)
    one, other = ends(of)
    assert (of.view(one, other) != View.BLOCKED) == (of.view(other, one) != View.BLOCKED) == seen


def test_a_flier_sees_over_a_hill_and_a_boulder_but_not_a_wall():
    flier, far = Space(Box(0, 0), 100), Space(Box(4, 0))
    assert ruler([0, 0, 20, 0, 0]).view(flier, far) == View.CLEAR
    assert ruler([0] * 5, "..o..").view(flier, far) == View.CLEAR
    assert ruler([0] * 5, "..o..").view(Space(Box(0, 0)), far) == View.COVER
    assert ruler([0] * 5, "..#..").view(flier, far) == View.BLOCKED


@settings(max_examples=25)
@given(st.integers(0, 10_000), st.integers(1, 2))
def test_one_line_and_all_lines_agree_and_sight_is_the_same_both_ways(seed, span):
    luck = np.random.default_rng(seed)
    grid = "\n".join(map("".join, luck.choice(list("......ot#"), (7, 8))))
    grid = "\n".join(".." + row[2:] if y < 2 else row for y, row in enumerate(grid.split()))
    of = ruler(luck.choice([0, 0, 5, 10, 30], (7, 8)), grid)
    viewer = of.on_ground(Box(0, 0, span, span))
    seen = of.in_sight(viewer, 9)
    for at in of.board.box.squares():
        target = of.on_ground(Box(*at))
        assert seen.get(at, View.BLOCKED) == of.view(viewer, target)
        if of.board.terrain_at(at).word == "open":
            assert of.view(viewer, target) == of.view(target, viewer)
