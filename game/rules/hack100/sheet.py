"""A combatant's abilities, the roster that they come from, and the system's options."""

import re
from collections.abc import Iterator
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.effects.amounts import Amount
from game.effects.traits import CommonOptions, TraitKeys
from game.engine.dice import Dice
from game.engine.scenario import Body, Stats
from game.errors import choose, within
from game.grid.lengths import METRE, length
from game.mechanics.arena import span_of
from game.mechanics.overlay import laid_over
from game.mechanics.strike import own_damage
from game.tables import read_beside, read_table

ENGAGED = "engaged"
STRIDE = 1500
"""A square of the standard floorplan."""
STANDARD = 12 * METRE

Ability = Annotated[int, Meta(ge=0, le=200)]
Strides = Annotated[int, Meta(ge=1, le=8)]
Penalty = Annotated[int, Meta(ge=-100, le=0)]


class Options(CommonOptions, frozen=True, kw_only=True):
    initiative: Literal["rolled", "listed"] = "rolled"
    leather_move: Strides = 7
    chain_move: Strides = 6
    plate_move: Strides = 5
    leather_agility: Penalty = -10
    chain_agility: Penalty = -20
    plate_agility: Penalty = -30

    def burden(self, grade: int) -> tuple[int, int]:
        """The Movement that armour of this grade takes away, and its modifier to Agility."""
        move = (STANDARD // STRIDE, self.leather_move, self.chain_move, self.plate_move)[grade]
        agility = (0, self.leather_agility, self.chain_agility, self.plate_agility)[grade]
        return STANDARD - move * STRIDE, agility


class Weapon(Struct, frozen=True, forbid_unknown_fields=True):
    damage: int
    kind: str
    glyph: str
    range: int = 0
    parries: bool = True


class Roster(Struct, frozen=True, forbid_unknown_fields=True):
    kind: dict[str, dict[str, Any]]
    glyph: dict[str, str]
    weapon: dict[str, Weapon]
    armour: dict[str, int]
    classes: dict[str, str]


ROSTER = read_beside(__file__, "roster.toml", Roster)


class Kit(Struct, frozen=True):
    """The roster's rows as they were when a combatant was mustered. Play reads only these."""

    weapon: Weapon = ROSTER.weapon["unarmed"]
    sidearm: Weapon = ROSTER.weapon["unarmed"]
    armour: int = 0


class Sheet(TraitKeys, frozen=True, kw_only=True):
    speed: str | float | None = None
    hp: Annotated[int, Meta(ge=1, le=99_999)] | None = None
    melee: Ability = 50
    ranged: Ability = 50
    agility: Ability = 50
    toughness: Ability = 50
    willpower: Ability = 50
    weapon: str = "unarmed"
    damage: str | float | None = None
    sidearm: str = "unarmed"
    armour: str = "none"
    shield: bool = False
    engaged: tuple[str, ...] = ()
    kit: Kit = Kit()
    """Worked out from the keys above, and never typed."""

    @property
    def missile(self) -> Weapon | None:
        return self.kit.weapon if self.kit.weapon.range else None

    @property
    def in_hand(self) -> Weapon:
        return self.kit.sidearm if self.missile else self.kit.weapon

    def weapon_damage(self, *, missile: bool) -> Amount:
        """What its weapon adds to a hit. That is a plain sum, so dice count as their average."""
        weapon = self.missile if missile and self.missile else self.in_hand
        own = self.damage if missile == bool(self.missile) else None
        if isinstance(own, str):
            own = max(0, int(Dice.read(own).average))
        return Amount(Dice(0, 1, weapon.damage if own is None else int(own)), weapon.kind)

    @property
    def grade(self) -> int:
        """1 for leather, 2 for chain and 3 for plate, which is also the damage that each stops."""
        return self.kit.armour

    @property
    def protection(self) -> int:
        return self.grade + 1 if self.shield else self.grade

    @property
    def health(self) -> int:
        return self.hp or max(1, 2 * (self.toughness // 10 + self.willpower // 10))

    def unarmoured_movement(self, square: int) -> int:
        if self.speed is None:
            return STANDARD
        return length(self.speed, {"": METRE, "in": STRIDE, "squares": square})


def overlay(kind: Stats, typed: Stats) -> Stats:
    """Another weapon brings its own damage, and other abilities their own Health."""
    return laid_over(kind, typed, {"damage": ("weapon",), "hp": ("toughness", "willpower")})


def _own_damage(damage: str | float | None) -> str | int | None:
    """A plain figure, as weapons have, or else dice."""
    if number := re.fullmatch(r"\+?([0-9]{1,12})(?:\.0)?", str(damage).strip()):
        return int(number[1])
    return own_damage(damage)


def _unplayed(kind: str, sheet: Sheet) -> Iterator[tuple[str, str]]:
    usual = ROSTER.kind.get(kind, {}).get("sidearm")
    if not sheet.missile and sheet.sidearm not in ("unarmed", usual):
        yield f'sidearm = "{sheet.sidearm}"', "Only a unit with a missile weapon uses one."


def _equipped(sheet: Sheet) -> Sheet:
    """With its gear as the roster spells it, and the roster's rows for it."""
    rows = ROSTER.weapon
    armour = choose("armour", sheet.armour, ROSTER.armour)
    weapon = choose("weapon", sheet.weapon, rows)
    sidearm = choose("sidearm", sheet.sidearm, [name for name in rows if not rows[name].range])
    kit = Kit(rows[weapon], rows[sidearm], ROSTER.armour[armour])
    return replace(sheet, armour=armour, weapon=weapon, sidearm=sidearm, kit=kit)


def muster(kind: str, stats: Stats, square: int) -> Body:
    sheet = read_table({key: stats[key] for key in stats if key != "kit"}, Sheet)
    # A sheet that is mustered again keeps its rows.
    sheet = replace(sheet, kit=stats["kit"]) if "kit" in stats else _equipped(sheet)
    sheet = replace(sheet, damage=_own_damage(sheet.damage))
    with within("speed"):
        sheet.unarmoured_movement(square)
    glyph = sheet.kit.weapon.glyph
    return Body(
        span_of(sheet.size, square),
        glyph if sheet.missile else ROSTER.glyph.get(kind, glyph),
        sheet.health,
        sheet.conditions,
        sheet,
        links=tuple((ENGAGED, name) for name in sheet.engaged),
        unplayed=tuple(_unplayed(kind, sheet)),
    )
