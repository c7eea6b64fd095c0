"""Long-distance movement. A hex here is 1 mile unless a test says otherwise."""

import pytest

import game
from game.grid.squares import square_name
from game.ui import words
from game.ui.bars import scale_and_rules
from tests.positions import load, offer, play, refusal, start, told, unit, where

PLAINS = "." * 60


def setting_out(grid=PLAINS, party=({},), dice=(), square="1 mile", **file):
    units = [{"name": name, "at": "A1", **keys} for name, keys in zip("ABC", party, strict=False)]
    return game.Match(load(grid=grid, square=square, unit=units, **file), seed=1, dice=dice)


def farthest(match, action):
    return max(x for x, _ in offer(match, action).squares)


@pytest.mark.parametrize(("country", "action", "miles"), [
    ("plains", "move", 24), ("plains", "forage", 16), ("plains", "explore", 16),
    ("underground", "move", 6), ("underground", "forage", 4), ("underground", "hustle", 9),
])  # fmt: skip
def test_the_days_of_movement_6(country, action, miles):
    match = setting_out(options={"country": country})
    assert (farthest(match, action), offer(match, action).hint) == (miles, f"{miles} miles")
    play(match, f"A: {action} BH1")
    assert (unit(match, "A").at, match.scenario.rules.clock(match.state)) == ((miles, 0), "Day 2")


@pytest.mark.parametrize("speed", [4, "20 ft", "4 squares"])
def test_each_point_of_movement_is_4_miles(speed):
    assert farthest(setting_out(party=[{"speed": speed}]), "move") == 16


@pytest.mark.parametrize(
    ("ground", "miles"), [("=", 30), ("t", 18), ("~", 18), ("w", 12), ("^", 12)]
)
def test_terrain_modifies_it(ground, miles):
    assert farthest(setting_out(ground * 60), "move") == miles


def test_open_squares_are_of_the_scenarios_country_or_the_houses_cost():
    assert farthest(setting_out(options={"country": "swamp"}), "move") == 12
    assert farthest(setting_out("t" * 60, terrain={"woods": 3}), "move") == 8


def test_hustling_is_for_underground_and_tires():
    assert refusal(setting_out(), "A: hustle C1") == "travel"
    match = setting_out(options={"country": "underground"})
    play(match, *["A: hustle BH1"] * 3)
    assert (unit(match, "A").conditions, farthest(match, "move") - 27) == (("fatigued",), 5)


def test_miles_too_few_for_a_hex_are_carried_over():
    match, camps = setting_out(square="6 miles"), []
    for _ in range(3):
        play(match, "A: forage Z1")
        camps.append(unit(match, "A").at[0])
    assert camps == [16 // 6, 32 // 6, 48 // 6]


def test_a_hex_may_take_several_days():
    match = setting_out(square="12 miles", options={"country": "underground"})
    assert offer(match, "move").targets == ("B1",)
    play(match, "A: travel B1")
    assert where(match, "A") == "A1"
    play(match, "A: travel B1")
    assert where(match, "A") == "B1"


def test_a_party_keeps_to_its_slowest_and_may_leave_one_behind():
    party = [{"speed": 3}, {}, {"kind": "horse"}]
    match = setting_out(party=party)
    play(match, "A: travel BH1")
    assert {unit.at for unit in match.state.units.values()} == {(12, 0)}
    play(match, "A: end", "B: travel BH1")
    assert [unit.at[0] for unit in match.state.units.values()] == [12, 36, 36]


def test_each_character_rolls_in_each_hex_that_it_explores():
    party = [{}, {"perception": 3}, {"kind": "horse"}]
    match = setting_out(party=party, square="6 miles", dice=[10, 8, 11, 7])
    assert "82%" in " ".join(note.text for note in match.preview("A: explore C1").notes)
    events = play(match, "A: explore C1")
    assert [roll.by for event in events for roll in event.rolls] == ["A", "B", "A", "B"]
    finds = [event.text for event in told(events, "noted") if "finds" in event.text]
    assert finds == ["B finds something of interest in B1.", "A finds something of interest in C1."]


@pytest.mark.parametrize(("action", "face", "holder"), [
    ("explore", 11, "A"), ("explore", 10, None), ("travel", 20, None),
])  # fmt: skip
def test_only_a_discovery_turns_up_what_lies_in_a_hex(action, face, holder):
    match = setting_out(dice=[face], item=[{"name": "potion", "at": "B1"}])
    assert match.state.items[0].place == "hidden"
    play(match, f"A: {action} B1")
    assert match.state.items[0].holder == holder


def test_foraging_saves_food_hunger_tires_and_rest_restores():
    match = setting_out(options={"rations": 1})
    play(match, "A: forage B1", "A: travel C1", "A: forage D1")
    assert not unit(match, "A").conditions
    play(match, "A: travel E1")
    assert unit(match, "A").conditions == ("fatigued",)
    match = setting_out(party=[{"conditions": ["tired"]}])
    play(match, "A: rest")
    assert unit(match, "A").conditions == ("fatigued",)


def test_a_journey_is_won_by_arriving_and_is_saved_and_undone(tmp_path):
    goal = square_name((40, 0))
    match = setting_out(objective=[{"side": "blue", "goal": "reach", "squares": [goal]}])
    play(match, f"A: travel {goal}")
    game.save(match, tmp_path / "save")
    match = game.resume(tmp_path / "save")
    play(match, f"A: travel {goal}")
    assert (match.outcome.winner, match.state.round) == ("blue", 2)
    assert match.undo(referee=True)
    assert unit(match, "A").at == (24, 0)


def test_enemies_bar_the_way_and_the_lack_of_fighting_is_listed():
    match = setting_out(party=[{}, {"side": "red", "at": "C1"}])
    assert refusal(match, "A: travel D1") == "space.enemy"
    assert [gap.what for gap in match.scenario.unplayed] == ["fighting"]


@pytest.mark.parametrize("order", ["travel B1", "explore B1", "rest"])
def test_in_a_fight_the_orders_say_where_they_belong(order):
    assert "6 miles" in start("A.").preview(f"A: {order}").refusal.message


def test_the_header_speaks_of_6_mile_squares():
    assert scale_and_rules(setting_out(square="6 miles").scenario).endswith("6-mile squares")


def test_a_journey_ends_on_a_day():
    match = setting_out(objective=[{"side": "blue", "goal": "survive", "rounds": 2}])
    assert words.clock(match.scenario, match.state) == "Day 1 of 2"
    play(match, "A: rest", "A: rest")
    assert match.outcome.text.endswith("has survived day 2.")
    assert words.when(match.scenario, match.state) == "on day 2"


def test_a_trap_stops_the_whole_party():
    bog = {"when": {"enter": ["D1"]}, "steps": [{"damage": 2}, {"apply": "prone"}]}
    match = setting_out(party=({}, {}), trigger=[bog])
    play(match, "A: travel J1")
    assert (where(match, "A"), where(match, "B"), unit(match, "A").hp) == ("D1", "D1", 8 - 2)


def test_a_traveller_who_comes_late_sets_out_on_its_day():
    match = setting_out(party=({}, {"arrives": 2}))
    play(match, "A: travel J1", "A: rest", "B: travel C1")
    assert (where(match, "A"), where(match, "B")) == ("J1", "C1")
