"""A combatant's abilities, the roster that they come from, and the system's options."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from game.effects.amounts import Amount
from game.effects.traits import TraitKeys
from game.engine.dice import Dice
from game.engine.scenario import Body, Stats
from game.errors import choose, within
from game.grid.geometry import Geometry
from game.grid.lengths import METRE, length
from game.mechanics.arena import span_of
from game.mechanics.overlay import laid_over
from game.mechanics.strike import own_damage
from game.tables import read_table

ENGAGED = "engaged"
STRIDE = 1500
"""A square of the standard floorplan."""
STANDARD = 12 * METRE

Ability = Annotated[int, Meta(ge=0, le=200)]
Strides = Annotated[int, Meta(ge=1, le=8)]
Penalty = Annotated[int, Meta(ge=-100, le=0)]


class Options(Geometry, frozen=True, kw_only=True):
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


ROSTER = msgspec.toml.decode(Path(__file__).with_name("roster.toml").read_bytes(), type=Roster)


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

    @property
    def missile(self) -> Weapon | None:
        weapon = ROSTER.weapon[self.weapon]
        return weapon if weapon.range else None

    @property
    def in_hand(self) -> Weapon:
        return ROSTER.weapon[self.sidearm if self.missile else self.weapon]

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
        return ROSTER.armour[self.armour]

    @property
    def protection(self) -> int:
        return self.grade + self.shield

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


def muster(kind: str, stats: Stats, square: int) -> Body:
    sheet = read_table(stats, Sheet)
    sheet = replace(
        sheet,
        armour=choose("armour", sheet.armour, ROSTER.armour),
        weapon=choose("weapon", sheet.weapon, ROSTER.weapon),
        damage=_own_damage(sheet.damage),
        sidearm=choose(
            "sidearm", sheet.sidearm, (k for k, v in ROSTER.weapon.items() if not v.range)
        ),
    )
    with within("speed"):
        sheet.unarmoured_movement(square)
    glyph = ROSTER.weapon[sheet.weapon].glyph
    return Body(
        span_of(sheet.size, square),
        glyph if sheet.missile else ROSTER.glyph.get(kind, glyph),
        sheet.health,
        sheet.conditions,
        sheet,
        links=tuple((ENGAGED, name) for name in sheet.engaged),
        unplayed=tuple(_unplayed(kind, sheet)),
    )
