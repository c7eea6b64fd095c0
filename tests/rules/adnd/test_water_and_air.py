import pytest

from tests.positions import offer, refusal, where
from tests.rules.adnd.rounds import (
    EVEN,
    TOUGH,
    blows,
    card,
    has,
    needs,
    play_round,
    rolls,
    segment_of,
    start,
)

LAKE = "A" + "w" * 40
MAGIC = {"armour": "chain", "abilities": ["magic armour"]}


@pytest.mark.parametrize("setting", ["indoors", "outdoors"])
def test_swimming_is_half_rate_in_yards_on_the_surface_and_feet_below(setting):
    assert (card(setting=setting)["swim"], card(setting=setting)["underwater"]) == (180, 60)
    match = start(LAKE, setting=setting)
    assert [max(offer(match, action).squares.values()) for action in ("swim", "dive")] == [18, 6]


def test_the_surface_rate_may_be_in_feet():
    assert card({"swim_unit": "feet"})["swim"] == 60


@pytest.mark.parametrize(("armour", "feet"), [("leather", 180), ("padded", 135)])
def test_leather_and_padded_can_swim(armour, feet):
    assert card(armour=armour)["swim"] == feet


@pytest.mark.parametrize("armour", ["ring", "scale", "chain", "banded", "splint", "plate"])
def test_metal_cannot_swim_and_walks_the_bottom(armour):
    match = start(LAKE, A={"armour": armour})
    assert refusal(match, "A: swim B1") == "swim.armour"
    assert any("walks the bottom" in event.text for event in play_round(match, "A: dive B1"))


def test_magic_armour_can_only_paddle():
    assert offer(start(LAKE, A=MAGIC), "swim").targets == ("B1",)


def test_magic_armour_encumbers_in_the_water():
    match = start("Aw.E", [*EVEN, 99, *EVEN], A=MAGIC, E=TOUGH)
    play_round(match, "A: swim B1", "E: move C1")
    assert segment_of(play_round(match, "A: attack E"), "A attacks") == 3 + 1


@pytest.mark.parametrize(
    ("keys", "options", "percent"),
    [
        ({}, {}, 5),
        ({}, {"high_winds": True}, 75),
        ({"load": 10}, {}, 25),
        ({"load": 25, "armour": "leather"}, {}, 25),
    ],
)
def test_the_chance_of_drowning(keys, options, percent):
    for face, drowns in (percent, True), (percent + 1, False):
        match = start(LAKE, [face], options=options, A=keys)
        play_round(match, "A: swim D1")
        assert has(match, "A", "down") == drowns


def test_it_is_rolled_once_an_hour():
    match = start(LAKE, [99, 99])
    play_round(match, "A: swim D1")
    for minutes in range(2, 61):
        play_round(match)
        assert len(rolls(match.events, "drowning")) == 1 + minutes // 60


def test_and_again_when_hurt():
    match = start("Aww.E", [*EVEN, 99, 20, 1, 5], A=TOUGH, E={"kind": "archer"})
    play_round(match, "A: swim B1", "E: shoot A")
    assert has(match, "A", "down")


def test_a_swimmer_holds_only_a_dagger():
    match = start("Aww.E", [*EVEN, 99], A={"kind": "mage", "weapon": "longbow"})
    play_round(match, "A: swim B1")
    assert [refusal(match, f"A: {action} E") for action in ("shoot", "cast sleep")] == [
        "swim.hands"
    ] * 2
    play_round(match, "A: swim C1", "E: move D1")
    assert "for d4:" in match.preview("A: attack E").notes[0].text


def test_water_is_not_walked_and_a_swim_ends_on_the_bank():
    match = start("Aww..", [99])
    assert not match.preview("A: move D1").allowed
    assert refusal(match, "A: swim E1") == "move.halt"
    play_round(match, "A: swim D1")
    assert (where(match, "A"), has(match, "A", "swimming")) == ("D1", False)


@pytest.mark.parametrize(
    ("strength", "pounds", "walks"),
    [(10, 20, False), (10, 21, True), (14, 22, False), (14, 23, True), (7, 20, True)],
)
def test_over_20_lb_adjusted_for_strength_walks_the_bottom(strength, pounds, walks):
    events = play_round(start(LAKE, A={"strength": strength, "load": pounds}), "A: dive B1")
    assert any("walks the bottom" in event.text for event in events) == walks


@pytest.mark.parametrize(("load", "crosses"), [(0, True), (30, False)])
def test_a_cliff_under_water_stops_only_those_on_the_bottom(load, crosses):
    match = start("Awww", level={"-30": ["C1"]}, A={"load": load})
    assert match.preview("A: dive D1").allowed == crosses


def test_free_action_moves_as_in_the_wilderness():
    match = start(LAKE, A={"armour": "plate", "abilities": ["free action"]})
    assert max(offer(match, "dive").squares.values()) == 18


def test_going_down_costs_the_depth():
    match = start(LAKE, [99], level={"-30": ["B1:Z1"]})
    play_round(match, "A: swim B1")
    assert match.preview("A: dive C1").allowance == "30 ft"


def test_under_water_a_shield_is_no_help():
    match = start("Aw.E", A={"shield": True}, E={"level": 1})
    play_round(match, "A: dive B1", "E: move C1")
    assert needs(match, "E: attack A") == 10


def test_breath_runs_out():
    match = start(LAKE, [10], A={"constitution": 9})
    play_round(match, "A: dive B1")
    play_round(match)
    assert not has(match, "A", "down")
    play_round(match)
    assert has(match, "A", "down")


def test_a_swimmer_can_be_hunted_and_can_flee():
    match = start("Awwwwwwww./#wwwwwwww./#wwwwwwwwE", [*EVEN, 99], A=TOUGH, E={"kind": "crocodile"})
    play_round(match, "A: swim D1", "E: swim I3")
    play_round(match, "E: close A")
    assert blows(play_round(match, "A: flee A1")) == ["EA"]
    assert (where(match, "A"), has(match, "A", "swimming")) == ("A1", False)


@pytest.mark.parametrize(
    ("order", "rate", "crosses"),
    [("fly", "fly", "_wo~"), ("burrow", "burrow", "#o~x"), ("web-walk", "web", "x")],
)
def test_each_rate_opens_its_own_terrain(order, rate, crosses):
    for ground in "_wo~x#":
        match = start(f"A{ground * 2}.", A={rate: 3})
        assert match.preview(f"A: {order} D1").allowed == (ground in crosses), ground
    assert card(**{rate: 3})[rate] == 30


@pytest.mark.parametrize("rate", [18, '18"', "180 ft"])
def test_other_rates_are_written_as_speed_is(rate):
    assert (card(fly=rate)["fly"], card(swim=rate)["swim"]) == (180, 180)


def test_a_flier_charges_and_flees_over_a_chasm():
    match = start("A_____E", A={"kind": "bat", **TOUGH}, E=TOUGH)
    assert "AE" in blows(play_round(match, "A: charge E"))
    play_round(match, "A: flee A1")
    assert where(match, "A") == "A1"
