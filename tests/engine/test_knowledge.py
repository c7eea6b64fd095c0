"""What each side knows: its view, the events that it is told, and orders among the unseen."""

import pytest

import game
from game.engine.applying import fold
from game.engine.orders import Order
from game.engine.telling import events_for
from game.engine.view import view, views_differ
from game.grid.squares import square
from tests.positions import play, refusal, start, told, unit, where

SYSTEMS = ("skirmish", "srd5", "hack100", "adnd")
HIDDEN = {"hidden": True}


def known(match, side="blue"):
    return set(view(match.state, side).units)


def heard(match, side="blue"):
    return list(events_for(side, match.scenario.start, match.events))


def begin(picture, rules, **settings):
    if rules == "adnd":
        settings["options"] = {"surprise": False, **settings.get("options", {})}
    return start(picture, rules=rules, **settings)


def order(match, line):
    """Under AD&D the round runs once the rest have been told to hold."""
    events = match.submit(line)
    while match.state.intents:
        events += match.submit(Order(match.pending.unit, "hold"))
    return events


def test_with_no_secrets_the_view_is_the_state_itself():
    match = start("A#E")
    assert view(match.state, "blue") is match.state
    assert not views_differ(match.state, "blue", "red")


@pytest.mark.parametrize("rules", SYSTEMS)
def test_a_move_that_runs_into_a_hidden_enemy_stops_before_it(rules):
    match = begin("A..E*", rules, E=HIDDEN)
    assert (known(match), known(match, "red")) == ({"A"}, {"A", "E"})
    assert views_differ(match.state, "blue", "red")
    preview = match.preview("A: move E1")
    assert (preview.path, preview.provokes) == (["B1", "C1", "D1", "E1"], ())
    order(match, "A: move E1")
    assert (where(match, "A"), known(match)) == ("C1", {"A", "E"})


@pytest.mark.parametrize("rules", SYSTEMS)
def test_a_hidden_units_name_is_refused_like_nobodys(rules):
    errors = []
    for picture, keys in ("AE..G", {"E": HIDDEN}), ("A...G", {}):
        with pytest.raises(game.Refused) as caught:
            begin(picture, rules, **keys).submit("A: attack E")
        errors.append((type(caught.value), str(caught.value)))
    assert errors[0] == errors[1]


@pytest.mark.parametrize("rules", ["skirmish", "srd5"])
def test_a_hidden_enemy_makes_its_free_attack_and_is_then_known(rules):
    match = begin("A...*/..E..", rules, E=HIDDEN, A={"hp": 50})
    assert not match.preview("A: move E1").provokes
    match.submit("A: move E1")
    assert (match.pending.unit, known(match)) == ("E", {"A"})
    match.submit("E: strike")
    assert [event.type for event in heard(match) if getattr(event, "unit", "") == "E"][:2] == [
        "noticed",
        "attacked",
    ]
    assert not unit(match, "E").has("hidden")


def test_an_area_catches_a_hidden_enemy_that_its_preview_leaves_out():
    blast = {"target": {"sphere": "10 ft", "range": "60 ft"}, "steps": [{"damage": "3 fire"}]}
    match = begin(
        "A......E",
        "srd5",
        E=HIDDEN | {"hp": 9},
        A={"abilities": ["blast"]},
        ability={"blast": blast},
    )
    assert not match.preview("A: use blast G1").outcomes
    match.submit("A: use blast G1")
    assert unit(match, "E").hp == 6


@pytest.mark.parametrize(("at", "attacks"), [("B1", 1), ("B2", 0)])
def test_an_attack_may_guess_at_a_square(at, attacks):
    match = begin("AE/..", "srd5", E=HIDDEN | {"hp": 50}, dice=(18, 3))
    events = told(match.submit(f"A: attack {at}"), "attacked")
    # With disadvantage the 3 counts.
    assert [event.hit for event in events] == [False] * attacks
    assert unit(match, "A").count("actions") == 0


def test_a_guess_must_be_within_reach():
    assert refusal(begin("A..E", "srd5", E=HIDDEN), "A: attack D1") == "attack"


def test_under_fog_a_move_stops_at_first_sight_and_keeps_the_rest():
    match = begin("A....../###.###/###.###/###E###", "srd5", fog=True)
    assert known(match) == {"A"}
    match.submit("A: move G1")
    assert (where(match, "A"), known(match)) == ("D1", {"A", "E"})
    match.submit("A: move G1")
    assert where(match, "A") == "G1"
    assert [(mark.name, mark.at) for mark in view(match.state, "blue").last_seen] == [
        ("E", square("D4"))
    ]
    assert refusal(match, "A: attack E") == "unseen"
    assert square("D4") in match.state.remembered["blue"]


def test_a_side_learns_only_the_part_of_a_move_that_it_saw():
    match = begin("###A###/###.###/###.###/E......", "srd5", fog=True)
    play(match, "A: end", "E: move G4", "E: move G4")
    paths = [event.path for event in heard(match) if hasattr(event, "path")]
    assert {at for path in paths for at in path} == {square("D4")}
    assert fold(match.scenario.start, match.events) == match.state


def test_darkness_brings_fog_unless_the_scenario_says_not():
    assert known(begin("A....E", "srd5", lighting="dark")) == {"A"}
    assert known(begin("A....E", "srd5", lighting="dark", fog=False)) == {"A", "E"}
    assert known(begin("AE", "srd5", lighting="dark")) == {"A", "E"}


def test_an_invisible_archer_is_known_from_its_shot_until_it_moves():
    ghost = {"conditions": ["invisible"], "weapon": "short bow"}
    match = begin("A....E.", "srd5", E=ghost, A={"hp": 50})
    assert known(match) == {"A"}
    play(match, "A: end", "E: attack A")
    assert known(match) == {"A", "E"}
    match.submit("E: move G1")
    assert known(match) == {"A"}


def test_initiative_is_told_without_the_hidden():
    match = begin("A.G.E", "srd5", E=HIDDEN, options={"initiative": "rolled"})
    (event,) = told(heard(match), "order_set")
    assert set(event.order) == {roll.by for roll in event.rolls} == {"A", "G"}
    assert "E" not in event.text


def test_a_wargames_hidden_unit_is_run_into():
    match = start("A.E...", rules="wargame", E=HIDDEN, dice=[6] * 6)
    assert known(match) == {"A"}
    match.submit("A: move D1")
    assert (where(match, "A"), known(match)) == ("B1", {"A", "E"})


def test_run_and_replay_tell_a_side_only_what_it_knows(footwork, tmp_path):
    lurker = 'name = "Lurker"\nside = "red"\nat = "E1"\nhidden = true'
    units = f'[[unit]]\nname = "Ada"\nat = "A1"\n[[unit]]\n{lurker}\n'
    top = 'rules = "srd5"\ngrid = "......"\noptions = { initiative = "listed" }\n'
    (tmp_path / "lurk.toml").write_text(top + units)
    (tmp_path / "lurk.txt").write_text("Ada: end\nLurker: move F1\nLurker: end\n")
    told = footwork("run lurk.toml lurk.txt --as blue --save lurk.footwork --json")
    assert [one["name"] for one in told["units"]] == ["Ada"]
    assert "Lurker" not in str(told)
    assert "F1" not in str(told)
    assert footwork("replay lurk.footwork --as blue --json") == told
    assert "F1" in str(footwork("replay lurk.footwork --as red --json"))


GHOST = {"conditions": ["invisible"], "hp": 50}


@pytest.mark.parametrize("target", ["E", "e", "E1"])
def test_an_order_may_name_an_invisible_enemy_that_is_not_placed(target):
    match = begin("A...E/....G", "srd5", A={"weapon": "short bow"}, E=GHOST, dice=(19, 18, 4))
    assert known(match) == {"A", "G"}
    (shot,) = told(match.submit(f"A: attack {target}"), "attacked")
    assert (shot.target, shot.hit, shot.rolls[0].faces[:1]) == ("E", True, (19,))


def test_naming_the_invisible_tells_nothing_and_is_wasted_out_of_reach():
    near, far = (begin(row, "srd5", A={"weapon": "polearm"}, E=GHOST) for row in ("A.E.", "A..E"))
    one, other = (match.preview("A: attack E") for match in (near, far))
    assert (one.allowed, one.title, one.chance) == (other.allowed, other.title, None)
    assert told(near.submit("A: attack E"), "attacked")
    assert not told(far.submit("A: attack E"), "attacked")
    assert refusal(far, "A: attack E") == refusal(near, "A: attack E")


def test_spotting_needs_no_sign_of_the_invisible():
    match = begin("A.G.E", "skirmish", E=GHOST, dice=[20])
    match.submit("A: spot")
    assert unit(match, "A").has("spotting")


def test_a_sneaker_behind_a_wall_may_be_named():
    match = begin("A.#../..#.E/.....", "skirmish", dice=[20])
    play(match, "A: sneak B1", "A: end")
    assert known(match, "red") == {"E"}
    assert match.preview("E: attack A").allowed


def test_without_fog_a_move_goes_on_past_an_invisible_enemy():
    match = begin("A...../...E..", "srd5", E=GHOST)
    match.submit("A: move E1 along B1 C1 D1 E1")
    assert where(match, "A") == "E1"
