"""The ready heroes, such as "paladin 5". Each is worked out from its class when asked for."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from typing import Any, Literal

import msgspec
from msgspec import Struct

from game.effects.vocabulary import SCORES, Score
from game.engine.scenario import Stats
from game.rules.srd5.sheet import Sheet, checked
from game.rules.srd5.tables import FIGURES
from game.tables import read_beside

_PLAYED_BY = {
    **dict.fromkeys(("barbarian", "cleric", "fighter"), "fighter"),
    **dict.fromkeys(("bard", "monk", "rogue"), "thief"),
    **dict.fromkeys(("druid", "sorcerer", "warlock", "wizard"), "mage"),
    "paladin": "knight",
    "ranger": "archer",
}
CLASSES = tuple(sorted(_PLAYED_BY))
HIGHEST_LEVEL = 20
_ADDED_UP = ("saves", "style", "features", "spells", "forms", "unplayed")


class Class(Struct, frozen=True, forbid_unknown_fields=True):
    hit_die: int
    scores: tuple[int, int, int, int, int, int]
    level: dict[int, dict[str, Any]]
    """What each level brings. `heroes.toml` explains the keys."""


class _Gains(Struct, frozen=True):
    """The keys of a class's rows that are no statistics, but from which some are worked out."""

    tough: int = 0
    unarmoured: Score | None = None
    fast: int = 0
    fist: str = ""
    encumbered_by: Literal["heavy armour", "armour or shield"] = "heavy armour"
    at_full_speed: tuple[str, ...] = ()
    masteries: int = 0


@cache
def classes() -> dict[str, Class]:
    return read_beside(__file__, "heroes.toml", dict[str, Class])


class Heroes(Mapping[str, Stats]):
    """Some classes at some levels, by name."""

    def __init__(self, callings: Iterable[str], levels: Sequence[int]) -> None:
        self._named = {f"{name} {level}": (name, level) for name in callings for level in levels}

    def __getitem__(self, name: str) -> Stats:
        return dict(_as_printed(*self._named[name]))

    def __contains__(self, name: object) -> bool:
        return name in self._named

    def __iter__(self) -> Iterator[str]:
        return iter(self._named)

    def __len__(self) -> int:
        return len(self._named)


ALL = Heroes(CLASSES, range(1, HIGHEST_LEVEL + 1))
IN_THE_ROSTER = Heroes(("fighter", "rogue", "wizard", "cleric"), (1, 3, 5))


def stand_ins() -> dict[str, str]:
    """The common kind that plays each under a system that lacks it."""
    return {name: _PLAYED_BY[name.partition(" ")[0]] for name in ALL}


def hero(calling: str, level: int, own: Stats) -> Stats:
    """`own` are the statistics that a file has given it. Those that follow from them do."""
    table = classes()[calling]
    if "level" in own:
        level = checked({"level": own["level"]}).level
    stats = _as_trained(table, max(1, level))
    gains = msgspec.convert({key: stats.pop(key) for key in _gains_in(stats)}, _Gains)
    stats |= {"hero": calling, "level": level, "own": tuple(own)}
    sheet = checked({**stats, **own})
    return {**stats, **_worked_out(table, gains, sheet), **own}


@cache
def _as_printed(calling: str, level: int) -> Stats:
    return hero(calling, level, {})


def _gains_in(stats: Stats) -> list[str]:
    return [key for key in _Gains.__struct_fields__ if key in stats]


def _as_trained(table: Class, level: int) -> dict[str, Any]:
    stats: dict[str, Any] = dict(zip(SCORES, table.scores, strict=True))
    for gained_at, row in table.level.items():
        if gained_at > level:
            continue
        for key, value in row.items():
            if key in SCORES:
                stats[key] += value
            elif key in _ADDED_UP:
                stats[key] = [*stats.get(key, ()), *value]
            elif key == "outgrows":
                stats["features"] = [name for name in stats["features"] if name not in value]
            else:
                stats[key] = value
    return stats


def _worked_out(table: Class, gains: _Gains, sheet: Sheet) -> dict[str, Any]:
    level, die = max(1, sheet.level), table.hit_die
    hardy = _modifier(sheet.constitution)
    each_level = max(1, die // 2 + 1 + hardy)
    stats: dict[str, Any] = {"hp": die + hardy + (level - 1) * each_level + gains.tough * level}
    if gains.encumbered_by == "heavy armour":
        free = not sheet.worn.heavy
    else:
        free = sheet.armour == "none" and not sheet.shield
    if gains.unarmoured and sheet.armour == "none" and free:
        stats["unarmoured"] = max(0, _modifier(getattr(sheet, gains.unarmoured)))
    if gains.fast and free:
        stats["speed"] = FIGURES.speed + gains.fast
    if gains.fist and free:
        stats["martial_arts"] = gains.fist
    speed = sheet.speed if "speed" in sheet.own else stats.get("speed", FIGURES.speed)
    stats |= dict.fromkeys(gains.at_full_speed, speed)
    if gains.masteries:
        carried = dict.fromkeys((sheet.weapon, sheet.sidearm, sheet.missile))
        mastered = [name for name in carried if name and sheet.weapons[name].mastery]
        stats["mastery"] = mastered[: gains.masteries]
    return stats


def _modifier(score: int) -> int:
    return (score - 10) // 2
