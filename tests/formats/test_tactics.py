import pytest

import game

UNITS = """
[[unit]]
name = "Ada"
at = "A1"
[[unit]]
name = "Grum"
side = "Night Watch"
at = "C1"
[[unit]]
name = "Snik"
side = "Night Watch"
at = "D1"
tactic = "Cautious"
"""


def load(tmp_path, tactics, units=UNITS):
    (tmp_path / "a.toml").write_text(f'grid = "...."\n[tactics]\n{tactics}\n{units}')
    return game.load(tmp_path / "a.toml")


def test_a_units_tactic_overrules_its_sides_and_is_saved(tmp_path):
    game.save(game.Match(load(tmp_path, '"night watch" = "reckless"'), 1), tmp_path / "a.footwork")
    saved = game.resume(tmp_path / "a.footwork").scenario
    assert saved.tactics == {"Grum": "reckless", "Snik": "cautious"}


def test_a_scenario_seats_the_computer(tmp_path):
    path = tmp_path / "a.toml"
    path.write_text(f'grid = "...."\ncomputer = "night watch"\n{UNITS}')
    assert game.load(path).computer == ("night watch",)
    path.write_text(f'grid = "...."\ncomputer = ["bleu"]\n{UNITS}')
    with pytest.raises(game.BadInput, match=r"computer: .*Did you mean 'blue'"):
        game.load(path)


def test_a_maps_seat_goes_with_the_last_unit_of_its_side(tmp_path):
    (tmp_path / "a.tmx").write_text(
        '<map width="2" height="1" tilewidth="8" tileheight="8">'
        '<properties><property name="computer" value="blue"/></properties>'
        '<objectgroup><object name="Ada" type="unit" x="1" y="1"/></objectgroup></map>'
    )
    assert game.load(tmp_path / "a.tmx").computer == ("blue",)
    (tmp_path / "a.toml").write_text(
        'map = "a.tmx"\nremove.units = ["Ada"]\nunit = [{ side = "red", at = "B1" }]'
    )
    assert game.load(tmp_path / "a.toml").computer == ()


def test_a_map_gives_a_side_its_tactic(tmp_path):
    (tmp_path / "a.tmx").write_text(
        '<map width="2" height="1" tilewidth="8" tileheight="8">'
        '<properties><property name="Tactic Blue" value="tactical"/></properties>'
        '<objectgroup><object name="Ada" type="unit" x="1" y="1"/></objectgroup></map>'
    )
    assert game.load(tmp_path / "a.tmx").tactics == {"Ada": "tactical"}


@pytest.mark.parametrize(
    ("tactics", "units", "message"),
    [
        ('blue = "wreckless"', UNITS, "tactics: .*Did you mean 'reckless'"),
        ('bleu = "reckless"', UNITS, "tactics: .*Did you mean 'blue'"),
        ("", UNITS.replace("Cautious", "caution"), "unit 'Snik': .*Did you mean 'cautious'"),
    ],
)
def test_a_misspelling_gets_a_suggestion(tmp_path, tactics, units, message):
    with pytest.raises(game.BadInput, match=message):
        load(tmp_path, tactics, units)
