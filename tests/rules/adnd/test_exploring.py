import pytest

from game.grid.squares import square, square_name
from tests.positions import offer, play, refusal, unit, where
from tests.rules.adnd.rounds import has, play_round, rolls, start

HALL = "AF" + "." * 58


def explore(picture=HALL, dice=(), options=None, **settings):
    options = {"explore": "blue", "surprise": True, "light": 600, **(options or {})}
    return start(picture, dice, options=options, **settings)


def allowance(match, pace):
    return match.preview(f"A: {pace} C1").allowance


def clock(match):
    return match.scenario.rules.clock(match.state)


def shuttle(match, pace, squares, times=1):
    """Go this far in all, to and fro."""
    for _ in range(times):
        x = unit(match, "A").at[0]
        events = match.submit(f"A: {pace} {square_name((0 if x else squares, 0))}")
    return events


@pytest.mark.parametrize(("setting", "unit_"), [("indoors", "ft"), ("outdoors", "yd")])
def test_a_party_explores_90_450_or_900_a_turn_at_its_slowest_members_9_inches(setting, unit_):
    match = explore(F={"kind": "dwarf"}, setting=setting)
    paces = "cautious", "standard", "running"
    assert [allowance(match, pace) for pace in paces] == [f"{n} {unit_}" for n in (90, 450, 900)]


def test_90_ft_takes_a_turn_cautiously_and_2_rounds_at_the_standard_pace():
    for pace, time in ("cautious", "Turn 2, minute 1"), ("standard", "Turn 1, minute 3"):
        match = explore(F={"armour": "chain"})
        match.submit(f"A: {pace} J1")
        assert (clock(match), where(match, "A"), where(match, "F")) == (time, "J1", "J1")
    assert refusal(explore(F={"armour": "chain"}), "A: cautious K1") == "explore.cautious"


@pytest.mark.parametrize(("pace", "maps"), [("cautious", 1), ("standard", 0), ("running", 0)])
def test_only_cautious_movement_maps(pace, maps):
    match = explore(options={"light": 30})
    play(match, *(f"A: {pace} {at}" for at in ("D1", "G1", "J1")))
    fog = match.scenario.rules.fog(match.state)
    assert sorted(fog.visible) == [(x, 0) for x in range(6, 13)]
    assert (square("A1") in fog.mapped, match.preview(f"A: {pace} A1").allowed) == (maps, maps)
    assert refusal(match, f"A: {pace} N1") == "explore.meeting"


def test_a_cautious_party_maps_what_it_saw_before_setting_off():
    match = explore("A....../.######/.######/.######", options={"light": 30})
    match.submit("A: cautious D1")
    assert square("A4") in match.state.remembered["blue"]


def test_the_party_halts_on_seeing_an_enemy_and_rounds_begin():
    match = explore("AF......E", [6, 6], {"light": 50})
    assert has(match, "E", "hidden")
    match.submit("A: cautious F1")
    assert (where(match, "A"), has(match, "E", "hidden")) == ("D1", False)
    assert match.preview("F: charge E").allowed
    assert clock(match) == "Turn 1, minute 3, round 1"  # 30 of a turn's 120 ft


@pytest.mark.parametrize(("pace", "most"), [("cautious", 2), ("standard", 3), ("running", 4)])
def test_haste_makes_surprise_likelier_and_surprises_nobody(pace, most):
    for face, lost in (most, most), (most + 1, 0):
        match = explore("AF......E", [face, 6], {"light": 50})
        match.submit(f"A: {pace} F1")
        assert unit(match, "A").count("surprise") == lost
    match = explore("AF......E", [6, 1], {"light": 50})
    match.submit(f"A: {pace} F1")
    assert unit(match, "E").count("surprise") == (pace == "cautious")


def test_exploring_goes_on_after_the_fight():
    match = explore("A.....E.#G", [6, 6, 3, 3, 20, 6], {"light": 50}, A={"weapon": "spear"})
    match.submit("A: cautious B1")
    play_round(match, "A: charge E")
    assert has(match, "E", "down")
    assert match.preview("A: cautious H1").allowed


def test_a_door_hides_what_is_behind_it():
    match = explore("A..E", [6, 6], doors=["B1|C1"])
    play(match, "A: cautious B1")
    assert has(match, "E", "hidden")
    play(match, "A: open B1|C1")
    assert not has(match, "E", "hidden")


def test_a_scout_does_not_walk_into_what_is_behind_a_door():
    match = explore("AE.", [6, 6], doors=["A1|B1"])
    play(match, "A: scout", "A: open A1|B1 then C1")
    assert (where(match, "A"), has(match, "E", "hidden")) == ("A1", False)
    assert len(rolls(match.events, "surprise")) == 2


def test_the_party_may_split_up_for_a_round_at_the_rate_in_combat():
    match = explore(F={"kind": "dwarf"})
    play(match, "A: scout", "A: move M1", "F: hold")
    assert (where(match, "A"), where(match, "F"), clock(match)) == ("M1", "B1", "Turn 1, minute 2")
    assert offer(match, "cautious")


@pytest.mark.parametrize(("every", "checks"), [(0, 0), (1, 6), (3, 2)])
def test_wandering_monsters_are_checked_every_turn_or_every_third(every, checks):
    match = explore(options={"wandering": every})
    assert len(rolls(play(match, *["A: rest"] * 6), "wandering monsters")) == checks


def test_on_a_1_a_wanderer_comes_into_view():
    wanderer = {"abilities": ["wandering"]}
    match = explore("A.........E", [2, 1], {"wandering": 1, "light": 40}, E=wanderer)
    match.submit("A: rest")
    assert has(match, "E", "hidden")
    match.submit("A: rest")
    assert (where(match, "E"), has(match, "E", "hidden")) == ("E1", False)


@pytest.mark.parametrize("keys", [{"load": 71}, {"load": 106}, {"armour": "plate"}])
@pytest.mark.parametrize("pace", ["jog", "sprint-3"])
def test_the_laden_neither_jog_nor_sprint(pace, keys):
    assert refusal(explore(F=keys), f"A: {pace} C1").startswith("explore.")


def test_a_jog_is_twice_the_rate():
    assert allowance(explore(), "jog") == "2400 ft"


SLOW = {"speed": 1}
"""Jogs 20 squares a turn."""


def test_each_turn_of_jogging_after_the_first_takes_a_check_at_minus_1_a_turn():
    match = explore("A" + "." * 30, [9, 9], A=SLOW)
    assert not rolls(shuttle(match, "jog", 20), "constitution")
    shuttle(match, "jog", 20)
    assert (where(match, "A"), has(match, "A", "exhausted")) == ("A1", False)
    shuttle(match, "jog", 20)
    assert (where(match, "A"), has(match, "A", "exhausted")) == ("A1", True)


@pytest.mark.parametrize(("turns", "rest"), [(1, 1), (2, 1), (4, 2), (6, 3)])
def test_jogging_costs_a_turn_of_rest_for_every_two(turns, rest):
    match = explore("A" + "." * 30, [1] * 5, A=SLOW)
    shuttle(match, "jog", 20, turns)
    for left in reversed(range(rest)):
        match.submit("A: rest")
        assert has(match, "A", "exhausted") == bool(left)


@pytest.mark.parametrize(
    ("race", "times", "modifier"),
    [
        *(("human", 3, 0), ("elf", 4, -4), ("half-orc", 5, -8), ("half-elf", 5, -8)),
        *(("dwarf", 3, -4), ("gnome", 4, -8), ("halfling", 4, -8)),
    ],
)
def test_the_sprinting_table(race, times, modifier):
    for face, speed in (14 + modifier, times), (15 + modifier, 2):
        match = explore("A" + "." * 30, [face], A={"race": race, "strength": 14, **SLOW})
        shuttle(match, f"sprint-{times}", 12)
        assert match.state.tally["minute"] == pytest.approx(12 / speed)


def test_short_races_cannot_sprint_at_five_times():
    assert refusal(explore(F={"race": "dwarf"}), "A: sprint-5 C1") == "explore.sprint"


def test_a_sprint_lasts_half_constitution_in_rounds_and_each_interval_costs_a_turn():
    match = explore("A" + "." * 30, [1, 10, 1, 11], A=SLOW)
    assert allowance(match, "sprint-3") == "150 ft"
    shuttle(match, "sprint-3", 15, 3)
    assert (where(match, "A"), len(rolls(match.events, "constitution"))) == ("A1", 2)
    match.submit("A: rest")
    assert has(match, "A", "exhausted")
    match.submit("A: rest")
    assert not has(match, "A", "exhausted")


def test_only_a_turns_rest_starts_the_count_of_a_sprint_afresh():
    match = explore("A" + "." * 30, [1] * 9, A=SLOW)
    play(match, "A: sprint-3 J1", "A: cautious K1")
    assert allowance(match, "sprint-3") == "60 ft"
    play(match, "A: rest")
    assert (allowance(match, "sprint-3"), has(match, "A", "exhausted")) == ("150 ft", False)


def test_sprints_with_a_step_between_them_add_up_to_exhaustion():
    match = explore("A" + "." * 30, [1] * 9, A=SLOW)
    play(match, "A: sprint-3 J1", "A: cautious K1", "A: sprint-3 Q1", "A: cautious R1")
    assert refusal(match, "A: sprint-3 S1") == "exhausted"


def test_each_further_interval_inflicts_a_level_of_exhaustion_and_a_turns_rest_lifts_one():
    """4" sprints 600 ft in its 5 rounds. Three intervals leave a quarter of the rate."""
    match = explore("A" + "." * 60, [1] * 9, A={"speed": 4})
    shuttle(match, "sprint-3", 60, 3)
    match.submit("A: scout")
    play_round(match)
    for feet in 10, 13.33, 20, 40:
        speeds = match.scenario.rules.speeds(unit(match, "A"))
        assert next(line.value for line in speeds if line.key == "round") == feet
        match.submit("A: rest")
