import sys

import pytest

from game import cli
from game.ui import launch


@pytest.fixture
def edit(monkeypatch):
    def edit(*words):
        opened = []
        monkeypatch.setattr(launch, "open_window", lambda screen: opened.append(screen))
        monkeypatch.setattr(sys, "argv", ["footwork", "edit", *words])
        with pytest.raises(SystemExit) as stop:
            cli.main()
        return stop.value.code, [it.keywords["start"] for it in opened]

    return edit


def test_rules_and_options_become_part_of_the_draft(edit):
    status, [desk] = edit("FORD", "--rules", "ADND", "--set", "light=30", "--set", "surprise=no")
    options = {"light": 30, "surprise": False}
    assert (status, desk.draft.table) == (0, {"map": "ford", "rules": "adnd", "options": options})


@pytest.mark.parametrize("name", ["frod", "missing.png", "missing.tmx", "missing.toml"])
def test_a_bad_name_is_refused_before_any_window_opens(edit, capsys, name):
    assert edit(name) == (2, [])
    assert name in capsys.readouterr().err
