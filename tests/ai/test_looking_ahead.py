"""What a player that looks ahead is given."""

import pytest

import game
from game.ai.computer import Computer
from game.ai.score import score
from game.engine.dice import Luck
from game.engine.match import position_of
from tests.positions import play, scenario, start


@pytest.mark.parametrize("rules", ["skirmish", "adnd", "hack100", "srd5"])
def test_candidates_are_few_legal_and_different_all_through_a_game(rules):
    kinds = {"A": {"kind": "mage"}, "F": {"kind": "fighter"}, "E": {"kind": "orc"}}
    match = game.Match(scenario("A.....E/F.....G", rules=rules, **kinds), 3)
    computer = Computer(match)
    while match.pending and match.state.round < 4:
        orders = computer.candidates(5)
        assert 1 <= len(set(orders)) == len(orders) <= 5
        assert all(match.preview(order).allowed for order in orders)
        computer.note(orders[0])
        match.submit(orders[0])


def test_the_candidates_include_each_enemy_in_reach():
    match = start("EAG", rules="srd5", A={"kind": "orc"}, E={"hp": 30}, G={"hp": 1})
    assert [order.target for order in Computer(match).candidates()[:2]] == ["G", "E"]


def test_it_plays_a_fork_out_and_leaves_the_game_as_it_was():
    match = start("A....E", A={"kind": "knight"}, E={"kind": "goblin"})
    before, fork = match.state, position_of(match, Luck(5))
    player = Computer(match).on(fork)
    while fork.pending:
        fork.play(player.order())
    assert score(match.scenario, fork.state, fork.state.outcome.winner) == 1
    assert match.state is before


def test_a_mirror_scores_nothing_until_a_blow_lands():
    match = start("AE", dice=[19, 3], A={"kind": "orc"}, E={"kind": "orc"})
    assert score(match.scenario, match.state, "blue") == pytest.approx(0)
    play(match, "A: attack E")
    blue, red = (score(match.scenario, match.state, side) for side in ("blue", "red"))
    assert 0 < blue == pytest.approx(-red)
