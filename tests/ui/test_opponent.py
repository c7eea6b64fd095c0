import pygame

import game
from game.ai.computer import seated
from game.ai.difficulties import against_computer, seats_swapped
from game.ui import opponent
from tests.positions import scenario
from tests.ui.player import Player

THREE = {"F": {"side": "green"}}


def asked(about):
    player = Player()
    opponent.ask_then_play(player.app, about)
    player.wait(0)
    return player


def test_a_side_and_a_difficulty_take_two_clicks_and_the_difficulty_is_remembered():
    player = asked(scenario("A.........E"))
    player.click("Red")
    player.click("Easy", watch=False)
    played = player.match.scenario
    assert (played.computer, played.tactics) == (("blue",), {"A": "reckless"})
    player = asked(scenario("A.........E"))
    player.press("RETURN", pause=0)
    played = player.match.scenario
    assert (played.computer, played.tactics) == (("red",), {"E": "reckless"})


def test_a_scenarios_own_computer_is_the_default_and_a_friend_can_take_its_place():
    own = seated(scenario("A.........E"), {"blue": "expert"})
    dialog = asked(own).app.dialog
    assert (dialog.answer, dialog.side) == ("expert", "red")
    player = asked(own)
    player.press("f")
    assert player.match.scenario.computer == ()


def test_two_friends_leave_the_third_side_to_the_computer_that_has_it():
    player = asked(seated(scenario("A.F.......E", **THREE), {"red": None}))
    player.press("RETURN")
    assert player.match.scenario.computer == ("red",)
    player = asked(scenario("A.F.......E", **THREE))
    player.press("TAB", "n", pause=0)
    assert player.match.scenario.computer == ("blue", "red")


def test_one_side_is_asked_nothing():
    assert asked(scenario("A..")).match.scenario.computer == ()


def test_normal_keeps_a_scenarios_own_mix_of_tactics():
    mixed = scenario("A...EF", E={"tactic": "cautious"}, F={"tactic": "reckless", "side": "red"})
    assert against_computer(mixed, "blue", "tactical").tactics == mixed.tactics


def test_swapping_seats_keeps_the_difficulty():
    swapped = seats_swapped(against_computer(scenario("A...E"), "blue", "expert"))
    assert (swapped.computer, swapped.tactics["A"]) == (("blue",), "expert")


def test_a_double_click_on_a_card_does_not_answer_the_question():
    player = Player()
    player.click("The Sunken Crypt", watch=False)
    at = {"pos": player.app._pointer, "button": pygame.BUTTON_LEFT}
    player.post((pygame.MOUSEBUTTONDOWN, at))
    assert isinstance(player.app.dialog, opponent.Opponent)


def test_a_game_from_the_terminal_starts_at_once_with_a_quiet_offer(footwork, monkeypatch):
    shown = []
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setattr("pygame.quit", lambda: None)
    monkeypatch.setattr("game.grid.kernel.never_pause", lambda: None)
    monkeypatch.setattr("pygame.key.set_repeat", lambda *_: None)
    monkeypatch.setattr("game.ui.app.App.run", lambda app, _: shown.append(app))
    footwork("play ford")
    (app,) = shown
    assert (app.dialog, app.screen.live.match.scenario.title) == (None, game.load("ford").title)
    assert "Press H" in app.message


def test_hard_is_not_offered_where_dice_set_every_move():
    player = asked(game.load("lists"))
    player.press("h", pause=0)
    assert player.app.dialog
    assert "Hard" not in [spot.name for spot in player.app.canvas.spots]
