"""From what was typed to a unit: over its kind, and what goes unplayed."""

from collections.abc import Iterator

from game.effects import routines
from game.effects.abilities import Ability
from game.effects.library import library_of
from game.effects.unheeded import unheeded
from game.engine.scenario import Body, Scenario, Stats, Unplayed
from game.mechanics.arena import span_of
from game.mechanics.flight import starting_altitude
from game.rules.srd5 import heroes
from game.rules.srd5.creature import Creature
from game.rules.srd5.sheet import MODES, checked
from game.rules.srd5.strike_arms import strikes_of
from game.rules.srd5.tables import FIGURES, ROSTER, TABLES
from game.tables import squeezed

_OUTRIGHT = ("ac", "defence")
_MADE_STALE_BY = {
    "weapon": ("damage", "strikes", "multiattack"),
    "attacks": ("multiattack",),
    "strikes": ("multiattack",),
    **dict.fromkeys(("armour", "natural_armour", *_OUTRIGHT), _OUTRIGHT),
}
"""For a typed key, the kind's own figures that would hide it."""


def overlay(kind: Stats, typed: Stats) -> Stats:
    # Saying again what the kind has, as that a wolf bites, changes nothing.
    changed = {key: value for key, value in typed.items() if not _repeats(kind, key, value)}
    stale = {figure for key in changed for figure in _MADE_STALE_BY.get(key, ())}
    inherited = {key: value for key, value in kind.items() if key not in stale or key in typed}
    if "shield" in changed and isinstance(changed["shield"], bool):
        gain = FIGURES.shield if changed["shield"] else -FIGURES.shield
        for key in _OUTRIGHT:
            if key not in typed and isinstance(figure := inherited.get(key), int):
                inherited[key] = figure + gain
    stats = inherited | changed
    if not (calling := kind.get("hero")):
        return stats
    own = {key: stats[key] for key in (*kind["own"], *typed) if key in stats}
    return heroes.hero(calling, kind["level"], own)


def _repeats(kind: Stats, key: str, value: object) -> bool:
    if key == "weapon" and isinstance(own := kind.get(key), str) and isinstance(value, str):
        weapon = TABLES.weapon.get(own)
        names = (own, weapon.plain or own, *weapon.also) if weapon else (own,)
        return squeezed(value) in map(squeezed, names)
    return key == "shield" and value is kind.get(key, False)


def muster(kind: str, stats: Stats, square: int) -> Body:
    sheet = checked(stats)
    feet = {mode: sheet.feet(mode, square) for mode in MODES}
    weapon, creature = TABLES.weapon[sheet.weapon], Creature(sheet, square)
    glyph = ROSTER.glyph.get(kind, weapon.glyph) if weapon.reach == 5 else weapon.glyph
    had = (name for name in sheet.unplayed if name.partition(" (")[0].lower() not in sheet.without)
    left_out = ((name, "these rules leave it out") for name in had)
    return Body(
        span_of(sheet.size, square),
        glyph,
        sheet.hp,
        sheet.conditions,
        sheet,
        altitude=starting_altitude(sheet.altitude, can_fly=bool(feet["fly"])),
        unplayed=(*left_out, *_idle_gear(creature, kind)),
        slots_spent=creature.slots_spent,
    )


def _idle_gear(creature: Creature, kind: str) -> Iterator[tuple[str, str]]:
    """What it was given beyond its kind's own gear, and can never use."""
    sheet, own = creature.sheet, ROSTER.kind.get(kind, {})
    if sheet.hero:
        gear = ("shield", "missile", "sidearm")
        own = {key: getattr(sheet, key) for key in gear if key not in sheet.own}
    weapon = creature.main.weapon
    if None not in (sheet.ac, sheet.defence) and sheet.ac != sheet.defence:
        yield "ac", "defence gives its Armour Class"
    outright = sheet.ac is not None or sheet.defence is not None
    if sheet.shield and weapon.hands == 2 and not own.get("shield") and not outright:
        yield "shield", f"the {sheet.weapon} takes both hands"
    if not weapon.reach and sheet.missile not in ("", sheet.weapon, own.get("missile")):
        yield "missile", f"it shoots with its {sheet.weapon}"
    drawn = not weapon.reach or weapon.hands == 2 or creature.off_hand
    if not drawn and sheet.sidearm not in ("unarmed", sheet.weapon, own.get("sidearm")):
        yield "sidearm", f"it strikes with its {sheet.weapon}"


def unplayed(scenario: Scenario) -> Iterator[Unplayed]:
    """The abilities and traits that a unit has and can never use."""
    yield from unheeded(
        scenario,
        bonus=("dash", "disengage", "dodge", "hide", "spell"),
        d20=True,
        pauses=True,
        gaits=("walk", *MODES),
    )
    library = library_of(scenario.system)
    assert library
    for name, sheet in scenario.sheets.items():
        highest = len(Creature(sheet, scenario.square).figures.slots)
        strikes = set(map(routines.key, strikes_of(library, sheet)))
        for word in sheet.strikes:
            if routines.key(word) not in strikes:
                yield Unplayed(name, f"strikes: {word}", "that is no ability with an attack roll")
        for word in sheet.granted:
            known, entry = library.granted(word)
            ability = sheet.as_used(known, entry) if isinstance(entry, Ability) else None
            if ability and 0 < highest < (slot := ability.limit.slot):
                yield Unplayed(name, word, f"at level {sheet.level} it has no slot of level {slot}")
            if word in ("flyby", "hover") and not sheet.feet("fly", scenario.square):
                yield Unplayed(name, word, "it has no flying speed")
