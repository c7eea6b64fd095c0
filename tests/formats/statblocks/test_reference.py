"""The reader against both reference documents, with figures taken from them by other means."""

import json
import re

import pytest

from game.formats.statblocks import read_blocks
from game.formats.statblocks.parts import Damage, Save
from tests.formats.statblocks import pastes


def letters(text):
    return re.sub(r"[^a-z0-9]", "", text.lower())


def share(creatures, style):
    """Each creature is pasted in one of the styles, and each style gets some of every sort."""
    return creatures[pastes.STYLES.index(style) :: len(pastes.STYLES)] if style else creatures


def check_entries(blocks, creatures):
    """Every entry is found under its name and heading, and has all its text."""
    wrong = []
    for block, creature in zip(blocks, creatures, strict=True):
        found = {}
        for entry in block.entries:
            found[entry.section, letters(entry.name)] = letters(entry.text)
        for heading, entries in creature.sections.items():
            for name, text in entries:
                read = found.get((heading.lower(), letters(name.partition("(")[0])))
                # Options that are set as paragraphs with names become entries of their own.
                has_options = re.search(r"\n\W*[A-Z][\w ]{2,25}[.:] ", text)
                is_twin = sum(other.startswith(name.partition("(")[0]) for other, _ in entries) > 1
                if name and (read is None or not (read == letters(text) or has_options or is_twin)):
                    wrong.append((creature.name, name))
    assert wrong == []


@pytest.fixture
def of_2014(outside_data):
    listed = json.loads((outside_data / "srd/monsters-2014.json").read_text("utf-8"))
    return [monster["fields"] for monster in listed]


@pytest.mark.parametrize("style", pastes.STYLES)
def test_the_2014_creatures_in_each_style(of_2014, style):
    of_2014 = share(of_2014, style)
    creatures = [pastes.from_open5e(fields) for fields in of_2014]
    blocks = read_blocks("\n".join(map(style, creatures)))
    for block, fields in zip(blocks, of_2014, strict=True):
        speeds = json.loads(fields["speed_json"])
        assert block.name.lower() == fields["name"].lower()
        assert (block.ac, block.hp) == (fields["armor_class"], fields["hit_points"])
        assert (block.cr, block.xp) == (fields["challenge_rating"], 1100)
        assert block.speed() == speeds.get("walk", 0)
        for mode in ("fly", "swim", "climb", "burrow"):
            assert block.speed(mode) == speeds.get(mode)
        assert any(speed.hover for speed in block.speeds) == speeds.get("hover", False)
        assert block.scores == {score: fields[score] for score in pastes.SCORES}
        for score in pastes.SCORES:
            assert block.saves.get(score) == fields[f"{score}_save"]
        assert block.skills == json.loads(fields["skills_json"])
    check_entries(blocks, creatures)


def test_the_2014_attacks_and_saves(of_2014):
    attacks, saves = [], []
    for fields in of_2014:
        [block] = read_blocks(pastes.pdf(pastes.from_open5e(fields)))
        readings = {entry.name: entry.reading for entry in block.section("actions")}
        for action in json.loads(fields["actions_json"] or "null") or []:
            reading, text = readings[action["name"].partition(" (")[0]], action["desc"]
            if hit := re.search(r"Attack: (\+\d+) to hit.*?Hit: (\d+) ", text):
                assert reading.attack.bonus == int(hit[1])
                first = next(iter(reading.attack.hit), None)
                attacks.append(isinstance(first, Damage) and first.average == int(hit[2]))
            elif "Attack:" not in text and (dc := re.search(r"DC (\d+) (\w+) saving throw", text)):
                # Each of a dragon's breaths is an entry of its own.
                options = (entry.reading for entry in block.entries if entry.option_of)
                reading = next(options) if "following breath" in text else reading
                read = [(save.dc, save.score) for save in reading.saves[:1]]
                saves.append(read == [(int(dc[1]), dc[2].lower())])
    assert len(attacks) > 400
    assert attacks.count(True) / len(attacks) > 0.98
    assert saves.count(True) / len(saves) > 0.9


@pytest.mark.parametrize("style", [None, *pastes.STYLES])
def test_the_2024_creatures_as_they_are_and_in_each_style(outside_data, style):
    files = ("monsters-A-Z.md", "animals.md")
    source = "\n".join((outside_data / "srd" / name).read_text("utf-8") for name in files)
    creatures = share(list(pastes.from_markdown(source)), style)
    blocks = read_blocks("\n".join(map(style, creatures)) if style else source)
    assert len(blocks) == (55 if style else 330)
    for block, creature in zip(blocks, creatures, strict=True):
        fields = dict(creature.top + creature.bottom)
        assert block.name.lower() == creature.name.lower()
        assert (block.ac, block.hp) == (int(fields["AC"]), int(fields["HP"].split()[0]))
        assert block.initiative == int(fields["Initiative"].split()[0].replace("−", "-"))
        assert block.cr == fields["CR"].split()[0]
        assert block.proficiency == int(fields["CR"].rstrip(")")[-1])
        assert block.speed() == int(fields["Speed"].split()[0])
        for mode, feet in re.findall(r", (\w+) (\d+) ft\.(?! \(bear)", fields["Speed"]):
            assert block.speed(mode.lower()) == int(feet)
        # That one's table is garbled in this copy.
        if block.name != "Will-o'-Wisp":
            assert [block.scores[score] for score in pastes.SCORES] == creature.scores
        for entry in block.section("actions"):
            if hit := re.search(r"^[\w ]+ Attack Roll: (\+\d+).*?Hit: (\d+) ", entry.text):
                attack = entry.reading.attack
                assert attack.bonus == int(hit[1])
                assert attack.hit[0].average == int(hit[2])
            elif dc := re.match(r"(\w+) Saving Throw: DC (\d+)", entry.text):
                save = entry.reading.saves[0]
                assert isinstance(save, Save)
                assert (save.score, save.dc) == (dc[1].lower(), int(dc[2]))
    check_entries(blocks, creatures)
