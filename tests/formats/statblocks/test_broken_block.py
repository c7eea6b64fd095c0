from game.errors import BadInput
from game.formats.statblocks.layout import read_each

TEXT = """\
Reed Wisp
Tiny Fey, Neutral
Armor Class 15
Hit Points 7 (3d4)
Speed 30 ft.
STR 3 (-4) DEX 18 (+4) CON 10 (+0) INT 8 (-1) WIS 12 (+1) CHA 11 (+0)
Actions
Thorn. Melee Weapon Attack: +6 to hit, reach 5 ft., one target. Hit: 1 piercing damage.

Puddle
Medium Ooze, Unaligned
Armor Class 8
Speed 10 ft.
"""


def test_a_last_block_with_no_hit_points_is_not_folded_into_the_one_before():
    wisp, puddle = read_each(TEXT)
    assert not wisp.entries[0].reading.left_over
    assert isinstance(puddle, BadInput)
    assert "Hit Points" in str(puddle)
