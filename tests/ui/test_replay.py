import json

import pygame
import pytest
from pygame import Vector2
from typer.testing import CliRunner

import game
from game.cli.commands import app
from game.engine.history import History
from game.engine.match import record_of
from game.grid.squares import square_name
from game.ui.play import Play
from game.ui.replay import Replay
from tests.positions import play, start, where
from tests.ui.player import Player
from tests.ui.test_window import no_faults  # noqa: F401

ORDERS = "A: move B1", "A: end", "E: move D1", "E: end", "A: move C1", "A: attack E"


def won():
    match = start("A....E", E={"hp": 1}, dice=[20])
    play(match, *ORDERS)
    return match


def watching(match):
    player = Player()
    player.app.show_screen(Replay(player.app, match))
    player.wait(0)
    return player


def shown(player):
    return [square_name(it.at) for it in player.screen.playback.state.units.values()]


def test_the_keys_step_through_a_game():
    player = watching(won())
    assert shown(player) == ["A1", "F1"]
    player.press("RIGHT")
    assert shown(player) == ["B1", "F1"]
    player.press("DOWN")
    assert (shown(player), player.screen.playback.state.round) == (["B1", "D1"], 2)
    player.press("END")
    assert player.screen.playback.state.outcome.winner == "blue"
    player.press("RETURN")
    assert "Step back" in player.app.message
    player.press("LEFT")
    assert (shown(player), player.screen.playback.state.outcome) == (["C1", "D1"], None)
    player.press("HOME", "SPACE")
    for _ in range(20):
        player.wait(5)
    assert player.screen.playback.state.outcome
    assert not player.wait(5)


def test_play_goes_on_from_the_timeline_and_leaves_the_record_alone():
    match = won()
    player, events = watching(match), match.events
    player.click(Vector2(player.screen.timeline.box.center))
    player.click("Play on from here")
    assert (where(player.match, "E"), player.match.pending.unit) == ("D1", "E")
    player.press("y", "y", "y")
    assert player.match is not match
    assert player.match.events == match.events == events


def test_a_round_is_replayed_by_segments_and_played_on_from_its_orders():
    match = start("A" + "." * 30 + "E", rules="adnd", options={"surprise": False})
    play(match, "A: move F1", "E: hold")
    history = History(match.scenario, record_of(match))
    seen = {history.state_at(it).units["A"].at[0]: it for it in history.stops}
    assert len(seen) > 2
    middle = next(point for x, point in seen.items() if 0 < x < 5)
    again = history.play_on(middle)
    assert (where(again, "A"), again.pending.unit) == ("A1", "E")


def test_the_result_and_a_dropped_save_lead_to_the_replay(tmp_path):
    player = Player(won())
    player.click("Replay")
    assert isinstance(player.screen, Replay)
    player.press("ESCAPE")
    assert isinstance(player.screen, Play)
    game.save(won(), tmp_path / "won.footwork")
    player.post((pygame.DROPFILE, {"file": str(tmp_path / "won.footwork")}))
    assert shown(player) == ["A1", "F1"]


@pytest.mark.parametrize("rules", ["skirmish", "adnd", "hack100", "srd5"])
def test_replay_prints_what_run_printed(rules, tmp_path):
    units = [f'{{name = "{n}", side = "{n}", at = "{at}"}}' for n, at in (("A", "A1"), ("E", "H1"))]
    text = f'grid = "........"\nunit = [{", ".join(units)}]\noptions.initiative = "listed"'
    scenario, orders, save = (tmp_path / it for it in ("a.toml", "orders", "save"))
    scenario.write_text(text.rpartition("\n")[0] if rules == "adnd" else text)
    orders.write_text("A: move B1")
    line = ["run", scenario, orders, "--rules", rules, "--save", save, "--json"]
    ran = CliRunner().invoke(app, list(map(str, line)))
    scenario.unlink()
    replayed = CliRunner().invoke(app, ["replay", str(save), "--json"])
    assert (ran.exit_code, replayed.exit_code) == (0, 0)
    assert json.loads(replayed.stdout) == json.loads(ran.stdout)


def test_replay_shows_a_turn_that_the_rules_would_now_play_differently(tmp_path):
    match, path = start("A....E"), tmp_path / "save"
    match.submit("A: move B1")
    game.save(match, path)
    path.write_text(path.read_text().replace('"path":[[1,0]]', '"path":[[2,0]]'))
    assert where(game.resume(path), "A") == "A1"
    answer = json.loads(CliRunner().invoke(app, ["replay", str(path), "--json"]).stdout)
    assert answer["units"][0]["at"] == "C1"
