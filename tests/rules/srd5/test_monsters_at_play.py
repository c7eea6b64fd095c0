"""Creatures in the computer's hands, and in a saved game."""

import pytest

import game
from game.ai.computer import Computer
from tests import positions
from tests.positions import play, told, unit


def start(picture, kind, dice=(), **more):
    picture = "/".join((picture, *["." * len(picture)] * 3))
    more["E"] = {"hp": 300, **more.get("E", {})}
    return positions.start(picture, dice, rules="srd5", A={"kind": kind}, **more)


def turn_of(match, name):
    computer, events = Computer(match), []
    while match.pending.unit == name:
        events += match.submit(computer.order())
    return events


def test_it_walks_up_and_makes_its_whole_routine():
    events = turn_of(start("A.....E", "giant scorpion"), "A")
    assert len(told(events, "attacked")) == 3


def test_a_giant_clubs_the_one_beside_it_and_does_not_throw_past_him():
    events = turn_of(start("A..E.....G", "hill giant"), "A")
    assert [event.target for event in told(events, "attacked")] == ["E", "E"]


def test_a_burrower_crosses_under_fire_below_the_ground():
    match = start("A" + "." * 14 + "E", "bulette", E={"weapon": "longbow"})
    turn_of(match, "A")
    assert unit(match, "A").has("burrowed")
    play(match, "E: end")
    assert told(turn_of(match, "A"), "attacked")


def test_a_step_does_not_snatch_in_one_who_is_held_far_off():
    match = start("A........E", "roper", [19])
    play(match, "A: use tentacle E", "A: move A2")
    assert (unit(match, "E").at, unit(match, "E").has("grappled")) == ((9, 0), True)


@pytest.mark.parametrize(
    ("kind", "dice", "orders"),
    [
        ("behir", [1] * 7, ["use constrict E", "use swallow E"]),
        ("giant spider", [1], ["use web E"]),
        ("wraith", [19], ["fly C1", "attack E"]),
        ("adult red dragon", [19], ["use rend E"]),
    ],
)
def test_a_game_saved_in_the_middle_of_a_turn_goes_on_the_same(tmp_path, kind, dice, orders):
    match = start("A..E...", kind, dice)
    play(match, *(f"A: {order}" for order in orders))
    game.save(match, tmp_path / "game.footwork")
    again = game.resume(tmp_path / "game.footwork")
    for one in match, again:
        assert one.notice is None
        turn_of(one, "A")
    assert again.state == match.state
