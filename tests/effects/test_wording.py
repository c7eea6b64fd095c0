import pytest

from game.formats.house import house_rules
from game.formats.spells import spell_cards


@pytest.mark.parametrize(
    ("spell", "words"),
    [
        ("fire bolt", "a spell attack. On a hit, d10 fire damage (doubled at level 5, tripled at"),
        ("heal", "then it is no longer blinded, deafened or poisoned."),
        ("hold person", "only if the target is a humanoid: a Wisdom save against the spell."),
        ("sleet storm", "On a 20-ft-radius sphere within 150 ft: a zone"),
        ("sleet storm", "as a unit enters it or starts a turn in it"),
        ("vampiric touch", "then the user is vampiric"),
        ("barkskin", "armour class is at least 17"),
        ("fear", "if a wall or zone is between it and the target"),
    ],
)
def test_a_rule_written_from_its_steps_reads_as_english(spell, words):
    card = next(card for card in spell_cards(house_rules("srd5"), spell) if card.name == spell)
    assert words in card.text


def test_a_duration_that_grows_says_whose_figure_it_grows_with():
    [prayer] = spell_cards(house_rules("adnd"), "prayer")
    assert "it is favoured for as many rounds as the user's level" in prayer.text


def test_the_rulebook_says_what_an_abilitys_status_does():
    [rally] = (
        rule for rule in house_rules("skirmish").system.rulebook if rule.id.endswith(".rally")
    )
    assert "round the user: it is hurrying: +10 to its speed" in rally.text
