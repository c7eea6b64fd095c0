"""The system's numbers, read from its TOML files."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, Literal

import msgspec
from msgspec import Struct

from game.errors import unknown
from game.mechanics.arena import Size
from game.tables import squeezed

Ability = Literal["strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"]


class Figures(Struct, frozen=True, forbid_unknown_fields=True):
    speed: int
    armour_slows: int
    carries_a_point: int
    overloaded_speed: int
    exhaustion_slows: int
    exhaustion_penalty: int
    run_up: int
    shield: int
    half_cover: int
    three_quarters_cover: int
    base_dc: int
    landing_dc: int
    dive_dc: int
    loose_grapple_dc: int
    death_dc: int
    death_saves: int
    stabilise_dc: int
    fortitude_dc: int
    fall_a_die: int
    most_fall_dice: int
    second_wind: str
    sneak_attack: str
    sly_strike: str
    falling: str


class Weapon(Struct, frozen=True, forbid_unknown_fields=True):
    type: str
    glyph: str
    damage: str = ""
    versatile: str = ""
    bonus: int = 0
    by: Literal["strength", "dexterity", "finesse"] = "strength"
    hands: int = 1
    light: bool = False
    reach: int = 5
    range: tuple[int, int] | None = None
    poison: str = ""
    topples: Size | None = None
    grabs: Size | None = None
    restrains: bool = False
    plain: str = ""
    """The attack of this kind that does nothing but damage."""
    also: tuple[str, ...] = ()


class Armour(Struct, frozen=True, forbid_unknown_fields=True):
    base: int
    dexterity: int | None = None
    strength: int = 0
    also: tuple[str, ...] = ()


class Spell(Struct, frozen=True, forbid_unknown_fields=True):
    level: int
    form: Literal["attack", "save", "darts", "heal", "sphere", "cone", "line"]
    range: int
    dice: str
    type: str = ""
    save: Ability = "dexterity"
    radius: int = 0
    shots: int = 1
    more: int = 1


class Tables(Struct, frozen=True, forbid_unknown_fields=True):
    slots: tuple[tuple[int, ...], ...]
    figure: Figures
    rises: dict[str, tuple[int, ...]]
    weapon: dict[str, Weapon]
    armour: dict[str, Armour]
    spell: dict[str, Spell]

    def at_level(self, what: str, level: int) -> int:
        return sum(level >= it for it in self.rises[what])


class Roster(Struct, frozen=True, forbid_unknown_fields=True):
    kind: dict[str, dict[str, Any]]
    glyph: dict[str, str]
    like: dict[str, dict[str, tuple[str, ...]]]


TABLES = msgspec.toml.decode(Path(__file__).with_name("tables.toml").read_bytes(), type=Tables)
ROSTER = msgspec.toml.decode(Path(__file__).with_name("roster.toml").read_bytes(), type=Roster)
FIGURES = TABLES.figure


def equipment(what: str, word: str, table: Mapping[str, Weapon | Armour]) -> str:
    """The table's name for a thing, which editions spell with and without spaces."""
    wanted = squeezed(word)
    for name, it in table.items():
        if wanted in map(squeezed, (name, *it.also)):
            return name
    raise unknown(what, word, table)


def stand_ins() -> dict[str, dict[str, str]]:
    """The common name for each kind, and for each spelling of each weapon and armour."""
    like = {
        key: {name: common for common, names in table.items() for name in names}
        for key, table in ROSTER.like.items()
    }
    gear: dict[str, Mapping[str, Weapon | Armour]] = {
        "weapon": TABLES.weapon,
        "armour": TABLES.armour,
    }
    weapons, armours = (
        {word: like[key].get(name, name) for name, it in table.items() for word in (name, *it.also)}
        for key, table in gear.items()
    )
    return {"kind": like["kind"], "weapon": weapons, "sidearm": weapons, "armour": armours}
