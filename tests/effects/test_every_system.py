"""Parts of a stat block that mean the same under every role-playing system."""

from tests.effects.encounters import (
    act,
    begin,
    encounter,
    every_system,
    lost,
    pausing_systems,
    wait_for,
)
from tests.positions import unit

MOVES = """
[ability.pounce]
target = { range = "25 ft" }
steps = [{ approach = "20 ft" }, { damage = 7 }]

[ability.scurry]
target = { self = true }
steps = [{ flee = "15 ft", provoke = false }]
"""


@pausing_systems
def test_an_ability_brings_its_user_up_to_the_target_at_no_cost_in_movement(system):
    match = begin(system, "A....E", MOVES, A={"abilities": ["pounce"]})
    act(match, "A: use pounce E")
    assert (unit(match, "A").at, unit(match, "A").moved, lost(match, "E")) == ((4, 0), 0, 7)


@pausing_systems
def test_an_ability_takes_its_user_safely_out_of_a_melee(system):
    match = begin(system, ".....AE", MOVES, seed=2, A={"abilities": ["scurry"]})
    act(match, "E: attack A")
    assert bool(match.state.links) == (system == "hack100")
    hurt = lost(match, "A")
    act(match, "A: use scurry")
    assert (unit(match, "A").at, lost(match, "A"), match.state.links) == ((2, 0), hurt, ())


@every_system
def test_a_pool_of_healing_gives_a_point_a_use(system):
    balm = """
    [ability.balm]
    uses = "10/day"
    target = { reach = "5 ft", who = "ally" }
    steps = [{ python = "heal from the pool", heals = true, text = "it is mended" }]
    """
    match = begin(system, "FA.......E", balm, A={"abilities": ["balm"]}, F={"wounds": 4})
    act(match, "A: use balm F")
    assert (lost(match, "F"), unit(match, "A").uses_spent) == (0, {"balm": 4})


def net(keys):
    return f"""
    [ability.net]
    target = {{ range = "30 ft" }}
    steps = [{{ apply = "restrained", {keys} }}]
    """


@every_system
def test_a_neighbour_ends_a_status_that_takes_only_an_action(system):
    match = begin(system, "FA...E", net("escape = 0"), E={"abilities": ["net"]})
    act(match, "E: use net A")
    assert unit(match, "A").has("restrained")
    act(match, "F: free A")
    assert not unit(match, "A").has("restrained")


@every_system
def test_only_the_one_held_may_try_the_check_and_it_may_fail(system):
    match = begin(system, "FA...E", net("escape = 11"), E={"abilities": ["net"]})
    act(match, "E: use net A")
    wait_for(match, "F")
    assert match.preview("F: free A").refusal.rule == f"{system}.free"
    wait_for(match, "A")
    assert 0 < match.preview("A: free A").chance < 1


CLAWS = """
[ability.claw]
target = { reach = "5 ft" }
steps = [{ damage = 3 }]

[ability.bite]
target = { reach = "5 ft" }
steps = [{ damage = 10 }]
"""
BEAST = {"abilities": ["claw", "bite"], "multiattack": ["2 claw + bite"]}


@pausing_systems
def test_one_action_buys_a_whole_routine_and_no_more(system):
    match = begin(system, "AE", CLAWS, A=BEAST)
    act(match, "A: use claw E")
    act(match, "A: use claw E")
    assert match.preview("A: use claw E").refusal.rule == f"{system}.attack.extra"
    act(match, "A: use bite E")
    assert lost(match, "E") == 3 + 3 + 10
    assert match.preview("A: use bite E").refusal


def test_a_system_of_one_order_a_round_lists_a_routine_as_unplayed():
    setting = encounter("adnd", "AE", CLAWS, A=BEAST)
    assert "multiattack" in [one[1] for one in setting.system.unplayed(setting)]
