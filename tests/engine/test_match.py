import json
from collections import Counter

import pytest

import game
from game.engine.dice import D20, Dice, Luck
from game.engine.orders import Order
from tests.positions import play, scenario, start, told, where


def test_undo_stops_at_a_die_roll():
    match = start("A.E..", E={"hp": 99})
    play(match, "A: move B1", "A: attack E", "A: move A1", "A: end")
    assert [match.undo(), match.undo(), match.undo()] == [True, True, False]
    assert where(match, "A") == "B1"


def test_a_new_order_forgets_what_was_undone():
    match = start("A...")
    play(match, "A: move B1", "A: move C1")
    match.undo()
    assert match.can_redo
    match.submit("A: move D1")
    assert (match.can_redo, match.redo()) == (False, [])


def test_going_back_cannot_fish_for_a_better_roll():
    def first_attack(*orders):
        match = start("AE./.F.", E={"hp": 999})
        events = play(match, *orders)
        return next(it.rolls for it in told(events, "attacked") if it.unit == "F")

    assert first_attack("A: end", "F: attack E") == first_attack(
        "A: attack E", "A: end", "F: attack E"
    )


def test_the_seed_decides_the_dice():
    encounter = scenario("AFEGJ", options={"initiative": "rolled"})
    orders = [game.Match(encounter, seed).state.order for seed in (1, 1, *range(2, 9))]
    assert orders[0] == orders[1]
    assert len(set(orders)) > 4


def test_dice_are_fair():
    faces = Counter(Luck(seed).roll("A", "attack", D20, {}).total for seed in range(4000))
    chi_squared = sum((faces[face] - 200) ** 2 / 200 for face in range(1, 21))
    assert chi_squared < 43.8  # The 99.9th percentile, with 19 degrees of freedom.


def test_a_scripted_face_that_the_die_lacks_changes_nothing():
    match = start("AE", dice=[20, 9])
    before = match.state, match.events
    with pytest.raises(game.BadInput, match=r"die 2 is 9.*d3"):
        match.submit("A: attack E")
    assert (match.state, match.events) == before
    assert match.submit("A: end")


@pytest.mark.parametrize("text", ["", "d", "2d0", "d6+", "1001d6", "six"])
def test_malformed_dice(text):
    with pytest.raises(game.BadInput):
        Dice.read(text)


@pytest.mark.parametrize(
    ("order", "message"),
    [
        ("move B1", "not an order"),
        ("B: move B1", "unknown unit"),
        ("A: mvoe B1", "Did you mean 'move'"),
        ("A: move", "needs a target"),
        ("A: move Q9", "off the map"),
        ("A: end now", "takes no target"),
        ("A: attack E via B1", "no waypoints"),
    ],
)
def test_nonsense_is_both_refused_and_bad_input(order, message):
    with pytest.raises(game.Refused, match=message) as caught:
        start("A.E").submit(order)
    assert isinstance(caught.value, game.BadInput)


def test_orders_ignore_letter_case_and_spacing():
    match = start("A../...")
    match.submit("  a :  MOVE  to c1  VIA b2 ")
    assert told(match.events, "moved")[0].path == ((1, 1), (2, 0))
    assert Order.read("Via Appia: attack Old Via Tom").target == "Old Via Tom"


def test_a_turn_that_no_longer_replays_is_set_aside_and_offered_again(tmp_path):
    match, path = start("A.........E"), tmp_path / "save"
    play(match, "A: move B1", "A: end", "E: move F1")
    game.save(match, path)
    saved = json.loads(path.read_text())
    saved["encounter"]["terrain_costs"] = {"open": 2}  # As if a rule had been corrected.
    path.write_text(json.dumps(saved))

    match = game.resume(path)
    assert "starts again" in match.notice
    assert (where(match, "A"), where(match, "E"), match.pending.unit) == ("B1", "K1", "E")
    game.save(match, path)
    assert "E moves 25 ft to F1." in path.read_text()
    assert game.resume(path).notice is None
