"""Files as people save and type them read the same as clean ones."""

import json
import unicodedata

import pytest
from PIL import Image

import game
from game.formats.orders import read_orders
from game.grid.lengths import length

SCENARIO = """title = "Café"
rules = "rules/fast.toml"
grid = '''
....
.#..
'''
[[unit]]
name = "Zoë O'Neil"
at = "A1"
kind = "guard"
armour = "chain"
speed = "30 ft"
"""
HOUSE = 'extends = "skirmish"\n[options]\ndiagonal = "alternating"\n[kind.guard]\nhp = 20\n'
ORDERS = "# Go\nZoë O'Neil: move C1 via B1\n"


def outcome(folder, edit=str, encoding="utf-8"):
    (folder / "rules").mkdir(parents=True)
    for name, text in ("a.toml", SCENARIO), ("rules/fast.toml", HOUSE), ("go.txt", ORDERS):
        (folder / name).write_bytes(edit(text).encode(encoding))
    scenario = game.load(folder / "a.toml")
    (unit,), (line,) = scenario.start.units.values(), read_orders(folder / "go.txt", scenario)
    match = game.Match(scenario, 1)
    match.submit(line.order)
    speeds = [it.value for it in scenario.rules.speeds(unit)]
    moved = match.state.units[unit.name].at
    return scenario.title, scenario.board.to_text(), unit.hp, moved, scenario.options, speeds


@pytest.fixture
def clean(tmp_path):
    found = outcome(tmp_path / "clean")
    assert found[:4] == ("Café", "....\n.#..", 20, (2, 0))
    return found


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-16-le", "utf-32"])
def test_encodings(encoding, clean, tmp_path):
    assert outcome(tmp_path, lambda it: it.replace("\n", "\r\n"), encoding) == clean


@pytest.mark.parametrize(
    ("encoding", "word"), [("cp1252", "Zoë"), ("cp1251", "Иван"), ("shift_jis", "太郎")]
)
@pytest.mark.parametrize("name", ["a.toml", "rules/fast.toml", "go.txt"])
def test_a_code_page_is_not_guessed_at(encoding, word, name, tmp_path):
    outcome(tmp_path)
    (tmp_path / name).write_bytes(f"# Notes\n# {word}\n".encode(encoding))
    with pytest.raises(game.BadInput, match=f"{name}: line 2 .* code page .* Save it as UTF-8"):
        read_orders(tmp_path / "go.txt", game.load(tmp_path / "a.toml"))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("rules/fast", "rules\\fast"),
        ("rules/fast", "Rules\\\\FAST"),
        ("\n", " \t\n    "),
        ("\n", "\r"),
        (" ", "\xa0"),
        ("....\n.#..", ". . . .\n\n. # . ."),
        ("....\n", "….\n"),
        ("ë O'Neil:", unicodedata.normalize("NFD", "Ë o’neil :")),
        ("move C1 via B1", "MOVE  c1 Via b1"),
        ('"chain"', "“Chain”"),
        ('"30 ft"', "‘30’’"),
        ("armour", "Armor"),
        ("[[unit]]", "[[Unit]]"),
        ('"guard"', '" GUARD "'),
        ("hp = 20", 'HP = " 20 "'),
        *(("30 ft", it) for it in ("30ft", "30 Feet", "30'", "30’", "9 m", "9,0 m", "10 yds.")),
    ],
)
def test_ways_of_typing(old, new, clean, tmp_path):
    assert outcome(tmp_path, lambda it: it.replace(old, new)) == clean


def test_a_decimal_comma():
    assert length("1,5 m") == length("5 ft")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("30 ft", "1,500 m", "thousands or decimals"),
        ('"30 ft"', '"9""', "line 12.*single quotes"),
        ('at = "A1"', 'at = "A1"\narmor = "plate"', "'armor' and 'armour' are the same key"),
        ("speed", "sped", "Did you mean 'speed'. See line 12 of a.toml"),
        ('at = "A1"', 'at = "A1"\nwalls = []', "'walls' is under.*first heading. See line 10"),
        ('"A1"', '"B2"', "inside a solid wall.*See line 9"),
        ("diagonal", "diagonals", "See line 3 of fast.toml"),
        ("title", "```toml\ntitle", "line 1.*Remove the lines of ```"),
        ("hp = 20", "hp = 20\nhp = 2", "given twice"),
    ],
)
def test_what_is_unclear_is_named(old, new, message, tmp_path):
    with pytest.raises(game.BadInput, match=message):
        outcome(tmp_path, lambda it: it.replace(old, new))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_map_that_an_editor_saved_again(encoding, tmp_path):
    (tmp_path / "A.TMX").write_text(
        '<?xml version="1.0" encoding="UTF-8"?>\r\n'
        '<map width="2" height="1" tilewidth="8" tileheight="8"><objectgroup>'
        '<object name="Zoë" type=" UNIT " x="1" y="1"><properties>'
        '<property name="HP " value=" 7"/></properties></object></objectgroup></map>',
        encoding,
    )
    assert game.load(tmp_path / "a.tmx").start.units["Zoë"].hp == 7


def test_json_whose_every_number_has_a_point(tmp_path):
    Image.new("RGB", (8, 8)).save(tmp_path / "t.png")
    size, tile = {"width": 2.0, "height": 1.0}, {"tilewidth": 8.0, "tileheight": 8.0}
    layers = [{"type": "tilelayer", "name": "Walls", "data": [0.0, 1.0], **size}]
    tilesets = [{"firstgid": 1.0, "image": "t.png", **tile}]
    (tmp_path / "a.tmj").write_text(
        json.dumps({"layers": layers, "tilesets": tilesets} | size | tile)
    )
    assert game.load(tmp_path / "a.tmj").board.to_text() == ".#"


def test_a_joiner_is_part_of_a_name(tmp_path):
    name = "a\u200cb"
    text = f'title = "{name}"\ngrid = "."\nunit = [{{name = "{name}", at = "A1"}}]'
    (tmp_path / "a.toml").write_text(text, "utf-8")
    scenario = game.load(tmp_path / "a.toml")
    assert (scenario.title, *scenario.start.units) == (name, name)
