import dataclasses

import pygame
import pytest

import game
from game.engine.calls import conditions_for
from game.ui.play import Play
from game.ui.referee.prompts import DicePrompt, WaiverPrompt
from tests.positions import start, told, unit, where
from tests.ui.player import Player
from tests.ui.test_window import no_faults  # noqa: F401


def refereeing(match, *switches):
    player = Player(match)
    player.press("e", *switches, "ESCAPE")
    return player


def faces(match):
    return [roll.faces for event in told(match.events, "attacked") for roll in event.rolls]


def test_the_desk_works_by_mouse_and_autosaves(home):
    match = start("A....E", E={"hp": 9})
    player = Player(match)
    for spot in "More", "Referee", "F1", "D1", "−", "−", "Set", "prone", "Back to play":
        player.click(spot)
    saved = game.resume(next(home.glob("autosaves/*")))
    assert (where(saved, "E"), unit(saved, "E").hp, unit(saved, "E").has("prone")) == (
        "D1",
        7,
        True,
    )
    assert isinstance(player.screen, Play)
    player.click("C1")
    assert where(match, "A") == "C1"


def test_the_desk_works_by_keyboard():
    match = start("A....E", E={"hp": 9})
    player = Player(match)
    player.press("e", "n", "j", "j", "RETURN", "4", "RETURN", "TAB", "SPACE")
    first = conditions_for(match.scenario, unit(match, "E"))[0]
    assert (where(match, "E"), unit(match, "E").hp, unit(match, "E").has(first)) == (
        "D1",
        4,
        True,
    )
    player.press("9", "9", "RETURN")
    assert "0 to 9" in player.app.message
    player.press("z", "z")
    assert (where(match, "E"), unit(match, "E").hp, unit(match, "E").conditions) == ("D1", 9, ())
    player.press("y")
    assert unit(match, "E").hp == 4


def test_only_the_referee_rewinds_past_a_roll_and_the_timeline_goes_to_any_point():
    match = start("AE", E={"hp": 50}, dice=[19])
    player = Player(match)
    player.click("B1")
    player.press("SPACE", "z", "z")
    assert unit(match, "E").hp < 50
    player.press("SPACE", "e", "p", "HOME", "RETURN", "ESCAPE")
    assert player.screen.live.playback.state.units["E"].hp == 50
    assert (player.match, match.events[-1].text) == (match, "Referee: 2 orders are taken back.")


def test_a_refusal_is_waived_only_when_the_referee_agrees():
    match = start("A.#.E", E={"hp": 50})
    player = Player(match)
    player.click("D1")
    assert player.app.dialog is None
    player.press("e", "w", "e")
    player.click("D1")
    assert isinstance(player.app.dialog, WaiverPrompt)
    player.press("ESCAPE")
    assert where(match, "A") == "A1"
    player.click("D1")
    player.click("Waive")
    assert where(match, "A") == "D1"


def test_real_dice_are_typed_in_checked_and_can_be_called_off():
    match = start("AE", A={"weapon": "long sword"}, E={"hp": 50})
    player = refereeing(match, "d")
    player.click("B1")
    player.press("ESCAPE")
    assert (faces(match), player.app.dialog) == ([], None)
    player.click("B1")
    player.press("2", "1", "RETURN")
    assert "1 to 20" in player.app.dialog.complaint
    player.press("BACKSPACE", "BACKSPACE", "1", "8", "RETURN", "6", "RETURN")
    assert (faces(match), player.app.dialog) == ([(18,), (6,)], None)


def test_a_standing_answer_waits_for_real_dice():
    match = start("A..../..E..", A={"hp": 50})
    player = refereeing(match, "d")
    player.screen.live.set_habit("red", "always")
    player.click("E1")
    player.press("2", "RETURN")
    assert (faces(match), where(match, "A")) == ([(2,)], "E1")


def test_the_computer_waits_for_real_dice():
    scenario = dataclasses.replace(start("AE", A={"hp": 50}).scenario, computer=("red",))
    match = game.Match(scenario, 1)
    player = refereeing(match, "d")
    player.press("SPACE")
    player.wait(60)
    prompt = player.app.dialog
    assert isinstance(prompt, DicePrompt)
    player.wait(60)
    assert (player.app.dialog, faces(match)) == (prompt, [])
    player.press("3", "RETURN")
    assert faces(match) == [(3,)]


@pytest.mark.parametrize("keys", ["e", "ep", "p"])
@pytest.mark.parametrize("size", [(1024, 640), (1920, 1080)])
def test_buttons_fit_and_never_overlap(size, keys):
    player = Player(game.Match(game.load("tavern"), 1), size)
    player.press(*keys)
    boxes = [spot.box for spot in player.app.canvas.spots if spot.box.height]
    assert all(player.surface.get_rect().contains(box) for box in boxes)
    assert all(len(box.collidelistall(boxes)) == 1 for box in boxes)


def typing(player, text):
    player.post((pygame.TEXTINPUT, {"text": text}))
    player.press("RETURN")


def test_a_creature_of_a_new_side_is_added_and_the_computer_plays_it():
    match = start("A......E/........", rules="skirmish", A={"hp": 50}, E={"hp": 50})
    player = Player(match)
    player.press("e", "a", "o", "r", "c", "RETURN")
    player.click("Side")
    typing(player, "raiders")
    player.click("B2")
    player.press("ESCAPE", "SPACE")
    for _ in range(8):
        player.wait(60)
    assert player.match.pending.unit == "E"
    assert [event.unit for event in told(player.match.events, "attacked")] == ["Orc 1"]


def test_the_desk_outlives_a_rewind_of_the_unit_that_is_chosen():
    match = start("A......E", rules="skirmish")
    player = Player(match)
    player.press("e", "a", "o", "r", "c", "RETURN", "l", "RETURN", "u", "RETURN")
    assert player.screen.sheet.unit.name == "Orc 1"
    player.press("z")
    assert player.screen.sheet.unit.name == "A"
    player.press("y")
    assert where(match, "Orc 1") == "B1"


def test_a_cone_is_aimed_by_two_clicks_and_a_status_is_given_by_keyboard():
    match = start("A..E.", rules="srd5", E={"hp": 30}, dice=[1])
    player = Player(match)
    for spot in "More", "Referee", "Area", "Cone", "Damage":
        player.click(spot)
    typing(player, "7 frost")
    assert "frost" in player.app.dialog.error
    player.press("ESCAPE")
    player.click("Damage")
    typing(player, "7 cold")
    player.click("B1")
    player.click("E1")
    assert (unit(match, "E").hp, unit(match, "A").hp) == (23, unit(match, "A").max_hp)
    player.press("u", "g")
    typing(player, "blessed")
    typing(player, "4 rounds")
    assert unit(match, "A").statuses[0].until.round == 5


def test_the_scene_page_works_doors_waves_and_the_light():
    match = start("A...E/....G", doors=["B1|C1"], G={"wave": "guards"})
    player = Player(match)
    for spot in (
        "More",
        "Referee",
        "Scene",
        "B1",
        "Open the door at B1|C1",
        "guards",
        "Bring on guards",
    ):
        player.click(spot)
    player.click("Dark")
    player.press("v")
    typing(player, "Night falls.")
    assert (len(match.state.open_doors), unit(match, "G").standing) == (1, True)
    assert [event.type for event in match.events[-2:]] == ["relit", "narrated"]
