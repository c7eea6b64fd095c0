"""A save meets the changes that later releases will make. Each is mimicked by editing the save."""

import json
from itertools import islice

import pytest

import game
from game.engine.match import record_of
from game.lab.games import Terms, play_out
from tests.effects.encounters import act, begin, every_system, lost, until_round
from tools.make_saves import SAVES


def reopened(match, tmp_path, change):
    path = tmp_path / "game.footwork"
    game.save(match, path)
    saved = json.loads(path.read_bytes())
    change(saved)
    path.write_text(json.dumps(saved))
    return game.resume(path)


def in_progress(name="ford"):
    match = game.Match(game.load(name), 1)
    games = play_out(match, Terms())
    list(islice(games, 12))
    while record_of(match).turns[-1].order == len(record_of(match).orders):
        next(games)
    return match


@pytest.mark.parametrize("name", ["ford", "crypt", "chapel"])
def test_new_bookkeeping_leaves_the_turn_in_hand(name, tmp_path):
    def count_otherwise(saved):
        for event in saved["record"]["events"]:
            if event["type"] in ("spent", "turn_began", "turn-began"):
                event["tally"] = {**event.get("tally", {}), "an old counter": 1}

    match = in_progress(name)
    again = reopened(match, tmp_path, count_otherwise)
    assert (again.notice, record_of(again).orders) == (None, record_of(match).orders)


def test_corrected_tables_are_announced(tmp_path):
    match = in_progress()
    again = reopened(match, tmp_path, lambda saved: saved["encounter"].update(tables="older"))
    assert "corrected" in again.notice
    assert again.state == match.state


@every_system
def test_an_ability_plays_as_it_was_saved(system, tmp_path):
    text = "[ability.zap]\ntarget = { range = 30 }\nsteps = [{ damage = 3 }]"
    match = reopened(begin(system, "A.E", text, A={"abilities": ["zap"]}), tmp_path, id)
    until_round(match, 2)
    act(match, "A: use zap E")
    assert lost(match, "E") == 3


@pytest.mark.parametrize(
    "change",
    [
        lambda saved: saved["encounter"].update(rules="a system that has gone"),
        lambda saved: saved["encounter"]["options"].update(diagonal="a choice that has gone"),
        lambda saved: [
            sheet.update(size="vast") for sheet in saved["encounter"]["sheets"].values()
        ],
    ],
)
def test_a_game_that_the_rules_cannot_resume_opens_for_viewing(change, tmp_path):
    match = in_progress()
    again = reopened(match, tmp_path, change)
    assert (again.state, again.events, again.pending) == (match.state, match.events, None)
    assert "viewing" in again.notice
    with pytest.raises(game.Refused, match="viewing"):
        again.submit(f"{match.pending.unit}: end")
    assert not again.undo(referee=True)
    game.save(again, tmp_path / "copy.footwork")
    assert (tmp_path / "copy.footwork").read_bytes() == (tmp_path / "game.footwork").read_bytes()


def test_a_first_format_save_with_a_weapon_that_has_gone_opens_for_viewing(tmp_path):
    saved = json.loads((SAVES / "v1" / "skirmish.footwork").read_bytes())
    saved["encounter"]["sheets"]["Ada"]["weapon"] = "bohemian earspoon"
    (tmp_path / "old.footwork").write_text(json.dumps(saved))
    match = game.resume(tmp_path / "old.footwork")
    assert len(match.events) == len(saved["record"]["events"])
    assert "viewing" in match.notice
