"""The computer, when it must find its enemy first."""

import pytest

from game.ai.computer import Computer
from game.lab.games import Terms, finish
from tests.effects.test_habits import WAITS, begin, every_system
from tests.positions import unit, where

HERO = {"kind": "fighter", "hp": 200}
ROOMS = "A...#....#..../F............./....#....#...E"
DOORS = ["D2|E2", "I2|J2"]


def orders(match, rounds=1):
    computer, given = Computer(match), []
    while match.pending and match.state.round <= rounds:
        given.append(computer.order())
        match.submit(given[-1])
    return given


def actions(given, name):
    return [order.action for order in given if order.unit == name]


@every_system
def test_a_party_lights_its_torch_and_opens_doors_until_it_finds_an_ambusher(rules):
    torch, lurker = {**HERO, "light": ["unlit torch"]}, {**WAITS, "hidden": True, "kind": "orc"}
    match = begin(ROOMS, rules, lighting="dark", doors=DOORS, A=torch, F=HERO, E=lurker)
    given = orders(match, 25)
    assert actions(given, "A")[0] == "light-torch"
    assert match.state.outcome.winner == "blue"


def test_with_no_light_it_feels_its_way():
    match = begin(ROOMS, lighting="dark", doors=DOORS, A=HERO, F=HERO, E=WAITS)
    finish(match, Terms(cap=30))
    assert match.state.outcome.winner == "blue"


def test_it_takes_up_a_torch_when_its_side_has_none():
    match = begin("A...#E", lighting="dark", light=[{"at": "C1"}], A=HERO, E=WAITS)
    orders(match)
    assert match.state.lights[0].holder == "A"


@pytest.mark.parametrize("options", [{}, {"explore": "blue"}])
def test_with_nowhere_else_to_look_it_searches_the_wall(options):
    match = begin("A.....E", "adnd", secret_doors=["D1|E1"], options=options, A=HERO, E=WAITS)
    finish(match, Terms(cap=60))
    assert match.state.outcome.winner == "blue"


def test_a_woken_monster_goes_to_the_noise():
    alarm = [{"when": {"enter": ["A2"]}, "steps": [{"wake": "E"}]}]
    picture = "A#......./.#######./....E...."
    match = begin(picture, lighting="dark", trigger=alarm, E=WAITS)
    match.submit("A: move A2")
    match.submit("A: end")
    orders(match)
    assert where(match, "E") in ("A3", "B3")


def test_a_goblin_shoots_and_then_hides_in_the_dark():
    goblin = {"kind": "goblin"}
    match = begin(
        "A..E.........", lighting="dark", dice=[1, 20], A={**HERO, "light": ["torch"]}, E=goblin
    )
    match.submit("A: end")
    done = actions(orders(match), "E")
    assert done[0] in ("attack", "shoot")
    assert done[1:3] == ["move", "hide"]
    assert unit(match, "E").has("hidden")
