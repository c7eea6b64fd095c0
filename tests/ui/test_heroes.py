"""A hero's own actions, played by their buttons."""

from tests.positions import start, unit
from tests.ui.player import Player
from tests.ui.test_window import no_faults  # noqa: F401


def seated(picture, dice=(), **units):
    player = Player(start(picture, dice, rules="srd5", **units))
    player.wait(60)
    player.app.close_dialog()
    player.hover("A1")
    return player


def click_in_the_list(player, label):
    player.click("All")
    player.click(label)


def test_cleave_is_on_the_first_page_after_a_hit():
    foe = {"hp": 99}
    player = seated("AE/.G", [15, 1, 15, 6], A={"kind": "barbarian 1"}, E=foe, G=foe)
    for spot in "B1", "Cleave", "B2":
        player.click(spot)
    assert unit(player.match, "G").hp == 93


def test_ready_lists_what_can_be_held():
    player = seated("A...E")
    click_in_the_list(player, "Ready")
    player.click("attack")
    assert unit(player.match, "A").has("ready")


def test_help_is_aimed_at_an_enemy():
    player = seated("AEF")
    click_in_the_list(player, "Help")
    player.click("B1")
    assert unit(player.match, "E").has("distracted")
