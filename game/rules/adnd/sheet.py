"""A character's or monster's statistics, and the system's options."""

import re
from typing import Annotated, Literal

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from game.engine.scenario import Body, Stats
from game.errors import BadInput, choose, quoted, within
from game.grid.geometry import Diagonal, Geometry
from game.grid.lengths import FOOT, length
from game.grid.squares import facing_named
from game.mechanics.arena import Size, span_of
from game.mechanics.strike import own_damage
from game.rules.adnd.tables import TABLES, Armour, Weapon, rung
from game.tables import as_table, read_table

VOCABULARY = {
    "conditions": ("prone", "stunned", "asleep", "exhausted"),
    "abilities": (
        *("quadruped", "mounted", "undead", "wandering"),
        *("magic armour", "free action", "water breathing", "cannot swim"),
    ),
}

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


class Sheet(Struct, frozen=True, kw_only=True):
    size: Size = "medium"
    speed: str | float | None = None
    hp: Annotated[int, Meta(ge=1, le=99_999)] = 4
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
    load: Annotated[float, Meta(ge=0, le=99_999)] = 0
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
    facing: str | None = None
    abilities: tuple[str, ...] = ()
    conditions: tuple[str, ...] = ()

    @property
    def worn(self) -> Armour:
        return TABLES.armour[self.armour]

    @property
    def bow(self) -> Weapon | None:
        weapon = TABLES.weapon[self.weapon]
        return self.arm(self.weapon) if weapon.length is None else None

    def arm(self, name: str) -> Weapon:
        if self.damage and name == self.weapon:
            return replace(TABLES.weapon[name], damage=str(self.damage))
        return TABLES.weapon[name]

    @property
    def dice(self) -> float:
        """Hit dice, with a plus or a minus as a quarter; for a character, the level."""
        if self.hit_dice is None:
            return self.level
        text = "".join(str(self.hit_dice).split()).replace("−", "-").replace("–", "-")
        parts = re.fullmatch(r"([0-9]{1,2}(?:\.[0-9]+)?)(?:([+-])([0-9]{0,2}))?", text)
        if not parts:
            raise BadInput(f'{quoted(self.hit_dice)} is not hit dice. Write "1-1", "2" or "4+1".')
        below = int(parts[3] or 1) if parts[2] == "-" else 0
        return float(parts[1]) + (0.25 if parts[2] == "+" else -0.25 * min(2, below))

    @property
    def to_hit(self) -> int:
        """The roll that hits armour class 0, before the table's run of 20s."""
        return rung(TABLES.to_hit["monster" if self.hit_dice else self.calling], self.dice)

    @property
    def save(self) -> int:
        return rung(TABLES.save[self.calling], self.dice)

    @property
    def stature(self) -> float:
        return self.height or TABLES.race[self.race].height

    def by_score(self, ladder: str, score: int) -> int:
        return rung(TABLES.ladder[ladder], score)

    def can(self, ability: str) -> bool:
        return ability in self.abilities


def inches_of(rate: str | float, inch: int, square: int) -> float:
    """A rate as a file gives it, where `inch` is the ground that one covers in a round."""
    return length(rate, {"": inch, "in": inch, "squares": square}) / inch


def muster(kind: str, stats: Stats, square: int) -> Body:
    sheet = read_table(stats, Sheet)
    swung = [name for name, weapon in TABLES.weapon.items() if weapon.length is not None]
    throwable = ["none", *(name for name in swung if TABLES.weapon[name].step)]
    thrown = choose("thrown weapon", sheet.thrown or "none", throwable)
    # Armour is also known by its full name, as in "chain mail" or "studded leather".
    plain = re.sub(r"(?i)(?<=\w)\s*(mail|armou?r|leather)$", "", sheet.armour.strip())
    armour = choose("armour", plain, TABLES.armour)
    # A monster's class allows for its usual hide or harness, so armour takes the place of it.
    usual = armour != "none" and sheet.ac == TABLES.kind.get(kind, {}).get("ac")
    sheet = replace(
        sheet,
        race=choose("race", sheet.race, TABLES.race),
        weapon=choose("weapon", sheet.weapon, TABLES.weapon),
        damage=own_damage(sheet.damage),
        sidearm=choose("sidearm", sheet.sidearm, swung),
        thrown=None if thrown == "none" else thrown,
        armour=armour,
        ac=None if usual else sheet.ac,
        spells=tuple(choose("spell", name, TABLES.spell) for name in sheet.spells),
    )
    for key in "speed", "fly", "swim", "burrow", "web":
        with within(key):
            rate = getattr(sheet, key)
            if rate is not None and not inches_of(rate, 10 * FOOT, square):
                sheet = replace(sheet, **{key: 0})  # So that "0 ft" is no rate at all.
    with within("hit_dice"):
        _ = sheet.dice
    weapon = TABLES.weapon[sheet.weapon]
    telling = weapon.sets or sheet.bow or sheet.weapon == "lance"
    glyph = weapon.glyph if telling else TABLES.glyph.get(kind, weapon.glyph)
    span = span_of("large" if sheet.can("mounted") else sheet.size, square)
    facing = facing_named(sheet.facing) if sheet.facing else None
    return Body(span, glyph, sheet.hp, sheet.conditions, as_table(sheet), facing)
