"""Each spell's figures against the SRD's text, which is read here with patterns of its own."""

import os
import re
import tomllib
from functools import cache
from pathlib import Path

import pytest

from game.rules import srd5

SPELLS = tomllib.loads(Path(srd5.__file__).with_name("spells.toml").read_text("utf-8"))["ability"]
NAMES = [name for name, table in SPELLS.items() if table.get("spell")]
FORMS = {form for table in SPELLS.values() for form in table.get("forms", ())}
PLAYED = [name for name in NAMES if "steps" in SPELLS[name] and name not in FORMS]

WORKED_OUT = {
    "magic missile": {"3d4+3"},  # three darts of 1d4 + 1
    "fire storm": {"30 ft"},  # nine 10-ft cubes
    "dispel magic": {"5 ft"},  # one square
    "dancing lights": {"5 ft"},  # These two are cast at a point, and their light has the size.
    "daylight": {"5 ft"},
    "conjure animals": {"10 ft"},  # Large
    "conjure elemental": {"10 ft"},
    "guardian of faith": {"10 ft"},
    **{f"wall of {stuff}": {"100 ft"} for stuff in ("force", "ice", "stone")},  # ten panels
}
"""Figures that follow from the text, but are not written in it."""


@cache
def source():
    path = Path(os.environ.get("FOOTWORK_TEST_DATA", "")) / "srd" / "spells.md"
    if not path.exists():
        pytest.skip("the SRD is not here")
    entries = (entry.partition("\n") for entry in path.read_text("utf-8").split("\n#### ")[1:])
    return {
        title.casefold().replace("/", "-").replace("’", "'"): text
        for title, _, text in entries
        if "**Casting Time:**" in text
    }


def line(name, label):
    return re.search(rf"\*\*{label}:\*\* (.*)", source()[name])[1]


def tables_in(value):
    if isinstance(value, dict):
        yield value
        value = list(value.values())
    for part in value if isinstance(value, list) else ():
        yield from tables_in(part)


def test_every_spell_is_listed_with_its_level_and_school():
    assert set(NAMES) - FORMS == set(source())
    for name, text in source().items():
        heading = text.split("_")[1].split()
        level, school = heading[1:3] if heading[0] == "Level" else (0, heading[0])
        assert SPELLS[name].get("uses", "slot 0") == f"slot {level}", name
        assert SPELLS[name]["school"] == school.casefold(), name


def test_over_150_are_played():
    assert len(PLAYED) > 150


def test_casting_time_and_concentration():
    for name in PLAYED:
        spell = SPELLS[name]
        assert line(name, "Casting Time").casefold().startswith(spell.get("cost", "action")), name
        concentrates = spell.get("concentration", False)
        assert line(name, "Duration").startswith("Concentration") == concentrates, name


def test_ranges():
    for name in PLAYED:
        spell, written = SPELLS[name], line(name, "Range").replace("1 mile", "5280 feet")
        target = spell.get("target")
        target = target if isinstance(target, dict) else {}
        if written == "Touch":
            assert target["reach"] == "5 ft", name
        elif written != "Self":
            found = target.get("range") or target.get("emanation") or spell["steps"][0]["teleport"]
            assert found == written.replace("feet", "ft"), name


def test_areas():
    patterns = {
        "sphere": r"(\d+)-foot-radius|within (\d+) feet of that point",
        "cone": r"(\d+)-foot Cone",
        "cube": r"(\d+)-foot (?:Cube|square)",
        "line": r"(\d+)(?: feet |-foot-)long",
        "wall": r"(\d+) feet long",
        "emanation": r"(\d+)-foot Emanation|Range:\*\* (\d+)",
    }
    for name in PLAYED:
        target = SPELLS[name].get("target", "")
        for shape in patterns.keys() & (target if isinstance(target, dict) else ()):
            sizes = re.finditer(patterns[shape], source()[name])
            allowed = {f"{size[size.lastindex]} ft" for size in sizes}
            assert target[shape] in allowed | WORKED_OUT.get(name, set()), name


def test_saves_and_attacks():
    for name in PLAYED:
        text = source()[name]
        for step in tables_in(SPELLS[name]["steps"]):
            if "save" in step:
                assert f"{step['save'].capitalize()} saving throw" in text, name
                assert step.get("success") != "half" or "half" in text.casefold(), name
            if "attack" in step:
                assert "spell attack" in text, name


def test_dice_and_their_kinds():
    for name in PLAYED:
        text, _, higher = source()[name].partition("_Using a Higher-Level")
        text = text.replace(" + ", "+")
        for step in tables_in(SPELLS[name]["steps"]):
            amount = str(step.get("damage") or step.get("heal") or step.get("temp_hp") or "")
            for dice, kind in re.findall(r"(\d*d\d+(?:\+\d+)?)(?: (\w+))?", amount):
                if dice not in WORKED_OUT.get(name, ()):
                    assert re.search(
                        rf"\b{'1' if dice[0] == 'd' else ''}{re.escape(dice)}\b", text
                    ), name
                assert kind.capitalize() in text, name
            if amount and "upcast" in step and name != "magic missile":
                assert re.search(rf"\b1?{step['upcast']}\b", higher), name
            if amount and "per" in step:
                assert "Cantrip Upgrade" in text, name


def test_what_a_higher_slot_adds_is_played_or_listed():
    for name in PLAYED:
        higher = source()[name].partition("_Using a Higher-Level")[2].partition("\n")[0]
        grows = any({"upcast", "wider", "slot"} & one.keys() for one in tables_in(SPELLS[name]))
        later = f"{name} again" in SPELLS or "duration" in higher or "Concentration" in higher
        follows = name in ("dispel magic", "dragon's breath", "ensnaring strike", "flame blade")
        follows = follows or name in ("conjure minor elementals", "modify memory")
        listed = any("slot" in part for part in SPELLS[name].get("unplayed", ()))
        assert not grows or higher, name
        assert grows or listed or later or follows or not higher, name
