"""The figures in `tables.toml`, as frozen types."""

from typing import Any

from msgspec import Struct

from game.tables import read_beside

Ladder = tuple[tuple[float, int], ...]


class Weapon(Struct, frozen=True, forbid_unknown_fields=True):
    damage: str
    kind: str
    glyph: str
    length: float | None = None
    step: int = 0
    weight: float = 0
    sets: bool = False


class Armour(Struct, frozen=True, forbid_unknown_fields=True):
    ac: int
    weight: int
    rate: int | None = None
    climb: int = 0
    bulk: int = 0
    metal: bool = False


class Race(Struct, frozen=True, forbid_unknown_fields=True):
    height: float
    climb: int = 0
    short: bool = False


class Rows(Struct, frozen=True):
    """The rows that one unit uses. They go on its sheet, so a save outlives changes to them."""

    weapon: dict[str, Weapon] = {}
    armour: Armour = Armour(ac=10, weight=0)
    race: Race = Race(height=6)
    item: dict[str, float] = {}


class Tables(Struct, frozen=True, forbid_unknown_fields=True):
    kind: dict[str, dict[str, Any]]
    glyph: dict[str, str]
    weapon: dict[str, Weapon]
    armour: dict[str, Armour]
    item: dict[str, float]
    hit_die: dict[str, tuple[int, int, int]]
    race: dict[str, Race]
    to_hit: dict[str, Ladder]
    save: dict[str, dict[str, Ladder]]
    turning: dict[str, tuple[int | str, ...]]
    prayers: tuple[tuple[str, ...], ...]
    ladder: dict[str, Ladder]
    thief_climbs: dict[str, tuple[int, int, int]]
    others_climb: dict[str, tuple[int, int, int]]


TABLES = read_beside(__file__, "tables.toml", Tables)

READ_IN_PLAY = (
    *(TABLES.to_hit, TABLES.save, TABLES.turning, TABLES.ladder),
    *(TABLES.thief_climbs, TABLES.others_climb),
)


def rung(ladder: Ladder, score: float) -> int:
    return next((value for least, value in reversed(ladder) if score >= least), ladder[0][1])
