"""The computer is given abilities that it has never seen, and a position with a plain answer."""

from random import Random

import pytest

from game.ai.computer import Computer, Tactics
from game.lab.games import Terms, played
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

ABILITIES = """
[ability.breath]
uses = "recharge 5-6"
target = { cone = "15 ft" }
steps = [{ save = "constitution", dc = 13, fail = [{ damage = "6d6 cold" }], success = "half" }]

[ability.ray]
target = { line = "60 ft" }
steps = [{ damage = 20 }]

[ability.blast]
uses = "1/day"
target = { range = "120 ft", sphere = "10 ft" }
steps = [{ damage = 30 }]

[ability.sting]
target = { range = "60 ft" }
steps = [{ damage = 12 }]

[ability.darts]
target = { range = "60 ft", count = 2 }
steps = [{ damage = 10 }]

[ability.spark]
cost = "bonus"
target = { range = "30 ft" }
steps = [{ damage = 1 }]

[ability.mend]
uses = "3/day"
target = { reach = "5 ft" }
steps = [{ heal = 30 }]

[ability.soothe]
target = { range = "60 ft" }
steps = [{ heal = 20 }]

[ability.zap]
target = { range = "60 ft" }
steps = [{ damage = 85 }]

[ability.freeze]
concentration = true
target = { range = "60 ft" }
steps = [{ save = "wisdom", dc = 40, fail = [{ apply = "statue", until = "1 minute" }] }]

[trait.statue]
cannot = ["act", "move"]

[ability.lock]
target = { range = "60 ft" }
steps = [{ apply = "paralysed", until = "end of its next turn" }]

[ability.tag]
target = { range = "60 ft" }
steps = [{ apply = "doomed" }]

[trait.doomed]

[ability.kindle]
target = { range = "60 ft" }
steps = [{ apply = "alight", until = "3 rounds" }]

[trait.alight]
triggers = [{ on = "turn start", steps = [{ damage = 10 }] }]

[ability.barrier]
cost = "reaction"
uses = "3/day"
steps = [{ apply = "screened", until = "start of its next turn" }]

[trait.screened]
modify = [{ roll = "defence", add = 15 }]

[ability.flinch]
cost = "reaction"
steps = [{ damage = 5 }]
target = "self"

[ability.slip]
cost = "bonus"
uses = "1/day"
steps = [{ apply = "slippery", until = "end of this turn" }]

[trait.slippery]
cannot = ["provoke"]

[ability.hearten]
uses = "1/day"
target = { range = "100 ft", count = 3, who = "ally" }
steps = [{ apply = "heartened", until = "1 minute" }]

[trait.heartened]
modify = [{ roll = "attack", add = 10 }]

[ability.unbind]
target = { range = "30 ft", who = "ally" }
steps = [{ remove = "paralysed" }]

[ability.scorch]
target = { range = "60 ft" }
steps = [{ damage = "8d6 fire" }]

[ability.leech]
target = { reach = "5 ft" }
steps = [{ damage = 1 }, { heal = 30, to_self = true }]

[ability.tail]
cost = "legendary"
target = { range = "30 ft" }
steps = [{ damage = 10 }]
"""


def having(*abilities, **more):
    return {"abilities": list(abilities), **more}


def start(system, picture, **units):
    return begin(system, picture, ABILITIES, **units)


def turn(match, name="A"):
    """The previews of the orders that the computer gives a unit in its next turn."""
    wait_for(match, name)
    computer, previews, number = Computer(match), [], match.state.round
    while match.pending and match.state.round == number:
        mine = match.pending.unit == name
        if not mine and not match.pending.reaction:
            break
        order = computer.order()
        previews += [match.preview(order)] if mine else []
        match.submit(order)
    return previews


def caught(previews, ability):
    """Whom each use of it was to affect."""
    return [set(one.outcomes) for one in previews if one.order.action == f"use-{ability}"]


@every_system
def test_it_breathes_on_two_enemies_and_no_friend(system):
    match = start(system, ".J.../.F.../.A.EG/.....", A=having("breath"))
    assert caught(turn(match), "breath") == [{"E", "G"}]


@every_system
def test_it_aims_no_ray_through_a_friend_when_there_is_another_target(system):
    picture = "A.F.E/...../...../...../G...."
    match = start(system, picture, A=having("ray"), E={"hp": 20})
    (victims,) = caught(turn(match), "ray")
    assert victims in ({"E"}, {"G"})


@every_system
def test_it_places_a_blast_to_spare_a_friend_in_the_melee(system):
    picture = "............../A.......FE..../..........G.../.............."
    match = start(system, picture, A=having("blast"))
    assert caught(turn(match), "blast") == [{"E", "G"}]


@pausing_systems
def test_it_walks_up_to_breathe(system):
    match = start(system, ".........../A......EG../...........", A=having("breath"))
    assert caught(turn(match), "breath") == [{"E", "G"}]


@every_system
def test_it_keeps_its_one_blast_when_a_sting_will_kill(system):
    match = start(system, "A.......E", A=having("blast", "sting"), E={"hp": 3})
    previews = turn(match)
    assert (caught(previews, "blast"), caught(previews, "sting")) == ([], [{"E"}])


@every_system
def test_it_gives_two_darts_to_the_two_that_they_will_kill(system):
    match = start(system, "A....E/.....G/.....J", A=having("darts"), G={"hp": 9}, J={"hp": 9})
    assert caught(turn(match), "darts") == [{"G", "J"}]


@every_system
def test_a_caster_is_judged_by_its_best_ability(system):
    fight = encounter(system, "A.E", ABILITIES, A=having("sting", "zap"))
    assert fight.rules.arms(fight.start.units["A"]).shot == 85


@pausing_systems
def test_it_uses_a_bonus_ability_besides_its_attack(system):
    actions = [one.order.action for one in turn(start(system, "AE", A=having("spark")))]
    assert {"use-spark", "attack"} <= set(actions)


@pytest.mark.parametrize("system", ["skirmish", "srd5"])
def test_it_makes_itself_slippery_just_before_it_runs_past_an_enemy(system):
    errand = '[[objective]]\nside = "blue"\nunit = "A"\ngoal = "reach"\nsquares = ["N1"]\n'
    picture = "A............./.E############"
    match = begin(system, picture, ABILITIES + errand, A=having("slip"))
    slip, move, *_ = turn(match)
    assert (slip.order.action, "C1" in move.path, move.free_attacks) == ("use-slip", True, 0)


@pausing_systems
def test_it_keeps_that_use_while_it_stands_and_fights(system):
    assert caught(turn(start(system, "AE", A=having("slip"))), "slip") == []


@pausing_systems
def test_a_boon_for_three_also_falls_on_its_user_who_is_far_from_the_fight(system):
    match = start(system, "A" + "." * 17 + "FE", A=having("hearten"))
    assert caught(turn(match), "hearten") == [{"A", "F"}]


@every_system
def test_it_ends_the_paralysis_of_a_stronger_friend(system):
    friend = having("zap", conditions=["paralysed"])
    match = start(system, "A.....E/F......", A=having("unbind"), F=friend)
    assert caught(turn(match), "unbind") == [{"F"}]


@every_system
@pytest.mark.parametrize(("wounds", "uses"), [(0, 0), (80, 1)])
def test_it_prefers_a_weak_bite_that_heals_it_only_when_it_is_hurt(system, wounds, uses):
    match = start(system, "AE", A=having("leech", kind="fighter", wounds=wounds))
    assert len(caught(turn(match), "leech")) == uses


@every_system
def test_it_cures_nobody_who_is_well(system):
    match = start(system, "A.....E/F......", A=having("unbind"))
    assert caught(turn(match), "unbind") == []


@every_system
def test_it_closes_with_an_enemy_that_its_fire_cannot_hurt(system):
    match = start(system, "......../A.....E./........", A=having("scorch"), E={"immune": ["fire"]})
    previews = turn(match)
    (route,) = (one.route for one in previews if one.route)
    assert not caught(previews, "scorch")
    assert route.end[0] >= 4  # AD&D's blows carry two squares.


def test_where_a_walk_takes_the_round_it_goes_to_a_friend_who_needs_healing():
    picture = "A.....F" + "." * 60 + "E"
    match = start("adnd", picture, A=having("mend"), F={"wounds": 95})
    turn(match)
    assert caught(turn(match), "mend") == [{"F"}]


@every_system
def test_it_heals_a_friend_near_death_before_it_fights(system):
    match = start(system, "FA....E", A=having("mend"), E=having("zap"))
    act(match, "E: use zap F")
    assert caught(turn(match), "mend") == [{"F"}]


@every_system
def test_it_spends_no_healing_on_a_scratch(system):
    match = start(system, "FA....E", A=having("mend"), E=having("sting"))
    act(match, "E: use sting F")
    assert not caught(turn(match), "mend")


def test_it_leaves_a_fight_to_raise_a_dying_friend():
    fighter = {"kind": "fighter", "hp": 80}
    match = start("srd5", "F...A...E", A=having("mend"), F=fighter, E=having("zap"))
    act(match, "E: use zap F")
    assert not unit(match, "F").standing
    turn(match)
    assert unit(match, "F").hp == 30


@every_system
def test_it_stills_the_ogre_and_then_keeps_its_concentration(system):
    ogre = {"kind": "ogre", "hp": 200}
    match = start(system, "AE..../....../.....G", A=having("freeze"), E=ogre)
    assert caught(turn(match), "freeze") == [{"E"}]
    assert not caught(turn(match), "freeze")
    assert unit(match, "E").has("statue")


@every_system
def test_a_status_is_worth_what_it_does_and_is_not_given_twice(system):
    match = start(system, "AE", A=having("tag", "kindle"))
    first, second = turn(match), turn(match)
    assert caught(first, "kindle") == [{"E"}]
    assert not caught(second, "kindle") + caught(first + second, "tag")


@every_system
def test_a_unit_that_cannot_act_gives_up_its_turn(system):
    match = start(system, "A....E", A={"conditions": ["incapacitated"]})
    computer = Computer(match)
    while match.state.round < 3:
        order = computer.order()
        assert order.unit != "A" or order.action == match.pending.default
        match.submit(order)


def reactions(match, name):
    computer, taken = Computer(match), set()
    while match.pending and match.state.round < 12:
        order = computer.order()
        if match.pending.reaction and order.unit == name:
            taken.add(order.action)
        match.submit(order)
    return taken


@pausing_systems
def test_it_raises_a_shield_and_passes_up_a_reaction_that_hurts(system):
    match = start(system, "AE", A=having("flinch", "barrier"), E={"kind": "orc"})
    taken = reactions(match, "A")
    assert "use-barrier" in taken
    assert "use-flinch" not in taken


@pausing_systems
def test_a_legendary_action_goes_for_the_kill_and_not_the_nearest(system):
    match = start(system, "A.E..G", A=having("tail"), G={"hp": 10})
    while not match.pending.reaction:
        match.submit(f"{match.pending.unit}: end")
    assert str(Computer(match).order()) == "A: use-tail G"


@every_system
def test_it_waits_for_enemies_that_have_yet_to_arrive(system):
    late = {"arrives": 4, "hp": 20}
    fight = encounter(system, "A....E", ABILITIES, A=having("sting", "blast"), E=late)
    match, fault = played(fight, Terms(), 1)
    assert not fault
    assert match.outcome.winner == "blue"
    assert lost(match, "E") == 20


@every_system
@pytest.mark.parametrize("seed", range(8))
def test_games_with_any_mix_of_abilities_finish(system, seed):
    random = Random(seed)
    names = [line[9:-1] for line in ABILITIES.splitlines() if line.startswith("[ability.")]
    units = {name: having(*random.sample(names, 4), hp=30) for name in "AFEG"}
    fight = encounter(system, "A....#...E/........../F...#....G", ABILITIES, **units)
    tactic = random.choice(["reckless", "tactical", "cautious"])
    match, fault = played(fight, Terms(Tactics(default=tactic)), seed)
    assert not fault
    assert match.outcome


@every_system
@pytest.mark.parametrize("ability", ["soothe", "lock"])
def test_endless_healing_or_hindering_does_not_stall_a_game(system, ability):
    both = having(ability, hp=20)
    match, fault = played(encounter(system, "A..E", ABILITIES, A=both, E=both), Terms(), 1)
    assert not fault
    assert match.outcome
