import random

import pytest
from hypothesis import given

from game import Board
from game.grid.sight import View, in_sight, view, within_reach
from game.grid.squares import Box, edge, edge_name, square
from tests.grid.test_search import worlds
from tests.positions import marks


def seen(picture, **edges):
    at = marks(picture)
    grid = picture.translate(str.maketrans("AE/", "..\n"))
    return view(Board.from_text(grid, **edges), Box(*square(at["A"])), Box(*square(at["E"])))


@pytest.mark.parametrize(
    ("picture", "expected"),
    [
        ("A~w.E", View.CLEAR),
        ("A.#.E", View.BLOCKED),
        ("A.o.E", View.COVER),
        ("A.t.E", View.CONCEALED),
        ("A#/.E", View.CLEAR),
        ("A#/#E", View.BLOCKED),
        ("Ao/oE", View.COVER),
        ("A#./..E", View.BLOCKED),
        ("A.#/..E", View.CLEAR),
    ],
)
def test_what_lies_between(picture, expected):
    assert seen(picture) == expected


def test_thin_walls_and_closed_doors_block_sight():
    assert seen("A.E", walls=["B1|C1"]) == View.BLOCKED
    assert seen("A./.E", walls=["A1|B1", "A2|B2"]) == View.BLOCKED
    board = Board.from_text("...", doors=["A1|B1"])
    assert view(board, Box(0, 0), Box(2, 0)) == View.BLOCKED
    assert view(board.with_open([edge("A1|B1")]), Box(0, 0), Box(2, 0)) == View.CLEAR


@given(worlds())
def test_sight_is_symmetric(world):
    plain, _, walls, places, dice = world
    board = Board.from_text("\n".join(plain.rows), walls=walls)
    for _ in range(10):
        a, b = (Box(*dice.choice(places), plain.size, plain.size) for _ in range(2))
        if plain.fits(a[:2]):
            assert (view(board, a, b) == View.BLOCKED) == (view(board, b, a) == View.BLOCKED)


def test_a_corner_forbids_melee_as_it_forbids_the_step():
    board = Board.from_text(".#\n..")
    assert (1, 1) not in within_reach(board, Box(0, 0), 1, "block")
    assert (1, 1) in within_reach(board, Box(0, 0), 1, "cut")


def test_longer_reach_needs_sight():
    assert (2, 0) not in within_reach(Board.from_text(".#."), Box(0, 0), 2, "block")
    assert (2, 0) in within_reach(Board.from_text(".o."), Box(0, 0), 2, "block")


@pytest.mark.parametrize("seed", range(6))
def test_a_wide_view_agrees_with_each_line_followed_alone(seed):
    dice = random.Random(seed)
    rows = ["".join(dice.choices("." * 40 + "#ott", k=30)) for _ in range(22)]
    corners = [(dice.randrange(29), dice.randrange(21)) for _ in range(24)]
    walls = [edge_name(((x, y), (x + n % 2, y + 1 - n % 2))) for n, (x, y) in enumerate(corners)]
    board = Board.from_text("\n".join(rows), walls=walls)
    viewer = Box(dice.randrange(28), dice.randrange(20), *(1 + seed % 2,) * 2)
    near = viewer.grown(18).clipped(board.box).squares()
    alone = {at: seen for at in near if (seen := view(board, viewer, Box(*at))) != View.BLOCKED}
    assert in_sight(board, viewer, 18) == alone


@pytest.mark.parametrize("radius", [66, 67, 68, 90])
def test_so_does_a_view_that_is_too_long_for_the_table_of_lines(radius):
    dice = random.Random(radius)
    rows = ["".join(dice.choices("." * 150 + "#ott", k=95)) for _ in range(4)]
    board, viewer = Board.from_text("\n".join(rows)), Box(1, 2)
    near = viewer.grown(radius).clipped(board.box).squares()
    alone = {at: seen for at in near if (seen := view(board, viewer, Box(*at))) != View.BLOCKED}
    assert in_sight(board, viewer, radius) == alone
