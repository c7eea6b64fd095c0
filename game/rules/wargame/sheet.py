"""The options and statistics from which a preset, or a house's own game, is put together."""

import re
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from game.effects.traits import TraitKeys
from game.engine.scenario import Body, Scenario, Stats
from game.engine.statuses import Status
from game.errors import BadInput, choose, within
from game.grid.geometry import Diagonal, Geometry
from game.grid.lengths import length
from game.grid.squares import facing_named
from game.rules.wargame.throws import Throw
from game.tables import keys, read_beside, read_table

PRONE, ROUTING, SUPPRESSED = "prone", "routing", "suppressed"
DISORDERED, MOVING = "disordered", "moving"
FORMATIONS = {"epi mias": "line", "epi pollon": "block", "epi keras": "column"}
FILES_AND_RANKS = {"line": (3, 1), "block": (2, 2), "column": (1, 3)}
CREW = "crew"
"""The link from a gun to each figure that mans it."""
DP, MOST_DP = "DP", 5
CAPTAIN_POINTS = "captain points"
NOT_TYPED = frozenset((*keys(TraitKeys), "weapon_range", "weapon_damage", "handy")) - {"conditions"}
"""The keys of a sheet that no file may set."""
_MOST_CHOICES = 24

Inches = Annotated[float, Meta(ge=0, le=100)]
Face = Annotated[int, Meta(ge=0, le=6)]
Count = Annotated[int, Meta(ge=0, le=99)]
Wind = Literal["north", "northeast", "east", "southeast", "south", "southwest", "west", "northwest"]


class Options(Geometry, frozen=True, kw_only=True):
    diagonal: Diagonal = "approximate"
    squares_per_inch: Annotated[float, Meta(ge=0.1, le=4)] = 1
    nightfall: Annotated[int, Meta(ge=0, le=9999)] = 0
    shared_roll: Literal["none", "leader", "group", "type", "side"] = "none"
    roll_first: bool = False
    slow_ground: Face = 0
    road_picks: bool = False
    unseen_maximum: bool = False
    mishap: Literal["none", "disorder", "fall"] = "none"
    mishap_face: Face = 1
    mishap_face_woods: Face = 1
    disorder_slows: Face = 0
    march_gap: Inches = 0
    halt_gap: Inches = 0
    charge_range: Inches = 0
    supply_radius: Inches = 0
    ladder_cost: Inches = 1
    melee_locks: bool = False
    headings: bool = False
    wind: Wind = "west"
    reposition: Inches = 0
    move_or_fire: bool = False
    shooting_started: bool = False
    fire_on: Face = 5
    melee_on: Face = 4
    shock: Literal["none", "dp", "disordered", "suppressed"] = "none"
    rout_on: Face = 0
    rally_on: Face = 4
    breach_on: Face = 4


class Sheet(TraitKeys, frozen=True, kw_only=True):
    dice: tuple[str, ...] = ("2d6",)
    extra_dice: Annotated[int, Meta(ge=0, le=4)] = 0
    rout_dice: str = ""
    fire_dice: str = ""
    speed: str | float = 6
    pace: Annotated[float, Meta(ge=0.1, le=10)] = 1
    compulsory: Literal["never", "always", "shooting"] = "never"
    least_move: Inches = 0
    straight: bool = False
    trips: Annotated[int, Meta(ge=0, le=5)] = 1
    grade: Annotated[int, Meta(ge=1, le=5)] = field(default=2, name="class")
    dp: Annotated[int, Meta(ge=0, le=MOST_DP)] = 0
    group: str = ""
    leader: str = ""
    afloat: bool = False
    climbs: bool = True
    batters: bool = False
    supplies: bool = False
    crew: tuple[str, ...] = ()
    formation: str = ""
    back_water: Inches = 0
    captain_points: Count = 0
    hull_damage: Count = 0
    damage_cards: Count = 0
    hp: Annotated[int, Meta(ge=1, le=99_999)] = 3
    fight_dice: Count = 2
    weapon: str = "unarmed"
    weapon_range: Inches = 0
    weapon_damage: Count = 1
    handy: bool = False
    """Whether its weapon can be fired on the move."""
    glyph: str = "person"
    facing: str = ""

    def inches(self, square: int, squares_per_inch: float) -> float:
        inch = round(square * squares_per_inch)
        return round(length(self.speed, {"": inch, "in": inch, "squares": square}) / inch, 3)

    def throws(self, speed: float) -> tuple[Throw, ...]:
        """Each of its `dice`, with and without the optional extra d6."""
        return tuple(
            throw._replace(dice=tuple(sorted((*throw.dice, *[6] * extra))))
            for throw in (Throw.read(text, speed) for text in self.dice)
            for extra in range(self.extra_dice + 1)
        )


class Weapon(Struct, frozen=True, forbid_unknown_fields=True):
    range: float = 0
    damage: int = 1
    handy: bool = False


class Idle(Struct, frozen=True, forbid_unknown_fields=True):
    keys: tuple[str, ...]
    options: tuple[str, ...] = ()


class Preset(Struct, frozen=True, forbid_unknown_fields=True):
    title: str
    summary: str
    kind: dict[str, dict[str, Any]]
    every: dict[str, Any] = {}
    options: dict[str, Any] = {}
    orders: tuple[str, ...] = ()
    conditions: tuple[str, ...] = (PRONE, ROUTING, SUPPRESSED, DISORDERED, MOVING)
    idle: tuple[str, ...] = ("sails",)

    def kinds(self) -> dict[str, Stats]:
        """A unit that names no kind is `human`, which stands for the first."""
        kinds: dict[str, Stats] = {name: self.every | stats for name, stats in self.kind.items()}
        return {**kinds, "human": next(iter(kinds.values()))}


class Figures(Struct, frozen=True, forbid_unknown_fields=True):
    """All that play looks up. The rest of a preset goes into the options and the sheets."""

    lance_damage: tuple[int, ...]
    run_out: int
    captain_price: int
    hull_a_point: int


class Tables(Struct, frozen=True, forbid_unknown_fields=True):
    weapon: dict[str, Weapon]
    orders: tuple[str, ...]
    figures: Figures
    idle: dict[str, Idle]
    preset: dict[str, Preset]


TABLES = read_beside(__file__, "presets.toml", Tables)


def formation_named(word: str) -> str:
    """The condition for a formation, given by its Greek name or its plain one."""
    name = choose("formation", re.sub("[-_]", " ", word), (*FORMATIONS, *FORMATIONS.values()))
    return FORMATIONS.get(name, name)


def muster(kind: str, stats: Stats, square: int) -> Body:
    sheet = read_table(stats, Sheet)
    # A sheet that is mustered again keeps the figures that its weapon had.
    if "weapon_range" not in stats:
        name = choose("weapon", sheet.weapon, TABLES.weapon)
        row = TABLES.weapon[name]
        sheet = replace(
            sheet, weapon=name, weapon_range=row.range, weapon_damage=row.damage, handy=row.handy
        )
    with within("speed"):
        speed = sheet.inches(square, 1)
    with within("dice"):
        if not 0 < len(sheet.dice) <= _MOST_CHOICES:
            raise BadInput(f'list 1 to {_MOST_CHOICES} rolls, such as ["AvD", "2AvD"].')
        sheet.throws(speed)
    for key, text in ("rout_dice", sheet.rout_dice), ("fire_dice", sheet.fire_dice):
        with within(key):
            Throw.read(text or "0", speed)
    statuses = [Status(DP, value=sheet.dp)] if sheet.dp else []
    if sheet.formation:
        statuses.append(Status(formation_named(sheet.formation)))
    facing = facing_named(sheet.facing) if sheet.facing else None
    crew = tuple((CREW, name) for name in sheet.crew)
    return Body(
        1, sheet.glyph, sheet.hp, sheet.conditions, sheet, facing, crew, statuses=tuple(statuses)
    )


def vet(scenario: Scenario) -> None:
    """A crew is made of the gun's friends, and each of them mans one gun."""
    units, manned = scenario.start.units, set()
    for link in scenario.start.links:
        gun, name = units[link.unit], link.other
        if units[name].side != gun.side:
            why = "is on another side"
        elif scenario.sheets[name].crew:
            why = "needs a crew itself"
        elif name in manned:
            why = "mans another gun"
        else:
            manned.add(name)
            continue
        raise BadInput(f"{name} {why}. Take it out of {gun.name}'s crew.").about(name)
