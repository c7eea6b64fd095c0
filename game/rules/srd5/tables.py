"""The system's numbers, read from its TOML files."""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from typing import Any, Literal

from msgspec import Struct

from game.effects.amounts import Amount
from game.effects.harm import leading_damage
from game.effects.steps import Step, all_steps
from game.engine.unit import GRAPPLED
from game.errors import unknown
from game.lazy import cached_property
from game.tables import read_beside, squeezed

_HIGHEST_PACT_SLOT = 5


class Figures(Struct, frozen=True, forbid_unknown_fields=True):
    speed: int
    armour_slows: int
    carries_a_point: int
    overloaded_speed: int
    exhaustion_slows: int
    exhaustion_penalty: int
    run_up: int
    shield: int
    archery: int
    slow_fall: int
    defence_style: int
    half_cover: int
    three_quarters_cover: int
    base_dc: int
    landing_dc: int
    dive_dc: int
    loose_grapple_dc: int
    death_dc: int
    death_saves: int
    stabilise_dc: int
    fall_a_die: int
    most_fall_dice: int
    falling: str


class Weapon(Struct, frozen=True, omit_defaults=True, dict=True, forbid_unknown_fields=True):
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
    hit: tuple[dict[str, Any], ...] = ()
    """What else a hit does: steps, as a file writes them."""
    rule: str = "attack.rider"
    """The one that those steps cite."""
    plain: str = ""
    """The attack of this kind that does nothing but damage."""
    mastery: str = ""
    mastery_of: dict[str, str] = {}
    """For another of its names, where that differs."""
    mastered: str = ""
    """On a sheet: the mastery that its wielder can use."""
    nimble: bool = False
    """On a sheet: its wielder may use Dexterity, though it is no finesse weapon."""
    also: tuple[str, ...] = ()

    @cached_property
    def _steps(self) -> tuple[Step, ...]:
        return tuple(map(Step.read, self.hit))

    @cached_property
    def more_damage(self) -> tuple[Amount, ...]:
        """The damage that leads its steps is part of the hit, which a critical doubles."""
        return tuple(part for step in leading_damage(self._steps) for part in step.written)

    @cached_property
    def riders(self) -> tuple[Step, ...]:
        """The rest of its steps."""
        return self._steps[len(leading_damage(self._steps)) :]

    @cached_property
    def grabs(self) -> bool:
        return grapples(self.riders)


def grapples(steps: Sequence[Step]) -> bool:
    return any(GRAPPLED in step.names for step in all_steps(steps))


class Armour(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    base: int
    dexterity: int | None = None
    strength: int = 0
    also: tuple[str, ...] = ()

    @property
    def heavy(self) -> bool:
        return self.dexterity == 0


class Tables(Struct, frozen=True, forbid_unknown_fields=True):
    slots: tuple[tuple[int, ...], ...]
    pact_slots: tuple[int, ...]
    monk_weapons: tuple[str, ...]
    mastery: dict[str, tuple[dict[str, Any], ...]]
    figure: Figures
    proficiency: tuple[int, ...]
    budget: tuple[tuple[int, int, int], ...]
    xp: dict[str, int]
    weapon: dict[str, Weapon]
    armour: dict[str, Armour]


class Roster(Struct, frozen=True, forbid_unknown_fields=True):
    kind: dict[str, dict[str, Any]]
    printed: dict[str, str]
    glyph: dict[str, str]
    like: dict[str, dict[str, tuple[str, ...]]]


TABLES = read_beside(__file__, "tables.toml", Tables)
ROSTER = read_beside(__file__, "roster.toml", Roster)
FIGURES = TABLES.figure


def slots_of(caster: str, level: int) -> tuple[int, ...]:
    """Of each spell level, from the first."""
    level = min(level, len(TABLES.slots) - 1)
    if caster == "none" or not level:
        return ()
    half = (level + 1) // 2
    if caster == "pact":
        count = bisect_right(TABLES.pact_slots, level)
        return (*[0] * (min(half, _HIGHEST_PACT_SLOT) - 1), count)
    return TABLES.slots[half if caster == "half" else level]


def equipment(what: str, word: str, table: Mapping[str, Weapon | Armour]) -> str:
    """The table's name for a thing, which editions spell with and without spaces."""
    wanted = squeezed(word)
    for name, row in table.items():
        if wanted in map(squeezed, (name, *row.also)):
            return name
    raise unknown(what, word, table)


def stand_ins(heroes: dict[str, str]) -> dict[str, dict[str, str]]:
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
        {
            word: like[key].get(name, name)
            for name, row in table.items()
            for word in (name, *row.also)
        }
        for key, table in gear.items()
    )
    return {"kind": heroes | like["kind"], "weapon": weapons, "sidearm": weapons, "armour": armours}
