"""The computer at the games in which dice set the distance."""

import pytest

import game
from game import rules
from game.ai.computer import Computer, Tactics
from game.lab.games import Terms, play_out
from tests.positions import play, unit, where
from tests.rules.wargame.table import start

SCENARIOS = (
    *("crossroads", "shrine", "main-street", "corral", "village", "long-road"),
    *("alamo", "tyre", "convoy", "broadsides", "lists"),
)
EAST, WEST = {"facing": "east"}, {"facing": "west"}


def hold(squares, side="blue"):
    return [{"side": side, "goal": "hold", "squares": [squares], "rounds": 2}]


def turn(match, tactic="tactical"):
    """The orders of the mover's turn."""
    computer, orders = Computer(match, Tactics(default=tactic)), []
    while match.pending and orders[-1:] != ["end"]:
        order = computer.order()
        match.submit(order)
        orders.append(str(order).removeprefix("A: "))
    return orders


def finish(match, cap=30, **tactics):
    list(play_out(match, Terms(Tactics(**tactics), cap)))
    return match.outcome


def test_each_preset_has_a_scenario():
    presets = {it.name for it in rules.systems() if it.name.startswith("wargame/")}
    assert sorted(game.load(it).system.name for it in SCENARIOS) == sorted(presets)


@pytest.mark.parametrize("name", SCENARIOS)
def test_it_plays_each_to_a_result(name):
    assert finish(game.Match(game.load(name), 1))


@pytest.mark.parametrize("name", ["village", "convoy", "broadsides"])
def test_it_beats_random_orders(name):
    first, second = (scenario := game.load(name)).start.sides
    assert finish(game.Match(scenario, 2), sides={first: "random"}).winner == second


@pytest.mark.parametrize("tactic", ["reckless", "cautious"])
@pytest.mark.parametrize("preset", ["gunfight-raw", "ancients", "galleys", "ships", "joust"])
def test_no_tactic_jams_behind_a_wall(preset, tactic):
    match = start(preset, "........./A..#...../...#....E/.........", A=WEST, E=EAST)
    assert finish(match, cap=80, default=tactic)


def test_its_order_does_not_hang_on_the_dice_to_come():
    matches = (start("teams", "A........./.........E", "infantry", [it] * 9) for it in (1, 6))
    assert len({Computer(it).order() for it in matches}) == 1


def test_it_keeps_to_a_road_rather_than_risk_disorder():
    road = {"paint": {"road": ["A1:L1"]}, "objective": hold("K1:K2")}
    match = start("loose-files", "A.........../............", "regular", **road)
    assert turn(match) == ["move K1", "end"]


def test_it_rolls_first_where_it_may():
    match = start("alamo", "A..........E", "mexican", [1, 2, 2, 1, 1])
    assert turn(match)[:2] == ["roll", "move F1"]


def test_it_stays_on_its_objective():
    assert turn(start("teams", "A" + "." * 12 + "E", "infantry", objective=hold("A1"))) == ["end"]


def test_a_garrison_leaves_one_guard_and_the_rest_keep_their_posts():
    goals = [*hold("A1", side="red"), {"side": "blue", "goal": "survive", "rounds": 5}]
    assert turn(start("alamo", "F....A" + "." * 22 + "#E", "texian", objective=goals)) == ["end"]
    alone = start("alamo", ".....A" + "." * 22 + "#E", "texian", objective=goals)
    assert turn(alone) == ["roll", "move A1", "end"]


def test_a_gunman_moves_and_fires_rather_than_give_up_his_shot():
    orders = turn(start("gunfight", "A.......E", "gunman", [3, 3], objective=hold("E1")))
    assert orders == ["move-and-fire E1", "attack E", "end"]


def test_a_raw_hand_aims_at_something_solid():
    picture = "............/A..........."
    match = start("gunfight-raw", picture, "raw", [5] * 3, walls=["E2|F2"], objective=hold("E1:E2"))
    turn(match)
    assert where(match, "A") == "E2"


def test_a_squadron_forms_column_to_travel_and_line_to_fight():
    assert turn(start("galleys", "A" + "." * 20 + "E", "squadron")) == ["formation column", "end"]
    match = start("galleys", "AE", "squadron", A={"formation": "epi keras"})
    assert turn(match)[:2] == ["formation line", "attack E"]


def test_a_ship_turns_to_bring_its_guns_to_bear():
    match = start("ships", "...../A.E../.....", "ship", A=EAST)
    assert [it.split()[0] for it in turn(match)] == ["turn", "attack", "end"]


def test_a_ram_opens_the_way_for_the_rest():
    goal = [{"side": "blue", "goal": "reach", "squares": ["H1"]}]
    match = start("tyre", "A...#.../F...#...", "ram", objective=goal, F={"kind": "infantry"})
    assert finish(match).winner == "blue"


def test_it_opens_a_door():
    assert finish(start("teams", "A.....E", "infantry", doors=["C1|D1"]))


@pytest.mark.parametrize(("picture", "order"), [("A.E", "charge E"), ("A....E", "canter")])
def test_a_knight_charges_when_close_and_otherwise_hangs_back(picture, order):
    assert turn(start("joust", picture, "knight"))[0] == order


def test_the_cautious_leave_a_fight_that_the_tactical_stay_in():
    for tactic, stays in ("tactical", True), ("cautious", False):
        match = start(
            "tyre",
            "......EA......",
            "infantry",
            [1, 1, 4, 4, 4, 4],
            A={"hp": 5},
            E={"fight_dice": 4},
            options={"rout_on": 0},
        )
        play(match, "A: attack E", "A: end", "E: attack A", "E: end")
        turn(match, tactic)
        assert (unit(match, "A").hp, where(match, "A") == "H1") == (1, stays)


def test_it_fires_a_cannon_and_keeps_its_crew_beside_it():
    match = start("alamo", "FA...E", "cannon", [1] * 9, A={"crew": ["F"]}, E={"hp": 9})
    assert "attack E" in turn(match)
    computer = Computer(match)
    while match.pending.side == "blue":
        match.submit(computer.order())
    assert match.state.links


def test_it_mans_a_cannon_that_has_no_crew():
    match = start("alamo", "FA......E", "cannon", [3, 3], A={"crew": ["F"]})
    play(match, "F: move D1", "F: end", "A: end", "E: end", "F: move C1", "A: end")
    assert str(Computer(match).order()) == "F: man A"
