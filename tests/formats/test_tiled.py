import base64
import struct
import zlib

import pytest
from PIL import Image

import game
from game.grid.board import Barrier
from game.grid.squares import edge_name
from game.render import still
from game.render.scenery import Scenery

GREEN, GREY, BLUE = (0, 200, 0, 255), (90, 90, 90, 255), (0, 0, 200, 255)


def properties(**values):
    items = "".join(f'<property name="{key}" value="{it}"/>' for key, it in values.items())
    return f"<properties>{items}</properties>"


def layer(cells, name="Ground", extra=""):
    data = f'<data encoding="csv">{cells}</data>'
    return f'<layer name="{name}" width="4" height="2">{extra}{data}</layer>'


def objects(*items):
    return f'<objectgroup name="Things">{"".join(items)}</objectgroup>'


GRASS = layer("1,1,1,1,1,1,1,1")


@pytest.fixture
def load(tmp_path):
    """A 4 by 2 map of 10-pixel tiles. Tile 1 is plain, 2 a wall, 3 water; 4 has a collider."""
    sheet = Image.new("RGBA", (40, 10), GREEN)
    sheet.paste(GREY, (10, 0, 20, 10))
    sheet.paste(BLUE, (20, 0, 25, 10))
    sheet.save(tmp_path / "tiles.png")
    (tmp_path / "tiles.tsx").write_text(
        '<tileset name="t" tilewidth="10" tileheight="10">'
        '<image source="tiles.png" width="40" height="10"/>'
        f'<tile id="1">{properties(terrain="wall")}</tile>'
        f'<tile id="2">{properties(Terrain="Water", height=3)}</tile>'
        '<tile id="3"><objectgroup><object width="5" height="5"/></objectgroup></tile></tileset>'
    )

    def load(*parts, head='orientation="orthogonal"'):
        (tmp_path / "map.tmx").write_text(
            f'<map {head} width="4" height="2" tilewidth="10" tileheight="10">'
            f'<tileset firstgid="1" source="tiles.tsx"/>{"".join(parts)}</map>'
        )
        return game.load(tmp_path / "map.tmx")

    return load


def test_a_map_alone_is_a_whole_scenario(load):
    orc = properties(kind="orc", side="red", hp="5", conditions="prone, tired")
    scenario = load(
        properties(title="Gate", square="10 ft", setting="outdoors", music="none"),
        layer("1,2,3,4,1,1,1,1"),
        objects(
            f'<object name="Grum" class="unit" x="31" y="9" width="10" height="10">{orc}</object>',
            '<object name="Ada" type="Unit" x="9" y="19"><point/></object>',
            '<object type="wall" x="0" y="10"><polyline points="0,0 20,1 20,10"/></object>',
            '<object type="door" x="0" y="10"><polyline points="0,0 10,0"/></object>',
        ),
    )
    assert (scenario.title, scenario.square, scenario.outdoors) == ("Gate", 3000, True)
    assert scenario.board.to_text() == ".#w#\n...."
    assert set(map(edge_name, scenario.board.barriers(Barrier.WALL))) == {"B1|B2", "B2|C2"}
    assert set(map(edge_name, scenario.board.barriers(Barrier.DOOR))) == {"A1|A2"}
    grum, ada = scenario.start.units.values()
    assert (grum.at, grum.hp, grum.conditions, ada.at) == ((3, 1), 5, ("prone", "tired"), (0, 1))


def test_the_topmost_terrain_wins_whatever_says_it(load):
    shape = f'<object x="10" y="0" width="30" height="10">{properties(terrain="woods")}</object>'
    road = layer("0,0,1,0,0,0,0,0", extra=properties(terrain="road"))
    scenario = load(layer("2,2,2,2,3,3,3,3"), objects(shape), f"<group>{road}</group>", GRASS)
    assert scenario.board.to_text() == "#t=t\nwwww"


def test_another_games_collision_layer_blocks(load):
    assert load(GRASS, layer("0,1,0,0,0,0,0,0", "Collision")).board.to_text() == ".#..\n...."


def test_a_high_ledge_needs_a_ladder(load):
    ledge = f'<object x="20" y="0" width="20" height="20">{properties(level=10)}</object>'
    ladder = f'<object x="10" y="10" width="10" height="10">{properties(terrain="ladder")}</object>'
    assert game.route(load(GRASS, objects(ledge)).board, "B1", "C1") is None
    assert game.route(load(GRASS, objects(ledge, ladder)).board, "B1", "C1").path == [
        "B2",
        "C2",
        "C1",
    ]


def test_subdividing_places_units_on_the_finer_squares(load):
    ada = '<object name="Ada" type="unit" x="15" y="5" width="5" height="5"/>'
    scenario = load(properties(square="10 ft", subdivide=2), layer("2,1,1,1,1,1,1,1"), objects(ada))
    assert (scenario.square, scenario.start.units["Ada"].at) == (1500, (3, 1))
    assert scenario.board.to_text().split() == ["##......"] * 2 + ["........"] * 2


def test_a_scenario_file_paints_over_its_map(load, tmp_path):
    load(properties(title="Gate"), GRASS)
    (tmp_path / "a.toml").write_text('map = "map.tmx"\n[paint]\nwall = ["B1"]\n[[unit]]\nat = "A1"')
    scenario = game.load(tmp_path / "a.toml")
    assert (scenario.title, scenario.board.to_text()) == ("Gate", ".#..\n....")


def test_the_art_is_drawn_at_its_own_size_with_flips(load):
    picture = still.art_alone(Scenery(load(layer(f"1,2,3,{3 + 2**31},1,1,1,0"))))
    assert picture.size == (40, 20)
    colours = [tuple(picture.get_at((x, 5))) for x in (5, 15, 22, 27, 32, 37)]
    assert colours == [GREEN, GREY, BLUE, GREEN, GREEN, BLUE]
    assert picture.get_at((35, 15)).a == 0


def test_a_missing_image_is_a_warning(load, tmp_path):
    (tmp_path / "tiles.png").unlink()
    scenery = Scenery(load(GRASS))
    assert "tiles.png is missing" in scenery.warning
    assert still.diagram(scenery, scenery.scenario.start).width > 0


def packed(count):
    data = base64.b64encode(zlib.compress(struct.pack(f"<{count}I", *[2] * count))).decode()
    return layer(data).replace('"csv"', '"base64" compression="zlib"')


def test_compressed_layers(load):
    assert load(packed(8)).board.to_text() == "####\n####"


@pytest.mark.parametrize(
    ("part", "message"),
    [
        (layer("1,1,1"), "layer 'Ground': its data is not 4 by 2"),
        (packed(100_000), "not 4 by 2"),
        (layer("1,1,1,1,1,1,1,99"), "tile 99 is in no tileset"),
        (layer("1,1,1,1,1,1,1,x"), "damaged"),
        (layer("1,1,1,1,1,1,1,1", extra=properties(terrain="wood")), "Did you mean 'woods'"),
        (
            objects('<object name="Ada" type="unit" x="95" y="5"/>'),
            "object 'Ada': J1 is off the map",
        ),
        ("<layer", "XML is damaged"),
    ],
)
def test_bad_maps(load, part, message):
    with pytest.raises(game.BadInput, match=message):
        load(part)


def test_only_square_grids(load):
    with pytest.raises(game.BadInput, match="isometric"):
        load(head='orientation="isometric"')


@pytest.mark.parametrize("name", ["ford", "crypt", "tavern", "warrens", "lances"])
def test_everyone_in_a_bundled_scenario_can_reach_an_enemy(name):
    scenario = game.load(name)
    board = scenario.board.with_open(scenario.board.barriers(Barrier.DOOR))
    for unit in scenario.start.units.values():
        reach = game.reach(board, unit.at, size=unit.span)
        # Not only those that it knows of: under fog there may be none.
        enemies = [other for other in scenario.start.units.values() if other.side != unit.side]
        assert any(enemy.at in reach for enemy in enemies)
