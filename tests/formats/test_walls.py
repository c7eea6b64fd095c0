"""Drawn walls hold, and the passages between them stay open, however the map was made.

The expected answers come from plain geometry on the drawing, which shares nothing with the fitting.
"""

import json
import math
import os
import random
from itertools import pairwise, product

import pytest
from typer.testing import CliRunner

import game
from game.cli.commands import app
from game.grid.sight import View, view
from game.grid.squares import Box
from tests.formats.test_import import box, connected, opened, run_import
from tests.sweeps import every

TRIALS = int(os.environ.get("FOOTWORK_WALL_TRIALS", 16))
SEEDS = every(2, range(TRIALS))
CORNERS = "block", "cut"
NEAR = list(product((-1, 0, 1), repeat=2))


def as_uvtt(folder, size, walls, origin=(0, 0), doors=(), things=()):
    def line(points):
        return [{"x": x + origin[0], "y": y + origin[1]} for x, y in points]

    export = {
        "resolution": {"map_origin": line([(0, 0)])[0], "map_size": {"x": size[0], "y": size[1]}},
        "line_of_sight": list(map(line, walls)),
        "objects_line_of_sight": list(map(line, things)),
        "portals": [{"bounds": line(door)} for door in doors],
    }
    (folder / "m.uvtt").write_text(json.dumps(export))
    return folder / "m.uvtt"


def as_tmx(folder, size, lines, form="polyline", head='type="wall"', inside=""):
    listed = (" ".join(f"{x * 32},{y * 32}" for x, y in line) for line in lines)
    objects = "".join(f'<object {head}>{inside}<{form} points="{p}"/></object>' for p in listed)
    (folder / "m.tmx").write_text(
        f'<map width="{math.ceil(size[0])}" height="{math.ceil(size[1])}" '
        f'tilewidth="32" tileheight="32"><objectgroup>{objects}</objectgroup></map>'
    )
    return folder / "m.tmx"


def boards(folder, size, walls, origin=(0, 0)):
    """The same walls in Universal VTT, and drawn in Tiled."""
    yield game.load(as_uvtt(folder, size, walls, origin)).board
    yield game.load(as_tmx(folder, size, walls)).board


def centre(square):
    return square[0] + 0.5, square[1] + 0.5


def turn(a, b, c):
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])


def crossings(a, b, line):
    return sum(
        turn(a, b, c) * turn(a, b, d) < 0 and turn(c, d, a) * turn(c, d, b) < 0
        for c, d in pairwise(line)
    )


def is_inside(square, polygon):
    return crossings(centre(square), (-1000.1, -777.7), polygon) % 2 == 1


def flood(board, start, corners="block"):
    reach = game.reach(board, start, diagonal="equal", corners=corners)
    return {square for square in board.box.squares() if square in reach}


def any_frame(dice):
    size = tuple(dice.choice((12, dice.uniform(10.1, 13))) for _ in "xy")
    return size, dice.choice(((0, 0), (dice.uniform(-40, 40), dice.randrange(-9, 9))))


def any_room(dice, size):
    """A closed polygon round a point. It often runs close to the map's edge, or over it."""
    x, y = (dice.uniform(2, side - 2) for side in size)
    count, margin = dice.randrange(4, 12), dice.choice((-9, 0, 0.2, 0.45, 0.8))
    points = []
    for step in range(count):
        angle, radius = math.tau * (step + dice.uniform(0, 0.9)) / count, dice.uniform(1.5, 7)
        point = x + radius * math.cos(angle), y + radius * math.sin(angle)
        kept = (min(max(v, margin), side - margin) for v, side in zip(point, size, strict=True))
        points.append(tuple(kept))
    return [*points, points[0]], (int(x), int(y))


@pytest.mark.parametrize("seed", SEEDS)
def test_nobody_gets_out_of_a_closed_room_or_into_it(seed, tmp_path):
    dice = random.Random(seed)
    size, origin = any_frame(dice)
    room, middle = any_room(dice, size)
    for board, corners in product(boards(tmp_path, size, [room], origin), CORNERS):
        for start in middle, (0, 0), (board.width - 1, board.height - 1):
            if board.terrain_at(start).word == "open":
                sides = {is_inside(square, room) for square in flood(board, start, corners)}
                assert len(sides) == 1


@pytest.mark.parametrize("seed", SEEDS)
def test_rooms_that_overlap_and_crowd_each_other_never_run_together(seed, tmp_path):
    dice = random.Random(seed)
    size, origin = any_frame(dice)
    rooms = [any_room(dice, size)[0] for _ in range(3)]
    for board in boards(tmp_path, size, rooms, origin):
        left = {at for at in board.box.squares() if board.terrain_at(at).word == "open"}
        while left:
            reached = flood(board, min(left), "cut")
            left -= reached
            # A passage that holds no centre may be given a square, but never the floor beyond it.
            blocks = (set(Box(*at, 2, 2).squares()) for at in reached)
            floor = {at for block in blocks if block <= reached for at in block}
            sides = {at: tuple(is_inside(at, room) for room in rooms) for at in floor}
            whole = [
                at for at in floor if len({sides.get(p) for p in Box(*at, 2, 2).squares()}) == 1
            ]
            assert len({sides[at] for at in whole}) <= 1


def any_tunnel(dice, size, width):
    """Two rooms and a straight tunnel, as one outline, with a square in each room."""
    angle = dice.choice((dice.uniform(0, math.tau), dice.randrange(8) * math.tau / 8))
    x, y = (side / 2 + dice.random() - 0.5 for side in size)
    cos, sin, half = math.cos(angle), math.sin(angle), width / 2

    def placed(along, across):
        return x + along * cos - across * sin, y + along * sin + across * cos

    far = dice.choice((6, 30))  # The rooms may open on the map's edge.
    one_end = [(2.5, half), (2.5, 2), (far, 2), (far, -2), (2.5, -2), (2.5, -half)]
    outline = [placed(*p) for p in one_end] + [placed(-a, -b) for a, b in one_end]
    ends = [tuple(map(int, placed(along, 0))) for along in (-4, 4)]
    return [*outline, outline[0]], *ends


@pytest.mark.parametrize("seed", SEEDS)
def test_a_tunnel_a_square_wide_is_open_at_any_angle_and_no_step_crosses_its_walls(seed, tmp_path):
    dice = random.Random(seed)
    size, origin = any_frame(dice)
    outline, start, end = any_tunnel(dice, size, dice.choice((1, 1, 1.2)))
    for board, corners in product(boards(tmp_path, size, [outline], origin), CORNERS):
        route = game.route(board, start, end, diagonal="equal", corners=corners)
        assert route is not None
        assert all(is_inside(square, outline) for square in flood(board, start, corners))
        if corners == "block":  # Under the other rule, a step may clip the corner of the mouth.
            assert not any(crossings(centre(a), centre(b), outline) for a, b in route.steps())


def any_winding_passage(dice):
    """The outline of a passage that is a square wide."""
    headings = [dice.uniform(-1, 1)]
    for _ in range(3):
        headings.append(min(1.1, max(-1.1, headings[-1] + dice.uniform(-1.5, 1.5))))
    spine = [(1 + dice.random(), 13 + dice.random())]
    for heading in headings:
        spine.append((spine[-1][0] + 3 * math.cos(heading), spine[-1][1] + 3 * math.sin(heading)))
    left, right = [], []
    for (x, y), before, after in zip(
        spine, [headings[0], *headings], [*headings, headings[-1]], strict=True
    ):
        middle, reach = (before + after) / 2, 0.5 / math.cos((after - before) / 2)
        left.append((x + reach * math.sin(middle), y - reach * math.cos(middle)))
        right.append((x - reach * math.sin(middle), y + reach * math.cos(middle)))
    return [*left, *reversed(right), left[0]]


@pytest.mark.parametrize("seed", SEEDS)
def test_a_winding_passage_is_open_from_end_to_end_and_does_not_leak(seed, tmp_path):
    outline = any_winding_passage(random.Random(seed))
    for board, corners in product(boards(tmp_path, (16, 27), [outline]), CORNERS):
        inside = sorted(square for square in board.box.squares() if is_inside(square, outline))
        reached = flood(board, inside[1], corners)
        assert inside[-2] in reached
        assert reached <= set(inside)


@pytest.mark.parametrize("seed", range(TRIALS // 2))
def test_a_door_across_a_tunnel_is_the_only_way_along_it(seed, tmp_path):
    outline, start, end = any_tunnel(random.Random(seed), (12, 12), 1)
    door = [
        ((a[0] + b[0]) / 2, (a[1] + b[1]) / 2)
        for a, b in ((outline[0], outline[11]), (outline[5], outline[6]))
    ]
    board = game.load(as_uvtt(tmp_path, (12, 12), [outline], doors=[door])).board
    for corners in CORNERS:
        assert end not in flood(board, start, corners)
        assert end in flood(opened(board), start, corners)
        assert flood(opened(board), start, corners).isdisjoint(
            square
            for square in board.box.squares()
            if not any(is_inside((square[0] + dx, square[1] + dy), outline) for dx, dy in NEAR)
        )


NEAR_THE_EDGE = [(1, 2), (4, 2), (4, 5), (1, 5), (0.45, 3.5), (1, 2)]
CAVE = [(0, 1), (4, 1), (4, 3.3), (7.7, 7), (11, 7), (11, 11), (7, 11), (7, 7.7), (3.3, 4), (0, 4)]


@pytest.fixture(params=["as it is", "imported"])
def load(request, tmp_path):
    def load(size, walls, **more):
        source = as_uvtt(tmp_path, size, walls, **more)
        imported = request.param == "imported"
        return game.load(run_import(source, "--force")[0] if imported else source).board

    return load


def test_a_room_near_the_edge_of_the_map_stays_closed(load):
    board = load((8, 9), [NEAR_THE_EDGE])
    assert flood(board, "C3", "cut") == {(0, 3), *Box(1, 2, 3, 3).squares()}


@pytest.mark.parametrize(("flip_x", "flip_y"), list(product((False, True), repeat=2)))
@pytest.mark.parametrize("shift", [0, 0.35])
def test_a_diagonal_tunnel_costs_its_length(load, flip_x, flip_y, shift):
    def placed(x, y, side=12):
        return side - x if flip_x else x, side - y if flip_y else y

    # Moved a little, the tunnel holds a second line of centres.
    cave = [(x + shift, y) if (x, y) in ((4, 3.3), (7.7, 7)) else (x, y) for x, y in CAVE]
    board = load((12, 12), [[placed(*point) for point in cave]])
    start, end = placed(2, 2, 11), placed(8, 8, 11)
    assert game.route(board, start, end, diagonal="equal").cost == 6
    assert all(is_inside(placed(*at, 11), [*cave, cave[0]]) for at in flood(board, start, "cut"))


@pytest.mark.parametrize("rules", ["skirmish", "adnd", "hack100", "srd5"])
def test_under_every_system_a_step_passes_a_sliver_but_does_not_end_on_it(rules, tmp_path):
    as_uvtt(tmp_path, (12, 12), [CAVE])
    (tmp_path / "a.toml").write_text(
        f'rules = "{rules}"\nmap = "m.uvtt"\nunit = [{{name = "A", at = "D4"}}]'
    )

    def path(square):
        command = ["path", str(tmp_path / "a.toml"), "A", square, "--json"]
        return json.loads(CliRunner().invoke(app, command, catch_exceptions=False).stdout)["path"]

    assert (path("F6"), path("E4")) == (["E5", "F6"], None)


@pytest.mark.parametrize("height", [3.1, 3.3, 3.5, 3.7])
def test_a_part_row_is_no_way_round_a_wall(load, height):
    assert not connected(load((6, height), [[(3, 0), (3, height)]]), "C3", "D3")
    assert not connected(load((height, 6), [[(0, 3), (height, 3)]]), "C3", "C4")
    assert not connected(load((6, height), [[(2, 0), (3, height), (4, 0)]]), "A1", "F1")


@pytest.mark.parametrize("gap", [0.05, 0.2, 0.35])
def test_a_crack_is_no_way_through(load, gap):
    assert not connected(load((6, 5), [[(3, 0), (3, 2)], [(3, 2 + gap), (3, 5)]]), "A1", "F1")
    assert not connected(load((6, 5), [[(3, gap), (3, 5)]]), "A1", "F1")


def test_a_crack_over_a_squares_centre_is_closed(load):
    assert not connected(load((6, 5), [[(3, 0), (3, 2.4)], [(3, 2.6), (3, 5)]]), "A1", "F1")


@pytest.mark.parametrize(
    "thing",
    [box(2, 1, 4, 4), box(2.9, 0, 3.1, 5), box(2.2, 2.2, 2.8, 2.8), box(2.7, 2.2, 3.3, 2.8)],
    ids=["large", "thin", "small", "between two squares"],
)
def test_an_object_blocks_sight(load, thing):
    assert view(load((6, 5), [], things=[thing]), Box(0, 2), Box(5, 2)) is View.BLOCKED


SOLID = '<properties><property name="terrain" value="wall"/></properties>'


def test_a_slanting_passage_between_two_solid_shapes_is_open(tmp_path):
    rocks = [[(0.7, 0), (8, 0), (8, 7.3)], [(0, 0.7), (7.3, 8), (0, 8)]]
    things = as_uvtt(tmp_path, (8, 8), [], things=[[*rock, rock[0]] for rock in rocks])
    for path in things, as_tmx(tmp_path, (8, 8), rocks, "polygon", "", SOLID):
        assert flood(game.load(path).board, "A1") == {(n, n) for n in range(8)}


@pytest.mark.parametrize("seed", range(TRIALS // 2))
def test_a_solid_shape_holds_where_it_is_thinner_than_a_square(seed, tmp_path):
    dice = random.Random(seed)
    top, bottom, thick = dice.uniform(2, 7), dice.uniform(2, 7), dice.uniform(0.05, 0.9)
    bar = [(top, -1), (top + thick, -1), (bottom + thick, 9), (bottom, 9)]
    board = game.load(as_tmx(tmp_path, (10, 8), [bar], "polygon", "", SOLID)).board
    assert (9, 0) not in flood(board, "A1", "cut")
