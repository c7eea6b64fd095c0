"""Monsters that wait and flee, as two people at one window meet them."""

from game.ui.hand_over import Curtain
from tests.effects.test_habits import WAITS, begin
from tests.ui.player import Player


def test_a_waiting_unit_needs_no_click_and_draws_no_curtain():
    player = Player(begin("A...E", doors=["A1|B1"], E=WAITS))
    player.press("RETURN")  # The game opens behind one.
    for number in 2, 3:
        player.press("SPACE")
        player.wait(60)
        assert (player.match.state.round, player.match.pending.unit) == (number, "A")
        assert not isinstance(player.app.dialog, Curtain)
