"""What entries do, on wording of our own."""

import pytest

from game.formats.statblocks import read_blocks
from game.formats.statblocks.parts import (
    Attack,
    Circumstance,
    Condition,
    Damage,
    Drain,
    Push,
    Replacement,
    Save,
    SpeedChange,
    Spell,
    Spellcasting,
    SpellGroup,
    Target,
    Use,
)

NEWT = """Newt
Small beast
AC 11
HP 5
Speed 20 ft.
STR 8 DEX 12 CON 10 INT 2 WIS 10 CHA 4
CR 0
Actions
Nip. Melee Attack Roll: +3, reach 5 ft. Hit: 1 Piercing damage.
Claws. Melee Attack Roll: +3, reach 5 ft. Hit: 1 Slashing damage.
Spit. Ranged Attack Roll: +3, range 15 ft. Hit: 1 Acid damage.
Trick. """
HIT = "Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 5 (1d6 + 2) cold damage"
COLD = Damage(5, "1d6+2", ("cold",))
ACID = Damage(7, "2d6", ("acid",))
SMALL = Circumstance("size at most", "small")


def reading(text):
    return read_blocks(NEWT + text)[0].entries[-1].reading


def whole(text):
    read = reading(text)
    assert read.left_over == ()
    return read


def test_a_thrown_weapon_that_may_be_held_in_two_hands():
    read = whole(
        "Melee or Ranged Weapon Attack: −1 to hit, reach 10 ft. or range 15/45 ft., one target. "
        "Hit: 5 (1d6 + 2) cold damage, or 6 (1d8 + 2) cold damage if used with two hands, "
        "plus 7 (2d6) acid damage."
    )
    gripped = Damage(6, "1d8+2", ("cold",), instead=True, when=(Circumstance("two hands"),))
    assert read.attack == Attack(-1, True, True, False, 10, 15, 45, hit=(COLD, gripped, ACID))


def test_a_clipped_attack():
    read = whole(
        "Melee Weapon Attack: +4 to hit, 5 ft., one target, 5 (1d6+2) cold + 7 (2d6) acid."
    )
    assert read.attack == Attack(4, True, False, reach=5, hit=(COLD, ACID))


@pytest.mark.parametrize(
    ("rider", "effects"),
    [
        (", and the newt pushes the target 15 feet away.", [Push(15)]),
        (
            ". If the target is Small or smaller, it is grappled (escape DC 9). "
            "Until this grapple ends, the target is blinded.",
            [
                Condition("grappled", 9, when=(SMALL,)),
                Condition("blinded", when=(SMALL,), until=("the grapple ends",)),
            ],
        ),
        (
            ". If the target is Small or smaller and the newt moved 10+ feet straight toward it "
            "immediately before the hit, the target has the Prone condition.",
            [Condition("prone", when=(SMALL, Circumstance("charged", 10)))],
        ),
        (
            ", and its speed is halved until the start of the newt's next turn.",
            [SpeedChange("halved", until=("start of the user's next turn",))],
        ),
        (
            ", and its hit point maximum is reduced by an amount equal to the cold damage taken.",
            [Drain("cold")],
        ),
        (
            ", and the target must succeed on a DC 9 CON save or be deafened for 2 rounds. It can "
            "repeat the save at the end of each of its turns, ending the effect on a success.",
            [
                Save(
                    "constitution",
                    9,
                    failure=(Condition("deafened", until=("2 rounds", "it saves")),),
                )
            ],
        ),
    ],
)
def test_riders(rider, effects):
    assert whole(HIT + rider).attack.hit == (COLD, *effects)


@pytest.mark.parametrize(
    "text",
    [
        "Dexterity Saving Throw: DC 11, each creature in a 20-foot-long, 5-foot-wide Line. "
        "Failure: 7 (2d6) Acid damage. Success: Half damage.",
        "The newt sprays bile in a 20-foot line that is 5 feet wide. Each creature in that line "
        "must make a DC 11 Dexterity saving throw, taking 7 (2d6) acid damage on a failed save, "
        "or half as much damage on a successful one.",
        "Bile fills a line 20 ft. long and 5 ft. wide. Each creature in the area makes a DC 11 DEX "
        "save. On a failure it takes 7 (2d6) acid damage. On a success it takes half damage.",
        "Sprays a 20' line that is 5' wide. Each creature in area: 7 (2d6) acid (DC 11 Dex half).",
        "Bile spurts in a 20-foot line that is 5 feet wide. Each creature in the line takes "
        "7 (2d6) acid damage, or half damage with a successful DC 11 Dexterity saving throw.",
    ],
)
def test_one_spray_in_many_wordings(text):
    assert whole(text).saves == (Save("dexterity", 11, Target("line", 20, 5), (ACID,), True),)


@pytest.mark.parametrize(
    ("who", "target"),
    [
        ("Each hostile creature within 10 feet of the newt", Target("emanation", 10, who="enemy")),
        ("Up to two creatures it can see within 25 feet", Target(range=25, count=2)),
        (
            "The newt lobs a clod at a point within 40 feet. "
            "Each creature within 5 feet of that point",
            Target("sphere", 5, range=40),
        ),
    ],
)
def test_targets(who, target):
    [save] = whole(f"{who} must succeed on a DC 9 Strength saving throw or fall prone.").saves
    assert (save.target, save.failure) == (target, (Condition("prone"),))


@pytest.mark.parametrize(
    ("rider", "left"),
    [
        (", and the target is blinded until it washes.", ["the target is blinded until it washes"]),
        (", or 7 (2d6) acid damage if it rains.", ["or 7 (2d6) acid damage if it rains"]),
        (". If it rains, the target is stunned.", ["If it rains, the target is stunned"]),
        (". Toss a coin. The target is stunned.", ["Toss a coin", "The target is stunned"]),
        (". The newt is stunned.", ["The newt is stunned"]),
        (". The newt takes 7 (2d6) acid damage.", ["The newt takes 7 (2d6) acid damage"]),
    ],
)
def test_what_is_not_understood_is_left_over_and_has_no_effect(rider, left):
    read = reading(HIT + rider)
    assert (read.attack.hit, list(read.left_over)) == ((COLD,), left)


NIP, CLAWS, SPIT = ("Nip",), ("Claws",), ("Spit",)


@pytest.mark.parametrize(
    ("text", "routines"),
    [
        ("makes three attacks: one with its nip and two with its claws", [[(1, NIP), (2, CLAWS)]]),
        ("makes two Claw attacks, or it makes one Spit attack", [[(2, CLAWS)], [(1, SPIT)]]),
        ("makes two attacks, using Nip or Spit in any combination", [[(2, NIP + SPIT)]]),
        ("makes two melee attacks", [[(2, NIP + CLAWS)]]),
        ("attacks once with its nip and twice with its claws", [[(1, NIP), (2, CLAWS)]]),
        ("can use its Spit. It then makes two nip attacks", [[(1, SPIT), (2, NIP)]]),
    ],
)
def test_multiattack(text, routines):
    read = whole(f"The newt {text}.").multiattack
    assert [[(use.count, use.names) for use in routine] for routine in read.routines] == routines


def test_an_attack_may_be_replaced():
    read = whole("The newt makes two Nip attacks. It can replace one attack with a use of Spit.")
    assert read.multiattack.replacements == (Replacement(1, (), (Use(1, SPIT),)),)


def test_spell_lists():
    read = whole(
        "The newt is a 2nd-level spellcaster. Its spellcasting ability is Wisdom (spell save DC 10,"
        " +2 to hit with spell attacks).\nCantrips (at will): light\n1st level (3 slots): bless,\n"
        "fog cloud\n2/day each: sleep (level 2 version), blur (self only)"
    )
    groups = (
        SpellGroup((Spell("light"),), level=0),
        SpellGroup((Spell("bless"), Spell("fog cloud")), level=1, slots=3),
        SpellGroup((Spell("sleep", 2), Spell("blur", note="self only")), per_day=2, each=True),
    )
    assert read.spellcasting == Spellcasting("wisdom", 10, 2, 2, groups)


def test_success_still_halves_the_damage_where_the_rest_is_not_understood():
    read = reading(
        "Each creature in a 10-foot cone must make a DC 9 DEX save. On a failure, it takes 7 (2d6) "
        "acid damage and is gummed up. On a success, it takes half the damage and isn't gummed up."
    )
    assert read.saves == (Save("dexterity", 9, Target("cone", 10), (ACID,), half=True),)
    assert read.left_over == ("is gummed up", "and isn't gummed up")


def test_one_duration_covers_both_effects_before_it():
    hit = whole(f"{HIT}, and it is blinded and its speed is halved for 1d4 rounds.").attack.hit
    assert [effect.until for effect in hit[1:]] == [("1d4 rounds",), ("1d4 rounds",)]


def test_breaths_in_a_list_are_entries_that_share_their_uses():
    cone = "Each creature in a 10-foot cone must succeed on a DC 9 Strength save or be"
    [newt] = read_blocks(
        f"{NEWT}It winks.\nBreaths (Recharge 6). It uses one of the following breaths:\n"
        f"* Sour Breath. {cone} poisoned.\n* Loud Breath. {cone} deafened."
    )
    sour, loud = newt.entries[-2:]
    assert (sour.option_of, loud.option_of, loud.uses.recharge) == ("Breaths", "Breaths", 6)
    assert [save.failure for save in loud.reading.saves] == [(Condition("deafened"),)]
