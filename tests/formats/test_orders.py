"""Orders as someone who knows the rulebooks, but not our manual, would write them."""

import pytest

import game
from game.formats.orders import play_orders, read_orders
from tests.positions import start, told, unit, where
from tests.rules.adnd import rounds


@pytest.fixture
def run(tmp_path):
    def play(match, *orders):
        (tmp_path / "orders").write_text("\n".join(orders))
        assert play_orders(match, read_orders(tmp_path / "orders", match.scenario)) is None
        return match

    return play


@pytest.mark.parametrize("rules", ["skirmish", "hack100", "srd5", "adnd"])
def test_a_file_that_ends_every_turn_plays_two_rounds_under_each_system(run, rules):
    options = {"surprise": False} if rules == "adnd" else {}
    match = start("A" + "." * 20 + "E", rules=rules, options=options)
    steps = ("A", "B1"), ("E", "U1"), ("A", "C1"), ("E", "T1")
    run(match, *(f"{name}: move {to}\n{name}: end" for name, to in steps))
    assert (where(match, "A"), where(match, "E"), match.state.round) == ("C1", "T1", 3)
    assert not match.state.intents


def test_otherwise_an_end_is_the_next_rounds_order(run):
    match = run(rounds.start(rounds.line(20)), "A: end", "E: move S1", "E: end", "A: end")
    assert match.state.round == 3


@pytest.mark.parametrize(
    ("answer", "blows"),
    [
        *((it, 1) for it in ("attack A", "attack", "free attack", "opportunity-attack a", "yes")),
        *((it, 0) for it in ("no", "skip", "decline")),
    ],
)
def test_answers_to_a_reaction(run, answer, blows):
    match = start("A...*/..E..", rules="srd5", A={"hp": 99})
    run(match, "A: move E1", f"E: {answer}", "A: end")
    assert (len(told(match.events, "attacked")), where(match, "A")) == (blows, "E1")


def test_an_attack_on_another_is_no_answer(run):
    match = start("A...*/..E../..G..", dice=[20], A={"hp": 1}, G={"side": "blue"})
    run(match, "A: move E1", "E: attack G")
    assert [it.target for it in told(match.events, "attacked")] == ["A", "G"]


@pytest.mark.parametrize(
    ("rules", "said", "meant"),
    [
        ("skirmish", "swim B1", "move B1"),
        ("skirmish", "End turn", "end"),
        ("skirmish", "stand up", "stand"),
        ("skirmish", "drink potion", "drink"),
        ("skirmish", "open door A1|A2", "open A1|A2"),
        ("hack100", "run away B1", "flee B1"),
        ("adnd", "withdraw B1", "fall-back B1"),
        ("adnd", 'cast "magic missile" at E', "cast magic missile E"),
        ("srd5", "swim B1", "swim B1"),
    ],
)
def test_other_words_for_an_action(rules, said, meant):
    match = start("A...E/.....", rules=rules, doors=["A1|A2"])
    assert str(match.preview(f"A: {said}").order) == f"A: {meant}"


def test_an_exploring_party_moves_cautiously():
    match = rounds.start("A...#E", options={"explore": "blue"})
    match.submit("A: move D1")
    # 30 ft of a turn's 120.
    assert (unit(match, "A").at, match.state.tally["minute"]) == ((3, 0), 2.5)


@pytest.mark.parametrize(
    ("rules", "order", "remedy"),
    [
        ("skirmish", "draw", "Add one of: dagger"),
        ("skirmish", "move B1, C1", "put waypoints after 'via'"),
        ("wargame/loose-files", "move C1 with 2AvD", "Write 'A: dice 2AvD' above"),
    ],
)
def test_a_slip_is_shown_the_right_form(rules, order, remedy):
    keys = {"handy": ["dagger"]} if rules == "skirmish" else {}
    with pytest.raises(game.BadInput, match=remedy):
        start("A...E", rules=rules, A=keys).submit(f"A: {order}")


def test_standing_up_may_name_where_to_go_with_the_other_half_of_the_rate():
    match = rounds.start("A.......", A={"conditions": ["prone"]})
    assert not match.preview("A: stand H1").allowed
    match.submit("A: stand G1")
    assert where(match, "A") == "G1"


@pytest.mark.parametrize(
    ("rules", "ground", "ending"),
    [
        ("adnd", "w", "'swim'."),
        ("adnd", "^", "'climb'."),
        ("srd5", "_", "'jump'."),
        ("skirmish", "_", "gap."),
    ],
)
def test_ground_that_cannot_be_walked_names_the_order_that_crosses_it(rules, ground, ending):
    assert start(f"A{ground}", rules=rules).preview("A: move B1").refusal.message.endswith(ending)
