"""Units that wait, patrol, flee and yield."""

import pytest

import game
from game.engine.orders import Order
from game.engine.telling import events_for
from game.formats import packed
from game.formats.orders import Line, play_orders
from tests.positions import refusal, scenario, start, unit, where

SYSTEMS = ("srd5", "adnd", "skirmish", "hack100")
every_system = pytest.mark.parametrize("rules", SYSTEMS)
WAITS = {"waits": True}


def begin(picture, rules="srd5", **settings):
    if rules == "adnd":
        settings["options"] = {"surprise": False, **settings.get("options", {})}
    return start(picture, rules=rules, **settings)


def waits(match, name="E"):
    return unit(match, name).has("waiting")


def finish_round(match):
    number = match.state.round
    while match.pending and match.state.round == number:
        match.submit(f"{match.pending.unit}: {match.pending.default}")


def do(match, order):
    """Gives the order, and lets the round run out."""
    number = match.state.round
    match.submit(order)
    if match.state.round == number:
        finish_round(match)


@every_system
def test_a_unit_behind_a_shut_door_stays_put_and_is_never_asked(rules):
    match = begin("A...E", rules, doors=["A1|B1"], E=WAITS)
    for number in 1, 2, 3:
        assert (match.state.round, match.pending.unit) == (number, "A")
        match.submit("A: end")
    assert waits(match)
    assert where(match, "E") == "E1"
    assert not any(
        "E " in event.text for event in events_for("blue", match.scenario.start, match.events)
    )
    assert refusal(match, "E: move D1") == "order.turn"


@every_system
def test_it_wakes_when_the_door_opens(rules):
    match = begin("A...E", rules, doors=["A1|B1"], E=WAITS)
    match.submit("A: open A1|B1")
    assert not waits(match)
    if match.pending.unit == "A":
        match.submit("A: end")
    assert match.pending.unit == "E"


@every_system
def test_an_orders_file_may_end_a_waiting_units_turn_or_leave_it_out(rules):
    match = begin("A...E", rules, doors=["A1|B1"], E=WAITS)
    lines = [Line("", Order.read(text), text) for text in ("A: end", "E: end", "A: end", "A: end")]
    assert play_orders(match, lines) is None
    assert match.state.round == 4


def test_with_no_fog_it_must_still_see_for_itself():
    match = begin("A...E", doors=["A1|B1"], fog=False, E=WAITS)
    assert waits(match)
    match.submit("A: open A1|B1")
    assert not waits(match)


def test_waiting_brings_fog_and_is_saved():
    made = scenario("A..#.E", rules="srd5", exits=["F1"], E={"patrol": ["E1"], "leads": True})
    assert made.fog
    assert packed.from_bytes(packed.as_bytes(made)).habits == made.habits
    assert made.habits.patrols == {"E": ((4, 0), (5, 0))}


def test_where_everybody_waits_they_are_asked_all_the_same():
    assert begin("A#E", A=WAITS, E=WAITS).pending.unit == "A"


def test_it_sees_one_who_only_passes_the_doorway():
    match = begin("A..../##.##/##.##/##E##", E=WAITS)
    assert waits(match)
    match.submit("A: move E1")
    assert not waits(match)


@pytest.mark.parametrize(("gap", "hears"), [(5, True), (6, False)])
def test_a_fight_is_heard_30_ft_away_through_a_door(gap, hears):
    match = begin(f"GA{'.' * gap}E", doors=["B1|C1"], E=WAITS, G={"side": "green", "hp": 99})
    assert waits(match)
    match.submit("A: attack G")
    assert waits(match) != hears
    assert any(mark.by == "red" and mark.at == (1, 0) for mark in match.state.last_seen) == hears


@pytest.mark.parametrize(("gap", "hears"), [(1, True), (2, False)])
def test_and_10_ft_away_through_a_wall(gap, hears):
    match = begin(f"GA{'.' * gap}E", walls=["B1|C1"], E=WAITS, G={"side": "green", "hp": 99})
    match.submit("A: attack G")
    assert waits(match) != hears


@every_system
def test_a_try_at_forcing_a_door_is_heard(rules):
    match = begin("A....E", rules, stuck_doors=["A1|B1"], doors=["D1|E1"], E=WAITS)
    do(match, "A: force A1|B1")
    match = begin("A...E/.###./.....", rules, stuck_doors=["A1|A2"], walls=["A1|B1"], E=WAITS)
    assert waits(match)
    do(match, "A: force A1|A2")
    assert not waits(match)


def test_a_spell_is_heard():
    match = begin("A...E", doors=["A1|B1"], A={"spells": ["mage armor"], "kind": "mage"}, E=WAITS)
    match.submit("A: cast mage armor A")
    assert not waits(match)


def test_one_that_notices_calls_its_friends_who_do_not_pass_it_on():
    doors = ["A1|B1", "C1|D1", "H1|I1"]
    match = begin("A.E...G...J", doors=doors, E=WAITS, G=WAITS, J=WAITS)
    match.submit("A: open A1|B1")
    assert [waits(match, name) for name in "EGJ"] == [False, False, True]


def test_a_guard_that_does_not_wait_calls_too():
    match = begin("A.E...G", doors=["A1|B1", "C1|D1"], G=WAITS)
    assert waits(match, "G")
    match.submit("A: open A1|B1")
    assert not waits(match, "G")


def test_a_shot_from_the_dark_wakes_its_target_however_far():
    lit = [{"squares": ["P1"], "lighting": "bright"}]
    picture, archer = f"A{'.' * 14}E", {"kind": "archer"}
    match = begin(picture, lighting="dark", light=lit, A=archer, E={**WAITS, "hp": 99})
    assert waits(match)
    match.submit("A: attack E")
    assert not waits(match)


@every_system
def test_an_alarm_wakes_a_side_at_any_distance(rules):
    alarm = [{"when": {"enter": ["B1"]}, "steps": [{"wake": "red"}]}]
    match = begin("A.###E.G", rules, trigger=alarm, E=WAITS, G=WAITS)
    do(match, "A: move B1")
    assert not waits(match)
    assert not waits(match, "G")


def test_an_ambusher_lets_its_enemy_come_within_a_move_and_a_blow():
    match = begin(f"A{'.' * 9}E", E={**WAITS, "hidden": True, "kind": "orc"})
    do(match, "A: move C1")
    assert waits(match)
    match.submit("A: move D1")
    assert not waits(match)
    assert unit(match, "E").has("hidden")


def test_a_patrol_walks_its_round_through_a_door():
    match = begin("A#E.........", doors=["E1|F1"], E={"patrol": ["K1", "C1"]})
    been = []
    for _ in range(4):
        match.submit("A: end")
        been.append(where(match, "E"))
    assert been == ["I1", "K1", "E1", "C1"]


@every_system
def test_a_patrol_wakes_at_what_it_comes_upon(rules):
    match = begin("A..../####./E....", rules, E={"patrol": ["E1"]})
    assert waits(match)
    for _ in range(2):
        finish_round(match)
    assert not waits(match)


@pytest.mark.parametrize(
    ("settings", "complaint"),
    [
        ({"E": {"patrol": ["B1"]}}, "cannot stand on B1"),
        ({"E": {"morale": 21}}, "from 2 to 20"),
        ({"exits": ["Z9"]}, "exits"),
        ({"trigger": [{"when": {"round": 1}, "steps": [{"wake": "rde"}]}]}, "'red'"),
        ({"rules": "wargame", "E": WAITS}, "waits"),
    ],
)
def test_mistakes_are_refused(settings, complaint):
    with pytest.raises(game.BadInput, match=complaint):
        scenario("A#E", **{"rules": "srd5", **settings})


def test_adnd_rolls_for_surprise_only_when_the_monsters_wake():
    match = start("A...E", rules="adnd", doors=["A1|B1"], E=WAITS)

    def surprise_rolls():
        return [roll for event in match.events for roll in event.rolls if "surprise" in roll.stream]

    match.submit("A: end")
    assert not surprise_rolls()
    match.submit("A: open A1|B1")
    assert len(surprise_rolls()) == 2
