"""Units that have not arrived when the game starts."""

import pytest

import game
from game.lab.check import check
from game.lab.games import Ending, Terms, count_game
from tests.positions import scenario

pytestmark = pytest.mark.parametrize("rules", ["hack100", "wargame"])


def kinds(picture, rules, **settings):
    return {problem.kind: problem for problem in check(scenario(picture, rules=rules, **settings))}


def test_a_reserve_that_arrives_in_a_sealed_room_is_trapped(rules):
    found = kinds("A..E#F./....#..", rules, F={"arrives": 3})
    assert found["trapped"].unit == "F"
    assert "sealed" not in found


def test_a_reserve_can_take_the_objective(rules):
    goal = [{"side": "blue", "goal": "reach", "squares": ["C1"]}]
    assert "objective" not in kinds("A....E", rules, A={"arrives": 2}, objective=goal)


@pytest.mark.parametrize(("number", "exposed"), [(1, True), (4, False)])
def test_there_is_no_contact_before_a_unit_arrives(rules, number, exposed):
    found = kinds("A..E", rules, E={"arrives": number})
    assert f"round {number}," in found["contact"].message
    assert ("exposed" in found) == exposed


def test_a_unit_that_nothing_calls_never_arrives(rules):
    waits = {"arrives": "never"}
    assert kinds("A..EG", rules, G=waits)["never-arrives"].unit == "G"
    alarm = [{"when": {"down": "E"}, "steps": [{"enter": ["g"]}]}]
    assert "never-arrives" not in kinds("A..EG", rules, G=waits, trigger=alarm)


def test_a_simulation_counts_a_unit_that_is_still_to_come_as_unhurt(rules):
    late = scenario("A..E", rules=rules, E={"arrives": 9})
    totals = count_game(game.Match(late, 1), Terms(cap=3), late)
    assert (totals.endings, totals.downs) == ({Ending(0, 0): 1}, {})


def test_the_computer_waits_for_a_reserve_and_fights_it(rules):
    late = scenario("A......E", rules=rules, E={"arrives": 3})
    totals = count_game(game.Match(late, 1), Terms(), late)
    assert (totals.failures, totals.capped, totals.downs.total()) == ({}, 0, 1)
