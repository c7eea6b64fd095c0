"""A character's or monster's statistics, and the system's options."""

import math
import re
from typing import Annotated, Literal

from msgspec import Meta, field
from msgspec.structs import replace

from game.effects.traits import TraitKeys
from game.errors import BadInput, quoted
from game.grid.geometry import Diagonal, Geometry
from game.grid.lengths import length
from game.rules.adnd.tables import TABLES, Armour, Rows, Weapon, rung

_MONSTER_DIE, _COMMONER_HP = 4.5, 4

Score = Annotated[int, Meta(ge=3, le=25)]


class Options(Geometry, frozen=True, kw_only=True):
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
    calling: Literal["fighter", "magic-user", "thief"] = field(default="fighter", name="class")
    level: Annotated[int, Meta(ge=0, le=36)] = 1
    hit_dice: str | float | None = None
    race: str = "human"
    height: Annotated[float, Meta(ge=1, le=99)] | None = None
    strength: Score = 10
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
    attacks: Annotated[int, Meta(ge=1, le=12)] = 1
    spells: tuple[str, ...] = ()
    fly: str | float = 0
    swim: str | float = 0
    burrow: str | float = 0
    web: str | float = 0
    altitude: str | float = 0
    facing: str | None = None
    rows: Rows = Rows()
    """Filled in at muster. No file gives it."""

    @property
    def granted(self) -> tuple[str, ...]:
        own = (*self.abilities, *self.spells)
        return (*own, "at home in webs") if self.web else own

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

    @property
    def to_hit(self) -> int:
        """The roll that hits armour class 0, before the table's run of 20s."""
        return rung(TABLES.to_hit["monster" if self.hit_dice else self.calling], self.dice)

    @property
    def save(self) -> int:
        return rung(TABLES.save[self.calling], self.dice)

    @property
    def stature(self) -> float:
        return self.height or self.rows.race.height

    def by_score(self, ladder: str, score: int) -> int:
        return rung(TABLES.ladder[ladder], score)


def inches_of(rate: str | float, inch: int, square: int) -> float:
    """A rate as a file gives it, where `inch` is the ground that one covers in a round."""
    return length(rate, {"": inch, "in": inch, "squares": square}) / inch


def read_hit_dice(typed: str | float) -> tuple[float, int]:
    """
    >>> read_hit_dice("6+6"), read_hit_dice("1-1")
    ((6.0, 6), (1.0, -1))
    """
    text = "".join(str(typed).split()).replace("−", "-").replace("–", "-")
    parts = re.fullmatch(r"([0-9]{1,2}(?:\.[0-9]+)?)(?:([+-])([0-9]{0,2}))?", text)
    if not parts:
        raise BadInput(f'{quoted(typed)} is not hit dice. Write "1-1", "2" or "4+1".')
    return float(parts[1]), int(parts[2] + (parts[3] or "1")) if parts[2] else 0
