from tests.positions import start, told
from tests.ui.player import Player


def test_a_parry_cannot_be_passed_up_for_good_but_can_be_left_to_the_game():
    player = Player(start("AE", dice=[60, 40], rules="hack100", E={"weapon": "mace", "melee": 70}))
    player.click("B1")
    assert "Never" not in [it.name for it in player.app.canvas.spots]
    player.click("Always choose for me")
    assert "parry 40 against 70" in told(player.match.events, "attacked")[0].text


def test_a_card_that_is_cut_short_is_given_whole_on_hover():
    things = {"handy": ["potion", "spear", "mace"], "pack": ["two-handed sword"]}
    player = Player(start("A..E", A=things))
    player.hover("Card")
    assert "two-handed sword packed" in player.tip()
