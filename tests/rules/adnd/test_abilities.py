"""Abilities, statuses and triggers in a round of segments, and while exploring."""

import tomllib
from pathlib import Path

import pytest
from msgspec.structs import replace

import game
from game.rules.adnd.tables import TABLES
from tests.positions import told, unit, where
from tests.rules.adnd.rounds import (
    BLUE_FIRST,
    EVEN,
    RED_FIRST,
    TOUGH,
    blows,
    has,
    line,
    needs,
    play_round,
    segment_of,
    start,
)

ARCHER = {"kind": "archer", **TOUGH}
EXPLORE = {"explore": "blue"}
OLD_SAVE = Path(__file__).parents[2] / "formats" / "saves" / "v1" / "adnd-spells.footwork"


def tricking(picture, steps, dice=EVEN, target="{ range = 60 }", more="", **settings):
    """A has one ability, called trick."""
    text = f"[ability.trick]\ntarget = {target}\nsteps = [{steps}]\n{more}"
    units = {"A": {"abilities": ["trick"], **TOUGH}, "E": TOUGH} | settings
    return start(picture, dice, **tomllib.loads(text), **units)


def with_trait(picture, modify, dice=(), **settings):
    trait = tomllib.loads(f"[trait.gift]\n{modify}")
    return start(picture, dice, **trait, **{"A": {"abilities": ["gift"], **TOUGH}} | settings)


@pytest.mark.parametrize(("spell", "hp"), [("true", 99), ("false", 94)])
def test_only_a_spell_is_spoiled_by_a_hit(spell, hp):
    more = f"segments = 5\nspell = {spell}"
    match = tricking(line(4), "{ damage = 5 }", [*RED_FIRST, 20, 1], more=more, E=ARCHER)
    play_round(match, "A: use trick E", "E: shoot A")
    assert (unit(match, "A").hp, unit(match, "E").hp) == (98, hp)


@pytest.mark.parametrize(("segments", "hp"), [(1, 94), (3, 99)])
def test_a_target_that_has_left_the_range_is_missed(segments, hp):
    # At 12" it covers a square in each segment, from 50 ft off.
    match = tricking(line(5) + "....", "{ damage = 5 }", more=f"segments = {segments}")
    play_round(match, "A: use trick E", "E: move J1")
    assert unit(match, "E").hp == hp


def test_a_claw_falls_in_its_sides_segment_and_follows_a_retreat():
    match = tricking("AE....", "{ damage = 5 }", [1, 6], "{ reach = 5 }")
    events = play_round(match, "A: use trick E", "E: fall-back E1")
    assert (segment_of(events, "trick deals"), where(match, "A")) == (6, "D1")


@pytest.mark.parametrize(
    ("cost", "struck"), [("action", 1), ("bonus", 2), ("free", 2), ("move", 2)]
)
def test_a_lesser_ability_leaves_the_usual_blow(cost, struck):
    match = tricking("AE", "{ damage = 5 }", more=f'cost = "{cost}"')
    assert blows(play_round(match, "A: use trick E")) == ["AE"] * struck


def test_a_move_ability_leaves_no_movement():
    for cost, allowed in ("action", True), ("move", False):
        match = tricking(line(5), "{ damage = 5 }", more=f'cost = "{cost}"')
        assert match.preview("A: use trick E then B1").allowed == allowed


@pytest.mark.parametrize("status", ["paralysed", "restrained", "prone"])
def test_a_unit_that_is_held_or_felled_in_mid_round_goes_no_farther(status):
    match = tricking(line(2) + "......", f'{{ apply = "{status}" }}', more="segments = 2")
    play_round(match, "A: use trick E", "E: move I1")
    assert where(match, "E") == "E1"


def test_paralysis_costs_the_rest_of_this_order_and_all_of_the_next():
    steps = '{ apply = "paralysed", until = "end of its next turn" }'
    match = tricking("AE", steps, BLUE_FIRST, "{ reach = 5 }")
    assert blows(play_round(match, "A: use trick E", "E: attack A")) == []
    assert (match.state.round, list(match.pending.others)) == (2, [])
    play_round(match)
    assert (match.state.round, list(match.pending.others)) == (3, ["E"])


def test_a_unit_that_is_pushed_gives_up_its_route():
    match = tricking(line(2) + "......", "{ push = 20 }")
    play_round(match, "A: use trick E", "E: move I1")
    assert where(match, "E") == "F1"


def test_the_restrained_can_strike_but_not_move():
    match = start("AE../....", A={"conditions": ["restrained"]})
    allowed = [
        match.preview(f"A: {order}").allowed for order in ("attack E", "shift A2", "flee D2")
    ]
    assert allowed == [True, False, False]


def test_the_restrained_cannot_follow_a_retreat():
    match = start("AE....", A={"conditions": ["restrained"]}, E=TOUGH)
    play_round(match, "A: attack E", "E: fall-back E1")
    assert where(match, "A") == "A1"


def test_a_climb_gives_the_harm_of_a_slip():
    # 60% to slip, halfway up 40 ft, for 2d6.
    match = start("A.", level={"40": ["B1"]})
    assert match.preview("A: climb B1").outcomes["A"].damage == pytest.approx(0.6 * 7)


def test_play_stops_even_if_everybody_is_paralysed_for_good():
    frozen = {"conditions": ["paralysed"]}
    assert start("AE", A=frozen, E=frozen).pending.default == "hold"


def test_modifiers_reach_the_roll_to_hit():
    # A level-0 human needs 21 − 10 against another.
    assert needs(with_trait("AE", 'modify = [{ roll = "defence", add = 2 }]'), "E: attack A") == 13
    assert needs(start("AE", A={"conditions": ["poisoned"]}), "A: attack E") == 15
    assert needs(start("AE", E={"conditions": ["paralysed"]}), "A: attack E") == 7


def test_ten_feet_of_speed_is_an_inch():
    faster = with_trait("A" + "." * 20, 'modify = [{ roll = "speed", add = 10 }]')
    slowed = start("A" + "." * 20, A={"conditions": ["slowed"]})
    for match, last, beyond in (faster, "N1", "O1"), (slowed, "G1", "H1"):
        assert match.preview(f"A: move {last}").allowed
        assert not match.preview(f"A: move {beyond}").allowed


def test_a_point_of_initiative_is_a_segment():
    match = with_trait("AE", 'modify = [{ roll = "initiative", add = 2 }]', EVEN)
    assert segment_of(play_round(match, "A: attack E"), "A attacks") == 1


def test_a_modifier_to_checks_reaches_a_jump():
    # A standing jump of 5 ft is 2 more than a human's 3: Strength 10, less 4, and then 3.
    match = with_trait("A_.", 'modify = [{ roll = "check", add = 3 }]', square="5 ft")
    assert match.preview("A: jump C1").chance == pytest.approx(9 / 20)


def test_a_sword_is_resisted_as_slashing():
    units = {"A": {"weapon": "long sword"}, "E": {"resistant": ["slashing"], **TOUGH}}
    match = start("AE", [*EVEN, 20, 7], **units)
    # Half of 1 to 8, rounded down, averages 2.
    assert match.preview("A: attack E").outcomes["E"].damage == pytest.approx(0.5 * 2)
    play_round(match, "A: attack E")
    assert unit(match, "E").hp == 96


def test_a_charge_and_a_flight_give_their_outcomes():
    # Fists do d2. A charge hits on 9, and a blow at a fleeing back on 7.
    assert start(line(4)).preview("A: charge E").outcomes["E"].damage == pytest.approx(0.6 * 1.5)
    assert start("EA...").preview("A: flee E1").outcomes["A"].damage == pytest.approx(0.7 * 1.5)


def test_one_that_provokes_nobody_flees_freely():
    match = with_trait("EA...", 'cannot = ["provoke"]')
    assert match.preview("A: flee E1").free_attacks == 0
    assert blows(play_round(match, "A: flee E1")) == []


def test_sleep_gives_each_victims_chance():
    # The second creature of 4 hit dice needs an 8 on 2d4, and the first a 4 or more.
    match = start("A...EG", A={"kind": "mage"}, E={"hit_dice": 4}, G={"hit_dice": 4})
    outcomes = match.preview("A: cast sleep E").outcomes
    assert [outcomes[name].statuses["asleep"] for name in "EG"] == [13 / 16, 1 / 16]


def test_a_reaction_is_listed_as_unplayed():
    match = tricking("AE", "{ damage = 1 }", more='cost = "reaction"')
    assert [gap.what for gap in match.scenario.unplayed] == ["trick"]


def pit(*steps, **when):
    return [{"when": when or {"enter": ["D1"]}, "steps": list(steps)}]


@pytest.mark.parametrize("order", ["charge E", "run G1", "close E"])
def test_a_pit_stops_any_kind_of_move(order):
    match = start(line(8), trigger=pit({"damage": 3}, {"apply": "prone"}), A=TOUGH)
    events = play_round(match, f"A: {order}")
    assert (where(match, "A"), unit(match, "A").hp, blows(events)) == ("D1", 96, [])


def test_a_pit_stops_one_that_has_just_stood_up():
    match = start(line(8), trigger=pit({"apply": "prone"}), A={"conditions": ["prone"]})
    play_round(match, "A: stand then F1")
    assert where(match, "A") == "D1"


def test_a_pit_stops_an_exploring_party():
    match = start("FA.....#E", trigger=pit({"damage": 3}, {"apply": "prone"}), options=EXPLORE)
    match.submit("A: cautious G1")
    assert (where(match, "A"), unit(match, "A").hp) == ("D1", 1)


def test_an_ambush_halts_an_exploring_party_and_starts_a_fight():
    ambush = pit({"enter": "E"})
    units = {"E": {"arrives": "never"}}
    match = start("A.......E#G", trigger=ambush, options=EXPLORE, **units)
    match.submit("A: cautious G1")
    assert (where(match, "A"), match.state.round) == ("D1", 1)


def test_the_clock_runs_for_triggers_and_durations_while_exploring():
    gas = pit({"apply": "poisoned", "until": "12 rounds"}, round=3, side="blue")
    match = start("A..#E", trigger=gas, options=EXPLORE)
    match.submit("A: rest")
    assert has(match, "A", "poisoned")
    match.submit("A: rest")
    assert not has(match, "A", "poisoned")


def test_a_turn_starts_in_each_minute_of_exploring():
    burning = 'triggers = [{ on = "turn start", steps = [{ damage = 1 }] }]'
    match = with_trait("A..#E", burning, options=EXPLORE)
    assert unit(match, "A").hp == 98
    match.submit("A: rest")
    assert unit(match, "A").hp == 88
    match.submit("A: scout")
    assert unit(match, "A").hp == 88


def test_a_scenario_can_say_what_its_trap_items_do():
    darts = {"sprung-trap": {"unlisted": True, "steps": [{"damage": "7 piercing"}]}}
    trap = [{"name": "trap", "at": "C1"}]
    match = start(line(8), [*EVEN, 1], ability=darts, item=trap, A=TOUGH)
    play_round(match, "A: move D1")
    assert unit(match, "A").hp == 92


def test_a_save_outlives_a_renamed_and_corrected_weapon(tmp_path, monkeypatch):
    match = start("AE", A={"kind": "fighter"}, E=TOUGH, item=[{"name": "chest", "at": "A1"}])
    play_round(match, "A: drop hand axe")
    game.save(match, tmp_path / "game")
    expected = [match.preview("A: attack E").outcomes, play_round(match, "A: attack E")]
    monkeypatch.setitem(TABLES.weapon, "sword", replace(TABLES.weapon["long sword"], damage="d20"))
    for table, name in (TABLES.weapon, "long sword"), (TABLES.weapon, "hand axe"):
        monkeypatch.delitem(table, name)
    monkeypatch.delitem(TABLES.armour, "chain")
    monkeypatch.delitem(TABLES.item, "chest")
    again = game.resume(tmp_path / "game")
    assert again.notice is None
    assert again.pending.offers
    assert [again.preview("A: attack E").outcomes, play_round(again, "A: attack E")] == expected


def test_a_first_release_save_keeps_its_spent_spells_and_its_sleepers():
    # A, of level 1, put E to sleep in round 1 and has declared its second missile in round 3.
    match = game.resume(OLD_SAVE)
    assert (match.notice, match.state.round, list(match.state.intents)) == (None, 3, ["A"])
    assert told(play_round(match, "G: hold"), "attacked")
    assert not any(
        match.preview(f"A: cast {spell} G").allowed for spell in ("sleep", "magic missile")
    )
    play_round(match)
    assert (match.state.round, has(match, "E", "asleep")) == (5, True)
    play_round(match)
    assert not has(match, "E", "asleep")
