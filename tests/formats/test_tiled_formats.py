"""Each part of Tiled's format, by what it means to the rules."""

import base64
import gzip
import json
import struct
import zlib

import pytest
import zstandard
from PIL import Image

import game
from game import bundled
from game.formats.scenario import read
from game.grid.board import Barrier
from game.grid.squares import edge_name

WALL, FLIPPED = 2, 2 | 0xF0000000
CELLS, GRID = (1, WALL, 0, 1, FLIPPED, 1), ".#.\n.#."
SQUARE = 'tilewidth="10" tileheight="10"'


def assumptions(path):
    return list(read(path, across=True).assumed)


def said(**values):
    items = "".join(f'<property name="{key}" value="{it}"/>' for key, it in values.items())
    return f"<properties>{items}</properties>"


def csv(cells=CELLS, name="Ground", extra=""):
    data = f'<data encoding="csv">{",".join(map(str, cells))}</data>'
    return f'<layer name="{name}" width="3" height="2" {extra}>{data}</layer>'


def things(*objects, name="Things"):
    return f'<objectgroup name="{name}">{"".join(objects)}</objectgroup>'


@pytest.fixture
def write(tmp_path):
    """A 3 by 2 map. Tile 1 is plain and 2 a wall; 3 has a collider in its lower half."""
    (tmp_path / "Art").mkdir()
    Image.new("RGB", (50, 10), "green").save(tmp_path / "Art" / "Tilés.png")
    (tmp_path / "Art" / "tiles.tsx").write_text(
        f'<tileset name="t" {SQUARE}><image source="Tilés.png"/>'
        f'<tile id="1">{said(terrain="wall", source="quarry", height="tall")}</tile>'
        '<tile id="2"><objectgroup><object y="5" width="10" height="5"/></objectgroup></tile>'
        f'<tile id="3">{said(terrain="lava", level="boss")}</tile>'
        f'<tile id="4">{said(collides="true")}</tile></tileset>',
        "utf-8",
    )

    def write(*parts, head="", source="Art/tiles.tsx"):
        (tmp_path / "map.tmx").write_text(
            f'<map width="3" height="2" {SQUARE} {head}>'
            f'<tileset firstgid="1" source="{source}"/>{"".join(parts)}</map>'
        )
        return tmp_path / "map.tmx"

    return write


def grid(path):
    return game.load(path).board.to_text()


PACKERS = {"": bytes, "zlib": zlib.compress, "gzip": gzip.compress, "zstd": zstandard.compress}


def packed(cells, compression):
    return base64.b64encode(PACKERS[compression](struct.pack(f"<{len(cells)}I", *cells))).decode()


def in_base64(text, compression):
    data = f'<data encoding="base64" compression="{compression}">\n {text}\n</data>'
    return f'<layer name="a" width="3" height="2">{data}</layer>'


@pytest.mark.parametrize("compression", PACKERS)
def test_base64(write, compression):
    assert grid(write(in_base64(packed(CELLS, compression), compression))) == GRID
    with pytest.raises(game.BadInput, match="layer 'a': its data is not 3 by 2"):
        grid(write(in_base64(packed(CELLS * 9999, compression), compression)))


@pytest.mark.parametrize("tile", ['<tile gid="{}"/>', "<tile gid='{}'></tile>"])
def test_tiles_as_elements(write, tile):
    tiles = "\n".join(tile.format(it) if it else "<tile/>" for it in CELLS)
    assert grid(write(f'<layer width="3" height="2"><data>{tiles}</data></layer>')) == GRID


def test_an_infinite_map_is_cut_to_what_is_on_it(write):
    chunks = (
        '<chunk x="-2" y="-2" width="2" height="2">0,0,0,2</chunk>'
        '<chunk x="0" y="0" width="2" height="2">1,2,0,0</chunk>'
    )
    ada = '<object name="Ada" type="unit" x="5" y="-5"/>'
    path = write(
        f'<layer><data encoding="csv">{chunks}</data></layer>', things(ada), head='infinite="1"'
    )
    assert (grid(path), game.load(path).start.units["Ada"].at) == ("#..\n..#", (1, 0))


def test_json_with_a_json_tileset_and_template(tmp_path):
    def save(name, **table):
        (tmp_path / name).write_text(json.dumps(table, indent=1))

    square, wall = {"tilewidth": 10, "tileheight": 10}, [{"name": "terrain", "value": "wall"}]
    Image.new("RGB", (20, 10)).save(tmp_path / "t.png")
    save("t.tsj", type="tileset", image="t.png", tiles=[{"id": 1, "properties": wall}], **square)
    orc = [{"name": "kind", "value": "orc"}, {"name": "hp", "type": "int", "value": 3}]
    save("orc.tj", type="template", object={"class": "unit", "point": True, "properties": orc})
    tired = {"name": "conditions", "type": "list", "value": [{"type": "string", "value": "tired"}]}
    stats = {"name": "stats", "type": "class", "value": {"side": "red"}}
    objects = [
        {"template": "orc.tj", "x": 25, "y": 5, "properties": [tired, stats]},
        {"type": "door", "x": 0, "y": 10, "polyline": [{"x": 0, "y": 0}, {"x": 10, "y": 0}]},
    ]
    tiles = {"type": "tilelayer", "width": 3, "height": 2, "data": CELLS}
    layers = [{"type": "group", "layers": [tiles]}, {"type": "objectgroup", "objects": objects}]
    tilesets = [{"firstgid": 1, "source": "t.tsj"}]
    save("map.json", type="map", width=3, height=2, tilesets=tilesets, layers=layers, **square)
    scenario = game.load(tmp_path / "map.json")
    unit = scenario.start.units["Orc 1"]
    assert (unit.at, unit.hp, unit.side, unit.conditions) == ((2, 0), 3, "red", ("tired",))
    assert scenario.board.to_text() == GRID
    assert [*map(edge_name, scenario.board.barriers(Barrier.DOOR))] == ["A1|A2"]


def test_a_template_brings_its_own_tileset(write, tmp_path):
    (tmp_path / "pond.tsx").write_text(
        f'<tileset {SQUARE}><image source="Art/Tilés.png"/>'
        f'<tile id="1">{said(terrain="water")}</tile></tileset>',
        "utf-8",
    )
    (tmp_path / "pond.tx").write_text(
        '<template><tileset firstgid="1" source="pond.tsx"/><object gid="2"/></template>'
    )
    assert grid(write(csv(), things('<object template="pond.tx" x="20" y="10"/>'))) == ".#w\n.#."


def test_a_property_may_point_at_an_object(write):
    only = '<properties><property name="unit" type="object" value="7"/></properties>'
    goal = f'<object type="objective" x="25" y="5">{said(side="blue", goal="reach")}{only}</object>'
    path = write(things('<object id="7" name="Ada" type="unit" x="5" y="5"/>', goal))
    assert game.load(path).objectives[0].unit == "Ada"


@pytest.mark.parametrize("source", ["art\\TILES.TSX", "C:\\Users\\Jo\\Maps\\Art\\tiles.tsx"])
def test_paths_from_windows(write, source):
    path = write(csv(), source=source)
    assert (grid(path), assumptions(path)) == (GRID, [])


@pytest.mark.parametrize(
    ("shape", "expected"),
    [
        ('width="30" height="20">', "ttt\nttt"),
        ('x="-6" width="22" height="40"><ellipse/>', "t..\ntt."),
        ('x="10" width="20" height="10" rotation="90">', "t..\nt.."),
        ('><polygon points="0,0 22,0 0,22"/>', "tt.\nt.."),
        ('x="25" y="15"><point/>', "...\n..t"),
        ('width="30" height="10"><capsule/>', "ttt\n..."),
    ],
)
def test_a_shape_covers_the_squares_whose_centres_it_holds(write, shape, expected):
    assert grid(write(things(f"<object {shape}{said(terrain='woods')}</object>"))) == expected


def test_an_offset_layer_takes_its_terrain_with_it(write):
    assert grid(write(csv(extra='offsetx="9" offsety="-1"'))) == "..#\n..#"


def test_a_narrow_door_keeps_an_edge_and_may_start_open(write):
    line = '<polyline points="0,0 0,7"/>'
    door = f'<object type="door" x="10" y="6">{said(open="true")}{line}</object>'
    assert [*map(edge_name, game.load(write(things(door))).start.open_doors)] == ["A1|B1"]


@pytest.mark.parametrize(
    ("part", "expected", "note"),
    [
        (csv((3, 1, 1, 1, 1, 1)), "#..\n...", "'Ground': tiles with colliders"),
        (csv((5, 1, 1, 1, 1, 1)), "#..\n...", "marked 'collides'"),
        (csv((1, 0, 0, 0, 0, 0), "CollisionLayer"), "#..\n...", "going by the name"),
        (f'<group name="Walls">{csv((1, 0, 0, 0, 0, 0))}</group>', "#..\n...", "by the name"),
        (things('<object gid="3" y="20" width="10" height="20"/>'), "...\n#..", "'collider'"),
        (csv((4, 1, 1, 1, 1, 1)), "...\n...", "'lava' is taken to be another game's"),
        (things('<object type="unti" name="Ada"/>'), "...\n...", "'unti'. Did you mean 'unit'"),
        (things(f"<object>{said(side='red', kind='orc')}</object>"), "...\n...", "has no class"),
        (said(sqare="10 ft"), "...\n...", "'sqare'. Did you mean 'square'"),
        (things('<object type="item" name="Blue potion"/>'), "...\n...", "an item of another"),
    ],
)
def test_another_games_map_works_and_says_what_was_assumed(write, part, expected, note):
    path = write(part)
    assert grid(path) == expected
    assert note in " ".join(assumptions(path))


def test_another_game_may_use_our_names_for_its_own_ends(write):
    door = f'<object type="door" width="10" height="10">{said(open="red key")}</object>'
    scenario = game.load(write(said(setting="night"), csv(), things(door)))
    assert (scenario.outdoors, scenario.start.open_doors) == (False, ())


def test_in_our_own_maps_an_unknown_word_is_a_mistake(write):
    with pytest.raises(game.BadInput, match="layer 'Ground': unknown terrain 'lava'"):
        grid(write(said(rules="skirmish"), csv((4, 1, 1, 1, 1, 1))))


def test_a_missing_image_is_listed_and_the_terrain_stands(write, tmp_path):
    path = write(csv())
    (tmp_path / "Art" / "Tilés.png").unlink()
    assert grid(path) == GRID
    assert "Tilés.png is missing" in assumptions(path)[0]


def test_the_bundled_maps_assume_nothing():
    assert [it for path in bundled.MAPS.glob("*.tmx") for it in assumptions(path)] == []


def templates(of):
    """Those of a class, which say only what kind of it they are."""
    shipped = sorted(bundled.MAPS.glob("templates/*.tx"))
    texts = ((path, path.read_text()) for path in shipped)
    paths = [path for path, text in texts if f'"{of}"' in text and f'value="{path.stem}"' in text]
    return pytest.mark.parametrize("template", paths, ids=lambda path: path.stem)


@templates("unit")
def test_each_shipped_template_places_its_kind(write, template):
    units = game.load(write(things(f'<object template="{template}" x="5" y="5"/>'))).start.units
    assert [(unit.kind, unit.at) for unit in units.values()] == [(template.stem, (0, 0))]


@templates("light")
def test_each_shipped_template_places_its_light(write, template):
    placed = f'<object template="{template}" x="5" y="5"/><object type="unit" x="5" y="5"/>'
    lights = game.load(write(things(placed))).start.lights
    assert [(light.name, light.at) for light in lights] == [(template.stem, (0, 0))]


def test_every_member_of_the_projects_classes_is_read(write):
    project = json.loads((bundled.MAPS / "footwork.tiled-project").read_text("utf-8"))
    types = {it["name"]: it for it in project["propertyTypes"]}
    typed = {"speed": "30 ft", "hp": 4, "load": 10, "conditions": "prone", "engaged": "Bo"}
    typed |= {"kind": "human", "weapon": "spear", "armour": "chain"}
    typed |= {"morale": 12, "senses": "darkvision 60 ft", "patrol": "A1, B1"}
    typed |= dict.fromkeys(("hidden", "surprised", "waits", "leads", "plural"), "true")
    members = {
        it["name"]: typed.get(it["name"]) or types[it["propertyType"]]["values"][0]
        for it in types["unit"]["members"]
        if it["name"] not in ("arrives", "wave", "note")  # Those of waves have their own tests.
    }
    ada = f'<object name="Ada" type="unit" x="5" y="5">{said(**members)}</object>'
    scenario = game.load(write(things(ada)))
    assert (scenario.start.units["Ada"].hp, scenario.tactics) == (4, {"Ada": "reckless"})
    for word in types["terrain list"]["values"]:
        path = write(things(f'<object width="10" height="10">{said(terrain=word)}</object>'))
        assert game.load(path).board.terrain_at((0, 0)).word == word
