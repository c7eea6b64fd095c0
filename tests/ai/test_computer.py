"""Each test gives the computer a position with one plainly right answer."""

import pytest
from msgspec.structs import asdict

import game.rules
from game.ai.computer import Computer, Tactics
from game.lab.games import Terms, play_out, played
from tests.positions import play, scenario, start, unit, where

SYSTEMS = "skirmish", "adnd", "hack100", "srd5"


def order(match, tactic="tactical"):
    return Computer(match, Tactics(default=tactic)).order()


def turn(match, tactic="tactical"):
    """Let the computer play out the turn of the unit that is due."""
    computer, name, events = Computer(match, Tactics(default=tactic)), match.pending.unit, []
    while match.pending and (match.pending.unit == name or match.pending.reaction):
        events += match.submit(computer.order())
    return events


@pytest.mark.parametrize("rules", SYSTEMS)
@pytest.mark.parametrize("tactic", ["reckless", "tactical", "cautious"])
def test_a_fight_through_a_doorway_is_fought_out(rules, tactic):
    rooms = scenario(
        "A..#..E/......./F..#..G",
        rules=rules,
        doors=["C2|D2"],
        F={"kind": "archer"},
        E={"kind": "orc"},
    )
    match, fault = played(rooms, Terms(Tactics(default=tactic)), 1)
    assert not fault
    assert match.outcome


@pytest.mark.parametrize("rules", ["skirmish", "hack100", "srd5"])
def test_it_finishes_off_the_weaker_enemy(rules):
    match = start("EAG", rules=rules, A={"kind": "fighter"}, E={"hp": 30}, G={"hp": 1})
    assert match.preview(order(match)).outcomes["G"].damage


@pytest.mark.parametrize("system", game.rules.systems(), ids=lambda system: system.name)
def test_every_system_says_how_its_units_walk(system):
    assert set(system.purposes.walk) & set(system.actions)


@pytest.mark.parametrize("rules", SYSTEMS)
def test_purposes_name_only_actions_that_the_system_has(rules):
    system = game.rules.system(rules)
    lists = asdict(system.purposes)
    del lists["guarding"], lists["scrambling"]
    named = {name for names in lists.values() if isinstance(names, tuple) for name in names}
    assert {name for name in named if "*" not in name} <= set(system.actions)


def test_it_charges_an_enemy_beyond_a_walk():
    assert str(order(start("A.........E", A={"kind": "fighter"}))) == "A: charge E"


def test_it_sets_a_spear_against_a_charge():
    match = start("A...........E", rules="adnd", A={"kind": "spearman"}, E={"kind": "knight"})
    assert order(match).action == "set"


def test_an_archer_gets_clear_before_shooting():
    match = start("......./....AE./.......", A={"kind": "archer"}, E={"hp": 99})
    events = turn(match)
    assert [(it.unit, it.missile) for it in events if it.type == "attacked"] == [("A", True)]


def test_it_goes_round_a_threat_to_reach_its_objective():
    goal = [{"side": "blue", "goal": "reach", "squares": ["E2"], "unit": "A"}]
    match = start("..E../A..../.....", objective=goal)
    assert not [it for it in turn(match) if it.type == "attacked"]
    assert where(match, "A") == "E2"


@pytest.mark.parametrize(("tactic", "stays"), [("tactical", True), ("cautious", False)])
def test_only_the_cautious_leave_a_losing_melee(tactic, stays):
    ogre = {"kind": "orc", "hp": 99}
    match = start("EA................", rules="srd5", dice=[19, 12], A={"hp": 20}, E=ogre)
    play(match, "A: end", "E: attack A", "E: end")
    assert unit(match, "A").hp <= 8
    events = turn(match, tactic)
    assert (where(match, "A") == "B1") == stays
    assert not [it for it in events if it.type == "attacked" and it.unit == "E"]


def test_it_sees_no_secret_orders():
    def answer(secret):
        match = start("A.........E/...........", rules="adnd")
        match.submit(secret)
        return order(match)

    assert answer("A: charge E") == answer("A: move A2") == answer("A: end")


def test_it_sees_no_dice_to_come():
    fight = scenario("A...E/F...G", A={"kind": "fighter"})
    lucky, luckless = (game.Match(fight, 1, dice=[face]) for face in (20, 1))
    assert order(lucky) == order(luckless)


def test_a_named_side_outranks_the_scenario_which_outranks_the_default():
    fight = scenario("AFE", A={"tactic": "cautious"}, E={"tactic": "cautious"})
    tactics = Tactics({"red": "tactical"}, "reckless")
    chosen = [tactics.of(fight, it) for it in fight.start.units.values()]
    assert chosen == ["cautious", "reckless", "tactical"]


@pytest.mark.parametrize(("rules", "squares"), [("skirmish", 6), ("srd5", 6), ("adnd", 0)])
def test_it_is_told_a_units_stride_in_squares(rules, squares):
    fight = scenario("A.E", rules=rules)
    assert fight.rules.arms(fight.start.units["A"]).stride == squares


def test_a_big_unit_at_the_edge_does_not_sidle_off_the_map():
    match = start("E.../.A../....", rules="adnd", A={"kind": "ogre"}, E={"facing": "east"})
    assert match.preview(order(match)).allowed


@pytest.mark.parametrize(
    ("rules", "way"), [("adnd", "fall-back"), ("hack100", "withdraw"), ("srd5", "disengage")]
)
def test_the_cautious_leave_melee_by_each_systems_own_way(rules, way):
    fight = scenario("......AE......", rules=rules, A={"hp": 30}, E={"kind": "orc", "hp": 999})
    # Several games, since a Hack100 critical can part the two before it needs to withdraw.
    games = (
        play_out(game.Match(fight, it), Terms(Tactics({"blue": "cautious"}))) for it in range(4)
    )
    assert way in {it.preview.order.action for steps in games for it in steps}
