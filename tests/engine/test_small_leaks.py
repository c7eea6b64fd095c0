"""Ways in which the unseen might show through what is seen."""

import json

import pytest
from typer.testing import CliRunner

from game.cli.commands import app
from game.engine.telling import events_for
from game.engine.view import view
from tests.positions import play, start, told, toml, unit, where

HIDDEN = {"hidden": True}


def moves(match, side="blue"):
    events = events_for(side, match.scenario.start, match.events)
    return [len(event.path) for event in told(events, "moved")]


def past_two_who_are_ready():
    match = start("A.....*/..E.G..", rules="srd5", E=HIDDEN, G=HIDDEN, A={"hp": 50})
    play(match, "A: end", "E: ready", "E: end", "G: ready", "G: end", "A: disengage", "A: move G1")
    return match


def test_readied_actions_that_are_declined_leave_no_break_in_a_move():
    match = past_two_who_are_ready()
    play(match, "E: pass", "G: pass")
    assert (moves(match), match.pending.unit) == ([6], "A")


def test_a_readied_blow_still_falls_where_the_mover_comes_in_reach():
    match = past_two_who_are_ready()
    events = play(match, "E: pass", "G: strike")
    assert [event.unit for event in told(events, "attacked")] == ["G"]
    assert (moves(match), where(match, "A")) == ([3, 3], "G1")


@pytest.mark.parametrize("rules", ["srd5", "skirmish"])
def test_a_flier_passes_over_a_trap_in_one_move(rules):
    pit = {"when": {"enter": ["C1"]}, "steps": [{"damage": 3}]}
    flier = {"fly": "30 ft", "altitude": "10 ft"}
    match = start("A...*....E", rules=rules, A=flier, trigger=[pit])
    match.submit("A: fly E1")
    assert (moves(match), told(match.events, "hurt")) == ([4], [])


def test_a_hidden_friend_in_its_square_does_not_show_on_a_known_enemy():
    match = start("A....EG", G=HIDDEN)
    play(match, "A: end", "E: move G1")
    assert where(match, "E") == where(match, "G")
    assert not view(match.state, "blue").units["E"].conditions
    assert unit(match, "G").has("distracted")


def test_a_status_does_not_name_its_unseen_source_and_can_still_be_ended():
    snare = {"target": {"range": 60}, "steps": [{"apply": "restrained", "escape": 0}]}
    match = start(
        "A...E./.####./......",
        rules="srd5",
        fog=True,
        ability={"snare": snare},
        E={"abilities": ["snare"]},
    )
    play(match, "A: end", "E: use snare A", "E: move E3", "E: end")
    seen = view(match.state, "blue")
    assert "E" not in seen.units
    assert [status.source for status in seen.units["A"].statuses] == ["something"]
    match.submit("A: free A")
    assert not unit(match, "A").statuses


@pytest.mark.parametrize("rules", ["srd5", "skirmish", "hack100"])
def test_what_is_summoned_onto_an_unseen_enemy_does_not_share_its_square(rules):
    call = {"target": {"range": 30, "cube": 5}, "steps": [{"summon": "orc"}]}
    match = start(
        "A..E./.....", rules=rules, E=HIDDEN, ability={"call": call}, A={"abilities": ["call"]}
    )
    match.submit("A: use call D1")
    assert where(match, "Orc 1") != "D1"


def test_a_side_that_the_referee_adds_is_told_only_what_follows(tmp_path):
    units = [{"name": "Ada", "at": "A1"}, {"name": "Orc", "side": "red", "at": "C1"}]
    file = {"grid": "...#..", "fog": True, "options": {"initiative": "listed"}, "unit": units}
    (tmp_path / "a.toml").write_text("\n".join(f"{key} = {toml(file[key])}" for key in file))
    (tmp_path / "a.txt").write_text("Ada: move B1\nreferee: add orc F1 Green named Grub\nAda: end")
    paths, save = [str(tmp_path / name) for name in ("a.toml", "a.txt")], str(tmp_path / "save")
    for line in ["run", *paths, "--save", save], ["replay", save]:
        said = CliRunner().invoke(app, [*line, "--as", "green", "--json"], catch_exceptions=False)
        answer = json.loads(said.stdout)
        assert [one["name"] for one in answer["units"]] == ["Grub"]
        assert answer["events"][0]["type"] == "joined"
        assert "Ada" not in said.stdout
