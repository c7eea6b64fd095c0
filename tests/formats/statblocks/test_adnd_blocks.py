"""AD&D's two layouts, on creatures of our own."""

from fractions import Fraction

import pytest

from game.errors import BadInput
from game.formats.statblocks import read_adnd
from game.formats.statblocks.adnd import Blow, HitDice


def test_one_line_blocks_in_a_room_key():
    imps, warden = read_adnd(
        "3 Soot Imps: AC 7; MV 6”/15”; HD 1–1; hp 5, 4,\n2; #AT 2; D 1-2/1-2; SA choking ash; AL CE"
        "\n\nThe door is barred. Kiln warden (AC -1; MV 9; HD 5+2; hp 30; #AT 3/2; "
        "Dmg 2d4+1 or 1-6 (sling); THAC0 15) sleeps here."
    )
    assert (imps.name, imps.count, imps.ac, imps.hp) == ("Soot Imps", 3, 7, (5, 4, 2))
    assert (imps.moves, imps.hit_dice) == ({"walk": 6, "fly": 15}, HitDice(1, -1))
    assert imps.damage == ((Blow(1, 2), Blow(1, 2)),)
    assert imps.rest == {"special attacks": "choking ash", "alignment": "CE"}
    assert (warden.name, warden.line, warden.ac, warden.thac0) == ("Kiln warden", 4, -1, 15)
    assert (warden.hit_dice, warden.attacks) == (HitDice(5, 2), Fraction(3, 2))
    assert warden.damage == ((Blow(3, 9, "2d4+1"),), (Blow(1, 6),))
    assert warden.rest == {"damage": "2d4+1 or 1-6 (sling)"}


COLUMN = """WEIR HOUND
FREQUENCY: Rare
ARMOR CLASS: 5 (belly 8)
MOVE: 9"//18" (3")
HIT DICE: 4 + 1
% IN LAIR: 20%
NO. OF ATTACKS: 3
DAMAGE/ATTACK: 1-3/1-3/2-8
SPECIAL ATTACKS: Drags its prey
under water
ALIGNMENT: Neutral

They den below mill races.
"""


def test_the_column_layout():
    hound, pup = read_adnd(COLUMN + COLUMN.replace("HOUND", "PUP").replace("4 + 1", "½"))
    assert (hound.name, hound.ac, hound.hit_dice, hound.attacks) == (
        "Weir Hound",
        5,
        HitDice(4, 1),
        3,
    )
    assert hound.moves == {"walk": 9, "swim": 18, "burrow": 3}
    assert hound.damage == ((Blow(1, 3), Blow(1, 3), Blow(2, 8)),)
    assert hound.rest == {
        "frequency": "Rare",
        "armour class": "5 (belly 8)",
        "% in lair": "20%",
        "special attacks": "Drags its prey under water",
        "alignment": "Neutral",
    }
    assert (pup.name, pup.hit_dice) == ("Weir Pup", HitDice(Fraction(1, 2)))


def test_a_range_of_hit_dice_is_kept_and_not_guessed_at():
    [hound] = read_adnd(COLUMN.replace("4 + 1", "4-7"))
    assert (hound.hit_dice, hound.rest["hit dice"]) == (None, "4-7")


def test_other_text_is_refused():
    with pytest.raises(BadInput, match="line 2: expected a stat block"):
        read_adnd("\nAn empty room.")


@pytest.mark.parametrize(
    "line",
    [
        'Soot imp (HD 2; hp 9; AC 6; MV 9"/18"; #AT 1; D 1-4)',
        "Soot imp: SZ S; MV 90 ft, 180 ft flying; AC 6; HD 2; hp 9; #AT 1; Dmg 1-4 + soot",
        "Soot imp [AC 6 (hide), HD 2 (9hp), MV 90' (30'), fly 180', ML 7, D 1-4 or by weapon]",
    ],
)
def test_fields_in_any_order_and_rates_in_feet(line):
    [imp] = read_adnd(line)
    assert (imp.name, imp.ac, imp.hit_dice, imp.hp) == ("Soot imp", 6, HitDice(2), (9,))
    assert (imp.moves, imp.damage) == ({"walk": 9, "fly": 18}, ((Blow(1, 4),),))
