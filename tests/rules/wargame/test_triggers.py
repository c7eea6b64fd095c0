"""A scenario's triggers and late arrivals, on a wargames table."""

import pytest

import game
from tests.positions import load, play, scenario, told, unit, where
from tests.rules.wargame.table import after, start

FIELD = "A.........../...........E"


def trap(*steps, at="C1"):
    return [{"when": {"enter": [at]}, "steps": list(steps)}]


def in_round(number, *steps, **more):
    return [{"when": {"round": number}, "steps": list(steps), **more}]


def test_a_move_ends_on_a_mine():
    match = after("teams", FIELD, "infantry", [3, 3], "A: move F1", trigger=trap({"damage": 1}))
    assert (where(match, "A"), unit(match, "A").hp) == ("C1", 2)


def test_a_mine_fells_a_unit_where_it_lies():
    match = after("teams", FIELD, "infantry", [3, 3], "A: move F1", trigger=trap({"damage": 3}))
    assert (where(match, "A"), match.outcome.winner) == ("C1", "red")


def test_a_charge_that_is_tripped_strikes_no_blow():
    pit = trap({"apply": "prone"})
    match = after("ancients", "A...E", "infantry", [5, 6], "A: charge E", trigger=pit)
    assert where(match, "A") == "C1"
    assert not told(match.events, "attacked")


@pytest.mark.parametrize(("dp", "face", "hp"), [(0, 4, 3), (0, 3, 2), (1, 4, 2), (5, 6, 3)])
def test_an_even_save_needs_a_four_at_minus_one_a_dp(dp, face, hp):
    shell = in_round(1, {"save": "dexterity", "dc": 11, "fail": [{"damage": 1}]}, area=["A1"])
    match = start("teams", FIELD, "infantry", [face], A={"dp": dp}, trigger=shell)
    assert unit(match, "A").hp == hp


@pytest.mark.parametrize(("face", "hp"), [(3, 2), (2, 3)])
def test_an_attack_at_plus_three_needs_a_three(face, hp):
    sniper = in_round(1, {"attack": 3, "hit": [{"damage": 1}]}, area=["A1"])
    assert unit(start("teams", FIELD, "infantry", [face], trigger=sniper), "A").hp == hp


def test_a_round_brings_narration_and_new_ground():
    flood = in_round(2, {"say": "The dam bursts."}, {"terrain": "water", "at": ["B1:B2"]})
    match = after("teams", FIELD, "infantry", [], "A: end", "E: end", trigger=flood)
    assert [event.text for event in told(match.events, "narrated")] == ["The dam bursts."]
    with pytest.raises(game.Refused):
        match.submit("A: move D1")


def test_a_status_from_a_trigger_lasts_its_rounds():
    smoke = in_round(1, {"apply": "suppressed", "until": "2 rounds"}, area=["A1"])
    match = after("teams", FIELD, "infantry", [], "A: end", "E: end", "A: end", trigger=smoke)
    assert unit(match, "A").has("suppressed")
    match.submit("E: end")
    assert not unit(match, "A").has("suppressed")


def test_a_reserve_comes_on_in_its_round_and_keeps_its_side_in_the_game():
    match = after("teams", FIELD, "infantry", [], "A: end", E={"arrives": 2})
    assert (match.state.round, match.outcome) == (2, None)
    play(match, "A: end")
    assert match.pending.unit == "E"


def test_a_ship_whose_square_is_taken_arrives_on_water():
    ships = [
        {"name": "A", "at": "B1"},
        {"name": "F", "at": "B1", "arrives": 1},
        {"name": "E", "at": "D2", "side": "red"},
    ]
    match = game.Match(load(rules="wargame/ships", grid=".w..\n..ww", unit=ships), 1)
    assert where(match, "F") == "C2"


def test_a_reserve_that_never_came_does_not_count_at_nightfall():
    hurt = in_round(1, {"damage": 1})
    settings = {"F": {"arrives": "never"}, "options": {"nightfall": 1}, "trigger": hurt}
    match = after("teams", "AF.........E", "infantry", [], "A: end", "E: end", **settings)
    assert match.outcome.winner is None


def test_a_condition_of_another_system_is_refused_or_listed():
    gas = trap({"apply": "paralysed"})
    with pytest.raises(game.BadInput, match="paralysed"):
        scenario(FIELD, rules="wargame", trigger=gas)
    across = scenario(FIELD, rules="wargame", systems=["wargame", "hack100"], trigger=gas)
    assert [entry.what for entry in across.unplayed] == ["trigger 1"]


@pytest.mark.parametrize(
    "words",
    [
        {"ability": {"zap": {"steps": [{"damage": 1}]}}},
        {"trait": {"keen": {"modify": [{"roll": "attack", "add": 2}]}}},
        {"A": {"resistant": ["fire"]}},
    ],
)
def test_abilities_and_traits_are_another_systems_words(words):
    with pytest.raises(game.BadInput, match="wargame does not play"):
        scenario(FIELD, rules="wargame", **words)
