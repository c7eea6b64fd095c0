import re
import shutil

import pygame
import pytest

import game
from game.campaigns import store
from game.engine.orders import Order
from game.ui import saves
from game.ui.campaign.ongoing import folder
from game.ui.campaign.screen import CampaignScreen
from game.ui.replay import Replay
from tests.campaigns import small
from tests.positions import load
from tests.ui.player import Player


@pytest.fixture
def errand(tmp_path):
    return small.write(tmp_path / "mine")


def opening(path):
    player = Player(game.Match(load(grid=".")))
    player.post((pygame.DROPFILE, {"file": str(path)}))
    return player


def give(player, *orders):
    for order in orders:
        player.screen.live.give(Order.read(order))
        player.wait(60)
    for _ in range(100):
        if player.app.dialog or player.screen.live.decision:
            return
        player.wait(60)


def log():
    [path] = store.run_files(folder())
    return store.read_run(path).log


def words(player):
    return " ".join(passage.text for passage in player.screen.page.passages)


def test_a_campaign_is_played_through_a_defeat_and_a_detour_to_its_end(errand):
    player = opening(errand)
    assert not store.run_files(folder())
    player.press("d", "RETURN")
    assert player.match.scenario.tactics == {"Orc": "expert"}
    assert [goal.text for goal in player.screen.goals.shown][-2:] == [
        "Win by the end of round 1",
        "Bring down Orc",
    ]
    give(player, "Ada: end", "Brin: end")
    player.press("RETURN")
    assert player.screen.page.title == "Defeat"
    player.press("RETURN")
    assert player.screen.page.above == "A detour"
    player.press("RETURN")
    give(player, "Ada: move D1")
    player.press("RETURN")
    assert "Brin is promoted: +9 health." in words(player)
    player.press("RETURN", "1", "RETURN")
    assert [unit.hp for unit in player.match.state.units.values()][:2] == [18 + 4, 20]
    give(player, "Ada: move D1")
    player.press("RETURN", "RETURN")
    assert words(player).startswith("Home again. The record Won 2, lost 1.")
    player.press("n", "RETURN")
    assert len(store.run_files(folder())) == 2


def test_a_battle_is_continued_in_its_campaign_and_counts_once(errand, tmp_path):
    first = opening(errand)
    first.press("RETURN")
    give(first, "Ada: move B1")
    [saved] = saves.saved_games()
    copy = shutil.copy(saved.path, tmp_path / "copy.footwork")
    second = opening(errand)
    second.press("RETURN")
    assert second.match.state.units["Ada"].at == (1, 0)
    give(second, "Ada: move D1")
    assert [(result.won, result.medals) for result in log()] == [(True, ("Swift",))]
    second.screen.live.rewind(0)
    second.app.close_dialog()
    give(second, "Ada: end", "Brin: end")
    first.app.open_file(copy)
    assert "does not count" in first.app.message
    give(first, "Ada: end", "Brin: end")
    assert first.match.outcome.winner == second.match.outcome.winner == "red"
    assert [result.won for result in log()] == [True]


def test_a_battle_that_ended_as_the_window_was_killed_is_counted(errand):
    player = opening(errand)
    player.press("RETURN")
    player.screen.live.give(Order.read("Ada: move D1"))
    assert log() == ()
    assert opening(errand).screen.page.title == "Victory"
    assert len(log()) == 1


def test_a_run_waits_for_its_moved_campaign_and_loses_no_battle(errand, tmp_path):
    player = opening(errand)
    player.press("RETURN")
    give(player, "Ada: move B1")
    moved = errand.parent.rename(tmp_path / "moved") / errand.name
    player.app.open_file(saves.saved_games()[0].path)
    assert f"{errand} has gone" in player.app.message
    give(player, "Ada: move D1")
    player.post((pygame.DROPFILE, {"file": str(moved)}))
    assert player.screen.page.title == "Victory"


def test_a_bonus_written_during_a_battle_does_not_stop_its_result(errand):
    player = opening(errand)
    player.press("d", "d", "RETURN")
    assert player.match.state.units["Ada"].hp == 18 * 1.5
    give(player, "Ada: move B1")
    for file in errand, errand.with_name("field.toml"):
        file.write_text(file.read_text().replace('"Orc"', '"Chief"'))
    player.app.open_file(saves.saved_games()[0].path)
    give(player, "Ada: move D1")
    assert [result.medals for result in log()] == [("Swift",)]


def can_continue(player):
    player.app.show_menu()
    player.wait(0)
    return "Continue" in [spot.name for spot in player.app.canvas.spots]


def test_giving_up_is_a_defeat_and_the_menu_lists_the_run(errand):
    player = opening(errand)
    player.press("RETURN")
    give(player, "Ada: move B1")
    assert can_continue(player)
    player.app.open_file(errand)
    player.press("g", "y")
    assert player.screen.page.title == "Defeat"
    assert not can_continue(player)
    assert len(saves.saved_games()) == 1
    player.press("a")
    assert [row.about.split("  ·  ")[0] for row in player.screen.rows] == ["On a detour"]
    player.press("DOWN", "DOWN", "RETURN")
    assert isinstance(player.screen, CampaignScreen)
    assert player.screen.ongoing.campaign.title == "Errand"


def test_a_battle_that_was_given_up_is_listed_as_such_and_opens_as_a_replay(errand):
    player = opening(errand)
    player.press("RETURN")
    give(player, "Ada: move B1")
    player.app.open_file(errand)
    player.press("g", "y")
    player.app.show_menu()
    player.press("g", *"given")
    assert len(player.screen.matches()) == 1
    player.press("RETURN")
    assert isinstance(player.screen, Replay)


def test_a_damaged_run_is_named_and_kept(errand):
    opening(errand).press("RETURN")
    [path] = store.run_files(folder())
    path.write_text("{")
    assert path.name in opening(errand).app.message
    assert path.read_text() == "{"


def test_a_bonus_is_counted_at_once_while_an_enemy_plays_unseen(tmp_path):
    path = small.write(tmp_path, 'down = ["Orc"]', 'use = "move"')
    lurkers = ", ".join(
        f'{{ name = "Orc {at}", kind = "orc", side = "red", at = "{at}", hidden = true }}'
        for at in ("A4", "B4", "C4", "D4")
    )
    field = re.sub(r"unit = .*", f"unit = [{lurkers}]", small.FIELD)
    (tmp_path / "field.toml").write_text(field.replace("rounds = 1", "rounds = 9"))
    player = opening(path)
    player.press("RETURN")
    give(player, "Ada: end", "Brin: end")
    give(player, "Ada: move B1")
    assert player.screen.goals.shown[-1].status == "done"
