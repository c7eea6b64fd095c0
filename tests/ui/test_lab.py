import time
import webbrowser

import pytest

import game
from game.ai.computer import seated
from game.formats.drafts.variations import draft_of
from game.formats.save import read_save
from game.lab import balance, pools
from game.ui.lab import LabScreen, trial
from game.ui.menu import Menu
from game.ui.replay import Replay
from tests.cli.test_what_if import RATS
from tests.positions import scenario
from tests.ui.bounds import as_long_as
from tests.ui.player import Player


def await_the_games(player, lab):
    """Other processes play them, and need the cores."""
    for _ in as_long_as(lambda: lab.trial.running, 30_000):
        player.wait(0)
        time.sleep(0.01)


def test_rules_options_and_players_are_chosen_in_the_menu():
    player = Player()
    player.press("s", "RIGHT", "RIGHT", "DOWN", "DOWN", "RIGHT", "RIGHT", "DOWN", "LEFT", "RETURN")
    chosen = player.match.scenario
    assert (chosen.system.name, chosen.computer) == ("hack100", ("red",))
    assert chosen.tactics["Orc"] == "reckless"
    assert chosen.options["diagonal"] != game.load("ford", rules="hack100").options["diagonal"]


def test_every_family_of_scenarios_has_its_tab():
    player = Player()
    player.click("Wargame")
    player.click("The Alamo")
    player.click("Friend")
    assert player.match.scenario.system.name == "wargame/alamo"


def test_the_computer_takes_its_turn_and_a_save_remembers_its_seat(home):
    player = Player(game.Match(seated(scenario("A......E", A={"hp": 99}), {"red": None}), 1))
    player.press("SPACE")
    for _ in range(6):
        player.wait(60)
    assert (player.match.pending.unit, player.match.state.round) == ("A", 2)
    assert player.match.state.units["E"].at == (1, 0)
    assert game.resume(next(home.glob("autosaves/*"))).scenario.computer == ("red",)


def test_no_curtain_is_drawn_against_the_computer():
    player = Player(game.Match(seated(scenario("A......E", rules="adnd"), {"blue": None}), 1))
    for _ in range(3):
        player.wait(60)
    assert player.match.pending.side == "red"
    assert player.app.dialog is None


def test_an_encounter_is_tested_watched_and_reported(monkeypatch, home):
    monkeypatch.setattr(trial, "RUNS", 10)
    monkeypatch.setattr(webbrowser, "open", lambda address: True)
    player = Player()
    lab = LabScreen(player.app, scenario("A....E"), player.screen)
    player.app.show_screen(lab)
    await_the_games(player, lab)
    assert lab.trial.summary.games == 10
    player.click("Falls")
    assert lab.shown == 1
    player.click("Typical")
    assert isinstance(player.screen, Replay)
    player.press("ESCAPE", "r")
    assert lab.trial.summary.verdict in next(home.glob("reports/*.html")).read_text("utf-8")
    assert all(read_save(it)[0].outcome for it in home.glob("reports/*.footwork"))
    player.press("ESCAPE")
    assert isinstance(player.screen, Menu)


@pytest.fixture
def asked(monkeypatch, tmp_path):
    """The lab, on a fight whose every result is certain, playing its games in this process."""
    monkeypatch.setattr(trial, "COMPARED", 2)
    monkeypatch.setattr(balance, "_SEARCH", 2)
    monkeypatch.setattr(pools, "processes", lambda jobs: pools.here())
    path = tmp_path / "rats.toml"
    path.write_text(RATS.replace("....#....", "........."))
    player = Player()
    lab = LabScreen(player.app, game.load(path), player.screen, lambda: draft_of(path, None, {}))
    lab.trial.stop()
    player.app.show_screen(lab)

    def ask(*answers):
        player.press("i")
        for answer in answers:
            if len(answer) == 1:
                player.press(answer.lower())
            else:
                player.app.dialog.pick(answer)
        await_the_games(player, lab)
        summaries = (answer.summary for answer in lab.trial.answers)
        return {summary.label: round(summary.losses.hp_spent, 6) for summary in summaries}

    ask.player = player
    return ask


def test_what_if_there_were_more(asked, tmp_path):
    assert asked("More or fewer", "red.rat", "3, 4") == {"3 × rat": 0.3, "4 × rat": 0.6}
    asked.player.click("3 × rat")
    asked.player.press("v", "RETURN")
    assert len(game.load(tmp_path / "rats-changed.toml").start.units) == 4


def test_what_if_a_figure_were_changed(asked):
    assert asked("Change a unit", "Ada", "hp", "20") == {"As it is": 0.1, "20": 0.05}


def test_a_value_that_will_not_do_is_said_in_the_prompt(asked):
    asked("Change a unit", "Ada", "at", "Z99")
    assert "Z99" in asked.player.app.dialog.error


def test_the_window_balances(asked):
    assert list(asked("Balance", "red.rat", "80%"))[-1] == "Best: 4 × rat"


def test_the_window_plays_a_day(asked):
    assert list(asked("A day of fights", "A", "A", "N").values()) == [0.1, 0.2, 0.3]
    assert asked.player.screen.trial.answer.game(0).scenario.start.units["Ada"].hp == 8
