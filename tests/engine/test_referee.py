import pytest

import game
from game.engine import calls
from game.engine.match import rewind, rule
from game.engine.orders import Order
from game.engine.real_dice import next_roll
from game.engine.rulings import Assisted, Condition, Health, Place
from game.engine.telling import events_for
from tests.positions import load, play, refusal, start, told, unit, where

PAST = "A...../..E.../.....F"


def waive(match, order):
    return rule(match, Assisted(Order.read(order), waived=True))


def referees(match):
    return [it.text for it in match.events if it.text.startswith("Referee:") and not it.quiet]


def test_a_moved_unit_plays_on_from_its_new_square_at_no_cost():
    match = start("A" + "." * 20 + "E")
    rule(match, Place("a", "k1"))
    assert (match.pending.unit, match.preview("A: move L1").path) == ("A", ["L1"])
    assert unit(match, "A").moved == 0
    assert referees(match) == ["Referee: A is moved from A1 to K1."]
    assert not match.undo()


@pytest.mark.parametrize(
    ("ruling", "message"),
    [
        (Place("A", "B1"), "no room"),
        (Place("A", "C1"), "E is at C1"),
        (Place("A", "Z9"), "Z9"),
        (Health("A", 11), "0 to 10"),
        (Health("Q", 1), "unknown unit"),
        (Condition("A", "sleepy", True), "unknown condition"),
        (Condition("A", "prone", False), "not prone"),
    ],
)
def test_a_senseless_ruling_changes_nothing(ruling, message):
    match = start("A#E", A={"hp": 10})
    events = match.events
    with pytest.raises(game.FootworkError, match=message):
        rule(match, ruling)
    assert match.events == events


def test_a_condition_binds_at_once():
    match = start("A..E")
    rule(match, Condition("A", "prone", True))
    assert refusal(match, "A: move B1") == "prone"
    rule(match, Condition("A", "prone", False))
    assert match.preview("A: move B1").allowed


@pytest.mark.parametrize("rules", ["skirmish", "adnd", "hack100", "srd5", "wargame"])
def test_health_puts_units_down_raises_them_and_can_end_the_game(rules):
    match = start("A.F" + "." * 9 + "E", rules=rules)
    first = match.pending.unit
    rule(match, Health(first, 0))
    assert match.pending.unit != first
    rule(match, Health(first, 1))
    assert unit(match, first).conditions == ()
    rule(match, Health("E", 0))
    assert match.outcome.winner == "blue"
    with pytest.raises(game.Refused, match="Rewind"):
        rule(match, Health("E", 1))


def test_health_set_during_a_reaction_counts_and_the_move_goes_on():
    match = start(PAST, A={"hp": 30}, dice=[19, 1])
    match.submit("A: move E1")
    rule(match, Health("A", 20))
    (blow,) = told(match.submit("E: strike"), "attacked")
    assert (blow.hit, blow.hp, where(match, "A")) == (True, 20 - blow.damage, "E1")


def test_a_move_during_a_reaction_cuts_the_order_short():
    match = start(PAST)
    match.submit("A: move E1")
    assert (match.pending.unit, where(match, "A")) == ("E", "B1")
    rule(match, Place("E", "C3"))
    assert (match.pending.unit, where(match, "A"), unit(match, "A").moved) == ("A", "B1", 1)
    assert not match.preview("A: move E1").provokes


def test_moving_a_unit_withdraws_its_declared_order_and_no_other():
    match = start("A.F" + "." * 20 + "E", rules="adnd", options={"surprise": False})
    play(match, "A: move B1", "F: move D1")
    rule(match, Place("A", "F1"))
    assert (match.pending.unit, list(match.state.intents)) == ("A", ["F"])
    play(match, "A: move G1", "E: hold")
    assert (where(match, "A"), where(match, "F")) == ("G1", "D1")


def test_moving_a_unit_breaks_its_engagement():
    match = start("AE...", rules="hack100", A={"engaged": ["E"]})
    rule(match, Place("E", "E1"))
    assert match.preview("A: move B1").allowed


def test_the_log_does_not_give_a_hidden_unit_away():
    match = start("A.#...E/..#....", rules="adnd", options={"explore": "blue"})
    rule(match, Place("E", "F2"))
    assert referees(match) == ["Referee: E is moved from G1 to F2."]
    assert not any(map(calls.is_referees, events_for("blue", match.scenario.start, match.events)))


def test_only_conditions_that_play_reads_are_offered():
    scenario = load(rules="srd5", grid="..", unit=[{"name": "A", "side": "blue", "at": "A1"}])
    words = calls.conditions_for(scenario, scenario.start.units["A"])
    assert "paralysed" in words
    assert not {"paralyzed", "exhaustion 2"} & {*words}


def test_a_waived_second_attack_is_rolled_and_gives_nothing_back():
    match = start("AE", E={"hp": 50})
    match.submit("A: attack E")
    assert refusal(match, "A: attack E") == "turn"
    assert len(told(waive(match, "A: attack E"), "attacked")) == 1
    assert refusal(match, "A: attack E") == "turn"
    assert "already spent the primary action" in referees(match)[0]


def test_an_order_that_needed_a_fresh_turn_leaves_the_turn_as_it_was():
    match = start("EA" + "." * 20, E={"hp": 50, "weapon": "longbow"})
    match.submit("A: attack E")
    before = unit(match, "A")
    waive(match, "A: double-move L1")
    while match.pending.reaction:
        match.submit("E: pass")
    after = unit(match, "A")
    assert (where(match, "A"), after.moved, after.tally) == ("L1", 0, before.tally)


def test_a_waived_blow_out_of_reach_is_struck_from_where_the_unit_stands():
    match = start("A....E", E={"hp": 50})
    assert told(waive(match, "A: attack E"), "attacked")
    assert (where(match, "A"), unit(match, "A").count("primary")) == ("A1", 0)


@pytest.mark.parametrize("picture", ["A" + "." * 24 + "E", "A.#" + "." * 22 + "E"])
def test_a_waived_move_arrives(picture):
    match = start(picture)
    assert not match.preview("A: move T1").allowed
    waive(match, "A: move T1")
    assert where(match, "A") == "T1"


def test_what_makes_no_sense_cannot_be_waived():
    with pytest.raises(game.Refused, match="by hand"):
        waive(start("AF.E"), "A: attack F")


def test_real_dice_are_asked_for_one_roll_at_a_time():
    match = start("AE", A={"weapon": "long sword"}, E={"hp": 50})
    order, events = Order("A", "attack", "E"), match.events
    first = next_roll(match, Assisted(order))
    assert first.roll.dice == "d20"
    for wrong in "0", "21", "3 4", "x", "":
        with pytest.raises(game.BadInput, match="one face from 1 to 20"):
            first.typed(wrong)
    missed = Assisted(order, dice=((first.position, first.typed("2")),))
    assert next_roll(match, missed, first.position) is None
    dice = ((first.position, first.typed("19")),)
    second = next_roll(match, Assisted(order, dice=dice), first.position)
    assert (second.roll.dice, match.events) == ("d8", events)
    events = rule(match, Assisted(order, dice=(*dice, (second.position, second.typed("7")))))
    assert [it.faces for it in told(events, "attacked")[0].rolls] == [(19,), (7,)]
    assert referees(match) == ["Referee: real dice for A's attack, 19; A's damage, 7."]


def test_rewinding_passes_dice_and_rulings_and_cannot_be_hidden(tmp_path):
    match = start("AE.", E={"hp": 50})
    opening = match.state
    match.submit("A: attack E")
    rule(match, Health("E", 3))
    match.submit("A: end")
    end = match.state
    assert rewind(match)
    assert rewind(match, 0)
    assert not rewind(match)
    assert not match.undo()
    game.save(match, tmp_path / "save")
    match = game.resume(tmp_path / "save")
    assert (match.state, referees(match)) == (opening, ["Referee: 3 orders are taken back."])
    while match.redo():
        pass
    assert (match.state, len(referees(match))) == (end, 2)
