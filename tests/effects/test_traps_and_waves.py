"""Levers, traps that are known, floors that give way, and waves."""

import pytest

import game
from game.grid.squares import edge
from game.grid.terrain import Terrain
from tests.effects.encounters import (
    SYSTEMS,
    act,
    begin,
    encounter,
    every_system,
    first_game,
    lost,
    until_round,
    wait_for,
)
from tests.positions import start, told, unit, where

with_wargames = pytest.mark.parametrize("system", [*SYSTEMS, "wargame"])
FIELD = "A......./......../########/.......E"
GATE = edge("D1|E1")
THIEF = {"adnd": {"class": "thief", "level": 7}, "srd5": {"skills": {"sleight of hand": 4}}}
DARTS = """
[[trigger]]
name = "the darts"
when = { enter = ["B1"] }
steps = [{ damage = 1 }]
"""


@with_wargames
def test_a_lever_works_a_portcullis_both_ways(system):
    text = """portcullises = ["D1|E1"]
    locked_doors = ["D1|E1"]
    [[trigger]]
    when = { pull = "B2" }
    repeat = true
    steps = [{ toggle = "D1|E1" }]
    """
    match = begin(system, FIELD, text)
    act(match, "A: pull B2")
    assert match.state.open_doors == (GATE,)
    until_round(match, match.state.round + 1)
    act(match, "A: pull")
    assert not match.state.open_doors


@every_system
def test_a_door_that_slams_ahead_stops_the_move(system):
    text = """doors = ["D1|E1"]
    door."D1|E1".open = true
    [[trigger]]
    when = { enter = ["C1"] }
    steps = [{ lock = "D1|E1" }]
    """
    match = begin(system, "A......./########/.......E", text)
    act(match, "A: move F1")
    assert (where(match, "A"), match.state.open_doors) == ("C1", ())
    assert match.state.door(GATE).locked


@every_system
def test_narration_stops_nobody(system):
    match = begin(system, FIELD, DARTS.replace("damage = 1", 'say = "It is cold."'))
    events = act(match, "A: move D1")
    assert (where(match, "A"), len(told(events, "narrated"))) == ("D1", 1)


@every_system
def test_a_route_goes_round_a_known_trap(system):
    match = begin(system, FIELD, DARTS + 'known_to = "blue"')
    wait_for(match, "A")
    assert "risk" in [note.tone for note in match.preview("A: move B1").notes]
    act(match, "A: move D1")
    assert (where(match, "A"), lost(match, "A")) == ("D1", 0)


@every_system
def test_disarming_a_trap_makes_it_safe_or_sets_it_off(system):
    setting = encounter(system, FIELD, DARTS + 'known_to = "blue"', A=THIEF.get(system, {}))
    assert first_game(setting, "A: disarm B1", lambda match: lost(match, "A")).state.fired == (1,)
    safe = first_game(setting, "A: disarm B1", lambda match: not lost(match, "A"))
    act(safe, "A: move B1")
    assert (where(safe, "A"), lost(safe, "A"), safe.state.fired) == ("B1", 0, ())


@every_system
def test_a_lever_disarms_a_trap(system):
    text = DARTS + '[[trigger]]\nwhen = { pull = "A1" }\nsteps = [{ disarm = "the darts" }]'
    match = begin(system, FIELD, text)
    act(match, "A: pull")
    act(match, "A: move B1")
    assert lost(match, "A") == 0


@with_wargames
def test_one_trigger_sets_off_another_on_the_same_unit(system):
    text = """[[trigger]]
    when = { pull = "A1" }
    steps = [{ trigger = "The Shock" }, { trigger = "the shock" }]
    [[trigger]]
    name = "the shock"
    steps = [{ damage = 1 }]
    """
    match = begin(system, FIELD, text)
    act(match, "A: pull")
    assert (lost(match, "A"), lost(match, "E")) == (1, 0)


def test_triggers_that_call_each_other_stop():
    text = """[[trigger]]
    name = "echo"
    when = { round = 1 }
    repeat = true
    steps = [{ trigger = "echo" }]
    """
    assert len(told(begin("skirmish", FIELD, text).events, "fired")) == 8


@with_wargames
def test_a_floor_gives_way(system):
    text = """[[trigger]]
    when = { round = 2 }
    area = ["A1:B1"]
    steps = [{ fall = "20 ft" }, { terrain = "gap", at = ["A1:B1"] }]
    """
    match = begin(system, FIELD, text)
    until_round(match, 2)
    (hurt,) = told(match.events, "hurt")
    assert [len(roll.faces) for roll in hurt.rolls] == [2]
    assert (where(match, "A"), unit(match, "A").has("prone")) == ("A2", True)
    assert match.scenario.board_in(match.state).terrain_at((0, 0)) is Terrain.GAP


@with_wargames
def test_the_game_waits_for_a_wave_that_a_round_will_call(system):
    text = """[[trigger]]
    when = { round = 1, side = "red" }
    steps = [{ damage = 500 }]
    [[trigger]]
    when = { round = 3 }
    steps = [{ trigger = "the horn" }]
    [[trigger]]
    name = "the horn"
    steps = [{ enter = "Ghouls" }]
    """
    ghoul = {"wave": "ghouls", "at": "H1"}
    match = begin(system, "A....GJ./.......E", text, G=ghoul, J=ghoul)
    until_round(match, 3)
    assert match.outcome is None
    assert unit(match, "G").standing
    assert unit(match, "G").footprint.apart(unit(match, "J").footprint) == 1


@with_wargames
def test_nobody_wins_before_the_only_enemy_has_been_called(system):
    text = """[[trigger]]
    when = { pull = "A1" }
    steps = [{ enter = "E" }]
    [[trigger]]
    when = { round = 4, side = "red" }
    steps = [{ damage = 500 }]
    """
    match = begin(system, "A#.....E", text, E={"arrives": "never"})
    until_round(match, 2)
    assert match.outcome is None
    act(match, "A: pull")
    until_round(match, 5)
    assert match.outcome.winner == "blue"


@with_wargames
def test_an_alarm_brings_guards_two_rounds_later(system):
    text = '[[trigger]]\nwhen = { pull = "A1" }\nsteps = [{ enter = "G", after = 2 }]'
    match = begin(system, "A......G/########/.......E", text, G={"arrives": "never"})
    act(match, "A: pull")
    until_round(match, 2)
    assert not unit(match, "G").standing
    until_round(match, 3)
    assert unit(match, "G").standing


@every_system
def test_the_next_wave_comes_when_the_last_of_the_first_falls(system):
    text = """[[trigger]]
    when = { round = 2 }
    area = ["G1"]
    steps = [{ damage = 500 }]
    [[trigger]]
    when = { round = 3 }
    area = ["H1"]
    steps = [{ damage = 500 }]
    [[trigger]]
    when = { down = "first" }
    steps = [{ enter = "J" }]
    """
    first = {"wave": "first", "arrives": 1}
    match = begin(system, "A....JEG", text, E=first, G=first, J={"arrives": "never"})
    until_round(match, 2)
    assert not unit(match, "J").standing
    until_round(match, 3)
    assert (unit(match, "J").standing, match.outcome) == (True, None)


@pytest.mark.parametrize(
    ("trigger", "message"),
    [
        ('when = { round = 1 }\nsteps = [{ open = "A1|B1" }]', "no door at"),
        ('when = { round = 1 }\nsteps = [{ trigger = "horn" }]', "unknown trigger"),
        ('steps = [{ say = "Boo" }]', "nothing sets it off"),
        ('when = { round = 1 }\ndc = 12\nsteps = [{ say = "Boo" }]', "only a trap"),
        ('when = { pull = "Z9" }\nsteps = [{ say = "Boo" }]', "off the map"),
    ],
)
def test_mistakes(trigger, message):
    with pytest.raises(game.BadInput, match=message):
        encounter("skirmish", FIELD, f"[[trigger]]\n{trigger}")


@every_system
def test_a_search_finds_a_trap_and_no_other_trigger(system):
    line = '[[trigger]]\nwhen = { enter = ["A2"] }\nsteps = [{ say = "Cold." }]'
    setting = encounter(system, FIELD, DARTS + line)
    match = first_game(setting, "A: search", lambda match: match.state.traps)
    assert [(trap.squares, trap.known_to) for trap in match.state.traps] == [(((1, 0),), ("blue",))]


@pytest.mark.parametrize(("face", "end", "hurt"), [(4, "B1", 0), (5, "C1", 1)])
def test_a_cautious_leader_notices_a_trap_on_1_to_4(face, end, hurt):
    trap = {"when": {"enter": ["C1"]}, "dc": 15, "steps": [{"damage": 1}]}
    match = start("A....#E", [face], rules="adnd", options={"explore": "blue"}, trigger=[trap])
    match.submit("A: cautious E1")
    assert (where(match, "A"), lost(match, "A")) == (end, hurt)
