import os
import time

import pygame
import pytest

import game
from game.ui.keys import EVERY_SCREEN
from game.ui.menu_entries import ENTRIES
from tests.positions import start
from tests.ui.player import Player


def test_the_keys_of_every_screen_are_listed(written):
    player = Player()
    player.press("?")
    assert "Continue the latest game" in written
    player.press(*["TAB"] * len(EVERY_SCREEN))
    assert {"Set its health", "Write the report", "Aim at the next target or door"} <= set(written)


@pytest.mark.parametrize("entry", ENTRIES, ids=lambda entry: entry.label)
def test_every_entry_of_the_menu_has_a_key_of_its_own_and_does_something(entry):
    assert [*(other.key for other in ENTRIES), *"BCS"].count(entry.key) == 1
    player = Player()
    menu = player.screen
    player.click(entry.label, watch=False)
    assert player.screen is not menu or player.app.dialog or not player.app.running
    assert "went wrong" not in player.app.message


def test_the_menus_rulebook_keeps_a_dungeons_traps_secret():
    player = Player()
    player.click(game.load("tomb").title)
    player.press("ESCAPE", "b")
    ids = {rule.id for rule in player.app.dialog.matches()}
    assert {"skirmish.move", "skirmish.trigger.1"} & ids == {"skirmish.move"}


def test_the_arrows_reach_the_tools_from_the_scenarios():
    player = Player()
    player.press("DOWN", "LEFT", *["DOWN"] * 9, "RETURN")
    assert player.app.dialog or not player.app.running


def test_set_up_says_what_an_option_means(written):
    player = Player()
    player.press("s", "DOWN", "DOWN", "DOWN")
    assert {"A diagonal step costs", "1 square"} <= set(written)
    assert any(line.startswith("How much movement a diagonal") for line in written)
    player.hover("Turn order")
    assert any(line.startswith("Who acts first") for line in written)


def test_abandoned_drafts_of_saves_are_swept_and_nothing_else(home):
    folder = home / "autosaves"
    folder.mkdir(parents=True)
    old, fresh, theirs = ".0123456789ab.part", ".ba9876543210.part", ".my-notes.part"
    for name, age in (old, 3600), (fresh, 0), (theirs, 3600):
        (folder / name).write_text("{")
        os.utime(folder / name, (time.time() - age,) * 2)
    Player(start("A.E"))
    assert {it.name for it in folder.iterdir()} == {fresh, theirs}


def test_a_long_title_and_its_clock_fit_the_smallest_window(written):
    match = game.Match(game.load("warrens"), 1)
    Player(match)
    clock = match.scenario.rules.clock(match.state)
    assert "The Goblin Warrens" in written
    assert any(it.startswith(clock) and it.endswith("10-ft squares") for it in written)


def test_what_a_game_says_as_it_opens_is_not_lost_on_leaving_the_menu(written):
    player = Player()
    player.click("The Sunken Crypt")
    player.click("Friend", watch=False)
    scenario = player.match.scenario
    assert "Hold the Altar" in written
    written.clear()
    player.wait(60)
    assert player.app.message == ""
    assert scenario.summary in " ".join(written)


def test_a_save_is_opened_with_no_dropping(tmp_path, monkeypatch):
    match = start("A...E")
    match.submit("A: move B1")
    game.save(match, tmp_path / "fight.footwork")
    monkeypatch.chdir(tmp_path)
    player = Player()
    player.press("o", "RETURN")
    assert player.match.state == match.state


def test_the_menu_tells_a_whole_summary_and_is_found_as_it_was_left(written):
    player = Player()
    player.click("Wargame")
    player.hover("The Alamo")
    assert game.load("alamo").summary in " ".join(written)
    player.press("l", "ESCAPE")
    assert player.screen.family == "Wargame"


def dropped(path, unit):
    path.write_text(f'grid = "....."\nunit = [{{name = "A", at = "A1", {unit}}}]\n')
    player = Player()
    player.post((pygame.DROPFILE, {"file": str(path)}))
    return player


def test_another_systems_words_open_whole_and_nothing_is_written_unasked(tmp_path, written):
    player = dropped(path := tmp_path / "odd.toml", 'spells = ["fireball"]')
    before = path.read_text()
    player.press("RETURN")
    assert path.read_text() == before
    assert any(line.startswith("A: ") and "spells" in line for line in written)


def test_the_window_writes_the_line_that_allows_them(tmp_path):
    dropped(path := tmp_path / "odd.toml", 'spells = ["fireball"]').click("Write that line")
    assert game.load(path).unplayed


def test_the_window_settles_a_bare_speed(tmp_path):
    player = dropped(path := tmp_path / "fast.toml", "speed = 30")
    player.click("30 ft")
    assert '"30 ft"' in path.read_text()
    assert player.match.preview("A: move E1").allowance == "30 ft"


@pytest.mark.parametrize("flags", ["", "--set diagonal=double"])
def test_playing_under_other_rules_asks_about_a_bare_speed(footwork, monkeypatch, flags):
    screens = []
    monkeypatch.setattr("game.ui.launch.open_window", lambda screen: screens.append(screen))
    fast = 'rules = "srd5"\ngrid = "....."\nunit = [{name = "A", at = "A1", speed = 30}]\n'
    footwork(f"play fast.toml --rules skirmish {flags}", fast=fast)
    player = Player()
    screens[0](player.app)
    player.wait(60)
    player.click("30 ft")
    played = player.match.scenario
    assert (played.system.name, played.options["diagonal"] == "double") == ("skirmish", bool(flags))
    assert player.match.preview("A: move E1").allowance == "30 ft"
    assert game.load("fast.toml").system.name == "srd5"


def test_a_passing_message_does_not_cover_a_dialog():
    player = Player(start("A...E"))
    player.click("More")
    player.click("Save a copy", watch=False)
    assert player.app.message.startswith("Saved as")
    player.press("?", pause=0)
    assert player.app.message == ""


def test_the_more_list_answers_to_arrows_and_to_the_keys_that_it_shows():
    player = Player(start("A...E"))
    player.click("More")
    player.press("DOWN", "DOWN", "RETURN")
    assert type(player.app.dialog).__name__ == "SeatsDialog"
    player.press("ESCAPE")
    player.click("More")
    player.press("SPACE")
    assert (player.app.dialog, player.match.pending.unit) == (None, "A")
    player.click("More")
    player.press("e")
    assert type(player.screen).__name__ == "Desk"
