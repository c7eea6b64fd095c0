"""AD&D's stat blocks, pasted in and played."""

import tomllib

import pytest

from game.errors import BadInput
from game.formats.house import house_rules
from game.formats.kinds import card
from game.formats.pasted import import_kinds
from tests.positions import told
from tests.rules.adnd.rounds import TOUGH, needs, play_round, start

IMP = (
    '2 Soot Imps: AC 7; MV 6"/15"; HD 4+4; hp 24, 20; #AT 3; D 1-2/1-2/2-8; SA choking ash; '
    "SD +1 or better weapon to hit; SZ S; AL CE"
)
COLUMN = """KILN HOUND
FREQUENCY: Rare
ARMOR CLASS: 4
MOVE: 15"
HIT DICE: 3+1
NO. OF ATTACKS: 2
DAMAGE/ATTACK: 1-10
SPECIAL ATTACKS: Nil
MAGIC RESISTANCE: 25%
SIZE: L (8' long)
"""
FIFTH = """Lamp Moth
Small Fey, Unaligned
AC 12
HP 9 (2d8)
Speed 30 ft.
STR DEX CON INT WIS CHA
10 (+0) 14 (+2) 10 (+0) 10 (+0) 10 (+0) 10 (+0)
"""


def kinds(text):
    return tomllib.loads(import_kinds(text).toml)["kind"]


def only_card(text):
    return card(house_rules("adnd").with_kinds(found := kinds(text)), next(iter(found)))


def test_a_one_line_block():
    imp = only_card(IMP)
    assert (imp.name, imp.size, imp.ac, imp.hp) == ("soot imps", "small", 7, 22)
    assert (imp.speeds["walk"], imp.speeds["fly"]) == (60, 150)
    assert [action.damage for action in imp.actions] == [1.5, 1.5, 5]
    assert imp.traits == ["hit only by magic"]
    assert imp.unplayed == ["special attacks: choking ash"]


def test_it_fights_by_its_figures():
    match = start("AE", kind=kinds(IMP), A={"kind": "soot imps"}, E=TOUGH)
    assert needs(match, "A: attack E") == 15 - 10
    assert len(told(play_round(match, "A: attack E"), "attacked")) == 3


def test_a_monster_books_column():
    hound = only_card(COLUMN)
    assert (hound.size, hound.ac, hound.hp, hound.speeds["walk"]) == ("large", 4, 15, 150)
    assert [action.damage for action in hound.actions] == [5.5, 5.5]
    assert hound.unplayed == ["magic resistance: 25%"]


def test_a_character():
    text = 'Warden (AC 2; MV 9"; F7; hp 40; #AT 3/2; D 1-8 or 1-6)'
    match = start("AE", kind=kinds(text), A={"kind": "warden"}, E=TOUGH)
    assert needs(match, "A: attack E") == 14 - 10
    assert [len(told(play_round(match, "A: attack E"), "attacked")) for _ in range(2)] == [2, 1]
    assert import_kinds(text).unplayed == {"warden": ["damage: or 1-6"]}


def test_it_takes_nothing_from_a_namesake():
    skeleton = only_card('Skeleton: AC 9; MV 3"; HD 1/2; #AT 1; D 1')
    assert (skeleton.hp, skeleton.traits, skeleton.actions[0].damage) == (2, [], 1)


def test_what_cannot_be_read_is_listed():
    text = "Mould: AC 9; MV special; HD 4-7; D by weapon"
    assert import_kinds(text).unplayed == {
        "mould": ["move: special", "hit dice: 4-7", "damage: by weapon"]
    }


def test_the_layout_chooses_the_system():
    assert [import_kinds(text).system for text in (IMP, COLUMN, FIFTH)] == ["adnd", "adnd", "srd5"]


def test_blocks_that_are_left_out_are_named():
    imported = import_kinds(f'{IMP}\n\nSlug: AC 40; MV 1"; HD 1\n\n{FIFTH}')
    assert imported.names == ["soot imps"]
    assert ["Slug" in imported.skipped[0], "Lamp Moth" in imported.skipped[1]] == [True, True]


def test_a_block_with_no_name_says_which_line():
    with pytest.raises(BadInput, match="line 1"):
        import_kinds('AC 6; MV 9"; HD 1')
