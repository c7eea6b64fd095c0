import pytest

from game.grid import areas
from game.grid.board import Board
from game.grid.geometry import Geometry
from game.grid.lengths import FOOT
from game.grid.ruler import Ruler, Space
from game.grid.squares import WAYS, Box


def ruler(board=None, diagonal="equal"):
    board = board or Board.blank(21, 21)
    return Ruler(board, Geometry(diagonal=diagonal), 5 * FOOT, board.level)


def at(x, y, feet=0, span=1):
    """Counted from the middle of the board."""
    return Space(Box(10 + x, 10 + y, span, span), feet)


def drawn(area):
    box = Box.around(*area.squares)
    return "/".join(
        "".join("x" if (x, y) in area.squares else "." for x in range(box.x, box.right))
        for y in range(box.y, box.bottom)
    )


def offsets(area):
    return {(x - 10, y - 10) for x, y in area.squares}


@pytest.mark.parametrize(
    ("radius", "picture"),
    [
        (0.5, "x"),
        (1, "xx/xx"),
        (2, ".xx./xxxx/xxxx/.xx."),
        (4, "..xxxx../.xxxxxx./xxxxxxxx/xxxxxxxx/xxxxxxxx/xxxxxxxx/.xxxxxx./..xxxx.."),
    ],
)
def test_a_sphere_lies_round_a_corner(radius, picture):
    assert drawn(areas.sphere(ruler(), at(0, 0), radius)) == picture


def test_a_sphere_is_as_deep_as_it_is_wide():
    sphere = areas.sphere(ruler(), at(0, 0, 50), 4)
    assert [feet for feet in range(0, 100, 5) if sphere.catches(at(0, 0, feet))] == [
        *range(30, 70, 5)
    ]
    assert sphere.catches(at(0, 0, 25, span=2))


@pytest.mark.parametrize(
    ("aim", "picture"),
    [
        ((3, 0), "..x/xxx/.xx"),
        ((3, -1), ".xx/xxx/..x"),
        ((0, 1), ".x./xx./xxx"),
        ((-2, 0), "xx./xxx/x.."),
        ((0, -3), "xxx/.xx/.x."),
        ((2, 2), "xxx/xx./x.."),
        ((-3, 2), "xxx/.xx/..x"),
    ],
)
def test_a_cone_is_rows_of_1_2_and_3(aim, picture):
    assert drawn(areas.cone(ruler(), at(0, 0), at(*aim), 3)) == picture


@pytest.mark.parametrize("shape", [areas.cone, areas.line, areas.cube_from])
@pytest.mark.parametrize("aim", [*WAYS, (2, 1), (5, 2), (4, 3)])
def test_a_turned_aim_gives_the_turned_shape(shape, aim):
    first, turned = (shape(ruler(), at(0, 0), at(*to), 6) for to in (aim, (-aim[1], aim[0])))
    assert {(-y, x) for x, y in offsets(first)} == offsets(turned)
    assert aim in offsets(first) or shape is areas.cube_from


def test_a_cone_starts_at_the_edge_of_a_big_source():
    cone = areas.cone(ruler(), at(0, 0, span=2), at(4, 1), 2)
    assert offsets(cone) == {(2, 1), (3, 1), (3, 2)}


def test_a_cone_is_as_tall_as_it_is_wide_and_can_point_up():
    level, steep = (areas.cone(ruler(), at(0, 0), aim, 3) for aim in (at(3, 0), at(1, 0, 15)))
    assert [level.catches(at(3, 0, feet)) for feet in (0, 5, 10)] == [True, True, False]
    assert [steep.catches(it) for it in (at(1, 0, 15), at(1, 0), at(3, 0))] == [True, False, False]


@pytest.mark.parametrize(("diagonal", "squares"), [("equal", 6), ("alternating", 4)])
def test_a_line_is_measured_by_the_diagonal_rule(diagonal, squares):
    line = areas.line(ruler(diagonal=diagonal), at(0, 0), at(1, 1), 6)
    assert offsets(line) == {(n, n) for n in range(1, squares + 1)}


def test_a_wide_line_a_cube_and_an_emanation():
    assert drawn(areas.line(ruler(), at(0, 0), at(1, 0), 4, width=2)) == "xxxx/xxxx"
    assert offsets(areas.cube(ruler(), at(0, 0), 2)) == {(-1, -1), (0, -1), (-1, 0), (0, 0)}
    wave = areas.cube_from(ruler(), at(0, 0), at(1, 0), 3)
    assert offsets(wave) == {(x, y) for x in (1, 2, 3) for y in (-1, 0, 1)}
    assert [wave.catches(at(1, 0, feet)) for feet in (10, 15)] == [True, False]
    aura = areas.emanation(ruler(), at(0, 0, span=2), 1)
    assert drawn(aura) == "xxxx/x..x/x..x/xxxx"
    assert [aura.catches(at(2, 0, feet)) for feet in (10, 15)] == [True, False]


def test_walls_doors_and_cliffs_stop_an_area():
    board = Board.from_text("..#.......", doors=["G1|H1"])
    sphere = areas.sphere(ruler(board), Space(Box(4, 0)), 4)
    assert sphere.squares == ((4, 0), (3, 0), (5, 0), (6, 0))
    assert not sphere.catches(Space(Box(1, 0)))
    cliff = ruler(board.with_level(30, [Box(6, 0)]))
    assert {*areas.sphere(cliff, Space(Box(4, 0)), 4).squares} == {(3, 0), (4, 0), (5, 0)}
