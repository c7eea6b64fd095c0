import json
import os

import pytest

import game
from tests.positions import play, start


@pytest.fixture
def saved(tmp_path):
    match = start("A..../..E..", doors=["A1|A2"])
    play(match, "A: open A2", "A: move E1")
    game.save(match, tmp_path / "game.footwork")
    return match, tmp_path / "game.footwork"


def test_a_save_opens_without_its_scenario_in_the_middle_of_a_move(saved):
    match, path = saved
    again = game.resume(path)
    assert (again.state, again.pending.unit, again.pending.reaction) == (match.state, "E", True)


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda text: text[: len(text) // 2], "not a whole saved game"),
        (lambda text: "", "not a whole saved game"),
        (lambda text: text.replace('"version":1', '"version":99'), "newer Footwork"),
        (lambda text: text.replace('"unit":"A","path"', '"unit":"Q","path"'), "do not add up"),
        (lambda text: text.replace('"seed":1', '"seed":"one"'), "not a whole saved game"),
    ],
)
def test_a_damaged_or_newer_save_is_refused(saved, damage, message):
    _, path = saved
    path.write_text(damage(path.read_text()))
    with pytest.raises(game.BadInput, match=message):
        game.resume(path)


def test_a_failed_write_leaves_the_last_save(saved, monkeypatch):
    match, path = saved
    before = path.read_bytes()
    match.submit("E: pass")

    def disk_full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", disk_full)
    with pytest.raises(game.BadInput, match="No space left"):
        game.save(match, path)
    assert (path.read_bytes(), [it.name for it in path.parent.iterdir()]) == (before, [path.name])


def test_a_save_of_a_bundled_scenario_names_no_folder(tmp_path):
    game.save(game.Match(game.load("ford")), tmp_path / "game")
    assert (
        json.loads((tmp_path / "game").read_text())["encounter"]["picture"][0] == "bundled:ford.tmx"
    )
