"""Abilities in fifth edition's own economy, holds as statuses, and saves that outlast tables."""

import tomllib
from functools import partial
from pathlib import Path

import pytest
from msgspec.structs import replace

import game
from game.engine.statuses import Status
from game.rules.srd5.tables import TABLES
from tests import positions
from tests.positions import play, refusal, unit, where

start = partial(positions.start, rules="srd5")
STOUT = {"hp": 99}
CONTENT = tomllib.loads("""
[ability.jab]
cost = "bonus"
target = { reach = "5 ft" }
steps = [{ damage = 1 }]

[ability.ward]
cost = "reaction"
uses = "slot 1"
steps = [{ apply = "warded", until = "start of its next turn" }]

[trait.warded]
modify = [{ roll = "defence", add = 5 }]

[trait.numbing]
triggers = [{ on = "hits", steps = [{ apply = "paralysed" }] }]
""")


@pytest.mark.parametrize("first", ["A: use jab E", "A: disengage"])
def test_an_ability_and_cunning_action_share_one_bonus_action(first):
    match = start("AE..", A={"abilities": ["jab", "cunning action"]}, E=STOUT, **CONTENT)
    play(match, first)
    assert match.preview("A: attack E").allowed
    assert refusal(match, "A: use jab E") == "turn.bonus"


@pytest.mark.parametrize(("dice", "lost"), [([12], 0), ([13, 4], 4)])
def test_a_reaction_spends_a_slot_and_turns_a_narrow_hit(dice, lost):
    """A club at +2 against AC 10, which the ward makes 15."""
    match = start(
        "AE..", dice=dice, A={"weapon": "club"}, E={**STOUT, "abilities": ["ward"]}, **CONTENT
    )
    play(match, "A: attack E", "E: use ward")
    assert (unit(match, "E").hp, unit(match, "E").slots_spent) == (99 - lost, (1,))
    assert unit(match, "E").count("reacted")


def test_an_opportunity_attack_that_paralyses_stops_the_mover():
    match = start("EA...", dice=[15], A=STOUT, E={"abilities": ["numbing"]}, **CONTENT)
    play(match, "A: move E1", "E: strike")
    assert (where(match, "A"), unit(match, "A").has("paralysed")) == ("B1", True)


@pytest.mark.parametrize("conditions", [(), ("restrained",)])
def test_a_crocodile_that_lets_go_ends_only_its_own_restraint(conditions):
    prey = {**STOUT, "conditions": [*conditions]}
    match = start("A.E/...", dice=[15, 1, 1], A={"kind": "crocodile"}, E=prey)
    play(match, "A: attack E")
    assert Status("grappled", "A") in unit(match, "E").statuses
    assert unit(match, "E").has("restrained")
    play(match, "A: release")
    assert unit(match, "E").conditions == conditions


def test_a_bite_shows_its_mean_damage_and_its_rider():
    """+4 against AC 10 hits 15 times in 20 for d6+2, and one of those adds a d6."""
    expected = start("AE", A={"kind": "wolf"}).preview("A: attack E").outcomes["E"]
    assert expected.damage == pytest.approx((15 * 5.5 + 3.5) / 20)
    assert expected.statuses == {"prone": 0.75}


def test_a_lower_level_lists_no_feature_of_a_higher_one():
    gaps = {gap.what for gap in start("AE", A={"kind": "rogue 9", "level": 3}).scenario.unplayed}
    assert "Fast Hands" in gaps
    assert "Reliable Talent" not in gaps


def test_a_save_outlasts_a_renamed_and_corrected_weapon(tmp_path, monkeypatch):
    match = start("AE", dice=[15, 6], A={"kind": "wolf"}, E=STOUT)
    game.save(match, tmp_path / "game.footwork")
    row = replace(TABLES.weapon["wolf bite"], damage="9d6", hit=())
    monkeypatch.delitem(TABLES.weapon, "wolf bite")
    monkeypatch.setitem(TABLES.weapon, "wolf's bite", row)
    again = game.resume(tmp_path / "game.footwork")
    play(again, "A: attack E")
    assert (again.notice, unit(again, "E").hp, unit(again, "E").conditions) == (
        None,
        91,
        ("prone",),
    )


def test_a_first_format_save_keeps_its_slots_uses_and_hold():
    match = game.resume(Path(__file__).with_name("first-format-hold.footwork"))
    assert match.notice is None
    assert unit(match, "Mage").slots_spent == (1, 1)
    assert unit(match, "Ada").uses_spent == {"second wind": 1, "action surge": 1}
    assert {(one.id, one.source) for one in unit(match, "Ada").statuses} == {
        ("grappled", "Croc"),
        ("restrained", "Croc"),
    }
    play(match, "Mage: end", "Croc: release")
    assert unit(match, "Ada").conditions == ()
