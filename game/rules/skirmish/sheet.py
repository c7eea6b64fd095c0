"""A unit's statistics, the roster that they come from, and the system's options."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.effects.amounts import Amount
from game.effects.traits import CommonOptions, TraitKeys
from game.engine.dice import Dice
from game.grid.lengths import FOOT, MILE, length
from game.lazy import cached_property
from game.tables import read_beside

POINT = 5 * FOOT
"""One point of movement."""

FATIGUE = ("fatigued", "tired", "exhausted")
HELD, HANDY, PACKED, THROWN = "in hand", "handy", "packed", "in the air"
POTION, LEVER = "potion", "lever"
DRAWN = "drawn"
"""In a unit's tally: the weapon that it has drawn, as its place in `Kit.weapons` from 1."""
_BASE_MOVE = {
    **dict.fromkeys(("tiny", "small"), 25 * FOOT),
    "medium": 30 * FOOT,
    **dict.fromkeys(("large", "huge", "gargantuan"), 35 * FOOT),
}
HEALTH_A_DIE, _HUMAN_HEALTH = 5, 8

Country = Literal[
    "plains", "road", "hills", "forest", "desert", "swamp", "mountains", "underground"
]
Score = Annotated[int, Meta(ge=-99, le=99)]


class Options(CommonOptions, frozen=True, kw_only=True):
    crawl_cost: Annotated[int, Meta(ge=1, le=10)] = 3
    initiative: Literal["rolled", "listed"] = "rolled"
    injured_loss: Annotated[int, Meta(ge=0, le=60)] = 10
    impaired_loss: Annotated[int, Meta(ge=0, le=60)] = 5
    ceiling: Annotated[int, Meta(ge=0, le=30_000)] = 120
    country: Country = "plains"
    rations: Annotated[int, Meta(ge=0, le=999)] = 7


class Weapon(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True, dict=True):
    damage: str
    kind: str
    glyph: str
    name: str = ""
    long: bool = False
    reach: int = 5
    range: int = 0
    needs: str = ""
    carried: bool = True

    @cached_property
    def amount(self) -> Amount:
        return Amount(Dice.read(self.damage), self.kind)


class Armour(Struct, frozen=True, forbid_unknown_fields=True):
    defence: int
    slows: int = 0
    stealth: int = 0
    heavy: bool = False


class Roster(Struct, frozen=True, forbid_unknown_fields=True):
    kind: dict[str, dict[str, Any]]
    glyph: dict[str, str]
    weapon: dict[str, Weapon]
    armour: dict[str, Armour]
    country: dict[str, float]


ROSTER = read_beside(__file__, "roster.toml", Roster)
CARRIED_WEAPONS = tuple(name for name, weapon in ROSTER.weapon.items() if weapon.carried)
PORTABLE = (POTION, *CARRIED_WEAPONS)


class Kit(Struct, frozen=True):
    """The roster's rows as they were when a unit was mustered. Play reads only these."""

    weapons: tuple[Weapon, ...] = ()
    """All that it could pick up, and then any others of its own."""
    armour: Armour = Armour(0)


class Sheet(TraitKeys, frozen=True, kw_only=True, dict=True):
    speed: str | float | None = None
    fly: str | float | None = None
    altitude: str | float = 0
    hp: Annotated[int, Meta(ge=1, le=99_999)] | None = None
    hd: Annotated[int, Meta(ge=1, le=999)] | None = None
    attack: Score = 0
    defence: Score | None = None
    strength_bonus: Score = 0
    agl: Score = 0
    sdf: Score = 0
    perception: Score = 0
    weapon: str = "unarmed"
    damage: str | float | None = None
    sidearm: str = "unarmed"
    armour: str = "none"
    handy: tuple[str, ...] = ()
    pack: tuple[str, ...] = ()
    kit: Kit = Kit()
    """Worked out from the keys above, and never typed."""

    @cached_property
    def weapons(self) -> dict[str, Weapon]:
        return {weapon.name: weapon for weapon in self.kit.weapons}

    @cached_property
    def wielded(self) -> Weapon:
        weapon = self.weapons[self.weapon]
        return replace(weapon, damage=str(self.damage)) if self.damage else weapon

    @cached_property
    def melee(self) -> Weapon:
        return self.weapons[self.sidearm] if self.wielded.range else self.wielded

    @cached_property
    def missile(self) -> Weapon | None:
        return self.wielded if self.wielded.range else None

    @cached_property
    def guard(self) -> int:
        """The defence that an attack must reach."""
        if self.defence is not None:
            return self.defence
        return 10 + self.agl + self.kit.armour.defence

    @property
    def hit_dice(self) -> int:
        return self.hd or max(1, self.health // HEALTH_A_DIE)

    @property
    def health(self) -> int:
        if self.hp:
            return self.hp
        return self.hd * HEALTH_A_DIE if self.hd else _HUMAN_HEALTH

    def base_move(self, square: int, *, flying: bool = False) -> int:
        given = self.fly if flying else self.speed
        if given is None:
            return _BASE_MOVE[self.size]
        # An inch is what it is on a battle mat: 5 ft. So is a square, on a map of a journey.
        squares = square if square < MILE else POINT
        return length(given, {"": POINT, "in": POINT, "squares": squares})
