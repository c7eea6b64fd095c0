import pygame
import pytest
from pygame import Vector2

import game
from game.engine.match import orders_given
from game.grid.squares import Box, edge
from game.ui import saves
from game.ui.menu import Menu
from game.ui.result import Result
from tests.positions import start, unit, where
from tests.ui.bounds import as_long_as
from tests.ui.player import Player

PAST = "A...*/..E.."
ROUND = "A...*/..E../...../....."


@pytest.fixture(autouse=True)
def no_faults(caplog):
    """The window survives its own faults, so a test must look in the log for them."""
    yield
    assert not [it.exc_text for it in caplog.get_records("call") if it.exc_info]


def test_ford_is_played_from_the_menu_to_a_result(monkeypatch):
    monkeypatch.setattr("secrets.randbelow", lambda _: 3)
    player = Player()
    player.click("The Old Ford")
    player.click("Friend")
    for decision in as_long_as(lambda: player.match.pending):
        state, before = player.match.state, orders_given(player.match)
        me = state.units[decision.unit]
        offers = {it.action: it for it in decision.offers if not it.refusal}
        if blow := offers.get("attack") or offers.get("charge"):
            player.click(state.units[blow.targets[0]].at)
        elif "move" in offers and me.count("primary") and not me.moved:
            foes = state.enemies(me)
            player.click(
                min(
                    offers["move"].squares,
                    key=lambda at: min(Box(*at).apart(it.footprint) for it in foes),
                )
            )
        else:
            player.press("SPACE")
        assert orders_given(player.match) > before
    assert isinstance(player.app.dialog, Result)
    assert len({it.side for it in player.match.state.standing()}) == 1
    player.click("Play again")
    assert (player.match.state.round, player.app.dialog) == (1, None)


def test_a_game_can_be_played_from_the_keyboard():
    player = Player(start("A...E", E={"hp": 1}, dice=[20]))
    player.press("l", "l", "l", "RETURN")
    assert where(player.match, "A") == "D1"
    player.press("n", "RETURN")
    assert player.match.outcome.winner == "blue"
    player.press("m")
    assert isinstance(player.screen, Menu)


def test_hover_explains_the_move_and_tab_switches_route():
    player = Player(start(ROUND))
    player.hover("E1")
    assert "30 of 30 ft" in player.tip()
    assert "Tab: the cheapest route, 20 ft, 1 free attack" in player.tip()
    player.press("TAB")
    assert "E gets a free attack, 55% to hit" in player.tip()
    player.press("b")
    assert player.app.dialog.marked == "skirmish.threat.across"


def test_shift_click_sets_waypoints():
    player = Player(start("A../..."))
    player.click("C1", shift=True)
    player.click("C2", shift=True)
    player.click("B2")
    assert player.match.events[-1].path == ((1, 0), (2, 0), (2, 1), (1, 1))


def test_an_action_that_is_not_available_says_why():
    player = Player(start("A.........E/..........."))
    player.click("Attack")
    assert "A has no enemy in reach" in player.tip()
    player.click("5-ft step")
    player.click("C1")
    assert where(player.match, "A") == "A1"
    player.click("B2")
    assert unit(player.match, "A").count("stepped")


def test_a_door_opens_at_a_click():
    player = Player(start("A..", doors=["A1|B1"]))
    player.click(Vector2.lerp(*player.screen.camera.view.ends(edge("A1|B1")), 0.5))
    player.click("C1")
    assert where(player.match, "A") == "C1"


@pytest.mark.parametrize(("button", "hp"), [("Always", 6), ("Never", 8)])
def test_reactions_can_be_settled_once_and_for_all(button, hp):
    player = Player(start(PAST, dice=[20, 2, 1]))
    player.click("E1")
    assert player.match.pending.side == "red"
    player.click(button)
    player.press("SPACE", "SPACE")
    player.click("A1")
    assert (where(player.match, "A"), unit(player.match, "A").hp) == ("A1", hp)


def test_undo_and_redo_step_over_reactions_that_nobody_was_asked_about():
    player = Player(start(PAST))
    player.screen.live.set_habit("red", "never")
    player.click("E1")
    player.click("Undo")
    assert where(player.match, "A") == "A1"
    player.click("Redo")
    assert where(player.match, "A") == "E1"


def test_a_click_during_an_animation_gives_no_order_and_a_right_click_skips_it():
    player = Player(start("A....."))
    player.click("F1", watch=False)
    player.click("B1", watch=False)
    assert (player.screen.live.playback.busy, where(player.match, "A")) == (True, "F1")
    at = {"pos": player.pixel("B1"), "button": pygame.BUTTON_RIGHT}
    player.post((pygame.MOUSEBUTTONDOWN, at), (pygame.MOUSEBUTTONUP, at))
    assert (player.screen.live.playback.busy, where(player.match, "A")) == (False, "F1")


def test_every_frame_of_an_animation_and_every_overlay_draws():
    player = Player(start("A.....E/..ot.~./....G..", dice=[1, 15, 1]))
    plain = pygame.image.tobytes(player.surface, "RGB")
    for key in "dcvg":
        player.press(key)
        assert plain != (plain := pygame.image.tobytes(player.surface, "RGB"))
    player.click("G1", watch=False)
    frames = 0
    for _ in as_long_as(lambda: player.screen.live.playback.busy):
        frames += player.wait(0.05)
    assert frames > 10


def test_continue_carries_on_and_a_new_game_loses_nothing():
    for square in "B1", "C1":
        player = Player(start("A...E", title=f"To {square}"))
        player.click(square)
    assert len(saves.saved_games()) == 2
    player = Player()
    player.press("c")
    assert where(player.match, "A") == "C1"
    player.press("z", "s")
    assert [where(game.resume(it.path), "A") for it in saves.saved_games()] == ["A1", "A1", "B1"]


def test_the_game_goes_on_when_it_cannot_be_autosaved(home):
    home.write_text("a file where the folder should be")
    player = Player(start("A.."))
    player.click("B1")
    assert "Autosave is not working" in player.app.message
    assert where(player.match, "A") == "B1"


def test_dropped_files_open_or_explain(tmp_path):
    player = Player()
    (tmp_path / "bad.toml").write_text("grid = 3")
    player.post((pygame.DROPFILE, {"file": str(tmp_path / "bad.toml")}))
    assert "bad.toml: grid" in player.app.message
    game.save(start("A.E", title="Dropped"), tmp_path / "good.json")
    player.post((pygame.DROPFILE, {"file": str(tmp_path / "good.json")}))
    assert player.match.scenario.title == "Dropped"


def test_the_log_links_to_a_searchable_rulebook():
    player = Player(start("A~."))
    player.click("C1")
    line = next(spot.name for spot in player.app.canvas.spots if "moves" in spot.name)
    player.hover(line)
    assert "skirmish.terrain.difficult" in player.tip()
    player.press("F3")
    player.click("skirmish.terrain.difficult")
    assert player.app.dialog.marked == "skirmish.terrain.difficult"
    player.press(*"overhaul")
    assert player.app.dialog.matches() == []
    player.press(*["BACKSPACE"] * 4, *"run")
    assert "skirmish.overrun" in [rule.id for rule in player.app.dialog.matches()]
    player.press("ESCAPE", "?", "ESCAPE")
    assert player.app.dialog is None


def test_the_wheel_zooms_about_the_pointer_and_a_drag_gives_no_order():
    player = Player(game.Match(game.load("ford"), 1))
    camera, at, before = player.screen.camera, player.pixel("K8"), player.match.events
    fitted = camera.view
    player.hover("K8")
    player.post((pygame.MOUSEWHEEL, {"y": 4}))
    assert camera.view.cell > 1.9 * fitted.cell
    assert camera.view.square(at) == (10, 7)
    origin, to = camera.view.origin, (at[0] - 50, at[1])
    player.post(
        (pygame.MOUSEBUTTONDOWN, {"pos": at, "button": 1}),
        (pygame.MOUSEMOTION, {"pos": to}),
        (pygame.MOUSEBUTTONUP, {"pos": to, "button": 1}),
    )
    assert (camera.view.origin, player.match.events) == ((origin[0] - 50, origin[1]), before)
    player.press("f")
    assert camera.view == fitted


@pytest.mark.parametrize("size", [(1024, 640), (1920, 1080), (3840, 2160), (1024, 1400)])
def test_buttons_fit_and_never_overlap(size):
    for match in None, game.Match(game.load("tavern"), 1):
        player = Player(match, size)
        boxes = [spot.box for spot in player.app.canvas.spots if spot.name != "Set up"]
        assert all(player.surface.get_rect().contains(box) and box.width for box in boxes)
        assert all(len(box.collidelistall(boxes)) == 1 for box in boxes)


def test_an_idle_window_does_not_draw():
    player = Player(start("A.E"))
    player.wait(60)
    assert not player.wait(1)
