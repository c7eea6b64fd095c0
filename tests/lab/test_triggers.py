"""What `check` makes of triggers, waves and ways out that are secret or locked."""

import pytest

from tests.lab.test_check import found

SAY = [{"say": "Boo"}]
SPLIT = "A..#../..E#.."


@pytest.mark.parametrize("key", ["secret_doors", "locked_doors", "stuck_doors", "portcullises"])
def test_a_unit_with_any_door_out_is_not_trapped(key):
    assert not found("trapped", "A...E", **{key: ["B1|C1"]})


def test_a_window_is_no_way_out():
    assert len(found("trapped", "A...E", windows=["B1|C1"])) == 2


@pytest.mark.parametrize(
    ("when", "fires"),
    [
        ({"enter": ["C1"]}, True),
        ({"enter": ["D1"]}, False),
        ({"enter": ["E1:F2"]}, False),
        ({"enter": ["C1:F2"]}, True),
        ({"pull": "B1"}, True),
        ({"pull": "F1"}, False),
        ({"open": "E1|F1"}, False),
        ({"down": "E"}, True),
        ({"down": "E", "side": "blue"}, False),
        ({"round": 5}, True),
        ({"round": 6}, False),
        ({}, False),
    ],
)
def test_a_trigger_that_can_never_fire(when, fires):
    goal = [{"side": "blue", "goal": "survive", "rounds": 5}]
    trigger = [{"name": "it", "when": when, "steps": SAY}]
    problems = found("never-fires", SPLIT, trigger=trigger, doors=["E1|F1"], objective=goal)
    assert len(problems) == (0 if fires else 1)


def test_an_arrival_cannot_call_itself():
    trigger = [{"when": {"down": "G"}, "steps": [{"enter": "G"}]}]
    assert found("never-fires", "A.E.G", trigger=trigger, G={"arrives": "never"})


@pytest.mark.parametrize("step", [{"enter": "G"}, {"terrain": "open", "at": ["D1"]}])
def test_one_trigger_may_make_another_possible(step):
    trigger = [{"when": {"enter": ["E1"]}, "steps": SAY}, {"when": {"round": 2}, "steps": [step]}]
    assert not found("never-fires", "A.E#.G", trigger=trigger, G={"arrives": "never"})


@pytest.mark.parametrize(("picture", "left_out"), [("A.E#G#J", ["J"]), ("A.E#G.J", [])])
def test_a_wave_with_no_room(picture, left_out):
    late = {"arrives": 2, "at": "E1"}
    assert [problem.unit for problem in found("no-room", picture, G=late, J=late)] == left_out


@pytest.mark.parametrize(
    ("picture", "lighting", "count"),
    [("A...E", "bright", 1), ("A..oE", "bright", 0), ("A...E", "dim", 0), ("A.#.E", "bright", 0)],
)
def test_an_ambusher_in_plain_sight(picture, lighting, count):
    assert len(found("plain-sight", picture, lighting=lighting, E={"hidden": True})) == count
