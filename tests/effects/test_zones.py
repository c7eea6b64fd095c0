"""Zones under every role-playing system: their price, their harm, their sight and their end."""

import msgspec
import pytest

from game.engine.state import State
from tests.effects.encounters import act, begin, every_system, lost, until_round, wait_for
from tests.positions import unit

PICTURE = "A........./........../.........E/........../.........."


def zoned(system, keys, shape='cube = "15 ft"', at="G3", picture=PICTURE, more=""):
    """A makes a zone over F2:H4, which lies across E's way west."""
    text = f"""
    [ability.conjure]
    target = {{ {shape}, range = "60 ft" }}
    steps = [{{ zone = "mist", {keys} }}]
    {more}
    """
    match = begin(system, picture, text, A={"abilities": ["conjure", "jab"][: 1 + ("jab" in more)]})
    act(match, f"A: use conjure {at}")
    wait_for(match, "E")
    return match


def hurts(moment):
    return f'triggers = [{{ on = ["{moment}"], steps = [{{ damage = 5 }}] }}]'


@every_system
@pytest.mark.parametrize(("keys", "cost"), [('lays = "difficult"', 3), ("slows = 4", 5)])
def test_the_pathfinder_prices_it(system, keys, cost):
    assert zoned(system, keys).preview("E: move H3").cost == cost


@every_system
def test_a_solid_wall_bars_the_way_until_its_time_is_up(system):
    match = zoned(system, 'lays = "wall", until = "2 rounds"', 'wall = "25 ft"', "H3")
    assert match.state.zones[0].filled == {(7, y) for y in range(5)}
    assert match.preview("E: move G3").path is None
    until_round(match, 4)
    wait_for(match, "E")
    assert match.preview("E: move G3").cost == 3


def test_a_wall_between_two_squares_has_no_diagonal_gap():
    match = zoned("srd5", 'lays = "wall"', 'wall = "25 ft"', "D1, H5")
    assert match.preview("E: move C3").path is None


@every_system
@pytest.mark.parametrize(("moment", "damage"), [("enter", 5), ("step", 10)])
def test_it_strikes_a_unit_that_walks_in(system, moment, damage):
    match = zoned(system, hurts(moment))
    notes = [note.text for note in match.preview("E: move G3").notes if note.tone == "risk"]
    assert f"A's mist on the way: about {damage} damage." in notes
    act(match, "E: move G3")
    assert (unit(match, "E").at, lost(match, "E")) == ((6, 2), damage)


@every_system
@pytest.mark.parametrize("moment", ["turn start", "turn end"])
def test_it_strikes_once_a_round_a_unit_that_stays(system, moment):
    match = zoned(system, hurts(moment), at="J3")
    until_round(match, 3)
    before = lost(match, "E")
    until_round(match, 5)
    assert lost(match, "E") - before == 10


@every_system
def test_the_usual_route_goes_round_a_harmful_zone(system):
    match = zoned(system, hurts("enter"), 'cube = "5 ft"', "H3")
    assert "H3" not in match.preview("E: move F3").path
    assert "H3" in match.preview("E: move F3 cheapest").path


@every_system
def test_nobody_sees_through_one_that_obscures(system):
    jab = '[ability.jab]\ntarget = { range = "60 ft" }\nsteps = [{ damage = 1 }]'
    match = zoned(system, "obscures = true", more=jab)
    wait_for(match, "A")
    assert match.preview("A: use jab E").refusal.rule.endswith("grid.sight")


def test_zones_survive_being_saved():
    state = zoned("srd5", f'lays = "difficult", {hurts("enter")}').state
    assert msgspec.json.decode(msgspec.json.encode(state), type=State) == state


@every_system
def test_a_scenario_s_trigger_can_make_one(system):
    text = f"""
    [[trigger]]
    when = {{ round = 1 }}
    steps = [{{ zone = "gas", at = ["H1:H5"], {hurts("enter")} }}]
    """
    match = begin(system, PICTURE, text)
    act(match, "E: move G3")
    assert lost(match, "E") == 5
