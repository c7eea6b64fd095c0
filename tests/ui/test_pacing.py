"""Work that is spread over frames must come to what it would come to at once."""

import threading

import pygame
import pytest

import game
from game.ai.computer import seated
from game.formats.save import resume
from game.ui import pondering, saves
from game.ui.pondering import LONG, Pondering
from tests.positions import scenario
from tests.ui.player import Player

_FIELD = "A.......E/..#....../F...~...G"


@pytest.fixture(autouse=True)
def a_step_now_and_then(monkeypatch):
    monkeypatch.setattr(pondering, "_BUDGET", -1)
    monkeypatch.setattr(pondering, "_LEAST", 0)


def sit(*, paced, **settings):
    player = Player(game.Match(seated(scenario(_FIELD, **settings), {"red": "tactical"}), 1))
    player.wait(60)
    player.paced = paced
    return player


def at_rest(player):
    """What is on the screen once nothing has been drawn or left to do for a while."""
    quiet = 0
    for _ in range(2000):
        busy = player.wait(60) or player.app._thinking
        if (quiet := 0 if busy else quiet + 1) > 8:
            return pygame.image.tobytes(player.surface, "RGB")
    pytest.fail("the window never came to rest")


def play(player):
    yield at_rest(player)
    for square in "C1", "I1":
        player.hover(square)
        yield at_rest(player)
    player.press("d", "g", "=")
    yield at_rest(player)
    player.click("B2")
    yield at_rest(player)
    for _ in range(2):
        player.press("SPACE")
        yield at_rest(player)


@pytest.mark.parametrize("settings", [{}, {"lighting": "dark", "A": {"light": "torch"}}])
def test_nothing_is_left_stale_on_the_screen(settings):
    at_once, paced = (list(play(sit(paced=paced, **settings))) for paced in (False, True))
    assert len(set(at_once)) == len(at_once)
    assert [one == other for one, other in zip(at_once, paced, strict=True)] == [True] * 7


def test_a_click_acts_on_the_pointer_while_the_preview_lags(monkeypatch):
    player = sit(paced=True)
    player.hover("B1")
    at_rest(player)
    monkeypatch.setattr(pondering, "_AFTER_DRAWING", -1)
    player.hover("C1")
    assert "B1" in player.tip()
    player.click("C1")
    assert player.match.state.units["A"].at == (2, 0)


def test_a_slow_disk_holds_up_no_frame_and_loses_no_order(monkeypatch):
    player, ready, write = sit(paced=True), threading.Event(), saves.write_atomically
    monkeypatch.setattr(saves, "write_atomically", lambda *what: ready.wait(9) and write(*what))
    player.click("C1")
    assert not list(saves.home().glob("autosaves/*"))
    ready.set()
    (saved,) = saves.saved_games()
    assert resume(saved.path).state == player.match.state


def test_an_autosave_that_fails_in_the_background_is_told_of(home):
    player = sit(paced=True)
    home.mkdir(exist_ok=True)
    (home / "autosaves").write_text("in the way")
    player.click("C1", watch=False)
    saves.saved_games()
    player.wait(0)
    assert "Autosave is not working" in player.app.message


def test_work_that_the_budget_leaves_out_still_gets_done():
    def steps():
        yield LONG
        yield None
        return "done"

    work, frames = Pondering(None, steps()), 0
    while not work.done and frames < 20:
        with pondering.frame():
            work.go_on()
        frames += 1
    assert work.result == "done"
    assert frames > 3


@pytest.mark.parametrize("size", [(1024, 640), (1500, 701)])
def test_the_playing_screen_leaves_no_pixel_of_the_last_one(size):
    player, pictures = sit(paced=False), []
    for colour in "magenta", "green":
        surface = pygame.Surface(size)
        surface.fill(colour)
        player.app.tell("")
        player.app.draw(surface)
        pictures.append(pygame.image.tobytes(surface, "RGB"))
    assert pictures[0] == pictures[1]
