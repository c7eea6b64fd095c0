"""What the computer leaves out or remembers to save time must not change a game."""

import pytest

import game
from game.ai import computer, ground
from game.ai.computer import Computer
from game.ai.tactics import TACTICS
from game.engine.events import Attacked
from game.lab.games import Terms, play_out
from tests.ai.test_computer import turn
from tests.positions import start


def orders(scenario, seed):
    return [step.preview.order for step in play_out(game.Match(scenario, seed), Terms(cap=6))]


@pytest.mark.parametrize("name", ["ford", "crypt", "chapel"])
def test_the_ideas_that_are_left_out_would_have_given_no_order(name, monkeypatch):
    scenario = game.load(name)
    with_a_few = orders(scenario, 1)
    monkeypatch.setattr(computer, "ideas_for", lambda _, tactic, *__: TACTICS[tactic])
    assert orders(scenario, 1) == with_a_few


def test_a_monster_makes_every_attack_of_its_routine():
    """A troll's Multiattack is three Rends."""
    match = start("A.E/...", rules="srd5", A={"kind": "troll"}, E={"hp": 200})
    events = turn(match)
    assert sum(isinstance(event, Attacked) and event.unit == "A" for event in events) == 3


def test_a_game_does_not_depend_on_those_played_before():
    scenario = game.load("chapel")
    orders(scenario, 2)
    after_another = orders(scenario, 3)
    ground.ground_of.cache_clear()
    assert orders(scenario, 3) == after_another


@pytest.mark.parametrize("name", ["ford", "lances", "village"])
def test_sizing_up_changes_no_order(name):
    scenario = game.load(name)
    plain, sized = game.Match(scenario, 3), game.Match(scenario, 3)
    first, second = Computer(plain), Computer(sized)
    for _ in range(30):
        list(second.size_up())
        order = second.order()
        assert order == first.order()
        plain.submit(order)
        sized.submit(order)
