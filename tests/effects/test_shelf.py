"""Definitions that are read on demand, and abilities that belong to one kind."""

import tomllib

import pytest

import game
from game import rules
from game.effects.library import Library, library_of
from game.effects.shelf import Shelf
from game.effects.vetting import check_entries
from game.formats import packed
from tests.effects.encounters import act, begin, encounter, every_system, lost

SHELVED = """
[ability."cold snap"]
spell = true
steps = [{ apply = "chilled" }]

[trait.chilled]
[[trait.chilled.modify]]
roll = "attack"
add = -1

[ability.broken]
steps = not TOML
"""
BITES = """
[ability."asp/bite"]
steps = [{ damage = 3 }]

[ability."mage (old)/bite"]
steps = [{ damage = 7 }]
"""


def test_only_what_is_named_is_read(tmp_path):
    (tmp_path / "more.toml").write_text(SHELVED)
    library = Library(shelves=(Shelf(tmp_path / "more.toml"),))
    assert not library.abilities
    fetched = library.fetching(["Cold-Snap"])
    assert list(fetched.abilities) == ["cold snap"]
    assert fetched.traits["chilled"].modify[0].add == -1
    assert not fetched.users


def test_a_files_own_definition_wins_over_a_shelved_one(tmp_path):
    (tmp_path / "more.toml").write_text(SHELVED)
    library = Library(shelves=(Shelf(tmp_path / "more.toml"),)).plus({}, {"Chilled": {}})
    assert library.fetching(["cold snap"]).traits["chilled"].modify == ()


@pytest.mark.parametrize("system", rules.systems(), ids=lambda system: system.name)
def test_the_shelves_hold_what_their_files_say_and_it_is_sound(system):
    library = library_of(system)
    for shelf in library.shelves if library else ():
        sections = {"kind": shelf.kinds, "ability": shelf.abilities, "trait": shelf.traits}
        files = [tomllib.loads(file.read_text("utf-8")) for file in shelf.files]
        for sort, section in sections.items():
            assert dict(section) == {k: v for file in files for k, v in file.get(sort, {}).items()}
        whole = library.fetching([*shelf.abilities, *shelf.traits])
        check_entries(whole, shelf.abilities, shelf.traits, whole.known)
        whole.installed(system)


@every_system
def test_two_creatures_each_have_their_own_bite(system):
    asp, mage = {"abilities": ["asp/bite"]}, {"abilities": ["mage (old)/bite"]}
    match = begin(system, "AE", BITES, A=asp, E=mage)
    act(match, "A: use bite E")
    act(match, "E: use bite A")
    assert (lost(match, "E"), lost(match, "A")) == (3, 7)


def test_the_button_leaves_out_the_owner_and_a_save_keeps_it():
    scenario = encounter("srd5", "AE", BITES, A={"abilities": ["mage (old)/bite"]})
    match = game.Match(packed.from_bytes(packed.as_bytes(scenario)), 1)
    offers = match.scenario.rules.rehearse(match.state, "A").offers
    assert [offer.label for offer in offers if offer.ability == "mage (old)/bite"] == ["Bite"]


def test_one_unit_cannot_have_two_bites():
    with pytest.raises(game.BadInput, match="no order could tell apart"):
        encounter("srd5", "AE", BITES, A={"abilities": ["asp/bite", "ghoul/bite"]})
