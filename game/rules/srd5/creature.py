"""What follows from a unit's statistics, worked out once for the whole encounter."""

import re
from bisect import bisect_right
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import zip_longest
from typing import NamedTuple

from msgspec.structs import replace

from game.effects.abilities import Ability
from game.effects.amounts import Amount, read_amounts
from game.effects.attacks_and_saves import Attack
from game.effects.harm import Damage
from game.effects.resolver import Figures
from game.effects.routines import Routine, key
from game.effects.vocabulary import SCORES, Score
from game.engine.dice import Dice
from game.grid.lengths import FOOT
from game.lazy import cached_property
from game.mechanics.arena import SIZES
from game.rules.srd5.sheet import MODES, Mode, Sheet
from game.rules.srd5.tables import FIGURES, TABLES, Armour, Weapon, slots_of

_CASTING_SCORES: tuple[Score, ...] = ("intelligence", "wisdom", "charisma")
_WIELDED = re.compile(
    r"(sword|blade|scimitar|rapier|dagger|sickle|axe|hammer|mace|club|flail|morningstar|staff"
    r"|spear|javelin|trident|harpoon|pike|fork|glaive|whip|bow|pistol)$"
)


class Arm(NamedTuple):
    """A weapon, or an ability's attack, in one creature's hands."""

    name: str
    to_hit: int
    damage: tuple[Amount, ...]
    weapon: Weapon
    score: Score | None = None
    """The one that it is wielded with."""
    modifier: int = 0
    """That score's."""

    def without_its_modifier(self) -> "Arm":
        """Its damage keeps only a penalty."""
        first, *others = self.damage
        dice = first.dice._replace(bonus=first.dice.bonus - max(0, self.modifier))
        return self._replace(damage=(first._replace(dice=dice), *others))

    @property
    def dice(self) -> Dice:
        """Of the weapon itself. Its number is 0 where the damage is fixed."""
        return self.damage[0].dice


@dataclass(frozen=True, eq=False)
class Creature:
    sheet: Sheet
    square: int
    holding: bool = False
    """Whether one of its hands has hold of somebody."""

    strikes: Mapping[str, Ability] = field(default_factory=dict)
    """Its named attacks."""

    @cached_property
    def routines(self) -> tuple[Routine, ...]:
        """With none written, `attacks` counts those that it makes with its named attacks."""
        if self.strikes and not self.sheet.multiattack and self.sheet.attacks > 1:
            return ((frozenset(map(key, self.strikes)),) * self.sheet.attacks,)
        return self.sheet.routines

    @cached_property
    def named_arms(self) -> dict[str, Arm]:
        """Each named attack in outline, as if it were a weapon."""
        return {name: self._outline(name, strike) for name, strike in self.strikes.items()}

    def _outline(self, name: str, strike: Ability) -> Arm:
        attack, aim = strike.steps[0], strike.aim
        assert isinstance(attack, Attack)
        steps = [step for step in attack.hit if isinstance(step, Damage)]
        usual = [step for step in steps if step is steps[0] or not step.when]
        damage = tuple(part for step in usual for part in step.written) or (Amount(Dice(0, 1)),)
        feet = (aim.normal_range // FOOT, aim.distance // FOOT) if aim.range else None
        bonus = attack.attack if isinstance(attack.attack, int) else self.spell_attack
        weapon = Weapon(damage[0].kind, "", reach=aim.reaches // FOOT, range=feet)
        return Arm(key(name).replace("-", " "), bonus, damage, weapon)

    def modifier(self, score: Score) -> int:
        return (int(getattr(self.sheet, score)) - 10) // 2

    def jump(self, *, running: bool) -> int:
        """In feet."""
        far = self.sheet.long_jump or self.sheet.strength
        return far if running else self.sheet.standing_jump or self.sheet.strength // 2

    def save(self, score: Score) -> int:
        if score in self.sheet.save_bonus:
            return self.sheet.save_bonus[score]
        return self.modifier(score) + (self.proficiency if score in self.sheet.saves else 0)

    @cached_property
    def size(self) -> int:
        return SIZES.index(self.sheet.size)

    @cached_property
    def proficiency(self) -> int:
        if self.sheet.proficiency is not None:
            return self.sheet.proficiency
        return bisect_right(TABLES.proficiency, self.sheet.level)

    @cached_property
    def figures(self) -> Figures:
        sheet = self.sheet
        casting = max(map(self.modifier, (sheet.casting,) if sheet.casting else _CASTING_SCORES))
        usual = slots_of(sheet.caster, sheet.level)
        slots = tuple(map(max, zip_longest(usual, sheet.slots or (), fillvalue=0)))
        modifiers = tuple(map(self.modifier, SCORES))
        return Figures(sheet.level, self.proficiency, casting, slots, modifiers)

    @property
    def slots_spent(self) -> tuple[int, ...]:
        """The level of each that it starts without."""
        if self.sheet.slots is None:
            return ()
        counts = zip_longest(self.figures.slots, self.sheet.slots, fillvalue=0)
        return tuple(
            level for level, (most, left) in enumerate(counts, 1) for _ in range(most - left)
        )

    @property
    def spell_attack(self) -> int:
        if self.sheet.spell_attack is not None:
            return self.sheet.spell_attack
        if self.sheet.spell_dc is not None:
            return self.sheet.spell_dc - FIGURES.base_dc
        return self.figures.casting + self.proficiency

    @property
    def spell_dc(self) -> int:
        return self.sheet.spell_dc or FIGURES.base_dc + self.spell_attack

    @property
    def wrestling_dc(self) -> int:
        return FIGURES.base_dc + self.fist.modifier + self.proficiency

    @cached_property
    def armour_class(self) -> int:
        sheet = self.sheet
        if sheet.defence is not None:
            return sheet.defence
        if sheet.ac is not None:
            return sheet.ac
        armour, agility = sheet.worn, self.modifier("dexterity")
        if armour.dexterity is not None:
            agility = min(agility, armour.dexterity) if armour.dexterity else 0
        shield = FIGURES.shield if self._shielded else 0
        styled = "defence" in sheet.style and sheet.armour != "none"
        trained = FIGURES.defence_style if styled else sheet.unarmoured
        return armour.base + agility + sheet.natural_armour + shield + trained

    @property
    def _shielded(self) -> bool:
        return self.sheet.shield and self.sheet.weapons[self.sheet.weapon].hands < 2

    @cached_property
    def forms(self) -> tuple[tuple[str, "Creature"], ...]:
        """Each status that changes its shape, and the creature that it then is."""
        bare = replace(self.sheet, armour="none", worn=Armour(10), shield=False, defence=None)
        bare = replace(bare, sidearm="unarmed", missile="", damage=None, attacks=1, forms=())
        return tuple(
            (form.status, Creature(replace(bare, **form.statistics), self.square))
            for form in self.sheet.forms
        )

    @cached_property
    def disarmed(self) -> "Creature":
        """The same creature, without the weapon that it fights with hand to hand."""
        sheet = self.sheet
        weapon = sheet.sidearm if self.main.weapon.reach else sheet.weapon
        fewer = replace(sheet, weapon=weapon, sidearm="unarmed", damage=None)
        return Creature(fewer, self.square)

    @cached_property
    def empty_handed(self) -> "Creature":
        """Without the weapon that it holds: its own, or the first named attack that is one."""
        sheet, held = self.sheet, next(filter(_WIELDED.search, self.strikes), None)
        if held:
            return Creature(
                sheet,
                self.square,
                strikes={name: one for name, one in self.strikes.items() if name != held},
            )
        if self.strikes or sheet.weapon == "unarmed" or not self.main.weapon.hands:
            return self
        return Creature(
            replace(sheet, weapon=sheet.sidearm, sidearm="unarmed", damage=None), self.square
        )

    @cached_property
    def while_holding(self) -> "Creature":
        """The same creature, with only the weapons that a grapple leaves it the hands for."""
        if self.strikes:
            return self
        sheet, hands = self.sheet, 0 if self._shielded else 1

        def usable(name: str) -> str:
            return name if name and sheet.weapons[name].hands <= hands else ""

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
        if sheet.strength < sheet.worn.strength:
            slowed += FIGURES.armour_slows
        speeds = {mode: max(0, sheet.feet(mode, self.square) - slowed) for mode in MODES}
        carries = FIGURES.carries_a_point * sheet.strength << max(
            0, self.size - SIZES.index("medium")
        )
        if sheet.load <= carries:
            return speeds
        most = FIGURES.overloaded_speed if sheet.load <= 2 * carries else 0
        return {mode: min(most, feet) for mode, feet in speeds.items()}

    @cached_property
    def main(self) -> Arm:
        if self.strikes:
            return next(iter(self.named_arms.values()))
        return self._arm(self.sheet.weapon)

    @cached_property
    def fist(self) -> Arm:
        return self._arm("unarmed")

    @cached_property
    def melee(self) -> Arm:
        if arms := [arm for arm in self.named_arms.values() if arm.weapon.reach]:
            return max(arms, key=lambda arm: arm.weapon.reach)
        return self.main if self.main.weapon.reach else self._arm(self.sheet.sidearm)

    @cached_property
    def missile(self) -> Arm | None:
        """What it attacks with when the target is out of reach."""
        if self.strikes:
            arms = (arm for arm in self.named_arms.values() if arm.weapon.range)
            return max(arms, key=lambda arm: arm.weapon.range or (0, 0), default=None)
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
        styled = "two-weapon fighting" in self.sheet.style
        return second if styled else second.without_its_modifier()

    @cached_property
    def nicks(self) -> bool:
        """Whether its second light weapon strikes as part of the Attack action."""
        arms = self.main, self.off_hand
        return any(arm and arm.weapon.mastered == "nick" for arm in arms)

    def in_two_hands(self, arm: Arm) -> bool:
        free = not (self.sheet.shield or self.holding)
        return arm.weapon.hands == 2 or (bool(arm.weapon.versatile) and free)

    def _arm(self, name: str, *, flying: bool = False) -> Arm:
        weapon, sheet = self.sheet.weapons[name], self.sheet
        either: tuple[Score, ...] = "strength", "dexterity"
        if weapon.by == "finesse" or weapon.nimble:
            score = max(either, key=self.modifier)
        else:
            score = weapon.by
        bonus = self.modifier(score)
        one_handed = sheet.shield or flying or self.holding
        damage = weapon.damage if one_handed else weapon.versatile or weapon.damage
        dice = Dice.read(damage) if damage else Dice(0, 1)
        aimed = FIGURES.archery if "archery" in sheet.style and not weapon.reach else 0
        to_hit = bonus + self.proficiency + aimed if sheet.attack is None else sheet.attack
        parts: tuple[Amount, ...] = (Amount(dice._replace(bonus=bonus + weapon.bonus)),)
        if sheet.damage and name == sheet.weapon:
            parts = read_amounts(str(sheet.damage))
        parts = tuple(part._replace(kind=part.kind or weapon.type) for part in parts)
        return Arm(name, to_hit, parts, weapon, score, bonus)
