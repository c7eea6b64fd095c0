"""Nothing that is typed for a preset is dropped in silence."""

import pytest

import game
from game.errors import BadInput
from tests.ai.test_rolling import SCENARIOS
from tests.rules.wargame.table import start


def unplayed(scenario):
    return [(entry.unit, entry.what) for entry in scenario.unplayed]


@pytest.mark.parametrize(
    ("key", "preset"),
    [
        ("hull_damage", "gunfight"),
        ("captain_points", "galleys"),
        ("straight", "ships"),
        ("dp", "joust"),
    ],
)
def test_a_preset_refuses_a_key_that_it_can_never_play(key, preset):
    with pytest.raises(BadInput, match=f"{key}.*wargame"):
        start(preset, "A", A={key: True if key == "straight" else 1})


@pytest.mark.parametrize(
    ("preset", "option", "value", "units"),
    [
        ("alamo", "wind", "north", {"A": {"dice": ["2d6 if downwind"]}}),
        ("alamo", "breach_on", 2, {"A": {"batters": True}}),
        ("teams", "shooting_started", True, {"A": {"compulsory": "shooting"}}),
        ("alamo", "road_picks", True, {"A": {"dice": ["AvD"]}}),
        ("alamo", "rally_on", 2, {"A": {"conditions": ["routing"]}}),
    ],
)
def test_an_option_is_listed_until_some_unit_brings_it_into_play(preset, option, value, units):
    options = {option: value}
    assert unplayed(start(preset, "A", options=options).scenario) == [(None, option)]
    assert not unplayed(start(preset, "A", options=options, **units).scenario)


@pytest.mark.parametrize(
    ("preset", "key", "value", "options"),
    [
        ("gunfight", "group", "posse", {"shared_roll": "group"}),
        ("alamo", "trips", 2, {"mishap": "fall"}),
        ("alamo", "class", 1, {"shock": "dp"}),
        ("alamo", "speed", 9, {"march_gap": 8}),
        ("teams", "facing", "east", {"headings": True}),
        ("teams", "rout_dice", "d6", {"rout_on": 2}),
    ],
)
def test_a_key_is_listed_until_an_option_brings_it_into_play(preset, key, value, options):
    assert unplayed(start(preset, "A", A={key: value}).scenario) == [("A", key)]
    assert not unplayed(start(preset, "A", A={key: value}, options=options).scenario)


@pytest.mark.parametrize(("preset", "option"), [("ships", "halt_gap"), ("joust", "fire_on")])
def test_an_option_that_it_can_never_play_is_refused(preset, option):
    with pytest.raises(BadInput, match=option):
        start(preset, "A", options={option: 4})


@pytest.mark.parametrize("name", SCENARIOS)
def test_the_bundled_scenarios_play_all_that_they_say(name):
    assert not unplayed(game.load(name))
