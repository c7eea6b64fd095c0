"""The expert, and the hints that it gives."""

from collections import Counter

import pytest

import game
from game.ai import expert
from game.ai.computer import Computer, Tactics
from game.ai.even_luck import EvenLuck
from game.ai.hints import hint
from game.engine.dice import D20, Luck
from game.engine.match import position_of, record_of
from game.engine.position import Position
from tests.positions import play, scenario, start
from tools.bench.fights import encounter

SYSTEMS = ["skirmish", "adnd", "hack100", "srd5"]
EXPERT = Tactics({"blue": "expert"})
BAND = {"A": {"kind": "fighter"}, "F": {"kind": "archer"}, "E": {"kind": "orc"}}


@pytest.fixture(autouse=True)
def little_effort(monkeypatch):
    monkeypatch.setattr(expert, "EFFORT", 250)


def finished(steps):
    while True:
        try:
            next(steps)
        except StopIteration as end:
            return end.value


def thoughts(match):
    """Every score that it saw, and the order that it came to."""
    computer = Computer(match, Tactics(default="expert"))
    verdict = finished(computer.ponder())
    assert verdict.rivals
    scores = [[future.score for future in found.futures] for found in verdict[:2]]
    return scores, computer.order(looking=False)


def orders_of(fight, tactics, rounds):
    match = game.Match(fight, 3)
    computer = Computer(match, tactics)
    while match.pending and match.state.round <= rounds:
        match.submit(computer.order())
    return record_of(match).orders


def test_a_fork_is_played_out_and_leaves_the_game_as_it_was():
    match = start("A....E", A={"kind": "knight"}, E={"kind": "goblin"})
    before, fork = match.state, position_of(match, Luck(5))
    player = Computer(match).on(fork)
    while fork.pending:
        fork.play(player.order())
    assert fork.state.outcome
    assert match.state is before


def test_twenty_sided_dice_fall_once_in_each_quarter_in_four_tries():
    for seed in range(20):
        rolls = [EvenLuck(seed, attempt=n).roll("A", "attack", D20, {}) for n in range(4)]
        assert sorted((roll.total - 1) // 5 for roll in rolls) == [0, 1, 2, 3]


def test_two_even_dice_do_not_go_together():
    tries = (EvenLuck(1, attempt=attempt) for attempt in range(256))
    highs = Counter(tuple(one.roll(by, "x", D20, {}).total > 10 for by in "AB") for one in tries)
    assert all(40 < highs[a, b] < 88 for a in (False, True) for b in (False, True))


@pytest.mark.parametrize("rules", SYSTEMS)
def test_a_seed_always_gives_the_same_game(rules):
    fight = scenario("FA....E", rules=rules, **BAND)
    assert orders_of(fight, EXPERT, 1) == orders_of(fight, EXPERT, 1)


def test_where_dice_set_the_moves_it_plays_as_tactical_does():
    fight = scenario("A.........E", rules="wargame")
    assert orders_of(fight, EXPERT, 3) == orders_of(fight, Tactics(), 3)


@pytest.mark.parametrize("rules", ["skirmish", "hack100", "srd5"])
def test_it_never_sees_the_dice_to_come(rules):
    low, high = (start("FA.E", rules=rules, dice=[face] * 9, **BAND) for face in (1, 4))
    assert low.state == high.state
    assert thoughts(low) == thoughts(high)


@pytest.mark.parametrize("rules", SYSTEMS)
def test_it_never_sees_a_hidden_unit(rules):
    plain = {"rules": rules, "options": {"surprise": False} if rules == "adnd" else {}, **BAND}
    one = start("A.G..E/F.....", G={"hidden": True, "kind": "knight"}, **plain)
    other = start("A....E/F...G.", G={"hidden": True, "kind": "knight"}, **plain)
    assert thoughts(one) == thoughts(other)


def test_it_never_sees_secret_orders():
    def after(order):
        match = start("A.....E/F......", rules="adnd", options={"surprise": False}, **BAND)
        play(match, f"A: {order}", "F: hold")
        assert match.pending.unit == "E"
        return thoughts(match)

    assert after("charge E") == after("move C1") == after("hold")


@pytest.mark.parametrize("crowd", [1, 30])
def test_its_effort_is_bounded_however_many_units_there_are(crowd, monkeypatch):
    units = [(side, "orc", (x, y)) for side, x in (("blue", 0), ("red", 3)) for y in range(crowd)]
    match = game.Match(encounter("skirmish", "\n".join(["...."] * crowd), units), 1)
    played, play_it = [], Position.play
    monkeypatch.setattr(Position, "play", lambda *given: played.append(1) or play_it(*given))
    Computer(match, Tactics(default="expert")).order()
    assert 0 < len(played) <= expert.EFFORT


def test_a_hint_says_why_and_changes_nothing():
    match = start("EAG", rules="srd5", A={"kind": "orc"}, E={"hp": 30}, G={"hp": 1})
    before = record_of(match)
    advice = finished(hint(match, "A"))
    assert (advice.order.action, advice.order.target) == ("attack", "G")
    assert "to hit G, and an average hit drops it" in advice.reasons[0]
    assert record_of(match) == before


def test_a_hint_knows_that_the_attack_has_been_made():
    match = start("AE", rules="srd5", dice=[2], A={"kind": "orc"}, E={"kind": "orc"})
    play(match, "A: attack E")
    advice = finished(hint(match, "A"))
    assert advice.order.action != "attack"
    assert match.preview(advice.order).allowed


def test_a_hint_is_for_whichever_unit_is_being_ordered():
    match = start("A.....E/F......", rules="adnd", options={"surprise": False}, **BAND)
    advice = finished(hint(match, "F"))
    assert advice.order.unit == "F"
    assert match.preview(advice.order).allowed
