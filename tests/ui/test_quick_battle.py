from collections import Counter
from itertools import count

import msgspec
import pygame
import pytest

import game
from game.ai.computer import Computer
from game.battles import trials
from game.battles.choosing import Stored, fair_choices, handy_choices, own_warband, restored, stored
from game.battles.places import Place, bundled_places
from game.battles.prices import price_list
from game.formats.locating import bundled_scenarios
from game.ui import saves
from game.ui.battle.deploying import Deploying
from game.ui.battle.screen import QuickBattle
from game.ui.result import Result
from tests.positions import start
from tests.ui.bounds import as_long_as
from tests.ui.player import Player


@pytest.fixture(autouse=True)
def one_map(monkeypatch):
    """The same small battle each time, with no time spent on the other maps' pictures."""
    seeds = count(1)
    monkeypatch.setattr("secrets.randbelow", lambda _: next(seeds))
    monkeypatch.setattr("secrets.choice", lambda places: places[0])
    monkeypatch.setattr("game.ui.battle.map_shelf.MapShelf.tick", lambda _: False)
    monkeypatch.setattr("game.ui.pictures.Pictures.tick", lambda _: False)


def opened():
    player = Player()
    player.click("Quick battle")
    return player


def deploying(answer="Friend"):
    player = opened()
    player.click("To battle")
    player.click(answer)
    return player


def at(player, square):
    return player.screen.view.centre(square)


def free_square(battle, side):
    return next(square for square in sorted(battle.zone(side)) if not battle.unit_at(square))


def armies(scenario):
    units = scenario.start.units.values()
    return {side: {(u.kind, u.at) for u in units if u.side == side} for side in ("blue", "red")}


def test_four_clicks_start_a_battle_that_is_an_ordinary_scenario(home):
    player = deploying("Easy")
    player.click("Fight", watch=False)
    played = player.match.scenario
    (file,) = home.glob("battles/*.toml")
    assert armies(game.load(file)) == armies(played)
    assert (played.computer, set(played.tactics.values())) == (("red",), {"reckless"})


def test_units_are_placed_by_click_drag_and_keys_and_only_in_their_own_zone():
    player = deploying("Normal")
    battle = player.screen.battle
    first, second = [unit for unit in battle.units if unit.side == "blue" and unit.span == 1][:2]
    player.click(at(player, first.at))
    player.click(at(player, free_square(battle, "red")), watch=False)
    assert player.screen.battle.units == battle.units
    assert "zone" in player.app.message
    player.wait(60)
    player.click(at(player, corner := free_square(battle, "blue")))
    assert player.screen.battle.unit(first.name).at == corner
    player.post(
        (pygame.MOUSEBUTTONDOWN, {"pos": player.pixel(at(player, second.at)), "button": 1}),
        (pygame.MOUSEBUTTONUP, {"pos": player.pixel(at(player, corner)), "button": 1}),
    )
    player.click(at(player, battle.units[-1].at))
    assert player.screen.chosen is None
    player.wait(60)
    player.click(at(player, corner))
    player.press("LEFT", "DOWN")
    player.press("RETURN", pause=0)
    units = player.match.scenario.start.units
    assert units[first.name].at == second.at
    assert units[second.name].at == (corner[0], corner[1] + 1)


def test_a_warband_is_hired_within_its_budget_and_offered_again():
    player = opened()
    player.press("r", "DELETE")
    price = price_list().price("knight")
    for _ in range(200 // price + 1):
        player.click("Hire knight", watch=False)
    assert f"{200 % price} are left" in player.app.message
    player.press("RETURN")
    assert player.screen.choices.warband("red").kinds == ("knight",) * (200 // price)
    player.press("n")
    assert player.screen.choices.warband("red").name == "The Knight's Company"
    player = opened()
    player.press("b")
    player.click("The Knight's Company")
    player.press("RETURN")
    assert set(player.screen.choices.warband("blue").kinds) == {"knight"}


def test_every_choice_is_reached_by_the_keys_and_nothing_overlaps():
    player = opened()
    boxes = [spot.box for spot in player.app.canvas.spots if spot.name != "Change"]
    assert all(player.surface.get_rect().contains(box) for box in boxes)
    assert all(len(box.collidelistall(boxes)) == 1 for box in boxes)
    player.press("UP", "RIGHT", "RETURN", "TAB")
    battle = player.screen.choices.battle
    assert (battle.objective != "last-standing", battle.prices.system.name) == (True, "adnd")
    player.press("SPACE")
    assert QuickBattle(player.app).choices.battle.prices.system.name == "adnd"


def test_a_rematch_after_continue_swaps_the_warbands_and_keeps_the_score(written):
    player = deploying()
    player.press("RETURN")
    match = player.match
    before, computer = armies(match.scenario), Computer(match)
    match.submit(computer.order())
    saves.save_copy(match)
    player = Player()
    player.press("c")
    match = player.match
    computer = Computer(match)
    for _ in as_long_as(lambda: match.pending):
        match.submit(computer.order())
    player.app.show_dialog(Result(player.app, player.screen.live, lambda: None))
    player.wait(0)
    winner, loser = sorted(before, key=lambda side: side != match.outcome.winner)
    assert f"{winner.title()}: 1   ·   {loser.title()}: 0" in written
    player.click("Rematch: swap sides")
    assert isinstance(player.screen, Deploying)
    player.press("RETURN")
    assert armies(player.match.scenario) == {"blue": before["red"], "red": before["blue"]}


def test_the_score_of_a_scenarios_rematch_follows_the_players(written):
    def blue_wins(player):
        for _ in as_long_as(lambda: player.match.pending):
            name = player.match.pending.unit
            offers = {offer.action for offer in player.match.pending.offers if not offer.refusal}
            player.click("B1") if name == "A" and "attack" in offers else player.press("SPACE")

    player = Player(start("AE", E={"hp": 1}, A={"attack": 20}, dice=[20]))
    blue_wins(player)
    player.press("w", pause=0)
    assert "Player 1: Red" in player.app.message
    player.wait(60)
    blue_wins(player)
    assert "Player 2: 1   ·   Player 1: 1" in written


def test_choices_survive_being_stored_and_a_smaller_budget():
    prices = price_list()
    choices = fair_choices(prices, Place("river", 1), 200, "hold", 3)
    own = own_warband(prices, ["goblin", "orc"])
    choices = choices.with_warband("blue", own).with_ground(choices.place, 100).rematch()
    again = restored(msgspec.json.decode(msgspec.json.encode(stored(choices)), type=Stored))
    assert again.battle.units == choices.battle.units
    assert again.battle.zone("red") == choices.battle.zone("red")
    assert Counter(again.warband("red").kinds) == {"orc": 1, "goblin": 1}
    assert again.warband("blue").points(prices) <= 100


def test_every_scenario_map_on_offer_is_bundled():
    assert {place.name for place in bundled_places()} <= set(bundled_scenarios())


def test_the_first_pair_is_no_horde():
    prices, place = price_list("hack100"), Place("ford")
    for seed in 0, 20, 40:
        battle = handy_choices(prices, place, 200, "last-standing", seed).battle
        assert max(len(warband.kinds) for warband in battle.warbands) <= 8


def test_every_ready_warband_can_be_fielded_on_a_cramped_map():
    choices = fair_choices(price_list("skirmish"), Place("crypt"), 500, "last-standing", 1)
    ready = choices.ready()
    assert len(ready) == len(choices.battle.prices.themes)
    for warband in ready:
        assert choices.with_warband("blue", warband).warband("blue") == warband


def test_a_side_that_wins_the_trial_games_is_named_and_can_be_given_fewer_points(monkeypatch):
    monkeypatch.setattr("game.battles.judging.is_as_fitted", lambda _: False)
    monkeypatch.setattr("game.battles.judging.usual_games", lambda _: 8)
    monkeypatch.setattr("game.battles.judging.play_out", lambda *_: ())
    monkeypatch.setattr("game.battles.judging.result_of", lambda _: trials.Result("red", -0.4, 5))
    player = opened()
    for _ in as_long_as(lambda: "8 trial games" not in player.screen.verdict.words):
        player.wait(0)
    assert player.screen.verdict.words.startswith("Red is favoured")
    player.click("Even it out")
    battle = player.screen.choices.battle
    blue, red = (warband.points(battle.prices) for warband in battle.warbands)
    assert red < 0.9 * blue
