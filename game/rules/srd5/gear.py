"""A weapon's row as one unit wields it: with its mastery, its martial arts and its own reach."""

from msgspec.structs import replace

from game import limits
from game.effects.amounts import read_amounts
from game.effects.targets import millimetres
from game.engine.dice import Dice
from game.errors import within
from game.grid.lengths import FOOT
from game.mechanics.strike import own_damage
from game.rules.srd5.tables import TABLES, Weapon
from game.tables import squeezed


def mastered(row: Weapon, spelt: str) -> Weapon:
    """`spelt` is its name as it was typed, since one row may serve for two weapons."""
    if not row.mastery:
        return row
    mastery = row.mastery_of.get(squeezed(spelt), row.mastery)
    steps = TABLES.mastery.get(mastery, ())
    return replace(row, mastered=mastery, hit=steps, rule=f"mastery.{mastery}")


def with_martial_arts(name: str, row: Weapon, fist: str) -> Weapon:
    """A fist or a monk's weapon may use Dexterity, and the die of `fist` if that is larger."""
    if name not in TABLES.monk_weapons:
        return row
    die, kind = read_amounts(fist)[0]
    if name == "unarmed":
        return replace(row, damage=str(die), bonus=0, type=kind or row.type, nimble=True)

    def larger(own: str) -> str:
        return own and str(max(Dice.read(own), die, key=lambda dice: dice.average))

    return replace(row, damage=larger(row.damage), versatile=larger(row.versatile), nimble=True)


def with_reach(row: Weapon, reach: str | float) -> Weapon:
    with within("reach"):
        return replace(row, reach=max(5, round(millimetres(reach, limits.AREA) / FOOT)))


def typed_damage(damage: str | float | None) -> str | None:
    """Checked, and in its usual spelling. It may have several parts, each with its kind."""
    if not isinstance(damage, str) or not any(letter in damage.casefold() for letter in "aeiou("):
        return own_damage(damage)
    with within("damage"):
        return " + ".join(map(str, read_amounts(damage)))
