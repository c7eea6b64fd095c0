"""A character's or monster's statistics, and the system's options."""

import math
from fractions import Fraction
from typing import Annotated, Literal

from msgspec import Meta, field
from msgspec.structs import replace

from game.effects.traits import CommonOptions, TraitKeys
from game.grid.geometry import Diagonal
from game.grid.lengths import length
from game.rules.adnd.notation import (
    MOST_BLOWS,
    read_attacks,
    read_hit_dice,
    read_routine,
    read_strength,
)
from game.rules.adnd.tables import TABLES, Armour, Rows, Weapon, rung

_MONSTER_DIE, _COMMONER_HP = 4.5, 4

Score = Annotated[int, Meta(ge=3, le=25)]
Calling = Literal["fighter", "cleric", "magic-user", "thief"]


class Options(CommonOptions, frozen=True, kw_only=True):
    diagonal: Diagonal = "alternating"
    declare: Literal["secret", "open"] = "secret"
    surprise: bool = True
    short_races: Literal["slower", "equal"] = "slower"
    set_needs_longer: bool = True
    shift: Literal[5, 10] = 10
    fall_back: Literal["half", "third"] = "half"
    obstacle_cover: Literal[25, 50, 75, 90] = 50
    swim_unit: Literal["yards", "feet"] = "yards"
    high_winds: bool = False
    explore: str = ""
    wandering: Literal[0, 1, 3] = 0
    light: Annotated[int, Meta(ge=10, le=600)] = 60


class Sheet(TraitKeys, frozen=True, kw_only=True):
    speed: str | float | None = None
    hp: Annotated[int, Meta(ge=1, le=99_999)] | None = None
    calling: Calling = field(default="fighter", name="class")
    level: Annotated[int, Meta(ge=0, le=36)] = 1
    hit_dice: str | float | None = None
    thac0: Annotated[int, Meta(ge=1, le=25)] | None = None
    turned_as: str | None = None
    """The row of the table of turning, for one of the undead."""
    race: str = "human"
    height: Annotated[float, Meta(ge=1, le=99)] | None = None
    strength: Score | str = 10
    dexterity: Score = 10
    constitution: Score = 10
    ac: Annotated[int, Meta(ge=-10, le=10)] | None = None
    armour: str = "none"
    shield: bool = False
    load: Annotated[float, Meta(ge=0, le=99_999)] | None = None
    """The whole of what it starts with, if not just the weight of its gear."""
    weapon: str = "unarmed"
    damage: str | float | None = None
    sidearm: str = "unarmed"
    thrown: str | None = None
    attacks: Annotated[int, Meta(ge=1, le=MOST_BLOWS)] | str | None = None
    """Blows a round, if not one for each part of its damage."""
    spells: tuple[str, ...] = ()
    fly: str | float = 0
    swim: str | float = 0
    burrow: str | float = 0
    web: str | float = 0
    altitude: str | float = 0
    facing: str | None = None
    basis: Literal["published", "added"] | None = None
    """That of a bundled monster's figures."""
    unplayed: tuple[str, ...] = ()
    """What its source gives it that is not played."""
    rows: Rows = Rows()
    """Filled in at muster. No file gives it."""

    @property
    def granted(self) -> tuple[str, ...]:
        implied = {
            "at home in webs": self.web,
            "turn undead": self.calling == "cleric" and "turn undead" not in self.abilities,
            "undead": self.turned_as or self.is_of(("undead",)),
            "elven": self.race == "elf",
            "infravision": self.race not in ("human", "halfling"),
            "short infravision": self.race == "halfling",
        }
        return *self.abilities, *self.spells, *(name for name, holds in implied.items() if holds)

    @property
    def worn(self) -> Armour:
        return self.rows.armour

    @property
    def defence(self) -> int:
        """What its shield, Dexterity and magic add to armour class. Less is better."""
        shield = 1 if self.shield else 0
        magic = 1 if "magic armour" in self.abilities else 0
        return self.by_score("dexterity_ac", self.dexterity) - shield - magic

    @property
    def gear(self) -> dict[str, float]:
        """The pounds that each thing weighs, besides armour."""
        weapons = (self.weapon, self.sidearm, self.thrown or "unarmed")
        gear = {name: self.rows.weapon[name].weight for name in weapons}
        if self.shield:
            gear["shield"] = self.rows.item["shield"]
        return {name: pounds for name, pounds in gear.items() if pounds}

    @property
    def starting_load(self) -> float:
        return self.worn.weight + sum(self.gear.values()) if self.load is None else self.load

    @property
    def bow(self) -> Weapon | None:
        weapon = self.rows.weapon[self.weapon]
        return self.arm(self.weapon) if weapon.length is None else None

    def arm(self, name: str) -> Weapon:
        if self.damage and name == self.weapon:
            return replace(self.rows.weapon[name], damage=str(self.damage))
        return self.rows.weapon[name]

    def blows_a_round(self, weapon: Weapon) -> Fraction:
        if self.attacks is None:
            return Fraction(len(read_routine(weapon.damage)))
        return read_attacks(self.attacks)

    @property
    def dice(self) -> float:
        """Hit dice, with a plus or a minus as a quarter; for a character, the level."""
        if self.hit_dice is None:
            return self.level
        number, bonus = read_hit_dice(self.hit_dice)
        return number + (0.25 if bonus > 0 else 0.25 * max(-2, bonus))

    @property
    def average_hp(self) -> int:
        """From its hit dice, or else its class, level and Constitution. A half rounds up."""
        if self.hit_dice:
            number, bonus = read_hit_dice(self.hit_dice)
            average = number * _MONSTER_DIE + bonus
        elif not self.level:
            average = _COMMONER_HP
        else:
            sides, most_dice, afterwards = TABLES.hit_die[self.calling]
            bonus = self.by_score("constitution_hp", self.constitution)
            bonus = bonus if self.calling == "fighter" else min(2, bonus)
            dice = min(self.level, most_dice)
            average = dice * max(1, (sides + 1) / 2 + bonus) + (self.level - dice) * afterwards
        return max(1, math.floor(average + 0.5))

    def to_hit(self, drained: float = 0) -> int:
        """The roll that hits armour class 0, before the table's run of 20s."""
        ladder = TABLES.to_hit["monster" if self.hit_dice else self.calling]
        usual = rung(ladder, self.dice)
        return (self.thac0 or usual) + rung(ladder, self.dice - drained) - usual

    def save(self, against: str, drained: float = 0) -> int:
        return rung(TABLES.save[against][self.calling], self.dice - drained)

    @property
    def stature(self) -> float:
        return self.height or self.rows.race.height

    def score(self, name: str) -> int:
        """For a check or a save. One that the sheet does not hold is 10."""
        return int(read_strength(self.strength)) if name == "strength" else getattr(self, name, 10)

    def by_score(self, ladder: str, score: float) -> int:
        return rung(TABLES.ladder[ladder], score)

    def by_strength(self, ladder: str) -> int:
        return self.by_score(ladder, read_strength(self.strength))


def inches_of(rate: str | float, inch: int, square: int) -> float:
    """A rate as a file gives it, where `inch` is the ground that one covers in a round."""
    return length(rate, {"": inch, "in": inch, "squares": square}) / inch
