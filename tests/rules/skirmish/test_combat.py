import pytest

from tests.positions import offer, play, provoked, refusal, start, told, unit, where

SWORD = {"weapon": "long sword", "attack": 3}
BOW = {"weapon": "longbow", "attack": 3}
STOUT = {"defence": 14, "hp": 30}


@pytest.mark.parametrize(("face", "hp"), [(10, 30), (11, 30 - (5 + 2))])
def test_an_attack_hits_when_it_reaches_the_defence(face, hp):
    match = start("AE", A=SWORD, E=STOUT, dice=[face, 5])
    assert match.preview("A: attack E").chance == 0.5
    match.submit("A: attack E")
    assert unit(match, "E").hp == hp
    assert refusal(match, "A: attack E") == "turn"


@pytest.mark.parametrize(
    ("picture", "ours", "theirs", "needs"),
    [
        ("AE", {**SWORD, "conditions": ["prone"]}, {}, 15),
        ("AE", {**SWORD, "conditions": ["distracted", "impaired"]}, {}, 15),
        ("AE", SWORD, {"conditions": ["prone"]}, 7),
        ("A..E", BOW, {"conditions": ["prone"]}, 11),
        ("A.oE", BOW, {}, 15),
        ("A.tE", BOW, {}, 13),
        ("AE", SWORD, {"defence": 90}, 20),
        ("AE", SWORD, {"defence": 0}, 2),
    ],
)
def test_modifiers(picture, ours, theirs, needs):
    for face in needs - 1, needs:
        match = start(picture, A=ours, E=STOUT | theirs, dice=[face])
        assert match.preview("A: attack E").chance == (21 - needs) / 20
        assert told(match.submit("A: attack E"), "attacked")[0].hit == (face == needs)


@pytest.mark.parametrize(
    ("picture", "ours", "rule"),
    [
        ("A.E", SWORD, "attack"),
        ("A#/.E", SWORD, "grid.wall"),
        ("A#E", BOW, "grid.sight"),
        ("A" + "." * 20 + "E", BOW, "attack.missile"),
    ],
)
def test_attacks_that_cannot_be_made(picture, ours, rule):
    assert refusal(start(picture, A=ours), "A: attack E") == rule


def test_a_polearm_strikes_at_two_squares_and_a_bow_to_its_range():
    assert offer(start("AFE", A={"weapon": "polearm"}), "attack").targets == ("E",)
    assert start("A" + "." * 19 + "E", A=BOW).preview("A: shoot E").allowed


def test_an_archer_in_melee_uses_the_sidearm():
    match = start("AE", A={"kind": "archer"}, dice=[20])
    blow = told(match.submit("A: attack E"), "attacked")[0]
    assert (blow.missile, blow.rolls[1].sides) == (False, 4)


def test_a_charge_gains_two_to_hit_and_loses_two_defence_until_the_next_turn():
    match = start("A.....E", A=SWORD, E=STOUT, dice=[9, 1, 8, 1])
    assert match.preview("A: charge E").path == ["B1", "C1", "D1", "E1", "F1"]
    assert told(match.submit("A: charge E"), "attacked")[0].hit
    assert refusal(match, "A: move E1") == "move"
    assert told(play(match, "A: end", "E: attack A"), "attacked")[0].hit
    match.submit("E: end")
    assert unit(match, "A").conditions == ()


@pytest.mark.parametrize(
    ("picture", "allowed"),
    [
        ("AE", False),
        ("A.E", False),
        ("A..E", True),
        ("A" + "." * 12 + "E", True),
        ("A" + "." * 13 + "E", False),
        ("...../A.~.E/.....", False),
        ("...../A.F.E/.....", False),
        ("...../A.o.E/.....", False),
        ("...../A..~E/.....", False),
        ("A....../......./......E", True),
        ("A#../..../..../...E", False),
    ],
)
def test_a_charge_needs_a_straight_clear_line_of_the_right_length(picture, allowed):
    assert start(picture).preview("A: charge E").allowed == allowed


def test_a_charge_takes_both_actions():
    match = start("A......E")
    match.submit("A: move B1")
    assert refusal(match, "A: charge E") == "charge"


def test_a_polearm_charge_stops_at_its_reach():
    assert start("A....E", A={"weapon": "polearm"}).preview("A: charge E").path[-1] == "D1"


def test_a_charge_provokes_as_any_move_does():
    match = start("A.....E/..G....", A={"hp": 1}, dice=[8])
    assert [step[0] for step in provoked(match.preview("A: charge E"))] == ["G", "G"]
    events = play(match, "A: charge E", "G: strike")
    assert [blow.unit for blow in told(events, "attacked")] == ["G"]
    assert where(match, "A") == "B1"


def test_a_braced_spear_strikes_first_for_double_damage():
    match = start("A....E", A=STOUT, E={"weapon": "spear"}, dice=[12, 4, 1])
    play(match, "A: end", "E: brace", "E: end")
    assert provoked(match.preview("A: charge E")) == [("E", "D1", "E1", "brace.strike")]
    blows = told(match.submit("A: charge E"), "attacked")
    assert [(blow.unit, blow.damage) for blow in blows] == [("E", (4 + 1) * 2), ("A", 0)]


@pytest.mark.parametrize(("picture", "brief", "reason"), [
    ("A.E", "too near", "in reach after 5 ft, and a charge needs a run of 10 ft"),
    ("AE", "too near", "in reach already"),
    ("A.~.E", "no clear lane", "C1 is difficult"),
    ("A" + "." * 13 + "E", "too far", "is 65 ft, and A has 60 ft"),
])  # fmt: skip
def test_the_charge_button_and_the_refusal_give_the_same_reason(picture, brief, reason):
    match = start(picture)
    button, refused = offer(match, "charge"), match.preview("A: charge E").refusal
    assert (button.hint, button.refusal.message) == (brief, refused.message)
    assert reason in refused.message


def test_bracing_needs_a_long_weapon_and_the_whole_move_action():
    assert refusal(start("A.", A=SWORD), "A: brace") == "brace"
    match = start("A..", A={"weapon": "spear"})
    play(match, "A: hustle B1", "A: hustle A1")
    assert refusal(match, "A: brace") == "turn.whole-move"
    play(match, "A: end", "A: brace", "A: move C1")
    assert unit(match, "A").conditions == ()


@pytest.mark.parametrize(
    ("dice", "at", "conditions"), [([11, 10], "C1", ("prone",)), ([10, 10], "A1", ())]
)
def test_an_overrun_knocks_prone_and_passes_without_provoking(dice, at, conditions):
    match = start("AE.", dice=dice)
    assert match.preview("A: overrun E").chance == 190 / 400
    match.submit("A: overrun E")
    assert (where(match, "A"), unit(match, "E").conditions, match.pending.unit) == (
        at,
        conditions,
        "A",
    )
    assert refusal(match, "A: attack E") == "turn"


@pytest.mark.parametrize(("face", "won"), [(14, False), (15, True)])
def test_each_size_is_worth_four(face, won):
    match = start("AE../....", E={"size": "large"}, dice=[face, 10])
    assert told(match.submit("A: overrun E"), "contested")[0].won == won
    assert where(match, "A") == ("D1" if won else "A1")


def test_overruns_and_shoves_need_room():
    assert refusal(start("AE#"), "A: overrun E") == "overrun"
    assert refusal(start("AEG"), "A: shove E") == "shove"
    assert refusal(start("A.E."), "A: overrun E") == "overrun"


def test_initiative_is_d20_plus_agility():
    match = start("AFE", dice=[10, 12, 9], options={"initiative": "rolled"}, E={"agl": 3})
    assert match.state.order == ("E", "F", "A")


@pytest.mark.parametrize(
    "kind",
    [
        *("human", "fighter", "knight", "spearman", "archer", "mage", "thief", "dwarf"),
        *("goblin", "orc", "skeleton", "ogre", "wolf", "horse"),
    ],
)
def test_every_kind_can_fight(kind):
    match = start("EA./...", A={"kind": kind}, E={"hp": 1}, dice=[20])
    match.submit("A: attack E")
    assert match.outcome.winner == "blue"


def test_danger_covers_a_move_and_a_blow_and_then_a_charge():
    match = start("E" + "." * 15 + "A")
    danger = match.scenario.rules.danger(match.state, unit(match, "E"))
    assert [danger.get((x, 0)) for x in (7, 8, 13, 14)] == ["melee", "charge", "charge", None]
