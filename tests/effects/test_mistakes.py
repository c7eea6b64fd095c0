"""A mistake in an ability gets a message with the file, the line and the remedy."""

import pytest

import game
from tests.effects.encounters import every_system

GOOD = """\
[ability.bolt]
cost = "action"
uses = "3/day"
target = { range = "30 ft" }
steps = [{ damage = "d6 fire" }]

[ability.blast]
cost = "action"
uses = "2/day"
target = { sphere = "10 ft", count = 3 }
steps = [
    { save = "dexterity", dc = 13, fail = [{ damage = "2d6 fire" }], success = "half" },
    { apply = "poisoned", until = "end of its next turn" },
]

[trait.keen]
modify = [{ roll = "attack", add = 2, when = "bloodied" }]
triggers = [{ on = "turn start", steps = [{ heal = 1 }] }]
"""
MISTAKES = [
    ('uses = "2/day"', 'uses = "twice"', 9, '"3/day"'),
    ("sphere =", "spehre =", 10, "Did you mean 'sphere'"),
    ('"10 ft"', '"100000 ft"', 10, "up to 300 ft"),
    ('"10 ft"', '"-10 ft"', 10, "ft"),
    ("count = 3", "count = 1000000", 10, "1 to 100"),
    ('"dexterity"', '"dexterty"', 12, "Did you mean 'dexterity'"),
    ("dc = 13", 'dc = "hard"', 12, "whole number"),
    ("2d6 fire", "2d6 fier", 12, "Did you mean 'fire'"),
    ("2d6 fire", "5000d6 fire", 12, "1 to 1,000"),
    ('damage = "2d6', 'damge = "2d6', 12, "Did you mean 'damage'"),
    ('"poisoned"', '"poisend"', 13, "Did you mean 'poisoned'"),
    ("end of its next turn", "end of its nxt turn", 13, "Did you mean"),
    ('{ apply = "poisoned", until = "end of its next turn" }', '{ use = "blast" }', 13, "circle"),
    ('steps = [{ damage = "d6 fire" }]', "", 1, "it has no steps"),
    ('roll = "attack"', 'roll = "atack"', 17, "Did you mean 'attack'"),
    ('"bloodied"', '"blooded"', 17, "Did you mean 'bloodied'"),
    ('"turn start"', '"turn strat"', 18, "Did you mean 'turn start'"),
    ("heal = 1", "heal = -1", 18, "Write"),
    ('cost = "action"\nuses = "2', 'cost = "bonus action"\nuses = "2', 8, "Did you mean 'bonus'"),
    ('uses = "2/day"', "uses = 2", 9, '"3/day"'),
    ("2d6 fire", "600d6 fire + 600d6 cold", 12, "1200 dice"),
    ("end of its next turn", "it saves", 13, "no save to try again"),
    ('"end of its next turn"', "3", 13, '"3 rounds"'),
    ('next turn" }', 'next turn", per = "level" }', 13, "a number of rounds"),
    ('"attack", add = 2', '"speed", add = "10 ft"', 17, "a bare number of feet"),
    ('"attack", add = 2', '"speed", times = 500', 17, "from 0 to 100"),
]
UNITS = """
grid = "...."
unit = [{ at = "A1", abilities = ["blast", "keen"] }, { at = "D1", side = "red" }]
"""


def load(folder, system, place, text):
    files = {"scenario": f'rules = "{system}"{UNITS}'}
    if place == "scenario":
        files["scenario"] += text
    elif place == "included":
        files = {"scenario": f'include = ["included.toml"]\n{files["scenario"]}', place: text}
    else:
        files = {"scenario": f'rules = "house.toml"{UNITS}', place: f'extends = "{system}"\n{text}'}
    for name, written in files.items():
        (folder / f"{name}.toml").write_text(written)
    return game.load(folder / "scenario.toml")


PLACES = {"scenario": 3, "included": 0, "house": 1}
"""With the lines that come before the definitions."""


@every_system
@pytest.mark.parametrize("place", PLACES)
def test_definitions_are_read_from_any_of_three_files(system, place, tmp_path):
    assert "use-blast" in load(tmp_path, system, place, GOOD).system.actions


@pytest.mark.parametrize("place", PLACES)
@pytest.mark.parametrize(("right", "wrong", "line", "remedy"), MISTAKES)
def test_a_mistake(place, right, wrong, line, remedy, tmp_path):
    with pytest.raises(game.BadInput) as caught:
        load(tmp_path, "hack100", place, GOOD.replace(right, wrong))
    assert f"line {line + PLACES[place]} of {place}.toml" in str(caught.value)
    assert remedy in str(caught.value)


def test_the_save_to_try_again_may_be_in_the_ability_that_uses_this_one(tmp_path):
    caller = '[ability.hex]\nsteps = [{ save = "wisdom", dc = 9, fail = [{ use = "blast" }] }]'
    text = GOOD.replace("end of its next turn", "it saves") + caller
    assert "use-hex" in load(tmp_path, "hack100", "scenario", text).system.actions


def test_a_unit_with_an_ability_that_is_not_defined(tmp_path):
    with pytest.raises(game.BadInput, match=r"'blast'.*Did you mean 'blest'"):
        load(tmp_path, "hack100", "scenario", GOOD.replace("blast", "blest"))


def test_abilities_that_multiply_are_refused(tmp_path):
    twenty = "[ability.{}]\nsteps = [{{ attack = 1, times = 20, hit = [{{ {} }}] }}]\n"
    text = GOOD + twenty.format("one", 'use = "two"') + twenty.format("two", "damage = 1")
    with pytest.raises(game.BadInput, match="over 500 steps"):
        load(tmp_path, "hack100", "scenario", text)
