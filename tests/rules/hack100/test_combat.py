from functools import partial
from statistics import mean

import pytest

import game
from game.rules.hack100 import tasks
from game.rules.hack100.tasks import Result
from tests import positions
from tests.positions import offer, play, refusal, told, unit

start = partial(positions.start, rules="hack100")


def blow(attack, defence, way="dodge", **keys):
    match = start("AE", dice=[attack, defence], **keys)
    return told(play(match, "A: attack E", f"E: {way}"), "attacked")[0], match


@pytest.mark.parametrize(
    ("roll", "ability", "expected"),
    [
        (50, 50, Result.SUCCESS),
        (51, 50, Result.FAILURE),
        (5, 0, Result.SUCCESS),
        (6, 0, Result.FAILURE),
        (95, 120, Result.SUCCESS),
        (96, 120, Result.FAILURE),
        (44, 50, Result.CRITICAL),
        (55, 50, Result.FUMBLE),
        (100, 120, Result.FUMBLE),
    ],
)
def test_tasks(roll, ability, expected):
    assert tasks.result(roll, ability) is expected


@pytest.mark.parametrize(
    ("attack", "defence", "hit"),
    [
        (11, 50, True),
        (50, 11, False),
        (1, 90, True),
        (90, 1, False),
        (60, 99, True),
        (40, 30, True),
        (30, 40, False),
        (80, 70, True),
        (70, 80, False),
        (40, 40, False),
    ],
)
def test_the_better_result_wins_and_then_the_higher_roll(attack, defence, hit):
    assert blow(attack, defence)[0].hit is hit


def test_equals_hit_on_half_of_the_rolls_that_are_not_ties():
    assert start("AE").preview("A: attack E").chance == (1 - 1 / 100) / 2


@pytest.mark.parametrize(
    ("weapon", "damage"),
    [("unarmed", 4), ("dagger", 6), ("long sword", 8), ("two-handed sword", 10)],
)
def test_damage_is_the_tens_digit_and_the_weapon(weapon, damage):
    assert blow(47, 90, A={"weapon": weapon})[0].damage == damage


@pytest.mark.parametrize(
    ("weapon", "damage"), [("sling", 6), ("longbow", 7), ("light crossbow", 8)]
)
def test_missiles_are_unopposed(weapon, damage):
    match = start("A...E", dice=[47], A={"weapon": weapon})
    assert match.preview("A: shoot E").chance == 0.5
    assert told(play(match, "A: shoot E"), "attacked")[0].damage == damage


def test_cover_range_and_engagement_hinder_a_shot():
    archer = {"weapon": "sling"}
    assert start("A.oE", A=archer).preview("A: shoot E").chance == 0.3
    assert refusal(start("A" + "." * 20 + "E", A=archer), "A: shoot E") == "attack.missile"
    assert not start("GA..E", A={**archer, "engaged": ["G"]}).preview("A: shoot E").allowed


@pytest.mark.parametrize(
    ("kit", "stops"),
    [
        ({"armour": "leather"}, 1),
        ({"armour": "chain"}, 2),
        ({"armour": "plate"}, 3),
        ({"shield": True}, 1),
    ],
)
def test_armour_stops_damage(kit, stops):
    assert blow(47, 90, E=kit)[0].damage == 4 - stops
    assert blow(7, 90, E=kit)[0].damage == 0


@pytest.mark.parametrize(("armour", "dodge"), [("leather", 40), ("chain", 30), ("plate", 20)])
def test_armour_hampers_a_dodge(armour, dodge):
    assert not blow(10, dodge, E={"armour": armour})[0].hit
    assert blow(10, dodge + 1, E={"armour": armour})[0].hit


def test_a_parry_needs_a_weapon_or_a_shield():
    for kit, allowed in ({}, False), ({"weapon": "dagger"}, True), ({"shield": True}, True):
        match = start("AE", E=kit)
        play(match, "A: attack E")
        assert (offer(match, "parry").refusal is None) is allowed


def test_the_defender_chooses_and_is_offered_the_better_way():
    fencer = {"weapon": "dagger", "melee": 70, "agility": 30}
    assert not blow(40, 60, "parry", E=fencer)[0].hit
    assert blow(40, 60, "dodge", E=fencer)[0].hit
    match = start("AE", E=fencer)
    play(match, "A: attack E")
    assert (match.pending.side, match.pending.default) == ("red", "parry")


def test_a_critical_knocks_over_and_frees_both():
    attack, match = blow(33, 40)
    assert (attack.damage, unit(match, "E").conditions, match.state.links) == (3, ("prone",), ())
    play(match, "A: end")
    assert match.preview("E: attack A").allowed


def test_health_and_unconsciousness():
    assert unit(start("A"), "A").hp == 20
    assert unit(start("A", A={"toughness": 39, "willpower": 61}), "A").hp == 18
    _, match = blow(47, 90, E={"hp": 4})
    assert (match.outcome.winner, match.state.links) == ("blue", ())


def test_initiative_is_a_d10_and_agilitys_tens_digit():
    rolled = {"initiative": "rolled"}
    assert start("AE", dice=[6, 5], options=rolled, E={"agility": 79}).state.order == ("E", "A")
    assert start("AE", dice=[8, 5], options=rolled, E={"agility": 79}).state.order == ("A", "E")


@pytest.mark.parametrize(("reply", "winner"), [(47, None), (60, "blue")])
def test_ties_are_simultaneous(reply, winner):
    dice, frail = [5, 5, 47, 90, reply, 90], {"hp": 1}
    match = start("AE", dice=dice, options={"initiative": "rolled"}, A=frail, E=frail)
    play(match, "A: attack E", "E: dodge", "A: end", "E: attack A", "A: dodge", "E: end")
    assert match.outcome.winner == winner


def duel(scenario, seed):
    """The rounds that it takes, with everyone standing up when they must and then attacking."""
    match = game.Match(scenario, seed=seed)
    while decision := match.pending:
        name = decision.unit
        if decision.reaction:
            match.submit(f"{name}: dodge")
        elif unit(match, name).has("prone"):
            match.submit(f"{name}: stand")
        else:
            blow = f"{name}: attack {'E' if name == 'A' else 'A'}"
            match.submit(blow if match.preview(blow).allowed else f"{name}: end")
    return match.state.round


def test_a_duel_of_plain_humans_lasts_about_nine_and_a_half_rounds():
    scenario = positions.scenario("AE", rules="hack100", options={"initiative": "rolled"})
    # Duels vary by about 3 rounds, so the mean of 100 is good to 0.3.
    assert mean(duel(scenario, seed) for seed in range(100)) == pytest.approx(9.5, abs=0.9)
