"""A guess at how to write something is either read or shown the right form."""

import re

import pytest

import game
from tests.positions import load, scenario, start, told, unit

FOUR = "skirmish", "adnd", "hack100", "srd5"


@pytest.mark.parametrize(
    ("guess", "form"),
    [
        ({"objective": {"side": "blue", "square": "B1"}}, "[[objective]]"),
        ({"objective": [{"side": "blue", "kind": "reach"}]}, 'goal = "reach"'),
        ({"objective": "survive 3"}, "rounds = 3"),
        ({"terrain": {"woods": {"cost": 3}}}, "woods = 3, or 0 to close it"),
        ({"terrain": {"water": ["B1"]}}, "[paint]"),
        ({"kind": [{"name": "elf"}]}, "[kind.elf]"),
        ({"unit": [{"square": "A1"}]}, "'at'"),
        ({"unit": [{"at": "A1", "health": 3}]}, "'hp'"),
        ({"rules": "adnd", "unit": [{"at": "A1", "dexterty": 3}]}, "'dexterity'"),
        ({"unit": [{"at": "A1", "can_swim": False}]}, 'abilities = ["cannot swim"]'),
        ({"unit": [{"at": "A1", "prone": True}]}, 'conditions = ["prone"]'),
        ({"unit": [{"at": "A1", "damage": "1001d6"}]}, "damage: '1001d6' rolls 1001 dice"),
    ],
)
def test_the_message_shows_the_form(guess, form):
    with pytest.raises(game.BadInput, match=re.escape(form)):
        load(grid="...", **guess)


@pytest.mark.parametrize("rules", FOUR)
@pytest.mark.parametrize(
    ("guess", "plain"),
    [
        ({"load": "80 lb"}, {"load": 80}),
        ({"height": "5.5 ft"}, {"height": 5.5}),
        ({"armour": "Plate Mail"}, {"armour": "plate"}),
        ({"weapon": "two-handed"}, {"weapon": "two-handed sword"}),
        ({"weapon": "none"}, {}),
        ({"spells": ["lightning-bolt"]}, {"spells": ["lightning bolt"]}),
        ({"damage": "1D8 + 1"}, {"damage": "d8+1"}),
    ],
)
def test_the_guess_is_read(rules, guess, plain):
    guessed, meant = (scenario("A", rules=rules, systems=FOUR, A=keys) for keys in (guess, plain))
    assert guessed.sheets == meant.sheets


@pytest.mark.parametrize(
    ("rules", "damage", "dice", "dealt"),
    [
        ("skirmish", "2d12+1", [15, 12, 11], 24),
        ("skirmish", "d4-3", [15, 1], 0),
        ("srd5", "2d12+1", [15, 12, 11], 24),
        ("srd5", "d4-3", [15, 1], 0),
        ("adnd", "2d12+1", [3, 3, 15, 12, 11], 25),  # Strength 16 adds 1.
        ("hack100", "2d12+1", [42, 10], 18),  # The tens digit and the average, 14.
        ("hack100", 7, [42, 10], 11),
    ],
)
def test_a_units_own_damage(rules, damage, dice, dealt):
    keys = {"damage": damage, "weapon": "mace", "strength": 16}
    match = start("AE", dice, rules=rules, systems=FOUR, A=keys, E={"hp": 50})
    match.submit("A: attack E")
    if rules in ("adnd", "hack100") and not told(match.events, "attacked"):
        match.submit(f"E: {match.pending.default}")
    assert unit(match, "E").hp == 50 - dealt


def test_another_weapon_does_its_own_damage():
    match = start("AE", [15, 4], A={"damage": "d6+30", "handy": ["dagger"]})
    match.submit("A: draw dagger")
    assert [it.damage for it in told(match.submit("A: attack E"), "attacked")] == [4]
