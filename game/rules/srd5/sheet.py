"""A unit's statistics as a scenario writes them, and the system's options."""

from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.engine.scenario import Stats
from game.errors import within
from game.grid.geometry import Geometry
from game.grid.lengths import FOOT, length
from game.mechanics.arena import Size
from game.mechanics.strike import own_damage
from game.rules.srd5.tables import FIGURES, TABLES, Ability, equipment
from game.tables import keys, read_table

_EXHAUSTION = {"exhausted": 1, "exhaustion": 1} | {f"exhaustion {n}": n for n in range(1, 6)}
_SPELLINGS = {"paralyzed": "paralysed"}
_DAMAGE = (
    *("acid", "bludgeoning", "cold", "fire", "force", "lightning", "necrotic"),
    *("piercing", "poison", "psychic", "radiant", "slashing", "thunder"),
)
VOCABULARY = {
    "conditions": (
        *("prone", "blinded", "invisible", "poisoned", "grappled", "restrained"),
        *("incapacitated", "stunned", "paralysed", "unconscious", "asleep"),
        *_SPELLINGS,
        *_EXHAUSTION,
    ),
    "abilities": (
        *("second wind", "action surge", "improved critical", "sneak attack", "cunning action"),
        *("nimble escape", "sly strike", "pack tactics", "flyby", "abduct", "undead fortitude"),
        *("hover", "alert", "athletics", "acrobatics", "medicine"),
    ),
    "saves": get_args(Ability),
    "spells": tuple(TABLES.spell),
    **dict.fromkeys(("resistant", "vulnerable", "immune"), _DAMAGE),
}

Score = Annotated[int, Meta(ge=1, le=30)]
Bonus = Annotated[int, Meta(ge=-99, le=99)]
Mode = Literal["speed", "fly", "swim", "climb"]
MODES: tuple[Mode, ...] = ("speed", "fly", "swim", "climb")


class Options(Geometry, frozen=True, kw_only=True):
    initiative: Literal["rolled", "listed"] = "rolled"
    ally_squares: Literal["free", "difficult"] = "free"
    flanking: bool = False
    obstacle_cover: Literal[25, 50, 75, 90] = 50


class Sheet(Struct, frozen=True, kw_only=True):
    size: Size = "medium"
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
    resistant: tuple[str, ...] = ()
    vulnerable: tuple[str, ...] = ()
    immune: tuple[str, ...] = ()
    spells: tuple[str, ...] = ()
    abilities: tuple[str, ...] = ()
    conditions: tuple[str, ...] = ()
    unplayed: tuple[str, ...] = ()
    """The roster's alone: what its source gives it that is left out."""

    def feet(self, mode: Mode, square: int) -> float:
        # An inch is what it is on a battle mat: 5 ft.
        with within(mode):
            return length(getattr(self, mode), {"": FOOT, "in": 5 * FOOT, "squares": square}) / FOOT


STATISTICS = tuple(key for key in keys(Sheet) if key != "unplayed")


def checked(stats: Stats) -> Sheet:
    """The statistics, with each word in its usual spelling."""
    sheet = read_table(stats, Sheet)
    swung = {name: it for name, it in TABLES.weapon.items() if it.reach}
    flying = {name: it for name, it in TABLES.weapon.items() if it.range}
    missile = "" if sheet.missile.strip().casefold() == "none" else sheet.missile
    exhaustion = max(sheet.exhaustion, 0, *(_EXHAUSTION.get(it, 0) for it in sheet.conditions))
    conditions = [_SPELLINGS.get(it, it) for it in sheet.conditions if it not in _EXHAUSTION]
    conditions += ["prone"] * bool({"unconscious", "asleep"} & {*conditions})
    conditions += ["exhausted"] * bool(exhaustion)
    return replace(
        sheet,
        weapon=equipment("weapon", sheet.weapon, TABLES.weapon),
        damage=own_damage(sheet.damage),
        sidearm=equipment("sidearm", sheet.sidearm, swung),
        missile=missile and equipment("missile", missile, flying),
        armour=equipment("armour", sheet.armour, TABLES.armour),
        exhaustion=exhaustion,
        conditions=tuple(dict.fromkeys(conditions)),
    )
