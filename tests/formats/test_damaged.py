"""Whatever is wrong with a file, the only error is our own."""

import base64
import io
import json
import math
import os
import random
import re
import struct
import zlib
from contextlib import contextmanager, suppress

import pytest
from PIL import Image
from pygame import Surface

import game
from game import limits, rules
from game.formats.locating import bundled_scenarios
from game.formats.orders import play_orders, read_orders
from game.formats.scenario import load_table
from game.render.scenery import Scenery
from game.render.view import View
from game.tables import keys
from tests.sweeps import WHOLE

TRIALS = int(os.environ.get("FOOTWORK_DAMAGE_TRIALS", 120 if WHOLE else 48))
SQUARE = 'tilewidth="8" tileheight="8"'
PACKED = base64.b64encode(zlib.compress(struct.pack("<6I", 1, 2, 0, 0, 0, 0))).decode()


def png(size=(16, 8)):
    file = io.BytesIO()
    Image.new("1", size).save(file, "PNG")
    return file.getvalue()


def point(x, y):
    return {"x": x, "y": y}


FILES = {
    "map.tmx": f"""<map orientation="orthogonal" width="3" height="2" {SQUARE} infinite="0">
<properties><property name="square" value="10 ft"/><property name="subdivide" value="2"/>
</properties>
<tileset firstgid="1" source="t.tsx"/>
<tileset firstgid="9" {SQUARE} tilerendersize="grid" fillmode="preserve-aspect-fit">
<tile id="0" x="1" y="1" width="4" height="5"><image source="t.png"/></tile></tileset>
<group offsetx="1" opacity="0.5" tintcolor="#ff0000">
<layer name="a" width="3" height="2" mode="add">
<data encoding="csv">1,2,1,1,9,1</data></layer></group>
<layer width="3" height="2"><data encoding="base64" compression="zlib">{PACKED}</data></layer>
<imagelayer repeatx="1" offsety="2"><image source="t.png" trans="ff00ff"/></imagelayer>
<objectgroup name="Walls"><object id="1" template="u.tx" x="1" y="9"/>
<object gid="2" x="16" y="8" width="9" height="9" rotation="10"/>
<object x="1" y="1" width="20" height="9"><text wrap="1" pixelsize="6">Keep out</text></object>
<object type="door" x="8" y="8"><polyline points="0,0 0,8"/></object>
<object x="16" y="8" width="8" height="8"><ellipse/></object></objectgroup></map>""",
    "t.tsx": f"""<tileset name="t" {SQUARE} margin="0" spacing="0"><tileoffset x="1" y="0"/>
<image source="t.png" width="16" height="8"/><tile id="1">
<objectgroup><object width="3" height="3"/></objectgroup>
<animation><frame tileid="0" duration="100"/><frame tileid="1" duration="50"/></animation>
</tile></tileset>""",
    "u.tx": """<template><tileset firstgid="1" source="t.tsx"/>
<object name="Ada" type="unit" gid="1" width="2" height="2">
<properties><property name="hp" value="5"/></properties></object></template>""",
    "t.png": png(),
    "map.tmj": {
        "type": "map",
        "infinite": True,
        "width": 2,
        "height": 2,
        "tilewidth": 8,
        "tileheight": 8,
        "properties": [{"name": "rules", "type": "string", "value": "skirmish"}],
        "tilesets": [{"firstgid": 1, "image": "t.png", "tilewidth": 8, "tileheight": 8}],
        "layers": [
            {
                "type": "tilelayer",
                "chunks": [{**point(-2, 0), "width": 2, "height": 1, "data": [1, 2]}],
            },
            {"type": "objectgroup", "objects": [{**point(0, 0), "polygon": [point(1, 2)]}]},
        ],
    },
    "map.uvtt": {
        "resolution": {"map_origin": point(1, 1), "map_size": point(4, 2)},
        "line_of_sight": [[point(3, 0), point(3, 1.6)], [point(3, 2.4), point(3.2, 4)]],
        "objects_line_of_sight": [[point(4, 1), point(5, 1), point(5, 2.2), point(4, 1)]],
        "portals": [{"bounds": [point(3, 1.6), point(3, 2.4)], "closed": False}],
        "image": base64.b64encode(png()).decode(),
    },
    "dungeon.json": {
        "rects": [{**point(0, 0), "w": 3, "h": 3, "rotunda": True}],
        "doors": [{**point(3, 1), "dir": point(1, 0), "type": 1}],
        "water": [point(1, 1)],
        "columns": [point(1, 2)],
        "title": "Pit",
        "notes": [{"text": "Gold", "ref": "1", "pos": point(1, 1)}],
    },
    "a.toml": """rules = "house.toml"
square = "5 ft"
subdivide = 1
grid = '''
..~.
.#..
'''
doors = ["A1|B1"]
paint = {water = ["C2:C2"]}
level = {5 = ["D1"]}
surface = {rough = ["D1"]}
tactics = {red = "reckless"}
unit = [{name = "Ada", at = "A1", speed = "30 ft", hp = 9, load = 10, facing = "e"},
  {name = "Orc", side = "red", at = "D2", kind = "guard", conditions = ["prone"]}]
objective = [{side = "blue", goal = "hold", squares = ["D1"], rounds = 2}]
""",
    "house.toml": """extends = "skirmish"
options = {diagonal = "alternating"}
terrain = {woods = 3}
kind = {guard = {like = "orc", hp = 20, weapon = "spear", size = "medium"}}
""",
    "orders.txt": "Ada: move A2 via A1\nAda: end\nOrc: attack Ada # now\nOrc: end\n",
}
OPENED_BY = dict.fromkeys(("t.tsx", "u.tx"), "map.tmx") | {"house.toml": "a.toml"}
OPENED_BY["orders.txt"] = "a.toml"
ODD = [
    *(b"0", b"-1", b"1", b"3", b"0.5", b"1e-9", b"1e99", b"99999", b"9" * 30, b"268435455"),
    *(
        b"nan",
        b"NaN",
        b"inf",
        b"true",
        b"null",
        b"[]",
        b"{}",
        b"[[1]]",
        b'""',
        b'"a"',
        b'"\\ud800"',
    ),
    *(b"", b" ", b".", b"..", b"/", b"a" * 300, b"\0", b"\xff", "٣²".encode(), b"ZZZZ9"),
]


def contents(name):
    whole = json.dumps(FILES[name]) if isinstance(FILES[name], dict) else FILES[name]
    return whole.encode() if isinstance(whole, str) else whole


def damage(data, dice):
    """Mostly by changing values, since broken syntax never gets past the parser."""
    for _ in range(dice.choice((1, 1, 2, 3))):
        how = dice.choice(
            (rb"-?[0-9.]+", rb"-?[0-9.]+", rb"\w+", rb'"[^"=<>]*"', rb' \w+="[^"]*"', rb"(?s).")
        )
        if spans := [it.span() for it in re.finditer(how, data)]:
            (start, end), (other, stop) = dice.choice(spans), dice.choice(spans)
            data = data[:start] + dice.choice((*ODD, *[data[other:stop]] * 6)) + data[end:]
    return data[: dice.randrange(len(data) + 1)] if dice.random() < 0.05 else data


@contextmanager
def noting(case):
    """Our own error passes; any other says which case raised it."""
    try:
        yield
    except game.BadInput:
        pass
    except Exception as error:
        error.add_note(case)
        raise


def use(folder, name):
    scenario = game.load(folder / OPENED_BY.get(name, name))
    if name == "orders.txt":
        play_orders(game.Match(scenario, 1), read_orders(folder / name, scenario))
    elif scenario.picture:
        Scenery(scenario).draw(Surface((64, 64)), View((0, 0, 64, 64), (0, 0), 20))
    else:
        game.Match(scenario, 1)


@pytest.fixture
def folder(tmp_path):
    for name in FILES:
        (tmp_path / name).write_bytes(contents(name))
    return tmp_path


@pytest.mark.parametrize("name", FILES)
def test_damage_gives_only_our_own_error(name, folder):
    use(folder, name)
    refused = 0
    for seed in range(TRIALS):
        (folder / name).write_bytes(damaged := damage(contents(name), random.Random(seed)))
        refused += 1
        with noting(f"seed {seed}: {damaged!r}"):
            use(folder, name)
            refused -= 1
    assert 0 < refused < TRIALS


def tmx(inside="", size=2, head=""):
    return f'<map width="{size}" height="{size}" {SQUARE} {head}>{inside}</map>'


def chunk(x):
    return f'<chunk x="{x}" y="0" width="1" height="1">1</chunk>'


TILES = '<tileset firstgid="1" source="t.tsx"/>'
FAR_APART = f'{TILES}<layer><data encoding="csv">{chunk(0)}{chunk(5000)}</data></layer>'
PAST_A_LIMIT = {
    "2,048": tmx(size=2049),
    "5001 by 1": tmx(FAR_APART, head='infinite="1"'),
    "64,000,000 tiles": tmx('<layer name="a"/>' * 16, 2048),
    "2,000": tmx("<objectgroup>" + '<object type="unit"/>' * 2001 + "</objectgroup>"),
    "64 deep": tmx("<group>" * 70 + "</group>" * 70),
    "nested over": '{"layers": ' + "[" * 100_000,
    "1,000,000 objects": tmx("<a/>" * limits.PARTS),
    "entities": '<!DOCTYPE map [<!ENTITY a "aa">]>' + tmx("&a;"),
    "16,384 pixels": tmx('<imagelayer><image source="wide.png"/></imagelayer>'),
    "template 'loop.tx': .*circle": tmx('<objectgroup><object template="loop.tx"/></objectgroup>'),
    "tileset 'gone.tsx': there is no such file": tmx(
        '<tileset firstgid="1" source="gone.tsx"/><objectgroup><object gid="1"/></objectgroup>'
    ),
    "properties are nested": tmx(
        '<properties><property type="class">' * 70 + "</property></properties>" * 70
    ),
    "4,194,305 tiles": '{"layers": [{"data": [' + "0," * 2048**2 + "0]}]}",
    "not a Tiled tileset but a map": tmx('<tileset firstgid="1" source="bad.tmx"/>'),
    "'hexagonal'": tmx(head='orientation="hexagonal"'),
    "its width is 'two'": tmx(size="two"),
    "not pairs": tmx('<objectgroup><object><polygon points="0,0 8"/></object></objectgroup>'),
    "empty": "",
}


@pytest.mark.parametrize("message", PAST_A_LIMIT)
def test_a_clear_refusal(message, folder):
    (folder / "wide.png").write_bytes(png((16_385, 1)))
    (folder / "loop.tx").write_text('<template><object template="loop.tx"/></template>')
    (folder / "bad.tmx").write_text(PAST_A_LIMIT[message])
    with pytest.raises(game.BadInput, match=f"bad.tmx: .*{message}"):
        game.load(folder / "bad.tmx")


@pytest.mark.parametrize(
    ("text", "message"),
    [("a." * 100 + "a = 1", "nested over 64"), ("[[unit]]\n" * 2001 + "not TOML", "2,001 units")],
    ids=["deep", "crowded"],
)
def test_what_would_be_slow_to_parse_is_refused_unparsed(text, message, tmp_path):
    (tmp_path / "a.toml").write_text(text)
    with pytest.raises(game.BadInput, match=message):
        game.load(tmp_path / "a.toml")


@pytest.mark.parametrize("quotes", ['"""', "'''"])
def test_a_grid_is_never_taken_for_a_deep_key(quotes, tmp_path):
    row = "t." * 600 + "t="
    (tmp_path / "a.toml").write_text(f"grid = {quotes}\n{row}\n{quotes}")
    assert game.load(tmp_path / "a.toml").board.to_text() == row


ODD_VALUES = [
    *(0, -1, 1, 7, 0.5, 1e99, 10**30, math.nan, math.inf, True, [], {}, [[1]], ["a"], {"a": 1}),
    *("", " ", "a", "0", "-3", "٣²", "9" * 5000, "0 ft", "99999 yd", '0"', "1001d6", "d0", "1/0"),
]


@pytest.mark.parametrize("system", rules.systems(), ids=lambda it: it.name)
def test_any_value_for_any_key_gives_only_our_own_error(system, tmp_path):
    dice, options = random.Random(system.name), keys(system.options)
    for _ in range(TRIALS // 2):
        key, value = dice.choice([*system.statistics, *options]), dice.choice(ODD_VALUES)
        units = [{"name": "Ada", "at": "B2"}, {"side": "red", "at": "E2"}]
        table = {"rules": system.name, "grid": "......\n" * 4, "unit": units, "options": {}}
        (table["options"] if key in options else units[0])[key] = value
        with noting(f"{key} = {value!r}"):
            scenario = load_table(table, tmp_path / "a.toml")
            scenario.rules.speeds(scenario.start.units["Ada"])
            game.Match(scenario, 1)


@pytest.mark.parametrize("name", bundled_scenarios())
def test_muddled_orders_give_only_our_own_error(name):
    dice, match = random.Random(name), game.Match(game.load(name), 1)
    words = ["", "via", "A1", "C3 via", "ZZ99", "0", "-1", "north", "²", ",", *match.state.units]
    for _ in range(TRIALS // 8):
        if decision := match.pending:
            action = dice.choice(decision.actions).name
            order = f"{decision.unit}: {action} {' '.join(dice.sample(words, dice.randrange(3)))}"
            with noting(order), suppress(game.Refused):
                match.submit(order)
