"""Saves outlive changes to the roster."""

from msgspec.structs import replace

import game
from game.engine.calls import conditions_for
from game.rules.skirmish.sheet import ROSTER
from tests.positions import play, start, told, unit
from tools.make_saves import SAVES


def test_a_game_plays_on_after_its_gear_is_renamed_and_changed(tmp_path, monkeypatch):
    knight = {"kind": "knight", "hp": 90}
    match = start("AE", item=[{"name": "mace", "at": "A1"}], A=knight, E=knight)
    game.save(match, tmp_path / "game.footwork")
    orders = "A: pick-up mace", "A: draw mace", "A: attack E", "A: end", "E: attack A", "E: end"
    before = play(match, *orders, *orders[2:] * 3)
    for name in "long sword", "mace":
        monkeypatch.setitem(
            ROSTER.weapon, f"new {name}", replace(ROSTER.weapon[name], damage="9d6")
        )
        monkeypatch.delitem(ROSTER.weapon, name)
    monkeypatch.delitem(ROSTER.armour, "plate")
    again = game.resume(tmp_path / "game.footwork")
    assert any(blow.damage for blow in told(before, "attacked"))
    assert (again.notice, play(again, *orders, *orders[2:] * 3)) == (None, before)
    assert "prone" in conditions_for(again.scenario, unit(again, "A"))


def test_a_first_release_save_keeps_a_drawn_spear_and_a_ward():
    match = game.resume(SAVES / "v1" / "skirmish-gear.footwork")
    play(match, "F: end", "E: end", "A: brace", "A: end")
    assert unit(match, "F").has("warded")
    play(match, "F: end")
    assert (unit(match, "A").has("braced"), unit(match, "F").has("warded")) == (True, False)


def test_a_first_release_save_keeps_the_turn_of_a_shove_over_a_ledge():
    match = game.resume(SAVES / "v1" / "skirmish-ledge.footwork")
    assert (match.notice, unit(match, "E").elevation) == (None, -5)
