"""What happens where a side cannot see it, and moves that meet the unseen."""

import pytest

import game
from game.engine.orders import Order
from game.engine.view import view
from game.grid.squares import edge
from game.lessons import compare
from tests.engine.test_knowledge import HIDDEN, SYSTEMS, begin, heard, known, order
from tests.positions import play, told, unit, where

BEND = "A....../######./######./...E..."
DOOR = "B4|C4"


def pass_to(match, name):
    while match.pending.unit != name:
        match.submit(f"{match.pending.unit}: {match.pending.default}")


@pytest.mark.parametrize("rules", SYSTEMS)
def test_a_door_opened_out_of_sight_stays_shut_until_it_is_seen(rules, tmp_path):
    match = begin(BEND, rules, fog=True, doors=[DOOR], E={"at": "C4"}, A={"at": "F1"})
    pass_to(match, "E")
    order(match, f"E: open {DOOR}")
    assert match.state.open_doors == view(match.state, "red").open_doors == (edge(DOOR),)
    assert not view(match.state, "blue").open_doors
    assert "door" not in " ".join(event.text for event in heard(match))
    game.save(match, tmp_path / "door.footwork")
    match = game.resume(tmp_path / "door.footwork")
    assert not view(match.state, "blue").open_doors
    while where(match, "A") != "G4":
        pass_to(match, "A")
        order(match, "A: move G4")
    assert view(match.state, "blue").open_doors == (edge(DOOR),)
    assert len(told(heard(match), "discovered")) == 1


def test_a_door_that_a_lever_moves_is_heard():
    lever = {"when": {"pull": "A1"}, "steps": [{"open": DOOR}]}
    match = begin(BEND, "srd5", fog=True, doors=[DOOR], trigger=[lever])
    match.submit("A: pull A1")
    assert view(match.state, "blue").open_doors == (edge(DOOR),)


@pytest.mark.parametrize("rules", SYSTEMS)
def test_a_move_in_the_dark_stops_at_a_floor_that_has_gone_unseen(rules):
    hole = {"when": {"round": 1}, "steps": [{"terrain": "gap", "at": ["D1"]}]}
    match = begin("A..../#####/....E", rules, lighting="dark", trigger=[hole])
    assert match.state.ground
    assert not view(match.state, "blue").ground
    assert not told(heard(match), "burst")
    order(match, "A: move E1")
    assert where(match, "A") == "C1"
    assert view(match.state, "blue").ground


def test_a_zone_and_a_dropped_torch_out_of_sight_do_not_show():
    mist = {"target": {"sphere": "5 ft", "range": "30 ft"}, "steps": [{"zone": "mist"}]}
    keys = {"abilities": ["mist"], "light": "torch"}
    match = begin(BEND, "srd5", fog=True, ability={"mist": mist}, E=keys)
    before = view(match.state, "blue")
    play(match, "A: end", "E: use mist A4", "E: drop torch")
    assert match.state.zones
    assert match.state.lights[0].at
    seen = view(match.state, "blue")
    assert (seen.zones, seen.lights) == ((), before.lights)
    assert "mist" not in str(heard(match))


@pytest.mark.parametrize("rules", ["skirmish", "srd5"])
def test_a_hidden_enemy_that_passes_leaves_no_break_in_the_move(rules):
    near, far = (begin(rows, rules, E=HIDDEN) for rows in ("A...../..E...", "A...../....../.....E"))
    play(near, "A: move F1 along B1 C1 D1 E1 F1")
    while near.pending.reaction:
        near.submit("E: pass")
    far.submit("A: move F1 along B1 C1 D1 E1 F1")
    assert heard(near) == heard(far)


@pytest.mark.parametrize("rules", ["skirmish", "srd5"])
def test_a_hidden_enemy_that_strikes_does_so_at_the_step(rules):
    match = begin("A...../..E...", rules, E=HIDDEN, A={"hp": 50})
    events = play(match, "A: move F1 along B1 C1 D1 E1 F1", "E: strike")
    kinds = [event.type for event in events if event.type in ("moved", "attacked")]
    assert (kinds, where(match, "A")) == (["moved", "attacked", "moved"], "F1")


@pytest.mark.parametrize(
    ("line", "keys"),
    [("jump C1", {"strength": 20}), ("burrow C1", {"burrow": 30})],
)
def test_a_jump_or_a_burrow_does_not_end_on_a_hidden_enemy(line, keys):
    match = begin("A.E.", "srd5", E=HIDDEN, A=keys)
    match.submit(f"A: {line}")
    assert (where(match, "A"), known(match)) == ("B1", {"A", "E"})


@pytest.mark.parametrize(("rules", "dice"), [("srd5", [1]), ("skirmish", [20, 1])])
def test_nobody_is_shoved_onto_a_hidden_friend(rules, dice):
    match = begin("AEG.", rules, G=HIDDEN, dice=dice)
    events = match.submit("A: shove E")
    assert told(events, "pushed")
    assert (where(match, "E"), where(match, "G")) == ("B1", "C1")
    assert not unit(match, "G").has("hidden")


def test_a_teleport_and_an_arrival_keep_off_a_hidden_unit():
    blink = {"steps": [{"teleport": "30 ft"}]}
    keys = {"A": {"abilities": ["blink"]}, "F": {"arrives": 2, "at": "D1"}, "E": HIDDEN}
    match = begin("A..E./F....", "srd5", ability={"blink": blink}, **keys)
    play(match, "A: use blink D1", "A: end", "E: end")
    assert len({where(match, name) for name in "AFE"}) == 3


@pytest.mark.parametrize(("row", "steps", "blows"), [("...E..", 2, 1), ("....../.....E", 5, 0)])
def test_a_hidden_enemy_that_is_ready_breaks_a_move_only_to_strike(row, steps, blows):
    match = begin(f"A...../{row}", "srd5", E=HIDDEN, A={"hp": 50})
    play(match, "A: end", "E: ready attack", "E: end")
    events = match.submit("A: move F1 along B1 C1 D1 E1 F1")
    while match.pending.reaction:
        events += match.submit("E: strike")
    assert len(told(events, "moved")[0].path) == steps
    assert len(told(events, "attacked")) == blows


@pytest.mark.parametrize("rules", SYSTEMS)
def test_a_comparisons_route_does_not_bend_round_a_hidden_enemy(rules):
    match = begin("...../A.E../.....", rules, E=HIDDEN)
    assert "C2" in compare.answer(match.scenario, Order("A", "move", "E2")).preview.path
