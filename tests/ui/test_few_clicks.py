"""A move and a blow in one click, turns that end by themselves, End side, groups and the bar."""

import random

import pygame
import pytest
from pygame import Vector2

import game
from game.ai.computer import Computer
from game.engine.dice import Luck
from game.engine.match import position_of, record_of
from game.engine.orders import Order
from game.grid.squares import square
from game.ui import actions, icons, preferences
from game.ui.aim import Aim
from game.ui.move_and_blow import MoveAndBlow
from tests.positions import start, where
from tests.ui.bounds import as_long_as
from tests.ui.player import Player
from tests.ui.test_abilities import seated
from tests.ui.test_secrets import enemy, sit  # noqa: F401
from tests.ui.test_window import no_faults  # noqa: F401

TOUGH, BLUE = {"hp": 99}, {"side": "blue"}
OPEN_ORDERS = {"rules": "adnd", "options": {"surprise": False, "declare": "open"}}


def given(player):
    return [f"{step.unit} {step.action}" for step, _ in record_of(player.match).orders]


def messages(player):
    """All that it will be told, however soon each is put away."""
    told = []
    player.app.tell = lambda text, trouble=False: told.append(text)
    return told


def pointing(match, at, dx=0.0, dy=0.0):
    x, y = square(at)
    return Aim(match, match.pending).preview((x + 0.5 + dx, y + 0.5 + dy))


def press(player, key, mod):
    details = {"key": key, "unicode": "", "mod": mod}
    player.post((pygame.KEYDOWN, details), (pygame.KEYUP, details))
    player.wait(60)


def select_all(player):
    press(player, pygame.K_a, pygame.KMOD_LCTRL)


def drag_with_ctrl(player, start, end):
    first, last = ({"pos": player.pixel(at), "button": pygame.BUTTON_LEFT} for at in (start, end))
    pygame.key.set_mods(pygame.KMOD_LCTRL)
    player.post(
        (pygame.MOUSEBUTTONDOWN, first), (pygame.MOUSEMOTION, last), (pygame.MOUSEBUTTONUP, last)
    )
    pygame.key.set_mods(0)


@pytest.mark.parametrize("rules", ["skirmish", "srd5", "hack100"])
def test_one_click_moves_and_strikes_as_two_ordinary_orders(rules):
    player = Player(start("A.E", rules=rules, E=TOUGH))
    player.click("C1")
    assert given(player)[:2] == ["A move", "A attack"]
    assert where(player.match, "A") == "B1"


@pytest.mark.parametrize("name", ["ford", "chapel", "courier"])
def test_the_blow_that_is_shown_is_the_one_that_the_move_leads_to(name):
    match, chooser, checked = game.Match(game.load(name), 2), random.Random(1), 0
    computer = Computer(match)
    while checked < 4:
        if not match.pending.reaction:
            aim = Aim(match, match.pending)
            x, y = chooser.choice(aim.seen.enemies(aim.unit)).at
            if isinstance(shown := aim.preview((x + chooser.random(), y + 0.5)), MoveAndBlow):
                fork = position_of(match, Luck(0))
                fork.play(shown.move.order)
                while fork.pending.reaction:
                    fork.play(Order(fork.pending.unit, fork.pending.decline))
                real, checked = fork.preview(shown.order), checked + 1
                assert (real.refusal, real.chance) == (None, shown.chance)
                assert real.outcomes == shown.outcomes
        match.submit(computer.order())


def test_it_flanks_unless_the_pointer_or_a_waypoint_picks_another_side():
    match = start("A..../..E../..F..", E=TOUGH, rules="srd5", options={"flanking": True})
    assert pointing(match, "C2").path[-1] == "C1"
    assert pointing(match, "C2", dx=-0.4).path[-1] == "B2"
    aim = Aim(match, match.pending)
    aim.mark_waypoint((3.5, 0.5))
    assert aim.preview((2.5, 1.5)).path[-1] == "D1"


def test_a_step_is_taken_where_a_move_would_draw_a_free_attack():
    shown = pointing(start("A.E/G.."), "C1")
    assert (shown.move.order.action, shown.free_attacks) == ("step", 0)


def test_a_shooter_steps_into_sight_and_no_nearer():
    shown = pointing(start("A#......E/.........", A={"kind": "archer"}), "I1")
    assert (shown.path, shown.order.action) == (["A2"], "attack")


def test_one_that_cannot_reach_an_enemy_closes_in_and_throws_unless_attack_is_chosen():
    # Its Speed is six squares, and a javelin's normal range is six more.
    match = start("A..........E", rules="srd5", A={"kind": "fighter 3"})
    shown = pointing(match, "L1")
    assert (shown.title, shown.path[-1]) == ("Javelin: E, from G1", "G1")
    assert shown.chance > match.preview("A: attack E").chance
    aim = Aim(match, match.pending)
    aim.choose(next(offer for offer in match.pending.offers if offer.action == "attack"))
    assert aim.preview((11.5, 0.5)).route is None


def test_an_enemy_out_of_reach_is_approached_by_the_way_round():
    player = Player(start("A#E/" + ".#./" * 14 + "..."))
    player.hover("C1")
    assert "E cannot be reached this turn" in player.tip()
    player.click("C1")
    assert where(player.match, "A") == "A13"  # A double move is 60 ft.


def test_a_second_click_on_an_enemy_does_not_move_a_unit_that_has_struck():
    player = Player(start("AE.G/....", E=TOUGH))
    player.click("Attack")
    for at in "B1", "B1", "D1":
        player.click(at)
    assert given(player) == ["A attack"]


def test_an_ability_with_no_target_in_range_moves_first():
    player = seated("A...E", "claw", dice=[15, 98])
    player.click("Claw")
    player.press("n", "RETURN")
    assert given(player)[:2] == ["A move", "A use-claw"]
    assert where(player.match, "A") == "D1"


def test_the_blow_waits_for_a_reaction_and_is_not_given_by_the_fallen():
    for die, orders in (1, ["A move", "G strike", "A attack"]), (19, ["A move", "G strike"]):
        player = Player(start("GA..E", rules="srd5", A={"hp": 1}, E=TOUGH, dice=[die]))
        player.click("E1")
        player.press("1")
        assert given(player)[:3] == orders


def test_a_hidden_enemy_changes_no_preview_and_stops_the_blow_when_met(sit):  # noqa: F811
    plain = sit(enemy("Gor", "D1"))
    player = sit(enemy("Gor", "D1") + enemy("Lurker", "C1", "hidden = true"))
    assert pointing(player.match, "D1").path == pointing(plain.match, "D1").path == ["B1", "C1"]
    told = messages(player)
    player.click("D1")
    assert given(player) == ["Ada move"]
    assert "Ada holds back: Lurker has come into view." in told


def test_a_spent_turn_ends_by_itself_and_undo_takes_back_the_whole_click():
    player = Player(start("A" + "." * 16 + "/F" + "." * 15 + "E"))
    player.click("M1")
    assert given(player) == ["A double-move", "A end"]
    player.press("z")
    assert (given(player), player.match.pending.unit) == ([], "A")
    player.press("y")
    assert given(player) == ["A double-move", "A end"]


def test_a_late_space_does_not_end_the_next_turn():
    player = Player(start("A" + "." * 16 + "/F" + "." * 15 + "E"))
    player.click("M1", watch=False)
    player.screen.live.playback.skip()
    player.wait(0.7)
    player.press("SPACE", pause=0.7)
    assert player.match.pending.unit == "F"
    player.press("SPACE")
    assert given(player)[-1] == "F end"


def test_a_turn_is_kept_for_movement_an_ability_the_referee_or_by_choice(monkeypatch):
    struck = Player(start("AE/..", E=TOUGH))
    struck.click("Attack")
    struck.click("B1")
    hero = {"kind": "fighter 2"}
    surging = Player(start("A" + "." * 12 + "/E" + "." * 12, rules="srd5", A=hero))
    surging.screen.live.habits["red"] = "never"
    surging.click("M1")
    waived = Player(start("A" + "." * 14 + "E"))
    waived.screen.live.waiving = True
    waived.click("M1")
    monkeypatch.setattr(preferences, "current", lambda: preferences.Preferences(end_turns=False))
    by_choice = Player(start("A" + "." * 14 + "E"))
    by_choice.click("M1")
    assert [one.match.pending.unit for one in (struck, surging, waived, by_choice)] == ["A"] * 4


def test_a_plain_blow_in_a_melee_ends_the_turn_and_undo_reopens_it():
    player = Player(start("A.E/F..", E=TOUGH))
    told = messages(player)
    player.click("C1")
    assert (given(player)[-2:], player.match.pending.unit) == (["A attack", "A end"], "F")
    assert "choose Attack" in " ".join(told)
    player.press("z")
    assert (given(player)[-1], player.match.pending.unit) == ("A attack", "A")


@pytest.mark.parametrize(
    "settings",
    [
        {"E": {"hp": 1}, "dice": [15]},
        {"E": TOUGH, "A": {"abilities": ["rush"]}},
        {"E": TOUGH, "A": {"kind": "rogue 2"}, "rules": "srd5"},
    ],
    ids=["after a kill", "an ability", "a bonus action"],
)
def test_a_blow_leaves_a_turn_that_has_a_real_choice_in_it(settings):
    player = Player(start("AE.G/....", **settings))
    player.click("B1")
    assert (given(player), player.match.pending.unit) == (["A attack"], "A")


def test_end_side_passes_the_round_and_can_be_cancelled():
    for cancel, asked in (False, ("A", 2)), (True, ("J", 1)):
        player = Player(start("A...E/F...G/J....", J=BLUE))
        press(player, pygame.K_SPACE, pygame.KMOD_LSHIFT)
        assert given(player) == ["A end", "F end"]
        assert "Standing orders" in [spot.name for spot in player.app.canvas.spots]
        player.press(*["BACKSPACE"] * cancel, "SPACE", "SPACE")
        assert (player.match.pending.unit, player.match.state.round) == asked


def test_after_continue_a_unit_that_was_to_pass_is_asked_again():
    match = start("A...E/F...G")
    player = Player(match)
    player.screen.live.planner.end_side(match, match.pending)
    told = messages(player)
    player.press("s", "m", "c")
    assert "Standing orders are not saved" in " ".join(told)
    assert (given(player), player.screen.aim.unit.name) == ([], "A")
    assert "Standing orders" not in [spot.name for spot in player.app.canvas.spots]


def test_end_side_has_the_rest_hold_where_orders_are_given_together():
    player = Player(start("A...E/F..../J....", J=BLUE, **OPEN_ORDERS))
    player.click("End side")
    assert given(player) == ["A hold", "F hold", "J hold"]
    player.press("z")
    assert given(player) == []


@pytest.mark.parametrize("settings", [{}, {"rules": "srd5"}, OPEN_ORDERS])
def test_a_group_keeps_its_formation(settings):
    player = Player(start("AF" + "." * 22 + "E/.J" + "." * 23, J=BLUE, **settings))
    select_all(player)
    player.click("F1")
    for _ in as_long_as(lambda: player.match.state.round == 1):
        player.click("End side")
    assert [where(player.match, name) for name in "AFJ"] == ["E1", "F1", "F2"]


def test_friends_are_picked_by_a_box_or_one_by_one():
    player = Player(start("A.F.J......E/............", J=BLUE))
    drag_with_ctrl(player, "B2", "E1")
    assert [one.name for one in player.screen.controls.group.members] == ["F", "J"]
    drag_with_ctrl(player, "C1", "C1")
    drag_with_ctrl(player, "A1", "A1")
    assert [one.name for one in player.screen.controls.group.members] == ["J", "A"]
    player.press("ESCAPE")
    assert player.screen.controls.group is None


def test_a_standing_move_is_dropped_with_a_word_if_an_enemy_comes_close():
    player = Player(start("A......./......../....E.../J.......", J=BLUE))
    select_all(player)
    player.click("C1")
    player.press("SPACE")
    player.click("B4")
    told = messages(player)
    player.press("SPACE")
    assert (player.match.pending.unit, where(player.match, "J")) == ("J", "A4")
    assert "J waits for a new order: E has come close." in told


def test_buttons_keep_their_places_with_move_and_attack_first_and_fitting_icons():
    player = seated("A.E/...", "mend", "breath", "blink", E=TOUGH)

    def bar():
        return actions.slots(player.screen.live, player.screen.aim)

    before = {number: slot.label for number, slot in bar().items() if number < 8}
    pictures = {slot.label: slot.icon.name for slot in bar().values()}
    assert (before[1], before[2]) == ("Move", "Attack")
    assert {before[number] for number in (3, 4, 5)} == {"Mend", "Breath", "Blink"}
    assert [pictures[name] for name in ("Mend", "Breath", "Blink")] == ["heal", "cone", "leap"]
    player.click("Breath")
    player.click(Vector2(player.pixel("C1")))
    assert {number: bar()[number].label for number in before} == before


def test_every_icon_that_can_be_chosen_has_been_drawn():
    names = {icon.name for icon in icons.BY_NATURE.values()} | {"strike", "shoot", "magic"}
    names |= {*icons.BY_PURPOSE, *icons.BY_SHAPE.values()}
    assert names == {path.stem for path in icons.FOLDER.iterdir()}


def test_an_area_or_several_targets_out_of_range_are_walked_to():
    book = """[ability]
blast = { target = { range = "10 ft", sphere = "5 ft" }, steps = [{ damage = 2 }] }
darts = { target = { range = "10 ft", count = 2 }, steps = [{ damage = 4 }] }
"""
    player = seated("A....E/.....G", "blast", book=book)
    player.click("Blast")
    player.click("F1")
    assert given(player)[:2] == ["A move", "A use-blast"]
    player = seated("A....E/.....G", "darts", book=book)
    for spot in "Darts", "F1", "F2":
        player.click(spot)
    assert record_of(player.match).orders[1].order.targets == ("E", "G")


def test_a_side_that_goes_in_any_order_moves_as_a_group_at_once():
    player = Player(game.Match(game.load("village"), 1))
    player.app.close_dialog()
    side = {one.name for one in player.match.state.standing() if one.side == "blue"}
    select_all(player)
    player.click("H8")
    moved = {step.unit for step, _ in record_of(player.match).orders if step.action == "move"}
    assert moved == side
