"""The players' map gives no secret room away."""

import pygame

import game
from game.render import names, still
from game.render.scenery import Scenery
from game.render.shades import UNKNOWN
from game.render.text import Font

ADA = '[[unit]]\nname = "Ada"\nat = "{}"\n'
VAULT = "grid = '''\n#######\n#..#..#\n#.....#\n#######\n'''\n"
LEVER = '[[trigger]]\nwhen = { pull = "F2" }\nsteps = [{ say = "Click." }]\n'


def handout(tmp_path, text):
    (tmp_path / "map.toml").write_text(text, "utf-8")
    return still.diagram(Scenery(game.load(tmp_path / "map.toml")), None)


def pixels(tmp_path, text):
    return pygame.image.tobytes(handout(tmp_path, text), "RGB")


def test_the_game_masters_map_names_each_unit_once(tmp_path, monkeypatch):
    drawn, draw = [], Font.draw
    monkeypatch.setattr(Font, "draw", lambda *what: drawn.append(what[2]) or draw(*what))
    orc = '[[unit]]\nname = "{}"\nside = "red"\nat = "{}"\n'
    units = f"{orc.format('Grub', 'E3')}hidden = true\n{orc.format('Snag', 'F2')}arrives = 2\n"
    (tmp_path / "map.toml").write_text(VAULT + ADA.format("B2") + units, "utf-8")
    scenario = game.load(tmp_path / "map.toml")
    names.plate.cache_clear()
    still.diagram(Scenery(scenario), scenario.start)
    assert [drawn.count(name) for name in ("Ada", "Grub", "Snag")] == [1, 1, 1]


def test_a_secret_room_looks_just_like_solid_rock(tmp_path):
    secret = f'{VAULT}secret_doors = ["C3|D3"]\ndoors = ["D3|E3"]\n{ADA.format("B2")}{LEVER}'
    rock = f"grid = '''\n#######\n#..####\n#..####\n#######\n'''\n{ADA.format('B2')}"
    assert pixels(tmp_path, secret) == pixels(tmp_path, rock)


def test_a_room_with_another_way_in_is_shown(tmp_path):
    room = "grid = '''\n....\n....\n'''\ndoors = ['B2|C2']\n{} = ['B1|C1']\n" + ADA.format("A1")
    assert pixels(tmp_path, room.format("secret_doors")) == pixels(tmp_path, room.format("walls"))


def test_on_a_map_with_its_own_art_the_room_is_painted_over(tmp_path):
    path = game.load("ford").picture.path.as_posix()
    text = f"map = '{path}'\nsecret_doors = ['A1|B1', 'A1|A2']\npaint.open = ['A1:D4']\n"
    picture = handout(tmp_path, text + ADA.format("C3").replace("Ada", "Guide"))
    assert picture.get_at((52 + 30, 88 + 30))[:3] == UNKNOWN[:3]
    assert picture.get_at((52 + 72 + 30, 88 + 72 + 30))[:3] != UNKNOWN[:3]


def test_with_no_units_the_largest_part_is_shown(tmp_path):
    secret = pixels(tmp_path, "grid = '.....'\nsecret_doors = ['A1|B1']")
    assert secret == pixels(tmp_path, "grid = '#....'")
