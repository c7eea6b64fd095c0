"""Who tests morale and when, and what comes of failing."""

import pytest

from game.engine.habits import FLED, FLEEING, YIELDED
from game.engine.rulings import Health
from game.formats.statblocks.adnd import AdndBlock
from game.formats.statblocks.adnd_kinds import write_adnd_kind
from game.lab.check import check
from game.lab.games import Ending, Terms, count_game
from tests.effects.test_habits import begin, every_system, finish_round
from tests.positions import scenario, unit, where

FIELD = "#########/#A......#/#...E.G../#.......#/#########"
FAILS = {"srd5": [1], "skirmish": [1], "hack100": [99], "adnd": [10, 10]}
PASSES = {"srd5": [20], "skirmish": [20], "hack100": [1], "adnd": [1, 1]}
ORC = {"kind": "orc"}


def fight(picture=FIELD, rules="srd5", dice=(), morale=True, **settings):
    """G is struck down as play begins, and A ends its turn."""
    units = {name: ORC for name in "EGJ" if name in picture}
    if rules == "adnd":
        dice = [1, 1, *dice]  # The first round's initiative.
    match = begin(picture, rules, dice=dice, options={"morale": morale}, **units | settings)
    match.submit(Health("G", 0))
    if rules == "adnd":
        finish_round(match)
    else:
        match.submit("A: end")
    return match


def morale_tests(match, name="E"):
    cited = (event for event in match.events if event.rules[0].endswith(".morale"))
    return len([event for event in cited if event.rolls and event.unit == name])


@every_system
def test_one_that_fails_runs_off_the_map_and_its_side_has_lost(rules):
    match = fight(rules=rules, dice=FAILS[rules])
    finish_round(match)
    fled = unit(match, "E")
    assert fled.has(FLED)
    assert fled.has("absent")
    assert not fled.has("down")
    assert fled.hp == fled.max_hp
    assert match.state.outcome.winner == "blue"


@every_system
def test_one_that_passes_fights_on_and_is_not_tested_again_for_the_same_loss(rules):
    match = fight(rules=rules, dice=PASSES[rules])
    finish_round(match)
    finish_round(match)
    assert morale_tests(match) == 1
    assert unit(match, "E").conditions == ()


@every_system
def test_with_no_way_out_it_yields(rules):
    match = fight("######/#A.EG#/######", rules, FAILS[rules])
    assert unit(match, "E").conditions == (YIELDED,)
    assert where(match, "E") == "D2"
    assert match.state.outcome.winner == "blue"


def test_an_enemy_in_the_only_passage_corners_it():
    match = fight("######/.A.EG#/######", dice=[1])
    assert unit(match, "E").has(YIELDED)


@pytest.mark.parametrize(
    ("rules", "dice", "morale", "breaks"),
    [
        ("srd5", [10], None, False),
        ("srd5", [9], None, True),
        ("srd5", [5], 15, False),
        ("srd5", [4], 15, True),
        ("adnd", [6, 6], 12, False),
        ("adnd", [6, 7], 12, True),
    ],
)
def test_the_figure_sets_the_roll(rules, dice, morale, breaks):
    match = fight(rules=rules, dice=dice, E={**ORC, **({"morale": morale} if morale else {})})
    assert bool({FLEEING, FLED} & {*unit(match, "E").conditions}) == breaks


@every_system
@pytest.mark.parametrize("keys", [{"kind": "skeleton"}, {**ORC, "morale": 20}])
def test_the_undead_and_the_fearless_never_test(rules, keys):
    assert morale_tests(fight(rules=rules, E=keys)) == 0


def test_nor_do_characters_nor_anybody_without_the_option():
    assert morale_tests(fight(E={"kind": "fighter"})) == 0
    assert morale_tests(fight(morale=False)) == 0


def test_the_loss_of_half_and_then_a_bad_wound_alone_each_call_for_a_test():
    match = fight("A...EGJ", dice=[20, 20, 20, 20])
    assert morale_tests(match) == 1
    finish_round(match)
    match.submit(Health("J", 0))
    finish_round(match)
    assert morale_tests(match) == 2
    match.submit(Health("E", 8))
    finish_round(match)
    assert morale_tests(match) == 2
    match.submit(Health("E", 7))
    finish_round(match)
    assert morale_tests(match) == 3


def test_the_log_says_when_it_was_the_leader():
    match = fight("A...EGJ", dice=[20, 20], G={**ORC, "leads": True})
    assert any("with its leader lost" in event.text for event in match.events)


def test_a_loss_in_another_room_shakes_nobody():
    assert morale_tests(fight("AG.##.E")) == 0


def test_with_exits_it_runs_for_those_through_a_door_and_takes_no_orders():
    match = fight(f"AG.E{'.' * 16}", dice=[1], exits=["T1"], doors=["D1|E1"])
    assert unit(match, "E").has(FLEEING)
    assert (where(match, "E"), match.pending.unit) == ("P1", "A")
    match.submit("A: end")
    assert (unit(match, "E").has(FLED), where(match, "E")) == (True, "T1")


def test_running_from_a_melee_draws_the_free_attack():
    match = fight("GAE......", dice=[1], exits=["I1"])
    assert (match.pending.unit, match.pending.reaction) == ("A", True)


def test_one_that_has_fled_is_not_called_back():
    calls = [{"when": {"round": 3}, "steps": [{"enter": "E"}]}]
    assert fight(dice=[1], trigger=calls).state.outcome.winner == "blue"


def test_a_wave_is_down_when_the_last_of_it_has_fled():
    calls = [{"when": {"down": "E"}, "steps": [{"say": "Gone."}]}]
    match = fight("A...EGJ", dice=[1, 20], trigger=calls)
    assert any(event.text == "Gone." for event in match.events)


def test_the_lab_counts_the_fled_as_beaten_and_not_as_fallen():
    match = fight(dice=[1])
    totals = count_game(match, Terms(party="red"), match.scenario)
    assert totals.broken == {("E", FLED): 1}
    assert totals.endings == {Ending(-1, -100): 1}
    assert (totals.losses["wipe"], totals.downs["E"]) == (0, 0)


def test_check_finds_a_waiter_in_view_a_stop_with_no_way_and_a_room_with_no_exit():
    keys = {"E": {**ORC, "patrol": ["E1", "B1"]}, "exits": ["E1"], "options": {"morale": True}}
    found = {problem.kind for problem in check(scenario("A.E#.", rules="srd5", **keys))}
    assert found >= {"wakes-at-once", "patrol-blocked", "no-exit"}


@pytest.mark.parametrize(("printed", "figure"), [("14", 14), ("Steady (11-12)", 11), ("7", None)])
def test_a_stat_blocks_figure_is_kept(printed, figure):
    block = AdndBlock(
        name="Orc",
        line=1,
        count=1,
        ac=6,
        moves={},
        hit_dice=None,
        hp=(),
        attacks=None,
        damage=(),
        thac0=None,
        rest={"morale": printed},
    )
    assert write_adnd_kind(block).get("morale") == figure
