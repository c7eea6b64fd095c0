"""Passive Perception in fifth edition is 10 and the bonus: 14 with Wisdom 18, and 15 with 20."""

import pytest

from tests.positions import start, told, where


@pytest.mark.parametrize(("dc", "end", "blows"), [(14, "C1", 0), (15, "E1", 1)])
def test_a_trap_is_noticed_10_ft_off_and_the_move_stops(dc, end, blows):
    pit = {"when": {"enter": ["E1"]}, "dc": dc, "steps": [{"damage": 1}]}
    match = start("A.......E", rules="srd5", A={"wisdom": 18}, trigger=[pit])
    events = match.submit("A: move F1")
    assert (where(match, "A"), len(told(events, "hurt"))) == (end, blows)


@pytest.mark.parametrize(("wisdom", "found"), [(20, True), (18, False)])
def test_a_secret_door_is_noticed_in_passing_at_dc_15(wisdom, found):
    match = start("A.......E/###.#####", rules="srd5", A={"wisdom": wisdom}, secret_doors=["D1|D2"])
    (door,) = match.state.doors
    assert not door.is_known_to("blue")
    match.submit("A: move G1")
    assert (match.state.door(door.at).is_known_to("blue"), where(match, "A")) == (found, "G1")


def test_one_that_starts_beside_a_secret_door_notices_it():
    match = start("A..E", rules="srd5", A={"wisdom": 20}, secret_doors=["A1|B1"])
    assert match.state.doors[0].is_known_to("blue")
