"""From a kind and what was typed over it, to a checked unit."""

import re
from collections.abc import Iterator
from itertools import chain

from msgspec.structs import replace

from game.effects.unheeded import unheeded
from game.engine.scenario import Body, Scenario, Stats, Unplayed
from game.errors import choose, within
from game.grid.lengths import FOOT
from game.grid.squares import facing_named
from game.mechanics.arena import span_of
from game.mechanics.flight import starting_altitude
from game.rules.adnd.notation import read_attacks, read_routine, read_strength
from game.rules.adnd.sheet import Options, Sheet, inches_of
from game.rules.adnd.tables import TABLES, Rows
from game.rules.adnd.traps import TRAP
from game.tables import read_table

_STALE_AFTER = {
    "hit_dice": ("hp", "thac0"),
    "level": ("hp", "hit_dice", "thac0"),
    "class": ("hp", "hit_dice", "thac0"),
    "weapon": ("damage",),
    "race": ("height",),
}
"""A kind's figures that stop holding when a key is typed with another value."""
_FIGURES = {"speed", "fly", "swim", "burrow", "web", "ac", "hit_dice", "damage", "attacks"}
_DEFENCES = ("shield", "dexterity", "abilities")


def overlay(kind: Stats, typed: Stats) -> Stats:
    """What is typed always counts, so a kind loses any figure that would stand in its way."""
    changed = {key for key, value in typed.items() if not _same(value, kind.get(key))}
    if _is_fighter(kind) and _same(typed.get("class"), "fighter"):
        changed.discard("class")
    stale = {old for key in changed for old in _STALE_AFTER.get(key, ())}
    # Level 0 is for those who have neither a class nor hit dice.
    if kind.get("level") == 0 and changed & {"class", "hit_dice"}:
        stale.add("level")
    if "hit_dice" in changed and _is_fighter(kind) and not kind.get("spells"):
        stale.add("level")
    if changed & _FIGURES:
        stale.add("basis")
    if "/" in str(typed.get("damage")):
        stale.add("attacks")
    # A monster's armour class allows for its usual hide or harness, which armour replaces.
    if "armour" in changed and not _same(typed["armour"], "none"):
        stale.add("ac")
    stats = {key: value for key, value in kind.items() if key not in stale} | dict(typed)
    if "ac" in stats and "ac" not in typed and changed.intersection(_DEFENCES):
        armour_class = read_table({"ac": stats["ac"]}, Sheet).ac or 0
        stats["ac"] = max(-10, min(10, armour_class + _defence(stats) - _defence(kind)))
    return stats


def _same(one: object, other: object) -> bool:
    return str(one).strip().casefold() == str(other).strip().casefold()


def _is_fighter(kind: Stats) -> bool:
    return "class" not in kind and kind.get("level") != 0 and not kind.get("hit_dice")


def _defence(stats: Stats) -> int:
    return read_table({key: stats[key] for key in _DEFENCES if key in stats}, Sheet).defence


def muster(kind: str, stats: Stats, square: int) -> Body:
    sheet = read_table({key: stats[key] for key in stats if key != "rows"}, Sheet)
    # A sheet that is mustered again keeps its rows.
    sheet = replace(sheet, rows=stats["rows"]) if "rows" in stats else _checked(sheet, square)
    prays = sheet.calling == "cleric" and "spells" not in stats
    if prays:
        sheet = replace(sheet, spells=tuple(chain.from_iterable(TABLES.prayers[: sheet.level])))
    hp = sheet.hp or sheet.average_hp
    weapon = sheet.arm(sheet.weapon)
    telling = weapon.sets or sheet.bow or sheet.weapon == "lance"
    return Body(
        span=span_of("large" if "mounted" in sheet.abilities else sheet.size, square),
        glyph=weapon.glyph if telling else TABLES.glyph.get(kind, weapon.glyph),
        hp=hp,
        conditions=sheet.conditions,
        sheet=replace(sheet, hp=hp),
        facing=facing_named(sheet.facing) if sheet.facing else None,
        altitude=starting_altitude(sheet.altitude, can_fly=bool(sheet.fly)),
        unplayed=tuple(_unplayed(sheet, square, prays=prays)),
    )


def _checked(sheet: Sheet, square: int) -> Sheet:
    swung = [name for name, weapon in TABLES.weapon.items() if weapon.length is not None]
    throwable = ["none", *(name for name in swung if TABLES.weapon[name].step)]
    thrown = choose("thrown weapon", sheet.thrown or "none", throwable)
    # Armour is also known by its full name, as in "chain mail" or "studded leather".
    armour = re.sub(r"(?i)(?<=\w)\s*(mail|armou?r|leather)$", "", sheet.armour.strip())
    sheet = replace(
        sheet,
        race=choose("race", sheet.race, TABLES.race),
        weapon=choose("weapon", sheet.weapon, TABLES.weapon),
        damage=_own_damage(sheet.damage),
        turned_as=sheet.turned_as and choose("row of undead", sheet.turned_as, TABLES.turning),
        sidearm=choose("sidearm", sheet.sidearm, swung),
        thrown=None if thrown == "none" else thrown,
        armour=choose("armour", armour, TABLES.armour),
    )
    arms = "unarmed", sheet.weapon, sheet.sidearm, sheet.thrown or "unarmed"
    weapons = {name: TABLES.weapon[name] for name in arms}
    rows = Rows(weapons, TABLES.armour[sheet.armour], TABLES.race[sheet.race], dict(TABLES.item))
    sheet = replace(sheet, rows=rows)
    for key in "speed", "fly", "swim", "burrow", "web":
        with within(key):
            rate = getattr(sheet, key)
            if rate is not None and not inches_of(rate, 10 * FOOT, square):
                sheet = replace(sheet, **{key: 0})  # So that "0 ft" is no rate at all.
    with within("hit_dice"):
        _ = sheet.dice
    with within("attacks"):
        read_attacks(sheet.attacks or 1)
    with within("strength"):
        strength = read_strength(sheet.strength)
    return replace(sheet, strength=strength) if isinstance(strength, int) else sheet


def _own_damage(typed: str | float | None) -> str | None:
    """Checked, and with ranges as dice."""
    if typed is None:
        return None
    with within("damage"):
        return "/".join(map(str, read_routine(typed if isinstance(typed, str) else f"{typed:g}")))


def _unplayed(sheet: Sheet, square: int, *, prays: bool) -> Iterator[tuple[str, str]]:
    yield from ((name, "It is not modelled.") for name in sheet.unplayed)
    if prays and sheet.level > (last := len(TABLES.prayers)):
        yield f"spells past level {last}", "List all its spells in spells."
    if sheet.hit_dice and sheet.level > 1 and not sheet.spells and sheet.calling != "thief":
        yield f"level {sheet.level}", "A unit with hit dice hits and saves by those."
    cap = sheet.worn.rate
    if "mounted" in sheet.abilities:
        if sheet.load:
            yield f"load {sheet.load:g}", "A mount is not slowed by what its rider carries."
    # Outdoors a length comes to the fewest inches, so a speed that is over there is over anywhere.
    elif cap and not sheet.hit_dice and inches_of(sheet.speed or 0, 30 * FOOT, square) > cap:
        yield "speed", f'{sheet.armour.capitalize()} armour caps it at {cap}".'


def idle_settings(scenario: Scenario) -> Iterator[Unplayed]:
    """What was typed but can have no effect in this encounter."""
    yield from unheeded(scenario, rolls=("critical",), gaits=("fly",), pauses=False)
    if any(item.name == TRAP and item.weight is not None for item in scenario.start.items):
        yield Unplayed(None, "a trap's weight", "A trap cannot be picked up.")
    options, usual = scenario.options, Options()
    if not options["explore"]:
        for key in "light", "wandering":
            if options[key] != getattr(usual, key):
                yield Unplayed(None, key, 'It counts only with the option "explore".')
    if not (options["explore"] and options["wandering"]):
        for name, sheet in scenario.sheets.items():
            if "wandering" in sheet.abilities:
                yield Unplayed(name, "wandering", 'It needs the options "explore" and "wandering".')
