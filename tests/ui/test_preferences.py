import json

import pytest

from game.ui import preferences


@pytest.fixture
def file(home):
    home.mkdir(exist_ok=True)
    return home / "preferences.json"


def test_a_change_keeps_what_another_window_or_a_later_version_has_stored(file):
    assert preferences.current().sound
    file.write_text('{"sound": false, "theme": "dusk"}')
    preferences.change(volume=30)
    assert json.loads(file.read_text()) == {"sound": False, "theme": "dusk", "volume": 30}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_bad_value_costs_only_its_own_preference(file, encoding):
    file.write_text('{"volume": 900, "reduced_motion": true, "speed": 2}', encoding)
    assert preferences.current() == preferences.Preferences(reduced_motion=True, speed=2)


@pytest.mark.parametrize("text", ["", '{"sound": fa', "[]", "[" * 5000], ids=len)
def test_a_damaged_file_gives_the_defaults(file, text):
    file.write_text(text)
    assert preferences.current() == preferences.Preferences()
