"""The manual's examples, played as it prints them under each role-playing system."""

import json
import re
import tomllib
from pathlib import Path

import jsonschema
import pytest

import game
from game import bundled, rules
from game.formats.schema import schema
from tests.effects.encounters import (
    act,
    every_system,
    first_game,
    lost,
    pausing_systems,
    until_round,
    wait_for,
)
from tests.positions import told, unit, where

PAGE = (Path(__file__).parents[2] / "docs" / "abilities.md").read_text("utf-8")
SCENARIO, *MORE = re.findall(r"```toml\n(.*?)```", PAGE, re.DOTALL)
WHOLE = "\n".join((SCENARIO, *MORE))
SCORCH = '[ability.scorch]\ntarget = { range = 30 }\nsteps = [{ damage = "20 fire" }]\n'
CHILL = SCORCH.replace("scorch", "jab").replace("fire", "piercing")


@pytest.fixture
def example(system, tmp_path):
    def load(wyrm=(), ada=()):
        text = WHOLE.replace('["frost-breath"]', json.dumps(["frost-breath", *wyrm]))
        text = text.replace('kind = "fighter"', f'kind = "fighter"\nabilities = {json.dumps(ada)}')
        (tmp_path / "example.toml").write_text(text + SCORCH + CHILL)
        options = {"surprise": False} if system == "adnd" else {}
        return game.load(tmp_path / "example.toml", rules=system, options=options)

    return load


@every_system
def test_the_breath(example):
    match = game.Match(example(), 1)
    events = act(match, "Wyrm: use frost-breath C2")
    [rolled] = [roll.total for event in events for roll in event.rolls if roll.purpose == "damage"]
    assert lost(match, "Ada") in (rolled, rolled // 2)


@every_system
def test_hold_person(example):
    setting, order = example(["hold-fast"]), "Wyrm: use hold-fast Ada"
    match = first_game(setting, order, lambda match: unit(match, "Ada").has("paralysed"))
    until_round(match, 12)
    wait_for(match, "Wyrm")
    assert not unit(match, "Ada").has("paralysed")
    assert not match.preview(order).allowed


@every_system
@pytest.mark.parametrize(("blow", "left"), [("jab", 10), ("scorch", 20)])
def test_fire_stops_regeneration_for_a_turn(example, blow, left):
    match = game.Match(example(["mending"], [blow]), 1)
    act(match, f"Ada: use {blow} Wyrm")
    until_round(match, 2)
    wait_for(match, "Wyrm")
    assert lost(match, "Wyrm") == left
    until_round(match, 5)
    assert lost(match, "Wyrm") == 0


@every_system
def test_the_ghouls_touch(example):
    setting = example(["ghoul-touch"])
    match = first_game(setting, "Wyrm: attack Ada", lambda m: unit(m, "Ada").has("paralysed"))
    assert lost(match, "Ada")


@pausing_systems
def test_shield(example):
    def turned_aside(match):
        return unit(match, "Ada").has("warded-off") and not lost(match, "Ada")

    match = first_game(example(ada=["ward-off"]), "Wyrm: attack Ada", turned_aside)
    assert not told(match.events, "attacked")[0].hit


@every_system
def test_the_pack_hunter_needs_a_friend(example):
    def chance(*traits):
        match = game.Match(example(traits), 1)
        wait_for(match, "Wyrm")
        return match.preview("Wyrm: attack Ada").chance

    assert chance("pack-hunter") == chance()


@every_system
def test_the_pit(example, tmp_path):
    setting = example()
    (path := tmp_path / "example.toml").write_text(path.read_text().replace('"B2"', '"C2"'))
    setting = game.load(path, rules=setting.system.name, options=setting.options)
    # In AD&D, she is still within the wyrm's striking range.
    order = "Ada: flee E2" if setting.system.name == "adnd" else "Ada: move E2"
    match = first_game(setting, order, lambda match: unit(match, "Ada").has("prone"))
    assert where(match, "Ada")[0] == "D"
    assert lost(match, "Ada")
    assert unit(match, "Lurker").standing


@pytest.fixture(scope="module")
def validator():
    made = json.loads(json.dumps(schema(rules.systems())))
    jsonschema.Draft7Validator.check_schema(made)
    return jsonschema.Draft7Validator(made)


def test_the_schema_fits_the_examples_and_all_that_is_bundled(validator):
    files = [*bundled.MAPS.glob("*.toml"), *Path(rules.__file__).parent.glob("*/effects.toml")]
    for text in (WHOLE, *(path.read_text("utf-8") for path in files)):
        validator.validate(tomllib.loads(text))


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ('cost = "action"', 'cost = "acton"'),
        ("{ heal = 10 }", "{ heel = 10 }"),
        ('on = "turn start"', 'on = "dawn"'),
        ('when = "melee"', 'when = "mele"'),
        ("hp = 40", "hit = 40"),
        ("cone =", "cane ="),
    ],
)
def test_the_schema_marks_a_mistake(validator, right, wrong):
    assert not validator.is_valid(tomllib.loads(WHOLE.replace(right, wrong)))


def test_each_word_of_the_vocabulary_is_explained_in_one_paragraph(footwork):
    words = footwork("rules srd5 --vocabulary --json")
    [throw] = [word["text"] for word in words if (word["group"], word["word"]) == ("step", "throw")]
    assert "ends the status. Its `steps` fall" in throw
    assert not [word for word in words if "\n" in word["text"]]
