import pytest
from PIL import Image

import game
from game.formats.save import resume, save
from game.grid.board import Barrier
from game.render.scenery import Scenery

PARTY = "".join(f'[[unit]]\nkind = "orc"\nweapon = "spear"\nat = "{x}1"\n' for x in "ABC")


@pytest.fixture
def load(tmp_path):
    def load(text):
        (tmp_path / "a.toml").write_text(text)
        return game.load(tmp_path / "a.toml")

    (tmp_path / "party.toml").write_text(PARTY)
    Image.new("RGB", (400, 300), "red").save(tmp_path / "cave.png")
    return load


def test_borrowed_units_are_changed_and_removed_without_renumbering(load):
    scenario = load(
        'grid = "...."\ninclude = ["party.toml"]\nremove.units = ["orc 1"]\n'
        '[change."Orc 3"]\nat = "D1"\nweapon = ""\n[change."Orc 2"]\nname = "Grub"'
    )
    assert {it.name: it.at for it in scenario.start.units.values()} == {
        "Grub": (1, 0),
        "Orc 3": (3, 0),
    }
    usual = scenario.system.kinds["orc"]["weapon"]
    assert [it.weapon for it in scenario.sheets.values()] == ["spear", usual]


def test_a_maps_doors_and_objectives_can_be_removed(load):
    crypt, courier = game.load("crypt"), game.load("courier")
    assert courier.objectives
    assert not load('map = "courier"\nremove.objectives = true').objectives
    (a, b), *rest = crypt.board.barriers(Barrier.DOOR)
    door = "|".join(f"{chr(65 + x)}{y + 1}" for x, y in (a, b))
    assert [*load(f'map = "crypt"\nremove.edges = ["{door}"]').board.barriers(Barrier.DOOR)] == rest


def test_a_pictures_grid_is_kept_in_a_save(load, tmp_path):
    scenario = load('map = "cave.png"\ncolumns = 8\ncorner = [50, 100]')
    assert (scenario.board.width, scenario.board.height) == (7, 4)
    save(game.Match(scenario), tmp_path / "a.footwork")
    art = Scenery(resume(tmp_path / "a.footwork").scenario).painter.art
    assert (art.columns, art.rows, art.tile_size) == (7, 4, (50, 50))


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ('map = "ford"\n[change.Adda]\nhp = 1', "Did you mean 'Ada'"),
        ('map = "ford"\nremove.units = ["Adda"]', "Did you mean 'Ada'"),
        ('map = "ford"\nremove.unit = []', "Did you mean 'units'"),
        ('map = "ford"\ncolumns = 3', "fit a grid to a picture"),
        ('map = "cave.png"\ncorner = [1, 2]', "fit a grid to a picture"),
        ('map = "cave.png"\ncolumns = 4\ncorner = [1, 300]', "off the picture"),
        ('map = "cave.png"\ncolumns = inf', "cannot be inf squares"),
    ],
)
def test_mistakes_are_explained(load, text, complaint):
    with pytest.raises(game.BadInput, match=complaint):
        load(text)
