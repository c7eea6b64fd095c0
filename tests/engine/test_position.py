"""Forks of a game, for looking ahead."""

from itertools import islice

import pytest

import game
from game.engine.dice import Luck
from game.engine.match import position_of, record_of
from game.lab.games import Terms, play_out
from tests.positions import start, told

DUEL = {"A": {"kind": "fighter"}, "E": {"kind": "orc", "hp": 99}}


def attack_roll(position):
    _, advance = position.play("A: attack E")
    return told(advance.events, "attacked")[0].rolls[0].faces[0]


def test_a_fork_rolls_its_own_dice_and_leaves_the_game_alone():
    match = start("A.E", dice=[20, 1], **DUEL)
    match.submit("A: move B1")
    before = match.state, match.events
    assert attack_roll(position_of(match, Luck(0, (3,)))) == 3
    assert len({attack_roll(position_of(match, Luck(seed))) for seed in range(20)}) > 5
    assert (match.state, match.events) == before
    assert told(match.submit("A: attack E"), "attacked")[0].rolls[0].faces == (20,)


def test_a_fork_keeps_the_dice_that_have_been_rolled():
    match = start("AE/..", dice=[19, 8], **DUEL)
    match.submit("A: attack E")
    fork = position_of(match, Luck(5))
    fork.play("A: end")
    assert fork.state.units["E"].hp == match.state.units["E"].hp < 99


def test_a_fork_of_a_fork_keeps_the_dice_of_each():
    first = position_of(start("AE/..", **DUEL), Luck(0, (19, 8)))
    first.play("A: attack E")
    second = first.fork(Luck(1))
    second.play("A: end")
    assert second.state.units["E"].hp == first.state.units["E"].hp < 99


def test_a_refusal_changes_nothing():
    fork = position_of(start("A..E", **DUEL), Luck(1))
    state = fork.state
    with pytest.raises(game.Refused):
        fork.play("A: attack E")
    assert fork.state == state
    assert fork.play("A: move C1")


@pytest.mark.parametrize("name", ["ford", "crypt", "chapel", "alamo"])
def test_with_the_games_own_luck_a_fork_at_any_decision_plays_as_the_game_does(name):
    match = game.Match(game.load(name), 3)
    fork, told_so_far = position_of(match, Luck(3)), len(match.events)
    for _ in islice(play_out(match, Terms()), 60):
        _, advance = fork.play(record_of(match).orders[-1].order)
        assert (tuple(advance.events), fork.state) == (match.events[told_so_far:], match.state)
        fork, told_so_far = position_of(match, Luck(3)), len(match.events)
