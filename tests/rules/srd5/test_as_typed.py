"""A unit plays with the figures that were typed, and whatever is left out is listed."""

from functools import partial

import pytest

from game import rules
from game.errors import BadInput
from tests import positions
from tests.positions import play, told, unit

start = partial(positions.start, rules="srd5")
GHOUL = {"hp": 5, "weapon": "bite", "attack": 4, "damage": "2d6+2", "ac": 12}


def armour_class(**keys):
    """A plain human is +2 to hit."""
    match = start("AE", kind={"ghoul": GHOUL, "golem": {"defence": 17}}, E=keys)
    return round(23 - 20 * match.preview("A: attack E").chance)


def unplayed(**keys):
    return {it.what for it in positions.scenario("A./..", rules="srd5", A=keys).unplayed}


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ({"kind": "zombie", "ac": 8}, 8),
        ({"kind": "knight", "ac": 5}, 5),
        ({"defence": 8}, 8),
        ({"kind": "golem", "ac": 9}, 9),
        ({"kind": "ghoul", "armour": "plate"}, 18),
        ({"kind": "ghoul", "armour": "plate", "ac": 13}, 13),
        ({"kind": "ghoul", "natural_armour": 5}, 15),
        ({"kind": "ghoul", "shield": True}, 14),
    ],
)
def test_armour_class_is_what_was_typed_last(keys, expected):
    assert armour_class(**keys) == expected


@pytest.mark.parametrize(
    ("keys", "damage"), [({}, 10), ({"weapon": "Bite"}, 10), ({"weapon": "dagger"}, 4)]
)
def test_a_typed_weapon_has_its_own_damage(keys, damage):
    ghoul = {"kind": "ghoul", **keys}
    match = start("AE", dice=[15, 4, 4], kind={"ghoul": GHOUL}, A=ghoul, E={"hp": 99})
    assert told(play(match, "A: attack E"), "attacked")[0].damage == damage


@pytest.mark.parametrize(("more", "fate"), [({}, "dead"), ({"level": 2}, "dying")])
def test_a_new_kind_with_no_level_is_a_monster(more, fate):
    ghoul = {"ghoul": GHOUL | more}
    match = start("AEG", dice=[15, 5], kind=ghoul, A={"weapon": "mace"}, E={"kind": "ghoul"})
    play(match, "A: attack E")
    assert unit(match, "E").conditions == ("down", fate)


@pytest.mark.parametrize(
    ("keys", "conditions"),
    [
        ({"weapon": "bite"}, ()),
        ({"weapon": "jaws"}, ()),
        ({"kind": "wolf", "weapon": "bite"}, ("prone",)),
        ({"weapon": "wolf bite"}, ("prone",)),
    ],
)
def test_a_bite_carries_no_other_kinds_rider(keys, conditions):
    match = start("AE", dice=[15, 1], A=keys)
    play(match, "A: attack E")
    assert unit(match, "E").conditions == conditions


def test_a_spell_that_is_misspelt_is_refused():
    with pytest.raises(BadInput, match="Did you mean 'web'"):
        start("A", A={"spells": ["webb"]})


@pytest.mark.parametrize(
    ("keys", "listed"),
    [
        ({"kind": "wolf"}, set()),
        ({"kind": "goblin", "weapon": "longbow"}, set()),
        ({"kind": "rogue 2"}, set()),
        ({"spells": ["fire bolt", "fireball"]}, {"fireball"}),
        ({"weapon": "great axe", "shield": True}, {"shield"}),
        ({"weapon": "longbow", "missile": "sling"}, {"missile"}),
        ({"weapon": "mace", "sidearm": "dagger"}, {"sidearm"}),
        ({"ac": 12, "defence": 14}, {"ac"}),
        ({"abilities": ["flyby"]}, {"flyby"}),
    ],
)
def test_what_is_not_played_is_listed(keys, listed):
    assert unplayed(**keys) == listed


@pytest.mark.parametrize(
    ("saved", "respelt"),
    [
        ({"ac": 3, "weapon": "bite"}, {"ac": 17, "weapon": "wolf bite"}),
        ({"ac": 15, "sidearm": "jaws"}, {"ac": 15, "sidearm": "crocodile jaws"}),
        ({"ac": None, "defence": 8}, {"ac": None, "defence": 8}),
    ],
)
def test_a_unit_from_a_first_release_save_plays_as_it_did(saved, respelt):
    assert rules.system("srd5").upgrade("ghoul", saved) == respelt
