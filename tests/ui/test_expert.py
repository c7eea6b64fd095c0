"""The window while an expert thinks, and the Hint button."""

import pytest

import game
from game.ai import expert
from game.ai.computer import Computer, seated
from game.engine.match import record_of
from game.ui import pondering
from tests.positions import scenario
from tests.ui.player import Player


@pytest.fixture(autouse=True)
def one_position_a_frame(monkeypatch):
    monkeypatch.setattr(expert, "EFFORT", 100)
    monkeypatch.setattr(pondering, "_BUDGET", -1)
    monkeypatch.setattr(pondering, "_LEAST", 0)


def thinking(picture="A....E", **settings):
    fight = seated(scenario(picture, **settings), {"red": "expert"})
    player = Player(game.Match(fight, 1))
    player.paced = True
    player.click("End turn")
    player.wait(60)
    for _ in range(60):
        if not player.screen.live.pondering:
            player.wait(0)
    return player


def test_it_thinks_over_many_frames_and_gives_the_order_that_it_would_give_at_once():
    player = thinking()
    assert player.screen.live.pondering
    for _ in range(3000):
        if player.screen.live.pondering:
            player.wait(0)
    twin = game.Match(player.match.scenario, 1)
    twin.submit("A: end")
    twin.submit(Computer(twin).order())
    assert player.match.state == twin.state


def test_the_game_can_be_left_while_it_thinks():
    player = thinking()
    playing = player.screen
    player.press("m")
    assert playing.live.pondering
    assert player.screen is not playing


def test_an_unseen_expert_gives_itself_away_by_no_pause():
    player = thinking("A.#..E/..#...", fog=True)
    assert (player.match.pending.unit, player.match.state.round) == ("A", 2)


def test_a_hint_is_shown_gives_no_order_and_goes_with_the_decision():
    player = Player(game.Match(scenario("EAG", E={"hp": 30}, G={"hp": 1}), 1))
    before, hinting = record_of(player.match), player.screen.hinting
    player.click("Hint")
    for _ in range(300):
        if not hinting.advice:
            player.wait(0)
    assert hinting.preview(player.screen.aim).order.target == "G"
    assert record_of(player.match) == before
    player.click("End turn")
    assert hinting.advice is None
