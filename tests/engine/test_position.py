"""Forks of a game, for looking ahead."""

from itertools import islice

import pytest

import game
from game.ai.computer import Computer
from game.engine.dice import Luck
from game.engine.match import position_as_known, position_of, record_of
from game.engine.orders import Order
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


SYSTEMS = ["skirmish", "srd5", "hack100", "adnd", "wargame"]


def played_out(match):
    fork = position_as_known(match, Luck(4)).fork(Luck(5))
    player, events = Computer(match).on(fork), []
    while fork.pending and fork.state.round < 4:
        events += fork.play(player.order())[1].events
    return events


@pytest.mark.parametrize("rules", SYSTEMS)
def test_a_fork_as_known_plays_the_same_whatever_is_secret(rules):
    pit = {"when": {"enter": ["B1:E2"]}, "steps": [{"damage": "3"}], "repeat": True}
    wave = {"when": {"round": 2}, "steps": [{"enter": "G"}]}
    plain = {"rules": rules, "options": {"surprise": False} if rules == "adnd" else {}}
    one = start("A.G....E/........", G={"hidden": True}, trigger=[pit], **plain)
    other = start("A......E/.....G..", G={"arrives": "never"}, trigger=[wave], **plain)
    events = played_out(one)
    assert told(events, "moved") or told(events, "stepped")
    assert events == played_out(other)
    assert one.state.units["G"].has("hidden")


@pytest.mark.parametrize("rules", SYSTEMS)
def test_a_fork_as_known_goes_on_though_no_enemy_is_known(rules):
    fork = position_as_known(start("A..E", rules=rules, E={"arrives": 2}), Luck(1))
    while fork.state.round < 3:
        fork.play(Order("A", fork.pending.default))
    assert not fork.state.outcome


def test_a_fork_as_known_forgets_the_enemys_secret_orders():
    options = {"surprise": False, "declare": "secret"}
    match = start("A....E", rules="adnd", options=options)
    match.submit("A: move C1")
    fork = position_as_known(match, Luck(1))
    assert fork.pending.unit == "E"
    fork.play("E: hold")
    fork.play("A: hold")
    assert fork.state.units["A"].at == (0, 0)


def test_a_fork_as_known_at_a_reaction_has_no_hidden_attacker():
    match = start("A...../E.G...", rules="srd5", A={"hp": 50}, G={"hidden": True, "side": "tan"})
    match.submit("A: move F1")
    fork = position_as_known(match, Luck(1))
    fork.play("E: pass")
    assert (fork.pending.unit, fork.state.units["A"].at) == ("A", (5, 0))
