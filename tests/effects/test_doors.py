"""Secret, locked and stuck doors, portcullises and windows, under each role-playing system."""

import pytest

import game
from game.ai.computer import Computer
from game.engine.match import rule
from game.engine.rulings import Health
from game.engine.telling import events_for
from game.engine.view import view
from game.grid.sight import View
from game.grid.squares import edge, edge_name
from tests.effects.encounters import (
    SYSTEMS,
    act,
    begin,
    encounter,
    every_system,
    first_game,
    until_round,
    wait_for,
)
from tests.positions import offer, refusal, scenario, start, where

DOOR, HALL = edge("A1|B1"), "A......./#######./E......."
ORDINARY = {"adnd": {"strength": 10}, "srd5": {"strength": 10}, "hack100": {"toughness": 50}}


def is_open(match):
    return DOOR in match.state.open_doors


def seen(match):
    """All that A's player is told."""
    wait_for(match, "A")
    offers = [(one.action, one.targets, one.hint) for one in match.pending.offers]
    orders = ("move C1", "open A1|B1", "open B1", "force A1|B1", "pick lock B1", "lift B1")
    return offers, [str(match.preview(f"A: {order}").refusal) for order in orders]


@every_system
def test_an_unfound_secret_door_is_a_wall(system):
    secret = begin(system, HALL, secret_doors=["A1|B1"], locked_doors=["A1|B1"])
    assert seen(secret) == seen(begin(system, HALL, walls=["A1|B1"]))


@every_system
def test_monsters_use_their_own_secret_door_and_so_give_it_away(system):
    text = 'secret_doors = ["A1|B1"]\ndoor."A1|B1".known_to = ["red"]'
    match = begin(system, "E......A", text)
    act(match, "E: open B1")
    assert is_open(match)
    assert set(match.state.door(DOOR).known_to) == {"red", "blue"}


def test_a_secret_door_that_opens_out_of_sight_is_found_on_coming_round_the_corner():
    text = 'secret_doors = ["A1|B1"]\ndoor."A1|B1".known_to = ["red"]'
    match = begin("skirmish", "E......./#######./#######A", text)
    act(match, "E: open B1")
    assert match.state.door(DOOR).known_to == ("red",)
    act(match, "A: move H1")
    assert match.state.door(DOOR).known_to == ("red", "blue")


@every_system
def test_a_locked_door_opens_only_to_its_key(system):
    locked = begin(system, HALL, 'doors = ["A1|B1"]\ndoor."A1|B1".key = "E"')
    wait_for(locked, "A")
    assert refusal(locked, "A: open B1") == "door.lock"
    keyed = begin(system, HALL, 'doors = ["A1|B1"]\ndoor."A1|B1".key = "A"')
    act(keyed, "A: open B1")
    assert is_open(keyed)


@every_system
def test_a_key_is_picked_up_and_locks_the_door_again(system):
    match = begin(system, HALL, 'doors = ["A1|B1"]\ndoor."A1|B1".key = "A1"')
    for order in "take key", "open B1":
        act(match, f"A: {order}")
    assert is_open(match)
    until_round(match, match.state.round + 1)
    act(match, "A: shut B1")
    act(match, "A: lock B1")
    assert (is_open(match), match.state.door(DOOR).locked) == (False, True)


def test_a_key_is_taken_from_the_fallen():
    text = """locked_doors = ["A1|B1"]
    door."A1|B1".key = "E"
    [[trigger]]
    when = { round = 1 }
    area = ["A2"]
    steps = [{ damage = 500 }]
    """
    match = begin("skirmish", "A.G/E##", text)
    act(match, "A: take key")
    act(match, "A: open B1")
    assert is_open(match)


@pytest.mark.parametrize(
    ("system", "key", "order", "chance"),
    [
        ("srd5", "stuck_doors", "force", 0.30),
        ("srd5", "locked_doors", "force", 0.05),
        ("srd5", "portcullises", "lift", 0.05),
        ("skirmish", "stuck_doors", "force", 0.30),
        ("hack100", "stuck_doors", "force", 0.30),
        ("hack100", "locked_doors", "pick lock", 0.30),
        ("adnd", "stuck_doors", "force", 2 / 6),
        ("adnd", "locked_doors", "force", 1 / 6),
        ("adnd", "portcullises", "lift", 0.02),
    ],
)
def test_an_ordinary_humans_chance(system, key, order, chance):
    match = begin(system, HALL, **{key: ["A1|B1"]}, A=ORDINARY.get(system, {}))
    wait_for(match, "A")
    assert match.preview(f"A: {order} B1").chance == pytest.approx(chance)


@every_system
def test_a_stuck_door_must_be_forced_which_may_fail(system):
    setting = encounter(system, HALL, stuck_doors=["A1|B1"])
    assert refusal(game.Match(setting, 1), "A: open B1") == "door.force"
    assert not first_game(setting, "A: force B1", is_open).state.door(DOOR).stuck
    failed = first_game(setting, "A: force B1", lambda match: not is_open(match))
    assert failed.state.door(DOOR).stuck


@pytest.mark.parametrize(
    ("system", "thief", "chance"),
    [
        ("adnd", {"class": "thief", "level": 5}, 0.42),
        ("srd5", {"skills": {"sleight of hand": 5}}, 0.55),
    ],
)
def test_only_the_trained_pick_a_lock(system, thief, chance):
    assert refusal(begin(system, HALL, locked_doors=["A1|B1"]), "A: pick lock B1") == "door.lock"
    setting = encounter(system, HALL, locked_doors=["A1|B1"], A=thief)
    assert game.Match(setting, 1).preview("A: pick lock B1").chance == pytest.approx(chance)
    picked = first_game(setting, "A: pick lock B1", lambda match: not match.state.door(DOOR).locked)
    assert not is_open(picked)


def test_an_exploring_party_forces_a_door_in_a_minute():
    match = start("A..#E", [2], rules="adnd", options={"explore": "blue"}, stuck_doors=["A1|B1"])
    match.submit("A: force B1")
    assert (is_open(match), match.state.tally["minute"]) == (True, 1)


def test_a_wargames_unit_tries_once_a_turn():
    match = start("A.......E", [1], rules="wargame", stuck_doors=["A1|B1"])
    match.submit("A: force B1")
    assert (is_open(match), offer(match, "force").refusal is not None) == (False, True)


@pytest.mark.parametrize("key", ["portcullises", "windows"])
@pytest.mark.parametrize("level", [{}, {"5 ft": ["A1"]}])
def test_bars_stop_a_step_and_give_cover(key, level):
    setting = scenario("A...E", **{key: ["B1|C1"]}, level=level, A={"kind": "archer"})
    one, other = map(setting.space, setting.start.units.values())
    ruler, match = setting.ruler(setting.start), game.Match(setting, 1)
    assert ruler.view(one, other) == ruler.in_sight(one, 9)[4, 0] == View.COVER
    assert not match.preview("A: move C1").allowed
    assert match.preview("A: attack E").allowed


def test_no_blow_is_struck_through_a_window():
    assert not start("AE", windows=["A1|B1"]).preview("A: attack E").allowed


def test_a_lifted_portcullis_stays_up():
    match = start("A....E", [20], portcullises=["A1|B1"])
    match.submit("A: lift B1")
    match.submit("A: move C1")
    assert where(match, "A") == "C1"


def test_a_save_keeps_every_barrier_and_what_play_has_done_to_it(tmp_path):
    barriers = {"secret_doors": ["C1|D1"], "windows": ["D1|E1"], "portcullises": ["E1|F1"]}
    match = start("A.....E", [20], locked_doors=["A1|B1"], **barriers, A={"note": "<b>Spy"})
    match.submit("A: force B1")
    game.save(match, tmp_path / "game")
    resumed = game.resume(tmp_path / "game")
    assert (resumed.scenario.board.edges == match.scenario.board.edges).all()
    assert (resumed.state, resumed.scenario.notes[0].text) == (match.state, "<b>Spy")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('secret_doors = ["A1|C1"]', "secret_doors"),
        ('locked_doors = ["Z1|Z2"]', "off the map"),
        ('door."A1|B1".dc = 12', "no door there"),
        ('doors = ["A1|B1"]\ndoor."A1|B1".key = "brass key"', "Name the unit that has the key"),
        ('doors = ["A1|B1"]\ndoor."A1|B1".known_to = "red"', "only a secret door"),
        ('windows = ["A1|B1"]\nstuck_doors = ["A1|B1"]', "is a window"),
    ],
)
def test_mistakes(text, message):
    with pytest.raises(game.BadInput, match=message):
        encounter("skirmish", HALL, text)


def computer_opens_something(system, text):
    match = begin(system, "A....E", text)
    computer = Computer(match)
    for _ in range(400):
        match.submit(computer.order())
        if match.state.open_doors:
            return True
    return False


@pytest.mark.parametrize("system", [*SYSTEMS, "wargame"])
@pytest.mark.parametrize(
    "text",
    [
        'stuck_doors = ["B1|C1"]',
        'locked_doors = ["B1|C1"]',
        'secret_doors = ["B1|C1"]\ndoor."B1|C1".known_to = "red"',
    ],
)
def test_the_computer_gets_through(system, text):
    assert computer_opens_something(system, text)


@every_system
def test_the_computer_pulls_a_lever_when_it_has_no_other_way(system):
    text = """locked_doors = ["B1|C1"]
    door."B1|C1".dc = 40
    trigger = [{ when = { pull = "D1" }, steps = [{ open = "B1|C1" }] }]"""
    assert computer_opens_something(system, text)


@pytest.mark.parametrize(("face", "found"), [(14, []), (15, ["A1|B1"]), (20, ["A1|B1", "B1|C1"])])
def test_one_search_roll_is_held_against_each_door_in_view(face, found):
    match = start(
        ".A...E",
        [face],
        rules="srd5",
        secret_doors=["A1|B1", "B1|C1", "C1|D1"],
        door={"B1|C1": {"dc": 20}},
    )
    events = match.submit("A: search")
    assert sorted(edge_name(door.at) for door in match.state.doors if door.known_to) == found
    assert [roll.faces for event in events for roll in event.rolls] == [(face,)]


@every_system
def test_a_door_that_is_found_can_be_opened(system):
    setting = encounter(system, HALL, secret_doors=["A1|B1"])
    match = first_game(setting, "A: search", lambda match: match.state.door(DOOR).known_to)
    assert match.state.door(DOOR).known_to == ("blue",)
    act(match, "A: open B1")
    assert is_open(match)


@pytest.mark.parametrize(("race", "found"), [("human", False), ("elf", True)])
def test_an_elf_finds_a_secret_door_on_a_2(race, found):
    keys = {"options": {"explore": "blue"}, "secret_doors": ["A1|B1"], "A": {"race": race}}
    match = start("A..#E", [2, 6], rules="adnd", **keys)
    match.submit("A: search")
    assert match.state.door(DOOR).is_known_to("blue") == found


@every_system
def test_a_side_is_told_nothing_of_anothers_secret_door_or_trap(system):
    secrets = """secret_doors = ["A1|B1"]
    door."A1|B1" = { known_to = "red", key = "E" }
    trigger = [{ when = { enter = ["D3"] }, known_to = "red", steps = [{ damage = 1 }] }]"""
    picture = "E......./#######./#######./A......."
    secret, plain = begin(system, picture, secrets), begin(system, picture, walls=["A1|B1"])
    events = act(secret, "E: open B1")
    assert is_open(secret)
    ours, theirs = view(secret.state, "blue"), view(plain.state, "blue")
    assert (ours.doors, ours.open_doors, ours.traps) == (theirs.doors, theirs.open_doors, ())
    assert view(secret.state, "red").open_doors == (DOOR,)
    kinds = {event.type for event in events_for("blue", secret.scenario.start, secret.events)}
    assert {"door_moved", "door_changed"} <= {event.type for event in events} - kinds


@every_system
def test_listening_places_an_enemy_behind_the_door_unless_it_hides(system):
    setting = encounter(system, "A..EG", doors=["A1|B1"], fog=True, G={"hidden": True})
    assert list(view(game.Match(setting, 1).state, "blue").units) == ["A"]
    heard = first_game(setting, "A: listen", lambda match: len(view(match.state, "blue").units) > 1)
    assert list(view(heard.state, "blue").units) == ["A", "E"]


def test_an_exploring_party_hears_a_monster_and_does_not_meet_it():
    match = start("A..E", [2], rules="adnd", options={"explore": "blue"}, doors=["A1|B1"])
    match.submit("A: listen B1")
    assert [mark.at for mark in view(match.state, "blue").last_seen] == [(3, 0)]
    assert not match.state.tally.get("fighting")


def dying_at_a_door():
    """F lies in the one square from which the door can be touched."""
    hero = {"kind": "fighter"}
    match = start("AF...E", rules="srd5", doors=["B1|C1"], F=hero)
    rule(match, Health("F", 0))
    assert match.state.units["F"].has("dying")
    return match


def test_a_door_is_opened_over_one_who_lies_dying_before_it():
    match = dying_at_a_door()
    match.submit("A: open C1")
    assert edge("B1|C1") in match.state.open_doors


def test_a_door_is_not_opened_past_one_who_stands_before_it():
    assert refusal(start("AF...E", rules="srd5", doors=["B1|C1"]), "A: open C1") == "door"


def test_the_computer_opens_a_door_over_the_dying():
    match = dying_at_a_door()
    computer = Computer(match)
    while match.pending.unit == "A":
        match.submit(computer.order())
    assert edge("B1|C1") in match.state.open_doors
