import codecs

import pytest

import game
from game.grid.board import Barrier
from game.grid.squares import edge

SLIPPING = """
title = "Slipping past"
grid = '''
.....
..~#.
.....
'''
walls = ["D1|E1"]

[options]
diagonal = "alternating"

[[unit]]
name = "Zoë"
side = "blue"
at = "A2"
speed = "30 ft"
"""


@pytest.fixture
def load(tmp_path):
    def load(text, files=None, **arguments):
        for name, content in {"fight.toml": text, **(files or {})}.items():
            (tmp_path / name).write_bytes(
                content if isinstance(content, bytes) else content.encode()
            )
        return game.load(tmp_path / "fight.toml", **arguments)

    return load


@pytest.mark.parametrize(
    "data",
    [
        SLIPPING.encode(),
        codecs.BOM_UTF8 + SLIPPING.encode(),
        SLIPPING.encode("utf-16"),
        SLIPPING.replace("\n", "\r\n").encode(),
        SLIPPING.replace("\n.", "\n    .").encode(),
        SLIPPING.replace("at =", "At =").replace("A2", "a2").replace("blue", "Blue").encode(),
    ],
)
def test_a_scenario_as_people_save_it(load, data):
    scenario = load(data)
    assert scenario.title == "Slipping past"
    assert scenario.board.to_text() == ".....\n..~#.\n....."
    assert scenario.board.barrier(edge("D1|E1")) == Barrier.WALL
    assert scenario.options["diagonal"] == "alternating"
    assert [(it.name, it.side, it.at) for it in scenario.start.units.values()] == [
        ("Zoë", "blue", (0, 1))
    ]


def test_only_the_grid_is_required(load):
    scenario = load('grid = "..."')
    assert (scenario.title, scenario.square, scenario.system.name) == ("Fight", 1500, "skirmish")
    assert game.Match(scenario).pending is None


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("title", "titel", "unknown key 'titel'. Did you mean 'title'"),
        ("speed", "sped", "unit 'Zoë': unknown key 'sped'. Did you mean 'speed'"),
        ("at =", "att =", "Did you mean 'at'"),
        ('at = "A2"', "", "'at' is missing"),
        ("A2", "D2", "D2 is inside a solid wall"),
        ("A2", "F9", "F9 is off the map. Pick a square from A1 to E3"),
        ('"30 ft"', '"quick"', "speed: 'quick' is not a length"),
        ('speed = "30 ft"', 'kind = "goblim"', "Did you mean 'goblin'"),
        ('speed = "30 ft"', 'weapon = "long swrod"', "Did you mean 'long sword'"),
        ('speed = "30 ft"', "hp = 0", "hp: 0 will not do. Write a whole number from 1"),
        ('speed = "30 ft"', '[[unit]]\nname = "ZOË"\nat = "A1"', "already a unit named"),
        ('speed = "30 ft"', '[[unit]]\nside = "red"\nat = "A2"', "enemy Zoë is also on A2"),
        ('at = "A2"', 'at = "C1"\nsize = "large"', "2 by 2 squares from C1"),
        ("Zoë", "A: B", "cannot be written in an order"),
        ("..~#.", "..~#", "row 2 has 4 squares and row 1 has 5"),
        ("..~#.", "..?#.", r"'\?' at C2 is no terrain"),
        ("D1|E1", "D1|E2", "walls: D1 and E2 do not share a side"),
        ("D1|E1", "E1|F1", "F1 is off the map"),
        ("alternating", "alternate", "Did you mean 'alternating'"),
        ("diagonal", "diagonals", "unknown option 'diagonals'. Did you mean 'diagonal'"),
        ('"Slipping past"', "Slipping", "line 2"),
        ('"Slipping past"', "3", "title: 3 will not do"),
        ("title", 'map = "a.tmx"\ntitle', "exactly one of 'grid' and 'map'"),
        ("title", 'rules = "chess"\ntitle', "unknown rule system 'chess'"),
        ("title", 'square = "0 ft"\ntitle', "no usable square"),
        ("title", 'include = ["fight.toml"]\ntitle', "in a circle"),
        ("title", 'include = ["gone.toml"]\ntitle', "include 'gone.toml': there is no such file"),
        ("[options]", '[[objective]]\nside = "red"\ngoal = "survive"\n[options]', "unknown side"),
    ],
)
def test_a_mistake_is_named_with_its_file_and_place(load, old, new, message):
    with pytest.raises(game.BadInput, match=message) as caught:
        load(SLIPPING.replace(old, new))
    assert "fight.toml" in str(caught.value)


def test_limits(load):
    with pytest.raises(game.BadInput, match="2,048"):
        load(f'grid = "{"." * 2049}"')
    with pytest.raises(game.BadInput, match="2,000"):
        load('grid = "."\n' + '[[unit]]\nat = "A1"\n' * 2001)


def test_includes_bring_units_and_kinds(load):
    party = '[kind.guard]\nlike = "spearman"\nhp = 3\n[[unit]]\nkind = "Guard"\nat = "B1"'
    scenario = load('grid = ".."\ninclude = ["party.toml"]', {"party.toml": party})
    assert (scenario.start.units["Guard 1"].hp, scenario.sheets["Guard 1"].weapon) == (
        3,
        "spear",
    )


def test_the_nearest_word_on_an_option_wins(load):
    house = 'extends = "skirmish"\n[options]\ndiagonal = "none"\ncorners = "cut"\ncrawl_cost = 4'
    text = 'rules = "house.toml"\n' + SLIPPING
    options = load(text, {"house.toml": house}, options={"crawl_cost": "5"}).options
    assert [options[it] for it in ("corners", "diagonal", "crawl_cost")] == [
        "cut",
        "alternating",
        5,
    ]


def test_painting(load):
    assert load('grid = "...."\n[paint]\nwater = ["B1:C1"]').board.to_text() == ".ww."


def test_bundled_names_ignore_case_and_are_suggested():
    assert game.load("FORD").title == "The Old Ford"
    with pytest.raises(game.BadInput, match="Did you mean 'ford'"):
        game.load("fjord")


@pytest.mark.parametrize(("top", "link"), [("include", "include"), ("rules", "extends")])
def test_files_nested_too_deep_are_not_all_listed(load, top, link):
    chain = {f"part{n}.toml": f'{link} = "part{n + 1}.toml"' for n in range(70)}
    with pytest.raises(game.BadInput, match="nested over 64 deep") as caught:
        load(f'grid = "."\n{top} = "part0.toml"', chain)
    assert 1 <= str(caught.value).count(".toml") <= 2
