"""The rolls to force doors, bend bars, pick locks, find traps and hear noise."""

from game.effects import feats
from game.effects.feats import Feat
from game.effects.resolver import AtMost
from game.engine.dice import Dice
from game.rules.adnd.notation import read_strength
from game.rules.adnd.sheet import Sheet

_THIEVING = {feats.PICK: "open_locks", feats.DISARM: "traps", feats.FIND_TRAP: "traps"}
_THIEVING[feats.LISTEN] = "hear_noise"
_IN_SHADOWS = 10, 15, 20, 25, 31, 37, 43, 49, 56, 63, 70, 78, 85, 93, 99
"""A thief's chance to hide, by level."""
_MONSTERS_STRENGTH = {"large": 18, "huge": 21, "gargantuan": 21}
_KEEN_EARS = {"elf": 1, "halfling": 1, "half-orc": 1, "gnome": 2}
"""In twentieths."""


def roll_for(name: str, sheet: Sheet, feat: Feat, dc: int) -> AtMost | None:
    """Each point by which the DC is over the usual takes off a twentieth."""
    if usual := _usual(sheet, feat):
        most, sides = usual
        most -= round((dc - feat.dc) * sides / 20)
        return AtMost(name, feat.name, Dice(1, sides), most)
    return None


def in_shadows(sheet: Sheet) -> int:
    """Its chance to hide with no cover but shadow, per cent."""
    level = max(1, min(sheet.level, len(_IN_SHADOWS)))
    return _IN_SHADOWS[level - 1] if sheet.calling == "thief" else 0


def _usual(sheet: Sheet, feat: Feat) -> tuple[int, int] | None:
    """The highest roll that succeeds, and the die."""
    if feat == feats.HIDE:
        return min(99, in_shadows(sheet) + (66 if sheet.race in ("elf", "halfling") else 33)), 100
    if feat == feats.SEARCH:
        return 3 if sheet.race == "elf" else 2, 6
    if feat.score == "strength":
        monster = _MONSTERS_STRENGTH.get(sheet.size, 0) if sheet.hit_dice else 0
        strength = max(read_strength(sheet.strength), monster)
        if feat == feats.LIFT:
            return sheet.by_score("bend_bars", strength), 100
        most = sheet.by_score("open_doors", strength)
        return max(1, most - 2) if feat == feats.BREAK else most, 6
    hears = _KEEN_EARS.get(sheet.race, 0)
    if sheet.calling == "thief" and feat in _THIEVING:
        racial = 5 * hears if feat == feats.LISTEN else 0
        return sheet.by_score(_THIEVING[feat], sheet.level) + racial, 100
    if feat == feats.LISTEN:
        return 2 + hears, 20
    if feat in (feats.FIND_DOOR, feats.FIND_TRAP):
        return 2 if feat == feats.FIND_DOOR and sheet.race in ("elf", "half-elf") else 1, 6
    return None
