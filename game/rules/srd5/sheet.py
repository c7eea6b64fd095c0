"""A unit's statistics as a scenario writes them, and the system's options."""

from typing import Annotated, Any, ClassVar, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.effects.abilities import Ability
from game.effects.names import slug
from game.effects.traits import CommonOptions, TraitKeys
from game.effects.vocabulary import SCORES
from game.engine.scenario import Stats
from game.errors import choose, within
from game.grid.lengths import FOOT, length
from game.rules.srd5 import gear
from game.rules.srd5.stat_block import Innate, with_figures
from game.rules.srd5.tables import FIGURES, TABLES, Armour, Weapon, equipment
from game.tables import keys, read_table

_EXHAUSTION = {"exhausted": 1, "exhaustion": 1} | {f"exhaustion {n}": n for n in range(1, 6)}
STYLES = ("archery", "defence", "great weapon fighting", "two-weapon fighting")
VOCABULARY = {"conditions": tuple(_EXHAUSTION), "saves": SCORES, "style": (*STYLES, "defense")}

Score = Annotated[int, Meta(ge=1, le=30)]
Bonus = Annotated[int, Meta(ge=-99, le=99)]
Mode = Literal["speed", "fly", "swim", "climb", "burrow"]
MODES: tuple[Mode, ...] = ("speed", "fly", "swim", "climb", "burrow")


class Options(CommonOptions, frozen=True, kw_only=True):
    initiative: Literal["rolled", "listed"] = "rolled"
    ally_squares: Literal["free", "difficult"] = "free"
    flanking: bool = False
    obstacle_cover: Literal[25, 50, 75, 90] = 50


class Form(Struct, frozen=True):
    """The statistics that a unit has while it has a status, in place of its own and its gear."""

    status: str
    statistics: dict[str, Any]


class Sheet(TraitKeys, frozen=True, kw_only=True):
    speed: str | float = FIGURES.speed
    fly: str | float = 0
    swim: str | float = 0
    climb: str | float = 0
    hover: bool = False
    burrow: str | float = 0
    long_jump: Annotated[int, Meta(ge=0, le=300)] = 0
    """In feet, if its Strength does not decide."""
    standing_jump: Annotated[int, Meta(ge=0, le=300)] = 0
    altitude: str | float = 0
    hp: Annotated[int, Meta(ge=1, le=99_999)] = 8
    level: Annotated[int, Meta(ge=0, le=36)] = 0
    proficiency: Annotated[int, Meta(ge=0, le=9)] | None = None
    strength: Score = 10
    dexterity: Score = 10
    constitution: Score = 10
    intelligence: Score = 10
    wisdom: Score = 10
    charisma: Score = 10
    saves: tuple[str, ...] = ()
    save_bonus: dict[str, Bonus] = {}
    skills: dict[str, Bonus] = {}
    initiative: Bonus | None = None
    cr: str | float = ""
    xp: Annotated[int, Meta(ge=0, le=9_999_999)] = 0
    strikes: tuple[str, ...] = ()
    """The abilities that it attacks with, in place of a weapon."""
    innate: tuple[Innate, ...] = ()
    spell_dc: Bonus | None = None
    spell_attack: Bonus | None = None
    attack: Bonus | None = None
    attacks: Annotated[int, Meta(ge=1, le=12)] = 1
    weapon: str = "unarmed"
    damage: str | float | None = None
    reach: str | float | None = None
    mastery: tuple[str, ...] = ()
    """The weapons whose mastery it can use."""
    style: tuple[str, ...] = ()
    sidearm: str = "unarmed"
    missile: str = ""
    armour: str = "none"
    shield: bool = False
    natural_armour: Annotated[int, Meta(ge=0, le=20)] = 0
    defence: Bonus | None = None
    ac: Bonus | None = None
    load: Annotated[float, Meta(ge=0, le=99_999)] = 0
    exhaustion: Annotated[int, Meta(ge=0, le=5)] = 0
    spells: tuple[str, ...] = ()
    casting: Literal["intelligence", "wisdom", "charisma"] | None = None
    """The score that it casts with, if not the best of the three."""
    caster: Literal["full", "half", "pact", "none"] = "full"
    """Which table gives its slots."""
    slots: tuple[Annotated[int, Meta(ge=0, le=20)], ...] | None = None
    """Those left of each level. Any beyond its table's are its own."""
    without: tuple[str, ...] = ()
    """The features of its class that it lacks."""
    hero: str = ""
    """Its class, which gives it the next five. No file can."""
    features: tuple[str, ...] = ()
    unarmoured: int = 0
    """What its class adds to its Armour Class."""
    martial_arts: str = ""
    """The damage of its fists."""
    forms: tuple[Form, ...] = ()
    own: tuple[str, ...] = ()
    """The keys that a file has given it, which do not follow from its class."""
    unplayed: tuple[str, ...] = ()
    """What its source gives it that is left out."""
    weapons: dict[str, Weapon] = {}
    """The rows for those that it names. Play reads these, so a save outlasts a change of tables."""
    worn: Armour = Armour(10)
    """Likewise, the row for its armour."""

    FORMS: ClassVar = {"slots": "Give those left of each level, up to 20, such as [2, 1, 0]."}

    @property
    def granted(self) -> tuple[str, ...]:
        listed = *self.strikes, *self.abilities, *self.spells, *(one.spell for one in self.innate)
        features = (name for name in self.features if name not in (*listed, *self.without))
        return *features, *listed, *(("hover",) if self.hover else ())

    def as_used(self, name: str, ability: Ability) -> Ability:
        for innate in self.innate:
            if slug(innate.spell) == slug(name):
                return innate.cast(ability)
        strikes = list(map(slug, self.strikes))
        if strikes and slug(name) in strikes:
            damage = self.damage if slug(name) == strikes[0] else None
            return with_figures(ability, self.attack, damage)
        return ability

    def feet(self, mode: Mode, square: int) -> float:
        # An inch is what it is on a battle mat: 5 ft.
        with within(mode):
            return length(getattr(self, mode), {"": FOOT, "in": 5 * FOOT, "squares": square}) / FOOT


_FROM_A_CLASS = ("hero", "features", "unarmoured", "martial_arts", "forms", "own")
STATISTICS = tuple(key for key in keys(Sheet) if key not in ("weapons", "worn", *_FROM_A_CLASS))


def checked(stats: Stats) -> Sheet:
    """The statistics, with each word in its usual spelling and the rows for its gear."""
    sheet = read_table(stats, Sheet)
    swung = {name: row for name, row in TABLES.weapon.items() if row.reach}
    flying = {name: row for name, row in TABLES.weapon.items() if row.range}
    weapon = equipment("weapon", sheet.weapon, TABLES.weapon)
    sidearm = equipment("sidearm", sheet.sidearm, swung)
    missile = "" if sheet.missile.strip().casefold() == "none" else sheet.missile
    missile = missile and equipment("missile", missile, flying)
    armour = equipment("armour", sheet.armour, TABLES.armour)
    exhaustion = max(sheet.exhaustion, 0, *(_EXHAUSTION.get(word, 0) for word in sheet.conditions))
    conditions = tuple(word for word in sheet.conditions if word not in _EXHAUSTION)
    with within("save_bonus"):
        bonuses = {choose("score", word, SCORES): bonus for word, bonus in sheet.save_bonus.items()}
    return replace(
        sheet,
        save_bonus=bonuses,
        weapon=weapon,
        damage=gear.typed_damage(sheet.damage),
        style=tuple(word.replace("defense", "defence") for word in sheet.style),
        without=tuple(choose("feature of its class", one, sheet.features) for one in sheet.without),
        sidearm=sidearm,
        missile=missile,
        armour=armour,
        exhaustion=exhaustion,
        conditions=(*conditions, "exhausted") if exhaustion else conditions,
        weapons=_as_wielded(sheet, weapon, sidearm, missile),
        worn=TABLES.armour[armour],
    )


def _as_wielded(sheet: Sheet, weapon: str, sidearm: str, missile: str) -> dict[str, Weapon]:
    rows = {name: TABLES.weapon[name] for name in (weapon, sidearm, missile, "unarmed") if name}
    natural = (form.statistics["weapon"] for form in sheet.forms)
    rows |= {name: TABLES.weapon[name] for name in natural}
    for word in sheet.mastery:
        if (name := equipment("mastery", word, TABLES.weapon)) in rows:
            rows[name] = gear.mastered(rows[name], sheet.weapon if name == weapon else word)
    if fist := sheet.martial_arts:
        rows = {name: gear.with_martial_arts(name, row, fist) for name, row in rows.items()}
    if sheet.reach is not None:
        swung = weapon if rows[weapon].reach else sidearm
        rows[swung] = gear.with_reach(rows[swung], sheet.reach)
    return rows
