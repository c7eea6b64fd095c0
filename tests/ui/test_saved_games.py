"""No game is overwritten, and every one can be found."""

import os
import shutil
from pathlib import Path

import pygame
import pytest

import game
from game.ui import saves, window_size
from game.ui.replay import Replay
from tests.positions import start, where
from tests.ui.player import Player


@pytest.fixture(autouse=True)
def an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def positions(home):
    return sorted(where(game.resume(path), "A") for path in home.glob("autosaves/*"))


def continued():
    player = Player()
    player.press("c")
    return player


def keep(match, path, age):
    path.parent.mkdir(parents=True, exist_ok=True)
    game.save(match, path)
    os.utime(path, (1_700_000_000 - age,) * 2)


def test_one_scenario_in_two_windows_is_two_games(home):
    first, second = Player(start("A....E")), Player(start("A....E"))
    first.click("B1")
    second.click("C1")
    first.click("D1")
    assert positions(home) == ["C1", "D1"]


def test_one_game_continued_in_two_windows_is_two_games(home):
    Player(start("A....E")).click("B1")
    first, second = continued(), continued()
    first.click("C1")
    second.click("D1")
    assert positions(home) == ["C1", "D1"]


def test_a_game_that_is_still_open_keeps_its_file_when_another_window_continues_it(home):
    first = Player(start("A....E"))
    first.click("B1")
    continued().click("D1")
    first.wait(0)
    assert positions(home) == ["B1", "D1"]


def test_orders_given_since_a_game_was_continued_elsewhere_are_kept(home):
    first = Player(start("A....E"))
    first.click("B1")
    second = continued()
    first.click("C1")
    second.click("D1")
    assert positions(home) == ["C1", "D1"]


def test_a_game_continued_in_one_window_stays_one_game(home):
    Player(start("A....E")).click("B1")
    continued().click("C1")
    assert positions(home) == ["C1"]


def test_the_oldest_save_is_reached_past_many_finished_games(home):
    keep(start("A..E", title="Long ago"), home / "saves" / "old.footwork", 100)
    won = start("AE", E={"hp": 1}, dice=[20])
    won.submit("A: attack E")
    for number in range(20):
        keep(won, home / "autosaves" / f"won-{number}.footwork", number)
    assert continued().match.scenario.title == "Long ago"
    player = Player()
    player.press("g", "END", "RETURN")
    assert player.match.scenario.title == "Long ago"
    player = Player()
    player.click("Saved games")
    player.post((pygame.MOUSEWHEEL, {"y": -50}))
    player.click("won-19.footwork")
    assert isinstance(player.screen, Replay)


def test_a_save_from_any_folder_is_listed_once_opened_and_found_by_its_title(tmp_path, home):
    keep(start("A..E", title="Dragon hunt"), tmp_path / "far" / "x.json", 100)
    keep(start("A..E"), home / "saves" / "other.footwork", 0)
    Player().post((pygame.DROPFILE, {"file": str(tmp_path / "far" / "x.json")}))
    player = Player()
    player.press("g", *"drag", "RETURN")
    assert player.match.scenario.title == "Dragon hunt"


def test_a_save_written_by_the_run_command_is_listed(footwork, tmp_path, home):
    home.mkdir()
    (tmp_path / "far").mkdir()
    footwork("run past.toml orders.txt --save far/mine.footwork", orders="Ada: move B1")
    assert [saved.path.name for saved in saves.saved_games()] == ["mine.footwork"]


def test_first_release_and_damaged_saves_are_listed(home, written):
    old = Path(__file__).parents[1] / "formats" / "saves" / "v1"
    shutil.copytree(old, home / "autosaves")
    (home / "autosaves" / "torn.footwork").write_text("{")
    summaries = [saves.summary(saved) for saved in saves.saved_games()]
    assert len(summaries) == len(list(old.glob("*.footwork"))) + 1
    assert [summary.title for summary in summaries if summary.damaged] == ["torn.footwork"]
    Player().press("g")
    assert any(line.startswith("It does not open") for line in written)


def test_the_window_opens_at_its_last_size_within_the_desktop():
    window_size.remember((1500, 700))
    assert window_size.recall((1920, 1080)) == (1500, 700)
    assert window_size.recall((1280, 800)) == (1280, 700)
