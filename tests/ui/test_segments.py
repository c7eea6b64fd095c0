"""Secret orders, the segment bar and the fog, as someone at the window meets them."""

import pygame
import pytest

import game
from game.ui.hand_over import Curtain
from game.ui.segments import trails
from tests.positions import where
from tests.rules.adnd.rounds import start
from tests.ui.player import Player

FIELD = "A...........E/............./............."


@pytest.fixture(autouse=True)
def no_faults(caplog):
    yield
    assert not [it.exc_text for it in caplog.get_records("call") if it.exc_info]


def seated(**settings):
    """A moves 9 ft a segment, so it enters its nth square in segment n + 1."""
    return Player(start(FIELD, A={"speed": 9}, **settings))


def after_a_round():
    player = seated()
    player.click("G1")
    player.press("SPACE", "RETURN", "SPACE", "SPACE")
    return player


def shown(player):
    screen = player.screen
    return screen.segments.looking_at(player.app.canvas.pointer, screen.live.playback)


def column(player):
    return shown(player).state.units["A"].at[0]


def test_the_route_shows_the_segment_of_each_square():
    player = seated()
    player.hover("D1")
    assert player.screen.aim.preview((3.5, 0.5)).marks == ("2", "3", "4")
    assert "Arrives in segment 4." in player.tip()


def test_a_curtain_falls_between_the_sides_and_takes_no_orders():
    player = seated()
    player.click("G1")
    player.click("Confirm orders")
    assert isinstance(player.app.dialog, Curtain)
    player.press("SPACE")
    player.click("M3")
    assert list(player.match.state.intents) == ["A"]
    player.click("Ready")
    player.click("K3")
    player.click("Confirm orders")
    assert (where(player.match, "A"), where(player.match, "E")) == ("G1", "K3")


def test_a_side_looks_over_its_orders_and_changes_them_before_the_curtain(written):
    player = Player(start("A.......E/F........"))
    player.click("C1")
    player.click("C2")
    assert (player.app.dialog, list(player.match.state.intents)) == (None, ["A"])
    assert any(line.startswith("F: ") and "C2" in line for line in written)
    player.press("z", "z")
    player.click("B1")
    player.click("C2")
    player.click("D2")
    player.press("SPACE")
    assert isinstance(player.app.dialog, Curtain)
    ends = {name: intent.path[-1] for name, intent in player.match.state.intents.items()}
    assert ends == {"A": (1, 0), "F": (3, 1)}


def test_the_last_side_has_its_look_too_before_the_round_is_played():
    player = seated()
    player.press("SPACE", "SPACE", "RETURN")
    player.click("K3")
    assert (player.match.state.round, where(player.match, "E")) == (1, "M1")


def test_a_double_click_on_ready_gives_no_order():
    player = Player(start("A......EG/........./........./........./........./........."))
    player.press("SPACE", "SPACE")
    ready = pygame.Vector2(player.pixel("Ready"))
    player.click(ready, watch=False)
    player.wait(0.2)
    player.click(ready)
    assert list(player.match.state.intents) == ["A"]
    player.click(ready)
    assert list(player.match.state.intents) == ["A", "E"]


def reds_view(blues_order, declare):
    player = seated(options={"declare": declare})
    player.click(blues_order)
    if declare == "secret":
        player.press("SPACE")
        player.press("RETURN")
    player.hover("L3")
    player.screen.tick(60)
    player.app.canvas.pointer = None
    player.screen.draw(player.app.canvas)
    return player.surface.get_buffer().raw


@pytest.mark.parametrize(("declare", "alike"), [("secret", True), ("open", False)])
def test_a_secret_order_changes_no_pixel_for_the_other_side(declare, alike):
    assert (reds_view("G1", declare) == reds_view("B3", declare)) == alike


def test_sweeping_the_bar_scrubs_through_the_round():
    player = after_a_round()
    columns = []
    for number in range(1, 11):
        player.hover(f"Segment {number}")
        columns.append(column(player))
    assert columns == [0, 1, 2, 3, 4, 5, 6, 6, 6, 6]
    player.hover("A3")
    assert shown(player).state == player.match.state


def test_a_trail_runs_from_where_the_round_began():
    player = after_a_round()
    player.click("I1")
    player.press("SPACE", "RETURN", "SPACE", "SPACE")
    player.hover("Segment 2")
    assert trails(player.match.scenario.start, shown(player), player.screen.live.chronicle) == {
        "A": [(6, 0), (7, 0)]
    }


def test_a_click_pins_a_segment_and_the_next_on_the_board_only_lets_go():
    player = after_a_round()
    player.click("Segment 3")
    player.hover("H1")
    assert column(player) == 2
    player.click("H1")
    assert (column(player), player.match.state.intents) == (6, {})


def test_the_keys_step_through_the_segments():
    player = after_a_round()
    player.press(*"[[[[[[")
    assert (shown(player).state.segment, column(player)) == (5, 4)
    player.press("]")
    assert column(player) == 5
    player.press("ESCAPE")
    assert shown(player).state == player.match.state


def test_no_order_can_be_given_while_looking_back():
    player = after_a_round()
    player.click("Segment 3")
    assert not {"Move", "Hold"} & {spot.name for spot in player.app.canvas.spots}
    player.click("Back to the present")
    player.click("Hold")
    player.click("Confirm orders")
    assert (player.screen.segments.pinned, list(player.match.state.intents)) == (0, ["A"])


def test_a_click_across_a_gap_is_a_jump():
    player = Player(start(".A_.", square="5 ft"))
    player.click("D1")
    assert where(player.match, "A") == "D1"


def test_a_crawl_lifts_the_fog_and_ends_in_a_fight():
    player = Player(game.Match(game.load("warrens"), seed=3))

    def brightness(at):
        return sum(player.surface.get_at(player.pixel(at))[:3])

    dark = brightness("H5")
    player.click("I3")
    assert brightness("H5") > dark + 100
    assert dark < brightness("C8") < brightness("H5")  # Mapped, but out of sight.
    player.click(player.screen.camera.view.centre((8.5, 2)))
    assert [it.kind for it in player.match.state.enemies(player.screen.aim.unit)] == ["goblin"] * 3
    assert player.match.pending.secret


def test_pointing_across_a_gap_from_afar_tells_how_to_jump_it():
    player = Player(start("A._./.._./.._E", square="5 ft"))
    player.hover("D1")
    assert "A jump starts from its edge" in player.tip()


def test_a_prone_unit_at_the_foot_of_a_face_is_told_to_stand():
    player = Player(start("A^../.^../.^.E", square="5 ft", A={"conditions": ["prone"]}))
    player.hover("C1")
    assert "prone" in player.tip()
    assert "starts from its edge" not in player.tip()


def test_undo_does_not_show_a_side_the_orders_of_the_last():
    player = Player(start("A.......E/F........"))
    player.press("SPACE", "SPACE", "SPACE", "RETURN")
    assert (player.screen.aim.unit.side, player.app.dialog) == ("red", None)
    player.press("z")
    assert isinstance(player.app.dialog, Curtain)


def test_trails_go_when_a_party_is_back_to_exploring():
    player = Player(start("A.....#E", options={"explore": "blue"}))
    player.click("Split up")
    player.click("D1")
    assert player.match.state.units["A"].at == (3, 0)
    assert trails(player.match.scenario.start, shown(player), player.screen.live.chronicle) == {}


def test_a_click_swims_a_river_that_it_would_be_rash_to_jump():
    player = Player(start(".Aww.......E", square="5 ft"))
    assert player.match.preview("A: jump E1").chance < 0.5
    player.hover("E1")
    assert player.tip().startswith("Swim to E1")
