"""What follows from a unit's statistics, worked out once for the whole encounter."""

from dataclasses import dataclass
from typing import NamedTuple

from msgspec.structs import replace

from game.engine.dice import Dice
from game.lazy import cached_property
from game.mechanics.arena import SIZES
from game.rules.srd5.sheet import MODES, Mode, Sheet
from game.rules.srd5.tables import FIGURES, TABLES, Ability, Weapon

_SKILLS: dict[str, Ability] = {
    "athletics": "strength",
    "acrobatics": "dexterity",
    "medicine": "wisdom",
}


class Arm(NamedTuple):
    """A weapon, or a spell that is aimed like one, in one creature's hands."""

    name: str
    to_hit: int
    dice: Dice
    """Its number is 0 where the damage is fixed."""
    weapon: Weapon
    spell: bool = False


@dataclass(frozen=True, eq=False)
class Creature:
    sheet: Sheet
    square: int
    holding: bool = False
    """Whether one of its hands has hold of somebody."""

    def can(self, ability: str) -> bool:
        return ability in self.sheet.abilities

    def modifier(self, ability: Ability) -> int:
        return (int(getattr(self.sheet, ability)) - 10) // 2

    def save(self, ability: Ability) -> int:
        return self.modifier(ability) + self.proficiency * (ability in self.sheet.saves)

    def skill(self, name: str) -> int:
        return self.modifier(_SKILLS[name]) + self.proficiency * self.can(name)

    @cached_property
    def size(self) -> int:
        return SIZES.index(self.sheet.size)

    @cached_property
    def proficiency(self) -> int:
        given = self.sheet.proficiency
        return TABLES.at_level("proficiency", self.sheet.level) if given is None else given

    @cached_property
    def casting(self) -> int:
        return max(
            self.modifier("intelligence"), self.modifier("wisdom"), self.modifier("charisma")
        )

    @property
    def spell_dc(self) -> int:
        return FIGURES.base_dc + self.casting + self.proficiency

    @property
    def wrestling_dc(self) -> int:
        return FIGURES.base_dc + self.modifier("strength") + self.proficiency

    @property
    def slots(self) -> tuple[int, ...]:
        return TABLES.slots[min(self.sheet.level, len(TABLES.slots) - 1)]

    @cached_property
    def armour_class(self) -> int:
        sheet = self.sheet
        if sheet.defence is not None:
            return sheet.defence
        if sheet.ac is not None:
            return sheet.ac
        armour, agility = TABLES.armour[sheet.armour], self.modifier("dexterity")
        if armour.dexterity is not None:
            agility = min(agility, armour.dexterity) if armour.dexterity else 0
        return armour.base + agility + sheet.natural_armour + FIGURES.shield * self._shielded

    @property
    def _shielded(self) -> bool:
        return self.sheet.shield and TABLES.weapon[self.sheet.weapon].hands < 2

    @cached_property
    def while_holding(self) -> "Creature":
        """The same creature, with only the weapons that a grapple leaves it the hands for."""
        sheet, hands = self.sheet, 0 if self._shielded else 1

        def usable(name: str) -> str:
            return name if name and TABLES.weapon[name].hands <= hands else ""

        weapon = usable(sheet.weapon) or usable(sheet.sidearm) or "unarmed"
        fewer = replace(
            sheet,
            weapon=weapon,
            damage=sheet.damage if weapon == sheet.weapon else None,
            sidearm=usable(sheet.sidearm) or "unarmed",
            missile=usable(sheet.missile),
        )
        return Creature(fewer, self.square, holding=True)

    @cached_property
    def speeds(self) -> dict[Mode, float]:
        """In feet, after armour, exhaustion and load."""
        sheet = self.sheet
        slowed = FIGURES.exhaustion_slows * sheet.exhaustion
        slowed += FIGURES.armour_slows * (sheet.strength < TABLES.armour[sheet.armour].strength)
        speeds = {mode: max(0, sheet.feet(mode, self.square) - slowed) for mode in MODES}
        carries = FIGURES.carries_a_point * sheet.strength << max(0, self.size - 1)
        if sheet.load <= carries:
            return speeds
        most = FIGURES.overloaded_speed if sheet.load <= 2 * carries else 0
        return {mode: min(most, feet) for mode, feet in speeds.items()}

    @cached_property
    def main(self) -> Arm:
        return self._arm(self.sheet.weapon)

    @cached_property
    def melee(self) -> Arm:
        return self.main if self.main.weapon.reach else self._arm(self.sheet.sidearm)

    @cached_property
    def missile(self) -> Arm | None:
        """What it attacks with when the target is out of reach."""
        name = self.sheet.missile if self.main.weapon.reach else self.sheet.weapon
        return self._arm(name, flying=True) if name else None

    @cached_property
    def ranged(self) -> Arm | None:
        """Its missile, or else a weapon in hand that can be thrown."""
        thrown = self._arm(self.sheet.weapon, flying=True) if self.main.weapon.range else None
        return self.missile or thrown

    @cached_property
    def off_hand(self) -> Arm | None:
        """The second of two light weapons, which adds no bonus to its damage."""
        second = self._arm(self.sheet.sidearm)
        paired = self.main.weapon.light and second.weapon.light and not self.sheet.shield
        if not (paired and self.sheet.level) or self.holding:
            return None
        return second._replace(dice=second.dice._replace(bonus=min(0, second.dice.bonus)))

    def _arm(self, name: str, *, flying: bool = False) -> Arm:
        weapon, sheet = TABLES.weapon[name], self.sheet
        if weapon.by == "finesse":
            bonus = max(self.modifier("strength"), self.modifier("dexterity"))
        else:
            bonus = self.modifier(weapon.by)
        one_handed = sheet.shield or flying or self.holding
        damage = weapon.damage if one_handed else weapon.versatile or weapon.damage
        dice = Dice.read(damage) if damage else Dice(0, 1)
        to_hit = bonus + self.proficiency if sheet.attack is None else sheet.attack
        if sheet.damage and name == sheet.weapon:
            return Arm(name, to_hit, Dice.read(str(sheet.damage)), weapon)
        return Arm(name, to_hit, dice._replace(bonus=bonus + weapon.bonus), weapon)


def told(dice: Dice) -> str:
    return str(dice) if dice.number else str(max(0, dice.bonus))
