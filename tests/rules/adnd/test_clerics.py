"""Clerics, turning, and the spells that change a rate."""

import pytest

from game.errors import Refused
from tests.positions import told
from tests.rules.adnd.rounds import EVEN, TOUGH, has, needs, play_round, start

SKELETON = {"kind": "skeleton"}
MAGE = {"kind": "mage", "spells": ["haste", "slow", "fly"]}


def cleric(level, **keys):
    return {"kind": f"cleric {level}", **keys}


@pytest.mark.parametrize(("level", "roll"), [(1, 10), (3, 10), (4, 8), (7, 6), (10, 4)])
def test_a_clerics_roll_to_hit_armour_class_10(level, roll):
    assert needs(start("AE", A=cleric(level)), "A: attack E") == roll


@pytest.mark.parametrize(
    ("level", "score", "roll"),
    [(1, "constitution", 10), (1, "strength", 13), (1, "wisdom", 15), (7, "wisdom", 12)],
)
def test_a_clerics_saves(level, score, roll):
    hexed = {"target": {"range": 60}, "steps": [{"save": score, "fail": [{"damage": 1}]}]}
    match = start("A..E", ability={"hex": hexed}, A={"abilities": ["hex"]}, E=cleric(level))
    assert match.preview("A: use hex E").chance == pytest.approx((roll - 1) / 20)


def test_cure_light_wounds_heals_a_d8_once():
    match = start("AF..E", [*EVEN, 6], A=cleric(1), F={"hp": 20, "wounds": 10})
    play_round(match, "A: cast cure light wounds F")
    assert match.state.units["F"].hp == 16
    with pytest.raises(Refused):
        match.submit("A: cast cure light wounds F")


def test_a_clerics_spells_follow_its_level_unless_they_are_listed():
    assert "prayer" in start("A", A={"kind": "cleric", "level": 5}).scenario.sheets["A"].spells
    assert start("A", A=cleric(5, spells=["bless"])).scenario.sheets["A"].spells == ("bless",)


@pytest.mark.parametrize(
    ("level", "row", "roll"),
    [(1, "skeleton", 10), (1, "ghoul", 16), (1, "wight", 20), (3, "zombie", 7), (5, "wraith", 13)],
)
def test_the_roll_that_turns(level, row, roll):
    for face in roll - 1, roll:
        match = start("A..E", [*EVEN, face], A=cleric(level), E={"turned_as": row})
        odds = match.preview("A: turn").outcomes["E"].statuses["turned"]
        assert odds == pytest.approx((21 - roll) / 20)
        play_round(match, "A: turn")
        assert has(match, "E", "turned") == (face == roll)


def test_the_living_and_the_mighty_are_not_turned():
    match = start("A..EG", [*EVEN, 20], A=cleric(1), E={"kind": "orc"}, G={"turned_as": "ghast"})
    assert not match.preview("A: turn").outcomes
    play_round(match, "A: turn")
    assert not has(match, "E", "turned")
    assert not has(match, "G", "turned")


def test_a_sixth_level_cleric_destroys_as_many_skeletons_as_the_d12_shows():
    match = start("A..EGJ", [*EVEN, 1, 2], A=cleric(6), E=SKELETON, G=SKELETON, J=SKELETON)
    play_round(match, "A: turn")
    assert [match.state.units[name].standing for name in "EGJ"] == [False, False, True]


def test_a_cleric_who_fails_cannot_try_again():
    match = start("A..E", [*EVEN, 9], A=cleric(1), E=SKELETON)
    play_round(match, "A: turn")
    with pytest.raises(Refused):
        match.submit("A: turn")


def test_the_turned_run_at_their_full_rate_and_come_back_to_orders():
    match = start("A..E" + "." * 30, [*EVEN, 10, 1, 1, 1, 1], A=cleric(1), E=SKELETON)
    play_round(match, "A: turn")
    for column in 3 + 12, 3 + 24:
        match.submit("A: hold")
        assert match.state.units["E"].at == (column, 0)
    match.submit("A: hold")
    assert match.pending.unit == "E"


def test_one_that_is_turned_in_melee_loses_its_blow_and_flees():
    match = start("AE......", [*EVEN, 10, 1], A=cleric(1), E=SKELETON | TOUGH)
    assert not told(play_round(match, "A: turn", "E: attack A"), "attacked")
    assert [blow.unit for blow in told(match.submit("A: hold"), "attacked")] == ["A"]
    assert match.state.units["E"].at == (7, 0)


def test_one_that_is_cornered_cowers():
    match = start("AE", [*EVEN, 10, 1], A=cleric(1), E=SKELETON)
    play_round(match, "A: turn")
    assert not told(match.submit("A: hold"), "attacked")


def inches(match, name):
    return match.scenario.rules.speeds(match.state.units[name])[0].value


def test_haste_doubles_rate_and_blows_for_three_rounds_and_one_a_level():
    match = start("A.FE", A=MAGE, F=TOUGH, E=TOUGH)
    play_round(match, "A: cast haste F")
    assert (inches(match, "F"), inches(match, "E")) == (24, 12)
    counts = [len(told(play_round(match, "F: attack E"), "attacked")) for _ in range(8)]
    assert counts == [2] * 7 + [1]


def test_slow_halves_rate_and_blows():
    match = start("A.FE", A=MAGE, F=TOUGH, E=TOUGH)
    play_round(match, "A: cast slow E")
    assert (inches(match, "F"), inches(match, "E")) == (12, 6)
    counts = [len(told(play_round(match, "E: attack F"), "attacked")) for _ in range(4)]
    assert counts == [0, 1, 0, 1]


def test_fly_carries_a_knight_over_a_gap_at_12_inches():
    match = start("AF__" + "." * 14 + "E", A=MAGE, F={"kind": "knight"})
    with pytest.raises(Refused):
        match.submit("F: fly N1")
    play_round(match, "A: cast fly F")
    assert not match.preview("F: fly O1").allowed
    play_round(match, "F: fly N1")
    assert match.state.units["F"].at == (13, 0)


def test_a_flier_falls_when_the_spell_ends():
    match = start("A....E", A=MAGE | TOUGH | {"level": 1})
    play_round(match, "A: cast fly A")
    play_round(match, "A: rise 20 ft")
    for _ in range(8):
        assert not has(match, "A", "prone")
        play_round(match)
    assert has(match, "A", "prone")
    assert match.state.units["A"].elevation is None


DRUID = {"spells": ["entangle"]}
FIELD = "A....E" + "." * 14


@pytest.mark.parametrize(("save", "held"), [(18, True), (19, False)])
def test_entangle_holds_one_who_fails_to_save_for_a_turn(save, held):
    match = start(FIELD, [*EVEN, save], A=DRUID)
    play_round(match, "A: cast entangle E")
    for _ in range(9):
        assert match.preview("E: move G1").allowed != held
        play_round(match)
    assert match.preview("E: move R1").allowed


def test_entangle_halves_the_pace_of_one_who_saves():
    match = start(FIELD, [*EVEN, 19], A=DRUID)
    play_round(match, "A: cast entangle E")
    # Two squares of its 20-ft radius cost double, which leaves eight of twelve.
    assert not match.preview("E: move Q1").allowed
    play_round(match, "E: move P1")
    assert match.state.units["E"].at == (15, 0)


def test_entangle_catches_one_who_walks_in():
    match = start("A.........E", [*EVEN, *EVEN, 1], A=DRUID)
    play_round(match, "A: cast entangle F1")
    play_round(match, "E: move D1")
    assert match.state.units["E"].at == (7, 0)
    assert has(match, "E", "entangled")


def test_bless_helps_friends_and_prayer_hinders_enemies_too():
    match = start("A.FE", A=cleric(5), F=TOUGH, E=TOUGH)
    play_round(match, "A: cast bless F")
    assert (needs(match, "F: attack E"), needs(match, "E: attack F")) == (10, 11)
    play_round(match, "A: cast prayer")
    assert (needs(match, "F: attack E"), needs(match, "E: attack F")) == (9, 12)
