"""A unit's statistics as a scenario writes them, and the system's options."""

from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from game.effects.traits import TraitKeys
from game.effects.vocabulary import SCORES
from game.engine.scenario import Stats
from game.errors import within
from game.grid.geometry import Geometry
from game.grid.lengths import FOOT, length
from game.mechanics.strike import own_damage
from game.rules.srd5.tables import FIGURES, TABLES, Armour, Weapon, equipment
from game.tables import keys, read_table

_EXHAUSTION = {"exhausted": 1, "exhaustion": 1} | {f"exhaustion {n}": n for n in range(1, 6)}
VOCABULARY = {"conditions": tuple(_EXHAUSTION), "saves": SCORES}

Score = Annotated[int, Meta(ge=1, le=30)]
Bonus = Annotated[int, Meta(ge=-99, le=99)]
Mode = Literal["speed", "fly", "swim", "climb"]
MODES: tuple[Mode, ...] = ("speed", "fly", "swim", "climb")


class Options(Geometry, frozen=True, kw_only=True):
    initiative: Literal["rolled", "listed"] = "rolled"
    ally_squares: Literal["free", "difficult"] = "free"
    flanking: bool = False
    obstacle_cover: Literal[25, 50, 75, 90] = 50


class Sheet(TraitKeys, frozen=True, kw_only=True):
    speed: str | float = FIGURES.speed
    fly: str | float = 0
    swim: str | float = 0
    climb: str | float = 0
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
    attack: Bonus | None = None
    attacks: Annotated[int, Meta(ge=1, le=12)] = 1
    weapon: str = "unarmed"
    damage: str | float | None = None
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
    unplayed: tuple[str, ...] = ()
    """The roster's alone: what its source gives it that is left out."""
    weapons: dict[str, Weapon] = {}
    """The rows for those that it names. Play reads these, so a save outlasts a change of tables."""
    worn: Armour = Armour(10)
    """Likewise, the row for its armour."""

    @property
    def granted(self) -> tuple[str, ...]:
        return *self.abilities, *self.spells

    def feet(self, mode: Mode, square: int) -> float:
        # An inch is what it is on a battle mat: 5 ft.
        with within(mode):
            return length(getattr(self, mode), {"": FOOT, "in": 5 * FOOT, "squares": square}) / FOOT


STATISTICS = tuple(key for key in keys(Sheet) if key not in ("unplayed", "weapons", "worn"))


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
    return replace(
        sheet,
        weapon=weapon,
        damage=own_damage(sheet.damage),
        sidearm=sidearm,
        missile=missile,
        armour=armour,
        exhaustion=exhaustion,
        conditions=(*conditions, "exhausted") if exhaustion else conditions,
        weapons={
            name: TABLES.weapon[name] for name in (weapon, sidearm, missile, "unarmed") if name
        },
        worn=TABLES.armour[armour],
    )
