import pygame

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


def test_every_answer_to_an_opening_is_beside_the_question_and_none_is_written_over(monkeypatch):
    player = Player(start("..AE", dice=[1], rules="srd5"))
    player.click("A1")
    panel = player.surface.subsurface(player.surface.get_width() - 300, 0, 300, 440)
    shown = pygame.image.tobytes(panel, "RGB")
    monkeypatch.setattr(player.match.pending, "prompt", "Another question altogether?")
    player.hover("A1")
    assert pygame.image.tobytes(panel, "RGB") == shown

    card = next(spot.box for spot in player.app.canvas.spots if spot.name == "reaction")
    on_card = {spot.name for spot in player.app.canvas.spots if card.contains(spot.box)}
    assert {"Free attack", "Pass", "Grapple", "Shove", "Trip"} <= on_card
    player.click("Grapple")
    assert player.match.state.units["A"].has("grappled")


def at_a_chest():
    chest, options = {"name": "chest", "at": "A1"}, {"surprise": False, "declare": "open"}
    picture = "A" + "." * 24 + "E"
    return Player(start(picture, rules="adnd", square="10 ft", item=[chest], options=options))


def find(player, label):
    """On the bar, on a later page of choices, or else in the list of all actions."""
    for way in "More…", "All":
        shown = [spot.name for spot in player.app.canvas.spots]
        if label not in shown and way in shown:
            player.click(way)
    player.click(label)


def test_a_choice_says_what_it_would_do():
    player = at_a_chest()
    player.click("Pick up")
    player.hover("chest")
    assert "80 lb" in player.tip()


def test_a_list_of_choices_and_the_move_after_one_can_be_left_by_a_click():
    player = at_a_chest()
    for way_in in ["Pick up"], ["Pick up", "chest"]:
        for label in (*way_in, "Cancel"):
            player.click(label)
        assert "Pick up" in [spot.name for spot in player.app.canvas.spots]
    assert not player.match.state.intents


def test_a_long_task_goes_on_at_one_click():
    player = at_a_chest()
    find(player, "Timed task")
    find(player, "3 rounds")
    player.click("Hold")
    player.click("Work on")
    player.click("Hold")
    assert player.match.state.units["A"].count("work left") == 10
