"""Playing against the computer, and passing a side to and from it."""

import pygame
import pytest

import game
from game.ai.computer import seated
from game.ui.seats import Seats
from tests.positions import scenario
from tests.ui.bounds import as_long_as
from tests.ui.player import Player

FAR = "A" + "." * 40 + "/" + "." * 39 + "EG"


def against(picture, side="red", **settings):
    return Player(game.Match(seated(scenario(picture, **settings), {side: None}), 1))


def frames(player, count, seconds=0.01):
    for _ in range(count):
        player.wait(seconds)


def test_a_side_is_handed_to_the_computer_and_taken_back(home):
    player = Player(game.Match(scenario(FAR), 1))
    player.press("SPACE")
    player.click("More")
    player.click("Players")
    player.click("Red is played by")
    player.click("Done")
    frames(player, 8, 60)
    assert (player.match.pending.unit, player.match.state.round) == ("A", 2)
    (autosave,) = home.glob("autosaves/*")
    assert game.resume(autosave).scenario.computer == ("red",)
    player.press("h", "DOWN", "LEFT", "ESCAPE", "SPACE")
    frames(player, 8, 60)
    assert (player.match.pending.unit, player.match.state.round) == ("E", 2)
    assert game.resume(autosave).scenario.computer == ()


def test_space_answers_a_reaction_in_the_computers_turn():
    match = game.Match(seated(scenario(".A./E.."), {"red": None}), 1)
    match.submit("A: end")
    match.submit("E: move C2 along B2 C2")
    player = Player(match)
    frames(player, 2, 60)
    player.press("SPACE", pause=0)
    assert [event.unit for event in match.events if event.type == "attacked"] == ["A"]


def test_the_computer_is_first_offered_as_the_scenario_has_it():
    mixed = scenario(FAR, E={"tactic": "cautious"}, G={"tactic": "reckless"})
    seats = Seats(mixed)
    seats.rows()[1].step(1)
    assert seats.at(mixed).computer == ("red",)
    assert seats.at(mixed).tactics == {"E": "cautious", "G": "reckless"}


def test_one_skip_passes_all_the_computers_turns_and_no_more():
    player = against(FAR)
    player.click("End turn", watch=False)
    frames(player, 3)
    assert "Move" not in {spot.name for spot in player.app.canvas.spots}
    player.click("Skip", watch=False)
    frames(player, 8, 0)
    assert (player.screen.aim.unit.name, player.match.state.round) == ("A", 2)
    player.wait(1)
    player.click("End turn", watch=False)
    frames(player, 8, 0)
    assert player.screen.live.playback.busy


def test_a_skip_that_comes_just_too_late_does_not_end_the_turn():
    player = against(FAR)
    player.click("End turn", watch=False)
    for _ in as_long_as(lambda: not player.screen.aim):
        player.wait(0.1)
    player.press("SPACE")
    assert (player.match.pending.unit, player.match.state.round) == ("A", 2)


@pytest.mark.parametrize("key", ["SPACE", "RETURN", "ESCAPE"])
@pytest.mark.parametrize("gap", [1, 3, 6])
def test_tapping_a_key_through_the_computers_move_never_gives_an_order(key, gap):
    player = against(FAR)
    player.click("End turn", watch=False)
    player.hover("C1")
    for _ in range(60 // gap):
        player.press(key, pause=0)
        frames(player, gap, 0.08)
    ada = player.screen.aim.unit
    assert (ada.name, ada.at, player.match.state.round) == ("A", (0, 0), 2)


@pytest.mark.parametrize("place", ["Skip", "C1"])
def test_clicking_through_the_computers_move_never_gives_an_order(place):
    player = against(FAR)
    player.click("End turn", watch=False)
    pixel = pygame.Vector2(player.pixel(place))
    for _ in range(20):
        player.click(pixel, watch=False)
        frames(player, 3, 0.08)
    ada = player.screen.aim.unit
    assert (ada.name, ada.at, player.match.state.round) == ("A", (0, 0), 2)


def test_a_click_on_end_turn_that_comes_just_as_the_turn_does_is_dropped():
    player = against(FAR)
    player.click("End turn", watch=False)
    for _ in as_long_as(lambda: not player.screen.aim):
        player.wait(0.1)
    player.click("End turn")
    assert (player.match.pending.unit, player.match.state.round) == ("A", 2)


def test_the_computer_waits_while_a_dialog_is_open():
    player = against(FAR, "blue")
    player.press("?")
    before = player.match.events
    frames(player, 4, 60)
    assert player.match.events == before


def test_undo_passes_over_the_computers_orders_to_a_persons():
    player = against(FAR)
    player.press("SPACE")
    frames(player, 8, 60)
    player.press("z")
    assert player.match.state == game.Match(player.match.scenario, 1).state


def test_the_computers_orders_alone_cannot_be_undone():
    player = against(FAR, "blue")
    frames(player, 8, 60)
    before = player.match.events
    player.click("Undo", watch=False)
    assert player.match.events == before
    assert not player.screen.live.can_undo


def test_its_secret_orders_are_never_written_on_the_screen(written):
    player = against("A....F/....../E....G", "blue", rules="adnd")
    frames(player, 6)
    secrets = [it.text for it in player.match.events if it.type == "declared"]
    assert len(secrets) == 2
    assert "Red to play" in written
    assert not [it for it in secrets if it[:20] in " ".join(written)]
