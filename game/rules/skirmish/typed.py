"""What a scenario means by the statistics that it gives a unit."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.engine.scenario import Body, Stats
from game.errors import BadInput, choose, within
from game.grid.lengths import FOOT, length, plain
from game.mechanics.arena import span_of
from game.mechanics.flight import starting_altitude
from game.mechanics.overlay import laid_over
from game.mechanics.strike import own_damage
from game.rules.skirmish.sheet import (
    CARRIED_WEAPONS,
    HANDY,
    PACKED,
    POINT,
    PORTABLE,
    ROSTER,
    Kit,
    Sheet,
)
from game.tables import read_table

LEAST_AMBIGUOUS = 15
"""A bare speed this high is as likely to be feet as squares."""
_STANDS_FOR = {"damage": ("weapon",), "defence": ("armour",)}


def muster(kind: str, stats: Stats, square: int) -> Body:
    sheet = read_table({key: stats[key] for key in stats if key != "kit"}, Sheet)
    # A sheet that is mustered again keeps its rows.
    sheet = replace(sheet, kit=stats["kit"]) if "kit" in stats else _equipped(sheet)
    with within("fly"):
        flies = sheet.fly is not None and sheet.base_move(square, flying=True) > 0
    with within("speed"):
        sheet.base_move(square)
    fly, damage = sheet.fly if flies else None, own_damage(sheet.damage)
    sheet = replace(sheet, hp=sheet.health, fly=fly, damage=damage)
    weapon = sheet.wielded
    return Body(
        span_of(sheet.size, square),
        weapon.glyph if weapon.long or weapon.range else ROSTER.glyph.get(kind, weapon.glyph),
        sheet.health,
        sheet.conditions,
        sheet,
        items=(*((name, HANDY) for name in sheet.handy), *((name, PACKED) for name in sheet.pack)),
        altitude=starting_altitude(sheet.altitude, can_fly=flies),
        unplayed=tuple(_unplayed(kind, sheet, square)),
    )


def _equipped(sheet: Sheet) -> Sheet:
    """With its gear as the roster spells it, and the roster's rows for it."""
    rows = ROSTER.weapon
    weapon = choose("weapon", sheet.weapon, rows)
    sidearm = choose("sidearm", sheet.sidearm, [name for name in rows if not rows[name].range])
    armour = choose("armour", sheet.armour, ROSTER.armour)
    usable = dict.fromkeys((*CARRIED_WEAPONS, weapon, sidearm))
    return replace(
        sheet,
        weapon=weapon,
        sidearm=sidearm,
        armour=armour,
        handy=tuple(choose("item", name, PORTABLE) for name in sheet.handy),
        pack=tuple(choose("item", name, PORTABLE) for name in sheet.pack),
        kit=Kit(tuple(replace(rows[name], name=name) for name in usable), ROSTER.armour[armour]),
    )


def _unplayed(kind: str, sheet: Sheet, square: int) -> Iterator[tuple[str, str]]:
    weapon, usual = sheet.wielded, ROSTER.kind.get(kind, {}).get("sidearm")
    if not weapon.range and sheet.sidearm not in ("unarmed", usual):
        why = "Only a unit with a missile weapon uses one. To draw it, list it under handy."
        yield f'sidearm = "{sheet.sidearm}"', why
    if sheet.fly and sheet.speed and sheet.base_move(square) > sheet.base_move(square, flying=True):
        yield "its speed on foot", "A flier makes all its moves at its fly speed, which is lower."
    fits = {
        "unloaded": weapon.needs == "reload",
        "unstrung": weapon.needs == "string",
        "braced": sheet.melee.long,
    }
    for condition in sheet.conditions:
        if not fits.get(condition, True):
            yield condition, f"Its weapon, {sheet.weapon}, cannot be {condition}."


def overlay(kind: Stats, typed: Stats) -> Stats:
    """Another weapon brings its own damage, and other armour its own defence."""
    return laid_over(kind, typed, _STANDS_FOR)


def upgrade(kind: str, sheet: Stats) -> Stats:
    """A save of format 1 may hold a high, bare speed, which it played as 5-ft squares."""
    unclear = {key: value for key, value in sheet.items() if readings(key, value)}
    feet = {key: plain(length(value, {"": POINT}) / FOOT) for key, value in unclear.items()}
    return {**sheet, **{key: f"{number} ft" for key, number in feet.items()}}


def readings(key: str, value: object, square: int = POINT) -> tuple[str, ...]:
    """A high, bare speed as feet, and then as the 5-ft squares that a low one means."""
    if key not in ("speed", "fly") or not isinstance(value, str | int | float):
        return ()
    if not str(value).strip().rstrip(".")[-1:].isdigit():
        return ()
    try:
        number = plain(length(value, {"": FOOT}) / FOOT)
    except BadInput:
        return ()
    if number < LEAST_AMBIGUOUS:
        return ()
    # "Squares" are the map's own, so on any other size they would be a third distance.
    return f"{number} ft", f"{number} squares" if square == POINT else f"{plain(5 * number)} ft"
