"""What lasts on a unit, what an order is expected to do, and what a save keeps."""

from itertools import product
from pathlib import Path

import pytest

import game
from game.engine.calls import conditions_for
from game.engine.match import rule
from game.engine.rulings import Condition
from game.engine.statuses import Status, Until
from game.rules.wargame.sheet import TABLES, Weapon
from tests.positions import play, unit
from tests.rules.wargame.table import D6, LANE, after, start


def test_disorder_is_one_status_with_a_value():
    match = after("loose-files", LANE, "regular", [2], "A: move C1", A={"dp": 2})
    assert unit(match, "A").statuses == (Status("DP", value=3),)


def test_the_referee_lifts_disorder_but_not_a_formation():
    match = start("galleys", "A....E", "squadron", A={"dp": 2})
    assert "line" not in conditions_for(match.scenario, unit(match, "A"))
    rule(match, Condition("A", "2 DP", False))
    assert unit(match, "A").conditions == ("line",)


def test_a_fall_lasts_until_its_next_turn_ends():
    match = after("gunfight", LANE, "gunman", [1, 1, 1], "A: move F1", "A: end")
    assert unit(match, "A").statuses == (Status("prone", until=Until("turn end", "A", 2)),)
    match.submit("A: end")
    assert not unit(match, "A").statuses


def test_suppression_lasts_until_the_targets_turn_ends():
    match = after("teams", "A.E", "infantry", [6, 1, 1], "A: attack E", "A: end")
    assert unit(match, "E").statuses == (Status("suppressed", until=Until("turn end", "E", 1)),)
    match.submit("E: end")
    assert not unit(match, "E").statuses


def test_a_volley_tells_its_damage_disorder_and_rout():
    expected = start("loose-files", "A.E", "regular").preview("A: attack E").outcomes["E"]
    hits = [sum(face >= 5 for face in roll) for roll in product(D6, repeat=3)]
    assert expected.damage == pytest.approx(sum(hits) / 216)
    # Two hits halve a strength of 4. With the new DP, it then routs on 1 to 3.
    routs = sum(count >= 2 for count in hits) / 216 / 2
    assert expected.statuses == pytest.approx({"DP": 1 - hits.count(0) / 216, "routing": routs})


def test_a_charge_counts_the_chance_of_getting_there():
    match = start("ancients", "A....E", "infantry")
    match.submit("A: dice AvD")
    # Half of an average die's faces go 4". Three dice then hit on 3 or more.
    assert match.preview("A: charge E").outcomes["E"].damage == pytest.approx(3 * 4 / 6 / 2)


def test_a_joust_tells_the_damage_to_both_knights():
    match = start("joust", "A.E", "knight", A={"dice": ["2d6"]}, E={"fight_dice": 1})
    outcomes = match.preview("A: charge E").outcomes
    # One green to meet him, and a second to hurt him. He answers with one die.
    assert outcomes["E"].damage == pytest.approx(1 / 36)
    assert outcomes["A"].damage == pytest.approx(11 / 36 / 6)


def test_a_save_keeps_a_weapon_that_is_renamed_and_changed(tmp_path, monkeypatch):
    game.save(
        start("gunfight", "A....E", "gunman", [6, 6, 1], A={"weapon": "rifle"}), tmp_path / "g"
    )
    monkeypatch.delitem(TABLES.weapon, "rifle")
    monkeypatch.setitem(TABLES.weapon, "carbine", Weapon(range=2, damage=3))
    match = game.resume(tmp_path / "g")
    assert "prone" in conditions_for(match.scenario, unit(match, "A"))
    match.submit("A: attack E")
    assert (match.notice, unit(match, "E").hp) == (None, 1)


def first_release(name):
    match = game.resume(Path(__file__).parents[2] / "formats/saves/v1" / f"wargame-{name}.footwork")
    assert match.notice is None
    return match


def test_a_first_release_save_keeps_its_disorder():
    match = first_release("disorder")
    assert unit(match, "A").statuses == (Status("DP", value=3),)
    play(match, "A: end", "E: end", "A: end")
    assert unit(match, "A").statuses == (Status("DP", value=2),)


def test_a_first_release_save_keeps_a_figure_that_has_just_fallen_down():
    match = first_release("fallen")
    play(match, "A: end", "E: end")
    assert unit(match, "A").has("prone")
    match.submit("A: end")
    assert not unit(match, "A").has("prone")


def test_a_first_release_save_keeps_a_shared_roll_and_spent_captain_points():
    match = first_release("shared-roll")
    assert match.preview("F: move B2").chance == 1
    assert unit(match, "A").uses_spent == {"captain points": 3}
