"""The figures here are those printed in the SRD 5.2.1. The rules derive theirs from the scores."""

from pathlib import Path

import pytest

from tests import positions


def card(**keys):
    scenario = positions.scenario("A./..", rules="srd5", A=keys)
    unit, rules = scenario.start.units["A"], scenario.rules
    armour, blow, *_ = rules.card(scenario.start, unit).facts.split("  ·  ")
    return int(armour.removeprefix("AC ")), unit.hp, rules.speeds(unit)[0].value, blow


@pytest.mark.parametrize(
    ("kind", "ac", "hp", "speed", "blow"),
    [
        ("goblin", 15, 10, 30, "+4 for d6+2"),
        ("goblin minion", 12, 7, 30, "+4 for d4+2"),
        ("skeleton", 14, 13, 30, "+5 for d6+3"),
        ("ogre", 11, 68, 40, "+6 for 2d8+4"),
        ("wolf", 12, 11, 40, "+4 for d6+2"),
        ("horse", 11, 13, 60, "+5 for d8+3"),
        ("commoner", 10, 4, 30, "+2 for d4"),
        ("bandit", 12, 11, 30, "+3 for d6+1"),
        ("guard", 16, 11, 30, "+3 for d6+1"),
        ("scout", 13, 16, 30, "2 × +4 for d8+2"),
        ("tough", 12, 32, 30, "+4 for d6+2"),
        ("kobold", 14, 7, 30, "+4 for d4+2"),
        ("hobgoblin", 18, 11, 30, "+3 for 2d10+1"),
        ("bugbear", 14, 33, 30, "+4 for 2d6+2"),
        ("zombie", 8, 15, 20, "+3 for d8+1"),
        ("animated armour", 18, 33, 25, "2 × +4 for d6+2"),
        ("gargoyle", 15, 67, 30, "2 × +4 for 2d4+2"),
        ("hippogriff", 11, 26, 40, "2 × +5 for d8+3"),
        ("owlbear", 13, 59, 40, "2 × +7 for 2d8+5"),
        ("dire wolf", 14, 22, 50, "+5 for d10+3"),
        ("black bear", 11, 19, 30, "2 × +4 for d6+2"),
        ("giant rat", 13, 7, 30, "+5 for d4+3"),
        ("giant bat", 13, 22, 10, "+5 for d6+3"),
        ("bat", 12, 1, 5, "+4 for 1"),
        ("spider", 13, 11, 40, "+5 for d4+3"),
        ("crocodile", 12, 13, 20, "+4 for d8+2"),
    ],
)
def test_monsters(kind, ac, hp, speed, blow):
    assert card(kind=kind) == (ac, hp, speed, blow)


@pytest.mark.parametrize("level", [1, 3, 5])
@pytest.mark.parametrize(
    ("name", "die"), [("fighter", 10), ("rogue", 8), ("cleric", 8), ("wizard", 6)]
)
def test_characters_have_their_classes_fixed_hit_points(name, die, level):
    constitution = 2
    expected = die + (level - 1) * (die // 2 + 1) + level * constitution
    assert card(kind=f"{name} {level}")[1:3] == (expected, 30)


@pytest.mark.parametrize(("level", "bonus"), [(4, 2), (5, 3), (8, 3), (9, 4), (13, 5), (17, 6)])
def test_the_proficiency_bonus(level, bonus):
    assert card(level=level)[3] == f"+{bonus} for 1"


@pytest.mark.parametrize(
    ("armour", "nimble", "clumsy"),
    [
        ("none", 14, 9),
        ("leather", 15, 10),
        ("studded leather", 16, 11),
        ("hide", 14, 11),
        ("chain shirt", 15, 12),
        ("scale mail", 16, 13),
        ("half plate", 17, 14),
        ("ring mail", 14, 14),
        ("chain mail", 16, 16),
        ("splint", 17, 17),
        ("plate", 18, 18),
    ],
)
def test_armour_class_at_dexterity_18_and_8(armour, nimble, clumsy):
    assert [card(armour=armour, dexterity=it)[0] for it in (18, 8)] == [nimble, clumsy]


def test_a_shield_needs_a_free_hand_and_takes_one_from_a_versatile_weapon():
    assert card(shield=True, weapon="longsword")[::3] == (12, "+2 for d8")
    assert card(shield=True, weapon="greatsword")[::3] == (10, "+2 for 2d6")


def test_the_docs_carry_the_attribution_that_the_licence_asks_for():
    page = (Path(__file__).parents[3] / "docs" / "rules" / "srd5.md").read_text("utf-8")
    assert "material from the System Reference Document 5.2.1 (“SRD 5.2.1”) by Wizards" in page
    assert "https://creativecommons.org/licenses/by/4.0/legalcode" in page
