import random
from contextlib import suppress

import pygame
import pytest

from game.ai.computer import Computer
from game.engine.orders import Order
from game.engine.rulings import Health
from game.errors import BadInput
from game.grid.squares import square_name
from game.lessons.guide import GuidedMatch, first_fight
from game.ui import preferences
from game.ui.guide.screen import GuidedFight
from game.ui.menu import Menu
from game.ui.result import Result
from tests.ui.bounds import as_long_as
from tests.ui.player import Player


def labels(player):
    return [spot.name for spot in player.app.canvas.spots]


def guided():
    player = Player(GuidedMatch(first_fight()))
    player.app.show_screen(GuidedFight(player.app))
    player.wait(0)
    return player


def settle(player):
    for _ in range(12):
        player.app.update(60)
    player.wait(0)


def follow_the_pointer(player):
    box = player.screen.pointed_at(player.app.canvas).box
    (player.hover if player.match.step.look else player.click)(pygame.Vector2(box.center))
    settle(player)


def test_it_is_offered_once_and_stays_in_the_menu():
    player = Player()
    assert {"Show me", "The Old Ford"} <= set(labels(player))
    player.press("f", "m")
    assert isinstance(player.screen, Menu)
    assert "Show me" not in labels(player)
    assert preferences.current().guide_offered
    player.click("First fight")
    assert isinstance(player.screen, GuidedFight)


def test_doing_as_the_coach_points_teaches_each_thing_and_wins():
    player = guided()
    for _ in range(len(first_fight().steps) + 1):
        if not player.match.is_free:
            follow_the_pointer(player)
            assert not player.screen.card.remark
    match = player.match
    blows = [(event.unit, event.hit) for event in match.events if event.type == "attacked"]
    # As the coach's words have it: the first shot hits, the orc never strikes, the charge fells.
    assert (blows[0], blows[-1], match.is_free) == (("Brin", True), ("Ada", True), True)
    assert "Gorm" not in dict(blows)
    assert not match.state.units["Snag"].standing
    computer = Computer(match)
    for _ in as_long_as(lambda: not match.outcome):
        player.screen.live.give(computer.order())
        settle(player)
    assert match.outcome.winner == "blue"
    assert isinstance(player.app.dialog, Result)
    assert "Quick battle" in labels(player)
    assert player.screen.card.words.startswith("You have won.")


def test_a_provoking_route_is_played_out_and_then_taken_back():
    player = guided()
    for _ in as_long_as(lambda: player.match.step.topic != "Threat"):
        player.press("F1")
        settle(player)
    follow_the_pointer(player)
    assert "Gorm" in player.tip()
    before = player.match.state
    player.click("K6")
    settle(player)
    assert (player.match.state, player.screen.card.remark) == (before, player.match.step.warning)
    player.press("z")
    assert (player.match.step.topic, player.match.pending.unit) == ("Attacking", "Brin")


def any_order(match, chance):
    decision, units = match.pending, list(match.state.units)
    while True:
        square = square_name((chance.randrange(16), chance.randrange(10)))
        target = chance.choice([None, square, chance.choice(units)])
        order = Order(decision.unit, chance.choice(decision.offers).action, target)
        with suppress(BadInput):
            if match.preview(order).allowed:
                return order


@pytest.mark.parametrize("seed", range(4))
def test_no_wrong_order_or_undo_keeps_a_player_from_the_end(seed):
    chance, match, slips = random.Random(seed), GuidedMatch(first_fight()), 0
    for _ in range(200):
        step, before = match.step, match.state
        if match.is_free:
            break
        if (roll := chance.random()) < 0.1:
            match.undo()
        elif roll < 0.6:
            match.submit(any_order(match, chance))
            if match.slip is not None:
                assert match.slip
                match.undo()
                assert (match.step, match.state) == (step, before)
                slips += 1
        elif step.look:
            assert step.look.is_shown_by(match.preview(f"Ada: move {step.look.at}"))
            match.go_on()
        else:
            match.submit(step.answer)
            assert match.slip is None
    assert match.is_free
    assert slips


def test_a_lost_fight_is_taken_up_again_after_the_charge():
    match = GuidedMatch(first_fight())
    for _ in as_long_as(lambda: not match.is_free):
        match.go_on() if match.step.look else match.submit(match.step.answer)
    after_the_charge = match.state.units
    player = Player(match)
    player.app.show_screen(GuidedFight(player.app, match))
    for name in "Brin", "Ada":
        player.screen.live.rule(Health(name, 0))
    settle(player)
    player.click("Try again")
    assert (match.state.units, match.outcome, match.is_free) == (after_the_charge, None, True)
