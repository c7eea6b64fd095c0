"""The layouts, on creatures of our own."""

import random
from contextlib import suppress

import pytest

from game import limits
from game.errors import BadInput
from game.formats.statblocks import read_adnd, read_blocks
from game.formats.statblocks.blocks import Defence, Sense, Speed, Uses
from tests.formats.statblocks import pastes

HERON = pastes.Printed(
    "Slag Heron",
    "Large monstrosity (forged, bird), neutral evil",
    [
        ("Armor Class", "15 (natural armor)"),
        ("Hit Points", "59 (7d10 + 21)"),
        ("Speed", "20 ft., fly 50 ft. (hover), swim 10 ft."),
    ],
    [17, 14, 16, 4, 13, 7],
    [
        ("Saving Throws", "Con +5, Cha -1"),
        ("Skills", "Perception +3, Sleight of Hand +4"),
        ("Damage Resistances", "acid; bludgeoning, piercing, and slashing from nonmagical attacks"),
        ("Damage Immunities", "fire"),
        ("Condition Immunities", "paralyzed, prone"),
        ("Senses", "blindsight 10 ft. (blind beyond this radius), passive Perception 13"),
        ("Challenge", "4 (1,100 XP)"),
    ],
    {
        "Traits": [("Senses Heat", "Warm blood shows to the heron through any smoke.")],
        "Actions": [
            ("Bill", "Melee Weapon Attack: +5 to hit, reach 10 ft. Hit: 7 (1d8 + 3) fire damage."),
            ("Shake Off Cinders (Recharges after a Short or Long Rest)", "It sheds 5 ft. of ash."),
        ],
        "Legendary Actions": [
            ("", "The heron can take 2 legendary actions."),
            ("Jab (Costs 2 Actions)", "The heron makes one bill attack."),
        ],
    },
)
TEXT = pastes.plain(HERON)


@pytest.mark.parametrize("style", pastes.STYLES)
def test_every_style_gives_the_same_creature(style):
    first, heron = read_blocks(f"Birds of the furnace\n\n{style(HERON)}\n\n{style(HERON)}")
    assert first.name == heron.name == "Slag Heron"
    assert (heron.sizes, heron.type, heron.tags) == (("large",), "monstrosity", ("forged", "bird"))
    assert (heron.ac, heron.hp, heron.hit_dice) == (15, 59, "7d10+21")
    assert heron.speeds == (Speed("walk", 20), Speed("fly", 50, hover=True), Speed("swim", 10))
    assert list(heron.scores.values()) == [17, 14, 16, 4, 13, 7]
    assert heron.saves == {"constitution": 5, "charisma": -1}
    assert heron.skills == {"perception": 3, "sleight of hand": 4}
    assert heron.resistant == (
        Defence(("acid",)),
        Defence(("bludgeoning", "piercing", "slashing"), (), "from nonmagical attacks"),
    )
    assert heron.immune == (Defence(("fire",)), Defence((), ("paralysed", "prone")))
    assert heron.senses == (Sense("blindsight", 10, "blind beyond this radius"),)
    assert (heron.cr, heron.xp, heron.legendary_uses, heron.left_over) == ("4", 1100, 2, ())
    assert [(entry.section, entry.name, entry.uses) for entry in heron.entries] == [
        ("traits", "Senses Heat", Uses()),
        ("actions", "Bill", Uses()),
        ("actions", "Shake Off Cinders", Uses(count=1, per="short rest")),
        ("legendary actions", "Jab", Uses(cost=2)),
    ]
    assert heron.entries[-1].text == "The heron makes one bill attack."


def test_the_2024_layout():
    [moth] = read_blocks(
        "Lamp Moth\nMedium or Small Fey, Unaligned\nAC 12    Initiative −1 (9)\nHP 9 (2d8)\n"
        "Speed 5 ft., Fly 30 ft.\nMOD SAVE MOD SAVE MOD SAVE\n"
        "Str 6 −2 −2 Dex 14 +2 +4 Con 10 +0 +0\nInt 3 −4 −4 Wis 10 +0 +0 Cha 12 +1 +1\n"
        "Immunities Radiant; Blinded\nGear Wick, Needles (3)\nCR 1/4 (XP 50; PB +2)\n"
        "Bonus Actions\nFlit (3/Day, or 4/Day in Lair). It is gone 10 feet.\n"
    )
    assert (moth.sizes, moth.initiative, moth.saves["dexterity"]) == (("medium", "small"), -1, 4)
    assert (moth.cr, moth.xp, moth.proficiency) == ("1/4", 50, 2)
    assert moth.gear == ("Wick", "Needles (3)")
    assert moth.section("bonus actions")[0].uses == Uses(count=3, per="day", in_lair=4)


def test_a_rating_beside_the_name_and_modifiers_without_scores():
    [eel] = read_blocks(
        "Mud Eel CR 1/2\nSmall Beast\nArmor Class 12\nHit Points 17\nSpeed 5 ft., swim 30 ft.\n"
        "Perception 11 Stealth 14\nResistant cold | grappled\nSenses keensense 10 ft.\n"
        "Languages —\n"
        "STR DEX CON INT WIS CHA\n+1 +2 +0 −4 +1 −3\nSlick. Nothing holds it.\n"
    )
    assert (eel.name, eel.cr, eel.hp, eel.passive_perception) == ("Mud Eel", "1/2", 17, 11)
    assert (eel.scores, eel.modifiers["intelligence"]) == ({}, -4)
    assert eel.resistant == (Defence(("cold",), ("grappled",)),)
    assert [entry.name for entry in eel.entries] == ["Slick"]


def test_a_bloodied_figure_and_experience_beside_the_size():
    [ram] = read_blocks(
        "CRAG RAM CHALLENGE 2\nLARGE BEAST 450 XP\nAC 13\nHP 30 (4d10 + 8; bloodied 15)\n"
        "Speed 40 ft.\nSTR DEX CON INT WIS CHA\n16 (+3) 10 (+0) 14 (+2) 2 (-4) 10 (+0) 5 (-3)\n"
        "Proficiency +2; Maneuver DC 13\nSenses passive Perception 10\nSure Feet. It never slips."
    )
    assert (ram.name, ram.cr, ram.xp, ram.proficiency) == ("Crag Ram", "2", 450, 2)
    assert (ram.hp, ram.hit_dice, ram.entries[0].name) == (30, "4d10+8", "Sure Feet")


@pytest.mark.parametrize(
    ("printed", "speeds"),
    [
        ("walk 30 ft. fly 60 ft.", [Speed("walk", 30), Speed("fly", 60)]),
        ("fly 40 ft., hover, walk 0 ft.", [Speed("fly", 40, True), Speed("walk", 0)]),
        ("30', burrow 10'", [Speed("walk", 30), Speed("burrow", 10)]),
        ("9 m, climb 4.5 m", [Speed("walk", 30), Speed("climb", 15)]),
        ("30 ft. (50 ft. in elk form)", [Speed("walk", 30), Speed("walk", 50, only="in elk form")]),
    ],
)
def test_speeds(printed, speeds):
    [heron] = read_blocks(TEXT.replace(HERON.top[2][1], printed))
    assert list(heron.speeds) == speeds


def test_a_description_after_the_block_is_no_part_of_its_last_entry():
    [heron] = read_blocks(f"{TEXT}\n\nSmiths leave slag out for these birds.\nOld Grudges. Many.")
    assert heron.entries[-1].reading.left_over == ()
    assert heron.notes == ("Smiths leave slag out for these birds. Old Grudges. Many.",)


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("", "line 1: there is no text"),
        ("Dear all,\nno game this week.", "line 2: expected the size and type"),
        ("Newt\nTiny beast\nIt is damp.", "line 3: expected the armour class"),
        (TEXT.replace("Armor Class", "Shell"), "line 3: expected the armour class"),
        (TEXT.replace("Hit Points", "Vigour"), "line 4: expected the hit points"),
        (TEXT.replace("Speed", "Pace"), "line 5: expected the speed"),
        (TEXT.partition("\n")[2], "line 1: expected the creature's name"),
        (TEXT + "\n" + TEXT.replace("Armor Class", "Shell"), "line 24: expected the armour class"),
        (TEXT.replace("1d8", "5000d8"), "line 17: 5000d8\\+3 is too many dice"),
        (" " * (limits.PASTED_LETTERS + 1), "longer than"),
    ],
    ids=range(10),
)
def test_what_is_no_stat_block_is_refused_with_its_line(text, complaint):
    with pytest.raises(BadInput, match=complaint):
        read_blocks(text)


def test_damaged_text_is_read_or_refused():
    luck = random.Random(1)
    texts = [style(HERON) for style in pastes.STYLES]
    texts += ['2 Newts: AC 8; MV 6"//9"; HD 1-1; hp 3, 2; #AT 1; D 1-2/d4+1 x2']
    scraps = [
        *"\n\n()*_|-+/.,:#<>{}0²½İ\u017f٣",
        "&#0;",
        "99999999",
        "DC 5 Str save or ",
        "Hit: ",
        "",
    ]
    read = 0
    for _ in range(600):
        text = luck.choice(texts)
        for _ in range(luck.randint(1, 8)):
            place = luck.randrange(len(text) + 1)
            text = text[:place] + luck.choice(scraps) + text[place + luck.choice([0, 1, 9]) :]
        for reader in (read_blocks, read_adnd):
            with suppress(BadInput):
                read += len(reader(text))
    assert read > 200
