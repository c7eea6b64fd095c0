import pytest

from tests.positions import move, play, provoked, refusal, start, told, unit, where

PAST = "A...*/..E.."


def test_along_the_top_row_is_two_provoking_steps_and_one_free_attack():
    preview = move(PAST)
    assert preview.path == ["B1", "C1", "D1", "E1"]
    assert provoked(preview) == [
        ("E", "B1", "C1", "threat.across"),
        ("E", "C1", "D1", "threat.across"),
    ]
    assert preview.free_attacks == 1


def test_a_spear_is_provoked_at_one_square_and_a_polearm_at_two():
    assert provoked(move("A..*E", E={"weapon": "spear"})) == [("E", "C1", "D1", "threat.toward")]
    assert provoked(move("A..*E", E={"weapon": "polearm"})) == [
        ("E", "B1", "C1", "threat.toward"),
        ("E", "C1", "D1", "threat.toward"),
    ]


@pytest.mark.parametrize("weapon", ["long sword", "spear", "polearm"])
def test_leaving_combat_never_provokes(weapon):
    preview = move("*..AE", E={"weapon": weapon})
    assert preview.provokes == ()
    assert preview.safe_from[0].rule == "skirmish.threat.away"


def test_nobody_threatens_through_a_wall():
    assert move(PAST, walls=["C1|C2"]).provokes == ()


def test_a_big_enemy_threatens_along_its_whole_side():
    assert len(move("A....*/..E.../......", E={"size": "large"}).provokes) == 3


def test_a_big_mover_is_measured_from_its_nearest_square():
    preview = move("A....*./......./...E...", A={"size": "large"})
    assert [step[1:3] for step in provoked(preview)] == [("B1", "C1"), ("C1", "D1"), ("D1", "E1")]


def test_entering_an_enemys_square_provokes_even_the_nimble():
    nimble = {"abilities": ["nimble"]}
    assert move(PAST, A=nimble).provokes == ()
    match = start("AE.", A=nimble)
    play(match, "A: end", "E: let-by", "E: end")
    assert provoked(match.preview("A: move C1")) == [("E", "A1", "B1", "threat.enter")]
    assert refusal(match, "A: move B1") == "space.enemy"


@pytest.mark.parametrize("picture", ["A*/.E", "A*E"])
def test_a_step_never_provokes(picture):
    spear = {"weapon": "spear"}
    assert move(picture, "cheapest", E=spear).free_attacks == 1
    assert move(picture, action="step", E=spear).allowed
    assert move(picture, action="step", E=spear).provokes == ()


def test_a_step_is_the_only_move_of_the_round():
    match = start("A....E")
    assert refusal(match, "A: step C1") == "threat.step"
    match.submit("A: step B1")
    for order in "A: move C1", "A: step C1", "A: hustle C1", "A: double-move C1", "A: crawl C1":
        assert refusal(match, order) == "threat.step"
    play(match, "A: end", "E: move E1")
    assert refusal(match, "E: step D1") == "threat.step"


def test_there_is_no_step_on_ten_foot_squares():
    assert refusal(start("A.", square="10 ft"), "A: step B1") == "threat.step.coarse"


def test_a_free_attack_falls_before_the_step_and_spends_the_reaction():
    match = start(PAST, dice=[15, 2])
    match.submit("A: move E1")
    assert (match.pending.unit, match.pending.side, where(match, "A")) == ("E", "red", "B1")
    assert refusal(match, "A: end") == "order.turn"
    events = match.submit("E: strike")
    assert [event.type for event in events] == ["spent", "attacked", "moved"]
    assert "skirmish.threat.across" in events[1].rules
    assert (where(match, "A"), unit(match, "A").hp) == ("E1", 6)
    assert match.preview("A: move A1").provokes == ()
    play(match, "A: end", "E: end")
    assert match.preview("A: move A1").free_attacks == 1


def test_an_enemy_that_passes_is_asked_again_at_the_next_step():
    match = start(PAST)
    play(match, "A: move E1", "E: pass")
    assert (match.pending.unit, where(match, "A")) == ("E", "C1")
    assert not told(match.submit("E: pass"), "attacked")
    assert (match.pending.unit, where(match, "A")) == ("A", "E1")


def test_a_felled_mover_stays_and_its_turn_ends():
    match = start("A...*/F.E..", A={"hp": 1}, dice=[20])
    play(match, "A: move E1", "E: strike")
    assert (where(match, "A"), unit(match, "A").conditions, match.pending.unit) == (
        "B1",
        ("down",),
        "F",
    )


def test_standing_provokes_unless_it_takes_both_actions():
    match = start("AE", A={"conditions": ["prone"]}, dice=[6, 1])
    assert match.preview("A: stand-safely").provokes == ()
    assert provoked(match.preview("A: stand")) == [("E", "A1", "A1", "stand")]
    assert told(play(match, "A: stand", "E: strike"), "attacked")[0].hit  # Defence 10 − 4.
    assert unit(match, "A").conditions == ()
    match = start("AE", A={"conditions": ["prone"]})
    match.submit("A: stand-safely")
    assert refusal(match, "A: attack E") == "turn"


def test_the_safest_route_spends_movement_to_avoid_a_blow():
    picture = "A...*/..E../...../....."
    safest, cheapest = move(picture), move(picture, "cheapest")
    assert (safest.cost, safest.free_attacks) == (6, 0)
    assert (cheapest.cost, cheapest.free_attacks) == (4, 1)
    assert move(picture, A={"speed": 5}).free_attacks == 1
