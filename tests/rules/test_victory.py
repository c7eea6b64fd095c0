from tests.positions import play, refusal, start


def test_the_last_side_standing_wins():
    match = start("AE", E={"hp": 1}, dice=[20])
    match.submit("A: attack E")
    assert (match.outcome.winner, match.pending) == ("blue", None)
    assert refusal(match, "A: end") == "order.turn"


def test_a_third_side_plays_on():
    match = start("AEG", E={"hp": 1}, G={"side": "green"}, dice=[20])
    play(match, "A: attack E", "A: end")
    assert match.pending.side == "green"


def test_a_lone_side_may_practise():
    match = start("A.")
    play(match, "A: end", "A: end")
    assert (match.outcome, match.state.round) == (None, 3)


def test_reaching_the_marked_ground():
    goal = {"side": "blue", "goal": "reach", "squares": ["C1:D1"], "unit": "F"}
    match = start("AF....E", objective=[goal])
    play(match, "A: move C1", "A: end")
    assert match.outcome is None
    match.submit("F: move D1")
    assert match.outcome.winner == "blue"


def test_holding_it_must_be_unbroken_and_alone():
    match = start(
        "A..E", objective=[{"side": "blue", "goal": "hold", "squares": ["A1:B1"], "rounds": 2}]
    )
    play(match, "A: end", "E: end", "A: end", "E: move B1", "E: end")
    play(match, "A: end", "E: move D1", "E: end")
    assert match.outcome is None
    play(match, "A: end", "E: end")
    assert match.outcome.winner == "blue"


def test_surviving():
    match = start("A.E", objective=[{"side": "red", "goal": "survive", "rounds": 2}])
    play(match, "A: end", "E: end", "A: end")
    assert match.outcome is None
    match.submit("E: end")
    assert match.outcome.winner == "red"
