import base64
import io
import json
import math
import random

import numpy as np
import pytest
from PIL import Image, ImageDraw
from typer.testing import CliRunner

import game
from game.cli.commands import app
from game.grid.board import Barrier
from game.grid.squares import edge_name
from game.render import still
from game.render.scenery import Scenery
from tests.formats.test_tiled_formats import assumptions
from tests.render.oracle import agreement, as_tiled_draws, needs_tiled, pixels
from tests.sweeps import every


def run_import(source, *options):
    output = source.with_name("out.tmx")
    command = ["import", str(source), "-o", str(output), *options]
    return output, CliRunner().invoke(app, command, catch_exceptions=False).output


def art(path):
    scenery = Scenery(game.load(path))
    assert scenery.warning is None
    return pixels(still.art_alone(scenery))


def edges(board, kind):
    return sorted(map(edge_name, board.barriers(kind)))


def opened(board):
    return board.with_open(board.doors())


def connected(board, a, b):
    return game.route(board, a, b, diagonal="none") is not None


def uvtt(path, walls, doors=(), things=(), size=(8, 6), origin=(0, 0), form="PNG"):
    def line(points):
        return [{"x": x + origin[0], "y": y + origin[1]} for x, y in points]

    file = io.BytesIO()
    Image.new("RGB", (size[0] * 20, size[1] * 20), "tan").save(file, form)
    (start,), across = line([(0, 0)]), {"x": size[0], "y": size[1]}
    export = {
        "resolution": {"map_origin": start, "map_size": across, "pixels_per_grid": 20},
        "line_of_sight": list(map(line, walls)),
        "objects_line_of_sight": list(map(line, things)),
        "portals": [{"bounds": line(it), "closed": True} for it in doors],
        "image": base64.b64encode(file.getvalue()).decode(),
    }
    (path / "map.dd2vtt").write_text(json.dumps(export))
    return path / "map.dd2vtt"


def box(left, top, right, bottom):
    return [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)]


def test_walls_doors_and_objects_are_carried_over(tmp_path):
    walls, door = [[(2, -5), (2, 1)], [(2, 2), (2, 30)]], [(2, 1), (2, 2)]
    source = uvtt(tmp_path, walls, [door], [box(4.1, 1.1, 5.9, 1.9)], (7, 3), (-3, 12), "WEBP")
    output, said = run_import(source)
    for board in game.load(source).board, game.load(output).board:
        assert edges(board, Barrier.WALL) == ["B1|C1", "B3|C3"]
        assert edges(board, Barrier.DOOR) == ["B2|C2"]
        assert board.to_text() == ".......\n....##.\n......."
    assert "2 walls: cut off" in said
    assert all(it in said for it in assumptions(source))
    assert (art(source) == art(output)).all()


@pytest.mark.parametrize("seed", every(2, range(60)))
def test_a_doorway_anywhere_in_a_wall_at_any_angle_stays_the_only_way_through(seed, tmp_path):
    dice = random.Random(seed)
    angle = dice.choice((0, math.pi / 2, dice.uniform(0, math.pi)))
    x, y = (6 + dice.choice((0, 0.5, dice.random())) for _ in "xy")
    half, (east, south) = dice.uniform(0.3, 1), (math.cos(angle), math.sin(angle))
    a, b, c, d = ((x + east * it, y + south * it) for it in (-20, -half, half, 20))
    one, other = ((int(x + south * it), int(y - east * it)) for it in (3, -3))

    def board(walls, doors=()):
        return game.load(uvtt(tmp_path, walls, doors, size=(12, 12))).board

    with_door = board([[a, b], [c, d]], [[b, c]])
    assert not connected(with_door, one, other)
    assert connected(opened(with_door), one, other)
    assert connected(board([[a, b], [c, d]]), one, other)
    assert not connected(board([[a, b], [b, c], [c, d]]), one, other)


def test_a_passage_too_narrow_to_hold_a_squares_centre_is_kept_and_does_not_leak(tmp_path):
    top, bottom = 2.65, 3.35
    north = [(1, 1), (3, 1), (3, top), (7, top), (7, 1), (9, 1)]
    south = [(9, 5), (7, 5), (7, bottom), (3, bottom), (3, 5), (1, 5), (1, 1)]
    board = game.load(uvtt(tmp_path, [north + south], size=(10, 6))).board
    assert connected(board, "B2", "I5")
    assert not connected(board, "B2", "A1")


def test_the_hollow_of_a_thick_wall_takes_no_squares_from_the_room(tmp_path):
    def ring(radius):
        turns = [math.tau * it / 40 for it in (*range(40), 0)]
        return [(6 + radius * math.cos(it), 6 + radius * math.sin(it)) for it in turns]

    board = game.load(uvtt(tmp_path, [ring(4), ring(4.6)], size=(12, 12))).board
    reached = game.reach(board, (6, 6), diagonal="none")
    for x, y in board.box.squares():
        assert ((x, y) in reached) == (math.dist((x + 0.5, y + 0.5), (6, 6)) < 4)


@pytest.mark.parametrize("name", ["hall.webp", "HALL.webp", "C:\\Maps\\hall.webp", "art/hall.webp"])
def test_the_picture_may_be_a_file_beside_the_map(name, tmp_path):
    source = uvtt(tmp_path, [[(2, 0), (2, 6)]])
    source.write_text(json.dumps(json.loads(source.read_text()) | {"image": name}))
    for picture in None, b"not a picture":
        if picture:
            (tmp_path / "hall.webp").write_bytes(picture)
        assert not connected(game.load(source).board, "A1", "H1")
        assert "The floor is drawn plain" in assumptions(source)[-1]
    Image.new("RGB", (160, 120), "red").save(tmp_path / "hall.webp", lossless=True)
    for path in source, run_import(source)[0]:
        assert assumptions(path) == []
        assert tuple(art(path)[100, 150, :3]) == (255, 0, 0)


def test_an_object_may_not_block_a_corridor(tmp_path):
    source = uvtt(tmp_path, [], things=[box(2.1, 0.1, 2.9, 0.9)], size=(5, 1))
    assert game.load(source).board.to_text() == "....."
    assert "1 object: left out" in " ".join(assumptions(source))


def test_both_doors_of_the_outside_sample_can_be_walked_through(outside_data, tmp_path):
    (source := tmp_path / "a.dd2vtt").symlink_to(outside_data / "uvtt" / "sampleMap.dd2vtt")
    board = game.load(run_import(source)[0]).board
    doors = list(board.barriers(Barrier.DOOR))
    # The file has them in the wall at x = 5, centred on y = 2 and y = 8.
    assert [(a[0], b[0]) for a, b in doors] == [(4, 5)] * 2
    assert [abs(a[1] + 0.5 - y) for (a, _), y in zip(doors, (2, 8), strict=True)] == [0.5] * 2
    assert not connected(board, "C5", "H5")
    assert not connected(opened(board), "C5", "A1")
    for door in doors:
        assert connected(board.with_open([door]), "C5", "H5")


DUNGEON = {
    "title": 'Tomb of <Rex> & "Co"\x07',
    "rects": [
        {"x": -3, "y": -1, "w": 2, "h": 2},
        {"x": -1, "y": 0, "w": 1, "h": 1},
        {"x": 0, "y": -2, "w": 5, "h": 5, "rotunda": True},
    ],
    "doors": [{"x": -1, "y": 0, "dir": {"x": 1, "y": 0}, "type": 6}],
    "water": [{"x": -3, "y": -1}, {"x": -30, "y": 0}, {"x": -2, "y": -2}],
    "columns": [{"x": 2.5, "y": 0.5}],
    "notes": [{"text": "</object>", "ref": "1", "pos": {"x": 2, "y": 0}}],
}
PLAN = """
##########
#####...##
#~.#.....#
#........#
####.....#
#####...##
##########
"""


@pytest.fixture
def dungeon(tmp_path):
    (tmp_path / "tomb.json").write_text(json.dumps(DUNGEON))
    return tmp_path / "tomb.json"


def test_a_watabou_dungeon(dungeon):
    output, _ = run_import(dungeon)
    for scenario in game.load(dungeon), game.load(output):
        assert scenario.title == 'Tomb of <Rex> & "Co"'
        assert scenario.board.to_text() == PLAN.strip()
        assert edges(scenario.board, Barrier.SECRET_DOOR) == ["C4|D4"]
        assert len(scenario.notes) == 1
    assert agreement(art(dungeon), art(output)) == 1


def test_every_room_of_the_outside_dungeons_can_be_reached(outside_data, tmp_path):
    paths = sorted((outside_data / "watabou").glob("*.json"))
    assert paths
    for path in paths:
        (source := tmp_path / path.name).symlink_to(path)
        board = opened(game.load(run_import(source, "--force")[0]).board)
        rooms = json.loads(path.read_text())["rects"]
        left, top = (min(it[key] for it in rooms) - 1 for key in "xy")
        middles = [(it["x"] + it["w"] // 2 - left, it["y"] + it["h"] // 2 - top) for it in rooms]
        reached = game.reach(board, middles[0])
        assert all(it in reached for it in middles)


def battle_map(path, size, pitch, margin=0):
    blots = np.random.default_rng(1).integers(90, 220, (9, 13, 3), np.uint8)
    image = Image.fromarray(blots).resize(size, Image.Resampling.BICUBIC)
    pen = ImageDraw.Draw(image)
    for at in (round(margin + pitch * it) for it in range(1, 40)):
        pen.line([(at, 0), (at, size[1])], "black")
        pen.line([(0, at), (size[0], at)], "black")
    image.save(path)
    return path


@pytest.mark.parametrize(("name", "options"), [("a.png", ["--columns", "30"]), ("a.jpg", [])])
def test_a_fractional_pitch_does_not_drift(name, options, tmp_path):
    output, said = run_import(battle_map(tmp_path / name, (2090, 418), 2090 / 30), *options)
    board, row = game.load(output).board, art(output)[30, :, :3].sum(axis=1)
    assert (board.width, board.height, "going by the lines" in said) == (30, 6, not options)
    for line in range(70, 2100, 70):
        assert abs(row[line - 20 : line + 20].argmin() - 20) <= 1


def test_a_margin_is_trimmed_to_the_grid(tmp_path):
    picture = art(battle_map(tmp_path / "a.webp", (625, 425), 50, margin=25))
    assert picture.shape[:2] == (400, 600)
    assert abs(picture[20, 330:370, :3].sum(axis=1).argmin() - 20) <= 1


@pytest.mark.parametrize(
    ("name", "size", "why"), [("Cave [10x5].png", (10, 5), "name"), ("cave.png", (4, 2), "usual")]
)
def test_a_picture_with_no_grid(name, size, why, tmp_path):
    Image.new("RGB", (280, 140), "grey").save(tmp_path / name)
    assert game.load(tmp_path / name).board.box[2:] == size
    assert why in assumptions(tmp_path / name)[0]


@needs_tiled
def test_what_is_imported_opens_in_tiled_and_looks_the_same(dungeon, tmp_path):
    for source in dungeon, uvtt(tmp_path, [box(1, 1, 3, 3)], form="WEBP"):
        output, _ = run_import(source, "--force")
        assert agreement(art(output), as_tiled_draws(output, tmp_path)) >= 0.998


def test_nothing_is_replaced_without_force(dungeon):
    output, _ = run_import(dungeon)
    output.write_text("edited")
    with pytest.raises(game.BadInput, match="--force"):
        run_import(dungeon)
    assert output.read_text() == "edited"
    assert game.load(run_import(dungeon, "--force")[0]).board.width == 10


def test_the_source_is_never_replaced(tmp_path):
    source = battle_map(tmp_path / "out-art.png", (140, 140), 70)
    with pytest.raises(game.BadInput, match="one of the inputs"):
        run_import(source, "--force")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{"rects": []}', "no rooms"),
        ('{"rects": [{"x": 0, "y": 0, "w": 9000, "h": 1}]}', "2,048"),
        ('{"rects": [{"x": 0}]}', r"rects\[0\]"),
        ('{"resolution": {"map_size": {"x": 2, "y": 2}}, "image": "AAAA"}', "picture is damaged"),
        ('{"name": "Ada"}', "not a Tiled map, Universal VTT or a Watabou"),
        ('{"rects": [\n{"x', "line 2"),
    ],
)
def test_a_bad_file_leaves_nothing_behind(text, message, tmp_path):
    (source := tmp_path / "bad.json").write_text(text)
    with pytest.raises(game.BadInput, match=f"bad.json: .*{message}"):
        run_import(source)
    assert list(tmp_path.iterdir()) == [source]


def test_a_universal_vtts_lights_and_ambient_light_are_imported(tmp_path):
    source = uvtt(tmp_path, [], origin=(2, 1))
    lamp = {"position": {"x": 5.5, "y": 3.2}, "range": 4, "intensity": 1, "color": "ffeccd8b"}
    lights = [lamp, lamp | {"range": "far"}, lamp | {"position": {"x": 90, "y": 1}}]
    more = {"lights": lights, "environment": {"ambient_light": "ff202030"}}
    source.write_text(json.dumps(json.loads(source.read_text()) | more))
    output, said = run_import(source)
    imported, direct = game.load(output), game.load(source)
    (light,) = imported.start.lights
    assert (light.at, light.glow.bright, light.glow.dim) == ((3, 2), 3000, 3000)
    assert (light.glow.colour, imported.lighting.ambient.name) == ("#eccd8b", "DARK")
    assert "2 lights" in said
    assert (direct.start.lights, direct.lighting.is_bright) == ((light,), True)
