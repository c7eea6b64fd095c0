"""Whatever a Tiled map says to the rules is played, refused or pointed out."""

import json

import pytest

import game
from game.grid.board import Barrier
from game.grid.squares import edge_name
from tests.formats import test_tiled_formats
from tests.formats.test_tiled_formats import SQUARE, assumptions, csv, grid, said, things

write = test_tiled_formats.write
OURS = said(rules="skirmish")
FIRST = 1, 0, 0, 0, 0, 0
OPEN, FIRST_IS_WALL = "...\n...", "#..\n..."


def edges(path, kind=Barrier.WALL):
    return sorted(map(edge_name, game.load(path).board.barriers(kind)))


@pytest.fixture
def tileset(write, tmp_path):
    def tileset(tile="", head="", own=""):
        (tmp_path / "Art" / "tiles.tsx").write_text(
            f'<tileset {SQUARE}>{own}<image source="Tilés.png"/>'
            f'<tile id="0" {head}>{tile}</tile></tileset>',
            "utf-8",
        )

    return tileset


@pytest.mark.parametrize(
    ("key", "value", "meant"),
    [("terain", "wall", "terrain"), ("Terrian", "water", "terrain"), ("levle", "10", "level")],
)
def test_a_misspelt_property_is_refused_wherever_it_is(write, tileset, key, value, meant):
    slip = said(**{key: value})

    def refused(place, *parts):
        with pytest.raises(
            game.BadInput, match=f"{place}.*'{key.lower()}'. Did you mean '{meant}'"
        ):
            game.load(write(*parts))

    refused("object 'Pit'", things(f'<object name="Pit" width="9" height="9">{slip}</object>'))
    refused("layer 'Ground'", csv(FIRST).replace("<data", f"{slip}<data"))
    refused("layer 'Ground'", f"<group>{slip}{csv(FIRST)}</group>")
    tileset(slip)
    refused("tiles.tsx', tile 0", csv(FIRST))


def test_a_tile_of_class_wall_is_one_and_a_misspelling_is_refused(write, tileset):
    tileset(head='type="Wall"')
    assert grid(write(csv(FIRST))) == FIRST_IS_WALL
    tileset(head='type="wal"')
    with pytest.raises(game.BadInput, match=r"tile 0: unknown class 'wal'\. Did you mean 'wall'"):
        grid(write(csv(FIRST)))


def test_a_misspelt_terrain_for_a_whole_tileset_is_refused(write, tileset):
    tileset(own=said(terain="woods"))
    with pytest.raises(game.BadInput, match="Did you mean 'terrain'"):
        game.load(write(csv(FIRST)))


@pytest.mark.parametrize(
    ("head", "thing", "meant"),
    [
        ("", '<object type="wal"/>', "wall"),
        ("", '<object class="Dor"/>', "door"),
        ("", f'<object type="unti">{said(side="red")}</object>', "unit"),
        (OURS, '<object type="objectve"/>', "objective"),
        (OURS, f'<object type="door">{said(opne="true")}</object>', "open"),
        (OURS, f"<object>{said(surfce='rough')}</object>", "surface"),
        (OURS, f"<object>{said(lvl=10)}</object>", "level"),
    ],
)
def test_a_misspelt_word_on_an_object_is_refused(write, head, thing, meant):
    with pytest.raises(game.BadInput, match=f"Did you mean '{meant}'"):
        game.load(write(head, things(thing)))


@pytest.mark.parametrize("head", ["", OURS])
def test_other_words_are_no_misspellings(write, head):
    theirs = said(lever=1, label="A", bevel=2, terrain_type="swamp")
    listed = (f'<object type="{kind}">{theirs}</object>' for kind in ("well", "hall", "floor"))
    assert grid(write(head, things(*listed))) == OPEN


def test_every_outside_map_loads(outside_data):
    paths = [*outside_data.glob("tiled/**/*.tm[xj]")]
    paths = [path for path in paths if path.parent.name != "unsupported"]
    assert paths
    assert all(game.load(path).board.width for path in paths)


@pytest.mark.parametrize(
    "name",
    [
        *("no collision", "NonSolid", "Non-blocking", "nocollision", "NOT_SOLID", "walkable"),
        *("Walls (no collision)", "Passable walls", "collision-free", "Collision off"),
    ],
)
def test_a_layer_that_is_named_as_open_is_open(write, name):
    assert grid(write(csv((1, 3, 5, 0, 0, 0), name))) == OPEN
    assert grid(write(f'<group name="Walls">{csv(FIRST, name)}</group>')) == OPEN
    assert grid(write(f'<group name="{name}">{csv(FIRST)}</group>')) == OPEN
    assert grid(write(things('<object width="10" height="10"/>', name=name))) == OPEN
    assert grid(write(things(f'<object type="{name}" width="10" height="10"/>'))) == OPEN


@pytest.mark.parametrize("name", ["Walls no shadow", "North walls", "Not walkable", "Impassable"])
def test_a_layer_that_is_named_as_solid_blocks(write, name):
    assert grid(write(csv(FIRST, name))) == FIRST_IS_WALL


@pytest.mark.parametrize(
    ("shape", "expected"),
    [
        ('x="9" width="2" height="20"', ["A1|B1", "A2|B2"]),
        ('x="11" width="3" height="20"', ["A1|B1", "A2|B2"]),
        ('y="8" width="20" height="4"', ["A1|A2", "B1|B2"]),
        ('x="20" y="9" width="2" height="20" rotation="90"', ["A1|A2", "B1|B2"]),
        ('x="9" y="1" width="1" height="3"', ["A1|B1"]),
        ('x="10" width="0" height="10"', ["A1|B1"]),
    ],
)
def test_a_rectangle_that_holds_no_centre_is_a_thin_wall_or_door(write, shape, expected):
    assert edges(write(things(f'<object type="wall" {shape}/>'))) == expected
    assert edges(write(things(f"<object {shape}>{said(terrain='wall')}</object>"))) == expected
    assert edges(write(things(f"<object {shape}/>", name="Walls"))) == expected
    door = write(things(f'<object type="door" {shape}/>'))
    assert (edges(door, Barrier.DOOR), edges(door)) == (expected, [])


def test_a_line_whose_terrain_is_wall_is_a_thin_wall(write):
    line = f'<object x="10">{said(terrain="wall")}<polyline points="0,0 0,10"/></object>'
    assert edges(write(things(line))) == ["A1|B1"]


@pytest.mark.parametrize(
    "thing",
    [
        f'width="3" height="3">{said(terrain="water")}',
        f'width="3" height="3">{said(level=10)}',
        f'x="90" width="10" height="10">{said(terrain="wall")}',
        f'>{said(terrain="road")}<polyline points="0,5 30,5"/>',
        'type="wall" x="10" y="10"><point/>',
        'type="wall" x="10" y="7"><polyline points="0,0 0,2"/>',
        'type="door" x="90"><polyline points="0,0 0,10"/>',
    ],
)
def test_a_shape_that_comes_to_nothing_is_pointed_out(write, thing):
    (note,) = assumptions(write(things(f'<object name="Lost" {thing}</object>')))
    assert note.startswith("Passed over layer 'Things', object 'Lost': ")


@pytest.mark.parametrize("size", [10, 3])
def test_a_collider_from_a_template_blocks_as_a_tile_and_as_an_object(
    write, tileset, tmp_path, size
):
    (tmp_path / "Art" / "box.tx").write_text(
        f'<template><object width="{size}" height="{size}"/></template>'
    )
    tileset('<objectgroup><object template="box.tx" x="0" y="0"/></objectgroup>')
    assert grid(write(csv(FIRST))) == FIRST_IS_WALL
    assert grid(write(things('<object gid="1" y="10" width="10" height="10"/>'))) == FIRST_IS_WALL


@pytest.fixture
def project(tmp_path):
    def kind(name, **members):
        listed = [{"name": key, **member} for key, member in members.items()]
        return {"name": name, "type": "class", "members": listed}

    types = [
        {"name": "Going", "type": "enum", "storageType": "int", "values": ["open", "woods"]},
        kind("Stone", terrain={"value": "wall"}),
        kind("Copse", terrain={"value": 1, "propertyType": "Going"}),
        kind("Tower", made_of={"value": {}, "propertyType": "Stone"}),
        kind("Loop", again={"value": {}, "propertyType": "Loop"}),
        kind("unit", side={"value": "red"}, hp={"value": 0}),
        kind("Field", square={"value": "10 ft"}),
    ]
    (tmp_path / "game.tiled-project").write_text(json.dumps({"propertyTypes": types}))
    return tmp_path / "game.tiled-project"


@pytest.mark.parametrize(
    ("kind", "letter"), [("Stone", "#"), ("Copse", "t"), ("Tower", "#"), ("Loop", ".")]
)
def test_a_class_has_the_defaults_that_its_project_gives(write, tileset, project, kind, letter):
    expected = f"{letter}..\n..."
    assert grid(write(things(f'<object type="{kind}" width="10" height="10"/>'))) == expected
    assert grid(write(csv(FIRST, extra=f'class="{kind}"'))) == expected
    tileset(f'<properties><property name="a" type="class" propertytype="{kind}"/></properties>')
    assert grid(write(csv(FIRST))) == expected
    tileset(head=f'type="{kind}"')
    assert grid(write(csv(FIRST))) == expected
    assert grid(write(things('<object gid="1" y="10"/>'))) == expected


def test_a_value_overrules_its_class(write, tileset, project):
    woods = '<property name="terrain" type="int" propertytype="Going" value="1"/>'
    tileset(f"<properties>{woods}</properties>", 'class="Stone"')
    assert grid(write(csv(FIRST))) == "t..\n..."
    assert grid(write(things('<object gid="1" y="10"/>'))) == "t..\n..."


def test_the_project_may_lie_in_a_folder_above(write, project, tmp_path):
    path = write(things('<object name="Ada" type="unit"/>'), head='class="Field"')
    scenario = game.load(path.rename(tmp_path / "Art" / "map.tmx"))
    assert (scenario.square, scenario.start.units["Ada"].side) == (3000, "red")


def test_a_damaged_project_is_named(write, project):
    project.write_text('{"propertyTypes": [{}]}')
    with pytest.raises(game.BadInput, match=r"project 'game\.tiled-project': 'name' is missing"):
        game.load(write(things('<object type="Stone"/>')))


def test_xml_is_read_in_the_encoding_that_it_declares(write):
    path = write()
    text = path.read_text().replace(
        "</map>", things('<object name="Иван" type="unit"/>') + "</map>"
    )
    path.write_text(f'<?xml version="1.0" encoding="windows-1251"?>{text}', "cp1251")
    assert [*game.load(path).start.units] == ["Иван"]
    for head in "", '<?xml version="1.0" encoding="UTF-8"?>':
        path.write_text(head + text, "cp1251")
        with pytest.raises(game.BadInput, match=r"code page.*Save it as UTF-8"):
            game.load(path)
    path.write_text(f'<?xml version="1.0" encoding="Shift_JIS"?>{text}', "shift_jis")
    with pytest.raises(game.BadInput, match=r"encoding.*Save it as UTF-8"):
        game.load(path)


def test_json_in_a_code_page_is_refused(tmp_path):
    (tmp_path / "a.json").write_text('{"title": "Склеп", "rects": []}', "cp1251")
    with pytest.raises(game.BadInput, match=r"code page.*Save it as UTF-8"):
        game.load(tmp_path / "a.json")
